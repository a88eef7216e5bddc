"""From marks on paper to replies."""

import cv2
import numpy as np
import pytest
import zxingcpp

from benchmarks.scanning import accuracy, cameras
from benchmarks.scanning.pens import SCALE, Hand
from quizgen.scanning import images, locating
from quizgen.scanning.geometry import Code
from quizgen.scanning.reading import read_page

PEN = Hand()
USUAL = {"id": "0420", "1a": "A", "1b": "D", "1i": "E", "2": "B,D", "3a": "-0.125", "4": "2.5"}


def read(sheet, change=lambda image: image):
    image = change(cv2.resize(sheet.image, None, fx=0.7, fy=0.7, interpolation=cv2.INTER_AREA))
    (sighting,) = locating.sightings(image)
    page = sheet.geometry.pages(1)[0]
    view = locating.straight_view(image, sighting, page, sheet.geometry)
    return read_page(view, page, sheet.geometry)


def filled(readings):
    return {label: reading.cell for label, reading in readings.items() if reading.cell}


def bubble(sheet, label, symbol, group=0):
    return sheet.places(sheet.fields[label])[group][symbol]


def pixel(at):
    """On A4, the frame starts 11 mm from the left and 18 mm from the top."""
    return round((at[0] + 11) * SCALE), round((at[1] + 18) * SCALE)


def test_synthetic_sheets_are_read_right_or_flagged(any_release):
    counts = accuracy.tally(any_release.folder, range(500_000, 500_010))
    assert not any(row["wrong"] or row["refused"] for row in counts.values())
    assert counts["crossed out"].keys() == {"flagged"}
    clean = counts["clean fill"] + counts["clean fill, light pencil"]
    assert clean.total() > 60
    assert clean["flagged"] < 0.03 * clean.total()


@pytest.mark.parametrize("turns", range(4))
def test_any_way_up(one_page, turns):
    readings = read(one_page.sheet(USUAL), lambda image: np.rot90(image, turns).copy())
    assert filled(readings) == USUAL


@pytest.mark.parametrize("style", ["tick", "cross"])
def test_ticks_and_crosses_count_when_they_are_the_habit_but_not_in_a_tick_all(one_page, style):
    replies = {**USUAL, "4": ""}
    cells = filled(read(one_page.sheet(replies, hand=Hand(style), seed=1)))
    assert cells == {"id": "0420", "1a": "A", "1b": "D", "1i": "E", "2": "?B,D", "3a": "-0.125"}


def test_each_kind_of_doubtful_mark_is_flagged(any_release):
    sheet = any_release.sheet({**USUAL, "1c": "A,C"})
    sheet.fill(bubble(sheet, "1d", "B"), Hand(darkness=0.2))
    sheet.cross_out(bubble(sheet, "1e", "B"), PEN)
    sheet.erased(bubble(sheet, "1f", "B"), PEN, left=0.5)
    sheet.cross(bubble(sheet, "1g", "B"), PEN)
    cv2.circle(sheet.image, pixel(bubble(sheet, "1h", "B")), 32, 40, 4)
    cv2.circle(sheet.image, pixel(bubble(sheet, "1k", "B")), 28, 255, -1)  # glare, or white-out
    doubts = {"1c": "?A,C", "1d": "?B", "1e": "?B", "1f": "?B", "1g": "?B", "1h": "?", "1k": "?"}
    assert filled(read(sheet)) == USUAL | doubts


def test_a_clean_erasure_beside_a_firm_mark_is_no_doubt(one_page):
    sheet = one_page.sheet(USUAL)
    sheet.erased(bubble(sheet, "1a", "C"), PEN, left=0.1)
    assert filled(read(sheet)) == USUAL


def test_a_number_must_be_whole_and_bubbled(one_page):
    sheet = one_page.sheet({**USUAL, "3b": "1", "3c": "1.2.3", "3d": "-"})
    sheet.fill(bubble(sheet, "3b", "5", group=3), PEN)
    field = sheet.fields["3e"]
    sheet.write((field.x + 11, field.y + 7.2), "7", Hand(darkness=0.35))
    assert filled(read(sheet)) == USUAL | {"3b": "?1_5", "3c": "?1.2.3", "3d": "?-", "3e": "?"}


@pytest.mark.parametrize("degrees", range(0, 180, 26))
def test_a_fill_that_is_struck_through_at_any_angle_is_a_doubt(any_release, degrees):
    sheet = any_release.sheet(USUAL, seed=degrees)
    for label, symbol, group in (("2", "C", 0), ("1j", "C", 0), ("3b", "4", 2)):
        sheet.strike(bubble(sheet, label, symbol, group), PEN, np.radians(degrees))
    cells = filled(read(sheet))
    assert {label for label, cell in cells.items() if cell[0] == "?"} == {"2", "1j", "3b"}


@pytest.mark.parametrize("end", [(4, 0), (2.5, -2.5), (0, 3)])
def test_in_a_tick_all_a_line_that_shows_on_one_side_only_is_a_doubt(any_release, end):
    sheet = any_release.sheet(USUAL)
    at = np.array(bubble(sheet, "2", "B"))
    cv2.line(sheet.image, pixel(at), pixel(at + end), 50, 4)
    assert filled(read(sheet)) == USUAL | {"2": "?B,D"}


