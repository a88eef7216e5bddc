"""Every example in the manual runs: a page's files are written and its commands run, in order.

A `console` block is a transcript. What follows a prompt is typed, the output must match line for
line, and a line of `…` stands for any lines. A block that shows only commands is not run.
"""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

from docs import generate
from quizgen.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^(`{3,})(\w+)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?:#|//) ([\w./-]+\.\w+)\n")
TYPED = re.compile(r"^(?:Answer|\d+|Your mark out of \d+): (.*\n)", re.MULTILINE)
CARET_UNDER_A_FAULT = re.compile(r"^ +\| +\^", re.MULTILINE)
COMMANDS = main.list_commands(click.Context(main))


def quizgen_arguments(line):
    """A line's arguments to quizgen. CI itself runs those that install or test it."""
    words = shlex.split(line.removeprefix("uv run "), comments=True)
    return words[1:] if words[:1] == ["quizgen"] else None


def matches(shown, output):
    lines = (
        "(?:.*\n)*" if line == "…" else re.escape(line) + " *\n" for line in shown.splitlines()
    )
    return bool(re.fullmatch("".join(lines), output))


def replay(transcript, run):
    before, *steps = re.split(r"^\$ (.*)\n", transcript, flags=re.MULTILINE)
    assert not before, "a transcript starts with its command"
    commands, outputs = steps[::2], steps[1::2]
    if not any(outputs):
        return
    for command, shown in zip(commands, outputs, strict=True):
        typed = "".join(TYPED.findall(shown))
        exit_code = 1 if CARET_UNDER_A_FAULT.search(shown) else 0
        output = run(*quizgen_arguments(command), input=typed, exit_code=exit_code)
        assert matches(shown, output), f"$ {command}\n{output}"


def anchors(page):
    """As GitHub makes them from the headings."""
    text = BLOCK.sub("", page.read_text(encoding="utf-8"))
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("a\nb.\nc\n", True),
        ("…\nb.\n…\n", True),
        ("a\n…\nb.\nc\n", True),
        ("a\nc\n", False),
        ("a\nb.\n", False),
        ("…\nb\n…\n", False),
        ("…\n..\n…\n", False),
        ("…\nc\n…\na\n…\n", False),
    ],
)
def test_a_transcript_leaves_out_lines_only_where_it_says_so(shown, expected):
    assert matches(shown, "a \nb.\nc\n") is expected


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, run, write, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    shutil.copytree(ROOT / "examples", "examples")
    text = page.read_text(encoding="utf-8")
    for _, language, body in BLOCK.findall(text):
        if language == "python":
            exec(body, {})
        elif language == "sh":
            for line in body.replace("\\\n", "").splitlines():
                if (arguments := quizgen_arguments(line)) is not None:
                    run(*arguments, input="")
        elif language == "console":
            replay(body, run)
        elif name := FILE_NAME.match(body):
            # Where the name is a comment, a reader copies it too, and it counts as a line.
            path = write(name[1], body if language in ("yaml", "gift") else body[name.end() :])
            is_source = path.suffix == ".yaml" and path.stem not in ("corrections", "grades")
            if is_source and f"$ quizgen check {name[1]}\n" not in text:
                run("check", name[1])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_and_options_that_are_named_exist(page):
    text = page.read_text(encoding="utf-8")
    for name, rest in re.findall(r"(?:^\$ |`)quizgen ([a-z]+)([^`\n|]*)", text, re.MULTILINE):
        assert name in COMMANDS
        known = {
            o for p in main.get_command(None, name).params for o in (*p.opts, *p.secondary_opts)
        }
        assert set(re.findall(r"(?<= )--?[a-z][a-z-]*", rest)) <= known | {"--help"}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"`.*?`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    for file, anchor in re.findall(r'(?:\]\(|src=")([\w./-]*)(?:#([^)]*))?[)"]', prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_in_its_help(name, run):
    assert re.search(rf"Examples?:\s+.*quizgen {name}", run(name, "--help"))


def test_the_reference_is_current_and_describes_everything():
    for name, text in generate.files().items():
        assert (ROOT / name).read_text(encoding="utf-8") == text, "run python docs/generate.py"
        assert not re.search(r"`: *$", text, re.MULTILINE)


def test_the_fixed_words_are_an_exam_file(run):
    assert "no faults" in run("check", str(ROOT / "docs/words.yaml"))


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
