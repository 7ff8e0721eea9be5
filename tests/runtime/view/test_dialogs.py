from dataclasses import replace

import pygame

from tests.support import bundle_with, game_with, play
from thetree.engine.errors import BoundaryError
from thetree.game import Game
from thetree.state.message import Message
from thetree.timetable import TIMETABLE, Step

FAIR = """
event.fair.opening:
  title: The fair comes to town
  text: |
    The reeve wants someone
    to pay for the bonfire.

    He looks at you.
  trigger: morning
  choices:
    sponsor: {text: Pay for it, result: The reeve shakes your hand., cost: {gold: 200}}
    buy: {text: Buy the whole fair, cost: {gold: 90000}}
    decline: {text: Not this year}
"""


def test_a_200_gold_choice_from_a_new_pack_opens_and_takes_the_gold(sit_down):
    player = sit_down(game_with(FAIR))
    before = player.game.top_bar()
    assert player.content.title == "The fair comes to town"
    assert player.content.text == "The reeve wants someone to pay for the bonfire.\n\nHe looks at you."
    assert player.content.choices[0].cost == "Costs 200 gold"

    player.wait(2000)
    assert player.game.minute == before.minute
    player.click(player.screen.page.buttons[0])
    assert player.game.top_bar().gold == before.gold - 200
    assert player.content.text == "The reeve shakes your hand."

    player.click(player.screen.page.buttons[0])
    player.wait(1000)
    assert player.screen.page is None
    assert player.game.minute == before.minute + 2


def test_a_greyed_out_choice_gives_its_reason_and_takes_neither_click_nor_key(sit_down):
    player = sit_down(game_with(FAIR))
    assert player.content.choices[1].refusal == "Needs gold 90,000, has 6,000"
    player.wait(500)
    player.click(player.screen.page.buttons[1])
    player.press(pygame.K_2)
    assert player.game.dialog()
    assert not player.screen.notices.texts


def test_a_number_key_chooses_but_not_as_the_dialog_opens(sit_down):
    player = sit_down(game_with(FAIR))
    player.press(pygame.K_1)
    player.wait(500)
    player.press(pygame.K_RETURN)
    assert player.game.dialog()
    player.press(pygame.K_3)
    assert player.game.events_happened() == ["event.fair.opening"]
    assert player.game.top_bar().gold == 6000


def test_an_event_without_choices_stops_the_clock_until_it_is_read(sit_down):
    late = "event.bell: {title: A bell, text: It rings., trigger: anytime, start_window: [06:03, 07:00]}"
    player = sit_down(game_with(late))
    player.wait(4000)
    assert (player.content.title, player.game.top_bar().clock) == ("A bell", "06:03")
    player.press(pygame.K_RETURN)
    player.wait(1000)
    assert player.game.top_bar().clock == "06:05"


def test_long_text_and_many_choices_scroll_into_reach(sit_down):
    choices = ", ".join(f"c{n}: {{text: Answer {n}, cost: {{gold: {n}}}}}" for n in range(1, 41))
    player = sit_down(
        game_with(f"event.saga: {{title: Saga, text: {'word ' * 3000}, trigger: morning, choices: {{{choices}}}}}")
    )
    page = player.screen.page
    assert player.screen.camera.screen.contains(page.area)
    player.scroll(-10_000)
    assert page.column.contains(page.buttons[-1].rect)

    hidden = next(button for button in reversed(page.buttons) if button.rect.bottom < page.column.top)
    player.click(hidden)
    assert player.game.dialog()
    player.click(page.buttons[-1])
    assert player.game.top_bar().gold == 6000 - 40


def test_the_scroll_bar_can_be_dragged(sit_down):
    player = sit_down(game_with(f"event.saga: {{title: Saga, text: {'word ' * 500}, trigger: morning}}"))
    page = player.screen.page
    x, y = page.column.right + 14, page.column.top + 20
    player.point((x, y))
    player.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    assert not page.column.contains(page.buttons[0].rect)
    player.point((x, page.column.bottom))
    player.wait(200)
    assert page.column.contains(page.buttons[0].rect)


def test_a_choice_lights_up_under_the_pointer(sit_down):
    player = sit_down(game_with(FAIR))
    blank = player.screen.page.buttons[0].rect.move(-20, 0).midright
    player.point(blank)
    player.wait(200)
    assert player.picture().get_at(blank) == pygame.Color(f"#{player.screen.kit.theme.button_lit}")


def test_markup_and_translation_keys_are_shown_as_typed(sit_down):
    def widths(text):
        player = sit_down(game_with(f"event.e: {{title: T, text: '{text}', trigger: morning}}"))
        assert player.content.text == text
        column = player.screen.page.column
        line = player.picture().subsurface(column.x, column.y + 50, column.width, 28)
        ink = pygame.mask.from_threshold(line, player.screen.kit.ink, (60, 60, 60)).get_bounding_rects()
        return max(mark.right for mark in ink)

    assert widths("<b>OK</b> &amp; <img src=x>") > widths("pygame-gui.OK") > 3 * widths("OK")


def test_someone_without_a_portrait_gets_the_stand_in(sit_down):
    player = sit_down(
        game_with("""
        character.reeve: {display_name: The reeve}
        event.e: {title: T, text: Hello., trigger: morning, participants: {reeve: {character: character.reeve}}}
        """)
    )
    assert player.content.portrait == player.screen.kit.atlas.scenery.stand_ins.portrait
    assert player.content.caption == "The reeve"


def test_the_day_summary_opens_at_the_settlement_and_the_game_goes_on(sit_down):
    player = sit_down(play(game_with(), 1439))
    player.wait(1500)
    (day,) = player.game.days()
    assert player.content.title == "Day 1"
    assert [(row.name, row.value) for row in player.content.tables[0]] == list(day.accounts)
    player.click(player.screen.page.buttons[0])
    player.wait(500)
    assert player.game.top_bar().clock == "06:01"


def test_a_failed_settlement_can_be_retried(sit_down):
    failures = [BoundaryError("LEDGER_IMBALANCE", Message("phrases.game.notice.ledger_imbalance"))]

    def fail_once(sim):
        if failures:
            raise failures.pop()

    steps = {**TIMETABLE.steps, Step.FINISH_SERVICES: (fail_once,)}
    player = sit_down(play(Game.new(bundle_with(), timetable=replace(TIMETABLE, steps=steps)), 1439))
    player.wait(1000)
    assert player.content.title == "The day will not close"

    player.click(player.screen.page.buttons[1])
    assert player.screen.page is None
    player.press(pygame.K_SPACE)
    player.click(player.screen.page.buttons[0])
    assert player.content.title == "Day 1"
    player.click(player.screen.page.buttons[0])
    player.wait(500)
    assert player.game.top_bar().clock == "06:01"


def test_a_debt_brings_a_notice(sit_down):
    player = sit_down(play(game_with("facility.faith.shrine: {override: true, maintenance_gold: 900000}"), 1439))
    player.wait(1000)
    assert player.screen.notices.texts == [notice.text for notice in player.game.notices()] != []


def test_bankruptcy_says_so_and_offers_the_way_out(sit_down):
    ruin = """
    balance.economy: {override: true, bankrupt_after_settlements: 1}
    facility.faith.shrine: {override: true, maintenance_gold: 900000}
    """
    player = sit_down(play(game_with(ruin), 1439))
    player.wait(1000)
    player.click(player.screen.page.buttons[0])
    assert "bankrupt" in player.content.text
    player.click(player.screen.page.buttons[-1])
    assert player.screen.wants_to_quit
