"""Words for a condition that never held: how near the games came, and what would have moved it."""

from msgspec.structs import astuple

from packc.diagnostics.wording import code, counted
from treec.analysis.effects import Effect, EffectIndex
from treec.analysis.predicates import Extremes, describe, is_number, never_met
from treec.playtest.heuristic import helping
from treec.playtest.records import Coverage
from treec.playtest.short_lists import ShortLists
from treeschema.terms import Predicate, Term, complement
from treeschema.values import ENDLESS
from treeschema.variables import AwayVar, MovedBy, ValueVar


def best_reading(test: Predicate, extremes: Extremes) -> int:
    return min(extremes[test.variable], key=lambda it: abs((test.nearest(it) or 0) - it))


class Shortfalls:
    def __init__(self, effects: EffectIndex, coverage: Coverage, lists: ShortLists) -> None:
        self._effects, self._coverage, self._lists = effects, coverage, lists

    def of(self, term: Term, extremes: Extremes, when: str = "", games: int | None = None) -> list[str]:
        """Returns a sentence for each test that no reading passed. `when` says which readings they were."""
        played = counted(games or self._coverage.games, "game")
        return [*dict.fromkeys(self._sentence(it, extremes, when, played) for it in never_met(term, extremes))]

    def _sentence(self, test: Predicate, extremes: Extremes, when: str, games: str) -> str:
        best = best_reading(test, extremes)
        goal, sentence = test.nearest(best), f"needs {describe(test)}; "
        if test.variable == ValueVar("day") and goal and goal > self._coverage.last_day:
            return f"{sentence}no game went beyond day {self._coverage.last_day}"
        if is_number(test):
            sentence += f"the best of {games} reached {best:,}{when}"
        else:
            sentence += f"that was never so in {games}{when}"
        if test.variable.moved_by is MovedBy.EXPEDITION and not isinstance(test.variable, AwayVar):
            sentence += "; these games land on islands, but make no attempt to work them"
        effects = sorted(helping(self._effects, test, best), key=lambda it: -abs(it.amount))
        effects = [it for it in effects if it.source not in astuple(test.variable)]
        verb = ("raised" if goal is not None and goal > best else "lowered") if is_number(test) else "brought about"
        return f"{sentence}; it is {verb} by {self.listed(effects)}" if effects else sentence

    def apart(self, term: Term) -> str:
        """Lists the tests of a term that never held as a whole, each with what the story has to make it pass."""

        def words(test: Predicate) -> str:
            failing = next((it for span in complement(test.allowed) for it in span if abs(it) < ENDLESS), 0)
            effects = helping(self._effects, test, failing) if test.variable.moved_by is MovedBy.STORY else []
            effects = [it for it in effects if it.source not in astuple(test.variable)]
            return describe(test) + (f", by {self.listed(effects)}" if effects else "")

        return "; ".join(dict.fromkeys(map(words, term.predicates())))

    def _why_untaken(self, key: str, choice: str) -> str:
        coverage = self._coverage
        if coverage.offered[key, choice] or not coverage.closed[key, choice]:
            return "not taken"
        lacking = never_met(self._effects.to_choose(key, choice, with_items=True), coverage.extremes_when_open[key])
        return "always closed" + "".join(f": it needs {describe(it)}" for it in lacking[:1])

    def has_come(self, effect: Effect) -> bool:
        """Whether its event was seen and its choice taken. Of any other source, that is not known."""
        is_taken = not effect.choice or self._coverage.taken[effect.source, effect.choice] > 0
        return self._coverage.starts[effect.source] > 0 and is_taken

    def is_unseen(self, effect: Effect) -> bool:
        return effect.source in self._effects.content.events and not self._coverage.starts[effect.source]

    def listed(self, effects: list[Effect]) -> str:
        def words(effect: Effect) -> str:
            notes = [f"choice {code(effect.choice)}"] if effect.choice else []
            if self.is_unseen(effect):
                notes.append("not seen")
            elif effect.choice and not self.has_come(effect):
                notes.append(self._why_untaken(effect.source, effect.choice))
            elif effect.only_if:
                notes.append(f"if {effect.only_if}")
            return code(effect.source) + (f" ({', '.join(notes)})" if notes else "")

        return self._lists.of_phrases([*dict.fromkeys(map(words, effects))])
