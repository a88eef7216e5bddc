// Asking the server for pieces of the page, and showing them.

const SECONDS_SHOWN = 6;
const DOWN = "quizgen is not running. Start it again, and open the address that it prints. What you typed before it stopped is kept.";
let silencing, faults = 0;

export function say(text, stays = false) {
  const said = document.getElementById("said");
  said.textContent = text;
  clearTimeout(silencing);
  if (!stays) silencing = setTimeout(() => (said.textContent = ""), SECONDS_SHOWN * 1000);
}

export function go(address, said) {
  if (said) sessionStorage.setItem("said", said);
  const [to, here] = [new URL(address, location), location];
  location.assign(to);
  if (to.hash && to.pathname + to.search === here.pathname + here.search) location.reload();
}

// The response, or null if this page's server has gone.
export async function ask(address, options) {
  const response = await fetch(address, options).catch(() => null);
  const isUp = response && response.status !== 403;
  if (!isUp) say(DOWN, true);
  else if (document.getElementById("said").textContent === DOWN) say("");
  return isUp ? response : null;
}

export function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// Each piece takes the place of the element that has its id. The focus and the scrolling stay.
export function swap(pieces) {
  const focused = document.activeElement;
  for (const piece of pieces) {
    const old = piece.id && document.getElementById(piece.id);
    if (!old) continue;
    const { scrollTop } = old;
    old.replaceWith(piece);
    piece.scrollTop = scrollTop;
    piece.dispatchEvent(new Event("swapped", { bubbles: true }));
  }
  if (!focused.isConnected && focused.id) document.getElementById(focused.id)?.focus();
}

// A reply to a form: pieces of the page, and all the faults that the form now has.
export function show(form, html) {
  const pieces = [...parsed(html).children];
  const isFault = (piece) => piece.matches(".fault[data-for]");
  for (const old of form.querySelectorAll(".fault[data-for]")) old.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
  swap(pieces.filter((piece) => !isFault(piece)));
  for (const fault of pieces.filter(isFault).reverse()) place(fault, form);
  form.dispatchEvent(new Event("shown", { bubbles: true }));
}

function place(fault, form) {
  const field = [...form.elements].filter((each) => each.name && each.name === fault.dataset.for)[fault.dataset.row];
  Object.assign(fault, { id: `fault-${++faults}`, role: "alert" });
  if (!field) return (form.querySelector("[data-faults]") ?? form).prepend(fault);
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-errormessage", fault.id);
  const entry = field.closest(".entry, [data-rows] > *");
  if (entry) entry.append(fault);
  else field.after(fault);
}
