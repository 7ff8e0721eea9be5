"""Conditions that need what follows from two choices, of an event that happens only once."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code
from packc.read.nodes import NodePath
from treec.analysis.content import Content
from treec.analysis.facts import Gate, Prerequisite
from treec.analysis.root_causes import Wait, place_of
from treec.analysis.wording import can_never, name_of
from treec.checks.suppression import unless_in_doubt
from treec.checks.uncalled import rule_for
from treeschema.variables import FlagVar, HappenedVar, QuestDoneVar, Variable

Origins = list[tuple[str, NodePath]]

_MOST_COMPARED = 32


def check(content: Content) -> list[Finding]:
    return unless_in_doubt(content, _findings(content))


def _findings(content: Content) -> Iterator[Finding]:
    reached = content.story.possible[1]
    for key, source in content.sources.items():
        gates = [(source.start, source.needs)]
        if key not in content.events:
            gates += [] if key in content.story.amounts.summoners else [(source.start, source.opening)]
            gates += [(it.milestone, it.guard) for it in source.effects if type(it.milestone) is QuestDoneVar]
        for target, need in gates:
            if type(need) is Gate and target in reached and (needed := [*_all_of(need)])[1:]:
                yield from [*_among(content, key, target, needed[:_MOST_COMPARED])][:1]


def _all_of(need: Prerequisite) -> Iterator[Variable]:
    if isinstance(need, FlagVar | HappenedVar):
        yield need
    elif isinstance(need, Gate) and not need.any:
        yield from (it for part in need.parts for it in _all_of(part))


def _setters(content: Content) -> dict[str, Origins]:
    found = defaultdict(list)
    for key, facts in content.in_game.items():
        for use in facts.names:
            if use.space == "flag" and use.role in ("sets", "unknown"):
                found[use.value].append((key, use.path))
    return dict(found)


def _origins(content: Content, milestone: Variable) -> Origins:
    """Returns the actions that bring it about, if all are in the choices of one event that happens once."""
    key, amounts = milestone.subject, content.story.amounts
    if isinstance(milestone, FlagVar):
        found = content.cached(_setters).get(key, [])
    elif key in content.events and content.events[key].obstacle and key not in amounts.replacements:
        found = [(caller, it.path) for caller, it in amounts.summoners.get(key, ())]
    else:
        return []
    is_chosen = all(each == found[0][0] and path[0] == "choices" for each, path in found)
    return found if found and is_chosen and found[0][0] in content.events and amounts.times(found[0][0]) == 1 else []


def _among(content: Content, key: str, target: Variable, needed: list[Variable]) -> Iterator[Finding]:
    chosen = {it: origins for it in needed if (origins := _origins(content, it))}
    for one, other in combinations(chosen, 2):
        (event, first), (its_event, second) = chosen[one][0], chosen[other][0]
        if event == its_event and {it[1] for _, it in chosen[one]}.isdisjoint(it[1] for _, it in chosen[other]):
            needs = f"it needs both {name_of(one)} and {name_of(other)}"
            rivals = f"the rival choices {code(first[1])} and {code(second[1])} of {code(event)}"
            message = f"{can_never(target)}: {needs}, which come only from {rivals}, and that happens once"
            related = tuple(Related(content.place(event, it), "only one of these is taken") for it in (first, second))
            place, help = place_of(content, Wait(key, other, target)), "put the two under `any`, or join them with `or`"
            yield Finding(rule_for(key), message, place, help, related, "warning")
