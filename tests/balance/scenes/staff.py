"""Staff, their tasks, and the goods that they carry."""

from functools import partial

from tests.balance.stage import scene
from thetree.state.facilities import AutoOrder
from thetree.state.goods import DOCK
from thetree.systems.inn.logistics import hauling
from thetree.systems.inn.staff import tasks
from thetree.systems.place.facilities import care
from thetree.systems.records import inventory
from treeschema import commands
from treeschema.scalars import TaskType

ALIKE = "{priority: 50, interrupt_level: 2, deadline_minutes: 100}"
EVEN = f"balance.staff: {{tasks: {{{', '.join(f'{it}: {ALIKE}' for it in TaskType)}}}}}"


def chore(it, node=None, **details):
    fixed = {"minutes": 5, "priority": 50, "interrupt_level": 0, "dangerous": False, "deadline_at": it.sim.now + 500}
    tasks.create(it.sim, TaskType.CHORE, DOCK, (node or it.state.world.entrance,), **fixed | details)


def contest(begin, it):
    """One pair of hands has a task and its equal to choose from, and is then called away from the task."""
    chore(it, priority=100, minutes=8)
    it.wait(1)
    begin(it)
    chore(it)
    it.wait(11)
    chore(it, priority=100)
    it.wait(2)


def _collapse(it):
    it.apply("create_incident: {incident: incident.b.fall, with: who}", it.admit()[0])


CONTESTS = {
    "serve": ("cafe@-3", lambda _: None),
    "haul": ("store@8", lambda it: hauling.request(it.sim, it.rooms["store"].id, DOCK, "item.b.leek", 1, 50)),
    "craft": ("oven@-3", lambda it: inventory.create(it.sim, it.rooms["oven"].id, "item.b.leek", 1)),
    "clean": ("shed@-3", lambda it: setattr(it.rooms["shed"], "dirt", 900)),
    "build": ("", lambda it: it.order(commands.BuildFacility(facility="facility.b.shed", x=-3, y=0))),
    "rescue": ("", _collapse),
    "guard": ("", lambda it: it.apply("start_raid: raid.b.gang")),
    "chore": ("", lambda it: it.apply("create_task: {minutes: 30}")),
}
for name, (rooms, begin) in CONTESTS.items():
    scene(rooms, [""], EVEN, name=f"a_{name}_task")(partial(contest, begin))


@scene(
    "store@-3 furnace@3 cafe@6 oven@-6",
    ["role: role.b.porter"] * 2,
)
def carrying(it):
    inventory.create(it.sim, DOCK, "item.b.gin", 40)
    inventory.use_up(it.sim, it.rooms["cafe"].id, "item.b.soup", 11)
    it.wait(40)


@scene(
    "shed@4",
    ["role: role.b.drudge, works_at: shed", "shift: {kind: flex, hours: ['06:00', '06:40']}", ""],
)
def three_for_one_task(it):
    it.staff[0].fatigue, it.staff[1].skills["operation"] = 2000, 900
    for _ in range(2):
        chore(it, minutes=60, priority=10, interrupt_level=2)
        it.wait(2)
    chore(it, priority=80)
    it.wait(3)


@scene("store@-3 store2@7", ["role: role.b.porter", "role: role.b.porter, works_at: store2"])
def a_carrier_with_room_to_spare(it):
    source = it.rooms["store"].id
    hauling.request(it.sim, source, DOCK, "item.b.leek", 1, 50)
    it.state.movement.bodies[it.staff[0].id].speed_percent = 30
    while not inventory.stacks(it.sim, it.staff[0].id):
        it.wait(1)
    hauling.request(it.sim, source, DOCK, "item.b.coal", 1, 50)
    it.wait(1)


@scene("store@-3 store2@7", ["role: role.b.porter"])
def two_hauls_for_one_carrier(it):
    chore(it, minutes=6)
    it.wait(1)
    hauling.request(it.sim, it.rooms["store2"].id, DOCK, "item.b.leek", 1, 51)
    it.wait(3)
    hauling.request(it.sim, it.rooms["store"].id, DOCK, "item.b.leek", 1, 50)
    it.wait(8)


@scene(
    "store@3 furnace@-6 stall@5",
    ["", "works_at: store"],
)
def the_way_is_cut(it):
    it.admit(1, stays=12)
    inventory.create(it.sim, it.rooms["stall"].id, "item.b.gin", 1)
    it.wait(9)
    it.order(commands.RemoveFixtures(fixture="fixture.b.hall", x=-2, to_x=2, y=0, emergency=True))
    it.wait(50)


