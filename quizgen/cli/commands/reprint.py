"""quizgen reprint"""

from __future__ import annotations

from pathlib import Path

import click


@click.command("reprint", short_help="Print one paper of an exam again.")
@click.argument("folder", type=Path, metavar="DIR")
@click.argument("who")
def command(folder: Path, who: str) -> None:
    """Write one paper alone, exactly as it was issued, into DIR/papers.

    WHO is a student's id or name or, for an exam without a roster, a version number.

    \b
    Example:
      quizgen reprint quiz-sample 1
    """
    from quizgen.actions.reprint import reprint

    click.echo(f"Wrote {reprint(folder, who)}.")
