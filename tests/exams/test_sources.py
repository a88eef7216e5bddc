from quizgen.exams.sources import find_templates


def test_a_lessons_id_names_the_questions_that_it_teaches():
    ids = {template.id for template in find_templates(["working-back"], 1)}
    assert ids == {"count-from-recall", "count-from-precision"}