@scene(
    "bunks@-3 store@-2 shed@-5",
    ["", "", "shift: {kind: night}", "", ""],
)
def a_hard_shift(it):
    weary, spent, _, hurt, down = it.staff
    weary.fatigue, weary.stress, spent.fatigue, spent.stress = 7500, 9000, 9500, 5000
    it.rooms["shed"].dirt, it.staff[2].fatigue = 300, 5000
    it.apply("create_incident: {incident: incident.b.fall, with: who}", down)
    hurt.health, hurt.fatigue, hurt.wake_at = 20, 5000, 0
    for _ in range(3):
        chore(it, dangerous=True, minutes=2)
    it.wait(30)
    it.skip_to(13, 58)
    it.wait(4)
    it.skip_to(19)
    it.wait(2)


@scene(
    "bunks@-3 stall@-4",
    ["shift: {kind: flex, hours: ['06:00', '06:00']}", "shift: {kind: flex, hours: ['06:00', '06:02']}"],
    "balance.staff: {health: {accident_per_thousand: 1000}}",
)
def an_accident_at_night(it):
    it.staff[1].fatigue = 5000
    it.admit(8)
    it.wait(6)
    it.skip_to(19)
    it.staff[0].shift.had_meal_break = True
    chore(it, dangerous=True, minutes=2)
    it.wait(4)


PAYDAY = "balance.economy: {starting_gold: 9000}, balance.staff: {morale: {late_percent: 100, strike_percent: 100}}"


@scene(
    "cafe@-3",
    ["works_at: cafe", "", ""],
    PAYDAY,
)
def payday(it):
    it.order(commands.SetFacilityPolicy(facility_id=it.rooms["cafe"].id, high_risk=True))
    it.skip_to(6, 29)
    it.wait(1)
    for staff in it.staff:
        today = staff.today
        today.minutes, today.overtime_minutes, today.hazard_minutes, today.tasks_done = 720, 60, 60, 1
        today.tired_minutes = 120
        today.fed = today.hungry = today.housed = True
    it.staff[1].morale, it.staff[1].stress, it.staff[1].loyalty, it.staff[2].morale = 10, 9000, 0, 15
    it.skip_to(4, 59)
    it.wait(2)
    it.settle()
    it.skip_to(6, 14)
    it.wait(2)


@scene(
    "oven@-3",
    ["works_at: oven"],
    layout="owner_at: oven",
)
def a_batch(it):
    cook, oven = it.staff[0], it.rooms["oven"]
    cook.skills["cooking"], cook.morale, cook.fatigue, cook.stress, oven.level = 300, 80, 3000, 3000, 2
    care.change_durability(it.sim, oven, -800)
    inventory.create(it.sim, oven.id, "item.b.leek", 1)
    it.wait(18)


@scene(staff=["", "", ""], tuning="balance.staff: {morale: {low: 40, overworked: -2}}")
def overwork(it):
    for staff in it.staff:
        staff.morale, staff.today.tired_minutes = 20, 180
    it.settle()


@scene("oven@-3 cafe@-1", tuning="facility.b.cafe: {mana_draw: 0}")
def soup_of_our_own(it):
    inventory.create(it.sim, it.rooms["oven"].id, "item.b.soup", 20)
    it.rooms["cafe"].auto_orders["item.b.soup"] = AutoOrder(20, 30)
    it.wait(5)


@scene("store@8", [""])
def a_haul_that_cannot_be_fetched(it):
    hauling.request(it.sim, it.rooms["store"].id, DOCK, "item.b.leek", 1, 50)
    it.wait(1)
    it.order(commands.RemoveFixtures(fixture="fixture.b.hall", x=0, y=0, emergency=True))
    it.wait(50)
    it.order(commands.BuildFixtures(fixture="fixture.b.hall", x=0, y=0))
    it.wait(20)


@scene("shed@4", ["", "works_at: shed"])
def the_nearer_one_is_busy(it):
    chore(it, minutes=60, priority=10, interrupt_level=2, only_for=it.staff[0].id)
    it.wait(4)
    chore(it, priority=80)
    it.wait(1)


@scene(staff=[""])
def a_fire(it):
    it.wait(1)
    it.apply("create_incident: {incident: incident.b.fire}")
