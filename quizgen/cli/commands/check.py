"""quizgen check"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli import options
from quizgen.cli.output import say
from quizgen.errors import Fault, Faults


@click.command("check", short_help="Find the faults in questions, exams and lessons.")
@options.sources
@click.option(
    "--seeds",
    type=click.IntRange(1, 10_000),
    default=100,
    show_default=True,
    metavar="N",
    help="How many times to draw each question.",
)
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
@click.option("--json", "as_json", is_flag=True, help="Report as JSON, for a program.")
def command(sources: tuple[str, ...], seeds: int, strict: bool, as_json: bool) -> None:
    """Find the faults in questions, exams and lessons, and draw each many times.

    SOURCE is a question, exam or lesson file or a folder, or else a built-in exam, topic or id.
    With none, the built-in bank is checked. The exit code is 1 if there is a fault.

    \b
    Example:
      quizgen check unit3.yaml
    """
    from quizgen.authoring.checks.report import check
    from quizgen.cli import check_report
    from quizgen.cli.faults import report
    from quizgen.exams.sources import templates_to_check
    from quizgen.lessons.checking import check_lesson_names, check_lessons

    found, notes, lesson_files = Faults(), list[Fault](), list[Path]()
    templates = templates_to_check(sources, found, notes, lesson_files)
    check_lesson_names(templates, found)
    lessons = check_lessons(lesson_files, seeds, found)
    reports = [check(template, seeds) for template in templates] + lessons
    notes += check_report.notes(reports)
    found.found += (fault for each in reports for fault in each.faults)
    found.sort()
    faults, warnings = list(dict.fromkeys(found.found)), check_report.warnings(reports)
    ok = not (faults or (strict and warnings))
    if as_json:
        click.echo(check_report.as_json(reports, faults, notes, seeds, ok))
    else:
        if rows := list(check_report.table(reports)):
            say(*rows, "")
        if notes:
            click.echo(report([n._replace(message=f"note: {n.message}") for n in notes]) + "\n")
        if warnings:
            click.echo(report(warnings) + "\n")
        if faults:
            click.echo(report(faults) + "\n", err=True)
        click.echo(check_report.summary(reports, faults, seeds, len(lessons)))
    raise click.exceptions.Exit(0 if ok else 1)
