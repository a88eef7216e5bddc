"""The built-in bank, and solving a table."""

from benchmarks.timing import Bench

_DRAW = "import quizgen; [t.draw(s).id for t in quizgen.load().values() for s in range({})]"


def _table(classes: int) -> str:
    cells = range(classes)
    return ";".join(",".join(str(900 if a == p else 3 * a + p + 1) for p in cells) for a in cells)


def measure(bench: Bench) -> None:
    bench.time("`list`, the whole bank", bench.quizgen("list"))
    for classes in (2, 20):
        solve = bench.quizgen("solve", "--matrix", _table(classes), "--rows", "actual")
        bench.time(f"`solve`, {classes} classes", solve)
    for seeds in (10, 100):
        program = bench.python(_DRAW.format(seeds))
        bench.time(f"Drawing the whole bank on {seeds} seeds", program, runs=3)
