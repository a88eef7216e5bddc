"""What the rest of quizgen may ask of any kind of blank."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable
from typing import ClassVar

from quizgen.items.document import Inlines, joined


class BaseBlank:
    """A kind is a frozen dataclass with a `kind`, a `label`, a `key` and a way to `read` a reply.

    Its `key` is a reply that earns full marks, and is empty if it is `marked_by_hand`.
    """

    __slots__ = ()
    marked_by_hand: ClassVar[bool] = False

    @property
    @abstractmethod
    def answer_text(self) -> Inlines:
        """The right answer as a person reads it: "C. False positive", "24 cm²", or the rubric."""

    @property
    def identity(self) -> Hashable:
        """Equal for two draws that offer and want the same, however they were shuffled."""
        return self.answer_text

    @property
    def right_texts(self) -> frozenset[Inlines]:
        """The right answer without any letters, which change with every shuffle."""
        return frozenset([self.answer_text])

    @property
    def lettered_options(self) -> list[tuple[str, Inlines]]:
        """What is listed under the question, for the student to name by letter."""
        return []

    @property
    def slips(self) -> list[str]:
        """The names of the slips that a reply could be recognised as."""
        return []

    def chosen_text(self, chosen: frozenset[int]) -> Inlines:
        """These of its `lettered_options`, each with its letter."""
        options = enumerate(self.lettered_options)
        return joined(
            [(f"{letter}. ", *text) for n, (letter, text) in options if n in chosen], "; "
        )
