// The page's behaviour: showing a variant, checking a part, and keeping the score.

const STORE = `quizgen-practice-${document.body.dataset.name}`;
const FORMAT = 1;
const VERDICTS = { right: "Right.", partial: "Partly right.", wrong: "Wrong.", blank: "Not answered." };
const QUESTIONS = [...document.querySelectorAll(".question")];

const all = (node, selector) => [...node.querySelectorAll(selector)];
const marksText = (marks) => String(Math.round(marks * 100) / 100);
const isTick = (field) => ["radio", "checkbox"].includes(field.type);
const isUnanswered = ({ status }) => ["blank", "unreadable"].includes(status);
const fieldsOf = (form) => all(form, "input, select, textarea");

// By each question's id: `round` counts its variants, and `parts` has each marked part's fields.
const fresh = () => ({ format: FORMAT, earned: 0, possible: 0, questions: {} });
let state = fresh();

// A browser may refuse storage to a local file. The score then lasts until the page is closed.
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORE));
    if (stored?.format === FORMAT) state = stored;
  } catch {}
  showScore();
}

function save() {
  try {
    localStorage.setItem(STORE, JSON.stringify(state));
  } catch {}
  showScore();
}

function showScore() {
  const text = `Score: ${marksText(state.earned)} out of ${marksText(state.possible)}`;
  document.getElementById("score").textContent = text;
}

const progress = (question) => (state.questions[question.id] ??= { round: 0, parts: [] });

function replyTo(form, index) {
  const fields = all(form, `[data-blank="${index}"]`);
  if (isTick(fields[0])) return fields.filter((f) => f.checked).map((f) => Number(f.value));
  const { value, tagName } = fields[0];
  return tagName === "SELECT" && value ? [Number(value)] : value;
}

function markPart(form) {
  const { marks, blanks } = JSON.parse(form.dataset.marking);
  const verdicts = blanks.map((blank, n) => markReply(blank, replyTo(form, n)));
  const credit = verdicts.reduce((sum, verdict) => sum + verdict.credit, 0) / blanks.length;
  const essay = form.querySelector("textarea");
  const isEmpty = essay ? !essay.value && !credit : verdicts.every(isUnanswered);
  return { verdicts, marks, earned: credit * marks, status: isEmpty ? "blank" : statusOf(credit) };
}

// Whether the part can be marked yet. If it cannot, the student is told why, at no cost.
function isReady(form, { verdicts }) {
  const rubric = form.querySelector(".rubric");
  if (rubric?.hidden) {
    rubric.hidden = false;
    rubric.focus();
    return false;
  }
  const first = verdicts.findIndex(isUnanswered);
  for (const field of fieldsOf(form)) field.removeAttribute("aria-invalid");
  if (first < 0) return true;
  const field = form.querySelector(`[data-blank="${first}"]`);
  form.querySelector(".advice").textContent = verdicts[first].advice ?? "Give an answer first.";
  field.setAttribute("aria-invalid", "true");
  field.focus();
  return false;
}

function reveal(form) {
  const { verdicts, marks, earned, status } = markPart(form);
  for (const field of fieldsOf(form)) field.disabled = true;
  for (const node of all(form, ".outcome, .rubric")) node.hidden = false;
  form.querySelector(".actions").hidden = true;
  form.querySelector(".outcome").dataset.status = status;
  const verdict = `${VERDICTS[status]} ${marksText(earned)}/${marksText(marks)}`;
  form.querySelector(".verdict").textContent = verdict;
  all(form, ".correction").forEach((line, n) => {
    line.querySelector(".say").innerHTML = verdicts[n].say;
    line.hidden = verdicts.length > 1 && verdicts[n].status === "right" && !verdicts[n].say;
  });
  for (const working of all(form, ".worked")) working.open = status !== "right";
  if (form.nextElementSibling) form.nextElementSibling.hidden = false;
}

function finish(question, form) {
  const { earned, marks } = markPart(form);
  state.earned += earned;
  state.possible += marks;
  progress(question).parts.push(fieldsOf(form).map((f) => (isTick(f) ? f.checked : f.value)));
  save();
  reveal(form);
  prepare(question);
  form.querySelector(".told").focus();
}

// Pictures are stored once for all variants, and whatever scrolls must be in the keyboard's reach.
function prepare(question) {
  for (const image of all(question, "img:not([src])")) image.src = PICTURES[image.dataset.picture];
  for (const node of all(question, ".scrolls, .equation, pre")) {
    if (node.scrollWidth > node.clientWidth) node.tabIndex = 0;
  }
}

function show(question) {
  const { round, parts } = progress(question);
  const variants = all(question, "template");
  const content = variants[round % variants.length].content;
  question.querySelector(".variant").replaceChildren(document.importNode(content, true));
  const forms = all(question, "form");
  forms[0].hidden = false;
  parts.forEach((values, n) => {
    fieldsOf(forms[n]).forEach((f, k) => (f[isTick(f) ? "checked" : "value"] = values[k]));
    reveal(forms[n]);
  });
}

for (const question of QUESTIONS) {
  question.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isReady(event.target, markPart(event.target))) finish(question, event.target);
  });
  question.addEventListener("click", ({ target }) => {
    if (target.matches(".reveal")) finish(question, target.form);
    if (!target.matches(".another")) return;
    state.questions[question.id] = { round: progress(question).round + 1, parts: [] };
    save();
    show(question);
    prepare(question);
    question.querySelector(".name").focus();
  });
  question.addEventListener("toggle", () => prepare(question), true);
}

document.getElementById("restart").addEventListener("click", () => {
  if (!confirm("Clear your score and your answers?")) return;
  const next = QUESTIONS.map((q) => [q.id, { round: progress(q).round + 1, parts: [] }]);
  state = { ...fresh(), questions: Object.fromEntries(next) };
  save();
  showAll();
});

// Measuring after each question would lay the whole page out each time.
function showAll() {
  QUESTIONS.forEach(show);
  QUESTIONS.forEach(prepare);
}

function start() {
  load();
  showAll();
}

// The same page in another tab has saved, and this one must not write over that.
addEventListener("storage", ({ key }) => key === STORE && start());
start();
document.getElementById("no-script").remove();
