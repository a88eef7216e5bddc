"""A lesson with its numbers drawn: frozen, and the same for every format."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from quizgen.items.document import Blocks, Inlines, Styled
from quizgen.items.item import Item


@dataclass(frozen=True, slots=True)
class Reading:
    """About one screen of text. One that `is_slip` warns of a common mistake."""

    heading: str
    text: Blocks
    is_slip: bool = False
    kind: Literal["reading"] = "reading"


@dataclass(frozen=True, slots=True)
class Exercise:
    """If it `is_guided`, each part is marked at once, with another try, and carries no error.

    Otherwise it is answered alone, and marked as in the drill.
    """

    heading: str
    item: Item
    is_guided: bool
    kind: Literal["exercise"] = "exercise"


LessonStep: TypeAlias = Reading | Exercise


class Entry(NamedTuple):
    """A term with its meaning, or a formula with its name."""

    name: str
    text: Inlines

    def line(self, sign: str) -> Inlines:
        return (Styled("strong", (self.name,)), sign, *self.text)


@dataclass(frozen=True, slots=True)
class DrawnLesson:
    id: str
    title: str
    steps: tuple[LessonStep, ...]
    terms: tuple[Entry, ...]
    formulas: tuple[Entry, ...]

    @property
    def exercises(self) -> list[Item]:
        return [step.item for step in self.steps if isinstance(step, Exercise)]


def glossary(lessons: Iterable[DrawnLesson]) -> list[Entry]:
    terms = dict.fromkeys(term for lesson in lessons for term in lesson.terms)
    return sorted(terms, key=lambda term: term.name.casefold())


def formula_sheet(lessons: Iterable[DrawnLesson]) -> list[Entry]:
    return list(dict.fromkeys(formula for lesson in lessons for formula in lesson.formulas))
