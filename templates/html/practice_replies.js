// Reading and marking replies as quizgen/grading does. Its patterns and messages are RULES.

const RULES = {{ rules | tojson }};
const MESSAGES = RULES.messages;

class Unreadable extends Error {}

const pattern = (name, flags = "") => new RegExp(RULES.patterns[name], `iu${flags}`);
const found = (name, text) => pattern(name).exec(text);
const replaced = (name, text, by) => text.replace(pattern(name, "g"), by);
const translated = (text, [from, to]) => [...text].map((c) => to[from.indexOf(c)] ?? c).join("");
const stripped = (text) => text.replace(/^ +| +$/g, "");

function unreadable(name, values = {}) {
  return new Unreadable(MESSAGES[name].replace(/\{(\w+)\}/g, (_, key) => values[key]));
}

// What `read` gives, or else null if the reply cannot be read.
function ifReadable(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

// Every script's digits run from 0 to 9 in Unicode, and some runs adjoin.
function digitValue(digit) {
  let zero = digit.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (digit.codePointAt(0) - zero) % 10;
}

function tidy(typed) {
  let text = replaced("vulgar", typed, (sign) => ` ${sign.normalize("NFKC")}`);
  text = replaced("raised", text, (power) => `^${translated(power, RULES.raised)}`);
  text = translated(text, RULES.signs).replace(/\p{Cf}/gu, "").replace(/\p{Nd}/gu, digitValue);
  return stripped(text.replace(/[\t-\r\x1c-\x20\x85\p{Z}]+/gu, " "));
}

{% include "practice_fractions.js" %}

{% include "practice_numbers.js" %}

{% include "practice_words.js" %}

{% include "practice_lists.js" %}

{% include "practice_carrying.js" %}

const statusOf = (credit) => (credit === 1 ? "right" : credit ? "partial" : "wrong");

// The reading that was marked, if it took the reply for a share and not for a percentage.
function shareIn(reply, readings, marked) {
  const isFraction = marked.places === null && !reply.includes("%") && !found("percent", reply);
  return isFraction || marked !== readings[0] ? marked : null;
}

// `earlier` holds, by its place in the question, how the student may have gone on from a blank.
function markNumber(blank, reply, index, earlier) {
  const readings = meanings(blank, reply);
  const [{ value, bare, places }] = readings;
  const isAsAsked = bare || (places !== null && blank.form === "percent");
  if (blank.strict && !isAsAsked) return { credit: 0, value };
  const met = readings.map((reading) => ({ reading, row: lookUp(blank.table, reading, blank) }));
  const [best] = met.filter(({ row }) => row).sort((a, b) => b.row.credit - a.row.credit);
  const credit = best?.row.credit ?? 0;
  const followed = blank.carry && credit < 1 && follow(blank, earlier, readings);
  if (followed && followed.row.credit > credit) {
    const { row, own, result } = followed;
    earlier[index] = { values: [own, result], wrong: [own] };
    const lead = MESSAGES[row.credit === 1 ? "carried" : "carried_in_part"];
    const share = shareIn(reply, readings, readings.find((reading) => equal(reading.value, own)));
    return { credit: row.credit, say: lead + row.say, slip: row.slip, value, share, isCarried: true };
  }
  const own = (best ? [best.reading] : readings).map((reading) => reading.value);
  earlier[index] = wentOnFrom(blank, own, best?.row);
  // 3 for 3.00 is looked at again.
  const hasOtherPlaces = places !== blank.places && Math.max(places, blank.places) > 0;
  if (blank.strict && credit && blank.form !== "count" && hasOtherPlaces) throw unreadable("other_notation");
  return { credit, say: best?.row.say, slip: best?.row.slip, value, share: shareIn(reply, readings, best?.reading ?? readings[0]) };
}

function markTicks(blank, ticked) {
  const mistaken = ticked.map((n) => blank.options[n]).filter((option) => !option.right);
  const missed = blank.options.filter((option, n) => option.right && !ticked.includes(n)).length;
  if (!mistaken.length && !(missed && blank.multiple)) {
    return { credit: 1, say: blank.options[ticked[0]].say };
  }
  const rights = blank.options.filter((option) => option.right).length;
  const wrongs = blank.options.length - rights || 1;
  const share = ((rights - missed) * wrongs - mistaken.length * rights) / (rights * wrongs);
  const said = mistaken.map((option) => option.say).filter(Boolean).join(" ");
  const say = mistaken.length ? said : MESSAGES.more_to_tick;
  const slip = mistaken.find((option) => option.slip)?.slip;
  return { credit: blank.partial ? Math.max(0, share) : 0, say, slip };
}

// Each gives a credit from 0 to 1, and feedback as HTML. A list holds the indexes that are ticked.
const MARKERS = {
  number: markNumber,
  choice: markTicks,
  word: markWord,
  written: (blank, ticked) => ({ credit: ticked.length / blank.points }),
};

function markReply(blank, reply, index = 0, earlier = []) {
  const isEmpty = Array.isArray(reply) ? !reply.length : /^[\t-\r\x1c-\x20\x85\p{Z}]*$/u.test(reply);
  if (isEmpty && blank.kind !== "written") return { status: "blank", credit: 0, say: "" };
  try {
    if (reply.length > RULES.longestReply) throw unreadable("too_long");
    const verdict = MARKERS[blank.kind](blank, reply, index, earlier);
    return { ...verdict, status: statusOf(verdict.credit), say: verdict.say ?? "" };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { status: "unreadable", credit: 0, say: "", advice: error.message };
  }
}

// Another cell's number is a slip only if that cell holds this one's.
function inTable(verdicts, cells) {
  const holds = (n, cell) => verdicts[n].value && equal(verdicts[n].value, fraction(cell.value));
  return verdicts.map((verdict, n) => {
    if (!verdict.slip || verdict.credit) return verdict;
    const isExchanged = cells.some((other, k) => holds(n, other) && holds(k, cells[n]));
    return isExchanged ? { ...verdict, say: verdict.say + MESSAGES.exchanged } : { ...verdict, say: "", slip: null };
  });
}

// A student who has been shown a key may go on from it, as well as from their own reply.
function addShownKeys(earlier, blanks) {
  earlier.forEach(({ values, wrong }, n) => {
    if (blanks[n].kind !== "number") return;
    const key = fraction(blanks[n].value);
    earlier[n] = { values: [rounded(key, placesFor(key, blanks[n])), key, ...values], wrong };
  });
}

// The verdicts of each part, which has `blanks` and their `replies`.
function markParts(parts) {
  const earlier = [];
  const stages = stagesOf(parts);
  return parts.map(({ blanks, replies }, place) => {
    if (stages[place] > stages[place - 1]) addShownKeys(earlier, parts.flatMap((part) => part.blanks));
    const first = earlier.length;
    // A step that was left blank, or cannot be read, counts as its right value.
    const unanswered = blanks.map(({ value }) => ({ values: value ? [fraction(value)] : [], wrong: [] }));
    earlier.push(...unanswered);
    const verdicts = blanks.map((blank, n) => markReply(blank, replies[n], first + n, earlier));
    if (blanks.length < 2 || blanks[0].kind !== "number") return verdicts;
    // One number in every cell is no table.
    if (verdicts.every(({ value }) => value && verdicts[0].value && equal(value, verdicts[0].value))) {
      earlier.splice(first, blanks.length, ...unanswered);
    }
    return inTable(verdicts, blanks);
  });
}
