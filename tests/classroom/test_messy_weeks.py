"""Weeks of typing, mistyping and mending, against a model of the rules in docs/responses.md."""

import random
from collections import Counter
from pathlib import Path

from quizgen.classroom.marking import mark_paper
from quizgen.classroom.merging import add_files, forget
from quizgen.classroom.reply_store import ReplyStore
from quizgen.errors import Faults
from quizgen.exams.folder import ExamFolder

CELLS = {"1": ["B", "A", "C"], "2": ["0.8", "0.5"], "3": ["recall", "x"], "4": ["2", "1", "0"]}
WORTH = {"B": 1, "0.8": 1, "recall": 1, "2": 2, "1": 1}
COLUMNS = {"scanned.csv": "123", "written.csv": "4", "late.csv": "1234"}
IDS = "1234"
FOLDER = ExamFolder(Path("out"))


def model(said, id):
    """The total from each file's last row for this id, or None if two of them disagree."""
    rows = [row for (_, whose), row in said.items() if whose == id]
    firm = {pair for row in rows for pair in row.items() if pair[1][:1] not in ("", "?")}
    if len(firm) > len(dict(firm)):
        return None
    return sum(WORTH.get(text, 0) for about, text in firm if about != "name")


def has_replies(row):
    return any(text for about, text in row.items() if about != "name")


def typed(rng, papers, file, with_names):
    """Some of the class, in any order, with at most one mistake."""
    rows = {
        id: {"name": f"Student {id}" if with_names else ""}
        | {c: papers[id][c] for c in COLUMNS[file]}
        for id in rng.sample(IDS, rng.randint(1, 4))
    }
    id, column = rng.choice(list(rows)), rng.choice(COLUMNS[file])
    match rng.choice(["none", "none", "id", "cell", "empty", "doubt", "row"]):
        case "id":
            rows[rng.choice(IDS + "9")] = rows.pop(id)
        case "cell":
            rows[id][column] = rng.choice(CELLS[column])
        case "empty":
            rows[id][column] = ""
        case "doubt":
            rows[id][column] = "?" + rng.choice(CELLS[column])
        case "row":
            rows[id] = dict.fromkeys(rows[id], "")
    return rows


def grade(store, record, rng, file, rows, replace=False):
    """The totals, and the ids of the rows that were named as held back."""
    lines = [["id", "name", *COLUMNS[file]]]
    lines += (["0" * rng.randint(0, 2) + id, *row.values()] for id, row in rows.items())
    Path(file).unlink(missing_ok=True)  # Some disks are slow to overwrite.
    Path(file).write_text("".join(",".join(line) + "\n" for line in lines))
    named = Faults()
    add_files(store, [Path(file)], record, FOLDER, replace, named, [])
    held = [row.id.lstrip("0") for row in store.rows if row.is_held]
    asked = [row for row in store.rows if row.moved_to and not row.is_held]
    assert len(named.found) == len(held) + len(asked)
    totals = {s.id.lstrip("0"): mark_paper(record.exam, s, {}).total for s in store.students}
    return totals, set(held)


def play(record, rng, with_names, seen):
    papers = {id: {column: rng.choice(CELLS[column]) for column in CELLS} for id in IDS}
    store, said, held = ReplyStore(record.exam), {}, set()
    for file in rng.choices(list(COLUMNS), k=5):
        rows = typed(rng, papers, file, with_names)
        # Told of a held row, the teacher does not just delete it, but empties it.
        empty = dict.fromkeys(["name", *COLUMNS[file]], "")
        rows |= {id: empty for id in sorted(held - rows.keys()) if (file, id) in said}
        totals, held = grade(store, record, rng, file, rows)
        said |= {(file, id): row for id, row in rows.items()}
        said = {key: row for key, row in said.items() if has_replies(row)}
        for id in IDS + "9":
            seen["held" if id in held else "right"] += 1
            if id not in held:
                assert totals.get(id, 0) == model(said, id)
            elif not with_names:  # A row may also be held for changing the name in its own file.
                assert model(said, id) is None

    # At the end of the week, the papers are typed once more without a mistake.
    name = {id: {"name": f"Student {id}" if with_names else ""} for id in IDS}
    for file, columns in COLUMNS.items():
        rows = {id: name[id] | {c: papers[id][c] for c in columns} for id in IDS}
        rows["9"] = dict.fromkeys(["name", *columns], "")
        totals, held = grade(store, record, rng, file, rows, with_names or rng.random() < 0.5)
    assert not held
    assert totals == {id: sum(WORTH.get(text, 0) for text in papers[id].values()) for id in IDS}


def mend_an_id(record, rng, seen):
    """A paper typed under the absent 9 gets its own id, and perhaps a cell is mended with it."""
    store, file = ReplyStore(record.exam), "late.csv"
    papers = {
        id: {"name": ""} | {column: rng.choice(CELLS[column]) for column in CELLS}
        for id in rng.sample(IDS, rng.randint(1, 4))
    }
    whose, column = rng.choice(list(papers)), rng.choice(list(CELLS))
    mistyped = papers[whose] | {column: rng.choice(CELLS[column])}
    first = dict(("9", mistyped) if id == whose else (id, row) for id, row in papers.items())
    grade(store, record, rng, file, first)
    grade(store, record, rng, file, papers)
    [absent] = [student for student in store.students if student.id.lstrip("0") == "9"]
    assert (absent.is_unsettled, absent.kept_from) == (True, ())
    seen["alone, and mended twice"] += len(papers) == 1 and mistyped != papers[whose]
    forget(store, "9")
    totals, _ = grade(store, record, rng, file, papers)
    assert totals == {id: model({(file, id): row}, id) for id, row in papers.items()}
    assert not store.unsettled()


def test_every_total_is_right_or_its_row_is_named(folder):
    folder.build()
    record, seen = FOLDER.read_record(), Counter()
    for week in range(200):
        play(record, random.Random(week), week % 2 == 0, seen)
        mend_an_id(record, random.Random(week), seen)
    assert seen["alone, and mended twice"] > 10
    assert 100 < seen["held"] < seen["right"] / 5
