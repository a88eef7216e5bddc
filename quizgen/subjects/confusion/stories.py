"""story(): a setting for a question, with its wording and the counts that suit it."""

from __future__ import annotations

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
from quizgen.items.exact import over_one_scale

MULTICLASS = "multiclass"
# In per cent, for a question with no story.
_USUAL = {"prevalence": (20, 50), "specificity": (68, 95)}
_USUAL_OTHERWISE = (60, 95)


class Story(Value):
    """One entry of questions/stories.yaml, which says what each field holds."""

    description = "a story"

    def __init__(self, name: str, fields: dict[str, Any]) -> None:
        self.name = name
        self.ranges = {
            field: tuple(map(Fraction, limits))
            for field, limits in fields.pop("counts", {}).items()
        }
        self._whole_ranges = {field: over_one_scale(each) for field, each in self.ranges.items()}
        self._wording = {k: tuple(v) if isinstance(v, list) else v for k, v in fields.items()}
        self.tags: tuple[str, ...] = self._wording["tags"]
        self.alike: tuple[str, ...] = self._wording.get("alike", ())
        self.labels = self._wording.get("labels") or (fields["positive"], fields["negative"])
        self._wording |= {"name": name, "labels": self.labels}
        self.attributes = self._wording

    def attribute(self, name: str) -> object:
        return self._wording[name]

    def source(self) -> str:
        return call_source("story", name=self.name)

    def drawn(self, field: str, stream: Stream, finer: int = 1) -> Fraction:
        (low, high, step), scale = self._whole_ranges[field]
        low, high, scale = low * finer, high * finer, scale * finer
        return Fraction(low + step * stream.between(0, (high - low) // step), scale)


def usual_rate(name: str, story: Story | None, stream: Stream, finer: int = 1) -> Fraction:
    """A rate that suits the story, or any working classifier. `finer` divides the story's step."""
    field = "sensitivity" if name == "recall" else name
    if story and field in story.ranges:
        return story.drawn(field, stream, finer)
    return Fraction(stream.between(*_USUAL.get(field, _USUAL_OTHERWISE)), 100)


def usual_total(story: Story | None, stream: Stream) -> int:
    return int(story.drawn("total", stream)) if story else 10 * stream.between(10, 40)


@cache
def stories() -> dict[str, Story]:
    data = files("quizgen.questions").joinpath("stories.yaml").read_bytes()
    return {name: Story(name, fields) for name, fields in yaml.load(data, yaml.CBaseLoader).items()}


def as_story(value: object, multiclass: bool = False) -> Story | None:
    if value is not None and not isinstance(value, Story):
        raise QuizError(f"story must come from story(), and this is {describe(value)}")
    if value and (MULTICLASS in value.tags) != multiclass:
        advice = f'use story(tag="{MULTICLASS}")' if multiclass else "use multiclass()"
        raise QuizError(f'the story "{value.name}" has {len(value.labels)} classes; {advice}')
    return value


@cache
def _tagged(wanted: frozenset[str]) -> list[Story]:
    known = sorted({tag for each in stories().values() for tag in each.tags})
    if strays := sorted(wanted.difference(known)):
        raise QuizError(*(f"the tag {unknown(tag, known)}" for tag in strays))
    fitting = [
        each
        for each in stories().values()
        if wanted.issubset(each.tags) and (MULTICLASS in each.tags) == (MULTICLASS in wanted)
    ]
    if not fitting:
        raise QuizError(f"no story has all of the tags {', '.join(sorted(wanted))}; ask for fewer")
    return fitting


def story(scope: Scope, name: object = None, tag: object = ()) -> Story:
    if name is not None:
        if (wanted := text(name, "name")) not in stories():
            raise QuizError(unknown(wanted, stories(), "see `quizgen list --stories`"))
        fitting = [chosen := stories()[wanted]]
    else:
        tags = tag if isinstance(tag, tuple) else (tag,)
        fitting = _tagged(frozenset(text(each, "a tag") for each in tags))
        # Each story draws its own lot, so that adding one changes few of the existing draws.
        lots = scope.stream.branch(scope.stream.below(1 << 64))
        chosen = min(fitting, key=lambda each: lots.lot(each.name))
    scope.footprint.use(chosen, fitting)
    return chosen
