"""What the teacher is told in the terminal after marking a class."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from quizgen.classroom.marks import MarkedPaper
from quizgen.classroom.results import Results
from quizgen.items.decimals import marks_text

_MOST_NAMED = 12
_MOST_CHANGES = 50
_SLIPS_TOLD = 3


def summary(results: Results) -> Iterator[str]:
    papers = results.papers
    if unread := [str(fault) for paper in papers for fault in paper.unread]:
        yield from _headed('To look at on the paper (type "-" for no answer)', unread)
    changes = [
        f"{new.student.title}: {_score(old)} -> {_score(new)}" for old, new in results.changes
    ]
    heading = f"The corrections changed the marks of {_count(changes)}"
    if changes[_MOST_CHANGES:]:
        changes[_MOST_CHANGES:] = ["and more, who are listed in the report"]
    yield from _headed(heading, changes)
    told = [f"{len(s.students)} of {len(papers)} {s.cause}" for s in results.slips[:_SLIPS_TOLD]]
    yield from _headed("Commonest slips", told)

    mean = sum(paper.total for paper in papers) / Fraction(len(papers))
    out_of = {marks_text(paper.out_of) for paper in papers}
    average = f" The mean is {marks_text(mean)} out of {min(out_of)}." if len(out_of) == 1 else ""
    yield f"Marked {_count(papers)}.{average}"
    if provisional := [paper for paper in papers if paper.pending]:
        waiting = f"{provisional[0].student.title}: {_some(provisional[0].pending)}"
        first = "first " if provisional[1:] else ""
        yield (
            f"The total is provisional on {_count(provisional)}, with blanks that are unreadable or"
            f" not marked yet ({first}{waiting})."
        )
    if results.absent:
        yield f"No replies from {_some(paper.name or paper.id for paper in results.absent)}."


def _headed(heading: str, lines: Sequence[str]) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for line in lines), ""] if lines else []


def _count(papers: Sequence[object]) -> str:
    return f"{len(papers):,} paper{'s' * (len(papers) != 1)}"


def _score(paper: MarkedPaper) -> str:
    return f"{marks_text(paper.total)}/{marks_text(paper.out_of)}"


def _some(names: Iterable[str]) -> str:
    listed = list(names)
    more = f" and {len(listed) - _MOST_NAMED} more" if len(listed) > _MOST_NAMED else ""
    return ", ".join(listed[:_MOST_NAMED]) + more
