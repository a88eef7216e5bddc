"""Printing lines that quote the user's files."""

from __future__ import annotations

import click

from quizgen.messages import printable


def say(*lines: object, err: bool = False) -> None:
    for line in lines:
        click.echo(printable(str(line)), err=err)
