"""Guests, their money, and the clock."""

from tests.balance.stage import scene
from thetree.projections import books, people
from thetree.systems.inn.guests import arrivals
from thetree.systems.records import inventory
from treeschema import commands
from treeschema.kinds.balance.economy import Rises
from treeschema.routines import AutoOrder

BUSY = "guest.b.diner: {arrivals_per_day: 200, group_size_weights: [0, 1, 0, 0]}"


@scene()
def frames_and_events(it):
    it.sim.autosave_requested = False
    it.game.pacer.resume()
    it.see(it.game.pacer.advance(70_000), it.game.pacer.paused)
    it.apply("set_flag: lawless, schedule_event: {event: event.b.speech}, schedule_event: {event: event.b.errand}")
    it.wait(4)
    it.see(it.game.saver.wants_autosave)
    it.order(commands.ChooseEventOption(instance_id=it.game.dialog().instance_id, choice="a"))
    it.wait(2)


@scene("stall@0", tuning=BUSY)
def arriving(it):
    it.apply("add_value: {heat: 50, influence: 50}")
    it.admit(3)
    it.wait(1)
    it.order(commands.CloseFacility(facility_id=it.rooms["stall"].id))
    it.skip_to(6, 29)
    it.wait(1)


@scene("stall@-3 stall2@2 den@0", tuning="guest.b.diner: {wishes: {meal: {tag: meals, asks: Soup.}}}")
def choosing(it):
    """The guest's panel shows each term of their choice."""
    gambler, _ = it.admit(2, "gambler")
    arrivals.enter_group(it.sim, "guest.b.diner", 4)
    for _ in range(3):
        it.wait(6)
        for guest in [*it.state.guests.values()]:
            it.show(people.guest_detail, guest.id)
    it.see(gambler.visits)


@scene(
    "cafe@-2 desk@-3 den@-5",
    ["works_at: cafe"],
)
def a_queue(it):
    cafe = it.rooms["cafe"]
    cafe.dirt, it.staff[0].stress, it.staff[0].fatigue, it.staff[0].morale = 900, 3000, 3000, 90
    cafe.durability = 600
    for stack in inventory.stacks(it.sim, cafe.id):
        stack.quality = 90
    it.order(commands.SetOwnerPresence(facility_id=cafe.id))
    it.order(commands.SetFacilityPolicy(facility_id=cafe.id, price_percent=150))
    first, *others = it.admit(5)
    first.injury = 50
    for guest in others:
        guest.let_downs, guest.cravings["meals"] = 1, 20
    it.admit(1, "gambler")
    it.wait(14)
    it.apply("create_incident: {incident: incident.b.bruise, facility: facility.b.cafe}")
    it.wait(14)
    it.apply("set_facility_state: {facility: facility.b.cafe, state: broken}")
    it.wait(2)
    it.skip_to(17, 59)
    it.wait(2)


@scene(
    "feast@-3 feast2@7 cafe@-5",
    ["works_at: cafe"],
    "facility.b.cafe: {mana_draw: 0}",
)
def interruptions(it):
    it.order(commands.CloseFacility(facility_id=it.rooms["feast"].id))
    it.admit(2, stays=5)
    it.wait(3)
    it.apply("create_incident: {incident: incident.b.fall, with: who}", it.staff[0])
    it.order(commands.OpenFacility(facility_id=it.rooms["feast"].id))
    it.admit(1, stays=5)
    it.wait(3)


@scene("feast@-4", layout="boughs: {}")
def the_mana_fails(it):
    it.admit()
    it.wait(3)
    it.order(commands.RemoveFixtures(fixture="fixture.b.wire", x=-2, y=0, emergency=True))
    it.wait(2)


@scene(
    "feast@0 feast2@8",
    tuning="facility.b.feast: {mana_draw: 0}, balance.construction: {walking: {replan_minutes: 2}}",
)
def a_nearer_room_opens(it):
    it.order(commands.CloseFacility(facility_id=it.rooms["feast"].id))
    it.admit(1)
    it.wait(16)
    it.admit(1)
    it.wait(1)
    it.order(commands.OpenFacility(facility_id=it.rooms["feast"].id))
    it.wait(4)


