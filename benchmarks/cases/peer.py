"""The same class sets in quizgen and in R/exams, in turn. It needs R, `exams` and TeX."""

import shutil
import subprocess
from statistics import median

from benchmarks.timing import HERE, Bench

_RUNS = 5  # of quizgen, before R/exams and again after it
_JOBS = (
    ("ten", "pdf", "10 questions, 30 versions, PDF", 50),
    ("ten", "html", "10 questions, 30 versions, HTML", 30),
    ("ten", "moodle", "10 questions, 30 versions, Moodle", 30),
    ("ten", "docx", "10 questions, 30 versions, Word", 10),
    ("plots", "pdf", "10 questions with 4 plots, 30 versions, PDF", 40),
)


def measure(bench: Bench) -> None:
    check = ["Rscript", "-e", "library(exams)"]
    if not shutil.which("Rscript") or subprocess.run(check, capture_output=True).returncode:
        return
    for exam, format, name, target in _JOBS:
        command, *options = ("build", "--format", format, "-o", "out")
        if format == "moodle":
            command, *options = ("export", "--to", format, "-o", "out/quiz.xml")
        ours = bench.quizgen(command, HERE / f"{exam}.yaml", "--versions", 30, *options)
        script, folder = HERE / "rexams/time.R", HERE / "rexams" / exam
        seconds = [bench.once(ours).seconds for _ in range(_RUNS)]
        peer = bench.once(["Rscript", str(script), str(folder), format, "30", "out"]).seconds
        seconds += [bench.once(ours).seconds for _ in range(_RUNS)]
        own = median(seconds)
        ratio = f"{peer / own:.0f} times as fast as R/exams ({peer:.1f} s)"
        bench.report(f"`{command}`, {name}", f"{own:.2f} s", "", ratio, f"{target} times")
