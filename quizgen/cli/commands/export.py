"""quizgen export"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from quizgen.actions import DEFAULT_VARIANTS, MOST_VERSIONS
from quizgen.cli import options
from quizgen.cli.output import say
from quizgen.formats import EXPORT_FORMATS

_NAMES = " or ".join(name.title() for name in EXPORT_FORMATS)
_ENDINGS = " ".join(f"{name.title()}: {format.ending}." for name, format in EXPORT_FORMATS.items())


@click.command("export", short_help=f"Write questions for {_NAMES}.")
@options.sources
@click.option(
    "--to", type=click.Choice(EXPORT_FORMATS, case_sensitive=False), required=True, help="The LMS."
)
@click.option(
    "--versions",
    type=click.IntRange(1, MOST_VERSIONS),
    default=DEFAULT_VARIANTS,
    show_default=True,
    metavar="N",
    help="The most variants of each question.",
)
@options.seed
@click.option("--title", metavar="TEXT", help="The quiz's name in the LMS. Default: the exam's.")
@click.option("-o", "--output", type=Path, required=True, metavar="FILE", help=_ENDINGS)
@click.option("--force", is_flag=True, help="Set FILE aside as FILE.old if it exists.")
def command(sources: tuple[str, ...], to: str, **request: Any) -> None:
    """Write questions for a learning system, which then deals each student a variant.

    SOURCE is an exam file, a question file or a folder, or else a built-in exam, topic or id.
    With none, the whole built-in bank is exported.

    \b
    Example:
      quizgen export sample --to moodle --versions 30 -o sample.xml
    """
    from quizgen.actions.export import export

    result = export(*sources, to=to, **request)
    if result.set_aside:
        say(f"The old file is now {result.set_aside}")
    counts = f"Questions: {len(result.variants)}. Variants: {sum(result.variants.values())}."
    say(f"Wrote {result.file}. {counts} {EXPORT_FORMATS[to].next_step}")
    if result.differences:
        say("", "What differs from quizgen:", *(f"- {line}" for line in result.differences))
