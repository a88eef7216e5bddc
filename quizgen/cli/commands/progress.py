"""quizgen progress"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli import options


@click.command("progress", short_help="Show how you are doing, and what to do next.")
@click.option("--csv", type=Path, metavar="FILE", help="Write every answer to a new CSV file.")
@options.profile
def command(csv: Path | None, profile: str | None) -> None:
    """Show mastery by topic, the commonest slips, the trend, and what to do next.

    \b
    Example:
      quizgen progress --csv answers.csv
    """
    from quizgen import files
    from quizgen.authoring.bank import banks_with
    from quizgen.practice import progress
    from quizgen.practice.history import open_history
    from quizgen.spreadsheets import csv_bytes

    if csv:
        files.check_unused(csv)
    with open_history(profile) as history:
        if csv:
            files.write_whole(csv, csv_bytes(progress.answers(history)))
            click.echo(f"Wrote {csv}")
        else:
            tried = (card.template for card in history.cards() if not card.file)
            progress.show(history, banks_with(tried))
