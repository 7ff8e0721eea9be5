"""Shares jobs among processes. This one works too."""

import gc
import multiprocessing
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from contextlib import suppress
from mmap import mmap
from multiprocessing.connection import Connection
from typing import Any, TypeVar

J = TypeVar("J")
R = TypeVar("R")

FORKS = sys.platform == "linux"
"""A forked process starts with all that this one holds. Any other is sent the work and the jobs as a pickle."""

Claims = MutableSequence[int]
"""Whether some process has taken each job."""
Order = tuple[Callable[[Any], object], Sequence[Any], range]
"""The work, the jobs, and their numbers in the order in which to take them."""


def share(
    work: Callable[[J], R],
    jobs: Sequence[J],
    processes: int,
    *,
    first: Callable[[], object] = lambda: None,
    from_the_last: bool = False,
) -> dict[int, R]:
    """Returns the results by the numbers of their jobs. Some are missing if another process has failed.

    This process does what comes `first` while the others begin. The jobs are taken in order, unless the others are to
    take them `from_the_last`.
    """
    order = work, jobs, range(len(jobs))[:: -1 if from_the_last else 1]
    taken: Any = bytearray(len(jobs))
    others: list[tuple[multiprocessing.Process, Any]] = []
    try:
        # Where no process can be started, this one does it all.
        with suppress(OSError):
            taken = mmap(-1, len(jobs)) if FORKS else multiprocessing.RawArray("b", len(jobs))
            others.extend(_started(taken, order if FORKS else None) for _ in range(processes - 1))
        if not FORKS:
            _send(pickle.dumps(order), [connection for _, connection in others])
        first()
        results = {it: work(jobs[it]) for it in _claimed(taken, range(len(jobs)))}
        for _, connection in others if len(results) < len(jobs) else ():
            with suppress(OSError, EOFError):
                results |= connection.recv()
        return results
    finally:
        for process, connection in others:
            process.kill()
            connection.close()


def _claimed(taken: Claims, numbers: Iterable[int]) -> Iterator[int]:
    """It takes no lock, which a process could die holding. At worst, a job is done twice."""
    for number in numbers:
        if not taken[number]:
            taken[number] = True
            yield number


def _started(taken: Claims, order: Order | None) -> tuple[multiprocessing.Process, Any]:
    context: Any = multiprocessing.get_context("fork" if FORKS else "spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, ours, taken, order), daemon=True)
    with theirs:
        process.start()
    return process, ours


def _send(order: bytes, connections: list[Connection]) -> None:
    """As an argument it would hold up the start of each process until the one before had read it."""
    for connection in connections:
        with suppress(OSError):
            connection.send_bytes(order)


def _serve(connection: Connection, other_end: Connection, taken: Claims, order: Order | None) -> None:
    # With the other end open here, this process would wait for ever on a parent that has died.
    other_end.close()
    # Windows and macOS start a process afresh, with its collector on. Ctrl-C is the parent's to answer.
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The parent does what is left undone, and then meets any fault itself.
    with suppress(Exception):
        work, jobs, numbers = order or connection.recv()
        connection.send({it: work(jobs[it]) for it in _claimed(taken, numbers)})
