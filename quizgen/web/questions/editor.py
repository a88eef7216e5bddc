"""Writing a question. One page holds both the form and the YAML, and shows one of them."""

from __future__ import annotations

from collections.abc import Sequence

from flask import jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.actions.questions import editor, finding
from quizgen.actions.questions import form as forms
from quizgen.actions.questions.editor import Checked, Typed
from quizgen.actions.questions.form import QuestionForm, Row
from quizgen.actions.questions.store import Address, QuestionFile, id_of
from quizgen.actions.questions.values import Value
from quizgen.errors import Fault, QuizError
from quizgen.importers.conversion.question import UNFINISHED
from quizgen.subjects.reference import functions
from quizgen.web.questions.blueprint import pages
from quizgen.web.site import FieldFault, done, refused, site, stamp

_NOT_HELD = (
    "the form cannot hold this as it stands, so go on with it here; "
    "it takes one choice, number, word or written question"
)


def _address() -> Address:
    if "file" in request.args:
        asked = request.args
        return Address(asked["file"], asked.get("id", ""), asked.get("line", 0, int))
    return Address(request.form.get("file", finding.USUAL_FILE), is_new=True)


def _rows(*names: str) -> list[tuple[str, ...]]:
    return list(zip(*(map(forms.tidy, request.form.getlist(name)) for name in names), strict=False))


def _typed() -> Typed:
    sent = request.form
    typed = Typed(_address(), sent["source"].replace("\r\n", "\n"), None, stamp())
    if sent["mode"] != "form" or sent["kind"] not in forms.KINDS:
        return typed
    options = enumerate(_rows("option_text", "option_say", "option_was"))
    slips = _rows("slip_text", "slip_say", "slip_was")
    form = QuestionForm(
        sent["kind"],
        {name: forms.tidy(sent.get(name, "")) for name in forms.FIELDS},
        [Value(*row) for row in _rows(*(f"value_{name}" for name in Value._fields))],
        [Row(text, say, was, str(n) in sent.getlist("right")) for n, (text, say, was) in options],
        [Row(text, say, was) for text, say, was in slips],
    )
    return typed._replace(form=form)


def _fields(source: str, form: QuestionForm | None) -> dict[str, object]:
    return {
        "source": source,
        "mode": "form" if form else "yaml",
        "form": form or forms.blank_form(),
        "kept_keys": editor.kept_keys(source) if form else [],
        "note": editor.note_above(source),
        "unfinished": UNFINISHED,
        "kinds": forms.KINDS,
        "flags": forms.FLAGS,
        "new_value": Value(),
        "new_row": Row(),
    }


def _page(title: str, source: str, has_form: bool = True, **values: object) -> str:
    fields = _fields(source, editor.form_for(source) if has_form else None)
    return render_template(
        "questions/edit.html", title=title, functions=functions(), **fields, **values
    )


@pages.get("/new")
def new() -> str:
    """With `copy`, it starts as a copy of the question of that id in the file `from`."""
    library, file, source = site().library, request.args.get("from", ""), ""
    if id := request.args.get("copy", ""):
        source = editor.copy_of(finding.question(library, file, id).template, library)
    title = f"Your copy of {id}" if id else "New question"
    files = finding.files_beside(library, file)
    return _page(title, source, files=files, stamp="", key=f"new question {file} {id}")


@pages.get("/edit")
def edit() -> str:
    name, id, line, _ = address = _address()
    file = QuestionFile(site().workspace, address)
    title = id or (name if file.is_whole else f"{name}, line {file.present().line}")
    has_form = bool(id or not file.is_whole)
    key = f"question {name} {id or (line and (id_of(file.source) or file.stamp))}"
    return _page(f"Edit {title}", file.source, has_form, files=[], stamp=file.stamp, key=key)


def _shown(checked: Checked | None, typed: Typed, to_do: Sequence[str] = ()) -> str:
    """The faults, and what stands beside the editor. With no item, the last preview stays."""
    found, item = (checked.faults, checked.trial.item) if checked else ([], None)
    faults = [
        FieldFault(fault, *(field if typed.form else ("source", 0))) for fault, field in found
    ]
    return refused(faults)[0] + render_template(
        "questions/tried.html", item=item, to_do=to_do, has_faults=bool(faults), faults=()
    )


def _seed() -> str:
    return request.form.get("seed") or "1"


@pages.post("/try")
def try_() -> ResponseReturnValue:
    typed, checked = _typed(), None
    to_do = [said for _, said in forms.left_to_do(typed.form)] if typed.form else []
    if typed.form and to_do:
        typed = typed._replace(form=forms.without_answer(typed.form))
    if not (typed.form and any(forms.left_to_do(typed.form))):
        checked = editor.preview(site().workspace, typed, _seed())
    return _shown(checked, typed, to_do)


@pages.post("/switch")
def switch() -> ResponseReturnValue:
    typed = _typed()
    if typed.form:
        source, form = editor.as_yaml(typed, site().library), None
    elif not (form := editor.form_for(source := typed.source)):
        raise QuizError(_NOT_HELD)
    return render_template("questions/fields.html", **_fields(source, form))


@pages.post("/save")
def save() -> ResponseReturnValue:
    typed, (workspace, library) = _typed(), site()
    if typed.form and (to_do := list(forms.left_to_do(typed.form))):
        return refused(FieldFault(Fault(said), *field) for field, said in to_do)
    is_sure = bool(request.form.get("anyway") or request.form.get("overrule"))
    checked = editor.save(workspace, library, typed, _seed(), despite_warnings=is_sure)
    if checked.faults:
        return _shown(checked, typed), 422
    if checked.warnings:
        warnings = render_template("questions/warnings.html", warnings=checked.warnings)
        return warnings + _shown(checked, typed), 422
    return _after_saving(typed.address.file, [each.id for each in checked.trial.templates])


def _after_saving(file: str, ids: list[str]) -> ResponseReturnValue:
    if not ids:
        return done(url_for(".index"), f"Saved {file}.")
    said, asked = f"Saved {ids[0]} in {file}.", request.args
    if exam := asked.get("exam"):
        if ids[0] == asked.get("id"):  # It is in the exam already.
            return done(url_for("exams.edit", name=exam), said)
        return done(url_for("exams.edit", name=exam, add=ids[0], **{"from": file}), said)  # type: ignore[arg-type]
    left = (q for q in site().library.file(file).questions if finding.is_unfinished(q.template))
    shown = next((each.template.id for each in left), None) if "finishing" in asked else None
    return done(
        url_for(".index", whose=file, file=file, id=shown or ids[0], paper=asked.get("paper")), said
    )


@pages.post("/picture")
def picture() -> ResponseReturnValue:
    sent = request.files["picture"]
    file = _address().file
    return jsonify(editor.add_picture(site().workspace, file, sent.filename or "", sent.stream))
