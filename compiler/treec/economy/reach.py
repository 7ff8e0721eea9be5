"""What can be had at all, whatever it costs, and what stands in the way of the rest."""

from collections.abc import Callable, Container, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from treec.economy.process import Node, Process
from treec.graphs import components, spread

_MOST_NAMED = 12


def reach(
    processes: Sequence[Process],
    had: Container[str] = (),
    wants: Callable[[Process], Iterable[str]] = attrgetter("requirements"),
) -> dict[str, Process]:
    """The goods that can be added to those, in the order in which they come, each with the first way to it."""
    lacking: dict[Process, int] = {}
    waiting_for: dict[str, list[Process]] = {}
    for process in processes:
        if process.makes:
            missing = {good for good in wants(process) if good not in had}
            lacking[process] = len(missing)
            for good in missing:
                waiting_for.setdefault(good, []).append(process)
    found: dict[str, Process] = {}
    ready = [process for process, count in lacking.items() if not count]
    for process in ready:
        for good in process.products:
            if good not in found and good not in had:
                found[good] = process
                for other in waiting_for.get(good, ()):
                    lacking[other] -= 1
                    if not lacking[other]:
                        ready.append(other)
    return found


def runnable(processes: Iterable[Process], had: Container[str]) -> list[Process]:
    return [process for process in processes if all(good in had for good in process.requirements)]


class Gap(NamedTuple):
    """One cause of goods that cannot be had."""

    chain: list[str]
    """The goods from the nearest that is wanted to the missing link. Each is made only with the next."""
    circle: list[str]
    """The goods that are made only with one another, from the link on. Empty if nothing at all makes it."""
    makers: list[Process]
    """The processes that make the circle's goods, the link's first."""


class Shortfall:
    """The goods that cannot be had, and what the ways to each of them lack."""

    def __init__(self, processes: Iterable[Process], had: Container[str]) -> None:
        self._had = had
        self._lacked: dict[Process, list[str]] = {}
        self._makers: dict[str, list[Process]] = {}
        for process in processes:
            for good in (*process.makes, *process.returned):
                if good not in had:
                    self._makers.setdefault(good, []).append(process)

    def lacks(self, good: str) -> list[str]:
        """The first of what the nearest way to it lacks."""
        return min(map(self._lacking, self._makers.get(good, ())), key=len, default=[])[:_MOST_NAMED]

    def gaps(self, wanted: Iterable[str]) -> list[Gap]:
        """A good that is lacking only for want of another is a symptom, so these are the sinks of what lacks what."""
        came_from = spread(list[Node](good for good in wanted if good not in self._had), self._causes)
        nearness, gaps = {node: index for index, node in enumerate(came_from)}, []
        for members in components(came_from, self._causes):
            inside = set(members)
            if all(cause in inside for node in members for cause in self._causes(node)):
                goods = sorted((node for node in members if isinstance(node, str)), key=nearness.__getitem__)
                path: list[Node] = [goods[0]]
                while (before := came_from[path[-1]]) is not None:
                    path.append(before)
                chain = [node for node in reversed(path) if isinstance(node, str)]
                circle = [it for it in members if isinstance(it, str)] if members[1:] else []
                start = circle.index(goods[0]) if circle else 0
                makers = [maker for good in goods for maker in self._makers.get(good, ())]
                gaps.append(Gap(chain, circle[start:] + circle[:start], makers))
        return gaps

    def _causes(self, node: Node) -> Sequence[Node]:
        return self._makers.get(node, []) if isinstance(node, str) else self._lacking(node)

    def _lacking(self, process: Process) -> list[str]:
        if process not in self._lacked:
            self._lacked[process] = [good for good in process.requirements if good not in self._had]
        return self._lacked[process]
