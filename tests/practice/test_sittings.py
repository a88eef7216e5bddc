"""Real processes on a real terminal."""

import os
import re
import signal
import subprocess
import sys

import pexpect
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="pexpect needs a POSIX terminal")

SUMS = {
    "variables": {"n": "randint(100, 999)"},
    "text": "Take {{ n }}.",
    "parts": [{"text": "Double it.", "answer": "2 * n"}, {"text": "Add 1.", "answer": "n + 1"}],
}


@pytest.fixture
def start(write):
    children = []

    def start(questions, *options, columns=80, rows=24, **settings):
        arguments = ["-m", "quizgen", "drill", str(write(f"q{len(children)}.yaml", questions))]
        plain = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")}
        child = pexpect.spawn(
            sys.executable,
            [*arguments, *options],
            env={**plain, "TERM": "xterm", **settings},
            dimensions=(rows, columns),
            encoding="utf-8",
            # A run of the tests in the background would hand down its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        child.delaybeforesend = None
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def reply(child, text, prompt="Answer: "):
    child.expect_exact(prompt)
    child.sendline(str(text))


def go_on(child):
    reply(child, "", "[Press Enter to go")


def taken(child):
    child.expect(r"Take (\d+)\.")
    return int(child.match[1])


@pytest.mark.parametrize("ending", ["kill", "interrupt", "end of input"])
def test_stopping_halfway_through_a_question_loses_nothing(start, stored, run, ending):
    child = start(SUMS, "--count", "5")
    first = taken(child)
    reply(child, 2 * first)
    reply(child, first + 1)
    go_on(child)
    second = taken(child)
    reply(child, 2 * second)
    child.expect_exact("Answer: ")
    if ending == "kill":
        child.kill(signal.SIGKILL)
    else:
        child.sendintr() if ending == "interrupt" else child.sendeof()
        child.expect_exact("Score: 3 out of 3")
    child.expect(pexpect.EOF)
    assert child.wait() == (None if ending == "kill" else 0)
    assert "100%" in run("progress")
    assert stored() == [str(2 * first), str(first + 1), str(2 * second)]


def test_two_drills_at_once_lose_nothing(write, stored, tmp_path):
    path = write("q.yaml", {"text": "One?", "answer": "1"})
    replies = write("replies.txt", "1\n" * 25)
    command = [sys.executable, "-m", "quizgen", "drill", path, "--count", "25"]
    with replies.open() as first, replies.open() as second:
        drills = [
            subprocess.Popen(command, stdin=file, stdout=subprocess.DEVNULL)
            for file in (first, second)
        ]
        assert [drill.wait() for drill in drills] == [0, 0]
    assert stored() == ["1"] * 50


def test_a_narrow_terminal_without_colour(start, sensitivity):
    child = start(sensitivity, columns=50, rows=80, NO_COLOR="1")
    reply(child, "0.667")
    child.expect_exact("[Press Enter to go on")
    assert "[TP 40]" in child.before
    assert not re.search(r"\x1b\[(\d+;)*[349]\d", child.before)
    lines = re.sub(r"\x1b\[[\d;?]*\w", "", child.before).splitlines()
    assert max(map(len, lines)) <= 50
    child.sendline()
    reply(child, "80%")
    go_on(child)
    child.expect_exact("Second tries: 1 out of 1")


def test_a_mock_offers_a_skipped_question_again_and_a_written_one_is_marked_last(start):
    questions = [
        {"id": "a", "text": "One?", "answer": "1"},
        {"id": "b", "text": "Why?", "rubric": ["Because."]},
    ]
    child = start(questions, "--exam", "--minutes", "30")
    reply(child, ":skip", "[30 min left] Answer: ")
    reply(child, "", "on paper): ")
    child.expect_exact("You left this one")
    reply(child, 1)
    reply(child, "", "hand in: ")
    child.expect_exact("Because.")
    reply(child, 1, "Your mark out of 1: ")
    child.expect_exact("Score: 2 out of 2")


def test_a_mock_offers_a_skipped_question_again_even_when_enough_are_answered(start, write):
    write("bank.yaml", [{"id": f"n{n}", "text": f"Say {n}.", "answer": str(n)} for n in (1, 2)])
    section = {"title": "A", "answer_any": 1, "questions": ["n1", "n2"]}
    child = start({"title": "Mock", "bank": ["bank.yaml"], "sections": [section]}, "--exam")
    reply(child, ":skip")
    reply(child, 9)
    child.expect_exact("You left this one")
    reply(child, 1)
    reply(child, "", "hand in: ")
    child.expect_exact("Score: 1 out of 1")


def test_a_long_prompt_breaks_between_words(start):
    question = {"text": "Why?", "rubric": ["Because."]}
    child = start(question, "--exam", "--minutes", "30", columns=50, NO_COLOR="1")
    child.expect_exact("paper): ")
    shown = re.sub(r"\x1b\[[\d;?]*\w", "", child.before + child.after)
    assert max(map(len, shown.splitlines())) <= 50


def test_the_first_question_loads_no_lesson():
    command = [sys.executable, "-X", "importtime", "-m", "quizgen", "drill"]
    imported = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    assert "quizgen.practice.drill" in imported
    assert "quizgen.lessons" not in imported


def test_piped_replies_are_utf_8_whatever_the_code_page(write, stored):
    path = write("q.yaml", {"text": "Q", "accept": "café"})
    subprocess.run(
        [sys.executable, "-m", "quizgen", "drill", path, "--count", "3"],
        input="café\r\ncafé\rcafé".encode("utf-8-sig"),
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        check=True,
    )
    assert stored("status") == ["right"] * 3
