"""Inspections and raids."""

from tests.balance.stage import scene
from thetree.projections import law
from thetree.state.authority import Case, InspectionState
from thetree.systems.records import accounts, inventory, ledger
from treeschema import commands

BRISK = "patrol: {check_in_minutes: 1, search_minutes: 2, review_minutes: 1}"


def inspect(it, minutes=60):
    it.apply("start_inspection: {}")
    for _ in range(minutes):
        if it.state.authority.inspection.state is not InspectionState.DEPARTING:
            it.wait(1)


@scene(
    tuning="balance.authority: {odds: {base: 50, first_day: 2, highest: 100}}",
)
def the_morning_draw(it):
    it.order(commands.PurchaseGoods(item="item.b.gin", quantity=1))
    it.apply("add_value: {heat: 30, suspicion: 10}")
    it.state.authority.cases = [Case(0, [])]
    it.show(law.law)
    it.apply("add_value: {heat: 70}")
    it.settle()
    it.settle()


@scene("stall@-5 shed@-7 den@-2 den2@8", tuning=f"balance.authority: {{{BRISK}}}")
def a_patrol(it):
    it.state.authority.inspection_level = 1
    it.apply("add_value: {suspicion: 30}, create_incident: {incident: incident.b.bruise, facility: facility.b.shed}")
    it.apply("start_inspection: {}")
    it.wait(2)
    it.see(it.game.snapshot().people)
    it.wait(30)


@scene(
    "den@-3 den2@-5 cafe@-6",
    ["works_at: cafe"],
    f"balance.authority: {{{BRISK}, penalties: {{thresholds: [1, 2, 3, 4, 5, 6], arrest_percent: 100}}}}, "
    f"facility.b.den: {{base_service_minutes: 90, base_price: 1}}, "
    f"balance.society: {{chats: {{questioning_chance: 100}}, personalities: {{spread: 0}}}}",
)
def a_conviction(it):
    it.order(commands.CloseFacility(facility_id=it.rooms["den2"].id))
    it.order(commands.SetFacilityPolicy(facility_id=it.rooms["cafe"].id, high_risk=True))
    inventory.create(it.sim, it.rooms["den"].id, "item.b.gin", 1)
    it.state.authority.testimonies[it.rooms["den2"].id] = 9999
    takings = ledger.Posting(accounts.facility_revenue(it.rooms["den"].id), accounts.PLAYER_CASH, 3000)
    ledger.post(it.sim, "revenue", takings, memo=accounts.UNDECLARED)
    ledger.post(it.sim, "wages", ledger.Posting(accounts.staff_payable(it.staff[0].id), "EXPENSE:wages", 5))
    it.skip_to(6, 27)
    for guest in it.admit(2, "gambler"):
        it.apply("start_rumour: {rumour: rumour.b.dice, with: who}", guest)
    it.wait(5)
    inspect(it)


@scene("vault@-3", [""], layout="owner_at: vault")
def a_raid(it):
    it.staff[0].fatigue = 5000
    it.apply("start_raid: raid.b.gang")
    it.wait(22)


@scene()
def a_raid_is_drawn(it):
    it.apply("set_flag: lawless")
    it.settle()


@scene("den@8 stall@-4", tuning=f"balance.authority: {{{BRISK[:-1]}, lead_score: 5}}}}")
def a_far_lead_or_a_near_room(it):
    it.state.authority.known_illegal[it.rooms["den"].id] = 0
    inspect(it, 4)
