"""The self-marking page: each variant as HTML, with the tables that mark it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from hashlib import blake2b
from html import escape
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

from markupsafe import Markup

from quizgen.exams.blueprint import Blueprint
from quizgen.items import plain
from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.document import Blocks, Figure, Gap, Inlines
from quizgen.items.item import Item, Part, answer
from quizgen.render import html

Json: TypeAlias = dict[str, object]


class _Writer(html.HtmlWriter):
    """A gap holds its field, and a picture is stored once however many variants show it."""

    def __init__(self) -> None:
        super().__init__()
        self.pictures: dict[str, str] = {}
        self._fields: Sequence[str] = ()

    def show(self, nodes: Inlines | Blocks, fields: Sequence[str] = ()) -> Markup:
        self._fields = fields
        return Markup(self.nodes(nodes))

    def gap(self, gap: Gap) -> str:
        return self._fields[gap.number - 1]

    def figure(self, figure: Figure) -> str:
        name = figure.picture.name
        if name not in self.pictures:
            self.pictures[name] = figure.picture.data_uri
        alt = plain.inlines((figure,)) if figure.table else figure.alt
        return f'<img data-picture="{name}" alt="{escape(alt)}">'

    def marking(self, part: Part) -> Json:
        blanks = [{"kind": b.kind, **_MARKING[type(b)](self, b)} for b in part.blanks]
        return {"marks": float(part.marks), "blanks": blanks}

    def number(self, blank: NumberBlank) -> Json:
        table = [
            {
                "intervals": [list(map(str, interval)) for interval in row.intervals],
                "credit": float(row.credit),
                "say": self.nodes(row.feedback),
            }
            for row in blank.table
        ]
        reading = {"form": blank.form, "either": blank.either_form, "unit": blank.unit}
        return {**reading, "value": str(blank.value), "table": table}

    def choice(self, blank: ChoiceBlank) -> Json:
        options = [{"right": o.right, "say": self.nodes(o.feedback)} for o in blank.options]
        return {"multiple": blank.multiple, "options": options}


_MARKING: dict[type[Blank], Callable[[_Writer, Any], Json]] = {
    NumberBlank: _Writer.number,
    ChoiceBlank: _Writer.choice,
    WordBlank: lambda _, blank: {"accept": blank.accept},
    WrittenBlank: lambda _, blank: {"points": len(blank.rubric)},
}


def page(
    blueprint: Blueprint, variants: Sequence[Sequence[Item]], layouts: Path | None = None
) -> Iterator[str]:
    """`variants` has an entry for each of the blueprint's picks."""
    writer, remaining = _Writer(), iter(variants)
    sections = [
        (plan, list(filter(None, islice(remaining, sum(map(len, plan.entries))))))
        for plan in blueprint.sections
    ]
    # A score is kept under the page's content, so that an edited page starts afresh.
    name = blake2b(repr(variants).encode(), digest_size=12).hexdigest()
    return html.page(
        "practice.html",
        layouts,
        cover=blueprint.cover,
        words=blueprint.settings.words,
        sections=sections,
        name=name,
        show=writer.show,
        marking=writer.marking,
        pictures=writer.pictures,
        answer=answer,
        plain=plain.inlines,
    )
