"""quizgen learn"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.output import say
from quizgen.messages import counted


@click.command("learn", short_help="Take a five-minute lesson.")
@click.argument("names", nargs=-1, metavar="[LESSON]...")
@click.option("--list", "as_list", is_flag=True, help="List the lessons, and those that are done.")
@click.option(
    "--format",
    type=click.Choice(["pdf", "html"], case_sensitive=False),
    help="Write notes to print (pdf), or one offline page for a phone (html).",
)
@click.option(
    "-o", "--output", type=Path, metavar="FILE", help="Default: notes.pdf or lessons.html."
)
@options.seed
@options.profile
def command(
    names: tuple[str, ...],
    as_list: bool,
    format: str | None,
    output: Path | None,
    seed: str | None,
    profile: str | None,
) -> None:
    """Take a five-minute lesson: an idea, an example, and steps for you to try.

    LESSON is an id or a course from --list, a lesson file, a folder of them, or a built-in topic
    or exam. Of several lessons you get the next that you have not finished, or the one whose
    number follows. With no LESSON, the course is that on confusion matrices.

    \b
    Example:
      quizgen learn
      quizgen learn recall
      quizgen learn statistics
      quizgen learn school-test --format pdf -o notes.pdf
      quizgen learn school-test --format html -o lessons.html
    """
    from quizgen.exams.sources import seed_or_random
    from quizgen.lessons.course import course_for, course_of, find_lessons
    from quizgen.practice.course import Course
    from quizgen.practice.history import open_history
    from quizgen.practice.screen import Screen
    from quizgen.subjects import SUBJECTS

    if as_list and (format or output):
        raise click.UsageError("--list writes no file; leave out --format and -o")
    lessons, seed = find_lessons(names), seed_or_random(seed)
    if format or output:
        from quizgen.actions.lesson_page import write_lesson_page
        from quizgen.actions.notes import write_notes

        if format == "html" or (not format and output and output.suffix.lower() == ".html"):
            path = write_lesson_page(lessons, output or Path("lessons.html"), seed)
        else:
            path = write_notes(lessons, output or Path("notes.pdf"), seed)
        say(f"Wrote {path}, with {counted(len(lessons), 'lesson')}.")
        return
    with open_history(profile) as history:
        chosen = Course(lessons, history)
        left = lessons if len(lessons) == 1 else chosen.unfinished()
        if as_list and not names:
            for n, subject in enumerate(each for each in SUBJECTS if each.lessons):
                heading = f"The {subject.name} course: quizgen learn {subject.name} [NUMBER]"
                course = Course(course_for(subject), history)
                say(f"\n{heading}" if n else heading, *course.listing())
        elif as_list or not left:
            say(*chosen.listing())
        else:
            Course(course_of(left[0], lessons), history).give(Screen(), left[0], seed)
