"""How the game reads each variable, and what it calls it for the player."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.progress import QuestState
from thetree.state.story import Actor
from thetree.state.talk import Rumour
from thetree.systems.expedition import context, pack
from thetree.systems.inn import progression
from thetree.systems.place import paths
from thetree.systems.place.facilities import status
from thetree.systems.records import inventory, standing
from thetree.systems.social import annals, memories, routes, rumours
from thetree.systems.story import queue, settling, values
from treeschema import variables as var
from treeschema.arithmetic import FormulaVar, evaluate
from treeschema.formulas import REMEMBERED, Formula
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter
from treeschema.space import Layer, Zone
from treeschema.variables import Variable

V = TypeVar("V", bound=Variable)
Roles = Mapping[str, Actor]
NOBODY: Roles = {}


class UncastError(Exception):
    """A condition or action names a role that nobody is playing."""


class Either(NamedTuple):
    """The phrases for a truth that is wanted and for one that is not, with their arguments."""

    wanted: str
    unwanted: str
    arguments: dict[str, int | str | Message]


class Reader(Struct, Generic[V], frozen=True):
    variable: type[V]
    read: Callable[[Simulation, V, Roles], int]
    words: Callable[[Simulation, V, Roles], Message | Either | None] = lambda *_: None
    """A number's name, or a truth's phrases. With None, the player is never told of it."""
    is_announced: bool = False
    """Whatever changes it adds it to `Simulation.touched`. Any other is read each minute while an event waits on it."""


def read(sim: Simulation, variable: Variable, roles: Roles = NOBODY) -> int:
    return READERS[type(variable)].read(sim, variable, roles)


def number(sim: Simulation, amount: int | Formula, roles: Roles = NOBODY) -> int:
    """Works out a field that may hold an expression. A role that nobody plays counts as 0 in it."""
    if isinstance(amount, int):
        return amount
    return amount.limits.clamp(evaluate(amount.number, lambda it: read_or_zero(sim, it, roles)))


def read_or_zero(sim: Simulation, variable: Variable, roles: Roles) -> int:
    try:
        return int(read(sim, variable, roles))
    except UncastError:
        return 0


def story_text(sim: Simulation, key: str, roles: Roles = NOBODY, *, is_shown: bool = False) -> Message:
    """Returns a text as it reads now. If it `is_shown`, its cycles move on."""
    return settling.settle(sim, key, roles, lambda it: read_or_zero(sim, it, roles), is_shown=is_shown)


def title_of(sim: Simulation, definition_id: str) -> Message:
    """Returns a definition's name as it reads now. A quest's is story text."""
    name = values.name_of(sim, definition_id)
    return story_text(sim, name.key) if definition_id in sim.content.quests else name


def rumour_text(sim: Simulation, rumour: Rumour, *, is_shown: bool = False) -> Message:
    text = story_text(sim, sim.content.rumours[rumour.definition_id].text, is_shown=is_shown)
    return replace(text, arguments=text.arguments | {"place": rumours.place_name(sim, rumour.place_id)})


def words_for(sim: Simulation, variable: Variable, roles: Roles = NOBODY) -> Message | Either | None:
    return READERS[type(variable)].words(sim, variable, roles)


def actor_named(sim: Simulation, person: str, roles: Roles) -> Actor:
    """Returns whom a character's ID, a role or `person.NAME` stands for. For nobody, the ID is empty."""
    if character := sim.content.characters.get(person):
        return Actor(person, person, character.display_name)
    if person.startswith(REMEMBERED):
        return sim.state.story.persons.get(person.removeprefix(REMEMBERED)) or Actor(
            "", "", sim.phrase("story.someone").key
        )
    if person not in roles:
        raise UncastError(person)
    return roles[person]


def _name(sim: Simulation, person: str, roles: Roles) -> Message:
    return Message(actor_named(sim, person, roles).name_key)


def _either(wanted: str, unwanted: str, **arguments: int | str | Message) -> Either:
    return Either(wanted, unwanted, arguments)


