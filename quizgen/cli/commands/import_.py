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
    from quizgen import files
    from quizgen.errors import Fault, Place, QuizError
    from quizgen.importers.bank import read_bank
    from quizgen.library import LIBRARY

    output = output or Path(f"{file.stem}.yaml")
    aside = files.file_aside_name(output, (".yaml", ".yml"), force)
    imported = read_bank(file, format, output, LIBRARY)
    remarks = imported.remarks()
    if not imported.entries:
        raise QuizError(*remarks, Fault("no question could be imported", Place(str(file))))
    imported.write(output, aside)

    if aside:
        say(f"The old file is now {aside}")
    say(*remarks)
    written, left_out = len(imported.entries), len(imported.found) - len(imported.entries)
    say(
        f"Wrote {output}. Imported: {written}. Of those, changed: {len(remarks) - left_out}."
        f" Left out: {left_out}."
    )
