"""A room that needs staff can have them, whoever is defined can be hired, and the owner can afford each action."""

from collections.abc import Iterator

from msgspec.structs import replace

from packc.diagnostics.finding import Finding, Related, Severity
from packc.diagnostics.wording import code, counted, listed
from treec.viability import Fault, Stage
from treec.viability.inn import Inn
from treeschema.kinds.character import OwnerAction
from treeschema.kinds.facility import Facility
from treeschema.scalars import TaskType
from treeschema.services import may_work_in

RULE = "unstaffable-facility"
_WEIGHT = "hiring_weight"
_CANDIDATES = ("balance.staff", "candidates_per_day")
_MOST_DAYS_OF_HIRING = 10


def faults(inn: Inn) -> Iterator[Fault]:
    servers, told = inn.roles_for(TaskType.SERVE), set[str]()
    for key, room in inn.rooms.items():
        if not room.staff_min or key in inn.dead:
            continue
        suited = [it for it in servers if may_work_in(it, inn.roles[it], room)]
        if not suited:
            yield _no_role(inn, key, room, servers)
        elif any(map(inn.is_hired, suited)):
            yield from _too_many(inn, key, room, suited)
        elif fault := _too_few(inn, key, room, suited):
            told.update(suited)
            yield fault
    yield from _never_hired(inn, told)
    yield from _too_many_points(inn)


def _no_role(inn: Inn, key: str, room: Facility, servers: list[str]) -> Fault:
    is_open_to_all = room.allow_substitutes or not room.required_roles
    named = inn.roles if is_open_to_all else room.required_roles
    can_serve = not set(servers).isdisjoint(named)
    lack = "the `legal_permissions` for its `content_tags`" if can_serve else "`serve` in its `permitted_task_tags`"
    # The owner can fill one place, so a facility that needs no more can still work.
    severity: Severity = "error" if room.staff_min > 1 else "warning"
    place = inn.content.place(key, ("staff_min",) if is_open_to_all else ("required_roles",))
    finding = Finding(RULE, f"nobody can be hired to work in {code(key)}", place, f"give a role {lack}", (), severity)
    causes = [(role, field) for role in named for field in ("permitted_task_tags", "legal_permissions")]
    causes += [(key, "staff_min"), (key, "content_tags"), (key, "adult_content")]
    return Fault(key, Stage.WORKS if room.staff_min > 1 else None, inn.content.traced(finding, causes))


def _too_few(inn: Inn, key: str, room: Facility, suited: list[str]) -> Fault | None:
    """Nobody can be hired for the room, which leaves the opening staff and the owner."""
    lacking = room.staff_min - inn.at_the_opening(suited)
    role_id = next((it for it in suited if not inn.roles[it].hiring_weight), None)
    if lacking <= 0 or (lacking == 1 and not role_id):
        return None
    cause = (role_id, _WEIGHT) if role_id else _CANDIDATES
    outcome = "never opens" if lacking > 1 else "opens only while the owner is in it"
    message = (
        f"{code(key)} {outcome}: it needs {room.staff_min} of {listed(suited, 'or')}, "
        f"the inn starts with {room.staff_min - lacking or 'none'}, and with `{cause[1]}: 0` no more can be hired"
    )
    help = f"raise {code(cause[1])} above 0, or add them to the `staff` of {code(inn.building.opening_layout)}"
    related = (Related(inn.content.place(cause[0], cause[1:]), "no candidate ever turns up"),)
    finding = inn.never(key, ("staff_min",), message, help, cause, rule=RULE)
    if not finding.cause:
        finding = replace(finding, related=related, cause=f"{RULE} {cause}")
    return Fault(key, Stage.WORKS if lacking > 1 else None, finding)


def _too_many(inn: Inn, key: str, room: Facility, suited: list[str]) -> Iterator[Fault]:
    daily = inn.staff_balance.candidates_per_day
    if (days := (room.staff_min - 1 - inn.at_the_opening(suited)) // daily) > _MOST_DAYS_OF_HIRING:
        message = (
            f"{code(key)} needs {room.staff_min:,} staff at once, which takes at least {days:,} days of hiring, "
            f"at {counted(daily, 'candidate')} a day"
        )
        yield Fault(key, None, inn.hardly(key, ("staff_min",), message, "lower `staff_min`", _CANDIDATES))


def _never_hired(inn: Inn, told: set[str]) -> Iterator[Fault]:
    people = [it for layout in inn.layouts.values() for it in layout.staff.values()]
    employed = {key for it in people for key in (it.role, it.race, *it.traits)}
    weights = {key: it.hiring_weight for kind in (inn.roles, inn.traits) for key, it in kind.items()}
    for key, weight in weights.items():
        if weight or key in employed:
            continue
        if key in told:
            yield Fault(key, Stage.EXISTS, None)
        elif not inn.is_edited(key, _WEIGHT):
            message = f"nobody on the staff ever has {code(key)}: no candidate comes with it, and no layout uses it"
            help = "raise `hiring_weight` above 0, or use it in a layout's `staff`"
            yield Fault(key, Stage.EXISTS, inn.never(key, (_WEIGHT,), message, help))


def _too_many_points(inn: Inn) -> Iterator[Fault]:
    most = inn.relationships.action_points
    for key, action in inn.content.all(OwnerAction):
        if action.action_points > most:
            message = (
                f"the owner can never do {code(key)}: it costs {counted(action.action_points, 'action point')}, "
                f"and they have {most} a day, which do not carry over"
            )
            help, cause = f"lower `action_points` to {most} or less", ("balance.relationship", "action_points")
            yield Fault(key, Stage.USED, inn.never(key, ("action_points",), message, help, cause))
