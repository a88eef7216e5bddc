"""The page's script against the published cases, and against the Python marker."""

import json
import random
from collections import Counter
from fractions import Fraction
from html import escape
from pathlib import Path

import quizgen
from quizgen.items.blanks import LETTERS
from quizgen.items.decimals import fixed

CASES = Path(__file__).parents[1] / "cases"
ALL_GROUPS = [
    group
    for name in ("replies.json", "fair.json", "on_paper.json")
    for group in json.loads((CASES / name).read_bytes())["groups"]
]
GROUPS = [group for group in ALL_GROUPS if "parts" not in group["question"]]

# Enters each reply in a fresh copy of its question, presses Check, and reads what the page says.
ENTER = """(cases) => cases.map(([number, reply]) => {
  const question = document.getElementById(`q${number}`), find = (s) => question.querySelector(s);
  find(".another").click();
  if (Array.isArray(reply)) for (const n of reply) find(`input[value="${n}"]`).click();
  else find("input").value = reply;
  find(".check").click();
  const advice = find(".advice").textContent;
  if (!advice) return [find(".outcome").dataset.status, find(".say").innerHTML];
  return advice.startsWith("Give an answer") ? ["blank", ""] : ["unreadable", advice];
})"""

# The same from the page's marker alone, which is far quicker.
MARK = """(cases) => JSON.stringify(JSON.parse(cases).map(([number, reply]) => {
  const [blank] = QUESTIONS[number - 1].variant.parts[0].blanks;
  const { status, say, advice } = markReply(blank, reply);
  return [status, advice ?? say];
}))"""

OPTIONS = "(n) => all(document, `#q${n} .option span`).map((option) => option.textContent)"


def marked(page, cases):
    return json.loads(page.evaluate(MARK, json.dumps(cases)))


def opened(questions, write, open_page):
    """The page and its items. Nothing in these questions is random."""
    path = write("q.yaml", [{"id": f"q{n}", **each} for n, each in enumerate(questions, 1)])
    return open_page(path), [template.draw(1) for template in quizgen.load(path).values()]


def expected(item, reply):
    verdict = quizgen.mark(item, [reply]).blanks[0]
    is_html = verdict.status != "unreadable"
    return [verdict.status, escape(verdict.feedback, quote=False) if is_html else verdict.feedback]


def test_the_published_single_blank_cases(write, open_page):
    page, items = opened([group["question"] for group in GROUPS], write, open_page)
    cases = [(n, case) for n, group in enumerate(GROUPS) for case in group["cases"]]
    typed = [(n, case) for n, case in cases if items[n].blanks[0].kind != "choice"]
    assert len(typed) > 60
    replies = [[n + 1, case["replies"][0]] for n, case in typed]
    said = marked(page, replies)
    assert page.evaluate(ENTER, replies[::10]) == said[::10]
    for (n, case), (status, feedback) in zip(typed, said, strict=True):
        assert status == case["status"], case
        assert [status, feedback] == expected(items[n], case["replies"][0])
        if "slip" in case:
            rows = [row for row in items[n].blanks[0].table if row.slip == case["slip"]]
            assert feedback in ["".join(row.feedback) for row in rows], case
    # An option is ticked and not typed, so those that Python cannot read cannot be given.
    for n, case in (each for each in cases if items[each[0]].blanks[0].kind == "choice"):
        blank, verdict = items[n].blanks[0], quizgen.mark(items[n], case["replies"]).blanks[0]
        if verdict.status != "unreadable":
            shown = page.evaluate(OPTIONS, n + 1)
            ticks = [shown.index("".join(blank.options[k].text)) for k in verdict.chosen]
            assert page.evaluate(ENTER, [[n + 1, ticks]])[0][0] in case["status"], case


