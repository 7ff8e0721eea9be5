"""What keeps a room, guest, recipe or undertaking from being used, by the tests that the rules themselves make."""

from collections.abc import Collection, Iterator
from enum import IntEnum, auto
from itertools import islice
from typing import NamedTuple

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.construction import COMPLETE, JobKind
from thetree.state.facilities import Facility, Reason, Terms
from thetree.state.guests import Guest
from thetree.state.progress import QuestState
from thetree.state.staff import HUNDREDTHS
from thetree.systems.inn.construction import placement
from thetree.systems.inn.guests import acceptance, arrivals, choosing, interests, stay
from thetree.systems.inn.logistics import purchasing
from thetree.systems.place.facilities import production, status, terms
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import inventory, ledger
from thetree.systems.story import conditions, values
from treeschema.kinds import kind_of
from treeschema.kinds.facility import Facility as Definition
from treeschema.kinds.guest import Guest as GuestDefinition
from treeschema.kinds.progress import Starter
from treeschema.scalars import MINUTES_PER_DAY, TaskType
from treeschema.services import admits

_GUESTS_WEIGHED = 6
"""Weighing every service for a guest is costly, and a few guests at each look add up to many."""
_WHOLE_GUEST = 10_000


class Cause(IntEnum):
    """The tests, in the order in which they are passed. So the latest that a game comes to is what stopped it."""

    DISABLED = auto()
    FILTERED = auto()
    RANK = auto()
    RESEARCH = auto()
    CONDITIONS = auto()
    NOT_STARTED = auto()
    NO_TARGET = auto()
    NO_CANDIDATE = auto()
    FAITH = auto()
    BUSY = auto()
    GOLD = auto()
    NOT_ORDERED = auto()
    NO_SITE = auto()
    TOO_DEAR_TO_BUILD = auto()
    REFUSED = auto()
    REFUSED_FOR_WANT = auto()
    UNDER_WAY = auto()
    DEADLINE = auto()
    BEING_BUILT = auto()
    NO_STATION = auto()
    OUTSIDE_HOURS = auto()
    STOPPED = auto()
    LEVEL = auto()
    NO_STOCK = auto()
    NO_STAFF = auto()
    IN_STOCK = auto()
    NO_WORKPLACE = auto()
    NO_WORKER = auto()
    COVERED = auto()
    BATCH_UNDER_WAY = auto()
    NO_BATCH = auto()
    NO_ARRIVALS = auto()
    TOO_FEW_DUE = auto()
    CROWDED_OUT = auto()
    NOTHING_OPEN = auto()
    NO_GUESTS = auto()
    BARRED = auto()
    RISK = auto()
    QUALITY = auto()
    HAS_HAD_A_BED = auto()
    PRICE = auto()
    OUT_OF_THE_QUESTION = auto()
    APPEAL = auto()
    RIVAL = auto()
    NOT_CHOSEN = auto()
    QUEUING = auto()
    BEING_SERVED = auto()


class Obstacle(NamedTuple):
    cause: Cause
    subject: str = ""
    needs: int = 0
    had: int = 0
    words: str = ""
    """The game's own, where it refused an order."""
    at_the_inn: bool = False
    """It is about a guest who has come, and so outranks whatever kept their kind away."""


def in_use(sim: Simulation, _: Translator, keys: Collection[str]) -> list[str]:
    """Returns those whose use leaves a mark on the state. A service, a batch and a voyage do not."""
    state, content = sim.state, sim.content
    marks = {*state.progress.researched, *state.progress.matured}
    marks.update(key for key, it in state.progress.quests.items() if it.state is QuestState.DONE)
    marks.update(it.role_id for it in state.workforce.staff.values())
    marks.update(key for it in state.society.relationships.values() for key in it.last_used)
    stations = {it.station for it in content.recipes.values()}
    for room in state.facilities.values():
        definition = content.facilities[room.definition_id]
        if room.state.works and not (definition.capacity or definition.produces or room.definition_id in stations):
            marks.add(room.definition_id)
    return [key for key in keys if key in marks]


