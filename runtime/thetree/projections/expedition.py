"""What the windows of an expedition show: where to go, the pack, what can be made, and what would come home."""

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections.progress import UndertakingLine, quests, why_not
from thetree.projections.words import Translator
from thetree.state.message import Message
from thetree.systems.expedition import context, crafting, danger, defeat, pack, using, voyage
from thetree.systems.expedition.using import Usage as Usage
from thetree.systems.expedition.worldgen import generator
from thetree.systems.story import conditions
from treeschema.commands import CraftGear, StartExpedition
from treeschema.conditions import Conditions
from treeschema.variables import MovedBy


class IslandOffer(Struct, frozen=True):
    island_id: str
    name: str
    description: str
    action_points: int
    is_known: bool
    """Its conditions hold."""
    unavailable_because: str | None


class PackView(Struct, frozen=True):
    slots: tuple[tuple[str, int] | None, ...]
    in_hand: int
    job: tuple[str, int, int] | None
    """A station's craft, how many batches are left, and the percentage done of the next."""


class CraftLine(Struct, frozen=True):
    craft_id: str
    held: dict[str, int]
    """The quantity held of each of its inputs."""
    most: int
    """How many batches the pack has the inputs for."""
    unavailable_because: str | None


class Prompt(Struct, frozen=True):
    usage: Usage
    square: tuple[int, int]
    text: str
    """What the key would do, or why it would not."""
    is_possible: bool


class CargoLine(Struct, frozen=True):
    gear_id: str
    taken: int
    name_at_the_inn: str
    given: int


class Homecoming(Struct, frozen=True):
    is_at_the_boat: bool
    loss_percent: int
    cargo: tuple[CargoLine, ...]
    """The cargo after that loss, if nothing were kept."""


class DefeatView(Struct, frozen=True):
    at_ms: int
    island_id: str
    title: str
    text: str
    lost: tuple[tuple[str, int], ...]
    """Gear, and how much of it."""


def destinations(sim: Simulation, words: Translator) -> list[IslandOffer]:
    return [
        IslandOffer(
            island_id=key,
            name=words.text(it.display_name),
            description=words.text(it.description),
            action_points=it.action_points,
            is_known=conditions.all_hold(sim, it.conditions),
            unavailable_because=why_not(sim, words, StartExpedition(island=key)),
        )
        for key, it in sim.content.islands.items()
    ]


def whereabouts(sim: Simulation, _: Translator) -> str:
    """The island that the owner is on, or nothing."""
    trip = sim.state.expeditions.trip
    return trip.island_id if trip else ""


def fight_since(sim: Simulation, _: Translator) -> int | None:
    """The minute in which the fight began, while the owner is in one. A halt ends any."""
    trip = sim.state.expeditions.trip
    return trip.fight_since if trip and danger.in_a_fight(sim) and not sim.state.clock.halt else None


def is_island_event(sim: Simulation, _: Translator, event_id: str) -> bool:
    event = sim.content.events.get(event_id)
    return event is not None and danger.belongs_to_an_island(event)


def last_defeat(sim: Simulation, words: Translator) -> DefeatView | None:
    """Describes the last defeat, once the owner has woken from it."""
    out = context.current(sim)
    if not (out and (it := out.trip.defeat)) or out.trip.down_until:
        return None
    title, lost = words.say(out.island_phrase("defeat.title")), defeat.heaviest(out, it)
    return DefeatView(
        it.at, out.trip.island_id, title, words.say(it.cause if lost else defeat.report(out, it)), tuple(lost)
    )


def errands(sim: Simulation, words: Translator) -> list[UndertakingLine]:
    """The quests under way that have a goal on an island."""
    active = (it for it in quests(sim, words) if it.state == "active")
    return [it for it in active if _concerns_an_island(sim.content.quests[it.definition_id].goals)]


def _concerns_an_island(goals: Conditions) -> bool:
    return any(it.variable.moved_by is MovedBy.EXPEDITION for goal in goals for it in goal.term.predicates())


def advance_generation(sim: Simulation, _: Translator, island_id: str) -> int:
    """A millisecond or so of generating an island, and the percentage done. At 100, setting out takes no time."""
    return generator.advance(sim, island_id)


def pack_view(sim: Simulation, _: Translator) -> PackView:
    state, out, job = sim.state.expeditions, context.current(sim), None
    if out and state.job:
        ms = max(1, sim.content.crafts[state.job.craft_id].ms)
        job = state.job.craft_id, state.job.batches, 100 - max(0, min(ms, state.job.next_at - out.now_ms)) * 100 // ms
    return PackView(tuple((it.gear_id, it.count) if it else None for it in state.slots), state.in_hand, job)


def crafts(sim: Simulation, words: Translator) -> list[CraftLine]:
    """Lists the crafts. Those that can be made come first, and of them, those for a station that is at hand."""
    held, out = pack.counts(sim), context.current(sim)
    near = crafting.stations_near(out) if out else set()
    lines = [
        CraftLine(
            craft_id=key,
            held={gear_id: held.get(gear_id, 0) for gear_id in it.inputs},
            most=min(held.get(gear_id, 0) // count for gear_id, count in it.inputs.items()),
            unavailable_because=why_not(sim, words, CraftGear(craft=key)),
        )
        for key, it in sim.content.crafts.items()
    ]
    return sorted(
        lines,
        key=lambda it: (
            bool(it.unavailable_because),
            sim.content.crafts[it.craft_id].station not in near,
            not any(it.held.values()),
        ),
    )


def prompt(sim: Simulation, words: Translator) -> Prompt | None:
    out = context.current(sim)
    if not (out and out.can_act and (chance := using.best_interaction(out))):
        return None
    craft = sim.content.crafts.get(chance.subject_id)
    name = Message(sim.content.definitions[craft.output if craft else chance.subject_id].__dict__["display_name"])
    message = chance.refusal.reason if chance.refusal else out.island_phrase(f"prompt.{chance.usage}", name=name)
    return Prompt(chance.usage, chance.square, words.say(message), not chance.refusal)


def homecoming(sim: Simulation, words: Translator) -> Homecoming:
    out = context.current(sim)
    percent = voyage.loss_percent(out) if out else 0
    lost = pack.losses(sim, percent)
    left = {key: count - lost[key] for key, count in pack.counts(sim).items()}
    lines = (
        CargoLine(it.gear_id, it.taken, words.say(voyage.name_at_the_inn(sim, it.item_id)), it.given)
        for it in voyage.cargo(sim, left)
    )
    return Homecoming(out is not None and voyage.is_at_the_boat(out), percent, tuple(lines))
