"""Typst layouts as PDF: compiled in batches on both cores, and merged."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from quizgen.errors import QuizError
from quizgen.items.pictures import Picture
from quizgen.render import layouts
from quizgen.render.typst import TypstCode, TypstWriter, as_code

# Typst's memory grows with the document: 300 versions in one took 1.5 GB.
BATCH = 32

_COMPILERS = ThreadPoolExecutor(2)  # Typst releases the GIL.
_MERGER = ThreadPoolExecutor(1)  # PDFium must be used from one thread.


def typeset(
    layout: str, copies: Sequence[object], own: Path | None = None, **values: object
) -> Future[bytes]:
    """Start on a PDF. The layout gets some of `copies` at a time, as `batch`.

    In a layout, `nodes | show` writes a document tree, and anything else printed is a literal.
    """
    writer = TypstWriter()
    filters: dict[str, Callable[..., object]] = {
        "show": writer.nodes,
        "picture": writer.picture,
        "matrix": writer.grid,
        "code": TypstCode,
    }
    environment = layouts.environment("typst", own, filters, finalize=as_code)
    pieces = []
    for start in range(0, len(copies), BATCH):
        batch = {"batch": copies[start : start + BATCH], **values}
        source = "".join(layouts.fill(environment, layout, batch))
        pieces.append(_COMPILERS.submit(_compile, source.encode(), writer.pictures))
        writer.pictures = set()
    return pieces[0] if len(pieces) == 1 else _MERGER.submit(_merge, pieces)


def _compile(source: bytes, pictures: Iterable[Picture]) -> bytes:
    # The root holds the pictures and nothing else, so no other file can be read.
    with TemporaryDirectory() as root:
        for picture in pictures:
            Path(root, picture.name).write_bytes(picture.data)
        compiler = typst.Compiler(root=root, ignore_system_fonts=True)
        try:
            pdf = compiler.compile(source, timestamp=0, pdf_tags=False)
        except typst.TypstError as error:
            raise QuizError(f"the PDF cannot be typeset: {error.message}") from None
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
