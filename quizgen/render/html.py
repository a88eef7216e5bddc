"""A document tree as HTML, and self-contained pages."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from typing import assert_never, cast

from jinja2 import Environment
from markupsafe import Markup

from quizgen.items import document as doc
from quizgen.items import plain
from quizgen.items.document import Blocks, Figure, Gap, Grid, Inlines, Listing, Math, Styled, Table
from quizgen.items.mathml import mathml
from quizgen.items.paper import Exam
from quizgen.render import direction, layouts, widths

_TAGS = {"emphasis": "em", "strong": "strong", "code": "code"}
_SHORT_STEP = 72  # characters of TeX, which always fit a line
_WIDEST_FONT = 1.25  # A browser's may be this much wider than the PDF's.
_REACTS = re.compile(r" \\(?:longrightarrow|xrightarrow|x?rightleftharpoons)\b")
_UNSPLITTABLE = re.compile(
    r"\\(begin|left|color|newcommand|def|let|rm|bf|[a-z]+style)\b|\\\\|\\[{}]"
)


class HtmlWriter:
    """Each kind of node has a method, which an LMS export or the practice page can replace."""

    fields: Sequence[str] = ()

    def with_fields(self, nodes: Inlines | Blocks, fields: Sequence[str] = ()) -> str:
        """The nodes, with this markup in the place of each gap."""
        self.fields = fields
        written, self.fields = self.nodes(nodes), ()
        return written

    def nodes(self, nodes: Inlines | Blocks) -> str:
        for node in nodes:
            if isinstance(node, str) and direction.has_right_to_left(node):
                nodes = tuple(map(direction.with_sums_isolated, cast(Inlines, nodes)))
                break
        return "".join([self.text(n) if isinstance(n, str) else self.node(n) for n in nodes])

    def node(self, node: doc.Inline | doc.Block) -> str:
        match node:
            case doc.Paragraph() | doc.Caption():
                return f"<p>{self.nodes(node.content)}</p>"
            case Listing():
                return self.listing(node)
            case doc.Quote():
                return f"<blockquote>{self.nodes(node.content)}</blockquote>"
            case doc.Step():
                return self.nodes(node.content)
            case doc.Code():
                return f"<pre><code>{escape(node.text, quote=False)}</code></pre>"
            case Table():
                return self.table(node)
            case Grid():
                return self.grid(node)
        return self.inline(node)

    def inline(self, node: doc.Inline) -> str:
        match node:
            case str():
                return self.text(node)
            case Styled():
                return self.styled(node)
            case Math():
                return self.math(node)
            case Gap():
                return self.fields[node.number - 1] if self.fields else self.gap(node)
            case Figure():
                return self.figure(node)
            case doc.DataFile():
                return self.data_file(node)
        assert_never(node)

    def text(self, text: str) -> str:
        return _escaped(text)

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
            if not _REACTS.search(math.tex):
                return _for_browsers(math.tex)
            return f'<bdi dir="ltr">{"<wbr>".join(map(_for_browsers, _steps(math.tex)))}</bdi>'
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

    def data_file(self, file: doc.DataFile) -> str:
        address = f"data:text/csv;charset=utf-8;base64,{file.base64}"
        return f'<a href="{address}" download="{file.name}">{self.nodes(file.content)}</a>'

    def size(self, figure: Figure) -> str:
        """The attribute, with a space before it, that gives an <img> its author's width."""
        return f' style="width:{escape(figure.width)};max-height:none"' if figure.width else ""

    def listing(self, listing: Listing) -> str:
        entries = "".join(f"<li>{self.nodes(entry)}</li>" for entry in listing.entries)
        if listing.start is None:
            return f"<ul>{entries}</ul>"
        return f'<ol start="{listing.start}">{entries}</ol>'

    def table(self, table: Table) -> str:
        styles = [self.cell_style("ruled" if table.head else "open", side) for side in table.align]

        def row(cells: tuple[Inlines, ...], tag: str) -> str:
            styled = zip(cells, styles, strict=True)
            written = (f"<{tag}{style}>{self.nodes(cell)}</{tag}>" for cell, style in styled)
            return f"<tr>{''.join(written)}</tr>"

        head = f"<thead>{row(table.head, 'th')}</thead>" if table.head else ""
        body = "".join(row(cells, "td") for cells in table.rows)
        return self.framed("ruled" if head else "open", f"{head}<tbody>{body}</tbody>")

    def grid(self, grid: Grid) -> str:
        text, width, height = self.text, len(grid.column_labels), len(grid.row_labels)
        corner, axis, used, usual = map(self.cell_style, ("corner", "axis", "used", "matrix"))
        labels = "".join(f'<th{usual} scope="col">{text(each)}</th>' for each in grid.column_labels)
        rows = [
            f'<thead><tr><td{corner} colspan="2" rowspan="2"></td>'
            f'<th{axis} colspan="{width}">{text(grid.column_title)}</th></tr>'
            f"<tr>{labels}</tr></thead><tbody>"
        ]
        for r, (label, cells) in enumerate(zip(grid.row_labels, grid.shown, strict=True)):
            title = "" if r else f'<th{axis} rowspan="{height}">{text(grid.row_title)}</th>'
            rows.append(f'<tr>{title}<th{usual} scope="row">{text(label)}</th>')
            for c, cell in enumerate(map(self.inline, cells)):
                is_used = (r, c) in grid.marked
                rows.append(
                    f"<td{used}><b>{cell}</b></td>" if is_used else f"<td{usual}>{cell}</td>"
                )
            rows.append("</tr>")
        return self.framed("ruled matrix", f"{''.join(rows)}</tbody>")

    def cell_style(self, role: str, align: str = "") -> str:
        """The attribute, with a space before it, that styles a cell of a table."""
        if align:
            return f' style="text-align:{align}"'
        return "" if role == "matrix" else f' class="{role}"'

    def framed(self, classes: str, rows: str) -> str:
        return f'<div class="scrolls"><table class="{classes}">{rows}</table></div>'


