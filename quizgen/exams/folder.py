"""An exam's folder: the one place that knows where each of its files lies."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from quizgen import files
from quizgen.errors import Fault, Place, QuizError
from quizgen.exams.record import Record, Request, load_record, load_request
from quizgen.items.paper import Paper


class ExamFolder:
    """The folder need not exist yet. Each format names its own files in `papers` and `keys`.

    A path that one of its files names goes through `reach`, which raises if that may not be read.
    """

    def __init__(self, path: Path, reach: Callable[[Path], Path] = Path) -> None:
        self.path, self.reach = path, reach
        self.papers = path / "papers"
        self.data = self.papers / "data"
        self.keys = path / "keys"
        self.record = self.keys / "record.json"
        self.printings = self.keys / "printings.json"
        self.rekeyed = self.keys / "rekeyed.json"
        self.corrections = path / "corrections.yaml"
        self.responses = path / "responses.xlsx"
        self.grades = path / "grades.yaml"
        self.results = path / "results"
        self.replies = self.results / "replies.json"
        self.totals = self.results / "totals.json"
        self.marks = self.results / "marks.csv"
        self.report = self.results / "report.html"
        self.feedback = self.results / "feedback.pdf"
        self.students = self.results / "students"
        self.mail_merge = self.results / "mail-merge.csv"
        self.upload = self.results / "upload.csv"
        self.handout_digests = self.results / ".handouts"
        self.sheets_basis = self.results / ".sheets"
        self.marks_only = self.results / ".marks-only"
        self.full_feedback = self.results / ".full-feedback"
        self.edited = self.results / "edited"
        self.dropped = self.results / "dropped"
        self.scanned = self.results / "scanned.csv"
        self.scan_log = self.results / "scanned.json"
        self.review = self.results / "review.html"

    @property
    def parent(self) -> Path:
        return Path(os.path.realpath(self.path)).parent  # resolve() raises on a looped link.

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Wait until no other run is writing here. A run that is killed lets go by itself."""
        from filelock import FileLock  # This is slow, and most commands lock nothing.

        self.check_built()
        with FileLock(self.keys / ".lock"):
            yield

    def check_reach(self) -> None:
        """Any of its own files may be a link."""
        for path in (each for each in vars(self).values() if isinstance(each, Path)):
            self.reach(path)

    def check_built(self) -> None:
        if not self.record.is_file():
            name = self.record.relative_to(self.path).as_posix()
            advice = "name a folder that `quizgen build` wrote"
            raise QuizError(Fault(f"has no {name}; {advice}", Place(str(self.path))))

    def read_record(self) -> Record:
        self.check_built()
        record = load_record(self.record)
        return replace(record, request=record.request.moved_to(self.parent))

    def read_request(self) -> tuple[str, Request]:
        """With the seed."""
        self.check_built()
        seed, request = load_request(self.record)
        return seed, request.moved_to(self.parent)

    def find_grades(self) -> Path | None:
        names = ("grades.yaml", "grades.yml", "grades.yaml.txt")
        found = sorted(path for path in self.path.iterdir() if path.name.lower() in names)
        if len(found) > 1:
            message = f"there is {found[0].name} too; keep the grades in one file"
            raise QuizError(Fault(message, Place(str(found[1]))))
        return found[0] if found else None

    def scanned_page(self, digest: str) -> Path:
        """The straightened image of a page that was read."""
        return self.results / "scans" / f"{digest}.jpg"

    def unused_edited_marks(self) -> Path:
        return files.unused(self.results / "marks-edited.csv")

    def unused_reprint(self, paper: Paper) -> Path:
        name = re.sub(r"[^\w-]", "_", paper.id)[:40] or f"version-{paper.version}"
        return files.unused(self.papers / f"reprint-{name}.pdf")

    def unused_follow_up(self) -> ExamFolder:
        return ExamFolder(files.unused(self.path / "follow-up"))
