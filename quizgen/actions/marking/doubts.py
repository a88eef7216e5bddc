"""Settling the scanner's doubts. Each is mended in scanned.csv, as it would be in a spreadsheet."""

from __future__ import annotations

import re
from itertools import islice, product
from typing import NamedTuple

from quizgen.actions.marking import papers
from quizgen.actions.marking.open_exam import Change, ChangedMeanwhile, OpenExam
from quizgen.actions.marking.rows import Sheets, id_of, is_scanned, sheet_in
from quizgen.classroom.responses import DOUBT, LEFT_BLANK
from quizgen.classroom.sitters import settle_one
from quizgen.classroom.source_rows import VERSION, blank_of
from quizgen.errors import QuizError
from quizgen.items.blanks import Blank
from quizgen.scanning import extra
from quizgen.scanning.doubts import Doubt, Entry, box_of, entries_in_doubt
from quizgen.scanning.geometry import ID
from quizgen.scanning.rows import SHEET, Row, Rows, claimed_id, is_missing, sources

_MOST_READINGS = 4
_SAID = {LEFT_BLANK: "not answered", "": "still to be marked"}
_TWO_MARKS = re.compile(r"\[([^\[\]]*)\]")


class OpenDoubt(NamedTuple):
    entry: Entry
    doubt: Doubt

    @property
    def sheet(self) -> str:
        return self.entry.row[SHEET]

    @property
    def key(self) -> str:
        """It changes with the cell."""
        return f"{self.sheet}|{self.doubt.label}|{self.doubt.text}"

    @property
    def kind(self) -> str:
        if is_missing(self.doubt.text):
            return "missing"
        return self.doubt.label if self.doubt.label in (ID, VERSION) else "reply"

    @property
    def labels(self) -> list[str]:
        if self.kind != "missing":
            return [self.doubt.label]
        return [label for label, text in self.entry.row.items() if text == self.doubt.text]

    @property
    def readings(self) -> list[str]:
        """What the marks could mean: 0.15 and 0.75 for ?0.[1,7]5."""
        pieces = _TWO_MARKS.split(self.doubt.text.removeprefix(DOUBT))
        ways = product(*(p.split(",") if n % 2 else [p] for n, p in enumerate(pieces)))
        found = ["".join(way).replace("_", "") for way in islice(ways, _MOST_READINGS + 1)]
        return list(filter(None, found)) if len(found) <= _MOST_READINGS else []


def open_doubts(exam: OpenExam) -> list[OpenDoubt]:
    """Ids first, as settling one may join two pages. A reply from elsewhere settles a doubt."""

    def find() -> list[OpenDoubt]:
        rows = exam.scanned
        entries = entries_in_doubt(rows, exam.scan_log, exam.geometry) if rows else []
        found = [OpenDoubt(entry, doubt) for entry in entries for doubt in entry.doubts]
        found = _once_for_rivals(rows, found) if rows else []
        return sorted(found, key=lambda each: (each.kind != ID, each.kind == "missing"))

    def is_answered(each: OpenDoubt) -> bool:
        sitter = (
            None
            if each.entry.row[ID].startswith(DOUBT)
            else everyone.get(claimed_id(each.entry.row))
        )
        if not sitter or each.kind in (ID, VERSION):
            return False
        others = [row for row in sitter.counted if not is_scanned(exam, row)]
        return bool(others) and set(each.labels) <= {k for r in others for k in r.firm_replies}

    folder, everyone = exam.folder, exam.sitters
    in_the_file = exam.cached("doubts", [folder.scanned, folder.scan_log], find)
    return [each for each in in_the_file if not is_answered(each)]


def _once_for_rivals(rows: Rows, found: list[OpenDoubt]) -> list[OpenDoubt]:
    """Two sheets with one id are one doubt, asked of the later: the earlier may have been settled.

    The later one's other doubts wait, as it may be a second scan.
    """
    earlier: set[int] = set()
    later: set[int] = set()
    seen: set[int] = set()
    for row in (each.entry.row for each in found if each.kind == ID):
        if rivals := seen.intersection(map(id, rows.rivals(row))):
            earlier |= rivals - later
            later.add(id(row))
        seen.add(id(row))
    return [e for e in found if id(e.entry.row) not in (earlier if e.kind == ID else later)]


def blank_in_doubt(exam: OpenExam, each: OpenDoubt) -> Blank | None:
    printed = exam.record.exam
    version = printed.find_version(each.entry.row[VERSION])
    return blank_of(printed.versions[version - 1], each.doubt.label) if version else None


