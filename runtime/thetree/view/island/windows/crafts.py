"""What can be made, and what cannot be yet."""

from functools import partial

from thetree.projections import expedition
from thetree.projections.expedition import CraftLine
from thetree.view.island import hud
from thetree.view.island.gear import Kitbag
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.kit import Ink, sentence
from thetree.view.ui.widgets import SMALL, Button, Column, Row, Space, TextBlock, Widget
from treeschema.commands import MOST_BATCHES, CraftGear

ORDER = "order"
"""The note of the order in which the crafts are listed. While it is kept, none moves from under the pointer."""
_BATCHES = (1, 5)
_COLUMNS, _ROWS = 4, 6


def crafts(ctx: PanelContext, _: str) -> Sheet:
    bag, lines = Kitbag(ctx), {it.craft_id: it for it in ctx.game.project(expedition.crafts)}
    names = {it: bag.island_say("crafts.batches", count=it) for it in _BATCHES} | {
        MOST_BATCHES: bag.island_say("crafts.all")
    }
    batches, picker = ctx.widgets.pick("batches", names)
    order = ctx.nav.notes.setdefault(ORDER, [*lines])
    rows = [order[start : start + _COLUMNS] for start in range(0, len(order), _COLUMNS)]

    def row(keys: list[str]) -> Widget:
        cards = [_card(ctx, bag, lines[key], batches) for key in keys if key in lines]
        return Row(cards, [Space()] * (_COLUMNS - len(cards)))

    work = hud.job(ctx, bag, ctx.game.project(expedition.pack_view))
    head = Row(
        Column(picker, width=270),
        work or Column(parts.note(bag.island_say("crafts.how"))),
        Column(Space(36), width=0),
        gap=16,
    )
    return Sheet(bag.island_say("crafts.title"), [head, ctx.widgets.paged("page", rows, row, _ROWS)])


def _card(ctx: PanelContext, bag: Kitbag, line: CraftLine, batches: int) -> Widget:
    craft, times = bag.registry.crafts[line.craft_id], max(1, min(batches, line.most))
    order, is_dim = CraftGear(craft=line.craft_id, times=times), bool(line.unavailable_because)
    needs = {key: count * times for key, count in craft.inputs.items()}
    station = craft.station and ctx.kit.text(bag.registry.tiles[craft.station].display_name)
    tip = [
        bag.tip(craft.output),
        bag.island_say("crafts.needs", goods=" + ".join(bag.name(*it) for it in needs.items())),
        bag.island_say("crafts.at", name=station) if station else "",
        bag.island_say("crafts.takes", seconds=ctx.numbers.decimal(craft.ms * times, 1000)) if craft.ms else "",
    ]

    def need(key: str) -> Widget:
        ink: Ink = "gain" if line.held[key] >= needs[key] else "accent"
        held = ctx.numbers.out_of(line.held[key], needs[key], "/")
        figure = TextBlock(held, SMALL - 2, ink, bold=True, most_lines=1, snug=True)
        return Row(bag.icon(key, 16), figure, gap=1)

    made = craft.count * times
    name = bag.name(craft.output, made if made > 1 else None)
    face = Row(
        bag.icon(craft.output, dimmed=is_dim),
        Column(
            TextBlock(name, SMALL + 1, "faint_ink" if is_dim else "ink", bold=True, most_lines=1),
            Row(map(need, needs), gap=5),
            bool(station) and TextBlock(station or "", SMALL - 3, "faint_ink", most_lines=1),
            gap=-1,
        ),
    )
    told = "\n".join(filter(None, tip))
    refusal = f"{told}\n\n{sentence(line.unavailable_because or '')}" if is_dim else ""
    return Button(face, partial(ctx.orders.submit, order), refusal, told, padding=(7, 5))
