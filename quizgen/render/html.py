"""A document tree as HTML, and self-contained pages."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from quizgen.items import plain
from quizgen.items.document import (
    Blocks,
    Code,
    Figure,
    Gap,
    Grid,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Quote,
    Styled,
    Table,
)
from quizgen.items.mathml import mathml
from quizgen.render import layouts

_TAGS = {"emphasis": "em", "strong": "strong", "code": "code"}
_UNSPLITTABLE = re.compile(
    r"\\(begin|left|color|newcommand|def|let|rm|bf|[a-z]+style)\b|\\\\|\\[{}]"
)


class HtmlWriter:
    """Each kind of node has a method, which an LMS export or the practice page can replace."""

    def __init__(self) -> None:
        self._writers: dict[type, Callable[[Any], str]] = {
            str: self.text,
            Styled: self.styled,
            Math: self.math,
            Gap: self.gap,
            Figure: self.figure,
            Paragraph: lambda n: f"<p>{self.nodes(n.content)}</p>",
            Listing: self.listing,
            Quote: lambda n: f"<blockquote>{self.nodes(n.content)}</blockquote>",
            Code: lambda n: f"<pre><code>{escape(n.text, quote=False)}</code></pre>",
            Table: self.table,
            Grid: self.grid,
        }

    def nodes(self, nodes: Inlines | Blocks) -> str:
        return "".join([self._writers[type(node)](node) for node in nodes])

    def text(self, text: str) -> str:
        if text.isalnum():  # as most cells of a table are
            return text
        return escape(text, quote=False).replace("\n", "<br>")

    def styled(self, styled: Styled) -> str:
        tag, content = _TAGS[styled.style], self.nodes(styled.content)
        if not plain.is_laid_out(styled):
            return f"<{tag}>{content}</{tag}>"
        # The style is in the tag, so that it also holds where our style sheet does not go.
        if "\n" in plain.inlines(styled.content):
            return f'<code class="lines" style="white-space:pre">{content}</code>'
        return f'<code style="white-space:pre-wrap">{content}</code>'

    def math(self, math: Math) -> str:
        if not math.display:
            return _for_browsers(math.tex)
        # Browsers do not wrap a formula, so each step is one of its own and a phone can.
        steps = "\n".join(_for_browsers(step, display=True) for step in _steps(math.tex))
        return f'<span class="equation">{steps}</span>'

    def gap(self, gap: Gap) -> str:
        return f'<span class="gap"><small>{gap.number}</small></span>'

    def figure(self, figure: Figure) -> str:
        image = (
            f'<img src="{figure.picture.data_uri}" alt="{escape(figure.alt)}"{self.size(figure)}>'
        )
        if figure.table is None:
            return image
        # For a screen reader. It is inside a paragraph, where a real table may not stand.
        head, rows = figure.table.head, figure.table.rows
        lines = (", ".join(self.nodes(cell) for cell in row) for row in (head, *rows) if row)
        return f'{image}<span class="spoken">{". ".join(lines)}.</span>'

    def size(self, figure: Figure) -> str:
        """The attribute, with a space before it, that gives an <img> its author's width."""
        return f' style="width:{escape(figure.width)};max-height:none"' if figure.width else ""

    def listing(self, listing: Listing) -> str:
        entries = "".join(f"<li>{self.nodes(entry)}</li>" for entry in listing.entries)
        if listing.start is None:
            return f"<ul>{entries}</ul>"
        return f'<ol start="{listing.start}">{entries}</ol>'

    def table(self, table: Table) -> str:
        def row(cells: tuple[Inlines, ...], tag: str) -> str:
            aligned = zip(cells, table.align, strict=True)
            written = (f'<{tag} style="text-align:{a}">{self.nodes(c)}</{tag}>' for c, a in aligned)
            return f"<tr>{''.join(written)}</tr>"

        head = f"<thead>{row(table.head, 'th')}</thead>" if table.head else ""
        body = "".join(row(cells, "td") for cells in table.rows)
        return self.framed("ruled" if head else "open", f"{head}<tbody>{body}</tbody>")

    def grid(self, grid: Grid) -> str:
        text, width, height = self.text, len(grid.column_labels), len(grid.row_labels)
        labels = "".join([f'<th scope="col">{text(label)}</th>' for label in grid.column_labels])
        rows = [
            f'<thead><tr><td class="corner" colspan="2" rowspan="2"></td>'
            f'<th class="axis" colspan="{width}">{text(grid.column_title)}</th></tr>'
            f"<tr>{labels}</tr></thead><tbody>"
        ]
        for r, (label, cells) in enumerate(zip(grid.row_labels, grid.cells, strict=True)):
            axis = "" if r else f'<th class="axis" rowspan="{height}">{text(grid.row_title)}</th>'
            rows.append(f'<tr>{axis}<th scope="row">{text(label)}</th>')
            for c, cell in enumerate(cells):
                content = self._writers[type(cell)](cell)
                is_marked = (r, c) in grid.marked
                rows.append(
                    f'<td class="used"><b>{content}</b></td>'
                    if is_marked
                    else f"<td>{content}</td>"
                )
            rows.append("</tr>")
        return self.framed("ruled matrix", f"{''.join(rows)}</tbody>")

    def framed(self, classes: str, rows: str) -> str:
        return f'<div class="scrolls"><table class="{classes}">{rows}</table></div>'


def _for_browsers(tex: str, display: bool = False) -> str:
    """Only some fonts can stretch a bar over several symbols, so the style sheet draws it."""
    return mathml(tex, display).replace(
        '<mo stretchy="true">\u0332</mo>', '<mrow class="bar"></mrow>'
    )


def _steps(tex: str) -> list[str]:
    """Split before each = or ≈ that stands outside all braces."""
    if _UNSPLITTABLE.search(tex):
        return [tex]
    first, *rest = re.split(r"(?= = | \\approx )", tex)
    steps = [first]
    for piece in rest:
        if steps[-1].count("{") == steps[-1].count("}"):
            steps.append("{}" + piece)
        else:
            steps[-1] += piece
    return steps


def _css_text(text: str) -> str:
    return "".join(char if char.isalnum() else f"\\{ord(char):06x}" for char in text)


@cache
def _environment(own: Path | None) -> Environment:
    writer = HtmlWriter()
    filters: dict[str, Callable[..., object]] = {
        "show": lambda nodes: Markup(writer.nodes(nodes)),
        "css": _css_text,
    }
    return layouts.environment("html", own, filters, autoescape=True)


def page(layout: str, own: Path | None = None, **values: object) -> Iterator[str]:
    """A page in pieces. In a layout, `nodes | show` writes a document tree."""
    return layouts.fill(_environment(own), layout, values)
