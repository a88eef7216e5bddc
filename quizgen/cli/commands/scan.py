"""quizgen scan"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.errors import QuizError

_MOST_LISTED = 10


@click.command("scan", short_help="Read answer sheets from scans or photos.")
@click.argument("folder", type=Path, metavar="DIR")
@click.argument("paths", nargs=-1, type=Path, metavar="[FILE]...")
def command(folder: Path, paths: tuple[Path, ...]) -> None:
    """Read answer sheets into DIR/results/scanned.csv, for `quizgen grade`.

    DIR is an exam that was built with --bubbles. A FILE is a PDF, TIFF, JPEG or PNG, or a folder
    of them. Earlier batches and your corrections are kept. With no FILE, the review page is brought
    up to date with your corrections.

    \b
    Example:
      quizgen scan quiz-sample batch.pdf late.jpg
    """
    from quizgen.scanning import extra

    extra.require()

    from quizgen.cli.progress_bar import progress_bar
    from quizgen.scanning.batch import Batch
    from quizgen.scanning.review import REVIEW
    from quizgen.scanning.rows import SCANNED

    batch = Batch(folder, paths)
    if not paths and not (folder / SCANNED).exists():
        raise QuizError("nothing has been scanned yet; name the scans after the exam's folder")
    with progress_bar("Reading", batch.pages) as advance:
        outcome = batch.run(advance)

    click.echo(f"Read {_some(outcome.read, 'page')}.")
    _list("Empty, so not a sheet, and skipped", outcome.empty)
    _list("Scanned twice, and counted once", outcome.repeats)
    _list("Not scanned yet", [f"{paper.id} {paper.name}" for paper in outcome.unscanned])
    click.echo(f"{folder / SCANNED} has {_some(outcome.rows, 'row')}.")
    if outcome.doubts:
        click.echo(f"{_some(outcome.doubts, 'doubt')} to settle: open {folder / REVIEW}")
    elif outcome.rows:
        click.echo(f"Nothing is in doubt. Next: quizgen grade {folder} {folder / SCANNED}")
    if outcome.faults:
        raise QuizError(*outcome.faults)


def _some(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def _list(heading: str, lines: list[str]) -> None:
    if lines:
        click.echo(f"{heading}:")
    for line in lines[:_MOST_LISTED]:
        click.echo("  " + "".join(char if char.isprintable() else "?" for char in line))
    if len(lines) > _MOST_LISTED:
        click.echo(f"  and {len(lines) - _MOST_LISTED} more")
