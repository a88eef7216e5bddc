"""A built exam that stays open. A file is read again only when it changes."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple, TypeVar

from quizgen import files
from quizgen.actions.workspace import Workspace
from quizgen.classroom import handouts, merging
from quizgen.classroom.correction_entries import entries_in
from quizgen.classroom.corrections import Corrector
from quizgen.classroom.key_store import KeyStore
from quizgen.classroom.marking import ClassMarker
from quizgen.classroom.reply_store import ReplyStore, read_replies
from quizgen.classroom.row_changes import RowChanges, changes_between
from quizgen.classroom.sitters import Sitter, sitters
from quizgen.errors import Faults, Note, QuizError
from quizgen.exams.corrections_file import find_corrections
from quizgen.exams.folder import ExamFolder
from quizgen.exams.origins import Origins
from quizgen.exams.record import Record
from quizgen.scanning.geometry import KEPT_AS, Geometry, geometry_of
from quizgen.scanning.rows import Rows
from quizgen.scanning.scan_log import ScanLog, read_scan_log

T = TypeVar("T")

_MOST_UNDONE = 100


class ChangedMeanwhile(QuizError):
    """Another tab or a command has changed what the page showed. `now` is what it has become."""

    def __init__(self, message: str, now: str = "") -> None:
        super().__init__(message)
        self.now = now


class Step(NamedTuple):
    """One that can be undone. `files` has each file's content before and after, or None."""

    id: str
    said: str
    is_settling: bool
    paper: str
    rows: RowChanges
    files: dict[Path, tuple[bytes | None, bytes | None]]


class Change:
    """`store` is a copy, which is saved when the change ends. With `said`, it can be undone.

    One that `is_settling` decides one doubt or row, and so is small enough for a key to undo.
    `paper` is the key of the one whose answers it types. `joins` is the id of the step that this
    typing goes on with, so that both are undone together.
    """

    def __init__(self, exam: OpenExam, is_settling: bool = False) -> None:
        self.is_settling, self.paper, self.joins = is_settling, "", ""
        self.exam, self.store, self.said = exam, exam.replies.copy(), ""
        self.before: dict[Path, bytes | None] = {}

    @contextmanager
    def writing(self, *paths: Path) -> Iterator[None]:
        """If the block writes these files, they are put back when the change fails after it."""
        before = {path: _content(self.exam.confined(path)) for path in paths}
        yield
        self.before = before | self.before

    def write(self, path: Path, data: bytes | None) -> None:
        with self.writing(path):
            _put(path, data)

    def read_in(self, paths: Iterable[Path]) -> list[Note]:
        """As `grade` does. Gives what there is to tell."""
        notes: list[Note] = []
        exam = self.exam
        merging.add_files(self.store, paths, exam.record, exam.folder, False, Faults(), notes)
        return notes


