"""The same class sets in quizgen and in R/exams, in turn. It needs R, `exams` and TeX."""

import shutil
import subprocess
from statistics import median

from benchmarks.timing import HERE, Bench

_EXAMS = {"ten": "10 questions", "plots": "10 questions with 4 plots"}
_FORMATS = {"pdf": "PDF", "html": "HTML", "moodle": "Moodle", "docx": "Word"}


def measure(bench: Bench) -> None:
    for format, target in (("pdf", 50), ("html", 30), ("moodle", 30), ("docx", 10)):
        compare(bench, "ten", format, 30, target)
    compare(bench, "plots", "pdf", 30, 40)


def compare(bench: Bench, exam: str, format: str, versions: int, target: int) -> None:
    """R/exams runs once. quizgen has its runs before that, and again after it."""
    check = ["Rscript", "-e", "library(exams)"]
    if not shutil.which("Rscript") or subprocess.run(check, capture_output=True).returncode:
        return
    command, *options = ("build", "--format", format, "-o", "out")
    if format == "moodle":
        command, *options = ("export", "--to", format, "-o", "out/quiz.xml")
    ours = bench.quizgen(command, HERE / f"{exam}.yaml", "--versions", versions, *options)
    script, folder = HERE / "rexams/time.R", HERE / "rexams" / exam
    seconds = [bench.once(ours).seconds for _ in range(bench.runs)]
    peer = bench.once(["Rscript", str(script), str(folder), format, str(versions), "out"]).seconds
    seconds += [bench.once(ours).seconds for _ in range(bench.runs)]
    own = median(seconds)
    name = f"`{command}`, {_EXAMS[exam]}, {versions} versions, {_FORMATS[format]}"
    ratio = f"{peer / own:.0f} times as fast as R/exams ({peer:.1f} s)"
    bench.report(name, f"{own:.2f} s", "", ratio, f"{target} times")
