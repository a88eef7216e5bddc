// Replies in format 1, which had `earned`, `possible` and, for "q1" onwards, a `round` and the
// values of each marked part's fields. It was stored under a digest that no later page can work out.
// So the student is asked about any record that fits these questions. It is left as it is.

// The attempt that an old question's entry holds, or null if it does not fit the question.
function migratedAttempt(variant, parts) {
  const [forms, attempt] = [all(variant.content.cloneNode(true), "form"), variant.newAttempt()];
  const fits = parts.every((values, n) => {
    const fields = forms[n] ? all(forms[n], "input, select, textarea") : [];
    const isAlike = (field, k) => typeof values[k] === (isTick(field) ? "boolean" : "string");
    if (fields.length !== values.length || !fields.every(isAlike)) return false;
    fields.forEach((field, k) => (field[isTick(field) ? "checked" : "value"] = values[k]));
    readForm(forms[n], attempt.parts[n]);
    return true;
  });
  return fits ? attempt : null;
}

// The entries to store, or null if the record is not of these questions or holds no reply.
function migrated({ format, questions, earned, possible }) {
  if (format !== 1 || Object.keys(questions ?? {}).length !== QUESTIONS.length) return null;
  const found = QUESTIONS.map((question) => {
    const { round, parts } = questions[question.element.id] ?? {};
    const variant = question.variants[round % question.variants.length];
    const attempt = variant && Array.isArray(parts) && migratedAttempt(variant, parts);
    return attempt && { name: question.name, attempt, round, marked: variant.markParts(attempt).slice(0, parts.length) };
  });
  if (!found.every(Boolean) || !found.some(({ marked }) => marked.length)) return null;
  // Only the same score shows that the numbers are the same. Otherwise the replies wait to be checked.
  const now = (key) => marksText(sum(found.flatMap(({ marked }) => marked.map((part) => part[key]))));
  const isSame = earned > 0 && now("earned") === marksText(earned) && now("marks") === marksText(possible);
  const entries = found.map(({ name, attempt, round, marked }) => {
    if (isSame && marked.length === attempt.parts.length) for (const part of attempt.parts) part.state = "marked";
    return [name, { first: attempt, seen: round + 1 }];
  });
  return Object.fromEntries(entries);
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(STORE_PREFIX)).sort();
  } catch {
    return [];
  }
}

// One record at a time, and only while nothing has been checked here.
function offerOlderReplies() {
  const declined = store.get("declined") ?? [];
  const isUnderWay = () => QUESTIONS.some((question) => question.result);
  if (isUnderWay() || store.get("migrated")) return;
  for (const key of storedKeys().filter((each) => !declined.includes(each))) {
    const old = storedAt(key);
    const entries = old && migrated(old);
    if (!entries) continue;
    if (key === STORE) return storeAndShow(entries);
    const [yes, no] = ["Bring them in", "No, thanks"].map((text) => element("button", text));
    const text = `This browser has answers that fit these questions, from an older page on which you scored ${marksText(old.earned)} out of ${marksText(old.possible)}.`;
    const offer = Object.assign(element("div", element("p", text), yes, " ", no), { className: "notice" });
    offer.addEventListener("click", ({ target }) => {
      if (target === yes) storeAndShow({ ...entries, migrated: key });
      else if (target === no) store.set({ declined: [...declined, key] });
      else return;
      offer.remove();
      offerOlderReplies();
    });
    store.addEventListener("change", () => isUnderWay() && offer.remove());
    return QUESTIONS[0].element.before(offer);
  }
}