def rivals(exam: OpenExam, each: OpenDoubt) -> list[Row]:
    """The other sheets that have this one's id."""
    return exam.scanned.rivals(each.entry.row) if exam.scanned and each.kind == ID else []


def differing(exam: OpenExam, each: OpenDoubt) -> list[str]:
    """The blanks that a sheet with the same id answers otherwise."""
    row, others = each.entry.row, rivals(exam, each)
    labels = exam.scanned.labels if exam.scanned else []
    return [label for label in labels if any(other[label] != row[label] for other in others)]


def pages_of(exam: OpenExam, sheet: str) -> list[str]:
    """The digests of its pages that are stored."""
    row, scans = sheet_in(exam.scanned, sheet), exam.scan_log.scans
    return [scans[name].digest for name in sources(row) if name in scans] if row else []


def picture(exam: OpenExam, digest: str, label: str) -> bytes:
    """The part of a page that holds this blank or the id, as a JPEG."""
    extra.require()
    from quizgen.scanning import review  # It imports the extra.

    scan = next((scan for scan in exam.scan_log.scans.values() if scan.digest == digest), None)
    if scan:
        fields = exam.geometry.pages(scan.version)[scan.page - 1]
        exam.confined(exam.folder.scanned_page(digest))
        image = review.page_image(exam.folder, digest)
        if image is not None and label in (ID, *(field.label for field in fields)):
            return review.cropped(image, box_of(label, scan, exam.geometry))
    raise QuizError("this picture is no longer stored")


def settle(exam: OpenExam, key: str, typed: str) -> str:
    """`typed` is the reply, the id or the version. For a missing page, its blanks are empty."""
    with exam.changing(is_settling=True) as change:
        each, sheets = _doubt(exam, key), Sheets(change)
        row, label, text = sheets.row(each.sheet), each.doubt.label, papers.cleaned(typed)
        whose = " ".join(filter(None, (row["name"], row[ID].removeprefix(DOUBT)))) or each.sheet
        if each.kind == ID:
            sheets.set_id(row, id := id_of(exam, text))
            change.said = f"{each.sheet} has the id {id}."
        elif each.kind == VERSION:
            papers.version_named(exam.record.exam, text)
            row[VERSION], change.said = text, f"{whose} sat version {text}."
        elif each.kind == "missing":
            row.update(dict.fromkeys(each.labels, LEFT_BLANK))
            change.said = f"{whose} has no answers to {label}."
        else:
            _check_reply(exam, each, text)
            row[label] = text
            change.said = f"{whose}: question {label} is {_SAID.get(text, text)}."
            sheets.rows.mark_as_present(row)
            if text and _mend_in_place(change, each, text):
                sheets.write()
                return change.said
        sheets.save()
    return change.said


def remove_sheet(exam: OpenExam, key: str) -> str:
    with exam.changing(is_settling=True) as change:
        each, sheets = _doubt(exam, key), Sheets(change)
        sheets.remove(sheets.row(each.sheet))
        sheets.save()
        change.said = f"Left out {each.sheet}."
    return change.said


def _doubt(exam: OpenExam, key: str) -> OpenDoubt:
    if found := next((each for each in open_doubts(exam) if each.key == key), None):
        return found
    raise ChangedMeanwhile("not saved: this was settled in another tab or program; reload the page")


def _check_reply(exam: OpenExam, each: OpenDoubt, text: str) -> None:
    """A written answer may be left to be marked later."""
    row, label, blank = each.entry.row, each.doubt.label, blank_in_doubt(exam, each)
    if not (text or (blank and blank.marked_by_hand)):
        raise QuizError(f'type what the student meant, or "{LEFT_BLANK}" for no answer')
    version = exam.record.exam.find_version(row[VERSION])
    if advice := papers.why_unreadable(exam, version or 1, label, text):
        raise QuizError(advice)


def _mend_in_place(change: Change, each: OpenDoubt, text: str) -> bool:
    """Reading the whole file again is slow, and is needless if this cell has been read."""
    label, store, exam = each.doubt.label, change.store, change.exam
    if (key := claimed_id(each.entry.row)) not in exam.sitters:
        return False
    sitter = exam.sitter(key, store)
    own = [row for row in sitter.rows if is_scanned(exam, row)]
    if len(own) != 1 or own[0].origin != each.sheet:
        return False
    reply = own[0].replies.get(label)
    if not reply or reply.text != each.doubt.text:
        return False
    own[0].replies = own[0].replies | {label: reply._replace(text=text)}
    own[0].is_held = True  # It counts again unless it now disagrees with another row.
    settle_one(store, sitter)
    return True
