"""What rules ask of a graph that networkx has no one call for."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import networkx as nx


def shortest_loop(graph: "nx.DiGraph[str]", first: str, members: set[str]) -> list[str]:
    """From a node round to itself, among the members of its strongly connected component. Empty if there is none."""
    came_from: dict[str, str] = {}
    frontier = [first]
    for node in frontier:
        for step in graph[node]:
            if step in members and step not in came_from:
                came_from[step] = node
                frontier.append(step)
    if first not in came_from:
        return []
    loop = [first, came_from[first]]
    while loop[-1] != first:
        loop.append(came_from[loop[-1]])
    return loop[::-1]
