"""The words of the panels that run the inn."""

from typing import Annotated

from packschema.markers import Text
from packschema.model import Model
from packschema.scalars import Label


class BuildWords(Model):
    """The build palette, the placement report and building work."""

    rooms: Label
    ways: Label
    frame: Label
    works: Label
    dig: Label
    dig_tip: Label
    too_young: Label
    locked: Label
    needs_rank: Annotated[str, Text(("rank",))]
    relieves: Annotated[str, Text(("needs",))]
    serves: Annotated[str, Text(("count", "gold"))]
    not_for_guests: Label
    needs_staff: Annotated[str, Text(("count",))]
    zones: Annotated[str, Text(("zones",))]
    click_to_place: Label
    drag_to_place: Label
    turn: Label
    lay: Label
    remove: Label
    rip_out: Label
    rip_out_warning: Label
    can_build: Label
    heat: Annotated[str, Text(("heat",))]
    cost: Label
    deposit: Label
    upkeep: Label
    mana: Label
    connected: Label
    not_connected: Label
    buy_materials: Annotated[str, Text(("count", "gold"))]
    no_works: Label
    progress: Label
    call_off: Label
    call_off_warning: Label


class FunctionWords(Model):
    """What each sort of fixture is for."""

    corridor: Label
    stairs: Label
    lift: Label
    staff_door: Label
    partition: Label
    decoration: Label
    floor: Label
    pillar: Label
    shoring: Label
    conduit: Label


class ZoneWords(Model):
    """Where a room may be built."""

    above_ground: Label
    boundary: Label
    underground: Label


class AspectWords(Model):
    """What a room does to its surroundings."""

    cleanliness: Label
    beauty: Label
    noise: Label
    security: Label
    concealment: Label


class RoomWords(Model):
    """The panel of a room."""

    title: Annotated[str, Text(("name", "level"))]
    overview: Label
    policy: Label
    staff: Label
    stock: Label
    works: Label
    serving: Label
    waiting: Label
    wait: Label
    served_today: Label
    walked_away: Label
    profit_yesterday: Label
    rating: Label
    durability: Label
    next_batch: Label
    needs_open_sky: Label
    dirt: Label
    mana: Label
    free: Label
    base_price: Label
    price: Label
    quality: Label
    takes: Label
    minutes: Label
    risk: Label
    open: Label
    close: Label
    runs_itself: Label
    assign: Label
    unassign: Label
    others: Label
    owner: Label
    owner_works: Label
    owner_leaves: Label
    owner_tip: Label
    upgrade: Annotated[str, Text(("level",))]
    repair: Label
    build_again: Label
    build_again_tip: Label
    replace: Annotated[str, Text(("name",))]
    demolish: Label
    demolish_warning: Label
    demolish_now: Label
    demolish_now_warning: Label


class PolicyWords(Model):
    """A room's policies."""

    price_tip: Label
    pending: Label
    change: Annotated[str, Text(("service", "name", "before", "after"))]
    turn_on: Label
    turn_off: Label
    high_risk: Label
    high_risk_tip: Label
    serve_expired: Label
    serve_expired_tip: Label
    safeguards: Label
    safeguards_tip: Label
    compensation: Label
    compensation_tip: Label
    mode: Label
    usual: Label
    admits: Label
    everyone: Label
    some: Label


class GuestWords(Model):
    """The panel of a guest."""

    until: Annotated[str, Text(("doing", "time"))]
    leaves: Annotated[str, Text(("kind", "time"))]
    at: Label
    satisfaction: Label
    no_verdict: Label
    last_verdict: Label
    verdict: Label
    purse: Label
    owes: Label
    needs: Label
    options: Label
    no_options: Label
    companion: Label


class StaffWords(Model):
    """The staff, their shifts and hiring."""

    roster: Label
    shifts: Label
    hiring: Label
    anywhere: Label
    wages: Label
    owner_at: Label
    waiting_tasks: Label
    shifts_tip: Label
    hire: Annotated[str, Text(("gold",))]
    hiring_tip: Label
    about: Label
    workplace: Label
    shift: Label
    wage: Label
    owed: Label
    health: Label
    fatigue: Label
    stress: Label
    morale: Label
    loyalty: Label
    skills: Label
    leaving: Label
    dismiss: Label
    dismiss_warning: Label
    every_day: Label
    tomorrow_only: Label
    starts: Label
    lasts: Label
    set_hours: Annotated[str, Text(("start", "end"))]
    shift_tip: Label


class ShiftWords(Model):
    """The kinds of shift."""

    day: Label
    night: Label
    flex: Label
    off: Label


class StockWords(Model):
    """Stock, the market, standing orders and hauling."""

    goods: Label
    hauling: Label
    deliveries: Label
    goods_tip: Label
    in_stock: Label
    reserved: Label
    arrives: Annotated[str, Text(("time",))]
    quantity: Label
    buy: Annotated[str, Text(("count", "gold"))]
    sell: Annotated[str, Text(("count", "gold"))]
    not_sold: Label
    gate: Label
    route: Annotated[str, Text(("source", "destination", "time"))]
    no_hauls: Label
    hauled: Label
    lost_property: Label
    kept_until: Annotated[str, Text(("time",))]
    no_deliveries: Label
    empty: Label
    standing_orders: Label
    standing_tip: Label
    reorder_point: Label
    target: Label
    supplier: Label
    cheapest: Label
    supplier_tip: Label
    cap_price: Label
    highest_price: Label
    too_dear: Label
    set_order: Label
    end_order: Label


class LedgerWords(Model):
    """The books."""

    today: Label
    charts: Label
    entries: Label
    loan: Label
    owed_by_guests: Label
    arrears: Label
    by_room: Label
    no_days: Label
    no_entries: Label
    loan_tip: Label
    interest: Label
    borrow: Annotated[str, Text(("gold",))]
    loan_warning: Label
    repaid: Label
    amount: Label
    repay: Annotated[str, Text(("gold",))]
