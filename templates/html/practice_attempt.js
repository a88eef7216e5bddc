// One try at one variant, as it is stored: the `variant`'s id, and its `parts`.
// A part has a reply for each blank, any `essay`, and a `state`. It is "open" until it is checked,
// and then "marked", or "checked" while it waits for the student to mark their own writing.
// A student who typed no essay may first say that it `isOnPaper`.

const sum = (numbers) => numbers.reduce((left, right) => left + right, 0);
const isWritten = (part) => part.blanks[0].kind === "written";
const isUnanswered = ({ status }) => ["blank", "unreadable"].includes(status);
const hasWriting = ({ essay, isOnPaper, replies }) => Boolean(essay?.trim() || isOnPaper || replies[0].length);
const takesTicks = (blank) => ["choice", "written"].includes(blank.kind);

// A template element, whose marking is read only when it is needed.
class Variant {
  #parts;

  constructor(template) {
    this.content = template.content;
    const { variant, marking } = this.content.querySelector("form").dataset;
    this.id = variant ?? marking; // A teacher's older layout gives no id.
  }

  get parts() {
    return (this.#parts ??= [...this.content.querySelectorAll("form")].map((form) => JSON.parse(form.dataset.marking)));
  }

  get marks() {
    return sum(this.parts.map((part) => part.marks));
  }

  newAttempt() {
    const empty = ({ blanks }) => ({ replies: blanks.map((blank) => (takesTicks(blank) ? [] : "")), state: "open" });
    return { variant: this.id, parts: this.parts.map(empty) };
  }

  // Whether a stored attempt is one at this variant, and undamaged.
  holds(attempt) {
    const isTicks = (blank, reply) => Array.isArray(reply) && reply.every((n) => n >= 0 && n < (blank.points ?? blank.options.length));
    const isReply = (blank, reply) => (takesTicks(blank) ? isTicks(blank, reply) : typeof reply === "string");
    const fits = ({ blanks }, n) => blanks.every((blank, k) => isReply(blank, attempt.parts?.[n]?.replies?.[k]));
    return attempt?.variant === this.id && attempt.parts?.length === this.parts.length && this.parts.every(fits);
  }

  // The places of the parts that are to be answered now.
  openParts(attempt) {
    const stages = stagesOf(this.parts);
    const now = stages[attempt.parts.findIndex(({ state }) => state === "open")];
    return stages.flatMap((stage, n) => (stage === now ? [n] : []));
  }

  // For each part, as its replies stand: its blanks' `verdicts`, `earned`, `marks` and `status`.
  markParts(attempt) {
    const marked = markParts(this.parts.map((part, n) => ({ ...part, replies: attempt.parts[n].replies })));
    return marked.map((verdicts, n) => {
      const { marks } = this.parts[n];
      const credit = sum(verdicts.map((verdict) => verdict.credit)) / verdicts.length;
      const isEmpty = isWritten(this.parts[n]) ? !hasWriting(attempt.parts[n]) : verdicts.every(isUnanswered);
      const unanswered = verdicts.some(({ advice }) => advice) ? "unreadable" : "blank";
      return { verdicts, marks, earned: credit * marks, status: isEmpty ? unanswered : statusOf(credit) };
    });
  }

  // The whole attempt's mark, and its `misses`: the `part` and any `slip` of each blank that lost marks.
  result(attempt) {
    const parts = this.markParts(attempt);
    const earned = sum(parts.map((part) => part.earned));
    const misses = parts.flatMap(({ verdicts }, part) => verdicts.filter(({ credit }) => credit < 1).map(({ slip }) => ({ part, slip })));
    const isAlike = parts.every(({ status }) => status === parts[0].status);
    const status = isAlike ? parts[0].status : earned ? "partial" : "wrong";
    return { earned, marks: this.marks, status, misses };
  }
}
