"""A scanner's or a phone's file as grey images, one page at a time."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pillow_heif
import pypdfium2
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError

from quizgen.errors import Fault

Grey: TypeAlias = NDArray[np.uint8]

MOST_PIXELS = 120_000_000

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

_FORMATS = ("JPEG", "PNG", "TIFF", "HEIF")
_PDF_SIDE = 1900  # pixels along a PDF page: 160 dpi
_ENOUGH_SIDE = 1800  # An image is reduced by whole factors as long as it keeps this many.
_PDF_PAGES_HELD = 8  # PDFium keeps every page's data until the file is closed.
_TOO_LARGE = f"is over the limit of {MOST_PIXELS // 10**6} megapixels; scan it at 200 or 300 dpi"
_DAMAGED = "is damaged; scan it again"


class Refused(Exception):
    """Why a file or a page is not read, and what to do about it."""

    @property
    def fault(self) -> Fault:
        why: str | Fault = self.args[0]
        return Fault(why) if isinstance(why, str) else why


def page_count(path: Path) -> int:
    try:
        if _is_pdf(path):
            with closing(_open_pdf(path)) as document:
                return len(document)
        with warnings.catch_warnings(action="ignore"), _open_image(path) as image:
            # A phone's photo may hold a second frame, which is a preview or a depth map.
            return int(getattr(image, "n_frames", 1)) if image.format == "TIFF" else 1
    except Exception as error:  # Pillow raises a dozen kinds on a damaged file.
        raise _refusal(error) from None


def pages(path: Path, total: int) -> Iterator[Grey | Refused]:
    """Each of `total` pages. A page that cannot be read does not stop the others."""
    return _pdf_pages(path, total) if _is_pdf(path) else _image_pages(path, total)


def _is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(1024).lstrip(b"\xef\xbb\xbf \r\n").startswith(b"%PDF")


def _refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, Image.DecompressionBombError):
        return Refused(_TOO_LARGE)
    if isinstance(error, UnidentifiedImageError):
        return Refused("is damaged, or is not a PDF, TIFF, JPEG, PNG or HEIC file; save it as one")
    if isinstance(error, OSError) and error.filename:
        return Refused(f"cannot be read: {error.strerror}")
    return Refused(_DAMAGED)


def _open_pdf(path: Path) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError:
        raise Refused("is damaged or has a password; scan it again, without one") from None


def _pdf_pages(path: Path, total: int) -> Iterator[Grey | Refused]:
    for start in range(0, total, _PDF_PAGES_HELD):
        with closing(_open_pdf(path)) as document:
            for index in range(start, min(start + _PDF_PAGES_HELD, total)):
                try:
                    yield _rendered(document[index])
                except (Refused, pypdfium2.PdfiumError) as error:
                    yield _refusal(error)


def _rendered(page: pypdfium2.PdfPage) -> Grey:
    with closing(page):
        pictures = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        for image in pictures:
            width, height = image.get_px_size()
            if width * height > MOST_PIXELS:
                raise Refused(_TOO_LARGE)
        bitmap = page.render(scale=_PDF_SIDE / max(page.get_size()), grayscale=True)
        grey = np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)
        # PDFium draws nothing for a scan that it cannot find or decode, and does not say so.
        if grey.min() == 255 and not [image.get_bitmap() for image in pictures]:
            raise Refused("shows nothing; if it was a sheet, it is damaged, so scan it again")
        return grey


def _open_image(path: Path) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):  # about its size, which has a limit here
        return Image.open(path, formats=_FORMATS)


def _image_pages(path: Path, total: int) -> Iterator[Grey | Refused]:
    with _open_image(path) as image:
        for index in range(total):
            try:
                with warnings.catch_warnings(action="ignore"):
                    if total > 1:  # A photo opens at its main frame, which need not be the first.
                        image.seek(index)
                    grey = _grey(image)
            except Exception as error:  # as in page_count
                yield _refusal(error)
            else:
                yield grey


def _grey(image: Image.Image) -> Grey:
    if image.width * image.height > MOST_PIXELS:
        raise Refused(_TOO_LARGE)
    factor = max(1, max(image.size) // _ENOUGH_SIDE)
    image.draft("L", (image.width // factor or 1, image.height // factor or 1))
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    return np.asarray(image.convert("L").reduce(max(1, max(image.size) // _ENOUGH_SIDE)))
