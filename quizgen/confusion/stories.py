"""story(): a setting for a question, with its wording and the counts that suit it."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from quizgen.errors import QuizError, unknown
from quizgen.expressions.arguments import text
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.expressions.values import Value, call_source, describe


class Story(Value):
    """One entry of questions/stories.yaml, which says what each field holds."""

    description = "a story"

    def __init__(self, name: str, fields: dict[str, Any]) -> None:
        self.name, self._ranges = name, fields.pop("counts")
        self.tags: tuple[str, ...] = tuple(fields.pop("tags"))
        self.labels = fields["positive"], fields["negative"]
        self._wording = {**fields, "name": name, "labels": self.labels}

    def attributes(self) -> Iterable[str]:
        return self._wording

    def attribute(self, name: str) -> object:
        return self._wording[name]

    def source(self) -> str:
        return call_source("story", name=self.name)

    def _drawn(self, field: str, stream: Stream) -> Fraction:
        low, high, step = map(Fraction, self._ranges[field])
        return low + step * stream.between(0, (high - low) // step)

    def total(self, stream: Stream) -> int:
        return int(self._drawn("total", stream))

    def prevalence(self, stream: Stream) -> Fraction:
        return self._drawn("prevalence", stream)

    def specificity(self, stream: Stream) -> Fraction:
        return self._drawn("specificity", stream)


@cache
def stories() -> dict[str, Story]:
    data = files("quizgen.questions").joinpath("stories.yaml").read_bytes()
    return {name: Story(name, fields) for name, fields in yaml.load(data, yaml.CBaseLoader).items()}


def as_story(value: object) -> Story | None:
    if value is None or isinstance(value, Story):
        return value
    raise QuizError(f"story must come from story(), and this is {describe(value)}")


def story(scope: Scope, name: object = None, tag: object = None) -> Story:
    if name is not None:
        if (wanted := text(name, "name")) not in stories():
            raise QuizError(unknown(wanted, stories()))
        return stories()[wanted]
    fitting = [s for s in stories().values() if tag is None or text(tag, "tag") in s.tags]
    if not fitting:
        tags = sorted({tag for each in stories().values() for tag in each.tags})
        raise QuizError(unknown(text(tag, "tag"), tags))
    # Each story draws its own lot, so that adding one changes few of the existing draws.
    lots = scope.stream.branch(scope.stream.below(1 << 64))
    return min(fitting, key=lambda each: lots.branch(each.name).octets(8))
