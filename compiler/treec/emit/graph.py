"""The event graph as Mermaid and as DOT."""

import re
from collections import defaultdict
from collections.abc import Iterator

from packc.diagnostics.text import sanitize
from treec.analysis.event_graph import EventGraph, LinkKind
from treec.emit.graph_places import Places

_MOST_LABELS = 4
_ARROWS: dict[LinkKind, tuple[str, str]] = {
    "starts": ("==>", "style=bold color=darkgreen"),
    "enables": ("-->", "color=darkgreen"),
    "blocks": ("--x", "arrowhead=tee color=red"),
    "opens": ("-.->", "style=dashed color=darkgreen"),
    "closes": ("-.-x", "style=dashed arrowhead=tee color=red"),
    "sways": ("--o", "arrowhead=odot color=orange"),
    "varies": ("-.->", "style=dotted"),
    "replaces": ("-.-o", "style=dashed arrowhead=odot"),
    "shares": ("-->", "color=gray"),
}
"""How Mermaid and DOT draw each."""

# Mermaid looks for `direction TB` even between quotes, and reads a label as Markdown.
_MERMAID_SYNTAX = re.compile(r"(?<=direction) |(?<=www)\.|(?<![^\W_])[._-]|[._-](?![^\W_])|(?<=\d)\)|[^\w .,()/-]")
# It finds icons, formulas, line breaks and its own markers even after decoding, so a word joiner parts those.
_MERMAID_JOINTS = re.compile(r"(?<=:)(?=fa-)|(?<=\$)(?=\$)|(?<=\\)(?=n)|(?<=ﬂ)(?=°)|(?<=¶)(?=ß)")


def render_mermaid(graph: EventGraph) -> str:
    def quoted(lines: list[str]) -> str:
        parted = (_MERMAID_JOINTS.sub("\u2060", sanitize(it)) for it in lines)
        return '"' + "<br>".join(_MERMAID_SYNTAX.sub(lambda it: f"#{ord(it[0])};", line) for line in parted) + '"'

    names = {key: f"n{n}" for n, key in enumerate(graph.steps)}
    lines = ["classDef dead fill:#f6d5d1,stroke:#c0493d", "classDef loop stroke:#d08a1d,stroke-width:3px"]
    for key, label in _boxes(graph):
        step = graph.steps[key]
        lines.append(f"{names[key]}[{quoted(label)}]" if step.definition else f"{names[key]}([{quoted(label)}])")
        lines += [f"class {names[key]} {mark}" for mark, has in (("dead", step.is_dead), ("loop", step.in_loop)) if has]
    for source, target, kind, label in _arrows(graph):
        lines.append(f"{names[source]} {_ARROWS[kind][0]}|{quoted(label)}| {names[target]}")
    return "\n  ".join(["flowchart LR", *lines]) + "\n"


def render_dot(graph: EventGraph) -> str:
    def quoted(*lines: str) -> str:
        return '"' + "\\n".join(re.sub(r'["\\]', r"\\\g<0>", sanitize(it)).replace("&", "&amp;") for it in lines) + '"'

    lines = ["rankdir=LR", "node [shape=box]"]
    for key, label in _boxes(graph):
        step = graph.steps[key]
        marks = ' style=filled fillcolor="#f6d5d1"' * step.is_dead + " color=orange penwidth=3" * step.in_loop
        lines.append(f"{quoted(key)} [label={quoted(*label)}{marks}{' shape=oval' * (not step.definition)}]")
    for source, target, kind, label in _arrows(graph):
        lines.append(f"{quoted(source)} -> {quoted(target)} [label={quoted(*label)} {_ARROWS[kind][1]}]")
    return "\n  ".join(["digraph events {", *lines]) + "\n}\n"


def _boxes(graph: EventGraph) -> Iterator[tuple[str, list[str]]]:
    places = Places(graph.content)
    for key, step in graph.steps.items():
        yield key, [step.title, key, str(places.of(key)[0])] if step.definition else [step.title]


def _arrows(graph: EventGraph) -> Iterator[tuple[str, str, LinkKind, list[str]]]:
    """Yields one for all the links of a kind between two boxes."""
    labels: dict[tuple[str, str, LinkKind], dict[str, None]] = defaultdict(dict)
    for link in graph.links:
        labels[link.source, link.target, link.kind][link.label] = None
    for (source, target, kind), own in labels.items():
        more = [f"and {len(own) - _MOST_LABELS} more"] if len(own) > _MOST_LABELS else []
        heading = [] if kind in ("replaces", "shares") else [f"{kind}:"]
        yield source, target, kind, [*heading, *[*own][:_MOST_LABELS], *more]
