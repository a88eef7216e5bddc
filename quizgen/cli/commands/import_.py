"""quizgen import"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli.output import say


@click.command("import", short_help="Turn an existing question bank into a question file.")
@click.argument("file", type=Path)
@click.option(
    "--from",
    "format",
    type=click.Choice(("gift", "aiken", "moodle", "sheet"), case_sensitive=False),
    help="Default: as FILE's ending and contents show.",
)
@click.option("-o", "--output", type=Path, metavar="OUT.yaml", help="Default: FILE's name, here.")
@click.option("--force", is_flag=True, help="Set OUT.yaml aside as OUT.yaml.old.")
def command(file: Path, format: str | None, output: Path | None, force: bool) -> None:
    """Turn GIFT, Aiken, Moodle XML, or a CSV or xlsx file of MCQs, into a question file.

    Each question that is left out or changed is listed, with its line and the reason.

    \b
    Example:
      quizgen import unit3.gift -o unit3.yaml
    """
    from quizgen.actions.import_ import import_bank

    result = import_bank(file, format=format, output=output, force=force)
    if result.set_aside:
        say(f"The old file is now {result.set_aside}")
    say(*result.remarks)
    say(
        f"Wrote {result.file}. Imported: {result.imported}. Of those, changed: {result.changed}."
        f" Left out: {result.left_out}."
    )
