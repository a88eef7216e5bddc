"""Which marked paper belongs to each row of a class list."""

from collections import defaultdict
from collections.abc import Sequence

from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.roster import ClassList, same_id, same_name
from quizgen.errors import Faults, file_error


def papers_by_row(listed: ClassList, papers: Sequence[MarkedPaper]) -> list[MarkedPaper | None]:
    """By id, or by the whole name where either side has no id. A row in doubt is a fault."""
    table, faults = listed.table, Faults()
    by_id = {same_id(paper.student.id): paper for paper in papers if paper.student.id}
    by_name: defaultdict[frozenset[str], list[MarkedPaper]] = defaultdict(list)
    for paper in papers:
        if paper.student.name and not (paper.student.id and listed.id_column is not None):
            by_name[_words(paper.student.name)].append(paper)

    found: list[MarkedPaper | None] = []
    first_rows: dict[int, int] = {}
    for row, person, key in zip(table.rows, listed.people, _ids(listed, by_id), strict=True):
        name, place = person.name if person else "", table.place(row[listed.id_column or 0])
        fitting = [by_id[key]] if key in by_id else by_name.get(_words(name), [])
        found.append(fitting[0] if fitting else None)
        if not fitting:
            continue
        student = fitting[0].student
        here, there = _words(name), _words(student.name)
        if len(fitting) > 1:
            faults.add(f'{len(fitting)} papers are named "{name}"; give each an id', place)
        elif not (here <= there or there <= here):
            message = f'the id "{student.id}" is "{name}" here, and "{student.name}" in the exam'
            faults.add(f"{message}; mend the id or the name", place)
        elif (first := first_rows.setdefault(id(fitting[0]), place.line)) != place.line:
            faults.add(f"{student.title} is in row {first} too; delete one of them", place)
    faults.raise_any()
    if papers and not first_rows:
        advice = f"check that it is this class's, with ids such as {papers[0].student.title}"
        raise file_error(table.file, f"lists none of the students who were marked; {advice}")
    return found


def _ids(listed: ClassList, marked: dict[str, MarkedPaper]) -> list[str]:
    """An exam may know its students by Canvas's own ID, and not by their student numbers."""
    ids = [same_id(person.id) if person else "" for person in listed.people]
    own = listed.table.find("id") if listed.system == "canvas" else None
    if own is None or not marked.keys().isdisjoint(ids):
        return ids
    rows = zip(listed.table.rows, listed.people, strict=True)
    return [same_id(row[own].text) if person else "" for row, person in rows]


def _words(name: str) -> frozenset[str]:
    return frozenset(same_name(name))
