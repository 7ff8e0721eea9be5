"""The data from which the page's scripts draw the graph. `data.js` unpacks it."""

from pathlib import Path

from treec.analysis.event_graph import STORY_KINDS, EventGraph, GraphEdge
from treec.emit.graph_page.layout import lay_out
from treec.emit.graph_page.outline import outline
from treec.emit.graph_places import PlaceInPack, Places, way_to, why_not_editable
from treec.pages.render import render_page
from treeschema.kinds.event import Event
from treeschema.triggers import trigger_name

_SCRIPTS = ("data", "editor", "scene", "camera", "drawing", "gestures", "panel", "matches", "main")
_MOST_UNFRAMED = 30
"""A graph this small reads best as one drawing."""


class _Texts(dict[str, int]):
    """Numbers each text, so that the page holds it once."""

    def __missing__(self, text: str) -> int:
        self[text] = len(self)
        return self[text]


def render_html(graph: EventGraph, page_folder: Path) -> str:
    content, texts, places = graph.content, _Texts(), Places(graph.content)
    written = {key: places.of(key) if it.definition else [] for key, it in graph.steps.items()}
    frames = {key: _frame_of(graph, key, written[key]) for key in sorted(written, key=written.__getitem__)}
    cells = lay_out(frames, graph.links)
    numbers = {key: number for number, key in enumerate(frames)}

    def place(it: PlaceInPack) -> list[int]:
        return [texts[it.pack_id], texts[it.file], it.line]

    def node(key: str) -> list[object]:
        it = graph.steps[key]
        event = it.definition if isinstance(it.definition, Event) else None
        is_disabled = getattr(it.definition, "disabled", False)
        marks = ["disabled"] * is_disabled + ["dead"] * (it.is_dead and not is_disabled) + ["loop"] * it.in_loop
        steps = [
            [step.depth, texts[step.kind], texts[step.text], texts[step.name], *place(places.of_part(key, step.path))]
            for step in (outline(event) if event else ())
        ]
        words = [it.title, it.kind, trigger_name(event.trigger) if event else "", frames[key]]
        return [key, *cells[key], [texts[it] for it in words], marks, [*map(place, written[key])], steps]

    def link(it: GraphEdge) -> list[int]:
        taken = _choice_text(graph, it.source, it.change.choice if it.change else "")
        opened = _choice_text(graph, it.target, it.read.choice if it.read else "")
        words = (it.kind, taken, opened, *it.sentence)
        return [numbers[it.source], numbers[it.target], *(texts[it] for it in words)]

    packs = {}
    for name, pack in content.pack_set.packs.items():
        fixed = why_not_editable(content, pack)
        packs[name] = {"fixed": fixed, "way": None if fixed else way_to(pack.folder, page_folder)}
    data = {"nodes": [*map(node, frames)], "links": [*map(link, graph.links)], "packs": packs, "texts": [*texts]}
    return render_page(
        "emit/graph_page/page.html",
        {"data": data, "packs": ", ".join(sorted(content.library.given))},
        styles=["emit/graph_page/page.css"],
        scripts=[f"emit/graph_page/{name}.js" for name in _SCRIPTS],
    )


def _frame_of(graph: EventGraph, key: str, places: list[PlaceInPack]) -> str:
    """The story is framed by file. Rooms, recipes and the like are framed by kind, since they are scattered."""
    if len(graph.steps) <= _MOST_UNFRAMED:
        return ""
    kind = graph.steps[key].kind
    return f"{places[0].pack_id}/{places[0].file}" if kind in STORY_KINDS else kind.replace("_", " ")


def _choice_text(graph: EventGraph, key: str, choice: str) -> str:
    event = graph.steps[key].definition
    return event.program.entries[choice].choice.text.strip() if choice and isinstance(event, Event) else ""
