"""One variant of each question with its key, in the terminal or a browser, once or on each save."""

from __future__ import annotations

import time
import webbrowser
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from threading import Thread

import click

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
from quizgen.render.html import preview_page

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


def open_page(exam: Exam) -> None:
    """The page holds the key, so it goes in a folder that only this user can read."""
    path = Path(mkdtemp(prefix="quizgen-preview-"), "preview.html")
    files.write_whole(path, preview_page(exam).encode())
    click.echo(f"The preview is at {path}")
    webbrowser.open(path.as_uri())


class Browser:
    """A page that is served to this computer alone, and follows each redraw."""

    def __init__(self) -> None:
        from quizgen.web.live_preview import LivePreview  # The terminal need not wait for Flask.

        self._page = LivePreview()
        click.echo(f"The preview is at {self._page.address}")
        Thread(target=webbrowser.open, args=[self._page.address], daemon=True).start()

    def show(self, exam: Exam) -> None:
        self._page.show(exam)

    def show_faults(self, faults: str) -> None:
        click.echo(f"{faults}\n", err=True)
        self._page.show_faults(faults)


def choose(sources: Sequence[str], ids: Sequence[str], seed: str) -> Blueprint:
    if not ids:
        return find_blueprint(sources, seed, None)
    templates = find_templates(sources, seed, only=ids) if sources else banks_with(ids)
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
                    with files.noting_uses(paths):
                        screen.show(draw(choose(sources, ids, seed), seed))
                except QuizError as error:
                    screen.show_faults(report(error.faults))
                later = _stamps(paths)  # A save during the redraw must not be missed.
                seen = {path: now.get(path, stamp) for path, stamp in later.items()}
                click.echo(f"{time.strftime('%X')}  Seed {seed}. Save to redraw; Ctrl-C to stop.")
            time.sleep(_SECONDS_BETWEEN_LOOKS)


def _stamps(paths: Iterable[Path]) -> dict[Path, object]:
    stamps: dict[Path, object] = {}
    for path in files_in(sorted(paths)):
        # Some editors remove a file for a moment as they save it.
        with suppress(OSError, ValueError):
            stamps[path] = files.state(path)
    return stamps
