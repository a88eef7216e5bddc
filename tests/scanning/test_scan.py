"""The command: files in, scanned.csv and the review page out."""

import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from benchmarks.scanning.pens import Hand
from benchmarks.scanning.stack import as_pdf
from quizgen import files

CSV = Path("exam/results/scanned.csv")
REPLIES = {"1a": "A", "1b": "D", "2": "B,D", "3a": "-0.125", "4": "2.5"}
# Thirteen numbers run to a second page.
LONG = """
- id: sums
  text: Copy each.
  parts: [{}]
""".replace("{}", ", ".join(f"{{text: '{n}', answer: {n}}}" for n in range(1, 14)))
COPIED = {f"1{letter}": str(n) for n, letter in enumerate("abcdefghijklm", 1)}


@pytest.fixture
def exam(one_page):
    return one_page.copy()


@pytest.fixture(scope="module")
def long_source(tmp_path_factory):
    path = tmp_path_factory.mktemp("long") / "long.yaml"
    path.write_text(LONG, encoding="utf-8")
    path.with_name("class.csv").write_text("id,name\n007,Student 1\nb2,<i>Student 2\n", "utf-8")
    return path


@pytest.fixture(scope="module")
def anonymous(printed, long_source):
    return printed(long_source)


@pytest.fixture(scope="module")
def named(printed, long_source):
    return printed(long_source, "--roster", long_source.with_name("class.csv"))


def review():
    return BeautifulSoup(Path("exam/results/review.html").read_bytes(), "html.parser")


def review_text():
    return " ".join(review().main.get_text().split())


def resave(rows, encoding="utf-8", **dialect):
    with CSV.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(rows)


def has(row, cells):
    return {label: row[label] for label in cells} == cells


def test_every_kind_of_file_is_read(run, exam, scanned):
    def page(id):
        return Image.open(exam.scan("page.png", {**REPLIES, "id": id}, paper=2)).copy()

    back = Image.new("L", (1240, 1754), 250)
    page("1").save("a.tif", save_all=True, append_images=[back, page("2").rotate(180)])
    page("3").convert("RGB").save("b.JPG")
    Image.fromarray(np.asarray(page("4")).astype(np.uint16) * 257).save("c.png")
    ink = page("5").point(lambda value: 255 - value)
    Image.merge("LA", (Image.new("L", ink.size, 0), ink)).save("d.png")
    jpegs = (cv2.imencode(".jpg", np.asarray(page(id)))[1].tobytes() for id in "67")
    Path("e.pdf").write_bytes(as_pdf(jpegs))
    photo = pillow_heif.from_pillow(back.resize((64, 64)))
    photo.add_from_pillow(page("8").convert("RGB"))
    photo.save("f.HEIC", primary_index=1, enc_params={"preset": "ultrafast"})

    output = run("scan", "exam", "a.tif", "b.JPG", "c.png", "d.png", "e.pdf", "f.HEIC")
    assert "Read 8 pages.\nEmpty, so not a sheet, and skipped:\n  a.tif page 2\n" in output
    assert [row["id"] for row in scanned()] == list("12345678")
    assert all(has(row, {**REPLIES, "version": "2", "1c": ""}) for row in scanned())
    assert scanned()[1]["sheet"] == "a.tif page 3"