def _path_exists(sim: Simulation, way: var.PathVar, _: Roles) -> bool:
    return any(
        paths.nearest_cost(paths.distances(sim, start.doors, staff=False), end.doors) is not None
        for start in status.built(sim, way.start)
        for end in status.built(sim, way.to)
    )


def _has_heard(sim: Simulation, wanted: var.HeardVar, roles: Roles) -> bool:
    heard = (it.rumour.definition_id for it in rumours.tellable_by(sim, actor_named(sim, wanted.person, roles).id))
    return any(wanted.rumour in (None, key) and sim.content.rumours[key].evidence >= wanted.damning for key in heard)


def _heard_words(sim: Simulation, it: var.HeardVar, roles: Roles) -> Either:
    rumour = values.name_of(sim, it.rumour) if it.rumour else sim.phrase("story.something")
    return _either("reason.has_heard", "reason.has_not_heard", name=_name(sim, it.person, roles), rumour=rumour)


def _route_words(sim: Simulation, it: var.RouteVar, roles: Roles) -> Either:
    lock = sim.phrase(f"route.{it.lock}")
    return _either("reason.route", "reason.not_route", name=_name(sim, it.person, roles), lock=lock)


def _person_words(sim: Simulation, it: var.PersonVar, roles: Roles) -> Message:
    feeling = sim.phrase(f"feeling.{it.name}")
    return sim.phrase("reason.feeling", name=_name(sim, it.person, roles), feeling=feeling)


def _happened_words(sim: Simulation, it: var.HappenedVar, _: Roles) -> Either:
    """Of the event's roles, only those of characters are known outside it."""
    event = sim.content.events[it.event]
    cast = {
        role: actor_named(sim, one, NOBODY) for role, who in event.participants.items() if (one := who.fixed_character)
    }
    return _either("reason.happened", "reason.not_happened", name=story_text(sim, event.title, cast))


def _deed_words(sim: Simulation, deed: str, what: str | None) -> Message | None:
    """An expedition's words come with its island."""
    if island_id := next(iter(sim.content.islands), None):
        name = values.name_of(sim, what) if what else context.island_phrase(island_id, "deed.anything")
        return context.island_phrase(island_id, f"deed.{deed}", name=name)
    return None


def _rooms_words(sim: Simulation, which: var.RoomsVar, _: Roles) -> Message:
    name = values.name_of(sim, which.facility) if which.facility else sim.phrase("rooms.any")
    narrowings = (
        (which.tag, "rooms.tagged"),
        (which.zone is not Zone.ANY, f"rooms.{which.zone}"),
        (which.layer, "rooms.back" if which.layer is Layer.BACK else "rooms.front"),
        (which.min_level > 1, "rooms.of_level"),
        (which.working, "rooms.working"),
    )
    for applies, phrase in narrowings:
        if applies:
            name = sim.phrase(phrase, name=name, tag=which.tag or "", level=which.min_level)
    return name


