"""What each built-in template must have. QUIZGEN_SEEDS=1000 tries more seeds."""

import os
import re
from collections import Counter

import pytest

import quizgen
from quizgen.exams.sources import built_in_exams
from quizgen.items import plain
from quizgen.items.document import Code, Grid
from quizgen.subjects.confusion import SUBJECT
from quizgen.subjects.confusion.stories import stories
from tests.banks import BANK, bank_of, draw

CONFUSION = bank_of(SUBJECT)
SEEDS = range(int(os.environ.get("QUIZGEN_SEEDS", "15")))
TOPICS = "vocabulary reading metrics judgement cutoffs multiclass output clinical".split()  # noqa: SIM905
STATISTICS_TOPICS = ["probability", "inference", "regression", "learning"]
AUDIENCES = {"school", "university", "medical"}
PLURALS = "|".join({story.attribute("cases") for story in stories().values()})
ONE_WITH_A_PLURAL = re.compile(rf"(?<![\d.,/])\b1 ({PLURALS}|are|have|test|false)\b")


def everything_said(item):
    pieces = [item.as_text(), plain.blocks(item.hint + item.solution)]
    return "\n".join(pieces + [plain.blocks(part.hint + part.solution) for part in item.parts])


def grids(item):
    blocks = item.text + tuple(block for part in item.parts for block in part.text)
    return [block for block in blocks if isinstance(block, Grid)]


def assert_teaches(template, item):
    for part in item.parts:
        assert part.hint or item.hint
        assert part.solution or item.solution
        for option in getattr(part.blanks[0], "options", ()):
            assert option.right or option.feedback or template.spec.order  # It takes no `say`.


def assert_avoids_the_traps(template, item):
    text, tables = item.as_text(), grids(item)
    has_output = any(isinstance(block, Code) for block in item.text)
    if any(len(grid.row_labels) == 2 for grid in tables) or (has_output and "Class" not in text):
        assert "positive class" in text or len(item_labels(item)) > 2
    if template.id != "other-layout":
        assert len({grid.row_title for grid in tables}) <= 1
    assert "confused most" not in text or "both directions" in text
    if "school" in template.tags:
        assert not re.search("specificity|ROC", text, re.IGNORECASE)


def item_labels(item):
    return next(s.labels for s in stories().values() if s.attribute("intro") in item.as_text())


@pytest.mark.parametrize("template", BANK.values(), ids=BANK)
def test_a_template_is_complete_and_its_key_earns_full_marks(template):
    is_confusion = template.id in CONFUSION
    assert template.topic in (TOPICS if is_confusion else STATISTICS_TOPICS)
    assert template.level
    assert set(template.tags) & AUDIENCES
    assert set(template.tags) <= {*AUDIENCES, "mixed"} or not is_confusion  # Others name a theme.
    for seed in SEEDS:
        item = draw(template.id, seed)
        result = quizgen.mark(item, item.key)
        assert result.score == result.out_of == template.marks
        assert not ONE_WITH_A_PLURAL.search(everything_said(item))
        assert_teaches(template, item)
        assert "Type I" not in item.as_text() or "null hypothesis" in item.as_text()
        if is_confusion:
            assert_avoids_the_traps(template, item)


def test_the_bank_is_large_and_varied():
    def varies(template):
        return (
            len({tuple(sorted(draw(template.id, seed).as_text().split())) for seed in range(8)}) > 1
        )

    assert sum(map(varies, CONFUSION.values())) >= 100
    assert min(Counter(template.topic for template in BANK.values())[t] for t in TOPICS) >= 7
    assert len(stories()) >= 25


def test_every_story_has_all_its_fields():
    for story in stories().values():
        model = stories()["wildlife" if "multiclass" in story.tags else "spam"]
        extra = {"condition"} if "medical" in story.tags else set()
        assert set(story.attributes) == set(model.attributes) | extra
        assert set(story.ranges) == set(model.ranges)
        assert len({"multiclass", "costly-miss", "costly-alarm"} & set(story.tags)) == 1


def test_the_largest_cell_often_points_at_another_pair():
    items = (draw("most-confused-pair", seed) for seed in range(100))
    misled = sum(any(o.slip == "one-direction" for o in item.blanks[0].options) for item in items)
    assert 30 < misled < 70


@pytest.mark.parametrize(
    "id", ["f1-from-table", "case-study-from-story", "case-study-from-table", "caret-report"]
)
def test_a_plain_mean_of_precision_and_recall_never_passes_for_f1(id):
    for seed in range(40):
        item = draw(id, seed)
        assert any(row.slip == "arithmetic-mean" for row in item.blanks[-1].table)


def test_no_name_means_two_things():
    names = [*TOPICS, *STATISTICS_TOPICS, *BANK, *built_in_exams()]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("name", built_in_exams())
def test_a_built_in_exam_builds(run, pdf_pages, name):
    run("build", name, "--seed", 1, "--format", "pdf", "-o", "out")
    assert "End of paper" in " ".join(pdf_pages("out/papers/exam.pdf"))


def test_a_topic_makes_a_worksheet(run, pdf_pages):
    run("build", "clinical", "--count", 3, "--format", "pdf", "-o", "out")
    assert "Worksheet: clinical" in pdf_pages("out/papers/exam.pdf")[0]
