"""Writing Moodle XML: a category for each template, holding its variants."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import lcm
from typing import Any, NamedTuple

from quizgen.exams.blueprint import Blueprint
from quizgen.formats.lms import accepted_replies, asked_number, cloze, number_limits
from quizgen.formats.lms.carried_marks import with_carried_marks
from quizgen.formats.lms.cloze import Alternative
from quizgen.formats.lms.differences import Differences
from quizgen.formats.lms.html import Field, LmsWriter, Wording, xml_page
from quizgen.formats.lms.moodle_filters import protected
from quizgen.formats.lms.moodle_marks import number_rows, option_credits
from quizgen.formats.lms.pools import Pool
from quizgen.formats.writer import ExportJob, Files
from quizgen.grading.tables import FULL, NONE
from quizgen.items import plain
from quizgen.items.blanks import LETTERS, ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.document import Blocks, Inlines
from quizgen.items.item import Item, Part
from quizgen.items.pictures import Picture
from quizgen.render.views import units

_MOST_EQUAL_SHARES = 10  # Moodle refuses a share such as 1/11, except in a gap.
_GAP_MARKER = re.compile("\ue000([0-9]+)\ue001")


class Rich(NamedTuple):
    """Each field of a question carries the pictures that it cites."""

    html: str
    pictures: Sequence[Picture] = ()


class Answer(NamedTuple):
    text: Rich
    credit: Fraction
    feedback: Rich = Rich("")
    margin: str = ""


class Question(NamedTuple):
    type: str
    name: str
    text: Rich
    solution: Rich
    hint: Rich
    marks: Fraction
    own: dict[str, object]


class Category(NamedTuple):
    path: str
    questions: list[Question]


def write(job: ExportJob) -> Files:
    converter = _Converter(job.blueprint, job.differences)
    categories = (category for pool in job.pools for category in converter.categories(pool))
    yield job.output, xml_page("moodle", "quiz.xml", categories=categories)


def _word_fits_a_gap(blank: WordBlank) -> bool:
    return all(map(cloze.can_hold, accepted_replies.spellings(blank)))


def _fits_a_gap(part: Part) -> bool:
    return _KINDS[type(part.blanks[0])].fits_a_gap(part.blanks[0])


def _needs_gaps(part: Part) -> bool:
    blank = part.blanks[0]
    credits = option_credits(blank) if isinstance(blank, ChoiceBlank) else []
    return part.in_table or any(share.denominator > _MOST_EQUAL_SHARES for share in credits)


def _gains_part_marks(blank: ChoiceBlank) -> bool:
    return blank.multiple and not blank.partial and sum(o.right for o in blank.options) > 1


def _patterns(blank: WordBlank) -> list[str]:
    """A bare star would match anything."""
    return [word.replace("*", r"\*") for word in accepted_replies.spellings(blank)]


class _Converter:
    def __init__(self, blueprint: Blueprint, differences: Differences) -> None:
        self._title, self._differences = blueprint.cover.title, differences
        self._writer = LmsWriter("@@PLUGINFILE@@")
        self._words = blueprint.settings.words
        self._wording = Wording(self._writer, self._words)

    def categories(self, pool: Pool) -> Iterator[Category]:
        items = [
            number_limits.with_long_counts_as_text(with_carried_marks(item), self._words)
            for item in pool.variants
        ]
        self._differences.of_blanks(items)
        letters = [letter for letter, _ in items[0].lettered_parts()]
        apart = [
            n for n in range(len(letters)) if not all(_fits_a_gap(item.parts[n]) for item in items)
        ]
        together = [n for n in range(len(letters)) if n not in apart]
        if apart and len(letters) > 1:
            told = "cannot put a written answer, or a word with ~ or \\, among other parts"
            self._differences.add(f"{told}, so that part has a category of its own", pool.id)
        if pool.asked > 1:
            told = "holds a repeated question once; add it to the quiz as often as it is wanted"
            self._differences.add(told, pool.id)
        for asked in sorted(filter(None, [together, *([n] for n in apart)])):
            is_whole = asked is together or len(letters) == 1
            name = pool.id if is_whole else f"{pool.id} ({letters[asked[0]]})"
            questions = [
                self._question(item, asked, f"{name} {n:03}" if len(items) > 1 else name)
                for n, item in enumerate(items, 1)
            ]
            steps = (step.strip("/ ") for step in (self._title, pool.topic, name))
            path = "/".join(step.replace("/", "//") for step in steps if step)
            yield Category(f"$course$/top/{path}", questions)

    def _rich(self, html: str) -> Rich:
        """The HTML that was last written, with its pictures."""
        pictures, self._writer.pictures = list(self._writer.pictures), {}
        return Rich(protected(html), pictures)

    def _field(self, item: Item, n: int) -> Field:
        """Note what the part loses in Moodle, and say how a number is to be typed."""
        blank = item.parts[n].blanks[0]
        if isinstance(blank, ChoiceBlank) and _gains_part_marks(blank):
            told = "has no all-or-nothing tick-all, so some of the right ticks earn part marks;"
            self._differences.add(f'{told} "partial: true" is marked alike in both', item.id)
        if not isinstance(blank, NumberBlank):
            return Field()
        if power := number_limits.moodle_power(blank):
            told = "mismarks very small or large numbers, so these ask for the answer times a"
            self._differences.add(f"{told} power of ten", item.id)
        return Field(
            instruction=number_limits.scaling_instruction(power, self._words),
            attributes=asked_number.attribute(blank, power),
        )

    def _written(self, nodes: Inlines | Blocks) -> Rich:
        return self._rich(self._writer.nodes(nodes))

    def _question(self, item: Item, asked: list[int], name: str) -> Question:
        parts = [item.parts[n] for n in asked]
        if len(parts) > 1 or _needs_gaps(parts[0]):
            kind, own, text = "cloze", {}, self._cloze(item, asked)
        else:
            text = self._rich(self._wording.question(item, asked, partial(self._field, item)))
            blank = parts[0].blanks[0]
            kind, own = _KINDS[type(blank)].type, _KINDS[type(blank)].settings(self, blank)
        solution = self._rich(self._wording.solution(item, asked))
        hint = self._written(item.hint + tuple(block for part in parts for block in part.hint))
        marks = sum((part.marks for part in parts), NONE)
        return Question(kind, name, text, solution, hint, marks, own)

    def choice(self, blank: ChoiceBlank) -> dict[str, object]:
        answers = [
            Answer(self._written(option.text), credit, self._written(option.feedback))
            for option, credit in zip(blank.options, option_credits(blank), strict=True)
        ]
        return {"answers": answers, "single": not blank.multiple, "shuffle": blank.order == "free"}

    def number(self, blank: NumberBlank) -> dict[str, object]:
        answers = [
            Answer(Rich(row.centre), row.credit, self._written(row.feedback), row.margin)
            for row in number_rows(blank)
        ]
        return {"answers": answers, "unit": "".join(units(blank))}

    def word(self, blank: WordBlank) -> dict[str, object]:
        answers = [Answer(Rich(pattern), FULL) for pattern in _patterns(blank)]
        return {"answers": answers, "match_case": blank.match_case}

    def written(self, blank: WrittenBlank) -> dict[str, object]:
        return {"rubric": self._rich(self._writer.bullets(blank.rubric))}

    def _cloze(self, item: Item, asked: list[int]) -> Rich:
        shares = {n: item.parts[n].marks / len(item.parts[n].blanks) for n in asked}
        scale = lcm(*(share.denominator for share in shares.values()))
        if scale > 1:
            told = "weighs gaps in whole numbers, so these have more marks, in the same proportions"
            self._differences.add(told, item.id)
        gaps: list[str] = []

        def field(n: int) -> Field:
            part, markers, listed = item.parts[n], [], ""
            for blank in part.blanks:
                kind, rows, listed = _KINDS[type(blank)].gap(self, blank, part)
                markers.append(f"\ue000{len(gaps)}\ue001")
                gaps.append(cloze.gap(int(shares[n] * scale), kind, rows))
            if part.in_table:
                return Field(markers)
            unit = self._writer.text("".join(units(part.blanks[0])))
            line = f"{markers[0]} {unit}".strip()
            return self._field(item, n)._replace(line=f"{listed}<p>{line}</p>")

        html, pictures = self._rich(self._wording.question(item, asked, field))
        html = cloze.without_gaps(html)
        return Rich(_GAP_MARKER.sub(lambda marker: gaps[int(marker[1])], html), pictures)

    def _in_gap(self, nodes: Inlines) -> str:
        """A gap carries no files, so a picture gives way to its description."""
        cited = dict(self._writer.pictures)
        html = self._writer.nodes(nodes)
        self._writer.pictures = cited
        return protected(self._writer.text(plain.inlines(nodes)) if "<img" in html else html)

    def choice_gap(self, blank: ChoiceBlank, part: Part) -> _Gap:
        """A drop-down holds plain text, and no gap holds a picture: those offer letters."""
        lettered = "" if part.in_table else self._writer.lettered(blank)
        by_letter = part.in_table or "<img" in lettered
        credits = option_credits(blank)
        rows = [
            Alternative(
                LETTERS[n] if by_letter else self._in_gap(option.text),
                FULL if option.right else credits[n],  # Moodle shares out the right ones.
                self._in_gap(option.feedback),
            )
            for n, option in enumerate(blank.options)
        ]
        kind = "MR" if blank.multiple else "MC" if by_letter else "MCV"
        return (
            (kind, rows, lettered)
            if by_letter
            else (kind + "S" * (blank.order == "free"), rows, "")
        )

    def number_gap(self, blank: NumberBlank, _: Part) -> _Gap:
        rows = [
            Alternative(row.centre, row.credit, self._in_gap(row.feedback), row.margin)
            for row in number_rows(blank)
        ]
        return "NUMERICAL", rows, ""

    def word_gap(self, blank: WordBlank, _: Part) -> _Gap:
        kind = "SHORTANSWER_C" if blank.match_case else "SHORTANSWER"
        return kind, [Alternative(word, FULL) for word in _patterns(blank)], ""


# A gap's type, its rows, and the HTML that must stand before it.
_Gap = tuple[str, list[Alternative], str]


class _Kind(NamedTuple):
    """A kind of blank as a question of its own, with that type's settings, and as a gap."""

    type: str
    settings: Callable[..., dict[str, object]]
    gap: Any
    fits_a_gap: Callable[[Any], bool] = lambda _: True


_KINDS: dict[type, _Kind] = {
    ChoiceBlank: _Kind("multichoice", _Converter.choice, _Converter.choice_gap),
    NumberBlank: _Kind("numerical", _Converter.number, _Converter.number_gap),
    WordBlank: _Kind("shortanswer", _Converter.word, _Converter.word_gap, _word_fits_a_gap),
    WrittenBlank: _Kind("essay", _Converter.written, None, lambda _: False),
}
