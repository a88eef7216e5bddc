"""Reading the gaps of a Moodle cloze question, each of which becomes a part."""

from __future__ import annotations

import re
from html import unescape

from quizgen.formats.lms import asked_number
from quizgen.importers.imported_question import Answer, ImportedQuestion, Kind, LeftOut, Text

_MARKER = re.compile("\ue010([0-9]+)\ue011")

_GAP = re.compile(r"\{([0-9]*):([A-Z_]+):((?:\\\}|[^}])*+)(\}?)")
_LEAD = re.compile(r"\s*(?:=|%(-?[0-9]+(?:[.,][0-9]*)?)%)")
_KINDS: dict[Kind, str] = {
    "number": "NUMERICAL|NM",
    "word": "SHORTANSWER(_C)?|SAC?|MWC?",
    "single": "MULTICHOICE(_[VH]?S?)?|MC[VH]?S?",
    "multiple": "MULTIRESPONSE(_H?S?)?|MRH?S?",
}
_BLOCK = re.compile(r"(?ms)^(`{3,})\n.*?\n\1$|(?:[^\n]+\n?)+")
_PART_LABEL = re.compile(r"\A\*\*\([a-z]\)\*\* ?")
_ALONE = re.compile(rf"{_MARKER.pattern}(?: ?(%|[^\s\\$*`_{{.,:;?!\ue010]{{1,12}}))?")


def read_gaps(question: ImportedQuestion) -> tuple[Text, list[ImportedQuestion]]:
    """The text with a marker in the place of each gap, and each gap as a question of its own."""
    gaps: list[ImportedQuestion] = []
    text, ends = question.text, [0]

    def swap(match: re.Match[str]) -> str:
        weight, name, body, closing = match.groups()
        if not closing:
            raise LeftOut("one of its gaps is not closed")
        kind = next((kind for kind, names in _KINDS.items() if re.fullmatch(names, name)), None)
        if kind is None:
            raise LeftOut(f'gaps of the type "{name}" are not imported')
        rows = [row for row in re.split(r"(?<![\\&])~", body) if row.strip()]
        answers = [_answer(row, kind, text) for row in rows]
        if kind == "multiple":
            has_percents = any((lead := _LEAD.match(row)) and lead[1] for row in rows)
            answers = _scaled_to_100(answers, has_percents)
        gap = ImportedQuestion(question.place, kind, marks=weight, changes=question.changes)
        gap.answers, gap.shuffle = answers, name.endswith("S")
        gap.match_case = name in ("SHORTANSWER_C", "SAC", "MWC")
        gap.asked_number = asked_number.read(match.string[ends[-1] : match.start()])
        gaps.append(gap)
        ends.append(match.end())
        return f"\ue010{len(gaps) - 1}\ue011"

    source = _GAP.sub(swap, re.sub("[\ue010\ue011]", "", text.source))
    if not gaps:
        raise LeftOut("it has no gaps")
    return text._replace(source=source), gaps


def _scaled_to_100(answers: list[Answer], has_percents: bool) -> list[Answer]:
    """The right ticks add up to 100. With no percentages given, a wrong one cancels a right one."""
    total = sum(answer.percent for answer in answers if answer.percent > 0)

    def scaled(percent: float) -> float:
        if percent > 0:
            return percent * (100 / total)
        return -100 * 100 / total if total and not has_percents else percent

    return [answer._replace(percent=scaled(answer.percent)) for answer in answers]


def _answer(row: str, kind: Kind, around: Text) -> Answer:
    lead = _LEAD.match(row)
    percent = float((lead[1] or "100").replace(",", ".")) if lead else 0
    pieces = re.split(r"(?<![\\&])(?<!&amp;)#", row[lead.end() if lead else 0 :], maxsplit=1)
    text, *said = (re.sub(r"\\([}#~])", r"\1", _decoded(piece)).strip() for piece in pieces)
    margin = ""
    if kind == "number":
        text, _, margin = text.partition(":")
    feedback = Text("".join(said), "html", around.files)
    return Answer(Text(text, "html", around.files), percent, feedback, margin)


def _decoded(text: str) -> str:
    """Whole entities alone: `unescape` would also decode the &lt in "a&ltb"."""
    return re.sub(r"&#?\w+;", lambda entity: unescape(entity[0]), text)


def split_text(text: str, gaps: list[ImportedQuestion]) -> tuple[str, list[str]]:
    """The question's own text, and each gap's: the paragraphs that lead up to it."""
    stem: list[str] = []
    texts: dict[int, list[str]] = {}
    waiting: list[str] = []
    for block in (match[0].strip() for match in _BLOCK.finditer(text)):
        numbers = list(dict.fromkeys(map(int, _MARKER.findall(block))))
        if not numbers:
            waiting.append(block)
            continue
        alone = _ALONE.fullmatch(block)
        for number, is_percent in re.findall(rf"{_MARKER.pattern}( ?%)?", block):
            gaps[int(number)].unit = "%" if is_percent else (alone and alone[2]) or ""
        if not texts:
            labelled = (n for n, each in enumerate([*waiting, block]) if _PART_LABEL.match(each))
            # A gap on a line of its own answers the paragraph above it.
            keeps_last = alone and len(waiting) > 1
            start = next(labelled, len(waiting) - 1 if keeps_last else len(waiting))
            stem, waiting = waiting[:start], waiting[start:]
        if not alone or (alone[2] and gaps[numbers[0]].kind != "number"):
            waiting.append(_with_blanks(block, numbered=len(numbers) > 1))
        # Parts are lettered afresh.
        waiting = [rest for each in waiting if (rest := _PART_LABEL.sub("", each))]
        if len(numbers) > 1 and not texts:
            stem, waiting = stem + waiting, []
        for number in numbers:
            texts[number] = [*waiting, f"Gap [{number + 1}]"] if len(numbers) > 1 else waiting
            waiting = []
    if sorted(texts) != list(range(len(gaps))):
        raise LeftOut("one of its gaps stands where nothing is shown")
    texts[len(gaps) - 1] += waiting
    return "\n\n".join(stem), ["\n\n".join(texts[n]) for n in range(len(gaps))]


def _with_blanks(block: str, numbered: bool) -> str:
    def blank(marker: re.Match[str]) -> str:
        shown = f"[{int(marker[1]) + 1}]" if numbered else "[…]"
        would_be_link = block.startswith("(", marker.end())
        return f"{shown} " if would_be_link else shown

    return _MARKER.sub(blank, block)
