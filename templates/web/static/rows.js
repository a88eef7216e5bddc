// Fields that repeat. A [data-rows] holds its rows, and then a <template> of a new one.
// A field with data-index, such as a row's radio button, has its row's number as its value.

export const rowsOf = (list) => [...list.children].filter((row) => row.localName !== "template");

export function addRow(list) {
  const template = list.querySelector(":scope > template");
  template.before(template.content.cloneNode(true));
  return rowsOf(list).at(-1);
}

export function renumber(form) {
  for (const list of form.querySelectorAll("[data-rows]")) {
    rowsOf(list).forEach((row, n) => row.querySelectorAll("[data-index]").forEach((field) => (field.value = n)));
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-add-row], [data-remove-row]");
  if (!button) return;
  const { form } = button;
  if (button.dataset.addRow) {
    addRow(document.getElementById(button.dataset.addRow)).querySelector("input[type=text], textarea, select")?.focus();
  } else {
    const row = button.closest("[data-rows] > *");
    form.querySelector(`[data-add-row="${row.parentElement.id}"]`)?.focus();
    row.remove();
  }
  renumber(form);
  form.dispatchEvent(new Event("input", { bubbles: true }));
});
