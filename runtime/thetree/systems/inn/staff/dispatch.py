"""The one dispatcher: every kind of task goes to whoever suits it best."""

from collections.abc import Iterable
from functools import cached_property
from heapq import heapify, heappop, heappush

from msgspec import Struct

from thetree.engine.clock import next_round
from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.staff import HUNDREDTHS, Staff, StaffState, Task
from thetree.state.world import Node
from thetree.systems.inn.staff import abilities, backlog, eligibility, hiring, places, tasks, waking
from thetree.systems.place import paths
from treeschema.scalars import TaskType
from treeschema.services import PLANNING_PERIOD_MINUTES
from treeschema.values import ENDLESS

PERIOD_MINUTES = PLANNING_PERIOD_MINUTES
_HAULS_COMPARED = 8
"""How many hauls are compared at a time, so that a round takes no longer when the backlog is long."""
_AVAILABLE = StaffState.AVAILABLE
"""Looking up an enum's member costs more than all else in a loop over the staff."""


def run(sim: Simulation) -> None:
    """Deals tasks when there is new work or someone is free. Only every five minutes may ordinary work interrupt."""
    workforce, full_round = sim.state.workforce, sim.now % PERIOD_MINUTES == 0
    if full_round:
        tasks.unblock_due(sim)
    is_idle = False
    if full_round or workforce.dispatch_due:
        workforce.dispatch_due = False
        is_idle = not (sim.cached(backlog.lines) and _Round(sim, may_interrupt=full_round).deal_out())
    if workforce.dispatch_due:
        return
    if full_round and is_idle:
        sim.naps.sleep(run, tasks.DISPATCH_DUE, waking.DUTY, hiring.PAYROLL, until=_next_deadline(sim))
    else:
        sim.naps.sleep(run, tasks.DISPATCH_DUE, until=next_round(sim.now, PERIOD_MINUTES))


def _next_deadline(sim: Simulation) -> int:
    """Gives the first minute at which time alone could find a taker: a task is unblocked, or falls overdue."""
    deadlines = [line[0][1] for line in sim.cached(backlog.lines).values() if line[0][1] > sim.now]
    return min([*deadlines, *[task.retry_at for task in tasks.blocked(sim)]], default=ENDLESS)


_Busy = tuple[Staff, Task, tuple[TaskType, ...]]
"""Someone with a task, that task, and the types that they may do."""


class _Candidate(Struct, frozen=True):
    ceiling: int
    """Their score if the task were at their feet, and at their own facility if they have one."""
    staff: Staff
    start: Node
    own_facility_bonus: int
    spare_weight: int | None
    """The load that is to spare, for a carrier who would take the task after their present delivery."""


_Match = tuple[int, _Candidate]
"""The best candidate for a task, after their score."""
_Head = tuple[backlog.Turn, int, list[backlog.Turn]]
"""The next turn of a line, its place there, and the line."""


