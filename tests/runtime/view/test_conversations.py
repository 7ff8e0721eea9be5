import pygame
import pytest

from tests.runtime.view.little_inn import inn

TALK = """
quest.ui.case:
  display_name: The case
  description: Find {italic, who} did it.
  goals: [{text: "Name the {bold, culprit}", conditions: flag.ui_solved}]
event.ui.talk:
  title: A {italic, quiet} word
  trigger: morning
  participants: {reeve: {character: character.ui.reeve}, waiter: {staff: role.ui.waiter}}
  script:
    - The hall falls quiet.
    - reeve: Ask, then.
    - owner: I shall.
    - label: questions
    - choices:
        alibi:
          text: Where {italic, were} you?
          script:
            - reeve: In the {bold, bath}.
            - do: [{start_quest: quest.ui.case}ALSO]
            - reeve: All night.
            - goto: questions
        press: {text: Press him, conditions: flag.ui_solved, unavailable_text: "you have {bold, nothing}."}
        tip: {text: Tip him, cost: {gold: 3}, hide_effects: true,
              actions: [{add_value: {reputation: 2}}, {set_flag: ui_solved}]}
        leave: {text: That is all.}
    - He nods.
    - The pots begin again.
"""
ASIDE = "{title: An aside, text: Meanwhile., trigger: scheduled}"
FIRE = """
event.ui.chat:
  title: Chat
  trigger: morning
  script:
    - choices: {ask: {text: Ask, actions: [{schedule_event: {event: event.ui.fire}}]}}
    - In the bath.
    - choices: {leave: {text: Leave}}
event.ui.fire: {title: Fire, text: Smoke!, trigger: scheduled, interrupt_policy: urgent,
                choices: {douse: {text: Douse it, result: It hisses.}}}
"""
OPENING = ["The hall falls quiet.", "Ask, then.", "I shall."]


def talk(other=""):
    """Any `other` event is scheduled in the middle of it."""
    also = other and ", {schedule_event: {event: event.ui.other}}"
    return inn(TALK.replace("ALSO", also) + (other and f"event.ui.other: {other}"))


def saga(*steps):
    return inn(f"event.ui.saga: {{title: Saga, trigger: morning, script: [{', '.join(steps)}]}}")


def pause(player):
    player.wait(1000, 1000)


def said(player):
    return list(player.screen.dialog.body.texts())


def in_view(player):
    dialog, seen = player.screen.dialog, []
    for (_, top, box), widget in zip(dialog._body_box.children, dialog.body.children, strict=True):
        if dialog._offset < top + box.height and top < dialog._offset + dialog.window.height:
            seen += widget.texts()
    return seen


def emphasised(player):
    return {text[a:b]: kind for text in player.reads() for a, b, kind in getattr(text, "emphases", ())}


def test_lines_appear_in_turn_under_their_speakers_and_then_the_choices(sit_down):
    player = sit_down(talk())
    pause(player)
    assert said(player) == OPENING[:1]
    player.press(pygame.K_SPACE)
    assert said(player) == [OPENING[0], "The reeve", "Ask, then."]
    assert not player.buttons("That is all.")
    player.click((5, 700))
    assert player.screen.dialog.texts()[0] == player.session.kit.phrase("story.owner")
    assert player.buttons("That is all.")


def test_a_conversation_keeps_its_place_and_size_and_nothing_comes_between_its_lines(sit_down):
    player = sit_down(talk(ASIDE))
    area = player.screen.dialog.area.copy()
    for caption in ("Next", "Next", "Where were you?", "Next", "That is all.", "Next"):
        player.click(caption)
        assert (player.page.title, player.screen.dialog.area) == ("A quiet word", area)
    assert {*OPENING, "Where were you?", "In the bath.", "The pots begin again."} <= set(said(player))
    player.click("Continue")
    assert player.page.title == "An aside"


def test_no_choice_appears_where_next_was(sit_down):
    player = sit_down(saga("word " * 150, "Well?", "{choices: {a: {text: Aye}, b: {text: Nay}}}"))
    place = player.find("Next").area.center
    player.click(place, place, place)
    assert player.buttons("Nay")
    assert player.game.dialog()


def test_after_an_urgent_event_the_conversation_goes_on(sit_down):
    player = sit_down(inn(FIRE))
    player.click("Ask", "Douse it")
    assert player.page.text == "It hisses."
    player.click("Continue")
    player.wait(1000, 500)
    assert {"Ask", "In the bath.", "Leave"} <= set(said(player))


def test_a_script_with_no_choices_plays_in_turn(sit_down):
    player = sit_down(saga("One.", "Two.", "Three."))
    pause(player)
    player.press(pygame.K_b)
    player.press(pygame.K_RETURN)
    assert said(player) == ["One.", "Two."]
    player.press(pygame.K_ESCAPE)
    player.press(pygame.K_ESCAPE)
    assert said(player) == ["One.", "Two.", "Three."]
    player.click("Continue")
    assert (player.page, player.session.menu) == (None, None)


