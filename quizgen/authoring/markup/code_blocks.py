"""Code in a question's text, which must keep its line breaks and its indentation.

Markdown takes all that is indented by four spaces for code, and flattens every other indent.
Teachers also indent passages and sub-questions, and paste programs with no indent at all. So
code is found here and put between fences, and the parser's own rule stays off.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from textwrap import dedent

from markdown_it.rules_inline import StateInline, backtick

from quizgen.items import plain
from quizgen.items.document import Inline, Inlines, Styled

_CODE_INDENT = 4
_FENCE = "~" * 12

_OPENING_FENCE = re.compile(r"\s*(?:[-*>] +|\d+[.)] +)?(`{3,}(?=[^`]*$)|~{3,})")
_LIST_MARKER = re.compile(r" *(?:[-*]|\d{1,9}[.)]) +")
_STARTS_AS_MARKUP = re.compile(
    r"\s*(?:[-*>] |\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)] |\||`|~~~|\$\$|\*\w)"
)
_HOLDS_MARKUP = re.compile(
    r"(?<![\w$])\$[^\s$](?:[^$\n]{0,500}[^\s$])?\$(?!\w)|!\[[^\]\n]{0,500}\]\("
    r"|(?<!\S)\*\*\w[^*\n]{0,500}\*\*|(?m:^\s*0\ufdd0\d+\ufdd10\s*$)|\| *:?---"
)
_ENDS_A_SENTENCE = re.compile(r"""[.?!…。？！।؟]["'”’»)*_]{0,3}\s*$""")
_SIGNS_OF_CODE = re.compile(r"\w\(|[{}]|#|==|:=|//|<-")
_SIGNS_OF_WORKING = re.compile(r"[=<>\[\]+*/\\^|_]")
_PSEUDOCODE = re.compile(r"(?:For|If|While|Until) \w+ ?[=<>][^,.:?]*|Else|Next ?\w?|End ?\w*")
_OPENS_A_BODY = re.compile(
    r"(?i)[:{(\[>]\s*$|\b(?:do|then|begin|else|repeat)\s*$"
    r"|^(?:if|for|while|def|function|procedure|select)\b"
)


def read_as_typed(state: StateInline, silent: bool) -> bool:
    """A rule for `code`. Markdown's own turns a line break into a space, and trims each end."""
    start, count = state.pos, len(state.tokens)
    is_read = backtick(state, silent)
    if len(state.tokens) > count:
        token = state.tokens[-1]
        typed = state.src[start + len(token.markup) : state.pos - len(token.markup)]
        if "`" not in typed:
            token.content = typed.strip("\n")
    return is_read


def fenced(text: str) -> str:
    """The text with fences around the code that has none."""
    lines, written = text.split("\n"), []
    at = margin = 0  # `margin` is where the text of the present list entry starts.
    while at < len(lines):
        end, is_code = _next_piece(lines, at, margin)
        piece = lines[at:end]
        if is_code:
            code = dedent("\n".join(line.expandtabs(_CODE_INDENT) for line in piece)).split("\n")
            piece = [" " * margin + line for line in (_FENCE, *code, _FENCE)]
        elif marker := _LIST_MARKER.match(lines[at]):
            margin = marker.end()
        elif lines[at].strip() and not _indent(lines[at]):
            margin = 0
        written += piece
        at = end
    return "\n".join(written)


def fenced_alike(texts: Sequence[str]) -> list[str]:
    """If one option is a program, so are the others of several lines, indented or not."""
    if not any("\n" in text and _is_all_code(fenced(text)) for text in texts):
        return list(texts)
    return [f"{_FENCE}\n{text}\n{_FENCE}" if _may_be_a_program(text) else text for text in texts]


def pieces(text: str) -> Iterator[tuple[str, bool]]:
    """What stands inside fences and outside them, in order, and whether each is code."""
    lines, start, at = text.split("\n"), 0, 0
    while at < len(lines):
        fence = _OPENING_FENCE.match(lines[at])
        if not fence or lines[at][: fence.start(1)].strip():
            at += 1
            continue
        closing = _closing_line(lines, at, fence[1])
        margin = " " * _indent(lines[at])
        if at > start:
            yield "\n".join(lines[start:at]), False
        yield "\n".join(line.removeprefix(margin) for line in lines[at + 1 : closing]), True
        start = at = closing + 1
    if start < len(lines):
        yield "\n".join(lines[start:]), False


def with_visible_differences(options: Sequence[Inlines]) -> Sequence[Inlines]:
    """Where only a tab, or space at the end of a line, tells two apart, show it as a sign."""
    if not any(plain.is_laid_out(node) for option in options for node in option):
        return options
    texts = [plain.inlines(option) for option in options]
    on_paper = {re.sub(r"(?m) +$", "", text.expandtabs(_CODE_INDENT)).rstrip() for text in texts}
    if len(on_paper) == len(texts) and not any("\t" in text for text in texts):
        return options
    if len({"".join(text.split()) for text in texts}) == len(texts):
        return options
    return [tuple(map(_with_signs_for_space, option)) for option in options]


