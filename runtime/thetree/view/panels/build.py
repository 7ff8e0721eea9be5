"""The build palette, and the report on what is about to be placed."""

from functools import lru_cache, partial

from pygame import Surface

from thetree.projections import building, catalogue, goods, prospects
from thetree.projections.building import Buildable, PlacementView
from thetree.view.atlas import Atlas, Size, clear_surface
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import site
from thetree.view.tool import Tool
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import (
    BODY,
    MIDDLE,
    SMALL,
    Bar,
    Button,
    Column,
    Enlarging,
    FittedImage,
    Icon,
    Parts,
    Row,
    TextBlock,
    Widget,
)
from treeschema.commands import PurchaseMaterials
from treeschema.kinds.fixture import STRUCTURAL, WALKABLE, Function
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.space import Layer, Zone

_PICTURE = (96, 40)
_OTHER_ROOMS, _WAYS, _FITTINGS, _WORKS = "build.rooms", "build.ways", "build.frame", "build.works"
_FLOORS = ("lowest_floor", "highest_floor")
_MATERIALS_LOT = 10
_WIDEST_PICTURE_CELLS = 6


def palette(ctx: PanelContext, _: str) -> Sheet:
    say, items = ctx.say, sorted(ctx.game.project(building.palette), key=_prominence)
    homes = ctx.game.project(catalogue.room_categories)
    tab_of = {it.definition_id: _tab_of(it, homes) for it in items}
    named = {**ctx.game.project(catalogue.categories), _OTHER_ROOMS: say(_OTHER_ROOMS)}
    names = {key: name for key, name in named.items() if key in tab_of.values()}
    tab, tabs = ctx.widgets.pick("tab", names | {key: say(key) for key in (_WAYS, _FITTINGS, _WORKS)}, 4)
    if tab == _WORKS:
        return Sheet(say("dock.build"), _works(ctx), tabs)
    # What is locked makes way while something is being placed, so that more of the inn is seen.
    shown = (it for it in items if tab_of[it.definition_id] == tab and (it.unlocked or not ctx.nav.tool))
    cards = [_card(ctx, item) for item in shown]
    return Sheet(say("dock.build"), parts.grid(3, [cards, tab in (_WAYS, _FITTINGS) and _dig_card(ctx)]), tabs)


def placing(ctx: PanelContext, tool: Tool, report: PlacementView | None) -> Widget:
    say, item = ctx.say, tool.item
    hint = "build.click_to_place" if tool.places_room else "build.drag_to_place"
    name = TextBlock(item.name if item else say("build.dig"), BODY, "accent", bold=True, most_lines=2)
    return Column(
        Row(name, parts.small_button("×", ctx.nav.put_down, tip=say("common.back"))),
        report is not None and _report(ctx, report),
        item is not None and parts.note(_running(ctx, item) if report else _purpose(ctx, item), "ink"),
        _switches(ctx, tool),
        report is None and parts.note(say(hint)),
        gap=4,
    )


def materials_order(ctx: PanelContext, count: int = _MATERIALS_LOT) -> Widget:
    gold = count * ctx.game.project(goods.materials_price)
    return ctx.orders.order(ctx.say("build.buy_materials", count=count, gold=gold), PurchaseMaterials(quantity=count))


def picture(ctx: PanelContext, item: Buildable) -> Widget:
    atlas = ctx.kit.atlas
    if item.function is None:
        sprite_id = atlas.or_stand_in(item.sprite, atlas.scenery.stand_ins.room)
        return FittedImage(
            _room_picture(atlas, sprite_id, (item.width, item.height)), _PICTURE, Enlarging.BY_WHOLE_PIXELS
        )
    scenery = atlas.scenery
    ways = {
        (Function.CORRIDOR, Layer.FRONT): scenery.building.railing,
        (Function.CORRIDOR, Layer.BACK): scenery.backstage.passage,
        (Function.STAIRS, Layer.FRONT): scenery.building.stairs,
        (Function.STAIRS, Layer.BACK): scenery.backstage.stairs,
    }
    usual = ways.get((item.function, item.layer)) or getattr(scenery.fittings, item.function)
    return parts.sprite(ctx.kit, item.sprite, usual, _PICTURE)


@lru_cache(256)
def _room_picture(atlas: Atlas, sprite_id: str, cells: Size) -> Surface:
    room = clear_surface((min(cells[0], _WIDEST_PICTURE_CELLS) * CELL_WIDTH, CELL_HEIGHT))
    if wall := atlas.sprites[sprite_id].wall:
        room.blit(atlas.repeated(atlas.whole(wall).frame(), room.size), (0, 0))
    if own := atlas.own(sprite_id):
        room.blit(own.frame(), own.frame().get_rect(midbottom=room.get_rect().midbottom))
    for part in atlas.props(sprite_id):
        frame = part.picture.frame()
        room.blit(frame, frame.get_rect(midbottom=(part.x, room.height - part.y)))
    return room


def _prominence(item: Buildable) -> tuple[int, ...]:
    function = list(Function).index(item.function) if item.function else 0
    return 0 if item.unlocked else item.unlock_rank, not item.capacity, function, item.layer is Layer.BACK, item.gold


def _tab_of(item: Buildable, homes: dict[str, str]) -> str:
    if item.function is None:
        return homes[item.definition_id] or _OTHER_ROOMS
    return _WAYS if item.function in (*WALKABLE, Function.STAFF_DOOR) else _FITTINGS


