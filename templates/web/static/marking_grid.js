// A paper's answers. Each is saved as its box is left, and the server says how it was read.
// Beside each box, the field "was" holds what the server had, so that it can tell of a clash.
import { forget, keep } from "./drafts.js";
import { ask, go, say, show } from "./page.js";

const form = document.getElementById("grid");
const cells = [...form.querySelectorAll(".cell")].map((box) => {
  const [label, was, reply] = box.querySelectorAll("input");
  return { box, label: label.value, was, reply, note: box.querySelector("span") };
});
const isUnsaved = (cell) => cell.reply.value !== cell.was.value;
const needsALook = (cell) => ["unreadable", "refused"].includes(cell.box.dataset.state);
const undo = document.getElementById("undo");
let saving = Promise.resolve(true);
let joins = ""; // All that is typed in one visit is undone together.

function offerMending({ step, sources }) {
  joins = undo.elements.step.value = step;
  undo.hidden = !step;
  document.getElementById("move").hidden = !sources.length;
  for (const button of document.querySelectorAll("[name=source]")) button.hidden = !sources.includes(button.value);
}

function update(cell, sent, { text, state, note } = { text: "", state: "blank", note: "" }) {
  Object.assign(cell, { theirs: state === "refused" ? text : undefined });
  if (sent === undefined && isUnsaved(cell)) return; // It is being typed.
  if (state !== "refused") {
    if (cell.reply.value === (sent ?? cell.was.value) && cell.reply.value !== text) cell.reply.value = text;
    cell.was.value = text;
  }
  cell.box.dataset.state = state;
  if (cell.note.textContent !== note) cell.note.textContent = note;
  cell.reply.ariaInvalid = needsALook(cell) ? "true" : null;
}

// Whether the server took it. A box that is still being typed in is not sent.
async function send(isWhole) {
  const isLeft = (cell) => isWhole || cell.reply !== document.activeElement;
  const sent = new Map(cells.filter((cell) => isUnsaved(cell) && isLeft(cell)).map((cell) => [cell, cell.reply.value]));
  if (!sent.size && !isWhole) return true;
  const body = new URLSearchParams({ version: form.elements.version.value, joins, ...(isWhole && { whole: 1 }) });
  for (const [cell, text] of sent) {
    for (const pair of [["label", cell.label], ["reply", text], ["was", cell.was.value]]) body.append(...pair);
  }
  const response = await ask(form.getAttribute("action"), { method: "POST", body, keepalive: true });
  if (!response?.ok) {
    if (response) show(form, await response.text());
    for (const [cell, text] of sent) update(cell, text, { text: cell.was.value, state: "refused", note: "Not saved yet." });
    return false;
  }
  const saved = await response.json();
  form.querySelector("[data-faults]").replaceChildren();
  for (const cell of cells) update(cell, sent.get(cell), saved.cells[cell.label]);
  document.getElementById("total").textContent = saved.total;
  offerMending(saved);
  if (cells.some(isUnsaved)) keep(form);
  else {
    form.querySelector(".restored")?.remove();
    await forget(form.dataset.draft);
  }
  return true;
}

const save = (isWhole = false) => (saving = saving.catch(() => false).then(() => send(isWhole)));

function enter(cell) {
  cell.reply.focus();
  cell.reply.select();
}

form.addEventListener("focusout", () => setTimeout(save));

form.addEventListener("focusin", ({ target }) => {
  const label = cells.find((cell) => cell.reply === target)?.label;
  if (!label) return;
  for (const asked of document.querySelectorAll(".asked")) asked.hidden = !asked.dataset.labels.split(" ").includes(label);
});

form.addEventListener("keydown", (event) => {
  const at = cells.findIndex((cell) => cell.reply === event.target);
  const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (at < 0 || !step || event.isComposing) return;
  event.preventDefault();
  if (event.key === "Enter" && cells[at].theirs !== undefined) cells[at].was.value = cells[at].theirs;
  if (cells[at + step]) enter(cells[at + step]);
  else if (step > 0) document.getElementById("finish").focus();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.stopPropagation();
  if (!(await save(true))) return;
  const doubtful = cells.find(needsALook);
  if (!doubtful) return go(form.dataset.then, `Saved: ${document.title.split(" · ")[0]}, ${document.getElementById("total").textContent}.`);
  enter(doubtful);
  say(`Look at ${doubtful.label} first.`);
});

// The other forms wait for what has been typed.
let isFlushed = false;
document.addEventListener("submit", async (event) => {
  const { target, submitter } = event;
  if (target === form || isFlushed || !cells.some(isUnsaved)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!(await save())) return;
  isFlushed = true;
  target.requestSubmit(submitter);
  isFlushed = false;
}, true);

// A link waits for what has been typed.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !cells.some(isUnsaved)) return;
  event.preventDefault();
  document.activeElement.blur();
  if (!(await save())) return;
  const unsaved = cells.find(isUnsaved);
  if (unsaved) say(`${unsaved.label} is not saved. Look at it first.`);
  else location.assign(link.href);
});

const first = cells.find(isUnsaved) ?? cells.find(needsALook) ?? cells.find((cell) => cell.box.dataset.state === "open");
if (cells.length && !document.querySelector("details[open]")) enter(first ?? cells[0]);
