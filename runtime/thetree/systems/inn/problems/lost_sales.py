"""What a guest would have bought, and wished for, as they turn to go."""

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, Reason
from thetree.state.guests import Guest
from thetree.systems.inn.guests import acceptance, wishes
from thetree.systems.inn.guests.choosing import Chooser
from thetree.systems.inn.guests.interests import Interest, interests
from thetree.systems.inn.guests.preferences import Preferences
from thetree.systems.inn.problems.obstacles import Obstacle, crowding, obstacle_at
from thetree.systems.place.facilities import status
from thetree.systems.records import problems, standing, unlocks
from treeschema.kinds.guest import Wish
from treeschema.problems import Cause, main_need
from treeschema.scalars import in_window
from treeschema.utility import quality_utility

_ONLY_FULL = (Cause.FULL, Cause.NO_BED)


class _Sale(Struct, frozen=True, gc=False):
    utility: int
    price: int
    interest: Interest
    obstacle: Obstacle | None
    """None if no such room is built."""


def note_walk_out(sim: Simulation, facility: Facility, guest: Guest) -> None:
    """Counts the price that was quoted to someone who is giving up on a queue."""
    price = next(it.terms.price for it in facility.queue if it.guest_id == guest.id)
    problems.note(sim, crowding(sim, facility, Cause.QUEUE).cause, facility.id, gold=price)


def note_leaving(sim: Simulation, chooser: Chooser) -> None:
    _Leaver(sim, chooser).note()


def _is_a_fault(obstacle: Obstacle | None) -> bool:
    """A room that is out of order is blamed before one that is only full."""
    return obstacle is not None and obstacle.cause not in _ONLY_FULL


def _interests_by_need(sim: Simulation) -> dict[str, dict[str, list[Interest]]]:
    """Builds the cache of each kind of guest's services, by the need that each relieves most."""
    found: dict[str, dict[str, list[Interest]]] = {}
    for definition_id, theirs in sim.cached(interests).items():
        by_need = found[definition_id] = {}
        for interest in theirs:
            if need := main_need(interest.offering.need_effects):
                by_need.setdefault(need, []).append(interest)
    return found


