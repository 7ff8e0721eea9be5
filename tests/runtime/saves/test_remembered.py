"""People whom the story remembers, after they have left and when packs change."""

import json

import pytest

from tests.runtime.saves.keeping import INN, edit_state
from tests.runtime.story.writing import counter, told
from tests.support import bundle_with, play, wait_until
from thetree.game import Game
from thetree.saves.errors import SaveError
from thetree.state.story import Actor
from thetree.systems.story import values

STORY = """
event.t.recall:
  title: Recall
  text: "{person.victim} met {person.culprit}."
  trigger: morning
  once_scope: none
event.t.haunt:
  title: Haunt
  text: Boo.
  trigger: morning
  once_scope: per_actor_pair
  participants: {ghost: {remembered: victim}}
  automatic_actions:
    - add_counter: {name: hauntings}
    - send_away: ghost
    - add_relationship_value: {with: ghost, fear: 5}
    - start_duel: {with: ghost}
event.t.crime:
  title: Crime
  text: Unseen.
  foreground: false
  trigger: guest_entered
  participants:
    victim: {from: trigger, remember_as: victim}
    culprit: {character: character.t.zed, remember_as: culprit}
  automatic_actions: [{add_relationship_value: {with: victim, trust: 30}}, {send_away: victim}]
character.t.zed: {display_name: Zed, conditions: day > 99}
"""


@pytest.fixture(scope="module")
def after_the_crime():
    game = Game.new(bundle_with(INN + STORY))
    victim = wait_until(game, lambda: game._sim.state.story.persons.get("victim"))
    kindness = values.about_person(game._sim, victim.id, "kindness")
    play(game, 30)
    assert victim.id not in game._sim.state.guests
    return game, victim, kindness


@pytest.fixture
def saved(after_the_crime, tmp_path):
    after_the_crime[0].fork().saver.save(tmp_path / "slot")
    return tmp_path / "slot"


def test_one_who_has_left_is_still_themselves_days_later(after_the_crime, saved):
    game, victim, kindness = after_the_crime
    loaded = play(Game.load(game.bundle, saved), 2 * 1440)
    about = [values.about_person(loaded._sim, victim.id, name) for name in ("trust", "kindness")]
    assert (about, counter(loaded, "hauntings"), loaded.violations()) == ([30, kindness], 1, [])
    assert f"{game.text(victim.name_key)} met Zed." in told(loaded)


def test_one_whose_character_has_gone_is_forgotten_and_not_named(after_the_crime, saved):
    assert "Zed" not in json.loads((saved / "manifest.json").read_text())["names"].values()
    loaded = Game.load(bundle_with(INN + STORY.replace("character.t.zed", "character.t.other")), saved)
    assert loaded.saver.load_notes() == ["Part of the story that was under way is no longer in the game."]
    assert [*loaded._sim.state.story.persons] == ["victim"]


def test_one_whose_kind_has_gone_is_forgotten(saved):
    loaded = Game.load(bundle_with(INN.replace("guest.small.walker", "guest.small.other") + STORY), saved)
    assert ([*loaded._sim.state.story.persons], loaded.violations()) == (["culprit"], [])


def test_one_whose_name_has_gone_is_called_by_their_kind(after_the_crime, saved):
    _, victim, _ = after_the_crime
    edit_state(saved, lambda it: it.story.persons.update(victim=Actor(victim.id, victim.definition_id, "gone.names.a")))
    loaded = Game.load(bundle_with(INN + STORY.replace("day > 99", "day > 98")), saved)
    assert loaded._sim.state.story.persons["victim"].name_key == f"{victim.definition_id}.display_name"


@pytest.mark.parametrize(
    "who",
    [
        Actor("character.t.no", "character.t.no", ""),
        Actor("unit-1", "event.t.crime", ""),
        Actor("character.t.zed", "guest.small.walker", ""),
    ],
)
def test_a_save_that_remembers_nobody_real_is_refused(after_the_crime, saved, who):
    edit_state(saved, lambda state: state.story.persons.update(victim=who))
    with pytest.raises(SaveError, match="someone who is remembered"):
        Game.load(after_the_crime[0].bundle, saved)
