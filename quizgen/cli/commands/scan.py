"""quizgen scan"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli.output import say
from quizgen.cli.progress_bar import progress_bar
from quizgen.errors import QuizError
from quizgen.messages import counted, headed

_MOST_LISTED = 10


@click.command("scan", short_help="Read answer sheets from scans or photos.")
@click.argument("folder", type=Path, metavar="DIR")
@click.argument("paths", nargs=-1, type=Path, metavar="[FILE]...")
def command(folder: Path, paths: tuple[Path, ...]) -> None:
    """Read answer sheets into DIR/results/scanned.csv, for `quizgen grade`.

    DIR is an exam that was built with --bubbles. A FILE is a PDF, TIFF, JPEG, PNG or HEIC, or a
    folder of them. Earlier batches and your corrections are kept. With no FILE, the review page is
    brought up to date with your corrections.

    \b
    Example:
      quizgen scan quiz-sample batch.pdf late.jpg
    """
    from quizgen.actions.scan import scan

    result = scan(folder, paths, progress=progress_bar)
    say(f"Read {counted(result.read, 'page')}.")
    unscanned = (f"{paper.id} {paper.name}" for paper in result.unscanned)
    say(*headed("Empty, so not a sheet, and skipped", result.empty, _MOST_LISTED))
    say(*headed("Scanned twice, and counted once", result.repeats, _MOST_LISTED))
    say(*headed("Left out in the browser, and so not read", result.removed, _MOST_LISTED))
    earlier = "Not read earlier, and now off the review page (check that this batch has them)"
    say(*headed(earlier, result.unread_earlier, len(result.unread_earlier)))
    say(*headed("Not scanned yet", unscanned, _MOST_LISTED))
    say(f"{result.folder.scanned} has {counted(result.rows, 'row')}.")
    if result.doubts:
        say(f"{counted(result.doubts, 'doubt')} to settle: open {result.folder.review}")
    elif result.rows:
        say(f"Nothing is in doubt. Next: quizgen grade {folder} {result.folder.scanned}")
    if result.faults:
        raise QuizError(*result.faults)
