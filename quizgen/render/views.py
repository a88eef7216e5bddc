"""Decisions about what a paper shows, as functions that any layout can call."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from math import ceil
from typing import NamedTuple, assert_never

from quizgen.items import document as doc
from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.decimals import marks_text
from quizgen.items.document import Blocks, Inlines
from quizgen.items.item import AnswerTable, Item, Part
from quizgen.items.layout import Layout
from quizgen.items.paper import Cover, Exam, Paper, Question, Section, Version
from quizgen.items.units import is_currency
from quizgen.items.words import ENGLISH, Words

_PAGE_LINES = 52
_FIGURE_LINES = 20  # A picture with no width of its own is at most 9 cm tall.
_STANDARD = Layout()


def marks(value: Fraction, words: Words) -> str:
    return f"{marks_text(value)} {words('mark' if value == 1 else 'marks')}"


def part_marks(value: Fraction, layout: Layout, words: Words) -> str:
    """What stands in brackets beside a part. A compact paper has the number alone."""
    return marks_text(value) if layout.style == "compact" else marks(value, words)


class AnswerArea(NamedTuple):
    """What a paper prints under a part: a choice's `options`, ruled lines, or an answer line."""

    options: ChoiceBlank | None = None
    is_ruled: bool = False
    line: Blank | None = None


def answer_area_of(part: Part) -> AnswerArea:
    match answer := part.answer:
        case AnswerTable():
            return AnswerArea()
        case ChoiceBlank():
            return AnswerArea(options=answer)
        case NumberBlank() | WordBlank():
            return AnswerArea(line=answer)
        case WrittenBlank():
            return AnswerArea(is_ruled=True)
    assert_never(answer)


def version_name(version: Version, words: Words) -> str:
    return " ".join(version_field(version, words))


def version_field(version: Version, words: Words) -> tuple[str, str]:
    return words("Set" if version.letter else "Version"), version.name


def student_fields(cover: Cover, paper: Paper, words: Words) -> list[tuple[str, str]]:
    """Each field's name, with what the roster says or else nothing. A name and id always print."""
    known = dict(paper.fields)
    fields = [(words(name), known.get(name, "")) for name in cover.fields]
    name = [] if fields and paper.name in ("", *known.values()) else [(words("Name"), paper.name)]
    id = [] if paper.id in ("", *known.values()) else [(words("ID"), paper.id)]
    return name + fields + id if fields else [*name, *id, (words("Date"), "")]


def time_allowed(cover: Cover, paper: Paper, words: Words) -> str:
    extra = paper.extra_time and f"{paper.extra_time} {words('extra time')}"
    return " + ".join(filter(None, (cover.duration, extra)))


def printed_number(number: str, cover: Cover, words: Words) -> str:
    """What hangs beside a question or a group: 3. or Q3., and (iv) within a group."""
    if "(" in number:
        return number[number.index("(") :]
    return words("Q{number}.", number=number) if cover.numbering == "board" else f"{number}."


def titled_marks(version: Version, section: Section) -> Fraction:
    """The marks of a section, with those of the pieces that continue it."""
    return sum((piece.marks for piece in version.pieces_of(section)), Fraction(0))


def common_marks(section: Section) -> Fraction | None:
    """What each question is worth, if that is the same and none has parts."""
    items = [question.item for entry in section.entries for question in entry]
    values = {item.marks for item in items}
    is_even = len(values) == 1 and all(len(item.parts) == 1 for item in items)
    return values.pop() if is_even else None


def marks_note(version: Version, section: Section, words: Words) -> str:
    """Said once at the head of a whole section, in place of the marks beside each question.

    It is not said in English on a paper that has its own word for marks.
    """
    phrase = "Each question carries {marks}."
    is_whole = (
        version.pieces_of(section) == [section] if section.title else not version.sections[1:]
    )
    is_foreign = words(phrase) == phrase and (words("mark"), words("marks")) != ("mark", "marks")
    if section.number or len(section.entries) < 2 or is_foreign or not is_whole:
        return ""
    each = common_marks(section)
    return words(phrase, marks=marks(each, words)) if each else ""


def has_marks_in_head(version: Version, section: Section, words: Words) -> bool:
    """Whether `group_marks` or `marks_note` says what each question is worth."""
    if section.number:
        return common_marks(section) not in (None, section.marks)
    return bool(marks_note(version, section, words))


def group_marks(section: Section, words: Words) -> str:
    """As a board writes them: "4 × 1 = 4 marks"."""
    each, total = common_marks(section), marks(section.marks, words)
    if not each or each == section.marks:
        return total
    return f"{section.marks / each} × {marks_text(each)} = {total}"