def obstacles(sim: Simulation, _: Translator, key: str) -> list[Obstacle]:
    return [*islice(_locks(sim, key), 1)] or [*_BY_KIND[kind_of(key)](sim, key)]


def for_newcomer(sim: Simulation, _: Translator, guest_id: str, keys: Collection[str]) -> list[tuple[str, Obstacle]]:
    """Weighs a guest who has just come in, with a full purse, against those rooms, or all if their kind is named."""
    if (guest := sim.state.guests.get(guest_id)) is None:
        return []
    rooms = [room for key in keys for room in status.built(sim, key) if room.state.works]
    found = [(room.definition_id, it) for room in rooms for it in _gates(sim, guest, room) if isinstance(it, Obstacle)]
    return found + [(guest.definition_id, it) for it in (_present(sim, guest) if guest.definition_id in keys else ())]


def at_the_door(sim: Simulation, _: Translator, definition_id: str) -> list[Obstacle]:
    """Says why a kind of guest that is due cannot come in."""
    tastes, road = sim.content.guests[definition_id], sim.state.visitors.roads[definition_id]
    if not arrivals.has_room_for(sim, road.next_group_size):
        return [Obstacle(Cause.CROWDED_OUT, needs=sim.content.guest_balance.population_cap, had=len(sim.state.guests))]
    working = [it for it in sim.state.facilities.values() if it.state.works]
    found = [_distaste(sim, tastes, room, offered) for room in working for offered in room.terms.values()]
    return [it for it in found if it] if found and all(found) else [Obstacle(Cause.NOTHING_OPEN)] * (not found)


def _locks(sim: Simulation, key: str) -> Iterator[Obstacle]:
    """Yields what keeps the player from ordering it, or a guest from coming, unless it is there already."""
    definition, progress, rank = sim.content.definitions[key], sim.state.progress, sim.state.standing.rank
    is_begun = key in progress.quests or key in progress.researching or key in progress.investing
    if is_begun or status.built(sim, key) or _jobs(sim, key) or any(_guests(sim, key)):
        return
    is_room = isinstance(definition, Definition)
    if getattr(definition, "disabled", False):
        yield Obstacle(Cause.DISABLED)
    if is_room and placement.offered_instead(sim, key) != key:
        yield Obstacle(Cause.FILTERED)
    if (needed := placement.unlock_rank_of(sim, key) if is_room else getattr(definition, "unlock_rank", 0)) > rank:
        yield Obstacle(Cause.RANK, needs=needed, had=rank)
    wanted = getattr(definition, "research_requirements", ())
    yield from (Obstacle(Cause.RESEARCH, it) for it in wanted if it not in progress.researched)
    if getattr(definition, "started_by", None) is Starter.ACTION:
        yield Obstacle(Cause.NOT_STARTED)
    if not conditions.may_all_hold(sim, getattr(definition, "conditions", ())):
        yield Obstacle(Cause.CONDITIONS)


