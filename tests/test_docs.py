"""Every example in the manual runs: a page's files are written and its commands run, in order."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

from quizgen.cli import main
from quizgen.items.words import PHRASES
from quizgen.subjects import WORDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^(`{3,})(\w+)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?:#|//) ([\w./-]+\.\w+)\n")
COMMANDS = main.list_commands(click.Context(main))


def quizgen_arguments(line):
    """A line's arguments to quizgen. CI itself runs those that install or test it."""
    words = shlex.split(line.removeprefix("uv run "), comments=True)
    return words[1:] if words[:1] == ["quizgen"] else None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, run, write):
    if (ROOT / "examples").exists():
        shutil.copytree(ROOT / "examples", "examples")
    for _, language, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "python":
            exec(body, {})
        elif language == "sh":
            for line in body.replace("\\\n", "").splitlines():
                if (arguments := quizgen_arguments(line)) is not None:
                    run(*arguments, input="")
        elif name := FILE_NAME.match(body):
            path = write(name[1], body[name.end() :])
            if path.suffix == ".yaml" and path.name not in ("corrections.yaml", "grades.yaml"):
                run("check", name[1])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_transcripts_use_real_commands_and_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for name, rest in re.findall(r"(?:^\$ |`)quizgen ([a-z]+)([^`\n|]*)", text, re.MULTILINE):
        assert name in COMMANDS
        known = {
            o for p in main.get_command(None, name).params for o in (*p.opts, *p.secondary_opts)
        }
        assert set(re.findall(r"(?<= )--?[a-z][a-z-]*", rest)) <= known | {"--help"}
    for target in re.findall(
        r"\]\(([\w./-]+)(?:#[\w-]*)?\)", re.sub(r"`.*?`", "", BLOCK.sub("", text))
    ):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_in_its_help_and_a_place_in_the_manual(name, run):
    assert re.search(rf"Examples?:\s+.*quizgen {name}", run(name, "--help"))
    assert any(f"quizgen {name}" in page.read_text(encoding="utf-8") for page in PAGES)


def test_the_manual_lists_every_phrase_that_can_be_replaced():
    lines = (ROOT / "docs/words.md").read_text(encoding="utf-8").splitlines()
    assert {*PHRASES, *WORDS} <= set(lines)