def spelled(rng, blank):
    """A value on or near an edge of the marking table, as somebody might type or mistype it."""
    edge = rng.choice(rng.choice(rng.choice(blank.table).intervals))
    value = rng.choice([edge, edge, blank.value, edge + Fraction(rng.randint(-2, 2), 10**4)])
    decimal, percent = fixed(value, rng.randint(0, 6)), fixed(value * 100, rng.randint(0, 3))
    text = rng.choice(
        [
            *(decimal, decimal.replace(".", ","), decimal.removeprefix("0"), percent),
            f"{decimal}%",
            *(f"{percent}%", f"{percent} ％", f"{percent}e-2", f"{percent} × 10⁻²"),
            *(f"{percent}*10^-2", f"{value.numerator} / {value.denominator}"),
            f"{-value.numerator}⁄{-value.denominator}",
            f"{float(value):,.2f}".translate(
                str.maketrans(",.", rng.choice([",.", ".,", " ,", "’."]))
            ),
            f"{round(value):,}".replace(",", rng.choice(",. ")),
            rng.choice(["½", "⅘", "1½", "1,20,000", "1,200,5", "1.200.5", "1e999", "0/0", " "]),
        ]
    )
    if rng.random() < 0.15:
        digits = rng.choice(["०१२३४५६७८९", "٠١٢٣٤٥٦٧٨٩", "０１２３４５６７８９", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡"])
        text = text.translate(str.maketrans("0123456789-", digits + "−"))
    if rng.random() < 0.3:
        before = ["x = ", "Ans: ", "F1 is ", f"{decimal} = ", f"{percent}/(99 + 1) = ", "2 or ", ""]
        text = rng.choice(before) + text + rng.choice([".", " (3 d.p.)", " per cent", " (1/2)", ""])
    unit = rng.choice(["", "", blank.unit, " " + blank.unit.replace("²", "^2")])
    text = rng.choice(["", "", "", "= ", "≈", "+", blank.unit]) + text + unit
    if rng.random() < 0.2:
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(" .,-/%e0x'\u200f\u202f\ufeff\x85") + text[at:]
    return text


def test_the_page_agrees_with_python_on_2000_generated_replies(write, open_page):
    extra = [
        {"answer": "120000"},
        {"answer": "1234567.891", "decimals": 2, "unit": "$"},
        {"answer": "24.5", "unit": "cm²", "tolerance": "2%"},
        {"answer": "0.000123456", "sigfigs": 3},
        {"answer": "2/3", "percent": True, "slips": [{"value": "1/3", "say": "1 < 2"}]},
    ]
    questions = [group["question"] for group in GROUPS] + [{"text": "Q", **each} for each in extra]
    page, items = opened(questions, write, open_page)
    numbers = [n for n, item in enumerate(items) if item.blanks[0].kind == "number"]
    rng = random.Random(4)
    cases = [(n + 1, spelled(rng, items[n].blanks[0])) for n in rng.choices(numbers, k=2000)]
    said = marked(page, cases)
    for (number, reply), verdict in zip(cases, said, strict=True):
        assert verdict == expected(items[number - 1], reply), (number, reply)
    statuses = Counter(status for status, _ in said)
    assert min(statuses[each] for each in ("right", "partial", "wrong", "unreadable")) > 20


def test_words_and_ticks_are_marked_as_in_python(write, open_page):
    options = ["w", "x", {"text": "y", "say": "Not y."}, {"text": "z", "say": "Not z."}]
    questions = [
        {"text": "Q", "accept": ["Straße", "type I error", "ΟΔΟΣ", "ılık", "it's"]},
        {"text": "Q", "options": options, "answer": ["w", "x"], "shuffle": False},
    ]
    page, (word, choice) = opened(questions, write, open_page)
    words = ["STRASSE", "STRAẞE", "Type  i\xa0Error", "οδοσ", "ılık", "ILIK", "ｉｔ’ｓ", "its", ""]
    words += [
        "“Straße.”",
        "'its'",
        "ty-pe I er-ror",
        "type-I-error",
        "Stra-ße",
        "-Straße",
        "x" * 2001,
    ]
    assert marked(page, [[1, each] for each in words]) == [expected(word, w) for w in words]
    ticks = [[n for n in range(4) if bits >> n & 1] for bits in range(16)]
    assert marked(page, [[2, each] for each in ticks]) == [
        expected(choice, ",".join(LETTERS[n] for n in each)) for each in ticks
    ]


# Answers every part of a fresh copy of its question, and reads what the page says of each.
# It gives null if the parts are not all asked together.
ENTER_PARTS = """(cases) => cases.map(([number, replies]) => {
  const question = document.getElementById(`q${number}`);
  question.querySelector(".another").click();
  if (question.querySelector("form[hidden]")) return null;
  for (const field of question.querySelectorAll("input")) field.value = replies.shift();
  question.querySelector(".reveal:not([hidden])").click();
  return [...question.querySelectorAll("form")].map((form) => [
    form.querySelector(".verdict").textContent.split(" ").at(-1),
    [...form.querySelectorAll(".say")].map((line) => line.innerHTML),
  ]);
})"""


def expected_parts(item, replies):
    verdicts, said = list(quizgen.mark(item, replies).blanks), []
    for part in item.parts:
        own = [verdicts.pop(0) for _ in part.blanks]
        earned = sum(verdict.credit for verdict in own) / len(own)
        said.append([f"{float(earned):.2g}/1", [verdict.feedback for verdict in own]])
    return said


def test_errors_carry_as_in_python(write, open_page):
    groups = [group for group in ALL_GROUPS if "parts" in group["question"]]
    page, items = opened([group["question"] for group in groups], write, open_page)
    cases = [(n, case["replies"]) for n, group in enumerate(groups) for case in group["cases"]]
    said = page.evaluate(ENTER_PARTS, [[n + 1, replies] for n, replies in cases])
    assert len(cases) > 30
    for (n, replies), parts in zip(cases, said, strict=True):
        assert parts == expected_parts(items[n], replies), replies


OF_LISTS = [
    "sum([(x - m)^2 for x in xs if x != m and 1 / (x - m) < 1])",
    "sum(a * b + m for a, (b, c) in zip(xs, zip(xs, xs)) for k in integers(1, m))",
    "sum([sum([m for m in xs]) + m for k in [1, 2]])",
    "dot((xs + [m, 3, 8])[m::-2], (xs + xs)[m::-2]) + sum((xs + [7, 5])[-m:-1:2])",
    "count([x < m for x in xs]) + 10 * count(xs + [m], 2) + 100 * len(unique(concat(xs, [m])))",
    "10 * all([x < m + 4 for x in xs]) + any([x == m for x in xs]) + 100 * (m in xs) + 20",
    "sorted(xs, reverse=true, by=[abs(x - m) for x in xs])[0] + sorted(zip([m, 3], [7, 8]))[0][1]",
    "count(sorted(['a', 'b', 'a'], by=[abs(x - m) for x in xs])[:1], 'a') + 10 * m",
    "sorted([{'d': abs(x - m), 'x': x} for x in xs], by='d')[0].x * 11",
    "dot(dot([[m, 1], [2, 3]], transpose([[1, m], [0, 5]])), [1, 2])[0]",
    "mean([x for x in xs if x > m]) + round(m / 7, places=1)",
]


def test_errors_carry_through_lists_as_in_python(write, open_page):
    def question(answer, first):
        parts = [{"name": "m", "text": "A", "answer": first}, {"text": "B", "answer": answer}]
        return {"variables": {"xs": [1, 2, 9]}, "parts": parts}

    page, items = opened([question(answer, "4") for answer in OF_LISTS], write, open_page)
    cases = []
    for n, answer in enumerate(OF_LISTS):
        for wrong in (
            "2",
            "6",
        ):  # What follows from it is the key of a question in which it is right.
            (other,) = quizgen.load(write("other.yaml", question(answer, wrong))).values()
            cases += [(n, other.draw(1).key), (n, [wrong, "12345"])]
        cases.append((n, ["9999", "12345"]))
    said = page.evaluate(ENTER_PARTS, [[n + 1, replies] for n, replies in cases])
    for (n, replies), parts in zip(cases, said, strict=True):
        assert parts == expected_parts(items[n], replies), (OF_LISTS[n], replies)
        assert parts[1][0] == ("0/1" if "12345" in replies else "1/1"), (OF_LISTS[n], replies)


def test_a_known_wrong_word_gets_its_feedback_as_in_python(write, open_page):
    slips = [{"name": "other-outcome", "value": "false negative", "say": "That is a miss."}]
    page, [item] = opened(
        [{"text": "Q", "accept": "false positive", "slips": slips}], write, open_page
    )
    replies = ["A False-negative.", "true negative", "false positive"]
    known = ["wrong", "That is a miss."]
    assert [expected(item, reply) for reply in replies] == [known, ["wrong", ""], ["right", ""]]
    assert marked(page, [[1, reply] for reply in replies]) == [expected(item, r) for r in replies]
    assert quizgen.mark(item, replies[:1]).blanks[0].slip == "other-outcome"
