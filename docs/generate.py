"""Write the reference pages from the code: `python docs/generate.py`. A test keeps them current."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from quizgen.authoring.schema import AnswerSpec, OptionSpec, PartSpec, QuestionSpec, SlipSpec
from quizgen.authoring.yaml.validation import Spec
from quizgen.classroom.correction_entries import CorrectionSpec
from quizgen.cli import main
from quizgen.exams.schema import EntrySpec, ExamSpec, LayoutSpec, SectionSpec
from quizgen.items.words import PHRASES
from quizgen.lessons.schema import LessonSpec, StepSpec
from quizgen.subjects import WORDS, confusion
from quizgen.subjects.reference import functions

ROOT = Path(__file__).parents[1]
NOTICE = "Written by docs/generate.py"
SPECS: dict[str, type[Spec]] = {
    "A question or a part": AnswerSpec,
    "A question only": QuestionSpec,
    "A part only": PartSpec,
    "An option": OptionSpec,
    "A slip": SlipSpec,
    "An exam": ExamSpec,
    "A section": SectionSpec,
    "An entry": EntrySpec,
    "A layout": LayoutSpec,
    "A correction": CorrectionSpec,
    "A lesson": LessonSpec,
    "A lesson's step": StepSpec,
}


def commands() -> Iterator[str]:
    yield (
        "`SOURCE` is a question file, an exam file, a folder, or a built-in exam, topic or id. "
        "`--help` has examples. A command exits 1 for a fault in your files, and 2 for one in the "
        "command line."
    )
    root = click.Context(main)
    for name in main.list_commands(root):
        command = main.get_command(root, name)
        assert command
        context = click.Context(command)
        arguments = [p for p in command.params if isinstance(p, click.Argument)]
        usage = " ".join(["quizgen", name, *(p.make_metavar(context) for p in arguments)])
        yield f"## {name}"
        yield f"`{usage}`: {command.get_short_help_str(99)}"
        if options := [p for p in command.params if p not in arguments]:
            yield listed(filter(None, (p.get_help_record(context) for p in options)))


def keys() -> Iterator[str]:
    yield (
        "The keys of [questions](questions.md), [exams](exams.md), [corrections](corrections.md) "
        "and [lessons](lessons.md). Any other is a fault."
    )
    for heading, spec in SPECS.items():
        inherited = {
            key for base in spec.__bases__ if base in SPECS.values() for key in base.model_fields
        }
        yield f"## {heading}"
        yield listed(
            (key, re.sub(r'"(\w+)"', r"`\1`", field.description or ""))
            for key, field in spec.model_fields.items()
            if key not in inherited
        )


def function_list() -> Iterator[str]:
    yield "For use in any [expression](expressions.md). An argument with `=` is optional."
    for heading, group in functions().items():
        yield f"## {heading}"
        yield listed((function.signature, function.about) for function in group)
    yield "## Slips"
    yield "The names of the slips in confusion matrices, for your own `slips` and options."
    yield listed((name, kind.title) for name, kind in confusion.SUBJECT.slips.items())


def listed(entries: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- `{name}`: {' '.join(about.split())}" for name, about in entries)


def page(title: str, blocks: Iterable[str]) -> str:
    return "\n\n".join([f"<!-- {NOTICE} -->\n# {title}", *blocks]) + "\n"


def words() -> str:
    head = (
        "# Every fixed word of a paper. Copy those that you need into your exam, and translate\n"
        "# the right side. Keep each {placeholder}. Your own header fields are translated under\n"
        f"# `fields`. {NOTICE}.\n"
        "title: Fixed words\nquestions: [compute-sensitivity]\nwords:\n"
    )
    quoted = map(json.dumps, [*PHRASES, *WORDS])
    return head + "".join(f"  {phrase}: {phrase}\n" for phrase in quoted)


def files() -> dict[str, str]:
    return {
        "docs/commands.md": page("Commands", commands()),
        "docs/keys.md": page("Keys", keys()),
        "docs/functions.md": page("Functions", function_list()),
        "docs/words.yaml": words(),
    }


if __name__ == "__main__":
    for name, text in files().items():
        (ROOT / name).write_text(text, encoding="utf-8")
