"""What is always on the island's screen: the bar along the bottom, the prompt, and the quest."""

from collections.abc import Callable
from functools import partial

from thetree.projections import expedition
from thetree.projections.expedition import PackView, Prompt
from thetree.projections.island import OwnerView
from thetree.view import goals
from thetree.view.island.gear import Gauge, Kitbag
from thetree.view.island.marks import BAD, health_colour
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext
from thetree.view.ui import parts
from thetree.view.ui.widgets import (
    MIDDLE,
    PLAIN,
    RIGHT,
    SMALL,
    Act,
    Bar,
    Button,
    Card,
    Column,
    Enlarging,
    FittedImage,
    Row,
    Space,
    TextBlock,
    Tip,
    Widget,
)
from treeschema.commands import Payload, SelectSlot
from treeschema.controls import Control

BAR_HEIGHT = 72
WINDOW_KEYS = {Control.PACK: Panel.PACK, Control.CRAFT: Panel.CRAFTS, Control.GO_HOME: Panel.HOMECOMING}
_FED, _AIR = "#f29a3c", "#7cc7f0"
_MOST_QUESTS = 2


def bottom_bar(
    ctx: PanelContext, bag: Kitbag, owner: OwnerView, pack: PackView, give: Callable[[Payload], None]
) -> Widget:
    say = ctx.say
    hotbar = [
        bag.slot(index, stack, partial(give, SelectSlot(slot=index)), on=index == pack.in_hand)
        for index, stack in enumerate(pack.slots[: bag.island.explorer.hotbar])
    ]
    name = bag.name(owner.held_id) if owner.held_id else bag.island_say("bare_hands")
    in_hand = Column(
        TextBlock(name, PLAIN - 1, "button_lit", bold=True, most_lines=1),
        [TextBlock(it, SMALL - 1, "bar_ink", most_lines=1) for it in bag.figures(owner.held_id)[:2]],
        gap=-2,
    )
    windows = [
        Button(
            Column(_key(ctx, key), TextBlock(bag.island_say(f"{panel}.title"), SMALL, "ink", True, MIDDLE, 1), gap=-3),
            partial(ctx.nav.toggle, panel),
            tip=say("dock.key", key=ctx.key_label(key)),
            on=bool(ctx.nav.place and ctx.nav.place.panel is panel),
            padding=(2, 5),
        )
        for key, panel in WINDOW_KEYS.items()
    ]
    strut = Column(Space(BAR_HEIGHT), width=0)
    return Row(_vitals(ctx, bag, owner), Row(hotbar, gap=4), in_hand, strut, Row(windows, gap=4, width=264), gap=12)


def prompt(ctx: PanelContext, it: Prompt, use: Act) -> Widget:
    key = Card(_key(ctx, Control.USE), "bar_ink", "ink", (8, 2))
    text = TextBlock(it.text, PLAIN, "ink" if it.is_possible else "faint_ink", bold=True, most_lines=1, snug=True)
    return Button(Row(it.is_possible and key, text, gap=8), use, wide=False, on=it.is_possible)


def slips(ctx: PanelContext, bag: Kitbag, owner: OwnerView, pack: PackView) -> Widget:
    """The owner's plight, and a station's work."""
    _say, signs = ctx.say, bag.island.signs
    is_hungry = owner.food <= bag.island.explorer.vitals.hungry_at
    work = job(ctx, bag, pack)
    return Column(
        is_hungry and parts.slip(parts.strong(bag.island_say("hungry"), "accent"), icon=signs.food),
        owner.is_indoors and parts.slip(parts.strong(bag.island_say("indoors"), "gain"), icon=signs.house),
        work is not None and parts.slip(work),
        gap=4,
    )


def job(ctx: PanelContext, bag: Kitbag, pack: PackView) -> Widget | None:
    if pack.job is None:
        return None
    craft_id, batches, percent = pack.job
    craft = bag.registry.crafts[craft_id]
    making = bag.island_say("crafts.making", goods=bag.name(craft.output, batches * craft.count))
    return Row(bag.icon(craft.output), Column(TextBlock(making, SMALL, bold=True, most_lines=2), Bar(percent), gap=2))


def quests(ctx: PanelContext) -> Widget:
    errands = ctx.game.project(expedition.errands)[:_MOST_QUESTS]
    return Column(parts.slip(goals.summary(ctx, it, described=it is errands[0])) for it in errands)


def _vitals(ctx: PanelContext, bag: Kitbag, owner: OwnerView) -> Widget:
    island_say, signs, most = bag.island_say, bag.island.signs, bag.island.explorer.vitals
    whole = ctx.numbers.whole

    def line(sign: str, tip: str, points: int, full: int, ink: str) -> Widget:
        figure = Column(TextBlock(whole(points), SMALL, "bar_ink", True, RIGHT, 1), width=8 * len(whole(full)) + 4)
        icon = FittedImage(ctx.kit.cut_out(sign), (20, 20), Enlarging.BY_WHOLE_PIXELS)
        return Tip(Row(icon, Gauge(points * 100 // full, ink), figure), tip)

    return Column(
        line(signs.health, island_say("health"), owner.health, most.health, health_colour(owner.health, most.health)),
        line(signs.food, island_say("food"), owner.food, most.food, BAD if owner.food <= most.hungry_at else _FED),
        (owner.is_swimming or owner.air < most.air) and line(signs.air, island_say("air"), owner.air, most.air, _AIR),
        gap=1,
        width=190,
    )


def _key(ctx: PanelContext, control: Control) -> Widget:
    return TextBlock(ctx.key_label(control), SMALL, "accent", True, MIDDLE, most_lines=1, snug=True)
