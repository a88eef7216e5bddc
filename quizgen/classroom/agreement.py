"""Which of one student's rows count: those that agree. The others are held back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from quizgen.classroom.roster import same_name
from quizgen.classroom.source_rows import NAME, VERSION, SourceRow, blank_of, version_of
from quizgen.errors import Fault, Place, advised, brief
from quizgen.items.blanks import ChoiceBlank, NumberBlank, WordBlank
from quizgen.items.paper import Exam, Paper
from quizgen.items.reply_rules import Unreadable
from quizgen.messages import first_few

_MOST_NAMED = 8
_IF_ONE_STUDENT = "mend the id or the name, or add --replace if they are one student"


class Agreement:
    """One student's `rows`. A source has at most one that counts, and a newer one that is held."""

    def __init__(self, rows: list[SourceRow], paper: Paper | None, exam: Exam) -> None:
        self._rows, self._paper, self._exam = rows, paper, exam

    def overrule(self, winner: SourceRow) -> None:
        """Let this row stand wherever another disagrees, for as long as both say the same."""
        self._rows[:] = [r for r in self._rows if r is winner or r.source != winner.source]
        stated, winner.overruled = winner.statements(), {}
        if self._paper and self._paper.name and stated.pop(NAME, None):
            winner.overruled[NAME] = self._paper.name
        for row in (row for row in self._rows if row is not winner):
            theirs = row.statements()
            shared = stated.keys() & theirs.keys()
            differing = {k: stated[k] for k in shared if not self._same(k, stated[k], theirs[k])}
            # A held row that may be another student's paper is not let in by this.
            if not (row.is_held and differing.keys() & {NAME, VERSION}):
                kept = {k: text for k, text in row.overruled.items() if k not in shared}
                row.overruled = kept | differing

    def prefer(self, winner: SourceRow, about: str) -> None:
        """As `overrule`, for one cell or the version. A row that is held back stays so."""
        text = winner.statements().get(about)
        for row in (row for row in self._rows if not row.is_held):
            row.overruled.pop(about, None)
            if text and not self._same(about, text, row.statements().get(about, text)):
                row.overruled[about] = text

    def differences(self, row: SourceRow) -> dict[str, tuple[SourceRow, str]]:
        """Where the other sources that count say otherwise than this row: which one, and what."""
        ours, counted = row.statements(), [each for each in self._rows if not each.is_held]
        return {
            about: (other, text)
            for other in counted
            if other.source != row.source
            for about, text in other.statements().items()
            if not self._same(about, text, ours.get(about, text))
            and not (other.yields(about, counted) or row.yields(about, counted))
        }

    def settle(self) -> list[Fault]:
        """Let in every row that can be, and say why each of the others is held back."""
        newest = {row.source: row for row in sorted(self._rows, key=lambda row: row.is_held)}
        counted = list(newest.values())
        if self._objects(counted):
            counted = self._most_that_agree()
        if version_of(counted, self._paper, self._exam) is None:
            counted = []
        held = [row for row in newest.values() if not any(row is each for each in counted)]
        faults = [self._why_held(row, counted) for row in held]
        for row in self._rows:
            row.is_held = not any(row is each for each in counted)
        self._rows[:] = [*counted, *held]
        return faults

    def _most_that_agree(self) -> list[SourceRow]:
        counted = [row for row in self._rows if not row.is_held]
        if self._objects(counted):  # What --replace chose is gone.
            counted = []
        for row in sorted(self._rows, key=lambda row: (row.has_left, row.is_held)):
            tried = [*(each for each in counted if each.source != row.source), row]
            is_waiting = row.is_held or not any(each.source == row.source for each in counted)
            if is_waiting and not self._objects(tried):
                counted = tried
        return counted

    def _objects(self, rows: Sequence[SourceRow]) -> bool:
        return any(any(self._objections(row, rows)) for row in rows)

    def _why_held(self, row: SourceRow, counted: Sequence[SourceRow]) -> Fault:
        rows = [*(each for each in counted if each.source != row.source), row]
        found = (fault for each in reversed(rows) for fault in self._objections(each, rows))
        return next(found, Fault("the version is missing; type it from the paper", row.place))

    def _objections(self, row: SourceRow, rows: Sequence[SourceRow]) -> Iterator[Fault]:
        yield from self._other_names(row)
        for other in (other for other in rows if other is not row):
            ours, theirs = row.statements(), other.statements()
            differing = [
                about
                for about, text in ours.items()
                if not self._same(about, text, theirs.get(about, text))
                and not (row.yields(about, rows) or other.yields(about, rows))
            ]
            if differing:
                yield _disagreement(row, other, differing, self._exam)

    def _other_names(self, row: SourceRow) -> Iterator[Fault]:
        """The roster's name for this id, or that of a paper which this row would wipe out."""
        if not row.name:
            return
        if self._paper and (listed := self._paper.name):
            if same_name(listed) != same_name(row.name) and row.overruled.get(NAME) != listed:
                yield _two_names(row, listed, "on the roster")
            return
        for old in self._rows:
            if row.is_held and not old.is_held and old.source == row.source and old.name:
                was, now = old.statements(), row.statements()
                is_mended_name = was | {NAME: ""} == now | {NAME: ""}
                if not (self._same(NAME, old.name, row.name) or is_mended_name):
                    yield _two_names(row, old.name, "when this file was last graded")

    def _same(self, about: str, one: str, other: str) -> bool:
        if one == other:
            return True
        if about == NAME:
            return bool(self._paper and self._paper.name) or same_name(one) == same_name(other)
        version = version_of(self._rows, self._paper, self._exam)
        blank = blank_of(self._exam.versions[version - 1], about) if version else None
        with suppress(Unreadable):
            if isinstance(blank, ChoiceBlank):
                return blank.read(one) == blank.read(other)
            if isinstance(blank, NumberBlank):
                return _same_number(blank, one, other)
        is_any_case = isinstance(blank, WordBlank) and not blank.match_case
        return is_any_case and one.casefold() == other.casefold()


