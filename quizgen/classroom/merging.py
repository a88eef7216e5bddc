"""Adding files to the replies that are kept, by the five rules of docs/responses.md."""

import os
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from quizgen import files
from quizgen.classroom import leavers
from quizgen.classroom.agreement import Agreement
from quizgen.classroom.reassigned import entries_of_removed, reassigned
from quizgen.classroom.reply_store import LeftOut, ReplyStore
from quizgen.classroom.responses import Entry, Refusal, joined, read_responses
from quizgen.classroom.roster import same_id, same_name
from quizgen.classroom.source_rows import Reply, SourceRow, Student, by_owner, owner_of, roster_of
from quizgen.classroom.stamp import check_stamp
from quizgen.errors import (
    Advice,
    Fault,
    Faults,
    Note,
    Place,
    QuizError,
    advised,
    unknown,
)
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record
from quizgen.items.paper import Paper


def add_files(
    store: ReplyStore,
    paths: Iterable[Path],
    record: Record,
    folder: ExamFolder,
    replace: bool,
    left_out: Faults,
    notes: list[Note],
) -> None:
    """With no files, this still names the rows that are held back, left out or only kept."""
    paths, faults = list(paths), Faults()
    before = store.students_by_owner() if paths else {}
    for path in paths:
        with faults.gathered():
            check_stamp(path, record, folder)
            entries, refusals = read_responses(path, record.exam, notes)
            if not refusals and not any(entry.has_replies for entry in entries):
                said = f"{path} holds no replies; fill it in, and save it"
                notes.append(Fault(said, cites=(Place(str(path)),)))
            _Source(store, path, folder.path, replace, notes).add(entries, refusals)
            settle(store)
    left_out.found += settle(store)
    left_out.found += (Fault(row.message, row.place) for row in store.left_out)
    left_out.found += leavers.questions(store.rows)
    faults.raise_any()
    if before:
        notes += _changes(before, store.students_by_owner())
    notes += leavers.notes(store.rows)


def forget(store: ReplyStore, who: str) -> str:
    """Remove the student with this id or name, or else all that this file said. Say which."""
    found = [row for row in store.rows if row.id and same_id(row.id) == same_id(who)]
    named = {
        owner
        for owner, student in store.students_by_owner().items()
        if same_name(student.shown_name) == same_name(who)
    }
    named.update(row.owner for row in store.rows if row.name and not row.id and row.name == who)
    if not found and len(named) > 1:
        raise QuizError(f'{len(named)} students are called "{who}"; give the id')
    if found := found or [row for row in store.rows if row.owner in named]:
        owner = found[0].owner
        title = (store.students_by_owner().get(owner) or found[0]).title
        store.rows = [row for row in store.rows if row.owner != owner]
        return title
    source = Path(who).name.casefold()
    if source not in store.paths:
        known = [student.id or student.shown_name for student in store.students]
        advice = "give an id from marks.csv, or the name of a file that was graded"
        raise QuizError(f"the student {unknown(who, known, advice)}")
    forget_source(store, source)
    return who


def forget_source(store: ReplyStore, source: str) -> None:
    store.rows = [row for row in store.rows if row.source != source]
    store.left_out = [row for row in store.left_out if row.source != source]
    store.removed = [row for row in store.removed if row.source != source]


def absent(store: ReplyStore) -> list[Paper]:
    """The roster's students who have no row at all, not even one that is left out."""
    seen = {row.owner for row in store.rows} | store.unsettled()
    roster = roster_of(store.exam)
    return [p for id, p in roster.items() if id not in seen and owner_of("", p.name) not in seen]


def settle(store: ReplyStore) -> list[Fault]:
    """Let in every row that can be, and say why each of the others is held back."""
    roster, groups, faults = roster_of(store.exam), by_owner(store.rows), []
    for owner, rows in groups.items():
        faults += Agreement(rows, roster.get(owner), store.exam).settle()
    store.rows = [row for rows in groups.values() for row in rows]
    return faults


