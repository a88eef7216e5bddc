"""What the front ends can do. An action takes a request as arguments, and returns its result.

None prints or prompts. This module holds what they share, and imports nothing slow.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from os import PathLike
from typing import TypeAlias

from quizgen.errors import Fault, Place, QuizError

MOST_VERSIONS = 10_000
MOST_PICKED = 1000
DEFAULT_VARIANTS = 20

AnyPath: TypeAlias = str | PathLike[str]

# Given a stage's label and its number of steps, it gives a function to tell how many more steps
# are done. That function may raise, to cancel the action.
Progress: TypeAlias = Callable[[str, int], AbstractContextManager[Callable[[int], object]]]


def no_progress(label: str, steps: int) -> AbstractContextManager[Callable[[int], object]]:
    return nullcontext(lambda done: None)


class OptionError(QuizError):
    """The options are out of range or do not go together, whatever the files hold."""


def check_range(option: str, value: int | None, most: int) -> None:
    if value is not None and not (isinstance(value, int) and 1 <= value <= most):
        raise OptionError(f"{option} is {value!r}; give a whole number from 1 to {most:,}")


@contextmanager
def os_errors_as_faults() -> Iterator[None]:
    """Report a full disk or a locked file like any other fault."""
    try:
        yield
    except BrokenPipeError:  # The reader of our output has gone, so there is nobody to tell.
        raise
    except OSError as error:
        raise QuizError(as_fault(error)) from error


def as_fault(error: OSError) -> Fault:
    place = Place(str(error.filename)) if error.filename else None
    return Fault(error.strerror or str(error), place)