def _card(ctx: PanelContext, item: Buildable) -> Widget:
    locked, tool = "" if item.unlocked else _lock(ctx, item), ctx.nav.tool
    face = _face(item.name, picture(ctx, item), locked or ctx.format.gold(item.gold))
    tip = "\n".join(filter(None, (ctx.format.cost(item.gold, item.materials, item.minutes), _purpose(ctx, item))))
    in_hand = bool(tool and tool.item and tool.item.definition_id == item.definition_id)
    act = ctx.nav.put_down if in_hand else partial(ctx.nav.take_up, Tool(item))
    return Button(face, act, locked and f"{locked}\n{tip}", tip, in_hand, padding=(4, 5))


def _lock(ctx: PanelContext, item: Buildable) -> str:
    """Words all that it still waits for."""
    say, research = ctx.say, ctx.game.project(catalogue.research_lacking, item.definition_id)
    rank = [say("build.needs_rank", rank=item.unlock_rank)] * (item.unlock_rank > ctx.game.snapshot().top_bar.rank)
    wanted = [*rank, *(say("build.needs_research", name=name) for name in research), sentence(item.unmet)]
    return "\n".join(filter(None, wanted)) or say("build.locked")


def _running(ctx: PanelContext, item: Buildable) -> str:
    return "" if item.function else "\n".join(ctx.game.project(prospects.running_costs, item.definition_id))


def _dig_card(ctx: PanelContext) -> Widget:
    say = ctx.say
    locked = "" if ctx.game.snapshot().world.bounds.depth else say("build.too_young")
    face = _face(
        say("build.dig"),
        FittedImage(ctx.kit.cut_out(ctx.kit.interface.icons.dig), _PICTURE, Enlarging.BY_WHOLE_PIXELS),
        locked,
    )
    return Button(face, partial(ctx.nav.take_up, Tool(None)), locked, say("build.dig_tip"), padding=(4, 5))


def _face(name: str, image: Widget, price: str) -> Widget:
    return Column(
        image,
        TextBlock(name, SMALL, bold=True, across=MIDDLE),
        TextBlock(price, SMALL - 1, "accent", across=MIDDLE),
        gap=0,
    )


def _purpose(ctx: PanelContext, item: Buildable) -> str:
    say = ctx.say
    if item.function:
        return say(f"function.{item.function}")
    room = ctx.game.bundle.registry.facilities[item.definition_id]
    needs = " / ".join(ctx.phrase(f"need.{need}") for need in item.relieves)
    zones = " / ".join(say(f"zone.{zone}") for zone in item.zones if zone is not Zone.ANY)
    lines = (
        needs and say("build.relieves", needs=needs),
        say("build.serves", count=item.capacity, gold=item.price) if item.capacity else say("build.not_for_guests"),
        _running(ctx, item),
        zones and say("build.zones", zones=zones),
        *(say(f"build.{end}", floor=floor) for end in _FLOORS if (floor := getattr(room, end)) is not None),
    )
    return "\n".join(line for line in lines if line)


def _switches(ctx: PanelContext, tool: Tool) -> Parts:
    say, item = ctx.say, tool.item
    if item is None or tool.places_room:
        return item is not None and len(item.rotations) > 1 and Button(say("build.turn"), tool.turn)
    modes = {(False, False): say("build.lay"), (True, False): say("build.remove")}
    if item.function in STRUCTURAL:
        modes[True, True] = say("build.rip_out")

    def switch(mode: tuple[bool, bool]) -> None:
        tool.removing, tool.emergency = mode

    warning = tool.emergency and parts.note(say("build.rip_out_warning"), "accent")
    return parts.options(modes, (tool.removing, tool.emergency), switch), warning


def _report(ctx: PanelContext, report: PlacementView) -> Parts:
    say, icons = ctx.say, ctx.kit.icons
    heat = ctx.numbers.decimal(report.heat_tenths_per_service, 10)
    aspects = [say(f"aspect.{it}") + f" {ctx.numbers.signed(by)}" for it, by in report.environment_change.items() if by]
    short = report.materials > ctx.game.snapshot().top_bar.materials
    return [
        report.can_build and parts.strong(say("build.can_build"), "gain"),
        [Row(Icon(icons.no_access), parts.strong(problem.reason, "accent")) for problem in report.problems],
        bool(report.heat_tenths_per_service)
        and Row(Icon(ctx.kit.interface.icons.heat), parts.strong(say("build.heat", heat=heat), "accent")),
        parts.table(
            parts.pair(say("build.cost"), ctx.format.cost(report.gold, report.materials, report.minutes)),
            bool(report.daily_gold) and parts.pair(say("build.upkeep"), ctx.format.gold(report.daily_gold)),
            report.mana_connected is not None
            and parts.pair(
                say("build.mana"), say("build.connected" if report.mana_connected else "build.not_connected")
            ),
        ),
        parts.note(" · ".join(aspects), "ink"),
        report.can_build and bool(report.gold) and parts.note(say("build.deposit"), "ink"),
        short and materials_order(ctx),
    ]


def _works(ctx: PanelContext) -> Parts:
    sites = list(ctx.game.snapshot().sites)
    lines = ctx.widgets.paged(
        "page",
        sites,
        lambda it: ctx.nav.visiting(
            it.id, Column(parts.strong(it.name), parts.note(site.status(ctx, it)), Bar(it.progress_percent), gap=2)
        ),
    )
    return lines if sites else parts.note(ctx.say("build.no_works")), materials_order(ctx)
