"""Showing a question so that what a prompt is about is on the screen with it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile
from typing import NamedTuple

from rich.console import Group, RenderableType

from quizgen.items import document as doc
from quizgen.items.blanks import NumberBlank
from quizgen.items.document import Blocks, Gap, Grid, Table
from quizgen.items.item import AnswerTable, Part
from quizgen.practice.attempt import Attempt
from quizgen.practice.data_files import save_data_files
from quizgen.practice.screen import Screen
from quizgen.render import terminal

_NOTHING = Group()


class _Layout(NamedTuple):
    """`left_out` has to be read first, if the question has not been shown yet. In a `tight` one,
    short options share a row.
    """

    context: RenderableType
    left_out: Blocks = ()
    tight: bool = False


class QuestionView:
    """With piped input, everything is printed once. At a terminal, the question is printed again
    whenever its top would scroll away, in the fullest layout that fits.

    `lead` is text that the question shares with others.
    """

    def __init__(self, screen: Screen, attempt: Attempt, lead: Blocks = ()) -> None:
        self._screen, self._attempt, item = screen, attempt, attempt.item
        self._text = lead + item.text
        self._parts = [(letter, p) for letter, p in item.lettered_parts() for _ in p.blanks]
        # A number may have to be read off a figure, which characters are too coarse for.
        self._lists_values = any(isinstance(blank, NumberBlank) for blank in item.blanks)
        self._top: int | None = None  # the screen's position at the first row that is needed
        self._part: Part | None = None

    @property
    def has_drawing(self) -> bool:
        """Whether `list_values` would show a figure in another way."""
        figures = doc.figures(self._shown(self._text + self._attempt.item.prompts))
        options = self._screen.console.options
        return self._screen.waits and any(f.table and terminal.drawing(f, options) for f in figures)

    def list_values(self) -> None:
        """From now on, show each figure as the table of its values."""
        self._lists_values, self._top, self._part = True, None, None

    def show(self, index: int, note: RenderableType = _NOTHING, prompt_rows: int = 1) -> None:
        """Before the prompt for a blank: as much as is not on the screen, and then the note."""
        screen, part = self._screen, self._parts[index][1]
        is_new, self._part = part is not self._part, part
        below = len(screen.console.render_lines(note)) + prompt_rows - 1
        if self._top is None:
            self._show_first(index, below)
        elif not self._would_scroll(index, is_new, below):
            if is_new:
                self._show_asked(index)
        elif layout := self._roomy(index, below):
            self._show_again(index, layout)
        elif not is_new and (layout := self._fitting(index, prompt_rows - 1)):
            screen.print(note)  # There is no room for both, so the note is read first.
            self._show_again(index, layout)
            return
        elif is_new:
            self._show_asked(index)
        screen.print(note)

    def _would_scroll(self, index: int, is_new: bool, below: int) -> bool:
        screen = self._screen
        if not screen.waits:
            return False
        below += screen.height(self._asked(index)) + 1 if is_new else 0
        return screen.position + below - (self._top or 0) > screen.room

    def _show_first(self, index: int, below: int) -> None:
        screen, item = self._screen, self._attempt.item
        told = list(save_data_files(item))
        layout = _Layout(terminal.blocks(self._shown(self._text)))
        if screen.waits:
            below += 2 * len(told)
            # Better to need no pause, and so to leave room for the heading above.
            whole = self._fitting(index, below + screen.unread + 1, may_leave_out=False)
            layout = whole or self._roomy(index, below) or layout
        screen.show(terminal.blocks(self._shown(layout.left_out)))
        self._top = screen.position + 1
        screen.show(layout.context)
        for line in told:
            screen.print()
            screen.say_unbroken(line)
        self._show_asked(index, layout.tight)

    def _show_again(self, index: int, layout: _Layout) -> None:
        self._top = self._screen.position + 1
        self._screen.show(layout.context)
        self._show_asked(index, layout.tight)

    def _roomy(self, index: int, below: int) -> _Layout | None:
        """If it costs no text, with room for the prompts of the part's other cells too."""
        cells_left = sum(own is self._parts[index][1] for _, own in self._parts[index + 1 :])
        whole = self._fitting(index, below + cells_left, may_leave_out=False)
        return whole or self._fitting(index, below)

    def _fitting(self, index: int, below: int, may_leave_out: bool = True) -> _Layout | None:
        """The fullest layout that leaves so many rows below the prompt's empty one."""
        for layout in self._layouts(index):
            if layout.left_out and not may_leave_out:
                break
            for tight in (False, True) if self._parts[index][1].lettered_options else (False,):
                rows = self._screen.height(layout.context, self._asked(index, tight))
                if rows + below <= self._screen.room:
                    return layout._replace(tight=tight)
        return None

    def _layouts(self, index: int) -> Iterator[_Layout]:
        """From the fullest to the barest."""
        part, text = self._parts[index][1], self._shown(self._text)
        earlier = self._earlier_exhibits(index)
        replies = self._earlier_replies(index)

        def laid_out(blocks: Blocks) -> Group:
            return terminal.spaced([terminal.packed(blocks), replies])

        yield _Layout(terminal.spaced([terminal.blocks(text + earlier), replies]))
        yield _Layout(laid_out(text + earlier))
        rest = tuple(dropwhile(lambda block: not terminal.is_exhibit(block), text))
        if rest:
            yield _Layout(laid_out(rest + earlier), text[: len(text) - len(rest)])
        exhibits = tuple(filter(terminal.is_exhibit, text))
        question = text[-1:] if not part.prompt and text[-1:] != exhibits[-1:] else ()
        if exhibits or earlier:
            yield _Layout(terminal.packed(exhibits + earlier + question), text)
        if exhibits and earlier:
            yield _Layout(terminal.packed(earlier), text)

    def _shown(self, blocks: Blocks) -> Blocks:
        return terminal.as_values(blocks) if self._lists_values else blocks

    def _asked(self, index: int, tight: bool = False) -> RenderableType:
        letter, part = self._parts[index]
        part = replace(self._filled(part), prompt=self._shown(part.prompt))
        return terminal.asked(letter, part, self._screen.console.width if tight else 0)

    def _show_asked(self, index: int, tight: bool = False) -> None:
        self._screen.show(self._asked(index, tight))
        self._screen.say(
            ":values lists the numbers behind the drawing." if self.has_drawing else "", "dim"
        )

    def _earlier(self, index: int) -> list[tuple[str, Part]]:
        parts = self._attempt.item.lettered_parts()
        return parts[: parts.index(self._parts[index])]

    def _earlier_exhibits(self, index: int) -> Blocks:
        """A later part often reads the table that the student filled in."""
        found: list[doc.Block] = []
        for letter, part in self._earlier(index):
            found += filter(terminal.is_exhibit, self._shown(part.prompt))
            table = self._filled(part).answer
            if isinstance(table, AnswerTable) and not table.is_matching:
                found += [doc.Caption((f"Your table in ({letter}):",)), table.table]
        return tuple(found)

    def _earlier_replies(self, index: int) -> RenderableType:
        given = [
            f"({letter}) {reply}"
            for n, (letter, part) in enumerate(self._parts[:index])
            if isinstance(part.answer, NumberBlank) and (reply := self._attempt.reply_to(n))
        ]
        return terminal.text(f"You gave: {', '.join(given)}", "dim") if given else _NOTHING

    def _filled(self, part: Part) -> Part:
        """The part, with the replies so far in the gaps of its table."""
        if not isinstance(answer := part.answer, AnswerTable):
            return part
        first = next(n for n, (_, own) in enumerate(self._parts) if own is part)

        def reply(gap: Gap) -> str | Gap:
            return self._attempt.reply_to(first + gap.number - 1) or gap

        table: Table | Grid = answer.table
        if isinstance(table, Grid):
            cells = ((reply(c) if isinstance(c, Gap) else c for c in row) for row in table.cells)
            table = replace(table, cells=tuple(map(tuple, cells)))
        else:
            rows = tuple(
                tuple(tuple(reply(n) if isinstance(n, Gap) else n for n in cell) for cell in row)
                for row in table.rows
            )
            table = replace(table, rows=rows)
        return replace(part, answer=replace(answer, table=table))
