"""The replies and corrections that another printing of an exam holds, and this one lacks."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from quizgen import files
from quizgen.classroom.correction_entries import Entry, find_targets, read_entries
from quizgen.classroom.reply_store import ReplyStore, read_replies
from quizgen.classroom.source_rows import BROWSER, SourceRow
from quizgen.errors import Faults, Note, QuizError, advised
from quizgen.exams.corrections_file import find_corrections
from quizgen.exams.differences import differences
from quizgen.exams.folder import ExamFolder
from quizgen.items.paper import Exam
from quizgen.messages import command_line, first_few

_MOST_NAMED = 12


def graded_files(folder: ExamFolder, store: ReplyStore) -> list[Path]:
    paths = [row.path for row in store.rows] + [row.path for row in store.left_out]
    return [_from_here(folder, path) for path in dict.fromkeys(paths) if path != BROWSER]


def described(entry: Entry) -> str:
    spec = entry.spec
    what = f'"{spec.id}"' if spec.id else f"question {spec.question}"
    whose = f" for {spec.student}" if spec.student else ""
    return f"{entry.where.place}: the correction of {what}{whose}"


def what_is_lacking(
    folder: ExamFolder, store: ReplyStore, entries: Sequence[Entry], other: ExamFolder, exam: Exam
) -> list[Note]:
    """`store` and `entries` are this folder's, and `exam` is the other's.

    Nothing is taken over, as some of the class may have sat each printing.
    """
    heading = f"{other.path} is another printing of this exam"
    try:
        lines = list(_replies(folder, store, other, read_replies(other.replies, exam)))
        lines += (
            advised(
                f"  {described(entry)}. If it applies here,",
                "copy correction",
                f"copy it to {folder.corrections}.",
                None,
                entry.where.place,
            )
            for entry in _corrections(store.exam, entries, other, exam)
        )
    except QuizError as error:
        return [f"{heading}, and may hold replies or corrections that {folder.path} lacks: {error}"]
    told = f"{heading}. These are there, and are not counted in {folder.path}:"
    return [told, *lines] if lines else []


def _replies(
    folder: ExamFolder, store: ReplyStore, other: ExamFolder, theirs: ReplyStore
) -> Iterator[Note]:
    """A row is here if its file gave one for that student, or other files said the same."""
    given = {(row.source, row.owner) for row in store.rows}
    said = {(row.owner, reply) for row in store.rows for reply in row.firm_replies.items()}
    lacking: defaultdict[tuple[str, bool], list[SourceRow]] = defaultdict(list)
    for row in theirs.rows:
        is_said = all((row.owner, reply) in said for reply in row.firm_replies.items())
        if not (is_said or (row.source, row.owner) in given):
            lacking[row.path, row.has_left].append(row)
    for (path, has_left), rows in lacking.items():
        file = _from_here(other, path)
        who = first_few(dict.fromkeys(row.title for row in rows), _MOST_NAMED)
        source = BROWSER if path == BROWSER else file
        told = f"  Replies of {who}, from {source}. If they sat {folder.path}:"
        if path == BROWSER:
            yield f"{told} enter them again there"
        elif has_left or not file.is_file():
            yield f"{told} type them again, as they are no longer in that file"
        else:
            yield advised(told, "grade file", f"quizgen grade {command_line(folder.path, file)}")


def _corrections(
    own_exam: Exam, own: Iterable[Entry], other: ExamFolder, exam: Exam
) -> Iterator[Entry]:
    path, faults = find_corrections(other, (), []), Faults()
    entries = read_entries(other.reach(path), faults) if path else []
    faults.raise_any()
    here = list(map(_effect, own))
    lacking = [entry for entry in entries if _effect(entry) not in here]
    has_rekey = any(entry.spec.rekey for entry in lacking)
    mended = differences(exam, own_exam)[0] if has_rekey else ()
    return (entry for entry in lacking if not _rekeys(entry, exam, mended))


def _effect(entry: Entry) -> object:
    return dict(entry.spec) | {"reason": "", "file": ""}


def _rekeys(entry: Entry, exam: Exam, ids: Collection[str]) -> bool:
    return bool(entry.spec.rekey) and find_targets(entry, exam)[0].question.item.id in ids


def _from_here(folder: ExamFolder, path: str) -> Path:
    return Path(files.path_from(Path.cwd(), folder.path.resolve() / path))
