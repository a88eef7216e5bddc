"""Lessons as notes to print, with their answers, a glossary and a formula sheet."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from quizgen.authoring.drawing.template import Seed
from quizgen.errors import Faults, file_error
from quizgen.files import check_unused, write_whole
from quizgen.items.paper import Cover, Exam
from quizgen.lessons import Lesson
from quizgen.lessons.drawn import formula_sheet, glossary
from quizgen.lessons.plan import LessonPlan
from quizgen.render.pdf import typeset
from quizgen.render.space import Space


def write_notes(lessons: Sequence[Lesson], output: Path, seed: Seed) -> Path:
    """No file is overwritten."""
    if output.suffix.lower() != ".pdf":
        raise file_error(output, "has the wrong ending; name a .pdf file")
    check_unused(output, "it is left as it is, so name another file with -o")
    faults, drawn = Faults(), []
    for lesson in lessons:
        with faults.gathered():
            drawn.append(LessonPlan(lesson).draw(seed))
    faults.raise_any()
    title = drawn[0].title if len(drawn) == 1 else "Lesson notes"
    pdf = typeset(
        "notes.typ",
        [drawn],
        exam=Exam(Cover(title), (), ()),
        space=Space(gutter=0),
        terms=glossary(drawn),
        formulas=formula_sheet(drawn),
    )
    write_whole(output, pdf.result())
    return output
