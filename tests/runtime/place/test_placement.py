"""Where things may be built, and what the preview says."""

import pytest

from tests.runtime.place.site import removal, room, run
from tests.support import bundle_with
from thetree.projections import building
from treeschema.commands import CancelConstruction, ExcavateCells
from treeschema.space import Aspect, Layer, Rotation, rectangle


def test_footprints_may_not_overlap(site):
    """SYS-BLD-001"""
    site.put_up("room", 2)
    site.order(room("room", 6))
    before = site.game.digest()
    for x, shared in ((3, (3, 0)), (5, (6, 0))):
        assert site.game.submit(room("room", x)).code == "OCCUPIED"
        assert site.preview(room("room", x)).problems[0].cells == (shared,)
    assert site.game.digest() == before
    assert site.preview(room("room", 4)).can_build


def test_a_front_room_cannot_go_in_the_back(site):
    """SYS-BLD-002"""
    assert site.game.submit(room("room", 2, layer=Layer.BACK)).code == "INVALID_LOCATION"
    assert site.problems(room("room", 2, layer=Layer.BACK)) == {"wrong_layer"}


def test_too_little_support_names_the_cells(site):
    """SYS-BLD-003"""
    site.lay("floor", 2, 2, to_x=3)
    site.lay("corridor", 1, 2, to_x=3)
    assert site.preview(room("room", 2, 2)).can_build
    assert site.preview(room("room", 3, 2)).unsupported_cells == ((4, 2),)
    assert site.preview(room("heavy", 2, 2)).unsupported_cells == ((2, 2), (3, 2))
    site.order(run("pillar", 4, 2))
    assert site.preview(room("heavy", 2, 2)).can_build


def test_floors_must_join_the_tree_and_ways_need_floors(site):
    assert site.problems(run("floor", 9, 3)) == {"unsupported"}
    assert site.problems(run("corridor", 7, 1)) == {"unsupported"}
    site.order(run("floor", 7, 1), run("corridor", 7, 1))


def test_every_problem_is_listed_at_once(site):
    order = room("late", 18, -1, rotation=Rotation.QUARTER, layer=Layer.BACK)
    assert site.problems(order) == {"locked", "wrong_rotation", "wrong_layer", "not_excavated", "no_access"}
    assert site.problems(room("room", 18)) == {"out_of_bounds", "no_access"}


@pytest.mark.parametrize(("name", "floors"), [("lodge", [0]), ("cellar", [-1]), ("room", [-1, 0, 1])])
def test_zones(site, name, floors):
    assert [y for y in (-1, 0, 1) if "wrong_zone" not in site.problems(room(name, 2, y))] == floors


def test_only_a_room_that_may_be_passed_through_shares_cells_with_a_corridor(site):
    assert site.problems(room("walled", 4)) == {"occupied"}
    assert site.problems(room("room", 0)) == {"occupied"}
    site.order(room("walled", 11))
    assert site.problems(run("corridor", 11)) == {"occupied"}
    site.order(run("conduit", 11))


def test_the_preview_forecasts_and_changes_nothing(site):
    before = site.game.digest()
    report = site.preview(room("room", 2))
    assert (report.cells, report.access_points) == (((2, 0), (3, 0)), ((2, 0),))
    assert (report.gold, report.materials, report.minutes, report.daily_gold) == (400, 40, 100, 7)
    assert (report.environment_change, report.heat_tenths_per_service) == ({Aspect.NOISE: 20}, 10)
    assert report.mana_connected is None
    assert site.preview(room("lit", 2)).daily_gold == 14
    assert site.preview(room("unheard_of", 2)) is None
    assert site.game.digest() == before


def test_an_ordered_corridor_gives_access_only_if_it_will_join_up(site):
    site.order(run("corridor", 12, to_x=14))
    assert site.problems(room("room", 13)) == {"no_access"}
    site.order(run("corridor", 11))
    assert site.preview(room("room", 13)).can_build


def test_an_ordered_conduit_gives_mana_only_if_it_will_join_up(site):
    site.order(run("conduit", -8))
    assert site.problems(room("lit", -10)) == {"no_mana"}
    assert not site.preview(room("lit", -10)).mana_connected
    site.order(run("conduit", -7, to_x=-6))
    assert site.preview(room("lit", -10)).mana_connected


def test_a_furnace_gives_mana_and_an_empty_battery_does_not(site):
    site.lay("corridor", 11, to_x=17)
    site.put_up("battery", 12)
    assert site.problems(room("lit", 14)) == {"no_mana"}
    site.order(room("furnace", 16))
    assert site.preview(room("lit", 14)).can_build


