from quizgen.authoring.bank import built_in_bank, default_bank
from quizgen.lessons import built_in_lessons, lesson_of, lesson_of_slip
from quizgen.subjects import SLIPS


def test_every_lesson_that_a_template_or_a_slip_names_exists():
    for template in built_in_bank().values():
        if template.lesson or template.id in default_bank():
            assert lesson_of(template).id == template.lesson
    for name, slip in SLIPS.items():
        if slip.lesson:
            assert lesson_of_slip(name).id == slip.lesson


def test_a_lesson_builds_only_on_earlier_ones():
    order = list(built_in_lessons())
    for n, lesson in enumerate(built_in_lessons().values()):
        assert set(lesson.after) <= set(order[:n])
