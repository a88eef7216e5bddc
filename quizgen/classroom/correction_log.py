"""What the corrections did, and which totals this run has changed since the last."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from quizgen import files
from quizgen.classroom.marked_paper import MarkedBlank, MarkedPaper, Remark
from quizgen.classroom.reply_store import Student
from quizgen.classroom.roster import same_id
from quizgen.errors import Note, QuizError
from quizgen.items import stored
from quizgen.items.decimals import marks_text
from quizgen.messages import counted

FORMAT = 1


class AppliedCorrection(NamedTuple):
    """`questions` are named as in marks.csv, after their number if that is the same for all."""

    remark: Remark
    questions: list[str]


class ChangedTotal(NamedTuple):
    """Each score is written as 3/5."""

    student: str
    before: str
    after: str


class CorrectionLog(NamedTuple):
    """`latest` is None if there is no earlier run to compare with."""

    applied: Sequence[AppliedCorrection] = ()
    latest: Sequence[ChangedTotal] | None = None


@dataclass(frozen=True, slots=True)
class _Totals:
    """Each student's total and maximum, as exact fractions."""

    students: dict[str, tuple[Fraction, Fraction]]


def applied_corrections(papers: Sequence[MarkedPaper]) -> list[AppliedCorrection]:
    """In the order of corrections.yaml."""
    numbers: dict[Remark, dict[str, set[str]]] = {}
    # Those who replied alike share their parts.
    for question in {id(q.parts): q for paper in papers for q in paper.questions}.values():
        for part in question.parts:
            for remark in (remark for blank in part.blanks for remark in blank.remarks):
                printed = numbers.setdefault(remark, {}).setdefault(part.name, set())
                printed.add(f"{question.number}{part.letter}")
    return [
        AppliedCorrection(
            remark, [f"{min(n)}. {name}" if len(n) == 1 else name for name, n in parts.items()]
        )
        for remark, parts in sorted(numbers.items(), key=lambda pair: pair[0])
    ]


def correction_label(blanks: Iterable[MarkedBlank]) -> str:
    """What was done to these blanks of the class's papers, in a few words."""
    remarks = sorted({remark for blank in blanks for remark in blank.remarks})
    labels = list(dict.fromkeys(remark.what for remark in remarks if not remark.student))
    if students := {remark.student for remark in remarks if remark.student}:
        labels.append(f"corrected for {counted(len(students), 'student')}")
    return "; ".join(labels)


def changed_totals(
    path: Path, papers: Sequence[MarkedPaper], notes: list[Note]
) -> list[ChangedTotal] | None:
    """Against the totals at `path`. A paper that is marked for the first time is no change."""
    if not path.exists():
        return None
    try:
        with stored.opened(path, FORMAT, "this run's changes cannot be listed") as data:
            before = stored.restore(_Totals, data).students
    except stored.NewerFormat:
        raise
    except QuizError as error:  # No mark depends on it.
        notes.append(str(error))
        return None
    return [
        ChangedTotal(paper.student.title, _score(*old), _score(paper.total, paper.out_of))
        for paper in papers
        if (old := before.get(_identity(paper.student))) and old != (paper.total, paper.out_of)
    ]


def save_totals(path: Path, papers: Sequence[MarkedPaper]) -> None:
    totals = _Totals({_identity(paper.student): (paper.total, paper.out_of) for paper in papers})
    files.write_whole(path, stored.dump(totals, format=FORMAT))


def _identity(student: Student) -> str:
    return f"id {same_id(student.id)}" if student.id else f"name {student.shown_name}"


def _score(total: Fraction, out_of: Fraction) -> str:
    return f"{marks_text(total)}/{marks_text(out_of)}"
