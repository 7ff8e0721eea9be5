"""What matters stays in sight on a laptop's screen."""

from tests.runtime.view.little_inn import inn
from tests.runtime.view.test_portraits import drawn, with_art
from tests.support import game_with, play

LAPTOP = (1280, 648)


def test_the_inn_opens_large_enough_to_read(sit_down):
    player = sit_down(game_with())
    player.resize(LAPTOP)
    assert player.screen.camera.zoom == 2


def test_a_picture_makes_way_for_the_choices(sit_down, tmp_path):
    choices = ", ".join(f"{it}: {{text: {it}}}" for it in ("crown", "roots", "door", "attic"))
    event = f"""event.ui.look:
      {{title: Look, text: {"Every lamp is out. " * 12}, trigger: morning, speaker: mira,
      participants: {{mira: {{character: character.mira}}}},
      picture: sprite.ui.tall, choices: {{{choices}}}}}"""
    player = sit_down(with_art(tmp_path / "mod", event))
    player.resize(LAPTOP)
    ((pane, last),) = player.buttons("attic")
    assert pane.window.contains(last.area)
    assert pane.area.contains(drawn(player)[0])


def test_the_goal_that_is_unmet_shows_however_many_come_before_it(sit_down):
    either = "{any: [{gold: {gte: 1}}, {influence: {gte: 65}}]}"
    goals = (
        f"[{either}, {{day: {{gte: 1}}}}, {{rank: {{gte: 1}}}}, {{staff_count: {{gte: 1}}}}, {{gold: {{gte: 77777}}}}]"
    )
    game = game_with(f"quest.t.q: {{display_name: Q, description: D, started_by: itself, goals: {goals}}}")
    texts = sit_down(play(game, 10)).screen.inn.slips.texts()
    assert any("77,777" in it for it in texts)
    assert any(it.startswith("Needs gold 1,") and "or needs influence 65" in it for it in texts)


def test_the_days_profit_is_in_sight_above_its_problems(sit_down):
    player = sit_down(play(inn("patch.ui.shut: {select: facility.ui.cafe, edit: {staff_min: 2}}"), 1439))
    player.resize(LAPTOP)
    player.wait(1500, 500)
    name, figure = player.game.history.days()[0].accounts[-1]
    assert player.screen.dialog.texts()[1:4] == [name, figure, player.say("problems.costliest")]
