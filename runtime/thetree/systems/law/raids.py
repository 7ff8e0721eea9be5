"""Raids. Raiders walk to what they want, and each round changes them, the defenders, the door and the loot."""

from functools import partial

from thetree.engine.arithmetic import divide_up
from thetree.engine.clock import MINUTES_PER_HOUR, day_of
from thetree.engine.errors import RefusedError
from thetree.engine.grid import FLOOR
from thetree.engine.randomness import Stream, draw, pick
from thetree.engine.simulation import Simulation
from thetree.state.authority import Raid
from thetree.state.commands import Refusal, ResultCode
from thetree.state.facilities import Facility
from thetree.state.goods import DOCK
from thetree.state.message import Message
from thetree.state.movement import Body
from thetree.state.notices import AutoPause, Severity
from thetree.state.staff import HUNDREDTHS, Staff
from thetree.state.world import Node
from thetree.systems.inn.staff import tasks, vitals
from thetree.systems.law import evidence
from thetree.systems.place import environment, movement, paths
from thetree.systems.place.facilities import care, status, terms
from thetree.systems.place.graph import Graph
from thetree.systems.records import incidents, inventory, ledger, notices, standing
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.kinds.law import EntryPoint, Objective, Wave
from treeschema.scalars import MINUTES_PER_DAY, LedgerCategory, Skill, TaskType, clock_face
from treeschema.space import Aspect
from treeschema.triggers import Fact


def schedule(sim: Simulation, definition_id: str, minute: int, levy: int = 0) -> None:
    if sim.state.authority.raid:
        raise RefusedError(Refusal(ResultCode.CONFLICT, sim.phrase("refusal.raid_under_way")))
    definition = sim.content.raids[definition_id]
    if definition.warning_minutes:
        minute = divide_up(max(minute, sim.now + definition.warning_minutes), MINUTES_PER_HOUR) * MINUTES_PER_HOUR
    growth, value = definition.growth, partial(standing.value, sim)
    grown = (growth.at_full_influence * value("influence") + growth.at_full_heat * value("heat")) // 100
    grown += growth.per_rank * (value("rank") - 1)
    raid = Raid(sim.next_id("raid"), definition_id, minute, strength_percent=100 + grown, levy=levy)
    sim.journal.edit(sim.state.authority).raid = raid
    sim.naps.wake(run)
    if minute > sim.now:
        word = sim.phrase(
            "notice.raid_announced",
            name=_name(sim, raid),
            time=clock_face(minute),
            strength=strongest(sim, raid),
            defense=sum(defense_parts(sim, raid, expected_guards(sim, raid)).values()),
        )
        _tell(sim, raid, word, Severity.WARNING)
        sim.emit(Fact.RAID_ANNOUNCED, "authority", raid.id, raid=definition_id)


def schedule_law_raid(sim: Simulation, levy: int = 0) -> None:
    """Schedules the law's raid, in place of any that has not begun. One that has is trouble enough."""
    penalties, raid = sim.content.authority_balance.penalties, sim.state.authority.raid
    if raid is None or not has_begun(raid):
        sim.journal.edit(sim.state.authority).raid = None
        schedule(sim, penalties.raid, sim.now + penalties.raid_after_minutes, levy + (raid.levy if raid else 0))


def run(sim: Simulation) -> None:
    raid = sim.state.authority.raid
    if raid is None:
        sim.naps.sleep(run)
        return
    movement.take_stopped(sim, raid.raider_ids)
    if raid.retreating:
        _retreat(sim, raid)
    elif not raid.raider_ids:
        if sim.now >= raid.until:
            _attack(sim, raid)
        else:
            sim.naps.sleep(run, until=raid.until)
    elif sim.now >= raid.until:
        turn_back(sim, raid)
    elif sim.now >= raid.next_round_at:
        raid.next_round_at = sim.now + sim.content.authority_balance.defense.round_minutes
        _round(sim, raid)


