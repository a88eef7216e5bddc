// What the page for writing a question adds to any live form.
import { refresh } from "./app.js";
import { ask, parsed, say } from "./page.js";
import { showLines } from "./questions_yaml.js";

const form = document.getElementById("editor");
const [functions, picture] = ["functions", "picture"].map((id) => document.getElementById(id));
const field = (name) => form.querySelector(`[name="${name}"]`);
const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));
const EXAMPLES = { words: "iron, copper, zinc", formula: "a * b" };
let typedIn;

// The field in which the teacher was last typing, if it is of use, or else the question's text.
function target(isFit = () => true) {
  if (typedIn?.checkVisibility() && isFit(typedIn)) return typedIn;
  return field(field("mode").value === "form" ? "text" : "source");
}

function insert(into, text) {
  into.focus();
  into.setRangeText(text, into.selectionStart, into.selectionEnd, "end");
  changed();
}

function insertFormula(into, formula) {
  const isWord = into.name === "slip_text" && form.elements.kind.value === "word";
  const isInBraces = /\{\{[^}]*$/.test(into.value.slice(0, into.selectionStart));
  insert(into, (into.dataset.takes === "text" || isWord) && !isInBraces ? `{{ ${formula} }}` : formula);
}

function addValue(row) {
  const taken = [...form.querySelectorAll("[name=value_name]")].map((each) => each.value);
  const name = [..."abcdfghkmnpqrstuvwxyz"].find((letter) => !taken.includes(letter)) ?? "";
  for (const [part, value] of Object.entries({ name, low: 2, high: 9 })) {
    row.querySelector(`[name=value_${part}]`).value = value;
  }
  row.querySelector("[name=value_name]").select();
  changed();
}

form.addEventListener("focusin", ({ target }) => {
  if (target.dataset.takes) typedIn = target;
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.matches("[data-add-row=values]")) addValue([...form.querySelectorAll("#values .row")].at(-1));
  else if (button?.matches("[data-picture]")) picture.click();
  else if (button?.matches("[data-functions]")) functions.showModal();
  else if (button?.matches("[data-insert]")) {
    const row = button.closest(".row");
    insertFormula(target((each) => !row.contains(each)), row.querySelector("[name=value_name]").value);
  } else if (button?.matches("[data-example]")) {
    functions.close();
    insertFormula(target(), button.textContent);
  } else if (button?.id === "again") {
    field("seed").value++;
    refresh(form);
  }
});

// This comes before app.js hears of the change, and keeps the draft.
form.addEventListener("input", ({ target }) => {
  if (target.name === "right" && form.elements.kind.value === "choice") {
    for (const other of form.querySelectorAll("[name=right]")) other.checked &&= other === target;
  }
  if (target.name === "value_way") {
    target.closest(".row").querySelector("[name=value_typed]").placeholder = EXAMPLES[target.value] ?? "";
  }
  showLines(form);
});

form.addEventListener("swapped", ({ target }) => {
  if (target.id !== "fields") return;
  toEnds();
  changed();
});

form.addEventListener("shown", () => {
  form.querySelector("details:has([aria-invalid])")?.setAttribute("open", "");
  showLines(form);
});

picture.addEventListener("change", async () => {
  const body = new FormData();
  body.set("picture", picture.files[0]);
  if (field("file")) body.set("file", field("file").value);
  picture.value = "";
  const response = await ask(form.dataset.pictures, { method: "POST", body });
  if (!response) return;
  if (!response.ok) return say(parsed(await response.text()).textContent.trim());
  const [into, about] = [target((each) => each.dataset.takes === "text"), "what it shows"];
  const isAfterText = into.name === "text" && /[^\n]$/.test(into.value.slice(0, into.selectionStart));
  insert(into, `${isAfterText ? "\n\n" : ""}![${about}](${await response.json()})`);
  const start = into.value.lastIndexOf(about, into.selectionStart);
  into.setSelectionRange(start, start + about.length);
  say("Now type what the picture shows, for students who cannot see it.");
});

const search = functions.querySelector("input");
search.addEventListener("input", () => {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const row of functions.querySelectorAll("li")) {
    row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
  }
});
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  functions.querySelector("li:not([hidden]) button")?.focus();
});

// What is inserted in a field that has not been touched goes at its end.
function toEnds() {
  for (const each of form.querySelectorAll("[data-takes]")) each.selectionStart = each.value.length;
}

toEnds();
showLines(form);
refresh(form);
if (!field("text").value) field("text").focus();
