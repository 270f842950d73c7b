"""Run a job in a process of its own, forked from one that has already imported the libraries.

Importing scikit-learn takes longer than most pages do, so it happens once; forking keeps one
page's variables, random state and settings from reaching the next.
"""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NoReturn

from sphinx.util import logging

LOGGER = logging.getLogger(__name__)
CONTEXT = multiprocessing.get_context("forkserver")
CONTEXT.set_forkserver_preload(
    [
        "IPython.core.interactiveshell",
        "matplotlib.backends.backend_svg",
        "matplotlib.figure",
        "myst_nb",
        "sklearn.datasets",
        "sklearn.linear_model",
        "sklearn.neighbors",
    ]
)


class JobError(Exception):
    """A fault in what the author wrote. Its arguments are the place (file:line) and the cause."""


class Timeout(BaseException):
    """Not an Exception, so that the code being run does not swallow it by accident."""


@dataclass
class Job:
    place: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...]


def _with_deadline(job: Job, seconds: int) -> Any:
    def expire(*_: object) -> None:
        raise Timeout(f"still running after {seconds} s (cell_timeout in conf.py)")

    signal.signal(signal.SIGALRM, expire)
    signal.alarm(seconds)
    return job.function(*job.arguments)


def _in_new_process(job: Job, seconds: int) -> tuple[Any, float]:
    start = time.perf_counter()
    with ProcessPoolExecutor(1, mp_context=CONTEXT) as process:
        try:
            result = process.submit(_with_deadline, job, seconds).result()
        except BrokenExecutor:
            raise JobError(job.place, "Python crashed while running this file") from None
    return result, time.perf_counter() - start


def run_all(jobs: Sequence[Job], seconds: int) -> Iterator[tuple[Any, float]]:
    """Yield each job's result and duration, in order. The first fault ends the build."""
    # Jobs already fill the cores, and one thread sums in one order on every machine.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        try:
            yield from threads.map(lambda job: _in_new_process(job, seconds), jobs)
        except JobError as error:
            stop(*error.args)


def stop(place: str, cause: str) -> NoReturn:
    """End the build with one message, without Sphinx's report for bugs in Sphinx."""
    LOGGER.error("%s", cause, location=place if ":" in place else f"{place}:1")
    raise SystemExit(1)
