"""printings.json: the other folders that `build --again` has made of one exam.

A folder whose keys were mended in a later printing is not marked until the teacher says which
printing the class sat.
"""

import glob
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from pydantic_core import to_json

from quizgen import files
from quizgen.errors import Place, QuizError, advised
from quizgen.exams.differences import differences
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record, is_format_1
from quizgen.items import stored
from quizgen.messages import command_line

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Printing:
    """Another folder, by its path from this one.

    Only of a later printing: the ids whose keys are `mended` there, and whether its papers differ
    in their numbers or marks. It is `ruled_out` once the teacher has said that it was not sat.
    """

    folder: str
    mended: tuple[str, ...] = ()
    differs_otherwise: bool = False
    ruled_out: bool = False


@dataclass(frozen=True, slots=True)
class _File:
    printings: tuple[Printing, ...]


class Marking(NamedTuple):
    """How far the marking of a folder has got.

    `arguments` followed the folder on the command line. `graded` are all the files that it has
    read, and `corrections` describes each entry that a later printing would need too.
    """

    arguments: Sequence[str]
    graded: Sequence[Path]
    rekeyed: Collection[str]
    corrections: Sequence[str]


def _read(folder: ExamFolder) -> list[Printing]:
    if not folder.printings.exists():
        return []
    advice = "delete it, if this is the printing that the class sat"
    with stored.opened(folder.printings, FORMAT, advice) as data:
        return list(stored.restore(_File, data).printings)


def _write(folder: ExamFolder, printings: Sequence[Printing]) -> None:
    files.write_whole(folder.printings, stored.dump(_File(tuple(printings)), format=FORMAT))


def _path(folder: ExamFolder, printing: Printing) -> Path:
    return (folder.path.resolve() / printing.folder).resolve()


def others(folder: ExamFolder) -> list[Path]:
    return [_path(folder, printing) for printing in _read(folder)]


def last_with_other_keys(folder: ExamFolder) -> Path | None:
    """The latest printing whose keys, marks or numbers differ from these."""
    later = [each for each in _read(folder) if each.mended or each.differs_otherwise]
    return _path(folder, later[-1]) if later else None


def _as_typed(folder: ExamFolder, printing: Printing) -> ExamFolder:
    return ExamFolder(Path(files.path_from(Path.cwd(), _path(folder, printing))), folder.reach)


def check_reach(folder: ExamFolder) -> None:
    """Of this printing, and of each other that is still where it was."""
    folder.check_reach()
    listed: list[Printing] = []
    with suppress(QuizError):  # A damaged list leads nowhere, and marking names its fault.
        listed = _read(folder)
    for other in (_as_typed(folder, printing) for printing in listed):
        if other.path.exists():
            other.check_reach()


def graded_siblings(folder: ExamFolder, record: Record) -> Iterator[tuple[ExamFolder, Record]]:
    """The other printings that have results or corrections, and are still where they were."""
    for other in (_as_typed(folder, printing) for printing in _read(folder)):
        if other.path.resolve() != folder.path.resolve():
            with suppress(OSError, QuizError):
                is_used = other.results.is_dir() or other.corrections.is_file()
                if is_used and (theirs := other.read_record()).seed == record.seed:
                    yield other, theirs


def add_printing(source: ExamFolder, new: ExamFolder, record: Record) -> list[str]:
    """Tell `source`, and each printing that it knows, of the new one. Says which could not be."""
    known = [source.path.resolve()]
    with suppress(QuizError):
        known += [_path(source, printing) for printing in _read(source)]
    earlier, untold = [], []
    for folder in map(ExamFolder, dict.fromkeys(known)):
        if folder.path == new.path.resolve() or not folder.record.is_file():
            continue
        try:
            with folder.locked():
                if (old := folder.read_record()).seed != record.seed:
                    continue
                earlier.append(Printing(files.path_from(new.path, folder.path)))
                found = differences(old.exam, record.exam, is_format_1(folder.record, old.seed))
                later = Printing(files.path_from(folder.path, new.path), *found)
                _write(folder, [*(p for p in _read(folder) if p.folder != later.folder), later])
        except (OSError, QuizError):
            untold.append(f"{folder.path} could not be told of this printing, and keeps its keys.")
    _write(new, earlier)
    return untold


