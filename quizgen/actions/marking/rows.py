"""Giving a row to another student, or leaving it out. A scanned one is changed in scanned.csv."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from quizgen.actions.marking import papers
from quizgen.actions.marking.open_exam import Change, ChangedMeanwhile, OpenExam
from quizgen.classroom import merging
from quizgen.classroom.responses import DOUBT
from quizgen.classroom.roster import same_id
from quizgen.classroom.sitters import Entering, Sitter, key_of
from quizgen.classroom.source_rows import BROWSER, NAME, SourceRow, roster_of
from quizgen.errors import QuizError, brief
from quizgen.scanning.geometry import ID
from quizgen.scanning.rows import JOINER, SHEET, Row, Rows, claimed_id, sources


class WhichVersion(QuizError):
    """A typed paper is given to a student for whom another version was printed."""


def id_of(exam: OpenExam, typed: str) -> str:
    """From an id or a whole name. With a class list, it must be on that."""
    typed, roster = papers.cleaned(typed), roster_of(exam.record.exam)
    if (key := papers.find(exam, typed)) and (id := exam.sitter(key).student.id):
        return id
    if not typed or typed.startswith(DOUBT) or any(sign in typed for sign in "[]_,"):
        raise QuizError("type the student's id, as it is on the paper")
    if roster:
        raise QuizError(f'nobody on the class list has the id or name "{brief(typed)}"')
    return typed


def sheet_in(rows: Rows | None, sheet: str) -> Row | None:
    found = [row for row in rows.rows if row[SHEET] == sheet] if rows and sheet else []
    return found[0] if len(found) == 1 else None


class Sheets:
    """A copy of scanned.csv to change. `save` writes it, and reads it into the replies."""

    def __init__(self, change: Change) -> None:
        scanned = change.exam.scanned
        if not scanned:
            raise ChangedMeanwhile("scanned.csv is no longer there; reload this page")
        self._change, self.rows = change, scanned.copy()
        self._moved: dict[str, str] = {}  # each page whose id has changed, and to what

    def row(self, sheet: str) -> Row:
        if row := sheet_in(self.rows, sheet):
            return row
        raise ChangedMeanwhile("this sheet was changed in another tab or program; reload this page")

    def set_id(self, row: Row, id: str) -> None:
        """A sheet in doubt that also claims the id is left with none."""
        exam, is_confirmed = self._change.exam.record.exam, claimed_id(row) == same_id(id)
        if not is_confirmed:
            paper = roster_of(exam).get(same_id(id))
            row["name"] = paper.name if paper else row["name"]
        row[ID] = id
        self._moved |= dict.fromkeys(sources(row), id)
        for rival in self.rows.rivals(row) if is_confirmed else ():
            if rival[ID].startswith(DOUBT):
                rival[ID] = DOUBT

    def remove(self, row: Row) -> None:
        """If it was one of two that had the same id, the other is no longer in doubt."""
        rivals = self.rows.rivals(row)
        self.rows.rows = [each for each in self.rows.rows if each is not row]
        self._moved |= dict.fromkeys(sources(row), "")
        exam = self._change.exam
        log, scans = exam.scan_log, exam.scan_log.scans
        if digests := [scans[name].digest for name in sources(row) if name in scans]:
            log = replace(log, removed=[*log.removed, *digests])
            self._change.write(exam.folder.scan_log, log.to_json())
        for rival in rivals:
            pages = (scans[name] for name in sources(rival) if name in scans)
            if not (self.rows.rivals(rival) or any(ID in scan.doubts for scan in pages)):
                rival[ID] = rival[ID].removeprefix(DOUBT)

    def write(self) -> None:
        exam = self._change.exam
        self._change.write(exam.folder.scanned, self.rows.to_csv())
        exam.keep("scanned", exam.folder.scanned, self.rows)

    def save(self) -> None:
        change, store = self._change, self._change.store
        self.rows.gather()
        self.write()
        before = [row for row in store.rows if is_scanned(change.exam, row)]
        counted = [row for row in before if not row.is_held]
        # A page that has another id now has not merely left the file: its old row must go.
        moved = ((row, set(map(same_id, self._new_ids(row)))) for row in before)
        _without(change, [row for row, ids in moved if ids and same_id(row.id) not in ids])
        change.read_in([change.exam.folder.scanned])
        self._query_entered(counted)

    def _query_entered(self, counted: Sequence[SourceRow]) -> None:
        """What was entered for a sheet that is no longer that student's may have to go with it."""
        ids = {page: row[ID] for row in self.rows.rows for page in sources(row)}
        lost = {}
        for row in counted:
            now = [ids[page] for page in row.origin.split(JOINER) if page in ids]
            if now and all(same_id(id.removeprefix(DOUBT)) != row.owner for id in now):
                lost[row.owner] = DOUBT if now[0].startswith(DOUBT) else now[0] or DOUBT
        for row in self._change.store.rows:
            if row.source == BROWSER and row.replies and row.owner in lost:
                row.moved_to = lost[row.owner]

    def _new_ids(self, row: SourceRow) -> list[str]:
        return [self._moved[page] for page in row.origin.split(JOINER) if page in self._moved]


