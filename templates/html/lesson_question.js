// The two kinds of question in a lesson. Their rules are those of quizgen/practice/teaching.py.

class AloneQuestion extends Question {
  get extraNote() {
    return "Extra practice.";
  }
}

// One part, marked at once. A first miss gets its comment and the hint, and a second gets the answer.
// The part stores the replies that `missed`.
class GuidedQuestion extends Question {
  holdsBack(attempt) {
    const [part] = attempt.parts;
    if (isWritten(this.variant.parts[0]) || this.variant.result(attempt).status === "right") return false;
    if (!missOf(this.variant, attempt)) part.missed = structuredClone(part.replies);
    // Checking the same reply again uses up no try.
    return JSON.stringify(part.missed) === JSON.stringify(part.replies);
  }

  shown(attempt) {
    const form = this.element.querySelector("form");
    setHidden(this.element, ".another", true);
    if (isWritten(this.variant.parts[0])) return;
    if (!form.querySelector(".nudge")) form.querySelector(".advice").before(note("", "nudge"));
    const miss = missOf(this.variant, attempt);
    if (this.result) showEnd(form, this.result.status === "right");
    else if (miss) showNudge(form, this.variant, miss);
  }
}

// The attempt as it stood at its first miss, or null.
function missOf(variant, attempt) {
  const miss = { ...attempt, parts: [{ replies: attempt.parts[0].missed }] };
  return variant.holds(miss) ? miss : null;
}

// It holds no key.
function showNudge(form, variant, miss) {
  const [{ verdicts }] = variant.markParts(miss);
  const [{ blanks }] = variant.parts;
  const [{ replies }] = miss.parts;
  const isTable = verdicts.length > 1;
  const lead = element("b", isTable ? "Not yet. Look again at the marked boxes." : "Not yet. Try once more.");
  const comments = new Set(verdicts.map((verdict, n) => comment(form, blanks[n], replies[n], verdict)));
  const lines = [...comments].filter(Boolean).map((innerHTML) => Object.assign(element("span"), { innerHTML }));
  form.querySelector(".nudge").replaceChildren(lead, ...lines);
  for (const hint of all(form, ".hint")) hint.open = true;
  verdicts.forEach(({ status }, n) => {
    const [field] = fieldsOf(form, n);
    if (isTable && status !== "right") (field.closest(".picker") ?? field).classList.add("missed");
  });
}

// A guided step earns no marks, and a miss in one is no fault.
function showEnd(form, isRight) {
  form.querySelector(".verdict").textContent = isRight ? "Right." : "Let us look at it together.";
  if (!isRight) form.querySelector(".outcome").dataset.status = "shown";
}
