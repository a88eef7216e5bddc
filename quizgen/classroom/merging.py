"""Adding a file's rows to the replies that are kept: whose each row is, and what it replaces."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from quizgen.classroom.reply_store import Reply, ReplyStore, Student
from quizgen.classroom.responses import DOUBT, LEFT_BLANK, Entry, read_responses
from quizgen.classroom.roster import same_id
from quizgen.errors import Faults, QuizError, unknown
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record
from quizgen.items.paper import Exam, Paper
from quizgen.messages import first_few

_MOST_NAMED = 8


def add_files(
    store: ReplyStore,
    paths: Iterable[Path],
    record: Record,
    folder: ExamFolder,
    replace: bool,
    left_out: Faults,
    notes: list[str],
) -> None:
    faults = Faults()
    for path in paths:
        with faults.gathered():
            entries = read_responses(path, record.exam, left_out, notes)
            if not entries and not left_out.found:
                notes.append(f"{path} holds no replies; fill it in, and save it")
            source = source_of(path, folder.path)
            Merger(store.students, record.exam, source, left_out, notes).merge(entries)
    faults.raise_any()


def source_of(path: Path, folder: Path) -> str:
    """One name for a file, also after the exam's folder has moved or it is saved as CSV."""
    path, folder = path.resolve().with_suffix(""), folder.resolve()
    return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()


def forget(students: list[Student], who: str) -> Student:
    """Remove the student with this id, or else with this name."""
    found = [s for s in students if s.id and same_id(s.id) == same_id(who)]
    found = found or [s for s in students if _words(s.shown_name) == _words(who)]
    if not found:
        known = [student.id or student.shown_name for student in students]
        raise QuizError(f"the student {unknown(who, known, 'give an id from marks.csv')}")
    if len(found) > 1 and found[0].id:
        raise QuizError(f'{len(found)} students are called "{who}"; give the id')
    students.remove(found[0])
    return found[0]


def absent(exam: Exam, students: Iterable[Student]) -> list[Paper]:
    present = {same_id(student.id) for student in students}
    return [paper for paper in exam.papers if paper.id and same_id(paper.id) not in present]


def _words(name: str) -> frozenset[str]:
    return frozenset(name.casefold().replace(",", " ").split())


def _given(entry: Entry) -> frozenset[tuple[str, str]]:
    return frozenset((label, cell.text) for label, cell in entry.cells.items() if cell.text)


def _is_whole(entry: Entry, earlier: set[tuple[str, str]]) -> bool:
    """Whether a row is the whole paper, so that its empty cells are meant, and not an addition.

    It is if it still has one of the replies that its file gave before, or has retyped most.
    """
    retyped = dict(earlier).keys() & dict(_given(entry)).keys()
    return not earlier.isdisjoint(_given(entry)) or 2 * len(retyped) > len(earlier)


