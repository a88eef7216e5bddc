from pathlib import Path

import pytest

from quizgen.exams.folder import ExamFolder
from quizgen.items import plain

AREA = {
    "id": "area",
    "variables": {"w": "randint(5, 12)", "h": "randint(13, 20)"},
    "text": "A rectangle is {{ w }} by {{ h }}. What is its area?",
    "answer": "w + h",
}
CAPITAL = {"id": "capital", "text": "Of Peru?", "options": ["Lima", "Cusco", "Quito", "Ica"]}


def sides(version):
    return [int(value) for _, value in version.questions[0].item.variables]


def letter(version, text):
    options = version.questions[0].item.blanks[0].options
    return next(("ABCD"[n] for n, o in enumerate(options) if plain.inlines(o.text) == text), "")


def sit(folder, reply):
    return folder.grade(
        [{"id": v.number, "version": v.number, 1: reply(v)} for v in folder.versions]
    )


@pytest.fixture
def marked(folder):
    folder.build().grade("id,1,2,3,4\n1,B,0.8,recall,2\n2,C,0.2,TPR,0\n3,A,?,,0\n")
    assert folder.totals == {"1": 5, "2": 0, "3": 0}
    return folder


@pytest.mark.parametrize(
    ("correction", "totals"),
    [
        ("{id: choice, accept: two}", [5, 1, 0]),
        ("{id: choice, accept: [A, C]}", [5, 1, 1]),
        ("{id: number, accept: complement}", [5, 1, 0]),
        ("{id: number, accept: 20%}", [5, 1, 0]),
        ("{id: word, accept: tpr}", [5, 1, 0]),
        ("{id: number, full_marks: true}", [5, 1, 1]),
        ("{id: written, drop: true}", [3, 0, 0]),
    ],
)
def test_each_correction_and_its_removal(marked, correction, totals):
    marked.correct(f"- {correction}")
    assert list(marked.totals.values()) == totals
    marked.correct("# none\n")
    assert list(marked.totals.values()) == [5, 0, 0]


def test_it_reports_whose_marks_changed(marked):
    output = marked.correct("- {id: choice, accept: Two}")
    assert "changed the marks of 1 paper:\n  2: 0/5 -> 1/5\n" in output
    assert "1: 5/5 -> 4/4" in marked.correct("- {id: number, drop: true}")
    assert marked.notes == ["", "", ""]


@pytest.mark.parametrize(
    ("correction", "fault"),
    [
        (
            "{id: choise, drop: true}",
            '1:8: the question "choise" is not known; did you mean "choice"',
        ),
        ("{id: choice, part: c, drop: true}", '1:22: the part "c" is not known'),
        ("{id: choice, accept: Four}", '1:24: the option "Four" is not known'),
        ("{id: choice}", "1:3: a correction does one thing"),
        ("{id: choice, dorp: true}", 'did you mean "drop"'),
        ("{id: choice, drop: true, versions: 2}", "there is no version 2"),
        ("{id: choice, drop: true, use: 2}", "has no use 2"),
        ("{id: written, accept: x}", "a written answer has no key"),
    ],
)
def test_a_faulty_correction_changes_nothing(marked, correction, fault):
    assert fault in marked.correct(f"- {correction}\n- {{id: word, accept: TPR}}", exit_code=1)
    assert marked.totals["2"] == 0


def test_a_part_of_one_use_of_a_template(folder):
    parts = [{"text": "x", "answer": "n"}, {"name": "twice", "text": "y", "answer": "2 * n"}]
    bank = [{"id": "q", "variables": {"n": "randint(1, 99)"}, "parts": parts}]
    folder.build(questions=bank, ask=["q", "q"]).grade("id,1a,1b,2a,2b\n1,0,0,0,0\n")
    folder.correct("- {id: q, use: 2, part: B, full_marks: true}")
    assert [folder.rows[0][c] for c in ("q (a)", "q (b)", "q #2 (a)", "q #2 (b)")] == list("0001")
    folder.correct("- {id: q, part: twice, full_marks: true}")
    assert folder.totals == {"1": 2}


def test_an_accepted_tick_may_be_given_or_left_out(folder):
    folder.build(questions=[CAPITAL | {"answer": ["Lima", "Cusco"], "shuffle": False}])
    folder.grade("id,1\n1,AB\n2,ABD\n3,ABC\n4,AD\n")
    folder.correct("- {id: capital, accept: Ica}")
    assert folder.totals == {"1": 1, "2": 1, "3": 0, "4": 0}


def test_a_question_that_could_be_chosen_cannot_be_dropped(folder):
    folder.build(ask=[{"either": ["choice", "word"]}]).grade("id,1,2\n1,B,\n")
    assert 'use "full_marks"' in folder.correct("- {id: choice, drop: true}", exit_code=1)