class _Round:
    """One dealing of tasks. Like tasks share one ranking of the staff, and only its top is measured for distance."""

    def __init__(self, sim: Simulation, *, may_interrupt: bool) -> None:
        self.sim = sim
        self.weights = sim.content.staff_balance.dispatch
        self.lowest_to_interrupt = 0 if may_interrupt else self.weights.urgent_priority
        self.staff = sim.state.workforce.staff
        self.free = [it for it in self.staff.values() if it.state is _AVAILABLE and not it.winding_down]
        self.hands: dict[TaskType, int] = {}
        """How many of the free may do each type of task."""
        for staff in self.free:
            self._count_hands(staff, 1)
        self.had_takers = False
        self.taken: set[str] = set()
        self.rankings: dict[tuple[object, ...], list[_Candidate]] = {}
        self.willing: dict[tuple[TaskType, int, bool], list[Staff]] = {}

    def deal_out(self) -> bool:
        """Deals tasks out by priority, then deadline, then ID, and says whether anyone might have taken one.

        Hauls that come one after another go by score.
        """
        all_tasks = self.sim.state.workforce.tasks
        lines = [
            line.copy()
            for (task_type, priority), line in self.sim.cached(backlog.lines).items()
            if task_type in self.hands or priority >= self.lowest_to_interrupt
        ]
        heads = [(line[0], 0, line) for line in lines]
        heapify(heads)
        while heads:
            hauls: list[Task] = []
            while heads and len(hauls) < _HAULS_COMPARED and all_tasks[heads[0][0][2]].haul:
                if haul := self._take_turn(heads):
                    hauls.append(haul)
            if hauls:
                self._deal_hauls(hauls)
            elif heads and (task := self._take_turn(heads)) and (match := self._match(task)):
                self._give(task, match[1])
        return self.had_takers

    def _take_turn(self, heads: list[_Head]) -> Task | None:
        """Takes the next task. If nobody is left for it, nobody is for those behind it, and its line is dropped."""
        (_, _, task_id), place, line = heappop(heads)
        task = self.sim.state.workforce.tasks[task_id]
        if not self._has_takers(task):
            return None
        self.had_takers = True
        if place + 1 < len(line):
            heappush(heads, (line[place + 1], place + 1, line))
        return task

    def _has_takers(self, task: Task) -> bool:
        return bool(self.hands.get(task.type) or self._willing(task))

    def _deal_hauls(self, hauls: list[Task]) -> None:
        """Gives out hauls, the best pair of haul and carrier first. One whose carrier has been taken bids again."""
        sim, now = self.sim, self.sim.now
        bids: list[tuple[int, int, _Candidate]] = []
        matches: dict[tuple[object, ...], _Match] = {}

        def bid(turn: int) -> None:
            haul = hauls[turn]
            # Like loads on one route, as most of a backlog are, have the same best carrier.
            key = (haul.goals, haul.target_id, haul.priority, haul.deadline_at <= now, tasks.load_weight(sim, haul))
            match = matches.get(key)
            if not match or match[1].staff.id in self.taken:
                match = self._match(haul) if self._has_takers(haul) else None
            if match:
                matches[key] = match
                heappush(bids, (-self._urgency(haul) - match[0], turn, match[1]))

        for turn in range(len(hauls)):
            bid(turn)
        while bids:
            _, turn, carrier = heappop(bids)
            if carrier.staff.id in self.taken:
                bid(turn)
            else:
                self._give(hauls[turn], carrier)

    def _urgency(self, haul: Task) -> int:
        """The part of a haul's score that is the same for every carrier."""
        weights, allowed = self.weights, self.sim.content.staff_balance.tasks.haul.deadline_minutes
        used = allowed - (haul.deadline_at - self.sim.now)
        return haul.priority * weights.haul_priority_weight + used * weights.haul_deadline_weight // allowed

    def _count_hands(self, staff: Staff, change: int) -> None:
        for task_type in self.sim.content.roles[staff.role_id].permitted_task_tags:
            self.hands[task_type] = self.hands.get(task_type, 0) + change

    def _willing(self, task: Task) -> list[Staff]:
        """Those whose present task would give way to this one."""
        if task.priority < self.lowest_to_interrupt:
            return []
        sim, key = self.sim, (task.type, task.priority, task.deadline_at <= self.sim.now)
        if key not in self.willing:
            among = self._busy if task.priority >= self.weights.urgent_priority else self._lightly_busy
            self.willing[key] = [
                staff
                for staff, current, task_types in among
                if task.type in task_types and staff.id not in self.taken and eligibility.gives_way(sim, current, task)
            ]
        return self.willing[key]

    @cached_property
    def _busy(self) -> list[_Busy]:
        all_tasks, roles = self.sim.state.workforce.tasks, self.sim.content.roles
        return [
            (staff, all_tasks[staff.task_id], roles[staff.role_id].permitted_task_tags)
            for staff in self.staff.values()
            if staff.task_id and not staff.winding_down
        ]

    @cached_property
    def _lightly_busy(self) -> list[_Busy]:
        return [busy for busy in self._busy if busy[1].interrupt_level >= eligibility.GIVES_WAY_TO_ITS_BETTER]

    def _rankings_for(self, task: Task, willing: list[Staff]) -> list[list[_Candidate]]:
        if task.only_for:
            staff = self.staff.get(task.only_for)
            ready = staff and (staff.state is _AVAILABLE or any(other is staff for other in willing))
            return [self._rank(task, [staff])] if staff and ready and not staff.winding_down else []
        needs = eligibility.needs_of(task)
        rankings = []
        if self.hands.get(task.type):
            rankings.append(self._ranking(("free", needs), task, self.free))
            if task.haul and task.priority < self.weights.urgent_priority:
                rankings.append(self._ranking(("carriers", needs), task, self._carriers(), afterwards=True))
        if willing:
            rankings.append(self._ranking((task.priority, task.deadline_at <= self.sim.now, needs), task, willing))
        return rankings

    def _carriers(self) -> Iterable[Staff]:
        laden = self.sim.state.goods.inventories
        return (it for it in self.staff.values() if it.id in laden and not (it.next_task_id or it.winding_down))

    def _ranking(
        self, key: tuple[object, ...], task: Task, among: Iterable[Staff], *, afterwards: bool = False
    ) -> list[_Candidate]:
        if key not in self.rankings:
            self.rankings[key] = self._rank(task, among, afterwards=afterwards)
        return self.rankings[key]

    def _rank(self, task: Task, among: Iterable[Staff], *, afterwards: bool = False) -> list[_Candidate]:
        """Ranks the staff for a task, best first. Its priority is the same for all of them, so it is left out."""
        sim, weights, ranking = self.sim, self.weights, []
        for staff in among:
            if staff.id in self.taken or not eligibility.is_qualified(sim, staff, task):
                continue
            their_trade = sim.content.roles[staff.role_id].permitted_task_tags[0] is task.type
            bonus = weights.role_weight if staff.facility_id and not their_trade else 0
            ceiling = their_trade * weights.role_weight + bonus
            if not task.haul:
                ceiling += staff.skills.get(task.skill, 0) // 10 * weights.skill_weight
                ceiling -= staff.fatigue // HUNDREDTHS * weights.fatigue_weight
            start = sim.state.movement.bodies[staff.id].node
            if not afterwards:
                cost = weights.interrupt_cost if staff.task_id else 0
                ranking.append(_Candidate(ceiling - cost, staff, start, bonus, None))
            elif carrier := self._after_delivery(staff, start, ceiling, bonus):
                ranking.append(carrier)
        ranking.sort(key=lambda candidate: -candidate.ceiling)
        return ranking

    def _after_delivery(self, staff: Staff, start: Node, ceiling: int, bonus: int) -> _Candidate | None:
        sim, delivery = self.sim, self.sim.state.workforce.tasks[staff.task_id]
        spare = abilities.carry_weight(sim, abilities.operation(staff)) - tasks.load_weight(sim, delivery)
        detour = paths.travel_minutes(sim, start, delivery.goals, staff=True) if spare > 0 else None
        if detour is None:
            return None
        return _Candidate(ceiling - detour * self.weights.detour_weight, staff, delivery.goals[0], bonus, spare)

    def _match(self, task: Task) -> _Match | None:
        """Finds who should do a task. One that nobody could reach is blocked."""
        rankings = self._rankings_for(task, self._willing(task))
        for ranking in rankings:
            while ranking and ranking[0].staff.id in self.taken:
                del ranking[0]
        if not any(rankings):
            return None
        best = self._best(task, rankings)
        if not best and not self._can_be_reached(task):
            tasks.block(self.sim, task)
        return best

    def _best(self, task: Task, rankings: list[list[_Candidate]]) -> _Match | None:
        """Finds the candidate with the best score and, of equals, the lowest ID."""
        sim, weights, taken = self.sim, self.weights, self.taken
        costs = paths.distances(sim, task.goals, staff=True)
        onward = paths.distances(sim, places.doors_of(sim, task.target_id), staff=True) if task.haul else costs
        best, best_score, weight = None, 0, tasks.load_weight(sim, task)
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
        reachable = paths.from_entrance(self.sim, staff=True)
        ends = (task.goals, places.doors_of(self.sim, task.target_id)) if task.haul else (task.goals,)
        return all(paths.nearest_cost(reachable, nodes) is not None for nodes in ends)

    def _give(self, task: Task, chosen: _Candidate) -> None:
        sim, staff = self.sim, chosen.staff
        was_free = not staff.task_id
        try:
            with sim.transaction():
                if not was_free and chosen.spare_weight is None:
                    tasks.release(sim, staff)
                tasks.assign(sim, task, staff)
        except RefusedError:
            tasks.block(sim, task)
            return
        self.taken.add(staff.id)
        if was_free:
            self._count_hands(staff, -1)
        else:
            for willing in self.willing.values():
                willing[:] = [other for other in willing if other is not staff]
