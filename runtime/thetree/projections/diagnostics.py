"""Answers for whoever has to find out why a game went wrong. Each is plain data, by IDs, and changes nothing."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from thetree.engine.grid import cell_of
from thetree.engine.simulation import Simulation
from thetree.projections import books, people
from thetree.projections.words import Translator
from thetree.state.log import Log
from thetree.systems.inn.guests import needs
from thetree.systems.place import mana, paths, world
from thetree.systems.records import ledger
from treeschema.scalars import Need

Report = dict[str, Any]


class NotInGameError(Exception):
    """The message names what was asked for."""


def entities(sim: Simulation, _: Translator) -> Report:
    """The IDs that the other diagnostics take."""
    state = sim.state
    return {
        "facilities": [*state.facilities],
        "guests": [*state.guests],
        "staff": [*state.workforce.staff],
        "tasks": [*state.workforce.tasks],
        "jobs": [*state.construction.jobs],
        "events": [it.id for it in (state.story.open, *state.story.waiting.values()) if it] + [*state.story.scheduled],
        "commands": sorted(record.command.command_id for record in state.commands.records.values()),
    }


def dump_entity(sim: Simulation, _: Translator, entity_id: str) -> Report:
    """Everything that the state files under this ID, by where it is kept."""
    if found := dict(_filed_under(entity_id, sim.state, "")):
        return found
    raise NotInGameError(f"entity {entity_id!r}")


def trace_command(sim: Simulation, words: Translator, command_id: int) -> Report:
    commands = sim.state.commands
    if (key := commands.keys.get(str(command_id))) is None:
        forgotten = 0 < command_id <= commands.forgotten_up_to
        raise NotInGameError(f"command {command_id}" + " any longer; old commands are forgotten" * forgotten)
    record = commands.records[key]
    return {
        "command": record.command,
        "result": record.refusal.code if record.refusal else "OK" if record.processed else "PENDING",
        "reason": words.say(record.refusal.reason) if record.refusal else None,
        "recent_effects": [asdict(it) for it in sim.state.history.entries if it.causation_command_id == command_id],
    }


def trace_guest_decision(sim: Simulation, words: Translator, guest_id: str) -> Report:
    """What the guest is doing, and the sums by which they would choose now."""
    if (detail := people.guest_detail(sim, words, guest_id)) is None:
        raise NotInGameError(f"guest {guest_id!r}")
    guest = sim.state.guests[guest_id]
    return {
        "kind": guest.definition_id,
        "state": guest.state,
        "facility_id": guest.facility_id,
        "thinks_again_at": detail.deadline_at,
        "leaves_at": detail.leaves_at,
        "purse": detail.purse,
        "needs_in_tenths": {need.value: needs.current(sim, guest)[need] for need in Need},
        "best_options": [
            {"facility_id": it.facility_id, "service": it.name, "utility": it.utility, "parts": dict(it.parts)}
            for it in detail.options
        ],
        "recent_events": _recent_events(sim, guest_id),
    }


def trace_task(sim: Simulation, _: Translator, task_id: str) -> Report:
    state = sim.state
    if (task := state.workforce.tasks.get(task_id)) is None:
        raise NotInGameError(f"task {task_id!r}")
    distances = paths.distances(sim, task.goals, staff=True)

    def standing_of(staff_id: str) -> Report:
        staff, body = state.workforce.staff[staff_id], state.movement.bodies.get(staff_id)
        cost = paths.nearest_cost(distances, (body.node,)) if body else None
        return {"role": staff.role_id, "state": staff.state, "task_id": staff.task_id, "path_cost": cost}

    return {
        "task": task,
        "goal_cells": [f"{x}, {y}" for x, y in map(cell_of, task.goals)],
        "reservations": {key: state.goods.reservations.get(key) for key in task.reservation_ids},
        "staff": {staff_id: standing_of(staff_id) for staff_id in state.workforce.staff},
        "recent_events": _recent_events(sim, task_id),
    }


def validate_ledger(sim: Simulation, _: Translator) -> Report:
    kept, replayed = sim.state.ledger.balances, ledger.replayed_balances(sim)
    drift = (
        f"{account} is cached as {kept.get(account, 0)}, and its entries come to {replayed.get(account, 0)}"
        for account in sorted({*kept, *replayed})
        if kept.get(account) != replayed.get(account)
    )
    return {"entries": len(sim.state.ledger_entries.entries), "faults": [*ledger.faults(sim), *drift]}


def rebuild_derived_graphs(sim: Simulation, _: Translator) -> Report:
    """Built afresh beside the game's own."""
    fresh, state = Simulation(sim.state, sim.content), sim.state

    def cut_off(*, staff: bool) -> list[str]:
        distances = paths.distances(fresh, (state.world.entrance,), staff=staff)
        return [
            it.id
            for it in state.facilities.values()
            if paths.nearest_cost(distances, it.staff_doors if staff else it.doors) is None
        ]

    return {
        "occupied_cells": len(fresh.cached(world.occupants)),
        "fixtures": {function.value: len(nodes) for function, nodes in fresh.cached(world.fixtures).items() if nodes},
        "mana_networks": len(fresh.cached(mana.networks)),
        "out_of_guests_reach": cut_off(staff=False),
        "out_of_staff_reach": cut_off(staff=True),
    }


def export_balance_snapshot(sim: Simulation, words: Translator) -> Report:
    state, figures = sim.state, books.books(sim, words)
    accounts: Counter[str] = Counter()
    for account, gold in state.ledger.balances.items():
        accounts[account.partition(":")[0]] += gold
    return {
        "gold": figures.cash,
        "assets": figures.assets,
        "debt": figures.arrears + figures.loan,
        "materials": state.goods.materials,
        "rank": state.standing.rank,
        "reputation": state.standing.reputation,
        "balance_versions": state.standing.balance_versions,
        "accounts": dict(sorted(accounts.items())),
        "stock": dict(sorted((Counter(state.goods.created) - Counter(state.goods.destroyed)).items())),
        "services_by_facility": {it.id: it.lifetime.services for it in state.facilities.values()},
        "days": [
            {"day": it.day, "guests": it.guests, "services": it.services, "profit": it.profit, "gold": it.gold}
            for it in state.days.entries
        ],
    }


def _filed_under(entity_id: str, part: object, path: str) -> Iterator[tuple[str, object]]:
    if isinstance(part, Struct | dict) and not isinstance(part, Log):
        for key, value in (part if isinstance(part, dict) else asdict(part)).items():
            is_key = isinstance(part, dict) and entity_id in (key, key.partition(":")[2] or None)
            if is_key or getattr(value, "id", None) == entity_id:
                yield f"{path}{key}", value
            else:
                yield from _filed_under(entity_id, value, f"{path}{key}.")


def _recent_events(sim: Simulation, entity_id: str) -> list[Report]:
    return [
        {"minute": it.absolute_minute, "event": it.event_type, "entity_ids": it.entity_ids}
        for it in sim.state.history.entries
        if entity_id in it.entity_ids
    ]
