"""What the scene shows, and what can be pointed at in it."""

from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace
from msgspec.structs import replace as changed

from tests.runtime.view.tall_inn import CAFE, DEN, LOFT, STORE, Onlooker, tall_inn
from thetree.projections import inn, overlays
from thetree.projections.bodies import Activity
from thetree.projections.inn import CargoView
from thetree.projections.overlays import Focus, Tone
from thetree.view.display import unseen_display
from thetree.view.ui.kit import Kit
from thetree.view.world.overlays import Overlay
from thetree.view.world.scene import cause_icon
from treeschema import commands
from treeschema.kinds.phrases import Phrases
from treeschema.space import Layer

SETTLED = 12
"""Frames in which the backdrop catches up."""


@pytest.fixture
def onlooker():
    with unseen_display():
        yield Onlooker(tall_inn())


def show(onlooker, **parts):
    """Draws a snapshot that has these parts in place of the game's, some while later."""
    snapshot = onlooker.game.snapshot()
    later = replace(snapshot.top_bar, minute=snapshot.top_bar.minute + 1440)
    onlooker.scene.update(snapshot, 0)
    onlooker.scene.update(replace(snapshot, top_bar=later, **parts), 0)
    for _ in range(SETTLED):
        onlooker.scene.draw(onlooker.surface, 0)
    return pygame.image.tobytes(onlooker.surface, "RGB")


def walker(onlooker, number=0, **fields):
    usual = {"x_hundredths": -600, "y_hundredths": 0, "layer": Layer.FRONT, "facility_id": "", "lift_id": ""}
    person = next(it for it in onlooker.game.snapshot().people if it.kind == "Hand")
    return changed(person, id=f"walker-{number}", **{**usual, "activity": Activity.WALKING, **fields})


def tones_of(onlooker, overlay, definition_id):
    room = onlooker.room(definition_id)
    patches = onlooker.game.project(overlay, Focus()).patches
    return [(it.tone, it.label) for it in patches if it.block == (room.x, room.y, room.width, room.height)]


def test_drawing_never_changes_the_digest(onlooker):
    onlooker.wait(200)
    game, scene, seen = onlooker.game, onlooker.scene, set()
    twin = game.fork()
    scene.selected_person_id = next(it.id for it in game.snapshot().people if it.is_guest)
    for scene.layer in Layer:
        for scene.overlay in (None, *Overlay):
            seen.add(onlooker.pixels())
            scene.minimap.draw(onlooker.surface, pygame.Rect(0, 0, 90, 60))
    assert len(seen) > len(Overlay)
    for _ in range(60):
        game.step()
        twin.step()
    assert game.digest() == twin.digest()


def test_a_scene_that_followed_the_building_work_looks_like_a_new_one(onlooker):
    game = onlooker.game
    orders = [
        commands.ExcavateCells(x=1, y=-1),
        commands.BuildFacility(facility=DEN, x=-5, y=0),
        commands.BuildFixtures(fixture="fixture.tall.passage", x=6, to_x=7, y=0),
        commands.BuildFixtures(fixture="fixture.tall.pipe", x=-3, to_x=-2, y=0),
        commands.UpgradeFacility(facility_id=onlooker.room(CAFE).id),
        commands.DemolishFacility(facility_id=onlooker.room(STORE).id),
    ]
    assert [game.submit(order).reason for order in orders] == [""] * len(orders)
    for _ in range(16):
        onlooker.wait(50)
        onlooker.picture(2)
    assert game.snapshot().world.excavated > {(0, -1), (1, -1)}
    fresh = Onlooker(game)
    for layer in Layer:
        onlooker.scene.layer = fresh.scene.layer = layer
        assert show(onlooker, people=()) == show(fresh, people=())


def test_every_fixture_shows_though_it_has_no_sprite(onlooker):
    world, pictures = onlooker.game.snapshot().world, {show(onlooker)}
    definitions = {key: it for key, it in onlooker.game.bundle.registry.fixtures.items() if ".tall." in key}
    for key, it in definitions.items():
        added = inn.FixtureView(key, it.function, it.layer, (9, 1), None)
        pictures.add(show(onlooker, world=replace(world, fixtures=(*world.fixtures, added))))
    assert len(pictures) == len(definitions) + 1


def test_levels_cargo_and_progress_show(onlooker):
    onlooker.game.submit(commands.BuildFacility(facility=DEN, x=-5, y=0))
    snapshot = onlooker.game.snapshot()
    pictures = [
        show(onlooker),
        show(onlooker, sites=()),
        show(onlooker, sites=(replace(snapshot.sites[0], progress_percent=60),)),
        show(onlooker, rooms=tuple(replace(room, level=2) for room in snapshot.rooms)),
        show(onlooker, cargo=(CargoView(Layer.FRONT, (-10, 0), 1, False),)),
        show(onlooker, cargo=(CargoView(Layer.FRONT, (-10, 0), 1, True),)),
    ]
    assert len(set(pictures)) == len(pictures)


def test_each_activity_has_its_own_look(onlooker):
    doing = (Activity.STANDING, Activity.WALKING, Activity.CARRYING, Activity.WORKING, Activity.COLLAPSED)
    assert len({show(onlooker, people=(walker(onlooker, activity=it),)) for it in doing}) == len(doing)


