// The form of one part: reading its fields, filling them, and showing how it was marked.

const all = (node, selector) => [...node.querySelectorAll(selector)];
const marksText = (marks) => String(Math.round(marks * 100) / 100);
const isTick = (field) => ["radio", "checkbox"].includes(field.type);
const fieldsOf = (form, blank) => all(form, `[data-blank="${blank}"]`);
const copies = (nodes) => [...nodes].map((node) => node.cloneNode(true));

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function setHidden(root, selector, isHidden) {
  for (const node of all(root, selector)) node.hidden = isHidden;
}

function readForm(form, part) {
  part.replies = part.replies.map((_, n) => {
    const fields = fieldsOf(form, n);
    if (isTick(fields[0])) return fields.filter((field) => field.checked).map((field) => Number(field.value));
    const { value, tagName } = fields[0];
    return tagName === "SELECT" ? (value ? [Number(value)] : []) : value;
  });
  part.essay = form.querySelector("textarea")?.value;
}

function fillForm(form, { replies, essay }) {
  replies.forEach((reply, n) => {
    for (const field of fieldsOf(form, n)) {
      if (isTick(field)) field.checked = reply.includes(Number(field.value));
      else field.value = String(reply);
    }
  });
  for (const area of all(form, "textarea")) area.value = essay ?? "";
  showChosen(form);
}

// An option's letter and text, as nodes to put elsewhere.
function optionText(form, index) {
  const option = all(form, ".offered li, .option")[index];
  return option ? copies(option.childNodes).filter((node) => node.tagName !== "INPUT") : [];
}

function showChosen(form) {
  for (const picker of all(form, ".picker")) {
    const { value } = picker.querySelector("select");
    picker.querySelector(".chosen").replaceChildren(...(value ? optionText(form, value) : []));
    for (const node of all(picker, ".chosen [tabindex]")) node.removeAttribute("tabindex");
  }
}

function clearAdvice(root) {
  for (const field of all(root, "[aria-invalid]")) field.removeAttribute("aria-invalid");
  for (const advice of all(root, ".advice")) advice.textContent = "";
}

// It costs nothing.
function advise(form, blank, advice) {
  const [field] = fieldsOf(form, blank);
  form.querySelector(".advice").textContent = advice;
  field.setAttribute("aria-invalid", "true");
  field.focus();
}

// `isLast` among the parts that are marked together, which share one pair of buttons.
function showOpen(form, isLast) {
  setHidden(form, ".check, .reveal", !isLast);
}

function lock(form) {
  for (const field of all(form, "input, select, textarea")) field.disabled = true;
  setHidden(form, ".actions", true);
}

// The marking points stay hidden until the student has said.
function askIfOnPaper(form) {
  const button = (value, text) => Object.assign(element("button", text), { type: "button", value });
  const legend = element("legend", "The box is empty. Did you write your answer on paper?");
  const asking = element("fieldset", legend, button("yes", "Yes, I will mark it"), button("no", "No, show the answer"));
  form.querySelector(".rubric").before(Object.assign(asking, { className: "on-paper", lang: "en", tabIndex: -1 }));
}

function showRubric(form) {
  for (const box of all(form, ".rubric input")) box.disabled = false;
  setHidden(form, ".rubric, .actions, .check", false);
  setHidden(form, ".reveal, .hint", true);
  form.querySelector(".check").textContent = "Save my mark";
}

function headingOf([blank], verdicts, status) {
  if (blank.kind === "written" && status !== "blank") return "Your own mark:";
  const isCarried = status === "right" && verdicts.some((verdict) => verdict.isCarried);
  return isCarried ? "Right method for your earlier numbers." : RULES.verdicts[status];
}

