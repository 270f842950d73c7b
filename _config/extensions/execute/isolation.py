"""Run a job in a process of its own, in the background, unless its result is cached.

A process each keeps one page's variables, random state and settings from reaching the next.
"""

import atexit
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.pool import AsyncResult, ThreadPool
from pathlib import Path
from typing import Any, NamedTuple

from sphinx.application import Sphinx

from ..cache import remember
from ..errors import JobError, stop
from . import forks, inputs

STARTING = threading.Lock()


class Timeout(BaseException):
    """Not an Exception, so that the code being run does not swallow it by accident."""


@dataclass
class Job:
    name: str  # in the cache and in the progress lines
    key: object  # what the result depends on, besides the cache's own inputs
    place: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    quiet: bool = False


class Result(NamedTuple):
    value: Any
    inputs: inputs.Inputs


Running = AsyncResult[Result]


def _work(job: Job, root: Path, seconds: int, answer: Connection) -> None:
    def expire(*_: object) -> None:
        raise Timeout(f"still running after {seconds} s (cell_timeout in conf.py)")

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the build, which ends its jobs
    signal.signal(signal.SIGALRM, expire)
    signal.alarm(seconds)
    opened, since = inputs.watch(), time.time()
    try:
        answer.send(Result(job.function(*job.arguments), inputs.record(opened, root, since)))
    except JobError as error:
        answer.send(error)
    except Exception, Timeout:
        answer.send(JobError(job.place, traceback.format_exc()))


def _in_new_process(job: Job, root: Path, seconds: int) -> Result:
    receiver, sender = forks.CONTEXT.Pipe(duplex=False)
    process = forks.CONTEXT.Process(target=_work, args=(job, root, seconds, sender))
    with STARTING, sender:
        forks.warm_up()
        process.start()
    start = time.perf_counter()
    with receiver:
        try:
            outcome: Result | JobError = receiver.recv()
        except EOFError:
            outcome = JobError(job.place, "Python crashed while running this file")
    if isinstance(outcome, JobError):
        raise outcome
    if not job.quiet:
        print(f"{job.name} ran in {time.perf_counter() - start:.1f} s\n", end="", flush=True)
    return outcome


def start(app: Sphinx, job: Job) -> Running:
    root = Path(app.confdir)

    def run() -> Result:
        return _in_new_process(job, root, app.config.cell_timeout)

    def still_good(result: Result) -> bool:
        return inputs.unchanged(result.inputs, root)

    def remembered() -> Result:
        result = remember(app, job.name, job.key, run, still_good)
        all_inputs(app).update(result.inputs)
        return result

    return _threads().apply_async(remembered)


@cache
def all_inputs(app: Sphinx) -> inputs.Inputs:
    """Those of every job of this build."""
    return {}


def finish(running: Running) -> Result:
    """Wait for a job's result. A fault ends the build."""
    try:
        return running.get()
    except JobError as error:
        stop(*error.args)


@cache
def _threads() -> ThreadPool:
    """Made on first use: a job's process imports this module too, and would leak the semaphores."""
    threads = ThreadPool(os.cpu_count())
    atexit.register(_abandon, threads)
    return threads


def _abandon(threads: ThreadPool) -> None:
    """Python would wait for the jobs that a failed or interrupted build leaves running."""
    STARTING.acquire()
    threads.close()
    for process in multiprocessing.active_children():
        process.kill()
