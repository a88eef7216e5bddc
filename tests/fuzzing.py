"""Feed damaged input to one reader for a long time: python -m tests.fuzzing loader --minutes 10

Each must give a result or a QuizError. authoring/test_properties.py runs the same targets briefly.
"""

# ruff: noqa: SIM905 (a line of words is easier to read than a list of them)
import argparse
import faulthandler
import json
import random
import re
import time
import traceback
from collections import Counter
from collections.abc import Callable
from functools import cache
from inspect import signature
from pathlib import Path
from typing import NamedTuple

import quizgen
from quizgen.authoring.bank import compile_all, is_exam, parse_bank
from quizgen.authoring.checks.report import check
from quizgen.authoring.yaml import documents
from quizgen.errors import Faults, QuizError
from quizgen.exams.exam_file import read_exam
from quizgen.render.html import HtmlWriter
from quizgen.subjects import FUNCTIONS
from quizgen.subjects.confusion import SUBJECT

HERE = Path(__file__).parent
_SLOW = 2.0  # seconds of processor time
_VARIABLES = {
    "a": "randint(-3, 9)",
    "x": "uniform(0, 1)",
    "w": '"*a* <b> $ {"',
    "v": ["1", "0.10", "3"],
    "d": {"k": "1", "s": "text"},
    "m": "matrix()",
    "k": "multiclass()",
    "s": "scores(total=20)",
}
_NUMBERS = "a x 0 1 -1 2 0.5 1/3 1000 1e300 1e-300 9^600 pi m.recall m.tp d.k".split()
_ATOMS = [*_VARIABLES, "true", '""', '"a"', "[]", "[[1, 2], [3, 4]]", '["a", "b"]', "[a, x]"]
_OPERATORS = "+ - * / // % ^ < <= == != and or in".split()
_ODD = [*"\0\t\n\r\x1b\x85\xa0\u2028\u202e\ufeff\ufdd0\uffff٣५²½−×é字😀'\"\\", "e\u0301"]


class Target(NamedTuple):
    run: Callable[[str], object]
    samples: Callable[[random.Random], str]
    pieces: list[str]
    spared: float = 0.1  # the share of samples that are left whole
    longest: int = 100_000


def load(text):
    """Read a file, and check each question that loads."""
    faults = Faults()
    data, where = documents.parse(text, HERE / "examples" / "fuzzed.yaml", faults)
    if is_exam(data):
        return read_exam(data, where, 1).version(1, 1)
    templates = compile_all(data, where, faults)
    faults.raise_any()
    for template in templates:
        faults.found += check(template, 2).faults
    return faults.raise_any()


def _item(**keys):
    used = {n: v for n, v in _VARIABLES.items() if re.search(rf"\b{n}\b", str(keys))}
    text = json.dumps({"variables": used, **keys}, ensure_ascii=False)
    item = parse_bank(*documents.parse(text, HERE / "q.yaml"))["q"].draw(1)
    return item.as_text(), HtmlWriter().nodes(item.text), quizgen.mark(item, item.key)


def evaluate(expression):
    """Print it, or else use it as an answer."""
    if len(expression) % 2:
        return _item(text="Q", answer=expression)
    return _item(text=f"{{{{ {expression} }}}}", answer="1")


def fill(text):
    return _item(text=text, answer="1")


@cache
def _items():
    return [template.draw(1) for template in quizgen.load(HERE / "examples/forms.yaml").values()]


def reply(text):
    """No reply may raise anything at all."""
    for item in _items():
        try:
            result = quizgen.mark(item, [text] * len(item.blanks))
        except QuizError as error:
            raise AssertionError(error) from None
        assert 0 <= result.score <= result.out_of


@cache
def _files():
    paths = [*(HERE / "examples").glob("*.yaml"), *SUBJECT.bank.glob("*.yaml")]
    texts = (path.read_text("utf-8") for path in sorted(paths))
    mistyped = (HERE / "authoring/yaml/mistyped.txt").read_text("utf-8")
    exam = "title: T\nsections:\n  - answer_any: 1\n    marks_each: 2\n    questions:\n" + (
        "      - {topic: metrics, count: 2}\n      - either: [compute-recall, compute-npv]\n"
    )
    questions = [entry for text in texts for entry in re.split(r"(?m)^(?=- )", text)[1:]]
    return [*questions, *re.findall(r"(?ms)^===.*?\n(.*?)^-->", mistyped), *[exam] * 20]


