"""Notes each time that an event starts, and each time that the rules decide against one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from thetree.harness import Probe, WatchedGame, Watcher
from thetree.projections import missed_events, probes
from thetree.projections.missed_events import MissReason, WhyMissed
from thetree.projections.transcript import OpenMenu
from treec.analysis.effects import EffectIndex
from treec.analysis.predicates import widen
from treec.playtest.records import Coverage, Gauges, Miss, day_of, inner_gauges
from treeschema.bundle import Bundle
from treeschema.conditions import all_of
from treeschema.triggers import Fact, Timing, trigger_filter, trigger_name

_MINUTES_BETWEEN_CASTINGS = 5
_TRACED = {
    "EVENT_CHANCE_MISSED": MissReason.CHANCE,
    "EVENT_CANCELLED": MissReason.CANCELLED,
    "EVENT_REPLACED": MissReason.REPLACED,
    "EVENT_DISABLED": MissReason.FILTERED,
}


class EventWatch(Watcher):
    """It asks why only of the events that it is given, and only until they have started."""

    def __init__(
        self,
        effects: EffectIndex,
        bundle: Bundle,
        coverage: Coverage,
        event_ids: Iterable[str],
        on_start: Callable[[str, int], object],
    ) -> None:
        self._effects, self._coverage, self._on_start = effects, coverage, on_start
        self._events = events = effects.content.events
        self._needs = {key: effects.to_start(key) for key in sorted(event_ids) if not events[key].disabled}
        self._gauges = Gauges(self._needs.values())
        self._listeners = defaultdict[str, dict[str, dict[str, int | str]]](dict)
        for key in self._needs:
            self._listeners[trigger_name(events[key].trigger)][key] = trigger_filter(events[key].trigger)
        self._own_gauges = cache(
            lambda key: Gauges([all_of(events[key].conditions).cast(effects.cast(key))], with_clock=True)
        )
        self._inner_gauges = cache(lambda key: inner_gauges(effects, bundle, key))
        coverage.watched.update(self._needs.keys())

    def _note_inner_readings(self, probe: Probe, key: str) -> None:
        """Reads what an event's choices and lines need."""
        extremes, is_open = (
            self._coverage.extremes_when_open.setdefault(key, {}),
            probe.project(probes.open_event) == key,
        )
        self._inner_gauges(key).note(probe, extremes, with_roles=is_open)

    def note_menu(self, game: WatchedGame, menu: OpenMenu) -> None:
        key, coverage = menu.event_id, self._coverage
        offers = {(key, it.key) for it in menu.offers}
        entries = self._events[key].program.menus[menu.address].entries.values()
        coverage.offered.update(offers)
        coverage.closed.update({(key, it.key) for it in entries} - offers)
        self._note_inner_readings(game.probe(), key)
        unexplained = {(key, it.key) for it in entries if not it.choice.hidden_if_unavailable}
        if unexplained - coverage.offered.keys() - coverage.greyed_out.keys() and (dialog := game.dialog()):
            for choice in dialog.choices:
                if choice.unavailable_because is not None:
                    coverage.greyed_out.setdefault((key, choice.key), choice.unavailable_because)

    def on_fact(self, probe: Probe, fact: Fact, payload: Mapping[str, int | str]) -> None:
        if fact is Fact.EVENT_INSTANCE_READY:
            self._started(str(payload["event"]), probe.minute)
        for key, wanted in self._listeners.get(fact, {}).items():
            if wanted.items() <= payload.items() and not probe.project(missed_events.is_queued, key):
                kind = payload.get("guest") or payload.get("staff")
                cause = (str(payload["unit"]), str(kind)) if kind else None
                self._triggered(probe, key, probe.project(missed_events.hindrance, key, cause), is_cast_now=True)

    def before_morning(self, probe: Probe) -> None:
        self._gauges.note(probe, self._coverage.extremes)
        for key in self._listeners.get(Timing.MORNING, ()):
            if not probe.project(missed_events.is_queued, key):
                self._triggered(probe, key, probe.project(missed_events.hindrance, key), is_cast_now=False)

    def before_events(self, probe: Probe) -> None:
        self._gauges.follow(probe, self._coverage.extremes)
        for key in self._listeners.get(Timing.ANYTIME, ()) if probe.minute % _MINUTES_BETWEEN_CASTINGS == 0 else ():
            event = self._events[key]
            if event.adult_content or event.participants or event.location_rule:
                verdict = probe.project(missed_events.hindrance, key)
                if (
                    verdict
                    and verdict.reason is not MissReason.CONDITIONS
                    and self._is_decided(key, verdict, is_cast_now=True)
                ):
                    self._miss(probe, key, "minute", verdict)

    def on_trace(self, probe: Probe, code: str, entity_ids: Sequence[str], context: Mapping[str, int | str]) -> None:
        key, coverage = str(context.get("event", "")), self._coverage
        if code == "EVENT_STEP":
            self._note_inner_readings(probe, key)
        elif code == "EVENT_ACTIONS_UNDONE":
            probe.count(coverage.undone, key)
        elif code == "CHOICE_CLOSED":
            probe.count(coverage.closed, (key, str(context["choice"])))
        elif code == "EVENT_NO_CHOICE":
            probe.count(coverage.dead_ends, (key, bool(context["own"])))
            self._note_inner_readings(probe, key)
        elif code == "EVENT_OUT_OF_TURN":
            self._miss(probe, key, "turn", probe.project(missed_events.why_out_of_turn, key))
        elif key not in self._needs:
            return
        elif code in _TRACED:
            self._miss(probe, key, "turn", WhyMissed(_TRACED[code]))
        elif code == "EVENT_UNMET":
            self._miss(probe, key, "turn", probe.project(missed_events.why_unmet, key))
        elif code == "EVENT_EXPIRED":
            self._miss(probe, key, "expiry", probe.project(missed_events.why_waiting, entity_ids[0]))

    def finish(self, probe: Probe) -> None:
        """Notes what was still to come as a game, or a fork of one, was left."""
        self._coverage.last_day = max(self._coverage.last_day, day_of(probe.minute))
        self._gauges.note(probe, self._coverage.extremes)
        for key, verdict in probe.project(missed_events.unfinished):
            if key in self._needs:
                self._miss(probe, key, "end", verdict)

    def _started(self, key: str, minute: int) -> None:
        self._coverage.starts[key] += 1
        if self._needs.pop(key, None) is not None:
            self._listeners[trigger_name(self._events[key].trigger)].pop(key)
            self._gauges = Gauges(self._needs.values())
        self._on_start(key, minute)

    def _triggered(self, probe: Probe, key: str, verdict: WhyMissed | None, *, is_cast_now: bool) -> None:
        if verdict and self._is_decided(key, verdict, is_cast_now=is_cast_now):
            self._miss(probe, key, "trigger", verdict)

    def _is_decided(self, key: str, verdict: WhyMissed, *, is_cast_now: bool) -> bool:
        """A morning event, or one with a window, joins the queue with no cast, which is found when its turn comes."""
        is_about_the_cast = verdict.reason in (MissReason.NO_CAST, MissReason.NO_PLACE)
        return not is_about_the_cast or (is_cast_now and self._events[key].start_window is None)

    def _miss(self, probe: Probe, key: str, when: str, verdict: WhyMissed) -> None:
        probe.count(self._coverage.misses, Miss(key, when, *verdict))
        if verdict.reason is MissReason.CONDITIONS:
            extremes, overall = self._coverage.extremes_when_missed.setdefault((key, when), {}), self._coverage.extremes
            self._own_gauges(key).note(probe, extremes)
            widen(overall, (it for it in extremes.items() if it[0] in overall))
