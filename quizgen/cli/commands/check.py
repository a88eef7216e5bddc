"""quizgen check"""

from __future__ import annotations

import click

from quizgen.cli import options
from quizgen.messages import printable


@click.command("check", short_help="Find the faults in questions and exams.")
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
    """Find the faults in questions and exams, and draw each question many times.

    SOURCE is a question file, an exam file or a folder, or else a built-in exam, topic or id.
    With none, the built-in bank is checked. The exit code is 1 if there is a fault.

    \b
    Example:
      quizgen check unit3.yaml
    """
    from quizgen.authoring.checks.report import check
    from quizgen.cli import faults as showing
    from quizgen.cli import reports as wording
    from quizgen.errors import Faults
    from quizgen.exams.sources import templates_to_check
    from quizgen.library import LIBRARY

    found = Faults()
    reports = [check(template, seeds) for template in templates_to_check(sources, LIBRARY, found)]
    found.found += (fault for report in reports for fault in report.faults)
    found.sort()
    faults, warnings = list(dict.fromkeys(found.found)), wording.warnings(reports)
    ok = not (faults or (strict and warnings))
    if as_json:
        click.echo(wording.as_json(reports, faults, seeds, ok))
    else:
        if rows := list(wording.table(reports)):
            click.echo(printable("\n".join(rows)) + "\n")
        if warnings:
            click.echo(showing.report(warnings) + "\n")
        if faults:
            click.echo(showing.report(faults) + "\n", err=True)
        click.echo(wording.summary(reports, faults, seeds))
    raise click.exceptions.Exit(0 if ok else 1)
