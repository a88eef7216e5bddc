"""What the shell offers for a SOURCE: question files, folders, and the built-in names."""

from __future__ import annotations

from glob import escape, glob
from pathlib import Path

import click


def complete_source(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    from quizgen.authoring.bank import built_in_bank
    from quizgen.exams.sources import built_in_exams

    paths = sorted(glob(f"{escape(typed)}*"))  # noqa: PTH207 (keeps "./" as it was typed)
    found = [p for p in paths if Path(p).is_dir() or p.lower().endswith((".yaml", ".yml"))]
    bank = built_in_bank()
    topics = sorted({template.topic for template in bank.values()} - {""})
    # The ids are too many to offer before a letter is typed.
    names = (*built_in_exams(), *topics, *(bank if typed else ()))
    return list(dict.fromkeys(found + [name for name in names if name.startswith(typed)]))
