"""Reading what an exam file says of the whole paper."""

from __future__ import annotations

import re

from quizgen.authoring.drawing.context import Context
from quizgen.authoring.markup.images import load_picture
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import Faults, QuizError, unknown
from quizgen.exams.grades import in_order
from quizgen.exams.schema import ExamSpec
from quizgen.expressions.expression import Redraw
from quizgen.expressions.scope import Scope
from quizgen.items.document import Blocks
from quizgen.items.layout import Layout
from quizgen.items.paper import Cover, Grades
from quizgen.items.words import PHRASES
from quizgen.subjects import WORDS

_PHRASES = (*PHRASES, *WORDS)


def read_text(text: str, where: Where, faults: Faults) -> Blocks:
    """Markdown that stands outside any question."""
    own = Faults()
    fillable = Context((), own, []).blocks(text, where)
    with faults.gathered():
        own.raise_any()
        try:
            return fillable(Scope())
        except Redraw as unsound:
            raise where.error(f"{unsound.cause}; mend it") from None
    return ()


def read_cover(spec: ExamSpec, where: Where, faults: Faults) -> Cover:
    logo = None
    try:
        logo = load_picture(where.file.parent, spec.logo) if spec.logo else None
    except QuizError as error:
        faults.found += error.at((where / "logo").place).faults
    if spec.negative_marks > 1:
        message = '"negative_marks" is a share of the marks, such as 0.25, and at most 1'
        faults.add(message, (where / "negative_marks").place)
    for phrase, replacement in spec.words.items():
        if phrase not in _PHRASES:
            advice = 'translate a header field in "fields"; docs/words.yaml lists the fixed words'
            known = () if phrase in spec.fields else _PHRASES
            faults.add(unknown(phrase, known, advice), (where / "words").key(phrase).place)
        for hole in re.findall(r"\{\w+\}", phrase):
            if hole not in replacement:
                faults.add(f"{hole} is missing; put it in", (where / "words" / phrase).place)
    grades: Grades = ()
    if spec.grades:
        with faults.gathered():
            grades = in_order(spec.grades, where / "grades")
    return Cover(
        title=spec.title,
        institution=spec.institution,
        duration=spec.duration,
        instructions=read_text(spec.instructions, where / "instructions", faults),
        logo=logo,
        paper=spec.paper,
        negative_marks=spec.negative_marks,
        words=tuple(spec.words.items()),
        grades=grades,
        layout=spec.layout.layout if spec.layout else Layout(),
        numbering=spec.numbering,
        fields=tuple(spec.fields),
        language=spec.language,
    )
