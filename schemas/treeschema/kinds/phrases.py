"""What the simulation says to the player: reasons, notices, and the names of things."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Text
from packschema.model import Definition, Model
from packschema.scalars import Label


class ValueNames(Model):
    """The names of the game's numbers."""

    day: Label
    gold: Label
    materials: Label
    reputation: Label
    faith: Label
    influence: Label
    heat: Label
    suspicion: Label
    rank: Label
    guests: Label
    staff_count: Label
    assets: Label
    debt: Label
    faith_lifetime: Label
    guests_lifetime: Label
    convictions: Label
    action_points: Label


class NeedNames(Model):
    """The names of the six needs."""

    hunger: Label
    sleep: Label
    hygiene: Label
    medical: Label
    leisure: Label
    intimacy: Label


class CategoryNames(Model):
    """The lines of the day's accounts."""

    revenue: Label
    refunds: Label
    cost_of_goods: Label
    wages: Label
    maintenance: Label
    utilities: Label
    taxes_and_interest: Label
    fines: Label
    construction_cash_flow: Label


class Reasons(Model):
    """Why a condition fails. Each is named after what was wanted."""

    eq: Annotated[str, Text(("name", "bound", "actual"))]
    ne: Annotated[str, Text(("name", "bound", "actual"))]
    lt: Annotated[str, Text(("name", "bound", "actual"))]
    lte: Annotated[str, Text(("name", "bound", "actual"))]
    gt: Annotated[str, Text(("name", "bound", "actual"))]
    gte: Annotated[str, Text(("name", "bound", "actual"))]
    flag_on: Annotated[str, Text(("name",))]
    flag_off: Annotated[str, Text(("name",))]
    happened: Annotated[str, Text(("name",))]
    not_happened: Annotated[str, Text(("name",))]
    in_window: Annotated[str, Text(("start", "end"))]
    outside_window: Annotated[str, Text(("start", "end"))]
    exists: Annotated[str, Text(("name",))]
    absent: Annotated[str, Text(("name",))]
    path: Annotated[str, Text(("start", "end"))]
    no_path: Annotated[str, Text(("start", "end"))]
    never: Label
    untold: Label
    both: Annotated[str, Text(("first", "second"))]
    either: Annotated[str, Text(("first", "second"))]
    researched: Annotated[str, Text(("name",))]
    during: Annotated[str, Text(("name",))]
    not_during: Annotated[str, Text(("name",))]
    feeling: Annotated[str, Text(("name", "feeling"))]
    route: Annotated[str, Text(("name", "lock"))]
    not_route: Annotated[str, Text(("name", "lock"))]
    route_closed: Annotated[str, Text(("name",))]
    remembers: Annotated[str, Text(("name",))]
    has_forgotten: Annotated[str, Text(("name",))]
    has_heard: Annotated[str, Text(("name", "rumour"))]
    has_not_heard: Annotated[str, Text(("name", "rumour"))]
    rumour_hearers: Annotated[str, Text(("rumour",))]
    rumour_strength: Annotated[str, Text(("rumour",))]
    annals: Label


class Refusals(Model):
    """Why a command is refused, and what would mend it."""

    invalid_payload: Label
    not_found: Label
    conflict: Label
    resent_too_late: Label
    look_again: Label
    already_so: Label
    filtered_out: Label
    game_over: Label
    books_unbalanced: Label
    retry_settlement: Label
    closed_by_order: Label
    no_such_policy: Label
    needs_level: Annotated[str, Text(("level",))]
    price_out_of_range: Annotated[str, Text(("min", "max"))]
    nobody_sells: Label
    work_under_way: Label
    in_use: Label
    does_not_fit: Label
    nothing_to_undo: Label
    loan_taken: Label
    fully_staffed: Label
    wrong_role: Label
    day_has_passed: Label
    one_rank_at_a_time: Label
    one_research_at_a_time: Label
    busy: Annotated[str, Text(("name",))]
    go_there: Annotated[str, Text(("name",))]
    enough_for_today: Label
    too_soon: Annotated[str, Text(("time", "day"))]
    duel_under_way: Label
    inspection_under_way: Label
    raid_under_way: Label
    not_the_moment: Label
    tried_already: Label
    out_of_earshot: Annotated[str, Text(("name",))]
    go_nearer: Label
    asleep: Annotated[str, Text(("name",))]
    chatting: Annotated[str, Text(("name",))]
    no_news: Annotated[str, Text(("name",))]
    no_buyer: Label
    no_seller: Label
    same_party: Label
    not_your_trade: Label
    no_quantity: Label
    sold_out: Annotated[str, Text(("name", "count"))]
    wants_no_more: Annotated[str, Text(("name", "count"))]
    cannot_pay: Annotated[str, Text(("name", "gold"))]


