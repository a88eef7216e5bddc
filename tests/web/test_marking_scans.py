"""From scans to a gradebook file."""

import shutil
from pathlib import Path
from textwrap import dedent

import pytest
from PIL import Image
from playwright.sync_api import expect

import quizgen
from benchmarks.scanning import pens
from tests.scanning.conftest import Printed
from tests.web.marking_desk import HEAD, QUESTIONS, Desk

EXPORT = "Student,ID,SIS User ID,SIS Login ID,Section\nA,51,11,a,X\nB,52,12,b,X\nC,53,20,c,X\n"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    place = tmp_path_factory.mktemp("marking")
    (place / "bank.yaml").write_text(dedent(QUESTIONS))
    quizgen.build(place / "bank.yaml", output=place / "out", format="bubbles", seed=1)
    return place / "out"


@pytest.fixture
def desk(built, client):
    shutil.copytree(built, "out")
    return Desk(client)


@pytest.fixture
def scanned(desk, write):
    """As `quizgen scan` leaves these rows, and then counted on the page."""

    def scanned(*rows):
        lines = (f"{row},page {n}\n" for n, row in enumerate(rows, 1))
        write("out/results/scanned.csv", f"{HEAD},sheet\n{''.join(lines)}")
        assert desk.next_step() == "Count the scanned sheets"
        desk.job("count-scanned", {})

    return scanned


def test_a_settled_doubt_outlasts_scan_and_grade(desk, scanned, run):
    scanned('1,,1,"?A,B","?0.[3,8]",2', "?2,,1,B,?,1")
    desk.settle(typed="2")
    assert "Give one letter" in desk.settle(422, typed="D").text
    asked = desk.shown("settle")
    desk.settle(chosen="B")
    assert "settled in another tab" in desk.post("settle/doubt", asked | {"chosen": "A"}, 422).text
    assert "A 0.3 B 0.8" in desk.says("settle")
    desk.settle(chosen="0.3")
    desk.undo()
    assert desk.totals() == {"1": [3], "2": [2]}
    desk.settle(chosen="0.8")
    desk.settle(typed="-")
    assert desk.totals() == {"1": 4, "2": 2}
    run("scan", "out")
    run("grade", "out", "out/results/scanned.csv", "--no-feedback")
    assert (desk.totals(), desk.next_step()) == ({"1": 4, "2": 2}, "Hand back the marks")


def test_a_mark_in_doubt_can_be_left_for_later(desk, scanned):
    scanned("1,,1,,,?")
    desk.settle(typed="")
    assert (desk.totals(), desk.next_step()) == ({"1": [0]}, "Mark 1 written answer")


def test_a_doubt_that_is_typed_over_is_settled(desk, scanned, run):
    scanned("1,,1,?A,0.8,2")
    desk.type("1", {"1": "B"})
    run("grade", "out", "out/results/scanned.csv", "--no-feedback")
    assert (desk.totals(), desk.next_step()) == ({"1": 4}, "Hand back the marks")


@pytest.mark.parametrize(
    ("answers", "totals"),
    [
        ([{"remove": 1}], {"1": 4}),
        ([{"chosen": "1"}, {"typed": "2"}], {"2": 4, "1": 1}),
        ([{"typed": "2"}, {"typed": "1"}], {"1": 4, "2": 1}),
    ],
)
def test_two_sheets_with_one_id(desk, scanned, run, answers, totals):
    scanned("1,,1,B,0.8,2")
    scanned("?1,,1,B,0.8,2", "?1,,1,A,0.5,1")
    assert "Their answers differ on 1, 2, 3." in desk.says("settle")
    for answer in answers:
        desk.settle(**answer)
    assert desk.totals() == totals
    run("scan", "out")
    run("grade", "out", "out/results/scanned.csv", "--no-feedback")
    assert desk.totals() == totals


def test_a_sheet_that_was_scanned_twice_is_one_doubt(desk, scanned):
    scanned(*["?1,,1,?B,0.8,2"] * 2)
    assert desk.next_step() == "Settle 2 doubts"
    desk.settle(remove=1)
    assert desk.next_step() == "Settle 1 doubt"
    desk.settle(chosen="B")
    assert (desk.totals(), desk.next_step()) == ({"1": 4}, "Hand back the marks")


def test_a_sheet_stays_out_when_its_scan_is_dropped_again(desk, built):
    scan = Path(Printed(built).scan("a.jpg", {"id": "11", "1": "B", "2": "0.8"})).read_bytes()
    desk.drop("a.jpg", scan)
    desk.type("11", {"3": "1"})
    desk.post("paper/remove", {"source": "scanned.csv"}, student="11")
    assert "a.jpg stays out" in desk.drop("a.jpg", scan)
    assert desk.totals() == {"11": [1]}
    desk.post("remove-file", {"source": "scanned.csv"})
    desk.drop("a.jpg", scan)
    assert desk.totals() == {"11": 3}


def test_marks_do_not_silently_stay_with_an_id_that_was_wrong(desk, scanned):
    scanned("1,,1,B,0.8,")
    desk.mark("1", mark="3")
    scanned("?1,,1,B,0.8,", "?1,,1,A,0.5,")
    for id in "12":
        desk.settle(typed=id)
    assert desk.totals() == {"1": [3], "2": [2]}
    assert "Whose marks are these?" in desk.says("settle")
    desk.settle(how="give", who="2")
    assert desk.totals() == {"1": [0], "2": 5}


