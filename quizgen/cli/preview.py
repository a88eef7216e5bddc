"""One variant of each question with its key, in the terminal or a browser, once or on each save."""

from __future__ import annotations

import time
import webbrowser
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import click
from markupsafe import Markup

from quizgen import files
from quizgen.authoring.bank import banks_with, files_in
from quizgen.cli.faults import report
from quizgen.errors import QuizError, unknown
from quizgen.exams.blueprint import Blueprint, worksheet
from quizgen.exams.sources import find_blueprint, find_templates
from quizgen.items.paper import Exam, Paper
from quizgen.items.words import ENGLISH
from quizgen.practice.data_files import save_data_files
from quizgen.render import terminal, views
from quizgen.render.html import page

_SECONDS_BETWEEN_LOOKS = 0.2


class Terminal:
    def __init__(self, watched: bool) -> None:
        self._clear: Callable[[], None] = click.clear if watched else lambda: None

    def show(self, exam: Exam) -> None:
        self._clear()
        console = terminal.console()
        for question in exam.versions[0].questions:
            item = question.item
            marks = views.marks(item.marks, ENGLISH)
            console.print(terminal.text(f"{question.number}. {item.id}  [{marks}]", "bold"))
            console.print(terminal.solved(item))
            for told in save_data_files(item):
                console.print()
                console.print(terminal.text(told), soft_wrap=True)
            console.print()

    def show_faults(self, faults: str) -> None:
        self._clear()
        click.echo(f"{faults}\n", err=True)


class Browser:
    """The page holds the key, so it goes in a folder that only this user can read."""

    def __init__(self, watched: bool) -> None:
        self._watched, self._stamp = watched, 0
        self._folder: Path | None = None

    def show(self, exam: Exam) -> None:
        pages = ("".join(page(layout, exam=exam)) for layout in ("exam.html", "key.html"))
        bodies = (each.partition("<body>")[2].rpartition("</body>")[0] for each in pages)
        self._write(bodies=list(map(Markup, bodies)), faults="")

    def show_faults(self, faults: str) -> None:
        click.echo(f"{faults}\n", err=True)
        self._write(bodies=(), faults=faults)

    def _write(self, bodies: Iterable[str], faults: str) -> None:
        self._folder = self._folder or Path(mkdtemp(prefix="quizgen-preview-"))
        self._stamp += 1
        path, stamp, watched = self._folder / "preview.html", self._stamp, self._watched
        pieces = page("preview.html", bodies=bodies, faults=faults, watched=watched, stamp=stamp)
        files.write_whole(path, "".join(pieces).encode())
        files.write_whole(self._folder / "stamp.js", f"saved({stamp});".encode())
        if stamp == 1:
            click.echo(f"The preview is at {path}")
            webbrowser.open(path.as_uri())


def choose(sources: Sequence[str], ids: Sequence[str], seed: str) -> Blueprint:
    if not ids:
        return find_blueprint(sources, seed, None)
    templates = find_templates(sources, seed) if sources else banks_with(ids)
    bank = {template.id: template for template in templates}
    if missing := [unknown(id, bank) for id in ids if id not in bank]:
        raise QuizError(*missing)
    return worksheet("Preview", [bank[id] for id in ids])


def draw(blueprint: Blueprint, seed: str) -> Exam:
    return Exam(blueprint.cover, (blueprint.version(seed, 1),), (Paper(1),))


def watch(
    sources: Sequence[str], ids: Sequence[str], seed: str, screen: Terminal | Browser
) -> None:
    """Redraw on each save. The seed stays, so that only what was edited changes."""
    paths, seen = {Path(source) for source in sources}, None
    with suppress(KeyboardInterrupt):
        while True:
            if (now := _stamps(paths)) != seen:
                try:
                    blueprint = choose(sources, ids, seed)
                    paths |= {template.where.file for template in blueprint.templates}
                    screen.show(draw(blueprint, seed))
                except QuizError as error:
                    paths |= {Path(fault.place.file) for fault in error.faults if fault.place}
                    screen.show_faults(report(error.faults))
                later = _stamps(paths)  # A save during the redraw must not be missed.
                seen = {path: now.get(path, stamp) for path, stamp in later.items()}
                click.echo(f"{time.strftime('%X')}  Seed {seed}. Save to redraw; Ctrl-C to stop.")
            time.sleep(_SECONDS_BETWEEN_LOOKS)


def _stamps(paths: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for path in files_in(sorted(paths)):
        with suppress(OSError):  # Some editors remove a file for a moment as they save it.
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
