import pytest

from quizgen.authoring.bank import built_in_bank
from quizgen.lessons import built_in_lessons, lesson_of, lesson_of_slip
from quizgen.subjects import SLIPS, SUBJECTS, statistics


def test_every_lesson_that_a_template_or_a_slip_names_exists():
    for template in built_in_bank().values():
        assert lesson_of(template).id == template.lesson
    for name, slip in SLIPS.items():
        if slip.lesson or name in statistics.SLIPS:
            assert lesson_of_slip(name).id == slip.lesson


@pytest.mark.parametrize("subject", SUBJECTS, ids=lambda subject: subject.name)
def test_a_lesson_builds_only_on_earlier_ones_of_its_course(subject):
    order = list(built_in_lessons(subject))
    for n, lesson in enumerate(built_in_lessons(subject).values()):
        assert set(lesson.after) <= set(order[:n])