class Merger:
    """Merges one file into `students`. A row that cannot be placed goes to `faults`."""

    def __init__(
        self, students: list[Student], exam: Exam, source: str, faults: Faults, notes: list[str]
    ) -> None:
        self._students, self._exam, self._source = students, exam, source
        self._faults, self._notes = faults, notes
        self._roster = {same_id(paper.id): paper for paper in exam.papers if paper.id}
        self._by_id = {same_id(student.id): student for student in students if student.id}
        self._by_name = {_words(s.name): s for s in students if s.name and not s.id}
        self._ids_by_name: defaultdict[frozenset[str], dict[str, str]] = defaultdict(dict)
        people: list[Student | Paper] = [*self._by_id.values(), *self._roster.values()]
        for person in people:
            self._ids_by_name[_words(person.name)][same_id(person.id)] = person.id

    def merge(self, entries: Sequence[Entry]) -> None:
        before, faults = list(self._students), len(self._faults.found)
        entries = self._without_duplicates(entries)
        owners = [self._known(entry) for entry in entries]
        self._recognise_nameless(entries, owners)
        for entry, owner in zip(entries, owners, strict=True):
            with self._faults.gathered():
                self._take(entry, owner)
        seen = set(map(id, owners))
        gone = [s.title for s in before if s.source == self._source and id(s) not in seen]
        if gone and len(self._faults.found) == faults:
            listed = first_few(gone, _MOST_NAMED)
            self._notes.append(f"No longer in this file, but kept (see --forget): {listed}")

    def _without_duplicates(self, entries: Iterable[Entry]) -> list[Entry]:
        groups: defaultdict[object, list[Entry]] = defaultdict(list)
        for entry in entries:
            with self._faults.gathered():
                entry = self._with_id(entry)
                groups[same_id(entry.id) or _words(entry.name) or entry.place].append(entry)
        for group in groups.values():
            for entry in group if len(group) > 1 else ():
                other = group[entry is group[0]].place
                who = f'the id "{entry.id}"' if entry.id else f'the name "{entry.name}"'
                advice = "give each row its own id, or delete one"
                row = f"row {other.line}" if other.file == entry.place.file else other
                self._faults.add(f"{who} is a duplicate of {row}; {advice}", entry.place)
        return [group[0] for group in groups.values() if len(group) == 1]

    def _with_id(self, entry: Entry) -> Entry:
        """A row with a name alone belongs to the one student of that name."""
        ids = self._ids_by_name.get(_words(entry.name), {}) if entry.name else {}
        if entry.id:
            listed = [ids[key] for key in ids if key in self._roster]
            if listed and same_id(entry.id) not in ids:
                message = f'on the roster "{entry.name}" has the id {listed[0]}, not {entry.id}'
                raise QuizError(f"{message}; mend the id or the name").at(entry.place)
            return entry
        if len(ids) > 1:
            message = f'{len(ids)} students are called "{entry.name}"; add the id'
            raise QuizError(message).at(entry.place)
        return entry._replace(id=next(iter(ids.values()), ""))

    def _known(self, entry: Entry) -> Student | None:
        return self._by_id.get(same_id(entry.id)) or self._by_name.pop(_words(entry.name), None)

    def _recognise_nameless(self, entries: Sequence[Entry], owners: list[Student | None]) -> None:
        """A paper with no id or name is known by its replies, or else by its row and half of them.

        So its file can be sorted, mended or given names, and can also be used for other papers.
        """
        nameless = [s for s in self._students if s.source == self._source and not (s.id or s.name)]
        by_replies: defaultdict[object, list[Student]] = defaultdict(list)
        for student in reversed(nameless):
            by_replies[student.version, frozenset(student.given_in(self._source))].append(student)
        for n, entry in enumerate(entries):
            if not owners[n] and (same := by_replies.get((entry.version or 1, _given(entry)))):
                owners[n] = same.pop()
        by_origin = {student.origin: student for left in by_replies.values() for student in left}
        for n, entry in enumerate(entries):
            if not owners[n] and (earlier := by_origin.pop(entry.origin, None)):
                given = earlier.given_in(self._source)
                if len(given & _given(entry)) >= len(given) // 2:
                    owners[n] = earlier

    def _take(self, entry: Entry, student: Student | None) -> None:
        paper = self._roster.get(same_id(entry.id))
        version = self._version(entry, student, paper)
        if student is None:
            student = Student(entry.id, entry.name, version, self._source)
            self._students.append(student)
            if self._roster and not paper:
                who = student.title or "this row"
                self._notes.append(f"{entry.place}: {who} is not on the roster, but is marked")
        elif not paper and student.source != self._source:
            _check_name(entry, student)
        if paper:
            student.id, student.name = paper.id, paper.name or entry.name or student.name
        else:
            # Of 007 and 7, the longer is the one that no spreadsheet has changed.
            student.id, student.name = (
                max(student.id, entry.id, key=len),
                entry.name or student.name,
            )
        is_whole = version != student.version or _is_whole(entry, student.given_in(self._source))
        student.version, student.origin = version, entry.origin
        self._take_replies(entry, student, is_whole)

    def _version(self, entry: Entry, student: Student | None, paper: Paper | None) -> int:
        known = student or paper
        if entry.version is None:
            if not known and len(self._exam.versions) > 1:
                message = "the version is missing; type it from the paper"
                raise QuizError(message).at(entry.version_place)
            return known.version if known else 1
        if student and student.version != entry.version and student.source != self._source:
            message = (
                f'{student.title} sat version {student.version} according to "{student.source}"'
            )
            advice = "mend whichever file is wrong, and grade that one again"
            raise QuizError(f"{message}; {advice}").at(entry.version_place)
        if paper and paper.version != entry.version:
            printed = f"the paper printed for {paper.name or paper.id} was version {paper.version}"
            self._notes.append(f"{entry.version_place}: marked as {entry.version}, but {printed}")
        return entry.version

    def _take_replies(self, entry: Entry, student: Student, is_whole: bool) -> None:
        source, file = self._source, entry.place.file
        for label, cell in entry.cells.items():
            new = Reply(cell.text, source, file, cell.row, cell.column, cell.kind == "date")
            replies = student.replies.setdefault(label, [])
            if not replies:
                replies.append(new)
                continue
            before = student.reply(label)
            own = next((reply for reply in replies if reply.source == source), None)
            if own and own.text == new.text:  # Reading it again must not undo a later file.
                replies[replies.index(own)] = new
            elif new.text or not own or (is_whole and Path(own.file).name == Path(file).name):
                replies[:] = [*(reply for reply in replies if reply is not own), new]
            self._note_change(new, before, student.reply(label))

    def _note_change(self, new: Reply, before: Reply | None, after: Reply | None) -> None:
        if not (before and after and before.text) or DOUBT in (before.text[0], new.text[:1]):
            return
        if after.text != before.text:
            what = f'"{after.text}"' if after.text else "an empty cell"
            origin = f" from {before.place}" if before.source != new.source else ""
            self._notes.append(f'{new.place}: {what} replaces "{before.text}"{origin}')
        elif not new.text and after.source == new.source:
            advice = f'type "{LEFT_BLANK}" for no answer'
            self._notes.append(f'{new.place}: this is empty, so "{after.text}" is kept; {advice}')
        elif new.text and new.text != after.text:
            later = f'the later "{after.text}" from {after.place}'
            self._notes.append(f'{new.place}: "{new.text}" is not used; {later} stands')


def _check_name(entry: Entry, student: Student) -> None:
    """Two classes that are each numbered from 1 must not be merged into one."""
    if entry.name and student.name and _words(entry.name).isdisjoint(_words(student.name)):
        message = f'the id "{entry.id}" is that of "{student.name}" in "{student.source}"'
        raise QuizError(f"{message}; mend the id or the name").at(entry.place)
