// Reading a number. A reading has its `value`, whether it is `bare`, and the `places` typed.

const within = ([low, high], value) => atMost(fraction(low), value) && atMost(value, fraction(high));
const notANumber = (isCount) => unreadable(isCount ? "not_a_count" : "not_a_number");

function hundredth({ value, places }) {
  return { value: times(value, [1n, 100n]), bare: false, places: places === null ? null : places + 2 };
}

function lookUp(table, { value, places }, blank) {
  const isShort = places !== null && (places < blank.places || places <= 0);
  const isBarred = (row) => !isShort && row.short.some((each) => equal(fraction(each), value));
  return table.find((row) => !isBarred(row) && row.intervals.some((each) => within(each, value)));
}

// What the reply may mean, the form that was asked for first.
function meanings(blank, reply) {
  if (reply.length > RULES.longestNumber) throw unreadable("too_long");
  const working = sides(tidy(reply));
  const last = working.pop();
  if (!ifReadable(() => side(last, blank))) {
    if (blank.unit && found("latin_letter", last)) throw unreadable("unit", blank);
    if (calculated(last) && found("operation", last)) throw unreadable("not_worked_out");
  }
  const answer = side(last, blank);
  for (const each of working) checkWorking(each, answer, blank);
  if (["count", "number"].includes(blank.form)) {
    rejectAmbiguousReply(blank, last, answer.value);
    return [answer];
  }
  if (!answer.bare) return [answer];
  const forms = blank.form === "percent" ? [hundredth(answer), answer] : [answer, hundredth(answer)];
  return blank.either ? forms : forms.slice(0, 1);
}

function sides(typed) {
  const text = ["lead", "full_stop", "note"].reduce((left, name) => left.replace(pattern(name), ""), typed);
  return replaced("restated", text, "$1 = $2").split(pattern("equals"));
}

function side(typed, blank) {
  const text = replaced("over", withoutUnit(typed, blank), "/");
  return number(replaced("percent", text, "%"), blank.form === "count");
}

// What stands before the answer must be a label, or else have the answer's value.
function checkWorking(text, answer, blank) {
  let step = ifReadable(() => side(text, blank));
  if (!step && !found("more_than_a_label", replaced("digit_in_a_formula", text, ""))) return;
  step ??= calculated(text) ? { value: calculated(text), places: null } : side(text, blank);
  const units = [step, answer].filter(({ places }) => places !== null).map(({ places }) => unitIn(places));
  const isClose = (gap) => !gap[0] || units.some((unit) => compared(size(gap), unit) < 0);
  const steps = answer.bare || step.places !== null ? [step] : [step, hundredth(step)];
  if (blank.unit === "%") steps.push({ value: times(step.value, [100n, 1n]) });
  if (!steps.some(({ value }) => isClose(minus(value, answer.value)))) throw unreadable("sides_differ");
}

// These may be the key in another notation, so they are neither wrong nor right.
function rejectAmbiguousReply(blank, typed, value) {
  const key = fraction(blank.value);
  const isThousandth = value[0] && equal(times(value, [1000n, 1n]), key);
  if (isThousandth && found("thousands_point", typed)) throw unreadable("point");
  const isPercentage = typed.endsWith("%") || found("percent", typed);
  const isKey = within(blank.table[0].intervals[0], times(value, [100n, 1n]));
  if (isPercentage && !blank.unit && !atMost(size(key), [1n, 1n]) && isKey) throw unreadable("percent_sign");
}

function withoutUnit(text, { unit, spellings }) {
  const squeezed = (piece) => piece.normalize("NFKC").replace(/[ ^]/g, "");
  for (const spelling of spellings) {
    for (let length = 1; length < Math.min(text.length, 2 * spelling.length + 2); length++) {
      if (squeezed(text.slice(-length)) === spelling) return stripped(text.slice(0, -length));
    }
  }
  const currency = /\p{Sc}$/u.test(unit) && spellings.find((spelling) => text.includes(spelling));
  return currency ? stripped(text.replace(currency, "")) : text;
}

function number(text, isCount) {
  if (text.endsWith("%")) return hundredth(numberOrFraction(stripped(text.slice(0, -1)), isCount));
  return numberOrFraction(text, isCount);
}

function numberOrFraction(text, isCount) {
  const [, sign, whole, top, bottom] = found("mixed", text) ?? [];
  if (whole && BigInt(top) < BigInt(bottom)) {
    if (top.length === 3) throw notANumber(isCount);
    const value = plus(fraction(whole), fraction(`${top}/${bottom}`));
    return { value: sign === "-" ? negated(value) : value, bare: false, places: null };
  }
  const slash = text.indexOf("/");
  if (slash < 0) return decimal(text, isCount);
  const below = decimal(text.slice(slash + 1), isCount).value;
  if (!below[0]) throw unreadable("over_zero");
  return { value: over(decimal(text.slice(0, slash), isCount).value, below), bare: false, places: null };
}

function decimal(typed, isCount) {
  const text = stripped(typed);
  const digits = text.replace(/^[-+] */, "");
  const power = found("power", digits);
  const isPowerOfTen = power?.index === 0 && digits.startsWith("10");
  const [units, decimals] = split(isPowerOfTen ? "1" : digits.slice(0, power?.index), isCount);
  const places = decimals.length - Number(power?.[1] ?? 0);
  const top = BigInt(units + decimals) * (text.startsWith("-") ? -1n : 1n);
  return { value: times([top, 1n], unitIn(places)), bare: true, places };
}

// The digits before and after the decimal mark.
function split(digits, isCount) {
  const lone = found("one_group", digits)?.[1];
  if (lone === "," && !isCount) {
    const readings = { thousands: digits.replace(",", ""), decimal: digits.replace(",", ".") };
    throw unreadable("comma", { typed: digits, ...readings });
  }
  const grouped = found("grouped", digits);
  if (grouped && lone !== "." && grouped[4] !== (grouped[2] ?? grouped[3])) {
    return [grouped[1].replace(/[^0-9]/g, ""), grouped[5] ?? ""];
  }
  const simple = found("plain", digits);
  if (simple && (simple[1] || simple[2])) return [simple[1], simple[2] ?? ""];
  throw notANumber(isCount);
}
