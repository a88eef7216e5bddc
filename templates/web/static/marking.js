// Marking by keyboard. A form or link with data-stage replaces #stage alone. Keys that are pressed
// meanwhile wait for it, so that none is lost or goes to the student before.
//   data-key="A"   on a control: that key presses it, unless it is being typed into a field.
//   data-letters   on a field: a letter there presses its control, as the field takes a number.
//   data-first     the control that gets the focus.
import { forget, restore } from "./drafts.js";
import { ask, parsed, say, show } from "./page.js";

const TYPES_NOTHING = ["ArrowUp", "ArrowDown", "Escape"];
const isField = (element) => element.matches("input:not([type=checkbox], [type=radio]), select, textarea");
let waiting = null; // the keys pressed while the server is busy

function focusFirst() {
  const first = document.querySelector("#stage [data-first]");
  first?.focus();
  first?.select?.();
}

// Whether the stage now shows that address.
async function open(address) {
  const response = await ask(address);
  const stage = response && parsed(await response.text()).getElementById("stage");
  if (!stage) return Boolean(response && location.assign(address));
  document.getElementById("stage").replaceWith(stage);
  history.replaceState(null, "", address);
  stage.querySelectorAll("form[data-draft]").forEach(restore);
  document.getElementById("main").focus({ preventScroll: true });
  focusFirst();
  return true;
}

// With `next`, the stage then shows what that leads to.
async function send(form, button, next = (done) => open(done.go)) {
  const response = await ask(form.getAttribute("action"), { method: "POST", body: new FormData(form, button) });
  if (!response) return false;
  if (!response.headers.get("Content-Type")?.includes("json")) {
    show(form, await response.text());
    form.querySelector("[aria-invalid]")?.select();
    return false;
  }
  const done = await response.json();
  if (form.dataset.draft) await forget(form.dataset.draft);
  if (done.said) say(done.said);
  return next(done);
}

const unsavedMark = () => [document.getElementById("mark")].find((mark) => mark && mark.value !== mark.defaultValue);

// A mark that was typed is saved on the way to anywhere else.
function afterTheMark(next) {
  const mark = unsavedMark();
  return mark ? send(mark.form, null, next) : next();
}

// After a fault, the keys that were waiting are dropped: they were meant for the next one.
async function inTurn(work) {
  waiting = [];
  document.body.ariaBusy = "true";
  const isDone = await work().catch(() => false);
  const keys = isDone ? waiting : [];
  waiting = null;
  document.body.ariaBusy = "false";
  while (keys.length && !waiting) replay(keys.shift());
  waiting?.push(...keys);
}

function controlFor({ key, ctrlKey, metaKey, altKey }) {
  const focused = document.activeElement;
  const isTyping = isField(focused) && !("letters" in focused.dataset && /^[a-z/]$/i.test(key));
  let wanted = key.toLowerCase();
  if (ctrlKey || metaKey || altKey) {
    if (wanted !== "z" || altKey || (isField(focused) && focused.value !== focused.defaultValue)) return null;
    wanted = "undo";
  } else if (isTyping && !TYPES_NOTHING.includes(key)) return null;
  return [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key.toLowerCase() === wanted);
}

const press = (control) => (isField(control) ? control.focus() : control.click());

function replay(event) {
  const [control, focused] = [controlFor(event), document.activeElement];
  if (control) press(control);
  else if (!isField(focused)) return;
  else if (event.key === "Enter") focused.form.querySelector("button:not([type=button])").click();
  else if (event.key === "Backspace") document.execCommand("delete");
  else if (event.key.length === 1) document.execCommand("insertText", false, event.key);
}

document.addEventListener("keydown", (event) => {
  const isBrowsers = (event.ctrlKey || event.metaKey || event.altKey) && event.key.toLowerCase() !== "z";
  if (isBrowsers || /^(F\d+|Tab|Shift)$/.test(event.key)) return;
  const control = !waiting && controlFor(event);
  const isHeldDown = event.repeat && (control || event.key === "Enter");
  if (waiting || control || isHeldDown) event.preventDefault();
  if (isHeldDown) return;
  if (waiting) waiting.push(event);
  else if (control) press(control);
  else if (event.key === "Enter" && event.target.matches("[data-stage] [type=checkbox]")) {
    event.preventDefault();
    event.target.form.querySelector(".primary").click();
  }
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-stage]")) return;
  event.preventDefault();
  event.stopPropagation();
  const sent = () => send(event.target, event.submitter);
  if (!waiting) inTurn(event.target.elements.mark ? sent : () => afterTheMark(sent));
}, true);

document.addEventListener("click", (event) => {
  const link = event.target.closest(unsavedMark() ? "a[href]:not(.skip)" : "a[data-stage]");
  if (link || (waiting && event.target.closest("#stage"))) event.preventDefault();
  if (link && !waiting) inTurn(() => afterTheMark(() => ("stage" in link.dataset ? open(link.href) : location.assign(link.href))));
});

document.addEventListener("change", ({ target }) => {
  if (target.name === "tick") target.form.requestSubmit(target.form.elements.ticked);
});

document.addEventListener("input", ({ target }) => {
  if (target.id === "mark") document.getElementById("saved")?.remove();
  if (target.name === "offered") target.form.elements.accept.value = "";
  if (target.name === "accept") target.form.querySelectorAll("[name=offered]").forEach((each) => (each.checked = false));
});

focusFirst();
