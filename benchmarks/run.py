"""Time quizgen, and print a Markdown table: python -m benchmarks.run [CASE...]

Each module in benchmarks/cases is a case, with a function `measure(bench)`.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import HERE, Bench


def main() -> None:
    cases = sorted(path.stem for path in (HERE / "cases").glob("*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=cases, help=", ".join(cases))
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    print("| Job | Time | Peak memory | Ratio | Target |\n|---|---|---|---|---|")
    sys.stdout.flush()
    for case in asked.cases:
        # A timed command inherits its parent's peak memory, so each case starts afresh.
        with ProcessPoolExecutor(1) as process:
            process.submit(_measure, case, asked.runs).result()


def _measure(case: str, runs: int) -> None:
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), runs)
        import_module(f"benchmarks.cases.{case}").measure(bench)


if __name__ == "__main__":
    main()