def test_those_who_walk_together_do_not_overlap(onlooker):
    party = [walker(onlooker, number, x_hundredths=-600 + number // 3 * 100) for number in range(5)]
    show(onlooker, people=tuple(party))
    places = sorted(onlooker.scene.screen_area(it.id).centerx for it in party)
    assert min(after - before for before, after in pairwise(places)) >= 12


def test_more_guests_than_spots_all_stand_in_their_room(onlooker):
    onlooker.wait(240)
    cafe, area_of = onlooker.room(CAFE), onlooker.scene.screen_area
    diners = [it for it in onlooker.game.snapshot().people if it.facility_id == cafe.id and it.activity == "served"]
    assert len({area_of(diner.id).center for diner in diners}) == len(diners) > 4
    assert all(area_of(cafe.id).collidepoint(area_of(diner.id).center) for diner in diners)


def test_riders_are_in_the_shaft(onlooker):
    for _ in range(400):
        onlooker.wait(1)
        if riders := [it for it in onlooker.game.snapshot().people if it.lift_id]:
            break
    show(onlooker)
    cabin = onlooker.cell(*onlooker.game.snapshot().lifts[0].cabin)
    assert riders
    assert all(cabin.collidepoint(onlooker.scene.screen_area(it.id).center) for it in riders)


def test_the_layer_that_is_shown_is_the_one_pointed_at(onlooker):
    scene, point = onlooker.scene, onlooker.area_of(STORE).center
    porter = walker(onlooker, layer=Layer.BACK, x_hundredths=200)
    show(onlooker, people=(porter,))
    at_porter = scene.screen_area(porter.id).center
    assert (scene.room_at(point).definition_id, scene.person_at(at_porter)) == (CAFE, None)
    scene.layer = Layer.BACK
    assert (scene.room_at(point).definition_id, scene.person_at(at_porter)) == (STORE, porter)


def test_cells_and_sites_are_found_to_their_corners(onlooker):
    onlooker.game.submit(commands.ExcavateCells(x=1, y=-1))
    onlooker.wait(0)
    for onlooker.camera.zoom in (1, 3):
        area = onlooker.cell(1, -1)
        for point in (area.topleft, (area.right - 1, area.bottom - 1)):
            assert (onlooker.scene.cell_at(point), onlooker.scene.site_at(point).kind) == ((1, -1), "dig")
        assert onlooker.scene.site_at(area.bottomright) is None


def test_the_minimap_leads_to_the_cell_under_the_pointer(onlooker):
    rect, minimap = pygame.Rect(10, 10, 300, 200), onlooker.scene.minimap
    minimap.draw(onlooker.surface, rect)
    assert minimap.cell_at((5, 5)) is None
    assert minimap.cell_at(rect.center)[0] == -1  # The inn reaches from -10 to 8.
    assert minimap.cell_at((rect.centerx, rect.bottom - 1))[1] < 0 < minimap.cell_at(rect.midtop)[1]
    onlooker.scene.look_at((5, 2))
    assert onlooker.scene.cell_at(onlooker.surface.get_rect().center) == (5, 2)


def test_a_ghost_marks_its_problems_and_leaves_no_trace(onlooker):
    before = onlooker.pixels(frames=SETTLED)
    onlooker.scene.show_ghost([(8, 2)], [(9, 2)], "sprite.room.bath")
    fine, problem = (pygame.transform.average_color(onlooker.picture(), onlooker.cell(x, 2)) for x in (8, 9))
    assert fine[1] > fine[0]
    assert problem[0] > problem[1]
    onlooker.scene.clear_ghost()
    assert onlooker.pixels() == before


def test_at_night_the_sky_is_dark_and_a_working_room_is_lit(onlooker):
    def brightness():
        picture, areas = onlooker.picture(SETTLED), ((0, 150, 20, 20), onlooker.area_of(CAFE))
        return [sum(pygame.transform.average_color(picture, area)[:3]) for area in areas]

    onlooker.wait(360)
    noon_sky, noon_room = brightness()
    onlooker.wait(720)
    night_sky, night_room = brightness()
    assert night_sky < noon_sky / 2
    assert night_room > noon_room * 0.75


def test_every_reason_for_not_working_has_an_icon(onlooker):
    causes = {*onlooker.game.bundle.registry.only(Phrases).model_dump()["facility"]} - {"active"}
    icons = {cause_icon(onlooker.atlas, replace(onlooker.room(CAFE), cause=cause)) for cause in causes}
    assert len(icons - {onlooker.atlas.scenery.icons.trouble}) == len(causes)


def test_overlays_tell_what_is_wrong(onlooker):
    assert tones_of(onlooker, overlays.heat, DEN) == [(Tone.BAD, "+0.5")]
    assert tones_of(onlooker, overlays.heat, CAFE) == [(Tone.PLAIN, "")]
    assert tones_of(onlooker, overlays.mana, DEN) == [(Tone.BAD, "0%")]
    assert tones_of(onlooker, overlays.dirt, CAFE) == [(Tone.GOOD, "0%")]
    assert tones_of(onlooker, overlays.crowding, LOFT) == [(Tone.GOOD, "0/6")]
    spans = [(it.tone, it.label) for it in onlooker.game.project(overlays.support, Focus()).patches if it.label]
    assert spans == [(Tone.FAIR, "6/6")]


def test_every_overlay_has_a_legend(onlooker):
    kit = Kit(onlooker.game.bundle, "en", onlooker.atlas)
    for overlay in Overlay:
        legend = overlay.legend(kit)
        assert len(legend.entries) >= 2
        assert "…" not in [legend.title, *(meaning for _, meaning in legend.entries)]


def test_remembered_rooms_are_never_out_of_date(onlooker):
    game = onlooker.game
    for _ in range(300):
        game.step()
        fresh = game.project(lambda sim, words: [inn.room_view(sim, words, it) for it in sim.state.facilities.values()])
        assert list(game.snapshot().rooms) == fresh
