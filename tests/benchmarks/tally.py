"""What happens in a game, counted from its own domain events, traces and ledger, and what each room gains.

A room that sells or makes something *gains* if its takings, plus what its goods would have cost to buy, are more than
all that it costs to run: upkeep, wages, Mana, the goods that it uses and the repairs that its wear calls for. The
cost of building it is shown beside that, and not taken off.

A room with nothing to price can show no surplus, and counts only if it has *served*: welcomed a guest, supplied another
room, bedded staff, stood in a raid, or burned fuel while the inn drew more Mana than the Tree gave.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from thetree.systems.place import mana
from thetree.systems.place.facilities import status
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import ledger
from thetree.timetable import TIMETABLE, Step
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.scalars import LedgerCategory, TaskType
from treeschema.triggers import Fact

SYSTEMS = ("lift rides", "brownouts", "strikes", "resignations", "rescues", "fires", "broken rooms", "batches made",
           "rooms built above rank 2", "guests of above rank 2")  # fmt: skip
FIRES = ("incident.fire", "incident.blaze")
GRIEVANCES = {"strike": "strikes", "overwork_strike": "strikes", "resigned": "resignations"}
BOOKED = (LedgerCategory.REVENUE, LedgerCategory.REFUNDS, LedgerCategory.MAINTENANCE)


@dataclass
class Tally:
    systems: Counter = field(default_factory=Counter)
    recipes: Counter = field(default_factory=Counter)
    surplus: Counter = field(default_factory=Counter)
    """Gold, by kind of room, as are `building`, `wages` and `labour`."""
    building: Counter = field(default_factory=Counter)
    wages: Counter = field(default_factory=Counter)
    labour: Counter = field(default_factory=Counter)
    served: Counter = field(default_factory=Counter)
    present: list = field(default_factory=list)
    """The guests at the inn, on each hour."""

    def gains(self):
        """Gives each kind's surplus. Its batches cost a crafter's time, if that is more than its staff were paid."""
        return {key: round(self.surplus[key] - max(self.wages[key], self.labour[key])) for key in self.building}


def _as_trace(sim, fact):
    sim.diagnostics.trace(fact.event_type.name, *fact.entity_ids, **fact.payload)


_HEARD = (Fact.SERVICE_COMPLETED, Fact.INCIDENT_CREATED, Fact.FACILITY_STATE_CHANGED, Fact.CONSTRUCTION_COMPLETED,
          Fact.GUEST_ENTERED, Fact.LOGISTICS_REQUEST_CREATED, Fact.RAID_ENDED)  # fmt: skip
TRACED = replace(
    TIMETABLE,
    reactions={**TIMETABLE.reactions, **{it: (*TIMETABLE.reactions.get(it, ()), _as_trace) for it in _HEARD}},
    steps={
        **TIMETABLE.steps,
        Step.HOURLY: (*TIMETABLE.steps[Step.HOURLY], lambda sim: sim.diagnostics.trace("HOUR")),
        Step.CLOSE_BOOKS: (*TIMETABLE.steps[Step.CLOSE_BOOKS], lambda sim: sim.diagnostics.trace("BOOKS_CLOSED")),
    },
)
"""The game's timetable, with rules that tell a listener what happens and change nothing."""


def worth_of_items(content):
    """Gives each item's price. One that nobody sells is worth the bought goods that it saves in another recipe."""
    prices = {key: item.purchase_price for key, item in content.items.items() if item.purchase_price}
    worth = defaultdict(int, prices)
    for recipe in content.recipes.values():
        unsold = [key for key in recipe.inputs if key not in prices]
        rivals = [
            it for it in content.recipes.values() if it.outputs == recipe.outputs and it.inputs.keys() <= prices.keys()
        ]
        if len(unsold) == 1 and rivals:
            saved = min(_sum(prices, it.inputs) for it in rivals) - _sum(prices, recipe.inputs)
            worth[unsold[0]] = max(0, saved) / recipe.inputs[unsold[0]]
    return worth


def _sum(worth, goods):
    return sum(worth.get(key, 0) * count for key, count in goods.items())


