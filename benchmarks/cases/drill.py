"""The wait for a drill's first question and for each later one, and building a practice page."""

import os
import random
import sqlite3
import subprocess
import time
from contextlib import closing
from statistics import median, quantiles

import quizgen
from benchmarks.slip_simulation import slipped
from benchmarks.timing import HERE, Bench
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import card_name
from quizgen.practice.database import Database
from quizgen.practice.history import History

_REPLIES = (b"letter from A", b"A\n"), (b"asks for a word", b"banana\n")


def measure(bench: Bench) -> None:
    for answers in (0, 100_000):
        past = f"{answers:,} past answers"
        if answers:
            _fill(bench.folder / "home" / "history.sqlite3", answers)
        # The input is empty, so the process ends at the first prompt.
        bench.time(f"`drill`, first question, {past}", bench.quizgen("drill"))
        waits = [wait for seed in range(5) for wait in _waits(bench, seed, keep=bool(answers))]
        spread = f"{median(waits):.0f} ms; 95% in {quantiles(waits, n=20)[-1]:.0f} ms"
        bench.report(f"`drill`, each later question, {past}", spread, target="20 ms")
    bench.time("`progress`, 100,000 past answers", bench.quizgen("progress"), runs=3)
    for count in (10, 100):
        build = "build", HERE / "ten.yaml", "--count", count, "--format", "practice", "-o", "out"
        bench.time(f"`build`, practice page, {count} questions", bench.quizgen(*build), runs=3)


def _fill(path, answers: int) -> None:
    """A student who has met every template and keeps one slip, with their answers copied."""
    with closing(Database(path)) as database:
        for template in quizgen.load().values():
            item = template.draw(1)
            History(database).add(card_name(template), Attempt(item, slipped(item, "transposed")))
    with closing(sqlite3.connect(path)) as connection, connection:
        rows = connection.execute("SELECT * FROM answers").fetchall()
        copies = ((None, *row[1:]) for row in random.Random(1).choices(rows, k=answers))
        connection.executemany(f"INSERT INTO answers VALUES ({','.join('?' * 10)})", copies)


def _waits(bench: Bench, seed: int, keep: bool) -> list[float]:
    """Milliseconds from a question's last reply, nearly always wrong, to the next one's prompt."""
    command = bench.quizgen("drill", "--seed", seed, *([] if keep else ["--profile", seed]))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    waits = []
    with subprocess.Popen(command, env=bench.environment, bufsize=0, **pipes) as drill:
        said = _to_prompt(drill)
        while b"Score: " not in said:
            start = time.perf_counter()
            drill.stdin.write(next((reply for sign, reply in _REPLIES if sign in said), b"1\n"))
            if b"\nQuestion " in (said := _to_prompt(drill)):
                waits.append(1000 * (time.perf_counter() - start))
    return waits


def _to_prompt(drill: subprocess.Popen) -> bytes:
    said = b""
    while not said.endswith(b": ") and (more := os.read(drill.stdout.fileno(), 1 << 16)):
        said += more
    return said
