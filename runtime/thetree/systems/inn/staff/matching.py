"""Who suits a task best. Like tasks share one ranking of the staff, and only its top is measured for distance."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.state.staff import HUNDREDTHS, Staff, StaffState, Task
from thetree.state.world import Node
from thetree.systems.inn.staff import abilities, eligibility, places, tasks
from thetree.systems.place import paths
from treeschema.scalars import TaskType

_AVAILABLE = StaffState.AVAILABLE
"""Looking up an enum's member costs more than all else in a loop over the staff."""
_CEILING = attrgetter("ceiling")


class Candidate(Struct, frozen=True, gc=False):
    ceiling: int
    """Their score if the task were at their feet, and at their own facility if they have one."""
    staff: Staff
    start: Node
    own_facility_bonus: int
    spare_weight: int | None
    """The load that is to spare, for a carrier who would take the task after their present delivery."""


Match = tuple[int, Candidate]
"""The best candidate for a task, after their score."""
_Ranking = list[Candidate]
_Busy = tuple[Staff, Task, tuple[TaskType, ...]]
"""Someone with a task, that task, and the types that they may do."""


class Pool:
    """The staff to whom one round can still give a task: the free, carriers with room, and those who would give way."""

    def __init__(self, sim: Simulation, *, may_interrupt: bool) -> None:
        self._sim = sim
        self._weights = sim.content.staff_balance.dispatch
        self._urgent = self._weights.urgent_priority
        self._lowest_to_interrupt = 0 if may_interrupt else self._urgent
        self._staff = sim.state.workforce.staff
        self._free = [it for it in self._staff.values() if it.state is _AVAILABLE and not it.winding_down]
        self._hands: dict[str, int] = {}
        """How many of the free have each role."""
        for staff in self._free:
            self._hands[staff.role_id] = self._hands.get(staff.role_id, 0) + 1
        self._free_for = self._types_of_the_free()
        self.taken: set[str] = set()
        self._rankings: dict[tuple[object, ...], _Ranking] = {}
        self._willing: dict[tuple[TaskType, int, bool], list[Staff]] = {}
        self._busy: dict[int, list[_Busy]] = {}

    def may_have_takers(self, task_type: TaskType, priority: int) -> bool:
        return task_type in self._free_for or priority >= self._lowest_to_interrupt

    def has_takers(self, task: Task) -> bool:
        return task.type in self._free_for or bool(self._willing_for(task))

    def match(self, task: Task, weight: int = 0) -> Match | None:
        """Finds who should do a task with a load of this weight. One that nobody could reach is blocked."""
        rankings = self._rankings_for(task)
        for ranking in rankings if self.taken else ():
            while ranking and ranking[0].staff.id in self.taken:
                del ranking[0]
        if not any(rankings):
            return None
        best = self._best(task, weight, rankings)
        if not best and not self._can_be_reached(task):
            tasks.block(self._sim, task)
        return best

    def take(self, staff: Staff, *, was_free: bool) -> None:
        self.taken.add(staff.id)
        if was_free:
            self._hands[staff.role_id] -= 1
            if not self._hands[staff.role_id]:
                self._free_for = self._types_of_the_free()
        else:
            for willing in self._willing.values():
                willing[:] = [other for other in willing if other is not staff]

    def _types_of_the_free(self) -> set[TaskType]:
        roles = self._sim.content.roles
        return {it for key, count in self._hands.items() if count for it in roles[key].permitted_task_tags}

    def _willing_for(self, task: Task) -> list[Staff]:
        """Those whose present task would give way to this one."""
        if task.priority < self._lowest_to_interrupt:
            return []
        sim, key = self._sim, (task.type, task.priority, task.deadline_at <= self._sim.now)
        if key not in self._willing:
            among = self._busy_at(0 if task.priority >= self._urgent else eligibility.GIVES_WAY_TO_ITS_BETTER)
            self._willing[key] = [
                staff
                for staff, current, task_types in among
                if task.type in task_types and staff.id not in self.taken and eligibility.gives_way(sim, current, task)
            ]
        return self._willing[key]

    def _busy_at(self, interrupt_level: int) -> list[_Busy]:
        """Those whose task has at least this interrupt level."""
        if interrupt_level not in self._busy:
            all_tasks, roles = self._sim.state.workforce.tasks, self._sim.content.roles
            self._busy[interrupt_level] = [
                (staff, task, roles[staff.role_id].permitted_task_tags)
                for staff in self._staff.values()
                if staff.task_id and (task := all_tasks[staff.task_id]).interrupt_level >= interrupt_level
                if not staff.winding_down
            ]
        return self._busy[interrupt_level]

    def _rankings_for(self, task: Task) -> list[_Ranking]:
        willing = self._willing_for(task)
        if task.only_for:
            staff = self._staff.get(task.only_for)
            ready = staff and (staff.state is _AVAILABLE or any(other is staff for other in willing))
            return [self._rank(task, [staff])] if staff and ready and not staff.winding_down else []
        needs, known, rankings = eligibility.needs_of(task), self._rankings, []
        if task.type in self._free_for:
            if (free := known.get(("free", needs))) is None:
                free = known["free", needs] = self._rank(task, self._free)
            rankings.append(free)
            if task.haul and task.priority < self._urgent:
                if (carriers := known.get(("carriers", needs))) is None:
                    carriers = known["carriers", needs] = self._rank_carriers(task)
                rankings.append(carriers)
        if willing:
            if (key := (task.priority, task.deadline_at <= self._sim.now, needs)) not in known:
                known[key] = self._rank(task, willing)
            rankings.append(known[key])
        return rankings

    def _rank(self, task: Task, among: Iterable[Staff]) -> _Ranking:
        """Ranks the staff for a task, best first. Its priority is the same for all of them, so it is left out."""
        sim, bodies, ranking = self._sim, self._sim.state.movement.bodies, []
        for staff in among:
            if staff.id not in self.taken and eligibility.is_qualified(sim, staff, task):
                merit, bonus = self._merit(task, staff)
                cost = self._weights.interrupt_cost if staff.task_id else 0
                ranking.append(Candidate(merit - cost, staff, bodies[staff.id].node, bonus, None))
        ranking.sort(key=_CEILING, reverse=True)
        return ranking

    def _rank_carriers(self, haul: Task) -> _Ranking:
        """Ranks those who could take a haul on from where they are bringing their load, which is less than full."""
        sim, state, ranking = self._sim, self._sim.state, []
        laden = state.goods.inventories
        for staff in [it for it in self._staff.values() if it.task_id and it.id in laden]:
            if staff.next_task_id or staff.winding_down or staff.id in self.taken:
                continue
            delivery = state.workforce.tasks[staff.task_id]
            spare = abilities.carry_weight(sim, abilities.operation(staff)) - tasks.load_weight(sim, delivery)
            if spare > 0 and eligibility.is_qualified(sim, staff, haul):
                detour = paths.travel_minutes(sim, state.movement.bodies[staff.id].node, delivery.goals, staff=True)
                if detour is not None:
                    merit, bonus = self._merit(haul, staff)
                    ceiling = merit - detour * self._weights.detour_weight
                    ranking.append(Candidate(ceiling, staff, delivery.goals[0], bonus, spare))
        ranking.sort(key=_CEILING, reverse=True)
        return ranking

    def _merit(self, task: Task, staff: Staff) -> tuple[int, int]:
        """Gives someone's score wherever they are, and the part of it that they have only at their own facility."""
        weights = self._weights
        their_trade = self._sim.content.roles[staff.role_id].permitted_task_tags[0] is task.type
        bonus = weights.role_weight if staff.facility_id and not their_trade else 0
        merit = weights.role_weight if their_trade else bonus
        if not task.haul:
            merit += staff.skills.get(task.skill, 0) // 10 * weights.skill_weight
            merit -= staff.fatigue // HUNDREDTHS * weights.fatigue_weight
        return merit, bonus

    def _best(self, task: Task, weight: int, rankings: list[_Ranking]) -> Match | None:
        """Finds the candidate with the best score and, of equals, the lowest ID."""
        sim, weights, taken = self._sim, self._weights, self.taken
        costs = paths.distances(sim, task.goals, staff=True)
        onward = paths.distances(sim, places.doors_of(sim, task.target_id), staff=True) if task.haul else costs
        best, best_score = None, 0
        for ranking in rankings:
            for candidate in ranking:
                if best and candidate.ceiling < best_score:
                    break
                staff, start, spare_weight = candidate.staff, candidate.start, candidate.spare_weight
                if staff.id in taken or (spare_weight is not None and spare_weight < weight):
                    continue
                if (cost := costs[start]) is None:
                    continue
                travel = paths.minutes_for(sim, cost, staff=True)
                score = candidate.ceiling - travel * weights.travel_weight
                if staff.facility_id != task.target_id:
                    score -= candidate.own_facility_bonus
                if not task.haul and staff.shift and sim.now + travel + task.minutes > staff.shift.end:
                    score -= weights.overtime_cost
                better = not best or score > best_score or (score == best_score and staff.id < best.staff.id)
                if better and onward[start] is not None and eligibility.may_go_to(sim, staff, task):
                    best, best_score = candidate, score
        return (best_score, best) if best else None

    def _can_be_reached(self, task: Task) -> bool:
        """Whether a task can be reached from the entrance: one worker who is cut off must not hold up the others."""
        reachable = paths.from_entrance(self._sim, staff=True)
        ends = (task.goals, places.doors_of(self._sim, task.target_id)) if task.haul else (task.goals,)
        return all(paths.nearest_cost(reachable, nodes) is not None for nodes in ends)
