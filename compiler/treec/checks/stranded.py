"""Events that are cut off when another is disabled, or when a player's content filter keeps one out."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code, listed
from treec.analysis.content import Content
from treec.analysis.fixed_point import Gating, Reached, attainable, blockers
from treec.analysis.milestones import ServedVar
from treec.analysis.story import events_among
from treeschema.kinds.facility import Facility
from treeschema.variables import (
    DueVar,
    HappenedVar,
    Variable,
)

RULE = "stranded-event"


def check(content: Content) -> Iterator[Finding]:
    story, events = content.story, content.events
    disabled = [HappenedVar(key) for key, event in events.items() if event.disabled]
    reached = story.possible[1]
    if disabled:
        gating = story.gating()
        before, reached = reached, attainable(gating)
        for key, lost in _blame(content, gating, before.keys() - reached.keys(), reached, disabled):
            message = f"with {code(key)} disabled, {listed(lost, most=5)} can never start"
            help = "what depends on it needs another way to start, or `disabled: true` too"
            yield Finding(RULE, message, content.place(key, ("disabled",)), help, severity="warning")
    yield from _under_filters(content, reached)


def _loses_events(content: Content, unfiltered: Reached, barred: Collection[Variable]) -> bool:
    """Under the strictest filter, other than rated ones and those that only replace them. It spares two searches."""
    lost = unfiltered.keys() - attainable(content.story.gating(barred=barred, replacing=False)).keys()
    replacements = {event.replacement for event in content.events.values()}
    return any(
        not (event.rated or (key in replacements and event.obstacle and DueVar(key) not in unfiltered))
        for key in events_among(lost)
        if (event := content.events[key]) and not _ends_a_duel(content, key)
    )


def _under_filters(content: Content, unfiltered: Reached) -> Iterator[Finding]:
    events = content.events
    rated: list[Variable] = [HappenedVar(key) for key, event in events.items() if event.rated]
    rooms = {it.facility for e in events.values() if not e.rated for it in e.awaited if type(it) is ServedVar}
    closed = [ServedVar(it) for it in sorted(rooms) if (room := content.get(it, Facility)) and room.adult_content]
    # Most rated events lead nowhere, and then the search can be spared.
    awaited = {use.value for facts in content.in_game.values() for use in facts.references if use.role == "names"}
    if not (closed or any(event.rated and (event.effects or key in awaited) for key, event in events.items())):
        return
    if not _loses_events(content, unfiltered, [*rated, *closed]):
        return
    # What exists only for the `replace` filter is not missed under `disable`.
    plain = attainable(content.story.gating(replacing=False)).keys() & unfiltered.keys()
    losses: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for setting, barred in (("replace", rated), ("disable", [*rated, *closed])):
        gating = content.story.gating(barred=barred, replacing=setting == "replace")
        reached = attainable(gating)
        for key, lost in _blame(content, gating, plain - reached.keys(), reached, barred):
            if unrated := [each for each in lost if not (events[each].rated or _ends_a_duel(content, each))]:
                losses[key][setting] = unrated
    for key, by_setting in losses.items():
        lost = sorted({each for found in by_setting.values() for each in found})
        message = (
            f"with the content filter at {listed(by_setting, 'or')}, the unrated {listed(lost, most=5)} can never start"
        )
        help = f"what depends on the rated {code(key)} needs another way to start, or a rating of its own"
        # It is shown to the writer who came second, and so can do something about it.
        cause = Related(content.place(key, ("adult_content",)), "rated here")
        victim = Related(content.place(lost[0]), "this is cut off")
        rater, author = (content.owner(each) for each in (key, lost[0]))
        first, second = (victim, cause) if rater != author and content.pack_set.sees(author, rater) else (cause, victim)
        yield Finding(RULE, message, first.place, help, (second,), "warning")


def _blame(
    content: Content, gating: Gating, lost: set[Variable], reached: Reached, causes: Collection[Variable]
) -> Iterator[tuple[str, list[str]]]:
    """Yields each cause, and the lost events that wait for it. An event is counted once."""
    dependents = defaultdict(list)
    for milestone in lost:
        for blocker in blockers(gating, reached, milestone):
            dependents[blocker].append(milestone)
    seen = set(causes)
    for cause in causes:
        found = [cause]
        for milestone in found:
            fresh = [each for each in dependents[milestone] if each not in seen]
            seen.update(fresh)
            found += fresh
        names = events_among(found[1:])
        if names := [name for name in names if not content.events[name].disabled]:
            yield cause.subject, names


def _ends_a_duel(content: Content, key: str) -> bool:
    """The outcome of a fight is a part of that fight, and is not missed without it."""
    return any("start_duel" in it.path for _, it in content.story.amounts.summoners.get(key, ()))