def turn_back(sim: Simulation, raid: Raid, *, for_good: bool = False) -> None:
    sim.journal.edit(raid).retreating = True
    if for_good:
        raid.wave = len(sim.content.raids[raid.definition_id].waves)
    for task in [task for task in sim.state.workforce.tasks.values() if task.type is TaskType.GUARD]:
        tasks.cancel(sim, task)


def defenders(sim: Simulation) -> list[Staff]:
    return [staff for staff, _ in tasks.under_way(sim, (TaskType.GUARD,))]


def has_begun(raid: Raid) -> bool:
    return bool(raid.raider_ids or raid.wave)


def expected_guards(sim: Simulation, raid: Raid) -> list[Staff]:
    """Lists those who are fit to fight and whose shift covers the raid, as many as are called."""
    minute = sim.now if has_begun(raid) else raid.until

    def is_on_shift(staff: Staff) -> bool:
        shifts = ((day, staff.overrides.get(str(day), staff.contract)) for day in (day_of(minute) - 1, day_of(minute)))
        return any(0 <= minute - (day - 1) * MINUTES_PER_DAY - it.start < it.minutes for day, it in shifts)

    return [
        it
        for it in sim.state.workforce.staff.values()
        if TaskType.GUARD in sim.content.roles[it.role_id].permitted_task_tags
        and it.health >= sim.content.staff_balance.health.unfit
        and it.detained_until <= minute
        and not it.on_strike
        and is_on_shift(it)
    ][: sim.content.authority_balance.defense.defenders]


def target_of(sim: Simulation, raid: Raid) -> tuple[Objective, Facility | None]:
    """Gives what the raiders are after and where it is: for a wave that has yet to come, as the inn stands now."""
    if raid.raider_ids and raid.objective:
        return raid.objective, sim.state.facilities.get(raid.facility_id)
    objectives = sim.content.raids[raid.definition_id].objectives
    return next(((it, place) for it in objectives if (place := _place_of(sim, it))), (Objective.GOLD, None))


