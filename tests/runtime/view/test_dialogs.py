from dataclasses import replace

import pygame

from tests.runtime.view.little_inn import GOLD, inn, inn_bundle, morning
from tests.support import play
from thetree.engine.errors import BoundaryError
from thetree.game import Game
from thetree.projections import relationships
from thetree.state.message import Message
from thetree.timetable import TIMETABLE, Step

FAIR = """
event.fair.opening:
  title: The fair comes to town
  text: |
    The reeve wants someone
    to pay for the bonfire.

    He says <b>OK</b> &amp; looks at you.
  trigger: morning
  participants: {reeve: {character: character.ui.reeve}}
  choices:
    sponsor: {text: Pay for it, result: The reeve shakes your hand., cost: {gold: 200},
              actions: [{add_value: {reputation: 2}}]}
    buy: {text: Buy the whole fair, cost: {gold: 90000}}
    decline: {text: Not this year}
"""
ROUTES = "character.ui.miller: {display_name: The miller}\n" + morning(
    "{set_route_lock: {with: character.ui.miller, lock: soft}}",
    "{set_route_lock: {with: character.ui.reeve, lock: exclusive_locked}}",
)
DUEL = morning("{start_duel: {with: character.ui.reeve}}")
CHOICES = ", ".join(f"c{n}: {{text: Answer {n}, cost: {{gold: {n}}}}}" for n in range(1, 41))
SAGA = f"event.saga: {{title: Saga, text: {'word ' * 3000}, trigger: morning, choices: {{{CHOICES}}}}}"


def test_a_200_gold_choice_from_a_new_pack_opens_and_takes_the_gold(sit_down):
    player = sit_down(inn(FAIR))
    minute = player.game.minute
    assert player.screen.dialog.texts()[:3] == [
        "The reeve",
        "The fair comes to town",
        "The reeve wants someone to pay for the bonfire.\n\nHe says <b>OK</b> &amp; looks at you.",
    ]
    assert {"Costs 200 gold", "Reputation +2"} <= set(player.reads())

    player.wait(1000, 500)
    assert player.game.minute == minute
    player.click("Pay for it")
    assert player.game.top_bar().gold == GOLD - 200
    assert player.page.text == "The reeve shakes your hand."

    player.click("Continue")
    player.wait(1000, 500)
    assert (player.page, player.game.minute) == (None, minute + 2)


def test_a_panels_key_puts_away_a_page_but_not_a_question(sit_down):
    player = sit_down(inn(FAIR))
    player.wait(500, 500)
    player.press(pygame.K_b)
    player.click("Pay for it")
    player.wait(500, 500)
    assert player.screen.ctx.nav.place is None
    player.press(pygame.K_b)
    assert (player.page, player.screen.panel.texts()[0]) == (None, "Build")


def test_a_greyed_out_choice_gives_its_reason_and_takes_neither_click_nor_key(sit_down):
    player = sit_down(inn(FAIR))
    assert "Needs gold 90,000, has 5,000" in player.reads()
    player.click("Buy the whole fair")
    player.press(pygame.K_2)
    assert player.game.dialog()
    assert not player.screen.notices.texts


def test_neither_key_nor_click_answers_a_dialog_as_it_opens(sit_down):
    player = sit_down(inn(FAIR))
    player.press(pygame.K_1)
    place = player.find("Pay for it").area.center
    player.drag(place, place)
    player.wait(500, 500)
    player.press(pygame.K_RETURN)
    assert player.game.dialog()
    player.press(pygame.K_3)
    assert (player.game.history.events_happened(), player.game.top_bar().gold) == (["event.fair.opening"], GOLD)


def test_a_choice_lights_up_under_the_pointer(sit_down):
    player = sit_down(inn(FAIR))
    blank = player.find("Not this year").area.move(-20, 0).midright
    before = player.picture().get_at(blank)
    player.point(blank)
    assert player.picture().get_at(blank) != before


def test_an_event_without_choices_stops_the_clock_until_it_is_read(sit_down):
    player = sit_down(
        inn("event.bell: {title: A bell, text: It rings., trigger: anytime, start_window: [06:03, 07:00]}")
    )
    player.wait(4000, 500)
    assert (player.page.title, player.game.top_bar().clock) == ("A bell", "06:03")
    player.press(pygame.K_RETURN)
    player.wait(1000, 500)
    assert player.game.top_bar().clock == "06:05"


