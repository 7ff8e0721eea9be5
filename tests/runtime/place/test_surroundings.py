"""The environment, and Mana."""

from tests.runtime.place.site import removal, run
from tests.support import wait, wait_until
from thetree.state.facilities import FacilityState
from thetree.systems.place import mana
from thetree.systems.records import inventory
from treeschema.commands import CloseFacility, DemolishFacility, Demolition
from treeschema.space import Aspect, Layer, rectangle

ACTIVE, DEGRADED, NO_POWER = FacilityState.ACTIVE, FacilityState.DEGRADED, FacilityState.NO_POWER


def beauty(site, x, y=0, layer=Layer.FRONT):
    return site.cell(x, y, layer).environment[Aspect.BEAUTY]


def test_a_source_changes_nothing_beyond_its_reach(site):
    """SYS-WLD-002"""

    def survey():
        return {(*it, layer): site.cell(*it, layer).environment for it in rectangle(-5, -4, 15, 6) for layer in Layer}

    before = survey()
    site.finish(run("fern", 4))
    changed = {place for place, levels in survey().items() if levels != before[place]}
    assert changed == {(x, y, layer) for x, y, layer in before if abs(x - 4) + abs(y) <= 2}
    site.finish(removal("fern", 4))
    assert survey() == before


def test_distance_floors_layers_partitions_and_doors_weaken_a_source(site):
    site.lay("fern", 4)
    assert [beauty(site, x) for x in range(4, 8)] == [90, 80, 70, 50]
    assert (beauty(site, 4, 1), beauty(site, 4, 0, Layer.BACK)) == (62, 70)
    site.lay("screen", 5)
    site.lay("door", 4)
    assert [beauty(site, x) for x in range(2, 7)] == [70, 80, 90, 65, 60]
    assert beauty(site, 4, 0, Layer.BACK) == 60
    site.take_up("screen", 5)
    assert (beauty(site, 6), site.game.violations()) == (70, [])


def test_sources_add_up_to_100_at_most(site):
    site.lay("twins", -8)
    site.lay("fern", 4, to_x=5)
    assert (beauty(site, -8), beauty(site, 4)) == (60, 100)


def test_a_shortage_stops_the_lowest_priority_and_then_the_latest_room(site):
    """The tree gives 28, and each needs 10."""
    rooms = [site.put_up(name, x) for name, x in (("glittering", -6), ("lit", -4), ("lit", 2))]
    assert [it.state for it in rooms] == [DEGRADED, ACTIVE, ACTIVE]
    rooms.append(site.put_up("vital", 4))
    assert [it.state for it in rooms] == [NO_POWER, ACTIVE, DEGRADED, ACTIVE]
    assert [mana.supply_percent(site.sim, it.id) for it in rooms] == [0, 100, 80, 100]


def test_power_comes_back_no_sooner_than_ten_minutes_and_is_noticed_a_minute_later(site):
    lit = site.put_up("lit", -4)
    wait(site.game, 3)
    site.order(DemolishFacility(facility_id=site.put_up("hungry", 2).id, manner=Demolition.EMERGENCY))
    wait(site.game, 17)
    assert (lit.state, mana.supply_percent(site.sim, lit.id)) == (NO_POWER, 100)
    wait(site.game, 1)
    assert lit.state is ACTIVE


def test_a_closed_room_leaves_its_mana_to_others(site):
    hungry, lit = site.put_up("hungry", 2), site.put_up("lit", -4)
    site.order(CloseFacility(facility_id=hungry.id))
    wait(site.game, 11)
    assert lit.state is ACTIVE


def test_a_conduit_joins_a_room_to_the_tree(site):
    lit = site.put_up("lit", 9)
    assert (lit.state, site.cell(9).has_mana) == (NO_POWER, False)
    site.finish(run("conduit", 6, to_x=8))
    wait(site.game, 11)
    assert (lit.state, site.cell(9).has_mana) == (ACTIVE, True)
    site.finish(removal("conduit", 7))
    assert lit.state is NO_POWER


def test_a_furnace_burns_an_hours_fuel_and_a_battery_carries_on_after_it(site):
    site.lay("corridor", 11, to_x=17)
    furnace, battery = site.put_up("furnace", 12), site.put_up("battery", 14)
    inventory.create(site.sim, furnace.id, "item.site.coal", 1)
    lit, started = site.put_up("lit", 16), site.game.minute
    wait(site.game, 60)
    assert site.sim.state.mana.stored == {battery.id: 40}
    wait_until(site.game, lambda: lit.state is NO_POWER)
    assert (site.game.minute - started, mana.take_days_draw(site.sim)) == (110, 0)


def test_the_inn_is_billed_for_what_it_draws_from_the_tree(site):
    site.put_up("lit", 2)
    wait(site.game, 60)
    assert mana.take_days_draw(site.sim) == 60
