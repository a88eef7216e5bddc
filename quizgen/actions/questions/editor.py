"""Writing one question, in the form or as YAML."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from typing import IO, NamedTuple

from quizgen.actions.library import Library
from quizgen.actions.questions import form as forms
from quizgen.actions.questions import import_notes, store
from quizgen.actions.questions.form import Field, Keys, QuestionForm
from quizgen.actions.questions.store import Address, QuestionFile
from quizgen.actions.questions.trial import Trial, tried
from quizgen.actions.questions.uses import exams_that_name
from quizgen.actions.workspace import Workspace
from quizgen.authoring.drawing.template import Seed, Template
from quizgen.authoring.markup.holes import HOLE
from quizgen.authoring.markup.images import load_picture
from quizgen.authoring.yaml import documents, writing
from quizgen.authoring.yaml.editing import rewritten
from quizgen.authoring.yaml.entries import Entry
from quizgen.authoring.yaml.excerpts import excerpt
from quizgen.authoring.yaml.places import Data, Node, Step, Where
from quizgen.errors import Fault, Place, QuizError, brief
from quizgen.importers.bank import slug

_ID_WORDS = 5
_NO_DRAW = re.compile(r'^".*" gave no sound draw .*? most often, ')
_AN_EQUATION = re.compile(r'"\w* *=[^=].*; compare with')
_IN_THE_FORM = {  # what a message says of YAML, and the same of the form
    'write "accept" in place of "answer"': 'choose "Word" above',
    'define it under "variables"': "add it as a random value",
    'write true or false, or else give "options"': 'choose "Choice" above',
    'under "unit"': 'under "Unit"',
    "each argument of randint()": "each end of the range",
    "; use round()": '; choose "is a decimal", or use round()',
    "cannot be read as an expression": "cannot be read as a formula",
    "write a list in square brackets, and a number like 1200.5, without commas": (
        "write a number with a point and no commas, as in 1200.5, and a list in square brackets"
    ),
    '"variables"': '"Random values"',
    '"require"': '"Only when"',
    '"decimals"': '"Decimal places"',
    '"sigfigs"': '"Significant figures"',
    '"tolerance"': '"Allow ±"',
    '"distractors"': "the number of wrong numbers",
}


class Typed(NamedTuple):
    """With a `form`, `source` is the YAML that the form changes."""

    address: Address
    source: str
    form: QuestionForm | None = None
    stamp: str | None = ""


def _question(source: str) -> tuple[Data, Where]:
    """The one question of an entry, or of a file that holds no list."""
    data, where = documents.parse(source, Path())
    return data[0] if isinstance(data, list) and len(data) == 1 else data, where


def _with(source: str, question: Keys) -> str:
    if not source.strip():
        return writing.document([question], ())
    where = _question(source)[1]
    return rewritten(where, [question] if isinstance(where.node.data, list) else question)


def _keys_of(source: str) -> Keys:
    question = _question(source)[0] if source.strip() else {}
    if not isinstance(question, dict):
        raise QuizError("this is not one question")
    return question


def form_for(source: str) -> QuestionForm | None:
    """None if it must be edited as YAML."""
    if not source.strip():
        return forms.blank_form()
    with suppress(QuizError):
        return None if Entry(source).has_anchors else forms.form_of(_keys_of(source))
    return None


def kept_keys(source: str) -> list[str]:
    """Of a question that the form holds."""
    return forms.other_keys(_keys_of(source))


def note_above(source: str) -> str:
    """The comment that leads an entry, in which an import says what it changed or lacked."""
    lines = takewhile(lambda line: line.startswith("#"), source.splitlines())
    return import_notes.for_the_form(" ".join(line.lstrip("# ") for line in lines))


def _unused_id(wanted: str, library: Library) -> str:
    taken = {each.template.id for each in library.search()}
    ids = (f"{wanted}-{n}" if n > 1 else wanted for n in count(1))
    return next(id for id in ids if id not in taken)


def copy_of(template: Template, library: Library) -> str:
    """As it was typed, under an id of its own."""
    id = _unused_id(f"my-{template.id.removeprefix('my-')}", library)
    source, data = excerpt(template.where), template.where.node.data
    assert isinstance(data, dict)
    question = {"id": id} | data | {"id": id}
    with suppress(QuizError):
        if _question(source)[1].node.data == [data]:
            return _with(source, question)
    return _with("", question)


def as_yaml(typed: Typed, library: Library | None = None) -> str:
    """A question in a list needs an id. With the `library`, it gets one that no other has."""
    if typed.form is None:
        return f"{typed.source.rstrip()}\n"
    saved, fields = _keys_of(typed.source), typed.form.fields
    if not fields["id"] and (not saved or isinstance(_question(typed.source)[1].node.data, list)):
        words = re.sub(r"!\[.*?\)|\$.*?\$", " ", HOLE.sub(" ", fields["text"]))
        wanted = slug(words, _ID_WORDS) or "question"
        fields = {**fields, "id": _unused_id(wanted, library) if library else "new-question"}
    return _with(typed.source, forms.applied(typed.form._replace(fields=fields), saved))


class Checked(NamedTuple):
    """Each fault and warning has its field of the form, which is unnamed if there is none."""

    trial: Trial
    faults: list[tuple[Fault, Field]]
    warnings: list[tuple[Fault, Field]]


def _checked(trial: Trial, source: str, form: QuestionForm | None) -> Checked:
    def placed(faults: Iterable[Fault]) -> list[tuple[Fault, Field]]:
        return [_in_form(each, source, form) if form else (each, ("", 0)) for each in faults]

    return Checked(trial, placed(trial.faults), placed(trial.warnings))


def preview(workspace: Workspace, typed: Typed, seed: Seed) -> Checked:
    source, file = as_yaml(typed), QuestionFile(workspace, typed.address, typed.stamp)
    return _checked(tried(file, source, seed), source, typed.form)


def save(
    workspace: Workspace, library: Library, typed: Typed, seed: Seed, despite_warnings: bool
) -> Checked:
    """It is saved unless the result has a fault or a warning."""
    source, file = as_yaml(typed, library), QuestionFile(workspace, typed.address, typed.stamp)
    trial = tried(file, source, seed, thoroughly=True)
    if not trial.faults:
        trial = trial._replace(faults=list(_of_ids(trial.templates, file, library)))
    if despite_warnings:
        trial = trial._replace(warnings=[])
    if not (trial.faults or trial.warnings):
        store.save(workspace, typed.address, source, typed.stamp)
    return _checked(trial, source, typed.form)


def _of_ids(templates: list[Template], file: QuestionFile, library: Library) -> Iterator[Fault]:
    """A new id must be free, and an exam must not be left without the question that it names."""
    name, old = (
        file.address.file,
        file.address.id or store.id_of(file.entry.text if file.entry else ""),
    )
    if not templates or (file.is_whole and not file.address.id):
        return
    first = templates[0].where
    place = Place(name, (first / "id").node.line, (first / "id").node.column)
    ids = [template.id for template in templates]
    for id in (id for id in ids if id != old):
        for other in (each for each in library.search(id) if each.file and each.template.id == id):
            yield Fault(
                f'a question in {other.file} is called "{brief(id)}"; choose another', place
            )
    is_gone = old not in ids and len([*file.with_id(old)]) < 2
    if is_gone and (exams := exams_that_name(library, file.path, old)):
        advice = "keep that name, or take it out of the exam first"
        yield Fault(
            f'the exam {", ".join(exams)} asks this question as "{brief(old)}"; {advice}', place
        )


def _in_form(fault: Fault, source: str, form: QuestionForm) -> tuple[Fault, Field]:
    message = _NO_DRAW.sub("no usable question could be drawn, as ", fault.message)
    for key, label in _IN_THE_FORM.items():
        message = message.replace(key, label)
    path: list[Step] = []
    with suppress(QuizError):
        root, position = _question(source)[1].node, (fault.place or Place(""))[1:]
        question = root.below[0] if isinstance(root.below, list) else root
        if position != (question.line, question.column):  # which stands for the whole question
            path = _path_to(question, position)
    field = _field(path, form)
    if field[0] != "require" and _AN_EQUATION.match(message):
        message = f"{message.rpartition('; ')[0]}; write only what comes after the = sign"
    if "add it as a random value" in message and (names := [v.name for v in form.values if v.name]):
        message = message.replace("is not known;", f"is not known (you have {', '.join(names)});")
    return Fault(message), field


def _path_to(node: Node, position: tuple[int, int]) -> list[Step]:
    """The keys and list places that lead to the value at this line and column."""
    below: list[tuple[Step, Node, Node]]
    if isinstance(node.below, dict):
        below = [(name, key, value) for name, (key, value) in node.below.items()]
    else:
        below = [(n, value, value) for n, value in enumerate(node.below or ())]
    begun = [(step, value) for step, head, value in below if (head.line, head.column) <= position]
    return [begun[-1][0], *_path_to(begun[-1][1], position)] if begun else []


def _field(path: list[Step], form: QuestionForm) -> Field:
    match path:
        case ["variables", name, *_]:
            n = [value.name for value in form.values].index(str(name))
            return f"value_{form.values[n].first_field if str(name).isidentifier() else 'name'}", n
        case ["options" | "slips" as key, int(n), *inner]:
            rows = forms.filled(form.options if key == "options" else form.slips)
            return f"{key[:-1]}_{'say' if inner == ['say'] else 'text'}", [*rows][n]
        case ["options" | "answer", *_] if "options" in forms.KINDS[form.kind]:
            return "option_text", 0
        case [str(key), *_] if key in forms.FIELDS:
            return key, 0
    return "", 0


def add_picture(workspace: Workspace, file: str, filename: str, content: IO[bytes]) -> str:
    """Keep it beside this question file, and give its path from there."""
    folder, given = workspace.path(file).parent, Path(filename)
    name = f"{slug(given.stem) or 'picture'}{given.suffix.lower()}"
    kept = workspace.keep(name, content, workspace.name(folder / "images"))
    cited = f"images/{kept.name}"
    try:
        load_picture(folder, cited)
    except QuizError:
        kept.unlink()
        raise
    return cited
