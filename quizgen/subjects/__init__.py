"""The subjects. The engine knows them only through the tables here."""

from functools import lru_cache
from pathlib import Path

from quizgen.expressions.functions import GENERAL
from quizgen.subjects import confusion, statistics
from quizgen.subjects.subject import joined

SUBJECTS = (confusion.SUBJECT, statistics.SUBJECT)  # The first has the default bank.

FUNCTIONS = joined("function", {"the engine": GENERAL} | {s.name: s.functions for s in SUBJECTS})
SETTINGS = joined("setting", {s.name: {each.name: each for each in s.settings} for s in SUBJECTS})
SLIPS = joined("slip", {subject.name: subject.slips for subject in SUBJECTS})
CHOICES = {name for subject in SUBJECTS for name in subject.choices}
WORDS = tuple(phrase for subject in SUBJECTS for phrase in subject.words)


@lru_cache(maxsize=256)
def is_built_in(file: Path) -> bool:
    folders = (folder for each in SUBJECTS for folder in (each.bank, each.lessons) if folder)
    return any(map(file.is_relative_to, folders))
