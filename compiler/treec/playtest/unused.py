"""Why a room, guest, recipe or undertaking was not used: the obstacle at which the games that came furthest stopped."""

from collections.abc import Callable

from packc.diagnostics.wording import code, counted, joined
from thetree.projections.why_unused import Hitch
from treec.analysis.effects import EffectIndex
from treec.playtest.records import Coverage
from treec.playtest.short_lists import MOST_LISTED, ShortLists
from treec.playtest.shortfalls import Shortfalls
from treec.playtest.usage import Hurdle, HurdleTally, Usage
from treeschema.conditions import all_of
from treeschema.kinds import kind_of
from treeschema.variables import QuestActiveVar

_DISTASTES = (Hitch.BARRED, Hitch.RISK, Hitch.QUALITY, Hitch.HAS_HAD_A_BED)
_HOLDS = {
    "funds": ", and waited for gold or Materials",
    "groundwork": ", and waited for its digging or floors",
    "out_of_reach": ", and no builder could reach it",
}
_STOPPED = {
    "worn_out": "it was worn out",
    "unsupported": "nothing held it up",
    "under_construction": "it was shut for building work",
    "evacuated": "it was evacuated",
    "closed_by_order": "it was closed by order",
    "demolishing": "it was being pulled down",
    "closed": "it was closed",
    "filtered_out": "the content filter kept it shut",
    "no_access": "no way led to its door",
    "no_power": "it needs {:,} Mana every ten minutes, and got none",
}
_BARS = {
    "rated": ("no guest was a house member (`adult_verified`), as a rated room asks", "they are not house members"),
    "illicit": ("the guests refuse what is illicit (`legal_sensitivity` 100)", "they refuse what is illicit"),
    "policy": ("its `admit_only` policy kept the guests out", "an `admit_only` policy kept them out"),
}

# A sentence may hold the least that was `needs`ed, the most that was `had`, and its `subject`.
_SENTENCES = {
    Hitch.DISABLED: "it is disabled",
    Hitch.FILTERED: "the content filter kept it out of every game",
    Hitch.RANK: "it needs rank {needs}, and the games reached rank {had}",
    Hitch.NO_TARGET: "nobody at whom it can be aimed was known or at the inn",
    Hitch.FAITH: "it costs {needs:,} Faith, and the inn had at most {had:,} while it was on offer",
    Hitch.BUSY: "whenever the inn could pay for it, {subject} was being researched",
    Hitch.GOLD: "it costs {needs:,} gold, and the inn had at most {had:,} while it was on offer",
    Hitch.NOT_ORDERED: "it was on offer, but no game got round to it",
    Hitch.NO_SITE: "no place was found for it, up to rank {had}, that a new way could reach",
    Hitch.TOO_DEAR_TO_BUILD: "it costs {needs:,} gold with its Materials and groundwork, "
    "and the games that wanted it had at most {had:,} to spare",
    Hitch.REFUSED: "the game refused it: {words}",
    Hitch.REFUSED_FOR_WANT: "the game refused it: {words}",
    Hitch.UNDER_WAY: "it takes {needs:,} minutes, and the games ended at most {had:,} after it was begun",
    Hitch.NO_CANDIDATE: "no candidate came for it: its `hiring_weight` is {had:,}, of {needs:,} for all roles",
    Hitch.BEING_BUILT: "it was ordered, but at most {had}% of its {needs:,} minutes of work was done{subject}",
    Hitch.OUTSIDE_HOURS: "it stood only outside its `opening_hours`",
    Hitch.LEVEL: "its first service needs level {needs}, and it reached level {had}",
    Hitch.IN_STOCK: "its station already held {subject}, of which it keeps {needs:,}",
    Hitch.NO_WORKPLACE: "its station's workplaces ({needs:,}) were taken by {subject}",
    Hitch.NO_WORKER: "a batch was waiting, but none of the staff began it",
    Hitch.COVERED: "it needs the open sky, and a room stood above it",
    Hitch.BATCH_UNDER_WAY: "a batch takes {needs:,} minutes, and none was finished; the furthest had done {had:,}",
    Hitch.NO_ARRIVALS: "none came: their `arrivals_per_day` is 0, and nothing brought one in",
    Hitch.TOO_FEW_DUE: "none came: by the end, at most {had:,}% of one guest was due, and a party was {needs} or more",
    Hitch.CROWDED_OUT: "none could come in: the inn was evacuated or full, with up to {had:,} of {needs:,} guests",
    Hitch.NOTHING_OPEN: "no room for guests was working",
    Hitch.NO_GUESTS: "no guest was at the inn while it was working",
    Hitch.QUEUING: "guests queued at {subject}, but none was served",
    Hitch.BEING_SERVED: "a service at {subject} takes {needs:,} minutes or more, and none that began was finished",
}
_OF_A_ROOM = {
    Hitch.RISK: "its risk is {needs}, and the guests put up with at most {had}",
    Hitch.QUALITY: "its quality is at most {had}, and the guests ask for at least {needs}",
    Hitch.HAS_HAD_A_BED: "the guests who would take it had had a bed already",
    Hitch.OUT_OF_THE_QUESTION: "the guests who would take it could not reach it, or not before they had to leave",
    Hitch.APPEAL: "it was worth at most {had:,} to the guests, who leave rather than take less than {needs:,}",
    Hitch.RIVAL: "guests could use it, but it was worth at most {had:,} to them, and they valued {subject} more",
    Hitch.NOT_CHOSEN: "guests could use it, and at times it suited one best, but not at a moment when they chose",
}
_OF_A_GUEST = {
    Hitch.RISK: "they put up with a risk of at most {had}, and the safest room on offer had {needs}",
    Hitch.QUALITY: "they refuse a quality below {needs}, and the best on offer was {had}",
    Hitch.HAS_HAD_A_BED: "only beds suited them, and they had had one",
    Hitch.PRICE: "they carry at most {had:,} gold, and the cheapest service that they would take costs {needs:,}",
    Hitch.OUT_OF_THE_QUESTION: "every room that they would take was full, out of reach, "
    "or too far for the time that they stay",
    Hitch.APPEAL: "they leave rather than take what is worth less than {needs:,} to them, "
    "and {subject} was worth {had:,}",
    Hitch.NOT_CHOSEN: "{subject} would have suited them, but they left without being served",
    Hitch.QUEUING: "they queued at {subject}, but were never served",
}


