"""The actions on feelings, routes, duels, rumours and guests."""

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.guests import Departure
from thetree.state.message import Message
from thetree.state.staff import OWNER_ID
from thetree.systems.inn import behaviour
from thetree.systems.inn.guests import arrivals, stay
from thetree.systems.place.facilities import status
from thetree.systems.social import bonds, duels, presence, routes, rumours
from thetree.systems.story import limits, readers, reasons
from thetree.systems.story.actions.executor import ActionRun, absent, actor_for, apply
from treeschema import actions as schema
from treeschema.scalars import RouteLock
from treeschema.values import FEELINGS


@apply.register
def _add_relationship_value(action: schema.AddRelationshipValue, sim: Simulation, run: ActionRun) -> None:
    changes = action.add_relationship_value
    bonds.add_feelings(
        sim,
        actor_for(sim, changes.person, run).id,
        [(name, run.number(sim, getattr(changes, name))) for name in FEELINGS],
    )


@apply.register
def _damage_shield(action: schema.DamageShield, sim: Simulation, run: ActionRun) -> None:
    damage = action.damage_shield
    bonds.damage_shield(sim, actor_for(sim, damage.person, run).id, run.number(sim, damage.amount))


@apply.register
def _set_route_lock(action: schema.SetRouteLock, sim: Simulation, run: ActionRun) -> None:
    change = action.set_route_lock
    actor = actor_for(sim, change.person, run)
    before = routes.lock_of(sim, actor.id)
    routes.set_lock(sim, actor.id, Message(actor.name_key), change.lock, confirmed=change.irreversible)
    if before is not routes.lock_of(sim, actor.id) is RouteLock.EXCLUSIVE_PENDING:
        limits.summon(sim, run.event_id)


@apply.register
def _start_duel(action: schema.StartDuel, sim: Simulation, run: ActionRun) -> None:
    challenge = action.start_duel
    duels.start(
        sim, actor_for(sim, challenge.person, run), run.roles, challenge.won_event or "", challenge.lost_event or ""
    )
    limits.summon(sim, run.event_id)


@apply.register
def _start_rumour(action: schema.StartRumour, sim: Simulation, run: ActionRun) -> None:
    sighting = action.start_rumour
    witness = actor_for(sim, sighting.person, run)
    room = presence.room_of(sim, witness.id)
    if sighting.facility and not (room and room.definition_id == sighting.facility):
        room = next(iter(status.built(sim, sighting.facility)), None)
        if room is None:
            raise absent(sim, sim.content.facilities[sighting.facility].display_name)
    rumours.start(sim, sighting.rumour, witness.id, room)


@apply.register
def _pass_rumour(action: schema.PassRumour, sim: Simulation, run: ActionRun) -> None:
    telling = action.pass_rumour
    teller = actor_for(sim, telling.teller, run)
    hearer_id = actor_for(sim, telling.hearer, run).id if telling.hearer else OWNER_ID
    told = rumours.tell_news(sim, teller.id, hearer_id, telling.rumour)
    if told is None:
        reason = sim.phrase("refusal.no_news", name=Message(teller.name_key))
        raise RefusedError(Refusal(ResultCode.NOT_FOUND, reason))
    if not telling.hearer:
        text = readers.rumour_text(sim, told.rumour, is_shown=True)
        sim.journal.append(run.results, sim.phrase("story.hearsay", text=text))


@apply.register
def _hush_rumour(action: schema.HushRumour, sim: Simulation, run: ActionRun) -> None:
    hush = action.hush_rumour
    rumours.hush(sim, hush.rumour, actor_for(sim, hush.person, run).id if hush.person else None)


@apply.register
def _sway_guest(action: schema.SwayGuest, sim: Simulation, run: ActionRun) -> None:
    sway = action.sway_guest
    if guest := sim.state.guests.get(actor_for(sim, sway.person, run).id):
        stay.sway(sim, guest, run.number(sim, sway.satisfaction), forgives=sway.forgives)
        if sway.leaves:
            behaviour.send_away(sim, guest, Departure.DISSATISFIED)


@apply.register
def _send_away(action: schema.SendAway, sim: Simulation, run: ActionRun) -> None:
    if guest := sim.state.guests.get(actor_for(sim, action.send_away, run).id):
        for member in (guest, *stay.companions(sim, guest)):
            behaviour.send_away(sim, member, Departure.SENT_AWAY)


@apply.register
def _spawn_guest(action: schema.SpawnGuest, sim: Simulation, run: ActionRun) -> None:
    definition = sim.content.guests[action.spawn_guest.guest]
    if refusal := reasons.refusal_unless(sim, definition.conditions):
        raise RefusedError(refusal)
    if definition.disabled or not arrivals.has_room_for(sim, 1):
        raise RefusedError(Refusal(ResultCode.OCCUPIED, sim.phrase("refusal.not_the_moment")))
    limits.require_room_in_the_books(sim)
    arrivals.enter_group(sim, action.spawn_guest.guest, 1)
