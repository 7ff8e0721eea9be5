"""What the panels show, as bare figures without words: cheap enough for an autopilot to read all day."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections import building, inn, previews
from thetree.projections.words import Translator
from thetree.state.construction import Hold, JobKind
from thetree.state.facilities import Policy, Reason
from thetree.state.staff import OWNER_ID, Staff
from thetree.systems.inn import progression
from thetree.systems.inn.logistics import purchasing, wants
from thetree.systems.law import evidence, inspections
from thetree.systems.place.facilities import offerings, policy
from thetree.systems.records import inventory
from thetree.systems.social import dialogue, duels, presence, routes, trade
from thetree.systems.story import conditions, conversation, owner_actions, resolution, values
from treeschema.conditions import Conditions
from treeschema.scalars import TaskType
from treeschema.services import Offering, may_work_in
from treeschema.variables import PersonVar, ValueVar

USUAL_POLICY = Policy()
"""That of a room which nobody has given an order about."""


class RoomSummary(Struct, frozen=True, gc=False):
    id: str
    definition_id: str
    level: int
    durability: int
    closed: bool
    policy: Policy
    """The policy as it will be once any change has taken effect."""


class Worker(Struct, frozen=True, gc=False):
    id: str
    role_id: str
    wage: int
    facility_id: str
    shift: str
    hours: tuple[int, int]
    """The start of the shift, and its length in minutes."""


class Affairs(Struct, frozen=True):
    rooms: Sequence[RoomSummary]
    staff: Sequence[Worker]
    """The staff, without those who are leaving."""
    candidates: Sequence[Worker]
    owner_facility_id: str
    planned_rooms: tuple[str, ...]
    """The definition of each facility that is ordered."""
    builders_busy: bool
    """There is building work that will go ahead without anything else being built."""
    materials_owed: int
    researched: frozenset[str]
    researching: bool
    quests_started: frozenset[str]
    inspector_expected: bool
    raided: bool
    evidence_points: int


class Bout(Struct, frozen=True):
    round: int
    owner_health: int


def affairs(sim: Simulation, _: Translator) -> Affairs:
    state, jobs = sim.state, sim.state.construction.jobs.values()
    return Affairs(
        rooms=[
            RoomSummary(it.id, it.definition_id, it.level, it.durability // 10, it.closed_by_player, policy.wanted(it))
            for it in state.facilities.values()
        ],
        staff=_workers(state.workforce.staff),
        candidates=_workers(state.workforce.candidates),
        owner_facility_id=state.workforce.owner_facility_id,
        planned_rooms=tuple(job.definition_id for job in jobs if job.kind is JobKind.BUILD),
        builders_busy=any(job.hold not in (Hold.GROUNDWORK, Hold.OUT_OF_REACH) for job in jobs),
        materials_owed=sum(job.materials - job.materials_paid for job in jobs),
        researched=frozenset(state.progress.researched),
        researching=bool(state.progress.researching),
        quests_started=frozenset(state.progress.quests),
        inspector_expected=inspections.under_way(sim) is not None,
        raided=state.authority.raid is not None,
        evidence_points=evidence.points(sim),
    )


def _workers(people: Mapping[str, Staff]) -> list[Worker]:
    return [
        Worker(it.id, it.role_id, it.wage, it.facility_id, it.contract.kind, (it.contract.start, it.contract.minutes))
        for _, it in sorted(people.items())
        if not it.leaving
    ]


def world(sim: Simulation, _: Translator) -> inn.WorldView:
    return inn.world_view(sim)


def all_hold(sim: Simulation, _: Translator, wanted: Conditions) -> bool:
    return conditions.all_hold(sim, wanted)


def value(sim: Simulation, _: Translator, name: str) -> int:
    """One of the inn's numbers, such as `gold` or `rank`."""
    return values.game_value(sim, name)


def is_unlocked(sim: Simulation, _: Translator, definition_id: str) -> bool:
    """Whether the build palette offers a facility now."""
    return building.is_unlocked(sim, definition_id)


def is_taken_up(sim: Simulation, _: Translator, investment_id: str) -> bool:
    return progression.is_taken_up(sim, investment_id)


