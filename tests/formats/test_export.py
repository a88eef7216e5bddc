import html
import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

import quizgen
from quizgen.exams.blueprint import worksheet
from quizgen.formats.follow_ons import with_follow_ons
from quizgen.formats.lms.pools import pools
from quizgen.subjects import SUBJECTS
from tests.banks import BANK
from tests.formats import canvas_reader, moodle_reader


def variants(bank, most):
    return list(pools(worksheet("", list(bank.values())), "7", most))


def trials(item):
    """Each blank's replies, as typed into an LMS, with the verdict that quizgen gives them."""
    for n, blank in enumerate(item.blanks):
        replies = [item.key[n]]
        if blank.kind == "choice" and not blank.multiple:
            replies = [chr(ord("A") + i) for i in range(len(blank.options))]
        elif blank.kind == "number":
            scale, places = (100, 2) if blank.form == "percent" else (1, 0)
            for row in blank.table[1:]:
                value = float(sum(row.intervals[0]) / Fraction(2) * scale)
                typed = f"{value:.{max(0, blank.precision.places - places)}f}"
                replies.append(f"{Decimal(typed).normalize():f}")  # An LMS cannot see a last zero.
        replies = [reply.rstrip("%") if blank.kind == "number" else reply for reply in replies]
        yield [(reply, verdict_on(item, n, reply)) for reply in replies]


def verdict_on(item, n, reply):
    """A near miss may follow from another right reply to an earlier part, which an LMS allows."""
    replies = [*item.key[:n], reply, *item.key[n + 1 :]]
    verdict = quizgen.mark(item, replies).blanks[n]
    if verdict.slip != "rounding":
        return verdict
    return quizgen.mark(with_follow_ons(item), replies).blanks[n]


@pytest.fixture(scope="module", params=["built-in", "examples"])
def drawn(request, examples):
    """The files to export, their bank, and its pools."""
    if request.param == "built-in":
        return [subject.bank for subject in SUBJECTS], BANK, variants(BANK, 2)
    sources = examples / "card.yaml", examples / "forms.yaml"
    bank = quizgen.load(*sources)
    return sources, bank, variants(bank, 2)


def test_moodle_marks_keys_and_slips_as_quizgen_does(run, drawn):
    sources, _, expected = drawn
    run("export", *sources, "--to", "moodle", "--versions", 2, "--seed", 7, "-o", "all.xml")
    categories = {p.rpartition("/")[2]: q for p, q in moodle_reader.read("all.xml").items()}
    slips = 0
    for pool in expected:
        own = [q for name, q in categories.items() if name.partition(" (")[0] == pool.id]
        for variant, *questions in zip(pool.variants, *own, strict=True):
            inputs = [each for q in questions for each in q.inputs if each.type != "essay"]
            tried = zip(variant.blanks, trials(variant), strict=True)
            tried = [trial for blank, trial in tried if blank.kind != "written"]
            for field, trial in zip(inputs, tried, strict=True):
                for reply, verdict in trial:
                    assert field.credit(reply) == verdict.credit, (pool.id, reply)
                    slips += bool(verdict.slip and any(r.feedback for r in field.met(reply)))
    assert slips > 20


def test_canvas_gives_full_marks_to_keys_and_none_to_slips(run, drawn):
    sources, bank, expected = drawn
    run("export", *sources, "--to", "canvas", "--versions", 2, "--seed", 7, "-o", "all.zip")
    settings, groups = canvas_reader.read("all.zip")
    assert float(settings["points_possible"]) == pytest.approx(sum(t.marks for t in bank.values()))
    for pool in expected:
        for n, variant in enumerate(pool.variants):
            tried = trials(variant)
            for letter, part in variant.lettered_parts():
                group = groups[f"{pool.id} ({letter})" if letter else pool.id]
                question, own = group.questions[n], [next(tried) for _ in part.blanks]
                assert (group.picks, group.points) == (1, pytest.approx(part.marks))
                if part.in_table:
                    assert question.credit(*(blank.key for blank in part.blanks)) == 1
                elif question.type != "essay":
                    factor = re.search(r"Multiply your answer by (\d+)", question.text)
                    for reply, verdict in own[0]:
                        typed = str(Decimal(reply) * int(factor[1])) if factor else reply
                        assert question.credit(typed) == (verdict.credit == 1), (pool.id, reply)


