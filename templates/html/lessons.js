{% include "practice_question.js" %}

{% include "lesson.js" %}

// The lessons as a course: the contents, what a lesson builds on, and what comes after it.

const unfinished = (lessons) => lessons.filter((lesson) => !lesson.isDone);
const isStarted = (lesson) => !lesson.isDone && lesson.stagesShown > 1;
const linkTo = (lesson) => Object.assign(element("a", lesson.title), { href: lesson.address });

function showContents() {
  const left = unfinished(LESSONS);
  const next = left.find(isStarted) ?? left[0];
  const done = LESSONS.length - left.length;
  document.getElementById("done").textContent = `${done} of ${LESSONS.length} done`;
  showProgress(document.querySelector(".opening .progress"), LESSONS.map(({ isDone }) => isDone));
  const button = document.getElementById("next");
  button.hidden = !next;
  if (next) Object.assign(button, { href: next.address, textContent: `${isStarted(next) ? "Go on" : done ? "Next" : "Start"}: ${next.title}` });
  all(document, ".path a").forEach((link, n) => {
    const lesson = LESSONS[n];
    const state = lesson.isDone ? "Done" : isStarted(lesson) ? "Started" : lesson === next ? "Next" : "";
    link.className = lesson.isDone ? "done" : lesson === next ? "is-next" : "";
    Object.assign(link.querySelector(".badge"), { textContent: state, hidden: !state });
  });
}

function showOpening(lesson, root) {
  root.querySelector(".kind").textContent = `Lesson ${LESSONS.indexOf(lesson) + 1} of ${LESSONS.length}`;
  const after = JSON.parse(lesson.template.dataset.after);
  const missing = unfinished(LESSONS).filter(({ template }) => after.includes(template.dataset.lesson));
  root.querySelector(".builds-on")?.remove();
  if (!missing.length) return;
  const links = missing.flatMap((each, n) => [n ? " and " : "", linkTo(each)]);
  root.querySelector(".opening").append(Object.assign(element("p", "This builds on ", ...links, "."), { className: "builds-on notice" }));
}

// The last lesson before a test sends the student back to any that they have left out.
function showEnding(lesson, root) {
  const place = LESSONS.indexOf(lesson);
  const [earlier, later] = [unfinished(LESSONS.slice(0, place)), unfinished(LESSONS.slice(place + 1))];
  const { readyFor } = lesson.template.dataset;
  const [next] = readyFor ? [...earlier, ...later] : [...later, ...earlier];
  const isReady = readyFor && !earlier.length;
  root.querySelector(".standing").textContent = isReady ? `You are ready for ${readyFor}.` : next ? "" : "No lesson is left.";
  const label = next ? `${isReady ? "Go further" : "Next"}: ${next.title}` : "Back to the lessons";
  Object.assign(root.querySelector(".next"), { href: next?.address ?? "#contents", textContent: label });
}

lessonView.addEventListener("drawn", () => {
  showOpening(views.open.lesson, views.open.element);
  showEnding(views.open.lesson, views.open.element);
});
store.addEventListener("change", showContents);
showContents();
views.start();
