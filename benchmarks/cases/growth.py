"""CPU time at the usual size and at ten times that. A ratio over 10 grows faster than its work.

Commands and Python programs are whole processes, so their start is in both times.
"""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import yaml

from benchmarks.cases import serve_exams, serve_marking
from benchmarks.cases.check import bank_of
from benchmarks.cases.exchange import as_word
from benchmarks.cases.scan import make_stack
from benchmarks.timing import HERE, Bench
from benchmarks.web_client import TimedClient

# Each group yields its jobs' names, sizes and CPU seconds. `scale` is 1, and then 10.
Jobs = Iterator[tuple[str, int, float]]

_AREA = """\
id: area
variables: {w: 'randint(3, 40)', h: 'randint(41, 90)'}
text: A floor is {{ w }} m by {{ h }} m. Find its area.
answer: w * h
"""
_SAMPLE = """\
id: sample
variables:
  x: normal_sample(SIZE, 50, 10)
  y: '[round(2 * each + uniform(-15, 15)) for each in x]'
text: |
  {{ scatter(x, y, line=fit_line(x, y)) }}

  {{ histogram(x) }}

  {{ boxplot(x, y) }}

  {{ data_file("sample.csv", x=x, y=y) }}
parts:
  - {text: Find the slope., answer: 'fit_line(x, y).slope'}
  - {text: Find the correlation., answer: 'cor(x, y)'}
  - {text: Find the standard deviation of x., answer: stdev(x)}
  - {text: Find t for a mean of 50., answer: 't_test(x, mu=50).statistic'}
"""
_DRAW = """\
import quizgen
for template in quizgen.load().values():
    if template.topic == "inference":
        for item in map(template.draw, range({})):
            quizgen.mark(item, item.key)
"""


def measure(bench: Bench) -> None:
    for group in GROUPS:
        usual, large = run(group, bench, 1), run(group, bench, 10)
        for (name, size, one), (_, more, ten) in zip(usual, large, strict=True):
            times, ratio = f"{one:.3f} s, {ten:.3f} s CPU", f"{ten / one:.1f} ×"
            bench.report(name.format(f"{size:,} or {more:,}"), times, "", ratio, "10 × at most")


def run(group, bench: Bench, scale: int) -> list[tuple[str, int, float]]:
    folder = bench.folder / f"{group.__name__}-{scale}"
    folder.mkdir()
    with contextlib.chdir(folder):
        return list(group(Bench(folder, 1), scale))


def _cpu(bench: Bench, *arguments: object) -> float:
    return bench.once(bench.quizgen(*arguments)).cpu_seconds


def _write(name: str, content: object) -> str:
    text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def papers(bench: Bench, scale: int) -> Jobs:
    def build(source: object, format: str, *options: object) -> float:
        return _cpu(bench, "build", source, "--format", format, "--seed", 1, "-o", "out", *options)

    size = 10 * scale
    ten = HERE / "ten.yaml"
    yield "`build`, Word, {} versions", size, build(ten, "docx", "--versions", size)
    yield "`build`, plots, {} versions", size, build(HERE / "plots.yaml", "pdf", "--versions", size)
    yield "`build`, board paper, {} sets", size, build("school-test", "pdf", "--versions", size)
    _write("class.csv", "name,large print\n" + "".join(f"S{n},yes\n" for n in range(size)))
    yield "`build`, large print, {} students", size, build(ten, "pdf", "--roster", "class.csv")
    yield "`build`, homework page, {} questions", size, build(ten, "practice", "--count", size)

    size = 40 * scale
    exam = {"title": "T", "bank": _write("bank.yaml", bank_of(2 * size)), "layout": "compact"}
    _write("exam.yaml", exam | {"sets": 3, "questions": [{"count": size, "vary": True}]})
    yield "`build`, compact, 3 sets of {} varied questions", size, build("exam.yaml", "pdf")
    yield "`build`, Word, 3 sets of {} varied questions", size, build("exam.yaml", "docx")
    as_word(size).save("paper.docx")
    seconds = _cpu(bench, "import", "paper.docx", "-o", "out/paper.yaml")
    yield "`import`, a Word paper of {} questions", size, seconds


