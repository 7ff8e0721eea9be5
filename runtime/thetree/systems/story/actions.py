"""The one executor of actions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from thetree.engine.errors import RefusedError
from thetree.engine.randomness import Stream, pick_weighted
from thetree.engine.simulation import Simulation
from thetree.state.goods import DOCK
from thetree.state.message import Message
from thetree.state.standing import Modifier
from thetree.state.story import Actor, Payment
from thetree.systems.inn.economy import demand
from thetree.systems.law import inspections, raids
from thetree.systems.place.facilities import status
from thetree.systems.records import inventory, ledger, standing
from thetree.systems.story import (
    annal_writer,
    conditions,
    inn_actions,
    island_actions,
    schedule,
    social_actions,
    wider_actions,
)
from treeschema import actions as schema
from treeschema.actions import Action
from treeschema.scalars import LedgerCategory


@dataclass
class Script:
    """One run of a list of actions: whom it is for, and what it leaves for the event to tell."""

    event_id: str
    roles: dict[str, Actor]
    skips_failures: bool = False
    results: list[str | Message] = field(default_factory=list)
    """Keys of story text, and messages that are filled in already."""
    payments: list[Payment] = field(default_factory=list)
    instance_id: str = ""


def apply_all(sim: Simulation, actions: Iterable[Action], script: Script) -> None:
    """Raises `RefusedError` at the first action that fails, unless the script skips failures."""
    for action in actions:
        try:
            with sim.transaction():
                _EXECUTORS[type(action)](sim, action.body, script)
        except RefusedError:
            if not script.skips_failures:
                raise


def _add_counter(sim: Simulation, change: schema.CounterChange, _: Script) -> None:
    standing.set_counter(sim, change.name, standing.counter(sim, change.name) + change.amount)


def _add_value(sim: Simulation, changes: schema.ValueChanges, _: Script) -> None:
    for name, amount in changes:
        add_value(sim, name, amount)


def add_value(sim: Simulation, name: str, amount: int) -> None:
    if name == "materials":
        inventory.add_materials(sim, max(amount, -sim.state.goods.materials))
    else:
        standing.add_value(sim, name, amount)


def _add_ledger_entry(sim: Simulation, payment: schema.Payment, script: Script) -> None:
    if payment.gold >= 0:
        category = payment.category or LedgerCategory.REVENUE
        number = ledger.earn(sim, payment.gold, category, source=script.event_id)
    else:
        category = payment.category or LedgerCategory.COST_OF_GOODS
        pay = ledger.pay if payment.if_short is schema.IfShort.FAIL else ledger.pay_or_owe
        number = pay(sim, -payment.gold, category, source=script.event_id)
    sim.journal.append(script.payments, Payment(number, payment.gold, category))


def _add_or_remove_item(sim: Simulation, change: schema.ItemChange, _: Script) -> None:
    if change.count >= 0:
        inventory.create(sim, DOCK, change.item, change.count)
    else:
        inventory.take(sim, {change.item: -change.count})


def _add_modifier(sim: Simulation, modifier: schema.Modifier, _: Script) -> None:
    standing.add_modifier(sim, Modifier(modifier.target, modifier.percent, modifier.tag, sim.now + modifier.minutes))
    demand.recompute(sim)
    status.refresh_all(sim)


def _branch(sim: Simulation, branch: schema.Branch, script: Script) -> None:
    apply_all(
        sim, branch.then if conditions.all_hold(sim, branch.conditions, script.roles) else branch.otherwise, script
    )


def _random(sim: Simulation, outcomes: dict[str, schema.RandomOutcome], script: Script) -> None:
    weights = {name: outcome.weight for name, outcome in outcomes.items()}
    drawn = pick_weighted(sim, Stream.EVENT, script.event_id, weights)
    outcome = outcomes.get(sim.fixed_outcome or drawn) or outcomes[drawn]
    if outcome.result:
        sim.journal.append(script.results, outcome.result)
    apply_all(sim, outcome.actions, script)


def _pass_rumour(sim: Simulation, telling: schema.PassRumourArgs, script: Script) -> None:
    for message in social_actions.pass_rumour(sim, telling, script.roles):
        sim.journal.append(script.results, message)


_EXECUTORS: dict[type, Callable[[Simulation, Any, Script], None]] = {
    schema.SetFlag: lambda sim, flag, _: standing.set_flag(sim, flag, on=True),
    schema.ClearFlag: lambda sim, flag, _: standing.set_flag(sim, flag, on=False),
    schema.AddCounter: _add_counter,
    schema.SetCounter: lambda sim, it, _: standing.set_counter(sim, it.name, it.value),
    schema.AddValue: _add_value,
    schema.AddLedgerEntry: _add_ledger_entry,
    schema.AddOrRemoveItem: _add_or_remove_item,
    schema.ScheduleEvent: lambda sim, it, script: schedule.add(sim, it, script.roles, script.instance_id),
    schema.CancelEvent: lambda sim, event_id, _: schedule.cancel(sim, event_id),
    schema.AddModifier: _add_modifier,
    schema.SetFacilityState: lambda sim, change, _: inn_actions.set_facility_state(sim, change),
    schema.CreateIncident: lambda sim, mishap, script: inn_actions.create_incident(sim, mishap, script.roles),
    schema.CreateTask: lambda sim, chore, _: inn_actions.create_task(sim, chore),
    schema.TeleportEntityForRecovery: lambda sim, it, script: inn_actions.teleport(sim, script.roles.get(it.actor)),
    schema.AddRelationshipValue: lambda sim, it, script: wider_actions.add_feelings(sim, it, script.roles),
    schema.DamageShield: lambda sim, it, script: wider_actions.damage_shield(sim, it, script.roles),
    schema.SetRouteLock: lambda sim, it, script: wider_actions.set_route_lock(sim, it, script.roles),
    schema.StartDuel: lambda sim, it, script: wider_actions.start_duel(sim, it, script.roles),
    schema.StartRumour: lambda sim, it, script: social_actions.start_rumour(sim, it, script.roles),
    schema.PassRumour: _pass_rumour,
    schema.HushRumour: lambda sim, it, script: social_actions.hush_rumour(sim, it, script.roles),
    schema.WriteAnnal: lambda sim, annal_id, _: annal_writer.write(sim, annal_id),
    schema.SwayGuest: lambda sim, it, script: social_actions.sway_guest(sim, it, script.roles),
    schema.GiveGear: lambda sim, it, _: island_actions.give_gear(sim, it),
    schema.PutOnIsland: lambda sim, it, _: island_actions.put_on_island(sim, it),
    schema.StartInspection: lambda sim, visit, _: inspections.schedule(sim, sim.now + visit.after_minutes),
    schema.StartRaid: lambda sim, raid_id, _: raids.schedule(sim, raid_id, sim.now),
    schema.BeginQuest: lambda sim, quest_id, _: wider_actions.start_quest(sim, quest_id),
    schema.EndGame: lambda sim, ending_id, _: wider_actions.end_game(sim, ending_id),
    schema.If: _branch,
    schema.Random: _random,
}
