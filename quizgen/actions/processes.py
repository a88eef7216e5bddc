"""Sharing work among several processes, with the results that one would give."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def map_in_processes(function: Callable[[T], R], values: Sequence[T], processes: int) -> list[R]:
    """The function and the values must pickle. What no other process could do is done in this."""
    results: list[R] = []
    with suppress(BrokenProcessPool, NotImplementedError, OSError):
        spawn = multiprocessing.get_context("spawn")  # the one way that every platform has
        pool = ProcessPoolExecutor(processes, spawn, _start_worker, gc.get_threshold())
        others = set(multiprocessing.active_children())
        try:
            with _ctrl_c_held_back():
                futures = [pool.submit(function, value) for value in values]
            for future in futures:
                results.append(future.result())
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # The pool would wait for it to finish.
            raise
        finally:
            pool.shutdown(cancel_futures=True)
    return results + [function(value) for value in values[len(results) :]]


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers that start meanwhile inherit this, so none prints a traceback as it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(*gc_threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Its parent stops it.
    gc.set_threshold(*gc_threshold)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
