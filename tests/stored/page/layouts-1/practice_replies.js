// Reading a reply and looking it up, as quizgen/grading/replies.py and marking.py do.
// A number is an exact fraction: a pair of BigInts, the second above 0.

class Unreadable extends Error {}

const LONGEST_NUMBER = 700;
const LONGEST_REPLY = 2000;
const MORE_TO_TICK = "What you ticked is right, but you left out an option that also applies.";
const SPACES = /[\t-\r\x1c-\x20\x85\p{Z}]+/gu;
const SIGNS = ["−–‐‑－＋٫．٬，٪％⁄∕／＝≈’", "-----+..',%%///=='"];
const RAISED = ["⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+"];
const POWER = /(?:[eE]| ?[x×*·] ?10 ?(?:\^|\*\*) ?)([-+]?[0-9]{1,3})$/;
const PLAIN = /^([0-9]*)(?:[.,]([0-9]*))?$/;
// Thousands in threes, or in the Indian way (1,20,000), then any decimals.
const GROUPED =
  /^([1-9][0-9]{0,2}([ ,.'])(?:[0-9]{3}\2)*[0-9]{3}|[1-9][0-9]?(,)(?:[0-9]{2},)+[0-9]{3})(?:([.,])([0-9]+))?$/;
const ONE_GROUP = /^[1-9][0-9]{0,2}([.,])[0-9]{3}$/;
const JOINING_HYPHEN = /([\p{L}\p{Nl}\p{No}]{2})-(?=[\p{L}\p{Nl}\p{No}]{2})/gu;

const translated = (text, [from, to]) => [...text].map((c) => to[from.indexOf(c)] ?? c).join("");
const stripped = (text) => text.replace(/^ +| +$/g, "");
const hundredth = ([top, bottom]) => [top, bottom * 100n];
const atMost = (a, b) => a[0] * b[1] <= b[0] * a[1];
const fraction = (text) => [...text.split("/"), 1].slice(0, 2).map(BigInt);
const within = ([low, high], value) => atMost(fraction(low), value) && atMost(value, fraction(high));

// Every script's digits run from 0 to 9 in Unicode, and some runs adjoin.
function digitValue(digit) {
  let zero = digit.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (digit.codePointAt(0) - zero) % 10;
}

function tidy(text) {
  const signed = translated(text.replace(SPACES, " "), SIGNS);
  return stripped(signed.replace(/\p{Cf}/gu, "").replace(/\p{Nd}/gu, digitValue));
}

function withoutUnit(text, unit) {
  const squeezed = (piece) => translated(piece, RAISED).normalize("NFKC").replace(/[ ^]/g, "");
  const wanted = squeezed(unit);
  if (!wanted) return text;
  for (let length = 1; length < Math.min(text.length, 2 * unit.length + 2); length++) {
    if (squeezed(text.slice(-length)) === wanted) return stripped(text.slice(0, -length));
  }
  return /\p{Sc}$/u.test(unit) ? stripped(text.replace(unit, "")) : text;
}

// The digits before and after the decimal mark.
function split(digits, isCount) {
  const lone = ONE_GROUP.exec(digits)?.[1];
  if (lone === "," && !isCount) {
    const either = `${digits.replace(",", "")} or ${digits.replace(",", ".")}`;
    throw new Unreadable(`${digits} could mean ${either}; write one of those.`);
  }
  const grouped = GROUPED.exec(digits);
  if (grouped && lone !== "." && grouped[4] !== (grouped[2] ?? grouped[3])) {
    return [grouped[1].replace(/[^0-9]/g, ""), grouped[5] ?? ""];
  }
  const simple = PLAIN.exec(digits);
  if (simple && (simple[1] || simple[2])) return [simple[1], simple[2] ?? ""];
  const example = isCount ? "12" : "0.75, 3/4 or 75%";
  throw new Unreadable(`That cannot be read as a number; write one such as ${example}.`);
}

function decimal(typed, isCount) {
  const lowered = (_, power) => "10^" + translated(power, RAISED);
  const text = stripped(typed).replace(/10([⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)$/, lowered);
  const digits = text.replace(/^[-+] */, "");
  const power = POWER.exec(digits);
  const [units, decimals] = split(digits.slice(0, power?.index), isCount);
  const top = BigInt(units + decimals) * (text.startsWith("-") ? -1n : 1n);
  const exponent = BigInt(Number(power?.[1] ?? 0) - decimals.length);
  return exponent < 0n ? [top, 10n ** -exponent] : [top * 10n ** exponent, 1n];
}

// These must be neither marked wrong nor guessed to be right.
function queryTheKeyInDisguise(blank, reply, [top, bottom]) {
  const key = fraction(blank.value);
  const isThousandth = blank.form === "count" && top && top * 1000n * key[1] === key[0] * bottom;
  if (isThousandth && /[0-9]\.[0-9]{3}(?![0-9])/.test(reply)) {
    throw new Unreadable("A point may mark decimals or thousands; write the number without one.");
  }
  const isLarge = key[0] > key[1] || -key[0] > key[1];
  const isKey = within(blank.table[0].intervals[0], [top * 100n, bottom]);
  if (tidy(reply).includes("%") && !blank.unit && isLarge && isKey) {
    throw new Unreadable("Write this answer as a plain number, without the % sign.");
  }
}

// What the reply may mean, the form that was asked for first.
function meanings(blank, reply) {
  try {
    return readings(blank, reply);
  } catch (error) {
    if (!(error instanceof Unreadable && blank.unit && /[A-Za-z]/.test(reply))) throw error;
    throw new Unreadable(`Write the number alone, or with the unit ${blank.unit}.`);
  }
}

function readings(blank, reply) {
  if (reply.length > LONGEST_NUMBER) throw new Unreadable("That is too long to be a number.");
  const isCount = blank.form === "count";
  let text = withoutUnit(stripped(tidy(reply).replace(/^=/, "")), tidy(blank.unit));
  if (text.endsWith("%")) return [hundredth(decimal(text.slice(0, -1), isCount))];
  if (/^[¼-¾⅐-⅟↉]$/.test(text)) text = tidy(text.normalize("NFKC"));
  const slash = text.indexOf("/");
  if (slash >= 0) {
    const below = decimal(text.slice(slash + 1), isCount);
    if (!below[0]) throw new Unreadable("A fraction cannot have 0 below the line.");
    const above = decimal(text.slice(0, slash), isCount);
    const sign = below[0] < 0n ? -1n : 1n;
    return [[sign * above[0] * below[1], sign * above[1] * below[0]]];
  }
  const value = decimal(text, isCount);
  const forms = blank.form === "percent" ? [hundredth(value), value] : [value, hundredth(value)];
  return blank.either ? forms : forms.slice(0, 1);
}

// Text without its case and spacing. Up and down again folds ß and ς, but would merge ı with i.
function folded(text) {
  const fold = (c) => c.toLowerCase().toUpperCase().toLowerCase();
  const small = text.normalize("NFKC").replace(/[^ı]/gu, fold);
  return translated(small, ["’−", "'-"]).replace(SPACES, "");
}

// Whether a reply is this word, but for quotes, a full stop, or a hyphen for a space.
function spells(reply, accepted) {
  const letters = (text) => folded(text).replace(JOINING_HYPHEN, "$1");
  const typed = letters(reply);
  return [typed, typed.replace(/["'”.]+$/, "").replace(/^["'“‘]+/, "")].includes(letters(accepted));
}

// Each gives a credit from 0 to 1, and feedback as HTML. A list holds the indexes that are ticked.
const MARKERS = {
  number(blank, reply) {
    const values = meanings(blank, reply);
    if (["count", "number"].includes(blank.form)) queryTheKeyInDisguise(blank, reply, values[0]);
    const holds = (row, value) => row.intervals.some((interval) => within(interval, value));
    const rows = values.map((value) => blank.table.find((row) => holds(row, value)));
    return rows.filter(Boolean).sort((a, b) => b.credit - a.credit)[0] ?? { credit: 0 };
  },
  choice(blank, ticked) {
    const mistaken = ticked.map((n) => blank.options[n]).filter((option) => !option.right);
    if (mistaken.length) return { credit: 0, say: mistaken.map((o) => o.say).filter(Boolean).join(" ") };
    const missed = blank.options.some((option, n) => option.right && !ticked.includes(n));
    if (missed && blank.multiple) return { credit: 0, say: MORE_TO_TICK };
    return { credit: 1, say: blank.options[ticked[0]].say };
  },
  word: (blank, reply) => ({ credit: Number(blank.accept.some((word) => spells(reply, word))) }),
  written: (blank, ticked) => ({ credit: ticked.length / blank.points }),
};

const statusOf = (credit) => (credit === 1 ? "right" : credit ? "partial" : "wrong");

function markReply(blank, reply) {
  const isEmpty = !(Array.isArray(reply) ? reply : reply.replace(SPACES, "")).length;
  if (isEmpty && blank.kind !== "written") return { status: "blank", credit: 0, say: "" };
  try {
    if (reply.length > LONGEST_REPLY) throw new Unreadable("That is too long to be an answer.");
    const { credit, say = "" } = MARKERS[blank.kind](blank, reply);
    return { status: statusOf(credit), credit, say };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { status: "unreadable", credit: 0, say: "", advice: error.message };
  }
}
