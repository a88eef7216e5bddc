"""Options that mean the same in every command that has them."""

from glob import escape, glob
from pathlib import Path

import click

from quizgen.actions import MOST_PICKED


def complete_source(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    """What the shell offers for a SOURCE: question files, folders, and the built-in names."""
    from quizgen.authoring.bank import built_in_bank
    from quizgen.exams.sources import built_in_exams

    paths = sorted(glob(f"{escape(typed)}*"))  # noqa: PTH207 (keeps "./" as it was typed)
    found = [p for p in paths if Path(p).is_dir() or p.lower().endswith((".yaml", ".yml"))]
    bank = built_in_bank()
    topics = sorted({template.topic for template in bank.values()} - {""})
    # The ids are too many to offer before a letter is typed.
    names = (*built_in_exams(), *topics, *(bank if typed else ()))
    return list(dict.fromkeys(found + [name for name in names if name.startswith(typed)]))


sources = click.argument("sources", nargs=-1, metavar="[SOURCE]...", shell_complete=complete_source)
seed = click.option("--seed", metavar="S", help="Draw the same numbers again. Default: random.")
count = click.option(
    "--count", type=click.IntRange(1, MOST_PICKED), metavar="N", help="How many questions to pick."
)
level = click.option(
    "--level",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="Only this level.",
)
profile = click.option(
    "--profile", metavar="NAME", help="Whose history to use, on a shared computer."
)
