"""Reading GIFT. Where Moodle would lose or garble a question, this reads what was meant."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import cast

from quizgen.errors import Place
from quizgen.importers.imported_question import Answer, Format, Found, LeftOut, Text, topic_of

# An escaped character stands in for itself, so that it cannot be taken for syntax.
_ESCAPED = ":#={}~\\n"
_STAND_INS = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6\ufdd7"
_RESTORED = str.maketrans(_STAND_INS, ":#={}~\\\n")
_ESCAPE = re.compile(r"\\([:#={}~\\n])")
_TEX_WITH_N = re.compile("\ufdd7(?=(?:e|eq|u|abla|eg|ot|otin)(?![a-zA-Z]))")
_FORMULA = re.compile(r"[\\\ufdd6][(\[].{1,2000}?[\\\ufdd6][)\]]|\$\$.{1,2000}?\$\$")
_FORMAT = re.compile(r"\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?[0-9]+(?:\.[0-9]*)?)%")
_TRUTH = re.compile(r"(?i)(t|true|f|false)\s*(?:#([^#]*)(?:#(.*))?)?", re.DOTALL)
_RANGE = re.compile(r"(-?[0-9]{0,20}\.?[0-9]{1,20}) *\.\. *(-?[0-9]{0,20}\.?[0-9]{1,20})")
_OPENS_ANSWERS = re.compile(r"\{\s*(?:[=~#}]|(?:T|TRUE|F|FALSE)\s*[#}])")


def read(text: str, file: str) -> Iterator[Found]:
    for found, source in _sources(text, file):
        with found.attempt():
            _question(found, source)
        yield found


def _sources(text: str, file: str) -> Iterator[tuple[Found, str]]:
    """Each question's lines. A blank line inside its braces, or none after them, is forgiven."""
    text = _ESCAPE.sub(lambda escape: _STAND_INS[_ESCAPED.index(escape[1])], text)
    lines = [line.strip() for line in re.split(r"\r\n?|\n", text)] + [""]
    tags: list[str] = []
    block: list[tuple[int, str]] = []
    topic, is_open = "", False
    for number, line in enumerate(lines, 1):
        is_category = line.upper().startswith("$CATEGORY:")
        is_gap = not line and not (is_open and _goes_on(lines, number))
        if is_gap or is_category:
            for start, source in _separated(block):
                yield Found(Place(file, start), topic=topic, tags=tags), source
                tags = []
            block, is_open = [], False
        if is_category:
            topic = topic_of(line.partition(":")[2].translate(_RESTORED))
        elif line.startswith("//"):
            tags += re.findall(r"\[tag:([^\[\]]+)\]", line.translate(_RESTORED))
        elif line:
            block.append((number, line))
            if line.rfind("{") != line.rfind("}"):
                is_open = line.rfind("{") > line.rfind("}")


def _goes_on(lines: list[str], index: int) -> bool:
    return next(filter(None, lines[index : index + 5]), "").startswith(("=", "~", "#", "}"))


