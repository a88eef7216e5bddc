"""The pictures, shapes and text boxes of a Word document."""

from __future__ import annotations

import re
from base64 import b64encode
from xml.etree.ElementTree import Element

from quizgen.errors import QuizError, brief
from quizgen.importers.word.cropping import Framing, as_shown, framing_of
from quizgen.importers.word.lines import OBJECT, Line
from quizgen.importers.word.package import Package, whole_number
from quizgen.items.pictures import MEDIA_TYPES

_UNITS_IN_CM = 360_000
_MOST_PICTURE_TEXT = 300 << 20  # One picture may be cropped in any number of ways.


class Drawings:
    """`pictures` holds each picture in base64, by the path that the lines cite."""

    def __init__(self, package: Package) -> None:
        self._package, self._room = package, _MOST_PICTURE_TEXT
        self.pictures: dict[str, str] = {}

    def line(self, node: Element) -> Line:
        if node.tag == "AlternateContent" and len(node):
            node = node[0]
        if any(each.get("hr") for each in node):  # a rule across the page
            return Line()
        images = [*node.iter("blip"), *node.iter("imagedata")]
        words = " ".join("".join(t.text or "" for t in p.iter("t")) for p in node.iter("p")).strip()
        if len(images) == 1 and not words and node.find(".//wsp") is None:
            return self._picture(node, images[0])
        if words:  # It may hold the answer, so it stays out of the text.
            return Line(changes=(f'a text box or drawing, "{brief(words, 40)}", is left out',))
        advice = "paste it back into Word as a picture"
        return Line(changes=(f"a shape or chart is left out; if it is needed, {advice}",))

    def _picture(self, node: Element, image: Element) -> Line:
        """Its description is not kept: one that came with it from the web may name the answer."""
        id = image.get("embed") or image.get("id") or image.get("link", "")
        name, data = self._package.picture(id if self._room > 0 else "")
        framing, changes = framing_of(node, image), []
        if data and framing != Framing() and name.rpartition(".")[2].lower() in MEDIA_TYPES:
            name = f"{len(self.pictures)}-{name}.png"
            try:
                data = as_shown(data, framing)
            except QuizError as error:
                data, changes = b"", [str(error)]
        if attribute(node, "prstGeom", "prst") not in ("", "rect") or [*node.iter("custGeom")]:
            changes.append("a picture that is cropped to a shape shows its corners; look at them")
        name = re.sub(r"[^\w.-]", "_", name)
        self.pictures[f"/{name}"] = content = b64encode(data).decode()
        self._room -= len(content)
        width, _ = framing.turned(
            *(whole_number(attribute(node, "extent", s)) for s in ("cx", "cy"))
        )
        size = re.search(r"width:[0-9.]+(pt|in)", attribute(node, "shape", "style"))
        style = f"width:{width / _UNITS_IN_CM:.1f}cm" if width else size[0] if size else ""
        html = f'<img src="@@PLUGINFILE@@/{name}" alt="Picture" style="{style}">'
        return Line(OBJECT, (html,), changes=tuple(changes))


def attribute(node: Element, tag: str, name: str) -> str:
    return next((each.get(name, "") for each in node.iter(tag)), "")
