"""The examples folder. Each key is worked out again from the printed question alone."""

import math
import re
import statistics
from pathlib import Path

import pytest
from scipy import stats

import quizgen

EXAMPLES = Path(__file__).parents[2] / "examples"


def ramp(length, angle, g, *_):
    return [a := g * math.sin(math.radians(angle)), math.sqrt(2 * a * length)]


def summary(*numbers):
    times = numbers[7:14]
    return [statistics.median(times), statistics.mean(times), statistics.stdev(times)]


def rice(mean, sd, limit, *_):
    return [stats.norm.cdf(limit, mean, sd), stats.norm.ppf(0.95, mean, sd)]


WORKED = {
    "kinetic-energy": lambda mass, speed, *_: [mass * speed**2 / 2],
    "block-on-a-ramp": ramp,
    "photon-energy": lambda frequency, _, h, *__: [frequency * 1e14 * h * 1e-34],
    "half-life": lambda days, left, *_: [days * math.log(0.5) / math.log(left / 100)],
    "summarise-a-sample": summary,
    "binomial-chance": lambda n, p, k, *_: [stats.binom.pmf(k, n, p)],
    "normal-tail": rice,
    "read-the-code": lambda *values: [max(values) - min(values)],
}


@pytest.mark.parametrize("id", WORKED)
def test_each_key_follows_from_the_printed_figures(id):
    template = quizgen.load(EXAMPLES)[id]
    for seed in range(10):
        item = template.draw(seed)
        figures = map(float, re.findall(r"[0-9]+(?:\.[0-9]+)?", item.as_text()))
        result = quizgen.mark(item, [f"{value:.9g}" for value in WORKED[id](*figures)])
        assert result.score == result.out_of, item.as_text()


def test_the_folder_is_sound_and_prints(run, pdf_pages):
    run("check", EXAMPLES, "--strict")
    run("build", EXAMPLES / "exam.yaml", "-o", "out")
    paper = " ".join(pdf_pages("out/papers/exam.pdf"))
    for words in ("3 significant figures", "within ±1%", "diff(range(x))", "the cyclists found it"):
        assert words in paper
    assert 'alt="A block on a ramp' in Path("out/papers/exam.html").read_text("utf-8")
