// An exam's rows: adding, moving and removing them. A section's head is a row too, and owns the
// rows below it, so a question changes its section by moving past one.
import { form } from "./exams_pages.js";
import { say } from "./page.js";
import { addRow, rowsOf } from "./rows.js";

const list = document.getElementById("rows");
const undo = document.getElementById("undo");
const removed = [];
let dragged;

export const field = (row, name) => row.querySelector(`[name=${name}]`);
export const rows = () => rowsOf(list);
export const heads = () => rows().filter(isHead);
const isHead = (row) => field(row, "kind").value === "section";
const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));

// A section's head with its questions.
function block(row) {
  const after = rows().slice(rows().indexOf(row) + 1);
  const end = after.findIndex(isHead);
  return isHead(row) ? [row, ...after.slice(0, end < 0 ? undefined : end)] : [row];
}

export function idOf(row) {
  const kept = JSON.parse(field(row, "kept").value);
  return typeof kept === "string" ? kept : kept.id;
}

export const fileOf = (row) => field(row, "file").value || (row.dataset.file ?? "");

// At the end of this section, or else of the exam. A copy takes the place of its original, which
// it would hide.
export function addQuestion(id, file, head) {
  const namesake = rows().find((row) => idOf(row) === id);
  if (namesake) {
    if (file) field(namesake, "file").value = file;
    say(file || !fileOf(namesake) ? "That question is in this exam." : "Your own copy of it is in this exam.");
    return changed();
  }
  const last = head && block(head).at(-1);
  const row = addRow(list);
  last?.after(row);
  Object.entries({ kept: JSON.stringify(id), file, words: id }).forEach(([name, value]) => (field(row, name).value = value));
  row.scrollIntoView({ block: "nearest" });
  say("Added the question to this exam.");
  changed();
}

export function remove(row) {
  removed.push([row, rows().indexOf(row)]);
  undo.hidden = false;
  row.remove();
  changed();
}

// Nothing goes above the first head, nor does a section come between another's questions.
function place(row, target, isBelow) {
  const moving = block(row);
  if (isHead(row)) target = rows().slice(0, rows().indexOf(target) + 1).findLast(isHead);
  if (!target || moving.includes(target)) return false;
  if (isHead(row) && isBelow) block(target).at(-1).after(...moving);
  else if (isBelow || (!isHead(row) && isHead(target) && target === rows()[0])) target.after(...moving);
  else target.before(...moving);
  changed();
  return true;
}

function step(row, by) {
  const peers = isHead(row) ? heads() : rows();
  const [target, focused, from] = [peers[peers.indexOf(row) + by], document.activeElement, rows().indexOf(row)];
  if (target) place(row, target, by > 0);
  focused.focus();
  row.scrollIntoView({ block: "nearest" });
  const head = rows().slice(0, rows().indexOf(row)).findLast(isHead);
  const within = head && !isHead(row) ? `, in ${field(head, "heading").value || "the section with no title"}` : "";
  say(from === rows().indexOf(row) ? "It can go no further." : `Moved ${by > 0 ? "down" : "up"}${within}.`);
}

list.addEventListener("click", ({ target }) => {
  const row = target.closest(".outline-row");
  if (target.dataset.move) step(row, Number(target.dataset.move));
  if (!target.matches("[data-remove]")) return;
  const next = rows()[rows().indexOf(row) + 1];
  (next?.querySelector("[data-remove]") ?? document.getElementById("find")).focus();
  remove(row);
  say(isHead(row) ? "Removed the section's heading. Its questions stay." : "Removed it from this exam.");
});

undo.addEventListener("click", () => {
  const [row, index] = removed.pop();
  (rows()[index] ?? list.querySelector("template")).before(row);
  row.querySelector("[data-remove]").focus();
  undo.hidden = !removed.length;
  changed();
});

// The first section takes the questions that are there.
document.getElementById("add-section").addEventListener("click", () => {
  const count = heads().length;
  const row = addRow(list);
  if (!count) list.prepend(row);
  field(row, "kind").value = "section";
  field(row, "kept").value = "{}";
  field(row, "heading").value = `Section ${(count + 10).toString(36).toUpperCase()}`;
  field(row, "heading").focus();
  changed();
});

function aim(event) {
  for (const row of rows()) row.classList.remove("drop-above", "drop-below");
  const target = dragged && event?.target.closest?.(".outline-row");
  if (!target) return null;
  event.preventDefault();
  const { top, height } = target.getBoundingClientRect();
  const isLater = rows().indexOf(target) > rows().indexOf(dragged);
  return [target, isHead(dragged) ? isLater : event.clientY > top + height / 2];
}

list.addEventListener("dragstart", (event) => {
  dragged = event.target.matches?.(".grip") && event.target.closest(".outline-row");
  if (!dragged) return;
  event.dataTransfer.setData("application/x-row", "row");
  event.dataTransfer.setDragImage(dragged, 12, 20);
});
list.addEventListener("dragover", (event) => {
  const [target, isBelow] = aim(event) ?? [];
  target?.classList.add(isBelow ? "drop-below" : "drop-above");
});
list.addEventListener("drop", (event) => {
  const aimed = aim(event);
  if (aimed) place(dragged, ...aimed);
});
list.addEventListener("dragend", () => aim((dragged = null)));

// The server says what each row now stands for.
form.addEventListener("swapped", ({ target }) => {
  if (target.id !== "described") return;
  rows().forEach((row, n) => {
    const told = target.children[n].dataset;
    for (const name of ["number", "words", "about"]) field(row, name).value = told[name];
    row.dataset.file = told.file;
    field(row, "marks").placeholder = told.marks;
    const href = `${list.dataset.edit}&${new URLSearchParams({ file: told.file, id: told.id })}`;
    Object.assign(row.querySelector("[data-own]"), { href, hidden: !told.file });
    const name = isHead(row) ? field(row, "heading").value : `question ${told.number}`;
    for (const button of row.querySelectorAll(".moves button")) button.ariaLabel = `${button.title}: ${name}`;
    if (!isHead(row)) field(row, "marks").ariaLabel = `Marks for ${name}`;
  });
});
