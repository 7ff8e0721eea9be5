"""The command queue. Each command is checked when issued and again when due, applied at most once, and recorded."""

from bisect import bisect
from typing import Any

from msgspec.structs import replace
from pydantic import ValidationError

from thetree.commands import (
    boundary,
    building,
    expedition,
    facilities,
    money,
    people,
    progress,
    reading,
    staff,
    story,
    trade,
    undo,
)
from thetree.commands.handler import Handler
from thetree.engine.clock import SUBSTEPS_PER_MINUTE, business_day_of
from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.clock import Halt
from thetree.state.commands import Command, CommandRecord, Refusal, ResultCode
from thetree.state.notices import Severity
from thetree.systems.expedition.context import refusal_while_away
from thetree.systems.inn.economy.settlement import KEPT_DAYS
from treeschema.commands import Payload

_MODULES = boundary, building, expedition, facilities, money, people, progress, reading, staff, story, trade, undo
HANDLERS: dict[str, Handler[Any]] = {it.payload.command: it for module in _MODULES for it in module.HANDLERS}


def command_for(payload: Payload, **envelope: Any) -> Command:
    return Command(type=payload.command, payload=payload.model_dump(mode="json"), **envelope)


def check(sim: Simulation, command: Command) -> Refusal | None:
    halt = sim.state.clock.halt
    try:
        handler = HANDLERS[command.type]
        payload = handler.payload.model_validate(command.payload)
    except (KeyError, ValidationError):
        return Refusal(ResultCode.INVALID_PAYLOAD, sim.phrase("refusal.invalid_payload"))
    if not 0 <= command.substep < SUBSTEPS_PER_MINUTE:
        return Refusal(ResultCode.INVALID_PAYLOAD, sim.phrase("refusal.invalid_payload"))
    if halt is Halt.BANKRUPT:
        return Refusal(ResultCode.STATE_CHANGED, sim.phrase("refusal.game_over"))
    if halt and handler.moves_gold:
        return Refusal(
            ResultCode.CONFLICT, sim.phrase("refusal.books_unbalanced"), mend=sim.phrase("refusal.retry_settlement")
        )
    if _target_has_changed(sim, command):
        return _conflict(sim)
    return (refusal_while_away(sim) if handler.needs_the_owner else None) or handler.check(sim, payload)


def accept(sim: Simulation, command: Command, *, earliest: int) -> CommandRecord:
    """Queues a command for `earliest` or later. One that is refused or already known changes nothing."""
    commands = sim.state.commands
    if command.command_id or command.idempotency_key in commands.records:
        return _answer_resend(sim, command)
    if refusal := check(sim, command):
        return CommandRecord(command, processed=True, refusal=refusal)
    number = sim.next_number("command")
    key = command.idempotency_key or f"#{number}"
    while key in commands.records:
        key += "#"
    accepted = replace(
        command,
        command_id=number,
        sequence=number,
        idempotency_key=key,
        issued_at=sim.state.clock.minute,
        execute_at=max(command.execute_at, earliest),
    )
    record = commands.records[key] = CommandRecord(accepted)
    commands.keys[str(number)] = key
    place = bisect(commands.pending, _turn(accepted), key=lambda pending: _turn(commands.records[pending].command))
    commands.pending.insert(place, key)
    return record


def run_next_due(sim: Simulation) -> bool:
    """Runs the first command that is due at the effective minute, and says whether there was one."""
    commands = sim.state.commands
    if not commands.pending or commands.records[commands.pending[0]].command.execute_at > sim.now:
        return False
    record = commands.records[commands.pending.pop(0)]
    sim.command_id = record.command.command_id
    record.refusal = _execute(sim, record.command)
    record.processed = True
    if record.refusal:
        sim.log(
            Severity.INFO, "commands", "COMMAND_REFUSED", type=record.command.type, result=record.refusal.code.value
        )
    if (handler := HANDLERS.get(record.command.type)) and handler.is_fleeting:
        del commands.records[commands.keys.pop(str(sim.command_id))]
    sim.command_id = 0
    return True


def forget_old(sim: Simulation) -> None:
    commands = sim.journal.edit(sim.state.commands)
    for key, record in sorted(commands.records.items()):
        if record.processed and business_day_of(record.command.execute_at) <= sim.business_day - KEPT_DAYS:
            commands.forgotten_up_to = max(commands.forgotten_up_to, record.command.command_id)
            sim.journal.pop(commands.records, key)
            sim.journal.pop(commands.keys, str(record.command.command_id))


def _execute(sim: Simulation, command: Command) -> Refusal | None:
    if refusal := check(sim, command):
        # It passed this check when it was issued, so the game has moved on since.
        return refusal if _target_has_changed(sim, command) else replace(refusal, code=ResultCode.STATE_CHANGED)
    handler = HANDLERS[command.type]
    try:
        with sim.naps.suspended(), sim.transaction():
            handler.apply(sim, handler.payload.model_validate(command.payload))
    except RefusedError as error:
        return error.refusal
    return None


def _answer_resend(sim: Simulation, command: Command) -> CommandRecord:
    commands = sim.state.commands
    key = commands.keys.get(str(command.command_id)) if command.command_id else command.idempotency_key
    if key is None:
        too_old = Refusal(ResultCode.CONFLICT, sim.phrase("refusal.resent_too_late"))
        return CommandRecord(
            command, True, too_old if command.command_id <= commands.forgotten_up_to else _conflict(sim)
        )
    known = commands.records[key]
    same = (command.type, command.payload, command.idempotency_key) == (known.command.type, known.command.payload, key)
    return known if same else CommandRecord(command, True, _conflict(sim))


def _target_has_changed(sim: Simulation, command: Command) -> bool:
    if command.expected_revision is None or command.type not in HANDLERS:
        return False
    handler = HANDLERS[command.type]
    return handler.revision(sim, handler.payload.model_validate(command.payload)) not in (
        None,
        command.expected_revision,
    )


def _conflict(sim: Simulation) -> Refusal:
    return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.conflict"), mend=sim.phrase("refusal.look_again"))


def _turn(command: Command) -> tuple[int, int, int]:
    return command.execute_at, command.substep, command.sequence
