"""The minute: any substeps, commands, the time boundary, then the nine stages of the timetable."""

from contextlib import nullcontext

from thetree.commands import dispatcher
from thetree.engine.clock import MINUTES_PER_HOUR, SUBSTEPS_PER_MINUTE
from thetree.engine.errors import BoundaryError
from thetree.engine.simulation import Simulation
from thetree.state.clock import Halt
from thetree.state.notices import AutoPause, Severity
from thetree.systems.expedition import substep
from thetree.systems.records import notices
from thetree.systems.story import events
from thetree.timetable import CLOSING_STEPS, STEPS_BY_TIME, Stage, Step, Timetable
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.triggers import Fact


class Kernel:
    def __init__(self, sim: Simulation, timetable: Timetable) -> None:
        self.hours_finished = 0
        self._sim = sim
        self._clock = sim.state.clock
        self._timetable = timetable
        sim.naps.allowed = timetable.lets_rules_sleep
        self._stage_rules = [(it, sim.naps.nap_of(it)) for stage in Stage for it in timetable.stages.get(stage, ())]
        self._hearers = {fact: [*timetable.reactions.get(fact, ())] for fact in Fact}
        for fact, hearers in self._hearers.items():
            hearers += [hear for awaited, hear in timetable.triggers if fact in sim.cached(awaited)]
            hearers += timetable.subscribers

    def set_up(self) -> None:
        for rule in self._timetable.new_game:
            rule(self._sim)
            self.deliver()

    def open_first_day(self) -> None:
        """A new game has no day to close, so it runs only the opening half of 06:00."""
        self._clock.boundary_steps_done = [step.value for step in CLOSING_STEPS]
        self._clock.held = not self._cross_boundary()

    def substep(self) -> None:
        """A tenth of a minute on an expedition. The last of the ten brings the inn's minute."""
        trip = self._sim.state.expeditions.trip
        if trip is None or trip.substep >= SUBSTEPS_PER_MINUTE - 1:
            self.tick()
        elif not self._clock.halt:
            substep.run(self._sim)

    def tick(self) -> None:
        if self._clock.halt:
            return
        sim = self._sim
        if trip := sim.state.expeditions.trip:
            for _ in range(trip.substep, SUBSTEPS_PER_MINUTE):
                substep.run(sim)
            trip.substep = 0
        # Commands run before the clock moves, but belong to the minute that it is about to reach.
        sim.now = self._clock.minute + 1
        self._run_due_commands()
        self._clock.minute = sim.now
        sim.emit(Fact.TIME_MINUTE_ADVANCED, "kernel")
        self.deliver()
        self._finish_minute()

    def run_immediate_commands(self) -> None:
        """Runs what was ordered during a pause, at the present minute. If that lifts a halt, the minute goes on."""
        self._run_due_commands()
        if self._clock.held and not self._clock.halt:
            self._finish_minute()

    def deliver(self) -> None:
        """Whatever a subscriber emits meanwhile goes after all that is already waiting."""
        sim, undelivered = self._sim, self._sim.outbox.undelivered
        while undelivered:
            event = undelivered.popleft()
            sim.naps.announce(event.event_type)
            for subscriber in self._hearers[event.event_type]:
                subscriber(sim, event)

    def _run_due_commands(self) -> None:
        sim = self._sim
        sim.actions_run = 0
        while sim.state.commands.pending and dispatcher.run_next_due(sim):
            self.deliver()
            events.start_follow_ups(sim, after_a_command=True)
            self.deliver()
            sim.actions_run = 0

    def _finish_minute(self) -> None:
        sim = self._sim
        on_the_hour = sim.now % MINUTES_PER_HOUR == 0
        self._clock.held = on_the_hour and not self._cross_boundary()
        if self._clock.held:
            return
        now, undelivered = sim.now, sim.outbox.undelivered
        for rule, nap in self._stage_rules:
            if nap.until <= now:
                rule(sim)
                if undelivered:
                    self.deliver()
        self.hours_finished += on_the_hour

    def _cross_boundary(self) -> bool:
        """Runs the steps of this hour that have not run yet, and says whether all are now done."""
        for step in (*STEPS_BY_TIME.get(self._sim.now % MINUTES_PER_DAY, ()), Step.HOURLY):
            if step not in self._clock.boundary_steps_done:
                self._run_step(step)
                if self._clock.halt:
                    return False
        self._clock.boundary_steps_done = []
        return True

    def _run_step(self, step: Step) -> None:
        sim = self._sim
        sim.closing_day = step in CLOSING_STEPS
        try:
            with nullcontext() if step is Step.HOURLY else sim.naps.suspended(), sim.transaction():
                for rule in self._timetable.steps.get(step, ()):
                    rule(sim)
        except BoundaryError as error:
            self._clock.halt = Halt.BOUNDARY_FAILED
            sim.log(Severity.CRITICAL, "kernel", error.code, step=step.value, **error.context)
            notices.notify(sim, Severity.CRITICAL, "boundary", error.message, pause=AutoPause.LEDGER)
        else:
            self._clock.boundary_steps_done.append(step.value)
            self.deliver()
        finally:
            sim.closing_day = False
