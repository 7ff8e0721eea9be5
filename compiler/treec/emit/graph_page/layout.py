"""Boxes placed on a grid: each file in a frame of its own, in which arrows point right unless they are in a loop."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple

from treec.analysis.event_graph import GraphEdge
from treec.graphs import components

_ROWS_TO_A_COLUMN = 3.3
"""How many rows down a drawing should have for each column across, to have the shape of a window."""
_SWEEPS = 2
_SMALL = 24
"""A block this long or tall is never folded."""

Cell = tuple[int, int]


class Block(NamedTuple):
    cells: dict[str, Cell]
    columns: int
    rows: int


def lay_out(frames: Mapping[str, object], links: Iterable[GraphEdge]) -> dict[str, Cell]:
    """Returns each box's column and row. Boxes with the same value in `frames` stand together."""
    onward: dict[str, dict[str, bool]] = {key: {} for key in frames}
    beside: dict[str, list[str]] = {key: [] for key in frames}
    for link in (it for it in links if frames[it.source] == frames[it.target] and it.source != it.target):
        onward[link.source][link.target] = link.leads_on or onward[link.source].get(link.target, False)
        beside[link.source].append(link.target)
        beside[link.target].append(link.source)
    order = {key: number for number, key in enumerate(frames)}
    blocks: dict[object, list[Block]] = defaultdict(list)
    for group in components(frames, beside.__getitem__):
        blocks[frames[group[0]]].append(_layered(sorted(group, key=order.__getitem__), onward, beside))
    framed = [_packed(own) for own in blocks.values()]
    return _packed([it._replace(rows=it.rows + 2) for it in framed]).cells


def _layered(keys: list[str], onward: Mapping[str, Mapping[str, bool]], beside: Mapping[str, list[str]]) -> Block:
    ordered = []
    for group in reversed([*components(keys[::-1], onward.__getitem__)]):
        # Within a loop, only the links that help something to start decide the order.
        members = set(group)
        leading = {key: [it for it, leads_on in onward[key].items() if leads_on and it in members] for key in group}
        ordered += [key for inner in reversed([*components(group[::-1], leading.__getitem__)]) for key in inner]
    depth, waiting = dict.fromkeys(keys, 0), set(keys)
    for key in ordered:
        waiting.remove(key)
        depth |= {it: max(depth[it], depth[key] + 1) for it in onward[key] if it in waiting}
    layers: list[list[str]] = [[] for _ in range(max(depth.values()) + 1)]
    for key in keys:
        layers[depth[key]].append(key)
    most = max(_SMALL, ceil(sqrt(len(keys) * _ROWS_TO_A_COLUMN)))
    columns = [layer[at : at + most] for layer in layers for at in range(0, len(layer), most)]
    rows, height = {key: row for column in columns for row, key in enumerate(column)}, max(map(len, columns))
    for column in (columns + columns[::-1]) * _SWEEPS if keys[1:] else ():
        wanted = {key: fmean([rows[it] for it in beside[key]]) for key in column}
        column.sort(key=wanted.__getitem__)
        row = -1
        for number, key in enumerate(column):
            rows[key] = row = max(row + 1, min(round(wanted[key]), number + height - len(column)))
    # A long chain is folded into bands, like lines of text.
    across = min(len(columns), max(_SMALL, ceil(sqrt(len(columns) * height / _ROWS_TO_A_COLUMN))))
    cells = {key: (n % across, n // across * height + rows[key]) for n, column in enumerate(columns) for key in column}
    return Block(cells, across, ceil(len(columns) / across) * height)


def _packed(blocks: Sequence[Block]) -> Block:
    """Drops each block, the widest first, into the highest place that will take it."""
    area = sum(it.columns * it.rows for it in blocks)
    across = max([round(sqrt(area / _ROWS_TO_A_COLUMN)), *(it.columns for it in blocks)])
    skyline = [0] * across
    cells: dict[str, Cell] = {}
    for block in sorted(blocks, key=lambda it: -it.columns):
        top, left = min((max(skyline[at : at + block.columns]), at) for at in range(across - block.columns + 1))
        skyline[left : left + block.columns] = [top + block.rows] * block.columns
        cells |= {key: (left + column, top + row) for key, (column, row) in block.cells.items()}
    return Block(cells, across, max(skyline, default=0))
