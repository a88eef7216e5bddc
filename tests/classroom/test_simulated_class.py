"""Forty students with known slips, whose replies and totals are worked out here from the tables."""

import random
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from quizgen.exams.folder import ExamFolder
from quizgen.items import plain

BANK = """
    - id: recall
      variables: {m: 'matrix(tp=randint(50, 60), fp=randint(25, 30), fn=randint(5, 9), tn=randint(90, 99))'}
      text: "{{ m }}"
      answer: m.recall
    - id: both
      variables: {m: 'matrix(tp=randint(50, 60), fp=randint(25, 30), fn=randint(5, 9), tn=randint(90, 99))'}
      text: "{{ m }}"
      parts:
        - {text: Precision, answer: m.precision}
        - {text: Specificity, answer: m.specificity, marks: 2}
    - id: outcome
      text: A warning is issued and no flood comes. What is that?
      options: [True positive, True negative, False positive, False negative]
      answer: False positive
"""  # noqa: E501
COLUMNS = {"recall": 1, "recall #2": 1, "both (a)": 1, "both (b)": 2, "outcome": 1}
RATES = {
    "recall": lambda tp, fp, fn, tn: (tp / (tp + fn), tp / (tp + fp), tn / (tn + fp)),
    "both (a)": lambda tp, fp, fn, tn: (tp / (tp + fp), tp / (tp + fn), tn / (tn + fn)),
    "both (b)": lambda tp, fp, fn, tn: (tn / (tn + fp), tn / (tn + fn), tp / (tp + fn)),
}
RIGHT, TRANSPOSED, OTHER_CLASS = range(3)


def sit(version, habit, luck):
    """The student's replies by label, their marks by column, and the option that they chose."""
    replies, marks = {}, {}
    first_recall = min(q.occurrence for q in version.questions if q.item.id == "recall")
    for question in version.questions:
        item = question.item
        if item.id == "outcome":
            texts = [plain.inlines(option.text) for option in item.blanks[0].options]
            chosen = "False positive" if luck.random() < (0.5 if habit else 0.9) else texts[0]
            replies[str(question.number)] = "ABCD"[texts.index(chosen)]
            marks["outcome"] = 1 if chosen == "False positive" else -0.25
            continue
        cells = {k: int(v) for k, v in re.findall(r"(tp|fp|fn|tn)=(\d+)", item.variables[0][1])}
        for letter in ("a", "b") if item.id == "both" else ("",):
            name = f"both ({letter})" if letter else "recall"
            column = name if letter or question.occurrence == first_recall else "recall #2"
            slips = habit and (column == "recall" or luck.random() < 0.6)
            is_skipped = not slips and luck.random() < 0.15
            value = RATES[name](**cells)[habit if slips else RIGHT]
            replies[f"{question.number}{letter}"] = "" if is_skipped else f"{value:.4f}"
            marks[column] = 0 if slips or is_skipped else COLUMNS[column]
    return replies, marks, chosen


@pytest.fixture
def simulated(folder, write):
    write("roster.csv", "id,name\n" + "".join(f"{n:03},Student {n}\n" for n in range(40)))
    ask = ["recall", "both", "recall", "outcome"]
    folder.build(
        "--roster", "roster.csv", questions=BANK, ask=ask, shuffle=True, negative_marks=0.25
    )
    luck, habits = random.Random(5), [TRANSPOSED] * 14 + [OTHER_CLASS] * 8 + [RIGHT] * 18
    sat = [sit(v, habit, luck) for v, habit in zip(folder.versions, habits, strict=True)]
    assert len({tuple(q.item.id for q in v.questions) for v in folder.versions}) > 5
    folder.grade([{"id": f"{n:03}", **replies} for n, (replies, _, _) in enumerate(sat)])
    marks = np.array([[own[column] for column in COLUMNS] for _, own, _ in sat], dtype=float)
    return marks, Counter(chosen for _, _, chosen in sat)


def test_marks_slips_and_statistics_agree_with_our_own(simulated, folder):
    marks, choices = simulated
    totals, report = marks.sum(axis=1), folder.report
    assert folder.totals == {f"{n:03}": total for n, total in enumerate(totals)}
    assert [[float(row[column]) for column in COLUMNS] for row in folder.rows] == marks.tolist()
    assert list(folder.rows[0])[:4] == ["id", "name", "version", "total"]

    slips = [" ".join(entry.get_text().split()) for entry in report.select("#slips > li")]
    assert slips[0].startswith("14 of 40 may have read the table the other way round")
    assert slips[1].startswith("8 of 40 may have taken the other class as positive")
    assert len(slips) == 2

    def figure(name):
        return pytest.approx(float(report.find(id=name).text), abs=0.00501)

    assert totals.mean() == figure("mean")
    assert np.median(totals) == figure("median")
    assert totals.std(ddof=1) == figure("deviation")
    questions = np.column_stack([marks[:, :2], marks[:, 2:4].sum(axis=1), marks[:, 4]])
    covariances = np.cov(questions, rowvar=False)
    assert 4 / 3 * (1 - covariances.trace() / covariances.sum()) == figure("reliability")
    bars = {int(bar.span.text): int(bar.b.text or 0) for bar in report.select(".histogram div")}
    assert +Counter(bars) == Counter(np.floor(totals).astype(int).tolist())

    shown = {row.a.text: row.select(".amount") for row in report.select("#parts tbody tr")}
    for n, column in enumerate(COLUMNS):
        facility, discrimination = (float(cell.text.rstrip("%")) for cell in shown[column])
        assert facility == pytest.approx(100 * (marks[:, n] > 0).mean(), abs=0.501)
        expected = np.corrcoef(marks[:, n], totals - marks[:, n])[0, 1]
        assert discrimination == pytest.approx(expected, abs=0.00501)

    (outcome,) = (part for part in report.select(".part") if part.h3.text == "outcome")
    drew = {r.th.text.rstrip(" ✓"): int(r.select_one(".amount").text) for r in outcome("tr")}
    assert len(drew) == 4
    assert +Counter(drew) == choices
    assert not report.find(id="doubts")


def test_a_follow_up_has_new_numbers_for_just_the_questions_missed(simulated, folder, run):
    marks, _ = simulated
    run("grade", "out", "--follow-up", "--no-feedback")
    exam = ExamFolder(Path("out/follow-up")).read_record().exam
    missed = {}
    for n, row in enumerate(marks):
        lost = ["recall"] * int((row[:2] < 1).sum()) + ["outcome"] * int(row[4] < 1)
        if lost := ["both"] * int(row[2] + row[3] < 3) + lost:
            missed[f"{n:03}"] = sorted(lost)
    sheets = {paper.id: exam.version_of(paper) for paper in exam.papers}
    assert {id: sorted(q.item.id for q in v.questions) for id, v in sheets.items()} == missed
    printed = folder.versions
    for id, version in sheets.items():
        old = {q.item.variables for q in printed[int(id)].questions if q.item.variables}
        assert old.isdisjoint(q.item.variables for q in version.questions)

    # It is an exam folder like any other.
    labels = sorted({label for v in sheets.values() for label, _ in v.columns()})
    keys = {id: {label: slot.key for label, slot in v.columns()} for id, v in sheets.items()}
    rows = [["id", *labels], *([id, *(k.get(x, "") for x in labels)] for id, k in keys.items())]
    Path("f.csv").write_text("\n".join(map(",".join, rows)))
    run("grade", "out/follow-up", "f.csv", "--no-feedback")
    assert 'id="mean">100%' in Path("out/follow-up/results/report.html").read_text("utf-8")