def test_bad_files_are_named_and_the_rest_are_read(run, exam, anonymous, scanned):
    good = Path(exam.scan("good.jpg", {**REPLIES, "id": "1"})).read_bytes()
    Path("cut.jpg").write_bytes(good[: len(good) // 2])
    Path("notes.png").write_text("not a picture")
    Path("broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    Path("lost.pdf").write_bytes(as_pdf([good]).replace(b"\xff\xd8\xff", b"???"))
    Image.new("1", (12_000, 12_000)).save("huge.png")
    cv2.imwrite("cat.png", np.random.default_rng(0).integers(0, 255, (400, 300), np.uint8))
    exam.save("torn.png", exam.sheet(REPLIES).image[:2600])
    anonymous.scan("other.png", {})
    expected = {
        "cut.jpg": "is damaged",
        "notes.png": "is damaged, or is not a PDF, TIFF, JPEG, PNG or HEIC",
        "broken.pdf": "is damaged",
        "lost.pdf": "is damaged",
        "huge.png": "is over the limit of 120 megapixels",
        "cat.png": "shows no answer sheet",
        "torn.png": "does not show three of its corner marks",
        "other.png": "is a sheet from another exam",
        "absent.png": "cannot be read",
    }
    output = run("scan", "exam", *expected, "good.jpg", exit_code=1)
    for name, message in expected.items():
        assert f"{name}: {message}" in output
        assert f"{name} {message}" in review_text()
    assert [row["id"] for row in scanned()] == ["1"]


def test_the_review_page_shows_each_doubt_until_it_is_settled(run, exam, scanned):
    run("scan", "exam", exam.scan("a.png", {**REPLIES, "id": "12", "1c": "A,C"}))
    assert "Column 1c reads ?A,C More than one mark." in review_text()
    assert review().img["src"].startswith("data:image/jpeg")
    assert Path("exam/results", review().select_one("section a")["href"]).is_file()
    resave([{**scanned()[0], "1c": "C"}])
    assert "Nothing is in doubt" in run("scan", "exam")
    assert review().img is None


def test_the_review_page_gives_the_files_place_and_no_link_that_would_copy_it(run, exam):
    run("scan", "exam", exam.scan("a.png", {**REPLIES, "id": "12", "1c": "A,C"}))
    assert str(CSV.resolve()) in review_text()
    assert all(link["href"].endswith(".jpg") for link in review().select("a"))


def test_a_doubt_is_named_the_same_after_a_row_above_it_is_deleted(run, exam, scanned):
    exam.scan("a.png", {**REPLIES, "id": "11"})
    run("scan", "exam", "a.png", exam.scan("b.png", {**REPLIES, "id": "12", "1c": "A,C"}))
    before = review_text()
    assert "Sheet b.png: 12" in before
    resave(scanned()[1:])
    run("scan", "exam")
    assert review_text() == before


def test_a_sheet_that_was_scanned_again_is_no_longer_asked_for(run, exam):
    image = exam.sheet({**REPLIES, "id": "12"}).image
    run("scan", "exam", exam.save("cut.png", image[:1500]), exit_code=1)
    run("scan", "exam")
    assert "cut.png" in review_text()
    assert "check that this batch has them):\n  cut.png" in run(
        "scan", "exam", exam.save("whole.png", image)
    )
    assert "cut.png" not in review_text()


def test_runs_at_once_lose_nothing(exam, scanned):
    names = [exam.scan(f"{id}.png", {**REPLIES, "id": id}) for id in "12"]
    command = [sys.executable, "-m", "quizgen", "scan", "exam"]
    runs = [subprocess.Popen([*command, name], stdout=subprocess.DEVNULL) for name in names]
    assert [run.wait() for run in runs] == [0, 0]
    assert sorted(row["sheet"] for row in scanned()) == names
    assert sorted(json.loads(CSV.with_suffix(".json").read_bytes())["scans"]) == names


def test_a_second_batch_keeps_the_first_and_its_corrections(run, exam, scanned):
    run("scan", "exam", exam.scan("scan.png", {**REPLIES, "id": "012", "1c": "A,C", "1d": "A,B"}))
    corrected = {**scanned()[0], "id": "12", "name": "Élève 1", "1c": "C", "Notes": "late"}
    resave([corrected], encoding="cp1252", delimiter=";")
    run("scan", "exam", exam.scan("scan.png", {**REPLIES, "id": "13"}))
    first, second = scanned()
    assert first == corrected
    assert has(second, {**REPLIES, "id": "13", "sheet": "scan.png (2)"})
    assert len(review().select("img")) == 1


def test_title_rows_are_kept(run, exam):
    run("scan", "exam", exam.scan("a.png", {**REPLIES, "id": "12", "1c": "A,C"}))
    CSV.write_text("sep=,\nUnit 3,Monday\n\n" + CSV.read_text("utf-8-sig"), "utf-8")
    run("scan", "exam")
    title, header, row = CSV.read_text("utf-8-sig").splitlines()
    assert (title, header[:3], row[:3]) == ("Unit 3,Monday", "id,", "12,")


def test_an_empty_sheet_does_not_undo_a_written_mark(run, exam, write):
    run("grade", "exam", write("written.csv", "id,version,4\n3,1,2\n"), "--no-feedback")
    run("scan", "exam", exam.scan("a.png", {"id": "3"}))
    assert "The mean is 2 out of 23." in run("grade", "exam", CSV, "--no-feedback")


def test_an_empty_sheet_of_two_pages_is_not_an_absence(run, named):
    named.copy()
    run("scan", "exam", named.scan("a.png", {}), named.scan("b.png", {}, page=2))
    assert "Marked 1 paper. The mean is 0 " in run("grade", "exam", CSV, "--no-feedback")


def test_the_same_image_counts_once_unless_its_row_was_deleted(run, exam, scanned):
    shutil.copy(exam.scan("a.png", {**REPLIES, "id": "12"}), "b.png")
    assert "b.png is the same image as a.png" in run("scan", "exam", "a.png", "b.png")
    assert "b.png" in review_text()
    assert "Read 0 pages" in run("scan", "exam", "a.png")
    assert [row["id"] for row in scanned()] == ["12"]
    CSV.write_bytes(CSV.read_bytes().splitlines()[0])
    assert "Read 1 page" in run("scan", "exam", "a.png")


def test_a_sheet_scanned_twice_puts_both_rows_in_doubt(run, exam, scanned):
    image = exam.sheet({**REPLIES, "id": "012"}).image
    run("scan", "exam", exam.save("a.png", image))
    resave([{**scanned()[0], "id": "12"}])  # as a spreadsheet saves it
    run("scan", "exam", exam.save("b.jpg", image))
    assert [row["id"] for row in scanned()] == ["?12", "?012"]
    assert "Scanned twice, or two students gave one id: compare the row of b.jpg" in review_text()


def test_sheets_with_no_id_stay_apart_and_in_doubt(run, exam, scanned):
    run("scan", "exam", exam.scan("a.png", REPLIES), exam.scan("b.png", {}))
    assert [(row["id"], row["1a"]) for row in scanned()] == [("?", "A"), ("?", "-")]


def test_two_sheets_in_one_photo_are_both_read(run, exam, scanned):
    pair = [exam.sheet({**REPLIES, "id": id}).image for id in "12"]
    run("scan", "exam", exam.save("a.png", np.hstack(pair)))
    assert sorted(row["id"] for row in scanned()) == ["1", "2"]


def test_a_missing_page_is_in_doubt_until_it_is_scanned(run, named, scanned):
    named.copy()
    output = run("scan", "exam", named.scan("a.png", COPIED, page=2))
    assert "Not scanned yet:\n  b2 <i>Student 2" in output
    assert "b2 <i>Student 2" in review_text()
    (row,) = scanned()
    assert has(row, {"id": "007", "name": "Student 1", "1a": "?page 1 missing", "1m": "13"})
    assert "A missing page" in review_text()

    resave([{**row, "id": "7", "1b": "99"}])
    run("scan", "exam", named.scan("b.png", COPIED))
    (row,) = scanned()
    assert has(row, {**COPIED, "1b": "99", "sheet": "a.png + b.png"})


def test_photocopied_pages_are_joined_by_id_and_never_by_guess(run, anonymous, scanned):
    anonymous.copy()
    pages = [("1", 1), ("2", 2), ("2", 1), ("", 2)]
    for n, (id, page) in enumerate(pages):
        anonymous.scan(f"{n}.png", {**COPIED, "id": id, "1m": f"13{n}"}, page=page)
    run("scan", "exam", *(f"{n}.png" for n in range(4)))
    rows = scanned()
    assert [(r["id"], r["1m"]) for r in rows] == [
        ("1", "?page 2 missing"),
        ("2", "131"),
        ("?", "133"),
    ]
    resave([*rows[:2], {**rows[2], "id": "1"}])
    run("scan", "exam")
    assert [(r["id"], r["1a"], r["1m"]) for r in scanned()] == [
        ("1", "1", "133"),
        ("2", "1", "131"),
    ]


def test_grade_adds_up_two_pages_once_the_seconds_id_is_typed_in(run, anonymous, scanned):
    anonymous.copy().scan("a.png", {**COPIED, "id": "1"})
    run("scan", "exam", "a.png", anonymous.scan("b.png", COPIED, page=2))
    resave([{**row, "id": "1"} for row in scanned()])
    assert "The mean is 13 out of 13" in run("grade", "exam", CSV, "--no-feedback")


def test_a_word_is_shown_to_be_typed_in_and_powers_of_ten_are_read(run, printed, write, scanned):
    word = {"id": "word", "text": "?", "accept": ["recall"]}
    power = {"id": "power", "text": "?", "answer": "6.02 / 10^23", "sigfigs": 3}
    exam = printed(write("q.yaml", [word, power])).copy()
    run("scan", "exam", exam.scan("a.png", {"id": "1", "2": "6.02e-23"}))
    assert has(scanned()[0], {"1": "?", "2": "6.02e-23"})
    assert "A written answer, to be typed in" in review_text()
    assert review().img


def test_grade_takes_the_file_as_it_is(run, exam, scanned):
    keys = {label: slot.key.rstrip("%") for label, slot in exam.record.exam.versions[1].columns()}
    exam.scan("a.png", {**keys, "id": "1"}, paper=2)
    exam.scan("b.png", {**keys, "id": "2", "1a": "A,B", "4": "1.5"}, paper=2)
    exam.scan("c.png", {"id": "3"}, paper=2)
    run("scan", "exam", "a.png", "b.png", "c.png")

    def totals():
        run("grade", "exam", CSV)
        with CSV.with_name("marks.csv").open(encoding="utf-8-sig", newline="") as file:
            return [float(row["total"]) for row in csv.DictReader(file)]

    # 14 choices, a tick-all and 5 numbers have a mark each, and the essay has 3.
    assert totals() == [23, 20.5, 0]
    resave([{**row, "1a": keys["1a"]} if row["id"] == "2" else row for row in scanned()])
    assert totals() == [23, 21.5, 0]


def test_a_run_that_is_killed_loses_nothing(run, exam, scanned, monkeypatch):
    run("scan", "exam", exam.scan("a.png", {**REPLIES, "id": "1"}))
    before, write_whole = CSV.read_bytes(), files.write_whole

    def killed(path, data):
        if path == CSV:
            raise KeyboardInterrupt
        write_whole(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(files, "write_whole", killed)
        run("scan", "exam", exam.scan("b.png", {**REPLIES, "id": "2"}), exit_code=1)
    assert CSV.read_bytes() == before
    run("scan", "exam", "a.png", "b.png")
    assert [row["id"] for row in scanned()] == ["1", "2"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b",3a,", b",three,", "scanned.csv:1:1: has no column headed 3a"),
        (b'"B,D"', b"B,D", 'scanned.csv:2:26: "a.png" is under no heading'),
    ],
)
def test_a_file_that_was_edited_out_of_shape_is_left_alone(run, exam, old, new, message):
    run("scan", "exam", exam.scan("a.png", {**REPLIES, "id": "1"}))
    CSV.write_bytes(edited := CSV.read_bytes().replace(old, new))
    assert message in run("scan", "exam", "a.png", exit_code=1)
    assert CSV.read_bytes() == edited


def test_an_exam_without_sheets_is_refused(run, write):
    run("build", write("q.yaml", {"text": "?", "answer": 1}), "--format", "html", "-o", "exam")
    assert "built with --bubbles" in run("scan", "exam", "a.png", exit_code=1)


def test_sheets_and_results_of_format_1_are_still_read(run, scanned):
    shutil.copytree(Path(__file__).parents[1] / "stored/sheets-1", "exam")
    run("scan", "exam", "exam/second.jpg")
    replies = [(row["id"], row["1"], row["2"]) for row in scanned()]
    assert replies == [("1", "?A,B", "-2.5"), ("2", "B", "-2.5")]
    assert "More than one mark" in review_text()


def test_a_board_paper_is_scanned_and_marked_under_its_printed_labels(printed, write, run, scanned):
    choice = {"text": "Which?", "options": ["1", "2", "3", "4", "5"], "answer": "5"}
    write("bank.yaml", [{"id": "pick", "shuffle": False, **choice}])
    group = {"answer_any": 7, "questions": [{"id": "pick", "count": 8}]}
    keys = {"title": "T", "bank": "bank.yaml", "numbering": "board", "sets": 2}
    exam = printed(write("board.yaml", keys | {"questions": [group]})).copy()
    replies = {"id": "12", "1(i)": "e", "1(ii)": "a", "1(viii)": "e"}
    run("scan", "exam", exam.scan("one.png", replies, paper=2))
    [row] = scanned()
    assert row.items() >= (replies | {"version": "B", "1(iii)": ""}).items()
    assert "is 2 out of 7" in run("grade", "exam", CSV, "--no-feedback")


def test_a_minus_sign_that_black_and_white_may_have_lost_is_a_doubt(run, any_release, scanned):
    """Of these, only 3b has a negative key."""

    def page(id, reply, faint=False):
        replies = {"id": id, "3a": "7", "3b": reply}
        sheet = any_release.sheet(replies)
        for field in map(sheet.fields.get, ("3a", "3b")):
            sheet.write((field.x + 11, field.y + 7.2), "7", Hand())
        if faint:
            sheet.answer(sheet.fields["3b"], "-", Hand(darkness=0.25))
        return sheet.image

    pages = page("1", "7", faint=True), page("2", "-7")
    images = [
        *(cv2.threshold(each, 150, 255, cv2.THRESH_BINARY)[1] for each in pages),
        page("3", "7"),
    ]
    any_release.copy()
    run("scan", "exam", *(any_release.save(f"{n}.png", each) for n, each in enumerate(images)))
    assert [(row["3a"], row["3b"]) for row in scanned()] == [("7", "?7"), ("7", "-7"), ("7", "7")]
    assert "May have a minus sign" in review_text()
