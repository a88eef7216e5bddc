"""Every format that `build` and `export` can write. To add one, add a module and a row."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from quizgen.errors import QuizError, unknown

if TYPE_CHECKING:
    from quizgen.formats.writer import Writer


class Format(NamedTuple):
    """`name` is what the user types, and what a record stores. `module` is its writer.

    A format that needs "versions" goes into an exam's folder, by `build`. One that needs "pools"
    of variants is a single file, from `export`.
    """

    name: str
    module: str
    needs: Literal["versions", "pools"]
    is_sat: bool = False  # It adds responses.xlsx, and keeps its items off the practice page.
    is_listed: bool = True  # by `build --help`
    overlaps_drawing: bool = False  # Another core writes the early versions as the rest are drawn.
    ending: str = ""  # of an export's file
    next_step: str = ""  # what the teacher does with an export's file

    def writer(self) -> Writer:
        """Import the module only now, so that `--help` and other formats need not wait for it."""
        return import_module(f"{__name__}.{self.module}")


# A build writes in this order. PDF is first, so that Typst works while Python does the rest.
FORMATS = (
    Format("pdf", "pdf", "versions", is_sat=True, overlaps_drawing=True),
    Format("bubbles", "sheets", "versions", is_sat=True, is_listed=False),
    Format("docx", "docx", "versions", is_sat=True),
    Format("html", "html", "versions", is_sat=True),
    Format("practice", "practice", "versions"),
    Format("data", "data", "versions", is_listed=False),
    Format("responses", "responses", "versions", is_sat=True, is_listed=False),
    Format(
        "moodle",
        "moodle",
        "pools",
        ending=".xml",
        next_step='Import it into the question bank as "Moodle XML", then add a random question'
        " from each category to a quiz.",
    ),
    Format(
        "canvas",
        "canvas",
        "pools",
        ending=".zip",
        next_step='Import it under Settings, Import Course Content, as a "QTI .zip file".',
    ),
)
BUILD_FORMATS = {format.name: format for format in FORMATS if format.needs == "versions"}
EXPORT_FORMATS = {format.name: format for format in FORMATS if format.needs == "pools"}
DEFAULT_FORMATS = ("pdf", "html")


def find(name: str, among: dict[str, Format]) -> Format:
    name = name.strip().lower()
    if name not in among:
        raise QuizError(f"the format {unknown(name, sorted(among))}")
    return among[name]


def for_build(names: Iterable[str]) -> list[Format]:
    """Each format once, in the table's order. Whatever is sat needs its data and responses."""
    wanted = {find(name, BUILD_FORMATS) for name in sorted(names, key=str.lower)}
    if any(format.is_sat for format in wanted):
        wanted |= {BUILD_FORMATS["data"], BUILD_FORMATS["responses"]}
    return sorted(wanted, key=FORMATS.index)
