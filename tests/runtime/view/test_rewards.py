"""The tree grows with the rank, the story can dress it, and a room's looks tell its trouble."""

import pygame
import pytest
from msgspec.structs import replace

from tests.runtime.view.tall_inn import CAFE, PACK, Onlooker, tall_inn
from tests.runtime.view.test_art import PALETTE, pink_pixels
from tests.runtime.view.test_world import show
from tests.support import bundle_with, core_bundle, play
from thetree.game import Game
from thetree.projections.inn import FixtureView
from thetree.view.atlas import Atlas
from thetree.view.display import unseen_display
from treeschema.kinds.art import Scenery
from treeschema.kinds.fixture import Function
from treeschema.space import Layer

DOT = PALETTE + 'sprite.dot: {palette: palette.p, glow: 4, pixels: "mmm\\nmmm\\nmmm"}\n'


@pytest.fixture(autouse=True)
def display():
    with unseen_display():
        yield


def at_rank(onlooker, rank):
    snapshot = onlooker.game.snapshot()
    onlooker.scene.update(replace(snapshot, top_bar=replace(snapshot.top_bar, rank=rank)), 0)
    for _ in range(12):
        onlooker.scene.draw(onlooker.surface, 0)
    return pygame.image.tobytes(onlooker.surface, "RGB")


def test_every_part_of_the_tree_is_greater_at_each_rank():
    atlas, tree = Atlas(core_bundle()), core_bundle().registry.only(Scenery).tree
    for part in ("trunk", "foot", "roots", "crown"):
        widths = [atlas.whole(getattr(tree.at_rank(rank), part)).size[0] for rank in range(1, 8)]
        assert widths == sorted(set(widths)), part


def test_each_rank_shows_at_once_though_nothing_is_built():
    onlooker = Onlooker(tall_inn())
    assert len({at_rank(onlooker, rank) for rank in range(7, 0, -1)}) == 7


def test_a_mod_can_have_one_tree_at_every_rank():
    mod = "scenery.world_tree: {override: true, remove: [tree.stages]}"
    tree = bundle_with(mod).registry.only(Scenery).tree
    assert tree.at_rank(1) == tree.at_rank(7) == tree


def test_a_new_rank_brings_a_shower_that_passes():
    pack = PACK + DOT + "scenery.world_tree: {override: true, tree: {shower: sprite.dot}}"
    onlooker = Onlooker(Game.new(bundle_with(pack)))
    assert not pink_pixels(onlooker.picture())
    at_rank(onlooker, 2)
    assert pink_pixels(onlooker.surface)
    onlooker.wait(60)
    assert not pink_pixels(onlooker.picture())


@pytest.mark.parametrize(
    "place",
    [
        "crown: [sprite.dot]",
        "roots: [sprite.dot], spacing: 16",
        "garland: sprite.dot",
        "cellar_garland: sprite.dot",
        "rising: sprite.dot",
        "falling: sprite.dot",
    ],
)
def test_a_packs_story_puts_an_ornament_up_and_takes_it_down(place):
    story = f"""
scenery.world_tree: {{override: true, ornaments: {{dots: {{flags: [feast, fine], {place}}}}}}}
event.t.fine: {{title: A, text: A, trigger: anytime, foreground: false, automatic_actions: [{{set_flag: fine}}]}}
event.t.up:
  {{title: A, text: A, trigger: anytime, foreground: false, conditions: [{{time_in_window: [08:00, 09:00]}}],
   automatic_actions: [{{set_flag: feast}}]}}
event.t.down:
  {{title: A, text: A, trigger: anytime, foreground: false, conditions: [{{time_in_window: [09:00, 10:00]}}],
   automatic_actions: [{{clear_flag: feast}}]}}
"""
    onlooker, seen = Onlooker(Game.new(bundle_with(PACK + DOT + story))), []
    for minutes in (90, 60, 60):
        onlooker.wait(minutes)
        seen.append(pink_pixels(onlooker.picture(12)) > 0)
    assert seen == [False, True, False]


def look_of(onlooker, cause):
    rooms = onlooker.game.snapshot().rooms
    working = cause in ("active", "worn", "brownout")
    changed = [replace(it, cause=cause, working=working, served=0) if it.definition_id == CAFE else it for it in rooms]
    show(onlooker, rooms=tuple(changed), people=())
    # The right end of the room, where no sign hangs.
    area = onlooker.area_of(CAFE)
    return onlooker.surface.subsurface(area.move_to(width=40, right=area.right - 4)).copy()


def test_a_room_outside_its_hours_is_as_bright_as_an_open_one_and_each_fault_has_its_own_look():
    onlooker = Onlooker(tall_inn())
    onlooker.wait(240)
    faults = ("no_staff", "worn_out", "no_power", "closed_by_order")
    looks = {it: look_of(onlooker, it) for it in ("active", "outside_hours", "worn", "brownout", *faults)}
    light = {cause: sum(pygame.transform.average_color(it)[:3]) for cause, it in looks.items()}
    assert light["outside_hours"] == pytest.approx(light["active"], rel=0.02)
    assert all(light[it] < 0.9 * light["active"] for it in faults)
    del looks["outside_hours"]
    assert len({pygame.image.tobytes(it, "RGB") for it in looks.values()}) == len(looks)


def test_an_incident_shows_in_its_room_until_people_may_go_back():
    story = """
incident.t.dots: {display_name: Dots, sprite: sprite.dot, evacuation_minutes: 60, lasts_minutes: 600}
event.t.dots:
  {title: A, text: A, trigger: anytime, foreground: false, conditions: [{time_in_window: [08:00, 09:00]}],
   automatic_actions: [{create_incident: {incident: incident.t.dots, facility: facility.tall.cafe}}]}
"""
    onlooker = Onlooker(Game.new(bundle_with(PACK + DOT + story)))
    onlooker.wait(150)
    picture = onlooker.picture(12)
    assert pink_pixels(picture) == pink_pixels(picture.subsurface(onlooker.area_of(CAFE))) > 0
    onlooker.wait(60)
    assert not pink_pixels(onlooker.picture(12))


def test_shoring_shows_in_a_room():
    onlooker = Onlooker(tall_inn())
    world = onlooker.game.snapshot().world
    shoring = FixtureView("fixture.tall.shoring", Function.SHORING, Layer.FRONT, (-7, -1), None)
    assert show(onlooker) != show(onlooker, world=replace(world, fixtures=(*world.fixtures, shoring)))


def test_each_ending_of_core_has_a_picture_of_its_own_on_its_page(sit_down):
    atlas, endings = Atlas(core_bundle()), core_bundle().registry.endings.values()
    assert len({pygame.image.tobytes(atlas.whole(it.picture).frame(), "RGB") for it in endings}) == len(endings)
    story = """
ending.t.end: {title: The End, text: So it was., outcome: won, picture: sprite.dot}
event.t.end: {title: A, text: A, trigger: anytime, foreground: false, automatic_actions: [{end_game: ending.t.end}]}
"""
    player = sit_down(Game.new(bundle_with(PACK + DOT + story)))
    play(player.game, 30)
    player.wait(300)
    assert "So it was." in player.reads()
    assert pink_pixels(player.picture()) > 100