class _PageWriter(HtmlWriter):
    """Tells the style sheet how wide a wide thing is, so that it alone is made to fit."""

    def node(self, node: doc.Inline | doc.Block) -> str:
        match node:
            case Math(tex, True) if max(map(len, _steps(tex))) > _SHORT_STEP:
                tag, width = "span", _WIDEST_FONT * widths.least((node,))
            case Table() | Grid():
                tag, width = "div", _WIDEST_FONT * widths.least((node,))
            case doc.Code():
                tag, width = "div", widths.least((node,))
            case _:
                return super().node(node)
        return f'<{tag} class="fits" style="--width:{width:.0f}">{super().node(node)}</{tag}>'

    def size(self, figure: Figure) -> str:
        """A plot grows with large print, as its labels must."""
        if figure.plot is None:
            return super().size(figure)
        return f' style="width:{widths.least((doc.paragraph(figure),)):.1f}em;max-height:none"'


@lru_cache(maxsize=4096)  # The versions of a question share most of its text.
def _escaped(text: str) -> str:
    return escape(text, quote=False).replace("\n", "<br>")


def _for_browsers(tex: str, display: bool = False) -> str:
    """Only some fonts can stretch a bar over several symbols, so the style sheet draws it."""
    bar = '<mo stretchy="true">\u0332</mo>'
    return mathml(tex, display).replace(bar, '<mrow class="bar"></mrow>')


@lru_cache(maxsize=16)  # A formula is measured, and then written.
def _steps(tex: str) -> Sequence[str]:
    """Split before each = or ≈ that stands outside all braces, or a reaction's arrow and +."""
    if _UNSPLITTABLE.search(tex):
        return [tex]
    joint = rf" \+ |{_REACTS.pattern}" if _REACTS.search(tex) else r" = | \\approx "
    first, *rest = re.split(f"(?={joint})", tex)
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
def environment(own: Path | None) -> Environment:
    writer = _PageWriter()
    filters = {"show": lambda nodes: Markup(writer.nodes(nodes)), "css": _css_text}
    return layouts.environment("html", own, filters, autoescape=True)


def page(layout: str, own: Path | None = None, **values: object) -> Iterator[str]:
    """A page in pieces. In a layout, `nodes | show` writes a document tree."""
    return layouts.fill(environment(own), layout, values)


def preview_page(exam: Exam | None, faults: str = "", redraws: int | None = None) -> str:
    """For its author: a paper, its key, and its hints and feedback. With `redraws`, it is live."""
    pages = ("".join(page(name, exam=exam)) for name in ("exam.html", "key.html") if exam)
    bodies = [Markup(each.partition("<body>")[2].rpartition("</body>")[0]) for each in pages]
    return "".join(page("preview.html", exam=exam, bodies=bodies, faults=faults, redraws=redraws))
