"""Building work, from the order to the finished thing, and calling it off."""

import pytest

from tests.runtime.place.site import front, removal, room, run, site_bundle
from tests.support import wait, wait_until
from thetree.commands.dispatcher import HANDLERS
from thetree.state.construction import Hold, JobState
from thetree.state.facilities import FacilityState
from thetree.state.goods import DOCK
from thetree.systems.inn.economy import finance
from thetree.systems.place import world
from thetree.systems.records import inventory
from treeschema.commands import (
    CancelConstruction,
    CloseFacility,
    DemolishFacility,
    Demolition,
    ExcavateCells,
    RepairFacility,
    ReplaceMissingFacility,
    SetFacilityPolicy,
    Undo,
    UpgradeFacility,
)
from treeschema.kinds.facility import FULL_DURABILITY

COAL = "item.site.coal"


def coal_in(site, place):
    return sum(stack.quantity for stack in inventory.stacks(site.sim, place))


def test_a_room_is_paid_for_once(site):
    """SYS-BLD-004: a quarter on ordering, the rest when the builder arrives, and nothing after a load or a resend."""
    purse = site.purse
    receipt = site.game.submit(room("room", 2))
    [job] = site.jobs
    assert (site.spent_since(purse), job.state, site.cell(3).job_id) == ((100, 10), JobState.PLANNED, job.id)
    wait_until(site.game, lambda: job.progress)
    assert (site.spent_since(purse), job.state) == ((400, 40), JobState.CONSTRUCTING)
    site.game = site.game.fork()
    site.game.submit(receipt.command)
    site.finish()
    assert site.spent_since(purse) == (400, 40)
    assert site.sim.state.facilities[site.cell(3).facility_id].state is FacilityState.ACTIVE


@pytest.mark.parametrize(
    ("order", "minutes"), [(room("room", 2), 100), (room("hard", 2), 200), (ExcavateCells(x=2, y=-1), 60)]
)
def test_difficulty_and_an_awkward_reach_slow_the_work(site, order, minutes):
    job = site.order(order)
    site.finish()
    assert site.game.minute - job.started_at + 1 == minutes


@pytest.mark.parametrize(
    ("progress", "returned"), [(0, (400, 40)), (2000, (0, 24)), (2500, (0, 15)), (6000, (0, 8)), (7500, (0, 10))]
)
def test_cancelling_returns_by_progress(site, progress, returned):
    """SYS-BLD-005"""
    purse = site.purse
    job = site.order(room("room", 2))
    wait_until(site.game, lambda: job.progress == progress)
    site.order(CancelConstruction(job_id=job.id))
    assert site.spent_since(purse) == (400 - returned[0], 40 - returned[1])
    assert site.preview(room("room", 2)).can_build
    assert site.game.violations() == []


def test_work_that_cannot_be_paid_for_waits_and_warns(site):
    job = site.order(room("room", 2))
    site.sim.state.goods.materials = 29
    wait(site.game, 195)
    assert (job.state, job.hold, job.warned) == (JobState.PLANNED, Hold.FUNDS, False)
    wait(site.game, 20)
    assert [it.count for it in site.sim.state.notices if it.category == "stalled"] == [1]
    site.sim.state.goods.materials = 30
    site.finish()


def test_a_deposit_that_cannot_be_paid_is_refused(site):
    site.sim.state.goods.materials = 9
    assert site.game.submit(room("room", 2)).code == "INSUFFICIENT_RESOURCE"


def test_a_whole_wing_ordered_at_once_is_built_in_a_possible_order(site):
    site.finish(run("floor", 9, 2, to_x=2), run("corridor", 9, 2, to_x=1), room("room", 8, 2))
    assert site.sim.state.facilities[site.cell(8, 2).facility_id].state is FacilityState.ACTIVE


def test_a_whole_wing_is_taken_down_from_its_far_end(site):
    site.lay("floor", 2, 5, to_x=9)
    site.lay("stairs", 0, 3, to_y=5)
    site.lay("corridor", 1, 5, to_x=9)
    site.finish(removal("stairs", 0, 3, to_y=5), removal("corridor", 1, 5, to_x=9), removal("floor", 2, 5, to_x=9))
    assert not any(it.cell[1] > 2 for it in site.game.snapshot().world.fixtures)
    assert not site.logged("NUDGED") + site.logged("EMERGENCY_TELEPORT")
    assert not any(staff.stranded_since for staff in site.sim.state.workforce.staff.values())


