import pytest

from quizgen.authoring.bank import built_in_bank
from quizgen.lessons import built_in_lessons, lesson_for_miss, lesson_of, lesson_of_slip
from quizgen.subjects import SLIPS, SUBJECTS, statistics


def test_every_lesson_that_a_template_or_a_slip_names_exists():
    for template in built_in_bank().values():
        assert lesson_of(template).id == template.lesson
        for n, part in enumerate(template.spec.parts or ()):
            assert lesson_of(template, n).id == (part.lesson or template.lesson)
    for name, slip in SLIPS.items():
        if slip.lesson or name in statistics.SLIPS:
            assert lesson_of_slip(name).id == slip.lesson


@pytest.mark.parametrize(
    ("part", "slip", "lesson"),
    [
        (1, "grand-total", "precision"),
        (2, "odds", "recall"),
        (3, "accuracy-instead", "f1"),
        (1, "transposed", "rows-and-columns"),
        (3, "rounding", "accuracy"),
        (0, "", "the-table"),
    ],
)
def test_a_miss_leads_to_its_slips_lesson_or_else_its_parts(part, slip, lesson):
    assert lesson_for_miss(built_in_bank()["case-study-from-story"], part, slip).id == lesson


def test_rounding_leads_to_no_other_courses_lesson():
    assert lesson_for_miss(built_in_bank()["shaded-normal-area"], 0, "rounding") is None


def test_check_finds_a_parts_unknown_lesson(run, write):
    path = write(
        "q.yaml", {"text": "Q", "parts": [{"text": "Q", "answer": "1", "lesson": "recal"}]}
    )
    assert '"recal"' in run("check", path, exit_code=1)


def test_the_drill_offers_the_lesson_of_the_part_that_was_missed(run, write):
    parts = [{"text": "Q", "answer": "1"}, {"text": "Q", "answer": "2", "lesson": "precision"}]
    path = write("q.yaml", {"text": "Q", "lesson": "f1", "parts": parts})
    said = run("drill", path, "--count", 2, input="1\n7\n" * 4)
    assert 'The short lesson "Precision" explains it' in " ".join(said.split())


@pytest.mark.parametrize("subject", SUBJECTS, ids=lambda subject: subject.name)
def test_a_lesson_builds_only_on_earlier_ones_of_its_course(subject):
    order = list(built_in_lessons(subject))
    for n, lesson in enumerate(built_in_lessons(subject).values()):
        assert set(lesson.after) <= set(order[:n])
