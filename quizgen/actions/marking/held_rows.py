"""Settling the rows that are held back or left out, or that may be another student's."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from quizgen.actions.marking import papers, rows
from quizgen.actions.marking.open_exam import Change, ChangedMeanwhile, OpenExam
from quizgen.actions.workspace import stamp_of
from quizgen.classroom import merging
from quizgen.classroom.agreement import Agreement
from quizgen.classroom.reply_store import LeftOut, ReplyStore
from quizgen.classroom.responses import DOUBT
from quizgen.classroom.roster import same_id, same_name
from quizgen.classroom.source_rows import (
    NAME,
    VERSION,
    SourceRow,
    by_owner,
    roster_of,
    version_of,
)
from quizgen.errors import QuizError
from quizgen.items.paper import Paper
from quizgen.scanning.geometry import ID


class Difference(NamedTuple):
    """`about` is a blank's label, the name or the version. `where` is what says `theirs`."""

    about: str
    ours: str
    theirs: str
    where: str


class HeldRow(NamedTuple):
    """`group` are all its student's rows. `left_out` is set if it could not be read."""

    kind: Literal["disagrees", "version", "moved", "unread"]
    row: SourceRow
    group: list[SourceRow]
    differences: list[Difference]
    left_out: LeftOut | None = None

    @property
    def key(self) -> str:
        """It changes with anything that the page shows."""
        return stamp_of(repr((self.kind, self.row, self.differences, self.left_out)))

    @property
    def file(self) -> str:
        return Path(self.row.path).name

    @property
    def is_of_names(self) -> bool:
        return any(each.about == NAME for each in self.differences)


def held_rows(exam: OpenExam, store: ReplyStore | None = None) -> list[HeldRow]:
    """Without those that a scanner's doubt stands for."""
    store = store or exam.replies
    found, roster = [], roster_of(store.exam)
    waiting = [row for row in store.rows if row.is_held or row.moved_to]
    groups = by_owner(store.rows) if waiting else {}
    for row in waiting:
        group, paper = groups[row.owner], roster.get(row.owner)
        differences = list(_differences(store, row, group, paper)) if row.is_held else []
        if not row.is_held:
            found.append(HeldRow("moved", row, group, []))
        elif differences or version_of(group, paper, store.exam):
            found.append(HeldRow("disagrees", row, group, differences))
        else:
            found.append(HeldRow("version", row, group, []))
    for each in store.left_out:
        row = each.row or SourceRow(
            each.source, each.path, each.place, each.id, each.name, None, "", {}
        )
        sheet = rows.sheet_in(exam.scanned, row.origin) if rows.is_scanned(exam, row) else None
        if not (sheet and DOUBT in (sheet[ID][:1], sheet[VERSION][:1])):
            found.append(HeldRow("unread", row, [], [], each))
    return found


def _differences(
    store: ReplyStore, row: SourceRow, group: list[SourceRow], paper: Paper | None
) -> Iterator[Difference]:
    def shown(about: str, text: str) -> str:
        return store.exam.versions[int(text) - 1].name if about == VERSION else text

    earlier = next((r for r in group if r.source == row.source and not r.is_held), None)
    name, where = (paper.name, "the class list") if paper else ("", "")
    if earlier and not name:
        name, where = earlier.name, f"the earlier {Path(earlier.path).name}"
    is_another = name and row.name and same_name(name) != same_name(row.name)
    if is_another and row.overruled.get(NAME) != name:
        yield Difference(NAME, row.name, name, where)
    ours = row.statements()
    for about, (other, text) in Agreement(group, paper, store.exam).differences(row).items():
        yield Difference(
            about, shown(about, ours[about]), shown(about, text), Path(other.path).name
        )


def settle(exam: OpenExam, key: str, how: str, who: str = "", version: str = "") -> str:
    """`how` is use, keep, give, drop or admit. `who` and `version` are as they were typed."""
    with exam.changing(is_settling=True) as change:
        store = change.store
        held = next((each for each in held_rows(exam, store) if each.key == key), None)
        if not held:
            raise ChangedMeanwhile("not saved: this has changed meanwhile; reload the page")
        row, what = held.row, f"the row for {held.row.title} from {held.file}"
        store.left_out = [each for each in store.left_out if each is not held.left_out]
        agreement = Agreement(held.group, roster_of(store.exam).get(row.owner), store.exam)
        match how, held.kind:
            case "drop", _:
                rows.leave_out(change, [row])
                change.said = f"Left out {what}."
            case "give", "disagrees" | "moved" | "version":
                id = rows.id_of(exam, who)
                if same_id(id) == row.owner:
                    raise QuizError("that is the id which it has now; type the other student's")
                rows.give(change, [row], id)
                change.said = f"Gave {what} to {id}."
            case "use", "disagrees":
                others = [each for each in store.rows if each.owner != row.owner]
                place = store.rows.index(held.group[0])
                agreement.overrule(row)
                store.rows = [*others[:place], *held.group, *others[place:]]
                change.said = f"Used {what}."
            case "keep", "disagrees" if not held.is_of_names:
                row.overruled |= {k: text for k, (_, text) in agreement.differences(row).items()}
                change.said = f"Kept what {row.title} had, where {held.file} differs."
            case "keep", "moved":
                row.moved_to, change.said = "", f"Kept {what}."
            case "admit", "version" | "unread":
                _admit(change, held, who, version)
                change.said = f"Counted {what}."
            case _:
                raise QuizError("choose one of the buttons")
        merging.settle(store)
    return change.said


def _admit(change: Change, held: HeldRow, who: str, typed_version: str) -> None:
    exam, store, row = change.exam, change.store, held.row
    id = rows.id_of(exam, who) if held.left_out and (who or not row.name) else row.id
    paper = roster_of(store.exam).get(same_id(id))
    version = papers.version_named(
        store.exam, typed_version or (str(paper.version) if paper else "")
    )
    if rows.is_scanned(exam, row) and rows.sheet_in(exam.scanned, row.origin):
        sheets = rows.Sheets(change)
        sheet = sheets.row(row.origin)
        sheet[VERSION] = store.exam.versions[version - 1].name
        sheets.set_id(sheet, id)
        sheets.save()
    elif not held.left_out:
        row.remember_as_read()
        row.version = version
    elif not row.replies:
        raise QuizError(f"mend this row in {held.file}, and drop that file in again")
    else:
        new = replace(row, id=id, name="" if paper else row.name, version=version, overruled={})
        new.as_read = row.id, row.name, row.version
        earlier = [r for r in store.rows if (r.source, r.owner) == (new.source, new.owner)]
        if any(r.place.line != new.place.line and not r.has_left for r in earlier):
            advice = "give this one another id, or leave it out"
            raise QuizError(f"{new.title} has another row in {held.file}; {advice}")
        store.rows = [*(r for r in store.rows if not (r in earlier and r.is_held)), new]
