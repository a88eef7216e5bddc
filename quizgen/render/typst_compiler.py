"""Running Typst on a source and its pictures. It can read no other file."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from quizgen.errors import QuizError
from quizgen.items.pictures import Picture
from quizgen.render import fonts


@contextmanager
def compiler(needs_installed_fonts: bool, failure: str) -> Iterator[Callable[..., Any]]:
    """Yields `compile(source, pictures, **options)`, whose faults start with `failure`.

    That gives bytes, or a list of them for the pictures of several pages.
    """
    faces = fonts.installed() if needs_installed_fonts else fonts.bundled()
    with TemporaryDirectory() as root:
        engine = typst.Compiler(root=root, font_paths=faces, ignore_system_fonts=True)
        try:
            yield partial(_compile, engine, Path(root))
        except RuntimeError as error:  # A TypstError is one.
            raise QuizError(f"{failure}: {getattr(error, 'message', error)}") from None


def _compile(
    engine: typst.Compiler, root: Path, source: str, pictures: set[Picture], **options: Any
) -> object:
    """Typst takes only text from memory. Each file that is written makes a thread wait its turn."""
    texts: Any = {"main.typ": source.encode()}
    for picture in pictures:
        if picture.ending == "svg":
            texts[picture.name] = picture.data
        else:
            (root / picture.name).write_bytes(picture.data)
    return engine.compile(texts, **options)