def shared_instruction(item: Item, words: Words = ENGLISH) -> str:
    """What several parts ask for, to print once above the first. See also `own_instruction`.

    It names the parts, unless it holds for them all.
    """
    sentences = []
    for instruction, letters in _repeated_instructions(item).items():
        if len(letters) == len(item.parts):
            return instruction
        parts = ", ".join(f"({letter})" for letter in letters)
        sentences.append(f"{words('Parts {parts}:', parts=parts)} {instruction}")
    return " ".join(sentences)


def own_instruction(item: Item, part: Part) -> str:
    """What is printed under the part: its instruction, unless `shared_instruction` gave it."""
    return "" if part.instruction in _repeated_instructions(item) else part.instruction


def _repeated_instructions(item: Item) -> dict[str, list[str]]:
    """Each with its parts' letters. "Tick all that apply" stays with its options."""
    found: dict[str, list[str]] = {}
    for letter, part in item.lettered_parts():
        if part.instruction and not part.lettered_options:
            found.setdefault(part.instruction, []).append(letter)
    return {instruction: letters for instruction, letters in found.items() if len(letters) > 1}


def space_lines(part: Part, layout: Layout) -> int:
    return ceil(part.lines * layout.answer_space)


def section_note(section: Section, words: Words) -> str:
    if not section.answer_any:
        return ""
    phrase = "Answer any {count} of the {total} questions."
    return words(phrase, count=section.answer_any, total=len(section.entries))


def either_note(entry: tuple[Question, ...], words: Words) -> str:
    numbers = ", ".join(question.number for question in entry)
    return words("Answer only one of questions {numbers}.", numbers=numbers)


def penalty_note(cover: Cover, words: Words) -> str:
    phrase = "A wrong answer to a single-choice question loses {share} of its marks."
    share = cover.negative_marks
    return words(phrase, share="100%" if share == 1 else share)


def feedback_layout(exam: Exam, large: Iterable[Paper], id: str, name: str) -> Layout | None:
    """The layout of a student's paper, if that was in large print, as the `large` ones were."""
    own = next((p for p in large if (p.id == id if p.id else p.name == name)), Paper(1))
    layout = exam.layout_of(own)
    return layout if layout.style == "large" else None


def run_together(nodes: Inlines) -> Inlines:
    """As one string, if they are all plain text."""
    texts = [node for node in nodes if isinstance(node, str)]
    return ("".join(texts),) if texts and len(texts) == len(nodes) else nodes


def caption(cover: Cover, paper: Paper, words: Words, version: Version | None = None) -> str:
    """What stands at the foot of each page, so that a loose sheet can be placed."""
    name = version_name(version or Version(paper.version, ()), words)
    return " · ".join(filter(None, (cover.title, name, paper.id, paper.name)))


def units(blank: Blank) -> tuple[str, str]:
    """What is printed before the answer line, and after it."""
    if not isinstance(blank, NumberBlank):
        return "", ""
    unit = "%" if blank.form == "percent" else blank.unit
    return (unit, "") if is_currency(unit) else ("", unit)


def may_be_long(
    text: Blocks, parts: Iterable[Part], solved: bool = False, layout: Layout = _STANDARD
) -> bool:
    """Whether these could be longer than a page. It errs towards yes, which only costs time."""
    return share_of_page(text, parts, layout, solved) > 1


def share_of_page(
    text: Blocks, parts: Iterable[Part], layout: Layout, solved: bool = False
) -> float:
    """A generous guess at the height of these."""
    lines = _lines(text)
    for part in parts:
        lines += 2 + _lines(part.text)
        lines += _lines(part.solution) if solved else 1.7 * space_lines(part, layout)
        lines += sum(_lines(option) for _, option in part.lettered_options) / 1.5
        if solved and isinstance(part.answer, WrittenBlank):
            lines += sum(map(_lines, part.answer.rubric))
    return lines / _PAGE_LINES * (layout.font_size / _STANDARD.font_size) ** 2


def _lines(nodes: Blocks | Inlines) -> float:
    lines = 1.0
    for node in nodes:
        if isinstance(node, str):
            lines += len(node) / (60 if node.isascii() else 30) + node.count("\n")
        elif isinstance(node, doc.Math):
            lines += len(node.tex) / 60 + 2 * node.tex.count("\\\\") + (1 if node.display else 0)
        elif isinstance(node, doc.Paragraph | doc.Caption):
            lines += _lines(node.content)
        elif isinstance(node, doc.Styled | doc.Step):
            lines += _lines(node.content) - 1
        elif isinstance(node, doc.Grid):
            lines += 1.5 * (2 + len(node.row_labels))
        elif isinstance(node, doc.Listing):
            lines += sum(map(_lines, node.entries)) - len(node.entries)
        elif isinstance(node, doc.Figure) and not node.width:
            lines += _FIGURE_LINES
        else:
            return _PAGE_LINES
    return lines