class OpenExam:
    """What it gives out is shared between threads, and is changed only through `changing`."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        self.workspace, self.name = workspace, name
        self.folder = folder = ExamFolder(workspace.path(name), self._reach)
        folder.check_reach()
        folder.check_built()
        self.steps: list[Step] = []
        self.downloads: dict[str, object] = {}
        self._kept: dict[str, tuple[object, Any]] = {}

    def confined(self, path: Path) -> Path:
        return self.workspace.path(self.workspace.name(path))

    def _reach(self, path: Path) -> Path:
        if self.workspace.holds(path):
            return path
        needed = f'this exam needs "{self.workspace.name(Path(os.path.realpath(path)))}"'
        outside = "which is not in the folder that quizgen was started in"
        raise QuizError(f"{needed}, {outside}; start quizgen in a folder that holds both")

    def state(self, *paths: Path) -> object:
        """It differs once any of these files, or the record, has been written."""
        return [_status(path) for path in (self.folder.record, *paths)]

    def cached(self, name: str, paths: Iterable[Path], make: Callable[[], T]) -> T:
        state, kept = self.state(*paths), self._kept.get(name)
        if not kept or kept[0] != state:
            kept = self._kept[name] = state, make()
        found: T = kept[1]
        return found

    def keep(self, name: str, path: Path, value: object) -> None:
        """Under the lock: this is what reading the file that was just written would give."""
        self._kept[name] = self.state(path), value

    @property
    def record(self) -> Record:
        return self.cached("record", (), self.folder.read_record)

    @property
    def replies(self) -> ReplyStore:
        path = self.folder.replies
        return self.cached("replies", [path], lambda: read_replies(path, self.record.exam))

    @property
    def sitters(self) -> dict[str, Sitter]:
        return self.cached("sitters", [self.folder.replies], lambda: sitters(self.replies))

    @property
    def has_sheets(self) -> bool:
        return KEPT_AS in self.record.kept

    @property
    def geometry(self) -> Geometry:
        return self.cached("geometry", (), lambda: geometry_of(self.record, self.folder))

    @property
    def scanned(self) -> Rows | None:
        def read() -> Rows | None:
            if not (self.has_sheets and self.folder.scanned.is_file()):
                return None
            rows = Rows(self.geometry, self.record.exam)
            rows.load(self.folder.scanned)
            return rows

        return self.cached("scanned", [self.folder.scanned], read)

    @property
    def scan_log(self) -> ScanLog:
        path = self.folder.scan_log
        return self.cached("scan log", [path], lambda: read_scan_log(path))

    @property
    def corrections_file(self) -> Path:
        folder = self.folder

        def find() -> Path:
            return self.confined(find_corrections(folder, (), []) or folder.corrections)

        return self.cached("corrections file", [folder.path, folder.parent], find)

    @property
    def key_files(self) -> list[Path]:
        """With the record, all that the keys depend on."""
        return [self.corrections_file, self.folder.rekeyed]

    @property
    def corrector(self) -> Corrector:
        name = self.workspace.name(self.corrections_file)
        return self.cached(
            "corrector", self.key_files, lambda: self.corrector_of(self.workspace.read(name).text)
        )

    @property
    def marker(self) -> ClassMarker:
        """It remembers each reply that it has marked."""
        return self.cached("marker", (), lambda: ClassMarker(self.record.exam))

    def corrector_of(self, text: str, notes: list[Note] | None = None) -> Corrector:
        """As if corrections.yaml held this text."""
        faults, record = Faults(), self.record
        entries = entries_in(text, self.corrections_file, faults) if text else []
        keys = KeyStore(self.confined(self.folder.rekeyed), record.seed)
        told = [] if notes is None else notes
        corrector = Corrector(entries, record, Origins(record, self.folder), keys, told, faults)
        faults.raise_any()
        return corrector

    def sitter(self, key: str, store: ReplyStore | None = None) -> Sitter:
        if found := (sitters(store) if store else self.sitters).get(key):
            return found
        raise QuizError("this student is no longer among the papers; go back to the exam's page")

    @contextmanager
    def changing(self, is_settling: bool = False) -> Iterator[Change]:
        """Under the folder's lock, from what is on disk now. If it fails, nothing is changed."""
        with self.folder.locked():
            old, change = self.replies, Change(self, is_settling)
            try:
                yield change
                if change.store != old:
                    self.remove_handouts()
                    change.store.save(self.folder.replies)
                    self.keep("replies", self.folder.replies, change.store)
            except BaseException:
                for path, data in change.before.items():
                    if _content(path) != data:
                        _put(path, data)
                raise
            if change.said:
                self._add_step(old, change)

    def _add_step(self, old: ReplyStore, change: Change) -> None:
        written = {path: (data, _content(path)) for path, data in change.before.items()}
        rows, last = changes_between(old, change.store), self.steps[-1] if self.steps else None
        if change.paper and not rows.after:
            return
        if last and last.id == change.joins and last.rows.still_stand(old):
            self.steps = [*self.steps[:-1], last._replace(rows=last.rows.then(rows))]
        else:
            step = Step(token_hex(8), change.said, change.is_settling, change.paper, rows, written)
            self.steps = [*self.steps[-_MOST_UNDONE:], step]

    @property
    def last_step(self) -> Step | None:
        """Unless its rows have changed since."""
        return next((s for s in self.steps[-1:] if s.rows.still_stand(self.replies)), None)

    def remove_handouts(self) -> None:
        """As `grade` does when marks change, so that old ones are not sent by mistake."""
        folder = self.folder
        self.confined(folder.students)
        if found := [*handouts.student_handouts(folder), *filter(Path.is_file, [folder.upload])]:
            handouts.remove(folder, found)

    def undo(self, id: str) -> str:
        """Take back the latest step, which is `id`. Gives what that had said."""
        with self.changing() as change:
            if not (self.steps and (step := self.steps[-1]).id == id):
                raise ChangedMeanwhile("that is no longer the last thing done; reload this page")
            is_same = all(_content(path) == after for path, (_, after) in step.files.items())
            store, rows = change.store, step.rows
            if not (is_same and rows.still_stand(store) and rows.take_back(store)):
                self.steps = []
                raise ChangedMeanwhile("this cannot be undone, as those rows have changed since")
            for path, (before, _) in step.files.items():
                change.write(path, before)
        self.steps = [each for each in self.steps if each is not step]
        return step.said


def _status(path: Path) -> object:
    with suppress(FileNotFoundError):
        return files.state(path)
    return None


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _put(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
    else:
        files.write_whole(path, data)