SENSITIVITY = """
    variables:
      m: matrix(tp=40, fn=20, fp=10, tn=30)
    text: Find the sensitivity.
    answer: m.sensitivity
"""


@pytest.mark.parametrize(
    ("reply", "credit"),
    [("0.667", 1), ("0.66667", 1), ("66.7", 1), ("0.666", 0.5), ("0.67", 0.5), ("0.668", 0)],
)
def test_the_tolerance_is_that_of_the_marking_table(moodle, canvas, reply, credit):
    assert moodle(SENSITIVITY).inputs[0].credit(reply) == credit
    assert canvas(SENSITIVITY)[0].credit(reply) == int(credit)


def test_a_slip_gets_its_feedback(moodle, canvas):
    question = moodle(SENSITIVITY)
    (row,) = question.inputs[0].met("0.8")  # 40 / (40 + 10)
    assert row.fraction == 0 and "precision" in row.feedback
    assert question.inputs[0].rows[0].text == "0.667"
    assert "no fraction" in question.text and r"\frac" in question.solution
    assert "0.800" in canvas(SENSITIVITY)[0].feedback["general_incorrect_fb"]


def test_a_percentage_is_typed_as_one(moodle, canvas):
    content = SENSITIVITY + "    percent: true"
    assert [moodle(content).inputs[0].credit(r) for r in ("66.7", "66.7%", "80")] == [1, 1, 0]
    assert [canvas(content)[0].credit(r) for r in ("66.7", "0.667", "80")] == [1, 1, 0]


@pytest.mark.parametrize("reply", ["0.062", "0.063"])
def test_both_edges_of_a_half_are_right(moodle, canvas, reply):
    content = "{text: A sixteenth, answer: 1/16}"
    assert moodle(content).inputs[0].credit(reply) == canvas(content)[0].credit(reply) == 1


def test_working_from_an_earlier_rounded_answer_is_right(export, moodle, canvas):
    content = """
        text: A third.
        parts:
          - {name: a, text: As a decimal, answer: 1/3}
          - {name: b, text: Times 200, answer: a * 200}
          - {text: Times 3, answer: b * 3}
    """
    _, second, third = moodle(content).inputs
    assert [second.credit(reply) for reply in ("66.667", "66.6", "66", "65")] == [1, 1, 0.5, 0]
    assert [third.credit(reply) for reply in ("200", "200.001", "199.8", "197")] == [1, 1, 1, 0]
    assert canvas(content)[1].credit("66.6") == 1
    assert export("moodle", content)[1].count("cannot carry errors") == 1


@pytest.mark.parametrize(
    ("first", "replies"),
    [
        ("1/3", ["0.3333", "666.6"]),
        ("1/3", ["0.33333", "666.66"]),
        ("13/16", ["0.812", "1624"]),  # 0.8125 is a tie, so both its neighbours are right.
    ],
)
def test_working_from_any_right_reply_is_right(moodle, template, first, replies):
    parts = [{"name": "a", "text": "x", "answer": first}, {"text": "y", "answer": "a * 2000"}]
    assert quizgen.mark(template({"parts": parts}).draw(1), replies).score == 2
    fields = moodle({"parts": parts}).inputs
    assert [field.credit(reply) for field, reply in zip(fields, replies, strict=True)] == [1, 1]


def test_a_hyphen_or_a_full_stop_costs_nothing_in_an_lms_either(moodle, canvas):
    content = "{text: Name it, accept: [false positive, type-one]}"
    for field in (moodle(content).inputs[0], canvas(content)[0]):
        replies = ("false-positive", "False positive.", "type one", "typeone", "false negative")
        assert [field.credit(reply) for reply in replies] == [1, 1, 1, 1, 0]


def test_canvas_asks_for_a_tiny_key_scaled_up(canvas):
    (question,) = canvas("{text: A rate, answer: 3/80000}")  # 0.0000375
    assert "Multiply your answer by 1000 " in question.text
    assert [question.credit(reply) for reply in ("0.038", "0.0375", "0", "0.04")] == [1, 1, 0, 0]
    (question,) = canvas("{text: Planck, answer: 6.626e-34, sigfigs: 3}")
    assert "10³³" in question.text and question.credit("0.663") == 1


