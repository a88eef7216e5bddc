"""The pages for exams, without a browser."""

import json
import re
import shutil
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import docx
import pypdfium2
import pytest
import yaml
from bs4 import BeautifulSoup

import quizgen
from quizgen.actions import exam_form
from quizgen.actions.add_format import add_format
from quizgen.actions.exam_form import Row
from quizgen.exams.folder import ExamFolder
from quizgen.exams.sources import built_in_exams
from quizgen.scanning import extra
from quizgen.scanning.geometry import geometry_of
from quizgen.web import jobs

MINE = """\
- id: double
  variables:
    n: randint(112, 499)
  text: Double {{ n }}.
  answer: 2 * n
- id: capital
  text: Name the capital of France.
  accept: Paris
"""
EXAM = """\
# For Friday.
title: Unit test
language: hi  # not on the form
layout: {style: Compact, options_in_rows: false}
bank: mine.yaml
sets: 2
sections:
  - title: First
    questions:
      - double  # easy
      - {id: capital, marks: 2}
  - title: Second
    questions:
      - either: [compute-accuracy, compute-sensitivity]
        marks: 3
"""
PLAIN = "title: Unit test\nbank: mine.yaml\nsets: 2\nquestions: [double]\n"


@pytest.fixture(autouse=True)
def folder(monkeypatch):
    """A job is over by the time that its form is answered."""
    Path("mine.yaml").write_text(MINE)
    Path("exam.yaml").write_text(EXAM)
    Path("plain.yaml").write_text(PLAIN)
    monkeypatch.setattr(
        jobs, "Thread", lambda target, args, **_: SimpleNamespace(start=lambda: target(*args))
    )


def parsed(response):
    return BeautifulSoup(response.text, "html.parser")


def form_of(client, page, name):
    """What a browser would send, as a list for each field."""
    html = parsed(client.get(f"/secret/exams/{page}?name={name}", follow_redirects=True))
    for template in html.select("template"):
        template.decompose()
    form = {}
    for field in html.select("#exam :is(input, textarea, select)[name]"):
        if field.name == "select":
            field["value"] = (field.select_one("[selected]") or field.option).get("value")
        if field.get("type") not in ("radio", "checkbox") or field.has_attr("checked"):
            form.setdefault(field["name"], []).append(field.get("value", field.text))
    return form


def faults(response):
    found = parsed(response).select(".fault")
    return [(f.get("data-for"), f.get("data-row"), " ".join(f.text.split())) for f in found]


def print_exam(client, name="plain.yaml", **fields):
    form = form_of(client, "print", name) | fields
    job = client.post(f"/secret/exams/print?name={name}", data=form).json["go"]
    assert faults(client.get(job)) == []
    return form


