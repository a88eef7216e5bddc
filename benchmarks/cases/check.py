"""Checking the built-in bank, and loading a teacher's bank of the usual size and ten times that."""

from benchmarks.timing import Bench

_CHOICE = """\
- id: choice-{n}
  topic: unit-{topic}
  text: |
    Passage {n} says that *most* samples were kept cold. Which reading fits it?
  options:
    - All {n} samples were cold
    - Some samples were warm
    - text: No sample was cold
      say: The passage says that most were.
  answer: Some samples were warm
"""
_NUMBER = """\
- id: number-{n}
  topic: unit-{topic}
  variables:
    a: randint(2, {n} + 50)
    b: uniform(1, 9, step=0.1)
  text: A cart moves {{{{ a }}}} m in {{{{ b }}}} s. Find $v = d / t$.
  answer: a / b
  unit: m/s
"""


def bank_of(size: int) -> str:
    return "".join((_NUMBER if n % 2 else _CHOICE).format(n=n, topic=n % 9) for n in range(size))


def measure(bench: Bench) -> None:
    check = bench.quizgen("check")
    bench.time("`check`, both banks, 100 seeds", check, runs=1)
    for size in (500, 5000):
        (bench.folder / "bank.yaml").write_text(bank_of(size), encoding="utf-8")
        show = bench.quizgen("show", "bank.yaml", "--id", "number-1")
        bench.time(f"`show`, one question from a file of {size:,}", show, runs=3)
