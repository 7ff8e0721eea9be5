"""Art is either refused in a writer's words, or drawn."""

import io
from dataclasses import replace

import pygame
import pytest

from packc.api import BuildError, build_bundle
from packschema.walk import marked_values
from tests.runtime.view.tall_inn import CAFE, PACK, Onlooker
from tests.support import core_bundle, write_pack
from thetree.game import Game
from thetree.view.atlas import Atlas
from thetree.view.display import unseen_display
from thetree.view.world.lighting import greyed
from thetree.view.world.plan import RoomPlan
from thetree.view.world.rooms import Interior
from treeschema.bundle import decode_bundle
from treeschema.kinds.art import Scenery, Sprite
from treeschema.registry import Registry
from treeschema.space import Layer

PINK = (255, 0, 255)
PALETTE = "palette.p: {colours: {m: ff00ff}}\n"
INN = PACK.replace("sprite.room.cafeteria", "sprite.s")


def png(width, height):
    surface, output = pygame.Surface((width, height)), io.BytesIO()
    surface.fill(PINK)
    pygame.image.save(surface, output, "png")
    return output.getvalue()


def built(folder, content, image=b""):
    write_pack(folder / "mod", PALETTE + content).joinpath("a.png").write_bytes(image)
    return decode_bundle(build_bundle([folder / "mod"]))


def with_image(bundle, image):
    return replace(bundle, assets={**bundle.assets, bundle.registry.all(Sprite)["sprite.s"].image: image})


def pink_pixels(surface):
    return pygame.mask.from_threshold(surface, PINK, (24, 24, 24)).count()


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


def test_a_room_picture_of_any_size_stays_in_its_room(sit_down, tmp_path):
    art = "sprite.s: {props: {it: {sprite: sprite.t, x: 112, y: 32}}, image: a.png}\nsprite.t: {image: a.png}\n"
    bundle = built(tmp_path, art + INN, png(20, 20))
    for size in [(1, 1), (20, 20), (2048, 1024)]:
        onlooker = Onlooker(Game.new(with_image(bundle, png(*size))))
        onlooker.wait(180)
        picture = onlooker.picture()
        assert pink_pixels(picture) == pink_pixels(picture.subsurface(onlooker.area_of(CAFE))) > 0


def test_a_bad_png_in_a_strangers_bundle_gets_the_stand_in(sit_down, tmp_path):
    bundle = built(tmp_path, "sprite.s: {image: a.png}\n" + INN, png(20, 20))
    definitions = bundle.registry.definitions
    plain = replace(bundle, registry=Registry({**definitions, "sprite.s": definitions["sprite.room.plain"]}))
    first, second = (Onlooker(Game.new(it)).pixels() for it in (with_image(bundle, b"junk"), plain))
    assert first == second


def test_the_window_works_with_one_picture_for_everything(sit_down, tmp_path):
    bundle = built(tmp_path, "sprite.s: {image: a.png}\n" + INN, png(1, 1))
    definitions = bundle.registry.definitions
    used = {mark.value for mark in marked_values(core_bundle().registry.only(Scenery))}
    used |= {key for key in bundle.registry.all(Sprite) if key.startswith("sprite.person.")}
    bundle = replace(bundle, registry=Registry({**definitions, **dict.fromkeys(used, definitions["sprite.s"])}))
    for size in [(1, 1), (700, 500)]:
        game = Game.new(with_image(bundle, png(*size)))
        player = sit_down(game)
        assert pink_pixels(player.picture())
        onlooker = Onlooker(game)
        onlooker.wait(900)
        front = onlooker.pixels()
        onlooker.scene.layer = Layer.BACK
        assert onlooker.pixels() != front


def test_a_tune_that_cannot_be_played_is_refused(tmp_path):
    with pytest.raises(BuildError) as refusal:
        built(
            tmp_path,
            "sound.a: {voice: bell, notes: C5 H5}\n"
            "sound.b: {voice: bell, notes: '- -'}\n"
            "sound.c: {voice: bell, notes: C5 C5 C5 C5 C5, step_ms: 2000}\n",
        )
    for message in ("`H5` is not a note", "there is no note to play", "lasts 10,000 ms"):
        assert message in str(refusal.value)


@pytest.mark.parametrize(("floor", "has_window"), [(0, True), (-1, False)])
def test_a_room_has_its_window_only_above_the_ground(floor, has_window):
    with unseen_display():
        atlas = Atlas(core_bundle())
        room = Interior(atlas, RoomPlan(2, floor, 4, 1, Layer.FRONT, "sprite.room.cafeteria"))
        pictures = [piece.picture for piece in room.inside(in_use=True).pieces]
        assert (atlas.own("sprite.prop.window") in pictures) == has_window


def test_a_reinforced_floor_has_a_look_of_its_own():
    assert core_bundle().registry.definitions["fixture.frame.strong_floor"].sprite == "sprite.fixture.strong_floor"


def test_a_frame_that_is_cut_from_a_sheet_is_greyed_as_it_would_be_alone():
    sheet = pygame.image.frombytes(bytes(range(256)), (8, 8), "RGBA")
    frame = sheet.subsurface(2, 1, 3, 5)
    assert pygame.image.tobytes(greyed(frame), "RGBA") == pygame.image.tobytes(greyed(frame.copy()), "RGBA")
