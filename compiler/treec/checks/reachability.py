"""Whatever a game can never come to, reported at the root of the trouble alone.

It is an error only among events, flags and schedules. The rest of a game plays on without a quest or a room.
"""

from collections.abc import Iterator
from itertools import pairwise

from packc.analysis.content import Cause
from packc.diagnostics.finding import Finding, Related, Severity
from packc.diagnostics.wording import code, listed
from treec.analysis.content import Content
from treec.analysis.milestone_ways import Dead
from treec.analysis.milestones import CountVar
from treec.analysis.root_causes import Late, Roots, Wait, place_of
from treec.analysis.story import events_among
from treec.analysis.wording import can_never, day_of, name_of, ring
from treec.checks import counters, scripts, uncalled
from treec.checks.suppression import unless_in_doubt
from treec.graphs import shortest_loop, spread
from treeschema.formulas import REMEMBERED
from treeschema.kinds import kind_of
from treeschema.variables import CounterVar, DueVar, FlagVar, HappenedVar, QuestDoneVar, Variable

_MOST_RELATED = 4


def check(content: Content) -> list[Finding]:
    roots = Roots(content)
    sinks = (it for it in roots if it.isdisjoint(content.story.already_reported))
    return unless_in_doubt(content, (it for members in sinks for it in _of_root(content, roots, members)))


def _of_root(content: Content, roots: Roots, members: set[Variable]) -> Iterator[Finding]:
    first = min(members, key=lambda it: (not isinstance(it, HappenedVar), it not in roots.lost, repr(it)))
    marks = sorted((it for it in members if isinstance(it, CountVar)), key=lambda it: abs(it.amount))
    late = next(filter(None, map(roots.late, sorted(members, key=repr))), None)
    severity: Severity = "error" if all(map(_is_of_the_story, members)) and not late else "warning"
    if marks:
        yield from _at_its_waits(
            content, roots, marks[0], counters.why_not(content, marks[0], is_circle=bool(members - {*marks}))
        )
    elif isinstance(dead := content.story.derived.get(first), Dead):
        yield from _at_its_waits(content, roots, first, dead)
    elif late and not roots.waits_for[first]:
        yield from _too_late(content, roots, first, late)
    elif first in roots.lost and roots.waits_for[first]:
        yield _loop(content, roots, first, members, severity)
    elif isinstance(first, DueVar) and len(members) == 1:
        waits = [*roots.waits_on(content.sources[first.key].start), *roots.waits_on(QuestDoneVar(first.key))]
        is_awaited = any(it.key != first.key and kind_of(it.key) not in ("rumour", "annal") for it in waits)
        yield from uncalled.findings(content, first.key, is_awaited=is_awaited)
    else:
        yield from _never_supplied(content, roots, first, members if roots.waits_for[first] else set(), severity)


def _is_of_the_story(milestone: Variable) -> bool:
    is_named = isinstance(milestone, FlagVar | CounterVar) or milestone.subject.startswith(REMEMBERED)
    return is_named or (isinstance(milestone, HappenedVar | DueVar) and kind_of(milestone.subject) == "event")


def _at_its_waits(content: Content, roots: Roots, root: Variable, dead: Dead) -> Iterator[Finding]:
    if waits := roots.waits_on(root):
        first, *others = waits
        subject = can_never(first.target) if first.target else "this can never come about"
        rule = uncalled.rule_for(first.key) if first.target else scripts.RULE
        related = tuple(Related(place_of(content, it), "this waits for it too") for it in others[:_MOST_RELATED])
        finding = Finding(rule, f"{subject}: {dead.reason}", place_of(content, first), dead.help, related, "warning")
        yield content.traced(finding, dead.causes)


def _too_late(content: Content, roots: Roots, root: Variable, late: Late) -> Iterator[Finding]:
    key = roots.lost.get(root)
    what = (
        "its turn" if late.last is None else "the call for it" if late.last == DueVar(key or "") else name_of(late.last)
    )
    reason = f"only until {day_of(late.closes)}, and {what} cannot come before {day_of(late.ready)}"
    help = "allow more days, or bring forward what it waits for"
    if key is None:
        yield from _at_its_waits(content, roots, root, Dead(f"{name_of(root)} can come about {reason}", help))
        return
    place = place_of(content, Wait(key, late.last or DueVar(key), root))
    message = f"{can_never(root)}: its {'goals' if isinstance(root, QuestDoneVar) else 'conditions'} can hold {reason}"
    yield Finding(uncalled.rule_for(key), message, place, help, severity="warning")


def _never_supplied(
    content: Content, roots: Roots, first: Variable, circle: set[Variable], severity: Severity
) -> Iterator[Finding]:
    cause = f"{name_of(first)}, which is set only by a step that nothing leads to"
    if circle:
        cause = f"{listed(sorted(it.subject for it in circle))}, which can be set only if already set"
    help = "set one of them another way" if circle else "lead to that step, or set it another way"
    behind = spread([first], roots.awaited_by.__getitem__)
    waits = roots.waits_on(first)
    if severity == "error" and (events := [it for it in waits if isinstance(it.target, HappenedVar)]):
        key = min(it.key for it in events)
        message = f"{code(key)} can never start: it depends on {cause}"
        yield Finding("unreachable-event", message, place_of(content, next(it for it in events if it.key == key)), help)
    elif circle and not events_among(behind) and (wait := next((it for it in waits if not it.target), None)):
        message = f"this never holds: it depends on {cause}"
        yield Finding(scripts.RULE, message, place_of(content, wait), help, severity="warning")
    elif circle or any(it.target for it in waits):
        yield from _at_its_waits(content, roots, first, Dead(f"it depends on {cause}", help))


def _loop(content: Content, roots: Roots, first: Variable, members: set[Variable], severity: Severity) -> Finding:
    steps = shortest_loop(roots.waits_for.__getitem__, first, members)
    shown = [name_of(step) for step in steps if not isinstance(step, DueVar)]
    shown = [*shown[:1], *(it for before, it in pairwise(shown) if it != before or len(shown) == 2)]
    waits = [Wait(roots.lost[step], then, step) for step, then in pairwise(steps) if step in roots.lost]
    place, *others = (place_of(content, it) for it in waits[: _MOST_RELATED + 1])
    message = f"nothing in this loop can come first, since each waits for the next: {ring(shown)}"
    if severity != "error" and len(shown) == 2 and shown[0] == shown[1]:
        message = "it waits for itself"
    related = tuple(Related(it, "this waits too") for it in others)
    if severity == "error":
        help = "give one of them another way to start, with `any` or a trigger of its own"
        return Finding("event-cycle", message, place, help, related)
    help = "take one of these requirements away, or bring it about another way"
    causes: list[Cause] = [(it.key, *field) for it in waits for field in _REQUIREMENTS]
    rule = uncalled.rule_for(roots.lost[first])
    return content.traced(Finding(rule, f"{can_never(first)}: {message}", place, help, related, severity), causes)


_REQUIREMENTS = [(it,) for it in ("conditions", "goals", "research_requirements", "unlock_rank", "rank_requirements")]