// Until the question `isOver`, a comment or the working could give a later part away.
function showOutcome(form, { blanks }, { replies }, { verdicts, marks, earned, status }, isOver) {
  setHidden(form, ".outcome, .rubric", false);
  setHidden(form, ".worked", !isOver);
  form.querySelector(".outcome").dataset.status = status;
  for (const legend of all(form, ".rubric legend")) if (status === "blank") legend.textContent = "A full answer makes these points.";
  form.querySelector(".verdict").textContent = `${headingOf(blanks, verdicts, status)} ${marksText(earned)}/${marksText(marks)}`;
  for (const working of all(form, ".worked")) working.open = status !== "right";
  all(form, ".correction").forEach((line, n) => {
    showStatus(form, n, blanks[n], verdicts[n]);
    showCorrection(line, form, blanks[n], replies[n], verdicts[n], isOver);
    if (blanks[n].form === "percent") showAsPercentage(line, fieldsOf(form, n)[0], blanks[n], verdicts[n]);
  });
}

// The printed % would make 0.89 read as 0.89%, and would repeat a typed one.
function showAsPercentage(line, field, blank, { share }) {
  setHidden(field.parentElement, ".unit", Boolean(share) || field.value.includes("%"));
  if (!share || line.querySelector(".as-percentage")) return;
  const places = Math.min(20, Math.max(0, (share.places ?? 0) - 2, (blank.places ?? 3) - 2));
  const [top, bottom] = rounded(times(share.value, [100n, 1n]), places);
  const percentage = (Number(top) / Number(bottom)).toFixed(places);
  line.querySelector(".say").before(note(`As a percentage, ${field.value.trim()} is ${percentage}%.`, "as-percentage"));
  line.hidden = false;
}

function showStatus(form, index, blank, { status }) {
  for (const field of fieldsOf(form, index)) {
    const holder = field.closest(".option, .picker") ?? field;
    if (!isTick(field)) holder.dataset.status = status;
    else if (blank.options[field.value].right) holder.dataset.status = "right";
    else if (field.checked) holder.dataset.status = "wrong";
  }
}

// The comment is about the student's reply, so it stands under that and above the key.
function showCorrection(line, form, blank, reply, verdict, isOver) {
  const isRight = verdict.status === "right";
  const say = line.querySelector(".say");
  if (verdict.advice) say.textContent = verdict.advice;
  else say.innerHTML = isOver ? comment(form, blank, reply, verdict) : "";
  const given = Array.isArray(reply) ? reply.flatMap((n, k) => [k ? "; " : "", ...optionText(form, n)]) : [reply];
  line.querySelector(".reply")?.replaceChildren(...given);
  setHidden(line, ".given", !say.hasChildNodes());
  // A reply that follows from an earlier error is right, but is not the key.
  const needsKey = !isRight || !isOver || verdict.isCarried;
  setHidden(line, ".key", !needsKey);
  if (verdict.isCarried) line.querySelector(".key-name")?.replaceChildren("Without the earlier error");
  line.hidden = !needsKey && !say.hasChildNodes();
}

// With several ticks, each comment says which option it is about.
function comment(form, blank, reply, { say }) {
  const mistaken = blank.multiple ? reply.filter((n) => !blank.options[n].right && blank.options[n].say) : [];
  return mistaken.map((n) => `${optionText(form, n)[0].outerHTML} ${blank.options[n].say}`).join("<br>") || say;
}

// Pictures are stored once for all variants. A formula that is wider than its line gets one of its
// own, which scrolls, and whatever scrolls must be in the keyboard's reach.
function fitToScreen(roots) {
  const within = (selector) => roots.flatMap((root) => all(root, selector));
  for (const image of within("img:not([src])")) image.src = PICTURES[image.dataset.picture];
  // A phone turns the rows' title on its side, which not every browser can do to a cell itself.
  for (const cell of within(".matrix tbody .axis")) if (!cell.children.length) cell.append(element("span", ...cell.childNodes));
  const room = (node) => node.parentElement.clientWidth || room(node.parentElement);
  const isTooWide = (math) => math.getBoundingClientRect().width > room(math) + 1;
  for (const math of within("math:not(.equation *, .scrolls *)").filter(isTooWide)) {
    const line = Object.assign(element("span"), { className: "equation set-apart" });
    math.replaceWith(line);
    line.append(math);
  }
  const scrolling = within(".scrolls, .equation, pre, code.lines").filter((node) => node.scrollWidth > node.clientWidth);
  for (const node of scrolling) if (!node.closest(".chosen")) node.tabIndex = 0;
}
