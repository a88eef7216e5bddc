"""quizgen serve"""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path

import click

from quizgen.errors import file_error


@click.command("serve", short_help="Set and mark exams in the browser.")
@click.argument("folder", type=Path, default=".")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 takes a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(folder: Path, port: int | None, no_browser: bool) -> None:
    """Open FOLDER in the browser, to write questions, set exams and mark them.

    The pages are served to this computer alone, and use the same files as the other commands.

    \b
    Example:
      quizgen serve
    """
    import webbrowser
    from threading import Thread

    from quizgen.web.app import create_app, read_ahead
    from quizgen.web.server import Server

    if not folder.is_dir():
        raise file_error(folder, "is not a folder; make it first, or name another")
    os.chdir(folder)  # Faults then name files as the teacher knows them.
    server = Server(partial(create_app, Path()), port)
    read_ahead(server.app)
    click.echo(f"quizgen is at {server.address}\nKeep this window open. Ctrl-C stops it.")
    if not no_browser:
        Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