class Counting:
    """Keeps a tally of a game that runs on `TRACED`. Each `on_` method hears the trace of that name."""

    def __init__(self, game):
        self.sim, self.content, self.tally = game._sim, game.bundle.registry, Tally()
        self.worth = worth_of_items(self.content)
        crafters = [it.base_wage for it in self.content.roles.values() if TaskType.CRAFT in it.permitted_task_tags]
        self.gold_per_minute = min(crafters) / self.content.staff_balance.shift_minutes
        self.methods = {name[3:].upper(): getattr(self, name) for name in dir(self) if name.startswith("on_")}
        self.sim.diagnostics.listener = self.hear

    def hear(self, code, ids, context):
        if method := self.methods.get(code):
            method(*ids, **context)

    def on_lift_boarded(self, _):
        self.tally.systems["lift rides"] += 1

    def on_mana_short(self, _, before):
        self.tally.systems["brownouts"] += before == 100

    def on_staff_grievance(self, _, notice):
        if notice in GRIEVANCES:
            self.tally.systems[GRIEVANCES[notice]] += 1

    def on_rescued(self, _):
        self.tally.systems["rescues"] += 1

    def on_incident_created(self, *_, incident, **__):
        self.tally.systems["fires"] += incident in FIRES

    def on_facility_state_changed(self, *_, state, **__):
        self.tally.systems["broken rooms"] += state == "broken"

    def on_construction_completed(self, _, facility):
        self.tally.systems["rooms built above rank 2"] += self.content.facilities[facility].unlock_rank > 2

    def on_guest_entered(self, _, guest, **__):
        self.tally.systems["guests of above rank 2"] += self.content.guests[guest].unlock_rank > 2

    def on_service_completed(self, *_, facility, **__):
        room = self.content.facilities[facility]
        dearest = max(_sum(self.worth, it.inputs) for it in self.sim.cached(offerings)[facility].values())
        self.tally.surplus[facility] -= dearest + self._repairs(room, room.wear_per_service)
        self.tally.served[facility] += room.guidance

    def on_batch_finished(self, key, station=None):
        if station:
            recipe, room = self.content.recipes[key], self.content.facilities[station]
            self.tally.systems["batches made"] += 1
            self.tally.recipes[key] += 1
            self.tally.labour[station] += recipe.minutes * self.gold_per_minute
            made = _sum(self.worth, recipe.outputs) - _sum(self.worth, recipe.inputs)
            self.tally.surplus[station] += made - self._repairs(room, room.wear_per_service)
        else:
            room = self.content.facilities[key]
            self.tally.surplus[key] -= self._repairs(room, room.produces.wear)

    def on_logistics_request_created(self, task_id, item, **_):
        """A store serves when a room is supplied from it, and so does a room whose goods nobody sells."""
        task, rooms = self.sim.state.workforce.tasks.get(task_id), self.sim.state.facilities
        if task and (source := rooms.get(task.haul.source_id)) and (target := rooms.get(task.target_id)):
            giver, taker = (self.content.facilities[it.definition_id] for it in (source, target))
            self.tally.served[source.definition_id] += bool(
                (giver.storage or not self.worth[item]) and not taker.storage
            )

    def on_raid_ended(self, *_, **__):
        for facility, room in self._working():
            self.tally.served[facility.definition_id] += room.defense > 0

    def on_hour(self):
        sim, working = self.sim, self._working()
        self.tally.present.append(len(sim.state.guests))
        drawn = sum(room.mana_draw * mana.supply_percent(sim, it.id) // 100 for it, room in working)
        asleep = {it.place_id for it in sim.state.workforce.staff.values()}
        for facility, room in working:
            is_fuelled = not room.mana_fuel or sim.state.mana.fuelled_until.get(facility.id, 0) >= sim.now
            powers = room.mana_output and is_fuelled and drawn > mana.tree_output(sim)
            self.tally.served[facility.definition_id] += bool(powers or (room.staff_beds and facility.id in asleep))

    def on_books_closed(self):
        state, day, tally = self.sim.state, self.sim.business_day, self.tally
        for entry in state.ledger_entries.entries:
            if entry.business_day == day and (facility := state.facilities.get(entry.source_entity_id)):
                if entry.category in BOOKED:
                    tally.surplus[facility.definition_id] += ledger.result_of(entry)
                elif entry.category == LedgerCategory.WAGES:
                    tally.wages[facility.definition_id] -= ledger.result_of(entry)
        tally.building = Counter()
        price = self.content.economy_balance.mana_price_per_thousand / 1000
        for facility in state.facilities.values():
            room = self.content.facilities[facility.definition_id]
            tally.building[facility.definition_id] += facility.invested_gold
            tally.surplus[facility.definition_id] -= room.mana_draw * room.open_minutes / mana.PERIOD_MINUTES * price

    def _working(self):
        rooms = self.sim.state.facilities.values()
        return [(it, self.content.facilities[it.definition_id]) for it in rooms if it.state in status.WORKING]

    def _repairs(self, room, wear):
        price = room.build_gold + room.build_materials * self.content.economy_balance.materials_price
        return price * self.content.construction_balance.works.repair_percent / 100 * wear / FULL_DURABILITY


def has_a_price(content, key):
    """Whether a room sells a service, or makes something whose worth is known."""
    room, worth = content.facilities[key], worth_of_items(content)
    made = [item for it in content.recipes.values() if it.station == key for item in it.outputs]
    return bool(room.capacity and room.base_price) or any(worth[item] for item in made)
