import csv
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import quizgen
from quizgen.practice import progress
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import CardName, card_name
from quizgen.practice.history import open_history

ONE = {"text": "One?", "answer": "1"}
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (lambda path: path.write_bytes(b"Dear diary" * 500), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: overwrite(path, 3 * 4096, b"\xff" * 4096), "damaged"),
        (lambda path: execute(path, "PRAGMA application_id = 7"), "damaged"),
        (lambda path: execute(path, "DROP TABLE slips"), "damaged"),
        (lambda path: execute(path, "UPDATE cards SET schedule = '{}'"), "damaged"),
        (lambda path: execute(path, "PRAGMA user_version = 3"), "newer"),
    ],
)
def test_a_damaged_or_newer_history_is_named_and_untouched(run, write, history_file, harm, said):
    run("drill", write("q.yaml", ONE), input="1\n")
    harm(history_file)
    before = history_file.read_bytes()
    for command in (["drill", "q.yaml"], ["drill", "q.yaml", "--exam"], ["progress"]):
        message = run(*command, input="1\n", exit_code=1)
        assert message.startswith(f"{history_file}: ")
        assert said in message
    assert history_file.read_bytes() == before
    assert list(history_file.parent.iterdir()) == [history_file]


def restore(format, history_file):
    history_file.parent.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / f"stored/history-{format}.sqlite3", history_file)


@pytest.mark.parametrize(("format", "lessons"), [(1, set()), (2, {"recall"})])
def test_a_stored_history_opens_and_grows(run, write, history_file, stored, format, lessons):
    restore(format, history_file)
    assert "rows and columns swapped (1)" in run("progress")
    run("drill", write("q.yaml", ONE), input="1\n")
    assert stored("status") == ["wrong", "right", "right"]
    with open_history() as history:
        assert history.bookmark("roc") == ((3, "7") if format == 2 else None)
        history.finish_lesson("roc")
        history.finish_lesson("roc")
    with open_history() as history:
        assert history.finished_lessons() == lessons | {"roc"}


@pytest.fixture
def leftover_log(history_file, tmp_path):
    """A history of format 1 whose drill was killed, so that its last reply is only in the log."""
    live = tmp_path / "live" / history_file.name
    restore(1, live)
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("UPDATE answers SET reply = 'in the log' WHERE id = 2")
        shutil.copytree(live.parent, history_file.parent)
    assert b"in the log" not in history_file.read_bytes()


@pytest.mark.parametrize("has_shared_memory", [True, False])
def test_a_leftover_log_is_merged_even_on_a_network_folder(
    run, write, history_file, stored, leftover_log, monkeypatch, has_shared_memory
):
    connect = sqlite3.connect

    def connect_as_on_a_share(path, **settings):
        if Path(path) != history_file:
            return connect(path, **settings)
        return connect(f"{path.as_uri()}?vfs=unix-dotfile", uri=True, **settings)

    if not has_shared_memory:
        if sys.platform == "win32":
            pytest.skip("SQLite has no such mode on Windows")
        monkeypatch.setattr(sqlite3, "connect", connect_as_on_a_share)
    run("drill", write("q.yaml", ONE), input="1\n")
    assert stored()[1:] == ["in the log", "1"]
    assert history_file.read_bytes()[18:20] == b"\1\1"  # SQLite's mark of a file without a log
    assert not Path(f"{history_file}-wal").exists()


def test_a_leftover_log_is_not_merged_into_a_damaged_history(run, history_file, leftover_log):
    overwrite(history_file, history_file.stat().st_size - 4096, b"\xff" * 4096)
    before = {path: path.read_bytes() for path in history_file.parent.iterdir()}
    assert "damaged" in run("progress", exit_code=1)
    assert {path: path.read_bytes() for path in history_file.parent.iterdir()} == before


def test_a_damaged_history_of_format_1_is_not_migrated(run, history_file):
    restore(1, history_file)
    execute(history_file, "DROP TABLE slips")
    before = history_file.read_bytes()
    assert "damaged" in run("progress", exit_code=1)
    assert history_file.read_bytes() == before


def test_the_folder_may_have_any_name(run, write, tmp_path, monkeypatch):
    monkeypatch.setenv("QUIZGEN_HOME", f"/{tmp_path}/50% of #1" if os.name == "posix" else "50% #")
    run("drill", write("q.yaml", ONE), input="1\n")
    assert "100%" in run("progress")


def test_profiles_are_apart_whatever_their_letter_case(run, write):
    run("drill", write("q.yaml", ONE), "--profile", "Student 1", input="1\n")
    assert "q.yaml" in run("progress", "--profile", "student 1")
    assert "No answers yet" in run("progress", "--profile", "Student 2")
    assert "No answers yet" in run("progress")
    assert "a profile is a name" in run("progress", "--profile", "../x", exit_code=1)


