// Nothing typed in a form[data-draft] is lost. A tab keeps its own draft, and the server keeps the
// latest of any tab. The browser keeps one that the server has not taken yet.
import { ask } from "./page.js";
import { addRow, renumber, rowsOf } from "./rows.js";

const storageKey = (key) => `draft 1 ${document.body.dataset.folder} ${key}`;
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
const fieldsOf = (form) => [...form.elements].filter((f) => f.name && !["file", "submit", "button"].includes(f.type));
const sending = new Map();

function typed(form) {
  const rows = [...form.querySelectorAll("[data-rows]")].map((list) => [list.id, rowsOf(list).length]);
  const fields = fieldsOf(form).map((field) => [field.name, isTicked(field) ? field.checked : field.value]);
  return JSON.stringify({ rows, fields });
}

// One at a time, so that the last is the one that stays.
function send(key, draft) {
  const address = `${document.body.dataset.drafts}?${new URLSearchParams({ key })}`;
  const turn = (sending.get(key) ?? Promise.resolve()).then(async () => {
    if (draft && localStorage.getItem(storageKey(key)) !== draft) return; // A later one is waiting.
    const response = await ask(address, { method: "POST", body: draft });
    if (response?.ok && localStorage.getItem(storageKey(key)) === draft) localStorage.removeItem(storageKey(key));
  });
  sending.set(key, turn);
  return turn;
}

export function keep(form) {
  const [key, draft] = [form.dataset.draft, typed(form)];
  for (const storage of [sessionStorage, localStorage]) storage.setItem(storageKey(key), draft);
  send(key, draft);
}

export function forget(key) {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(storageKey(key));
  return send(key, "");
}

// Whether the form now holds a draft.
export function restore(form) {
  const key = storageKey(form.dataset.draft);
  const draft = sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? form.dataset.stored;
  if (!draft || draft === typed(form)) return false;
  const { rows, fields } = JSON.parse(draft);
  for (const [id, count] of rows) {
    const list = document.getElementById(id);
    while (list && rowsOf(list).length < count) addRow(list);
    if (list) rowsOf(list).slice(count).forEach((row) => row.remove());
  }
  const left = Map.groupBy(fields, ([name]) => name);
  for (const field of fieldsOf(form)) {
    const [, value] = left.get(field.name)?.shift() ?? [];
    if (value !== undefined) field[isTicked(field) ? "checked" : "value"] = value;
  }
  renumber(form);
  const notice = Object.assign(document.createElement("p"), { className: "notice restored" });
  notice.innerHTML = 'These changes are not saved yet. <button type="button" class="plain" data-discard>Discard them</button>';
  form.prepend(notice);
  return true;
}
