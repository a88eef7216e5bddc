"""The SQLite file that holds one student's history: where it is, its schema, and opening it."""

from __future__ import annotations

import os
import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_dir

from quizgen.errors import QuizError, file_error

FORMAT = 1
_APPLICATION = int.from_bytes(b"quiz")
_WAIT_SECONDS = 30
_SCHEMA = f"""
    CREATE TABLE cards (
        id INTEGER PRIMARY KEY,
        file TEXT NOT NULL,      -- empty for the built-in bank
        template TEXT NOT NULL,
        topic TEXT NOT NULL,
        schedule TEXT,           -- the FSRS card as JSON, once a try has been rated
        share REAL NOT NULL DEFAULT 0,
        reveals TEXT NOT NULL DEFAULT '[]',
        UNIQUE (file, template)
    );
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        card INTEGER NOT NULL REFERENCES cards,
        time INTEGER NOT NULL,   -- seconds since 1970, UTC
        blank TEXT NOT NULL,
        reply TEXT NOT NULL,
        status TEXT NOT NULL,
        earned REAL NOT NULL,
        marks REAL NOT NULL,
        hinted INTEGER NOT NULL,
        slip TEXT
    );
    CREATE TABLE slips (
        name TEXT PRIMARY KEY,
        heat INTEGER NOT NULL DEFAULT 0,
        example TEXT NOT NULL    -- the feedback that was last given
    );
    PRAGMA application_id = {_APPLICATION};
    PRAGMA user_version = {FORMAT}
"""
_DAMAGED = (
    "this history is damaged, and has been left as it is; restore it from a copy, "
    "or move it away to start afresh"
)


def location(profile: str | None) -> Path:
    """Profiles ignore letter case, as the file systems of Windows and macOS do."""
    home = os.environ.get("QUIZGEN_HOME") or user_data_dir("quizgen", appauthor=False)
    if profile is None:
        return Path(home, "history.sqlite3")
    name = " ".join(unicodedata.normalize("NFC", profile).lower().split())
    if not 0 < len(name) <= 50 or re.search(r'[\x00-\x1f/\\:*?"<>|]', name):
        raise QuizError('a profile is a name of 1 to 50 characters, without / \\ : * ? " < > or |')
    return Path(home, f"history-{name}.sqlite3")


class Database:
    """A file that is not a sound history of a known format is refused before any write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        # A killed drill leaves a log, which a writer would merge even into a damaged file.
        if path.exists() and Path(f"{path}-wal").exists():
            self._open(read_only=True)
            self.close()
        self._open(read_only=False)

    def _open(self, read_only: bool) -> None:
        with self._errors_as_faults():
            name = f"{self.path.absolute().as_uri()}?mode=ro" if read_only else self.path
            self._connection = sqlite3.connect(
                name, timeout=_WAIT_SECONDS, isolation_level=None, uri=read_only
            )
        try:
            with self.transaction(write=False) as connection:
                is_new = self._is_new(connection)
            if is_new and not read_only:
                self._create()
            # With the log, a commit outlives the process and need not wait for the disk.
            self._connection.execute("PRAGMA synchronous = NORMAL")
        except QuizError:
            self.close()
            raise

    def _create(self) -> None:
        """Another drill may be doing the same."""
        with suppress(sqlite3.OperationalError):
            self._connection.execute("PRAGMA journal_mode = WAL")
        with self.transaction(write=True) as connection:
            if self._is_new(connection):
                for statement in _SCHEMA.split(";"):
                    connection.execute(statement)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, write: bool) -> Iterator[sqlite3.Connection]:
        """A writer takes the lock before it reads, so that two drills never undo each other."""
        with self._errors_as_faults(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield self._connection

    def _is_new(self, connection: sqlite3.Connection) -> bool:
        application, version, changes, soundness = (
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "schema_version", "quick_check(1)")
        )
        if version > FORMAT:
            message = "a newer quizgen wrote this history; upgrade quizgen to use it"
            raise file_error(self.path, message)
        is_new = (application, version, changes) == (0, 0, 0)
        if soundness != "ok" or not (is_new or (application, version) == (_APPLICATION, FORMAT)):
            raise file_error(self.path, _DAMAGED)
        return is_new

    @contextmanager
    def _errors_as_faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            advice = "check that it can be written, or set QUIZGEN_HOME to another folder"
            is_damage = getattr(error, "sqlite_errorname", "SQLITE_ERROR") == "SQLITE_ERROR"
            message = f"this history cannot be used ({error}); {advice}"
            raise file_error(self.path, _DAMAGED if is_damage else message) from None
        except (sqlite3.DatabaseError, ValueError, KeyError, TypeError):
            raise file_error(self.path, _DAMAGED) from None
