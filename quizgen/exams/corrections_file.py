"""Finding an exam's corrections, and any file that was meant as them but is not read."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from quizgen.errors import Fault, Note, Place, QuizError, file_error
from quizgen.exams.folder import ExamFolder

# The last is what Windows makes of the first, when it hides a file's ending.
_READ = ("corrections.yaml", "corrections.yml", "corrections.yaml.txt")
_ENDINGS = re.compile(r"(\.(yaml|yml|yam|ymal|txt))*|\.ya?ml\.(rtf|docx?|odt)")


def find_corrections(
    folder: ExamFolder, responses: Iterable[Path], notes: list[Note]
) -> Path | None:
    """A misplaced file stops the marking, unless there is one in the right place too."""
    found = [path for path in _files_in(folder.path) if path.name.lower() in _READ]
    if len(found) > 1:
        raise file_error(
            found[1], f"there is {found[0].name} too; keep all corrections in one file"
        )
    strays = {path.resolve(): path for path in _lookalikes(folder, responses) if path not in found}
    if not found:
        message = (
            f"this is not read as corrections; save it as {folder.corrections}, in plain text,"
            " or give it another name if it is not for this exam"
        )
        if strays:
            raise QuizError(*(Fault(message, Place(str(path))) for path in strays.values()))
        return None
    if found[0].name != folder.corrections.name:
        notes.append(f"{found[0]} is read as {folder.corrections.name}")
    notes += (f"{path} is not read; only {found[0]} is" for path in strays.values())
    return found[0]


def _lookalikes(folder: ExamFolder, responses: Iterable[Path]) -> Iterator[Path]:
    """Inside the folder, one word of a name is enough. Outside, it may be a bank of questions."""
    for place in (folder.path, folder.results, folder.keys, folder.papers):
        yield from (path for path in _files_in(place) if any(map(_is_the_word, _words(path))))
    own = folder.path.resolve()
    for place in (own.parent, *(path.parent for path in responses)):
        # What lies in another exam's folder is that exam's.
        if place.resolve() != own and not ExamFolder(place).record.is_file():
            for path in _files_in(place):
                words = set(_words(path)).difference(_letters(own.name))
                if len(words) == 1 and _is_the_word(*words):
                    yield path


def _files_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if path.is_file())
    return []


def _words(path: Path) -> list[str]:
    """Those of its name, if its endings are of a file that may hold YAML. A backup has none."""
    name, dot, endings = path.name.lower().partition(".")
    return _letters(name) if _ENDINGS.fullmatch(dot + endings) else []


def _letters(name: str) -> list[str]:
    return re.findall("[a-z]+", name.lower())


def _is_the_word(word: str) -> bool:
    return bool(get_close_matches(word, ["corrections"], cutoff=0.85))
