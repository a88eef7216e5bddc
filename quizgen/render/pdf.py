"""Typst layouts as PDF: compiled in batches on both cores, and merged."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import BoundedSemaphore

import typst

from quizgen.errors import QuizError
from quizgen.items.pictures import Picture
from quizgen.render import fonts, layouts
from quizgen.render.typst import TypstCode, TypstWriter, as_code

# Typst needs about a megabyte for each thousand characters of source. A class set is typeset in
# one piece, which saves merging; anything larger goes in small batches.
_LARGEST_WHOLE = 260_000
_BATCH = 48_000
# Typst forgets what it has cached only after ten more compilations.
_EMPTY_RUNS = 5

_COMPILERS = ThreadPoolExecutor(2)  # Typst releases the GIL.
_QUEUE = BoundedSemaphore(3)  # A short queue lets Ctrl-C stop a long build at once.
_MERGER = ThreadPoolExecutor(1)  # PDFium must be used from one thread.


def typeset(
    layout: str,
    copies: Sequence[object],
    own: Path | None = None,
    *,
    advance: Callable[[int], object] = lambda _: None,
    **values: object,
) -> Future[bytes]:
    """Start on a PDF. The layout gets some of `copies` at a time, as `batch`.

    In a layout, `nodes | show` writes a document tree, and anything else printed is a literal.
    `advance` is told how many copies each batch held.
    """
    writer = TypstWriter()
    filters: dict[str, Callable[..., object]] = {
        "show": writer.nodes,
        "picture": writer.picture,
        "matrix": writer.grid,
        "code": TypstCode,
    }
    environment = layouts.environment("typst", own, filters, finalize=as_code)

    def source(batch: Sequence[object]) -> str:
        writer.pictures = set()
        return "".join(layouts.fill(environment, layout, {"batch": batch, **values}))

    pieces = []
    for batch in _batches(copies, source):
        text = source(batch)
        drawn = (p.data.decode(errors="ignore") for p in writer.pictures if p.ending == "svg")
        font_rules = fonts.font_rules("".join((text, *drawn)))
        is_one_of_many = len(batch) < len(copies)
        _QUEUE.acquire()
        pieces.append(
            _COMPILERS.submit(_compile, text, writer.pictures, font_rules, is_one_of_many)
        )
        pieces[-1].add_done_callback(lambda _: _QUEUE.release())
        advance(len(batch))
    return pieces[0] if len(pieces) == 1 else _MERGER.submit(_merge, pieces)


def _batches(
    copies: Sequence[object], source: Callable[[Sequence[object]], str]
) -> Iterator[Sequence[object]]:
    size = len(copies) or 1
    if size > 1:
        each = max(1000, len(source(copies[:1])) - len(source(copies[:0])))
        size = size if size * each <= _LARGEST_WHOLE else max(1, _BATCH // each)
    return (copies[start : start + size] for start in range(0, len(copies) or 1, size))


def _compile(source: str, pictures: set[Picture], font_rules: str, is_one_of_many: bool) -> bytes:
    # The root holds the pictures and nothing else, so no other file can be read.
    with TemporaryDirectory() as root:
        for picture in pictures:
            Path(root, picture.name).write_bytes(picture.data)
        faces: typst.Fonts | list[str] = fonts.installed() if font_rules else []
        compiler = typst.Compiler(root=root, font_paths=faces, ignore_system_fonts=True)
        try:
            pdf = compiler.compile((font_rules + source).encode(), timestamp=0, pdf_tags=False)
        except typst.TypstError as error:
            raise QuizError(f"the PDF cannot be typeset: {error.message}") from None
        if is_one_of_many:
            for _ in range(_EMPTY_RUNS):
                compiler.compile(b"", format="svg")
    assert isinstance(pdf, bytes)
    return pdf


def _merge(pieces: list[Future[bytes]]) -> bytes:
    from pypdfium2 import PdfDocument

    merged, digest, file = PdfDocument(pieces.pop(0).result()), blake2b(digest_size=16), BytesIO()
    while pieces:
        digest.update(data := pieces.pop(0).result())
        batch = PdfDocument(data)
        merged.import_pages(batch)
        batch.close()
    merged.save(file)
    merged.close()
    # PDFium ends the file with a random id, and the same seed must give the same bytes.
    body, _, trailer = file.getvalue().rpartition(b"/ID")
    name = digest.hexdigest().encode()
    return body + b"/ID" + re.sub(rb"\[.*?>\s*\]", b"[<%s><%s>]" % (name, name), trailer, count=1)
