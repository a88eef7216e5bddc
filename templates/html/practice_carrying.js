// Errors carried forward: an answer that follows from the student's own earlier replies.

const isProportion = (blank) => ["proportion", "percent"].includes(blank.form);
const truth = (holds) => [BigInt(holds), 1n];
const inFloats = (work) => (...values) => fromFloat(work(...values.map(asFloat)));
const mean = (...values) => over(total(listed(values)), fraction(listed(values).length));
const toPlaces = (value, places = [0n, 1n]) => rounded(value, asFloat(places));
const factorial = (n) => (n > 1n ? n * factorial(n - 1n) : 1n);

function natural([top, bottom]) {
  if (top < 0n || top % bottom || top / bottom > 1000n) throw new Undefined();
  return top / bottom;
}

function ascending(values) {
  if (!listed(values).length) throw new Undefined();
  return sorted(listed(values));
}

function median(...values) {
  const inOrder = ascending(values);
  return mean(inOrder[(inOrder.length - 1) >> 1], inOrder[inOrder.length >> 1]);
}

// The engine's own functions. A subject's are not copied here: see `stagesOf`.
const OPERATIONS = {
  ...LIST_OPERATIONS,
  Add: (a, b) => (isNumber(a) ? plus(a, b) : a.concat(b)),
  Sub: minus,
  Mult: times,
  Div: over,
  FloorDiv: (a, b) => floored(over(a, b)),
  Mod: (a, b) => minus(a, times(b, floored(over(a, b)))),
  Pow: raisedTo,
  USub: negated,
  UAdd: (value) => value,
  Not: ([top]) => truth(!top),
  all: (conditions) => truth(conditions.every(([top]) => top)),
  any: (conditions) => truth(conditions.some(([top]) => top)),
  Eq: (a, b) => truth(same(a, b)),
  NotEq: (a, b) => truth(!same(a, b)),
  In: (a, entries) => truth(entries.some((entry) => same(a, entry))),
  NotIn: (a, entries) => truth(!entries.some((entry) => same(a, entry))),
  Lt: (a, b) => truth(!atMost(b, a)),
  LtE: (a, b) => truth(atMost(a, b)),
  Gt: (a, b) => truth(!atMost(a, b)),
  GtE: (a, b) => truth(atMost(b, a)),
  absent: () => undefined,
  fraction: (value) => value,
  abs: size,
  floor: floored,
  ceil: (value) => negated(floored(negated(value))),
  round: toPlaces,
  fixed: toPlaces,
  min: (...values) => ascending(values)[0],
  max: (...values) => ascending(values).at(-1),
  sum: (...values) => total(listed(values)),
  mean,
  median,
  factorial: (n) => [factorial(natural(n)), 1n],
  comb: (n, k) => [factorial(natural(n)), factorial(natural(k)) * factorial(natural(minus(n, k)))],
  ln: inFloats(Math.log),
  log: inFloats((value, base = Math.E) => Math.log(value) / Math.log(base)),
  radians: inFloats((angle) => (angle * Math.PI) / 180),
  degrees: inFloats((angle) => (angle * 180) / Math.PI),
};
for (const name of ["sqrt", "exp", "log10", "log2", "sin", "cos", "tan", "asin", "acos", "atan"]) {
  OPERATIONS[name] = inFloats(Math[name]);
}

function canWorkOut([kind, ...parts]) {
  if (["number", "text", "name"].includes(kind)) return true;
  if (kind === "for") return [parts[0], ...parts.slice(1).flat()].every(canWorkOut);
  return (["if", "And", "Or"].includes(kind) || Object.hasOwn(OPERATIONS, kind)) && parts.every(canWorkOut);
}

// Each part's stage. The parts of a stage are marked together, and there is one stage unless an
// error cannot be carried here. Then the keys so far are shown, and the next stage works from them.
function stagesOf(parts) {
  let [stage, firstOfStage, firstOfPart] = [0, 0, 0];
  const cannotFollow = ({ carry }) =>
    carry && carry.uses.some(([, index]) => index >= firstOfStage) && !carry.formulas.every(canWorkOut);
  return parts.map(({ blanks }) => {
    if (blanks.some(cannotFollow)) [stage, firstOfStage] = [stage + 1, firstOfPart];
    firstOfPart += blanks.length;
    return stage;
  });
}

// A reply may set the length of a list, so the work on one formula is limited.
const MOST_STEPS = 2000000;

