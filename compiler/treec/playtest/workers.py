"""Where games are played: on this machine's cores or on a Dask cluster, behind one `Executor`."""

import gc
import logging
import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from packc.diagnostics.finding import RefusalError
from thetree.saves.saving import game_version
from treec.analysis.effects import EffectIndex
from treec.playtest.heuristic import Heuristic
from treec.playtest.targets import Target
from treeschema.bundle import Bundle, decode_bundle, encode_bundle

if TYPE_CHECKING:
    from distributed import Client

Result = TypeVar("Result")
_CONNECT_SECONDS = 10
_WAKING_SECONDS = 0.2
_MOST_WORKERS_ON_WINDOWS = 61


def pack_up(bundle: Bundle) -> bytes:
    """Encodes a bundle to be sent with each job. Nobody looks at these games, so their pictures stay behind."""
    return encode_bundle(replace(bundle, assets=dict.fromkeys(bundle.assets, b"")))


@lru_cache(maxsize=2)
def unpack(shipment: bytes) -> Bundle:
    return decode_bundle(shipment)


@lru_cache(maxsize=1)
def effects_of(shipment: bytes) -> EffectIndex:
    return EffectIndex(unpack(shipment).registry)


@lru_cache(maxsize=64)
def heuristic_for(shipment: bytes, target: Target) -> Heuristic:
    return Heuristic(effects_of(shipment), target)


@contextmanager
def executor(workers: int | None, cluster: str | None) -> Iterator[Executor]:
    """On leaving, whatever is still being played is abandoned."""
    with _on_cluster(cluster) if cluster else _on_cores(workers) as pool:
        yield pool


class _Cores(ProcessPoolExecutor):
    def map(self, fn: Callable[..., Result], *iterables: Iterable[Any], **_: Any) -> Iterator[Result]:
        """It cancels nothing: in Python 3.11, a pool that has a cancelled job hangs when its workers are stopped."""
        jobs = [self.submit(fn, *arguments) for arguments in zip(*iterables, strict=True)]
        return map(_result, jobs)


def _result(job: Future[Result]) -> Result:
    # On Windows, Ctrl-C does not end a wait.
    while not job.done():
        wait([job], _WAKING_SECONDS)
    return job.result()


@contextmanager
def _on_cores(workers: int | None) -> Iterator[Executor]:
    if workers and sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    others = set(multiprocessing.active_children())
    pool = _Cores(workers, initializer=_settle_in)
    try:
        yield pool
    except BrokenProcessPool:
        raise RefusalError("a worker was killed, perhaps for want of memory; try fewer `--workers`") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _settle_in() -> None:
    # Ctrl-C reaches every process of a terminal, and is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    gc.enable()


@contextmanager
def _on_cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise RefusalError("`--cluster` needs Dask; install this package with its `cluster` extra") from None
    # Dask would log a traceback for each failure that is refused here.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    # Each of Dask's transports fails in its own way.
    except Exception:
        example = "an address looks like `tcp://HOST:8786`"
        raise RefusalError(f"no Dask scheduler answers at `{address}`; {example}") from None
    with client:
        try:
            _require_this_package(client)
            yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        except KilledWorker:
            raise RefusalError("the cluster's workers were killed, perhaps for want of memory") from None
        except (CancelledError, CommClosedError):
            raise RefusalError(f"the Dask scheduler at `{address}` has stopped answering") from None


def _require_this_package(client: "Client") -> None:
    """The scheduler needs it too, since it unpacks every job."""
    package, on_scheduler = f"version {game_version()} of this package", None
    with suppress(ImportError):
        on_scheduler = client.run_on_scheduler(game_version)  # type: ignore[no-untyped-call]
    if on_scheduler != game_version():
        raise RefusalError(f"the cluster's scheduler needs {package}, as its workers do")
    versions = client.run(game_version, on_error="return").values()
    if not versions or any(version != game_version() for version in versions):
        raise RefusalError(f"the cluster needs workers, each with {package}")
