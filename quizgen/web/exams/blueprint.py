"""What the pages for exams share."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, request

from quizgen.actions.exam_preview import ExamReader
from quizgen.actions.removed import former_name
from quizgen.errors import Fault, QuizError
from quizgen.exams.sources import seed_or_random
from quizgen.messages import counted
from quizgen.web.site import site

pages = Blueprint("exams", __name__, url_prefix="/exams")
pages.add_app_template_global(counted)
pages.add_app_template_filter(former_name)
pages.add_app_template_filter(json.dumps, "as_json")  # `tojson` would sort the keys.

# The engine's advice is for one who edits the file. These pages have a field or a button for it.
_NEW_NUMBERS = 'open the exam and press "Save and print", which draws new numbers'
_FOR_THE_FORM = {
    "the sources now have": "the exam now has",
    "build them anew, without --again": f"undo that, or {_NEW_NUMBERS}",
    "build anew, without --again": _NEW_NUMBERS,
    'name its file under "bank"': "remove it, and add it again from the search",
    'write the question in a file of its own, name that under "bank", and give its id here': (
        'remove it, and press "Write a new one"'
    ),
    'add "marks_each"': 'fill in "Marks each"',
    '"marks_each"': '"Marks each"',
    '"answer_any"': '"Answer any"',
    '"sets"': "the number of sets",
    '"font_size"': "the size",
    '"negative_marks"': "this",
    ' to your "bank" (`quizgen new --from ID` copies one)': " of your own",
    "vary it more, or build the page from other questions with --format practice": "to set it as "
    'homework all the same, open the exam, press "Save and print", and choose "Homework page"',
}


def reader() -> ExamReader:
    return ExamReader(*site())


def seed() -> str:
    """It goes from the editor to the printing, so that the papers are those that were seen."""
    return seed_or_random(request.values.get("seed"))


def for_the_form(fault: Fault) -> Fault:
    message = fault.message
    for engines, plain in _FOR_THE_FORM.items():
        message = message.replace(engines, plain)
    return fault._replace(message=message)


@contextmanager
def faults_for_the_form() -> Iterator[None]:
    try:
        yield
    except QuizError as error:
        raise QuizError(*map(for_the_form, error.faults)) from None
