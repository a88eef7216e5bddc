"""A printed class set: the ten kinds of question on which R/exams was timed."""

from benchmarks.timing import HERE, Bench


def measure(bench: Bench) -> None:
    build = bench.quizgen("build", HERE / "ten.yaml", "--versions", 30, "-o", "out", "--format")
    bench.time("`build`, 10 questions, 30 versions, PDF", [*build, "pdf"], 30, "2.2 ×")
    bench.time("`build`, 10 questions, 30 versions, HTML", [*build, "html"], 0, "2.1 ×")
    bench.time("`--help`", bench.quizgen("--help"), 0, "0.5 ×")