def test_a_canvas_part_shows_the_parts_before_it_and_no_solution(canvas):
    first, second = canvas("""
        text: Stem.
        solution: Both are even.
        parts:
          - {text: Let x be 4. Double it., answer: 8, solution: Eight.}
          - {text: Treble x., answer: 12}
    """)
    assert "Treble" not in first.text and "even" not in first.feedback["general_fb"]
    assert all(words in second.text for words in ("Stem.", "Let x be 4", "do not answer"))
    assert "Eight" not in second.text + second.feedback["general_fb"]


def test_only_distinct_variants_are_exported(export):
    categories, said = export(
        "moodle",
        """
        - {id: fixed, text: Pick, options: [a1, b1, c1, d1], answer: a1}
        - {id: pinned, text: Pick, options: [a1, b1, c1, None of the above], answer: a1}
        - {id: pairs, text: Match, match: {a: x, b: y, c: z}}
        - {id: few, variables: {n: "randint(1, 3)"}, text: "Type {{ n }}", answer: n}
        - {id: many, variables: {n: "randint(1, 999)"}, text: "Type {{ n }}", answer: n}
        """,
        *("--versions", 12, "--seed", 1),
    )
    fixed, pinned, *_ = groups = list(categories.values())
    assert list(map(len, groups)) == [1, 1, 1, 3, 12]
    assert fixed[0].inputs[0].shuffled and not pinned[0].inputs[0].shuffled
    assert "None of the above" in pinned[0].inputs[0].rows[-1].text
    assert "cannot pin one option, so all the options keep one order (pinned)" in said


def test_canvas_shuffles_only_if_no_question_has_a_set_order(export):
    free = "- {id: free, text: Pick, options: [a1, b1], answer: a1}\n"
    pinned = "- {id: pinned, text: Pick, options: [a1, b1, All of the above], answer: a1}\n"
    assert export("canvas", free)[0][0]["shuffle_answers"] == "true"
    assert export("canvas", free + pinned)[0][0]["shuffle_answers"] == "false"


@pytest.mark.parametrize("rights", [2, 3, 7, 11])
def test_ticking_everything_earns_less_than_the_key(moodle, rights):
    options = [f"o{n}" for n in range(rights + 1)]
    content = {"text": "Tick", "options": options, "answer": options[:-1], "shuffle": False}
    (field,) = moodle(content).inputs
    letters = "ABCDEFGHIJKL"
    assert field.credit(",".join(letters[:rights])) == 1
    assert field.credit(",".join(letters[: rights + 1])) == 0


AWKWARD = [
    "P(X<k)",
    "it's",
    "]]>",
    "{1:SA:=x}",
    "{#1}",
    "a#b",
    "x~y",
    "=1",
    "%50%",
    "Q&A &amp;",
    "敏感度",
]


def test_awkward_text_stays_text_in_a_gap(moodle):
    texts = [*AWKWARD, "C:\\", r"\(x\)"]
    options = [{"text": f"{{{{ t[{n}] }}}}", "right": str(n == 6)} for n in range(len(texts))]
    parts = [{"text": "{{ t }}", "options": options, "shuffle": False}, {"accept": "a*b#}"}]
    question = moodle({"variables": {"t": texts}, "text": "Pick", "parts": parts})
    choice, word = question.inputs
    shown = [html.unescape(re.sub("</?span[^>]*>", "", row.text)).strip() for row in choice.rows]
    assert shown == texts and choice.credit("G") == 1
    assert r"\(" not in question.text
    assert (word.credit("A*B#}"), word.credit("axb#}")) == (1, 0)


def test_what_a_gap_cannot_hold_is_a_question_of_its_own(export):
    categories, said = export(
        "moodle",
        """
        text: Stem.
        parts:
          - {text: Add, answer: 2, marks: 0.5}
          - {text: Explain, rubric: A reason., marks: 2}
          - {text: Model, accept: y ~ x}
          - {text: Again, answer: 3}
        """,
    )
    (cloze,), (essay,), (word,) = categories.values()
    assert [field.weight for field in cloze.inputs] == [1, 2]
    assert (essay.type, essay.inputs[0].weight, "Stem." in essay.text) == ("essay", 2, True)
    assert word.inputs[0].credit("Y~X") == 1
    assert "category of its own" in said


