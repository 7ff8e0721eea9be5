"""One corridor with a few rooms along it, and guests who come only when a test lets them in."""

from dataclasses import replace

from tests.support import bundle_with
from thetree.game import Game
from thetree.state.guests import GuestState
from thetree.systems.inn.guests import arrivals
from thetree.systems.records import incidents, inventory, ledger
from treeschema.registry import Registry

CAFE, BATH, BED, DEN, CLINIC = (f"facility.t.{name}" for name in ("cafe", "bath", "bed", "den", "clinic"))
DINER, MEMBER, SOUP = "guest.t.diner", "guest.t.member", "item.t.soup"
GUESTS, ECONOMY = "balance.guest", "balance.economy"
WAITER = {"role": "role.t.waiter", "race": "race.t.plain", "shift": {"kind": "flex", "hours": ["06:00", "06:00"]}}

PACK = """
patch.t.nobody: {select: guest.*, edit: {arrivals_per_day: 0}}

balance.society: {override: true, personalities: {sway_percent: 0}, rumours: {most_demand: 0}}
balance.crowd: {override: true, jostle_satisfaction: 0}
balance.time: {override: true, night: [18:00, 06:00]}
balance.relationship: {override: true, owner_quality: 10}
balance.authority: {override: true, illicit_gold_per_influence: 10, max_daily_influence: 6}
balance.staff:
  override: true
  clean_minutes: 15
  trait_percent: 0
  health: {unfit: 35, revived: 20, unaided_minutes: 60, accident_per_thousand: 0, stressed_accident_per_thousand: 0}
balance.construction:
  override: true
  opening_layout: layout.t.row
  works: {degraded_durability: 30, degraded_quality: 15}
  walking: {cost_per_minute: 100, corridor_cost: 100, cell_capacity: 50, replan_minutes: 15, max_path_failures: 3}
  mana: {tree_output: [30, 30, 30, 30, 30, 30, 30], brownout_percent: 75, brownout_speed_percent: 50}
balance.economy:
  override: true
  starting_gold: 1000
  starting_reputation: 15
  materials_price: 10
  mana_price_per_thousand: 0
  tax_percent: 10
  built_asset_percent: 50
  bankrupt_after_settlements: 3
  neutral_satisfaction: 50
  satisfaction_per_reputation: 5
  max_daily_reputation: 5
  faith_satisfaction: 70
  quality_price_percent: 0
  rises:
    {expectations: &flat {by_day: {replace: []}, by_rank: {replace: []}}, wages: *flat, goods: *flat, rent: *flat}
  debt_due_days: 1
  debt_repaid_percent: 100
  loan: {gold: 3000, daily_interest_percent: 2}
  demand:
    {reputation_percent: 0, unmet_need_points: 4, price_rise_percent: 50, wait_percent: 0, fashion_points: 0,
     price_percent: 0, arrivals_percent: 0, utility_percent: 0}
  goods: {neutral_quality: 50, quality_percent: 0}
balance.guest:
  override: true
  population_cap: 200
  schedule_profiles:
    flat: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    supper: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0]
  arrivals:
    {base_percent: 100, percent_per_reputation: 0, percent_at_full_heat: 100, percent_when_full: 100,
     wealth_percent_at_full_influence: 100, max_failures: 3}
  starting_need_spread: 0
  need_rates:
    moving: &still {hunger: 0, sleep: 0, hygiene: 0, medical: 0, leisure: 0, intimacy: 0}
    waiting: *still
    served: *still
    asleep: *still
    hygiene_at_full_dirt: 10
    medical_at_full_harm: 10
    intimacy_day: 0
    intimacy_night: 0
  unmet_need: 70
  utility:
    {need_relief: 8, preference: 5, quality: 3, novelty: 2, group_fit: 2, craving: 3, price_burden: 5,
     travel_minutes: 2, wait_minutes: 3, risk: 6, illegality: 2, repetition: 1000}
  utility_jitter: 0
  exit_threshold: -500
  max_wait_minutes: 200
  shorter_wait_minutes: 30
  overstay_minutes: 20
  craving_decay_per_hour: 2
  stand_in_minutes: 5
  outage_minutes: 60
  patience:
    {comfort_percent: 0, guided_minutes: 10, crowding_minutes: 0, tiredness_percent: 0, failure_minutes: 0,
     craving_percent: 0, progress_minutes: 0}
  satisfaction:
    {hospitality_percent: 0, uniform_percent: 0, comfort_percent: 0, price_percent: 20, wait_percent: 50,
     wear_percent: 0, interruption: 35, danger: 25, let_down: 25}
  lodging:
    {bedtime: 22:00, sleepy_need: 100, checkout_at: 08:00, stay_after_checkout_minutes: 30, rest_minutes: 120,
     extend_satisfaction: 0}
  mishaps:
    {accident: incident.t.fall, accident_percent_at_full_risk: 0, food_poisoning: incident.t.sickness,
     food_poisoning_percent: 100, unpaid_bill: incident.t.unpaid, collapse: incident.t.collapse}

incident.t.fall: {display_name: A fall, injury: 70}
incident.t.sickness: {display_name: Sickness, illness: 50}
incident.t.unpaid: {display_name: Unpaid}
incident.t.collapse: {display_name: Collapse}
incident.t.theft: {display_name: Theft, stolen_gold: 90}
incident.t.wreck: {display_name: Wreck, facility_damage: 100}
incident.t.fire: {display_name: Fire, evacuation_minutes: 30}

item.t.soup: {display_name: Soup, purchase_price: 4, base_sell_price: 3, shelf_life_minutes: 9000}
supplier.t.cart: {display_name: Cart, items: [item.t.soup], delivery_times: [08:00]}
fixture.t.hall: {display_name: Hall, function: corridor, build_gold: 0}
fixture.t.wire: {display_name: Wire, function: conduit, build_gold: 0}
role.t.waiter: {display_name: Waiter, permitted_task_tags: [serve, clean], base_wage: 0}
race.t.plain: {display_name: Plain, fatigue_percent: 0, names: {a: Ann}}

guest.t.diner:
  display_name: Diner
  tags: [plain]
  arrivals_per_day: 0
  schedule_profile: flat
  wealth_min: 100
  wealth_max: 100
  base_patience: 100
  starting_needs: {hunger: 60, sleep: 60}
guest.t.member: {extends: guest.t.diner, tags: [member], adult_verified: true, credit_limit_gold: 30}

facility.t.room:
  abstract: true
  footprint: {width: 1}
  build_gold: 100
  base_quality: 60
  base_price: 25
  base_service_minutes: 30
  dirt_per_service: 0
  wear_per_service: 0
facility.t.cafe:
  extends: facility.t.room
  display_name: Cafe
  tags: [t_food]
  need_effects: {hunger: -50}
  inventory_inputs: {item.t.soup: 1}
  policy_schema:
    modes: {brisk: {display_name: Brisk, speed_percent: 200, quality: -10}}
    high_risk: {price_percent: 200, risk_level: 20}
    safeguards: {risk_level: -10}
    serve_expired: {price_percent: 80, quality: -30}
    compensation: {gold: 3, patience_minutes: 20}
facility.t.bath:
  extends: facility.t.room
  display_name: Bath
  upgrades: [{build_gold: 10, price_percent: 110}]
  service_profiles:
    soak: {display_name: Soak, per_group: true}
    steam: {display_name: Steam, unlock_level: 2}
facility.t.bed:
  {extends: facility.t.room, display_name: Bed, lodging: true, queue_capacity: 0, need_effects: {sleep: -50}}
facility.t.den:
  extends: facility.t.room
  display_name: Den
  tags: [t_games]
  allows_credit: true
  addiction: {t_games: 20}
  illicit: true
  adult_content: true
  content_tags: [gambling]
facility.t.clinic:
  {extends: facility.t.room, display_name: Clinic, healing: 50, queue_order: priority, need_effects: {medical: -80}}

layout.t.row:
  entrance: {x: 0, y: 0}
  fixtures:
    hall: {fixture: fixture.t.hall, x: -10, to_x: 10, y: 0}
    wire: {fixture: fixture.t.wire, x: -10, to_x: 10, y: 0}
  rooms: {}
"""


