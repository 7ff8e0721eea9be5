"""Why a counter never gets to the amount that a test asks for."""

from packc.analysis.content import Cause
from packc.diagnostics.wording import code, joined
from treec.analysis.content import Content
from treec.analysis.fixed_point import Share, earliest
from treec.analysis.milestone_ways import Dead
from treec.analysis.milestones import CountVar
from treec.analysis.wording import how_often

_MOST_NAMED = 4
_FIELDS = ("once_scope", "conditions", "automatic_actions", "choices", "script", "actions")


def why_not(content: Content, mark: CountVar, *, is_circle: bool) -> Dead:
    gating, reached = content.story.possible
    meter, name = gating.meter_of(mark), f"the counter {code(mark.name)}"
    shares = [it for it in (meter.shares if meter else ()) if earliest(gating, reached, it.guard) is not None]
    causes: tuple[Cause, ...] = tuple((it.source, field) for it in shares for field in _FIELDS)
    causes += tuple(content.former_uses(mark.name))
    most, sign = sum(it.gain for it in shares) + max([0, *(it.level for it in shares)]), 1 if mark.amount > 0 else -1
    if most >= abs(mark.amount):
        stride, stops = content.story.amounts.stops(mark.name)
        values = joined([f"{it:,}" for it in sorted(stops)[: 2 * _MOST_NAMED]], "or")
        moves = f"moves in steps of {stride:,}" if stride else f"is only ever set to values such as {values}"
        return Dead(f"{name} {moves}, and is never exactly {mark.amount:,}", "test it with `gte` or `lte`", causes)
    side, verb = ("above", "raises") if sign > 0 else ("below", "lowers")
    ways = [_in_words(content, it, sign) for it in shares[:_MOST_NAMED]] + ["others do the rest"] * (
        len(shares) > _MOST_NAMED
    )
    ways += [f"and whatever else {verb} it waits for this"] * is_circle
    reason = f"it needs {name} at {mark.amount:,}, which never gets {side} {sign * most:,}"
    help = "ask for less, or change the counter more often; an event happens once unless it has a `once_scope`"
    return Dead(f"{reason}, since {'; '.join(ways) or f'nothing {verb} it'}", help, causes)


def _in_words(content: Content, share: Share, sign: int) -> str:
    if share.level:
        return f"{code(share.source)} takes it as far as {sign * (share.level + share.gain):,}"
    times = content.story.amounts.times(share.source)
    verb = "adds" if sign > 0 else "takes"
    if times > share.gain:
        return f"{code(share.source)} {verb} at most {share.gain:,}"
    return f"{code(share.source)} happens at most {how_often(times)} and {verb} {share.gain // times:,}"
