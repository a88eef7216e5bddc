"""Whoever names no topic or id gets the confusion matrix, and waits for no other bank."""

import subprocess
import sys
from pathlib import Path

import pytest

from quizgen.exams.sources import find_blueprint
from quizgen.practice.selection import Selection
from quizgen.subjects import confusion
from tests.banks import bank_of

DEFAULT = set(bank_of(confusion.SUBJECT))
OPENED = """
import sys
sys.addaudithook(lambda event, said: event == "open" and print(said[0], file=sys.stderr))
from quizgen.cli import main
main()
"""


def ids(templates):
    return {template.id for template in templates}


def test_picks_that_name_no_topic_stay_in_the_default_bank(write):
    write("e.yaml", {"title": "T", "questions": [{"level": "easy", "count": 200}]})
    assert ids(find_blueprint(["e.yaml"], 1, None).templates) <= DEFAULT
    assert ids(find_blueprint([], 1, 300).templates) == DEFAULT
    assert ids(Selection([]).templates(1)) == DEFAULT
    assert ids(Selection([], level="easy").templates(1)) <= DEFAULT


def test_a_topic_or_an_id_reaches_the_other_bank(write, run):
    write("e.yaml", {"title": "T", "questions": [{"topic": "probability"}, "compute-accuracy"]})
    assert (
        len(
            ids(q.item for q in find_blueprint(["e.yaml"], 1, None).version(1, 1).questions)
            - DEFAULT
        )
        == 1
    )
    for selection in (Selection(["probability"]), Selection([], topics=["Probability"])):
        assert {template.topic for template in selection.templates(1)} == {"probability"}
    assert "probability" in run("list")


@pytest.mark.parametrize("command", ["drill", "export --to moodle --versions 1 -o bank.xml"])
def test_a_bare_command_reads_no_other_bank(command):
    arguments = [sys.executable, "-c", OPENED, *command.split()]
    opened = subprocess.run(arguments, input="", capture_output=True, text=True, check=True).stderr
    banks = {Path(line).parent.name for line in opened.splitlines() if line.endswith(".yaml")}
    assert "bank" in banks
    assert "statistics" not in banks
