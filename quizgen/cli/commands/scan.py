"""quizgen scan"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli.output import say
from quizgen.errors import QuizError
from quizgen.messages import counted, headed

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
        summary = batch.run(advance)

    say(f"Read {counted(summary.read, 'page')}.")
    unscanned = (f"{paper.id} {paper.name}" for paper in summary.unscanned)
    say(*headed("Empty, so not a sheet, and skipped", summary.empty, _MOST_LISTED))
    say(*headed("Scanned twice, and counted once", summary.repeats, _MOST_LISTED))
    say(*headed("Not scanned yet", unscanned, _MOST_LISTED))
    say(f"{folder / SCANNED} has {counted(summary.rows, 'row')}.")
    if summary.doubts:
        say(f"{counted(summary.doubts, 'doubt')} to settle: open {folder / REVIEW}")
    elif summary.rows:
        say(f"Nothing is in doubt. Next: quizgen grade {folder} {folder / SCANNED}")
    if summary.faults:
        raise QuizError(*summary.faults)