def test_work_out_of_reach_says_so(site):
    near, far = site.order(run("conduit", 12)), site.order(run("conduit", 13))
    wait(site.game, 60)
    assert (site.jobs, far.hold, near.progress) == ([far], Hold.OUT_OF_REACH, 10_000)


def test_work_waits_if_its_groundwork_is_called_off(site):
    site.lay("lift", 1, to_y=1)
    floor = site.order(run("floor", 7, 1))
    corridor = site.order(run("corridor", 7, 1))
    lift = site.order(removal("lift", 1))
    stairs = site.order(run("stairs", 1))
    way_down = site.order(run("corridor", 11))
    dig = site.order(ExcavateCells(x=11, y=-1))
    site.order(*(CancelConstruction(job_id=job.id) for job in (floor, lift, way_down)))
    wait(site.game, 60)
    assert [(job, job.hold) for job in site.jobs] == [(job, Hold.GROUNDWORK) for job in (corridor, stairs, dig)]


def test_a_pillar_stays_if_what_was_to_replace_it_is_called_off(site):
    site.lay("floor", 7, 1, to_x=8)
    site.lay("pillar", 7, 1)
    heavy = site.put_up("heavy", 7, 1)
    new = site.order(run("pillar", 8, 1))
    old = site.order(removal("pillar", 7, 1))
    site.order(CancelConstruction(job_id=new.id))
    wait(site.game, 60)
    assert (old.hold, heavy.unsupported) == (Hold.GROUNDWORK, False)


def test_a_room_that_loses_its_support_is_broken_until_it_has_some(site):
    site.lay("floor", 7, 1, to_x=8)
    site.lay("pillar", 7, 1)
    site.lay("corridor", 7, 1)
    heavy = site.put_up("heavy", 7, 1)
    assert site.problems(removal("pillar", 7, 1)) == {"needed"}
    site.order(removal("pillar", 7, 1, emergency=True))
    assert heavy.state is FacilityState.BROKEN
    site.finish(run("pillar", 8, 1))
    assert heavy.state is FacilityState.ACTIVE


def test_an_emergency_removal_overtakes_an_ordered_one(site):
    site.order(removal("corridor", 10), removal("corridor", 10, emergency=True))
    assert (site.jobs, world.has_way(site.sim, front(10)), site.game.violations()) == ([], False, [])


def test_digging_keeps_its_progress_and_opens_both_layers(site):
    dig = ExcavateCells(x=2, y=-1)
    job = site.order(dig)
    wait_until(site.game, lambda: job.progress == 5000)
    site.order(CancelConstruction(job_id=job.id))
    assert (site.preview(dig).minutes, site.order(dig).progress) == (15, 5000)
    site.finish()
    assert site.preview(run("corridor", 2, -1)).can_build
    assert site.preview(run("back", 2, -1)).can_build


def test_a_working_room_is_moved_only_by_copying_and_demolishing(site):
    """SYS-BLD-006"""
    assert [name for name in HANDLERS if name.startswith("move")] == ["move_stack"], "only gear, in the pack"
    old = site.put_up("room", 2)
    site.order(SetFacilityPolicy(facility_id=old.id, price_percent=110))
    at_once = DemolishFacility(facility_id=old.id, manner=Demolition.NOW)
    assert site.game.submit(at_once).code == "CONFLICT"
    purse = site.purse
    site.finish(room("room", 6, copy_of=old.id), CloseFacility(facility_id=old.id), at_once)
    [new] = site.sim.state.facilities.values()
    assert (new.x, new.policy.price_percent, site.spent_since(purse)) == (6, 110, (400, 30))


def test_closing_first_waits_for_the_goods_to_be_carried_out(site):
    old, new = site.put_up("store", 2), site.put_up("store", 6)
    inventory.create(site.sim, old.id, COAL, 8)
    job = site.order(DemolishFacility(facility_id=old.id))
    wait(site.game, 5)
    assert (old.state, job.hold) == (FacilityState.CLOSED, Hold.IN_USE)
    site.finish()
    assert (coal_in(site, new.id), site.cell(2).facility_id) == (8, "")


