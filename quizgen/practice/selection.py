"""The questions that a student asked to practise."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quizgen.authoring.bank import banks_with, matching
from quizgen.authoring.drawing.template import Seed, Template
from quizgen.errors import Faults, QuizError, unknown
from quizgen.exams.blueprint import Blueprint, choose, worksheet
from quizgen.exams.sources import find_blueprint, find_templates
from quizgen.expressions.stream import Stream

_USUAL_COUNT = 10


def check_filters(
    topics: Iterable[str], tags: Iterable[str], offered: Sequence[tuple[str, Iterable[str]]]
) -> None:
    """Refuse a topic or a tag that nothing has. `offered` holds each entry's topic and tags."""
    faults = Faults()
    for what, wanted, known in (
        ("topic", topics, {topic for topic, _ in offered if topic}),
        ("tag", tags, {tag for _, each in offered for tag in each}),
    ):
        for name in filter(None, wanted):
            if name.casefold() not in map(str.casefold, known):
                faults.add(f"the {what} {unknown(name, sorted(known))}")
    faults.raise_any()


def usual_count(templates: Sequence[Template]) -> int:
    """Ten, or each once if there are fewer."""
    return min(_USUAL_COUNT, len(templates))


class Selection(NamedTuple):
    """The questions in the sources `names` that have any of the topics, all tags, and the level."""

    names: Sequence[str]
    topics: Sequence[str] = ()
    tags: Sequence[str] = ()
    level: str | None = None

    @property
    def is_filtered(self) -> bool:
        return bool(self.topics or self.tags or self.level)

    def templates(self, seed: Seed) -> list[Template]:
        pool = find_templates(self.names, seed) if self.names else banks_with(self.topics)
        check_filters(self.topics, self.tags, [(each.topic, each.tags) for each in pool])
        found = (matching(pool, topic, self.tags, self.level) for topic in self.topics or [""])
        if chosen := list(dict.fromkeys(template for each in found for template in each)):
            return chosen
        raise QuizError("no question has that topic, those tags and that level; ask for less")

    def is_broad(self, templates: Sequence[Template]) -> bool:
        """Whether it names whole topics at most, and no lesson, question, exam or file."""
        return {name.casefold() for name in self.names} <= {each.topic for each in templates}

    def blueprint(self, seed: Seed, count: int | None) -> Blueprint:
        """The paper that `quizgen build` would print, or else one of the questions that match."""
        if not self.is_filtered:
            return find_blueprint(self.names, seed, count)
        pool = self.templates(seed)
        chosen = choose(pool, count or usual_count(pool), Stream(seed, "picks"))
        return worksheet("Mock exam", chosen)
