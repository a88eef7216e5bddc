"""A choice, number, word or written question as the fields of a form, and back again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from quizgen.actions.questions.values import Value, value_of
from quizgen.authoring import outline
from quizgen.authoring.drawing.parts import FORM_KEYS
from quizgen.authoring.schema import OptionSpec, QuestionSpec, SlipSpec
from quizgen.authoring.yaml.lint import CONTROL
from quizgen.authoring.yaml.places import Data
from quizgen.importers.conversion.question import UNFINISHED

Keys: TypeAlias = dict[str, Any]
Field: TypeAlias = tuple[str, int]  # its name, and which of that name it is

# In the order in which they are written. A kind's own keys stand between the two.
_BEFORE = ("id", "topic", "tags", "level", "marks", "variables", "require", "text")
_AFTER = ("hint", "solution", "lines")
KINDS = {
    "choice": ("options", "answer", "shuffle"),
    "tick-all": ("options", "answer", "multiple", "shuffle", "partial"),
    "number": (
        *("answer", "unit", "decimals", "sigfigs", "tolerance"),
        *("percent", "proportion", "strict", "distractors", "slips"),
    ),
    "word": ("accept", "match_case", "strict", "slips"),
    "written": ("rubric",),
}
FLAGS = dict.fromkeys(("partial", "percent", "proportion", "strict", "match_case"), "true")
FLAGS |= {"shuffle": "false"}  # what a tick stands for
_ONE_A_LINE = ("require", "accept", "rubric")
_OF_ROWS = ("variables", "options", "slips", "multiple")
FIELDS = {*_BEFORE, *_AFTER, *(key for keys in KINDS.values() for key in keys)} - {*_OF_ROWS}
_LONG = ("text", "hint", "solution", *_ONE_A_LINE)


class Row(NamedTuple):
    """An option or a slip. `was` is its number in the saved question, whose other keys it keeps."""

    text: str = ""
    say: str = ""
    was: str = ""
    is_right: bool = False


class QuestionForm(NamedTuple):
    """`fields` holds the text of each of FIELDS. Rows that are left empty count for nothing."""

    kind: str
    fields: Mapping[str, str]
    values: list[Value]
    options: list[Row]
    slips: list[Row]


def blank_form(kind: str = "choice") -> QuestionForm:
    return QuestionForm(kind, dict.fromkeys(FIELDS, ""), [], [], [])


class _NotHeld(Exception):
    """The form has no way to show this."""


def form_of(question: Data) -> QuestionForm | None:
    """None if the form would hide or change something that decides the answer."""
    with suppress(_NotHeld):
        if isinstance(question, dict) and question.keys() <= QuestionSpec.model_fields.keys():
            return _form(question)
    return None


def _form(question: Keys) -> QuestionForm:
    kind = _kind(question)
    if "parts" in question or (question.keys() & FORM_KEYS) - {*KINDS[kind]}:
        raise _NotHeld
    own = {key: each for key, each in question.items() if key in FIELDS}
    answer = own.pop("answer", []) if "options" in question else []
    fields = dict.fromkeys(FIELDS, "") | {key: _field(key, each) for key, each in own.items()}
    if fields["answer"] == UNFINISHED:
        fields["answer"] = ""
    if not isinstance(variables := question.get("variables", {}), dict):
        raise _NotHeld
    values = [value_of(name, _line(each)) for name, each in variables.items()]
    options = _options(question.get("options", []), [] if answer == UNFINISHED else answer)
    if kind == "choice" and sum(option.is_right for option in options) > 1:
        raise _NotHeld
    if kind == "number" and outline.of_answer(fields["answer"], variables) != "number":
        raise _NotHeld
    slips = [
        Row(_line(slip.get("value", "")), _text(slip.get("say", "")), str(n))
        for n, slip in enumerate(_mappings(question.get("slips", []), SlipSpec.model_fields))
    ]
    return QuestionForm(kind, fields, values, options, slips)


def _kind(question: Keys) -> str:
    if "options" in question:
        is_multiple = _field("multiple", question.get("multiple", "")).casefold() == "true"
        return "tick-all" if is_multiple or isinstance(question.get("answer"), list) else "choice"
    return "word" if "accept" in question else "written" if "rubric" in question else "number"


def tidy(typed: str) -> str:
    """Without the tabs and hidden signs that come with pasting. Code keeps its indent."""
    lines = (CONTROL.sub("", line).expandtabs(4).rstrip() for line in typed.splitlines())
    text = "\n".join(lines).replace("\ufeff", "").strip("\n")
    return text if "\n" in text else text.strip()


def _text(data: Data) -> str:
    if not isinstance(data, str) or "\t" in data:
        raise _NotHeld
    return tidy(data)


def _line(data: Data) -> str:
    return _text(data).replace("\n", " ").strip()


def _texts(data: Data) -> list[str]:
    return [_text(each) for each in (data if isinstance(data, list) else [data])]


def _field(key: str, data: Data) -> str:
    if key in _ONE_A_LINE:
        if any("\n" in each for each in _texts(data)):
            raise _NotHeld
        return "\n".join(_texts(data))
    if key in FLAGS:
        if (flag := _text(data).casefold()) not in ("true", "false"):
            raise _NotHeld
        return flag if flag == FLAGS[key] else ""
    if key == "level" and _text(data) not in ("easy", "medium", "hard"):
        raise _NotHeld
    return ", ".join(_texts(data)) if key == "tags" else (_text if key in _LONG else _line)(data)


def _mappings(rows: Data, known: Mapping[str, object]) -> list[Keys]:
    """An option may be given as its text alone."""
    if not isinstance(rows, list):
        raise _NotHeld
    found = [row if isinstance(row, dict) else {"text": row} for row in rows]
    if any(row.keys() - known.keys() for row in found):
        raise _NotHeld
    return found


def _options(options: Data, answer: Data) -> list[Row]:
    rows, rights = [], _texts(answer)
    for n, option in enumerate(_mappings(options, OptionSpec.model_fields)):
        text, right = _text(option.get("text", "")), option.get("right", "false")
        if right not in ("true", "false"):
            raise _NotHeld
        is_right = text in rights or right == "true"
        rows.append(Row(text, _text(option.get("say", "")), str(n), is_right))
    if set(rights) - {row.text for row in rows}:
        raise _NotHeld
    return rows


def other_keys(question: Data) -> list[str]:
    """Those that the form keeps and does not show."""
    return [key for key in question if key not in (*FIELDS, *_OF_ROWS) and isinstance(key, str)]


def filled(rows: list[Row]) -> dict[int, Row]:
    return {n: row for n, row in enumerate(rows) if row.text or row.say}


def applied(form: QuestionForm, saved: Keys) -> Keys:
    """The saved question with the form's changes. A key whose fields are as they were stays."""
    new, old = _keys(form, saved), _keys(form_of(saved) or blank_form(), saved)
    changed = {key for key in (*new, *old) if new.get(key) != old.get(key)}
    if changed & (of_choice := {"options", "answer", "multiple"}):
        changed |= of_choice
    if form.kind != _kind(saved):
        changed |= FORM_KEYS
    kept = ((key, new.get(key) if key in changed else each) for key, each in saved.items())
    question = [(key, each) for key, each in kept if each is not None]
    place = 0
    for key, each in new.items():
        if key in changed and key not in dict(question):
            question.insert(place, (key, each))
        if key in (names := [name for name, _ in question]):
            place = names.index(key) + 1
    return dict(question)


