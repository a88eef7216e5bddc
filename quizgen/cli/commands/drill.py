"""quizgen drill"""

from __future__ import annotations

import click

from quizgen.cli import options


@click.command("drill", short_help="Practise in the terminal.")
@options.sources
@options.count
@click.option("--topic", "topics", multiple=True, metavar="TOPIC", help="Only these topics.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only with all these tags.")
@options.level
@click.option("--all", "beyond", is_flag=True, help="Go beyond the lessons that you have taken.")
@click.option("--exam", is_flag=True, help="Sit a mock exam, with the marks at the end.")
@click.option(
    "--minutes",
    type=click.FloatRange(0, 10_000, min_open=True),
    metavar="N",
    help="The mock's time limit. Default: the exam's duration.",
)
@options.seed
@options.profile
def command(
    sources: tuple[str, ...],
    count: int | None,
    topics: tuple[str, ...],
    tags: tuple[str, ...],
    level: str | None,
    beyond: bool,
    exam: bool,
    minutes: float | None,
    seed: str | None,
    profile: str | None,
) -> None:
    """Practise in the terminal: answer, be marked, and see the working.

    SOURCE is a question file, a folder or an exam file, or else a built-in topic, lesson, id
    or exam. With none, ten questions come from the whole bank, starting at the beginning. Once you
    take lessons, the bank and its topics keep to those lessons. A missed question comes back once,
    with new numbers. At any prompt, type :help.

    \b
    Example:
      quizgen drill recall
      quizgen drill metrics --level easy --count 5
      quizgen drill sample --exam
    """
    from quizgen.exams.sources import seed_or_random
    from quizgen.practice.drill import Drill
    from quizgen.practice.history import open_history
    from quizgen.practice.selection import Selection, usual_count
    from quizgen.practice.syllabus import covered

    if minutes and not exam:
        raise click.UsageError("--minutes is for a mock exam; add --exam")
    seed = seed_or_random(seed)
    selection = Selection(sources, topics, tags, level)
    if exam:
        from quizgen.practice.mock import Mock

        blueprint = selection.blueprint(seed, count)
        with open_history(profile) as history:
            Mock(blueprint, history, seed).sit(minutes)
    else:
        templates = selection.templates(seed)
        with open_history(profile) as history:
            is_kept = selection.is_broad(templates) and not beyond
            asked = covered(templates, history) if is_kept else templates
            drill = Drill(asked, history, seed, count or usual_count(asked))
            drill.sit(is_narrowed=len(asked) < len(templates))
