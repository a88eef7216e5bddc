"""The letters and digits inside the bubbles: drawing them for the record, and seeing past them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import typst
from PIL import Image

from quizgen.render import layouts
from quizgen.render.typst import as_code
from quizgen.scanning.geometry import SYMBOL_SIDE, Shape
from quizgen.scanning.views import SCALE, Array

_FINE = 2 * SCALE  # pixels to a millimetre in a stored picture
_BLURS = (0.13, 0.2, 0.3)  # millimetres
_SLACK = 3  # fine pixels by which a symbol may be out of place
_AS_BLACK = 4  # A black-and-white scan may make a symbol this many times as dark.


def draw(shapes: Sequence[Shape], own_layouts: Path | None) -> dict[str, str]:
    """The picture of each symbol, as `Geometry.symbols` holds it."""
    symbols = sorted({b.symbol for shape in shapes for group in shape.groups for b in group})
    if not symbols:
        return {}
    environment = layouts.environment("typst", own_layouts, {}, finalize=as_code)
    source = "".join(layouts.fill(environment, "symbols.typ", {"symbols": symbols}))
    compiler = typst.Compiler(ignore_system_fonts=True)
    png = compiler.compile(source.encode(), format="png", ppi=_FINE * 25.4)
    assert isinstance(png, bytes)
    levels = np.rint((255 - np.asarray(Image.open(BytesIO(png)).convert("L"))) / 17).astype(int)
    pictures = levels[: len(symbols) * SYMBOL_SIDE, :SYMBOL_SIDE].reshape(len(symbols), -1)
    digits = ("".join(f"{level:x}" for level in picture) for picture in pictures.tolist())
    return dict(zip(symbols, digits, strict=True))


def see_past(
    inside: Array, offsets: Array, symbols: Array, pictures: Mapping[str, str], has_greys: bool
) -> Array:
    """The darkness that each bubble would have without its symbol.

    `inside` has a row a bubble. `offsets` are its pixels' rows and columns, from the centre.
    """
    printed, strength = np.zeros_like(inside), np.zeros(len(inside))
    # The paper, a fill and the ring's blur are not to be mistaken for a symbol.
    smooth = np.linalg.qr(np.vander((offsets**2).sum(axis=0) ** 2.0, 2))[0].astype(np.float32)
    rows, columns = 2 * offsets + SYMBOL_SIDE // 2
    shifts = np.mgrid[-_SLACK : _SLACK + 1, -_SLACK : _SLACK + 1].reshape(2, -1, 1)
    for symbol in np.unique(symbols):
        looks = _blurred(pictures[symbol])[:, rows + shifts[0], columns + shifts[1]]
        looks = looks.reshape(-1, inside.shape[1])
        detail = looks - looks @ smooth @ smooth.T
        sizes = np.maximum(np.linalg.norm(detail, axis=1), 1e-6)
        these = symbols == symbol
        likeness = np.einsum("bp,lp->bl", inside[these], detail) / sizes
        best = likeness.argmax(axis=1)
        printed[these], strength[these] = looks[best], likeness.max(axis=1) / sizes[best]
    if has_greys:  # Symbols are then alike, so whatever is darker than the others is a mark.
        darkness = inside.mean(axis=1)
        usual = np.median(strength[darkness <= np.median(darkness)])
        strength = np.clip(strength, 0.8 * usual, 1.15 * usual)
    printed *= np.clip(strength, 0, _AS_BLACK)[:, None]
    printed = np.minimum(printed, 0.9)
    return np.asarray(np.maximum(inside - printed, 0) / np.maximum(1 - printed, 0.6))


@lru_cache(maxsize=128)
def _blurred(picture: str) -> Array:
    """The symbol as scans of several qualities show it."""
    sharp = np.array([int(digit, 16) / 15 for digit in picture], np.float32)
    sharp = sharp.reshape(SYMBOL_SIDE, SYMBOL_SIDE)
    return np.array([cv2.GaussianBlur(sharp, (0, 0), blur * _FINE) for blur in _BLURS])
