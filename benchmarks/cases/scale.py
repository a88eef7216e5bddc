"""`build` and the Python API at the usual size and at ten times that, on inputs of other shapes."""

import yaml

from benchmarks.timing import HERE, Bench


def _sum(n: int) -> dict[str, object]:
    return {
        "variables": {"a": f"randint(2, {n + 20})", "b": "uniform(1, 9)"},
        "text": f"Crate {n} holds **{{{{ a }}}}** bags of {{{{ b }}}} kg. What is their mass?",
        "answer": "a * b",
        "unit": "kg",
    }


def _choice(n: int) -> dict[str, object]:
    options = [f"Statement {n}.{k}" for k in range(4)]
    return {
        "text": f"Which statement about topic {n} holds?",
        "options": options,
        "answer": options[0],
    }


def _table(_: int) -> dict[str, object]:
    variables = {"m": f"multiclass(labels={[f'C{k}' for k in range(10)]}, total=5000)"}
    return {"variables": variables, "text": "Find it.\n\n{{ m }}", "answer": "m.macro_f1"}


def _math(n: int) -> dict[str, object]:
    line = r"$$\sum_{i=1}^{{{a}}} \frac{\sqrt{i^2 + {{b}}}}{\binom{{{a}}}{%d}} \le \int e^{-x} dx$$"
    text = "\n\n".join(line % (n + k) for k in range(4))
    return {
        "variables": {"a": "randint(9, 999)", "b": "randint(2, 99)"},
        "text": text,
        "answer": "a",
    }


def _figure(_: int) -> dict[str, object]:
    return {"variables": {"s": "scores()"}, "text": "{{ roc(s, [0.3, 0.6]) }}", "answer": "s.auc"}


def _bank(bench: Bench, size: int, *shapes: object) -> str:
    questions = [{"id": f"q{n}", **shapes[n % len(shapes)](n)} for n in range(size)]
    (bench.folder / "bank.yaml").write_text(yaml.safe_dump(questions), encoding="utf-8")
    return "bank.yaml"


def measure(bench: Bench) -> None:
    def build(name: str, *arguments: object, target: str = "") -> None:
        command = bench.quizgen("build", *arguments, "-o", "out")
        bench.time(f"`build`, {name}", command, target=target, runs=1)

    build("the sample exam")
    for size in (500, 5000):
        build(
            f"10 picked from {size:,} questions", _bank(bench, size, _sum, _choice), "--count", 10
        )
    for size in (20, 200):
        build(f"{size} questions, 30 versions", _bank(bench, size, _sum, _choice), "--versions", 30)
    targets = {3000: "400 MB"}
    for count in (100, 1000, 3000):
        arguments = HERE / "ten.yaml", "--versions", count
        build(f"10 questions, {count:,} versions", *arguments, target=targets.get(count, ""))
    for name, shape in (("10×10 tables", _table), ("math", _math), ("figures", _figure)):
        for count in (10, 100):
            build(
                f"5 questions of {name}, {count} versions",
                _bank(bench, 5, shape),
                "--versions",
                count,
            )
    for count in (1000, 10_000):
        program = (
            "import quizgen\n"
            "bank = list(quizgen.load().values())\n"
            f"for n in range({count}):\n"
            "    item = bank[n % len(bank)].draw(n)\n"
            "    item.as_text(), quizgen.mark(item, item.key)\n"
        )
        bench.time(
            f"Python: load, then draw and mark {count:,} items", bench.python(program), runs=1
        )
