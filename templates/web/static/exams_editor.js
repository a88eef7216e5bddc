// The exam's editor: its tabs, and the search that adds questions.
import { addQuestion, field, fileOf, heads, idOf, remove, rows } from "./exams_outline.js";
import { form } from "./exams_pages.js";
import { ask, parsed, swap } from "./page.js";

const TYPING_PAUSE = 120; // milliseconds
const tabs = [...form.querySelectorAll("[data-tab]")];
const finder = document.getElementById("finder");
const query = document.getElementById("query");
const panelOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));
const remembered = (what) => `${what} ${form.dataset.draft}`;
const latest = {};
let into, typing;

function open(chosen) {
  for (const tab of tabs) {
    tab.ariaExpanded = String(tab === chosen);
    panelOf(tab).hidden = tab !== chosen;
  }
}
for (const tab of tabs) tab.addEventListener("click", () => open(tab));

// A fault must not hide. Typing only marks its tab, but a refusal to print opens that.
form.addEventListener("shown", () => {
  for (const tab of tabs) tab.classList.toggle("faulty", Boolean(panelOf(tab).querySelector(".fault")));
  const faulty = tabs.find((tab) => tab.matches(".faulty"));
  if (faulty && form.ariaBusy === "true") open(faulty);
  if (form.querySelector("#banks .fault")) document.getElementById("banks").open = true;
  document.getElementById("finder-totals").textContent = document.getElementById("totals").textContent;
  markAdded();
});

// Whether this is still the last that was asked for.
async function load(what, parameters) {
  const turn = (latest[what] = Symbol());
  const html = await (await ask(`${finder.dataset[what]}?${new URLSearchParams(parameters)}`))?.text();
  if (html === undefined || latest[what] !== turn) return false;
  swap([...parsed(html).children]);
  return true;
}

function showQuestion(result) {
  finder.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!result) return document.getElementById("preview").replaceChildren();
  result.querySelector("[data-show]").ariaCurrent = "true";
  load("preview", { file: result.dataset.file, id: result.dataset.id });
}

const rowOf = ({ dataset }) => rows().findLast((row) => idOf(row) === dataset.id && fileOf(row) === dataset.file);

function markAdded() {
  for (const button of finder.querySelectorAll("[data-add]")) {
    const isAdded = button.classList.toggle("added", Boolean(rowOf(button.closest("li"))));
    Object.assign(button, { textContent: isAdded ? "✓ Added" : "Add", title: isAdded ? "Press to take it out" : "" });
  }
}

async function search(at = 0) {
  if (!(await load("search", { q: query.value, at }))) return;
  document.getElementById("matches").scrollTop = 0;
  markAdded();
  showQuestion(finder.querySelector("li"));
}

form.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-find]")) return;
  into = target.closest(".outline-row") ?? heads().at(-1);
  const title = into && field(into, "heading").value;
  document.getElementById("finder-title").textContent = title ? `Add questions to ${title}` : "Add questions";
  finder.showModal();
  search();
});

query.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(search, TYPING_PAUSE);
});

finder.addEventListener("focusin", ({ target }) => {
  const result = target.closest("#matches li");
  if (result && !result.querySelector("[aria-current]")) showQuestion(result);
});

finder.addEventListener("click", async ({ target }) => {
  const result = target.closest("#matches li");
  if (target.matches("#finder-done")) finder.close();
  else if (target.matches("[data-write]")) sessionStorage.setItem(remembered("section"), heads().indexOf(into));
  else if (target.matches("[data-add]")) {
    if (rowOf(result)) remove(rowOf(result));
    else addQuestion(result.dataset.id, result.dataset.file, into);
    markAdded();
  } else if (target.dataset.at) {
    await search(target.dataset.at);
    finder.querySelector("[data-show]")?.focus();
  } else result?.querySelector("[data-show]").focus();
});

// A question that another page sends. It is added after the draft is restored, and only once.
const address = new URL(location);
if (address.searchParams.has("add")) {
  const [id, file] = ["add", "from"].map((key) => address.searchParams.get(key) ?? "");
  addQuestion(id, file, heads()[sessionStorage.getItem(remembered("section"))]);
  for (const key of ["add", "from"]) address.searchParams.delete(key);
  history.replaceState(null, "", address);
}
sessionStorage.removeItem(remembered("section"));
