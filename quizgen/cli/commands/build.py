"""quizgen build"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.output import say
from quizgen.messages import headed

_SET_BY_AGAIN = ("sources", "count", "versions", "seed", "roster")


@click.command("build", short_help="Write papers and answer keys.")
@options.sources
@options.count
@click.option(
    "--versions",
    type=click.IntRange(1, options.MOST_VERSIONS),
    metavar="N",
    help="How many versions, each with its own numbers. Default: 1, or one a student.",
)
@options.seed
@click.option(
    "--format", "formats", metavar="LIST", help="Any of pdf, html and practice. Default: pdf,html."
)
@click.option("--roster", type=Path, metavar="FILE", help="A class list, for named papers.")
@click.option("--bubbles", is_flag=True, help="Add answer sheets for `quizgen scan`.")
@click.option("--layouts", type=Path, metavar="DIR", help="Your own page layouts.")
@click.option("--again", type=Path, metavar="DIR", help="Rebuild DIR, same numbers, after an edit.")
@click.option("-o", "--output", type=Path, metavar="DIR", help="Default: a fresh folder.")
@click.option("--force", is_flag=True, help="Set DIR aside as DIR.old if it is not empty.")
def command(
    sources: tuple[str, ...],
    count: int | None,
    versions: int | None,
    seed: str | None,
    formats: str | None,
    roster: Path | None,
    bubbles: bool,
    layouts: Path | None,
    again: Path | None,
    output: Path | None,
    force: bool,
) -> None:
    """Write papers and answer keys.

    SOURCE is an exam file, a question file or a folder, or else a built-in exam, topic or id.
    With none, a sample exam is built.

    \b
    Example:
      quizgen build metrics --count 5 --versions 30
    """
    from quizgen import files
    from quizgen import formats as outputs
    from quizgen.cli.progress_bar import progress_bar
    from quizgen.exams import jobs
    from quizgen.exams.build import write_folder
    from quizgen.library import LIBRARY

    given = click.get_current_context().params
    if again and any(given[name] for name in _SET_BY_AGAIN):
        raise click.UsageError("--again keeps the sources, count, versions, seed and roster")
    name = (
        again.resolve()
        if again
        else Path(f"quiz-{Path(sources[0]).resolve().stem}" if sources else "quiz-sample")
    )
    folder = output or files.unused(name)
    aside = files.set_aside_name(folder, force)

    notes: list[str] = []
    if again:
        job, notes = jobs.repeated(again, LIBRARY, layouts)
        asked = formats.split(",") if formats else job.record.request.formats
    else:
        students = []
        if roster:
            from quizgen.classroom.roster import read_roster

            students = read_roster(roster)
        with progress_bar("Drawing", jobs.version_count(versions, students)) as advance:
            job = jobs.fresh(sources, LIBRARY, seed, count, versions, students, layouts, advance)
        asked = (formats or "pdf,html").split(",")
    wanted = outputs.in_order([*asked, *["bubbles"] * bubbles])

    exam = job.record.exam
    with progress_bar("Writing", len(exam.papers) + len(exam.versions)) as advance:
        job = jobs.with_formats(job, wanted)._replace(advance=advance)
        names = write_folder(job, list(map(outputs.output, wanted)), folder, aside)

    if aside:
        say(f"The old folder is now {aside}")
    for heading, top in (("To hand out", "papers"), ("To keep", "keys"), ("To fill in", "")):
        say(*headed(heading, (str(folder / n) for n in names if n.rpartition("/")[0] == top)))
    if again:
        say(*headed("Changed", notes) or ["No key changed."])
