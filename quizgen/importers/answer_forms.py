"""A question that was found in a bank, as the keys of a question file."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from quizgen.authoring.schema import MOST_OPTIONS, MOST_PARTS
from quizgen.grading.replies import Unreadable, read_number
from quizgen.grading.word_replies import is_accepted
from quizgen.importers.cloze import read_gaps, shared_out
from quizgen.importers.escaping import without_holes
from quizgen.importers.imported_question import Answer, Found, LeftOut, Text
from quizgen.importers.markup import Markup, printable
from quizgen.importers.number_form import number_form
from quizgen.items.blanks import WordBlank
from quizgen.items.decimals import natural

Keys: TypeAlias = dict[str, object]

_LEVELS = ("easy", "medium", "hard")
_SHARE_ERROR = 0.5  # A third is written as 33, or as 33.33333.


class Forms:
    """Raises LeftOut, and tells `found` of each change."""

    def __init__(self, found: Found, markup: Markup) -> None:
        self._found, self._markup = found, markup

    def question(self) -> Keys:
        found = self._found
        level = found.level.lower()
        if level and level not in _LEVELS:
            found.change(
                f'its level, "{found.level}", is not {" or ".join(_LEVELS)}, and is left out'
            )
        keys: Keys = {
            "topic": printable(found.topic, found),
            "tags": [printable(tag, found) for tag in found.tags],
            "level": level if level in _LEVELS else "",
        }
        if found.kind == "cloze":
            keys |= self._cloze()
        else:
            keys |= {"marks": self._marks(found), "text": self._markup.blocks(found.text)}
            keys |= self._form(found)
        if not (keys["text"] or keys.get("parts")):
            raise LeftOut("it has no text")
        keys["hint"] = "\n\n".join(filter(None, map(self._markup.blocks, found.hints)))
        keys["solution"] = self._markup.blocks(found.solution)
        return _given(keys)

    def _marks(self, asked: Found) -> str:
        try:
            marks = read_number(asked.marks or "1").value
        except Unreadable:
            marks = Fraction(0)
        if marks <= 0:
            self._found.change(f'it is worth 1 mark, in place of "{asked.marks}"')
        return "" if marks <= 0 or marks == 1 else natural(marks)

    def _form(self, asked: Found) -> Keys:
        """`asked` is the question, or one of its gaps."""
        return _FORMS[asked.kind](self, asked)

    def choice(self, asked: Found) -> Keys:
        answers, change = asked.answers, self._found.change
        is_single = asked.kind == "single"
        rights = [a for a in answers if (a.percent >= 100 if is_single else a.percent > 0)]
        if not rights:
            raise LeftOut("no option earns full marks")
        if is_single and len(rights) > 1:
            change("it had several right options for one choice; all but the first are left out")
            answers = [a for a in answers if a is rights[0] or a.percent < 100]
        if is_single and any(a.percent and a.percent < 100 for a in answers):
            change("options that earned part marks, or lost marks, now earn none")
        is_all_or_nothing = len(rights) == 1 and all(abs(a.percent) >= 100 for a in answers)
        is_partial = not (is_single or is_all_or_nothing) and _has_equal_shares(answers)
        if not (is_single or is_all_or_nothing or is_partial):
            change("it is now marked all or nothing")
        texts = [self._markup.line(answer.text) for answer in answers]
        if not 2 <= len(texts) <= MOST_OPTIONS:
            raise LeftOut(f"it needs from 2 to {MOST_OPTIONS} options, and has {len(texts)}")
        if not all(texts) or len(set(texts)) < len(texts):
            raise LeftOut("two of its options are the same" if all(texts) else "an option is empty")
        says = [self._markup.line(answer.feedback) for answer in answers]
        keys = [text for text, answer in zip(texts, answers, strict=True) if answer in rights]
        return {
            "options": [
                {"text": t, "say": say} if say else t for t, say in zip(texts, says, strict=True)
            ],
            "answer": keys[0] if is_single else keys,
            "partial": "true" if is_partial else "",
            "shuffle": "" if asked.shuffle else "false",
        }

    def word(self, asked: Found) -> Keys:
        words: list[str] = []
        for answer in asked.answers:
            if answer.feedback.source:
                self._found.change("its feedback on particular words is left out")
            if 0 < answer.percent < 100:
                self._found.change("words that earned part marks now earn none")
            word = self._word(answer) if answer.percent >= 100 else ""
            if word and not any(_repeats(word, known, asked.match_case) for known in words):
                words.append(word)
        if not words:
            raise LeftOut("no one word earns full marks")
        spellings = list(map(without_holes, words))
        return {
            "accept": spellings if len(spellings) > 1 else spellings[0],
            "match_case": "true" if asked.match_case else "",
        }

    def _word(self, answer: Answer) -> str:
        pattern = printable(answer.text.source, self._found)
        word = re.sub(r"^\*+|(?<![\\*])\*+$", "", pattern).replace(r"\*", "*").strip()
        if re.search(r"(?<!\\)\*", pattern):
            self._found.change(f'* no longer matches any text, so "{pattern}" is now "{word}"')
        return word

    def number(self, asked: Found) -> Keys:
        unit = without_holes(printable(asked.unit, self._found))
        return number_form(asked, unit, self._found, self._markup.line)

    def match(self, asked: Found) -> Keys:
        line = self._markup.line
        pairs = [(line(a.text), line(Text(a.partner, "plain"))) for a in asked.answers]
        matched = {left: right for left, right in pairs if left}
        if spare := [r for left, r in pairs if not left and r and r not in matched.values()]:
            self._found.change(f"the answers that match nothing are left out: {', '.join(spare)}")
        if len(matched) < sum(bool(left) for left, _ in pairs):
            raise LeftOut("two of the things to match are the same")
        if len(set(matched.values())) < 2 or not all(matched.values()):
            raise LeftOut("it needs at least two whole pairs, with different answers")
        return {"match": matched}

    def essay(self, asked: Found) -> Keys:
        lines = self._markup.line(asked.rubric).split("\n")
        if points := [line.removeprefix("- ") for line in lines if line]:
            return {"rubric": points}
        self._found.change('it has no marking points; write them under "rubric"')
        return {"rubric": ["A full and relevant answer."]}

    def _cloze(self) -> Keys:
        source, gaps = read_gaps(self._found.text, self._found)
        if len(gaps) > MOST_PARTS:
            raise LeftOut(f"it has {len(gaps)} gaps, and the limit is {MOST_PARTS}")
        stem, texts = shared_out(self._markup.blocks(source), gaps)
        parts = [
            {"text": text, "marks": self._marks(gap), **self._form(gap)}
            for text, gap in zip(texts, gaps, strict=True)
        ]
        if len(parts) == 1:
            return parts[0] | {"text": f"{stem}\n\n{texts[0]}".strip()}
        return {"text": stem, "parts": list(map(_given, parts))}


_FORMS: dict[str, Callable[[Forms, Found], Keys]] = {
    "single": Forms.choice,
    "multiple": Forms.choice,
    "word": Forms.word,
    "number": Forms.number,
    "match": Forms.match,
    "essay": Forms.essay,
}


def _has_equal_shares(answers: list[Answer]) -> bool:
    """The rule of "partial": the right options share 100%, and the wrong ones share -100%."""
    rights = [answer.percent for answer in answers if answer.percent > 0]
    wrongs = [-answer.percent for answer in answers if answer.percent <= 0]
    return all(
        abs(percent - 100 / len(side)) < _SHARE_ERROR
        for side in (rights, wrongs)
        for percent in side
    )


def _repeats(word: str, known: str, match_case: bool) -> bool:
    """Whether accepting `known` accepts this word too."""
    return is_accepted(WordBlank((known,), match_case=match_case), word)


def _given(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value}
