"""The findings for a definition that cannot start by itself, and that nothing calls for."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code
from packschema.model import Definition
from treec.analysis.content import Content
from treec.analysis.facts import Obstacle
from treec.analysis.wording import can_never
from treeschema.kinds import kind_of
from treeschema.variables import DueVar

RULE = "unreachable-content"

Words = tuple[str, str, str]
"""The field at fault, the reason and the help."""

_BY_OBSTACLE: dict[Obstacle, Words] = {
    "scheduled": (
        "trigger",
        "nothing schedules it",
        "add `schedule_event: {event: KEY}` to another event's actions, or give it another trigger",
    ),
    "chance": (
        "chance",
        "its `chance` is 0, and nothing schedules it",
        "raise the chance, or write `disabled: true` to keep it out of play",
    ),
    "morning": (
        "trigger",
        "`morning` tests its conditions at 06:00, when they cannot hold",
        "use `trigger: anytime`, or keep `morning` and move the hours to `start_window`",
    ),
    "midnight": (
        "trigger",
        "`day_started` tests its conditions at 00:00 from day 2 on, when they cannot hold",
        "use `morning` or `anytime`, or change its conditions",
    ),
    "rank": (
        "trigger",
        "the tree starts at rank 1, and never advances to a rank that both this trigger and the conditions allow",
        "ask for a rank from 2 to 7; the conditions are tested when the tree has its new rank",
    ),
    "away": ("trigger", "its conditions ask for the owner not to be on that island", "use `expedition_ended`"),
    "absent": (
        "trigger",
        "its conditions ask for the guest, worker or room of this trigger not to be at the inn",
        "a newcomer is counted already, so test for 1 to catch the first",
    ),
    "cause": (
        "trigger",
        "its role `from: trigger` asks for another kind of person than this filter lets through",
        "name the same kind in both, or leave it out of the role",
    ),
    "twins": (
        "participants",
        "two of its roles ask for the same person, and nobody plays two",
        "cast someone else in one of them",
    ),
}
_ERRORS = ("scheduled", "chance", "morning")
_BY_KIND: dict[str, Words] = {
    "quest": ("started_by", "no `start_quest` names it", "add `start_quest: KEY` to some actions, or change this"),
    "ending": ("", "no `end_game` names it", "add `end_game: KEY` to the actions of an event or a quest"),
    "incident": ("", "nothing creates it", "add `create_incident: {incident: KEY}` to some actions"),
    "raid": ("", "it has no `daily_chance`, and no `start_raid` names it", "give it one, or add `start_raid: KEY`"),
    "guest": ("arrivals_per_day", "none arrives by itself or by `spawn_guest`", "let some arrive, or stop waiting"),
    "role": ("hiring_weight", "its `hiring_weight` is 0, and no layout has one", "raise the weight"),
}
_AT_DAWN = ("conditions", "it is drawn at 06:00, when its conditions cannot hold", "take the hours out of them")


def rule_for(key: str) -> str:
    return "unreachable-event" if kind_of(key) == "event" else RULE


def findings(content: Content, key: str, *, is_awaited: bool) -> Iterator[Finding]:
    """A rumour or an annal that nothing starts is `never-told`'s."""
    source, kind = content.sources[key], kind_of(key)
    words = _AT_DAWN if (kind, source.obstacle) == ("raid", "morning") else _BY_OBSTACLE.get(source.obstacle)
    if (words := words or _BY_KIND.get(kind)) is None or not (is_awaited or _is_a_slip(content, key)):
        return
    field, reason, help = words
    if source.obstacle in ("scheduled", "uncalled") and content.story.possible[0][DueVar(key)]:
        verb = "scheduled" if kind == "event" else "called for"
        reason, help = f"it is {verb} only by a step that nothing leads to", "lead to that step"
    place = content.place(key, (field,) if field else ())
    is_error = kind == "event" and source.obstacle in _ERRORS
    message, help = f"{can_never(source.start)}: {reason}", help.replace("KEY", code(key).strip("`"))
    finding = Finding(rule_for(key), message, place, help, severity="error" if is_error else "warning")
    yield content.traced(finding, [*content.former_uses(key), *([(key, "disabled")] if kind == "guest" else [])])


def _is_a_slip(content: Content, key: str) -> bool:
    """A pack may well shut out a guest or a role, or replace another's ending. Idle conditions are `no-effect`'s."""
    if content.sources[key].obstacle != "uncalled":
        return True
    has_conditions = bool(getattr(content.get(key, Definition), "conditions", ()))
    return not (kind_of(key) in ("guest", "role") or content.former_uses(key) or has_conditions)
