"""A facility that needs staff can have them, and a rated one's replacement is unrated."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding, Severity
from packc.diagnostics.wording import code
from treec.analysis.content import Content
from treeschema.kinds import kind_of
from treeschema.kinds.facility import Facility
from treeschema.kinds.staff import Role
from treeschema.scalars import TaskType


def check(content: Content) -> Iterator[Finding]:
    roles = dict(content.all(Role))
    all_known = all(facts.sound for key, facts in content.in_game.items() if kind_of(key) == "role")
    for key, facility in content.all(Facility):
        if (replacement := content.get(facility.content_replacement_id, Facility)) and replacement.adult_content:
            message = f"the replacement {code(facility.content_replacement_id or '')} is rated too"
            place = content.place(key, ("content_replacement_id",))
            finding = Finding("content-rating", message, place, "name an unrated facility")
            yield content.traced(finding, [(facility.content_replacement_id or "", "adult_content")])
        if facility.staff_min and all_known and set(facility.required_roles) <= set(roles):
            yield from _check_staffing(content, key, facility, roles)


def _check_staffing(content: Content, key: str, facility: Facility, roles: dict[str, Role]) -> Iterator[Finding]:
    named = facility.required_roles if facility.required_roles and not facility.allow_substitutes else roles
    servers = [roles[name] for name in named if TaskType.SERVE in roles[name].permitted_task_tags]
    permits = set(facility.content_tags if facility.adult_content else ())
    if not any(permits <= set(role.legal_permissions) for role in servers):
        lack = "the `legal_permissions` for its `content_tags`" if servers else "`serve` in its `permitted_task_tags`"
        # The owner can fill one place, so a facility that needs no more can still work.
        severity: Severity = "error" if facility.staff_min > 1 else "warning"
        place = content.place(key, ("required_roles",) if named is not roles else ("staff_min",))
        message = f"nobody can be hired to work in {code(key)}"
        finding = Finding("unstaffable-facility", message, place, f"give a role {lack}", (), severity)
        causes = [(role, field) for role in named for field in ("permitted_task_tags", "legal_permissions")]
        yield content.traced(finding, [*causes, (key, "staff_min"), (key, "content_tags"), (key, "adult_content")])
