"""From marks on paper to replies."""

import cv2
import numpy as np
import pytest

from benchmarks.scanning import accuracy
from benchmarks.scanning.pens import SCALE, Hand
from quizgen.scanning import locating
from quizgen.scanning.reading import read_page

PEN = Hand()
USUAL = {"id": "0420", "1a": "A", "1b": "D", "1i": "E", "2": "B,D", "3a": "-0.125", "4": "2.5"}


def read(sheet, change=lambda image: image):
    image = change(cv2.resize(sheet.image, None, fx=0.7, fy=0.7, interpolation=cv2.INTER_AREA))
    (sighting,) = locating.sightings(image)
    view = locating.straight_view(image, sighting, sheet.geometry.frame)
    return read_page(view, sheet.geometry.pages(1)[0], sheet.geometry)


def filled(readings):
    return {label: reading.cell for label, reading in readings.items() if reading.cell}


def bubble(sheet, label, symbol, group=0):
    return sheet.places(sheet.fields[label])[group][symbol]


def pixel(at):
    """On A4, the frame starts 11 mm from the left and 18 mm from the top."""
    return round((at[0] + 11) * SCALE), round((at[1] + 18) * SCALE)


def test_synthetic_sheets_are_read_right_or_flagged(one_page):
    counts = accuracy.tally(one_page.folder, range(500_000, 500_016))
    assert not any(row["wrong"] or row["refused"] for row in counts.values())
    assert counts["crossed out"].keys() == {"flagged"}
    clean = counts["clean fill"] + counts["clean fill, light pencil"]
    assert clean.total() > 100
    assert clean["flagged"] < 0.02 * clean.total()


@pytest.mark.parametrize("turns", range(4))
def test_any_way_up(one_page, turns):
    readings = read(one_page.sheet(USUAL), lambda image: np.rot90(image, turns).copy())
    assert filled(readings) == USUAL


@pytest.mark.parametrize("style", ["tick", "cross"])
def test_ticks_and_crosses_count_when_they_are_the_habit_but_not_in_a_tick_all(one_page, style):
    replies = {**USUAL, "4": ""}
    cells = filled(read(one_page.sheet(replies, hand=Hand(style))))
    assert cells == {"id": "0420", "1a": "A", "1b": "D", "1i": "E", "2": "?B,D", "3a": "-0.125"}


def test_each_kind_of_doubtful_mark_is_flagged(one_page):
    sheet = one_page.sheet({**USUAL, "1c": "A,C"})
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


def test_a_black_and_white_scan_cannot_vouch_for_an_empty_answer(one_page):
    sheet = one_page.sheet(USUAL)
    sheet.fill(bubble(sheet, "1c", "B"), Hand(darkness=0.25))
    readings = read(sheet, lambda image: cv2.threshold(image, 150, 255, cv2.THRESH_BINARY)[1])
    assert readings["1c"].cell == "?"
    assert USUAL.items() <= filled(readings).items()