class _Source:
    """One reading of one file. Its rows go into the store as held, for `settle` to let in."""

    def __init__(
        self, store: ReplyStore, path: Path, folder: Path, replace: bool, notes: list[Note]
    ) -> None:
        self._store, self._file, self._replace, self._notes = store, path, replace, notes
        self._name, self._roster = path.name.casefold(), roster_of(store.exam)
        self._folder = folder.resolve()
        self._path = files.path_from(folder, path)
        self._is_elsewhere = cache(self._is_another_file)
        self._settled: dict[Place, SourceRow] = {}
        self._faulty: set[Place] = set()

    def _is_another_file(self, path: str) -> bool:
        try:
            return not self._file.samefile(self._folder / path)
        except OSError:  # It has been moved or deleted.
            return False

    def _gave(self, row: SourceRow | LeftOut) -> bool:
        """Whether it came from this file, and not from another of its name that is still there."""
        return row.source == self._name and not self._is_elsewhere(row.path)

    def add(self, entries: list[Entry], refusals: list[Refusal]) -> None:
        self._faulty = {each.entry.place for each in refusals}
        removed = self._still_removed([*entries, *(each.entry for each in refusals)])
        entries = [entry for entry in entries if entry.place not in removed]
        refusals = [each for each in refusals if each.entry.place not in removed]
        entries, refusals = self._as_settled(entries, refusals)
        store, ids = self._store, self._ids_by_name(entries)
        entries = joined(list(self._with_ids(entries, ids, refusals)), refusals)
        rows = {row.owner: row for row in map(self._row, entries)}
        self._check_namesakes(rows)
        self._give_ids(ids, entries)
        unread = {owner_of(each.entry.id, each.entry.name) for each in refusals}
        present = rows.keys() | unread | {row.owner for row in removed.values()}
        groups = by_owner(self._without_leavers(present, self._successors(rows, present)))
        for owner, row in rows.items():
            self._take(row, groups.setdefault(owner, []))
        store.rows = [row for group in groups.values() for row in group]
        store.left_out = [row for row in store.left_out if not self._gave(row)]
        store.left_out += map(self._left_out, refusals)

    def _still_removed(self, entries: Sequence[Entry]) -> dict[Place, SourceRow]:
        """By an entry's place, the removed row that it is. One that has changed is let go."""
        store, found = self._store, dict[Place, SourceRow]()
        earlier = [*store.rows, *(each.row for each in store.left_out if each.row)]
        for row in [row for row in store.removed if self._gave(row)]:
            own = [each for each in earlier if self._gave(each)]
            free = [e for e in entries if e.place not in found and e.has_replies]
            alike = [e for e in free if e.place in self._faulty or not row.is_faulty]
            who = owner_of(*row.identity_in_file[:2])
            theirs = [e for e in free if who in (same_id(e.id), same_name(e.name))]
            if same := entries_of_removed(row, alike, own):
                found |= {entry.place: row for entry in same}
                said = f"the row for {row.title} stays out, as was settled in the browser"
                advice = "to count it, remove this file there and drop it in again"
                self._notes.append(Fault(f"{said}; {advice}", same[0].place))
            elif theirs and not row.is_anonymous:
                store.removed.remove(row)
                said = f"the row for {row.title} was left out in the browser, but has changed since"
                if not any(each.owner == row.owner for each in own):
                    self._notes.append(Fault(f"{said}, so it is read again", theirs[0].place))
        return found

    def _as_settled(
        self, entries: list[Entry], refusals: list[Refusal]
    ) -> tuple[list[Entry], list[Refusal]]:
        own = (row for row in self._store.rows if row.as_read and self._gave(row))
        settled = self._settled = reassigned(own, [*entries, *(each.entry for each in refusals)])
        entries = [*entries, *(each.entry for each in refusals if each.entry.place in settled)]
        for n, entry in enumerate(entries):
            if row := settled.get(entry.place):
                entries[n] = entry._replace(id=row.id, name=row.name, version=row.version)
                said = f"this row counts for {row.title}, as was settled in the browser"
                self._notes.append(Fault(said, entry.place))
        return entries, [each for each in refusals if each.entry.place not in settled]

    def _ids_by_name(self, entries: Iterable[Entry]) -> dict[Hashable, dict[str, str]]:
        """With a roster, its own students come before anyone else who has their name."""
        others: list[SourceRow | Entry] = [*entries]
        others += (row for row in self._store.rows if not row.is_held)
        ids: defaultdict[Hashable, dict[str, str]] = defaultdict(dict)
        listed = {same_name(paper.name) for paper in self._roster.values()}
        for person in (*self._roster.values(), *others):
            name = same_name(person.name)
            if person.id and name and (isinstance(person, Paper) or name not in listed):
                ids[name].setdefault(same_id(person.id), person.id)
        return ids

    def _with_ids(
        self,
        entries: Iterable[Entry],
        ids_by_name: Mapping[Hashable, dict[str, str]],
        refusals: list[Refusal],
    ) -> Iterator[Entry]:
        """A row with a name alone belongs to the one student who has that whole name."""
        for entry in entries:
            ids, fault = ids_by_name.get(same_name(entry.name), {}), ""
            first = next(iter(ids.values()), "")
            if entry.id and ids and same_id(entry.id) not in ids:
                fault = f'on the roster "{entry.name}" has the id {first}, not {entry.id}'
                fault += "; mend the id or the name"
            elif not entry.id and len(ids) > 1:
                fault = f'{len(ids)} students are called "{entry.name}"; add the id'
            if not fault:
                yield entry._replace(id=entry.id or first)
            elif entry.has_replies:
                refusals.append(Refusal(entry, fault, entry.place))

    def _give_ids(self, ids: Mapping[Hashable, dict[str, str]], entries: Iterable[Entry]) -> None:
        """A student who was known by name alone takes the id that this file gives to that name."""
        named = {same_name(entry.name) for entry in entries if entry.id and entry.has_replies}
        taken = {(row.source, same_id(row.id)) for row in self._store.rows}
        for row in (row for row in self._store.rows if not row.id):
            known = ids.get(name, {}) if (name := same_name(row.name)) in named else {}
            if len(known) == 1 and (row.source, *known) not in taken:
                [row.id] = known.values()

    def _row(self, entry: Entry) -> SourceRow:
        replies = {
            label: Reply(cell.text, entry.place.file, cell.row, cell.column, cell.kind == "date")
            for label, cell in entry.cells.items()
        }
        who = entry.id, entry.name, entry.version, entry.origin
        row = SourceRow(self._name, self._path, entry.place, *who, replies, is_held=True)
        row.is_faulty = entry.place in self._faulty
        if earlier := self._settled.get(entry.place):
            row.as_read = earlier.as_read
        return row

    def _left_out(self, refusal: Refusal) -> LeftOut:
        row, why = self._row(refusal.entry), (refusal.message, refusal.place)
        return LeftOut(row.source, row.path, row.id, row.name, *why, row)

    def _check_namesakes(self, rows: Mapping[Hashable, SourceRow]) -> None:
        """Two classes may each have a replies.csv, and each number their students from 1."""
        for old in () if self._replace else self._store.rows:
            new = rows.get(old.owner) if old.source == self._name else None
            if new and not self._gave(old) and new.statements() != old.statements():
                other = os.path.normpath(self._folder / old.path)
                message = f"has the same name as {other}, which says otherwise of {old.title}"
                advice = "rename this file, or add --replace if it is a newer copy of that one"
                place = Place(str(self._file), new.place.line)
                raise QuizError(advised(message, "rename file", advice, place))

    def _successors(
        self, rows: Mapping[Hashable, SourceRow], present: set[Hashable]
    ) -> dict[Hashable, str]:
        """For a student who may have left because an id was mended, who has their paper now.

        That is whoever newly has their very replies, or a newcomer who stands in their row while
        all the others have stayed. If several have gone, the file may just have been used again.
        """
        own = [row for row in self._store.rows if self._gave(row)]
        before = {row.owner: row for row in own if not (row.has_left or row.is_anonymous)}
        left = before.keys() - present
        gone = [row for row in own if row.owner in left and not row.is_held]
        if not gone:
            return {}
        said = {(row.owner, _replies(row)) for row in own}
        new = [r for r in rows.values() if r.firm_replies and (r.owner, _replies(r)) not in said]
        by_replies = {_replies(row): row.title for row in new}
        found = {row.owner: by_replies.get(_replies(row), "") for row in gone}
        if len(gone) == 1 and not found[gone[0].owner]:
            is_only_row = len(before) == len(rows) == 1
            for row in new:
                if row.owner not in before and (
                    is_only_row or _position(row) == _position(gone[0])
                ):
                    found[gone[0].owner] = row.title
        return found

    def _without_leavers(
        self, present: set[Hashable], successors: Mapping[Hashable, str]
    ) -> Iterator[SourceRow]:
        """A row that has left the file is kept, unless it never counted or is nobody's."""
        for row in self._store.rows:
            if not self._gave(row) or row.owner in present:
                yield row
            elif not row.is_anonymous and (row.has_left or not row.is_held):
                if self._replace:
                    row.moved_to = ""
                elif not row.has_left:
                    row.moved_to = successors.get(row.owner, "")
                row.has_left = True
                yield row
            elif row.is_held:
                was = f"The row for {row.title} that was held back"
                file = Place(str(self._file))
                self._notes.append(Fault(f"{was} has left {file}, and is dropped.", cites=(file,)))

    def _take(self, row: SourceRow, group: list[SourceRow]) -> None:
        earlier = [old for old in group if old.source == self._name]
        if not any(reply.text for reply in row.replies.values()):
            if not (group or self._roster):  # With one, whoever has no replies is named as absent.
                advice = 'delete the row, or for a paper that was handed in empty, type "-" in it'
                said = f"there are no replies for {row.name or row.id}; {advice}"
                self._notes.append(Fault(said, row.place))
            group[:] = [old for old in group if old.source != self._name]
            return
        for old in earlier:
            was, now = old.statements(), row.statements()
            row.overruled |= {k: v for k, v in old.overruled.items() if was.get(k) == now.get(k)}
            old.has_left, old.moved_to = False, ""
        group[:] = [*(old for old in group if old.source != self._name or not old.is_held), row]
        paper = self._roster.get(row.owner)
        if self._replace:
            Agreement(group, paper, self._store.exam).overrule(row)
        self._notes += self._remarks(row, paper, group)

    def _remarks(
        self, row: SourceRow, paper: Paper | None, group: list[SourceRow]
    ) -> Iterator[Fault]:
        if self._roster and not paper:
            yield Fault(f"{row.title} is not on the roster, but is marked", row.place)
        if paper and row.version and row.version != paper.version:
            typed, own = (self._store.exam.versions[n - 1] for n in (row.version, paper.version))
            printed = f"the paper printed for {paper.name or paper.id} was version {own.name}"
            yield Fault(f"this row has version {typed.name}, but {printed}", row.place)
        for label, chosen in row.overruled.items():
            if label in row.replies and row.yields(label, group):
                reply = row.replies[label]
                unused, why = f'"{reply.text}" is not used,', f'as --replace chose "{chosen}"'
                advice = Advice(unused, "keep choice", (chosen,))
                yield Fault(f"{unused} {why}", reply.place, advice=advice)


def _replies(row: SourceRow) -> Hashable:
    return frozenset(row.firm_replies.items())


def _position(row: SourceRow) -> Hashable:
    return row.origin.casefold(), row.place.line


def _changes(
    before: Mapping[Hashable, Student], after: Mapping[Hashable, Student]
) -> Iterator[Note]:
    """Each reply that counted before, and does not now."""
    names = {same_name(student.name) for student in after.values() if student.name}
    for owner, was in before.items():
        if owner not in after:
            if owner not in names:  # which would mean that they have been given an id
                yield f"{was.title} no longer has any replies that count."
            continue
        for label in was.replies if was.replies != after[owner].replies else ():
            old, new = was.reply(label), after[owner].reply(label)
            if not (old and old.is_firm) or (new and new.text == old.text):
                continue
            if not new or (not new.text and old.file != new.file):
                yield Fault(
                    f'"{old.text}" is taken back, and {was.title} has no {label}', old.place
                )
                continue
            what = f'"{new.text}"' if new.text else "an empty cell"
            origin = f" from {old.place}" if old.file != new.file else ""
            yield Fault(f'{what} replaces "{old.text}"{origin}', new.place, cites=(old.place,))
