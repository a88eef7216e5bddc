"""Writing Moodle XML: a category for each template, holding its variants."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from quizgen.exams.blueprint import Blueprint
from quizgen.exchange import accepted, cloze_writing
from quizgen.exchange.cloze_writing import Alternative
from quizgen.exchange.differences import Differences
from quizgen.exchange.lms_html import Field, LmsWriter, Wording, xml_page
from quizgen.exchange.pools import Pool
from quizgen.grading.follow_ons import with_follow_ons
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


def write(
    blueprint: Blueprint, pools: Iterator[Pool], name: str, differences: Differences
) -> bytes:
    converter = _Converter(blueprint, differences)
    categories = (category for pool in pools for category in converter.categories(pool))
    return xml_page("moodle", "quiz.xml", categories=categories)


def _word_fits_a_gap(blank: WordBlank) -> bool:
    return all(map(cloze_writing.can_hold, accepted.spellings(blank)))


def _fits_a_gap(part: Part) -> bool:
    return _KINDS[type(part.blanks[0])].fits_a_gap(part.blanks[0])


def _needs_gaps(part: Part) -> bool:
    blank = part.blanks[0]
    rights = sum(o.right for o in blank.options) if isinstance(blank, ChoiceBlank) else 0
    return part.in_table or rights > _MOST_EQUAL_SHARES


def _number_rows(blank: NumberBlank) -> list[accepted.Row]:
    """The first row that holds a reply decides, so the rows go from most credit to least."""
    asked, *_ = shifts = accepted.shifts(blank)
    rows = [accepted.key_row(blank, asked)]
    rows += [row for shift in shifts for row in accepted.right_rows(blank, shift)]
    if rows[1].margin == "0":
        del rows[1]
    for outcome in blank.table[1:]:
        for shift in shifts if outcome.credit else [asked]:
            rows += accepted.rows(blank, outcome, shift)
    return rows


def _patterns(blank: WordBlank) -> list[str]:
    """A bare star would match anything."""
    return [word.replace("*", r"\*") for word in accepted.spellings(blank)]


class _Converter:
    def __init__(self, blueprint: Blueprint, differences: Differences) -> None:
        self._title, self._differences = blueprint.cover.title, differences
        self._writer = LmsWriter("@@PLUGINFILE@@")
        self._wording = Wording(self._writer, blueprint.settings.words)

    def categories(self, pool: Pool) -> Iterator[Category]:
        items = list(map(with_follow_ons, pool.variants))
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
        return Rich(html, pictures)

    def _written(self, nodes: Inlines | Blocks) -> Rich:
        return self._rich(self._writer.nodes(nodes))

    def _question(self, item: Item, asked: list[int], name: str) -> Question:
        parts = [item.parts[n] for n in asked]
        if len(parts) > 1 or _needs_gaps(parts[0]):
            kind, own, text = "cloze", {}, self._cloze(item, asked)
        else:
            text = self._rich(self._wording.question(item, asked, lambda _: Field()))
            blank = parts[0].blanks[0]
            kind, own = _KINDS[type(blank)].type, _KINDS[type(blank)].settings(self, blank)
        solution = self._rich(self._wording.solution(item, asked))
        hint = self._written(item.hint + tuple(block for part in parts for block in part.hint))
        marks = sum((part.marks for part in parts), NONE)
        return Question(kind, name, text, solution, hint, marks, own)

    def choice(self, blank: ChoiceBlank) -> dict[str, object]:
        # A wrong tick cancels all the right ones, or ticking everything would earn full marks.
        right = FULL / sum(option.right for option in blank.options)
        wrong = -FULL if blank.multiple else NONE
        answers = [
            Answer(self._written(o.text), right if o.right else wrong, self._written(o.feedback))
            for o in blank.options
        ]
        return {"answers": answers, "single": not blank.multiple, "shuffle": blank.order == "free"}

    def number(self, blank: NumberBlank) -> dict[str, object]:
        answers = [
            Answer(Rich(row.centre), row.credit, self._written(row.feedback), row.margin)
            for row in _number_rows(blank)
        ]
        return {"answers": answers, "unit": "".join(units(blank))}

    def word(self, blank: WordBlank) -> dict[str, object]:
        return {"answers": [Answer(Rich(pattern), FULL) for pattern in _patterns(blank)]}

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
                gaps.append(cloze_writing.gap(int(shares[n] * scale), kind, rows))
            if part.in_table:
                return Field(markers)
            unit = self._writer.text("".join(units(part.blanks[0])))
            line = f"{markers[0]} {unit}".strip()
            return Field(line=f"{listed}<p>{line}</p>")

        html = cloze_writing.without_gaps(self._wording.question(item, asked, field))
        return self._rich(_GAP_MARKER.sub(lambda marker: gaps[int(marker[1])], html))

    def _in_gap(self, nodes: Inlines) -> str:
        """A gap carries no files, so a picture gives way to its description."""
        cited = dict(self._writer.pictures)
        html = self._writer.nodes(nodes)
        self._writer.pictures = cited
        return self._writer.text(plain.inlines(nodes)) if "<img" in html else html

    def choice_gap(self, blank: ChoiceBlank, part: Part) -> _Gap:
        """A drop-down holds plain text, and no gap holds a picture: those offer letters."""
        lettered = "" if part.in_table else self._writer.lettered(blank)
        by_letter = part.in_table or "<img" in lettered
        wrong = -FULL if blank.multiple else NONE
        rows = [
            Alternative(
                LETTERS[n] if by_letter else self._in_gap(option.text),
                FULL if option.right else wrong,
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
            for row in _number_rows(blank)
        ]
        return "NUMERICAL", rows, ""

    def word_gap(self, blank: WordBlank, _: Part) -> _Gap:
        return "SHORTANSWER", [Alternative(word, FULL) for word in _patterns(blank)], ""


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
