"""From a teacher's bank to a question file that has been loaded and drawn."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from quizgen import files
from quizgen.authoring.bank import parse_bank
from quizgen.authoring.checks.report import check
from quizgen.authoring.yaml import documents, writing
from quizgen.errors import Fault, QuizError, file_error
from quizgen.files import Guess
from quizgen.importers.bank_file import BankFile
from quizgen.importers.conversion.exam import ExamWriter
from quizgen.importers.conversion.question import question_keys
from quizgen.importers.conversion.text import TextConverter, without_unprintable
from quizgen.importers.imported_question import ImportedQuestion, LeftOut
from quizgen.importers.readers import READERS, reader_for

MOST_QUESTIONS = 15_000
_ID_WORDS, _ID_LENGTH = 6, 40


class Imported(NamedTuple):
    """`found` has every question of the bank, and `entries` the YAML of those that are kept.

    `unfinished` is the YAML of those that are left out, and `unplaced` lists other text that is.
    """

    found: list[ImportedQuestion]
    entries: list[str]
    pictures: dict[str, bytes]  # by their paths from the question file
    unfinished: list[str]
    unplaced: list[Fault]
    exam: str  # the exam file, if the bank is a paper with a title, sections or choices
    guess: Guess | None

    @property
    def text(self) -> str:
        return "".join(self.entries).removesuffix("\n")

    def remarks(self) -> list[Fault]:
        """Each question that is left out or changed."""
        remarks = []
        for each in self.found:
            if each.left_out:
                remarks.append(Fault(f'left out "{_title(each)}": {each.left_out}', each.place))
            elif each.changes:
                changes = "; ".join(each.changes)
                remarks.append(Fault(f"changed {each.id}: {changes}", each.place))
        return remarks

    def write_pictures(self, path: Path) -> None:
        """Those of the question file at this path."""
        for name, data in self.pictures.items():
            # A picture is named by its hash, so one that is there is this one, or an edit of it.
            if not (target := path.parent / name).exists():
                files.write_whole(target, data)


def unfinished_path(output: Path) -> Path:
    return output.with_stem(f"{output.stem}-unfinished")


def read_bank(
    path: Path,
    format: str | None,
    output: Path,
    counted: Callable[[list[ImportedQuestion]], Iterable[ImportedQuestion]] = iter,
    taken: Iterable[str] = (),
) -> Imported:
    """Convert a bank for the question file `output`, and write nothing yet.

    The questions pass through `counted` as they are converted. None gets an id that is `taken`.
    """
    file = BankFile(path)
    reader = READERS[format] if format else reader_for(file)
    questions = list(islice(reader.read(file), MOST_QUESTIONS + 1))
    if not questions:
        raise file_error(path, "holds no questions")
    if len(questions) > MOST_QUESTIONS:
        raise file_error(path, f"holds more than {MOST_QUESTIONS:,} questions; split it")
    if file.guess and (signs := file.guess.western_signs):
        raise file_error(path, f"is not UTF-8, so {signs} could be misread; save it as UTF-8")
    folder = f"{slug(output.stem) or 'question'}-images"
    entries, pictures, ids = [], dict[str, bytes](), Counter(set(taken))
    with TemporaryDirectory() as scratch:
        for question in counted([each for each in questions if not each.left_out]):
            with question.catch_left_out():
                texts = TextConverter(question, folder)
                entry = _entry(question, texts, ids)
                _check(entry, texts.pictures, Path(scratch, "questions.yaml"))
                entries.append(entry)
                pictures |= texts.pictures
    unfinished = []
    for question in (each for each in questions if each.left_out and reader.keeps_unfinished):
        with suppress(LeftOut):  # It is listed, whether or not it can be written.
            texts = TextConverter(question, folder)
            unfinished.append(_unfinished_entry(question, texts, ids))
            pictures |= texts.pictures
    writer = ExamWriter(path, folder)
    written = {output.name: entries, unfinished_path(output).name: unfinished}
    banks = [name for name, questions in written.items() if questions]
    exam = "" if file.paper.is_bare else writer.text(file.paper, banks)
    unplaced = [*file.unplaced, *(writer.unclear if exam else file.paper.every_unclear)]
    pictures |= writer.texts.pictures
    imported = Imported(questions, entries, pictures, unfinished, unplaced, exam, file.guess)
    if _is_too_large(imported.text, output):
        raise file_error(path, "is too large for one question file; split it")
    return imported


def _is_too_large(text: str, path: Path) -> bool:
    """Each question in the text has been loaded, so its size is all that can be wrong."""
    try:
        if text:
            documents.parse(text, path)
    except QuizError:
        return True
    return len(text.encode()) > documents.LARGEST_FILE


def _entry(question: ImportedQuestion, texts: TextConverter, ids: Counter[str]) -> str:
    keys = question_keys(question, texts)
    wanted = slug(_title(question), _ID_LENGTH if question.name else _ID_WORDS)
    question.id = _unused_id(wanted or "question", ids)
    comments = [without_unprintable(f"Changed: {c}", question) for c in list(question.changes)]
    return writing.entry({"id": question.id, **keys}, comments)


def _unfinished_entry(question: ImportedQuestion, texts: TextConverter, ids: Counter[str]) -> str:
    """It lacks an answer, so that it cannot be printed until someone has looked at it."""
    if not any(part.left_out for part in question.parts):
        for part in question.parts:
            part.left_out = question.left_out
    why = " ".join(f"{question.place.file.rpartition('[')[2][:-1]}: {question.left_out}".split())
    return f"# {without_unprintable(why, question)}\n{_entry(question, texts, ids)}"


def _title(question: ImportedQuestion) -> str:
    """Its own name, or else its first words."""
    source = next(filter(None, (each.text.source for each in (question, *question.parts))), "")
    text = re.sub(r"<[/a-z][^<>]*>|&\w+;", " ", question.name or source[:2000])
    words = without_unprintable(text, question).split()
    name = " ".join(words[:10])[:80]
    return f"{name}…" if len(words) > 10 else name


def slug(text: str, most_words: int = _ID_LENGTH) -> str:
    text = re.sub("['’]", "", text[:200].casefold())
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    slug = "-".join(kept.split()[:most_words])
    return slug if len(slug) <= _ID_LENGTH else slug[: _ID_LENGTH + 1].rsplit("-", 1)[0]


def _unused_id(wanted: str, uses: Counter[str]) -> str:
    """`wanted`, or else wanted-2, wanted-3 and so on. `uses` counts each id that is taken."""
    id = wanted
    while id in uses:
        uses[wanted] += 1
        id = f"{wanted}-{uses[wanted]}"
    uses[id] = 1
    return id


def _check(entry: str, pictures: dict[str, bytes], path: Path) -> None:
    """Load and check the question as `quizgen check` will, in a scratch folder."""
    for name, data in pictures.items():
        files.write_whole(path.parent / name, data)
    try:
        (template,) = parse_bank(*documents.parse(entry, path)).values()
        faults = check(template, 1).faults
    except QuizError as error:
        faults = error.faults
    if faults:
        raise LeftOut(faults[0].message)