def awaits_an_answer(sim: Simulation, _: Translator) -> bool:
    """Whether an event, a duel or a route may be waiting for the player."""
    return bool(sim.state.story.open or duels.under_way(sim) or routes.pending(sim))


def bout(sim: Simulation, _: Translator) -> Bout | None:
    """The round of a duel that waits for a move."""
    duel = duels.under_way(sim)
    return Bout(duel.round, duels.health_of(sim, OWNER_ID)) if duel else None


def pending_routes(sim: Simulation, _: Translator) -> list[str]:
    return routes.pending(sim)


def stakes(sim: Simulation, _: Translator) -> dict[str, Counter[str]]:
    """Gives the changes that the cost and preview of each open choice show, by value or feeling."""
    found: dict[str, Counter[str]] = {}
    instance = sim.state.story.open
    menu = instance and conversation.menu_of(sim, instance)
    for name, entry in menu.entries.items() if instance and menu else ():
        assert instance
        changes = found[name] = Counter()
        changes.subtract(resolution.price_of(sim, entry.choice.cost, instance.roles)[0])
        for variable, amount in previews.shown_changes(sim, entry.choice, instance.roles):
            if isinstance(variable, ValueVar | PersonVar):
                changes[variable.name] += amount
    return found


def roles_for(sim: Simulation, _: Translator, definition_id: str) -> tuple[str, ...]:
    """The roles that can fill a post in that kind of facility."""
    definition, roles = sim.content.facilities[definition_id], sim.content.roles.items()
    serving = ((key, it) for key, it in roles if TaskType.SERVE in it.permitted_task_tags)
    return tuple(key for key, role in serving if may_work_in(key, role, definition))


def services_of(sim: Simulation, _: Translator, definition_id: str) -> Collection[Offering]:
    return sim.cached(offerings.offerings)[definition_id].values()


def lacking_goods(sim: Simulation, _: Translator, room_id: str) -> dict[str, int]:
    """What a room needs for one serving or batch, where it has no standing order and the inn has none to spare."""
    room = sim.state.facilities[room_id]
    keeps, others = wants.keeps(sim, room), wants.inputs_by_facility(sim)

    def spare(item_id: str) -> int:
        held = ((key, inventory.available(sim, key, item_id)) for key in inventory.shelves(sim))
        return sum(max(0, count - (key != room_id) * others.get(key, {}).get(item_id, 0)) for key, count in held)

    least = {item_id: keeps.least.get(item_id, count) for item_id, count in keeps.inputs.items()}
    return {
        item_id: count
        for item_id, count in least.items()
        if spare(item_id) < count and not (item_id in room.auto_orders and purchasing.offers(sim, item_id))
    }


def is_sold(sim: Simulation, _: Translator, item_id: str) -> bool:
    return bool(purchasing.offers(sim, item_id))


def on_order(sim: Simulation, _: Translator, item_id: str) -> int:
    return sum(it.quantity for it in sim.state.goods.orders if it.item_id == item_id)


def unpowered(sim: Simulation, _: Translator) -> set[str]:
    """The kinds of facility of which one has no Mana."""
    return {it.definition_id for it in sim.state.facilities.values() if Reason.NO_POWER in it.reasons}


def targets_of(sim: Simulation, _: Translator, action_id: str) -> list[str]:
    """Those at whom an owner action can be aimed, the ones in earshot first."""
    action, state = sim.content.owner_actions[action_id], sim.state
    known = (
        owner_actions.acquaintance(sim, it) for it in (*sim.content.characters, *state.workforce.staff, *state.guests)
    )
    people = [it.id for it in known if it and owner_actions.suits(action, it)]
    return sorted(people, key=lambda it: (not presence.is_here(sim, it), not dialogue.is_in_earshot(sim, it)))


def deals(sim: Simulation, _: Translator, guest_id: str) -> list[tuple[str, str, bool]]:
    """Each guest of that kind, or of any, with an item that they deal in and whether they sell it."""
    return [
        (guest.id, item_id, selling)
        for guest in sim.state.guests.values()
        if guest_id in ("", guest.definition_id)
        for selling in (True, False)
        for item_id in trade.deals(sim, guest, selling=selling)
        if trade.left(sim, guest, item_id, selling=selling)
    ]
