"""One room: how it is doing, who works there, what it holds, and work on it."""

from functools import partial

from thetree.projections import building, diagnosis, people, prospects
from thetree.projections import facility as projection
from thetree.projections.facility import FacilityPanel, ProduceLine, ServiceLine
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import policy, problems, staff, standing_orders
from thetree.view.tool import Tool
from thetree.view.ui import parts
from thetree.view.ui.widgets import Button, Column, Icon, Parts, Row
from thetree.view.world.scene import cause_icon
from treeschema.commands import (
    AssignStaff,
    CloseFacility,
    DemolishFacility,
    Demolition,
    OpenFacility,
    RemoveStaff,
    RepairFacility,
    ReplaceMissingFacility,
    SetOwnerPresence,
    UpgradeFacility,
)

_PROBLEMS_SHOWN = 3


def facility(ctx: PanelContext, facility_id: str) -> Sheet | None:
    if (it := ctx.game.project(projection.panel, facility_id)) is None:
        return None
    pages = {
        "room.overview": _overview,
        **({"room.policy": policy.policies} if it.services else {}),
        "room.staff": _staff,
        "room.stock": standing_orders.stock,
        "room.works": _works,
    }
    tab, tabs = ctx.widgets.tabs(*pages)
    return Sheet(
        ctx.say("room.title", name=ctx.format.name_of(facility_id), level=it.room.level), pages[tab](ctx, it), tabs
    )


def _overview(ctx: PanelContext, it: FacilityPanel) -> Parts:
    say, room = ctx.say, it.room
    switch = OpenFacility if room.closed_by_player else CloseFacility
    yesterday = ctx.game.project(diagnosis.at_room, room.id)[:_PROBLEMS_SHOWN]
    icon = ctx.kit.icons.trouble if room.working else cause_icon(ctx.kit.atlas, room)
    return [
        not it.troubles and parts.strong(room.status, "gain"),
        [
            parts.card(Row(Icon(icon), Column(parts.strong(reason, "accent"), parts.note(mend, "ink"), gap=0), gap=8))
            for reason, mend in it.troubles
        ],
        [
            ctx.widgets.fold(line.service, parts.pair(line.name, _price(ctx, line)), partial(_sum, ctx, line))
            for line in it.services
        ],
        bool(room.capacity)
        and parts.table(
            parts.pair(say("room.serving"), ctx.numbers.out_of(room.served, room.capacity)),
            parts.pair(say("room.waiting"), room.queuing),
            bool(it.expected_wait_minutes)
            and parts.pair(say("room.wait"), ctx.format.span(it.expected_wait_minutes or 0)),
            parts.pair(say("room.served_today"), it.services_today),
            bool(it.walked_away_today) and parts.pair(say("room.walked_away"), it.walked_away_today, "accent"),
        ),
        it.produce is not None and _produce(ctx, it.produce),
        it.profit_yesterday is not None and parts.signed(say("room.profit_yesterday"), it.profit_yesterday),
        parts.table(
            it.rating is not None and parts.meter(say("room.rating"), it.rating),
            parts.meter(say("room.durability"), it.durability),
            parts.meter(say("room.dirt"), it.dirt, high_is_good=False),
            it.mana_percent is not None and parts.meter(say("room.mana"), it.mana_percent),
        ),
        ctx.orders.order(say("room.open" if room.closed_by_player else "room.close"), switch(facility_id=room.id)),
        bool(yesterday) and parts.heading(say("room.problems")),
        [problems.line(ctx, problem, partial(problems.follow, ctx)) for problem in yesterday],
    ]


def _produce(ctx: PanelContext, it: ProduceLine) -> Parts:
    say = ctx.say
    return [
        parts.table(
            parts.pair(it.name, ctx.numbers.out_of(it.held, it.holds)),
            it.next_in_minutes is not None and parts.pair(say("room.next_batch"), ctx.format.span(it.next_in_minutes)),
        ),
        it.is_covered and parts.note(say("room.needs_open_sky"), "accent"),
    ]


def _price(ctx: PanelContext, line: ServiceLine) -> str:
    return ctx.format.gold(line.price) if line.price else ctx.say("room.free")