def test_a_wrong_key_is_flagged_and_letters_keep_their_meaning_when_it_is_mended(folder, write):
    folder.build("--versions", 12, questions=[CAPITAL | {"answer": "Cusco"}])
    sit(folder, lambda v: letter(v, "Lima" if v.number > 1 else "Cusco"))
    assert '"Lima"' in folder.report.find(id="doubts").text
    assert "not the same option" in folder.correct("- {id: capital, accept: A}", exit_code=1)
    write("bank.yaml", [CAPITAL | {"options": ["Ica", "Quito", "Cuzco", "Lima"], "answer": "Lima"}])
    folder.correct("- {id: capital, rekey: true}")
    assert list(folder.totals.values()) == [0] + [1] * 11
    assert not folder.report.find(id="doubts")
    write("bank.yaml", [CAPITAL | {"options": ["Ica", "Callao"], "answer": "Callao"}])
    assert "not one that was printed" in folder.correct("- {id: capital, rekey: 2}", exit_code=1)


@pytest.mark.parametrize(
    "ranges", [{}, {"variables": {"h": "randint(1, 3)", "w": "randint(1, 3)"}}]
)
def test_a_new_key_uses_the_printed_numbers(folder, write, ranges):
    folder.build("--versions", 6, questions=[AREA])
    sit(folder, lambda v: sides(v)[0] * sides(v)[1] if v.number > 1 else sum(sides(v)))
    record = Path("out/keys/record.json").read_bytes()
    write("bank.yaml", [AREA | ranges | {"answer": "w * h"}])
    folder.grade(None)
    assert list(folder.totals.values()) == [1, 0, 0, 0, 0, 0]
    folder.correct("- {id: area, rekey: true}")
    assert list(folder.totals.values()) == [0, 1, 1, 1, 1, 1]
    assert Path("out/keys/record.json").read_bytes() == record


def test_a_new_key_holds_students_to_the_printed_precision(folder, write):
    folder.build(questions=[{"id": "q", "text": "A third of 2?", "answer": "1/3", "decimals": 1}])
    folder.grade("id,1\n1,0.7\n2,0.667\n3,0.3\n")
    write("bank.yaml", [{"id": "q", "text": "A third of 2?", "answer": "2/3"}])
    folder.correct("- {id: q, rekey: true}")
    assert folder.totals == {"1": 1, "2": 1, "3": 0}


def test_everyone_gets_the_marks_where_no_printed_option_was_right(folder, write):
    sit(folder.build("--versions", 3, questions=[AREA | {"distractors": 3}]), lambda v: "A")
    write("bank.yaml", [AREA | {"distractors": 3, "answer": "w * h"}])
    assert "versions 1, 2, 3, so it has full marks" in folder.correct("- {id: area, rekey: true}")
    assert list(folder.totals.values()) == [1, 1, 1]


@pytest.mark.parametrize(
    "edit",
    [
        {"variables": {"a": "randint(5, 12)"}, "text": "Square {{ a }}.", "answer": "a * a"},
        {"text": "A rectangle is {{ w + 1 }} by {{ h }}.", "answer": "(w + 1) * h"},
    ],
)
def test_a_template_that_now_asks_something_else_is_refused(folder, write, edit):
    sit(folder.build(questions=[AREA]), lambda v: 1)
    write("bank.yaml", [AREA | edit])
    assert "no longer has the numbers" in folder.correct("- {id: area, rekey: true}", exit_code=1)


def test_a_number_among_drawn_options_is_accepted_only_for_named_versions(folder):
    sit(folder.build("--versions", 3, questions=[AREA | {"distractors": 3}]), lambda v: "A")
    shown = plain.inlines(folder.versions[0].questions[0].item.blanks[0].options[0].text)
    assert 'add "versions"' in folder.correct(f"- {{id: area, accept: {shown}}}", exit_code=1)
    folder.correct(f"- {{id: area, accept: {shown}, versions: 1}}")
    assert folder.totals["1"] == 1


def test_a_follow_up_has_the_corrected_keys(folder, write, run):
    folder.build(questions=[AREA, CAPITAL | {"answer": "Cusco", "shuffle": False}])
    folder.grade("id,1,2\n1,0,C\n")
    write("out/mended.yaml", [AREA | {"answer": "w * h"}])
    folder.correct("[{id: area, rekey: true, file: mended.yaml}, {id: capital, accept: Lima}]")
    run("grade", "out", "--follow-up", "--no-feedback")
    width, height = sides(ExamFolder(Path("out/follow-up")).read_record().exam.versions[0])
    assert "Score: 2 out of 2" in run("grade", "out/follow-up", input=f"{width * height}\nA\n")
