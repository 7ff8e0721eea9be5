"""Where games are played: on this machine's cores or on a Dask cluster, behind one `Executor`."""

import gc
import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from packc.diagnostics.finding import RefusalError
from thetree.saves.saving import game_version
from treec.analysis.effects import EffectIndex
from treeschema.bundle import Bundle, decode_bundle, encode_bundle

Result = TypeVar("Result")
_CONNECT_SECONDS = 10


def pack_up(bundle: Bundle) -> bytes:
    """Encodes a bundle to be sent with each job. Nobody looks at these games, so their pictures stay behind."""
    return encode_bundle(replace(bundle, assets=dict.fromkeys(bundle.assets, b"")))


@lru_cache(maxsize=2)
def unpack(shipment: bytes) -> Bundle:
    return decode_bundle(shipment)


@lru_cache(maxsize=1)
def effects_of(shipment: bytes) -> EffectIndex:
    return EffectIndex(unpack(shipment).registry)


@contextmanager
def executor(workers: int | None, cluster: str | None) -> Iterator[Executor]:
    """On leaving, whatever is still being played is abandoned."""
    with _on_cluster(cluster) if cluster else _on_cores(workers) as pool:
        yield pool


class _Cores(ProcessPoolExecutor):
    def map(self, fn: Callable[..., Result], *iterables: Iterable[Any], **_: Any) -> Iterator[Result]:
        """It cancels nothing: in Python 3.11, a pool that has a cancelled job hangs when its workers are stopped."""
        jobs = [self.submit(fn, *arguments) for arguments in zip(*iterables, strict=True)]
        return (job.result() for job in jobs)


@contextmanager
def _on_cores(workers: int | None) -> Iterator[Executor]:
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
        from distributed import Client
    except ImportError:
        raise RefusalError("`--cluster` needs Dask; install this package with its `cluster` extra") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise RefusalError(f"no Dask scheduler answers at `{address}`") from None
    with client:
        versions = client.run(game_version, on_error="return").values()
        if not versions or any(version != game_version() for version in versions):
            raise RefusalError(f"the cluster needs workers, each with version {game_version()} of this package")
        yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
