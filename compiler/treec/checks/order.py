"""A condition that asks for something not to have happened yet, when it always has by then."""

from collections import defaultdict
from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code
from treec.analysis.content import Content
from treec.analysis.facts import Ban, EventFacts, Gate
from treec.analysis.milestones import RankVar
from treec.analysis.precedence import lead
from treec.analysis.survey import Survey
from treec.analysis.wording import name_of
from treec.checks.suppression import unless_in_doubt
from treec.checks.timing import RULE
from treeschema.kinds import kind_of
from treeschema.variables import DueVar, FlagVar, HappenedVar, Variable

_MOST_SETTERS = 20


def check(content: Content) -> list[Finding]:
    return unless_in_doubt(content, _findings(content))


def _findings(content: Content) -> Iterator[Finding]:
    (gating, reached), amounts = content.story.possible, content.story.amounts
    bans = [(key, it) for key, source in content.sources.items() for it in source.bans]
    turns = {milestone: turn for turn, milestone in enumerate(reached)} if bans else {}
    setters = defaultdict(list)
    for source in content.sources.values() if bans else ():
        for flag in source.sets:
            setters[flag].append(source.start)
    for key, ban in bans:
        banned = ban.milestone
        if ban.target not in turns or banned not in turns or banned in amounts.cleared or _is_waived(content, key, ban):
            continue
        signs = (banned, *_with_flag(content, key, banned, setters))
        anchors = {it for it in signs if it != ban.target and _is_over(content, it, key)}
        is_in_order = any(turns.get(it, len(turns)) < turns[ban.target] for it in anchors)
        if is_in_order and lead(gating, reached, anchors, Gate(True, tuple(gating[ban.target]))) is not None:
            message = f"this never holds: by the time that it is tested, {_as_past(banned)}"
            help = "clear the flag on the way, or " * isinstance(banned, FlagVar) + "delete this condition"
            place = Survey(content.linked(key)).place_of_test(ban.path)
            yield Finding(RULE, message, place, help, severity="warning")


def _as_past(milestone: Variable) -> str:
    if isinstance(milestone, RankVar):
        return f"the tree has always reached rank {milestone.rank}"
    if isinstance(milestone, FlagVar):
        return f"{name_of(milestone)} has always been set"
    return f"{code(milestone.subject)} has always {'happened' if isinstance(milestone, HappenedVar) else 'been done'}"


def _is_waived(content: Content, key: str, ban: Ban) -> bool:
    """Whether it can start without that test."""
    if kind_of(key) != "event":
        return ban.path[0] == "conditions" and key in content.story.amounts.summoners
    return content.events[key].disabled or key in content.story.amounts.replacements


def _is_over(content: Content, earlier: Variable, key: str) -> bool:
    """Whether a milestone is sure to be complete when a definition that it leads to is tested.

    A dialog that is still open may set off another event by a trigger, or by a flag of its `automatic_actions`.
    """
    event = content.events.get(earlier.subject) if isinstance(earlier, HappenedVar) else None
    if event is None or not event.choices:
        return True
    own = content.sources[key]
    if own.obstacle and not (isinstance(own, EventFacts) and own.foreground):
        return not any(it.target == key and it.path[0] != "choices" for it in event.summonses)
    is_early = any(it.role == "sets" and it.path[0] != "choices" for it in content.facts[earlier.subject].names)
    return not own.pace.wanted and (bool(own.obstacle) or own.pace.trigger == "morning" or not is_early)


def _with_flag(content: Content, key: str, flag: Variable, setters: dict[str, list[Variable]]) -> list[Variable]:
    """Returns the milestones that come only together with a flag."""
    if not isinstance(flag, FlagVar):
        return []
    summonses = content.story.amounts.summoners.get(key, ())
    is_called_with_it = summonses and all(flag.name in it.flags for _, it in summonses)
    return [*setters.get(flag.name, ())[:_MOST_SETTERS], *([DueVar(key)] if is_called_with_it else [])]
