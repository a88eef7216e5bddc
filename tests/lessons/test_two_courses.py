"""Each subject has a course of its own, and a topic or an exam has a path through them."""

import re
import subprocess
import sys

import pytest

from quizgen.authoring.bank import built_in_bank
from quizgen.exams.sources import built_in_exams, find_templates
from quizgen.lessons.course import built_in_files, find_lessons
from quizgen.subjects import SLIPS, SUBJECTS, statistics

SKIPS = ":skip\n" * 12


def ids(*names):
    return [lesson.id for lesson in find_lessons(names)]


def test_a_lessons_id_names_nothing_else():
    files = [file for subject in SUBJECTS for file in subject.lessons.glob("*.yaml")]
    assert len(built_in_files()) == len(files)
    bank = built_in_bank()
    taken = {*bank, *(each.topic for each in bank.values()), *built_in_exams()}
    assert not {*ids("statistics"), "statistics", "confusion"} & taken


def test_a_slip_that_a_statistics_question_names_leads_to_a_lesson_on_the_way_to_it():
    for template in built_in_bank().values():
        if template.where.file.parent == statistics.SUBJECT.bank:
            names = re.findall(r"'name': '([\w-]+)', 'value'", str(template.where.node.data))
            lessons = {SLIPS[name].lesson for name in names if name in SLIPS}
            assert lessons <= set(ids(template.id)), template.id


def test_with_no_name_only_the_first_course_is_read():
    program = """if True:
        import sys
        sys.addaudithook(lambda event, about: event == "open" and print(about[0]))
        from quizgen.lessons.course import find_lessons, lesson_of_slip
        find_lessons([]), find_lessons(["school-test"]), lesson_of_slip("lost-two")
    """
    opened = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "01-four-outcomes.yaml" in opened
    assert not re.findall(r"statistics.*\.yaml", opened)
    assert ids() == ids("confusion")


def test_the_list_shows_the_courses_apart_and_a_number_counts_in_its_own(run):
    confusion, other = run("learn", "--list").split("The statistics course: ")
    assert "  3        rows-and-columns" in confusion and "quartiles" not in confusion
    assert "  3        probability-rules" in other and "recall" not in other
    assert other.startswith("quizgen learn statistics [NUMBER]")
    assert ids("3") == ["rows-and-columns"]
    assert ids("statistics", "3", "1") == ["probability-rules", "mean-and-spread"]
    assert ids("anova", "3") == ["anova", "rows-and-columns"]
    assert "give a number from 1 to 30" in run("learn", "statistics", 31, exit_code=1)
    assert 'did you mean "inference"?' in run("learn", "inferense", exit_code=1)


@pytest.mark.parametrize("name", ["inference", "learning", "judgement", "course-final"])
def test_a_path_teaches_every_question_and_takes_nothing_for_granted(name):
    path = find_lessons([name])
    needed = {template.lesson for template in find_templates([name], 0)}
    built_on = {id for lesson in path for id in lesson.after}
    assert {lesson.id for lesson in path} == needed | built_on
    for n, lesson in enumerate(path):
        assert set(lesson.after) <= {earlier.id for earlier in path[:n]}
    promised = [(lesson, lesson.ready_for) for lesson in path if lesson.ready_for]
    assert promised == ([(path[-1], name)] if name == "course-final" else [])


def test_a_finished_lesson_leads_on_in_its_own_course(run):
    said = run("learn", "statistics", input=SKIPS)
    assert "Lesson: The mean and the spread" in said
    assert "quizgen drill mean-and-spread" in said and said.endswith("quizgen learn quartiles\n")
    assert run("learn", "bias-and-variance", input=SKIPS).endswith("quizgen learn quartiles\n")
    last = run("learn", ids()[-1], input=SKIPS * 2)
    assert last.endswith("quizgen learn four-outcomes\n")


def test_the_statistics_notes_have_their_own_glossary_and_formula_sheet(run, pdf_pages):
    assert "30 lessons" in run("learn", "statistics", "--format", "pdf", "--seed", 1)
    *pages, sheet = pdf_pages("notes.pdf")
    assert sheet.startswith("Formula sheet Sample variance") and "Expected squared error" in sheet
    glossary = " ".join(pages).split("Glossary ANOVA")[1]
    assert "z-score" in glossary and "false positive" not in glossary
