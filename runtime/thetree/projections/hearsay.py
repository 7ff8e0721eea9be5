"""What is being said about the inn and by whom, how the characters stand with one another, and the annals."""

from msgspec import Struct

from thetree.engine.arithmetic import divide_towards_zero
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.authority import INSPECTOR_ID
from thetree.state.staff import OWNER_ID
from thetree.state.talk import SAW_IT, AnnalEntry, Rumour
from thetree.systems.inn.economy import demand
from thetree.systems.social import annals, memories, presence, rumours
from thetree.systems.story import owner_actions, readers
from treeschema.kinds.balance.society import FULL_STRENGTH


class TopicLine(Struct, frozen=True):
    """A topic is all the rumours that read alike: those of one kind, about one place if they name it."""

    key: str
    name: str
    text: str
    strength: int
    full_strength: int
    hearers: int
    hearers_here: int
    demand_tenths: int
    is_damning: bool
    reached_the_law: bool


class TellingLine(Struct, frozen=True):
    person_id: str
    name: str
    teller: str
    """The teller's name, which is empty for a witness."""
    depth: int
    minute: int
    is_here: bool
    hushed: bool
    leads_to_the_law: bool
    """An inspector had it by way of this telling."""


class Relations(Struct, frozen=True):
    names: tuple[str, ...]
    """The owner's, and then each character's."""
    regard: tuple[tuple[int | None, ...], ...]
    """A row for each character, and in it a column for each of the names. None towards oneself."""
    close_from: int
    friends: int
    foes: int


class AnnalLine(Struct, frozen=True):
    minute: int
    text: str


def topics(sim: Simulation, words: Translator) -> list[TopicLine]:
    """What the law has heard comes first, then what it might, and then the most widespread."""
    lines = [_topic(sim, words, key, chains) for key, chains in _by_topic(sim, words).items()]
    return sorted(lines, key=lambda it: (not it.reached_the_law, not it.is_damning, -it.hearers, it.key))


def chains(sim: Simulation, words: Translator, key: str) -> list[TellingLine]:
    """Lists each witness, and under them everyone whom they told, and so on. An inspector's chain comes first."""
    links, traced = [], [(it, _way_to_the_law(it)) for it in _by_topic(sim, words).get(key, ())]
    for rumour, way in sorted(traced, key=lambda it: (not it[1], -len(it[0].tellings))):
        told_by: dict[int, list[int]] = {}
        for place in dict.fromkeys((*way, *range(len(rumour.tellings)))):
            told_by.setdefault(rumour.tellings[place].teller, []).append(place)
        waiting = [(0, 0)]
        while waiting:
            place, depth = waiting.pop()
            it = rumour.tellings[place]
            teller = "" if it.teller == SAW_IT else words.text(rumour.tellings[it.teller].name_key)
            name, here = words.text(it.name_key), presence.is_here(sim, it.hearer_id)
            links.append(TellingLine(it.hearer_id, name, teller, depth, it.minute, here, it.hushed, place in way))
            waiting += [(hearer, depth + 1) for hearer in reversed(told_by.get(place, ()))]
    return links


def word_of_mouth(sim: Simulation, words: Translator) -> list[tuple[str, int]]:
    """Points of demand for each kind of room that is built, the greatest first. No name stands for all the rest."""
    general, built = demand.word_of_mouth(sim, ""), {it.definition_id for it in sim.state.facilities.values()}
    points = [
        (words.text(room.display_name), divide_towards_zero(total, len(room.tags)))
        for key, room in sim.content.facilities.items()
        if key in built and room.capacity and room.tags
        for total in [sum(demand.word_of_mouth(sim, tag) for tag in room.tags)]
    ]
    return sorted((it for it in points if it[1] != general), key=lambda it: -it[1]) + [("", general)] * bool(general)


def relations(sim: Simulation, words: Translator) -> Relations:
    """Two are friends, or foes, if the mean of what each feels for the other is past the mark."""
    known = [key for key in sim.content.characters if owner_actions.acquaintance(sim, key)]
    everyone, close = (OWNER_ID, *known), sim.content.society_balance.memories.close_from
    regard = {(one, other): memories.regard(sim, one, other) for one in known for other in everyone if one != other}
    doubled = [
        it + regard.get((other, one), it) for (one, other), it in regard.items() if other == OWNER_ID or one < other
    ]
    return Relations(
        names=tuple(words.text(presence.name_key_of(sim, key) or "") for key in everyone),
        regard=tuple(tuple(regard.get((one, other)) for other in everyone) for one in known),
        close_from=close,
        friends=sum(it >= 2 * close for it in doubled),
        foes=sum(it <= -2 * close for it in doubled),
    )


def all_annals(sim: Simulation, words: Translator) -> list[AnnalLine]:
    return _lines(words, sim.state.talk.annals)


def annals_at_the_end(sim: Simulation, words: Translator) -> list[AnnalLine]:
    ending = sim.state.progress.ending
    return _lines(words, annals.highlights(sim, ending.minute if ending else sim.now))


def _lines(words: Translator, entries: list[AnnalEntry]) -> list[AnnalLine]:
    return [AnnalLine(it.minute, words.say(it.text)) for it in entries]


def _by_topic(sim: Simulation, words: Translator) -> dict[str, list[Rumour]]:
    found: dict[str, list[Rumour]] = {}
    for rumour in sim.state.talk.rumours.values():
        if rumours.strength_of(sim, rumour, FULL_STRENGTH):
            with_no_place = words.say(readers.story_text(sim, sim.content.rumours[rumour.definition_id].text))
            names_its_place = words.say(readers.rumour_text(sim, rumour)) != with_no_place
            found.setdefault(f"{rumour.definition_id} {rumour.place_id * names_its_place}", []).append(rumour)
    return found


def _way_to_the_law(rumour: Rumour) -> list[int]:
    """The places of the tellings from its witness to an inspector, if one has heard it."""
    last = next((place for place, it in enumerate(rumour.tellings) if it.hearer_id == INSPECTOR_ID), None)
    return [] if last is None else [it.position for it in rumours.trace(rumours.Heard(rumour, last))]


def _topic(sim: Simulation, words: Translator, key: str, chains: list[Rumour]) -> TopicLine:
    definition = sim.content.rumours[chains[0].definition_id]
    hearers = {it.hearer_id for rumour in chains for it in rumour.tellings}
    return TopicLine(
        key=key,
        name=words.text(definition.display_name),
        text=words.say(readers.rumour_text(sim, chains[0])),
        strength=rumours.strength_of(sim, chains[-1], FULL_STRENGTH),
        full_strength=FULL_STRENGTH,
        hearers=len(hearers),
        hearers_here=sum(presence.is_here(sim, it) for it in hearers),
        demand_tenths=definition.demand_tenths,
        is_damning=definition.evidence > 0,
        reached_the_law=INSPECTOR_ID in hearers,
    )
