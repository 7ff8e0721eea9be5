import pygame
import pytest

from packc.api import build_bundle
from tests.support import CACHE, quiet_core, write_pack
from thetree.game import Game
from thetree.projections.bodies import OWNER_ID
from treeschema.bundle import decode_bundle

RED, BLUE = (255, 0, 0), (0, 0, 255)
SIZES = {"tiny": (8, 8), "tall": (300, 500), "wide": (1000, 40)}


def with_art(folder, content):
    """Each sprite is red on the left and blue on the right."""
    sprites = "".join(f"sprite.ui.{name}: {{image: {name}.png}}\n" for name in SIZES)
    write_pack(folder, quiet_core() + sprites + content)
    for name, (width, height) in SIZES.items():
        image = pygame.Surface((width, height))
        image.fill(BLUE)
        image.fill(RED, (0, 0, width // 2, height))
        pygame.image.save(image, folder / f"{name}.png")
    return Game.new(decode_bundle(build_bundle([folder], CACHE)))


def drawn(player):
    picture = player.picture()
    halves = [pygame.mask.from_threshold(picture, it, (9, 9, 9)).get_bounding_rects() for it in (RED, BLUE)]
    return [it for (it,) in halves]


def test_portraits_of_any_size_are_fitted_to_one_frame(sit_down, tmp_path):
    people = "".join(f"character.ui.{it}: {{display_name: {it}, portrait: sprite.ui.{it}}}\n" for it in SIZES)
    roles = ", ".join(f"{it}: {{character: character.ui.{it}}}" for it in SIZES)
    script = ", ".join(f"{{{it}: Hello.}}" for it in SIZES)
    event = f"event.ui.all: {{title: All, trigger: morning, participants: {{{roles}}}, script: [{script}]}}"
    player, seen = sit_down(with_art(tmp_path / "mod", people + event)), []
    for _ in SIZES:
        seen.append(drawn(player))
        player.click(player.screen.dialog.window.center)
    tiny, tall, wide = (red.union(blue) for red, blue in seen)
    assert (tiny.size, tall.size, wide.size) == ((144, 144), (86, 144), (144, 6))
    assert tiny.center == tall.center == wide.center
    assert [it.width for it in seen[0]] == [72, 72]


@pytest.mark.parametrize("told", ["text: Look.", "script: [Look.]"])
@pytest.mark.parametrize("name", SIZES)
def test_a_picture_keeps_its_shape_inside_the_dialog(sit_down, tmp_path, name, told):
    event = f"event.ui.look: {{title: Look, trigger: morning, picture: sprite.ui.{name}, {told}}}"
    player = sit_down(with_art(tmp_path / "mod", event))
    area, (width, height) = pygame.Rect.union(*drawn(player)), SIZES[name]
    assert player.screen.dialog.area.contains(area)
    assert max(area.size) > 200
    assert area.height == pytest.approx(area.width * height / width, abs=2)


def test_a_speaker_with_no_portrait_is_shown_by_their_figure(sit_down, tmp_path):
    event = "event.ui.me: {title: Me, trigger: morning, script: [{owner: Hello.}]}"
    player = sit_down(with_art(tmp_path / "mod", event))
    (line,) = player.page.conversation.latest
    assert line.figure == next(it.sprite for it in player.game.snapshot().people if it.id == OWNER_ID)
