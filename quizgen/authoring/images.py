"""Image files that a question or an exam cites."""

from __future__ import annotations

from pathlib import Path

from quizgen import files
from quizgen.errors import QuizError
from quizgen.items.pictures import MEDIA_TYPES, Picture

LARGEST_IMAGE = 5 << 20


def load_picture(folder: Path, name: str) -> Picture:
    if "://" in name:
        raise QuizError(f'"{name}" is not fetched; save the image beside this file')
    path = files.inside(folder, name)
    ending = path.suffix.lower().removeprefix(".")
    if ending not in MEDIA_TYPES:
        raise QuizError(f'"{name}" is not an image; use one of {", ".join(MEDIA_TYPES)}')
    if not path.is_file():
        raise QuizError(f'there is no image "{name}"; give its path from this file\'s folder')
    return Picture(files.read_bytes(path, LARGEST_IMAGE), ending)