class PlacementProblems(Model):
    """Why something cannot be built in a place."""

    filtered_out: Label
    locked: Annotated[str, Text(("count",))]
    wrong_rotation: Label
    wrong_layer: Label
    wrong_zone: Label
    out_of_bounds: Label
    not_excavated: Label
    occupied: Label
    unsupported: Label
    no_access: Label
    no_mana: Label
    needs_shaft: Label
    isolated: Label
    needs_shoring: Annotated[str, Text(("count",))]
    needed: Label
    too_many_cells: Annotated[str, Text(("count",))]
    nothing_to_do: Label


class JobNames(Model):
    """Building work that is under way."""

    build: Label
    fixture: Label
    dig: Label
    repair: Label
    upgrade: Label
    demolish: Label
    remove_fixture: Label


class Holds(Model):
    """Why building work is waiting."""

    funds: Label
    groundwork: Label
    out_of_reach: Label
    in_use: Label
    no_builder: Label


class FacilityStates(Model):
    """What a facility is doing, or why it is not."""

    active: Label
    missing_definition: Label
    worn_out: Label
    unsupported: Label
    under_construction: Label
    evacuated: Annotated[str, Text(("end", "start"))]
    closed_by_order: Annotated[str, Text(("end", "start"))]
    demolishing: Label
    closed: Label
    filtered_out: Label
    outside_hours: Annotated[str, Text(("start", "end"))]
    no_access: Label
    no_power: Label
    no_staff: Label
    worn: Label
    brownout: Label
    out_of_stock: Annotated[str, Text(("name",))]
    beds_unmade: Label


class Mends(Model):
    """What to do about each of those."""

    missing_definition: Label
    worn_out: Label
    unsupported: Label
    under_construction: Label
    evacuated: Label
    closed_by_order: Label
    demolishing: Label
    closed: Label
    filtered_out: Label
    outside_hours: Label
    no_access: Label
    no_power: Label
    no_staff: Label
    worn: Label
    brownout: Label
    out_of_stock: Label
    delivery_due: Annotated[str, Text(("time",))]
    awaiting_haul: Label
    still_gathering: Label
    covered: Label
    beds_unmade: Label


class GuestStates(Model):
    """What a guest is doing."""

    spawning: Label
    entering: Label
    deciding: Label
    moving: Label
    replanning: Label
    queuing: Label
    abandoning: Label
    receiving_service: Label
    interrupted: Label
    fleeing: Label
    incapacitated: Label
    leaving: Label
    despawning: Label


class StaffStates(Model):
    """What one of the staff is doing."""

    off_duty: Label
    commuting: Label
    available: Label
    moving_to_task: Label
    working: Label
    breaking: Label
    eating: Label
    sleeping: Label
    seeking_medical: Label
    fleeing: Label
    incapacitated: Label
    strike: Label
    detained: Label


class Absences(Model):
    """Why one of the staff is late."""

    path_blocked: Label
    no_equipment: Label
    personal: Label
    incident: Label


class TaskNames(Model):
    """The types of task."""

    serve: Label
    haul: Label
    craft: Label
    clean: Label
    build: Label
    rescue: Label
    chore: Label
    guard: Label


class SkillNames(Model):
    """The skills."""

    operation: Label
    hospitality: Label
    cooking: Label
    medicine: Label
    security: Label


class HaulStates(Model):
    """How far a haul has got."""

    reserved: Label
    assigned: Label
    picking_up: Label
    delivering: Label
    blocked: Label