def _separated(block: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    last_opening = max((n for n, (_, line) in enumerate(block) if "{" in line), default=0)
    start = 0
    for n, (_, line) in enumerate(block):
        is_last = n == len(block) - 1
        if is_last or (n < last_opening and line.endswith("}") and block[n + 1][1][0] != "{"):
            source = "\n".join(line for _, line in block[start : n + 1])
            if not (is_last or _OPENS_ANSWERS.search(source)):
                last_opening = 0  # These braces hold no answers, so all is one question.
                continue
            yield block[start][0], source
            start = n + 1


def _text(source: str, usual: Format) -> Text:
    source = source.strip()
    named = _FORMAT.match(source)
    # \neq and \nu are not line breaks.
    source = _FORMULA.sub(lambda formula: _TEX_WITH_N.sub(r"\\n", formula[0]), source)
    source = source[named.end() if named else 0 :].translate(_RESTORED).strip()
    return Text(source, cast(Format, named[1]) if named else usual)


def _question(found: Found, source: str) -> None:
    if title := re.match(r"::(.*?)::", source, re.DOTALL):
        found.name, source = title[1].translate(_RESTORED).strip(), source[title.end() :]
    before, opening, rest = source.partition("{")
    answers, closing, after = rest.partition("}")
    found.text = _text(f"{before}_____{after}" if after.strip() else before, "moodle")
    if not opening and "}" not in before:
        raise LeftOut("it is a description, with no answers in braces")
    if not closing or "}" in before or "{" in rest:
        raise LeftOut(r"it needs one pair of braces, for its answers; write any others as \{ \}")
    if "####" in answers:
        answers, _, solution = answers.rpartition("####")
        found.solution = _text(solution, found.text.format)
    _answers(found, answers.strip(), found.text.format)


def _answers(found: Found, source: str, format: Format) -> None:
    if not source:
        found.kind = "essay"
    elif source.startswith("#"):
        found.kind = "number"
        rows, otherwise, feedback = source[1:].partition("~")
        found.answers = [_number(_answer(row, 100, format)) for row in _typed(found, rows)]
        if otherwise:
            found.answers.append(_answer(f"*#{feedback.partition('#')[2]}", 0, format))
    elif "~" in source:
        options = _options(source)
        found.kind = "single" if any(row[0] == "=" for row in options) else "multiple"
        found.answers = [_answer(row[1:], 100 * (row[0] == "="), format) for row in options]
    elif "=" in source and "->" in source:
        found.kind = "match"
        for left, arrow, partner in (row.partition("->") for row in _rows(source)):
            if not arrow:
                raise LeftOut(r'each pair to match needs "->"; write any other = as \=')
            found.answers.append(Answer(_text(left, format), partner=_text(partner, format).source))
    elif truth := _TRUTH.fullmatch(source):
        wrong, right = (_text(said or "", format) for said in truth.groups()[1:])
        is_true = truth[1][0] in "Tt"
        found.true_or_false(is_true, *((right, wrong) if is_true else (wrong, right)))
    else:
        found.kind = "word"
        found.answers = [_answer(row, 100, format) for row in _typed(found, source)]


def _typed(found: Found, source: str) -> list[str]:
    if _has_stray_equals(source := source.strip()):
        raise LeftOut(r"it is not clear where each answer starts; write any other = as \=")
    if re.search(r"\S=", source) and not _is_one_a_line(source):
        found.change(r"each = is taken to start an answer; if one does not, write it as \=")
    return _rows(source)


def _rows(source: str) -> list[str]:
    """What follows each =. With one answer a line, an = in its feedback is only text."""
    if _is_one_a_line(source):
        return [row[1:] for row in re.split(r"\n(?==)", source.strip())]
    return [row for row in source.split("=") if row.strip()]


def _is_one_a_line(source: str) -> bool:
    """Whether every ~, and every = that seems to start an answer, also starts a line."""
    lines = source.strip().split("\n")
    starts = sum(line.startswith(("=", "~")) for line in lines)
    crowded = any(re.search(r".~| =[^ =]", line) for line in lines)
    return starts > 1 and lines[0].startswith(("=", "~")) and not crowded


def _has_stray_equals(source: str) -> bool:
    """Whether an = is spaced unlike the marks that start the other answers, as in ~x=2 ~4."""
    if _is_one_a_line(source):
        return False
    if "\n" in source and "~" in source and not re.search(".~", source):
        return bool(re.search(".=", source))
    spacings = set(re.findall(r"(?<=(.))[=~](?=(.))", re.sub(r"\s", " ", source.strip())))
    after = {char == " " for _, char in spacings} | {source.lstrip()[1:2].isspace()}
    return "=" in source[1:] and (len({char == " " for char, _ in spacings}) > 1 or len(after) > 1)


def _options(source: str) -> list[str]:
    if _is_one_a_line(source):
        return re.split(r"\n(?=[=~])", source)
    if _has_stray_equals(source):
        raise LeftOut(r"it is not clear which options are right; write = in an option as \=")
    first, *rows = re.split(r"(?=[=~])", source)
    return [f"~{first}", *rows] if first.strip() else rows


def _answer(source: str, percent: float, format: Format) -> Answer:
    if weight := _WEIGHT.match(source):
        percent, source = float(weight[1]), source[weight.end() :]
    text, _, feedback = source.partition("#")
    return Answer(_text(text, format), percent, _text(feedback, format))


def _number(answer: Answer) -> Answer:
    value, _, margin = answer.text.source.partition(":")
    if ends := _RANGE.fullmatch(value):
        low, high = map(Decimal, ends.groups())
        value, margin = f"{(low + high) / 2:f}", f"{(high - low) / 2:f}"
    return answer._replace(text=Text(value.strip()), margin=margin.strip())
