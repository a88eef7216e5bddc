"""The SQLite file that holds one student's history: where it is, its schema, and opening it."""

from __future__ import annotations

import os
import re
import shutil
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_data_dir

from quizgen.errors import QuizError, file_error

_APPLICATION = int.from_bytes(b"quiz")
_WAIT_SECONDS = 30
_END_THE_LOG = "PRAGMA journal_mode = DELETE"
_FIRST_SCHEMA = f"""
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
    PRAGMA application_id = {_APPLICATION}
"""
_LESSONS = """
    CREATE TABLE lessons (
        id TEXT PRIMARY KEY,
        time INTEGER NOT NULL    -- when it was last finished
    );
    CREATE TABLE bookmarks (
        lesson TEXT PRIMARY KEY,
        step INTEGER NOT NULL,   -- the first that is not done, from 1
        seed TEXT NOT NULL       -- that of its numbers
    )
"""
# Each raises the format by one, from an empty file.
_MIGRATIONS = (_FIRST_SCHEMA, _LESSONS)
FORMAT = len(_MIGRATIONS)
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
    """A file that is not a sound history of a known format is refused before any write.

    It uses SQLite's rollback journal, as a write-ahead log does not work on a network folder.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._errors_as_faults():
            self._check_leftover_log()
            try:
                self._connection, self._format = self._open(path)
            except sqlite3.OperationalError as error:
                if not _may_be_the_log(error):
                    raise
                # SQLite can read a log without shared memory, if it has the file to itself.
                with closing(self._open(path, "EXCLUSIVE")[0]) as alone:
                    alone.execute(_END_THE_LOG)
                self._connection, self._format = self._open(path)
        if not self._format:
            self.upgrade()

    def _check_leftover_log(self) -> None:
        """A killed drill of format 1 left a log, which SQLite merges even into a damaged file."""
        log = Path(f"{self.path}-wal")
        if log.exists():
            with TemporaryDirectory() as folder, suppress(FileNotFoundError):
                shutil.copyfile(log, Path(folder, "copy-wal"))
                self._open(shutil.copyfile(self.path, Path(folder, "copy")))[0].close()

    def _open(self, path: Path, locking: str = "NORMAL") -> tuple[sqlite3.Connection, int]:
        """A connection to a sound history, and its format."""
        connection = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
        try:
            connection.execute(f"PRAGMA locking_mode = {locking}")
            with connection:
                connection.execute("BEGIN")
                return connection, self._checked_format(connection)
        except BaseException:
            connection.close()
            raise

    def upgrade(self) -> None:
        """Bring it to today's format. Another drill may be doing the same."""
        if self._format < FORMAT:
            with self.transaction(write=True) as connection:
                for migration in _MIGRATIONS[self._checked_format(connection) :]:
                    for statement in migration.split(";"):
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {FORMAT}")
            self._format = FORMAT
        with suppress(sqlite3.OperationalError):  # While another drill has it open, the log stays.
            self._connection.execute(_END_THE_LOG)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, write: bool) -> Iterator[sqlite3.Connection]:
        """A writer takes the lock before it reads, so that two drills never undo each other."""
        with self._errors_as_faults(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield self._connection

    def _checked_format(self, connection: sqlite3.Connection) -> int:
        """0 for a new file."""
        application, version, changes, soundness = (
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "schema_version", "quick_check(1)")
        )
        if version > FORMAT:
            message = "a newer quizgen wrote this history; upgrade quizgen to use it"
            raise file_error(self.path, message)
        is_new = (application, version, changes) == (0, 0, 0)
        if soundness != "ok" or not (is_new or (application == _APPLICATION and version > 0)):
            raise file_error(self.path, _DAMAGED)
        return int(version)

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


def _may_be_the_log(error: sqlite3.OperationalError) -> bool:
    """These are the ways in which opening a log fails where there is no shared memory."""
    return error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_IOERR", "SQLITE_PROTOCOL"))
