"""quizgen show"""

from __future__ import annotations

import click

from quizgen.cli import options


@click.command("show", short_help="Preview questions with their keys.")
@options.sources
@click.option("--id", "ids", multiple=True, metavar="ID", help="Show this question only.")
@options.seed
@click.option("--browser", is_flag=True, help="Open the paper and its key in a browser.")
@click.option("--watch", is_flag=True, help="Redraw whenever a file is saved.")
def command(
    sources: tuple[str, ...], ids: tuple[str, ...], seed: str | None, browser: bool, watch: bool
) -> None:
    """Preview one variant of each question, with its key and working.

    SOURCE is a question file, an exam file or a folder, or else a built-in exam, topic or id.

    \b
    Example:
      quizgen show unit3.yaml --browser --watch
    """
    from random import randrange

    from quizgen.cli import preview

    seed = seed or str(randrange(1, 1000))
    if watch:
        preview.watch(sources, ids, seed, preview.Browser() if browser else preview.Terminal(True))
        return
    show = preview.open_page if browser else preview.Terminal(False).show
    show(preview.draw(preview.choose(sources, ids, seed), seed))
    click.echo(f"To see these numbers again, add --seed {seed}")