class UnusedReasons:
    def __init__(self, effects: EffectIndex, coverage: Coverage, usage: Usage, lists: ShortLists) -> None:
        self._effects, self._content, self._usage = effects, effects.content, usage
        self._shortfalls, self._lists = Shortfalls(effects, coverage, lists), lists

    def furthest(self, key: str) -> dict[Hurdle, HurdleTally]:
        """Returns the obstacles of the last test that it came to, the most often met first."""
        hurdles = self._usage.hurdles.get(key, {})
        last = max((it[:2] for it in hurdles), default=None)
        return dict(sorted((it for it in hurdles.items() if it[0][:2] == last), key=lambda it: (-it[1].looks, it[0])))

    def of(self, key: str, within: tuple[str, ...] = ()) -> str:
        """`within` has those whose reasons this one is a part of."""
        if not (hurdles := self.furthest(key)):
            return "no game went on long enough to come to it"
        (first, tally), is_guest = next(iter(hurdles.items())), kind_of(key) == "guest"
        if first.hitch in (Hitch.APPEAL, Hitch.NOT_CHOSEN) and is_guest:
            hurdles = dict([max(hurdles.items(), key=lambda it: it[1].had[1])])
        elif first.hitch in (Hitch.RIVAL, Hitch.BUSY):
            for other in [*hurdles.values()][1:]:
                tally = tally.merged(other)
            return self._fill(key, first, tally, self._lists.of_names([it.subject for it in hurdles], "or"))
        found = [self._sentence(key, *it, (*within, key)) for it in [*hurdles.items()][:MOST_LISTED]]
        reason = "; ".join(it for it in dict.fromkeys(found) if not any(more.startswith(f"{it}, ") for more in found))
        if is_guest and (first.hitch >= Hitch.NOTHING_OPEN or first.at_the_inn):
            return f"{'they came, but were never served' if first.at_the_inn else 'none came in'}: {reason}"
        return reason

    def _fill(self, key: str, hurdle: Hurdle, tally: HurdleTally, subject: str) -> str:
        sentences = _SENTENCES | (_OF_A_GUEST if kind_of(key) == "guest" else _OF_A_ROOM)
        return sentences[hurdle.hitch].format(
            needs=tally.needs[0], had=tally.had[1], subject=subject, words=tally.words
        )

    def _sentence(self, key: str, hurdle: Hurdle, tally: HurdleTally, within: tuple[str, ...]) -> str:
        kind, subject, needs = kind_of(key), hurdle.subject, tally.needs[0]
        composed: dict[Hitch, Callable[[], str]] = {
            Hitch.RESEARCH: lambda: self._waiting_for(subject, f"it needs {code(subject)}", within),
            Hitch.NO_STATION: lambda: self._waiting_for(subject, f"it needs its station, {code(subject)}", within),
            Hitch.NO_BATCH: lambda: self._of_station(key, within),
            Hitch.CONDITIONS: lambda: self._of_conditions(key),
            Hitch.NOT_STARTED: lambda: self._of_starters(key) if kind == "quest" else _SENTENCES[Hitch.NOT_ORDERED],
            Hitch.BEING_BUILT: lambda: self._fill(key, hurdle, tally, _HOLDS.get(subject, "")),
            Hitch.STOPPED: lambda: "its station stood idle: " * (kind == "recipe") + _STOPPED[subject].format(needs),
            Hitch.NO_STOCK: lambda: self._of_stock(key, subject, tally),
            Hitch.NO_STAFF: lambda: self._of_staff(key, tally),
            Hitch.BARRED: lambda: _BARS[subject][kind == "guest"],
        }
        if kind == "quest" and hurdle.hitch in (Hitch.UNDER_WAY, Hitch.DEADLINE):
            return self._of_begun_quest(key, hurdle, tally)
        if kind == "facility" and hurdle.hitch is Hitch.PRICE:
            return self._of_price(key, tally)
        return composed[hurdle.hitch]() if hurdle.hitch in composed else self._fill(key, hurdle, tally, code(subject))

    def _of_station(self, key: str, within: tuple[str, ...]) -> str:
        recipes = [name for name, it in self._content.recipes.items() if it.station == key]
        return "; ".join(self._waiting_for(it, f"it never made {code(it)}", within) for it in recipes[:MOST_LISTED])

    def _of_conditions(self, key: str) -> str:
        conditions = all_of(getattr(self._content.definitions[key], "conditions", ()))
        found = self._shortfalls.of(conditions, self._usage.extremes)
        return "; ".join(f"it {it}" for it in found) or (
            f"its conditions never all held while it was unlocked: {self._shortfalls.apart(conditions)}"
        )

    def _of_starters(self, key: str) -> str:
        starters = [it for it in self._effects.on(QuestActiveVar(key)) if it.amount > 0]
        if not starters:
            return "nothing starts it"
        sources, sentence = (
            {it.source for it in starters},
            f"it waits to be started by {self._shortfalls.listed(starters)}",
        )
        is_stuck = sources <= self._usage.hurdles.keys() - self._usage.first_days.keys()
        return sentence + ", which no game finished" * is_stuck

    def _waiting_for(self, other: str, sentence: str, within: tuple[str, ...]) -> str:
        if other in self._usage.first_days:
            return f"{sentence}, which no game had in time"
        return sentence if other in within or len(within) > MOST_LISTED else f"{sentence}: {self.of(other, within)}"

    def _of_begun_quest(self, key: str, hurdle: Hurdle, tally: HurdleTally) -> str:
        goals, extremes = all_of(self._content.quests[key].goals), self._usage.extremes_of_goals.get(key, {})
        found = self._shortfalls.of(goals, extremes, " while it was under way")
        end = f"it was under way for up to {counted(tally.had[1], 'minute')}, and not finished"
        if hurdle.hitch is Hitch.DEADLINE:
            end = f"its deadline of {counted(tally.needs[0], 'minute')} passed"
        why = "; ".join(f"it {it}" for it in found)
        return f"{end}: {why or f'its goals never all held at once: {self._shortfalls.apart(goals)}'}"

    def _of_stock(self, key: str, item_id: str, tally: HurdleTally) -> str:
        content, kind = self._content, kind_of(key)
        user, holder = {"recipe": ("a batch", "its station"), "guest": ("a service", "its room")}.get(
            kind, ("a service", "it")
        )
        sentence = f"{user} needs {tally.needs[0]:,} of {code(item_id)}, and {holder} held at most {tally.had[1]:,}"
        if tally.words:
            return f"{sentence}; one is sold for {tally.words} gold"
        makers = [name for name, it in content.recipes.items() if item_id in it.outputs and name != key]
        makers += [name for name, it in content.facilities.items() if it.produces and it.produces.item == item_id]
        return f"{sentence}; no supplier sold it" + (
            f", and it is made by {self._lists.of_names(makers)}" if makers else ""
        )

    def _of_staff(self, key: str, tally: HurdleTally) -> str:
        recipe = self._content.recipes.get(key)
        room = self._content.facilities[recipe.station if recipe else key]
        roles = f" ({joined([*map(code, room.required_roles)], 'or')})" if room.required_roles else ""
        who = "its station" if recipe else "it"
        return f"{who} needs {tally.needs[0]:,} staff{roles} at work, and had at most {tally.had[1]:,}"

    def _of_price(self, key: str, tally: HurdleTally) -> str:
        is_picky = any(it.hitch in _DISTASTES for it in self._usage.hurdles[key])
        guests = "the guests who would take it" if is_picky else "guests"
        credit = ", credit included" if self._content.facilities[key].allows_credit else ""
        low, high = tally.needs
        price = f"{low:,}" if low == high else f"{low:,} to {high:,}"
        base = "" if price == tally.words else f" ({tally.words} before demand and quality)"
        return f"{guests} carry at most {tally.had[1]:,} gold{credit}, and it costs {price}{base}"
