// The pages beside an exam's form. Choosing which to look at is no change to the exam.
import { refresh } from "./app.js";

export const form = document.getElementById("exam");
const unsaved = document.getElementById("unsaved");
let shown = [];

form.querySelector("[data-view]").addEventListener("input", (event) => {
  event.stopPropagation();
  refresh(form);
});

document.getElementById("redraw")?.addEventListener("click", () => {
  form.elements.seed.value = crypto.randomUUID().replaceAll("-", "");
  refresh(form);
});

// Each old page stays behind its new one until that has loaded, so that typing does not flicker.
form.addEventListener("swapped", ({ target }) => {
  if (target.id !== "pages") return;
  const pages = [...target.querySelectorAll("img")];
  pages.forEach((page, n) => shown[n] && (page.style.backgroundImage = `url("${shown[n]}")`));
  const old = shown;
  shown = pages.map((_, n) => old[n]);
  pages.forEach((page, n) => page.addEventListener("load", () => (shown[n] = page.src)));
});

if (unsaved) {
  unsaved.hidden = !form.querySelector(".restored");
  form.addEventListener("input", () => (unsaved.hidden = false));
}
addEventListener("pageshow", () => refresh(form));
