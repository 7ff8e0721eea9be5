"""Building work, ways, lifts, Mana and crowds."""

from tests.balance.stage import scene
from thetree.engine.grid import node_at
from thetree.projections import building, people
from thetree.state.construction import JobState
from thetree.state.movement import Body, LiftPriority
from thetree.systems.place import movement
from thetree.systems.place.facilities import care
from treeschema import commands
from treeschema.space import Layer

SHED = "facility.b.shed"
UPSTAIRS = "upper: {fixture: fixture.b.hall, x: -8, to_x: 8, y: 1}"
STAIRS = f"{UPSTAIRS}, west: {{fixture: fixture.b.stairs, x: -2, y: 0, to_y: 1}}"
TWO_STAIRS = f"{STAIRS}, east: {{fixture: fixture.b.stairs, x: 2, y: 0, to_y: 1}}"
LIFT = f"{UPSTAIRS}, lift: {{fixture: fixture.b.lift, x: -3, y: 0, to_y: 1}}"


def walker(it, start, goal, priority=LiftPriority.ORDINARY, *, staff=False, laden=False):
    """Someone who only walks."""
    body = Body(it.sim.next_id("walker"), node_at(start), staff, priority, laden=laden)
    movement.spawn(it.sim, body)
    movement.go(it.sim, body, (node_at(goal),))
    return body


@scene("store@-6 shed@-7 shed2@-5", ["", "", ""])
def building_work(it):
    for x, progress in ((5, 1000), (6, 5000), (7, 9000)):
        it.order(commands.BuildFacility(facility=SHED, x=x, y=0))
        job = [*it.state.construction.jobs.values()][-1]
        job.state, job.worked, job.progress = JobState.CONSTRUCTING, True, progress
        it.order(commands.CancelConstruction(job_id=job.id))
    care.change_durability(it.sim, it.rooms["shed"], -500)
    it.order(commands.DemolishFacility(facility_id=it.rooms["store"].id, manner="emergency"))
    it.order(commands.RepairFacility(facility_id=it.rooms["shed"].id))
    it.order(commands.DemolishFacility(facility_id=it.rooms["shed2"].id))
    it.wait(20)
    it.order(commands.BuildFixtures(fixture="fixture.b.wire", x=-3, y=2))
    it.wait(10)


@scene("cafe@-2", layout="rank: 4")
def a_great_inn_with_no_back_way(it):
    it.wait(1)


@scene(layout="rank: 4")
def digging(it):
    for order in (
        commands.ExcavateCells(x=-4, to_x=4, y=-1, to_y=-14),
        commands.BuildFacility(facility=SHED, x=30, y=0),
        commands.BuildFixtures(fixture="fixture.b.wire", x=0, y=20),
    ):
        it.show(building.preview, order)


@scene(
    "midden@-2",
    layout=f"fixtures: {{{TWO_STAIRS}}}",
    tuning="balance.construction: {walking: {cell_capacity: 1}}",
)
def two_ways_up(it):
    """One passes dirt and danger, and the other a crowd."""
    walker(it, (-1, 0), (1, 1))
    walker(it, (-2, 0), (-2, 1), laden=True)
    for _ in range(6):
        walker(it, (1, 0), (4, 0))
    it.wait(1)
    walker(it, (0, 0), (1, 1))
    it.wait(4)


BEHIND = "back: {fixture: fixture.b.passage, x: -8, to_x: 8, y: 0}, " + ", ".join(
    f"door{n}: {{fixture: fixture.b.door, x: {x}, y: 0}}" for n, x in enumerate((-8, 8))
)


@scene(
    "vault@0",
    layout=f"fixtures: {{{BEHIND}}}",
)
def behind_the_rooms(it):
    walker(it, (-8, 0), (8, 0), staff=True)
    it.wait(4)
    it.show(building.cell, (0, 1))
    it.show(building.cell, (0, 0), Layer.BACK)


@scene(layout=f"fixtures: {{{LIFT}, far: {{fixture: fixture.b.stairs, x: 8, y: 0, to_y: 1}}}}")
def a_queue_for_the_lift(it):
    for _ in range(2):
        walker(it, (-3, 0), (-3, 1))
    it.wait(3)
    walker(it, (-3, 0), (-3, 1), LiftPriority.VIP)
    it.wait(10)


@scene("feast@1", tuning="facility.b.feast: {mana_draw: 35}")
def short_of_mana(it):
    it.wait(10)
    it.settle()


@scene("feast@1 feast2@2", tuning="facility.b.feast: {mana_draw: 25}")
def the_mana_comes_back(it):
    it.order(commands.CloseFacility(facility_id=it.rooms["feast"].id))
    it.wait(22)


@scene(layout=f"fixtures: {{{STAIRS}}}")
def right_of_way(it):
    for priority in LiftPriority:
        walker(it, (-2, 0), (-2, 1), priority)
    walker(it, (-2, 0), (-2, 1), laden=True)
    walker(it, (-2, 1), (-2, 0))
    it.wait(2)


@scene(
    "stall@-2,1",
    layout=f"fixtures: {{{STAIRS}}}",
    tuning="balance.crowd: {rules: {burst_at: 3}}, "
    "balance.construction: {walking: {stairs_cost: 500}}, "
    "facility.b.stall: {base_service_minutes: 1, capacity: 9}",
)
def a_shove_on_the_stairs(it):
    guests = it.admit(3)
    walker(it, (-2, 1), (-2, 0))
    it.wait(10)
    for guest in guests:
        it.show(people.guest_detail, guest.id)
