import json
import time
import webbrowser
from pathlib import Path
from urllib.request import url2pathname

import jsonschema
import pytest
import yaml
from click.shell_completion import ShellComplete

import quizgen
from quizgen.cli import main
from quizgen.cli.commands.new import FORMS
from quizgen.cli.faults import report
from quizgen.errors import Fault, Place

SUM = {"variables": {"a": "randint(1, 10^6)"}, "text": "Add 1 to {{ a }}.", "answer": "a + 1"}


@pytest.mark.parametrize("form", [*FORMS, "exam"])
def test_each_starter_is_commented_sound_and_in_block_style(form, run):
    run("new", form)
    text = Path(f"{form}.yaml").read_text("utf-8")
    assert text.startswith("# ")
    assert not any(getattr(event, "flow_style", False) for event in yaml.parse(text))
    run("check", f"{form}.yaml", *(["--seeds", 1] if form == "exam" else ["--strict"]))


def test_new_never_overwrites(run):
    run("new")
    assert len(quizgen.load("questions.yaml")) == len(FORMS)
    Path("mine.yaml").write_text("my work", "utf-8")
    assert "left as it is" in run("new", "word", "-o", "mine", exit_code=1)
    assert Path("mine.yaml").read_text("utf-8") == "my work"


def test_show_gives_the_variant_of_its_seed_with_its_key(run, write):
    write("q.yaml", [{"id": "sum", **SUM}, {"id": "other", "text": "Elsewhere", "answer": "1"}])
    key = quizgen.load("q.yaml")["sum"].draw(7).key[0]
    shown = run("show", "q.yaml", "--seed", 7, "--id", "sum")
    assert f"Add 1 to {int(key) - 1}." in shown
    assert f"Answer: {key}" in shown
    assert "Elsewhere" not in shown
    assert 'did you mean "sum"' in run("show", "q.yaml", "--id", "summ", exit_code=1)


@pytest.mark.parametrize("source", ["q.yaml", "."])
def test_show_compiles_only_the_questions_that_it_shows(run, write, source):
    write("q.yaml", [{"id": "sum", **SUM}, {"id": "draft", "text": "Find it.", "answer": "lost"}])
    assert "Add 1 to" in run("show", source, "--id", "sum")
    assert '"lost"' in run("show", source, "--id", "draft", exit_code=1)
    assert '"lost"' in run("show", source, exit_code=1)


def test_the_browser_gets_the_options_and_the_key(run, write, monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    write("q.yaml", {"text": "Q", "options": ["<b>yes", "never"], "answer": "<b>yes"})
    run("show", "q.yaml", "--browser")
    page = Path(url2pathname(opened[0].removeprefix("file://"))).read_text("utf-8")
    assert page.index("never") < page.index("Answer key") < page.rindex("&lt;b&gt;yes")


def test_watch_redraws_on_each_save_and_outlives_a_fault(run, write, monkeypatch):
    saves = [None, {**SUM, "answer": "b"}, {**SUM, "text": "Mended {{ a }}."}]

    def between_looks(_):
        if not saves:
            raise KeyboardInterrupt
        if content := saves.pop(0):
            write("q.yaml", content)

    monkeypatch.setattr(time, "sleep", between_looks)
    write("q.yaml", SUM)
    write("exam.yaml", {"title": "T", "bank": "q.yaml", "questions": ["q"]})
    first, fault, last, _ = run("show", "exam.yaml", "--watch").split("Ctrl-C to stop.")
    assert '"b" is not known' in fault
    assert first.split("Add 1 to ")[1].split()[0] == last.split("Mended ")[1].split()[0]


def test_watch_notices_an_image_and_a_bank_that_were_missing(run, write, monkeypatch):
    saves = [
        ("bank/a.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
        ("bank/q.yaml", {**SUM, "text": "![a bar](a.svg)"}),
    ]

    def between_looks(_):
        if not saves:
            raise KeyboardInterrupt
        write(*saves.pop())

    monkeypatch.setattr(time, "sleep", between_looks)
    write("exam.yaml", {"title": "T", "bank": "bank", "questions": ["q"]})
    first, second, last, _ = run("show", "exam.yaml", "--watch").split("Ctrl-C to stop.")
    assert "no bank" in first and '"a.svg" is not known' in second and "Answer" in last


def test_the_schema_takes_real_files_and_refuses_a_misspelt_key(run, examples):
    schema = json.loads(run("schema"))
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    run("new")
    run("new", "exam")
    for path in (
        *examples.glob("*.yaml"),
        *Path().glob("*.yaml"),
        *(examples.parents[1] / "questions").glob("*/*.yaml"),
    ):
        validator.validate(yaml.load(path.read_text("utf-8"), yaml.CSafeLoader))
    assert not validator.is_valid({"text": "Q", "anwser": 4})
    assert not validator.is_valid([{"id": "a", "text": "Q", "options": [{"txet": "a"}, "b"]}])
    for model in schema["$defs"].values():
        assert all(key["description"] for key in model["properties"].values())


def test_the_shell_completes_commands_files_and_built_in_names(write):
    def offered(words, typed):
        shell = ShellComplete(main, {}, "quizgen", "_QUIZGEN_COMPLETE")
        return [item.value for item in shell.get_completions(words, typed)]

    write("sand.yaml", SUM)
    write("sand.txt", "")
    assert offered([], "che") == ["check"]
    assert offered(["new"], "ti") == ["tick-all"]
    assert offered(["build"], "sa")[:2] == ["sand.yaml", "sample"]


def test_the_offending_line_is_shown_for_any_text_file_and_no_other(write):
    write("a.csv", "id,name\n7,\x1b[2JStudent 1\n")
    write("a.xml", "<a>" * 500)
    Path("a.xlsx").write_bytes(b"PK\3\4\0\0\n\0\xff")

    def shown(name, line):
        return report([Fault("what; how", Place(name, line, 2))]).splitlines()

    assert shown("a.csv", 2) == ["a.csv:2:2: what; how", "    2 | 7,?[2JStudent 1"]
    assert len(shown("a.xml", 1)[1]) < 200
    assert [len(shown(*at)) for at in (("a.xlsx", 1), ("a.csv", 9), ("gone.gift", 1))] == [1] * 3