class PartNames(Model):
    """The terms of a price, a guest's choice, and a guest's verdict."""

    policy: Label
    level: Label
    demand: Label
    quality: Label
    events: Label
    need_relief: Label
    preference: Label
    craving: Label
    novelty: Label
    group_fit: Label
    price: Label
    travel: Label
    wait: Label
    risk: Label
    hospitality: Label
    comfort: Label
    danger: Label
    interruption: Label
    let_down: Label
    jostled: Label
    goodwill: Label


class NoticePhrases(Model):
    """What the player is told as it happens."""

    backlog: Label
    ledger_imbalance: Label
    bankrupt: Label
    in_arrears: Annotated[str, Text(("gold", "settlements"))]
    event_failed: Annotated[str, Text(("name",))]
    rebalanced: Label
    content_removed: Annotated[str, Text(("name",))]
    content_misfit: Annotated[str, Text(("name",))]
    story_removed: Label
    cosmetic_missing: Annotated[str, Text(("name",))]
    tasks_reopened: Annotated[str, Text(("count",))]
    books_recounted: Label
    save_failed: Annotated[str, Text(("cause",))]
    facility_stopped: Annotated[str, Text(("name", "reason"))]
    built: Annotated[str, Text(("name",))]
    stalled: Annotated[str, Text(("reason",))]
    overbooked: Label
    brought_out: Label
    belongings_left: Annotated[str, Text(("name",))]
    stranded: Annotated[str, Text(("name",))]
    late: Annotated[str, Text(("name", "cause"))]
    strike: Annotated[str, Text(("name",))]
    resigned: Annotated[str, Text(("name",))]
    rank: Annotated[str, Text(("rank",))]
    finished: Annotated[str, Text(("name",))]
    quest_started: Annotated[str, Text(("name",))]
    quest_failed: Annotated[str, Text(("name",))]
    route_pending: Annotated[str, Text(("name",))]
    route_rivals: Annotated[str, Text(("name",))]
    rivalry: Annotated[str, Text(("name", "other"))]
    would_clash: Annotated[str, Text(("name", "other"))]
    duel: Annotated[str, Text(("name",))]
    inspection_due: Label
    inspection: Label
    testimony: Annotated[str, Text(("name", "rumour"))]
    arrested: Annotated[str, Text(("name",))]
    raid_due: Annotated[str, Text(("name",))]
    raid: Annotated[str, Text(("name",))]
    raid_repelled: Annotated[str, Text(("name",))]
    raid_succeeded: Annotated[str, Text(("name",))]


class StoryPhrases(Model):
    """Text that any event may need."""

    faded: Label
    cost: Annotated[str, Text(("count", "name"))]
    came_to_nothing: Annotated[str, Text(("reason",))]
    someone: Label
    owner: Label
    change: Annotated[str, Text(("name", "count"))]
    uncertain: Label
    the_inn: Label
    something: Label
    hearsay: Annotated[str, Text(("text",))]


class Summary(Model):
    """The day's summary."""

    heading: Annotated[str, Text(("day",))]
    guests: Label
    services: Label
    satisfaction: Label
    profit: Label
    debt: Label
    assets: Label


class FeelingNames(Model):
    """The feelings, and the other numbers about a person."""

    affinity: Label
    trust: Label
    fear: Label
    obligation: Label
    jealousy: Label
    shield: Label
    sociability: Label
    kindness: Label
    boldness: Label
    thrift: Label
    curiosity: Label
    mood: Label
    grievances: Label
    wares: Label


class MemoryWords(Model):
    """What a character remembers."""

    chat: Annotated[str, Text(("name",))]
    dialogue: Annotated[str, Text(("what",))]
    incident: Annotated[str, Text(("what",))]
    rumour: Annotated[str, Text(("what",))]


class RouteNames(Model):
    """The states of a route."""

    none: Label
    soft: Label
    exclusive_pending: Label
    exclusive_locked: Label
    closed: Label


class RoomPhrases(Model):
    """The facilities that a condition counts. Each but the first narrows the one before."""

    any: Label
    tagged: Annotated[str, Text(("name", "tag", "level"))]
    above_ground: Annotated[str, Text(("name", "tag", "level"))]
    boundary: Annotated[str, Text(("name", "tag", "level"))]
    underground: Annotated[str, Text(("name", "tag", "level"))]
    front: Annotated[str, Text(("name", "tag", "level"))]
    back: Annotated[str, Text(("name", "tag", "level"))]
    of_level: Annotated[str, Text(("name", "level", "tag"))]
    working: Annotated[str, Text(("name", "tag", "level"))]


