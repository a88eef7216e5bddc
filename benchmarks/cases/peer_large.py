"""300 versions as PDF in quizgen and in R/exams, which needs about six minutes for them."""

from benchmarks.cases.peer import compare
from benchmarks.timing import Bench

VERSIONS = 300


def measure(bench: Bench) -> None:
    compare(bench, "ten", "pdf", VERSIONS, 100)
