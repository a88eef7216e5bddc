"""An imported question as the keys of a question file."""

from __future__ import annotations

import re
from typing import TypeAlias

from quizgen.authoring.schema import FEWEST_TO_ORDER, MOST_OPTIONS, MOST_PARTS
from quizgen.importers.conversion.cloze import read_gaps, split_text
from quizgen.importers.conversion.escaping import without_holes
from quizgen.importers.conversion.numbers import number_keys
from quizgen.importers.conversion.text import TextConverter, without_unprintable
from quizgen.importers.imported_question import Answer, ImportedQuestion, LeftOut, Text
from quizgen.items.blanks import WordBlank
from quizgen.items.blanks.word_blank import is_accepted
from quizgen.items.decimals import natural
from quizgen.items.numerals import value_if_number

Keys: TypeAlias = dict[str, object]

UNFINISHED = "FILL IN"
STAND_IN_POINT = "A full and relevant answer."
NO_POINTS = 'it has no marking points; write them under "rubric"'
_LEVELS = ("easy", "medium", "hard")
_SHARE_ERROR = 0.5  # A third is written as 33, or as 33.33333.


def question_keys(question: ImportedQuestion, texts: TextConverter) -> Keys:
    """Raises LeftOut, and notes each change on `question`."""
    level = question.level.lower()
    if level and level not in _LEVELS:
        levels = " or ".join(_LEVELS)
        question.note_change(f'its level, "{question.level}", is not {levels}, and is left out')
    keys: Keys = {
        "topic": without_unprintable(question.topic, question),
        "tags": [without_unprintable(tag, question) for tag in question.tags],
        "level": level if level in _LEVELS else "",
    }
    if question.kind != "cloze":  # Each of its gaps has its own marks and text.
        keys |= {"marks": _marks(question), "text": texts.blocks(question.text)}
    keys |= _form(question, texts)
    if not (keys["text"] or keys.get("parts")):
        raise LeftOut("it has no text")
    keys["hint"] = "\n\n".join(filter(None, map(texts.blocks, question.hints)))
    keys["solution"] = texts.blocks(question.solution)
    return without_empty(keys)


def _marks(part: ImportedQuestion) -> str:
    marks = value_if_number(part.marks or "1") or 0
    if marks <= 0:
        part.note_change(f'it is worth 1 mark, in place of "{part.marks}"')
    return "" if marks <= 0 or marks == 1 else natural(marks)


def _form(part: ImportedQuestion, texts: TextConverter) -> Keys:
    """`part` is the question, or one of its gaps, which notes its changes in the same list."""
    if part.left_out and not part.parts:  # for the file of unfinished questions
        options = [texts.line(a.text) for a in part.answers if part.kind in ("single", "multiple")]
        return {
            "options": options,
            "shuffle": "" if part.shuffle else "false",
            "answer": UNFINISHED,
        }
    match part.kind:
        case "single" | "multiple":
            return _choice(part, texts)
        case "word":
            return _words(part)
        case "number":
            return number_keys(part, texts)
        case "match":
            return _match(part, texts)
        case "order":
            return _order(part, texts)
        case "essay":
            return _essay(part, texts)
        case "cloze":
            return _cloze(part, texts)
        case "parts":
            parts = [_part(each, texts) for each in part.parts]
            return {"marks": part.marks, "parts": parts}


def _part(part: ImportedQuestion, texts: TextConverter) -> Keys:
    keys = {"text": texts.blocks(part.text), "marks": _marks(part), **_form(part, texts)}
    return without_empty(keys | {"solution": texts.blocks(part.solution)})


def _choice(part: ImportedQuestion, texts: TextConverter) -> Keys:
    answers, change = part.answers, part.note_change
    is_single = part.kind == "single"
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
    lines = [texts.line(answer.text) for answer in answers]
    if not 2 <= len(lines) <= MOST_OPTIONS:
        raise LeftOut(f"it needs from 2 to {MOST_OPTIONS} options, and has {len(lines)}")
    if not all(lines) or len(set(lines)) < len(lines):
        raise LeftOut("two of its options are the same" if all(lines) else "an option is empty")
    says = [texts.line(answer.feedback) for answer in answers]
    keys = [text for text, answer in zip(lines, answers, strict=True) if answer in rights]
    options = zip(lines, says, strict=True)
    return {
        "options": [{"text": text, "say": say} if say else text for text, say in options],
        "answer": keys[0] if is_single else keys,
        "partial": "true" if is_partial else "",
        "shuffle": "" if part.shuffle else "false",
    }


