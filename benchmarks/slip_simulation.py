"""How often a student who always makes one slip is asked a question that can reveal it.

Usage: python -m benchmarks.slip_simulation [SLIP...]
"""

import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import quizgen
from quizgen.items.blanks import LETTERS, written
from quizgen.practice.attempt import Attempt
from quizgen.practice.database import Database
from quizgen.practice.history import History
from quizgen.practice.sitting import Sitting


def slipped(item, slip):
    """Right replies, but for the slip wherever it can be made."""
    replies = item.key
    for n, blank in enumerate(item.blanks):
        for row in getattr(blank, "table", ()):
            if row.slip == slip:
                value = sum(row.intervals[0]) / Fraction(2)
                replies[n] = written(value, blank.form, blank.precision)
                break
        for letter, option in zip(LETTERS, getattr(blank, "options", ()), strict=False):
            if option.slip == slip:
                replies[n] = letter
    return replies


def is_revealed(item, slip):
    return any(v.slip == slip for v in quizgen.mark(item, slipped(item, slip)).blanks)


def random_share(templates, slip, draws=10):
    items = [template.draw(seed) for template in templates for seed in range(draws)]
    return sum(is_revealed(item, slip) for item in items) / len(items)


def offered(templates, slip, path, days=5):
    """A sitting of ten a day from an empty history: each turn, and whether it revealed the slip."""
    with closing(Database(path)) as database:
        for day in range(days):
            now = datetime(2030, 1, 1, tzinfo=UTC) + timedelta(days=day)
            history = History(database, lambda now=now: now)
            sitting = Sitting(templates, history, f"{path.stem} {day}", 10)
            for turn in sitting:
                attempt = Attempt(turn.item, slipped(turn.item, slip))
                history.add(turn.card, attempt)
                if trouble := sitting.note(turn, attempt):
                    sitting.ease(trouble)  # The student declines every lesson.
                yield turn, is_revealed(turn.item, slip)


def main(slips, students=20):
    templates = list(quizgen.load().values())
    print(f"{len(templates)} templates\n")
    print("| Slip | Random | Drill | Without second tries |\n|---|---|---|---|")
    for slip in slips:
        with TemporaryDirectory() as folder:
            paths = (Path(folder, str(n)) for n in range(students))
            turns = [each for path in paths for each in offered(templates, slip, path)]
        base = random_share(templates, slip)
        every = mean(revealed for _, revealed in turns)
        first = mean(revealed for turn, revealed in turns if not turn.is_second_try)
        shares = " | ".join(f"{share:.0%} ({share / base:.2f} ×)" for share in (every, first))
        print(f"| `{slip}` | {base:.0%} | {shares} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["transposed", "other-class", "complement", "arithmetic-mean"])
