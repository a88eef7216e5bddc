"""HTML as Markdown, in the dialect that question files use.

Backslashes and stars are written as marks, so that those which prove needless can be dropped.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from markdownify import MarkdownConverter

from quizgen.formats.lms.html import INSTRUCTION
from quizgen.importers.conversion.escaping import STAR, escaped, without_holes
from quizgen.importers.imported_question import LeftOut
from quizgen.items.document import WIDTH
from quizgen.items.mathml import tex_text

_WIDEST_SPAN, _MOST_CELLS = 30, 10_000
_SCRIPTS = {
    "sup": ("^", dict(zip("0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ", strict=True))),
    "sub": ("_", dict(zip("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋", strict=True))),
}
_MEDIA = {"audio", "video", "iframe", "object", "embed", "svg", "canvas"}
_STRUCK = {"s", "del", "strike"}
_Base: Any = MarkdownConverter


class HtmlConverter(_Base):  # type: ignore[misc]
    """`in_line` is for an option and the like, which cannot hold a table or a block of code."""

    def __init__(
        self,
        in_line: bool,
        formula: Callable[[str], str],
        image: Callable[[str, str], str],
        change: Callable[[str], None],
    ) -> None:
        super().__init__(
            strip=_STRUCK, bullets="-", strong_em_symbol=STAR, wrap=True, wrap_width=None
        )
        self._in_line, self._formula, self._image, self._change = in_line, formula, image, change

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return escaped(text)

    def process_tag(self, node: Any, parent_tags: set[str]) -> str:
        if INSTRUCTION in node.get("class", ()):
            return ""
        if node.name in _MEDIA:
            self._change(f"its <{node.name}> cannot be shown, and is left out")
            return escaped(f"[{node.name}]")
        if node.name in _STRUCK:
            self._change("its struck-out text is no longer struck out")
        if node.name == "math":
            if not (tex := node.find("annotation", encoding=re.compile("(?i)tex"))):
                raise LeftOut(r"it has a formula in MathML; write that as LaTeX, inside \( \)")
            return self._formula(tex.get_text())
        if node.name == "table":
            return self._table(node, parent_tags)
        return str(super().process_tag(node, parent_tags))

    convert_u = _Base.convert_em

    def convert_hN(self, n: int, el: Any, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{self.convert_b(el, text.replace(STAR, ''), parent_tags)}\n\n"

    def convert_hr(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return "\n\n"

    def convert_dd(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return f"{text.strip()}\n"

    def convert_a(self, el: Any, text: str, parent_tags: set[str]) -> str:
        """Paper cannot be clicked, so the address is written out."""
        address = el.get("href", "")
        if "@@PLUGINFILE@@" in address:
            self._change(f'the linked file "{address.rpartition("/")[2]}" is left out')
        elif "://" in address and address.rstrip("/") not in el.get_text():
            space = " " if text.endswith(" ") else ""
            return f"{text.rstrip()} ({escaped(address)}){space}"
        return text

    def convert_img(self, el: Any, text: str, parent_tags: set[str]) -> str:
        image = self._image(el.get("src", ""), " ".join(el.get("alt", "").split()))
        width = _width(el) if image.startswith("![") else ""
        return f"{image}{{width={width}}}" if width else image

    def convert_sup(self, el: Any, text: str, parent_tags: set[str]) -> str:
        (sign, small), plain = _SCRIPTS[el.name], el.get_text().strip()
        if set(plain) <= set(small):
            return "".join(map(small.__getitem__, plain))
        if el.name == "sup" and plain in ("st", "nd", "rd", "th", "®", "™"):
            return str(plain)
        return self._formula(f"{{}}{sign}{{{tex_text(plain)}}}")

    convert_sub = convert_sup

    def convert_code(self, el: Any, text: str, parent_tags: set[str]) -> str:
        if "_noformat" in parent_tags:
            return text
        span = super().convert_code  # A span must not hold a line that could start a list.
        return "\n".join(span(el, without_holes(line), parent_tags) for line in text.split("\n"))

    convert_kbd = convert_samp = convert_code

    def convert_pre(self, el: Any, text: str, parent_tags: set[str]) -> str:
        text = text.replace("\xa0", " ").strip("\n").rstrip()
        if self._in_line or "_inline" in parent_tags:
            lines = self.convert_code(el, text, set())
            indents = (len(line) - len(line.lstrip()) for line in text.split("\n"))
            indented = zip(indents, lines.split("\n"), strict=True)
            return "".join("\n" + "\xa0" * n + line.strip() for n, line in indented) + "\n"
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return f"\n\n{fence}\n{without_holes(text)}\n{fence}\n\n" if text else ""

    def _table(self, table: Any, parent_tags: set[str]) -> str:
        """Markdown has no merged cells, so each cell that one covers repeats it."""
        inside = parent_tags | {"_inline"}

        def content(node: Any) -> str:
            text = "".join(self.process_element(child, inside) for child in node.children)
            return " ".join(text.split())

        rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
        cells: dict[tuple[int, int], str] = {}
        for r, row in enumerate(rows):
            c = 0
            for cell in row.find_all(["td", "th"], recursive=False):
                while (r, c) in cells:
                    c += 1
                text = content(cell)
                for down in range(r, min(len(rows), r + _span(cell, "rowspan"))):
                    cells |= {(down, c + n): text for n in range(_span(cell, "colspan"))}
        width = 1 + max((c for _, c in cells), default=0)
        if width * len(rows) > _MOST_CELLS:
            raise LeftOut(f"it has a table of more than {_MOST_CELLS:,} cells")
        grid = [[cells.get((r, c), "") for c in range(width)] for r in range(len(rows))]
        caption = "".join(map(content, table.find_all("caption", recursive=False)))
        if self._in_line or "_inline" in parent_tags:
            self._change("a table inside an option, feedback or cell is now lines of text")
            return "\n" + "\n".join([caption, *(" · ".join(row) for row in grid)]) + "\n"
        if not rows or not rows[0].find("th"):
            grid.insert(0, [""] * width)
        grid.insert(1, ["---"] * width)
        bar = escaped("|")  # In a cell its backslash is always needed.
        lines = (" | ".join(c.replace(bar, "|").replace("|", r"\|") for c in row) for row in grid)
        return f"\n\n{caption}\n\n" + "".join(f"| {line} |\n" for line in lines) + "\n"


def _width(image: Any) -> str:
    """Its style comes before its attribute, in which a bare number is in pixels."""
    styled = re.search(r"(?:^|;)\s*width\s*:([^;]*)", image.get("style", ""))
    text = (styled[1] if styled else image.get("width", "")).strip()
    width = WIDTH.fullmatch(text) or WIDTH.fullmatch(f"{text}px")
    if not width or not float(width[1]) or (width[2] == "%" and float(width[1]) > 100):
        return ""
    return width[0]


def _span(cell: Any, name: str) -> int:
    span = re.fullmatch("[1-9][0-9]?", cell.get(name, ""))
    return min(int(span[0]), _WIDEST_SPAN) if span else 1