def test_a_cancelled_demolition_opens_the_room_again(site):
    built = site.put_up("room", 2)
    job = site.order(DemolishFacility(facility_id=built.id))
    wait_until(site.game, lambda: job.progress)
    site.order(CancelConstruction(job_id=job.id))
    assert built.state is FacilityState.ACTIVE


def test_an_emergency_demolition_costs_goods_and_reputation(site):
    store = site.put_up("store", 2)
    inventory.create(site.sim, store.id, COAL, 8)
    site.order(DemolishFacility(facility_id=store.id, manner=Demolition.EMERGENCY))
    assert (site.sim.state.facilities, coal_in(site, DOCK)) == ({}, 6)
    assert site.game.top_bar().reputation == 12
    assert site.game.violations() == []


def test_repair_and_upgrade(site):
    built, purse = site.put_up("room", 2), site.purse
    assert not site.game.submit(RepairFacility(facility_id=built.id)).ok
    built.durability = FULL_DURABILITY // 2
    site.finish(RepairFacility(facility_id=built.id))
    assert (built.durability, site.spent_since(purse)) == (FULL_DURABILITY, (60, 6))
    job = site.order(UpgradeFacility(facility_id=built.id))
    assert site.game.submit(DemolishFacility(facility_id=built.id)).code == "CONFLICT"
    wait_until(site.game, lambda: job.progress)
    assert built.state is FacilityState.CONSTRUCTING
    site.finish()
    assert (built.level, built.state, site.spent_since(purse)) == (2, FacilityState.ACTIVE, (260, 14))
    assert not site.game.submit(UpgradeFacility(facility_id=built.id)).ok


def test_undo_takes_back_whole_orders_that_nobody_has_begun(site):
    begun = site.order(room("room", 2))
    wait_until(site.game, lambda: begun.progress)
    purse = site.purse
    site.order(run("corridor", 11, to_x=14), room("room", 6), Undo())
    assert len(site.jobs) == 5
    site.order(Undo())
    assert (site.jobs, site.purse) == ([begun], purse)
    assert site.game.submit(Undo()).code == "NOT_FOUND"


def test_a_room_whose_definition_has_vanished_stays_until_it_is_replaced_or_pulled_down(site):
    kept, doomed = site.put_up("store", 2).id, site.put_up("store", 6).id
    for key in (kept, doomed):
        inventory.create(site.sim, key, COAL, 3)
    site.game.swap_bundle(site_bundle("store", "dusty", "fern"))
    wait(site.game, 60)
    facility = site.sim.state.facilities[kept]
    assert (facility.state, site.cell(3).facility_id, coal_in(site, kept)) == ("missing_definition", kept, 3)
    for misfit in ("cellar", "walled", "late"):
        assert not site.game.submit(ReplaceMissingFacility(facility_id=kept, facility=f"facility.site.{misfit}")).ok
    site.finish(
        ReplaceMissingFacility(facility_id=kept, facility="facility.site.room"), DemolishFacility(facility_id=doomed)
    )
    assert (facility.state, list(site.sim.state.facilities)) == (FacilityState.ACTIVE, [kept])


def test_work_on_what_has_vanished_is_refunded_and_a_vanished_way_stays_a_way(site):
    site.lay("dusty", 11)
    purse = site.purse
    job = site.order(room("store", 2))
    wait_until(site.game, lambda: job.progress)
    site.order(run("fern", 4))
    site.game.swap_bundle(site_bundle("store", "dusty", "fern"))
    assert (site.jobs, site.purse, world.has_way(site.sim, front(11))) == ([], purse, True)
    assert site.game.violations() == []


def test_an_upgrade_counts_among_the_assets_at_the_share_of_anything_built(site):
    built = site.put_up("room", 2)
    before, percent = finance.assets(site.sim), site.sim.content.economy_balance.built_asset_percent
    site.finish(UpgradeFacility(facility_id=built.id))
    assert finance.assets(site.sim) - before == -200 + 200 * percent // 100
