"""At the inn: where the owner can go."""

from functools import partial

from thetree.projections import expedition
from thetree.projections.expedition import IslandOffer
from thetree.view.island.gear import Kitbag
from thetree.view.island.manual import controls_table
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import Button, Column, Parts, TextBlock, Widget

_COLUMNS = 7


def destinations(ctx: PanelContext, _: str) -> Sheet | None:
    islands = ctx.game.bundle.registry.islands
    if not islands:
        return None
    known = [it for it in ctx.game.project(expedition.destinations) if it.is_known]
    island_id = known[0].island_id if known else next(iter(islands))
    bag = Kitbag(ctx, island_id)
    return Sheet(
        bag.island_say("setting_out.title"),
        [
            parts.listed((_card(ctx, it) for it in known), bag.island_say("setting_out.nowhere")),
            parts.heading(bag.island_say("pack.title")),
            _pack(ctx, bag),
            parts.heading(bag.island_say("controls.title")),
            controls_table(ctx.kit, island_id, 96),
        ],
    )


def _card(ctx: PanelContext, it: IslandOffer) -> Widget:
    island_say, refusal = partial(ctx.kit.island_say, it.island_id), sentence(it.unavailable_because or "")
    cost = island_say("setting_out.cost", points=it.action_points, left=ctx.game.top_bar().action_points)
    return parts.card(
        parts.strong(it.name, "accent"),
        TextBlock(it.description),
        parts.note(cost),
        Button(island_say("setting_out.go"), partial(setattr, ctx.nav, "bound_for", it.island_id), refusal, on=True),
        parts.note(refusal, "accent"),
    )


def _pack(ctx: PanelContext, bag: Kitbag) -> Parts:
    stacks = [(index, it) for index, it in enumerate(ctx.game.project(expedition.pack_view).slots) if it]
    slots = [bag.slot(index, stack, lambda: None) for index, stack in stacks]
    return Column(bag.rows(slots, _COLUMNS), gap=4) if slots else parts.note(bag.island_say("pack.empty"))
