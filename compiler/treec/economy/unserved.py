"""Needs that nothing serves, under each content filter."""

from collections.abc import Iterator
from typing import NamedTuple

from treec.economy.model import EconomyModel
from treec.economy.process import FOOD, Process
from treec.economy.reach import reach, runnable
from treeschema.scalars import ContentFilter, Need

_FILTERS = (ContentFilter.NONE, ContentFilter.REPLACE, ContentFilter.DISABLE)
"""`fade` bars no more than `none` does."""


class Unserved(NamedTuple):
    need: str
    filters: list[ContentFilter]
    servers: list[Process]
    """The processes that would serve it, if they could happen."""


def unserved_needs(economy: EconomyModel) -> Iterator[Unserved]:
    """Whether or not anyone has the need."""
    servers = [process for process in economy.processes if process.relieves]
    served = {}
    for name in _FILTERS:
        allowed = [process for process in economy.processes if name in process.filters]
        had = economy.had if len(allowed) == len(economy.processes) else reach(allowed)
        served[name] = {need for it in runnable(servers, had) if name in it.filters for need in it.relieves}
    for need in (*(it.value for it in Need), FOOD):
        if filters := [name for name in _FILTERS if need not in served[name]]:
            yield Unserved(need, filters, [process for process in servers if need in process.relieves])
