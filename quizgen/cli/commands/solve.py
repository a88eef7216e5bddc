"""quizgen solve"""

from __future__ import annotations

import sys
from textwrap import wrap
from typing import TYPE_CHECKING

import click

from quizgen.errors import QuizError

if TYPE_CHECKING:
    from quizgen.items.document import Blocks

_ROWS = click.Choice(["actual", "predicted"], case_sensitive=False)


def _ask_for_rows() -> str:
    if not sys.stdin.isatty():
        raise QuizError(
            "books disagree on which way round a table goes; "
            "say what its rows are with --rows actual or --rows predicted"
        )
    rows: str = click.prompt("Which classes are in the rows?", type=_ROWS, err=True)
    return rows


@click.command("solve", short_help="Work out every metric of a table.")
@click.option("--matrix", metavar='"A,B;C,D"', help="The counts, row by row, for 2 to 20 classes.")
@click.option("--rows", type=_ROWS, help="Which classes are in the rows.")
@click.option("--tp", metavar="N", help="True positives.")
@click.option("--fp", metavar="N", help="False positives.")
@click.option("--fn", metavar="N", help="False negatives.")
@click.option("--tn", metavar="N", help="True negatives.")
@click.option("--labels", metavar="LIST", help="The classes' names, with commas between them.")
@click.option("--beta", type=float, metavar="B", help="Add the F-beta score.")
@click.option("--json", "as_json", is_flag=True, help="Map each metric to a number, or null.")
def command(
    matrix: str | None,
    rows: str | None,
    labels: str | None,
    beta: float | None,
    as_json: bool,
    **cells: str | None,
) -> None:
    """Work out every metric of a confusion matrix, and show the working.

    Give --matrix and --rows, or else the four cells. Of two classes, the first is positive.

    \b
    Example:
      quizgen solve --matrix "40,10;20,30" --rows actual
    """
    import json
    from fractions import Fraction

    from quizgen.subjects.confusion import solving

    missing = [f"--{name}" for name in ("tp", "fp", "fn", "tn") if cells[name] is None]
    if (matrix is None) == (len(missing) == len(cells)):
        raise QuizError('give either --matrix "40,10;20,30" with --rows, or --tp --fp --fn --tn')
    if beta is not None and not 0.001 <= beta <= 1000:
        raise QuizError("--beta must lie from 0.001 to 1000")
    if matrix is not None:
        printed = solving.read_counts(matrix)
        rows = rows or _ask_for_rows()
    elif missing:
        raise QuizError(f"all four cells are needed; add {' and '.join(missing)}")
    else:
        tp, fp, fn, tn = (solving.read_count(cells[n] or "") for n in ("tp", "fp", "fn", "tn"))
        rows = rows or "actual"
        printed = ((tp, fn), (fp, tn)) if rows == "actual" else ((tp, fp), (fn, tn))
    table = solving.table(printed, rows, labels)
    groups = solving.metrics(table, None if beta is None else Fraction(str(beta)))
    if as_json:
        click.echo(json.dumps({s.name: s.value for group in groups for s in group}, indent=2))
    elif sys.stdout.isatty():
        _show_fitted(table.blocks(), solving.as_text(table, groups))
    else:
        click.echo(solving.as_text(table, groups))


def _show_fitted(table: Blocks, solved: str) -> None:
    """The terminal itself would break a row inside a number. `solved` opens with `table`."""
    from quizgen.items import plain
    from quizgen.render import terminal

    console = terminal.console()
    console.print(terminal.blocks(table))
    for line in solved.removeprefix(f"{plain.blocks(table)}\n").split("\n"):
        rows = wrap(
            line,
            console.width - 1,
            subsequent_indent="    ",
            break_long_words=False,
            break_on_hyphens=False,
        )
        click.echo("\n".join(rows))
