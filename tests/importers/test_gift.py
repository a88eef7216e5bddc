import re

import pytest

import quizgen
from quizgen.items import plain
from tests.importers.banks import options, rights, score

GIFT = r"""$CATEGORY: top/Unit 1//2
// [tag:ratio]
::Odds::Odds of 1:4, so p = ? {=0.2#Yes ~0.25#That is 1/4. ####One in five.}

Is \(a \neq \frac\{1\}\{2\}\)? {T}
Pick the even ones. {~%50%2 ~%50%4 ~%-100%5}

A {=recall =sensitivity} of 1 misses nothing.

Zero? {#0}

From one to five? {#1..5}

Solve 2x = 4. {
  =x = 2 # since 2 * 2 = 4

  ~x = 4
}

Match. {=TP -> hit =FN -> miss}

Discuss P(X<k). {}
"""


@pytest.mark.parametrize(
    "saved", [str.encode, lambda t: t.replace("\n", "\r\n").encode("utf-8-sig")]
)
def test_gift(imported, saved):
    items, said = imported("bank.txt", saved(GIFT))
    odds, truth, even, word, zero, between, solve, match, essay = items
    assert (odds.id, odds.topic, rights(odds)) == ("odds", "Unit 1/2", ["0.2"])
    assert plain.blocks(odds.text) == "Odds of 1:4, so p = ?"
    assert quizgen.mark(odds, ["0.25"]).blanks[0].feedback == "That is 1/4."
    assert plain.blocks(odds.parts[0].solution) == "One in five."
    assert quizgen.load("out.yaml")["odds"].tags == ("ratio",)
    assert truth.text[0].content[1].tex == r"a \neq \frac{1}{2}" and rights(truth) == ["True"]
    assert rights(even) == ["2", "4"] and score(even, "2") == 0.5
    assert "bank.txt:22:1: changed" in said
    assert score(word, "Sensitivity") == 1 and "A _____ of 1" in word.as_text()
    assert [score(zero, "0"), score(between, "4.9"), score(between, "5.1")] == [1, 1, 0]
    assert (options(solve), rights(solve)) == (["x = 2", "x = 4"], ["x = 2"])
    assert score(match, "hit", "miss") == 1
    assert essay.blanks[0].kind == "written" and "P(X<k)" in essay.as_text()


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("Solve. {=x = 2 ~x = 4}", "not clear which options"),
        ("Solve. {~x=2 ~x=4}", "not clear which options"),
        ("Solve. {~x=2 ~4}", "not clear which options"),
        ("Solve. {\n~a # as x =5\n=b\n}", "not clear which options"),
        ("Solve. {#=1 # as x=7 =2}", "not clear where each answer"),
        ("Is x^{2}\n{=4 ~5}", "one pair of braces"),
        ("Unclosed {=a ~b", "one pair of braces"),
        ("How many? {#1,000}", "could mean"),
        ("Roots? {#=1:0.1 =5:0.2}", "separate ranges"),
        ("Anything {=*}", "no one word"),
        ("None right {~a ~b}", "no option"),
        ("Same {=a ~*a* ~a}", "the same"),
        ("[html]Same when printed {=a ~<b>a</b>}", "look the same"),
    ],
)
def test_a_doubtful_question_is_named_and_the_rest_are_imported(imported, source, reason):
    items, said = imported("bank.gift", f"First {{T}}\n\n{source}\n\nLast {{F}}")
    assert [item.id for item in items] == ["first", "last"]
    assert re.search(f"bank.gift:3:1: left out .*{reason}", said)


@pytest.mark.parametrize(
    "source",
    [
        "Why?\nif a:\n    b()\nc() {=x ~y}",
        "[plain]Why?\nif a:\n    b()\nc() {=x ~y}",
        "::Code:: Why?\nif a:\n\tb()\nc()\n{\n    =x\n    ~y\n}",
        "::Code::\n  Why?\n  if a:\n      b()\n  c() {=x ~y}",
        "  ::Code::Why?\n  if a:\n      b()\n  c()\n  {=x ~y}",
        r"Why?\nif a\:\n    b()\nc() {=x ~y}",
    ],
)
def test_code_keeps_its_indentation(imported, source):
    (item,), _ = imported("bank.gift", source)
    assert plain.blocks(item.text).replace("\xa0", " ") == "Why?\nif a:\n    b()\nc()"
    assert (options(item), rights(item)) == (["x", "y"], ["x"])


@pytest.mark.parametrize(
    "source", ["[html]<pre>if a:\n    b()</pre> {T}", "[markdown]```\nif a:\n    b()\n```\n{T}"]
)
def test_a_block_of_code_keeps_its_indentation(imported, source):
    imported("bank.gift", f"::q::{source}")
    assert quizgen.load("out.yaml")["q"].spec.text == "```\nif a:\n    b()\n```"