def pdf_text(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


@pytest.mark.parametrize("path", built_in_exams().values(), ids=built_in_exams())
def test_an_untouched_form_changes_nothing(client, path):
    shutil.copy(path, "copy.yaml")
    form = form_of(client, "edit", "copy.yaml")
    assert client.post("/secret/exams/edit?name=copy.yaml", data=form).json
    assert Path("copy.yaml").read_text() == path.read_text()


def test_an_edit_keeps_comments_and_all_that_the_form_does_not_know():
    form = exam_form.read_form(EXAM, Path("exam.yaml"))
    first, double, capital, second, either = form.rows
    new = Row(False, "new", "4", file="more/new.yaml")
    rows = [first._replace(answer_any="1"), either, double, second, capital._replace(marks=""), new]
    settings = form.settings | {"font_size": "12", "sets": "", "fields": "Name, Roll no"}
    text = exam_form.written(exam_form.ExamForm(settings, rows, [("Pass", "40")]), EXAM, "e.yaml")
    choice = {"either": ["compute-accuracy", "compute-sensitivity"], "marks": 3}
    assert yaml.safe_load(text) == {
        "title": "Unit test",
        "language": "hi",
        "layout": {"style": "Compact", "options_in_rows": False, "font_size": 12},
        "bank": ["mine.yaml", "more/new.yaml"],
        "fields": ["Name", "Roll no"],
        "grades": {"Pass": 40},
        "sections": [
            {"title": "First", "answer_any": 1, "questions": [choice, "double"]},
            {"title": "Second", "questions": ["capital", {"id": "new", "marks": 4}]},
        ],
    }
    assert re.findall("#.*", text) == ["# For Friday.", "# not on the form", "# easy"]


@pytest.mark.parametrize(("bank", "expected"), [("x", ["x", "../q/a.yaml"]), ("../q", "../q")])
def test_a_question_file_is_named_from_the_exams_folder_unless_it_is_covered(bank, expected):
    text = f"title: T\nbank: {bank}\nquestions: []\n"
    form = exam_form.read_form(text, Path())._replace(rows=[Row(False, "a", file="q/a.yaml")])
    assert yaml.safe_load(exam_form.written(form, text, "term/e.yaml"))["bank"] == expected


def test_each_fault_is_beside_its_field_and_stops_the_printing(client):
    form = form_of(client, "edit", "exam.yaml")
    form["marks"][2], form["answer_any"][3], form["sets"] = "lots", "x", "99"
    refusal = client.post("/secret/exams/edit?name=exam.yaml&then=print", data=form)
    places = {fault[:2] for fault in faults(refusal)}
    assert places == {("marks", "2"), ("answer_any", "3"), ("sets", "0")}
    assert Path("exam.yaml").read_text() == EXAM


def test_an_empty_section_leaves_the_pages_and_is_pointed_out_before_printing(client):
    form = form_of(client, "edit", "exam.yaml")
    form["kind"] = form["kind"][:4]
    shown = client.post("/secret/exams/edit/live?name=exam.yaml", data=form)
    refusal = client.post("/secret/exams/edit?name=exam.yaml&then=print", data=form)
    assert not faults(shown) and [fault[:2] for fault in faults(refusal)] == [("heading", "3")]
    assert parsed(shown).select_one("#totals").text == "2 questions · 3 marks · 2 pages"


def test_a_file_that_changed_on_disk_is_not_overwritten(client):
    form = form_of(client, "edit", "plain.yaml") | {"title": "Mine"}
    Path("plain.yaml").write_text(theirs := f"{PLAIN}# theirs\n")
    assert client.post("/secret/exams/edit?name=plain.yaml", data=form).status_code == 409
    assert Path("plain.yaml").read_text() == theirs


def test_a_broken_exam_is_listed_and_opens_as_text(client):
    Path("exam.yaml").write_text("title: [Oops\nquestions: [double]\n")
    assert "exam.yaml" in client.get("/secret/exams/").text
    assert "/source?" in client.get("/secret/exams/edit?name=exam.yaml").location


@pytest.mark.parametrize("bank", ["../outside/q.yaml", "link/q.yaml", "link/../outside", ".."])
def test_no_bank_outside_the_folder_is_read(bank, monkeypatch, request):
    for name in ("inside", "outside"):
        Path(name).mkdir()
    Path("outside/q.yaml").write_text(MINE)
    Path("inside/link").symlink_to("../outside")
    monkeypatch.chdir("inside")
    Path("e.yaml").write_text(text := PLAIN.replace("mine.yaml", bank))
    client, form = request.getfixturevalue("client"), {"text": text, "stamp": "", "roster": ""}
    for page in ("source/live?", "print?", "export?to=moodle&"):
        [fault] = faults(client.post(f"/secret/exams/{page}name=e.yaml", data=form))
        assert re.search("is not in the folder|leads through a link", fault[2])


def test_the_papers_are_those_that_were_seen_and_the_command_line_makes_the_same(client):
    form = form_of(client, "edit", "plain.yaml")
    onward = client.post("/secret/exams/edit?name=plain.yaml&then=print", data=form).json["go"]
    assert parsed(client.get(onward)).select_one("[name=seed]")["value"] == form["seed"][0]
    print_exam(client, seed=form["seed"])
    quizgen.build("plain.yaml", seed=form["seed"][0], format="pdf", output="by-hand")
    made = [Path(each, "papers/exam.pdf").read_bytes() for each in ("printed/plain", "by-hand")]
    assert made[0] == made[1]
    assert "printed/plain" in client.get("/secret/").text


@pytest.mark.parametrize(("sets", "pages"), [(1, 1), (2, 2)])
def test_the_preview_has_the_pages_that_are_printed(client, sets, pages):
    Path("plain.yaml").write_text(text := PLAIN.replace("sets: 2", f"sets: {sets}"))
    shown = client.post("/secret/exams/source/live?name=plain.yaml", data={"text": text})
    quizgen.build("plain.yaml", format="pdf", output="out")
    assert len(parsed(shown).select("#pages img")) == pages
    assert len(pypdfium2.PdfDocument("out/papers/exam.pdf")) == pages * sets


def test_the_preview_follows_the_set_the_key_and_a_changed_bank(client):
    def page(**fields):
        shown = client.post("/secret/exams/source/live?name=plain.yaml", data=form | fields)
        return client.get(parsed(shown).img["src"]).data

    form = {"text": PLAIN, "seed": "1"}
    pages = [page(), page(set="2"), page(view="key")]
    assert page() == pages[0] and pages[0].startswith(b"<svg")
    Path("mine.yaml").write_text(MINE.replace("Double", "Twice"))
    assert len({*pages, page()}) == 4


def test_what_changed_since_it_was_seen_is_not_printed(client):
    form = form_of(client, "print", "plain.yaml")
    Path("mine.yaml").write_text(MINE.replace("2 * n", "3 * n"))
    [fault] = faults(client.post("/secret/exams/print?name=plain.yaml", data=form))
    assert "has changed" in fault[2] and not Path("printed").exists()


def test_each_printing_has_its_own_folder_and_numbers(client):
    form = print_exam(client)
    again = client.post("/secret/exams/print?name=plain.yaml", data=form)
    assert "made already" in faults(again)[0][2]
    back = client.get(f"/secret/exams/print?name=plain.yaml&seed={form['seed'][0]}")
    assert form["seed"][0] not in back.location
    print_exam(client)
    assert sorted(path.name for path in Path("printed").iterdir()) == ["plain", "plain-2"]


def test_later_formats_are_of_the_printed_papers_whatever_was_edited(client):
    seed = print_exam(client)["seed"][0]
    quizgen.build("plain.yaml", seed=seed, format="pdf", bubbles=True, output="at-once")
    Path("mine.yaml").write_text(MINE.replace("Double", "Triple"))
    for format in ("docx", "bubbles"):
        client.post("/secret/exams/printed?name=printed/plain", data={"format": format})
    word = " ".join(p.text for p in docx.Document("printed/plain/papers/exam.docx").paragraphs)
    asked = re.findall(r"Double \d+", " ".join(pdf_text("printed/plain/papers/exam.pdf")))
    assert re.findall(r"Double \d+", word) == asked and len(asked) == 2
    late, early = (ExamFolder(Path(name)) for name in ("printed/plain", "at-once"))
    assert late.read_record().kept == early.read_record().kept
    assert (late.papers / "sheets.pdf").read_bytes() == (early.papers / "sheets.pdf").read_bytes()
    Path("replies.csv").write_text(f"id,version,1\n7,A,{2 * int(asked[0].split()[1])}\n")
    quizgen.grade(late.path, "replies.csv")
    assert re.search(r"(?m)^7,.*\b100\b", late.marks.read_text("utf-8-sig"))


def test_sheets_are_added_to_a_released_record_and_leave_the_rest_as_it_was():
    folder = ExamFolder(Path("old"))
    shutil.copytree(Path(__file__).parents[1] / "stored/sum-1", folder.path)
    before = json.loads(folder.record.read_bytes())
    assert add_format(folder.path, "bubbles") == [folder.papers / "sheets.pdf"]
    assert json.loads(folder.record.read_bytes()) | {"kept": before["kept"]} == before
    assert geometry_of(folder.read_record(), folder).pages(1)


def test_homework_that_would_give_the_exam_away_is_refused_without_an_option(client):
    Path("plain.yaml").write_text(PLAIN.replace("double", "capital"))
    print_exam(client)
    job = client.post("/secret/exams/printed?name=printed/plain", data={"format": "practice"})
    [fault] = faults(client.get(job.json["go"]))
    assert "would give it away" in fault[2] and "--format" not in fault[2]


def test_a_homework_page_and_a_moodle_file(client):
    form = form_of(client, "print", "plain.yaml")
    client.post("/secret/exams/print?name=plain.yaml&homework=1", data=form)
    page = client.get("/secret/exams/printed?name=homework/plain").text
    assert "papers/practice.html" in page and "Mark this exam" not in page
    job = client.post("/secret/exams/export?name=plain.yaml&to=moodle").json["go"]
    onward = parsed(client.get(parsed(client.get(job)).select_one("#onward")["href"]))
    assert b"Double" in client.get(onward.select_one("a.primary")["href"]).data


def test_without_the_extra_the_page_says_how_to_get_answer_sheets(client, monkeypatch):
    monkeypatch.setattr(extra, "is_installed", lambda: False)
    page = client.get("/secret/exams/print?name=plain.yaml&seed=1").text
    assert "pip install" in page and 'value="bubbles"' not in page


@pytest.mark.parametrize(
    ("names", "read"),
    [
        ("Lee, Ann\n\n Zoë Ng \n", [["1", "Lee, Ann"], ["2", "Zoë Ng"]]),
        ("Roll no\tName\n007\tAnn", [["007", "Ann"]]),
    ],
)
def test_pasted_names_are_read_and_printed(client, names, read):
    onward = client.post("/secret/exams/class?name=plain.yaml", data={"names": names}).json["go"]
    rows = parsed(client.get(onward)).select("tbody tr")
    assert [[cell.text for cell in row.select("td")[:2]] for row in rows] == read
    print_exam(client, roster="class-lists/class.csv")
    assert read[0][1] in pdf_text("printed/plain/papers/exam.pdf")[0]


def test_a_faulty_class_list_is_told_by_row_and_not_kept(client):
    file = BytesIO(b"id,name\n1,Ann\n1,Bo\n"), "../10b.csv"
    for form, start in (({"file": file}, "Row 3: the id"), ({"names": "Ann\n2\tBo"}, "Row 2 ")):
        [fault] = faults(client.post("/secret/exams/class?name=plain.yaml", data=form))
        assert fault[2].startswith(start)
    assert not [*Path().rglob("*.csv")]


def test_a_records_own_page_layouts_are_not_run(client):
    Path("layouts").mkdir()
    quizgen.build("plain.yaml", format="html", layouts="layouts", output="theirs")
    [fault] = faults(client.post("/secret/exams/printed?name=theirs", data={"format": "docx"}))
    assert "not run here" in fault[2]


def test_data_files_come_as_one_archive(client):
    print_exam(client)
    Path("printed/plain/papers/data/set-A").mkdir(parents=True)
    Path("printed/plain/papers/data/set-A/x.csv").write_text("1")
    link = parsed(client.get("/secret/exams/printed?name=printed/plain")).select("[href*=zip]")
    assert ZipFile(BytesIO(client.get(link[0]["href"]).data)).read("set-A/x.csv") == b"1"


def print_again(client, name="printed/plain"):
    return client.get(client.post(f"/secret/exams/printed/again?name={name}").json["go"])


def test_a_mended_exam_is_printed_again_with_its_numbers_students_and_formats(client):
    client.post("/secret/exams/class?name=plain.yaml", data={"names": "Ann\nBo"})
    print_exam(client, roster="class-lists/class.csv")
    client.post("/secret/exams/printed?name=printed/plain", data={"format": "docx"})
    before = " ".join(pdf_text("printed/plain/papers/exam.pdf"))
    n = int(re.search(r"Double (\d+)", before)[1])
    Path("mine.yaml").write_text(MINE.replace("Double", "Triple").replace("2 * n", "3 * n"))
    offer = parsed(client.get("/secret/exams/print?name=plain.yaml&seed=1")).select_one("#again")
    assert offer["action"] == "/secret/exams/printed/again?name=printed/plain"
    assert f"Set A, question 1: the key was {2 * n}, is {3 * n}" in print_again(client).text
    after = " ".join(pdf_text("printed/plain-2/papers/exam.pdf"))
    assert after == before.replace("Double", "Triple") and "Bo" in after
    saved = client.get("/secret/files/printed/plain-2/papers/exam.docx")
    assert saved.headers["Content-Disposition"].endswith("plain-2-exam.docx")
    old, new = (f"?name=printed/{name}" for name in ("plain", "plain-2"))
    assert "printed/plain-2" in faults(client.get(f"/secret/exams/printed{old}"))[0][2]
    assert "They sat printed/plain-2" in client.get(f"/secret/marking/exam{old}").text
    assert "Which printing" not in client.get(f"/secret/marking/exam{new}").text


def test_another_set_of_questions_is_not_printed_again(client):
    print_exam(client)
    Path("plain.yaml").write_text("title: T\nbank: mine.yaml\nquestions: [double, capital, double]")
    [fault] = faults(print_again(client))
    assert "Save and print" in fault[2] and "--" not in fault[2]
    assert not Path("printed/plain-2").exists()


def test_printing_again_writes_to_no_printing_outside_the_folder(monkeypatch, request):
    Path("inside").mkdir()
    for name in ("mine.yaml", "plain.yaml"):
        shutil.copy(name, "inside")
    monkeypatch.chdir("inside")
    quizgen.build("plain.yaml", format="html", output="printed/plain")
    quizgen.build(again="printed/plain", output="../outside")
    [fault] = faults(print_again(request.getfixturevalue("client")))
    assert "is not in the folder" in fault[2]


def test_a_removed_exam_keeps_its_name_and_can_be_put_back(client):
    client.post("/secret/exams/remove", data={"remove": "plain.yaml"})
    page = parsed(client.get("/secret/exams/"))
    assert [button["value"] for button in page.select("[name=remove]")] == ["exam.yaml"]
    assert "plain-2.yaml" in client.post("/secret/exams/new", data={"title": "Plain"}).json["go"]
    client.post(
        "/secret/exams/remove", data={"put_back": page.select("[name=put_back]")[0]["value"]}
    )
    assert Path("plain.yaml").read_text() == PLAIN
    assert client.post("/secret/exams/remove", data={"remove": "mine.yaml"}).status_code == 404


def test_removed_class_lists_of_one_name_are_all_kept(client):
    address = "/secret/exams/class/remove?name=plain.yaml"
    for names in ("Ann", "Bo"):
        client.post("/secret/exams/class?name=plain.yaml", data={"names": names})
        client.post(address, data={"remove": "class-lists/class.csv"})
    assert "class.csv" not in client.get("/secret/exams/print?name=plain.yaml&seed=1").text
    for button in parsed(client.get("/secret/exams/class?name=e")).select("[name=put_back]"):
        client.post(address, data={"put_back": button["value"]})
    kept = {path.name: path.read_text().split()[1] for path in Path("class-lists").iterdir()}
    assert kept == {"class.csv": "Ann", "class-2.csv": "Bo"}


def test_a_word_file_is_no_class_list(client):
    sent = client.post("/secret/exams/class?name=e", data={"file": (BytesIO(b"PK"), "10b.DOCX")})
    assert "paste them" in faults(sent)[0][2]
