"""quizgen list"""

from __future__ import annotations

import click

from quizgen.cli import options
from quizgen.cli.output import say
from quizgen.errors import QuizError
from quizgen.messages import counted


@click.command("list", short_help="List the questions, exams and stories.")
@options.sources
@click.option("--topic", default="", metavar="NAME", help="Only this topic.")
@click.option("--tag", "tags", multiple=True, metavar="NAME", help="Only with this tag, or tags.")
@options.level
@click.option("--stories", "wants_stories", is_flag=True, help="List the shared stories instead.")
def command(
    sources: tuple[str, ...],
    topic: str,
    tags: tuple[str, ...],
    level: str | None,
    wants_stories: bool,
) -> None:
    """List the built-in questions and exams, or the questions of each SOURCE.

    \b
    Example:
      quizgen list --topic metrics --tag school --level easy
    """
    from quizgen.authoring.bank import matching
    from quizgen.exams.sources import built_in_exams, find_templates
    from quizgen.items import plain
    from quizgen.items.decimals import marks_text
    from quizgen.practice.selection import check_filters
    from quizgen.subjects.confusion.stories import stories

    tags = tuple(tag.strip() for given in tags for tag in given.split(","))
    if wants_stories:
        if sources or topic or level:
            raise QuizError("--stories goes only with --tag; leave out the rest")
        check_filters((), tags, [("", story.tags) for story in stories().values()])
        fitting = (s for s in stories().values() if {t.casefold() for t in tags} <= set(s.tags))
        lines = ((s.name, " / ".join(s.labels), ", ".join(s.tags)) for s in fitting)
        say(plain.columns([("STORY", "CLASSES", "TAGS"), *lines], ["left"] * 3))
        return

    templates = find_templates(sources, 0)
    check_filters([topic], tags, [(template.topic, template.tags) for template in templates])
    found = matching(templates, topic, filter(None, tags), level)
    if not found:
        click.echo("No question fits all of these; ask for less.")
        return
    rows = ((t.id, t.topic, t.level or "", marks_text(t.marks), ", ".join(t.tags)) for t in found)
    say(plain.columns([("ID", "TOPIC", "LEVEL", "MARKS", "TAGS"), *rows], ["left"] * 5))
    click.echo(f"\n{counted(len(found), 'question')}.")
    if not (sources or topic or tags or level):
        click.echo(f"Topics: {', '.join(dict.fromkeys(t.topic for t in found))}")
        click.echo(f"Exams: {', '.join(built_in_exams())}")
        click.echo("Give any of these names to `quizgen build`, `drill` or `show`.")