@pytest.mark.parametrize("radius", [1.5, 2, 3])
@pytest.mark.parametrize("hand", [PEN, Hand(darkness=0.4, grain=0.25)], ids=["pen", "pencil"])
def test_a_circled_letter_is_a_doubt(any_release, radius, hand):
    sheet = any_release.sheet(USUAL)
    # Alone, among five options, beside a filled bubble, and in a tick-all.
    circled = {"1d": "A", "1k": "E", "1a": "C", "2": "A"}
    for label, symbol in circled.items():
        sheet.circle(bubble(sheet, label, symbol), hand, radius)
    cells = filled(read(sheet))
    assert all(cells[label].startswith("?") for label in circled)
    assert cells["1b"] == "D"


def test_a_letter_that_is_written_beside_its_row_is_a_doubt(any_release):
    sheet = any_release.sheet(USUAL)
    x, y = bubble(sheet, "1m", "B")
    sheet.write((x + 9, y), "B", PEN)
    assert filled(read(sheet)) == USUAL | {"1m": "?"}


def test_a_dot_on_a_bubbles_symbol_is_not_taken_for_the_symbol(one_page):
    sheet = one_page.sheet(USUAL)
    cv2.circle(sheet.image, pixel(bubble(sheet, "1c", "B")), 6, 130, -1)
    assert filled(read(sheet)) == USUAL | {"1c": "?B"}


def threshold(image):
    return cv2.threshold(image, 150, 255, cv2.THRESH_BINARY)[1]


SCANNERS_THAT_LOSE_PENCIL = {
    "threshold": threshold,
    "threshold, then reduced": lambda image: cv2.resize(threshold(image), None, fx=0.6, fy=0.6),
    "background removed": lambda image: cv2.convertScaleAbs(image, alpha=1.45),
}


@pytest.mark.parametrize("scanner", SCANNERS_THAT_LOSE_PENCIL)
@pytest.mark.parametrize("printer", [np.copy, cameras.laser_printed], ids=["inkjet", "laser"])
def test_a_scan_that_loses_pencil_vouches_for_no_answer_that_could_have_held_some(
    any_release, printer, scanner
):
    sheet = any_release.sheet({})
    sheet.image = printer(sheet.image)
    for label, reply in (USUAL | {"3b": "12", "3c": "7", "4": "2"}).items():
        sheet.answer(sheet.fields[label], reply)
    field = sheet.fields["3c"]
    sheet.write((field.x + 11, field.y + 7.2), "7", PEN)
    for at in (("1c", "B"), ("2", "A"), ("3b", "5", 3), ("4", ".5", 1)):
        sheet.fill(bubble(sheet, *at), Hand(darkness=0.25))
    cells = filled(read(sheet, lambda _: SCANNERS_THAT_LOSE_PENCIL[scanner](sheet.image)))
    assert all(cells[label].startswith("?") for label in ("1c", "2", "3b", "4"))
    assert (cells["1a"], cells["1b"], cells["3c"]) == ("A", "D", "7")


def test_a_grey_scan_of_a_laser_print_has_no_doubts(any_release):
    sheet = any_release.sheet({})
    sheet.image = (cameras.laser_printed(sheet.image) * 0.96).astype(np.uint8)
    for label, reply in USUAL.items():
        sheet.answer(sheet.fields[label], reply)
    assert filled(read(sheet)) == USUAL


@pytest.mark.parametrize("window", [21, 29])
def test_a_scanner_apps_hollow_marks_are_read(any_release, window):
    def app(image):
        image = cameras.app_black_and_white(image, window)
        assert image[18 * 7, 11 * 7] == 255  # the middle of a corner mark
        return image

    cells = filled(read(any_release.sheet(USUAL), app))
    assert (cells["1a"], cells["1b"], cells["1i"], cells["1c"]) == ("A", "D", "E", "?")
    assert USUAL.items() <= {label: cell.lstrip("?") for label, cell in cells.items()}.items()


@pytest.mark.parametrize("exam", ["AAAAAAAA", "MZXW6YTB", "Q7RKD2LP", "ZZ234567"])
def test_a_hollowed_code_is_read_whatever_it_spells(exam):
    code = Code(exam, 1, 1)
    symbol = zxingcpp.create_barcode(str(code), zxingcpp.BarcodeFormat.QRCode, ec_level="Q")
    page = np.pad(np.array(symbol.to_image(scale=8)), ((0, 1800), (1200, 0)), constant_values=255)
    [sighting] = locating.sightings(cameras.app_black_and_white(page, 15))
    assert sighting.code == code


@pytest.mark.parametrize("corner", range(4))
def test_a_tilted_photo_of_a_sheet_without_a_corner_is_read(any_release, corner):
    sheet = any_release.sheet(USUAL | {"3d": "908"})
    page = cameras.torn(sheet.image, corner, 38, behind=90)
    jpeg = cameras.capture(page, np.random.default_rng(corner), dpi=150, phone=True)
    photo = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE)
    assert filled(read(sheet, lambda _: photo)) == USUAL | {"3d": "908"}


def test_a_sheet_without_two_corners_is_refused(one_page):
    sheet = one_page.sheet(USUAL)
    sheet.image = cameras.torn(cameras.torn(sheet.image, 0, 38), 2, 38)
    with pytest.raises(images.Refused, match="corner marks"):
        read(sheet)
