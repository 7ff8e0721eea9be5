"""Graph algorithms. `validate` needs them on every run, and cannot wait for a graph library to load."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


def components(roots: Iterable[N], successors: Callable[[N], Iterable[N]]) -> Iterator[list[N]]:
    """The strongly connected ones, each after all that it leads to. It is the path-based method, without recursion."""
    position: dict[N, int] = {}
    done: set[N] = set()
    open_nodes: list[N] = []
    starts: list[int] = []
    walk: list[tuple[int, Iterator[N]]] = [(-1, iter(roots))]
    while walk:
        at, onward = walk[-1]
        for node in onward:
            if node not in position:
                position[node] = len(open_nodes)
                starts.append(len(open_nodes))
                walk.append((len(open_nodes), iter(successors(node))))
                open_nodes.append(node)
                break
            while node not in done and starts[-1] > position[node]:
                starts.pop()
        else:
            walk.pop()
            if starts and starts[-1] == at:
                members = open_nodes[starts.pop() :]
                del open_nodes[at:]
                done.update(members)
                yield members


def spread(roots: Iterable[N], successors: Callable[[N], Iterable[N]]) -> dict[N, N | None]:
    """All that the roots lead to, the nearest first, each with the node from which it was reached."""
    came_from: dict[N, N | None] = dict.fromkeys(roots)
    frontier = [*came_from]
    for node in frontier:
        for step in successors(node):
            if step not in came_from:
                came_from[step] = node
                frontier.append(step)
    return came_from


def shortest_loop(successors: Callable[[N], Iterable[N]], first: N, members: set[N]) -> list[N]:
    """Returns a path from a node round to itself, within its strongly connected component, or else an empty list."""

    def onward(node: N) -> Iterator[N]:
        return (step for step in successors(node) if step in members)

    came_from = spread(onward(first), onward)
    loop = [first] if first in came_from else []
    while loop and (step := came_from[loop[-1]]) is not None:
        loop.append(step)
    return [first, *reversed(loop)] if loop else []
