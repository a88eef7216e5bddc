// What the student has done, kept in the browser and shared with the page's other tabs.
// It holds replies and never marks, so a mark is always that of the page as it now is.

const STORE_PREFIX = "quizgen-practice-";
const STORE = STORE_PREFIX + document.body.dataset.name;
const FORMAT = 2;

// What is stored under a key, or null if it is absent or damaged, or the browser refuses.
function storedAt(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

// It sends "change" after each write, and "outside" when another tab may have written.
class Store extends EventTarget {
  #data = { format: FORMAT };
  #isKept = true;

  constructor() {
    super();
    this.#load();
    addEventListener("storage", ({ key }) => key === STORE && this.#catchUp());
    // A tab that the browser had put to sleep was not told.
    document.addEventListener("visibilitychange", () => this.#catchUp());
  }

  get(name) {
    return this.#data[name];
  }

  // Only these entries are written over, whatever another tab has done meanwhile.
  set(entries) {
    this.#load();
    Object.assign(this.#data, structuredClone(entries));
    try {
      if (this.#isKept) localStorage.setItem(STORE, JSON.stringify(this.#data));
    } catch {
      this.#isKept = false;
    }
    if (!this.#isKept) document.getElementById("not-kept")?.removeAttribute("hidden");
    this.dispatchEvent(new Event("change"));
  }

  // What a later quizgen stored is left as it is.
  #load() {
    const stored = this.#isKept && storedAt(STORE);
    if (stored?.format === FORMAT) this.#data = stored;
    if (stored?.format > FORMAT) this.#isKept = false;
  }

  #catchUp() {
    this.#load();
    this.dispatchEvent(new Event("outside"));
  }
}

const store = new Store();