def test_the_pages_of_one_student_are_joined_when_an_id_is_mended(client, write):
    parts = [{"text": "What is 2 + 2?", "answer": 4}] * 20
    quizgen.build(
        write("long.yaml", [{"id": "q", "text": "Add.", "parts": parts}]),
        format="bubbles",
        output="out",
    )
    desk, pages = Desk(client), Printed(Path("out")).geometry.pages(1)
    first, second = ([field.label for field in page] for page in pages)
    rows = [
        ["id,name,version", *first, *second, "sheet"],
        ["5,,1", *["4"] * len(first), *["?page 2 missing"] * len(second), "a"],
        ["6,,1", *["?page 1 missing"] * len(first), *["4"] * len(second), "b"],
    ]
    write("out/results/scanned.csv", "\n".join(map(",".join, rows)))
    desk.job("count-scanned", {})
    assert "Page 2 of this sheet" in desk.says("settle")
    desk.post("paper/move", {"who": "5"}, student="6")
    assert desk.totals() == {"5": 20}
    desk.undo()
    desk.settle(chosen="-")
    assert desk.totals() == {"5": len(first), "6": [len(second)]}


def test_a_file_of_other_pages_is_refused_in_one_line(desk):
    pages = [Image.new("L", (200, 200), 255) for _ in range(5)]
    for n, page in enumerate(pages):
        page.paste(0, (20, 20, 100 + n, 100))
    pages[0].save("notes.tif", save_all=True, append_images=pages[1:])
    said = desk.drop("notes.tif", Path("notes.tif").read_bytes())
    assert said.count("QR code") == 1
    assert "2 more" in said


def test_no_download_leaves_out_a_scanned_sheet(desk, scanned, write):
    scanned("1,,1,B,0.8,2")
    write("out/results/scanned.csv", f"{HEAD},sheet\n1,,1,A,0.8,2,page 1\n")
    assert "not counted yet" in desk.get("download/marks").text


def test_from_scans_to_a_gradebook_by_keyboard(desk, built, served, page, passes_axe, write):
    printed, keys = Printed(built), page.keyboard
    double = printed.sheet({"id": "11", "1": "B", "2": "0.8"})
    double.answer(double.fields["1"], "A", pens.Hand())
    scans = printed.save("a.jpg", double.image), printed.scan("b.jpg", {"1": "B", "2": "0.5"})

    def shows(heading):
        expect(page.get_by_role("heading", name=heading)).to_be_visible(timeout=30_000)
        page.wait_for_load_state()

    page.goto(f"{served.address}marking/")
    page.get_by_role("link", name="Start marking").press("Enter")
    shows("Bring in the answers")
    page.locator("[type=file]").set_input_files(scans)
    shows("Settle 2 doubts")
    passes_axe(page)
    page.get_by_role("link", name="Settle the doubts").press("Enter")
    shows("Whose sheet is this?")
    assert page.locator(".crop").evaluate("image => image.naturalWidth") > 100
    passes_axe(page)
    keys.type("12\na")  # The last key is pressed before its page has come.
    shows("Nothing is left to settle")
    keys.press("Control+z")
    keys.press("b")
    expect(page.locator(".last-step")).to_contain_text("1 is B")

    page.goto(f"{served.address}marking/written/?name=out&question=why")
    keys.type("ac\n")
    shows("12")
    with page.expect_response("**/draft?*"):
        keys.type("1")
    served.restart()
    page.goto(f"{served.address}marking/written/?name=out&question=why")
    expect(page.get_by_label("type the mark")).to_have_value("1")
    keys.press("ArrowUp")
    expect(page.get_by_label("An example.")).to_be_checked()
    passes_axe(page)

    page.goto(f"{served.address}marking/paper/new?name=out")
    keys.type("20\n")
    shows("20")
    keys.type("z\n")
    expect(page.get_by_text("Give one letter from A to C.")).to_be_visible()
    passes_axe(page)
    keys.press("ArrowUp")
    keys.type("a\n4/5\n0\n\n")
    shows("Whose paper is it?")

    page.goto(f"{served.address}marking/corrections/question?name=out&part=choice")
    page.get_by_label("Accept another answer").press("Space")
    page.get_by_label("One", exact=True).press("Space")
    shows("1 total would change")
    passes_axe(page)
    page.get_by_role("button", name="Make this correction").press("Enter")
    shows("Corrections made")

    page.goto(f"{served.address}marking/hand-back?name=out")
    page.locator("[type=file]").set_input_files(write("export.csv", EXPORT))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download out-for-canvas.csv").press("Enter")
    passes_axe(page)
    rows = Path(download.value.path()).read_text("utf-8").splitlines()[2:]
    assert rows == ["A,51,11,a,X,4", "B,52,12,b,X,2", "C,53,20,c,X,2"]
    assert desk.totals() == {"11": 4, "12": 2, "20": 2}


def test_a_second_tab_is_told_of_a_clash_in_the_grid(desk, scanned, served, page):
    scanned("1,,1,B,0.8,2")
    page.goto(f"{served.address}marking/paper/?name=out&student=1")
    desk.type("1", {"1": "C"})
    page.keyboard.type("A\n")
    expect(page.get_by_text('has changed this to "C"')).to_be_visible()
    assert desk.cells("1")["1"] == "C"
    page.get_by_label("1", exact=True).press("Enter")
    expect(page.locator(".cell").first).to_have_attribute("data-state", "wrong")
    assert desk.cells("1")["1"] == "A"


def test_what_was_typed_over_a_scan_still_stands_when_the_paper_is_moved(desk, scanned):
    scanned("1,,1,A,0.8,2")
    desk.type("1", {"1": "B"})
    desk.post("paper/move", {"who": "2"}, student="1")
    assert desk.totals() == {"2": 4}
