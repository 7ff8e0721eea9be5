"""What must have come about for a trigger to fire as it is filtered, and for an event's roles to be cast."""

from treec.analysis.constraints import clash
from treec.analysis.facts import NOTHING, Gate, Obstacle, Prerequisite, named_variable
from treec.analysis.implications import implied_by
from treec.analysis.milestones import AbleVar, CategoryVar, HandledVar, OccurredVar, RankVar, ServedVar, UsedVar
from treec.analysis.needs import RANK, all_needed
from treeschema import variables as var
from treeschema.kinds.event import ANYONE, Event
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.terms import Junction, Predicate, Term
from treeschema.triggers import Fact, Timing, Trigger, trigger_filter, trigger_name

VISITS = (Fact.QUEUE_ENTRY_ADDED, Fact.SERVICE_STARTED, Fact.SERVICE_COMPLETED)
OCCURRENCES = {
    Fact.INCIDENT_CREATED: ("incident", "facility"),
    Fact.GOODS_TRADED: ("item", "guest"),
    Fact.OWNER_SPOKE: ("character", "intent"),
    Fact.RELATIONSHIP_THRESHOLD_CROSSED: ("character", "feeling"),
}
"""The facts that only definitions bring about, with the two keys of their filters."""

_NAMED: dict[str, type[var.Truth]] = {
    "facility": var.PresentVar,
    "guest": var.PresentVar,
    "staff": var.PresentVar,
    "island": var.AwayVar,
    "event": var.HappenedVar,
    "incident": UsedVar,
    "raid": UsedVar,
    "rumour": UsedVar,
    "item": HandledVar,
}
_COUNTED_BY: dict[Timing | Fact, tuple[str, ...]] = {
    **dict.fromkeys((Fact.GUEST_ENTERED, *VISITS), ("guests", "guests_lifetime")),
    **dict.fromkeys((Fact.STAFF_SHIFT_STARTED, Fact.TASK_ASSIGNED), ("staff_count",)),
    Fact.CONSTRUCTION_COMPLETED: (),
}
_OBSTACLES: dict[Timing | Fact, Obstacle] = {
    Timing.MORNING: "morning",
    Fact.DAY_STARTED: "midnight",
    Fact.WORLD_TREE_RANK_ADVANCED: "rank",
    Fact.EXPEDITION_STARTED: "away",
    **dict.fromkeys(_COUNTED_BY, "absent"),
}
_MOVED_BY_PLAY = ("", "fear", "jealousy", "shield")


def need_to_fire(trigger: Trigger) -> Prerequisite:
    name = trigger_name(trigger)
    if not isinstance(name, Fact):
        return NOTHING
    wanted = {key: str(value) for key, value in trigger_filter(trigger).items()}
    needs: list[Prerequisite] = [_NAMED[key](*[value]) for key, value in wanted.items() if key in _NAMED]
    if name in VISITS and wanted:
        needs.append(ServedVar(wanted.get("facility", ""), wanted.get("guest", "")))
    elif name is Fact.TASK_ASSIGNED and "task" in wanted:
        needs.append(AbleVar(wanted.get("staff", ""), wanted["task"]))
    elif name is Fact.EVENT_INSTANCE_READY and "category" in wanted:
        needs.append(CategoryVar(wanted["category"], wanted.get("event", "")))
    elif name is Fact.WORLD_TREE_RANK_ADVANCED:
        needs.append(RankVar(max(2, int(wanted.get("rank", 2)))))
    elif name is Fact.DAY_STARTED:
        needs.append(Gate(False, (), MINUTES_PER_DAY))
    elif name in OCCURRENCES and _is_followed(name, wanted):
        about, detail = (wanted.get(it, "") for it in OCCURRENCES[name])
        needs.append(OccurredVar(about, detail, name.value))
    if name is Fact.OWNER_SPOKE and "character" in wanted:
        needs.append(UsedVar(wanted["character"]))
    return all_needed(needs)


def _is_followed(fact: Fact, wanted: dict[str, str]) -> bool:
    if fact is Fact.RELATIONSHIP_THRESHOLD_CROSSED:
        return wanted.get("feeling", "") not in _MOVED_BY_PLAY
    return "facility" in wanted if fact is Fact.INCIDENT_CREATED else bool(wanted)


def trigger_obstacle(trigger: Trigger, conditions: Term | None) -> Obstacle:
    """Says why the conditions cannot hold at the moment that the trigger tests them, if that is so."""
    if (name := trigger_name(trigger)) not in _OBSTACLES:
        return ""
    given = [*implied_by(trigger)]
    if name in _COUNTED_BY:
        given += [Predicate.of(it, ("gte", 1)) for it in _counts_of(trigger)]
    elif name is Fact.WORLD_TREE_RANK_ADVANCED:
        # Its filter may ask for the first rank, to which no tree advances.
        given.append(Predicate.of(RANK, ("gte", 2)))
    is_ruled_out = given and clash(Junction(False, [*given, *([conditions] if conditions else [])])) is not None
    return _OBSTACLES[name] if is_ruled_out else ""


def _counts_of(trigger: Trigger) -> list[var.Variable]:
    """Returns what counts the person or the facility that a fact is about, and so is not 0 when it is reported."""
    facility = trigger_filter(trigger).get("facility")
    rooms = [var.RoomsVar(str(facility))] if facility else []
    return [*map(var.ValueVar, _COUNTED_BY[trigger_name(trigger)]), *rooms]


def casting_obstacle(event: Event) -> Obstacle:
    """Says why its own trigger can never cast it. One that is scheduled may inherit whom it needs."""
    wanted = trigger_filter(event.trigger)
    causes = [it for it in event.participants.values() if it.source]
    for role in causes:
        for kind, cause in ((role.guest, wanted.get("guest")), (role.staff, wanted.get("staff"))):
            if cause and kind not in (None, ANYONE, cause):
                return "cause"
    fixed = [one for it in event.participants.values() if (one := it.fixed_character)]
    return "twins" if causes[1:] or len(set(fixed)) < len(fixed) else ""


def need_to_cast(event: Event) -> Prerequisite:
    """Returns what its place and its roles need however it starts."""
    needs: list[Prerequisite] = [var.RoomsVar(event.location_rule, working=True)] if event.location_rule else []
    for role in event.participants.values():
        if role.remembered:
            needs.append(named_variable("person", role.remembered))
        elif (kind := role.guest or role.staff) and kind != ANYONE:
            needs.append(var.PresentVar(kind))
    return all_needed(needs)


def need_to_find_guests(event: Event) -> Prerequisite:
    """Returns what it takes to cast guests from those in its place, when it inherits none."""
    kinds = [it.guest for it in event.participants.values() if it.guest and not it.source]
    place = event.location_rule
    return all_needed(ServedVar(place, "" if it == ANYONE else it) for it in kinds) if place else NOTHING
