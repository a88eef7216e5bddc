// Reading a word. What is nearly an accepted spelling is looked at again, and is never wrong.

function markWord(blank, reply) {
  const typed = [reply, replaced("article", replaced("quotes", tidy(reply), ""), "")];
  if (typed.some((each) => isAccepted(blank, each))) return { credit: 1 };
  if (!typed.some((each) => isAccepted({ ...blank, matchCase: false }, each))) rejectDoubtful(blank, typed[1]);
  const known = blank.wrong.find(({ accept }) => typed.some((each) => isAccepted({ ...blank, accept }, each)));
  return { credit: 0, slip: known?.slip, say: known?.say };
}

// Up and down again folds ß and ς, but would merge ı with i.
const caseFolded = (text) => text.replace(/[^ı]/gu, (c) => c.toLowerCase().toUpperCase().toLowerCase());

// In Turkish, I is the capital of ı, and İ that of i.
function cases(text) {
  const dotted = text.replaceAll("İ", "i");
  return [dotted, dotted.replaceAll("I", "ı")].map(caseFolded);
}

function isAccepted({ accept, matchCase, strict }, reply) {
  const dropped = ["caret_after_a_letter", ...(strict ? [] : ["idle_space", "joining_hyphen"])];
  const letters = (text) => dropped.reduce((left, name) => replaced(name, left, ""), tidy(text).normalize("NFKC"));
  const typed = [letters(reply), replaced("quotes", letters(reply), "")];
  const isAlike = (each, word) => each === word || (!matchCase && cases(each).some((small) => cases(word).includes(small)));
  return accept.map(letters).some((word) => typed.some((each) => isAlike(each, word)));
}

function wordsIn(text) {
  const bare = caseFolded(tidy(text).normalize("NFKD").replace(/\p{M}/gu, ""));
  return (bare.match(pattern("word", "g")) ?? []).map((word) => (Object.hasOwn(RULES.roman, word) ? RULES.roman[word] : word));
}

function valueOf(text) {
  const isShort = text.length <= RULES.longestNumber;
  return isShort && ifReadable(() => number(stripped(tidy(text).replace(/^=/, "")), false).value);
}

function rejectDoubtful(blank, reply) {
  const words = blank.accept.filter((word) => found("letter", tidy(word)));
  const value = valueOf(reply);
  if (value && words.length === blank.accept.length) throw unreadable("number_for_a_word");
  if (blank.strict) return;
  if (value && blank.accept.map(valueOf).some((each) => each && equal(each, value))) throw unreadable("other_notation");
  const typed = wordsIn(reply);
  for (const word of words) {
    const wanted = wordsIn(replaced("article", word, ""));
    if (isNear(typed, wanted)) throw unreadable("spelling");
    const isInside = ` ${typed.join(" ")} `.includes(` ${wanted.join(" ")} `);
    if (wanted.join("").length >= RULES.shortestMisspelt && isInside) throw unreadable("word_alone");
  }
}

// Another number, as in Type II for Type I, is no misspelling.
function isNear(typed, wanted) {
  const digits = (words) => words.filter((word) => /^[0-9]/.test(word)).join("");
  const [one, other] = [typed, wanted].map((words) => words.join("").replaceAll("ph", "f"));
  if (digits(typed) !== digits(wanted)) return false;
  if (other.length < RULES.shortestMisspelt) return typed.join(" ") === wanted.join(" ");
  return withinTypos(one, other, Math.min(RULES.mostTypos, 1 + Math.floor(other.length / RULES.lettersATypo)));
}

// A typo adds, drops or changes a letter, or exchanges two neighbours.
function withinTypos(typed, wanted, typos) {
  let same = 0;
  while (same < typed.length && typed[same] === wanted[same]) same++;
  const [one, other] = [typed.slice(same), wanted.slice(same)];
  if (one === other || !typos) return one === other;
  const skips = [[1, 0], [0, 1], [1, 1]];
  if (one[0] === other[1] && one[1] === other[0]) skips.push([2, 2]);
  return skips.some(([a, b]) => withinTypos(one.slice(a), other.slice(b), typos - 1));
}
