"""From an exam or a worksheet to the file that an LMS imports."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import NamedTuple

from quizgen.authoring.drawing.template import Seed
from quizgen.exams.blueprint import Blueprint
from quizgen.formats.lms.differences import Differences
from quizgen.formats.lms.pools import Pool, pools


class Export(NamedTuple):
    """`variants` has the number that each template gave."""

    data: bytes
    variants: list[int]
    differences: list[str]


def export(blueprint: Blueprint, lms: str, name: str, seed: Seed, versions: int) -> Export:
    """`lms` is a module of this package. `name` is the same whenever this quiz is exported."""
    differences, counts = Differences(lms.title()), []
    differences.of_exam(blueprint)

    def counted() -> Iterator[Pool]:
        for pool in pools(blueprint, seed, versions):
            counts.append(len(pool.variants))
            differences.of_pool(pool)
            yield pool

    data = import_module(f"quizgen.formats.{lms}").write(blueprint, counted(), name, differences)
    return Export(data, counts, list(differences.lines()))
