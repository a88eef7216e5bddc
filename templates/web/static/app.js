// What every page does.
//
// A form that posts is sent from here, so that a fault or a stopped server leaves it as typed.
// The reply is site.done(), which leads to another page, or HTML for `show` in page.js.
//   data-live="ADDRESS"  on a form: it is also posted there as one types.
//   data-draft="KEY"     on a form: see drafts.js.
//   data-send            on a field: its form is sent when it changes.
//   data-confirm="TEXT"  on a button: asks first.
//   data-poll            on an element with an id: it is fetched again until it loses this.
import { forget, keep, restore } from "./drafts.js";
import { ask, go, parsed, say, show, swap } from "./page.js";

const TYPING_PAUSE = 120; // milliseconds, as is the next
const BETWEEN_POLLS = 250;
const latest = new WeakMap();

export function refresh(form, pause = 0) {
  const turn = Symbol();
  latest.set(form, turn);
  setTimeout(async () => {
    if (latest.get(form) !== turn) return;
    const html = await (await ask(form.dataset.live, { method: "POST", body: new FormData(form) }))?.text();
    if (html !== undefined && latest.get(form) === turn) show(form, html);
  }, pause);
}

async function send(form, button) {
  const body = new FormData(form, button);
  const size = [...body.values()].reduce((sum, value) => sum + (value.size ?? 0), 0);
  const largest = document.body.dataset.largest;
  if (size > largest) return say(`This is too much to send. The limit is ${largest >> 20} MB at a time.`);
  latest.delete(form);
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  const response = await ask(address, { method: "POST", body });
  for (const field of form.querySelectorAll("[type=file]")) field.value = "";
  if (!response) return;
  if (!response.headers.get("Content-Type")?.includes("json")) {
    show(form, await response.text());
    if (response.ok) return;
    form.querySelector("[aria-invalid]")?.focus();
    return form.querySelector(".fault")?.scrollIntoView({ block: "nearest" });
  }
  const done = await response.json();
  if (done.pending) sessionStorage.setItem(`pending ${done.go}`, form.dataset.draft ?? "");
  else if (form.dataset.draft) await forget(form.dataset.draft);
  go(done.go, done.said);
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (form.ariaBusy === "true" || (button?.dataset.confirm && !confirm(button.dataset.confirm))) return;
  form.ariaBusy = "true";
  await send(form, button).finally(() => (form.ariaBusy = "false"));
});

document.addEventListener("input", ({ target }) => {
  const form = target.form ?? target.closest("form");
  if (form?.dataset.draft) keep(form);
  if (form?.dataset.live && target.type !== "file") refresh(form, TYPING_PAUSE);
});

document.addEventListener("change", ({ target }) => {
  if ("send" in target.dataset) target.form.requestSubmit();
});

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-discard]")) return;
  if (target.form.dataset.draft) await forget(target.form.dataset.draft);
  location.reload();
});

async function poll() {
  for (let polled; (polled = document.querySelector("[data-poll]")); ) {
    await new Promise((resume) => setTimeout(resume, BETWEEN_POLLS));
    const response = await ask(polled.dataset.poll || location.href);
    const piece = response && parsed(await response.text()).getElementById(polled.id);
    if (piece && piece.outerHTML !== polled.outerHTML) swap([piece]);
  }
}

async function afterJob() {
  const pending = sessionStorage.getItem(`pending ${location.pathname}`);
  if (pending && document.querySelector("[data-succeeded]")) await forget(pending);
  sessionStorage.removeItem(`pending ${location.pathname}`);
  const onward = document.getElementById("onward");
  if (!onward?.matches("[data-follow]")) return onward?.focus();
  sessionStorage.setItem("said", onward.dataset.said);
  location.replace(onward.href);
}

say(sessionStorage.getItem("said") ?? "");
sessionStorage.removeItem("said");
for (const form of document.querySelectorAll("form[data-draft]")) {
  if (restore(form) && form.dataset.live) refresh(form);
}
poll().then(afterJob);
