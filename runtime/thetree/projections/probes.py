"""What the playtest tools ask of a game, in IDs and numbers."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.systems.story import conditions, limits, readers, triggers
from treeschema.terms import Term
from treeschema.variables import Variable


class Prospects(Struct, frozen=True):
    last_started: Mapping[str, int]
    coming: frozenset[str]
    """Events that are scheduled or waiting."""
    open: str | None
    over: frozenset[str]
    """Events, quests, research and investments that cannot come again."""
    under_way: frozenset[str]
    """Quests, research, investments and the raid; and the events to which a duel or a chore may lead."""


class LimitReached(NamedTuple):
    source_id: str
    limit: str
    description: str
    minute: int


def limits_reached(sim: Simulation, _: Translator) -> list[LimitReached]:
    return [LimitReached(key, it.value, it.description, minute) for key, it, minute in limits.reached(sim)]


def open_event(sim: Simulation, _: Translator) -> str | None:
    return sim.state.story.open.event_id if sim.state.story.open else None


def active_quests(sim: Simulation, _: Translator, among: Container[str]) -> list[str]:
    return [key for key, it in sim.state.progress.quests.items() if it.state == "active" and key in among]


def readings(
    sim: Simulation, _: Translator, variables: Iterable[Variable], *, with_roles: bool = True
) -> dict[Variable, int]:
    """Reads each variable, but for those about a role that nobody has in the open event, or about any role."""
    found, roles = {}, _roles(sim) if with_roles else readers.NOBODY
    for variable in variables:
        try:
            found[variable] = int(readers.read(sim, variable, roles))
        except readers.UncastError:
            continue
    return found


def has_news(sim: Simulation, _: Translator) -> bool:
    """Whether any variable that `is_announced` may have changed since the story last looked."""
    return bool(sim.touched)


def is_announced(variable: Variable) -> bool:
    return all(readers.READERS[type(it)].is_announced for it in variable.inputs)


def crowd(sim: Simulation, _: Translator) -> tuple[int, int]:
    """The number of guests, and of events that are scheduled or waiting."""
    return len(sim.state.guests), len(sim.state.story.scheduled) + len(sim.state.story.waiting)


def holds(sim: Simulation, _: Translator, term: Term) -> bool | None:
    return conditions.verdict(sim, term, _roles(sim))


def _roles(sim: Simulation) -> readers.Roles:
    return sim.state.story.open.roles if sim.state.story.open else readers.NOBODY


def prospects(sim: Simulation, _: Translator) -> Prospects:
    story, progress, content = sim.state.story, sim.state.progress, sim.content
    duel, raid = sim.state.society.duel, sim.state.authority.raid
    under_way = {key for key, quest in progress.quests.items() if quest.state == "active"}
    under_way.update(progress.researching, progress.investing, [raid.definition_id] if raid else [])
    under_way.update((duel.won_event, duel.lost_event) if duel and not duel.result else ())
    under_way.update(task.subject_id for task in sim.state.workforce.tasks.values())
    started = story.last_started.keys() & content.events.keys()
    over = {key for key in started if triggers.next_turn(sim, key, content.events[key]) is None}
    over.update(progress.researched, progress.quests.keys() - under_way)
    over.update(key for key, it in content.investments.items() if key in progress.matured and not it.repeatable)
    return Prospects(
        last_started=dict(story.last_started),
        coming=frozenset(it.event_id for it in (*story.scheduled.values(), *story.waiting.values())),
        open=story.open.event_id if story.open else None,
        over=frozenset(over),
        under_way=frozenset(under_way),
    )


def last_start(sim: Simulation, _: Translator, event_id: str) -> int | None:
    return sim.state.story.last_started.get(event_id)


def first_of(sim: Simulation, _: Translator, field: str, definition_id: str) -> str | None:
    """The ID of the oldest room, person or job of that definition, for the field of a command that asks for one."""
    state = sim.state
    rooms = [(it.id, it.definition_id) for it in state.facilities.values()]
    staff = [(it.id, it.role_id) for it in state.workforce.staff.values()]
    guests = [(it.id, it.definition_id) for it in state.guests.values()]
    kinds = {
        "facility_id": rooms,
        "copy_of": rooms,
        "staff_id": staff,
        "target_id": staff + guests,
        "buyer_id": guests,
        "seller_id": guests,
        "candidate_id": [(it.id, it.role_id) for it in state.workforce.candidates.values()],
        "job_id": [(it.id, it.definition_id) for it in state.construction.jobs.values()],
    }
    return next((key for key, kind in kinds.get(field, ()) if kind == definition_id), None)