def test_two_files_with_one_id_have_a_card_each(run, write):
    run("drill", write("a/q.yaml", ONE), input="1\n")
    run("drill", write("b/q.yaml", ONE), input="2\n")
    run("drill", "b/../a/q.yaml", input="1\n")
    with open_history() as history:
        shares = {Path(name.file).parent.name: card.share for name, card in history.cards().items()}
    assert shares == {"a": 1, "b": 0}


def test_the_marks_and_hints_set_when_a_card_is_due(template):
    item = template({"text": "Q", "answer": "2/3"}).draw(1)
    with open_history() as history:
        history.now = lambda: NOON
        for name, reply in {"right": "0.667", "short": "0.67", "wrong": "9", "empty": ""}.items():
            history.add(CardName("", name), Attempt(item, [reply]))
        history.add(CardName("", "hinted"), Attempt(item, ["0.667"], hinted=True))
        waits = {name.template: card.schedule.due - NOON for name, card in history.cards().items()}
    assert "empty" not in waits
    assert waits["wrong"] == timedelta(minutes=10)
    assert waits["wrong"] < waits["hinted"] == waits["short"] < timedelta(days=1) < waits["right"]


def test_mastery_counts_untried_questions_and_fades(write):
    bank = quizgen.load(write("b.yaml", [{"id": id, "topic": "t", **ONE} for id in "abcd"]))
    with open_history() as history:
        history.now = lambda: NOON
        for id, reply in ("a1", "b2", "c2", "c1"):
            history.add(card_name(bank[id]), Attempt(bank[id].draw(1), [reply]))
        assert progress.topics(history, bank.values()) == [("t", 3, 4, 2 / 4, 2 / 4, 0)]
        history.now = lambda: NOON + timedelta(days=60)
        (later,) = progress.topics(history, bank.values())
    assert later.due == 3
    assert 0 < later.mastery < 0.4


def test_progress_names_the_commonest_slip_first(run, write, sensitivity):
    run("drill", write("q.yaml", sensitivity), "--count", 3, input="0.85\n0.667\n0.667\n")
    said = run("progress")
    assert said.index("rows and columns swapped (2)") < said.index("accuracy instead (1)")
    assert "transposed" not in said


def test_the_export_holds_every_answer_as_text_and_overwrites_nothing(run, write):
    run("drill", write("q.yaml", {"text": "Q", "accept": "é"}), input="=1+1\né\n")
    run("progress", "--csv", "out.csv")
    assert "exists already" in run("progress", "--csv", "out.csv", exit_code=1)
    rows = csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [(row["question"], row["reply"], row["status"]) for row in rows] == [
        ("q", "'=1+1", "wrong"),
        ("q", "é", "right"),
    ]


@pytest.mark.parametrize(("reply", "cards"), [("7", 1), ("1", 0)])
def test_a_question_left_halfway_is_rescheduled_if_a_part_was_wrong(run, write, reply, cards):
    parts = [{"text": "One?", "answer": "1"}, {"text": "Two?", "answer": "2"}]
    run("drill", write("q.yaml", {"text": "Q", "parts": parts}), input=f"{reply}\n:quit\n")
    with open_history() as history:
        found = list(history.cards().values())
        assert len(found) == cards
        assert all(card.schedule.due <= history.now() + timedelta(minutes=10) for card in found)


def test_a_missed_question_is_rated_once_and_keeps_its_later_marks(template):
    parts = [{"text": "One?", "answer": "1"}, {"text": "Two?", "answer": "2"}]
    item = template({"text": "Q", "parts": parts}).draw(0)
    with open_history() as history:
        keep = history.recorder(CardName("", "stepwise"))
        keep(Attempt(item, ["7"]))
        keep(Attempt(item, ["7", "2"]))
        history.add(CardName("", "whole"), Attempt(item, ["7", "2"]))
        one, other = history.cards().values()
    assert one.share == other.share == 0.5
    assert one.schedule.stability == other.schedule.stability


def test_a_card_that_keeps_earning_part_marks_waits_at_least_a_day(template):
    item, now, waits = template({"text": "Q", "answer": "2/3"}).draw(1), NOON, []
    with open_history() as history:
        history.now = lambda: now
        for reply in ("0.67", "0.67", "0.67", "9", "0.67"):
            history.add(CardName("", "q"), Attempt(item, [reply]))
            due = history.cards()["", "q"].schedule.due
            waits.append(due - now >= timedelta(days=1))
            now = due
    assert waits == [False, True, True, False, True]
