"""An exam's folder, opened for marking: its record, its corrections and the replies so far."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from quizgen.authoring.bank import Library
from quizgen.classroom import merging
from quizgen.classroom.corrections import read_corrections
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.marking import Mends, mark_paper
from quizgen.classroom.reply_store import Kept, read_kept
from quizgen.classroom.responses import read_responses
from quizgen.classroom.results import Results
from quizgen.classroom.roster import same_id
from quizgen.classroom.slips import ranked_slips
from quizgen.errors import Fault, Faults, Place, QuizError
from quizgen.exams.origins import Origins
from quizgen.exams.record import read_record

# The later names are what Windows makes of the first, when it hides a file's ending.
_CORRECTIONS = ("corrections.yaml", "corrections.yml", "corrections.yaml.txt")


class Gradebook:
    """Nothing here writes. `left_out` gathers faulty rows, and `notes` what else to tell."""

    def __init__(self, folder: Path, library: Library) -> None:
        self.folder, self.record = folder, read_record(folder)
        self.origins, self.left_out = Origins(self.record, library), Faults()
        self.notes: list[str] = []

    @cached_property
    def kept(self) -> Kept:
        return read_kept(self.folder, len(self.record.exam.versions))

    @cached_property
    def mends(self) -> Mends:
        found = sorted(path for path in self.folder.iterdir() if path.name.lower() in _CORRECTIONS)
        if len(found) > 1:
            message = f"there is {found[0].name} too; keep all corrections in one file"
            raise QuizError(Fault(message, Place(str(found[1]))))
        return read_corrections(found[0], self.record, self.origins, self.notes) if found else {}

    def add(self, paths: Iterable[Path]) -> None:
        """A fault in a whole file, or in the corrections, stops everything."""
        exam, students, faults = self.record.exam, self.kept.students, Faults()
        for path in paths:
            with faults.gathered():
                entries = read_responses(path, exam, self.left_out, self.notes)
                if not entries and not self.left_out.found:
                    self.notes.append(f"{path} holds no replies; fill it in, and save it")
                source = merging.source_of(path, self.folder)
                merging.Merger(students, exam, source, self.left_out, self.notes).merge(entries)
        with faults.gathered():
            _ = self.mends
        self.left_out.sort()
        if faults.found:
            raise QuizError(*faults.found, *self.left_out.found)

    def forget(self, who: str) -> None:
        self.notes.append(f"Forgot the replies of {merging.forget(self.kept.students, who).title}.")

    def results(self) -> Results:
        """In the order of the roster, and then as first read."""
        exam, mends = self.record.exam, self.mends
        order = {same_id(paper.id): n for n, paper in enumerate(exam.papers) if paper.id}
        students = sorted(self.kept.students, key=lambda s: order.get(same_id(s.id), len(order)))
        papers = [mark_paper(exam, student, mends) for student in students]
        pairs = ((mark_paper(exam, p.student, {}), p) for p in papers) if mends else ()
        changes = [(old, new) for old, new in pairs if _marks(old) != _marks(new)]
        return Results(papers, merging.absent(exam, students), ranked_slips(papers), changes)


def _marks(paper: MarkedPaper) -> object:
    return paper.total, paper.out_of