def _expression(rng, depth=2):
    def inner():
        return _expression(rng, rng.randrange(depth))

    if not depth:
        return rng.choice(_NUMBERS if rng.random() < 0.7 else _ATOMS)
    name = rng.choice(sorted(FUNCTIONS))
    function = FUNCTIONS[name]
    takes = list(signature(function.call).parameters.values())[function.scoped :]
    arguments = [
        inner() if each.default is each.empty else f"{each.name}={inner()}"
        for each in takes
        if each.default is each.empty or rng.random() < 0.25
    ]
    attribute = rng.choice(("f1", "auc", "working", "labels", "total", "at(0.5)", "cases", "k"))
    return rng.choice(
        [f"{name}({', '.join(arguments)})"] * 4
        + [f"({inner()} {rng.choice(_OPERATORS)} {inner()})"] * 4
        + [f"[{inner()}, {inner()}]", f"{inner()}[{inner()}]", f"{inner()}.{attribute}"]
        + [f"({inner()} if a > 2 else {inner()})"]
    )


@cache
def _replies():
    return re.findall(r'"([^"\n]{1,20})"', (HERE / "cases/replies.json").read_text("utf-8"))


_YAML = [
    *r"""# ' " [ ] { } *a ! > | \n \x % 1,200 0""".split(), "9" * 30,
    ": ", "- ", " #", "{{ ", ", ", "  ", "\n", "\n  ", "\n- ", "&a ", "? ", "<<: ", "---\n",
    *(f"\n  {key}: " for key in "answer options parts text marks unit name id slips match".split()),
    "\n  decimals: 0", "\n  sigfigs: 1", "\n  tolerance: 2%", "\n  distractors: 9",
    "\n  percent: true", "\n  multiple: true",
]  # fmt: skip
_MARKUP = [
    *(f"{{{{ {atom} }}}}" for atom in ("a", "x", "w", "v", "m", "k", "m.f1.working", "sci(x)")),
    *r"{{ }} { } $ $$ * ** _ ` ``` [ ] ( ) ![ ]( # > &amp; &#xfdd0; \ \\ ^ % &".split(),
    *r"\sqrt \left( \right) \begin{matrix} \end{matrix} \hat \sum \color{red} x 2 | \|".split(),
    r"\frac", r"\text{",
    " ", " ", "\n", "\n\n", "\n- ", "\n1. ", "\n> ", "\n| a | b |\n|---|:-:|\n| ", "    ",
]  # fmt: skip
TARGETS = {
    "loader": Target(load, lambda rng: rng.choice(_files()), _YAML + _ODD),
    "expressions": Target(evaluate, _expression, [*_ATOMS, *_OPERATORS, *"()[].,=_e", *_ODD], 0.75),
    "holes": Target(
        fill, lambda rng: "".join(rng.choices(_MARKUP, k=rng.randint(1, 12))), _MARKUP + _ODD, 0.5
    ),
    "replies": Target(
        reply,
        lambda rng: rng.choice(_replies()),
        [*"0123456789.,/% -+=eE^x()ABC;", "e999", "x10^", "and", "cm²", "000", "9" * 300, *_ODD],
        longest=1500,
    ),
}


def damaged(target, rng):
    text = target.samples(rng)
    for _ in range(0 if rng.random() < target.spared else rng.choice((1, 1, 1, 2, 3, 6))):
        start = rng.randint(0, len(text))
        end = start + rng.choice((0, 0, 1, 2, 10))
        other = target.samples(rng)
        spliced = other[(at := rng.randint(0, len(other))) : at + rng.randint(1, 40)]
        piece = rng.choice(target.pieces)
        pieces = ("", piece, piece, piece, piece * rng.choice((2, 3, 50, 1000)), spliced)
        text = text[:start] + rng.choice(pieces) + text[end:]
    return text[: target.longest]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    target, rng, seen = TARGETS[asked.target], random.Random(asked.seed), set()
    outcomes, end = Counter(), time.monotonic() + 60 * asked.minutes
    while time.monotonic() < end:
        if not outcomes.total() % 100:  # A hang in a compiled library cannot be interrupted.
            faulthandler.dump_traceback_later(60, exit=True)
        text, start = damaged(target, rng), time.process_time()
        try:
            target.run(text)
            outcomes["results"] += 1
        except QuizError:
            outcomes["refusals"] += 1
        except BaseException as error:  # A panic in a compiled library is no Exception.
            if isinstance(error, KeyboardInterrupt):
                break
            outcomes["crashes"] += 1
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (where := f"{type(error).__name__} at {frame.filename}:{frame.lineno}") not in seen:
                seen.add(where)
                print(f"{where}: {error}\n  {text!r}", flush=True)
        if time.process_time() - start > _SLOW:
            outcomes["slow"] += 1
            print(f"slow: {text!r}", flush=True)
    print(f"{asked.target}: {dict(outcomes)} in {time.process_time():.0f} s of processor time")
    raise SystemExit(bool(outcomes["crashes"] or outcomes["slow"]))


if __name__ == "__main__":
    main()