def _jobs(sim: Simulation, key: str) -> list[Obstacle]:
    jobs = (it for it in sim.state.construction.jobs.values() if it.kind is JobKind.BUILD and it.definition_id == key)
    return [Obstacle(Cause.BEING_BUILT, it.hold or "", it.minutes, it.progress * 100 // COMPLETE) for it in jobs]


def _guests(sim: Simulation, key: str) -> Iterator[Guest]:
    return (it for it in sim.state.guests.values() if it.definition_id == key)


def _of_facility(sim: Simulation, key: str) -> Iterator[Obstacle]:
    definition, rooms = sim.content.facilities[key], [it for it in status.built(sim, key) if not it.under_construction]
    if not rooms:
        yield from _jobs(sim, key) or [Obstacle(Cause.NOT_ORDERED)]
    for room in rooms:
        if stoppages := [*_stoppages(sim, room, serving=True)]:
            yield from stoppages
        elif room.services or room.queue:
            minutes = min(it.terms.minutes for it in (*room.services, *room.queue))
            yield Obstacle(Cause.BEING_SERVED if room.services else Cause.QUEUING, key, minutes)
        elif room.terms:
            yield from _against_guests(sim, room)
        elif made := definition.produces:
            yield Obstacle(
                Cause.COVERED if production.is_covered(sim, room, made) else Cause.BATCH_UNDER_WAY,
                needs=made.every_minutes,
                had=made.every_minutes - (room.next_batch_at - sim.now),
            )
        else:
            yield Obstacle(Cause.NO_BATCH)


def _stoppages(sim: Simulation, room: Facility, *, serving: bool) -> Iterator[Obstacle]:
    """A room with nothing to serve frees its staff, so its stock is looked at before they are."""
    definition, first = sim.content.facilities[room.definition_id], next(iter(room.reasons), None)
    if not room.state.works and first is not Reason.NO_STAFF:
        cause = Cause.OUTSIDE_HOURS if first is Reason.OUTSIDE_HOURS else Cause.STOPPED
        yield Obstacle(cause, str(first), definition.mana_draw)
        return
    services = sim.cached(offerings)[room.definition_id] if serving else {}
    shortages = [[*_shortages(sim, room, services[name].inputs)] for name in room.terms if name in services]
    if services and not room.terms:
        yield Obstacle(Cause.LEVEL, needs=min(it.unlock_level for it in services.values()), had=room.level)
    elif shortages and all(shortages) and not (room.services or room.queue):
        yield from (it for each in shortages for it in each)
    elif not room.state.works:
        yield Obstacle(Cause.NO_STAFF, "", definition.staff_min, len(room.staff_ids) + terms.owner_is_at(sim, room))


def _shortages(sim: Simulation, room: Facility, wanted: dict[str, int]) -> Iterator[Obstacle]:
    for item_id, count in wanted.items():
        if (held := inventory.available(sim, room.id, item_id)) < count:
            price = min(purchasing.offers(sim, item_id).values(), default=None)
            yield Obstacle(Cause.NO_STOCK, item_id, count, held, "" if price is None else f"{price:,}")


def _against_guests(sim: Simulation, room: Facility) -> Iterator[Obstacle]:
    willing = []
    for guest in sim.state.guests.values():
        gates = [*_gates(sim, guest, room)]
        yield from (it for it in gates if isinstance(it, Obstacle))
        willing += [guest] if any(isinstance(it, str) for it in gates) else []
    yield from [] if sim.state.guests else [Obstacle(Cause.NO_GUESTS)]
    for guest in willing[-_GUESTS_WEIGHED:]:
        scores = _scores(sim, guest)
        own, rival = scores.get(room.definition_id), max(scores, key=scores.__getitem__, default="")
        if (poor := _poor_score(sim, own, "")) or own is None:
            yield from filter(None, [poor])
        elif scores[rival] > own:
            yield Obstacle(Cause.RIVAL, rival, scores[rival], own)
        else:
            yield Obstacle(Cause.NOT_CHOSEN)


def _gates(sim: Simulation, guest: Guest, room: Facility) -> Iterator[Obstacle | str]:
    """Yields, for each of a room's services, why a guest would not take it, or else its name."""
    tastes, key = sim.content.guests[guest.definition_id], room.definition_id
    for name, offered in room.terms.items():
        offering = sim.cached(offerings)[key][name]
        price = acceptance.quote(sim, guest, room, offering, offered)
        means = stay.purse(sim, guest) + stay.credit_left(sim, guest, room)
        if shortages := [*_shortages(sim, room, offering.inputs)]:
            yield from shortages
        elif distaste := _distaste(sim, tastes, room, offered):
            yield distaste
        elif sim.content.facilities[key].lodging and acceptance.has_had_a_bed(guest):
            yield Obstacle(Cause.HAS_HAD_A_BED)
        else:
            yield Obstacle(Cause.PRICE, "", price, means, f"{offering.price:,}") if price > means else name


def _distaste(sim: Simulation, tastes: GuestDefinition, room: Facility, offered: Terms) -> Obstacle | None:
    definition = sim.content.facilities[room.definition_id]
    if not admits(tastes, definition):
        return Obstacle(Cause.BARRED, "rated" if definition.adult_content and not tastes.adult_verified else "illicit")
    if acceptance.suits(tastes, room, offered):
        return None
    if offered.risk > tastes.risk_tolerance:
        return Obstacle(Cause.RISK, needs=offered.risk, had=tastes.risk_tolerance)
    if offered.quality < tastes.min_quality:
        return Obstacle(Cause.QUALITY, needs=tastes.min_quality, had=offered.quality)
    return Obstacle(Cause.BARRED, "policy")


def _scores(sim: Simulation, guest: Guest) -> dict[str, int]:
    """Gives the most that each kind of room is worth to a guest now, of those that they could use."""
    chooser, found = choosing.Chooser(sim, guest), dict[str, int]()
    for interest in sim.cached(interests.interests)[guest.definition_id]:
        for room in status.built(sim, key := interest.definition_id):
            if acceptance.will_accept(sim, guest, room, interest.offering) and (
                place := chooser.place_parts(room, interest)
            ):
                score = sum(chooser.appeal_parts(interest)) + sum(place[1])
                found[key] = max(score, found.get(key, score))
    return found


def _poor_score(sim: Simulation, score: int | None, subject: str) -> Obstacle | None:
    if score is None:
        return Obstacle(Cause.OUT_OF_THE_QUESTION)
    least = sim.content.guest_balance.exit_threshold
    return Obstacle(Cause.APPEAL, subject, least, score) if score < least else None


def _of_guest(sim: Simulation, key: str) -> Iterator[Obstacle]:
    definition, road = sim.content.guests[key], sim.state.visitors.roads.get(key)
    if present := [*_guests(sim, key)]:
        yield from (it for guest in present[-_GUESTS_WEIGHED:] for it in _present(sim, guest))
    elif not definition.arrivals_per_day:
        yield Obstacle(Cause.NO_ARRIVALS)
    elif road and not road.failures and road.remainder < road.next_group_size * _WHOLE_GUEST:
        yield Obstacle(Cause.TOO_FEW_DUE, needs=road.next_group_size, had=road.remainder * 100 // _WHOLE_GUEST)


def _present(sim: Simulation, guest: Guest) -> list[Obstacle]:
    rooms = [it for it in sim.state.facilities.values() if it.state.works]
    gates = [it for room in rooms for it in _gates(sim, guest, room)]
    found = [it for it in gates if isinstance(it, Obstacle)] if gates else [Obstacle(Cause.NOTHING_OPEN)]
    if any(isinstance(it, str) for it in gates):
        scores = _scores(sim, guest)
        best = max(scores, key=scores.__getitem__, default="")
        found = [_poor_score(sim, scores.get(best), best) or Obstacle(Cause.NOT_CHOSEN, best)]
    for room in rooms:
        for cause, requests in ((Cause.QUEUING, room.queue), (Cause.BEING_SERVED, room.services)):
            found += [
                Obstacle(cause, room.definition_id, it.terms.minutes) for it in requests if it.guest_id == guest.id
            ]
    return [it._replace(at_the_inn=True) for it in found]


def _of_recipe(sim: Simulation, key: str) -> Iterator[Obstacle]:
    recipe, tasks = sim.content.recipes[key], sim.state.workforce.tasks.values()
    stations = [it for it in status.built(sim, recipe.station) if not it.under_construction]
    yield from [] if stations else [Obstacle(Cause.NO_STATION, recipe.station)]
    for room in stations:
        batches = [it for it in tasks if it.type is TaskType.CRAFT and it.target_id == room.id]
        workplaces, stock = sim.content.facilities[recipe.station].workplaces, inventory.available_in(sim, room.id)
        wanted = recipe.inputs | ({recipe.tool: recipe.inputs.get(recipe.tool, 0) + 1} if recipe.tool else {})
        kept = {item: count * recipe.stock_batches * workplaces for item, count in recipe.outputs.items()}
        if own := [it for it in batches if it.subject_id == key]:
            for it in own:
                cause = Cause.BATCH_UNDER_WAY if it.work_done else Cause.NO_WORKER
                yield Obstacle(cause, needs=recipe.minutes, had=it.work_done // HUNDREDTHS)
        elif found := [*_stoppages(sim, room, serving=False)] or [*_shortages(sim, room, wanted)]:
            yield from found
        elif all(stock.get(item, 0) >= count for item, count in kept.items()):
            yield from (Obstacle(Cause.IN_STOCK, item, count, stock[item]) for item, count in kept.items())
        elif len(batches) >= workplaces:
            yield from (Obstacle(Cause.NO_WORKPLACE, it.subject_id, workplaces) for it in batches)


def _of_quest(sim: Simulation, key: str) -> Iterator[Obstacle]:
    if (quest := sim.state.progress.quests.get(key)) is None:
        yield Obstacle(Cause.NOT_ORDERED)
    elif quest.state is QuestState.FAILED:
        yield Obstacle(Cause.DEADLINE, needs=sim.content.quests[key].deadline_minutes or 0)
    else:
        yield Obstacle(Cause.UNDER_WAY, had=sim.now - quest.started_at)


def _of_research(sim: Simulation, key: str) -> Iterator[Obstacle]:
    research, under_way, faith = (
        sim.content.research[key],
        sim.state.progress.researching,
        values.game_value(sim, "faith"),
    )
    if key in under_way:
        yield Obstacle(Cause.UNDER_WAY, needs=research.minutes, had=research.minutes - (under_way[key] - sim.now))
    elif faith < research.faith:
        yield Obstacle(Cause.FAITH, needs=research.faith, had=faith)
    else:
        yield from [Obstacle(Cause.BUSY, it) for it in under_way] or [Obstacle(Cause.NOT_ORDERED)]


def _of_investment(sim: Simulation, key: str) -> Iterator[Obstacle]:
    investment, matures_at = sim.content.investments[key], sim.state.progress.investing.get(key)
    minutes, gold = investment.days * MINUTES_PER_DAY, ledger.cash(sim)
    if matures_at is not None:
        yield Obstacle(Cause.UNDER_WAY, needs=minutes, had=minutes - (matures_at - sim.now))
    else:
        yield Obstacle(Cause.GOLD if gold < investment.gold else Cause.NOT_ORDERED, needs=investment.gold, had=gold)


def _of_role(sim: Simulation, key: str) -> Iterator[Obstacle]:
    wages, gold = [it.wage for it in sim.state.workforce.candidates.values() if it.role_id == key], ledger.cash(sim)
    if wages:
        yield Obstacle(Cause.GOLD if gold < min(wages) else Cause.NOT_ORDERED, needs=min(wages), had=gold)
    else:
        roles = (it for it in sim.content.roles.values() if it.unlock_rank <= sim.state.standing.rank)
        total = sum(it.hiring_weight for it in roles)
        yield Obstacle(Cause.NO_CANDIDATE, needs=total, had=sim.content.roles[key].hiring_weight)


def _of_order(_: Simulation, __: str) -> Iterator[Obstacle]:
    """Only whoever gives the order learns why it is refused."""
    yield Obstacle(Cause.NOT_STARTED)


_BY_KIND = {
    "facility": _of_facility,
    "guest": _of_guest,
    "recipe": _of_recipe,
    "quest": _of_quest,
    "research": _of_research,
    "investment": _of_investment,
    "role": _of_role,
    "owner_action": _of_order,
    "island": _of_order,
}
KINDS = tuple(_BY_KIND)
"""The kinds of definition whose use can be followed."""
