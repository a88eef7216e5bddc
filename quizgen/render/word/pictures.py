"""Pictures in the forms that every word processor shows. Typst turns the others into PNG."""

from __future__ import annotations

import struct
from functools import lru_cache
from typing import NamedTuple

from quizgen.items.document import WIDTH
from quizgen.items.pictures import Picture
from quizgen.render.widths import POINTS
from quizgen.render.word.text import escaped

_PPI = 220  # Word itself keeps no more, by default.
_EMU_A_POINT = 12700
_WIDEST = 17 * POINTS["cm"]
# As in the PDF: its own size within 13 by 9 cm, or the width that was asked for within a page.
_PAGE = """#set page(width: auto, height: auto, margin: 0pt, fill: none)
#context {{
  let size = measure(image("/{name}"))
  let (wanted, tallest) = if {asked}pt > 0pt {{ ({asked}pt, 21cm) }} else {{
    (calc.min(size.width, 13cm), 9cm)
  }}
  image("/{name}", width: calc.min(wanted, 17cm, tallest * (size.width / size.height)))
}}"""
_DRAWING = (
    '<w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr id="{id}" name="Picture {id}" '
    'descr="{alt}"/><wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/>'
    "</wp:cNvGraphicFramePr><a:graphic><a:graphicData "
    'uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic><pic:nvPicPr>'
    '<pic:cNvPr id="{id}" name="Picture {id}"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill>'
    '<a:blip r:embed="image{file}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr>'
    '<a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/>'
    "</a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
)


class Image(NamedTuple):
    """A PNG or JPEG, and the size at which it prints if there is room, in points."""

    file: Picture
    width: float
    height: float


def image(picture: Picture, width: str, room: float) -> Image:
    """`width` is a Figure's, and `room` is in points."""
    found = WIDTH.fullmatch(width)
    if found and found[2] == "%":
        share = min(1, float(found[1]) / 100)
        return within(_converted(picture, _WIDEST * share), room * share)
    return within(_converted(picture, float(found[1]) * POINTS[found[2]] if found else 0), room)


def within(image: Image, width: float, height: float = float("inf")) -> Image:
    scale = min(1, width / image.width, height / image.height)
    return Image(image.file, image.width * scale, image.height * scale)


@lru_cache(maxsize=2048)
def _converted(picture: Picture, asked: float) -> Image:
    from quizgen.render import fonts
    from quizgen.render.typst_compiler import compiler

    is_drawn = picture.ending == "svg"
    needs_fonts = is_drawn and fonts.font_rules(picture.data.decode(errors="ignore"))
    source = _PAGE.format(name=picture.name, asked=f"{asked:.2f}")
    with compiler(bool(needs_fonts), "a picture cannot be put into Word") as run:
        png = run(source, {picture}, format="png", ppi=_PPI)
    width, height = (side * 72 / _PPI for side in struct.unpack_from(">II", png, 16))
    # Word may ignore the Exif note that turns a photo upright.
    is_kept = picture.ending == "png" or (picture.ending == "jpg" and b"Exif\0" not in picture.data)
    return Image(picture if is_kept else Picture(png, "png"), width, height)


class Gallery:
    """The pictures of one Word file. `files` numbers each, and holds it once."""

    def __init__(self) -> None:
        self.files: dict[Picture, int] = {}
        self._placed = 0

    def run(self, image: Image, alt: str) -> str:
        self._placed += 1
        number = self.files.setdefault(image.file, len(self.files) + 1)
        across, down = (max(1, round(side * _EMU_A_POINT)) for side in image[1:])
        size = f'cx="{across}" cy="{down}"'
        return _DRAWING.format(size=size, id=self._placed, alt=escaped(alt), file=number)