def test_long_text_and_many_choices_scroll_into_reach(sit_down):
    player = sit_down(inn(SAGA))
    assert player.screen.camera.screen.contains(player.screen.dialog.area)
    player.click("Answer 40")
    assert player.game.top_bar().gold == GOLD - 40


def test_the_scroll_bar_can_be_dragged_and_what_it_hides_cannot_be_clicked(sit_down):
    player = sit_down(inn(SAGA))
    window = player.screen.dialog.window
    player.drag((window.right + 6, window.top + 5), (window.right + 6, window.bottom))
    targets = player.screen.dialog.targets()
    assert window.contains(targets[-1].area)
    player.click(next(it for it in reversed(targets) if it.area.centery < window.top).area.center)
    assert player.game.dialog()


def test_the_day_summary_opens_at_the_settlement_and_the_game_goes_on(sit_down):
    player = sit_down(play(inn(), 1439))
    player.wait(1500, 500)
    (day,) = player.game.history.days()
    assert player.page.title == "Day 1"
    assert {text for row in day.accounts for text in row} <= set(player.reads())
    player.click("Open the doors")
    player.wait(500, 500)
    assert player.game.top_bar().clock == "06:01"


def test_the_journal_keeps_the_question_the_answer_and_what_came_of_it(sit_down):
    player = sit_down(inn(FAIR))
    question = player.page.text
    player.click("Pay for it", "Continue", "Journal", "The fair comes to town")
    assert {question, "You chose: Pay for it", "The reeve shakes your hand."} <= set(player.reads())


def test_a_route_is_confirmed_only_after_a_warning_that_names_what_it_ends(sit_down):
    """MVP-AC-06"""
    player = sit_down(inn(ROUTES))
    player.click("Go on")
    assert player.page.text == player.session.kit.phrase("notice.route_pending", name="The reeve")
    assert "Ends your route with The miller" in player.reads()
    player.click("Commit to The reeve")
    locks = {it.name: it.route_lock for it in player.game.project(relationships.acquaintances)}
    assert (locks["The reeve"], locks["The miller"]) == ("exclusive_locked", "closed")


def test_a_duel_holds_the_clock_until_its_result_is_read(sit_down):
    player = sit_down(inn(DUEL))
    player.click("Go on", "Guard")
    assert player.page.title.startswith("Duel: round 2")
    player.click("Yield")
    assert player.page.text == player.game.project(relationships.duel).result
    player.click("Continue")
    assert (player.page, player.game.top_bar().clock) == (None, "06:00")


def test_the_ending_tells_its_epilogues_and_play_may_go_on(sit_down):
    ending = """ending.ui.rest:
      {title: Rest, text: It is over., outcome: won,
       epilogues: {reeve: {character: character.ui.reeve, text: He took up bees.}}}"""
    player = sit_down(inn(morning("{end_game: ending.ui.rest}") + ending))
    player.click("Go on")
    assert (player.page.title, player.page.text) == ("Rest", "It is over.")
    player.click("Continue")
    assert (player.page.speaker, player.page.text) == ("The reeve", "He took up bees.")
    player.click("Continue", "Keep the inn going")
    player.wait(1000, 500)
    assert (player.page, player.game.top_bar().clock) == (None, "06:02")


def test_bankruptcy_says_so_and_offers_the_way_out(sit_down):
    ruin = """
patch.ui.ruin: {select: facility.ui.den, edit: {maintenance_gold: 900000}}
patch.ui.at_once: {select: balance.economy, edit: {bankrupt_after_settlements: 1}}
"""
    player = sit_down(play(inn(ruin), 1440))
    assert player.page.title == "The Keys on the Table"
    while player.page.carry_on:
        player.click("Continue")
    assert "Keep the inn going" not in player.reads()
    player.click("Continue")
    assert player.page.text == player.game.top_bar().warning != ""
    player.click("Back to the title")
    assert "New game" in player.reads()


def unsettled_inn():
    failures = [BoundaryError("LEDGER_IMBALANCE", Message("phrases.game.notice.ledger_imbalance"))]

    def fail_once(sim):
        if failures:
            raise failures.pop()

    steps = {**TIMETABLE.steps, Step.FINISH_SERVICES: (fail_once,)}
    return play(Game.new(inn_bundle(), timetable=replace(TIMETABLE, steps=steps)), 1440)


def test_a_failed_settlement_can_be_set_aside_and_retried(sit_down):
    player = sit_down(unsettled_inn())
    assert player.page.title == "The day will not close"
    player.click("Look around")
    assert player.page is None
    player.press(pygame.K_SPACE)
    player.click("Recount the books")
    assert player.page.title == "Day 1"
