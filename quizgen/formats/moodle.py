"""Writing Moodle XML: a category for each template, holding its variants."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple, assert_never

from quizgen.exams.blueprint import Blueprint
from quizgen.formats.lms import accepted_replies, asked_number, cloze, number_limits
from quizgen.formats.lms.differences import PARTS_APART, Differences
from quizgen.formats.lms.html import Field, LmsWriter, listed_options, xml_page
from quizgen.formats.lms.moodle_filters import protected
from quizgen.formats.lms.moodle_marks import number_rows, option_credits, with_carried_marks
from quizgen.formats.lms.pools import Pool, grouped
from quizgen.formats.writer import ExportJob, Files
from quizgen.grading.tables import FULL, NONE
from quizgen.items import plain
from quizgen.items.blanks import LETTERS, Blank, ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.document import Blocks, DataFile, Gap, Inlines, figures, paragraph
from quizgen.items.item import AnswerTable, Item
from quizgen.items.pictures import Picture
from quizgen.render.views import units

_MOST_EQUAL_SHARES = 10  # Moodle refuses a share such as 1/11, except in a gap.
_BY_LETTER = {"MCV": "MC", "MCVS": "MC", "MRS": "MR"}  # Letters are never shuffled.
_GAP_MARKER = re.compile("\ue000([0-9]+)\ue001")


class Rich(NamedTuple):
    """Each field of a question carries the pictures and data files that it cites."""

    html: str
    pictures: Sequence[Picture | DataFile] = ()


_NOTHING = Rich("")


class Answer(NamedTuple):
    """`text` is a string if it is to be typed, and an option's nodes if it is to be chosen."""

    text: str | Inlines
    credit: Fraction
    feedback: Inlines = ()
    margin: str = ""


class _Form(NamedTuple):
    """A blank's type as a question of its own, with what quiz.xml needs, and its type as a gap."""

    type: str
    settings: dict[str, object]
    gap: str = ""
    answers: Sequence[Answer] = ()


class Question(NamedTuple):
    type: str
    name: str
    text: Rich
    solution: Rich
    hint: Rich
    marks: Fraction
    own: dict[str, object]


def write(job: ExportJob) -> Files:
    converter = _Converter(job.blueprint, job.differences)
    yield job.output, xml_page("moodle", "quiz.xml", categories=converter.categories(job.pools))


def _fits_a_gap(blank: Blank) -> bool:
    if isinstance(blank, WordBlank):
        return all(map(cloze.can_hold, accepted_replies.spellings(blank)))
    return not blank.marked_by_hand


def _has_too_many_shares(blank: Blank) -> bool:
    credits = option_credits(blank) if isinstance(blank, ChoiceBlank) else []
    return any(share.denominator > _MOST_EQUAL_SHARES for share in credits)


def _gains_part_marks(blank: ChoiceBlank) -> bool:
    return blank.multiple and not blank.partial and sum(o.right for o in blank.options) > 1


