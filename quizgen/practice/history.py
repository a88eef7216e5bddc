"""A student's answers, cards and slips. Every change is committed at once."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import NamedTuple

import fsrs

from quizgen.grading.marking import Result
from quizgen.messages import command_line
from quizgen.practice import slips
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import Card, CardName, reviewed
from quizgen.practice.database import Database, location


@contextmanager
def open_history(profile: str | None = None) -> Iterator[History]:
    with closing(Database(location(profile))) as database:
        history = History(database, profile=profile)
        # Damage that SQLite does not see must show now, and not after an answer has been given.
        history.cards()
        history.repeated_slips()
        database.upgrade()
        yield history


class Bookmark(NamedTuple):
    """The step at which a lesson was left, counted from 1, and the seed of its numbers."""

    step: int
    seed: str


class History:
    def __init__(
        self,
        database: Database,
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
        profile: str | None = None,
    ) -> None:
        self.database, self.now, self.profile = database, now, profile

    def command(self, *arguments: str) -> str:
        """A quizgen command that uses this history, for the student to copy."""
        own = ("--profile", self.profile) if self.profile else ()
        return command_line("quizgen", *arguments, *own)

    def cards(self) -> dict[CardName, Card]:
        query = "SELECT file, template, topic, schedule, share, reveals FROM cards"
        with self.database.transaction(write=False) as connection:
            rows = connection.execute(f"{query} WHERE schedule NOT NULL")
            return {
                CardName(file, template): Card(
                    topic, fsrs.Card.from_json(schedule), share, frozenset(json.loads(reveals))
                )
                for file, template, topic, schedule, share, reveals in rows
            }

    def repeated_slips(self) -> list[str]:
        """The slips that the student keeps making, the most persistent first."""
        query = "SELECT name FROM slips WHERE heat >= ? ORDER BY heat DESC, name"
        with self.database.transaction(write=False) as connection:
            return [name for (name,) in connection.execute(query, [slips.REPEATED])]

    def missed_blanks(self, card: CardName) -> list[str]:
        """The labels, such as b or a.2, of those whose latest answer lost marks."""
        query = """
            SELECT blank, earned < marks, max(answers.id) FROM answers JOIN cards ON card = cards.id
            WHERE file = ? AND template = ? GROUP BY blank
        """
        with self.database.transaction(write=False) as connection:
            return [label for label, is_missed, _ in connection.execute(query, card) if is_missed]

    def finished_lessons(self) -> frozenset[str]:
        """The ids of the lessons that the student has been through."""
        with self.database.transaction(write=False) as connection:
            return frozenset(id for (id,) in connection.execute("SELECT id FROM lessons"))

    def finish_lesson(self, id: str) -> None:
        with self.database.transaction(write=True) as connection:
            finished = id, int(self.now().timestamp())
            connection.execute("INSERT OR REPLACE INTO lessons VALUES (?, ?)", finished)
            connection.execute("DELETE FROM bookmarks WHERE lesson = ?", [id])

    def bookmark(self, lesson: str) -> Bookmark | None:
        query = "SELECT step, seed FROM bookmarks WHERE lesson = ?"
        with self.database.transaction(write=False) as connection:
            row = connection.execute(query, [lesson]).fetchone()
            return Bookmark(int(row[0]), row[1]) if row else None

    def set_bookmark(self, lesson: str, place: Bookmark) -> None:
        with self.database.transaction(write=True) as connection:
            connection.execute(
                "INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?)", [lesson, *place]
            )

    def add(self, card: CardName, attempt: Attempt) -> None:
        """Record an attempt whose replies are all in."""
        self.recorder(card)(attempt)

    def recorder(self, card: CardName) -> Recorder:
        """A function to call after each reply, which records one attempt as it goes."""
        return Recorder(self, card)


class Recorder:
    """Writes the answers that are new, and reschedules the card once its rating is settled.

    A wrong reply settles it, so a question that is missed and then abandoned still comes back.
    """

    def __init__(self, history: History, card: CardName) -> None:
        self._history, self._card = history, card
        self._written: dict[int, tuple[int | None, object]] = {}  # by blank: its row and content
        self._is_rescheduled = self._is_finished = False

    def __call__(self, attempt: Attempt) -> None:
        if attempt.is_empty:
            return
        result, now = attempt.result, self._history.now()
        with self._history.database.transaction(write=True) as connection:
            card = self._write_answers(connection, attempt, result)
            _note_examples(connection, attempt, result)
            query = "SELECT schedule, reveals FROM cards WHERE id = ?"
            schedule, reveals = connection.execute(query, [card]).fetchone()
            has_a_miss = any(verdict.status == "wrong" for verdict in result.blanks)
            is_finished = attempt.is_complete and not attempt.awaiting_marks
            if self._is_finished or not (is_finished or has_a_miss):
                return
            if not self._is_rescheduled:
                before = fsrs.Card.from_json(schedule) if schedule else fsrs.Card(card, due=now)
                schedule = reviewed(before, result.blanks, attempt.hinted, now).to_json()
            reveals = sorted(slips.revealed_by(attempt.item).union(json.loads(reveals)))
            connection.execute(
                "UPDATE cards SET schedule = ?, share = ?, reveals = ? WHERE id = ?",
                [schedule, result.score / result.out_of, json.dumps(reveals), card],
            )
            if is_finished:
                _note_slips(connection, attempt, result)
            self._is_rescheduled, self._is_finished = True, is_finished

    def save(self, attempt: Attempt) -> None:
        """Write the answers alone, while they may still be changed."""
        if self._written or not attempt.is_empty:
            with self._history.database.transaction(write=True) as connection:
                self._write_answers(connection, attempt, attempt.result)

    def _write_answers(
        self, connection: sqlite3.Connection, attempt: Attempt, result: Result
    ) -> int:
        """Return the card's row."""
        connection.execute(
            "INSERT INTO cards (file, template, topic) VALUES (?, ?, ?)"
            " ON CONFLICT (file, template) DO UPDATE SET topic = excluded.topic",
            [*self._card, attempt.item.topic],
        )
        query = "SELECT id FROM cards WHERE file = ? AND template = ?"
        card = int(connection.execute(query, self._card).fetchone()[0])
        replies = dict(enumerate(attempt.replies)) | attempt.essays
        for n, (slot, verdict) in enumerate(zip(attempt.item.slots(), result.blanks, strict=True)):
            reply = replies.get(n)
            row, content = self._written.get(n, (None, None))
            if row and not reply:
                del self._written[n]
                connection.execute("DELETE FROM answers WHERE id = ?", [row])
            if not reply:
                continue
            slip = verdict.slip and slips.slip_name(attempt.item, verdict.slip)
            marks = float(verdict.credit * slot.marks), float(slot.marks)
            answer = slot.label.lstrip("."), reply, verdict.status, *marks, attempt.hinted, slip
            if content == (marked := (reply, verdict.status, marks, slip)):
                continue
            # A row is replaced when a written answer's mark comes, or when a reply is changed.
            row = connection.execute(
                "INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [row, card, int(self._history.now().timestamp()), *answer],
            ).lastrowid
            self._written[n] = row, marked
            if slip:
                connection.execute("INSERT OR IGNORE INTO slips VALUES (?, 0, '')", [slip])
        return card


def _note_examples(connection: sqlite3.Connection, attempt: Attempt, result: Result) -> None:
    """Only for final replies: one that is taken back is no example of the student's slips."""
    connection.executemany(
        "UPDATE slips SET example = ? WHERE name = ?",
        [(v.feedback, slips.slip_name(attempt.item, v.slip)) for v in result.blanks if v.slip],
    )


def _note_slips(connection: sqlite3.Connection, attempt: Attempt, result: Result) -> None:
    heat = dict(connection.execute("SELECT name, heat FROM slips"))
    changes = slips.heat_after(heat, attempt.item, result.blanks)
    connection.executemany(
        "UPDATE slips SET heat = ? WHERE name = ?", [(new, name) for name, new in changes.items()]
    )
