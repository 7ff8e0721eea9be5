"""The one dispatcher: every kind of task goes to whoever suits it best."""

from heapq import heapify, heappop, heappush

from thetree.engine.clock import next_round
from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.staff import Task
from thetree.systems.inn.staff import backlog, hiring, tasks, waking
from thetree.systems.inn.staff.matching import Candidate, Match, Pool
from treeschema.services import PLANNING_PERIOD_MINUTES
from treeschema.values import ENDLESS

PERIOD_MINUTES = PLANNING_PERIOD_MINUTES
_HAULS_COMPARED = 8
"""How many hauls are compared at a time, so that a round takes no longer when the backlog is long."""

_Head = tuple[backlog.Turn, int, list[backlog.Turn]]
"""The next turn of a line, its place there, and the line."""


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
        news = (tasks.DISPATCH_DUE, waking.DUTY, hiring.PAYROLL)
        sim.naps.sleep_while(run, [tasks.unblock_due], *news, until=_next_deadline(sim))
    else:
        sim.naps.sleep(run, tasks.DISPATCH_DUE, until=next_round(sim.now, PERIOD_MINUTES))


def _next_deadline(sim: Simulation) -> int:
    """Gives the first minute at which time alone could find a taker for an open task, by making it overdue."""
    deadlines = [line[0][1] for line in sim.cached(backlog.lines).values() if line[0][1] > sim.now]
    return min(deadlines, default=ENDLESS)


class _Round:
    """One dealing of tasks."""

    def __init__(self, sim: Simulation, *, may_interrupt: bool) -> None:
        self.sim = sim
        self.tasks = sim.state.workforce.tasks
        self.pool = Pool(sim, may_interrupt=may_interrupt)
        self.had_takers = False

    def deal_out(self) -> bool:
        """Deals tasks out by priority, then deadline, then ID, and says whether anyone might have taken one.

        Hauls that come one after another go by score.
        """
        lines = self.sim.cached(backlog.lines).items()
        heads = [(line[0], 0, line.copy()) for key, line in lines if self.pool.may_have_takers(*key)]
        heapify(heads)
        while heads:
            hauls: list[Task] = []
            while heads and len(hauls) < _HAULS_COMPARED and self.tasks[heads[0][0][2]].haul:
                if haul := self._take_turn(heads):
                    hauls.append(haul)
            if hauls:
                self._deal_hauls(hauls)
            elif heads and (task := self._take_turn(heads)) and (match := self.pool.match(task)):
                self._give(task, match[1])
        return self.had_takers

    def _take_turn(self, heads: list[_Head]) -> Task | None:
        """Takes the next task. If nobody is left for it, nobody is for those behind it, and its line is dropped."""
        (_, _, task_id), place, line = heappop(heads)
        task = self.tasks[task_id]
        if not self.pool.has_takers(task):
            return None
        self.had_takers = True
        if place + 1 < len(line):
            heappush(heads, (line[place + 1], place + 1, line))
        return task

    def _deal_hauls(self, hauls: list[Task]) -> None:
        """Gives out hauls, the best pair of haul and carrier first. One whose carrier has been taken bids again."""
        sim, now, pool, balance = self.sim, self.sim.now, self.pool, self.sim.content.staff_balance
        per_priority, when_due = balance.dispatch.haul_priority_weight, balance.dispatch.haul_deadline_weight
        allowed = balance.tasks.haul.deadline_minutes
        bids: list[tuple[int, int, Candidate]] = []
        matches: dict[tuple[object, ...], Match] = {}

        def bid(turn: int) -> None:
            haul = hauls[turn]
            weight = tasks.load_weight(sim, haul)
            # Like loads on one route, as most of a backlog are, have the same best carrier.
            key = (haul.goals, haul.target_id, haul.priority, haul.deadline_at <= now, weight)
            match = matches.get(key)
            if not match or match[1].staff.id in pool.taken:
                match = pool.match(haul, weight) if pool.has_takers(haul) else None
            if match:
                matches[key] = match
                urgency = haul.priority * per_priority + (allowed - haul.deadline_at + now) * when_due // allowed
                heappush(bids, (-urgency - match[0], turn, match[1]))

        for turn in range(len(hauls)):
            bid(turn)
        while bids:
            _, turn, carrier = heappop(bids)
            if carrier.staff.id in pool.taken:
                bid(turn)
            else:
                self._give(hauls[turn], carrier)

    def _give(self, task: Task, chosen: Candidate) -> None:
        sim, staff = self.sim, chosen.staff
        was_free = not staff.task_id
        try:
            if was_free or chosen.spare_weight is not None:
                tasks.assign(sim, task, staff)
            else:
                with sim.transaction():
                    tasks.release(sim, staff)
                    tasks.assign(sim, task, staff)
        except RefusedError:
            tasks.block(sim, task)
        else:
            self.pool.take(staff, was_free=was_free)