def _same_number(blank: NumberBlank, one: str, other: str) -> bool:
    """0.8 is 0.80 and 4/5, except where the way that it is written could change its mark."""
    ours, theirs = ([r.value for r in blank.read(text, lambda _: None)] for text in (one, other))
    form_matters = blank.strict or any(ours[0] in row.short for row in blank.table)
    if form_matters or ours[0] != theirs[0]:
        return False
    further = set(ours) ^ set(theirs)  # A bare number may also be read as a percentage.
    spans = [span for row in blank.table for span in row.intervals]
    return not any(low <= value <= high for value in further for low, high in spans)


def _two_names(row: SourceRow, name: str, where: str, *cites: Place) -> Fault:
    message = f'the id "{row.id}" is that of "{name}" {where}, not of "{row.name}"'
    return advised(message, "settle row", _IF_ONE_STUDENT, row.place, *cites)


def _disagreement(row: SourceRow, other: SourceRow, differing: Sequence[str], exam: Exam) -> Fault:
    first, place, cited = differing[0], row.place, other.place
    who = other.title if other.name else row.title if row.name else f"id {row.id}"
    if first == NAME and not row.has_left:
        return _two_names(row, other.name, f"in {cited}", cited)
    if first in (NAME, VERSION):
        theirs = other.name if first == NAME else exam.versions[(other.version or 1) - 1].name
        message = f"{who} has the {first} {theirs} in {cited}, and another here"
    else:
        ours, there = row.replies[first], other.replies[first]
        message = (
            f'{who} has "{brief(ours.text)}" for {first} here, '
            f'but "{brief(there.text)}" in {there.place}'
        )
        place, cited = ours.place, there.place
    if differing[1:]:
        message += f" (they also differ on {first_few(differing[1:], _MOST_NAMED)})"
    advice = "check the id and mend the wrong file, or grade the right one with --replace"
    if row.has_left:
        advice = "this row has left its file: put it back, with empty cells if it was a mistake"
    return advised(message, "settle row", advice, place, cited)
