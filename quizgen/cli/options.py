"""Options that mean the same in every command that has them."""

import click

from quizgen.actions import MOST_PICKED
from quizgen.cli.completion import complete_source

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
