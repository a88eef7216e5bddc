"""Time quizgen, and print a Markdown table: python -m benchmarks.run [--floor floor.py] [CASE...]

Each module in benchmarks/cases is a case, with a function `measure(bench)`.
"""

import argparse
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import HERE, Bench


def main() -> None:
    cases = sorted(path.stem for path in (HERE / "cases").glob("*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=cases, help=", ".join(cases))
    parser.add_argument("--floor", type=Path, help="the baseline script, for ratios")
    parser.add_argument("--runs", type=int, default=9)
    asked = parser.parse_args()
    print("| Job | Time | Peak memory | Ratio | Target |\n|---|---|---|---|---|")
    for case in asked.cases:
        with TemporaryDirectory() as folder:
            bench = Bench(Path(folder), asked.floor and asked.floor.resolve(), asked.runs)
            import_module(f"benchmarks.cases.{case}").measure(bench)


if __name__ == "__main__":
    main()