def test_a_lift_needs_a_shaft(site):
    """SYS-PATH-009"""
    before = site.game.digest()
    assert site.problems(run("lift", 1)) == {"needs_shaft"}
    assert not site.game.submit(run("lift", 1)).ok
    assert site.game.digest() == before
    site.finish(run("lift", 1, to_y=1))
    assert len(site.game.snapshot().lifts) == 1


def test_a_lift_needs_mana(site):
    site.order(run("floor", 7, 1, to_x=9))
    assert site.problems(run("lift", 9, to_y=1)) == {"no_mana"}


def test_a_staff_door_needs_a_way_on_both_sides(site):
    assert site.problems(run("door", 3)) == {"no_access"}
    site.finish(run("back", 3), run("door", 3))


def test_a_drag_passes_over_what_is_there_and_has_a_limit(site):
    assert site.preview(run("corridor", 8, to_x=12)).cells == ((11, 0), (12, 0))
    assert site.problems(run("corridor", 8, to_x=10)) == {"nothing_to_do"}
    assert site.problems(run("conduit", -100, -100, to_x=100, to_y=100)) == {"too_many_cells"}


def test_what_the_inn_needs_cannot_be_removed(site):
    assert site.problems(removal("corridor", -10)) == {"needed"}
    site.lay("floor", 7, 1, to_x=9)
    assert site.preview(removal("floor", 7, 1)).problems[0].cells == ((8, 1), (9, 1))
    site.lay("fern", 9, 1)
    assert site.problems(removal("floor", 9, 1)) == {"needed"}


def test_stairs_at_the_entrance_can_go_while_its_corridor_stays(site):
    site.lay("stairs", -10)
    site.finish(removal("stairs", -10))


def test_the_map_of_each_rank(site):
    """Ranks 1 to 7 have these many coordinates, and there is no cell outside them."""
    counts = []
    for rank in range(1, 8):
        site.sim.state.standing.rank = rank
        across = sum(site.cell(x, 0) is not None for x in range(-70, 71))
        counts.append(across * sum(site.cell(0, y) is not None for y in range(-70, 71)))
    assert counts == [175, 555, 1225, 2535, 4293, 6887, 11737]


def test_a_map_that_shrinks_with_rank_is_refused():
    bounds = ", ".join(f"{{half_width: 60, top: {top}, depth: 40}}" for top in (50, 50, 49, 50, 50, 50, 50))
    with pytest.raises(Exception, match="shrink from rank 2 to rank 3"):
        bundle_with(f"balance.construction: {{override: true, rank_bounds: [{bounds}]}}")


def test_one_cell_of_each_hardness(site):
    report = site.preview(ExcavateCells(x=0, y=-1, to_y=-4))
    assert [site.cell(0, y).hardness for y in range(0, -5, -1)] == [None, 0, 1, 2, 3]
    assert (report.can_build, report.gold, report.materials, report.minutes) == (True, 370, 8, 450)


def test_digging_starts_under_a_way_or_beside_a_dug_cell(site):
    assert site.problems(ExcavateCells(x=0, y=-2)) == site.problems(ExcavateCells(x=12, y=-1)) == {"isolated"}
    assert site.problems(ExcavateCells(x=0, y=-1, to_y=-5)) == {"out_of_bounds"}


def test_wide_hard_ground_needs_shoring(site):
    site.order(ExcavateCells(x=0, y=-1, to_y=-2), ExcavateCells(x=0, y=-2, to_x=6))
    assert site.preview(ExcavateCells(x=0, y=-3, to_x=3)).problems[0].cells == tuple(rectangle(0, -3, 3, -3))
    shoring = site.order(ExcavateCells(x=0, y=-3, to_x=2), run("shoring", 2, -3))
    assert site.preview(ExcavateCells(x=3, y=-3, to_x=5)).can_build
    site.order(CancelConstruction(job_id=shoring.id))
    assert site.problems(ExcavateCells(x=3, y=-3)) == {"needs_shoring"}


def test_the_palette_says_what_is_locked(site):
    palette = {it.definition_id: it for it in site.game.project(building.palette)}
    assert (palette["facility.site.late"].unlocked, palette["facility.site.late"].unlock_rank) == (False, 5)
    assert (palette["fixture.site.back"].unlocked, palette["fixture.site.back"].layer) == (True, Layer.BACK)


@pytest.mark.parametrize(("rank", "problems"), [(4, {"locked"}), (5, set())])
def test_a_room_is_unlocked_at_just_its_rank(site, rank, problems):
    site.sim.state.standing.rank = rank
    assert site.problems(room("late", 2)) == problems
