"""Questions that mark themselves in a browser: each as HTML, with the tables that mark it."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from hashlib import blake2b
from html import escape
from operator import attrgetter
from pathlib import Path
from typing import TypeAlias, assert_never

from markupsafe import Markup

from quizgen.expressions.parsing import parse_stored
from quizgen.items import plain, reply_rules
from quizgen.items.blanks import Blank, Carry, ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.document import Blocks, Figure, Inlines
from quizgen.items.item import Item, Part
from quizgen.items.units import unit_spellings
from quizgen.practice.formulas import as_lists
from quizgen.render import html

Json: TypeAlias = dict[str, object]


class _Writer(html.HtmlWriter):
    """A picture is stored once however many variants show it."""

    def __init__(self) -> None:
        self.pictures: dict[str, str] = {}

    def show(self, nodes: Inlines | Blocks, fields: Sequence[str] = ()) -> Markup:
        return Markup(self.with_fields(nodes, fields))

    def figure(self, figure: Figure) -> str:
        name = figure.picture.name
        if name not in self.pictures:
            self.pictures[name] = figure.picture.data_uri
        alt = plain.inlines((figure,)) if figure.table else figure.alt
        return f'<img data-picture="{name}" alt="{escape(alt)}"{self.size(figure)}>'

    def marking(self, part: Part) -> Json:
        return {"marks": float(part.marks), "blanks": list(map(self._rules, part.blanks))}

    def _rules(self, blank: Blank) -> Json:
        """`kind` names a field in practice_item.html, and its marker in practice_replies.js."""
        match blank:
            case NumberBlank():
                return {"kind": "number", **self._number(blank)}
            case ChoiceBlank(options, multiple, partial=partial):
                listed = [
                    {"right": o.right, "say": self.nodes(o.feedback), "slip": o.slip}
                    for o in options
                ]
                return {
                    "kind": "choice",
                    "multiple": multiple,
                    "partial": partial,
                    "options": listed,
                }
            case WordBlank(accept, match_case=match_case, strict=strict):
                wrong = [
                    {"accept": [each.word], "slip": each.slip, "say": self.nodes(each.feedback)}
                    for each in blank.wrong_words
                ]
                spelling = {"accept": accept, "matchCase": match_case, "strict": strict}
                return {"kind": "word", **spelling, "wrong": wrong}
            case WrittenBlank():
                return {"kind": "written", "points": len(blank.rubric)}
        assert_never(blank)

    def _number(self, blank: NumberBlank) -> Json:
        table = [
            {
                "intervals": [list(map(str, interval)) for interval in row.intervals],
                "short": list(map(str, row.short)),
                "credit": float(row.credit),
                "slip": row.slip,
                "say": self.nodes(row.feedback),
            }
            for row in blank.table
        ]
        places, figures, tolerance, relative = astuple(blank.precision)
        return {
            "form": blank.form,
            "either": blank.either_form,
            "strict": blank.strict,
            "unit": blank.unit,
            "spellings": unit_spellings(blank.unit),
            "places": places,
            "figures": figures,
            "tolerance": tolerance is not None and str(tolerance),
            "relative": relative,
            "value": str(blank.value),
            "table": table,
            "carry": blank.carry and _carry(blank.carry),
        }


def _carry(carry: Carry) -> Json:
    formulas = [as_lists(parse_stored(formula)) for formula in carry.formulas]
    return {"formulas": formulas, "uses": carry.uses, "readsACell": carry.reads_a_cell}


def _identity(item: Item) -> str:
    """The name under which replies to it are stored. Rewording keeps it; other numbers do not."""
    blanks = [
        [(blank.kind, blank.key, _ticks(blank)) for blank in part.blanks] for part in item.parts
    ]
    numbers = list(map(str, plain.numbers(item.prompts)))
    facts = json.dumps([item.id, item.variables, numbers, blanks])
    return blake2b(facts.encode(), digest_size=8).hexdigest()


def _ticks(blank: Blank) -> int:
    return len(blank.rubric if isinstance(blank, WrittenBlank) else blank.lettered_options)


def page_of_questions(layout: str, layouts: Path | None, **values: object) -> Iterator[str]:
    """Fill a layout that extends practice_base.html, and uses practice_question.html.

    `values` must have the page's `title`, and the `name` under which its replies are stored.
    """
    writer = _Writer()
    return html.page(
        layout,
        layouts,
        rules=reply_rules.for_the_page(),
        show=writer.show,
        marking=writer.marking,
        pictures=writer.pictures,
        identity=_identity,
        answer=attrgetter("answer_text"),
        plain=plain.inlines,
        **values,
    )