def _keys(form: QuestionForm, saved: Keys) -> Keys:
    keys: Keys = dict(form.fields)
    for key in (*_ONE_A_LINE, "tags"):
        pieces = keys[key].split("," if key == "tags" else "\n")
        keys[key] = [piece.strip() for piece in pieces if piece.strip()]
    keys["variables"] = {value.name: value.expression for value in form.values if value.name}
    slips, options = filled(form.slips).values(), filled(form.options).values()
    keys["slips"] = [_row_keys(row, "value", saved.get("slips", [])) for row in slips]
    if "options" in KINDS[form.kind]:
        rows = (_row_keys(row, "text", saved.get("options", [])) for row in options)
        keys["options"] = [row["text"] if [*row] == ["text"] else row for row in rows]
        rights = [row.text for row in options if row.is_right]
        keys["answer"] = rights if form.kind == "tick-all" else "".join(rights[:1])
        keys["multiple"] = "true" if form.kind == "tick-all" and not rights else ""
    return {key: keys[key] for key in (*_BEFORE, *KINDS[form.kind], *_AFTER) if keys[key]}


def _row_keys(row: Row, name: str, saved: list[Data]) -> Keys:
    old = {str(n): each for n, each in enumerate(saved)}.get(row.was)
    keys = (old if isinstance(old, dict) else {}) | {name: row.text, "say": row.say}
    return {key: each for key, each in keys.items() if each and key != "right"}


def without_answer(form: QuestionForm) -> QuestionForm:
    """A stand-in by which the text can be tried before the rest is written."""
    return form._replace(kind="written", fields={**form.fields, "rubric": "?", "solution": ""})


def left_to_do(form: QuestionForm) -> Iterator[tuple[Field, str]]:
    """What must be filled in before there is a question to try."""
    if not form.fields["text"]:
        yield ("text", 0), "write the question"
    for n, value in enumerate(form.values):
        if value.is_complete and not value.name:
            yield ("value_name", n), "give the random value a name, such as a"
        elif value.name and not value.is_complete:
            yield (f"value_{value.first_field}", n), f"say what {value.name} may be"
        elif value.has_commas:
            yield ("value_low", n), f"write the range of {value.name} without commas, as in 1200.5"
        elif value.name and value.name in (other.name for other in form.values[:n]):
            yield ("value_name", n), f"give the two values called {value.name} different names"
    if "options" in KINDS[form.kind]:
        yield from _options_to_do(form)
    elif not form.fields[key := KINDS[form.kind][0]]:
        needs = {"answer": "the answer", "accept": "the right word", "rubric": "a point to make"}
        yield (key, 0), f"give {needs[key]}"
    for n, slip in filled(form.slips).items() if "slips" in KINDS[form.kind] else ():
        if not (slip.text and slip.say):
            field = "slip_say" if slip.text else "slip_text"
            yield (field, n), "give the slip both its wrong answer and its feedback"


def _options_to_do(form: QuestionForm) -> Iterator[tuple[Field, str]]:
    options = filled(form.options)
    rights = [n for n, option in options.items() if option.is_right]
    for n in (n for n, option in options.items() if not option.text):
        yield ("option_text", n), "write the option that this feedback is for"
    if len(options) < 2:
        yield ("option_text", int(0 in options)), "write at least two options"
    if not rights:
        yield ("right", 0), "tick the right option"
    elif rights[1:] and form.kind == "choice":
        yield ("right", rights[1]), 'tick only one option, or choose "Tick all"'
