"""Corrections for one student or by a printed number, and what is told of them."""

import pytest

REPLIES = "id,name,1,2,3,4\n001,Ann,B,0.8,recall,2\n002,Bob,C,0.2,TPR,0\n003,Cy,A,?,,\n"


@pytest.fixture
def marked(folder):
    folder.build().grade(REPLIES)
    assert list(folder.totals.values()) == [5, 0, 0]
    return folder


def rows(folder, id):
    table = folder.report.find(id=id).tbody
    return [[cell.text for cell in row.find_all(["th", "td"])] for row in table.find_all("tr")]


@pytest.mark.parametrize(
    ("entry", "totals"),
    [
        ("student: 2, question: 2, marks: 0.5", [5, 0.5, 0]),
        ("student: bob, id: written, full_marks: true", [5, 2, 0]),
        ("student: 002, question: Q3, accept: TPR", [5, 1, 0]),
        ("student: 003, question: 3, accept: TPR", [5, 0, 0]),
        ("student: 001, question: 1, marks: 0", [4, 0, 0]),
        ("student: 001, question: 4, drop: true", [3, 0, 0]),
        ("question: 2, full_marks: true", [5, 1, 1]),
    ],
)
def test_each_correction_and_its_removal(marked, entry, totals):
    marked.correct(f"- {{{entry}, reason: Why not.}}")
    assert list(marked.totals.values()) == totals
    marked.correct("")
    assert list(marked.totals.values()) == [5, 0, 0]


def test_a_students_entry_comes_on_top_of_the_classes(marked):
    marked.correct("""
        - {student: 3, id: choice, accept: One, reason: Misprinted.}
        - {id: choice, accept: Two}
        - {student: 3, id: number, marks: 1/2, reason: Smudged.}
        - {student: 3, id: written, marks: 1, reason: Said aloud.}
    """)
    assert list(marked.totals.values()) == [5, 1, 2.5]
    assert marked.notes == ["", "", ""]


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("student: 2, question: 1, marks: 1", 'needs a "reason"'),
        ("student: 9, question: 1, marks: 1, reason: x", '2:13: the student "9" is not known'),
        ("student: Bo, question: 1, marks: 1, reason: x", 'the student "Bo" is not known'),
        ("student: '', question: 1, full_marks: true", '"student" is empty'),
        ("student: , question: 1, full_marks: true", '"student" is empty'),
        ("student: 2, question: 1, marks: 2, reason: x", "this is out of 1"),
        ("student: 2, question: 1, marks: -1, reason: x", "must be a number"),
        ("student: 2, question: 1, rekey: true, reason: x", "a new key is for everyone"),
        ("student: 2, question: 3, marks: 0, reason: x", "settled these marks already"),
        ("question: 1, marks: 1", '"marks" is for one student'),
        ("question: 5, drop: true", "there is no question 5; the last is 4"),
        ("question: 1b, drop: true", 'the part "b" is not known'),
        ("question: choice, drop: true", "is not a printed number"),
        ("question: 1, version: 1, drop: true", '"numbered_as"'),
        ("question: 1, id: choice, drop: true", "name the question once"),
        ("id: 1, drop: true", 'write "question: 1"'),
        ("id: choice, rekey: again", "must be true, or 2"),
    ],
)
def test_a_faulty_entry_changes_nothing(marked, entry, fault):
    assert fault in marked.correct(f"- {{id: word, full_marks: true}}\n- {{{entry}}}", exit_code=1)
    assert list(marked.totals.values()) == [5, 0, 0]


def test_a_shared_name_is_refused_and_a_late_paper_is_waited_for(folder, write):
    folder.build("--roster", write("class.csv", "id,name\n1,Ann\n2,Ann\n3,Cy\n"))
    folder.grade("id,1\n1,A\n")
    entry = "- {student: %s, question: 1, marks: 1, reason: x}"
    assert "give the id" in folder.correct(entry % "Ann", exit_code=1)
    assert "this correction waits" in folder.correct(entry % 3)
    folder.grade("id,1\n3,A\n", name="late.csv")
    assert folder.totals == {"1": 0, "3": 1}


def test_a_name_is_found_however_its_accents_are_typed(folder):
    folder.build().grade("name,1\n\u00c5se Berg,A\n")
    folder.correct("- {student: a\u030ase berg, question: 1, marks: 1, reason: x}")
    assert list(folder.totals.values()) == [1]


def test_a_mark_is_for_one_part(folder):
    parts = [{"text": "x", "answer": 1}, {"text": "y", "answer": 2, "marks": 3}]
    folder.build(questions=[{"id": "q", "parts": parts}]).grade("id,1a,1b\n1,1,0\n")
    entry = "- {student: 1, question: %s, marks: 2, reason: x}"
    assert "several parts" in folder.correct(entry % 1, exit_code=1)
    folder.correct(entry % "1(b)")
    assert (folder.rows[0]["q (a)"], folder.rows[0]["q (b)"]) == ("1", "2")


def test_a_number_on_shuffled_versions_needs_the_version(folder):
    bank = [{"id": id, "text": f"Say {id}.", "answer": 1} for id in "wxyz"]
    folder.build("--versions", 6, questions=bank, ask=list("wxyz"), shuffle=True)
    folder.grade("id,version,1,2,3,4\n" + "".join(f"{n},{n},0,0,0,0\n" for n in range(1, 7)))
    first = [version.questions[0].item.id for version in folder.versions]
    assert len(set(first)) > 1

    def earned():
        return ["".join(id for id in "wxyz" if row[id] == "1") for row in folder.rows]

    assert "numbered_as: 1" in folder.correct("- {question: 1, full_marks: true}", exit_code=1)
    folder.correct("- {question: 1, numbered_as: 2, full_marks: true}")
    assert earned() == [first[1]] * 6
    assert "version 2 alone" in folder.correct("- {question: 1, versions: 2, full_marks: true}")
    assert earned() == ["", first[1], "", "", "", ""]
    folder.correct("- {question: 1, student: 6, full_marks: true, reason: x}")
    assert earned() == ["", "", "", "", "", first[5]]


def test_the_reason_is_on_that_students_sheet_alone_and_stays_text(marked, run, pdf_pages):
    reason = '<b>Torn</b> #panic("x") $y$ *z*'
    marked.correct(f"- {{student: 2, question: 2, full_marks: true, reason: '{reason}'}}")
    run("grade", "out", "--again")
    pages = pdf_pages("out/results/feedback.pdf")
    [page] = [page for page in pages if "Torn" in page]
    assert "Bob" in page and f"Question 2: {reason}" in page
    assert "everyone" not in page
    assert rows(marked, "corrections") == [["2. number", "full marks given", "Bob (002)", reason]]


def test_the_report_labels_each_corrected_question(marked):
    marked.correct("""
        - {id: choice, accept: Two}
        - {id: number, rekey: true}
        - {id: written, drop: true, student: 1, reason: Excused.}
    """)
    assert [row[0] for row in rows(marked, "parts")] == [
        "1. choice also accepted: Two",
        "2. number new key",
        "3. word",
        "4. written corrected for 1 student",
    ]


def test_the_latest_run_is_told_apart_from_earlier_corrections(marked):
    first = "- {id: choice, accept: Two}\n"
    marked.correct(first)
    said = marked.correct(first + "- {id: word, accept: TPR}")
    assert "Changed since the last run:\n  Bob (002): 1/5 -> 2/5\n" in said
    assert rows(marked, "latest") == [["Bob (002)", "1 / 5", "2 / 5"]]
    assert "Bob (002): 2/5 -> 0/5" in marked.correct("")
    assert "since the last run" not in marked.correct("")
