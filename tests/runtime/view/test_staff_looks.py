"""Staff differ in looks, and each keeps their own."""

import pygame
import pytest

from packc.api import BuildError
from tests.runtime.view.tall_inn import PACK
from tests.runtime.view.test_art import built
from tests.support import bundle_with, core_bundle, play
from thetree.game import Game
from thetree.projections import people
from thetree.projections.looks import Variant
from thetree.view.atlas import Atlas
from thetree.view.display import unseen_display
from treeschema.kinds.art import Palette, Sprite

CROWD = PACK.replace("count: 3", "count: 24")


def sprites(game):
    roster = game.project(people.roster)
    return {it.id: it.sprite for it in (*roster.staff, *roster.candidates)}


def test_people_of_one_role_differ_and_each_race_has_its_own_looks():
    game = Game.new(bundle_with(CROWD))
    staff, looks = game.project(people.roster).staff, game.bundle.registry.all(Palette)["palette.staff"].looks
    with unseen_display():
        atlas = Atlas(game.bundle)
        assert len({pygame.image.tobytes(atlas.whole(it.sprite).frame(), "RGBA") for it in staff}) > len(staff) // 2
    races = {(it.traits[0], looks[Variant.parse(it.sprite).look].race) for it in staff}
    assert races == {("Human", None), ("Dwarf", "race.dwarf"), ("Dryad", "race.dryad")}


def test_someone_looks_the_same_in_the_inn_in_their_panel_and_in_a_copy_of_the_game():
    game = Game.new(bundle_with(CROWD))
    at_first = sprites(game)
    play(game, 120)
    about = {it.id: it.sprite for it in game.snapshot().people if it.id in at_first}
    assert about
    assert about.items() <= at_first.items()
    assert sprites(game.fork()) == at_first


def test_every_role_of_core_can_be_drawn_in_every_look():
    registry = core_bundle().registry
    with unseen_display():
        atlas = Atlas(core_bundle())
        for role in registry.roles.values():
            looks = registry.all(Palette)[registry.all(Sprite)[role.sprite].palette].looks
            drawn = {
                pygame.image.tobytes(atlas.whole(str(variant)).frame(), "RGBA")
                for variant in (Variant(role.sprite, name, (0,) * len(it.features)) for name, it in looks.items())
            }
            assert len(drawn) == len(looks) > 1


def test_a_role_drawn_in_a_palette_without_looks_stays_as_drawn():
    game = Game.new(bundle_with(PACK.replace("sprite.person.builder", "sprite.person.pilgrim")))
    assert {it.sprite for it in game.project(people.roster).staff} == {"sprite.person.pilgrim"}


def test_a_swap_of_a_colour_that_the_palette_lacks_is_refused(tmp_path):
    with pytest.raises(BuildError, match="this palette has no colour `x`"):
        built(tmp_path, "palette.q: {colours: {m: ff00ff}, looks: {any: {features: {hair: [{m: x}]}}}}")