function evaluated(formula, replies) {
  let steps = 0;
  function valueOf([kind, ...parts], names) {
    const inner = (part) => valueOf(part, names);
    if (kind === "number") return fraction(parts[0]);
    if (kind === "text") return parts[0];
    if (kind === "name") return names.get(parts[0]);
    if (kind === "if") return inner(parts[inner(parts[0])[0] ? 1 : 2]);
    if (kind === "And") return truth(parts.every((side) => inner(side)[0]));
    if (kind === "Or") return truth(parts.some((side) => inner(side)[0]));
    if (kind === "for") return turns(parts[0], parts.slice(1), new Map(names));
    if (!Object.hasOwn(OPERATIONS, kind)) throw new Undefined();
    const result = OPERATIONS[kind](...parts.map(inner));
    if ((steps += result?.length ?? 1) > MOST_STEPS) throw new Undefined();
    return result;
  }
  function turns(entry, [loop, ...rest], names) {
    if (!loop) return [valueOf(entry, names)];
    const [target, entries, condition] = loop;
    return valueOf(entries, names).flatMap((value) => {
      if (++steps > MOST_STEPS) throw new Undefined();
      assign(target, value, names);
      return valueOf(condition, names)[0] ? turns(entry, rest, names) : [];
    });
  }
  return valueOf(formula, replies);
}

function assign([kind, ...parts], value, names) {
  if (kind === "name") names.set(parts[0], value);
  else zip(parts, value).forEach(([target, entry]) => assign(target, entry, names));
}

function inRange(blank, value) {
  if (blank.form === "count") return isWhole(value) && (value[0] >= 0n || blank.value.startsWith("-"));
  return !isProportion(blank) || (value[0] >= 0n && value[0] <= value[1]);
}

// `row` is the one that the reply met. A calculator may hold that row's exact value.
function wentOnFrom(blank, meant, row) {
  const own = meant.filter((value) => inRange(blank, value));
  if (!own.length || row?.credit) return { values: [...own, fraction(blank.value)], wrong: [] };
  return { values: row ? [...own, mean(...row.intervals[0].map(fraction))] : own, wrong: own };
}

function placesFor(value, { places, figures }) {
  return figures ? figures - 1 - magnitude(rounded(value, figures - 1 - magnitude(value))) : places;
}

// The replies that count as this value.
function band(value, blank) {
  const places = placesFor(value, blank);
  const half = times(unitIn(places), [1n, 2n]);
  if (blank.strict) return [rounded(value, places), rounded(value, places)];
  let margin = blank.form === "count" ? [0n, 1n] : half;
  if (blank.tolerance) {
    const allowed = size(times(fraction(blank.tolerance), blank.relative ? value : [1n, 1n]));
    margin = sorted([allowed, size(minus(rounded(value, places), value))])[1];
  } else if (blank.figures && value[0]) {
    // Below a power of ten the last figure is a place finer.
    const edge = sorted([size(value), unitIn(places + 1 - blank.figures)])[0];
    const low = sorted([minus(size(value), half), minus(edge, times(half, [1n, 10n]))])[1];
    const ends = [low, plus(size(value), half)];
    return value[0] > 0n ? ends : ends.map(negated).reverse();
  }
  return [minus(value, margin), plus(value, margin)];
}

function tableFor(result, blank) {
  const spelled = (value) => value.join("/");
  const table = [{ intervals: [band(result, blank).map(spelled)], short: [], credit: 1, say: "" }];
  if (blank.strict || blank.form === "count" || blank.tolerance) return table;
  const addHalf = (value, message, isShort) => {
    const short = isShort ? [spelled(value)] : [];
    const row = { intervals: [[value, value].map(spelled)], short, credit: 0.5, say: MESSAGES[message] };
    if (value[0] && !(isProportion(blank) && equal(value, [1n, 1n]))) table.push(row);
  };
  addHalf(cutOff(result, blank.figures ? blank.figures - 1 - magnitude(result) : blank.places), "cut_off", false);
  const fewest = 1 - magnitude(result);
  for (let places = blank.figures ? fewest : Math.max(fewest, 0); places < blank.places; places++) {
    addHalf(rounded(result, places), "too_short", true);
  }
  return table;
}

// The reply marked against each result of the student's own values, at its best.
function follow(blank, earlier, readings) {
  const { formulas, uses, readsACell } = blank.carry;
  const wrongs = readsACell ? [] : uses.flatMap(([, index]) => earlier[index].wrong);
  let combinations = [[]];
  for (const [name, index] of uses) {
    const values = earlier[index].values.filter((v, n, all) => all.findIndex((w) => equal(v, w)) === n);
    combinations = combinations.flatMap((each) => values.map((value) => [...each, [name, value]]));
    combinations = combinations.slice(0, RULES.mostCombinations);
  }
  const results = combinations.flatMap((each) => formulas.map((f) => ifDefined(() => evaluated(f, new Map(each)))));
  const met = results.filter((result) => result && inRange(blank, result)).flatMap((result) => {
    const table = tableFor(result, blank);
    // To write one number everywhere shows no method.
    if (wrongs.some((wrong) => within(table[0].intervals[0], wrong))) return [];
    return readings.map((reading) => ({ own: reading.value, result, row: lookUp(table, reading, blank) }));
  });
  const earns = ({ own, row }) => row && (row.credit === 1 || !wrongs.some((wrong) => equal(wrong, own)));
  return met.filter(earns).sort((a, b) => b.row.credit - a.row.credit)[0];
}