def _sum(ctx: PanelContext, line: ServiceLine) -> Parts:
    say = ctx.say
    return [
        parts.pair(say("room.base_price"), ctx.format.gold(line.base_price)),
        [parts.pair(name, f"× {ctx.numbers.percent(percent)}") for name, percent in line.price_percents],
        parts.total(parts.pair(say("room.price"), ctx.format.gold(line.price))),
        parts.pair(say("room.quality"), line.quality),
        parts.pair(say("room.takes"), ctx.format.span(line.minutes)),
        bool(line.risk) and parts.pair(say("room.risk"), line.risk, "accent"),
    ]


def _staff(ctx: PanelContext, it: FacilityPanel) -> Parts:
    say, room_id = ctx.say, it.room.id
    roster = ctx.game.project(people.roster)
    here = [line for line in roster.staff if line.facility_id == room_id]
    others = [line for line in roster.staff if line.facility_id != room_id and not line.leaving]
    owner_here = roster.owner_facility_id == room_id

    def offer(line: people.StaffLine) -> Parts:
        order = AssignStaff(staff_id=line.id, facility_id=room_id)
        return Row(staff.summary(ctx, line), ctx.orders.small_order(say("room.assign"), order)), staff.risks(ctx, order)

    return [
        parts.note(
            say("build.needs_staff", count=it.staff_needed) if it.staff_needed else say("room.runs_itself"),
            "ink",
        ),
        [
            Row(staff.summary(ctx, line), ctx.orders.small_order(say("room.unassign"), RemoveStaff(staff_id=line.id)))
            for line in here
        ],
        parts.heading(say("room.owner")),
        ctx.orders.explained(
            say("room.owner_leaves" if owner_here else "room.owner_works"),
            SetOwnerPresence(facility_id=None if owner_here else room_id),
            say("room.owner_tip"),
        ),
        parts.heading(say("room.others")),
        ctx.widgets.paged("others", others, offer, most=6),
        Button(say("staff.hiring"), partial(ctx.nav.go, Panel.STAFF, tab="staff.hiring")),
    ]


def _works(ctx: PanelContext, it: FacilityPanel) -> Parts:
    say, room = ctx.say, it.room
    rooms = [item for item in ctx.game.project(building.palette) if item.function is None]
    same = next((item for item in rooms if item.definition_id == room.definition_id), None)
    site = next((site for site in ctx.game.snapshot().sites if site.id == it.job_id), None)
    replacements = [
        ctx.orders.order(
            say("room.replace", name=item.name),
            ReplaceMissingFacility(facility_id=room.id, facility=item.definition_id),
        )
        for item in (rooms if room.cause == "missing_definition" else ())
    ]
    manners = {
        Demolition.CLOSE_FIRST: ("room.demolish", "room.demolish_warning"),
        Demolition.EMERGENCY: ("room.demolish_now", "room.demolish_now_warning"),
    }
    return [
        site is not None
        and ctx.nav.visiting(site.id, parts.pair(site.status, ctx.numbers.percent(site.progress_percent))),
        [button for button in replacements if not button.refusal],
        it.upgrade_cost
        and parts.card(
            _gains(ctx, room.id),
            ctx.orders.explained(
                say("room.upgrade", level=room.level + 1),
                UpgradeFacility(facility_id=room.id),
                ctx.format.cost(*it.upgrade_cost),
            ),
        ),
        it.repair_cost
        and ctx.orders.explained(
            say("room.repair"), RepairFacility(facility_id=room.id), ctx.format.cost(*it.repair_cost)
        ),
        same is not None
        and Button(
            say("room.build_again"),
            partial(ctx.nav.take_up, Tool(same, copy_of=room.id)),
            tip=say("room.build_again_tip"),
        ),
        parts.RULE,
        [
            ctx.orders.grave_order(say(face), DemolishFacility(facility_id=room.id, manner=manner), say(warning))
            for manner, (face, warning) in manners.items()
        ],
    ]


def _gains(ctx: PanelContext, room_id: str) -> Parts:
    def row(gain: prospects.Gain) -> Parts:
        show = ctx.format.gold if gain.is_gold else ctx.numbers.whole
        before = ctx.say("room.new") if gain.before is None else show(gain.before)
        is_better = (gain.after > (gain.before or 0)) != gain.is_a_cost
        return parts.pair(gain.name, f"{before} → {show(gain.after)}", "gain" if is_better else "accent")

    if (upgrade := ctx.game.project(prospects.upgrade, room_id)) is None:
        return None
    modes = [parts.note(ctx.say("room.new_mode", name=name), "gain") for name in upgrade.new_modes]
    return parts.table(map(row, upgrade.gains), modes)
