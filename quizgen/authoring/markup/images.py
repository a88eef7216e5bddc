"""Image files that a question or an exam cites."""

from __future__ import annotations

import math
import re
import struct
from functools import lru_cache
from pathlib import Path

from defusedxml import ElementTree
from markdown_it.rules_inline import StateInline

from quizgen import files
from quizgen.authoring.markup.lint import MarkupFault
from quizgen.errors import QuizError, brief, unknown
from quizgen.items.document import WIDTH
from quizgen.items.pictures import MEDIA_TYPES, Picture

LARGEST_IMAGE = 5 << 20
MOST_PIXELS = 50_000_000

_SIGNATURES = {
    "png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "jpg": re.compile(rb"\xff\xd8\xff"),
    "gif": re.compile(rb"GIF8[79]a"),
    "webp": re.compile(rb"RIFF....WEBP", re.S),
}
_OWN_PART = re.compile(r"\s*(?:#|data:image/(?:png|jpeg|gif|webp)[;,]|$)")
_STYLE_THAT_CITES = re.compile(r"""(?i)@import|url\((?!\s*['"]?(?:#|data:))""")

_ATTRIBUTE = re.compile(r"\{:? *(?:width|height|scale|size) *[=:]", re.IGNORECASE)
_WIDTH_ALONE = re.compile(r"""\{ *width *= *(["']?)([^"'=}\n]*)\1 *\}""", re.IGNORECASE)
_UNITS = "in cm, mm, in, pt, px or %"


def load_picture(folder: Path, name: str) -> Picture:
    said = f'"{brief(name)}"'
    if "://" in name:
        raise QuizError(f"{said} is not fetched; save the image beside this file")
    try:
        files.note_use(path := files.inside(folder, name))
        if path.suffix.lower().removeprefix(".") not in MEDIA_TYPES:
            raise QuizError(f"{said} is not an image; use one of {', '.join(MEDIA_TYPES)}")
        if not path.is_file():
            advice = "give its path from this file's folder, with / between the names"
            nearby = (each.relative_to(folder).as_posix() for each in path.parent.glob("*.*"))
            raise QuizError(f"the image {unknown(name, nearby, advice)}")
        status = path.stat()
    except (OSError, ValueError):
        raise QuizError(f"{said} cannot be the name of a file; check it") from None
    if status.st_size > LARGEST_IMAGE:
        raise QuizError(f"{said} is too large; the limit is {LARGEST_IMAGE >> 20} MB")
    return _picture(path.resolve(), said, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=256)
def _picture(path: Path, said: str, *_version: int) -> Picture:
    """A raster image goes by what it holds: a photo is often a JPEG that was named .png."""
    data = files.read_bytes(path, LARGEST_IMAGE)
    kind = raster_kind(data)
    if not kind and path.suffix.lower() == ".svg":
        return Picture(_checked_svg(data, said), "svg")
    pixels = math.prod(raster_size(data, kind))
    if not pixels:
        raise QuizError(f"{said} is damaged, or is not an image; save it again as PNG or JPEG")
    if pixels > MOST_PIXELS:
        raise QuizError(f"{said} is too large; the limit is {MOST_PIXELS:,} pixels")
    return Picture(data, kind)


def raster_kind(data: bytes) -> str:
    return next((kind for kind, start in _SIGNATURES.items() if start.match(data)), "")


def raster_size(data: bytes, kind: str) -> tuple[int, int]:
    """In pixels, from the file's header. 0 if that is damaged, or the file is cut short."""
    if not kind:
        return 0, 0
    try:
        if kind == "png":
            width, height = struct.unpack_from(">II", data, 16) if b"IEND" in data else (0, 0)
        elif kind == "gif":
            width, height = struct.unpack_from("<HH", data, 6)
        elif kind == "jpg":
            at = 2
            while data[at + 1] not in b"\xc0\xc1\xc2":
                at += 1 if data[at + 1] == 0xFF else 2 + struct.unpack_from(">H", data, at + 2)[0]
            height, width = struct.unpack_from(">HH", data, at + 5)
        elif data[12:16] == b"VP8X":
            width, height = (1 + int.from_bytes(data[n : n + 3], "little") for n in (24, 27))
        elif data[12:16] == b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            width, height = 1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF)
        else:
            width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    except (struct.error, IndexError):
        return 0, 0
    return width, height


def _checked_svg(data: bytes, said: str) -> bytes:
    """In UTF-8, as Typst reads no other encoding."""
    try:
        root = ElementTree.fromstring(data)
    except (SyntaxError, ValueError, LookupError):
        root = None
    if root is None or root.tag != "{http://www.w3.org/2000/svg}svg":
        raise QuizError(f"{said} is not a plain SVG image; export it again, or as PNG")
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        links = (value for key, value in element.items() if key.endswith("href") and tag != "a")
        styles = " ".join((*element.attrib.values(), element.text or "" if tag == "style" else ""))
        has_script = tag == "script" or any(key.lower().startswith("on") for key in element.attrib)
        if has_script or not all(map(_OWN_PART.match, links)) or _STYLE_THAT_CITES.search(styles):
            advice = "export it with its pictures embedded, or as PNG"
            raise QuizError(f"{said} holds a script or cites another file; {advice}")
    is_utf8 = data.decode(errors="ignore").encode() == data
    return data if is_utf8 else ElementTree.tostring(root, "utf-8")


def read_width(state: StateInline, silent: bool) -> bool:
    """A Markdown rule for the width that may follow an image: ![what it is](a.png){width=3cm}."""
    if silent or state.src[state.pos] != "{" or not state.tokens:
        return False
    image = state.tokens[-1]
    if image.type != "image" or state.pending.strip():
        return False
    if state.pending and not _ATTRIBUTE.match(state.src, state.pos):
        return False  # After a space, braces may be the text's own.
    found = _WIDTH_ALONE.match(state.src, state.pos)
    if not found or "width" in image.attrs:
        advice = rf"write {{width=3cm}}, {_UNITS}, or \{{ for a brace that is to print"
        typed = state.src[state.pos : state.pos + 12]
        raise MarkupFault(f"an image takes a width and nothing else; {advice}", typed)
    image.attrs["width"] = _width(found[2], found[0])
    state.pending, state.pos = "", found.end()
    return True


def _width(value: str, typed: str) -> str:
    width = WIDTH.fullmatch(re.sub(r"(?<=\d) (?=\D)", "", value.strip().lower()))
    if not width or not float(width[1]):
        advice = f"give a number above 0 {_UNITS}, as in {{width=3.5cm}}"
        raise MarkupFault(f"this image's width cannot be read; {advice}", typed)
    if width[2] == "%" and float(width[1]) > 100:
        raise MarkupFault("this image would be wider than the page; give at most 100%", typed)
    return width[0]
