"""Reading Aiken: a question, lettered options, and a line such as ANSWER: B."""

from __future__ import annotations

import re
from collections.abc import Iterator

from quizgen.errors import Place
from quizgen.importers.bank_file import BankFile
from quizgen.importers.imported_question import Answer, ImportedQuestion, Text
from quizgen.items.blanks import LETTERS

_ANSWER = re.compile(r"(?im)^[ \t]*(?:correct )?ans(?:wer)?[ \t]*:[ \t]*(.*)")
_OPTION = re.compile(r"\(?([A-Za-z])(?:\)|\.(?![a-z]\.))\s*(.*)")
_SOLUTION = re.compile(r"(?i)(?:explanation|feedback|solution|rationale) *: *(.*)")
_NUMBERED = re.compile(r"^(?:Q\.? ?)?[0-9]{1,4}[.)] +")


def recognises(text: str) -> bool:
    """Whether it has "ANSWER:" lines, and no more of GIFT's answers in braces."""
    answer_lines = len(_ANSWER.findall(text.replace("\r", "\n")))
    return answer_lines > 0 and answer_lines >= len(re.findall(r"\{\s*[=~#TF]", text))


def read(file: BankFile) -> list[ImportedQuestion]:
    parser = _Parser(str(file.path))
    for number, line in enumerate(re.split(r"\r\n?|\n", file.text), 1):
        parser.take(number, line.strip())
    parser.leave_out_unfinished()
    return parser.questions


class _Parser:
    """`_unplaced` holds the lines that are not yet known to be a question or part of an option."""

    def __init__(self, file: str) -> None:
        self._file = file
        self.questions: list[ImportedQuestion] = []
        self._unplaced: list[tuple[int, str]] = []
        self._options: list[str] = []
        self._after_blank = True

    def take(self, number: int, line: str) -> None:
        option = _OPTION.fullmatch(line)
        position = LETTERS.index(option[1].upper()) if option else None
        if answer := _ANSWER.match(line):
            self._take_answer(number, answer[1])
        elif option and position == 0 and self._unplaced:
            self._leave_out_unanswered()
            self._start_question()
            self._options = [option[2]]
        elif option and self._options and position == len(self._options):
            self._continue_option()
            self._options.append(option[2])
        elif option and self._options and not self._after_blank and not self._unplaced:
            self.questions[-1].left_out = f"the option on line {number} has a letter out of order"
            self._options.append(option[2])
        elif line:
            self._take_text(number, line)
        self._after_blank = not line

    def leave_out_unfinished(self) -> None:
        self._leave_out_unanswered()
        if self._unplaced:
            self._start_question().left_out = "no options follow it"

    def _take_text(self, number: int, line: str) -> None:
        solution = _SOLUTION.match(line)
        if solution and self.questions and not (self._options or self._unplaced):
            self.questions[-1].solution = Text(solution[1], "plain")
            return
        if self._after_blank:
            self.leave_out_unfinished()
        self._unplaced.append((number, line))

    def _start_question(self) -> ImportedQuestion:
        text = _NUMBERED.sub("", "\n".join(line for _, line in self._unplaced))
        place = Place(self._file, self._unplaced[0][0])
        self.questions.append(ImportedQuestion(place, text=Text(text, "plain")))
        self._unplaced = []
        return self.questions[-1]

    def _leave_out_unanswered(self) -> None:
        if self._options:
            self.questions[-1].left_out, self._options = 'it has no "ANSWER:" line', []

    def _continue_option(self) -> None:
        self._options[-1] = " ".join([self._options[-1], *(line for _, line in self._unplaced)])
        self._unplaced = []

    def _take_answer(self, number: int, said: str) -> None:
        if not self._options:
            self._unplaced = self._unplaced or [(number, f"ANSWER: {said}")]
            self._start_question().left_out = "it needs a question, and then options from A"
            return
        self._continue_option()
        question, options, self._options = self.questions[-1], self._options, []
        rights = set(_letters(said, options))
        are_its_letters = rights and rights <= set(LETTERS[: len(options)])
        if not are_its_letters and not question.left_out:
            question.left_out = f'its answer, "{said}", is not one of its letters'
        question.kind = "multiple" if len(rights) > 1 else "single"
        question.answers = [
            Answer(Text(text, "plain"), 100 if letter in rights else 0)
            for letter, text in zip(LETTERS, options, strict=False)
        ]


def _letters(said: str, options: list[str]) -> Iterator[str]:
    """From "B", "b)", "A, C", or "B) Paris" if that is what B says."""
    whole = _OPTION.fullmatch(said)
    if whole and (whole[1].upper(), whole[2]) in zip(LETTERS, options, strict=False):
        said = whole[1]
    return filter(None, re.split(r"\bAND\b|[\s,;&().]+", said.upper()))
