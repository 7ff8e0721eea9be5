"""Each balance value, changed alone, changes a game. The values come from the schema, so a new one needs a scene."""

from collections import deque

import pytest

from tests.balance.leaves import changed_tables, leaves, name_of
from tests.balance.scenes import SCENES
from tests.balance.stage import props
from tests.compiler.desk import Desk, override
from tests.runtime.trade.small_inn import tuned
from tests.support import core_bundle
from thetree.game import Game
from treeschema.kinds import BALANCE_TABLES

VERSIONS = [(key, "balance_version") for key in BALANCE_TABLES]
NOTHING_TO_KEEP = [("balance.staff", "tasks", name, "keeps_progress") for name in ("serve", "haul", "guard")]
LATELY_USEFUL = deque(maxlen=2)


def changes_a_game(leaf):
    """Scenes that showed the last values are tried first, and then those that read most of this one's neighbours."""
    readers = [scene for scene in SCENES if leaf in scene.first_take[1]]
    readers.sort(key=lambda scene: -sum(path[:-1] == leaf[:-1] for path in scene.first_take[1]))
    for scene in sorted(readers, key=lambda it: it not in LATELY_USEFUL):
        if any(scene.goes_differently_with(leaf[0], it) for it in changed_tables(scene.bundle.registry, leaf)):
            LATELY_USEFUL.append(scene)
            return True
    return False


@pytest.mark.parametrize("table_id", BALANCE_TABLES)
def test_each_value_changes_what_the_game_does(table_id):
    own = [it for it in leaves(core_bundle().registry) if it[0] == table_id and it not in VERSIONS + NOTHING_TO_KEEP]
    idle = [leaf for leaf in own if not changes_a_game(leaf)]
    unread = [leaf for leaf in idle if not any(leaf in scene.first_take[1] for scene in SCENES)]
    assert not [*map(name_of, unread)], "no scene in tests/balance/scenes has the game read these"
    assert not [*map(name_of, idle)], "these are read, but change nothing in any scene in tests/balance/scenes"


@pytest.mark.parametrize("scene", SCENES, ids=lambda it: it.name)
def test_a_scene_goes_the_same_way_when_nothing_is_changed(scene):
    """Or every value would seem to change it."""
    assert not scene.goes_differently_with("balance.time", scene.bundle.registry.time_balance)


@pytest.mark.parametrize("table_id", BALANCE_TABLES)
def test_a_new_version_of_a_table_is_told_to_the_player(table_id):
    game = Game.new(props())
    game.swap_bundle(tuned(props(), {table_id: {"balance_version": 99}}))
    assert game.saver.load_notes() == [game.text(game._sim.phrase("notice.rebalanced").key)]


@pytest.mark.parametrize("leaf", NOTHING_TO_KEEP, ids=name_of)
def test_a_value_that_can_have_no_effect_gets_a_warning(leaf, tmp_path):
    """These also prove that the scenes can tell a value that does nothing."""
    assert not changes_a_game(leaf)
    desk = Desk(tmp_path.resolve() / "desk")
    desk.pack(override(leaf[0], f"tasks: {{{leaf[2]}: {{keeps_progress: true}}}}"))
    desk.warns("no-effect", "keeps_progress")
