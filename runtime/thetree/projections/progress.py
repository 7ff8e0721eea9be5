"""The next rank, research, investments, quests and the ending."""

from msgspec import Struct
from msgspec.structs import replace

from thetree.commands import dispatcher
from thetree.commands.progress import requirements_of
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.message import Message
from thetree.systems.story import conditions, readers, reasons
from treeschema.commands import Payload, StartInvestment, StartQuest, StartResearch
from treeschema.conditions import Condition, Conditions
from treeschema.kinds.progress import Undertaking, WordedGoal
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.terms import Predicate
from treeschema.values import VALUE_RANGES
from treeschema.variables import ValueVar


class Requirement(Struct, frozen=True):
    text: str
    met: bool
    percent: int | None = None
    """How far along it is, if it asks for at least some number."""


class NextRank(Struct, frozen=True):
    rank: int
    requirements: tuple[Requirement, ...]
    can_advance: bool


class UndertakingLine(Struct, frozen=True):
    definition_id: str
    name: str
    description: str
    state: str
    """`open` if it has not been started, `active`, `done` or `failed`."""
    cost: str
    minutes: int | None
    """How long it takes, or for a quest how long it allows."""
    ends_at: int | None
    unavailable_because: str | None
    """The reason that it cannot be started, or None if the player can start it now."""
    goals: tuple[Requirement, ...]


class EpilogueView(Struct, frozen=True):
    name: str
    portrait: str | None
    paragraphs: tuple[str, ...]


class EndingView(Struct, frozen=True):
    definition_id: str
    outcome: str
    minute: int
    title: str
    paragraphs: tuple[str, ...]
    epilogues: tuple[EpilogueView, ...]
    picture: str | None


def next_rank(sim: Simulation, words: Translator) -> NextRank | None:
    """Describes the next rank, or gives None at the highest."""
    rank = sim.state.standing.rank + 1
    if rank != VALUE_RANGES["rank"].clamp(rank):
        return None
    requirements = word_requirements(sim, words, requirements_of(sim, rank))
    return NextRank(rank, requirements, all(requirement.met for requirement in requirements))


def research(sim: Simulation, words: Translator) -> list[UndertakingLine]:
    progress = sim.state.progress
    return [
        replace(
            _line(sim, words, key, it, StartResearch(research=key)),
            state="done" if key in progress.researched else "active" if key in progress.researching else "open",
            cost=_cost(words, "faith", it.faith),
            minutes=it.minutes,
            ends_at=progress.researching.get(key),
        )
        for key, it in sim.content.research.items()
    ]


def investments(sim: Simulation, words: Translator) -> list[UndertakingLine]:
    investing, matured = sim.state.progress.investing, sim.state.progress.matured
    return [
        replace(
            _line(sim, words, key, it, StartInvestment(investment=key)),
            state="active" if key in investing else "done" if key in matured and not it.repeatable else "open",
            cost=_cost(words, "gold", it.gold),
            minutes=it.days * MINUTES_PER_DAY,
            ends_at=investing.get(key),
        )
        for key, it in sim.content.investments.items()
    ]


def quests(sim: Simulation, words: Translator) -> list[UndertakingLine]:
    """Lists the started quests, latest first, and then those on offer. The rest are not given away."""
    started, definitions = sim.state.progress.quests, sim.content.quests
    keys = sorted(started.keys() & definitions.keys(), key=lambda key: (-started[key].started_at, key))
    keys += [key for key in definitions if key not in started and reasons.has_met(sim, key)]
    return [
        replace(
            _line(sim, words, key, definitions[key], StartQuest(quest=key)),
            state=started[key].state.value if key in started else "open",
            minutes=definitions[key].deadline_minutes,
            ends_at=started[key].deadline_at if key in started else None,
            goals=word_requirements(sim, words, definitions[key].goals),
        )
        for key in keys
    ]


def ending(sim: Simulation, words: Translator) -> EndingView | None:
    if (reached := sim.state.progress.ending) is None:
        return None
    people = ((sim.content.characters.get(key), text) for key, text in reached.epilogues)
    epilogues = tuple(
        EpilogueView(
            words.text(who.display_name) if who else "", who.portrait if who else None, tuple(words.paragraphs(text))
        )
        for who, text in people
    )
    told = (words.say(reached.title), tuple(words.paragraphs(reached.text)), epilogues)
    picture = it.picture if (it := sim.content.endings.get(reached.definition_id)) else None
    return EndingView(reached.definition_id, reached.outcome.value, reached.minute, *told, picture)


def why_not(sim: Simulation, words: Translator, order: Payload) -> str | None:
    refusal = dispatcher.check(sim, dispatcher.command_for(order))
    return words.say(refusal.reason) if refusal else None


def word_requirements(sim: Simulation, words: Translator, wanted: Conditions) -> tuple[Requirement, ...]:
    """Words requirements. Hidden ones share one neutral line, so that not even their number is given away."""
    untold = reasons.untold(sim)
    lines = [(_worded(sim, it), bool(conditions.verdict(sim, it.term)), _percent(sim, it)) for it in wanted]
    secret = [met for message, met, _ in lines if message == untold]
    shown = [line for line in lines if line[0] != untold] + [(untold, all(secret), None)] * bool(secret)
    return tuple(Requirement(words.say(message), met, percent) for message, met, percent in shown)


def _percent(sim: Simulation, wanted: Condition) -> int | None:
    test = wanted.term
    if not (isinstance(test, Predicate) and isinstance(test.variable, ValueVar) and len(test.allowed) == 1):
        return None
    least, most = test.allowed[0]
    if least <= 0 or most < test.variable.range.highest:
        return None
    return max(0, min(100, readers.read(sim, test.variable, readers.NOBODY) * 100 // least))


def _worded(sim: Simulation, wanted: Condition) -> Message:
    return (
        readers.story_text(sim, wanted.text) if isinstance(wanted, WordedGoal) else reasons.describe(sim, wanted.term)
    )


def _line(sim: Simulation, words: Translator, key: str, it: Undertaking, start: Payload) -> UndertakingLine:
    description = words.say(readers.story_text(sim, it.description))
    name = words.say(readers.title_of(sim, key))
    return UndertakingLine(key, name, description, "open", "", None, None, why_not(sim, words, start), ())


def _cost(words: Translator, name: str, count: int) -> str:
    return words.phrase("story.cost", name=words.phrase(f"value.{name}", count=count), count=count)
