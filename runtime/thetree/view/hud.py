"""What is always on the screen: the top bar, the dock, and the goal."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from thetree.game import Speed
from thetree.projections import reports, terms
from thetree.projections.snapshot import TopBar
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext
from thetree.view.ui import parts
from thetree.view.ui.widgets import (
    BODY,
    SMALL,
    Act,
    Button,
    Centred,
    Column,
    Icon,
    InPlaceOf,
    Row,
    Space,
    Spread,
    TextBlock,
    Tip,
    Widget,
)
from treeschema import controls
from treeschema.commands import Undo
from treeschema.controls import Control
from treeschema.scalars import in_window
from treeschema.space import Layer

BAR_HEIGHT = 48
SPEEDS: tuple[Speed, ...] = get_args(Speed)
PANEL_KEYS = {
    Control.BUILD: Panel.BUILD,
    Control.STAFF: Panel.STAFF,
    Control.STOCK: Panel.STOCK,
    Control.LEDGER: Panel.LEDGER,
    Control.GOALS: Panel.PROGRESS,
    Control.PEOPLE: Panel.PEOPLE,
    Control.LAW: Panel.LAW,
    Control.JOURNAL: Panel.JOURNAL,
    Control.OVERLAYS: Panel.OVERLAYS,
}
_FIELD, _GOLD_FIELD = 64, 92
METERS = ("gold", "materials", "guests", "reputation", "faith", "influence", "heat")


def meters_that_matter(ctx: PanelContext) -> set[str]:
    snapshot = ctx.game.snapshot()
    bar, building = snapshot.top_bar, snapshot.sites or (ctx.nav.place and ctx.nav.place.panel is Panel.BUILD)
    stirred = {name for name in ("faith", "influence", "heat") if getattr(bar, name)}
    return {"gold", "guests", "reputation", *stirred, *["materials"] * bool(building or bar.day > 1)}


def top_bar(
    ctx: PanelContext, meters: set[str], paused: bool, set_speed: Callable[[Speed | None], None], skip: Act, menu: Act
) -> Widget:
    """`set_speed` is given None to pause or carry on."""
    kit, say, bar = ctx.kit, ctx.say, ctx.game.top_bar()
    sky = kit.atlas.scenery.sky
    sun_or_moon = kit.icons.day if in_window(bar.minute_of_day, (sky.sunrise, sky.sunset)) else kit.icons.night
    is_skipping, days = ctx.game.pacer.skip is not None, ctx.game.project(terms.days_allowed)
    day = say("bar.day_of", day=bar.day, days=days) if days and bar.day <= days else say("bar.day", day=bar.day)
    speeds = [
        Button(
            say("bar.speed", speed=it),
            partial(set_speed, it),
            tip=say("bar.speed_tip", key=ctx.key_label(key)),
            on=it == bar.speed and not (paused or is_skipping),
            wide=False,
            padding=(5, 3),
        )
        for key, it in zip(controls.SPEEDS, SPEEDS, strict=True)
    ]
    pause = Button(
        Icon(kit.icons.pause),
        partial(set_speed, None),
        tip=say("bar.pause_tip"),
        on=paused,
        wide=False,
        padding=(12, 7),
    )
    to_morning = Button(
        Row(TextBlock("»", BODY, bold=True, snug=True), Icon(kit.icons.day), gap=0),
        skip,
        tip=say("bar.skip_tip"),
        on=is_skipping,
        wide=False,
        padding=(5, 1),
    )
    return Row(
        _field(sun_or_moon, day, bar.clock),
        [_meter(ctx, bar, name) for name in METERS if name in meters],
        Space(BAR_HEIGHT - 4),
        Row(pause, not ctx.game.is_away and [speeds, to_morning], gap=3),
        parts.small_button(say("bar.menu"), menu, tip=say("bar.menu_tip")),
        gap=4,
    )


def dock(ctx: PanelContext) -> Widget:
    say, icons = ctx.say, ctx.kit.interface.icons
    opened = ctx.nav.section
    news = {Panel.JOURNAL: ctx.game.project(reports.unread_count)}
    panels = [
        _docked(
            getattr(icons, panel),
            say(f"dock.{panel}"),
            partial(ctx.nav.toggle, panel),
            say("dock.key", key=ctx.key_label(key)),
            on=panel is opened,
            count=news.get(panel, 0),
        )
        for key, panel in PANEL_KEYS.items()
    ]
    island_id, island = next(iter(ctx.game.bundle.registry.islands.items()), ("", None))
    in_back = ctx.scene.layer is Layer.BACK
    return Spread(
        panels,
        island is not None
        and _docked(
            island.signs.dock,
            ctx.kit.island_say(island_id, "expedition"),
            partial(ctx.nav.toggle, Panel.EXPEDITION),
            say("dock.key", key=ctx.key_label(Control.ISLAND)),
            on=opened is Panel.EXPEDITION,
        ),
        Space(),
        _docked(
            icons.layer,
            say("dock.back" if in_back else "dock.front"),
            partial(switch_layer, ctx),
            say("dock.layer_tip"),
            on=in_back,
        ),
        _docked(
            icons.undo,
            say("dock.undo"),
            partial(ctx.orders.submit, Undo()),
            say("dock.undo_tip"),
            refusal=ctx.orders.refusal(Undo()),
        ),
        gap=4,
    )


def switch_layer(ctx: PanelContext) -> None:
    ctx.scene.layer = Layer.FRONT if ctx.scene.layer is Layer.BACK else Layer.BACK


def _docked(icon: str, name: str, act: Act, tip: str, on: bool = False, refusal: str = "", count: int = 0) -> Widget:
    """A count takes the place of the icon, for the dock has no room to spare."""
    label = TextBlock(name, SMALL, "faint_ink" if refusal else "ink", bold=True, most_lines=1, snug=True)
    sign = InPlaceOf(Icon(icon), parts.badge(count)) if count else Icon(icon)
    return Button(
        Centred(Row(sign, label)),
        act,
        refusal,
        tip,
        on,
        wide=False,
        padding=(2, 5),
    )


def _meter(ctx: PanelContext, bar: TopBar, name: str) -> Widget:
    icon = getattr(ctx.kit.icons, name, None) or getattr(ctx.kit.interface.icons, name)
    in_debt = name == "gold" and bar.debt
    label = ctx.say("bar.debt", gold=bar.debt) if in_debt else ctx.kit.value_name(name)
    return Tip(
        _field(icon, label, ctx.numbers.whole(getattr(bar, name)), _GOLD_FIELD if name == "gold" else _FIELD),
        ctx.say(f"meter.{name}"),
    )


def _field(icon: str, name: str, figure: str, width: int = _FIELD) -> Widget:
    lines = Column(
        TextBlock(name, SMALL - 2, "button", most_lines=1),
        TextBlock(figure, BODY, "bar_ink", True, most_lines=1),
        gap=-4,
        width=width,
    )
    return Row(Icon(icon), lines)
