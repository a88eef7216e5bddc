"""Checking in several processes."""

import multiprocessing
import os

import pytest

from quizgen.actions import check as action
from quizgen.actions import processes
from quizgen.cli import check_report

QUESTIONS = """\
- id: sound
  variables: {a: 'randint(1, 9)'}
  require: a != 5
  text: What is twice {{ a }}?
  answer: 2 * a
- id: unsound
  variables: {a: 'randint(1, 9)'}
  text: What is {{ a.size }}?
  answer: a
- id: constant
  variables: {a: 'randint(1, 900)'}
  text: What is {{ a }} over itself?
  answer: a // a
"""


@pytest.fixture
def sources(tmp_path):
    (tmp_path / "unit.yaml").write_text(QUESTIONS)
    return [str(tmp_path / "unit.yaml")]


def test_several_processes_give_the_report_of_one(sources, monkeypatch):
    alone = action.check(sources, 12)
    monkeypatch.setattr(action, "_DRAWS_A_PROCESS", 1)
    monkeypatch.delattr(action.report, "check")  # Only another process has it now.
    shared = action.check(sources, 12, processes=2)
    assert [each.template.id for each in shared.questions] == ["sound", "unsound", "constant"]
    assert [fault.place.line for fault in shared.faults] == [8]
    assert [each.kind for each in shared.questions[2].findings] == ["fixed-key"]
    assert check_report.as_json(shared, False) == check_report.as_json(alone, False)
    assert not multiprocessing.active_children()


def test_a_small_job_starts_no_process(sources, monkeypatch):
    monkeypatch.delattr(action, "map_in_processes")
    assert action.check(sources, 100, processes=8).questions[0].draws == 100


def test_the_work_of_a_process_that_dies_is_done_all_the_same():
    fatal = f"__import__('os').getpid() == {os.getpid()} or __import__('os')._exit(1)"
    assert processes.map_in_processes(eval, ["1 + 1", fatal, "3"], 2) == [2, True, 3]


def test_a_system_without_processes_does_the_work_in_one(monkeypatch):
    def refuse(*_):
        raise NotImplementedError

    monkeypatch.setattr(processes, "ProcessPoolExecutor", refuse)
    assert processes.map_in_processes(abs, [-1, 2], 2) == [1, 2]
