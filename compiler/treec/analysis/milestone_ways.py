"""The ways to the milestones that no one definition brings about, or else the reason why there are none."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from packc.analysis.content import Cause, Content
from packc.diagnostics.wording import code, counted
from packc.read.nodes import NodePath
from treec.analysis.facts import NOTHING, EventFacts, Gate, Prerequisite, Source
from treec.analysis.milestones import (
    WILDCARD,
    AbleVar,
    BeatenVar,
    CappedVar,
    CategoryVar,
    HandledVar,
    OccurredVar,
    ServedVar,
    UsedVar,
)
from treec.analysis.needs import RANK, ROUTE, all_needed, any_needed
from treec.analysis.wording import how_often
from treeschema.kinds.balance import GuestBalance, RelationshipBalance, TimeBalance
from treeschema.kinds.character import Character
from treeschema.kinds.facility import Facility
from treeschema.kinds.guest import Guest
from treeschema.kinds.incident import Incident
from treeschema.kinds.item import Item
from treeschema.kinds.rumour import Annal
from treeschema.kinds.staff import Role
from treeschema.space import Zone
from treeschema.triggers import Fact
from treeschema.variables import HappenedVar, PresentVar, QuestActiveVar, QuestDoneVar, RoomsVar, Variable


class Dead(NamedTuple):
    """Why there is no way to a milestone, how to mend that, and the fields that decide it."""

    reason: str
    help: str
    causes: tuple[Cause, ...] = ()


Answer = Prerequisite | Dead

_NEVER_OCCURS = {
    Fact.INCIDENT_CREATED.value: (
        "nothing makes {about} happen at {detail}",
        "give a `create_incident` that `facility`, or take it out of the filter",
    ),
    Fact.GOODS_TRADED.value: (
        "{about} is never traded with {detail}",
        "list the item under a guest's `sells` or `buys`",
    ),
    Fact.OWNER_SPOKE.value: (
        "no owner action with the intent {detail} can be aimed at {about}",
        "write one with that `intent`, or widen the `target_filter` of one",
    ),
    Fact.RELATIONSHIP_THRESHOLD_CROSSED.value: (
        "nothing changes the {detail} of {about}",
        "change it with `add_relationship_value`, or the `effects` of an owner action",
    ),
    ROUTE: ("nothing sets the route with {about} to {detail}", "add a `set_route_lock` with that `lock`"),
}
_WHOEVER = {Fact.INCIDENT_CREATED.value: ("any incident", ""), Fact.GOODS_TRADED.value: ("an item", "any guest")}


def _may_be_in(room: Facility, zone: Zone) -> bool:
    return zone is Zone.ANY or not {zone, Zone.ANY}.isdisjoint(room.allowed_zones)


class Ways:
    """Whatever depends on a definition that cannot be read needs nothing."""

    ANSWERS = (RoomsVar, ServedVar)
    """The milestones in its ways that have ways of their own here."""

    def __init__(self, content: Content, sources: Mapping[str, Source]) -> None:
        self._content = content
        self._sources = sources

    def to(self, milestone: Variable) -> Answer:
        match milestone:
            case RoomsVar():
                return self._rooms(milestone)
            case ServedVar():
                return self._served(milestone.facility, milestone.guest)
            case AbleVar():
                return self._able(milestone.role, milestone.task)
            case BeatenVar():
                return self._beaten(milestone.character)
            case CappedVar():
                return self._capped(milestone)
            case CategoryVar():
                return self._category(milestone.category, milestone.event)
            case HandledVar():
                return self._handled(milestone.item)
            case OccurredVar():
                return self._occurred(milestone)
        return NOTHING

    def _rooms(self, which: RoomsVar) -> Answer:
        key, content = which.facility, self._content
        one = content.get(key, Facility)
        rooms = {key: one} if key and one else {} if key else dict(content.all(Facility))
        tagged = {key: it for key, it in rooms.items() if which.tag in (None, *it.tags)}
        layered = {key: it for key, it in tagged.items() if which.layer in (None, it.layer)}
        zoned = {key: it for key, it in layered.items() if _may_be_in(it, which.zone)}
        fitting = [key for key, it in zoned.items() if len(it.upgrades) + 1 >= which.min_level]
        if fitting:
            return Gate(True, tuple(map(PresentVar, fitting)))
        # A tag that nothing has is reported where it is written.
        if not tagged and not (one and any(which.tag in it.tags for _, it in content.all(Facility))):
            return NOTHING
        subject = f"{code(key)} is never" if key else "no such facility is ever"
        if zoned:
            causes = tuple((it, "upgrades") for it in zoned)
            return Dead(f"{subject} at level {which.min_level}", "add `upgrades`, or lower `min_level`", causes)
        if layered:
            causes = tuple((it, "allowed_zones") for it in layered)
            return Dead(f"{subject} in the zone {code(which.zone)}", "take `zone` out of the test", causes)
        field, where = (
            ("layer", f"in the {code(which.layer)} layer") if tagged else ("tags", f"tagged {code(which.tag)}")
        )
        return Dead(f"{subject} {where}", f"take `{field.rstrip('s')}` out of the test", ((key or "", field),))

    def _served(self, facility_id: str, guest_id: str) -> Answer:
        room, guest = self._content.get(facility_id, Facility), self._content.get(guest_id, Guest)
        if room and not (guest or room.capacity):
            reason = f"{code(facility_id)} serves no guests, since its `capacity` is 0"
            return Dead(reason, "name a facility that guests use", ((facility_id, "capacity"),))
        if room and guest and room.adult_content and not guest.adult_verified:
            reason = (
                f"{code(guest_id)} is not `adult_verified`, and so is never let in to the rated {code(facility_id)}"
            )
            causes = ((guest_id, "adult_verified"), (facility_id, "adult_content"))
            return Dead(reason, "name another guest, or another facility", causes)
        if room and guest and room.illicit and guest.legal_sensitivity == 100:
            reason = f"{code(guest_id)} has a `legal_sensitivity` of 100, and refuses the illicit {code(facility_id)}"
            causes = ((guest_id, "legal_sensitivity"), (facility_id, "illicit"))
            return Dead(reason, "name another guest, or another facility", causes)
        if room and guest:
            return all_needed([ServedVar(facility_id), ServedVar("", guest_id)])
        return RoomsVar(facility_id, working=True) if room else NOTHING

    def _able(self, role_id: str, task: str) -> Answer:
        roles = {key: it for key, it in self._content.all(Role) if role_id in ("", key)}
        able = tuple(PresentVar(key) for key, it in roles.items() if task in it.permitted_task_tags)
        if able or not roles:
            return Gate(True, able) if able else NOTHING
        reason = f"{code(role_id)} may not do {code(task)} tasks" if role_id else f"no role may do {code(task)} tasks"
        help = f"add {code(task)} to a role's `permitted_task_tags`, or name a role that has it"
        return Dead(reason, help, tuple((it, "permitted_task_tags") for it in roles))

    def _beaten(self, key: str) -> Answer:
        character = self._content.get(key, Character)
        if not (character and (table := self._content.get("balance.relationship", RelationshipBalance))):
            return NOTHING
        duels, foe = table.duels, character.fighter
        best = duels.owner.skill + duels.owner.equipment + duels.guard_opening + duels.highest_roll
        causes = ((key, "fighter"), ("balance.relationship", "duels"))
        if best < foe.defense:
            reason = (
                f"the owner can never hit {code(key)}: the best blow is {best}, and their `defense` is {foe.defense}"
            )
            return Dead(reason, f"lower their `defense` to well below {best}", causes)
        if (damage := duels.owner.damage + best - foe.defense) <= foe.armor:
            reason = (
                f"the owner can never hurt {code(key)}: the best blow does {damage}, and their `armor` is {foe.armor}"
            )
            return Dead(reason, f"lower their `armor` to well below {damage}", causes)
        return NOTHING

    def _capped(self, test: CappedVar) -> Answer:
        content, key, name = self._content, test.key, test.name
        if name == "chance" and (time := content.get("balance.time", TimeBalance)) and not time.chance_events_per_day:
            reason = "it has a `chance`, and `chance_events_per_day` is 0"
            return Dead(reason, "raise that in `balance.time`", (("balance.time", "chance_events_per_day"),))
        if (
            name == "guests"
            and (inn := content.get("balance.guest", GuestBalance))
            and inn.population_cap < test.lowest
        ):
            reason = (
                f"it needs {counted(test.lowest, 'guest')}, and the inn never holds more than {inn.population_cap:,}"
            )
            help = "ask for fewer, or raise `population_cap` in `balance.guest`"
            return Dead(reason, help, (("balance.guest", "population_cap"),))
        if (annal := content.get(key, Annal)) and annal.most < test.lowest:
            often = how_often(annal.most)
            reason = f"it needs {test.lowest:,} entries of {code(key)}, which is written at most {often}"
            return Dead(reason, "raise that annal's `most`", ((key, "most"),))
        character, table = content.get(key, Character), content.get("balance.relationship", RelationshipBalance)
        if character and table and name == "shield":
            own = character.shield.status + character.shield.wariness + character.shield.protection
            if (most := own + (RANK.range.highest - 1) * table.shield_per_rank) < test.lowest:
                reason = f"it needs a shield of {test.lowest:,}, and that of {code(key)} is never above {most}"
                return Dead(reason, "ask for less, or give them a greater `shield`", ((key, "shield"),))
        elif character and table and not test.lowest <= (level := getattr(character.personality, name)) <= test.highest:
            reason = f"the {name} of {code(key)} is always {level}"
            return Dead(reason, "change their `personality`, or the test", ((key, "personality"),))
        return NOTHING

    @cached_property
    def _categories(self) -> dict[str, list[HappenedVar]]:
        found = defaultdict(list)
        for key, source in self._sources.items():
            if isinstance(source, EventFacts) and source.category:
                found[source.category].append(HappenedVar(key))
        return dict(found)

    def _category(self, category: str, key: str) -> Answer:
        members, event = self._categories.get(category), self._sources.get(key)
        if members and isinstance(event, EventFacts) and event.category != category:
            reason = f"{code(key)} is not of the category {code(category)}"
            return Dead(reason, "both parts of a filter must match; keep one", ((key, "category"),))
        return Gate(True, tuple(members)) if members and not key else NOTHING

    @cached_property
    def _givers(self) -> dict[str, dict[Prerequisite, None]]:
        """What gives each item or gear. One that is only used up has nothing, and is `unobtainable-item`'s."""
        found: dict[str, dict[Prerequisite, None]] = defaultdict(dict)
        for key, facts in self._content.in_game.items():
            for use in facts.references:
                if use.role != "names" and ("item" in use.kinds or "gear" in use.kinds):
                    found[use.value].update({self._giving(key, use.path): None} if use.role == "gives" else {})
        return dict(found)

    def _giving(self, key: str, path: NodePath) -> Prerequisite:
        if (source := self._sources.get(key)) is None:
            return NOTHING
        if type(source.start) is QuestActiveVar:
            return QuestDoneVar(key) if path[0] == "actions" else source.start
        # An event that expires may give something without ever starting.
        return NOTHING if source.pace.expires_after else source.start

    def _handled(self, key: str) -> Answer:
        item = self._content.get(key, Item)
        if item and item.purchase_price is not None:
            return NOTHING
        if givers := self._givers.get(key):
            return any_needed(givers)
        if item is None or givers is not None:
            return NOTHING
        return Dead(f"the inn never has any {code(key)}", "give it a `purchase_price`, or a recipe", ((key,),))

    @cached_property
    def _occurrences(self) -> dict[tuple[str, str | None], set[OccurredVar]]:
        found: dict[tuple[str, str | None], set[OccurredVar]] = defaultdict(set)
        for grant in (it for source in self._sources.values() for it in source.effects):
            if isinstance(it := grant.milestone, OccurredVar):
                found[it.fact, it.about].add(it)
                found[it.fact, None].add(it)
        return dict(found)

    def _occurred(self, wanted: OccurredVar) -> Answer:
        keys = (wanted.about, WILDCARD) if wanted.about else (None,)
        alike = (it for key in keys for it in self._occurrences.get((wanted.fact, key), ()))
        found = sorted((it for it in alike if not wanted.detail or it.detail in (wanted.detail, WILDCARD)), key=repr)
        if (incident := self._content.get(wanted.about, Incident)) and incident.spread:
            return UsedVar(wanted.about)
        if found:
            return Gate(True, tuple(it for it in found if it != wanted))
        (reason, help), (who, what) = _NEVER_OCCURS[wanted.fact], _WHOEVER.get(wanted.fact, ("anyone", "of any sort"))
        words = {
            "about": code(wanted.about) if wanted.about else who,
            "detail": code(wanted.detail) if wanted.detail else what,
        }
        return Dead(reason.format_map(words), help, tuple(self._content.former_uses(wanted.about or wanted.detail)))
