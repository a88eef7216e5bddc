"""Typst layouts as PDF: compiled in batches on both cores, and merged."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import BoundedSemaphore
from typing import NamedTuple, TypeVar

from quizgen.items.paper import Exam
from quizgen.items.pictures import Picture
from quizgen.render import direction, fonts, layouts, page_views, widths
from quizgen.render.pdf_merge import Merger
from quizgen.render.space import WORKING, feedback_spaces, space_of
from quizgen.render.typst import TypstCode, TypstWriter, as_code
from quizgen.render.typst_compiler import compiler

T = TypeVar("T")

_BATCH = 48_000  # characters of source. Typst needs about a megabyte for each thousand.
_MOST_SAMPLED = 20  # copies, to tell how many make a batch
# Typst forgets what it has cached only after ten more compilations.
_EMPTY_RUNS = 5
_NUMBERS_RULE = "#show: left-to-right-numbers"
_A_COMPILER = 20  # PDFs of one copy each, which share the cost of starting it

_COMPILERS = ThreadPoolExecutor(2)  # Typst releases the GIL.
_QUEUE = BoundedSemaphore(3)  # A short queue lets Ctrl-C stop a long build at once.
_MERGER = ThreadPoolExecutor(1)  # It takes each batch in order, as soon as it is ready.


class _Batch(NamedTuple):
    source: str
    pictures: set[Picture]
    font_rules: str


def typeset(
    layout: str,
    copies: Sequence[object],
    own: Path | None = None,
    *,
    advance: Callable[[int], object] = lambda _: None,
    **values: object,
) -> Future[Iterable[bytes]]:
    """Start on a PDF, in pieces. The layout gets some of `copies` at a time, as `batch`.

    In a layout, `nodes | show` writes a document tree, and anything else printed is a literal.
    `advance` is told how many copies each batch held.
    """
    source, merger, steps = _Source(layout, own, values), Merger(), []
    for batch in _batches(copies, source.text):
        piece = _start(_compile, source.ready(batch), len(batch) < len(copies))
        advance(len(batch))
        if len(batch) == len(copies):
            return piece
        steps.append(_MERGER.submit(_add, merger, piece))
    return _MERGER.submit(_finish, merger, steps)


def typeset_each(
    layout: str,
    copies: Sequence[object],
    own: Path | None = None,
    *,
    advance: Callable[[int], object] = lambda _: None,
    **values: object,
) -> list[bytes]:
    """As `typeset`, but a PDF for each copy, whose `batch` holds that copy alone."""
    source, groups = _Source(layout, own, values), []
    for start in range(0, len(copies), _A_COMPILER):
        group = [source.ready([copy]) for copy in copies[start : start + _A_COMPILER]]
        groups.append(_start(_compile_each, group))
        advance(len(group))
    return [pdf for group in groups for pdf in group.result()]


def pages_as_svg(layout: str, copy: object, **values: object) -> list[bytes]:
    """The pages of the PDF that `typeset` makes of this one copy, each as a picture."""
    batch = _Source(layout, None, values).ready([copy])
    return _start(_compile_pages, batch).result()


class _Source:
    """A layout with its values, to be filled for one batch after another."""

    def __init__(self, layout: str, own: Path | None, values: dict[str, object]) -> None:
        exam = values["exam"]
        assert isinstance(exam, Exam)
        self._layout, self._values = layout, values
        self._is_mirrored = page_views.is_right_to_left(exam.cover.language)
        self._writer = TypstWriter(self._is_mirrored, describes_math=layout != "key.typ")
        filters: dict[str, Callable[..., object]] = {
            "show": self._writer.nodes,
            "picture": self._writer.picture,
            "matrix": self._writer.grid,
            "direction": self._writer.direction,
            "width": widths.of_text,
            "code": TypstCode,
        }
        self._environment = layouts.environment("typst", own, filters, finalize=as_code)
        self._environment.globals.update(
            space_of=space_of,
            feedback_spaces=feedback_spaces,
            working_space=WORKING,
            sum_pattern=direction.SUM,
        )
        self._base = "".join(layouts.fill(self._environment, "base.typ", values))

    def text(self, batch: Sequence[object]) -> str:
        self._writer.pictures = set()
        copies = list(batch)
        text = "".join(
            layouts.fill(self._environment, self._layout, {"batch": copies, **self._values})
        )
        copies.clear()  # Jinja leaves cycles, which would keep these until the collector next runs.
        return text

    def ready(self, batch: Sequence[object]) -> _Batch:
        text = self.text(batch)
        has_two_directions = self._is_mirrored or direction.has_right_to_left(text)
        text = "\n".join((self._base, _NUMBERS_RULE if has_two_directions else "", text))
        pictures = self._writer.pictures
        drawn = (p.data.decode(errors="ignore") for p in pictures if p.ending == "svg")
        return _Batch(text, pictures, fonts.font_rules("".join((text, *drawn))))


def _start(job: Callable[..., T], *arguments: object) -> Future[T]:
    _QUEUE.acquire()
    started = _COMPILERS.submit(job, *arguments)
    started.add_done_callback(lambda _: _QUEUE.release())
    return started


def _batches(
    copies: Sequence[object], source: Callable[[Sequence[object]], str]
) -> Iterator[Sequence[object]]:
    size = len(copies) or 1
    if size > 1:
        sample = copies[: min(1 + size // 50, _MOST_SAMPLED)]  # Feedback sheets differ sevenfold.
        each = max(1000, (len(source(sample)) - len(source(copies[:0]))) // len(sample))
        size = max(1, _BATCH // each)
    return (copies[start : start + size] for start in range(0, len(copies) or 1, size))


def _compile(batch: _Batch, is_one_of_many: bool) -> Iterable[bytes]:
    return _compile_each([batch], _EMPTY_RUNS * is_one_of_many)


def _compile_each(batches: Sequence[_Batch], empty_runs: int = 0) -> list[bytes]:
    needs_fonts = any(batch.font_rules for batch in batches)
    with compiler(needs_fonts, "the PDF cannot be typeset") as run:
        pdfs = [run(each.font_rules + each.source, each.pictures, timestamp=0) for each in batches]
        for _ in range(empty_runs):
            run("", set(), format="svg")
    return pdfs


def _compile_pages(batch: _Batch) -> list[bytes]:
    with compiler(bool(batch.font_rules), "the pages cannot be typeset") as run:
        pages: bytes | list[bytes] = run(
            batch.font_rules + batch.source, batch.pictures, format="svg"
        )
    return pages if isinstance(pages, list) else [pages]


def _add(merger: Merger, piece: Future[Iterable[bytes]]) -> None:
    merger.add(b"".join(piece.result()))


def _finish(merger: Merger, steps: list[Future[None]]) -> Iterable[bytes]:
    for step in steps:
        step.result()
    return merger.finish()
