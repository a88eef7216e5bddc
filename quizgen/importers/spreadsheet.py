"""Reading a spreadsheet of multiple-choice questions, one a row."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from quizgen.errors import Fault, QuizError
from quizgen.importers.bank_file import BankFile
from quizgen.importers.imported_question import Answer, ImportedQuestion, LeftOut, Text
from quizgen.items.blanks import LETTERS
from quizgen.items.reply_rules import folded
from quizgen.spreadsheets import Row, Table, heading, read_tables

_QUESTION = ("questiontext", "question", "questions", "stem", "prompt", "text", "leadin")
# What stands before the question proper. A medical bank's "lead-in" stands after it.
_SCENE = ("vignette", "clinicalvignette", "scenario", "clinicalscenario", "questionstem", "stem")
_ANSWER = (
    "correctanswer",
    "correctanswers",
    "correctoption",
    "rightanswer",
    "answer",
    "correct",
    "key",
    "answerkey",
    "ans",
)
_EXTRAS = {
    "name": ("id", "name", "title"),
    "topic": ("topic", "category", "chapter"),
    "tags": ("tags",),
    "level": ("level", "difficulty"),
    "marks": ("marks", "points", "mark"),
    "hint": ("hint",),
    "solution": ("solution", "explanation", "rationale", "justification", "feedback"),
}
_OPTION = re.compile(r"(?:option|choice|answer|opt|(?=[a-j]))([a-j]|[0-9]{1,2})")
_WRONG = re.compile(r"(?:wrong|incorrect|distractor)(?:answer|option)?(?:[a-h]|[0-9]*)")
_KNOWN = {*_QUESTION, *_SCENE, *_ANSWER, "options", "choices", *chain(*_EXTRAS.values())}
_NOTE = re.compile(r"(?i)(?:\s-\s|[–—(\[:\n])(?!\s*(?:[a-j]|[0-9]{1,2})[)\]]?$)")
_KAHOOT_ANSWER = "correctanswerschooseatleastone"
_LETTERS = re.compile(r"(?i)(?:option ?)?\(?[a-z][.)]?(?:(?: ?[,;&+] ?| and | )\(?[a-z][.)]?)*")

Positions = frozenset[int]  # of the right options, from 0


class _Entry(NamedTuple):
    """One row. An option may be empty, so that each keeps the position of its column."""

    question: ImportedQuestion
    options: list[str]
    answer: str


def recognises(text: str) -> bool:
    """Whether it starts with headings that are divided by tabs."""
    return bool(re.search(r"(?im)^(?=.*\bquestion\b)(?=.*\banswer\b)[^{\n]*\t", text[:5000]))


def read(file: BankFile) -> Iterator[ImportedQuestion]:
    def is_header(headings: list[str]) -> bool:
        return all(not set(names).isdisjoint(headings) for names in (_QUESTION, _ANSWER))

    wanted = 'add a row of "question", "A", "B", … and "answer"'
    for table in read_tables(file.path, is_header, wanted, _without_note):
        file.guess = table.guess
        columns = _Columns(table)
        entries = list(columns.entries())
        # "2" may be an option's text or its position. The other rows show which, if they agree.
        fits = {way: sum(bool(way(entry)) for entry in entries) for way in _ANSWER_READERS}
        usual = [way for way in _ANSWER_READERS if fits[way] == max(fits.values())]
        has_zero = any(entry.answer == "0" and not _by_text(entry) for entry in entries)
        has_zero |= bool(re.search(r"(?i)\b(0|zero)\b", columns.answer_title))
        is_kahoot = heading(columns.answer_title) == _KAHOOT_ANSWER
        usual = [_by_position] if is_kahoot else usual
        readable = sum(any(way(entry) for way in _ANSWER_READERS) for entry in entries)
        is_mixed = max(fits.values()) < readable and not is_kahoot
        for entry in entries:
            with entry.question.catch_left_out():
                if has_zero and _by_position in usual:
                    raise LeftOut("some answers seem to count the options from 0; use letters")
                if is_mixed:
                    _refuse_if_ambiguous(entry, _readings(entry, _ANSWER_READERS))
                _read_answers(entry, usual, () if is_kahoot else (_by_letter, _by_text))
            yield entry.question


def _is_known(name: str) -> bool:
    return bool(name in _KNOWN or _OPTION.fullmatch(name) or _WRONG.fullmatch(name))


def _without_note(title: str) -> str:
    """The heading of "Answer 1 - max 75 characters". In "Option (A)", the brackets are no note."""
    whole = heading(title)
    return whole if whole in _KNOWN else heading(_NOTE.split(title, maxsplit=1)[0])


def _headings(table: Table) -> list[str]:
    """Beside "Answer", "Answer: source" is a column of its own, and keeps its note."""
    wholes = [heading(cell.text) for cell in table.header]
    bare = (_without_note(cell.text) for cell in table.header)
    return [
        name if _is_known(name) and name not in wholes else whole
        for name, whole in zip(bare, wholes, strict=True)
    ]


class _Columns:
    """Which column of a table holds what."""

    def __init__(self, table: Table) -> None:
        self._table, headings = table, _headings(table)
        named = zip(table.header, headings, strict=True)
        table = table._replace(
            header=[c if heading(c.text) == name else c._replace(text=name) for c, name in named]
        )
        texts = (table.find(*_SCENE), table.find(*_QUESTION), table.find("leadin"))
        self._texts = _without_numbering(table, [n for n in dict.fromkeys(texts) if n is not None])
        self._answer = table.find(*_ANSWER) or 0
        self.answer_title = self._table.header[self._answer].text
        self._extras = {key: table.find(*names) for key, names in _EXTRAS.items()}
        self._listed = table.find("options", "choices")
        self._wrong = [n for n, text in enumerate(headings) if _WRONG.fullmatch(text)]
        self._options = _option_columns(table, headings)
        if self._listed is not None:  # One heading may stand over several columns.
            beyond = range(self._listed + 1, len(headings) + 1)
            end = next(n for n in beyond if n == len(headings) or headings[n])
            self._options = list(range(self._listed, end))
        if not (self._options or self._wrong):
            message = 'there are no options; head their columns "A", "B", "C" and so on'
            raise QuizError(Fault(message, table.place(table.header[0])))
        used = {*self._texts, self._answer, *self._extras.values(), *self._options, *self._wrong}
        # Kahoot's template numbers its rows, even the empty ones, under no heading.
        self._first = 1 if not headings[0] and _holds_numbers(table, 0) else 0
        self._unused = [n for n in range(self._first, len(headings)) if n not in used]

    def entries(self) -> Iterator[_Entry]:
        told = set()
        for row in self._table.rows:
            if not any(cell.text for cell in row[self._first :]):
                continue
            question, answer = self._question_in(row), row[self._answer].text
            for n in self._unused:
                title = self._table.header[n].text
                if row[n].text and not title:
                    guess = "a comma may have split a cell"
                    question.left_out = f"column {n + 1} has no heading; {guess}"
                elif row[n].text and n not in told:
                    told.add(n)
                    question.note_change(f'the column "{title}" is not imported, here or below')
            for cell in (row[n] for n in (self._answer, *self._options, *self._wrong)):
                if cell.kind == "date":
                    advice = "format the cell as text and type it again"
                    question.left_out = f"column {cell.column} has become a date; {advice}"
            options = [row[n].text for n in self._options]
            if len(options) == 1:
                separator = next((mark for mark in "\n|;" if mark in options[0]), ",")
                options = [option.strip() for option in options[0].split(separator)]
            if not options:  # The right answer has a column, and so has each wrong one.
                options, answer = [answer, *(row[n].text for n in self._wrong)], "option A"
            yield _Entry(question, _unlabelled(options), answer)

    def _question_in(self, row: Row) -> ImportedQuestion:
        extra = {key: "" if n is None else row[n].text for key, n in self._extras.items()}
        return ImportedQuestion(
            self._table.place(row[0]),
            name=extra["name"],
            topic=extra["topic"],
            tags=[tag.strip() for tag in re.split("[,;]", extra["tags"]) if tag.strip()],
            level=extra["level"],
            marks=extra["marks"],
            text=Text("\n\n".join(row[n].text for n in self._texts if row[n].text)),
            hints=[Text(extra["hint"])],
            solution=Text(extra["solution"]),
        )


def _holds_numbers(table: Table, column: int) -> bool:
    return all(re.fullmatch(r"(Q\.? ?)?[0-9]*\.?", row[column].text) for row in table.rows)


def _without_numbering(table: Table, columns: list[int]) -> list[int]:
    """Beside a stem, the column "Question" may only number the rows."""
    return [n for n in columns if not _holds_numbers(table, n)] or columns


def _option_columns(table: Table, headings: list[str]) -> list[int]:
    """In the order of their labels, because an answer names a heading wherever that stands."""
    ranked = []
    for n, text in enumerate(headings):
        if option := _OPTION.fullmatch(text):
            label = option[1].upper()
            ranked.append((int(label) if label.isdigit() else LETTERS.index(label) + 1, n))
    ranked.sort()
    for expected, (position, n) in enumerate(ranked, 1):
        if position != expected:
            message = "an option's column is missing or repeated; head them A, B, C and so on"
            raise QuizError(Fault(message, table.place(table.header[n])))
    return [n for _, n in ranked]


def _unlabelled(options: list[str]) -> list[str]:
    """Without "A) ", "B) " and so on, if every option has its own."""
    labelled = zip(LETTERS, options, strict=False)
    bare = [re.sub(rf"(?i)^\(?{letter}[.)] +", "", option) for letter, option in labelled]
    is_labelled = all(new != old for new, old in zip(bare, options, strict=False) if old)
    return bare if is_labelled and len(bare) == len(options) else options


def _if_all_filled(entry: _Entry, positions: Iterable[int]) -> Positions:
    """The positions, if there is an option at each of them."""
    chosen = Positions(positions)
    filled = {n for n, option in enumerate(entry.options) if option}
    return chosen if chosen <= filled else Positions()


def _by_letter(entry: _Entry) -> Positions:
    answer = entry.answer
    for letter, option in zip(LETTERS, entry.options, strict=False):
        if entry.answer in (f"{letter}. {option}", f"{letter}) {option}"):
            answer = letter
    if not _LETTERS.fullmatch(answer):
        return Positions()
    letters = re.findall("[A-Z]", re.sub(r"^OPTION| AND ", " ", answer.upper()))
    return _if_all_filled(entry, map(LETTERS.index, letters))


def _by_position(entry: _Entry) -> Positions:
    if not re.fullmatch(r"(?i)(option ?)?[0-9]{1,2}( ?[,;] ?[0-9]{1,2})*", entry.answer):
        return Positions()
    return _if_all_filled(entry, (int(n) - 1 for n in re.findall("[0-9]+", entry.answer)))


def _by_text(entry: _Entry) -> Positions:
    for simplified in (str, folded):
        answer = simplified(entry.answer)
        keys = [n for n, text in enumerate(entry.options) if text and simplified(text) == answer]
        if len(keys) == 1:
            return Positions(keys)
    return Positions()


_Ways = Sequence[Callable[[_Entry], Positions]]
_ANSWER_READERS = (_by_letter, _by_text, _by_position)


def _readings(entry: _Entry, ways: _Ways) -> set[Positions]:
    return {keys for way in ways if (keys := way(entry))}


def _refuse_if_ambiguous(entry: _Entry, readings: set[Positions]) -> None:
    if len(readings) > 1:
        advice = 'write "option" and its letter'
        raise LeftOut(f'its answer, "{entry.answer}", could be a label or a text; {advice}')


def _read_answers(entry: _Entry, *by_preference: _Ways) -> None:
    if not entry.answer:
        raise LeftOut("it has no answer")
    for ways in by_preference:
        if readings := _readings(entry, ways):
            break
    else:
        raise LeftOut(f'its answer, "{entry.answer}", is not one of its options or their letters')
    _refuse_if_ambiguous(entry, readings)
    (keys,) = readings
    entry.question.kind = "multiple" if len(keys) > 1 else "single"
    entry.question.answers = [
        Answer(Text(option), 100 if n in keys else 0)
        for n, option in enumerate(entry.options)
        if option
    ]