def test_pictures_travel_with_the_questions(moodle, canvas, write):
    picture = write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>').read_bytes()
    part = {"text": "Which?", "options": ["![A dot](dot.svg)", "Nothing"], "answer": "Nothing"}
    for content in (part, {"text": "Look", "parts": [part, {"answer": "1"}]}):
        assert list(moodle(content).files.values()) == [picture]
        assert "IMS-CC-FILEBASE" in "".join(canvas(content)[0].node.itertext())


def test_an_exam_brings_its_title_marks_rows_and_words(run, write):
    write("q.yaml", SENSITIVITY.replace("Find the sensitivity.", '"{{ m }}"'))
    exam = {"title": "Unit 1/2", "bank": "q.yaml", "rows": "predicted", "words": {"Actual": "Réel"}}
    write("exam.yaml", exam | {"questions": [{"id": "q", "marks": 3}]})
    run("export", "exam.yaml", "--to", "moodle", "-o", "a.xml")
    (question,) = moodle_reader.read("a.xml")["$course$/top/Unit 1//2/q"]
    assert question.inputs[0].weight == 3
    assert question.text.index("Réel") < question.text.index("Predicted")


def test_canvas_identifiers_outlast_new_numbers_and_new_questions(export):
    entry = '- {id: %s, variables: {n: "randint(1, 999)"}, text: "{{ n }}", answer: n}\n'
    (_, before), _ = export("canvas", entry % "a")
    (_, after), _ = export("canvas", entry % "new" + entry % "a")
    assert [q.ident for q in before["a"].questions] == [q.ident for q in after["a"].questions]


def test_nothing_is_overwritten_or_half_written(run, write):
    write("mine.xml", "kept")
    assert "--force" in run("export", "sample", "--to", "moodle", "-o", "mine.xml", exit_code=1)
    write("q.yaml", "{text: Never, require: 1 > 2, answer: 1}")
    run("export", "q.yaml", "--to", "moodle", "-o", "mine.xml", "--force", exit_code=1)
    run("export", "sample", "--to", "canvas", "-o", "q.yaml", "--force", exit_code=1)
    assert Path("mine.xml").read_text() == "kept"
    assert sorted(path.name for path in Path().iterdir()) == ["mine.xml", "q.yaml"]


@pytest.mark.parametrize(
    ("command", "name"),
    [(("export", "q.yaml", "--to", "moodle"), "mine.xml"), (("import", "q.gift"), "mine.yaml")],
)
def test_force_sets_the_old_file_aside(run, write, command, name):
    write("q.yaml", "{text: One, answer: 1}")
    write("q.gift", "One {#1}")
    for edit in ("first", "second"):
        write(name, edit)
        assert "The old file is now" in run(*command, "-o", name, "--force")
    assert sorted(path.read_text() for path in Path().glob("*.old")) == ["first", "second"]
    assert "One" in Path(name).read_text("utf-8")


def test_a_printed_exams_seed_gives_other_variants(export):
    content = {"variables": {"n": "randint(1, 1000000000)"}, "text": "Type {{ n }}", "answer": "n"}
    categories, said = export("moodle", content, "--seed", 5)
    exported = [question.inputs[0].rows[0].text for question in next(iter(categories.values()))]
    printed = {quizgen.load("q.yaml")["q"].draw("5", version=n).key[0] for n in range(1, 41)}
    assert len(exported) == 20 and printed.isdisjoint(exported)
    assert export("moodle", content, "--seed", 5)[0] == categories
    assert "printed paper" not in said


def test_questions_that_any_paper_may_share_are_named(export):
    _, said = export(
        "moodle",
        """
        - {id: fixed, text: One, answer: 1}
        - {id: few, variables: {n: "randint(1, 3)"}, text: "Type {{ n }}", answer: n}
        - {id: many, variables: {n: "randint(1, 1000000000)"}, text: "Type {{ n }}", answer: n}
        """,
    )
    assert "a printed paper may hold the very same, whatever its seed (fixed, few)" in said