def _words(part: ImportedQuestion) -> Keys:
    words: list[str] = []
    for answer in part.answers:
        if answer.feedback.source:
            part.note_change("its feedback on particular words is left out")
        if 0 < answer.percent < 100:
            part.note_change("words that earned part marks now earn none")
        word = _word(answer, part) if answer.percent >= 100 else ""
        if word and not is_accepted(WordBlank(tuple(words), match_case=part.match_case), word):
            words.append(word)
    if not words:
        raise LeftOut("no one word earns full marks")
    spellings = list(map(without_holes, words))
    return {
        "accept": spellings if len(spellings) > 1 else spellings[0],
        "match_case": "true" if part.match_case else "",
    }


def _word(answer: Answer, part: ImportedQuestion) -> str:
    pattern = without_unprintable(answer.text.source, part)
    word = re.sub(r"^\*+|(?<![\\*])\*+$", "", pattern).replace(r"\*", "*").strip()
    if re.search(r"(?<!\\)\*", pattern):
        part.note_change(f'* no longer matches any text, so "{pattern}" is now "{word}"')
    return word


def _match(part: ImportedQuestion, texts: TextConverter) -> Keys:
    line = texts.line
    pairs = [(line(a.text), line(Text(a.partner, "plain"))) for a in part.answers]
    matched = {left: right for left, right in pairs if left}
    unmatched = [right for left, right in pairs if right and not left]
    spare = [right for right in dict.fromkeys(unmatched) if right not in matched.values()]
    if len(matched) < sum(bool(left) for left, _ in pairs):
        raise LeftOut("two of the things to match are the same")
    if len(matched) < 2 or len({*matched.values(), *spare}) < 2 or not all(matched.values()):
        raise LeftOut("it needs at least two whole pairs, with different answers")
    room = max(0, MOST_OPTIONS - len(set(matched.values())))
    if beyond := ", ".join(spare[room:]):
        part.note_change(f"it may offer {MOST_OPTIONS} answers, so these are left out: {beyond}")
    return {"match": matched, "spare": spare[:room]}


def _order(part: ImportedQuestion, texts: TextConverter) -> Keys:
    entries = list(filter(None, (texts.line(answer.text) for answer in part.answers)))
    if not FEWEST_TO_ORDER <= len(entries) <= MOST_OPTIONS:
        needed = f"from {FEWEST_TO_ORDER} to {MOST_OPTIONS} entries"
        raise LeftOut(f"it needs {needed} to put in order, and has {len(entries)}")
    if len(set(entries)) < len(entries):
        raise LeftOut("two of the entries to put in order are the same")
    if any(answer.feedback.source for answer in part.answers):
        part.note_change("its feedback on particular entries is left out")
    if 0 < part.show < FEWEST_TO_ORDER:
        part.note_change(f"it shows {FEWEST_TO_ORDER} entries, in place of {part.show}")
    show = part.show and max(part.show, FEWEST_TO_ORDER)
    return {"order": entries, "show": str(show) if 0 < show < len(entries) else ""}


def _essay(part: ImportedQuestion, texts: TextConverter) -> Keys:
    lines = texts.line(part.rubric).split("\n")
    if points := [line.removeprefix("- ") for line in lines if line]:
        return {"rubric": points}
    part.note_change(NO_POINTS)
    return {"rubric": [STAND_IN_POINT]}


def _cloze(part: ImportedQuestion, texts: TextConverter) -> Keys:
    source, gaps = read_gaps(part)
    if len(gaps) > MOST_PARTS:
        raise LeftOut(f"it has {len(gaps)} gaps, and the limit is {MOST_PARTS}")
    stem, prompts = split_text(texts.blocks(source), gaps)
    parts = [
        {"text": text, "marks": _marks(gap), **_form(gap, texts)}
        for text, gap in zip(prompts, gaps, strict=True)
    ]
    if len(parts) == 1:
        return parts[0] | {"text": f"{stem}\n\n{prompts[0]}".strip()}
    return {"text": stem, "parts": list(map(without_empty, parts))}


def _has_equal_shares(answers: list[Answer]) -> bool:
    """The rule of "partial": the right options share 100%, and the wrong ones share -100%."""
    rights = [answer.percent for answer in answers if answer.percent > 0]
    wrongs = [-answer.percent for answer in answers if answer.percent <= 0]
    return all(
        abs(percent - 100 / len(side)) < _SHARE_ERROR
        for side in (rights, wrongs)
        for percent in side
    )


def without_empty(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value}
