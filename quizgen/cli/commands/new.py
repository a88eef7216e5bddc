"""quizgen new"""

from __future__ import annotations

from pathlib import Path

import click

from quizgen.cli.output import say
from quizgen.errors import QuizError, unknown

FORMS = (
    "choice",
    "tick-all",
    "number",
    "true-false",
    "word",
    "fill",
    "match",
    "order",
    "written",
    "parts",
)


@click.command("new", short_help="Start a question, exam or lesson file.")
@click.argument(
    "form",
    type=click.Choice([*FORMS, "all", "exam", "lesson"], case_sensitive=False),
    required=False,
    metavar="[FORM]",
)
@click.option("--from", "id", metavar="ID", help="Copy this built-in question or exam.")
@click.option(
    "-o",
    "--output",
    type=Path,
    metavar="FILE",
    help="Default: FORM.yaml, ID.yaml, or questions.yaml.",
)
def command(form: str | None, id: str | None, output: Path | None) -> None:
    """Write a commented starter file, or copy a built-in one, to edit. No file is overwritten.

    FORM is choice, tick-all, number, true-false, word, fill, match, order, written or parts for
    one question, or else exam or lesson. With none, the file has one question of each form.

    \b
    Example:
      quizgen new number -o speed.yaml
      quizgen new --from compute-recall -o recall.yaml
    """
    from quizgen.files import check_unused, write_whole

    if form and id is not None:
        raise click.UsageError("give a FORM or --from, and not both")
    text = _starter(form or "all") if id is None else _built_in(id)
    path = output or Path(id or ("questions" if form in (None, "all") else str(form)))
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = Path(f"{path}.yaml")
    check_unused(path, "it is left as it is, so name another file with -o")
    write_whole(path, text.encode())
    name = f'"{path}"' if " " in str(path) else path
    say(f"Wrote {path}. Edit it, and then:")
    steps = ("check", "learn") if form == "lesson" else ("show", "check", "build")
    say(*(f"  quizgen {step} {name}" for step in steps))
    if id:
        say(*_how_to_use(id, path))


def _starter(form: str) -> str:
    from importlib.resources import files

    starters = files("quizgen.templates") / "starters"
    names = FORMS if form == "all" else [form]
    return "\n".join((starters / f"{name}.yaml").read_text("utf-8") for name in names)


def _built_in(id: str) -> str:
    from quizgen.authoring.bank import built_in_bank, matching
    from quizgen.authoring.yaml.excerpts import excerpt
    from quizgen.exams.sources import built_in_exams

    if exam := built_in_exams().get(id):
        return exam.read_text("utf-8")
    bank = built_in_bank()
    if id in bank:
        return excerpt(bank[id].where)
    if id and matching(bank.values(), id):
        raise QuizError(f'"{id}" is a topic; give an id that `quizgen list --topic {id}` shows')
    raise QuizError(unknown(id, [*built_in_exams(), *bank], "give an id that `quizgen list` shows"))


def _how_to_use(id: str, path: Path) -> list[str]:
    from quizgen.exams.sources import built_in_exams

    if id in built_in_exams():
        return [
            "Its questions are still the built-in ones. To reword one, copy it to a folder",
            'beside the exam file, and add the line "bank: my-questions" to that file:',
            f'  quizgen new --from ID -o "{path.parent / "my-questions" / "ID.yaml"}"',
        ]
    return [
        f'An exam file beside it takes this copy of "{id}" only if it has the line:',
        f'  bank: "{path.name}"',
    ]
