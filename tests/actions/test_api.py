"""quizgen.build, grade and export, without the command line."""

import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

import quizgen
from quizgen import QuizError

QUESTIONS = [
    {"id": "sum", "text": "2 + 2?", "answer": "4"},
    {"id": "essay", "text": "Explain.", "marks": 2, "rubric": ["A reason."]},
]


@pytest.fixture(autouse=True)
def nothing_is_printed(capsys):
    yield
    assert capsys.readouterr() == ("", "")


@pytest.fixture
def exam(write):
    roster = write("class.csv", "id,name\n1,Ann\n2,Bob\n3,Cy\n")
    return quizgen.build(write("q.yaml", QUESTIONS), roster=roster, format="html", output="out")


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


def test_build_lists_every_file_that_it_wrote():
    built = quizgen.build()
    assert built.folder == Path("quiz-sample")
    assert [path.name for path in built.papers] == ["exam.pdf", "exam.html"]
    assert [path.name for path in built.keys] == ["key.pdf", "key.html", "record.json"]
    assert built.to_fill_in == [Path("quiz-sample/responses.xlsx")]
    assert {path.relative_to(built.folder) for path in built.files} == set(contents(built.folder))


def test_build_writes_what_the_command_does(run):
    run("build", "metrics", "--count", 2, "--versions", 2, "--seed", 0, "-o", "command")
    built = quizgen.build("metrics", count=2, versions=2, seed=0, format=["html", "PDF"])
    assert built.seed == "0"
    assert contents(built.folder) == contents("command")


def test_build_sets_a_used_folder_aside_only_by_force(exam):
    before = contents("out")
    with pytest.raises(QuizError, match="not empty"):
        quizgen.build(output="out")
    built = quizgen.build(format="html", output=Path("out"), force=True)
    assert contents(built.set_aside) == before


def test_build_again_returns_the_keys_that_changed(exam, write):
    write("q.yaml", [{**QUESTIONS[0], "answer": "5"}, QUESTIONS[1]])
    built = quizgen.build(again=exam.folder)
    assert built.seed == exam.seed
    assert built.changes[0] == "version 1, question 1: the key was 4, is 5"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"versions": 0}, "1 to 10,000"),
        ({"versions": 10_001}, "1 to 10,000"),
        ({"versions": "2"}, "whole number"),
        ({"count": 1001}, "1 to 1,000"),
        ({"count": 1000, "versions": 201}, "too large"),
        ({"format": "moodle"}, "not known"),
        ({"again": "old", "seed": 0}, "keeps the sources"),
        ({"again": "old"}, "has no keys/record.json"),
        ({"roster": "gone.csv"}, "gone.csv"),
        ({"layouts": "gone"}, "not a folder"),
    ],
)
def test_build_refuses_a_faulty_request_and_writes_nothing(options, said):
    with pytest.raises(QuizError, match=said):
        quizgen.build(**options)
    assert not list(Path().iterdir())


def test_a_folder_that_cannot_be_made_is_a_fault(write):
    write("file", "text")
    with pytest.raises(QuizError, match="file"):
        quizgen.build(format="html", output="file/out")


def test_a_build_that_is_cancelled_through_its_progress_leaves_nothing():
    def cancel(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        quizgen.build(progress=lambda label, _: nullcontext(cancel if label == "Writing" else int))
    assert not list(Path().iterdir())


def test_grade_returns_the_marks_and_what_it_could_not_mark(exam, write):
    graded = quizgen.grade("out", write("r.csv", "id,1,2\n1,4,1.5\n2,f?r,\n9,4,2\n"))
    assert graded.students == [
        ("1", "Ann", 1, 2.5, 3, {"sum": 1, "essay": 1.5}, [], 250 / 3, None, {}),
        ("2", "Bob", 2, 0, 3, {}, ["1", "2"], 0, None, {}),
    ]
    assert graded.absent == ["3"]
    assert [fault.place.line for fault in (*graded.unread, *graded.left_out)] == [3, 4]
    assert [path.name for path in graded.files] == ["marks.csv", "report.html", "feedback.pdf"]
    assert all(path.is_file() for path in graded.files)


def test_grade_with_no_file_marks_the_stored_replies(exam, write):
    with pytest.raises(QuizError, match="no replies are kept"):
        quizgen.grade("out")
    quizgen.grade("out", write("r.csv", "id,1,2\n1,5,2\n2,4,2\n"), no_feedback=True)
    graded = quizgen.grade(exam.folder, forget="2", follow_up=True, no_feedback=True)
    assert [student.name for student in graded.students] == ["Ann"]
    assert graded.notes == ["Forgot the replies of Bob (2)."]
    assert Path("out/follow-up/papers/exam.pdf") in graded.files
    assert not Path("out/results/feedback.pdf").exists()


@pytest.mark.parametrize(("to", "name"), [("moodle", "a.xml"), ("Canvas", "a.zip")])
def test_export_writes_what_the_command_does(run, write, to, name):
    source = write("q.yaml", QUESTIONS)
    run("export", source, "compute-sensitivity", "--to", to, "--seed", 1, "-o", f"command/{name}")
    exported = quizgen.export(source, "compute-sensitivity", to=to, seed=1, output=name)
    assert exported.variants == {"sum": 1, "essay": 1, "compute-sensitivity": 20}
    assert exported.file.read_bytes() == Path("command", name).read_bytes()
    assert all(line.startswith(to.title()) for line in exported.differences)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"to": "pdf"}, "use one of canvas, moodle"),
        ({"versions": 0}, "1 to 10,000"),
        ({"output": "a.zip"}, "wrong ending"),
        ({"output": "mine.xml"}, "exists already"),
    ],
)
def test_export_refuses_a_faulty_request(write, options, said):
    write("mine.xml", "keep")
    with pytest.raises(QuizError, match=said):
        quizgen.export("sample", **{"to": "moodle", "output": "a.xml", **options})
    assert contents(".") == {Path("mine.xml"): b"keep"}


def test_importing_the_package_and_its_help_load_no_slow_library():
    script = (
        "import sys, quizgen.cli; quizgen.cli.main(['--help'], standalone_mode=False);"
        "assert not {'pydantic', 'jinja2', 'yaml', 'typst', 'xlsxwriter'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
