"""What the owner does with one person."""

from thetree.engine.arithmetic import clamp, scale
from thetree.engine.clock import day_of
from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message
from thetree.state.story import Actor
from thetree.systems.place.facilities import status, terms
from thetree.systems.records import ledger, standing
from thetree.systems.social import bonds, dialogue, duels, memories, presence
from thetree.systems.story import casting, conditions, reasons, undertakings, values
from treeschema.actions import ModifierTarget
from treeschema.kinds import TARGET, kind_of
from treeschema.kinds.character import OwnerAction, Reply
from treeschema.scalars import LedgerCategory, clock_face


def acquaintances(sim: Simulation) -> list[Actor]:
    """Returns the characters whom the player knows, and then the staff."""
    everyone = (acquaintance(sim, key) for key in (*sim.content.characters, *sim.state.workforce.staff))
    return [actor for actor in everyone if actor]


def acquaintance(sim: Simulation, key: str) -> Actor | None:
    if character := sim.content.characters.get(key):
        return Actor(key, key, character.display_name) if conditions.all_hold(sim, character.conditions) else None
    if guest := sim.state.guests.get(key):
        return Actor(key, guest.definition_id, guest.name_key)
    staff = sim.state.workforce.staff.get(key)
    return Actor(key, staff.role_id, staff.name_key) if staff and not staff.leaving else None


def suits(action: OwnerAction, target: Actor) -> bool:
    if target.id != target.definition_id:
        return action.target_filter.guests if kind_of(target.definition_id) == "guest" else action.target_filter.staff
    return action.target_filter.characters is None or target.id in action.target_filter.characters


def refusal_of(sim: Simulation, action_id: str, target: Actor) -> Refusal | None:
    action, name = sim.content.owner_actions[action_id], Message(target.name_key)
    relationship, place = bonds.find(sim, target.id), action.required_location
    ready_at = (
        relationship.last_used.get(action_id, -action.cooldown_minutes) + action.cooldown_minutes if relationship else 0
    )
    if not presence.is_here(sim, target.id):
        return Refusal(ResultCode.NO_ACCESS, sim.phrase("reason.exists", name=name), target.id)
    if duels.under_way(sim) or target.id in casting.locked_actor_ids(sim):
        return Refusal(ResultCode.LOCKED_BY_EVENT, sim.phrase("refusal.busy", name=name), target.id)
    if action.intent and (unheard := dialogue.refusal_of(sim, target.id)):
        return unheard
    if place and not any(terms.owner_is_at(sim, facility) for facility in status.built(sim, place)):
        return Refusal(ResultCode.INVALID_LOCATION, sim.phrase("refusal.go_there", name=values.name_of(sim, place)))
    if uses_today(sim, action_id, target.id) >= action.daily_limit:
        return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.enough_for_today"), target.id)
    if ready_at > sim.now:
        reason = sim.phrase("refusal.too_soon", day=day_of(ready_at), time=clock_face(ready_at))
        return Refusal(ResultCode.CONFLICT, reason, target.id)
    unmet = reasons.refusal_unless(sim, action.conditions, {TARGET: target})
    return unmet or reasons.shortage(sim, action_points=action.action_points, gold=action.gold)


def uses_today(sim: Simulation, action_id: str, target_id: str) -> int:
    relationship = bonds.find(sim, target_id)
    return relationship.uses_today.get(action_id, 0) if relationship else 0


def success_percent(sim: Simulation, action: OwnerAction, target_id: str) -> int:
    hundredths = (
        memories.regard(sim, target_id) * action.success.affinity_percent
        + bonds.feeling(sim, target_id, "trust") * action.success.trust_percent
        + bonds.feeling(sim, target_id, "fear") * action.success.fear_percent
    )
    return clamp(action.success.base + hundredths // 100, 0, 100)


def shield_damage(sim: Simulation, action_id: str, target_id: str) -> int:
    """The repeat penalty applies after resistance; then the floor, and then the cap."""
    action, balance = sim.content.owner_actions[action_id], sim.content.relationship_balance
    character = sim.content.characters.get(target_id)
    if character is None or not action.base_damage:
        return 0
    damage = (
        scale(action.base_damage, standing.modifier_percents(sim, ModifierTarget.SHIELD_DAMAGE, _tags_here(sim)))
        + (standing.value(sim, action.owner_stat) * balance.owner_stat_percent // 100 if action.owner_stat else 0)
        + bonds.feeling(sim, target_id, "trust") * balance.intel_percent // 100
        - character.shield.resistance
    )
    penalty = balance.repeat_penalties[min(uses_today(sim, action_id, target_id), len(balance.repeat_penalties) - 1)]
    return clamp(damage * (100 - penalty) // 100, 0, action.max_damage)


def _tags_here(sim: Simulation) -> tuple[str, ...]:
    """Returns the tags of the facility in which the owner is present."""
    room = sim.state.facilities.get(sim.state.workforce.owner_facility_id)
    definition = sim.content.facilities.get(room.definition_id) if room and terms.owner_is_at(sim, room) else None
    return definition.tags if definition else ()


def spend(sim: Simulation, source_id: str, action_points: int, gold: int) -> None:
    sim.journal.edit(sim.state.society).action_points -= action_points
    ledger.pay(sim, gold, LedgerCategory.COST_OF_GOODS, source=source_id)


def perform(sim: Simulation, action_id: str, target: Actor) -> None:
    action, damage = sim.content.owner_actions[action_id], shield_damage(sim, action_id, target.id)
    works = passes(sim, Stream.RELATIONSHIP, target.id, success_percent(sim, action, target.id))
    relationship = bonds.between(sim, target.id)
    sim.journal.add(relationship.uses_today, action_id, 1)
    sim.journal.put(relationship.last_used, action_id, sim.now)
    spend(sim, action_id, action.action_points, action.gold)
    standing.add_value(sim, "heat", action.risk)
    roles, reply = {TARGET: target}, reply_to(sim, action, target) if works else None
    if works:
        bonds.damage_shield(sim, target.id, damage)
        bonds.add_feelings(sim, target.id, (*action.effects, *(reply.effects if reply else ())))
    if action.intent or reply:
        dialogue.record(sim, target, action.intent, action.display_name, reply.mood if reply else 0)
    steps, result = (action.actions, action.result) if works else (action.failure_actions, action.failure_result)
    answer, more_steps = (reply.text, reply.actions) if reply else (None, ())
    undertakings.play_out(sim, action_id, (*steps, *more_steps), result, answer, roles=roles)


def reply_to(sim: Simulation, action: OwnerAction, target: Actor) -> Reply | None:
    """The one without conditions is tried last wherever it stands, so that another pack can add replies after it."""
    replies = sorted(action.replies.values(), key=lambda it: not it.conditions)
    return next((it for it in replies if conditions.all_hold(sim, it.conditions, {TARGET: target})), None)


def note_acquaintances(sim: Simulation) -> None:
    presence.note_acquaintances(sim, [key for key in sim.content.characters if acquaintance(sim, key)])
