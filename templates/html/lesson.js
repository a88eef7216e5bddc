{% include "lesson_question.js" %}

// Lessons that open over a page, each at its own address, and are shown stage by stage.
// The store keeps how many stages of each are `shown`, and whether it was ever `done`.

const lessonView = document.getElementById("lesson-view");

class Lesson {
  constructor(template) {
    this.template = template;
    this.address = `#lesson-${template.dataset.lesson}`;
    this.name = `lesson ${template.dataset.lesson}`;
    this.title = template.content.querySelector("h1").textContent;
  }

  get isDone() {
    return store.get(this.name)?.done === true;
  }

  get stagesShown() {
    const shown = store.get(this.name)?.shown;
    return Number.isInteger(shown) && shown > 0 ? shown : 1;
  }
}

// A lesson in the lesson view, which it tells when it is "drawn".
class OpenLesson {
  #stages;
  #questions;

  constructor(lesson) {
    this.lesson = lesson;
    this.element = Object.assign(element("div", document.importNode(lesson.template.content, true)), { className: "lesson" });
    lessonView.querySelector(".lesson").replaceWith(this.element);
    this.#stages = all(this.element, ".stage");
    this.#questions = this.#stages.map((stage, n) => {
      const holder = stage.querySelector(".question");
      return holder && new (holder.matches(".guided") ? GuidedQuestion : AloneQuestion)(holder, `${lesson.name} ${n} `);
    });
    repeatStories(this.#stages);
    this.element.addEventListener("click", ({ target }) => {
      if (target.matches(".continue")) this.#goOn();
      if (target.matches(".restart")) this.#restart();
    });
    // As at a terminal, Enter goes on from a text or a verdict.
    this.element.addEventListener("keydown", ({ key, repeat, target }) => {
      const isAtEnd = target.matches(this.#place ? ".current, .current .told" : "h1, .current, .current .told");
      if (key === "Enter" && !repeat && isAtEnd && this.#canGoOn) this.#goOn();
    });
  }

  // The last stage on show. It is never beyond an open question, as one whose numbers have changed is.
  get #place() {
    const open = this.#questions.findIndex((question) => question && !question.result);
    return Math.min(this.lesson.stagesShown - 1, open < 0 ? this.#stages.length - 1 : open);
  }

  get #canGoOn() {
    const question = this.#questions[this.#place];
    return this.#place < this.#stages.length - 1 && (!question || Boolean(question.result));
  }

  draw() {
    const place = this.#place;
    this.#stages.forEach((stage, n) => {
      stage.hidden = n > place;
      stage.classList.toggle("current", n === place);
      setHidden(stage, ".afterwards", !this.#questions[n]?.result);
    });
    setHidden(this.element, ".continue", !this.#canGoOn);
    showProgress(lessonView.querySelector(".progress"), this.#stages.map((_, n) => n <= place));
    lessonView.dispatchEvent(new Event("drawn"));
  }

  load() {
    for (const question of this.#questions) question?.load();
    this.draw();
    fitAll();
  }

  // One that is finished opens at the top, to be read again.
  resume() {
    this.draw();
    this.#scrollTo(this.#place < this.#stages.length - 1 ? this.#place : 0);
  }

  #scrollTo(place, behavior = "instant") {
    fitAll();
    (place ? this.#stages[place] : this.element.querySelector("h1")).focus({ preventScroll: true });
    if (place) this.#stages[place].scrollIntoView({ behavior });
    else scrollTo(0, 0);
  }

  #goOn() {
    const shown = this.#place + 2;
    store.set({ [this.lesson.name]: { shown, done: this.lesson.isDone || shown === this.#stages.length } });
    this.#scrollTo(this.#place, matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth");
  }

  // It stays done.
  #restart() {
    const records = this.#questions.filter(Boolean).map((question) => [question.name, question.recordAfter()]);
    store.set({ ...Object.fromEntries(records), [this.lesson.name]: { shown: 1, done: true } });
    this.load();
    this.#scrollTo(0);
  }
}

// What a guided step is about comes again above each part, and is seen while that part is the last.
function repeatStories(stages) {
  let story;
  for (const stage of stages) {
    story = stage.querySelector(".story") ?? story;
    if (stage.matches(".follows") && story.hasChildNodes()) stage.prepend(story.cloneNode(true));
  }
}

function showProgress(bar, areReached) {
  bar.replaceChildren(...areReached.map((isReached) => Object.assign(element("i"), { className: isReached ? "reached" : "" })));
}

// The address says what is on show, so that Back and a reload keep the place.
class Views {
  #address = null;
  #places = new Map();
  #hasMoved = false;
  #title = document.title;
  open = null;

  start() {
    // Unlike "hashchange", this comes before the browser scrolls.
    addEventListener("popstate", () => {
      this.#hasMoved = true;
      this.#show();
    });
    addEventListener("click", (event) => {
      if (!event.target.matches("[data-back]") || !this.#hasMoved) return;
      event.preventDefault();
      history.back();
    });
    store.addEventListener("change", () => this.open?.draw());
    store.addEventListener("outside", () => this.open?.load());
    this.#show();
  }

  // Any address that is not a view's belongs to the page beneath, which is null here.
  #show() {
    const lesson = LESSONS.find(({ address }) => address === location.hash);
    const view = lesson ? lessonView : all(document, ".view").find(({ dataset }) => dataset.address === location.hash);
    const address = view ? location.hash : null;
    if (address === this.#address) return;
    this.#places.set(this.#address, { top: scrollY, focus: document.activeElement });
    this.#address = address;
    document.body.classList.toggle("in-view", Boolean(view));
    for (const each of all(document, ".view")) each.hidden = each !== view;
    if (lesson && lesson !== this.open?.lesson) {
      this.open = new OpenLesson(lesson);
      this.open.resume();
    } else this.#return(view ?? document, this.#places.get(address));
    document.title = view?.querySelector("h1").textContent ?? this.#title;
  }

  #return(view, place) {
    fitAll();
    (place?.focus?.offsetParent ? place.focus : view.querySelector("h1")).focus({ preventScroll: true });
    scrollTo(0, place?.top ?? 0);
  }
}

const LESSONS = all(document, "template[data-lesson]").map((template) => new Lesson(template));
const views = new Views();
