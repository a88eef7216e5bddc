"""Options that mean the same in every command that has them."""

import click

from quizgen.cli import completion

MOST_VERSIONS = 10_000

sources = click.argument(
    "sources", nargs=-1, metavar="[SOURCE]...", shell_complete=completion.sources
)
seed = click.option(
    "--seed",
    metavar="S",
    # An empty one, as from a shell variable that is not set, would be anyone's first guess.
    callback=lambda _context, _option, given: given or None,
    help="Draw the same numbers again. Default: random.",
)
count = click.option(
    "--count", type=click.IntRange(1, 1000), metavar="N", help="How many questions to pick."
)
level = click.option(
    "--level",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="Only this level.",
)
profile = click.option(
    "--profile", metavar="NAME", help="Whose history to use, on a shared computer."
)
