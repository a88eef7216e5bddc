"""Every built-in lesson, drawn once for all the tests that read it."""

from functools import cache

from quizgen.lessons import built_in_lessons
from quizgen.lessons.plan import LessonPlan
from quizgen.subjects import SUBJECTS

SEEDS = range(4)
LESSONS = {id: lesson for each in SUBJECTS for id, lesson in built_in_lessons(each).items()}


@cache
def draws(id):
    plan = LessonPlan(LESSONS[id])
    return [plan.draw(seed) for seed in SEEDS]