def _known(folder: ExamFolder, record: Record) -> list[Printing]:
    listed = _read(folder)
    return [*_unlisted(folder, record, {printing.folder for printing in listed}), *listed]


def _unlisted(folder: ExamFolder, record: Record, listed: Collection[str]) -> Iterator[Printing]:
    """0.1.0 kept no list. Its rebuilds of friday lie beside that, as friday-2, friday-3, ..."""
    if not is_format_1(folder.record, record.seed):
        return
    stem, numbers = _numbered(folder.path.resolve())
    for path in sorted(folder.parent.glob(f"{glob.escape(stem)}-[0-9]*"), key=_numbered):
        other, name = ExamFolder(path), files.path_from(folder.path, path)
        is_later = _numbered(path)[0] == stem and _numbered(path)[1] > numbers
        if is_later and name not in listed and is_format_1(folder.reach(other.record), record.seed):
            with suppress(QuizError):  # A damaged one cannot be marked in this one's place.
                later = other.read_record()
                if _kept_by_a_rebuild(later) == _kept_by_a_rebuild(record):
                    yield Printing(name, *differences(record.exam, later.exam))


def _numbered(folder: Path) -> tuple[str, list[int]]:
    """Of friday-2-3, "friday" and [2, 3]."""
    stem = re.sub(r"(-[0-9]+)+$", "", folder.name)
    return stem, [int(number) for number in folder.name.removeprefix(stem).split("-")[1:]]


def _kept_by_a_rebuild(record: Record) -> object:
    ids = [[question.item.id for question in version.questions] for version in record.exam.versions]
    return record.request.sources, record.exam.papers, ids


def rule_out_later(folder: ExamFolder, record: Record) -> None:
    """The class sat this printing, and its own keys stand."""
    if printings := _known(folder, record):
        _write(folder, [replace(printing, ruled_out=True) for printing in printings])


def in_question(folder: ExamFolder, record: Record, rekeyed: Collection[str]) -> list[Printing]:
    """The later printings that may have been sat: none, if all that they mended is rekeyed here."""
    known = _known(folder, record)
    later = [p for p in known if (p.mended or p.differs_otherwise) and not p.ruled_out]
    is_said = later and later[-1].mended and set(later[-1].mended).issubset(rekeyed)
    return [] if is_said else later


def check_sat(folder: ExamFolder, record: Record, marking: Marking) -> None:
    """Ask which printing was sat, unless the corrections have said so."""
    if later := in_question(folder, record, marking.rekeyed):
        lines = _answers(folder, later, marking)
        problem, place = "was built again with other keys or marks", Place(str(folder.path))
        advice = "\n".join(["which printing did the class sit?", *lines])
        raise QuizError(advised(problem, "choose printing", advice, place))


def _answers(folder: ExamFolder, later: Sequence[Printing], marking: Marking) -> Iterator[str]:
    arguments, graded, rekeyed, corrections = marking
    for printing in reversed(later):
        other = _as_typed(folder, printing)
        gone = "" if other.record.is_file() else " (it has moved; put in where it is now)"
        own = graded or ([other.responses] if arguments else [])
        yield f"  If they sat {other.path}{gone}:"
        if corrections:
            yield f"    first copy these to {other.corrections}:"
            yield from (f"      {each}" for each in corrections)
        yield _command(other.path, *own)
        yield from (
            f"    ({f} has moved; put in where it is now)" for f in graded if not f.exists()
        )
    if ids := [id for id in later[-1].mended if id not in rekeyed]:
        yield f"  If they sat {folder.path}, add these lines to {folder.corrections}:"
        # Not indented, so that they can be pasted below the entries that are there.
        yield from (f"- id: {to_json(id).decode()}\n  rekey: true" for id in ids)
        yield "  and then, to mark with the mended keys:"
        yield _command(folder.path, *arguments)
    yield f"  If they sat {folder.path}, and its own keys and marks are right:"
    yield _command(folder.path, *(arguments or ["--again"]), "--as-printed")


def _command(*arguments: object) -> str:
    return f"    quizgen grade {command_line(*arguments)}"
