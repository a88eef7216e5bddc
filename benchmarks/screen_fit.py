"""Whether the table and the verdict are on an 80×24 screen when the drill waits.

Every built-in question is answered wrongly, on a terminal that is simulated in this process.

Usage: python -m benchmarks.screen_fit [SEED]
"""

import io
import os
import re
import sys
from collections import Counter
from contextlib import redirect_stdout
from tempfile import TemporaryDirectory
from unittest.mock import patch

import quizgen
from quizgen.cli import main
from quizgen.items import document as doc
from quizgen.items import plain

_STYLE = re.compile(r"\x1b\[[\d;]*m")
_ERASE_ROW_ABOVE = "\x1b[1A\x1b[2K"
_VERDICT = re.compile(r"(Wrong|Partly right|Not answered)\. \d")
_WORD = re.compile(r"\w+(?:\.\d+)?")


class Terminal(io.StringIO):
    """`student(prompt, screen)` gives each line that is typed, or None to end the input."""

    encoding = "utf-8"

    def __init__(self, student, columns=80, rows=24):
        super().__init__()
        self._student, self._columns, self._rows = student, columns, rows

    def isatty(self):
        return True

    @property
    def lines(self):
        """Everything that can be scrolled back to."""
        first, *others = _STYLE.sub("", self.getvalue()).split(_ERASE_ROW_ABOVE)
        lines = first.split("\n")
        for piece in others:
            lines[-2:] = piece.split("\n")
        width = self._columns
        return [line[n : n + width] for line in lines for n in range(0, len(line) or 1, width)]

    @property
    def screen(self):
        return "\n".join(self.lines[-self._rows :])

    def _input(self, prompt):
        self.write(prompt)
        if (line := self._student(prompt, self.screen)) is None:
            raise EOFError
        self.write(f"{line}\n")
        return line

    def run(self, *arguments):
        size = {"COLUMNS": str(self._columns), "LINES": str(self._rows), "TERM": "xterm"}
        with (
            patch.dict(os.environ, size),
            patch("sys.stdin", self),
            patch("builtins.input", self._input),
            redirect_stdout(self),
        ):
            main(list(map(str, arguments)), standalone_mode=False)
        return "\n".join(self.lines)


def wrong_replies(item):
    def wrong(index):
        for reply in ("0", "1", "A", "B", "C"):
            replies = [reply if n == index else "" for n in range(len(item.blanks))]
            if quizgen.mark(item, replies).blanks[index].status in ("wrong", "partial"):
                return reply
        return "0"

    return list(map(wrong, range(len(item.blanks))))


def _has_words(screen, text):
    return Counter(_WORD.findall(re.sub(r"\(\d+\) ____", "", text))) <= Counter(
        _WORD.findall(screen)
    )


def _is_shown(block, screen):
    for figure in doc.figures((block,)):
        axes = [axis for axis in (figure.plot.across, figure.plot.up) if axis]
        ends = " ".join(axis.ticks[-1][1] for axis in axes if axis.ticks)
        labels = " ".join(getattr(shape, "label", "") for shape in figure.plot.shapes)
        is_drawn = re.search("^ *└?─*┬", screen, re.M) or "└┬" in screen
        listed = plain.blocks((figure.table,)) if figure.table else figure.alt
        return _has_words(screen, listed) or (is_drawn and _has_words(screen, f"{ends} {labels}"))
    if isinstance(block, doc.Grid):
        cells = (cell for row in block.cells for cell in row if isinstance(cell, str))
        titles = block.row_title, block.column_title, *block.row_labels, *block.column_labels
        return _has_words(screen, " ".join((*titles, *cells)))
    return _has_words(screen, plain.blocks((block,)))


def _exhibits(blocks):
    kinds = doc.Grid | doc.Table | doc.Code
    return [block for block in blocks if isinstance(block, kinds) or doc.figures((block,))]


def measure(template, seed):
    """For each prompt with a table, whether that was on screen; then whether the verdict was,
    each time that the drill waited after the last reply.
    """
    item = template.draw(str(seed))
    waiting = list(zip(item.slots(), wrong_replies(item), strict=True))
    tables, verdicts = [], []

    def student(prompt, screen):
        is_pause = "Press Enter" in prompt
        if prompt.startswith("Your mark"):
            return "0"
        if waiting and not is_pause:
            slot, reply = waiting.pop(0)
            if exhibits := _exhibits(item.text + slot.part.text):
                tables.append(all(_is_shown(block, screen) for block in exhibits))
            return "Because." if slot.blank.marked_by_hand else reply
        if not waiting and (
            verdicts or "for more" not in prompt or not item.blanks[-1].marked_by_hand
        ):
            verdicts.append(bool(_VERDICT.search(screen)))
            return "" if "for more" in prompt else None
        return ""

    with TemporaryDirectory() as home, patch.dict(os.environ, QUIZGEN_HOME=home):
        Terminal(student).run("drill", template.id, "--seed", seed)
    return tables, bool(verdicts) and all(verdicts)


def report(seed):
    found = {id: measure(template, seed) for id, template in quizgen.load().items()}
    prompts = [shown for tables, _ in found.values() for shown in tables]
    print(f"The table was on screen at {sum(prompts)} of {len(prompts)} prompts that have one.")
    seen = sum(verdict for _, verdict in found.values())
    print(f"The verdict was on screen after {seen} of {len(found)} wrong answers.")
    for id, (tables, verdict) in found.items():
        if not (all(tables) and verdict):
            print(f"  {id}: tables {tables}, verdict {verdict}")


if __name__ == "__main__":
    report(sys.argv[1] if sys.argv[1:] else "1")
