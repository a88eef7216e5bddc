"""quizgen drill"""

from __future__ import annotations

import click

from quizgen.cli import options


@click.command("drill", short_help="Practise in the terminal.")
@options.sources
@options.count
@options.seed
def command(sources: tuple[str, ...], count: int | None, seed: str | None) -> None:
    """Practise in the terminal: answer, be marked, and see the working.

    \b
    Example:
      quizgen drill metrics --count 5
    """
    from quizgen.authoring.template import fresh_seed
    from quizgen.exams.sources import blueprint
    from quizgen.library import LIBRARY
    from quizgen.practice.drill import drill

    seed = fresh_seed() if seed is None else seed
    version = blueprint(sources, LIBRARY, seed, count or (None if sources else 10)).version(seed, 1)
    drill([question.item for question in version.questions])
