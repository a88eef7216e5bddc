"""quizgen list"""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from textwrap import fill

import click

from quizgen.cli import options
from quizgen.cli.output import say
from quizgen.errors import QuizError
from quizgen.messages import counted

_FEWEST_LETTERS = 20  # of a question's first words


@click.command("list", short_help="List the questions, lessons, exams and stories.")
@options.sources
@click.option("--topic", default="", metavar="NAME", help="Only this topic.")
@click.option("--tag", "tags", multiple=True, metavar="NAME", help="Only with this tag, or tags.")
@options.level
@click.option("--long", "is_long", is_flag=True, help="Also show topics, levels and tags.")
@click.option("--stories", "wants_stories", is_flag=True, help="List the shared stories instead.")
def command(
    sources: tuple[str, ...],
    topic: str,
    tags: tuple[str, ...],
    level: str | None,
    is_long: bool,
    wants_stories: bool,
) -> None:
    """List the built-in questions and exams, or the questions of each SOURCE.

    \b
    Example:
      quizgen list --topic metrics --tag school --level easy
    """
    from quizgen.authoring import outline
    from quizgen.authoring.bank import built_in_bank, matching
    from quizgen.exams.sources import built_in_exams, find_templates
    from quizgen.items import plain
    from quizgen.items.decimals import marks_text
    from quizgen.lessons.course import built_in_files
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

    templates = find_templates(sources, 0) if sources else list(built_in_bank().values())
    check_filters([topic], tags, [(template.topic, template.tags) for template in templates])
    found = matching(templates, topic, filter(None, tags), level)
    if not found:
        click.echo("No question fits all of these; ask for less.")
        return
    rows = [("ID", "FORM", "MARKS", "TOPIC", "LEVEL", "TAGS")] + [
        (t.id, outline.form(t.spec), marks_text(t.marks), t.topic, t.level or "", ", ".join(t.tags))
        for t in found
    ]
    words = ["FIRST WORDS", *(outline.first_words(template.spec) for template in found)]
    say("\n".join(_lines([row if is_long else row[:3] for row in rows], words)))
    click.echo(f"\n{counted(len(found), 'question')}.")
    if not (sources or topic or tags or level):
        say(_listed("Topics", (t.topic for t in found)), _listed("Exams", built_in_exams()))
        taught = {template.lesson for template in found}
        say(_listed("Lessons", (id for id in built_in_files() if id in taught)))
        click.echo("Give any of these names to `quizgen build`, `drill` or `show`,")
        click.echo("or a lesson's name to `quizgen learn`.")
        say(_listed("Tags, for --tag", (tag for t in found for tag in t.tags)))
        click.echo("To reword a question or an exam, copy it: `quizgen new --from ID`.")


def _listed(title: str, names: Iterable[str]) -> str:
    line = f"{title}: {', '.join(dict.fromkeys(names))}"
    return fill(
        line, shutil.get_terminal_size().columns - 1, subsequent_indent="  ", break_on_hyphens=False
    )


def _lines(rows: Sequence[Sequence[str]], words: Sequence[str]) -> Iterator[str]:
    """A few long ids push their own rows along, and so take no room from the others."""
    ids, *others = (sorted(map(len, column)) for column in zip(*rows, strict=True))
    widths = [ids[-1 - len(ids) // 20], *map(max, others)]
    columns = shutil.get_terminal_size().columns
    for row, text in zip(rows, words, strict=True):
        line = ""
        for cell, end in zip(row, accumulate(width + 2 for width in widths), strict=True):
            line = f"{line}{cell} ".ljust(end)
        room = max(columns - 1 - len(line), _FEWEST_LETTERS)
        yield line + (text if len(text) <= room else f"{text[: room - 1].rstrip(' …')}…")
