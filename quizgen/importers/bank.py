"""From a teacher's bank to a question file that has been loaded and drawn."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from quizgen import files
from quizgen.authoring.bank import Library
from quizgen.authoring.checks.report import check
from quizgen.authoring.yaml import documents
from quizgen.errors import Fault, Place, QuizError
from quizgen.importers import aiken, gift, moodle, spreadsheet, yaml_text
from quizgen.importers.answer_forms import Forms
from quizgen.importers.imported_question import Found, LeftOut
from quizgen.importers.markup import Markup, printable
from quizgen.items.pictures import Picture

LARGEST, MOST_QUESTIONS = 64 << 20, 15_000
_ID_WORDS, _ID_LENGTH = 6, 40
_ENDINGS = {".xml": "moodle", ".gift": "gift"} | dict.fromkeys(
    (".csv", ".tsv", ".xlsx", ".xls"), "sheet"
)
# Canvas and Moodle's packages, and documents.
_NOT_IMPORTED = (".zip", ".imscc", ".mbz", ".doc", ".docx", ".odt", ".ods", ".pdf")
_KNOWN = "give GIFT, Aiken, Moodle XML, or a CSV or xlsx file of multiple-choice questions"
_READERS: dict[str, Callable[[str, str], Iterable[Found]]] = {
    "moodle": moodle.read,
    "gift": gift.read,
    "aiken": aiken.read,
}


class Entry(NamedTuple):
    found: Found
    id: str
    yaml: str
    pictures: set[Picture]


class Imported(NamedTuple):
    """`found` has every question of the bank, and `entries` those that can be written."""

    found: list[Found]
    entries: list[Entry]
    folder: str

    @property
    def text(self) -> str:
        return "".join(entry.yaml for entry in self.entries).removesuffix("\n")

    def remarks(self) -> list[Fault]:
        """Each question that is left out or changed."""
        ids = {id(entry.found): entry.id for entry in self.entries}
        return [
            Fault(f'left out "{_name(each)}": {each.left_out}', each.place)
            if each.left_out
            else Fault(f"changed {ids[id(each)]}: {'; '.join(each.changes)}", each.place)
            for each in self.found
            if each.left_out or each.changes
        ]

    def write(self, path: Path, aside: Path | None) -> None:
        """The pictures go first, so that the file never cites one that is not there."""
        for picture in {picture for entry in self.entries for picture in entry.pictures}:
            # A picture is named by its hash, so one that is there is this one, or an edit of it.
            if not (target := path.parent / self.folder / picture.name).exists():
                files.write_whole(target, picture.data)
        files.write_whole(path, self.text.encode(), aside)


def read_bank(path: Path, format: str | None, output: Path, library: Library) -> Imported:
    found, folder = (
        list(islice(_read(path, format), MOST_QUESTIONS + 1)),
        f"{_slug(output.stem) or 'question'}-images",
    )
    if not found:
        raise QuizError(Fault("holds no questions", Place(str(path))))
    if len(found) > MOST_QUESTIONS:
        message = f"holds more than {MOST_QUESTIONS:,} questions; split it"
        raise QuizError(Fault(message, Place(str(path))))
    entries, ids = [], _Ids()
    with TemporaryDirectory() as scratch:
        for each in (each for each in found if not each.left_out):
            with each.attempt():
                entry = _entry(each, folder, ids)
                _prove(entry, Path(scratch, "questions.yaml"), folder, library)
                entries.append(entry)
    imported = Imported(found, entries, folder)
    if _is_too_large(imported.text, output):
        raise QuizError(Fault("is too large for one question file; split it", Place(str(path))))
    return imported


def _entry(found: Found, folder: str, ids: _Ids) -> Entry:
    markup = Markup(found, folder)
    keys = Forms(found, markup).question()
    id = ids.new(_slug(_name(found), _ID_LENGTH if found.name else _ID_WORDS) or "question")
    comments = [printable(f"Changed: {change}", found) for change in list(found.changes)]
    return Entry(found, id, yaml_text.entry({"id": id, **keys}, comments), markup.pictures)


def _is_too_large(text: str, path: Path) -> bool:
    """Each question in the text has been loaded, so its size is all that can be wrong."""
    try:
        if text:
            documents.parse(text, path)
    except QuizError:
        return True
    return len(text.encode()) > documents.LARGEST_FILE


def _read(path: Path, format: str | None) -> Iterable[Found]:
    format = format or _ENDINGS.get(path.suffix.lower())
    if not format and path.suffix.lower() in _NOT_IMPORTED:
        raise QuizError(Fault(f"is not of a kind that is imported; {_KNOWN}", Place(str(path))))
    text = "" if format == "sheet" else files.read_text(path, LARGEST)
    format = format or _format_of(text, path)
    return spreadsheet.read(path) if format == "sheet" else _READERS[format](text, str(path))


def _format_of(text: str, path: Path) -> str:
    if re.match(r"\s*<(\?xml|quiz)", text):
        return "moodle"
    answer_lines = len(aiken.ANSWER.findall(text.replace("\r", "\n")))
    if answer_lines and answer_lines >= len(re.findall(r"\{\s*[=~#TF]", text)):
        return "aiken"
    if re.search(r"(?im)^(?=.*\bquestion\b)(?=.*\banswer\b)[^{\n]*\t", text[:5000]):
        return "sheet"
    if "{" in text:
        return "gift"
    raise QuizError(
        Fault(f"holds no questions in a form that is known; {_KNOWN}", Place(str(path)))
    )


def _name(found: Found) -> str:
    text = re.sub(r"<[/a-z][^<>]*>|&\w+;", " ", found.name or found.text.source[:2000])
    words = printable(text, found).split()
    return " ".join(words[:10])[:80] + "…" * (len(words) > 10)


def _slug(text: str, most_words: int = _ID_LENGTH) -> str:
    text = re.sub("['’]", "", text[:200].casefold())
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    slug = "-".join(kept.split()[:most_words])
    return slug if len(slug) <= _ID_LENGTH else slug[: _ID_LENGTH + 1].rsplit("-", 1)[0]


class _Ids:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._repeats: Counter[str] = Counter()

    def new(self, wanted: str) -> str:
        id = wanted
        while id in self._taken:
            self._repeats[wanted] += 1
            id = f"{wanted}-{self._repeats[wanted] + 1}"
        self._taken.add(id)
        return id


def _prove(entry: Entry, path: Path, folder: str, library: Library) -> None:
    """Load and check the question as `quizgen check` will, in a scratch folder."""
    for picture in entry.pictures:
        files.write_whole(path.parent / folder / picture.name, picture.data)
    try:
        faults = check(library.parse(*documents.parse(entry.yaml, path))[entry.id], 1).faults
    except QuizError as error:
        faults = error.faults
    if faults:
        raise LeftOut(faults[0].message)
