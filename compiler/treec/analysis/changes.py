"""What each definition does that another may wait for or read, in a writer's words."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from packc.diagnostics.wording import code
from treec.analysis.effects import REPLACED, Effect, EffectIndex
from treec.analysis.milestones import ECONOMY, UsedVar
from treeschema import variables as var
from treeschema.kinds import kind_of
from treeschema.kinds.balance import EconomyBalance
from treeschema.registry import Registry
from treeschema.variables import MovedBy, Truth, Variable
from treeschema.writes import Write


class StartedVar(Truth, frozen=True):
    """An event of this ID or category has started, or this incident has happened."""

    name: str
    label, moved_by = "{name} {not}to start", MovedBy.STORY


class RememberedVar(Truth, frozen=True):
    name: str
    label, moved_by = "someone {not}to be remembered as {name}", MovedBy.STORY


class Change(NamedTuple):
    source: str
    write: Write
    choice: str = ""
    """The key of the last choice that must be taken for it."""
    only_if: str = ""


_OF_ITSELF: dict[type[Variable], str] = {
    var.HappenedVar: "happens",
    StartedVar: "starts",
    var.ResearchedVar: "is done",
    var.QuestDoneVar: "is done",
    var.QuestActiveVar: "is under way",
    var.PresentVar: "is at the inn",
}
"""What a definition does by no action, but by taking its course."""


def story_changes(effects: EffectIndex) -> dict[Variable, list[Change]]:
    """Returns the changes to each variable in which the story has a say."""
    found: dict[Variable, dict[Change, None]] = defaultdict(dict)
    for change in (*_by_actions(effects), *_by_themselves(effects.content)):
        found[change.write.variable][change] = None
    return {variable: [*changes] for variable, changes in found.items()}


def _by_actions(effects: EffectIndex) -> Iterator[Change]:
    for variable, movers in effects:
        for effect in movers if variable.moved_by in (MovedBy.STORY, MovedBy.BOTH) else ():
            if (write := effect.write) and (write.amount or write.sets) and effect.only_if != REPLACED:
                yield _made_by(effect, replace(write, variable=variable))
    for key, callers in effects.callers.items():
        if kind_of(key) in ("ending", "incident"):
            yield from (_made_by(it, Write(UsedVar(key))) for it in callers)
            yield Change(key, Write(StartedVar(key)))


def _by_themselves(content: Registry) -> Iterator[Change]:
    if isinstance(economy := content.definitions.get(ECONOMY), EconomyBalance) and economy.bankruptcy_ending:
        yield Change(ECONOMY, Write(UsedVar(economy.bankruptcy_ending)), only_if="the inn goes bankrupt")
    for key, event in content.events.items():
        yield from (Change(key, Write(StartedVar(it))) for it in (key, event.category) if it)
        for name in filter(None, (it.remember_as for it in event.participants.values())):
            yield Change(key, Write(RememberedVar(name)))
    # Rooms and people come by play, and matter here only where the story lets them in.
    for key, it in (*content.facilities.items(), *content.guests.items()):
        if any(getattr(it, name, ()) for name in ("conditions", "research_requirements")):
            yield Change(key, Write(var.PresentVar(key)))


def _made_by(effect: Effect, write: Write) -> Change:
    reasons = [effect.only_if, "the duel is lost" * write.by_losing, "an `if` goes that way" * effect.is_in_a_branch]
    return Change(effect.source, write, effect.choice, " and ".join(filter(None, reasons)))


def name_of(variable: Variable) -> str:
    if isinstance(variable, var.FlagVar):
        return f"the flag {code(variable.name)}"
    if isinstance(variable, StartedVar):
        return f"the start of {code(variable.name)}"
    if isinstance(variable, RememberedVar):
        return code(f"person.{variable.name}")
    words = variable.describe(code)
    if not isinstance(variable, Truth):
        return words
    return "whether " + words.replace(" to be ", " is ").replace(" to have ", " has ").replace(
        " to remember", " remembers"
    )


def words_of(write: Write, source: str = "") -> str:
    """Returns what a sentence says after its subject, as in "sets the flag `met`"."""
    variable, amount = write.variable, write.amount
    if type(variable) in _OF_ITSELF and (variable.subject == source or isinstance(variable, StartedVar)):
        return _OF_ITSELF[type(variable)]
    if verb := verb_of(write):
        return f"{verb} {code(variable.subject)}"
    match variable:
        case var.FlagVar():
            return f"{'sets' if amount else 'clears'} {name_of(variable)}"
        case RememberedVar():
            return f"remembers someone as {name_of(variable)}"
        case var.AnnalsVar():
            return f"writes {code(variable.annal)}"
        case var.HearersVar() | var.StrengthVar() | var.HeardVar():
            rumour = code(variable.rumour) if variable.rumour else "a rumour"
            return f"{'spreads' if write.direction > 0 else 'hushes'} {rumour}"
        case Truth():
            return f"causes {variable.describe(code, negated=not amount)}"
    if write.sets or not isinstance(amount, int):
        shown = f"{amount:,}" if isinstance(amount, int) else code(" ".join(amount.split()))
        return f"sets {name_of(variable)} to {shown}" if write.sets else f"adds {shown} to {name_of(variable)}"
    return f"adds {amount:,} to {name_of(variable)}" if amount > 0 else f"takes {-amount:,} from {name_of(variable)}"


def verb_of(write: Write) -> str:
    """Returns the verb of a write whose object is a definition, and nothing for any other."""
    if isinstance(write.variable, var.DueVar) and kind_of(write.variable.key) == "event":
        return "schedules" if write.amount else "cancels"
    if isinstance(write.variable, UsedVar):
        return "brings about"
    return "starts" if isinstance(write.variable, var.DueVar | var.QuestActiveVar) else ""
