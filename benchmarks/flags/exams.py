"""The exams that are sat. No template is in both sets."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import quizgen
from quizgen.exams.sources import find_blueprint
from quizgen.items.paper import Exam

_TUNING = ("sample", "school-test", "medical-set")
_EXAMPLES = str(Path(__file__).parents[2] / "examples" / "exam.yaml")


def exams(is_tuning: bool, versions: int, seed: str) -> Iterator[Exam]:
    """Three built-in exams to tune on, or the examples and five drawn from the other templates."""
    sources = [[name] for name in _TUNING]
    if not is_tuning:
        used = {p.template.id for each in sources for p in find_blueprint(each, seed, None).picks}
        others, luck = sorted(quizgen.load().keys() - used), Random(f"{seed} {versions}")
        sources = [[_EXAMPLES], *(luck.sample(others, size) for size in (10, 12, 15, 18, 20))]
    for names in sources:
        blueprint = find_blueprint(names, seed, None)
        drawn = tuple(blueprint.version(seed, n + 1) for n in range(versions))
        yield Exam(blueprint.cover, drawn, ())
