"""What `build --bubbles` prints."""

import sys
from contextlib import closing
from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest
import zxingcpp

from quizgen.exams.folder import ExamFolder
from quizgen.scanning.geometry import geometry_of

SUM = {"id": "sum", "variables": {"a": "randint(1, 999)"}, "text": "{{ a }} + 1", "answer": "a + 1"}


@pytest.fixture
def geometry(run, write):
    def geometry(questions, *options):
        source = write("q.yaml", questions)
        run("build", source, "--format", "bubbles", "-o", "exam", "--force", *options)
        return geometry_of(ExamFolder(Path("exam")).read_record(), ExamFolder(Path("exam")))

    return geometry


def shapes(geometry, version=1):
    return [geometry.shapes[field.shape] for page in geometry.pages(version) for field in page]


def test_the_code_names_exam_paper_and_page_and_nothing_else(one_page):
    (symbol,) = zxingcpp.read_barcodes(one_page.sheet({}, paper=3).image)
    assert symbol.text == f"QG:{one_page.geometry.exam}:3:1"


def test_the_exams_code_follows_what_is_printed_and_not_the_seed_or_the_key(geometry):
    fixed = {"id": "q", "text": "2 + 2", "answer": 4}
    code = geometry([fixed], "--seed", 1).exam
    assert geometry([{**fixed, "answer": 5}], "--seed", 2).exam == code
    assert geometry([{**fixed, "text": "2 + 3"}], "--seed", 1).exam != code
    assert geometry([SUM], "--seed", 1).exam != geometry([SUM], "--seed", 2).exam
    choice = {"id": "q", "text": "?", "answer": "x", "shuffle": False}
    orders = [geometry([{**choice, "options": list(each)}]).exam for each in ("xy", "yx")]
    assert orders[0] != orders[1]


def test_the_same_seed_gives_the_same_sheets(geometry):
    made = []
    for _ in range(2):
        geometry([SUM], "--seed", 1, "--versions", 2)
        made.append(Path("exam/papers/sheets.pdf").read_bytes())
    assert made[0] == made[1]


def test_a_grid_is_the_same_whatever_the_key(geometry):
    keys = [7, -12345, "1 / 3", "-22 / 7"]
    built = geometry([{"id": f"q{n}", "text": "?", "answer": key} for n, key in enumerate(keys)])
    assert len(set(shapes(built))) == 1
    assert shapes(geometry([{"id": "q", "text": "?", "answer": 7}]))[0] == shapes(built)[0]


def test_every_grid_is_wide_enough_for_the_longest_slip(geometry):
    slip = {"id": "q", "text": "?", "answer": 7, "slips": [{"value": 123456789, "say": "No."}]}
    built = geometry([SUM, slip], "--versions", 2)
    assert [len(shape.boxes) for version in (1, 2) for shape in shapes(built, version)] == [10] * 4


def test_fields_stay_apart_and_inside_the_frame_of_a_long_exam(geometry, examples, pdf_pages):
    built = geometry(
        (examples / "forms.yaml").read_text(encoding="utf-8"), "--count", 20, "--seed", 1
    )
    (version,) = ExamFolder(Path("exam")).read_record().exam.versions
    pages = built.pages(1)
    assert len(pages) == len(pdf_pages("exam/papers/sheets.pdf")) > 1
    assert [field.label for page in pages for field in page] == [c for c, _ in version.columns()]
    for page in pages:
        boxes = [built.box(field) for field in (built.id_field, *page)]
        assert all(b.x + b.width < 186 and b.y + b.height < 250 for b in boxes)
        for a, b in combinations(boxes, 2):
            across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
            down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
            assert min(across, down) < 0.01


@pytest.mark.parametrize(("questions", "columns"), [(60, 3), (90, 4)])
def test_rows_of_five_stand_clear_of_the_next_column(geometry, questions, columns):
    five = {"text": "?", "options": list("vwxyz"), "answer": "v"}
    built = geometry([{"id": f"q{n}", **five} for n in range(questions)])
    (page,) = built.pages(1)
    lefts = sorted({field.x for field in page})
    ((*_, fourth, fifth),) = shapes(built)[0].groups
    assert len(lefts) == columns
    assert fifth.y == fourth.y
    to_next_column, to_next_bubble = lefts[1] - lefts[0] - fifth.x - 2, fifth.x - fourth.x - 4
    assert to_next_column > max(5, 2 * to_next_bubble)


def test_each_letter_is_printed_inside_its_bubble(one_page):
    field = one_page.sheet({}).fields["1i"]
    with closing(pypdfium2.PdfDocument(one_page.folder / "papers/sheets.pdf")) as pdf:
        text, points = pdf[0].get_textpage(), 72 / 25.4
        for letter, bubble in zip(
            "ABCDE", one_page.geometry.shapes[field.shape].groups[0], strict=True
        ):
            x, y = 11 + field.x + bubble.x, 297 - 18 - field.y - bubble.y
            box = (x - 0.5, y - 0.5, x + 0.5, y + 0.5)
            assert text.get_text_bounded(*(side * points for side in box)).strip() == letter


def test_a_roster_prints_names_as_text_and_needs_no_id_grid(geometry, write, pdf_pages):
    roster = write("class.csv", "id,name\n007,Student #1 $x$\n")
    assert geometry([SUM], "--roster", roster).id_field is None
    assert "Name: Student #1 $x$ ID: 007" in pdf_pages("exam/papers/sheets.pdf")[0]


@pytest.mark.parametrize("command", [("build", "q.yaml", "--bubbles"), ("scan", "exam", "a.png")])
def test_without_the_extra_it_says_how_to_install_it(run, write, monkeypatch, command):
    write("q.yaml", [SUM])
    monkeypatch.setitem(sys.modules, "cv2", None)
    assert 'pip install ".[scan]"' in run(*command, exit_code=1)
