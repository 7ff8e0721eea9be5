"""The actions that reach beyond the inn: people, the law, quests and the ending."""

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.clock import Halt
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.progress import Ending
from thetree.state.story import Actor
from thetree.systems.inn import progression
from thetree.systems.records import notices
from thetree.systems.social import bonds, duels, routes
from thetree.systems.story import conditions, narration
from treeschema import actions as schema


def add_feelings(sim: Simulation, changes: schema.FeelingChanges, roles: dict[str, Actor]) -> None:
    bonds.add_feelings(sim, actor_for(sim, changes.person, roles).id, changes)


def damage_shield(sim: Simulation, damage: schema.ShieldDamage, roles: dict[str, Actor]) -> None:
    bonds.damage_shield(sim, actor_for(sim, damage.person, roles).id, damage.amount)


def set_route_lock(sim: Simulation, change: schema.RouteChange, roles: dict[str, Actor]) -> None:
    actor = actor_for(sim, change.person, roles)
    routes.set_lock(sim, actor.id, Message(actor.name_key), change.lock, confirmed=change.irreversible)


def start_duel(sim: Simulation, challenge: schema.StartDuelArgs, roles: dict[str, Actor]) -> None:
    duels.start(
        sim, actor_for(sim, challenge.person, roles), roles, challenge.won_event or "", challenge.lost_event or ""
    )


def start_quest(sim: Simulation, quest_id: str) -> None:
    if progression.quest_state(sim, quest_id):
        raise RefusedError(Refusal(ResultCode.CONFLICT, Message(sim.phrases.refusal.already_so), quest_id))
    progression.start_quest(sim, quest_id)


def end_game(sim: Simulation, ending_id: str) -> None:
    if sim.state.progress.ending:
        return
    ending, arguments = sim.content.endings[ending_id], narration.placeholders(sim, {})
    epilogues: list[tuple[str, Message]] = []
    for epilogue in ending.epilogues.values():
        told = any(character == epilogue.character for character, _ in epilogues)
        if not told and conditions.all_hold(sim, epilogue.conditions):
            epilogues.append((epilogue.character or "", Message(epilogue.text, arguments)))
    title, text = Message(ending.title, arguments), Message(ending.text, arguments)
    sim.journal.edit(sim.state.progress).ending = Ending(ending_id, ending.outcome, sim.now, title, text, epilogues)
    notices.notify(sim, Severity.CRITICAL, "ending", title)


def end_if_bankrupt(sim: Simulation) -> None:
    ending_id = sim.content.economy_balance.bankruptcy_ending
    if ending_id and sim.state.clock.halt is Halt.BANKRUPT:
        end_game(sim, ending_id)


def actor_for(sim: Simulation, person: str, roles: dict[str, Actor]) -> Actor:
    try:
        return conditions.actor_named(sim, person, roles)
    except conditions.UncastError:
        reason = Message(sim.phrases.reason.exists, {"name": Message(sim.phrases.story.someone)})
        raise RefusedError(Refusal(ResultCode.NOT_FOUND, reason)) from None
