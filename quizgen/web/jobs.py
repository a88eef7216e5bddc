"""Long work in a thread of its own, with a page that shows its progress and can cancel it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from secrets import token_hex
from threading import Thread
from typing import NamedTuple

from flask import Blueprint, copy_current_request_context, current_app, render_template, url_for
from flask.typing import ResponseReturnValue

from quizgen.actions import Progress, os_errors_as_faults
from quizgen.errors import Fault, Note, QuizError
from quizgen.web.site import OWN_FAILURE, done

pages = Blueprint("jobs", __name__, url_prefix="/jobs")


class Outcome(NamedTuple):
    """Where to go next, and what to say there. With `notes`, those are read first."""

    address: str
    said: str = ""
    notes: Sequence[Note] = ()


class _Cancelled(Exception):
    pass


class Job:
    """`back` is the page to return to if it fails or is cancelled."""

    def __init__(self, title: str, back: str) -> None:
        self.title, self.back = title, back
        self.stage, self.steps, self.steps_done = "", 0, 0
        self.is_running, self.is_cancelled = True, False
        self.outcome: Outcome | None = None
        self.faults: Sequence[Fault] = ()

    @contextmanager
    def progress(self, stage: str, steps: int) -> Iterator[Callable[[int], None]]:
        self.stage, self.steps, self.steps_done = stage, steps, 0
        self._advance(0)
        yield self._advance

    def _advance(self, steps: int) -> None:
        if self.is_cancelled:
            raise _Cancelled
        self.steps_done += steps

    def run(self, work: Callable[[Progress], Outcome]) -> None:
        try:
            with os_errors_as_faults():
                self.outcome = work(self.progress)
        except QuizError as error:
            self.faults = error.faults
        except _Cancelled:
            pass
        except Exception:
            self.faults = [OWN_FAILURE]
            raise
        finally:
            self.is_running = False


def _jobs() -> dict[str, Job]:
    found: dict[str, Job] = current_app.extensions.setdefault("jobs", {})
    return found


def start(title: str, work: Callable[[Progress], Outcome], back: str) -> ResponseReturnValue:
    """A form's reply. `work` may use `url_for` and `site`, but uploads must be kept beforehand.

    The form's draft stays until the work has succeeded.
    """
    id, job = token_hex(8), Job(title, back)
    _jobs()[id] = job
    Thread(target=copy_current_request_context(job.run), args=[work], daemon=True).start()
    return done(url_for("jobs.show", id=id), pending=True)


@pages.app_template_global()
def running_jobs() -> dict[str, Job]:
    return {id: job for id, job in _jobs().copy().items() if job.is_running}


@pages.get("/<id>")
def show(id: str) -> ResponseReturnValue:
    return render_template("job.html", id=id, job=_job(id))


@pages.post("/<id>/cancel")
def cancel(id: str) -> ResponseReturnValue:
    _job(id).is_cancelled = True
    return done(url_for("jobs.show", id=id))


def _job(id: str) -> Job:
    if id not in _jobs():
        raise QuizError("quizgen was restarted since this work began; if it is not done, redo it")
    return _jobs()[id]