def is_scanned(exam: OpenExam, row: SourceRow) -> bool:
    return row.source == exam.folder.scanned.name and exam.scanned is not None


def _in_the_file(exam: OpenExam, rows: Sequence[SourceRow]) -> list[SourceRow]:
    return [r for r in rows if is_scanned(exam, r) and sheet_in(exam.scanned, r.origin)]


def _without(change: Change, rows: Collection[SourceRow]) -> None:
    gone = set(map(id, rows))
    change.store.rows = [row for row in change.store.rows if id(row) not in gone]


def give(change: Change, rows: Sequence[SourceRow], id: str) -> None:
    """These rows are that student's. Where they then disagree with theirs, they are held back."""
    store, moving = change.store, [row for row in rows if row.owner != same_id(id)]
    theirs = {row.source for row in store.rows if row.owner == same_id(id)}
    scanned = _in_the_file(change.exam, moving)
    for row in (row for row in moving if row not in scanned):
        if row.source in theirs:
            where = Path(row.path).name
            raise QuizError(f"the id {id} has answers from {where} already; remove those first")
        is_known = bool(theirs) or same_id(id) in roster_of(store.exam)
        row.remember_as_read()
        row.id, row.name = id, "" if is_known else row.name
        row.is_held, row.has_left, row.moved_to = True, False, ""
    if scanned:
        sheets = Sheets(change)
        for row in scanned:
            sheets.set_id(sheets.row(row.origin), id)
        sheets.save()
        typed_over = {row.origin: row.overruled for row in scanned}
        for row in (row for row in store.rows if is_scanned(change.exam, row)):
            row.overruled |= {k: v for k, v in typed_over.get(row.origin, {}).items() if k != NAME}
    merging.settle(store)


def leave_out(change: Change, rows: Sequence[SourceRow]) -> None:
    """They stay out when their file is read again, unless they had been mended out of it."""
    scanned = [row for row in _in_the_file(change.exam, rows) if not row.has_left]
    _without(change, rows)
    of_files = (r for r in rows if r.source != BROWSER and not is_scanned(change.exam, r))
    change.store.removed += (row for row in of_files if not row.moved_to)
    if scanned:
        sheets = Sheets(change)
        for sheet in dict.fromkeys(row.origin for row in scanned):
            sheets.remove(sheets.row(sheet))
        sheets.save()
    merging.settle(change.store)


def move_paper(exam: OpenExam, key: str, typed: str, version: str = "") -> str:
    """All that counts for this student is another's. Gives the other's key."""
    with exam.changing() as change:
        sitter, id = exam.sitter(key, change.store), id_of(exam, typed)
        change.said = f"The paper of {sitter.student.title} now has the id {id}."
        _settle_version(change, sitter, id, version)
        give(change, sitter.counted, id)
    return key_of(same_id(id))


def _settle_version(change: Change, sitter: Sitter, id: str, typed: str) -> None:
    """A typed paper has the version of the student that it was typed under, which may be wrong."""
    exam = sitter.exam
    theirs = roster_of(exam).get(same_id(id))
    is_stated = any(row.version for row in sitter.counted if row.source != BROWSER)
    if not (sitter.entered and theirs) or is_stated or theirs.version == sitter.version:
        return
    if not (number := exam.find_version(typed)):
        own, now = (exam.versions[n - 1].name for n in (theirs.version, sitter.version))
        printed = f"version {own} was printed for {theirs.name or theirs.id}"
        raise WhichVersion(f"{printed}, but this is marked as version {now}; look at the paper")
    Entering(change.store, sitter).version(number)


def remove_row(exam: OpenExam, key: str, source: str) -> str:
    with exam.changing() as change:
        sitter = exam.sitter(key, change.store)
        if not (rows := [row for row in sitter.counted if row.source == source]):
            raise ChangedMeanwhile("those answers have been removed already; reload this page")
        where = Path(rows[0].path).name
        change.said = f"Removed the answers of {sitter.student.title} from {where}."
        leave_out(change, rows)
    return change.said
