"""Shares jobs among processes. This one works too, from the first job on, and the others from the last."""

import gc
import multiprocessing
import pickle
import signal
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

J = TypeVar("J")
R = TypeVar("R")

Flags = MutableSequence[int]


def share(work: Callable[[J], R], jobs: Sequence[J], processes: int) -> dict[int, R]:
    """Returns the results by the numbers of their jobs. Some are missing if another process has failed."""
    taken: Any = bytearray(len(jobs))
    others: list[tuple[multiprocessing.Process, Any]] = []
    try:
        # Where no process can be started, this one does it all.
        with suppress(OSError):
            taken = multiprocessing.RawArray("b", len(jobs))
            others.extend(_started(taken) for _ in range(processes - 1))
        # They are all started first, since a process that is not forked takes a while to listen.
        order = pickle.dumps((work, jobs))
        for _, connection in others:
            with suppress(OSError):
                connection.send_bytes(order)
        results = {it: work(jobs[it]) for it in _claimed(taken, range(len(jobs)))}
        for _, connection in others if len(results) < len(jobs) else ():
            with suppress(OSError, EOFError):
                results |= connection.recv()
        return results
    finally:
        for process, connection in others:
            process.kill()
            connection.close()


def _claimed(taken: Flags, numbers: Iterable[int]) -> Iterator[int]:
    """It takes no lock, which a process could die holding. At worst, a job is done twice."""
    for number in numbers:
        if not taken[number]:
            taken[number] = True
            yield number


def _started(taken: Flags) -> tuple[multiprocessing.Process, Any]:
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=_serve, args=(theirs, ours, taken), daemon=True)
    with theirs:
        process.start()
    return process, ours


def _serve(connection: Connection, other_end: Connection, taken: Flags) -> None:
    # With the other end open here, this process would wait for ever on a parent that has died.
    other_end.close()
    # Windows and macOS start a process afresh, with its collector on. Ctrl-C is the parent's to answer.
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The parent does what is left undone, and then meets any fault itself.
    with suppress(Exception):
        work, jobs = connection.recv()
        connection.send({it: work(jobs[it]) for it in _claimed(taken, reversed(range(len(jobs))))})