def _with_signs_for_space(node: Inline) -> Inline:
    if not (isinstance(node, Styled) and node.style == "code"):
        return node
    code = plain.inlines(node.content).replace(" ", "␣").replace("\t", "→")
    return Styled("code", (re.sub(r"\n(?=\n*\Z)", "↵", code),))


def _is_all_code(text: str) -> bool:
    return [is_code for _, is_code in pieces(text)] == [True]


def _may_be_a_program(text: str) -> bool:
    has_fences = any(is_code for _, is_code in pieces(text))
    return "\n" in text and not (has_fences or "`" in text or _is_prose(text.split("\n")))


def _next_piece(lines: list[str], at: int, margin: int) -> tuple[int, bool]:
    """The end of the lines that belong with this one, and whether they are unfenced code."""
    line = lines[at]
    if not line.strip():
        return at + 1, False
    if fence := _OPENING_FENCE.match(line):
        return _closing_line(lines, at, fence[1]) + 1, False
    for mark in "$$", "`":
        if line.count(mark) % 2:
            return _end_of_span(lines, at, mark), False
    if _indent(line) >= margin + _CODE_INDENT and not _STARTS_AS_MARKUP.match(line):
        end = _end_of_indent(lines, at, margin + _CODE_INDENT)
        if at == 0 and end < len(lines) and _is_program_line(lines[end]):
            end = _end_of_program(lines, end)  # as in an option that starts inside a loop
        if _has_a_body(lines[at:end]) and not _starts_as_a_sentence(line):
            return end, True
        follows_on = at > 0 and not _is_complete(lines[at - 1])
        return end, not follows_on and not _is_prose(lines[at:end])
    if margin or not _is_program_line(line):
        return at + 1, False
    end = _end_of_program(lines, at)
    return end, _has_a_body(lines[at:end]) and not _is_prose(lines[at:end])


def _indent(line: str) -> int:
    line = line.expandtabs(_CODE_INDENT)
    return len(line) - len(line.lstrip(" "))


def _closing_line(lines: list[str], at: int, fence: str) -> int:
    closing = re.compile(rf"[\s>]*{fence}{fence[0]}*\s*")
    return next((n for n in range(at + 1, len(lines)) if closing.fullmatch(lines[n])), len(lines))


def _end_of_span(lines: list[str], at: int, mark: str) -> int:
    """A formula or a span of code may run over lines, but not past its paragraph."""
    for n in range(at + 1, len(lines)):
        if mark in lines[n] or not lines[n].strip():
            return n + 1
    return len(lines)


def _end_of_indent(lines: list[str], at: int, indent: int) -> int:
    end = at + 1
    for n in range(at + 1, len(lines)):
        if lines[n].strip():
            if _indent(lines[n]) < indent:
                break
            end = n + 1
    return end


def _end_of_program(lines: list[str], at: int) -> int:
    """After an empty line, a program goes on only with an indent or a plain sign of code."""
    end = at + 1
    for n in range(at + 1, len(lines)):
        line = lines[n]
        if not line.strip():
            continue
        if n > end and not _has_a_body(lines[at:end]):
            break
        if not _indent(line):
            has_signs = _SIGNS_OF_CODE.search(line) or _SIGNS_OF_WORKING.search(line)
            if not _is_program_line(line) or (n > end and not has_signs):
                break
        end = n + 1
    return end


def _is_complete(line: str) -> bool:
    """Whether an indented line below this one could be more than the rest of its sentence."""
    line = line.strip()
    return not line or line.endswith((":", "：")) or bool(_ENDS_A_SENTENCE.search(line))


def _starts_as_a_sentence(line: str) -> bool:
    """With a capital and a small letter, with "A" or "I", or in a script that has no capitals."""
    start = line.lstrip(" \t\"'“‘«¿¡(")[:2]
    if not start[:1].isalpha() or start[0].islower():
        return False
    return not start.isupper() or start in ("A ", "I ")


def _is_program_line(line: str) -> bool:
    if _STARTS_AS_MARKUP.match(line) or _HOLDS_MARKUP.search(line) or line.count("`") % 2:
        return False
    if line.rstrip().endswith((";", "{")) or _PSEUDOCODE.fullmatch(line.strip()):
        return True
    return not (_starts_as_a_sentence(line) or _ENDS_A_SENTENCE.search(line.rstrip(") ")[-1:]))


def _has_a_body(lines: Sequence[str]) -> bool:
    """Whether a line such as "for x in xs:" has an indented one below it."""
    return any(
        _OPENS_A_BODY.search(line.strip()) and not _STARTS_AS_MARKUP.match(below)
        for line, below in pairwise(lines)
        if below.strip() and _indent(below) > _indent(line) + 1
    )


def _is_prose(lines: Sequence[str]) -> bool:
    text = "\n".join(lines)
    if _HOLDS_MARKUP.search(text):
        return True
    is_level = len({_indent(line) for line in lines if line.strip()}) == 1
    starts_as_a_sentence = _starts_as_a_sentence(text)
    if _ENDS_A_SENTENCE.search(lines[-1]):
        return (is_level and starts_as_a_sentence) or not _SIGNS_OF_CODE.search(text)
    if not is_level or _SIGNS_OF_CODE.search(text) or _SIGNS_OF_WORKING.search(text):
        return False
    return starts_as_a_sentence or (text.islower() and len(lines[0].split()) > 3)