def statistics(bench: Bench, scale: int) -> Jobs:
    seconds = bench.once(bench.python(_DRAW.format(size := 3 * scale))).cpu_seconds
    yield "Python: draw and mark `inference` on {} seeds", size, seconds
    _write("sample.yaml", _SAMPLE.replace("SIZE", str(size := 50 * scale)))
    program = "import quizgen; quizgen.build('sample.yaml', versions=5, seed=1, output='out')"
    seconds = bench.once(bench.python(program)).cpu_seconds
    yield "Python: build plots and statistics of {} values", size, seconds


def lessons(bench: Bench, scale: int) -> Jobs:
    size, question = 10 * scale, yaml.safe_load(_AREA)
    for n in range(size):
        steps = [{"text": "**Area** counts squares. " * 9}, {"slip": "Do not add the sides."}]
        steps += [{"text": question["text"], "answer": question["answer"]}] * 4
        lesson = {"title": f"Area {n}", "after": [f"area{n - 1}"] if n else [], "steps": steps}
        more = {"variables": question["variables"], "terms": {f"term {n}": "A number of squares."}}
        _write(f"unit/{n:04}-area{n}.yaml", lesson | more)
    yield "`learn`, the first screen of {} lessons", size, _cpu(bench, "learn", "unit")
    for format, name in (("html", "page"), ("pdf", "notes")):
        seconds = _cpu(bench, "learn", "unit", "--format", format, "-o", f"out/{name}.{format}")
        yield f"`learn`, the {name} of {{}} lessons", size, seconds


def marking(bench: Bench, scale: int) -> Jobs:
    def grade(folder: str, *options: str) -> float:
        return _cpu(bench, "grade", folder, serve_marking.SCANNED, "--no-feedback", *options)

    size = 30 * scale
    serve_marking.sit(bench, size, _write("area.yaml", _AREA))
    grade("exam")
    for page in serve_marking.pages(3):
        yield f"`serve`, {{}} students: {page.name}", size, median(page.seconds)

    _write("area.yaml", _AREA.replace("w * h", "w + h"))
    yield "`build --again`, {} students", size, _cpu(bench, "build", "--again", "exam", "-o", "sat")
    yield "`grade`, {} students, with a wrong key to find", size, grade("sat")
    _write("area.yaml", _AREA)
    own = ({"id": "essay", "student": n, "marks": 1, "reason": "Late."} for n in range(1, size, 5))
    _write("sat/corrections.yaml", [{"id": "area", "rekey": True}, *own])
    yield "`grade`, {} students, a rekey, and a fifth corrected", size, grade("sat")
    rows = "".join(f"Student {n},9{n},{n},s{n},A\n" for n in range(size))
    _write("export.csv", "Student,ID,SIS User ID,SIS Login ID,Section\n" + rows)
    yield "`grade --upload`, {} students", size, grade("sat", "--upload", "export.csv")
    yield "`grade --each`, {} students", size, grade("sat", "--each")


def scanning(bench: Bench, scale: int) -> Jobs:
    make_stack(bench, 5, size := 10 * scale)
    yield "`scan`, {} sheets", size, _cpu(bench, "scan", "exam", f"{size}.pdf")


def writing(bench: Bench, scale: int) -> Jobs:
    size = 200 * scale
    for page in serve_exams.pages(bank=size, questions=size // 20, students=30 * scale):
        yield f"`serve`, a bank of {{}}: {page.name}", size, median(page.seconds)
    ask, one = TimedClient("questions/").time, {"file": "bank.yaml", "id": "number-1"}
    typed = {"mode": "yaml", "source": "- {id: number-1, text: 'Halve 4.', answer: 2}\n"}
    for name, seconds in (
        ("the list of questions", ask("")),
        ("a search", ask("", words="cart 7")),
        ("opening a question", ask("edit", **one)),
        ("a preview as one types", ask("try", typed, **one)),
        ("a save, and the list again", ask("save", typed | {"overrule": 1}, **one) + ask("")),
    ):
        yield f"`serve`, a bank of {{}}: {name}", size, seconds


GROUPS = papers, statistics, lessons, marking, scanning, writing
