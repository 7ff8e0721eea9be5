"""Duels, a round for each of the owner's orders."""

from thetree.engine.errors import RefusedError
from thetree.engine.randomness import Stream, draw, passes
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.relationships import Duel, Exchange
from thetree.state.staff import OWNER_ID
from thetree.state.story import Actor
from thetree.systems.inn.staff import owner, vitals
from thetree.systems.records import incidents, notices
from thetree.systems.social import bonds
from treeschema.commands import Move
from treeschema.kinds.character import Fighter
from treeschema.triggers import Fact

_ANYONE = Fighter()


def under_way(sim: Simulation) -> Duel | None:
    duel = sim.state.society.duel
    return duel if duel and not duel.result else None


def health_of(sim: Simulation, person: str) -> int:
    return 100 - sim.state.society.wounds.get(person, 0)


def start(sim: Simulation, opponent: Actor, roles: dict[str, Actor], won_event: str, lost_event: str) -> None:
    if under_way(sim):
        raise RefusedError(Refusal(ResultCode.CONFLICT, sim.phrase("refusal.duel_under_way")))
    move_by = sim.now + sim.content.relationship_balance.duels.move_minutes
    sim.journal.edit(sim.state.society).duel = Duel(opponent, dict(roles), won_event, lost_event, move_by)
    notices.notify(sim, Severity.CRITICAL, "duel", sim.phrase("notice.duel", name=Message(opponent.name_key)), OWNER_ID)


def fight_on_without_orders(sim: Simulation) -> None:
    if not (duel := under_way(sim)):
        # Only an action of the story's starts one.
        sim.naps.sleep(fight_on_without_orders)
    elif sim.now >= duel.move_by:
        with sim.transaction():
            fight_round(sim, duel, Move.STRIKE)


def fight_round(sim: Simulation, duel: Duel, move: Move) -> None:
    balance, other = sim.content.relationship_balance.duels, duel.opponent.id
    sim.journal.edit(duel).move_by = sim.now + balance.move_minutes
    if other not in sim.content.characters and other not in sim.state.movement.bodies:
        _end(sim, duel, "draw")
    elif move is Move.SURRENDER:
        _end(sim, duel, "surrendered")
    elif move is Move.FLEE and passes(sim, Stream.RELATIONSHIP, OWNER_ID, balance.flee_percent):
        _end(sim, duel, "fled")
    elif result := _exchange_blows(sim, duel, move) or ("draw" if duel.round >= balance.max_rounds else ""):
        _end(sim, duel, result)
    else:
        duel.round, duel.owner_guarded = duel.round + 1, move is Move.GUARD


def _exchange_blows(sim: Simulation, duel: Duel, move: Move) -> str:
    balance, other = sim.content.relationship_balance.duels, duel.opponent.id
    character = sim.content.characters.get(other)
    fighters = {OWNER_ID: balance.owner, other: character.fighter if character else _ANYONE}
    edge = {OWNER_ID: balance.guard_opening * duel.owner_guarded, other: 0}
    initiative = {
        key: it.speed + edge[key] + draw(sim, Stream.RELATIONSHIP, key, 0, balance.highest_roll)
        for key, it in fighters.items()
    }
    for striker in sorted(fighters, key=lambda key: (-initiative[key], key != OWNER_ID)):
        struck = other if striker == OWNER_ID else OWNER_ID
        if striker == OWNER_ID and move is not Move.STRIKE:
            continue
        status = edge[striker] - balance.wounded_penalty * (health_of(sim, striker) < balance.wounded_below)
        defense = fighters[struck].defense + balance.guard_defense * (struck == OWNER_ID and move is Move.GUARD)
        margin = (
            fighters[striker].skill
            + fighters[striker].equipment
            + status
            - defense
            + draw(sim, Stream.RELATIONSHIP, striker, 0, balance.highest_roll)
        )
        damage = max(0, fighters[striker].damage + margin - fighters[struck].armor) if margin >= 0 else None
        sim.journal.append(duel.exchanges, Exchange(duel.round, striker == OWNER_ID, damage))
        sim.journal.add(sim.state.society.wounds, struck, min(damage or 0, health_of(sim, struck)))
        if damage and health_of(sim, struck) <= fighters[struck].yields_at:
            return "won" if struck == other else "lost"
    return ""


def _end(sim: Simulation, duel: Duel, result: str) -> None:
    balance, other = sim.content.relationship_balance.duels, duel.opponent.id
    duel.result = result
    if result != "draw":
        bonds.add_feelings(
            sim, other, [("fear", balance.fear_on_defeat if result == "won" else -balance.fear_on_defeat)]
        )
    if staff := sim.state.workforce.staff.get(other):
        vitals.hurt(sim, staff, 100 - health_of(sim, other))
        sim.journal.discard(sim.state.society.wounds, other)
    if duel.exchanges:
        incidents.create(sim, balance.incident, owner.whereabouts(sim))
    name = Message(duel.opponent.name_key)
    notices.notify(sim, Severity.INFO, "duel_over", sim.phrase(f"duel.{result}", name=name), OWNER_ID)
    sim.emit(Fact.DUEL_ENDED, "relationships", other, event=duel.won_event if result == "won" else duel.lost_event)
