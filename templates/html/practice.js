{% include "practice_question.js" %}

{% include "practice_migration.js" %}

{% if course.lessons %}{% include "lesson.js" %}{% endif %}


// The homework's frame: the score, what is left, and the closing summary.

const summary = document.getElementById("summary");
const GUIDANCE = summary && JSON.parse(summary.dataset.guidance);

const counted = (count, noun) => `${marksText(count)} ${noun}${count === 1 ? "" : "s"}`;
const outOf = ({ earned, marks }) => `${marksText(earned)}/${marksText(marks)}`;
const numberOf = (question) => QUESTIONS.indexOf(question) + 1;

function storeAndShow(entries) {
  store.set(entries);
  loadAll();
}

function withStatus(node, result) {
  if (result) node.dataset.status = result.status;
  else delete node.dataset.status;
  return node;
}

function linkTo(question, ...children) {
  return Object.assign(element("a", ...children), { href: `#${question.element.id}` });
}

function tile(question) {
  const { result } = question;
  const link = linkTo(question, element("b", numberOf(question)), element("small", result ? outOf(result) : "to do"));
  link.setAttribute("aria-label", `Question ${numberOf(question)}: ${result ? outOf(result) : "to do"}`);
  return element("li", withStatus(link, result));
}

// Each value's questions, the commonest first.
function questionsBy(valuesOf) {
  const found = new Map();
  for (const question of QUESTIONS.filter(({ result }) => result)) {
    for (const value of new Set(valuesOf(question))) found.set(value, [...(found.get(value) ?? []), question]);
  }
  return [...found].sort((a, b) => b[1].length - a[1].length);
}

function reviewLine(title, questions, ...more) {
  const where = `Question${questions.length > 1 ? "s" : ""} ${questions.map(numberOf).join(", ")}`;
  return element("li", element("b", title), element("span", where, ...more));
}

// A lesson whose file has a fault is named, but is not on the page.
function lessonLink({ key, title }, lead = "") {
  if (!document.querySelector(`[data-lesson="${key}"]`)) return lead + title;
  return Object.assign(element("a", lead + title), { href: `#lesson-${key}` });
}

// Each of its misses, with the `lesson` that it leads to, as JSON so that it can be a key.
// A slip that a question's author named for their own use has no plain name, and counts as none.
function missesOf(question) {
  const parts = GUIDANCE.lessons[GUIDANCE.places[numberOf(question) - 1][question.variants.indexOf(question.variant)]];
  return (question.result?.misses ?? []).map(({ part, slip: name }) => {
    const slip = Object.hasOwn(parts[part], name) ? name : "";
    return { slip, lesson: parts[part][slip] && JSON.stringify(parts[part][slip]) };
  });
}

function showGuidance() {
  const lessonsFor = (slip, questions) => questions.flatMap(missesOf).filter((miss) => miss.slip === slip && miss.lesson).map(({ lesson }) => lesson);
  const slips = questionsBy((question) => missesOf(question).map(({ slip }) => slip).filter(Boolean));
  const taught = slips.flatMap(([slip, questions]) => lessonsFor(slip, questions));
  const lessons = questionsBy((question) => lessonsFor("", [question])).filter(([lesson]) => !taught.includes(lesson));
  showList(".slips-made", slips.map(([slip, questions]) => {
    const title = GUIDANCE.slips[slip];
    const links = [...new Set(lessonsFor(slip, questions))].flatMap((text) => [element("br"), lessonLink(JSON.parse(text), "Lesson: ")]);
    return reviewLine(title[0].toUpperCase() + title.slice(1), questions, ...links);
  }));
  showList(".lessons", lessons.map(([text, questions]) => reviewLine(lessonLink(JSON.parse(text)), questions)));
}

function showList(selector, lines) {
  summary.querySelector(`${selector} ul`).replaceChildren(...lines);
  setHidden(summary, selector, !lines.length);
}

function standing(left) {
  const putRight = QUESTIONS.filter(({ result, latestResult }) => latestResult?.status === "right" && result?.status !== "right");
  const restarts = store.get("restarts");
  return [
    left.length && `${counted(left.length, "question")} left, worth ${counted(sum(left.map(({ variant }) => variant.marks)), "mark")}.`,
    putRight.length && `You have since put ${counted(putRight.length, "question")} right.`,
    restarts && `You started again ${counted(restarts, "time")}.`,
  ].filter(Boolean).join(" ");
}

function showSummary(total) {
  const left = QUESTIONS.filter(({ result }) => !result);
  document.getElementById("done").textContent = `${QUESTIONS.length - left.length} of ${QUESTIONS.length} done`;
  document.querySelector(".progress").replaceChildren(...QUESTIONS.map(({ result }) => withStatus(element("i"), result)));
  for (const { element: card, result, variant } of QUESTIONS) {
    withStatus(card.querySelector(".badge"), result).textContent = result ? outOf(result) : counted(variant.marks, "mark");
  }
  summary.querySelector("h2").textContent = left.length ? "So far" : "All done";
  summary.querySelector(".total").textContent = total;
  summary.querySelector(".standing").textContent = standing(left);
  summary.querySelector(".tiles").replaceChildren(...QUESTIONS.map(tile));
  showGuidance();
}

// Typing changes none of it, and a screen reader would read the score out at each key.
let shown;

function showScore() {
  const state = JSON.stringify([QUESTIONS.map(({ result, latestResult }) => [result, latestResult]), store.get("restarts")]);
  if (state === shown) return;
  shown = state;
  const earned = sum(QUESTIONS.map(({ result }) => result?.earned ?? 0));
  const total = `${marksText(earned)} out of ${marksText(sum(QUESTIONS.map(({ variant }) => variant.marks)))}`;
  document.getElementById("score").textContent = `Score: ${total}`;
  if (summary) showSummary(total); // A teacher's older layout has none.
}

document.getElementById("restart").addEventListener("click", () => {
  if (!confirm("Clear your score and your answers?")) return;
  const records = QUESTIONS.map((question) => [question.name, question.recordAfter()]);
  storeAndShow({ ...Object.fromEntries(records), restarts: (store.get("restarts") ?? 0) + 1 });
  document.querySelector(".name").focus();
});

store.addEventListener("change", showScore);
showScore();
offerOlderReplies();
{% if course.lessons %}
if (lessonView) views.start(); // A teacher's older layout has none.
{% endif %}
