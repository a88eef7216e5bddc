"""The class's slips, ranked by how many students made each."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.grading.tables import ROUNDING, without_lead
from quizgen.practice.slips import slip_name
from quizgen.subjects import SLIPS

_CAUSE = re.compile(r"[Yy]ou may have (?!made this slip)(.+?)\.(?: |$)")


@dataclass
class ClassSlip:
    """`students` holds each one's title, and `parts` counts the times by part."""

    name: str
    students: list[str] = field(default_factory=list)
    parts: Counter[str] = field(default_factory=Counter)
    feedback: Counter[str] = field(default_factory=Counter)

    @property
    def cause(self) -> str:
        """What follows "14 of 32": the commonest cause in the feedback that they were given."""
        if self.name == ROUNDING:
            return "did not round as asked"
        causes: Counter[str] = Counter()
        for said, times in self.feedback.items():
            if found := _CAUSE.search(said):
                causes[found[1]] += times
        if causes:
            return f"may have {causes.most_common(1)[0][0]}"
        return f'made the slip "{SLIPS[self.name].title if self.name in SLIPS else self.name}"'

    @property
    def example(self) -> str:
        """The author's own words, where they give no cause."""
        if any(map(_CAUSE.search, self.feedback)):
            return ""
        return without_lead(self.feedback.most_common(1)[0][0])


def ranked_slips(
    papers: Mapping[int, MarkedPaper], maybe_right: Container[tuple[int, str]]
) -> list[ClassSlip]:
    """`maybe_right` has the replies to leave out, by their paper's place and their label."""
    slips: dict[str, ClassSlip] = {}
    for place, paper in papers.items():
        made = set()
        for question in paper.questions:
            for part, blank in ((p, b) for p in question.parts for b in p.blanks):
                if not blank.verdict.slip or blank.waived or (place, blank.label) in maybe_right:
                    continue
                name = slip_name(question.item, blank.verdict.slip)
                slip = slips.get(name) or slips.setdefault(name, ClassSlip(name))
                slip.parts[part.name] += 1
                slip.feedback[blank.verdict.feedback] += 1
                if name not in made:
                    made.add(name)
                    slip.students.append(paper.student.title)
    return sorted(slips.values(), key=lambda s: (-len(s.students), -s.parts.total(), s.name))
