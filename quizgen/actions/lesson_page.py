"""Lessons as one offline page for a phone."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from quizgen.authoring.drawing.template import Seed
from quizgen.errors import file_error
from quizgen.files import check_unused, write_whole
from quizgen.formats.lesson_page import lesson_page
from quizgen.lessons import Lesson


def write_lesson_page(lessons: Sequence[Lesson], output: Path, seed: Seed) -> Path:
    """No file is overwritten."""
    if output.suffix.lower() != ".html":
        raise file_error(output, "has the wrong ending; name a .html file")
    check_unused(output, "it is left as it is, so name another file with -o")
    write_whole(output, map(str.encode, lesson_page(lessons, seed)))
    return output
