"""What may and may not break into a fight on an island, and what the player is told of a defeat."""

import pytest

from tests.runtime.expedition.camp import ISLAND, QUIET, Camp
from tests.runtime.view.islander import Islander
from tests.runtime.view.player import Player
from thetree.game import Game
from treeschema.commands import DismissStaff

pytestmark = pytest.mark.usefixtures("sit_down")

STORY = f"""{QUIET}
event.t.cues: {{title: Cues, text: Never., trigger: morning, conditions: [{{day: {{gte: 99}}}}],
  automatic_actions: [{{set_flag: t_inn}}, {{set_flag: t_island}}, {{set_flag: t_offer}}]}}
event.t.offer:
  title: An offer
  text: Now or never.
  trigger: anytime
  conditions: [{{has_flag: t_offer}}]
  participants: {{who: {{staff: any}}}}
  expires_after: 2
  choices: {{take: {{text: Take it}}}}
event.t.knock: {{title: A knock, text: Someone is at the door., trigger: anytime, conditions: [{{has_flag: t_inn}}]}}
event.t.howl:
  title: A howl
  text: More are coming.
  trigger: anytime
  conditions: [{{has_flag: t_island}}, {{on_expedition: {ISLAND}}}]
"""


def fighter(*flags):
    player = Islander(camp := Camp(content=STORY))
    camp.conjure("wight", 120)
    player.play(0.5)
    camp.set_flags(*flags)
    player.play(1.5)
    return player


def win(player):
    player.game._sim.state.expeditions.maps[ISLAND].creatures.clear()
    player.wait(2500)
    assert player.page is None
    player.wait(1500)


def test_a_page_of_the_inn_waits_until_the_fight_is_over():
    player = fighter("t_inn")
    assert (player.page, player.game.pacer.paused, len(player.game.history.pages())) == (None, False, 1)
    win(player)
    assert player.page.title == "A knock"
    player.click("Continue")
    assert not player.game.pacer.paused


def test_a_question_waits_too_and_neither_expires_nor_loses_its_cast():
    player = fighter("t_offer")
    assert (player.page, player.game.pacer.paused, player.game.violations()) == (None, False, [])
    (waiting,) = player.game._sim.state.story.waiting.values()
    player.camp.order(DismissStaff(staff_id=(who := waiting.roles["who"].id)))
    while who in player.game._sim.state.movement.bodies:
        player.camp.trip.health = 20
        player.game.step()
    win(player)
    assert player.page.title == "An offer"
    player.click("Take it")
    assert "event.t.offer" in player.game.history.events_happened()


def test_a_page_of_the_island_does_not():
    player = fighter("t_inn", "t_offer", "t_island")
    assert player.page.title == "A howl"
    player.click("Continue")
    assert (player.page, player.game.pacer.paused) == (None, False)


def test_a_page_that_was_waiting_is_told_after_a_load(tmp_path):
    game = fighter("t_inn").game
    game.saver.save(tmp_path / "slot")
    player = Player(Game.load(game.bundle, tmp_path / "slot"))
    player.screen.paused_by_player = False
    player.screen._refresh()
    win(player)
    assert player.page.title == "A knock"


def test_the_days_summary_waits_too():
    camp = Camp()
    camp.wait_for(5)
    for _ in range(58):
        camp.game.step()
    camp.conjure("wight", 200).nocturnal = False
    player = Islander(camp)
    player.play(2)
    assert (player.page, player.game.pacer.paused, len(player.game.history.days())) == (None, False, 1)
    win(player)
    assert player.page.title == player.game.history.days()[0].heading


def test_a_defeat_is_told_on_waking_with_all_that_was_lost():
    told = ["You wake by the boat", "You were struck down by the Rootwight."]
    camp = Camp()
    camp.give(wood=9, coal=20, iron_pick=1)
    camp.trip.health = 1
    camp.conjure("wight", 25)
    player = Islander(camp)
    player.wait(4000)
    assert player.screen.dialog.texts() == [*told, "Coal", "-10", "Timber", "-4", "Continue"]
    player.click("Continue")
    player.wait(1000)
    assert (player.page, player.game.pacer.paused) == (None, False)