class _Converter:
    def __init__(self, blueprint: Blueprint, differences: Differences) -> None:
        self._title, self._differences = blueprint.cover.title, differences
        self._words = blueprint.settings.words
        self._writer = LmsWriter("@@PLUGINFILE@@", self._words)

    def categories(self, pools: Iterable[Pool]) -> Iterator[tuple[str, list[Question]]]:
        """Each category's path and questions."""
        for group, run in grouped(pools):
            if not group:
                for pool in run:
                    for name, questions in self._pieces(pool):
                        yield self._path(pool.topic, name), questions
                continue
            together = list(run)
            if (asked := together[0].asked) > 1:
                told = (
                    f"is not told how many to pick; add {asked} random questions from the category"
                )
                self._differences.add(told, group)
            marks = together[0].variants[0].marks
            pieces = (questions for pool in together for _, questions in self._pieces(pool))
            yield self._path(group), [q._replace(marks=marks) for each in pieces for q in each]

    def _path(self, *below: str) -> str:
        steps = (step.strip("/ ") for step in (self._title, *below))
        return "$course$/top/" + "/".join(step.replace("/", "//") for step in steps if step)

    def _pieces(self, pool: Pool) -> Iterator[tuple[str, list[Question]]]:
        """A name and its questions. A part that fits no gap stands apart from the others."""
        items = [
            number_limits.with_long_counts_as_text(with_carried_marks(item), self._words)
            for item in pool.variants
        ]
        self._differences.of_blanks(items)
        letters = [letter for letter, _ in items[0].lettered_parts()]
        apart = [
            n
            for n in range(len(letters))
            if not all(_fits_a_gap(blank) for item in items for blank in item.parts[n].blanks)
        ]
        together = [n for n in range(len(letters)) if n not in apart]
        if apart and len(letters) > 1:
            told = "cannot put a written answer, or a word with ~ or \\, among other parts"
            then = PARTS_APART if pool.group else "that part has a category of its own"
            self._differences.add(f"{told}, so {then}", pool.id)
        if pool.asked > 1 and not pool.group:
            told = "holds a repeated question once; add it to the quiz as often as it is wanted"
            self._differences.add(told, pool.id)
        for asked in sorted(filter(None, [together, *([n] for n in apart)])):
            is_whole = asked is together or len(letters) == 1
            name = pool.id if is_whole else f"{pool.id} ({letters[asked[0]]})"
            questions = [
                self._question(item, asked, f"{name} {n:03}" if len(items) > 1 else name)
                for n, item in enumerate(items, 1)
            ]
            yield name, questions

    def _rich(self, html: str) -> Rich:
        """This HTML, with the pictures that the writer has cited since the last call."""
        pictures, self._writer.pictures = list(self._writer.pictures), {}
        return Rich(protected(html), pictures)

    def _field(self, item: Item, n: int) -> Field:
        """Note what the part loses in Moodle, and say how a number is to be typed."""
        blank = item.parts[n].answer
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

    def _rich_nodes(self, nodes: str | Inlines | Blocks) -> Rich:
        if isinstance(nodes, str):
            return Rich(nodes)
        return self._rich(self._writer.nodes(nodes)) if nodes else _NOTHING

    def _question(self, item: Item, asked: list[int], name: str) -> Question:
        parts = [item.parts[n] for n in asked]
        answer, own = parts[0].answer, dict[str, object]()
        if len(parts) > 1 or isinstance(answer, AnswerTable) or _has_too_many_shares(answer):
            kind, text = "cloze", self._cloze(item, asked)
        else:
            fields = {n: self._field(item, n) for n in asked}
            text = self._rich(self._writer.question(item, fields))
            kind, own, _, answers = self._form(answer)
            own["answers"] = [
                (self._rich_nodes(a.text), a.credit, self._rich_nodes(a.feedback), a.margin)
                for a in answers
            ]
        solution = self._rich(self._writer.solution(item, asked))
        hint = self._rich_nodes(item.hint + tuple(block for part in parts for block in part.hint))
        marks = sum((part.marks for part in parts), NONE)
        return Question(kind, name, text, solution, hint, marks, own)

    def _form(self, blank: Blank) -> _Form:
        match blank:
            case ChoiceBlank():
                credits = zip(blank.options, option_credits(blank), strict=True)
                answers = [Answer(o.text, credit, o.feedback) for o, credit in credits]
                single, shuffle = not blank.multiple, blank.order == "free"
                gap = ("MCV" if single else "MR") + ("S" if shuffle else "")
                return _Form("multichoice", {"single": single, "shuffle": shuffle}, gap, answers)
            case NumberBlank():
                rows = number_rows(blank)
                answers = [Answer(row.centre, row.credit, row.feedback, row.margin) for row in rows]
                return _Form("numerical", {"unit": "".join(units(blank))}, "NUMERICAL", answers)
            case WordBlank():
                words = accepted_replies.spellings(blank)  # A bare star would match anything.
                answers = [Answer(word.replace("*", r"\*"), FULL) for word in words]
                gap = "SHORTANSWER_C" if blank.match_case else "SHORTANSWER"
                return _Form("shortanswer", {"match_case": blank.match_case}, gap, answers)
            case WrittenBlank():
                return _Form("essay", {"rubric": self._rich(self._writer.bullets(blank.rubric))})
        assert_never(blank)

    def _cloze(self, item: Item, asked: list[int]) -> Rich:
        shares = {n: item.parts[n].marks / len(item.parts[n].blanks) for n in asked}
        scale = lcm(*(share.denominator for share in shares.values()))
        if scale > 1:
            told = "weighs gaps in whole numbers, so these have more marks, in the same proportions"
            self._differences.add(told, item.id)
        gaps: list[str] = []

        def field(n: int) -> Field:
            part, markers = item.parts[n], []
            # A drop-down holds plain text, and no gap holds a picture: those offer letters.
            by_letter = part.in_table or bool(figures(listed_options(part)))
            for blank in part.blanks:
                markers.append(f"\ue000{len(gaps)}\ue001")
                gaps.append(self._gap(blank, int(shares[n] * scale), by_letter))
            if isinstance(part.answer, AnswerTable):
                return Field(markers)
            box = paragraph(Gap(1), f" {''.join(units(part.answer))}".rstrip())
            line = (*listed_options(part), box) if by_letter else (box,)
            return self._field(item, n)._replace(gaps=markers, line=line)

        html, pictures = self._rich(self._writer.question(item, {n: field(n) for n in asked}))
        html = cloze.without_gaps(html)
        return Rich(_GAP_MARKER.sub(lambda marker: gaps[int(marker[1])], html), pictures)

    def _in_gap(self, nodes: Inlines) -> str:
        """A gap carries no files, so a picture gives way to its description."""
        html, pictures = self._rich_nodes(nodes)
        return protected(self._writer.text(plain.inlines(nodes))) if pictures else html

    def _gap(self, blank: Blank, weight: int, by_letter: bool) -> str:
        form, rows = self._form(blank), []
        for n, (text, credit, feedback, margin) in enumerate(form.answers):
            if not isinstance(text, str):
                text = LETTERS[n] if by_letter else self._in_gap(text)
                credit = FULL if credit > 0 else credit  # Moodle shares out the right ones.
            rows.append(cloze.row(text, credit, self._in_gap(feedback), margin))
        kind = _BY_LETTER.get(form.gap, form.gap) if by_letter else form.gap
        return cloze.gap(weight, kind, rows)
