"""quizgen check"""

from __future__ import annotations

import os

import click

from quizgen.cli import options
from quizgen.cli.output import say

_MOST_PROCESSES = 8  # Each holds a copy of the engine.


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
    from quizgen.actions.check import check
    from quizgen.cli import check_report
    from quizgen.cli.faults import report

    checked = check(sources, seeds, processes=min(os.cpu_count() or 1, _MOST_PROCESSES))
    ok = checked.passes(strict)
    if as_json:
        click.echo(check_report.as_json(checked, ok))
    else:
        if rows := list(check_report.table(checked.reports)):
            say(*rows, "")
        for label, remarks in ("note", checked.notes), ("warning", checked.warnings):
            if labelled := [each._replace(message=f"{label}: {each.message}") for each in remarks]:
                click.echo(report(labelled) + "\n")
        if checked.faults:
            click.echo(report(checked.faults) + "\n", err=True)
        click.echo(check_report.summary(checked))
    raise click.exceptions.Exit(0 if ok else 1)
