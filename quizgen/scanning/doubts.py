"""The cells of scanned.csv that are still in doubt, why, and where each is on its page."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from quizgen.classroom.responses import DOUBT
from quizgen.scanning.geometry import ID, Box, Geometry
from quizgen.scanning.rows import SHEET, Row, Rows, claimed_id, is_missing, sources
from quizgen.scanning.scan_log import Scan, ScanLog

_MOST_NAMED = 5


class Doubt(NamedTuple):
    """`label` heads the cell's column. `box` is the place on `scan` to show."""

    label: str
    text: str
    reason: str
    scan: Scan | None = None
    box: Box | None = None


class Entry(NamedTuple):
    """A row that has doubts. `scans` are its pages, by source.

    It is known by its `sheet` cell, because its number changes when rows are sorted or deleted.
    """

    row: Row
    scans: dict[str, Scan]
    doubts: list[Doubt]


def entries_in_doubt(rows: Rows, log: ScanLog, geometry: Geometry) -> list[Entry]:
    claims = defaultdict(list)
    for row in rows.rows:
        claims[claimed_id(row)].append(row)
    found = []
    for row in rows.rows:
        scans = {name: log.scans[name] for name in sources(row) if name in log.scans}
        rivals = claims[claimed_id(row)][:_MOST_NAMED] if claimed_id(row) else []
        other_rows = [other[SHEET] or "no sheet" for other in rivals if other is not row]
        entry = Entry(row, scans, [])
        entry.doubts.extend(_doubts(entry, rows, other_rows, geometry))
        if entry.doubts:
            found.append(entry)
    return found


def _doubts(entry: Entry, rows: Rows, other_rows: list[str], geometry: Geometry) -> Iterator[Doubt]:
    gaps = defaultdict(list)
    for label in rows.header:
        text = entry.row[label]
        if is_missing(text):
            gaps[text].append(label)
        elif text.startswith(DOUBT) and label in (ID, "version", *rows.labels):
            scans = list(entry.scans.values())
            scan = next((s for s in scans if label in s.doubts), None)
            reason = scan.doubts[label] if scan else "marked as a doubt"
            if label == ID and not scan:
                scan, reason = next(iter(scans), None), _repeated_id_reason(other_rows)
            box = box_of(label, scan, geometry) if scan else None
            yield Doubt(label, text, reason, scan, box)
    for text, labels in gaps.items():
        span = " to ".join(dict.fromkeys((labels[0], labels[-1])))
        advice = "a missing page: scan it, or settle its id if it has a row of its own"
        yield Doubt(span, text, advice)


def _repeated_id_reason(other_rows: list[str]) -> str:
    if not other_rows:
        return f'no other row has this id now: remove the "{DOUBT}"'
    listed = " and ".join(other_rows)
    return (
        f"scanned twice, or two students gave one id: compare the row of {listed}, "
        f'delete or correct one, and remove the "{DOUBT}"'
    )


def box_of(label: str, scan: Scan, geometry: Geometry) -> Box:
    if label == ID:  # with the name, which says whose sheet it is
        last = geometry.box(geometry.id_field) if geometry.id_field else geometry.frame.name
        return Box(4, -3, last.x + last.width - 3, last.y + last.height + 2)
    fields = geometry.pages(scan.version)[scan.page - 1]
    x, y, width, height = geometry.box(next(field for field in fields if field.label == label))
    return Box(x - 1, y - 1, width + 2, height + 1)