def strength_of(raid: Raid, wave: Wave) -> int:
    return max(1, wave.threat_strength * raid.strength_percent // 100)


def strongest(sim: Simulation, raid: Raid, first_wave: int = 0) -> int:
    return max((strength_of(raid, it) for it in sim.content.raids[raid.definition_id].waves[first_wave:]), default=0)


def door_of(sim: Simulation, raid: Raid) -> int:
    """Gives what the raiders have yet to get through after the staff. Hired guards stand at the door."""
    return raid.door if has_begun(raid) else sim.content.authority_balance.defense.door_integrity + 2 * raid.hired


def levy_of(sim: Simulation, raid: Raid) -> int:
    return raid.levy + sim.content.raids[raid.definition_id].levy_per_strength * strongest(sim, raid)


def plunder(sim: Simulation, raid: Raid, cash: int, carried: int) -> int:
    """Gives the gold that one round of looting takes from this much cash."""
    definition = sim.content.raids[raid.definition_id]
    gold, most = cash * definition.loot_percent // 100, definition.most_loot_per_strength
    within_reach = max(0, 100 - raid.hidden_percent)
    gold = gold * within_reach // 100
    return gold if most is None else max(0, min(gold, most * strongest(sim, raid) * within_reach // 100 - carried))


def defense_parts(sim: Simulation, raid: Raid, staff: list[Staff]) -> dict[str, int]:
    balance, facility = sim.content.authority_balance.defense, target_of(sim, raid)[1]
    place = facility.doors[0] if facility else sim.state.world.entrance
    guards = [
        (balance.guard_strength + it.skills.get(Skill.SECURITY, 0) // balance.skill_per_strength, it.fatigue)
        for it in staff
    ]
    working = (it for it in sim.state.facilities.values() if it.state in status.WORKING)
    security = environment.level(sim, Aspect.SECURITY, place) - sim.content.construction_balance.environment.base
    return {
        "guards": sum(strength for strength, _ in guards),
        "hired": raid.hired,
        "works": sum(sim.content.facilities[it.definition_id].defense for it in working),
        "terrain": security * balance.terrain_percent // 100,
        "command": balance.command * bool(facility and terms.owner_is_at(sim, facility)),
        "fatigue": -sum(
            strength * fatigue * balance.fatigue_percent // (100 * 100 * HUNDREDTHS) for strength, fatigue in guards
        ),
        "entries": -balance.per_extra_entry * (len(set(wave_of(sim, raid).entry_points)) - 1),
    }


def wave_of(sim: Simulation, raid: Raid) -> Wave:
    waves = sim.content.raids[raid.definition_id].waves
    return waves[min(raid.wave, len(waves) - 1)]


def _attack(sim: Simulation, raid: Raid) -> None:
    definition, balance, wave = (
        sim.content.raids[raid.definition_id],
        sim.content.authority_balance.defense,
        wave_of(sim, raid),
    )
    raid.objective, facility = target_of(sim, raid)
    raid.facility_id, raid.strength, raid.round = facility.id if facility else "", strength_of(raid, wave), 0
    raid.door = door_of(sim, raid)
    raid.until, raid.next_round_at = sim.now + definition.max_duration_minutes, sim.now + balance.round_minutes
    for number in range(wave.raiders):
        body = Body(
            sim.next_id("raider"), _entry(sim, wave.entry_points[number % len(wave.entry_points)]), staff_access=True
        )
        movement.spawn(sim, body)
        movement.go(sim, body, (_goal(sim, raid),))
        raid.raider_ids.append(body.id)
    for _ in range(balance.defenders):
        tasks.create(sim, TaskType.GUARD, raid.facility_id or DOCK, (_goal(sim, raid),), skill=Skill.SECURITY)
    _tell(sim, raid, sim.phrase("notice.raid", name=_name(sim, raid)), Severity.CRITICAL)


def _round(sim: Simulation, raid: Raid) -> None:
    balance, definition, goal = (
        sim.content.authority_balance.defense,
        sim.content.raids[raid.definition_id],
        (_goal(sim, raid),),
    )
    bodies = [sim.state.movement.bodies[key] for key in raid.raider_ids]
    coming = [body for body in bodies if movement.go(sim, body, goal)]
    there = sum(movement.has_arrived(body, goal) for body in coming)
    if not coming:
        turn_back(sim, raid)
    elif there:
        if not raid.round:
            incidents.create(sim, balance.incident, goal[0], facility_id=raid.facility_id)
        raid.round += 1
        defense = max(0, sum(defense_parts(sim, raid, defenders(sim)).values()))
        raid.strength -= _with_luck(sim, raid, defense * balance.hit_percent)
        if 100 * raid.strength <= strength_of(raid, wave_of(sim, raid)) * definition.retreat_threshold:
            turn_back(sim, raid)
        else:
            _apply_harm(
                sim, raid, max(1, _with_luck(sim, raid, raid.strength * there // len(bodies) * balance.harm_percent))
            )


def _apply_harm(sim: Simulation, raid: Raid, harm: int) -> None:
    """Takes the raiders through the defenders, then the door, and then to the loot."""
    if guards := defenders(sim):
        vitals.hurt(sim, pick(sim, Stream.AUTHORITY, raid.id, guards), harm)
    elif raid.door > 0:
        raid.door = max(0, raid.door - harm)
    else:
        _loot(sim, raid, sim.content.raids[raid.definition_id].loot_percent)


def _loot(sim: Simulation, raid: Raid, percent: int) -> None:
    facility = sim.state.facilities.get(raid.facility_id)
    if not raid.looted and (levy := levy_of(sim, raid)):
        ledger.pay_or_owe(sim, levy, LedgerCategory.FINES, source=raid.definition_id)
        raid.gold_lost += levy
    raid.looted += 1
    if facility and raid.objective is Objective.ILLICIT_ROOMS:
        care.change_durability(sim, facility, -FULL_DURABILITY * percent // 100)
    elif facility and raid.objective is Objective.GOODS:
        for item_id in sorted({stack.item_id for stack in inventory.stacks(sim, facility.id)}):
            inventory.use_up(
                sim, facility.id, item_id, divide_up(inventory.available(sim, facility.id, item_id) * percent, 100)
            )
    else:
        gold = plunder(sim, raid, ledger.cash(sim), raid.gold_carried)
        ledger.pay(sim, gold, LedgerCategory.FINES, source=raid.definition_id, memo="plundered")
        raid.gold_lost += gold
        raid.gold_carried += gold


def _retreat(sim: Simulation, raid: Raid) -> None:
    exit_node = (sim.state.world.entrance,)
    for body in [sim.state.movement.bodies[key] for key in raid.raider_ids]:
        # Those who came in by the roots or the boughs, and have no way to the door, leave as they came.
        if movement.has_arrived(body, exit_node) or not movement.go(sim, body, exit_node):
            movement.despawn(sim, body.id)
            raid.raider_ids.remove(body.id)
    if raid.raider_ids:
        return
    definition = sim.content.raids[raid.definition_id]
    raid.wave, raid.retreating, raid.until = raid.wave + 1, False, sim.now
    if raid.wave >= len(definition.waves):
        sim.state.authority.raid = None
        ending = sim.phrase("notice.raid_succeeded" if raid.looted else "notice.raid_repelled", name=_name(sim, raid))
        _tell(sim, raid, ending, Severity.INFO)
        sim.emit(
            Fact.RAID_ENDED,
            "authority",
            raid.id,
            event=(definition.succeeded_event if raid.looted else definition.repelled_event) or "",
        )


def _place_of(sim: Simulation, objective: Objective) -> Facility | None:
    """Finds the room that raiders want. Gold is kept where the most was taken, and goods where there are most."""
    reachable = paths.from_entrance(sim, staff=True)
    places = [it for it in sim.state.facilities.values() if reachable[it.doors[0]] is not None]
    if objective is Objective.GOODS:
        return max(
            (it for it in places if inventory.stacks(sim, it.id)),
            key=lambda it: inventory.weight_in(sim, it.id),
            default=None,
        )
    if objective is Objective.ILLICIT_ROOMS:
        places = [it for it in places if evidence.is_illicit(sim, it) and it.durability]
    return max(places, key=lambda it: it.lifetime.services, default=None)


def _goal(sim: Simulation, raid: Raid) -> Node:
    facility = sim.state.facilities.get(raid.facility_id)
    return facility.doors[0] if facility else sim.state.world.entrance


def _entry(sim: Simulation, point: EntryPoint) -> Node:
    if point is EntryPoint.ENTRANCE:
        return sim.state.world.entrance
    reachable = paths.from_entrance(sim, staff=False)
    ways = [node for node in sim.cached(Graph).capacity if reachable[node] is not None]
    return max(ways, key=lambda node: (node // FLOOR if point is EntryPoint.BOUGHS else -(node // FLOOR), node))


def _with_luck(sim: Simulation, raid: Raid, hundredths: int) -> int:
    luck = sim.content.authority_balance.defense.luck_percent
    return hundredths * (100 + draw(sim, Stream.AUTHORITY, raid.id, -luck, luck)) // (100 * 100)


def _name(sim: Simulation, raid: Raid) -> Message:
    return Message(sim.content.raids[raid.definition_id].display_name)


def _tell(sim: Simulation, raid: Raid, message: Message, severity: Severity) -> None:
    pause = AutoPause.RAID if severity is Severity.CRITICAL else None
    notices.notify(sim, severity, message.key, message, raid.facility_id, pause=pause)
