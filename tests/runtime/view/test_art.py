"""Art is either refused in a writer's words, or drawn."""

import io
from dataclasses import replace

import pygame
import pytest

from packc.api import BuildError, build_bundle
from packschema.bundle import decode_bundle
from packschema.kinds.art import Scenery
from packschema.walk import marked_values
from tests.runtime.view.player import Player
from tests.support import core_bundle, game_with, play, write_pack
from thetree.game import Game

PINK = (255, 0, 255)
SHRINE = "facility.faith.shrine"
PALETTE = "palette.p: {colours: {m: ff00ff}}\n"
AS_SHRINE = f"\n{SHRINE}: {{override: true, sprite: sprite.s}}"


def png(width, height):
    surface, output = pygame.Surface((width, height)), io.BytesIO()
    surface.fill(PINK)
    pygame.image.save(surface, output, "png")
    return output.getvalue()


def built(folder, content, image=b""):
    write_pack(folder / "mod", PALETTE + content).joinpath("a.png").write_bytes(image)
    return decode_bundle(build_bundle([folder / "mod"]))


def pink_pixels(surface):
    return pygame.mask.from_threshold(surface, PINK, (24, 24, 24)).count()


def inn_at_noon(bundle):
    player = Player(play(Game.new(bundle), 360))
    while player.screen.page:
        player.click(player.screen.page.buttons[0])
    return player


@pytest.mark.parametrize(
    ("sprite", "message"),
    [
        (r'{palette: palette.p, pixels: "mm\nm"}', "row 2 of this picture has a width of 1, but row 1 has 2"),
        (r'{palette: palette.p, pixels: "mmm\nm m"}', "write `.` for a clear pixel"),
        (r'{palette: palette.p, pixels: "mm\nm?"}', "has no colour `?`"),
        ("\n  palette: palette.p\n  pixels:\n    mm\n    mm", "`pixels: |`"),
        ("{pixels: mm}", "needs a `palette`"),
        ("{}", "shows nothing"),
        ("{palette: palette.p, pixels: mm, animations: {walk: {frames: [2]}}}", "there is no frame 2"),
        ("{props: {me: {sprite: sprite.s, x: 0}}}", "is itself made of other sprites"),
        ("{wall: sprite.room.bath}", "is itself made of other sprites"),
    ],
)
def test_a_grid_that_cannot_be_drawn_is_refused(tmp_path, sprite, message):
    with pytest.raises(BuildError) as refusal:
        built(tmp_path, f"sprite.s: {sprite}")
    assert message in str(refusal.value)
    assert str(refusal.value).count("error[") == 1


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (b"GIF89a", "is not a PNG"),
        (png(30, 30)[:-30], "damaged or cut short"),
        (png(30, 30).replace(b"IDAT", b"IDAT!"), "damaged or cut short"),
        (png(3000, 1), "is 3000 by 1 pixels"),
        (png(31, 30), "does not cut into 2 equal frames"),
    ],
    ids=["gif", "cut", "damaged", "huge", "uneven"],
)
def test_a_png_that_cannot_be_drawn_is_refused(tmp_path, image, message):
    with pytest.raises(BuildError, match=message):
        built(tmp_path, "sprite.s: {image: a.png, image_frames: 2}", image)


@pytest.mark.parametrize("size", [(1, 1), (20, 20), (2048, 1024)])
def test_a_room_picture_of_any_size_stays_in_its_room(sit_down, tmp_path, size):
    player = inn_at_noon(
        built(
            tmp_path,
            "sprite.s: {props: {it: {sprite: sprite.t, x: 20, y: 9}}, image: a.png}\n"
            "sprite.t: {image: a.png}" + AS_SHRINE,
            png(*size),
        )
    )
    picture, room = player.picture(), player.screen.scene.screen_area(player.room(SHRINE).id)
    assert pink_pixels(picture) == pink_pixels(picture.subsurface(room)) > 0


def test_a_bad_png_in_a_strangers_bundle_gets_the_stand_in(sit_down, tmp_path):
    bundle = built(tmp_path, "sprite.s: {image: a.png}" + AS_SHRINE, png(20, 20))
    spoilt = replace(bundle, assets=dict.fromkeys(bundle.assets, b"junk"))
    plain = built(tmp_path, f"{SHRINE}: {{override: true, sprite: sprite.room.plain}}")
    first, second = (pygame.image.tobytes(inn_at_noon(it).picture(), "RGB") for it in (spoilt, plain))
    assert first == second


@pytest.mark.parametrize("size", [(1, 1), (700, 500)])
def test_the_window_works_with_one_picture_for_everything(sit_down, tmp_path, size):
    scenery = core_bundle().registry.only(Scenery)
    used = {mark.value for mark in marked_values(scenery)} | {"sprite.person.traveller", "sprite.portrait.mira"}
    removals = {
        key: [
            name for name in ("pixels", "animations", "props") if getattr(core_bundle().registry.definitions[key], name)
        ]
        for key in sorted(used)
    }
    edits = "".join(f"{key}: {{override: true, image: a.png, remove: {names}}}\n" for key, names in removals.items())
    bundle = built(tmp_path, edits, png(*size))
    for minutes in (0, 1000):
        player = sit_down(play(Game.new(bundle), minutes))
        player.click(player.centre_of(SHRINE))
        assert pink_pixels(player.picture())


def test_more_guests_than_spots_all_stand_in_their_room(sit_down):
    game = game_with("""
        facility.food.cafeteria: {override: true, capacity: 30, base_service_minutes: 300}
        guest.traveller: {override: true, arrivals_per_day: 200}
    """)
    player = sit_down(play(game, 200))
    room = player.room("facility.food.cafeteria")
    diners = [it for it in game.snapshot().people if it.facility_id == room.id and it.activity == "served"]
    area_of = player.screen.scene.screen_area
    assert len({area_of(diner.id).center for diner in diners}) == len(diners) > 10
    assert all(area_of(room.id).collidepoint(area_of(diner.id).center) for diner in diners)


def test_at_night_the_sky_is_dark_and_a_working_room_is_lit(sit_down):
    def brightness(minutes):
        player = sit_down(play(game_with(), minutes))
        picture, room = player.picture(), player.screen.scene.screen_area(player.room(SHRINE).id)
        return [sum(pygame.transform.average_color(picture, area)[:3]) for area in ((0, 60, 60, 60), room)]

    (noon_sky, noon_room), (night_sky, night_room) = brightness(360), brightness(1080)
    assert night_sky < noon_sky / 3
    assert night_room > noon_room * 0.75