def tuned(bundle, changes):
    """The bundle with these fields changed, and validated again. A definition that is given as None is gone."""
    definitions = dict(bundle.registry.definitions)
    for key, fields in changes.items():
        old = definitions.pop(key)
        if fields is not None:
            definitions[key] = type(old).model_validate(_merged(old.model_dump(exclude_unset=True), fields))
    return replace(bundle, registry=Registry(definitions))


def _merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict) and new:
        return {**old, **{key: _merged(old.get(key), value) for key, value in new.items()}}
    return new


class Inn:
    """Rooms are given by their column. Every wait ends with a check of the invariants."""

    def __init__(self, rooms, changes=None, *, waiters=0, seed=1):
        built = {f"r{n}": {"facility": key, "x": x, "y": 0} for n, (x, key) in enumerate(rooms.items())}
        for room in built.values():
            room["stock"] = {SOUP: 90} if room["facility"] == CAFE else {}
        staff = {f"w{n}": {**WAITER, "works_at": "r0"} for n in range(waiters)}
        layout = {"layout.t.row": {"rooms": built, "staff": staff}}
        self.game = Game.new(tuned(bundle_with(PACK), {**layout, **(changes or {})}), seed)

    @property
    def sim(self):
        return self.game._sim

    @property
    def state(self):
        return self.sim.state

    @property
    def rooms(self):
        return [*self.state.facilities.values()]

    @property
    def cash(self):
        return ledger.cash(self.sim)

    def admit(self, kind=DINER, *, stays=600):
        return arrivals.enter(self.sim, kind, self.sim.content.guests[kind], self.sim.now + stays)

    def party(self, size):
        arrivals.enter_group(self.sim, DINER, size)
        return [*self.state.guests.values()][-size:]

    def seated(self, kind=DINER, **options):
        return self.until_in(self.admit(kind, **options), GuestState.RECEIVING_SERVICE)

    def queued(self, kind=DINER):
        return self.until_in(self.admit(kind), GuestState.QUEUING)

    def order(self, payload):
        receipt = self.game.submit(payload)
        assert receipt.ok, receipt.reason

    def befall(self, name, room=None, victim=None):
        node = room.doors[0] if room else self.state.world.entrance
        where = {"facility_id": room.id if room else "", "victim_id": victim.id if victim else ""}
        incidents.create(self.sim, f"incident.t.{name}", node, **where)
        self.game._driver.kernel.deliver()

    def reload(self, changes):
        self.game.swap_bundle(tuned(self.game.bundle, changes))

    def wait(self, minutes):
        for _ in range(minutes):
            self.game.step()
        assert self.game.violations() == []

    def wait_for(self, day, hour, minute=0):
        self.wait((day - 1) * 1440 + hour * 60 + minute - self.game.minute)

    def until(self, condition, within=600):
        for _ in range(within):
            if condition():
                self.wait(0)
                return
            self.game.step()
        raise AssertionError(f"it did not come about within {within} minutes")

    def until_in(self, guest, state):
        self.until(lambda: guest.state is state)
        return guest

    def until_gone(self, guest):
        self.until(lambda: guest.id not in self.state.guests)

    def purse(self, guest):
        return ledger.balance(self.sim, f"GUEST_WALLET:{guest.id}")

    def soup(self, room):
        """How much is there, and how much of it is set aside."""
        stacks = inventory.stacks(self.sim, room.id)
        return sum(it.quantity for it in stacks), sum(it.reserved for it in stacks)

    def entries(self, category):
        return [entry for entry in self.state.ledger_entries.entries if entry.category == category]

    def incidents(self):
        return [it.definition_id.removeprefix("incident.t.") for it in self.state.incidents.values()]

    def codes(self):
        return [record.code for record in self.game.history.diagnostics()]