_EVERY_READER: tuple[Reader[Any], ...] = (
    Reader(var.FlagVar, lambda sim, it, _: it.name in sim.state.standing.flags, is_announced=True),
    Reader(var.CounterVar, lambda sim, it, _: standing.counter(sim, it.name), is_announced=True),
    Reader(var.HappenedVar, lambda sim, it, _: it.event in sim.state.story.happened, _happened_words, True),
    Reader(var.DueVar, lambda sim, it, _: queue.holds(sim, it.key), is_announced=True),
    Reader(var.AnnalsVar, lambda sim, it, _: annals.times_written(sim, it.annal)),
    Reader(var.FilterVar, lambda sim, _, __: [*ContentFilter].index(sim.state.standing.content_filter)),
    Reader(
        var.ValueVar,
        lambda sim, it, _: values.game_value(sim, it.name),
        lambda sim, it, _: values.value_name(sim, it.name),
    ),
    Reader(
        var.ClockVar,
        lambda sim, _, __: sim.now % MINUTES_PER_DAY,
        lambda *_: _either("reason.in_window", "reason.outside_window"),
    ),
    Reader(
        var.ResearchedVar,
        lambda sim, it, _: it.research in sim.state.progress.researched,
        lambda sim, it, _: _either("reason.researched", "reason.not_happened", name=values.name_of(sim, it.research)),
    ),
    Reader(
        var.QuestDoneVar,
        lambda sim, it, _: progression.quest_state(sim, it.quest) is QuestState.DONE,
        lambda sim, it, _: _either("reason.happened", "reason.not_happened", name=title_of(sim, it.quest)),
    ),
    Reader(
        var.QuestActiveVar,
        lambda sim, it, _: progression.quest_state(sim, it.quest) is QuestState.ACTIVE,
        lambda sim, it, _: _either("reason.during", "reason.not_during", name=title_of(sim, it.quest)),
    ),
    Reader(
        var.PresentVar,
        lambda sim, it, _: values.exists(sim, it.key),
        lambda sim, it, _: _either("reason.exists", "reason.absent", name=values.name_of(sim, it.key)),
    ),
    Reader(
        var.PathVar,
        _path_exists,
        lambda sim, it, _: _either(
            "reason.path", "reason.no_path", start=values.name_of(sim, it.start), end=values.name_of(sim, it.to)
        ),
    ),
    Reader(var.RoomsVar, lambda sim, it, _: values.count_rooms(sim, it), _rooms_words),
    Reader(
        var.FixturesVar,
        lambda sim, it, _: values.count_fixtures(sim, it.fixture),
        lambda sim, it, _: values.name_of(sim, it.fixture),
    ),
    Reader(
        var.StockVar,
        lambda sim, it, _: inventory.total_available(sim, it.item),
        lambda sim, it, _: values.name_of(sim, it.item),
    ),
    Reader(
        var.PersonVar,
        lambda sim, it, roles: values.about_person(sim, actor_named(sim, it.person, roles).id, it.name),
        _person_words,
    ),
    Reader(
        var.RouteVar,
        lambda sim, it, roles: routes.lock_of(sim, actor_named(sim, it.person, roles).id) is it.lock,
        _route_words,
    ),
    Reader(
        var.MemoryVar,
        lambda sim, it, roles: memories.recalls(sim, actor_named(sim, it.person, roles).id, it.intent),
        lambda sim, it, roles: _either("reason.remembers", "reason.has_forgotten", name=_name(sim, it.person, roles)),
    ),
    Reader(FormulaVar, lambda sim, it, roles: it.worked_out(lambda part: read(sim, part, roles))),
    Reader(
        var.SameVar,
        lambda sim, it, roles: actor_named(sim, it.person, roles).id == (actor_named(sim, it.other, roles).id or None),
    ),
    Reader(var.HeardVar, _has_heard, _heard_words),
    Reader(
        var.HearersVar,
        lambda sim, it, _: len(rumours.hearers(sim, it.rumour)),
        lambda sim, it, _: sim.phrase("reason.rumour_hearers", rumour=values.name_of(sim, it.rumour)),
    ),
    Reader(
        var.StrengthVar,
        lambda sim, it, _: rumours.greatest_strength(sim, it.rumour),
        lambda sim, it, _: sim.phrase("reason.rumour_strength", rumour=values.name_of(sim, it.rumour)),
    ),
    Reader(
        var.DeedsVar,
        lambda sim, it, _: context.times_done(sim, it.deed, it.what),
        lambda sim, it, _: _deed_words(sim, it.deed, it.what),
    ),
    Reader(
        var.CarriedVar,
        lambda sim, it, _: pack.counts(sim).get(it.gear, 0),
        lambda sim, it, _: _deed_words(sim, "carrying", it.gear),
    ),
    Reader(
        var.AwayVar,
        lambda sim, it, _: (trip := sim.state.expeditions.trip) is not None and trip.island_id == it.island,
        lambda sim, it, _: _either("reason.during", "reason.not_during", name=values.name_of(sim, it.island)),
    ),
)
READERS = {reader.variable: reader for reader in _EVERY_READER}
