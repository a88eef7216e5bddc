"""quizgen export"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.output import say

# Each LMS, its file's ending, and what the teacher does next.
_TARGETS = {
    "moodle": (
        ".xml",
        'Import it into the question bank as "Moodle XML", then add a random question from each'
        " category to a quiz.",
    ),
    "canvas": (".zip", 'Import it under Settings, Import Course Content, as a "QTI .zip file".'),
}


@click.command("export", short_help="Write questions for Moodle or Canvas.")
@options.sources
@click.option(
    "--to", "lms", type=click.Choice(_TARGETS, case_sensitive=False), required=True, help="The LMS."
)
@click.option(
    "--versions",
    type=click.IntRange(1, options.MOST_VERSIONS),
    default=20,
    show_default=True,
    metavar="N",
    help="The most variants of each question.",
)
@options.seed
@click.option("--title", metavar="TEXT", help="The quiz's name in the LMS. Default: the exam's.")
@click.option(
    "-o", "--output", type=Path, required=True, metavar="FILE", help="Moodle: .xml. Canvas: .zip."
)
@click.option("--force", is_flag=True, help="Set FILE aside as FILE.old if it exists.")
def command(
    sources: tuple[str, ...],
    lms: str,
    versions: int,
    seed: str | None,
    title: str | None,
    output: Path,
    force: bool,
) -> None:
    """Write questions for Moodle or Canvas, which then deals each student a variant.

    SOURCE is an exam file, a question file or a folder, or else a built-in exam, topic or id.
    With none, the whole built-in bank is exported.

    \b
    Example:
      quizgen export sample --to moodle --versions 30 -o sample.xml
    """
    from dataclasses import replace

    from quizgen import files
    from quizgen.authoring.drawing.template import fresh_seed
    from quizgen.exams import sources as finding
    from quizgen.exams.blueprint import worksheet
    from quizgen.formats.lms.exporting import export
    from quizgen.formats.lms.pools import export_seed
    from quizgen.library import LIBRARY

    ending, advice = _TARGETS[lms]
    aside = files.file_aside_name(output, (ending,), force)
    seed = fresh_seed() if seed is None else seed
    if sources:
        blueprint = finding.blueprint(sources, LIBRARY, export_seed(seed), None)
    else:
        blueprint = worksheet("Question bank", finding.templates((), LIBRARY, seed))
    if title:
        blueprint = blueprint._replace(cover=replace(blueprint.cover, title=title))
    name = "/".join([blueprint.cover.title, *sorted(Path(s).resolve().stem for s in sources)])
    data, variants, differences = export(blueprint, lms, name, seed, versions)
    files.write_whole(output, data, aside)

    if aside:
        say(f"The old file is now {aside}")
    say(f"Wrote {output}. Questions: {len(variants)}. Variants: {sum(variants)}. {advice}")
    if differences:
        say("", "What differs from quizgen:", *(f"- {line}" for line in differences))