@scene("bed@-3")
def a_night(it):
    it.skip_to(20)
    for guest in it.admit(2):
        guest.needs["sleep"] = 600
        guest.satisfaction_total, guest.satisfaction_samples = 70, 1
    it.wait(6)
    it.settle()
    it.skip_to(7, 59)
    for guest in it.state.guests.values():
        it.state.facilities[guest.lodging_id].services[0].extends = False
    it.wait(2)


@scene(
    "den@-3 dairy@-5 den2@-1",
    tuning="balance.guest: {mishaps: {accident_percent_at_full_risk: 100, food_poisoning_percent: 100}}, "
    "guest.b.gambler: {risk_tolerance: 100}, "
    "facility.b.den: {risk_level: 100}",
)
def mishaps(it):
    it.order(commands.SetFacilityPolicy(facility_id=it.rooms["dairy"].id, serve_expired=True))
    it.skip_to(22, 29)
    it.wait(1)
    for room in ("dairy", "den"):
        inventory.create(it.sim, it.rooms[room].id, "item.b.cream", 3)
    it.wait(4)
    it.admit(1, stays=5)
    robbed, _ = it.admit(2, "gambler", stays=5)
    it.wait(4)
    for _ in range(4):
        it.apply("create_incident: {incident: incident.pickpocket, with: who}", robbed)
    it.wait(26)
    it.settle(days=3)


@scene("den@-3", tuning="facility.b.den: {allows_credit: false}")
def an_unpaid_bill(it):
    (guest,) = it.admit(1, "gambler")
    it.wait(4)
    it.apply("create_incident: {incident: incident.pickpocket, with: who}", guest)
    it.wait(10)
    it.apply("create_incident: {incident: incident.b.fall, with: who}", guest)


@scene(
    "stall@-3 den@-5 feast@1",
    tuning="facility.b.stall: {base_quality: 100, base_service_minutes: 4}, "
    "facility.b.den: {base_service_minutes: 4, base_quality: 100, risk_level: 0}",
)
def a_days_books(it):
    it.show(books.books)
    it.ask(commands.AdvanceRank(rank=2))
    rule = AutoOrder(reorder_point=1, target_quantity=1)
    it.ask(commands.SetAutoOrder(facility_id=it.rooms["stall"].id, item="item.b.soup", rule=rule))
    it.order(commands.TakeLoan())
    it.order(commands.PurchaseMaterials(quantity=1))
    it.order(commands.SetFacilityPolicy(facility_id=it.rooms["feast"].id, price_percent=200))
    it.apply("add_value: {reputation: 30}, add_ledger_entry: {gold: 500}")
    it.admit(3, stays=3)
    it.admit(2, "gambler", stays=3)
    it.admit(1, stays=0)
    it.wait(22)
    it.settle()


@scene(tuning="balance.economy: {bankrupt_after_settlements: 1}")
def ruin(it):
    it.apply("add_ledger_entry: {gold: -900000}")
    it.settle()


@scene("den@-4", tuning="facility.b.den: {base_price: 200}")
def a_loud_night(it):
    it.skip_to(22, 45)
    it.admit(2, "gambler")
    it.wait(15)
    it.settle()


RISES = ", ".join(f"{name}: {{by_day: [5], by_rank: [5]}}" for name in Rises.model_fields)


@scene(
    "stall@-3 store@-5",
    [""],
    f"balance.economy: {{rises: {{{RISES}}}}}, balance.guest: {{satisfaction: {{expectation_percent: 50}}}}",
)
def dearer_living(it):
    """Nothing is shown, so that a rise must tell in the game itself, and not only in the forecast."""
    it.order(commands.PurchaseGoods(item="item.b.gin", quantity=1))
    it.admit(1)
    it.wait(16)
    it.settle()
