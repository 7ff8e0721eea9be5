"""Who comes to the inn and what they ask for, and what will get harder."""

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.systems.inn.economy import outlook
from thetree.systems.inn.guests import wishes
from thetree.systems.place.facilities import status
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import rises
from thetree.systems.story import conditions
from treeschema.kinds.guest import Guest, Wish
from treeschema.scalars import clock_face
from treeschema.services import admits
from treeschema.values import VALUE_RANGES

_DAYS_AHEAD = 3


class WishLine(Struct, frozen=True):
    asks: str
    terms: str
    """The rooms that would grant it, and its hours, price and quality."""
    points: int
    met: bool
    """For a kind of guest, whether the inn has a room that would grant it; for one guest, whether it has been."""


class KindLine(Struct, frozen=True):
    name: str
    sprite: str | None
    expected_quality: int | None
    wishes: tuple[WishLine, ...]


class Forecast(Struct, frozen=True):
    today: tuple[str, ...]
    """What has risen so far."""
    by_day: dict[int, tuple[str, ...]]
    next_rank: int
    at_next_rank: tuple[str, ...]


def clientele(sim: Simulation, words: Translator) -> list[KindLine]:
    """Lists the kinds of guest who come now, the commonest first."""
    coming = [
        kind
        for kind in sim.content.guests.values()
        if kind.arrivals_per_day and not kind.disabled and kind.unlock_rank <= sim.state.standing.rank
        if conditions.all_hold(sim, kind.conditions)
    ]
    return [
        KindLine(
            words.text(kind.display_name),
            kind.sprite,
            wishes.expected_quality(sim, kind),
            tuple(
                wish_line(sim, words, kind, wish, met=_can_be_granted(sim, kind, wish))
                for wish in kind.wishes.values()
                if wishes.is_current(sim, wish)
            ),
        )
        for kind in sorted(coming, key=lambda it: -it.arrivals_per_day)
    ]


def forecast(sim: Simulation, words: Translator) -> Forecast:
    today, rank = sim.business_day, sim.state.standing.rank
    next_rank = VALUE_RANGES["rank"].clamp(rank + 1)

    def worded(before: tuple[int, int], after: tuple[int, int]) -> tuple[str, ...]:
        return tuple(map(words.say, outlook.changes(sim, before, after)))

    levels = {name: rises.level(sim, name) for name in rises.NAMES}
    days = {day: worded((day - 1, rank), (day, rank)) for day in range(today + 1, today + 1 + _DAYS_AHEAD)}
    return Forecast(
        today=tuple(words.phrase(f"rise.{name}", count=level) for name, level in levels.items() if level),
        by_day={day: lines for day, lines in days.items() if lines},
        next_rank=next_rank,
        at_next_rank=worded((today, rank), (today, next_rank)),
    )


def wish_line(sim: Simulation, words: Translator, kind: Guest, wish: Wish, *, met: bool) -> WishLine:
    terms = [
        words.text(room.display_name)
        for key, room in sim.content.facilities.items()
        if room.unlock_rank <= sim.state.standing.rank and admits(kind, room)
        if not room.conditions or status.built(sim, key)
        if any(wish.tag in it.tags for it in sim.cached(offerings)[key].values())
    ]
    if wish.max_price is not None:
        terms.append(words.phrase("wish.max_price", gold=wish.max_price))
    if wish.min_quality:
        terms.append(words.phrase("wish.min_quality", count=wish.min_quality))
    if wish.arriving:
        start, end = map(clock_face, wish.arriving)
        terms.append(words.phrase("wish.arriving", start=start, end=end))
    return WishLine(words.text(wish.asks), " · ".join(terms), wish.points, met)


def _can_be_granted(sim: Simulation, kind: Guest, wish: Wish) -> bool:
    return any(
        wishes.is_granted_by(wish, sim.cached(offerings)[key][name].tags, offered.price, offered.quality)
        for key, room in sim.content.facilities.items()
        if admits(kind, room)
        for facility in status.built(sim, key)
        for name, offered in facility.terms.items()
    )
