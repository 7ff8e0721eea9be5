"""Asks `packc`, in another process, and lets a window go on while it answers."""

import json
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Lock, Thread, main_thread
from typing import Generic, TypeVar

import msgspec

from packschema.queries import Build, Describe

T = TypeVar("T")

_POLL_SECONDS = 0.1
_ONE_AT_A_TIME = Lock()


class ModError(Exception):
    """Something could not be done with a mod. The message is the cause."""


class CancelledError(Exception):
    """`packc` was needed, and `stop` was set."""


class BackgroundJob(Generic[T]):
    """Work on another thread, such as `BackgroundJob(partial(build, library, choice))`. Jobs run one at a time."""

    def __init__(self, work: Callable[[Event], T]) -> None:
        self._stop = Event()
        self._future: Future[T] = Future()
        # Python would wait for an executor's thread before it marks the main one as ended, which stops the work.
        Thread(target=self._run, args=(work,), name="mods").start()

    def _run(self, work: Callable[[Event], T]) -> None:
        try:
            with _ONE_AT_A_TIME:
                self._future.set_result(work(self._stop))
        except Exception as error:
            self._future.set_exception(error)

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Waits for the work, and raises what it raised."""
        return self._future.result()

    def cancel(self) -> None:
        self._stop.set()


def command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_name("packc.exe" if sys.platform == "win32" else "packc"))]
    # Without -P, Python would run any `packc` that lies in the current folder.
    return [sys.executable, "-P", "-m", "packc"]


class Question:
    """A query that `packc` starts on at once. Asking and waiting raise `ModError` if there can be no answer."""

    def __init__(self, query: Describe | Build) -> None:
        try:
            self._process = subprocess.Popen(
                [*command(), "query"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise ModError(f"packc, which reads mods, cannot be started: {error.strerror}") from error
        # `communicate` would not go on writing a long query after its first timeout.
        pipe, self._process.stdin = self._process.stdin, None
        assert pipe
        with suppress(OSError), pipe:
            # Unlike msgspec, `json` can escape a file's name that is not Unicode.
            pipe.write(json.dumps(msgspec.to_builtins(query)).encode())

    def wait(self, answer: type[T], stop: Event | None) -> T:
        output, errors = self._output(stop)
        try:
            return msgspec.json.decode(output, type=answer)
        except msgspec.DecodeError as error:
            last_line = errors.decode(errors="replace").strip().rpartition("\n")[2]
            raise ModError(f"packc, which reads mods, gave no answer: {last_line or 'it was stopped'}") from error

    def close(self) -> None:
        with self._process:
            self._process.kill()

    def _output(self, stop: Event | None) -> tuple[bytes, bytes]:
        while True:
            with suppress(subprocess.TimeoutExpired):
                return self._process.communicate(timeout=_POLL_SECONDS)
            go_on_unless(stop)


def ask(query: Describe | Build, answer: type[T], stop: Event | None) -> T:
    """Raises `ModError` if there is no answer."""
    go_on_unless(stop)
    with closing(Question(query)) as question:
        return question.wait(answer, stop)


def go_on_unless(stop: Event | None) -> None:
    """A game that is closing waits for no build."""
    if (stop and stop.is_set()) or not main_thread().is_alive():
        raise CancelledError