@pytest.mark.parametrize("every_ms", [30, 300])
@pytest.mark.parametrize("how", ["number", "click", "enter"])
def test_no_run_of_keys_or_clicks_answers_a_choice_that_has_just_appeared(sit_down, how, every_ms):
    player = sit_down(saga("One.", "Two.", "{choices: {a: {text: Aye}}}"))
    player.click("Next")
    place = player.find("Aye").area.center
    for _ in range(5):
        player.wait(every_ms, every_ms)
        if how == "click":
            player.drag(place, place)
        else:
            player.press(pygame.K_1 if how == "number" else pygame.K_RETURN)
    assert player.game.dialog()
    pause(player)
    player.press(pygame.K_1)
    assert not player.game.dialog()


def test_a_speed_key_does_not_answer_an_event_that_breaks_in(sit_down):
    bell = """event.bell: {title: Bell, text: Well?, trigger: anytime, start_window: [06:02, 07:00],
      choices: {a: {text: A}}}"""
    player = sit_down(inn(bell))
    while not player.page:
        player.wait(250, 250)
    player.wait(450, 450)
    player.press(pygame.K_1)
    assert player.game.dialog()
    pause(player)
    player.press(pygame.K_1)
    assert not player.game.dialog()


def test_a_number_typed_twice_answers_one_menu(sit_down):
    player = sit_down(saga("{label: top}", "{choices: {a: {text: Again, script: [{goto: top}]}, b: {text: Go}}}"))
    pause(player)
    player.press(pygame.K_1)
    player.wait(200, 200)
    player.press(pygame.K_1)
    assert player.game.dialog().choices[0].times_taken == 1


def test_every_line_of_a_long_conversation_can_be_scrolled_to_though_few_are_laid_out(sit_down):
    lines = [f"Line {n}." for n in range(100)]
    player = sit_down(saga(*lines, "{choices: {a: {text: Aye}}}"))
    player.click("Show all")
    assert len(said(player)) < 40
    seen = set(in_view(player))
    for _ in range(9):
        player.scroll(7)
        seen |= set(in_view(player))
    assert seen >= set(lines)
    player.press(pygame.K_END)
    assert "Aye" in in_view(player)
    player.press(pygame.K_HOME)
    assert in_view(player)[0] == "Line 0."
    for _ in range(9):
        player.press(pygame.K_PAGEDOWN)
    assert "Aye" in in_view(player)


def test_a_line_that_is_taller_than_the_dialog_is_read_to_its_end_before_the_next(sit_down):
    player = sit_down(saga("word " * 300, "After."))
    pause(player)
    player.press(pygame.K_SPACE)
    assert "After." not in said(player)
    for _ in range(2):
        player.press(pygame.K_SPACE)
    assert "After." in in_view(player)


def test_the_place_is_kept_when_the_window_changes_and_a_loaded_game_shows_all_that_was_said(sit_down):
    player = sit_down(talk())
    player.click("Next")
    player.resize((1920, 1080))
    assert said(player)[-1] == "Ask, then."
    player.click("Next", "Where were you?", "Next")
    before = said(player)
    player.shell.load(player.session.autosave(), None)
    assert said(player) == before


def test_choices_give_the_writers_reason_and_no_hidden_effect(sit_down):
    player = sit_down(talk())
    player.click("Show all")
    assert {"You have nothing.", "Costs 3 gold"} <= set(said(player))
    assert not any("Reputation" in it for it in said(player))
    assert emphasised(player) == {"quiet": "italic", "were": "italic", "nothing": "bold"}


def test_the_journal_keeps_speakers_answers_and_emphasis_and_so_do_quests(sit_down):
    player = sit_down(talk())
    player.click("Show all", "Where were you?", "Next", "That is all.", "Next", "Continue")
    while player.page:
        player.click("Continue")
    player.click("Journal", "Story", "A quiet word")
    kept = [*OPENING[:1], "The reeve", "Ask, then.", "Where were you?", "In the bath.", "That is all.", "He nods."]
    reads = iter(player.screen.panel.texts())
    assert all(it in reads for it in kept)
    assert emphasised(player) == {
        "quiet": "italic",
        "were": "italic",
        "bath": "bold",
        "who": "italic",
        "culprit": "bold",
    }


def test_emphasis_survives_in_a_plain_event_its_quoted_answer_a_notice_and_an_ending(sit_down):
    player = sit_down(
        inn("""
quest.ui.bell: {display_name: "A {italic, bell}", description: Ring., goals: [{gold: {gte: 8000}}]}
ending.ui.rest: {title: "{italic, Rest}", text: "It is\\n\\n{bold, over}.", outcome: won}
event.ui.plain:
  title: Plain
  text: "One.\\n\\n{italic, Two}."
  trigger: morning
  choices: {go: {text: "{bold, Go} on", actions: [{start_quest: quest.ui.bell}, {end_game: ending.ui.rest}]}}
""")
    )
    assert emphasised(player) == {"Two": "italic", "Go": "bold"}
    player.click("Go on")
    assert emphasised(player) == {"Rest": "italic", "over": "bold"}
    player.click("Continue")
    assert emphasised(player) == {"Rest": "italic"}
    player.click("Keep the inn going", "Journal", "Story")
    assert emphasised(player).items() >= {"Go": "bold", "bell": "italic"}.items()