class DuelWords(Model):
    """A duel's blows, and how it ends."""

    owner_hits: Annotated[str, Text(("name", "count"))]
    owner_misses: Annotated[str, Text(("name", "count"))]
    opponent_hits: Annotated[str, Text(("name", "count"))]
    opponent_misses: Annotated[str, Text(("name", "count"))]
    won: Annotated[str, Text(("name",))]
    lost: Annotated[str, Text(("name",))]
    surrendered: Annotated[str, Text(("name",))]
    fled: Annotated[str, Text(("name",))]
    draw: Annotated[str, Text(("name",))]


class InspectionStates(Model):
    """How far an inspection has got."""

    scheduled: Label
    arriving: Label
    check_in: Label
    patrolling: Label
    reviewing: Label
    resolving: Label
    departing: Label
    closed: Label
    blocked_entry: Label
    interrupted: Label
    hostile: Label
    cancelled: Label


class Findings(Model):
    """Evidence."""

    illicit_room: Label
    risky_policy: Label
    illegal_goods: Label
    incident: Label
    testimony: Label
    undeclared: Label
    unpaid_wages: Label
    conduct: Label


class Verdicts(Model):
    """What an inspector decides."""

    no_action: Annotated[str, Text(("gold",))]
    warning: Annotated[str, Text(("gold",))]
    fine: Annotated[str, Text(("gold",))]
    temporary_closure: Annotated[str, Text(("gold",))]
    confiscation: Annotated[str, Text(("gold",))]
    arrest_attempt: Annotated[str, Text(("gold",))]
    raid_escalation: Annotated[str, Text(("gold",))]


class DefenseParts(Model):
    """The terms of the inn's defence."""

    guards: Label
    works: Label
    terrain: Label
    command: Label
    fatigue: Label
    entries: Label


class Phrases(Definition):
    """What the simulation says to the player. A game has one; override it to reword it."""

    value: ValueNames = Field(description="The names of the game's numbers.")
    need: NeedNames = Field(description="The names of the six needs.")
    category: CategoryNames = Field(description="The lines of the day's accounts.")
    reason: Reasons = Field(description="Why a condition fails. Each is named after what was wanted.")
    refusal: Refusals = Field(description="Why a command is refused, and what would mend it.")
    placement: PlacementProblems = Field(description="Why something cannot be built in a place.")
    job: JobNames = Field(description="Building work that is under way.")
    hold: Holds = Field(description="Why building work is waiting.")
    facility: FacilityStates = Field(description="What a facility is doing, or why it is not.")
    mend: Mends = Field(description="What to do about each of those.")
    guest: GuestStates = Field(description="What a guest is doing.")
    staff: StaffStates = Field(description="What one of the staff is doing.")
    absence: Absences = Field(description="Why one of the staff is late.")
    task: TaskNames = Field(description="The types of task.")
    skill: SkillNames = Field(description="The skills.")
    haul: HaulStates = Field(description="How far a haul has got.")
    part: PartNames = Field(description="The terms of a price, a guest's choice, and a guest's verdict.")
    notice: NoticePhrases = Field(description="What the player is told as it happens.")
    story: StoryPhrases = Field(description="Text that any event may need.")
    summary: Summary = Field(description="The day's summary.")
    feeling: FeelingNames = Field(description="The feelings, and the other numbers about a person.")
    memory: MemoryWords = Field(description="What a character remembers.")
    route: RouteNames = Field(description="The states of a route.")
    rooms: RoomPhrases = Field(
        description="The facilities that a condition counts. Each but the first narrows the one before."
    )
    duel: DuelWords = Field(description="A duel's blows, and how it ends.")
    inspection: InspectionStates = Field(description="How far an inspection has got.")
    finding: Findings = Field(description="Evidence.")
    verdict: Verdicts = Field(description="What an inspector decides.")
    defense: DefenseParts = Field(description="The terms of the inn's defence.")
