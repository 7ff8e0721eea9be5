"""The event graph as Mermaid, as DOT, and as one page that is laid out already."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from jinja2 import Environment, PackageLoader, StrictUndefined

from packc.diagnostics.text import sanitize, width_of
from treec.analysis.event_graph import EventGraph, GraphEdge
from treec.graphs import components, spread

_WIDTH, _HEIGHT, _ACROSS, _DOWN = 230, 46, 300, 58
_TITLE_CELLS = 27
_COLUMNS_ALONE = 4
_SWEEPS = 4


def render_mermaid(graph: EventGraph) -> str:
    def quoted(text: str) -> str:
        return '"' + re.sub(r"[^\w .,:()-]", lambda it: f"#{ord(it[0])};", sanitize(text)) + '"'

    names, arrows = (
        {key: f"n{n}" for n, key in enumerate(graph.steps)},
        {"starts": "==>", "enables": "-->", "blocks": "-.-x", "varies": "-.->"},
    )
    lines = ["classDef dead fill:#f6d5d1,stroke:#c0493d", "classDef loop stroke:#d08a1d,stroke-width:3px"]
    for key, step in graph.steps.items():
        lines.append(f"{names[key]}[{quoted(f'{step.title} ({key})')}]")
        lines += [f"class {names[key]} {mark}" for mark, has in (("dead", step.is_dead), ("loop", step.in_loop)) if has]
    for link in graph.links:
        label = f"|{quoted(link.label)}|" if link.label else ""
        lines.append(f"{names[link.source]} {arrows[link.kind]}{label} {names[link.target]}")
    return "\n  ".join(["flowchart LR", *lines]) + "\n"


def render_dot(graph: EventGraph) -> str:
    def quoted(*lines: str) -> str:
        return '"' + "\\n".join(re.sub(r'["\\]', r"\\\g<0>", sanitize(it)).replace("&", "&amp;") for it in lines) + '"'

    styles = {"starts": "bold", "enables": "solid", "blocks": "dashed arrowhead=tee color=red", "varies": "dotted"}
    lines = ["rankdir=LR", "node [shape=box]"]
    for key, step in graph.steps.items():
        marks = ' style=filled fillcolor="#f6d5d1"' * step.is_dead + " color=orange penwidth=3" * step.in_loop
        lines.append(f"{quoted(key)} [label={quoted(step.title, key)}{marks}]")
    for link in graph.links:
        lines.append(
            f"{quoted(link.source)} -> {quoted(link.target)} [label={quoted(link.label)} style={styles[link.kind]}]"
        )
    return "\n  ".join(["digraph events {", *lines]) + "\n}\n"


@dataclass(frozen=True)
class Drawing:
    corners: dict[str, tuple[int, int]]
    curves: list[tuple[GraphEdge, str]]
    size: tuple[int, int]


def render_html(graph: EventGraph) -> str:
    beside: dict[str, list[str]] = {key: [] for key in graph.steps}
    for link in graph.links:
        beside[link.source].append(link.target)
        beside[link.target].append(link.source)
    groups = sorted(map(sorted, components(beside, beside.__getitem__)), key=lambda keys: (-len(keys), keys))
    numbers = {key: number for number, keys in enumerate(groups) for key in keys}
    links: dict[int, list[GraphEdge]] = {}
    for link in graph.links:
        links.setdefault(numbers[link.source], []).append(link)
    alone = [keys[0] for number, keys in enumerate(groups) if number not in links]
    grid = {key: (n % _COLUMNS_ALONE * _ACROSS, n // _COLUMNS_ALONE * _DOWN) for n, key in enumerate(alone)}
    environment = Environment(
        loader=PackageLoader("treec.emit", "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return environment.get_template("graph.html").render(
        graph=graph,
        stories=[_lay_out(groups[number], own) for number, own in sorted(links.items())],
        alone=Drawing(grid, [], (_COLUMNS_ALONE * _ACROSS, -(-len(alone) // _COLUMNS_ALONE) * _DOWN))
        if alone
        else None,
        box=(_WIDTH, _HEIGHT),
        fitted=_fitted,
    )


def _lay_out(keys: list[str], links: list[GraphEdge]) -> Drawing:
    """A layered drawing: arrows point right unless they are in a loop, and linked events stand near each other."""
    onward = _rightwards(keys, links)
    column_of, waiting = dict.fromkeys(keys, 0), set(keys)
    for key in (it for group in reversed([*components(keys, onward.__getitem__)]) for it in group):
        waiting.remove(key)
        column_of |= {it: max(column_of[it], column_of[key] + 1) for it in onward[key] if it in waiting}
    columns: list[list[str]] = [[] for _ in range(max(column_of.values()) + 1)]
    for key in keys:
        columns[column_of[key]].append(key)
    # An arrow that passes a column has a lane in it, as a box would, so that it never runs behind one.
    ways: dict[tuple[str, str], list[str]] = {}
    lanes: dict[str, set[str]] = defaultdict(set)
    for source, target in dict.fromkeys((it.source, it.target) for it in links):
        between = {f"{source} {number}": number for number in range(column_of[source] + 1, column_of[target])}
        for lane, number in between.items():
            columns[number] += [] if lane in lanes else [lane]
        for left, right in pairwise(ways.setdefault((source, target), [source, *between, target])):
            lanes[left].add(right)
            lanes[right].add(left)
    rows, height = {key: row for column in columns for row, key in enumerate(column)}, max(map(len, columns))
    for column in (columns + columns[::-1]) * _SWEEPS:
        wanted = {key: fmean(rows[it] for it in lanes[key]) for key in column}
        column.sort(key=wanted.__getitem__)
        row = -1
        for number, key in enumerate(column):
            rows[key] = row = max(row + 1, min(round(wanted[key]), number + height - len(column)))
    corners = {key: (number * _ACROSS, rows[key] * _DOWN) for number, column in enumerate(columns) for key in column}
    curves = [(link, _curve([corners[it] for it in ways[link.source, link.target]])) for link in links]
    return Drawing({key: corners[key] for key in keys}, curves, (len(columns) * _ACROSS, height * _DOWN))


def _rightwards(keys: list[str], links: list[GraphEdge]) -> dict[str, list[str]]:
    """Returns the links that decide the columns. One that starts nothing is left out if it would close a loop."""
    every: dict[str, list[str]] = {key: [] for key in keys}
    for link in links:
        every[link.source].append(link.target)
    loops = {key: group for group in map(set, components(keys, every.__getitem__)) for key in group}
    onward: dict[str, list[str]] = {key: [] for key in keys}

    def within_its_loop(key: str) -> list[str]:
        return [it for it in onward[key] if it in loops[key]]

    for link in sorted(links, key=lambda it: not it.leads_on):
        may_loop = not link.leads_on and link.source in loops[link.target]
        if not (may_loop and link.source in spread([link.target], within_its_loop)):
            onward[link.source].append(link.target)
    return onward


def _curve(corners: list[tuple[int, int]]) -> str:
    reach, middle, strokes = (_ACROSS - _WIDTH) * 2 // 3, _HEIGHT // 2, []
    for (x, y), (to_x, to_y) in pairwise(corners):
        bow = middle if to_x > x else 2 * _HEIGHT
        handles = f"{x + _WIDTH + reach},{y + bow} {to_x - reach},{to_y + bow}"
        strokes.append(f"{x + _WIDTH},{y + middle}C{handles} {to_x},{to_y + middle}")
    return f"M{'L'.join(strokes)}"


def _fitted(title: str) -> str:
    shown = title[:_TITLE_CELLS]
    while width_of(shown) > _TITLE_CELLS:
        shown = shown[:-1]
    return title if shown == title else f"{shown[:-1]}…"
