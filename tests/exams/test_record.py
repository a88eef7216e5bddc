"""record.json has a schema for each format, and older formats are migrated to the classes."""

import json
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest

from quizgen.errors import QuizError
from quizgen.exams.record import FORMAT, Record, load_record
from quizgen.items import plain
from quizgen.items.document import Caption, Gap, Grid, Paragraph
from quizgen.items.item import AnswerTable

STORED = Path(__file__).parents[1] / "stored"
FORMS_1 = STORED / "forms-1/keys/record.json"


def schema_of(root):
    """One line for each field of each class that `root` reaches, in alphabetical order."""
    lines, seen = [], set()

    def spelled(hint):
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            return " | ".join(sorted(map(spelled, arguments)))
        if origin is Literal:
            return " | ".join(sorted(map(repr, arguments)))
        if origin:
            return f"{origin.__name__}[{', '.join(map(spelled, arguments))}]"
        if is_dataclass(hint) and hint not in seen:
            seen.add(hint)
            hints = get_type_hints(hint)
            for field in fields(hint):
                default = "" if field.default is MISSING else f" = {field.default!r}"
                lines.append(f"{hint.__name__}.{field.name}: {spelled(hints[field.name])}{default}")
        return {...: "...", type(None): "None"}.get(hint) or hint.__name__

    spelled(root)
    return sorted(lines)


def test_the_classes_fit_the_schema_of_the_newest_format():
    found = schema_of(Record)
    Path("found.schema").write_text("\n".join(found) + "\n", "utf-8")
    schema = STORED / f"record-{FORMAT}.schema"
    advice = (
        "the stored form has changed: add a migration to quizgen/exams/migrations.py, and copy "
        f"{Path('found.schema').resolve()} to tests/stored/ under the number of the new format"
    )
    assert schema.is_file() and found == schema.read_text("utf-8").splitlines(), advice


def test_format_1_gains_its_captions_steps_and_answer_tables():
    [version] = load_record(FORMS_1).exam.versions
    items = {question.item.id: question.item for question in version.questions}

    models = items["example-better-model"].text
    assert list(map(type, models)) == [Caption, Grid, Caption, Grid, Paragraph]

    table, precision, _, f1 = items["example-case-study"].parts
    assert plain.blocks(table.prompt) == "Complete the confusion matrix."
    assert isinstance(table.answer, AnswerTable) and len(table.blanks) == 4
    assert table.answer.table.cells == ((Gap(1), Gap(2)), (Gap(3), Gap(4)))
    [read_off], [calculated] = precision.solution, f1.solution
    assert read_off.grid.marked and "Precision" in plain.blocks(read_off.working)
    assert calculated.grid is None and plain.blocks(calculated.working).startswith("F₁ =")

    [match] = items["example-match"].parts
    assert match.answer.is_matching and not match.prompt


def test_a_migrated_record_is_stored_and_read_again_whole():
    record = load_record(FORMS_1)
    Path("record.json").write_bytes(b"".join(record.to_json()))
    assert load_record(Path("record.json")) == record


def test_a_record_is_plain_json_however_its_lines_are_broken(run):
    run("build", "--versions", "3", "--format", "responses", "-o", "out")
    path = Path("out/keys/record.json")
    text, record = path.read_text("utf-8"), load_record(path)
    assert [version.number for version in record.exam.versions] == [1, 2, 3]
    for same in (json.dumps(json.loads(text), indent=1), text.replace("\n", "\r\n"), f"{text}\n"):
        path.write_bytes(same.encode())
        assert load_record(path) == record

    lines = text.split("\n")
    for damaged in (lines[:-1], lines[:1] + lines[2:], [lines[0], lines[1][:-1], *lines[2:]]):
        path.write_bytes("\n".join(damaged).encode())
        with pytest.raises(QuizError, match="is damaged"):
            load_record(path)
