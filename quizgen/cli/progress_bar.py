"""A progress bar that shows only in a terminal, and only once the job has proved slow."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

import click

_SECONDS_BEFORE_SHOWN = 0.8


@contextmanager
def progress_bar(label: str, steps: int) -> Iterator[Callable[[int], None]]:
    """Yields the function to call with each number of steps done."""
    start, done, bar = monotonic(), 0, None
    with ExitStack() as stack:

        def advance(more: int) -> None:
            nonlocal done, bar
            done += more
            if bar is None and monotonic() - start > _SECONDS_BEFORE_SHOWN and sys.stderr.isatty():
                shown = click.progressbar(length=steps, label=label, file=sys.stderr)
                bar, more = stack.enter_context(shown), done
            if bar is not None:
                bar.update(more)

        yield advance
        advance(steps - done)
