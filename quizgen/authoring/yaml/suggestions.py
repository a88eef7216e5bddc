"""Writing a line of YAML again, so that it means what its author meant."""

from __future__ import annotations

import re
from typing import NamedTuple

PROSE_KEYS = ("text", "hint", "solution", "say", "instructions")

_LONGEST_LINE = 2000
_BEFORE_PROSE = re.compile(rf"( *(?:- +)*)(?:{'|'.join(PROSE_KEYS)}): +")
_SAFE_IN_A_LIST = re.compile(r"""[-+$]?\w[\w .%/$+-]*|'[^']*'|"[^"\\]*\"""")
_OPENERS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
_LIST_PIECE = re.compile(r"""(?<!\w)(?:"[^"]*"|'[^']*')|\$(?!\d)[^$]+\$|.""", re.S)


class Correction(NamedTuple):
    """The file's characters from `start` to `end` were meant as this text, or this list."""

    start: int
    end: int
    meant: str | list[str]

    @property
    def typed(self) -> str:
        """What to put in their place."""
        if isinstance(self.meant, str):
            return quoted(self.meant)
        entries = (e if _SAFE_IN_A_LIST.fullmatch(e) else quoted(e) for e in self.meant)
        return f"[{', '.join(entries)}]"

    def advice(self, text: str) -> str:
        if isinstance(self.meant, list):
            return "put such entries in single quotes"
        if _BEFORE_PROSE.fullmatch(self._before(text)):
            return 'put the text on its own line, after "|"'
        return "put the text in single quotes"

    def line(self, text: str) -> str:
        """The whole line as it should be written, or nothing if it is too long to show."""
        before = self._before(text)
        after = text[self.end : self.end + _LONGEST_LINE].partition("\n")[0]
        if len(before) + self.end - self.start + len(after) >= _LONGEST_LINE:
            return ""
        if isinstance(self.meant, str) and (prose := _BEFORE_PROSE.fullmatch(before)):
            lines = (" " * (len(prose[1]) + 2) + line.strip() for line in self.meant.split("\n"))
            return "\n".join((f"{before}|", *lines))
        return before + self.typed + after

    def _before(self, text: str) -> str:
        return text[max(0, self.start - _LONGEST_LINE) : self.start].rpartition("\n")[2]


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def line_end(text: str, start: int) -> int:
    """Where the line's text ends, short of a comment that is set apart."""
    rest = text[start : start + _LONGEST_LINE].partition("\n")[0]
    return start + len(rest.partition("  # ")[0].rstrip())


def list_entries(typed: str) -> list[str] | None:
    """The entries of "[a, b]" as a person reads them, or None if it is not one list."""
    if not (typed.startswith("[") and typed.endswith("]")):
        return None
    entries, depth = [""], 0
    for piece in _LIST_PIECE.finditer(typed[:-1], 1):
        depth += _OPENERS.get(piece[0], 0)
        if depth < 0:
            return None
        if piece[0] == "," and not depth and not _joins_digits(typed, piece.start()):
            entries.append("")
        else:
            entries[-1] += piece[0]
    return [" ".join(entry.split()) for entry in entries if entry.strip()]


def _joins_digits(typed: str, comma: int) -> bool:
    return typed[comma - 1].isdigit() and typed[comma + 1].isdigit()
