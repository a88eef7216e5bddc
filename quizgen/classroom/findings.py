"""What a class's papers show together: how each part fared, the slips, and what looks wrong."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from quizgen.classroom.analysis import PartReport, analyse
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.slips import ClassSlip, ranked_slips
from quizgen.classroom.wrong_versions import Marker, WrongVersion, wrong_versions
from quizgen.items.paper import Exam


class Flag(NamedTuple):
    """`name` is a part's, as in marks.csv, or a student's id or else their name."""

    kind: Literal["key", "version"]
    name: str
    message: str


class Findings(NamedTuple):
    parts: list[PartReport]
    slips: list[ClassSlip]
    wrong_versions: list[WrongVersion]

    @property
    def flags(self) -> list[Flag]:
        keys = [Flag("key", p.name, " ".join(p.doubts)) for p in self.parts if p.doubts]
        students = ((each.paper.student, each.message) for each in self.wrong_versions)
        return keys + [Flag("version", s.id or s.shown_name, message) for s, message in students]


def examine(exam: Exam, papers: Sequence[MarkedPaper], mark: Marker) -> Findings:
    """A paper that seems to be of another version says nothing about keys or slips."""
    misfits = list(wrong_versions(exam, papers, mark))
    set_aside = {id(misfit.paper) for misfit in misfits}
    trusted = {n: paper for n, paper in enumerate(papers) if id(paper) not in set_aside}
    parts = analyse(papers, trusted)
    maybe_right = {reply for part in parts for reply in part.maybe_right}
    return Findings(parts, ranked_slips(trusted, maybe_right), misfits)
