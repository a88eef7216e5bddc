"""What the pages of one folder share, and what their forms send and get back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from flask import current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from quizgen.actions.library import Library
from quizgen.actions.workspace import Workspace
from quizgen.errors import Fault

OWN_FAILURE = Fault("quizgen itself has failed; its terminal says where")


class Site(NamedTuple):
    workspace: Workspace
    library: Library


class FieldFault(NamedTuple):
    """It is shown beside the `row`-th field of this name, or else at the head of the form."""

    fault: Fault
    field: str = ""
    row: int = 0


def site() -> Site:
    found: Site = current_app.extensions["site"]
    return found


def stamp() -> str | None:
    """For `Workspace.save`: the form's field "stamp", or None if the teacher has overruled it."""
    return None if request.form.get("overrule") else request.form.get("stamp", "")


def done(address: str, said: str = "", **more: object) -> ResponseReturnValue:
    """The form has done its work: forget its draft, go there, and say this."""
    return jsonify(go=address, said=said, **more)


def refused(faults: Iterable[Fault | FieldFault], **values: object) -> tuple[str, int]:
    """The form stays as it was typed, and shows these."""
    placed = [each if isinstance(each, FieldFault) else FieldFault(each) for each in faults]
    return render_template("faults.html", faults=placed, **values), 422


def in_fields(faults: Mapping[str, str]) -> tuple[str, int]:
    """As `refused`, from each field's name and what is wrong with it."""
    return refused(FieldFault(Fault(message), field) for field, message in faults.items())
