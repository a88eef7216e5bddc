"""Reading Aiken: a question, lettered options, and a line such as ANSWER: B."""

from __future__ import annotations

import re
from collections.abc import Iterator

from quizgen.errors import Place
from quizgen.importers.imported_question import Answer, Found, Text
from quizgen.items.blanks import LETTERS

ANSWER = re.compile(r"(?im)^[ \t]*(?:correct )?ans(?:wer)?[ \t]*:[ \t]*(.*)")
_OPTION = re.compile(r"\(?([A-Za-z])(?:\)|\.(?![a-z]\.))\s*(.*)")
_SOLUTION = re.compile(r"(?i)(?:explanation|feedback|solution|rationale) *: *(.*)")
_NUMBERED = re.compile(r"^(?:Q\.? ?)?[0-9]{1,4}[.)] +")


def read(text: str, file: str) -> list[Found]:
    reader = _Reader(file)
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        reader.take(number, line.strip())
    reader.finish()
    return reader.found


class _Reader:
    """`_loose` holds the lines that are not yet known to be a question or part of an option."""

    def __init__(self, file: str) -> None:
        self._file = file
        self.found: list[Found] = []
        self._loose: list[tuple[int, str]] = []
        self._options: list[str] = []
        self._after_blank = True

    def take(self, number: int, line: str) -> None:
        option = _OPTION.fullmatch(line)
        position = LETTERS.index(option[1].upper()) if option else None
        if not line:
            pass
        elif answer := ANSWER.match(line):
            self._answer(number, answer[1])
        elif option and position == 0 and self._loose:
            self._begin()
            self._options = [option[2]]
        elif option and self._options and position == len(self._options):
            self._continue_option()
            self._options.append(option[2])
        elif option and self._options and not self._after_blank and not self._loose:
            self.found[-1].left_out = f"the option on line {number} has a letter out of order"
            self._options.append(option[2])
        else:
            self._other(number, line)
        self._after_blank = not line

    def finish(self) -> None:
        self._abandon()
        self._set_aside()

    def _other(self, number: int, line: str) -> None:
        solution = _SOLUTION.match(line)
        if solution and self.found and not (self._options or self._loose):
            self.found[-1].solution = Text(solution[1], "plain")
            return
        if self._after_blank:
            self._abandon()
            self._set_aside()
        self._loose.append((number, line))

    def _new(self) -> Found:
        text = _NUMBERED.sub("", "\n".join(line for _, line in self._loose))
        self.found.append(Found(Place(self._file, self._loose[0][0]), text=Text(text, "plain")))
        self._loose = []
        return self.found[-1]

    def _begin(self) -> None:
        self._abandon()
        self._new()

    def _abandon(self) -> None:
        if self._options:
            self.found[-1].left_out, self._options = 'it has no "ANSWER:" line', []

    def _set_aside(self) -> None:
        if self._loose:
            self._new().left_out = "no options follow it"

    def _continue_option(self) -> None:
        self._options[-1] = " ".join([self._options[-1], *(line for _, line in self._loose)])
        self._loose = []

    def _answer(self, number: int, said: str) -> None:
        if not self._options:
            self._loose = self._loose or [(number, f"ANSWER: {said}")]
            self._new().left_out = "it needs a question, and then options from A"
            return
        self._continue_option()
        found, options, self._options = self.found[-1], self._options, []
        rights = set(_letters(said, options))
        if not rights or not rights <= set(LETTERS[: len(options)]):
            found.left_out = found.left_out or f'its answer, "{said}", is not one of its letters'
        found.kind = "multiple" if len(rights) > 1 else "single"
        found.answers = [
            Answer(Text(text, "plain"), 100 * (letter in rights))
            for letter, text in zip(LETTERS, options, strict=False)
        ]


def _letters(said: str, options: list[str]) -> Iterator[str]:
    """From "B", "b)", "A, C", or "B) Paris" if that is what B says."""
    whole = _OPTION.fullmatch(said)
    if whole and options[LETTERS.index(whole[1].upper()) :][:1] == [whole[2]]:
        said = whole[1]
    return filter(None, re.split(r"\bAND\b|[\s,;&().]+", said.upper()))
