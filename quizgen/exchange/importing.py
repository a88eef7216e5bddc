"""From a teacher's bank to a question file that has been loaded and drawn."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from quizgen import files
from quizgen.authoring.bank import Library
from quizgen.errors import Fault, Faults, Place, QuizError
from quizgen.exchange import aiken, gift, moodle_xml, sheet, yaml_text
from quizgen.exchange.forms import Forms
from quizgen.exchange.found import Found
from quizgen.exchange.markup import Markup, printable
from quizgen.items.pictures import Picture

LARGEST, MOST_QUESTIONS = 64 << 20, 20_000
_ID_WORDS, _ID_LENGTH = 6, 40
_ENDINGS = {".xml": "moodle", ".gift": "gift"} | dict.fromkeys(
    (".csv", ".tsv", ".xlsx", ".xls"), "sheet"
)
_READERS: dict[str, Callable[[str, str], Iterable[Found]]] = {
    "moodle": moodle_xml.read,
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

    def write(self, path: Path) -> None:
        """The pictures go first, so that the file never cites one that is not there."""
        for picture in {picture for entry in self.entries for picture in entry.pictures}:
            # A picture is named by its hash, so one that is there is this one, or an edit of it.
            if not (target := path.parent / self.folder / picture.name).exists():
                files.write_whole(target, picture.data)
        text = "".join(entry.yaml for entry in self.entries).removesuffix("\n")
        files.write_whole(path, text.encode())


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
    for each in (each for each in found if not each.left_out):
        with each.attempt():
            markup = Markup(each, folder)
            keys = Forms(each, markup).question()
            name = ids.new(_slug(_name(each), _ID_LENGTH if each.name else _ID_WORDS) or "question")
            comments = [printable(f"Changed: {change}", each) for change in list(each.changes)]
            yaml = yaml_text.entry({"id": name, **keys}, comments)
            entries.append(Entry(each, name, yaml, markup.pictures))
    return _proved(Imported(found, entries, folder), library, path)


def _read(path: Path, format: str | None) -> Iterable[Found]:
    format = format or _ENDINGS.get(path.suffix.lower())
    if format == "sheet":
        return sheet.read(path)
    text = files.read_text(path, LARGEST).removeprefix("\ufeff")
    format = format or _format_of(text, path)
    if format == "sheet":
        return sheet.read(path)
    return _READERS[format](text, str(path))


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
    advice = "give GIFT, Aiken, Moodle XML, or a CSV or xlsx file of multiple-choice questions"
    raise QuizError(
        Fault(f"holds no questions in a form that is known; {advice}", Place(str(path)))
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


def _proved(imported: Imported, library: Library, source: Path) -> Imported:
    """Load and draw the questions as every command will, and leave out any that fails."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "questions.yaml")
        while entries := imported.entries:
            imported.write(path)
            if not (faults := _faults(path, library)):
                break
            ends = list(accumulate(entry.yaml.count("\n") for entry in entries))
            for message, place, _ in faults:
                if not (place and place.line) or "too large" in message:
                    message = (
                        f"would give a question file that cannot be read ({message}); split it"
                    )
                    raise QuizError(Fault(message, Place(str(source))))
                found = entries[min(bisect_right(ends, place.line - 1), len(entries) - 1)].found
                found.left_out = found.left_out or message
            imported = imported._replace(entries=[e for e in entries if not e.found.left_out])
    return imported


def _faults(path: Path, library: Library) -> list[Fault]:
    faults = Faults()
    with faults.gathered():
        for template in library.load(path).values():
            with faults.gathered():
                template.draw(1)
    return faults.found
