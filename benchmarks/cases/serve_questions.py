"""`quizgen serve` in a folder with a bank of 5,000 questions and an exam for 1,000 students."""

import re
import subprocess
import time
from statistics import median
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from benchmarks.cases.check import bank_of
from benchmarks.timing import Bench

_SECONDS_ON_THE_FIRST_PAGE = 2
_ENTRY = "- id: number-4001\n  variables:\n    a: randint(2, 99)\n  text: Halve {{ a }}.\n"


def measure(bench: Bench) -> None:
    (bench.folder / "bank.yaml").write_text(bank_of(5000), encoding="utf-8")
    bench.once(bench.quizgen("build", "--versions", 1000, "--format", "html", "-o", "sat"))
    sittings = [_sitting(bench) for _ in range(min(bench.runs, 3))]
    for name, target in sittings[0]:
        seconds = median(sitting[name, target] for sitting in sittings)
        bench.report(f"`serve`, {name}", f"{seconds * 1000:.0f} ms", target=target)


def _sitting(bench: Bench) -> dict[tuple[str, str], float]:
    opener, start = build_opener(ProxyHandler({})), time.perf_counter()
    command = bench.quizgen("serve", "--port", 0, "--no-browser")
    with subprocess.Popen(
        command, cwd=bench.folder, env=bench.environment, stdout=subprocess.PIPE, text=True
    ) as server:
        address = re.search(r"http://\S+", server.stdout.readline())[0]

        def timed(path: str, **fields: str) -> float:
            before = time.perf_counter()
            opener.open(address + path, urlencode(fields).encode() if fields else None).read()
            return time.perf_counter() - before

        def usual(path: str, **fields: str) -> float:
            return median(timed(path.format(n=n), **fields) for n in range(4001, 4022, 2))

        try:
            timed("")
            timed("style.css")
            times = {("from the start to the first page", "1 s"): time.perf_counter() - start}
            time.sleep(_SECONDS_ON_THE_FIRST_PAGE)
            times["the first search, 2 s later", ""] = timed("questions/")
            times["a search of 5,000", "100 ms"] = usual("questions/?words=cart+{n}")
            one = "file=bank.yaml&id=number-"
            times["a preview", "100 ms"] = usual(f"questions/preview?{one}{{n}}")
            typed = {"mode": "yaml", "source": f"{_ENTRY}  answer: a / 2\n"}
            times["a preview as one types", "100 ms"] = usual(f"questions/try?{one}4001", **typed)
            saved = timed(f"questions/save?{one}4001", overrule="1", **typed)
            times["a save, and the list again", ""] = saved + timed("questions/")
        finally:
            server.terminate()
    return times