class _Leaver:
    """A guest who is going. They lose the inn one sale at most for each need, while their purse and time last."""

    def __init__(self, sim: Simulation, chooser: Chooser) -> None:
        self.sim, self.chooser, self.guest, self.tastes = sim, chooser, chooser.guest, chooser.tastes
        self.purse, self.minutes_left = chooser.purse, chooser.guest.planned_exit_at - sim.now
        self.unmet = chooser.balance.unmet_need * standing.TENTHS
        self.built, self.welcome = sim.cached(status.by_definition), ("", *self.tastes.tags)
        self.counted: set[Obstacle] = set()
        self.wished_for: set[str] = set()
        """The kinds of room whose lack has been counted."""

    def note(self) -> None:
        for wish in wishes.missed(self.sim, self.guest).values():
            self._note_wish(wish)
        sales = []
        for need, services in self.sim.cached(_interests_by_need)[self.guest.definition_id].items():
            level = self.chooser.needs[need]
            if (self.minutes_left > 0 or level >= self.unmet) and (sale := self._lost_for(services, level)):
                sales.append((need, sale))
        for need, sale in sorted(sales, key=lambda it: -it[1].utility):
            price, interest, obstacle = sale.price, sale.interest, sale.obstacle
            if price > self.purse or (self.minutes_left <= 0 and self.chooser.needs[need] < self.unmet):
                continue
            self.purse -= price
            self.minutes_left -= interest.offering.minutes
            if obstacle:
                self._note(obstacle, gold=price)
            elif interest.definition_id not in self.wished_for:
                problems.note(self.sim, Cause.UNSERVED, definition_id=interest.definition_id, subject=need, gold=price)

    def _note(self, obstacle: Obstacle, *, gold: int = 0, points: int = 0) -> None:
        cause, place_id, subject = obstacle.cause, obstacle.place_id, obstacle.subject
        is_new = obstacle not in self.counted
        self.counted.add(obstacle)
        problems.note(self.sim, cause, place_id, subject=subject, count=int(is_new), gold=gold, points=points)

    def _lost_for(self, services: list[Interest], level: int) -> _Sale | None:
        """Gives the best service that something kept them from or, with no room for the need, that one would give."""
        sales, has_a_room = [], False
        for it in services:
            if it.definition_id in self.built and self._is_timely(it) and (rooms := self._rooms(it)):
                has_a_room = True
                if sale := self._blocked(it, rooms):
                    sales.append(sale)
        if not has_a_room and 2 * level >= self.unmet:
            lawful = [it for it in services if self._could_be_built(it) and self._is_timely(it)]
            lawful = [it for it in lawful if not it.definition.illicit] or lawful
            sales = [sale for it in lawful if (sale := self._sale(it, it.offering.price, it.offering.quality, None))]
        return max(sales, key=lambda it: (_is_a_fault(it.obstacle), it.utility)) if sales else None

    def _blocked(self, interest: Interest, rooms: list[Facility]) -> _Sale | None:
        """Gives the sale, if they would have chosen the service and no room of its kind could give it."""
        offering, offered = interest.offering, rooms[0].terms[interest.offering.name]
        if obstacle := self._obstacle(interest, rooms):
            return self._sale(interest, offered.price, offered.quality, obstacle)
        room = min(rooms, key=lambda it: it.terms[offering.name].price) if len(rooms) > 1 else rooms[0]
        offered, markup = room.terms[offering.name], room.policy.price_percent
        if markup <= 100 or self._sale(interest, offered.price, offered.quality, None):
            return None
        return self._sale(interest, offered.price * 100 // markup, offered.quality, Obstacle(Cause.HIGH_PRICE, room.id))

    def _obstacle(self, interest: Interest, rooms: list[Facility]) -> Obstacle | None:
        """Gives what stops every one of the rooms."""
        found = []
        for room in rooms:
            if room.terms[interest.offering.name].quality < self.tastes.min_quality:
                found.append(Obstacle(Cause.LOW_QUALITY, room.id, self.guest.definition_id))
            elif obstacle := obstacle_at(self.sim, room, interest.offering):
                found.append(obstacle)
            else:
                return None
        return max(found, key=_is_a_fault)

    def _sale(self, interest: Interest, price: int, quality: int, obstacle: Obstacle | None) -> _Sale | None:
        """Gives the sale, if it would be worth their while with no walk and no wait."""
        chooser = self.chooser
        utility = (
            sum(chooser.appeal_parts(interest))
            + quality_utility(quality, self.tastes.quality_sensitivity, chooser.weights.quality)
            - self.sim.cached(Preferences)[self.guest.id].price_penalty(price, chooser.purse)
        )
        is_wanted = price <= chooser.purse and utility >= chooser.balance.exit_threshold
        return _Sale(utility, price, interest, obstacle) if is_wanted else None

    def _note_wish(self, wish: Wish) -> None:
        # A wish that is granted adds as much as one that is missed takes, and both count on the whole stay.
        sim, points = self.sim, 2 * wish.points * max(1, self.guest.satisfaction_samples)
        tagged = [it for it in sim.cached(interests)[self.guest.definition_id] if wish.tag in it.offering.tags]
        built = [(it, room, room.terms[it.offering.name]) for it in tagged for room in self._rooms(it)]
        fit = [(it, room) for it, room, offered in built if self._grants(wish, it, offered.price, offered.quality)]
        if fit:
            interest, room = next((it for it in fit if self._is_timely(it[0])), fit[0])
            rooms = [other for it, other in fit if it is interest]
            if self._is_timely(interest) and (obstacle := self._obstacle(interest, rooms)):
                self._note(obstacle, points=points)
            else:
                problems.note(sim, Cause.OUT_OF_TIME, room.id, subject=wish.tag, text_key=wish.asks, points=points)
            return
        for interest, room, offered in built:
            if self._grants(wish, interest, interest.offering.price, offered.quality):
                self._note(Obstacle(Cause.HIGH_PRICE, room.id), points=points)
                return
            if Reason.WORN in room.reasons and self._grants(wish, interest, offered.price, interest.offering.quality):
                self._note(Obstacle(Cause.WEAR, room.id), points=points)
                return
        for interest, room, offered in built:
            better = offered.quality + sum([it.quality for it in interest.definition.upgrades[room.level - 1 :]])
            if self._grants(wish, interest, offered.price, better):
                self._note(Obstacle(Cause.LOW_QUALITY, room.id, self.guest.definition_id), points=points)
                return
        self._note_lacking_room(wish, tagged, points)

    def _note_lacking_room(self, wish: Wish, tagged: list[Interest], points: int) -> None:
        """Names the cheapest room that would grant a wish: one that is unlocked and lawful, if there is one."""
        rooms = [
            (not self._could_be_built(it), it.definition.illicit, it.definition.build_gold, it.definition_id)
            for it in tagged
            if self._grants(wish, it, it.offering.price, it.offering.quality)
            and self._is_allowed(it)
            and not (it.definition.conditions or it.definition_id in self.built)
        ]
        kind = min(rooms)[-1] if rooms else ""
        self.wished_for.add(kind)
        problems.note(
            self.sim, Cause.MISSED_WISH, definition_id=kind, subject=wish.tag, text_key=wish.asks, points=points
        )

    @staticmethod
    def _grants(wish: Wish, interest: Interest, price: int, quality: int) -> bool:
        return wishes.is_granted_by(wish, interest.offering.tags, price, quality)

    def _is_timely(self, interest: Interest) -> bool:
        hours = interest.definition.opening_hours
        if interest.definition.lodging and acceptance.has_had_a_bed(self.guest):
            return False
        return hours is None or in_window(self.sim.now, hours)

    def _rooms(self, interest: Interest) -> list[Facility]:
        """Lists the built rooms that offer a service, and that would let this guest in without frightening them."""
        name, tolerance = interest.offering.name, self.tastes.risk_tolerance
        return [
            room
            for room in self.built.get(interest.definition_id, ())
            if (offered := room.terms.get(name))
            and offered.risk <= tolerance
            and room.policy.admit_only in self.welcome
            and not (room.reasons and Reason.FILTERED_OUT in room.reasons)
        ]

    def _is_allowed(self, interest: Interest) -> bool:
        definition = interest.definition
        return definition.risk_level <= self.tastes.risk_tolerance and (
            not definition.adult_content or standing.rated_content_allowed(self.sim)
        )

    def _could_be_built(self, interest: Interest) -> bool:
        """A room with conditions is left out, as the story may be keeping it a secret."""
        definition, offering = interest.definition, interest.offering
        return (
            definition.unlock_rank <= self.sim.state.standing.rank
            and offering.unlock_level == 1
            and offering.quality >= self.tastes.min_quality
            and not definition.conditions
            and self._is_allowed(interest)
            and interest.definition_id not in self.built
            and not unlocks.lacking_research(self.sim, definition.research_requirements)
        )
