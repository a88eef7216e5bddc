"""A printed class set: the ten kinds of question on which R/exams was timed."""

from benchmarks.timing import HERE, Bench


def measure(bench: Bench) -> None:
    build = bench.quizgen("build", HERE / "ten.yaml", "--versions", 30, "-o", "out", "--format")
    bench.time("`build`, 10 questions, 30 versions, PDF", [*build, "pdf"])
    bench.time("`build`, 10 questions, 30 versions, HTML", [*build, "html"])
    bench.time("`build`, 10 questions, 30 versions, Word", [*build, "docx"], target="1 s")
    for versions, format, name in (
        (300, "pdf", "PDF"),
        (300, "docx", "Word"),
        (1000, "docx", "Word"),
    ):
        many = bench.quizgen("build", HERE / "ten.yaml", "--versions", versions, "-o", "out")
        job = f"`build`, 10 questions, {versions:,} versions, {name}"
        bench.time(job, [*many, "--format", format], runs=1)
    bench.time("`--help`", bench.quizgen("--help"))
    bench.once(bench.quizgen("build", HERE / "ten.yaml", "--versions", 30, "-o", "class"))
    bench.time("`reprint`, one paper of 30", bench.quizgen("reprint", "class", 7), runs=3)
    for command in (("new", "choice", "-o", "out/q.yaml"), ("schema", "-o", "out/schema.json")):
        bench.time(f"`{command[0]}`", bench.quizgen(*command), runs=3)
