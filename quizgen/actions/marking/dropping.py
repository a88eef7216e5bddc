"""Taking in scans and responses files, and taking a file out again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from quizgen import files, spreadsheets
from quizgen.actions import Progress
from quizgen.actions.marking.open_exam import Change, OpenExam
from quizgen.actions.scan import read_scans
from quizgen.classroom import merging
from quizgen.classroom.reply_store import ReplyStore
from quizgen.classroom.roster import read_class_list
from quizgen.classroom.row_changes import say_the_same
from quizgen.classroom.source_rows import BROWSER
from quizgen.errors import Fault, Note, Place, QuizError, file_error
from quizgen.messages import counted, first_few
from quizgen.scanning import extra

TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
SCANS = (".pdf", ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".heic", ".heif")

_SCANNING = Lock()  # PDFium cannot be used by two threads at once.


class Taken(NamedTuple):
    said: str
    notes: list[Note]


class Source(NamedTuple):
    """`name` is how the replies know it."""

    name: str
    shown: str
    rows: int


def take_in(exam: OpenExam, paths: Sequence[Path], progress: Progress) -> Taken:
    """All of these files or, if a responses file is at fault, none. They may then be deleted."""
    tables = [path for path in paths if path.suffix.lower() in TABLES]
    scans, said = [path for path in paths if path not in tables], []
    notes: list[Note] = []
    with exam.changing() as change:
        with progress("Reading the answers", len(tables)) as advance:
            for path in tables:
                notes += _read_table(change, path)
                said.append(
                    f"{counted(_sizes(change.store)[path.name.casefold()], 'row')} from {path.name}"
                )
                advance(1)
        if scans:
            said.append(_read_scans(change, scans, progress, notes))
        change.said = f"Read {' and '.join(said)}."
    return Taken(change.said, list(dict.fromkeys(notes)))


def _read_table(change: Change, path: Path) -> list[Note]:
    """A browser does not say where a file lay, so one of the same name is always a newer copy."""
    folder, source = change.exam.folder, path.name.casefold()
    if source == folder.scanned.name and change.exam.has_sheets:
        advice = "settle its doubts here, or give this file another name"
        raise file_error(path.name, f"is the name of this exam's own scanned sheets; {advice}")
    kept = folder.dropped / path.name
    change.write(kept, files.read_bytes(path, spreadsheets.LARGEST))
    store, new_path = change.store, files.path_from(folder.path, kept)
    for row in (row for row in store.rows if row.source == source):
        row.path = new_path
    store.removed = [replace(r, path=new_path) if r.source == source else r for r in store.removed]
    store.left_out = [
        r._replace(path=new_path) if r.source == source else r for r in store.left_out
    ]
    try:
        return change.read_in([kept])
    except QuizError:
        if _is_gradebook(path):
            advice = "once the papers are marked, drop it in under Downloads to have it filled in"
            raise file_error(
                path.name, f"is a gradebook, with no answers in it; {advice}"
            ) from None
        raise


def _is_gradebook(path: Path) -> bool:
    with suppress(QuizError):
        listed = read_class_list(path)
        return bool(listed.system) and not any(c.text[:1].isdigit() for c in listed.table.header)
    return False


def _read_scans(
    change: Change, scans: Sequence[Path], progress: Progress, notes: list[Note]
) -> str:
    folder = change.exam.folder
    if not change.exam.has_sheets:
        advice = "type the answers, or drop in a spreadsheet of them"
        message = f"cannot be read, as this exam was printed without answer sheets; {advice}"
        raise file_error(scans[0].name, message)
    extra.require()
    change.exam.confined(folder.scanned_page("page"))
    with _SCANNING, change.writing(folder.scanned, folder.scan_log):
        result = read_scans(folder, scans, progress)
    faults = _gathered(result.faults)
    if not result.read and (faults or result.empty):
        raise QuizError(*faults or [Fault("every page is blank; scan the side that was filled in")])
    notes += faults
    if result.repeats:
        notes.append(f"Counted only once: {first_few(result.repeats, 5)}.")
    notes += (
        f"{page} stays out, as you chose; to count it, scan it afresh." for page in result.removed
    )
    notes += change.read_in([folder.scanned])
    return counted(result.read, "scanned page")


def _gathered(faults: Sequence[Fault]) -> list[Fault]:
    """Each is told once, with the pages that have it."""
    pages: dict[Fault, list[str]] = {}
    for fault in faults:
        name = Path(fault.place.file).name if fault.place else ""
        pages.setdefault(fault._replace(place=None), []).append(name)
    return [fault._replace(place=Place(first_few(names, 3))) for fault, names in pages.items()]


def scans_are_unread(exam: OpenExam) -> bool:
    """Whether scanned.csv says what the replies lack, as after `quizgen scan` or an edit."""

    def compare() -> bool:
        trial = Change(exam)
        trial.read_in([exam.folder.scanned])
        return not say_the_same(trial.store, exam.replies)

    paths = exam.folder.scanned, exam.folder.replies
    return exam.scanned is not None and exam.cached("unread", paths, compare)


def read_scanned(exam: OpenExam) -> Taken:
    with exam.changing() as change:
        notes = change.read_in([exam.folder.scanned])
        change.said = "Counted the scanned sheets."
    return Taken(change.said, notes)


def sources(exam: OpenExam) -> list[Source]:
    paths, sizes, scanned = exam.replies.paths, _sizes(exam.replies), exam.folder.scanned.name
    if exam.scanned and exam.scan_log.removed:
        paths.setdefault(scanned, scanned)
    return [Source(name, Path(path).name, sizes[name]) for name, path in paths.items()]


def _sizes(store: ReplyStore) -> Counter[str]:
    """How many rows each source now has. One that is held back has an older one beside it."""
    rows = {(row.source, row.owner) for row in store.rows if not row.has_left}
    return Counter(source for source, _ in rows) + Counter(row.source for row in store.left_out)


def remove_source(exam: OpenExam, name: str) -> str:
    """As `grade --forget FILE`. Scanned sheets are set aside, so that they can be scanned again."""
    with exam.changing() as change:
        source = next((each for each in sources(exam) if each.name == name), None)
        if not source or name == BROWSER:
            raise QuizError("that file has been removed already; reload this page")
        merging.forget_source(change.store, name)
        merging.settle(change.store)
        if name == (scanned := exam.folder.scanned).name and exam.scanned:
            change.write(
                files.unused(scanned.with_name("scanned-removed.csv")), scanned.read_bytes()
            )
            change.write(scanned, None)
        change.said = f"Removed all that {source.shown} said."
    return change.said
