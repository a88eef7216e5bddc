// Searching as one types. Every state has an address, so pieces of that page are fetched.
import { ask, parsed, swap } from "./page.js";

const TYPING_PAUSE = 100; // milliseconds
const filters = document.getElementById("filters");
let latest, waiting;

async function open(address, ids) {
  latest = address;
  const html = await (await ask(address))?.text();
  if (html === undefined || latest !== address) return;
  const page = parsed(html);
  const pieces = ids.map((id) => page.getElementById(id));
  if (pieces.includes(null)) return location.assign(address);
  history.replaceState(null, "", address);
  swap(pieces);
}

function find(...more) {
  clearTimeout(waiting);
  const filled = [...new FormData(filters)].filter(([, value]) => value);
  return open(`?${new URLSearchParams(filled)}`, ["results", "chosen", ...more]);
}

const current = () => document.querySelector("#results [aria-current]");

function choose(link) {
  if (!link) return;
  Object.assign(current(), { ariaCurrent: null, tabIndex: -1 });
  Object.assign(link, { ariaCurrent: "true", tabIndex: 0 }).focus();
  open(link.href, ["chosen"]);
}

filters.addEventListener("input", ({ target }) => {
  clearTimeout(waiting);
  waiting = setTimeout(() => (target.name === "whose" ? find("topic") : find()), TYPING_PAUSE);
});

filters.addEventListener("submit", async (event) => {
  event.preventDefault();
  await find();
  current()?.focus();
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-choose], [data-swap], [data-again]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.matches("[data-choose]")) return choose(link);
  const { scrollTop } = document.querySelector("#chosen .scrolling");
  await open(link.href, link.matches("[data-swap]") ? ["results", "chosen"] : ["chosen"]);
  if (link.matches("[data-again]")) document.querySelector("#chosen .scrolling").scrollTop = scrollTop;
  else if (document.activeElement === document.body) current()?.focus();
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const sibling = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[key];
  if (!sibling) return;
  if (target.matches("[data-choose]")) choose(target.parentElement[sibling]?.firstElementChild);
  else if (target.name === "words" && key === "ArrowDown") current()?.focus();
  else return;
  event.preventDefault();
});

current()?.scrollIntoView({ block: "nearest" });
