{% include "practice_store.js" %}

{% include "practice_attempt.js" %}

{% include "practice_form.js" %}

// A question that marks itself: any element with the class "question" around the macro `variants`.
// The store keeps its `first` attempt, which counts, its `latest` further one, and how many were `seen`.

const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };

class Question {
  #record;
  #results = new Map();

  // `prefix` keeps its record apart from that of the same question elsewhere on the page.
  constructor(element, prefix = "") {
    this.element = element;
    this.variants = all(element, "template").map((template) => new Variant(template));
    this.name = prefix + this.variants[0].id;
    this.load();
    element.addEventListener("input", ({ target }) => this.#typed(target.form));
    element.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && this.#entered(event));
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#read();
      this.#submitted(event.target);
    });
    element.addEventListener("click", ({ target }) => {
      if (target.matches(".reveal")) this.#check();
      if (target.matches(".on-paper button")) this.#saidIfOnPaper(target.form, target.value === "yes");
      if (target.matches(".another")) this.#tryAnother();
    });
  }

  // The first try's `earned`, `marks`, `status` and `misses`, or null until it is marked.
  get result() {
    return this.#resultOf(this.#record.first);
  }

  // The same for the try that is on show.
  get latestResult() {
    return this.#resultOf(this.#attempt);
  }

  // The variant of the first try.
  get variant() {
    return this.#variantOf(this.#record.first);
  }

  // What to store for a first try at the variant that comes after `seen` others.
  recordAfter(seen = this.#record.seen) {
    return { first: this.variants[seen % this.variants.length].newAttempt(), seen: seen + 1 };
  }

  // Show what the store holds, if that is news.
  load() {
    const stored = store.get(this.name);
    const isSound = (attempt) => this.variants.some((variant) => variant.holds(attempt));
    const record = isSound(stored?.first) && stored.seen > 0 ? structuredClone(stored) : this.recordAfter(0);
    if (!isSound(record.latest)) delete record.latest;
    if (JSON.stringify(record) === JSON.stringify(this.#record)) return;
    this.#record = record;
    this.#draw();
  }

  // A subclass may change these three. This stands above a further try.
  get extraNote() {
    return "Extra practice. Your first try still counts.";
  }

  // Whether a readable attempt stays open for another try. It may write a note in the attempt.
  holdsBack(attempt) {
    return false;
  }

  // It is called whenever the forms have been brought up to date with the attempt.
  shown(attempt) {}

  get #attempt() {
    return this.#record.latest ?? this.#record.first;
  }

  get #forms() {
    return all(this.element, "form");
  }

  get #openFields() {
    return all(this.element, "form:not([hidden]) :is(input, select, textarea):enabled:not([hidden] *)");
  }

  #variantOf(attempt) {
    return this.variants.find(({ id }) => id === attempt.variant);
  }

  #resultOf(attempt) {
    if (attempt.parts.some(({ state }) => state !== "marked")) return null;
    const key = JSON.stringify(attempt);
    if (!this.#results.has(key)) this.#results.set(key, this.#variantOf(attempt).result(attempt));
    return this.#results.get(key);
  }

  #save() {
    store.set({ [this.name]: this.#record });
  }

  #draw() {
    const holder = this.element.querySelector(".variant");
    holder.replaceChildren(document.importNode(this.#variantOf(this.#attempt).content, true));
    if (this.#record.latest) holder.prepend(note(this.extraNote));
    this.#forms.forEach((form, n) => fillForm(form, this.#attempt.parts[n]));
    this.#showState();
  }

  #showState() {
    const [attempt, variant, forms] = [this.#attempt, this.#variantOf(this.#attempt), this.#forms];
    const open = variant.openParts(attempt);
    const marked = open[0] === 0 ? [] : variant.markParts(attempt);
    for (const old of all(this.element, ".from-keys, .on-paper")) old.remove();
    attempt.parts.forEach((part, n) => {
      forms[n].hidden = part.state === "open" && !open.includes(n);
      if (part.state === "open") return showOpen(forms[n], n === open.at(-1));
      lock(forms[n]);
      if (part.state === "marked") showOutcome(forms[n], variant.parts[n], part, marked[n], !open.length);
      else if (!open.length) (hasWriting(part) ? showRubric : askIfOnPaper)(forms[n]);
    });
    if (open[0] > 0) forms[open[0]].prepend(note("Work on from the right answers above.", "from-keys"));
    // Parts that are asked together show the question's hint once, beside the buttons.
    const hints = open.flatMap((n) => all(forms[n], ".hint"));
    hints.forEach((hint, n) => (hint.hidden = hints.slice(n + 1).some((later) => later.innerHTML === hint.innerHTML)));
    const another = this.element.querySelector(".another");
    another.hidden = !this.latestResult;
    another.textContent = this.#record.seen < this.variants.length ? "Try new numbers" : "Try again";
    this.shown(attempt);
  }

  #read() {
    this.#forms.forEach((form, n) => readForm(form, this.#attempt.parts[n]));
  }

  #typed(form) {
    this.#read();
    clearAdvice(form);
    showChosen(form);
    if (form.querySelector(".chosen math")) fitToScreen([form]);
    this.#save();
  }

  // Enter goes on to the next blank, and checks only from the last.
  #entered(event) {
    const [here, fields] = [event.target, this.#openFields];
    const isAnother = (field) => field.form !== here.form || field.dataset.blank !== here.dataset.blank;
    const next = here.matches("input:not(.rubric *)") && fields.slice(fields.indexOf(here)).find(isAnother);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  #submitted(form) {
    const part = this.#attempt.parts[this.#forms.indexOf(form)];
    if (part.state === "checked") {
      part.state = "marked";
      return this.#moveOn(form, ".told");
    }
    if (!this.#isReady()) return;
    if (this.holdsBack(this.#attempt)) this.#moveOn(form, ".nudge");
    else this.#check();
  }

  #saidIfOnPaper(form, isOnPaper) {
    Object.assign(this.#attempt.parts[this.#forms.indexOf(form)], isOnPaper ? { isOnPaper } : { state: "marked" });
    this.#moveOn(form, isOnPaper ? ".rubric" : ".told");
  }

  // Whether each open blank can be read. A written answer may be on paper.
  #isReady() {
    const variant = this.#variantOf(this.#attempt);
    const marked = variant.markParts(this.#attempt);
    clearAdvice(this.element);
    for (const n of variant.openParts(this.#attempt)) {
      const blank = marked[n].verdicts.findIndex(isUnanswered);
      if (blank < 0) continue;
      advise(this.#forms[n], blank, marked[n].verdicts[blank].advice ?? "Give an answer, or choose Show answer to leave it out.");
      return false;
    }
    return true;
  }

  #check() {
    this.#read();
    const variant = this.#variantOf(this.#attempt);
    const open = variant.openParts(this.#attempt);
    for (const n of open) this.#attempt.parts[n].state = isWritten(variant.parts[n]) ? "checked" : "marked";
    clearAdvice(this.element);
    this.#moveOn(this.#forms[open[0]], ".on-paper, .rubric, .told");
  }

  // The focus goes to the first match that is on show, or else to the next blank.
  #moveOn(form, selector) {
    this.#save();
    this.#showState();
    fitToScreen([this.element]);
    (all(form, selector).find((node) => node.offsetParent) ?? this.#openFields[0]).focus();
  }

  #tryAnother() {
    const { first, seen } = this.recordAfter();
    Object.assign(this.#record, { latest: first, seen });
    this.#save();
    this.#draw();
    fitToScreen([this.element]);
    this.element.querySelector(".extra-try").focus();
  }
}

function note(text, className = "extra-try") {
  return Object.assign(element("p", text), { className, lang: "en", tabIndex: -1 });
}

// A button gives way to something else, on which the second half of a double tap must not land.
function ignoreDoubleTaps() {
  let last;
  addEventListener("click", (event) => {
    if (!event.detail) return;
    const isSoon = last && event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
    if (isSoon && Math.hypot(event.screenX - last.screenX, event.screenY - last.screenY) < DOUBLE_TAP.pixels) {
      event.preventDefault();
      event.stopPropagation();
    } else last = event.target.matches(".question button, .continue") && event;
  }, true);
}

const QUESTIONS = all(document, ".question").map((element) => new Question(element));

// Measuring after each question would lay the whole page out each time.
const fitAll = () => fitToScreen([document.body]);

function loadAll() {
  for (const question of QUESTIONS) question.load();
  fitAll();
  store.dispatchEvent(new Event("change"));
}

store.addEventListener("outside", loadAll);
let width = innerWidth;
addEventListener("resize", () => {
  if (width === innerWidth) return;
  width = innerWidth;
  for (const line of all(document, ".set-apart")) line.replaceWith(line.firstChild);
  fitAll();
});
addEventListener("toggle", ({ target }) => fitToScreen([target]), true);
ignoreDoubleTaps();
fitAll();
document.getElementById("no-script").remove();
