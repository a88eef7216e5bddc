"""quizgen build"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli import options


@click.command("build", short_help="Write papers and answer keys.")
@options.sources
@options.count
@click.option(
    "--versions",
    type=click.IntRange(1, options.MOST_VERSIONS),
    default=1,
    metavar="N",
    help="How many versions, each with its own numbers.",
)
@options.seed
@click.option("--format", "formats", default="pdf,html", show_default=True, metavar="LIST")
@click.option(
    "-o", "--output", type=Path, metavar="DIR", help="Default: a fresh folder, quiz-NAME."
)
@click.option("--bubbles", is_flag=True, help="Add answer sheets for `quizgen scan`.")
@click.option("--force", is_flag=True, help="Set DIR aside as DIR.old if it is not empty.")
def command(
    sources: tuple[str, ...],
    count: int | None,
    versions: int,
    seed: str | None,
    formats: str,
    output: Path | None,
    force: bool,
    bubbles: bool,
) -> None:
    """Write papers and answer keys.

    SOURCE is an exam file, a question file or a folder, or else a built-in exam, topic or id.
    With none, a sample exam is built.

    \b
    Example:
      quizgen build metrics --count 5 --versions 30
    """
    from quizgen import files, outputs
    from quizgen.authoring.template import fresh_seed
    from quizgen.exams import blueprint as blueprints
    from quizgen.exams import sources as finding
    from quizgen.exams.build import Job, write_folder
    from quizgen.exams.record import Record, Request
    from quizgen.items.paper import Exam, Paper
    from quizgen.library import LIBRARY

    wanted = outputs.in_order(formats.split(",") + ["bubbles"] * bubbles)
    stem = Path(sources[0]).resolve().stem if sources else finding.SAMPLE
    folder = output or files.unused(Path(f"quiz-{stem}"))
    aside = files.set_aside_name(folder, force)

    seed = fresh_seed() if seed is None else seed
    blueprint = finding.blueprint(sources, LIBRARY, seed, count)
    drawn = tuple(blueprints.versions(blueprint, seed, versions))
    exam = Exam(blueprint.cover, drawn, tuple(Paper(version.number) for version in drawn))
    record = Record(seed, Request(tuple(map(finding.anchored, sources)), count, wanted), exam)
    names = write_folder(Job(record, blueprint), list(map(outputs.output, wanted)), folder, aside)

    if aside:
        click.echo(f"The old folder is now {aside}")
    for heading, place in (("To hand out", "papers/"), ("To keep", "keys/")):
        click.echo(f"{heading}:")
        for name in names:
            if name.startswith(place):
                click.echo(f"  {folder / name}")
