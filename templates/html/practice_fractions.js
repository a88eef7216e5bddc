// Exact arithmetic. A number is a pair of BigInts, the second above 0.

class Undefined extends Error {}

const fraction = (text) => [...String(text).split("/"), 1].slice(0, 2).map(BigInt);
const negated = ([top, bottom]) => [-top, bottom];
const size = (value) => (value[0] < 0n ? negated(value) : value);
const plus = ([a, b], [c, d]) => [a * d + c * b, b * d];
const minus = (one, other) => plus(one, negated(other));
const times = ([a, b], [c, d]) => [a * c, b * d];
const compared = (one, other) => Math.sign(Number(minus(one, other)[0]));
const equal = (one, other) => compared(one, other) === 0;
const atMost = (one, other) => compared(one, other) <= 0;
const sorted = (values) => [...values].sort(compared);
const isWhole = ([top, bottom]) => top % bottom === 0n;
const unitIn = (places) => (places < 0 ? [10n ** BigInt(-places), 1n] : [1n, 10n ** BigInt(places)]);
const floored = ([top, bottom]) => [top / bottom - (top % bottom < 0n ? 1n : 0n), 1n];

function over(one, [top, bottom]) {
  if (!top) throw new Undefined();
  return times(one, top < 0n ? [-bottom, -top] : [bottom, top]);
}

function cutOff(value, places) {
  const [top, bottom] = over(value, unitIn(places));
  return times([top / bottom, 1n], unitIn(places));
}

// Halves round away from zero.
function rounded(value, places) {
  const half = times(unitIn(places), [value[0] < 0n ? -1n : 1n, 2n]);
  return cutOff(plus(value, half), places);
}

// The power of ten of the first significant figure.
function magnitude(value) {
  const [top, bottom] = size(value);
  const power = String(top).length - String(bottom).length;
  return !top || atMost(unitIn(-power), [top, bottom]) ? (top ? power : 0) : power - 1;
}

function asFloat(value) {
  const places = 20 - magnitude(value);
  const [top, bottom] = over(value, unitIn(places));
  return Number(`${top / bottom}e${-places}`);
}

function fromFloat(value) {
  if (!Number.isFinite(value)) throw new Undefined();
  const [digits, power] = value.toExponential(13).split("e");
  return times(fraction(digits.replace(".", "")), unitIn(13 - Number(power)));
}

function raisedTo(base, exponent) {
  const power = asFloat(exponent);
  if (!isWhole(exponent) || Math.abs(power) > 64) return fromFloat(asFloat(base) ** power);
  const result = base.map((side) => side ** BigInt(Math.abs(power)));
  return power < 0 ? over([1n, 1n], result) : result;
}

// The value of plain arithmetic such as 43/(43 + 9), or else null.
function calculated(text) {
  const tokens = text.replace(/\*\*/g, "^").match(/[0-9.]+|[^ ]/g) ?? [];
  const takes = (signs) => tokens.length && signs.includes(tokens[0]) && tokens.shift();
  const chain = (signs, next, combine) => () => {
    let value = next();
    for (let sign; (sign = takes(signs)); ) value = combine(sign)(value, next());
    return value;
  };
  function factor() {
    const sign = takes("+-");
    if (sign) return sign === "-" ? negated(factor()) : factor();
    const base = atom();
    return takes("^") ? raisedTo(base, factor()) : base;
  }
  function atom() {
    if (takes("(")) {
      const value = sum();
      if (takes(")")) return value;
      throw new Undefined();
    }
    const digits = tokens.shift() ?? "";
    if (!/^(0+|[1-9][0-9]*|[0-9]+\.[0-9]*|\.[0-9]+)$/.test(digits)) throw new Undefined();
    return decimal(digits, true).value;
  }
  const product = chain("*×xX·/", factor, (sign) => (sign === "/" ? over : times));
  const sum = chain("+-", product, (sign) => (sign === "+" ? plus : minus));
  return found("arithmetic", text) && ifDefined(() => [sum()].find(() => !tokens.length) ?? null);
}

function ifDefined(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Undefined) return null;
    throw error;
  }
}
