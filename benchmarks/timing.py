"""Timing whole processes. Needs Linux or macOS, for peak memory."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).resolve().parent


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


class Bench:
    """Commands run in `folder`, from which "out" is removed before each run."""

    def __init__(self, folder: Path, runs: int) -> None:
        self.folder, self.runs = folder, runs
        # An installed program has its bytecode cached.
        self.environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
        self.environment["QUIZGEN_HOME"] = str(folder / "home")

    def quizgen(self, *arguments: object) -> list[str]:
        return [sys.executable, "-m", "quizgen", *map(str, arguments)]

    def python(self, program: str) -> list[str]:
        return [sys.executable, "-c", program]

    def once(self, command: list[str]) -> Timing:
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=self.folder, env=self.environment, **quiet)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            raise SystemExit(f"failed: {' '.join(command)}")
        megabytes = usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))
        return Timing(seconds, megabytes, usage.ru_utime + usage.ru_stime)

    def time(self, name: str, command: list[str], target: str = "", runs: int = 0) -> Timing:
        """Print the median."""
        timings = [self.once(command) for _ in range(runs or self.runs)]
        own = Timing(*map(median, zip(*timings, strict=True)))
        self.report(name, f"{own.seconds:.2f} s", f"{own.megabytes:.0f} MB", target=target)
        return own

    def report(
        self, name: str, time: str, memory: str = "", ratio: str = "", target: str = ""
    ) -> None:
        print(f"| {name} | {time} | {memory} | {ratio} | {target} |", flush=True)
