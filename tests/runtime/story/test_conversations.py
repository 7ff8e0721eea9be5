"""Scripts in play: their order, what they say, and saves made in the middle of one."""

import pytest

from tests.runtime.story.writing import counter, does, event, flags, happened, open_event, told
from tests.support import bundle_with, choose, game_with, play, wait_until
from thetree.autopilot import Autopilot
from thetree.game import Game
from thetree.saves import world_file
from treeschema.commands import ChooseEventOption

INTERVIEW = """
event.t.cook:
  title: The cook
  trigger: morning
  participants: {cook: {character: character.mira}}
  script:
    - The kitchen falls quiet.
    - do: [{add_counter: {name: visits}}]
    - label: questions
    - cook: "{sequence, Ask.|And?|Well?}"
    - choices:
        alibi:
          text: Where were you?
          once: true
          script:
            - cook: In the bath, said {cook.they}.
            - do: [{set_flag: alibi}]
            - goto: questions
        press:
          text: The water was cold.
          conditions: flag.alibi
          unavailable_text: You have nothing to go on.
          cost: {gold: 2 * counter.visits + 1}
          actions: [{add_counter: {name: clues, amount: counter.clues + 1}}]
          script: [{goto: questions}]
        leave: {text: That is all.}
    - if: counter.clues > 0
      then: ["You have {counter.clues, plural, one {# clue} other {# clues}}."]
      else: [The pots begin again.]
"""


def begun(content=INTERVIEW):
    game = game_with(content)
    wait_until(game, game.dialog)
    return game


def answer(game, *names):
    for name in names:
        assert choose(game, name).ok


def offers(game):
    return {it.name: it.unavailable_because for it in game.dialog().choices}


def test_a_conversation_goes_round_its_hub_in_no_time_and_has_happened_only_at_its_end():
    game = begun()
    minute, gold = game.minute, game.top_bar().gold
    assert [(it.speaker, it.paragraphs) for it in game.dialog().lines] == [
        ("", ("The kitchen falls quiet.",)),
        ("Mira", ("Ask.",)),
    ]
    assert offers(game) == {"alibi": None, "press": "You have nothing to go on.", "leave": None}
    answer(game, "alibi")
    assert offers(game) == {"press": None, "leave": None}
    answer(game, "press", "press")
    assert (game.dialog().paragraphs, happened(game), flags(game)) == (("Well?",), [], {"alibi"})
    answer(game, "leave")
    assert (told(game), happened(game)) == (["You have 3 clues."], ["cook"])
    assert (game.minute, game.top_bar().gold) == (minute, gold - 6)


def test_a_form_that_shows_nothing_leaves_one_space():
    text = '"It is {if flag.alibi, very} {if flag.alibi, very} quiet. {if flag.alibi, Hm.}"'
    assert begun(INTERVIEW.replace("The kitchen falls quiet.", text)).dialog().paragraphs[0] == "It is quiet."


def test_an_answer_that_is_sent_twice_is_taken_once():
    game = begun()
    answer(game, "alibi")
    press = ChooseEventOption(instance_id=game.dialog().instance_id, choice="press")
    assert [game.submit(press).ok for _ in range(2)] == [True, False]
    assert counter(game, "clues") == 1


def test_what_a_line_said_stays_when_its_numbers_move_on():
    game = begun(INTERVIEW.replace("{sequence, Ask.|And?|Well?}", "{counter.clues} {random, a|b|c|d|e}"))
    answer(game, "alibi", "press", "press")
    said = [it.paragraphs[0] for it in (*game.dialog().earlier, *game.dialog().lines) if it.speaker == "Mira"]
    assert [it[0] for it in said] == ["0", "I", "0", "1", "3"]
    loaded = Game(game.bundle, world_file.decode(world_file.encode(game._sim.state)))
    assert loaded.dialog() == game.dialog()


def test_neither_the_language_nor_looking_changes_the_digest():
    games = [begun(), begun()]
    games[1].set_language("ja")
    for game in games:
        answer(game, "alibi")
    for _ in range(3):
        games[1].dialog()
    assert games[0].digest() == games[1].digest()


def reloaded(game, content, folder):
    game.saver.save(folder / "slot")
    return Game.load(bundle_with(content), folder / "slot")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("    - The kitchen", "    - A new line.\n    - choices: {knock: {text: Knock}}\n    - The kitchen"),
        ("        leave:", "        bow: {text: Bow}\n        leave:"),
        ("questions", "hub"),
    ],
    ids=["unchanged", "steps before", "a choice added", "its label renamed"],
)
def test_a_save_goes_on_from_the_same_choices_and_applies_nothing_twice(tmp_path, old, new):
    game = begun()
    answer(game, "alibi")
    loaded = reloaded(game, INTERVIEW.replace(old, new), tmp_path)
    assert offers(loaded).keys() - {"bow"} == {"press", "leave"}
    answer(loaded, "press", "leave")
    assert (counter(loaded, "visits"), told(loaded)) == (1, ["You have 1 clue."])


def test_an_action_that_an_edit_moved_into_the_loop_is_not_applied_again(tmp_path):
    game, do = begun(), "    - do: [{add_counter: {name: visits}}]\n"
    loaded = reloaded(game, INTERVIEW.replace(do, "") + do, tmp_path)
    answer(loaded, "leave")
    assert counter(loaded, "visits") == 1


def test_a_line_that_was_reworded_since_reads_as_it_did(tmp_path):
    game = begun()
    answer(game, "alibi")
    loaded = reloaded(
        game, INTERVIEW.replace("falls quiet", "is loud").replace("{sequence, Ask.", "{cycle, So."), tmp_path
    )
    assert [it.paragraphs[0] for it in loaded.dialog().earlier] == [
        "The kitchen falls quiet.",
        "Ask.",
        "Where were you?",
    ]


def test_a_choice_that_is_used_up_stays_so_when_an_edit_gives_it_a_namesake(tmp_path):
    nested = INTERVIEW.replace("    - choices:\n", "    - choices:\n        more: {text: More, script: [DEEPER]}\n")
    deeper = "{label: deep}, {choices: {why: {text: Why, once: true, script: [{goto: deep}]}, back: {text: Back}}}"
    game = begun(before := nested.replace("DEEPER", deeper))
    answer(game, "more", "why")
    loaded = reloaded(game, before.replace("        leave:", "        why: {text: Why}\n        leave:"), tmp_path)
    assert [*offers(loaded)] == ["back"]


def test_a_save_whose_choices_have_gone_closes(tmp_path):
    edited = INTERVIEW.replace("alibi:", "a:").replace("press:", "b:").replace("leave:", "c:")
    loaded = reloaded(begun(), edited, tmp_path)
    assert (open_event(loaded), counter(loaded, "visits")) == (None, 1)


def test_a_loop_whose_choices_have_all_closed_ends():
    game = begun(INTERVIEW.split("        press:")[0] + "    - goto: questions\n")
    answer(game, "alibi")
    assert (open_event(game), happened(game)) == (None, ["cook"])


@pytest.mark.parametrize("autopilot", [it for it in Autopilot if it is not Autopilot.NONE])
def test_no_autopilot_stays_in_a_hub(autopilot):
    game = game_with(INTERVIEW)
    play(game, 30, autopilot)
    assert happened(game) == ["cook"]


def test_a_result_outside_its_fields_range_takes_the_nearest_value_inside():
    game = begun(INTERVIEW.replace("2 * counter.visits + 1", "0 - 50"))
    gold = game.top_bar().gold
    answer(game, "alibi", "press")
    assert game.top_bar().gold == gold


def test_new_names_leave_the_journal_and_the_cycles_as_they_were(tmp_path):
    content = """
event.t.old:
  title: Old
  trigger: morning
  script:
    - do: [{set_flag: wet}]
    - label: hub
    - "You look {if flag.wet and day > 0, damp|dry}, {random, sir|sir}."
    - choices:
        again: {text: "Ask {cycle, once|twice|thrice}", script: [{goto: hub}]}
        leave: {text: Leave}
"""
    game = begun(content)
    answer(game, "again", "again")
    game.saver.save(tmp_path / "slot")
    content = content.replace("t.old", "t.new").replace("wet", "drenched")
    bundle = bundle_with(content, "renamed: {event.t.old: event.t.new, flag.wet: flag.drenched}")
    loaded = Game.load(bundle, tmp_path / "slot")
    said = [line.paragraphs[0] for line in loaded.dialog().earlier]
    assert said == ["You look damp, sir.", "Ask once", "You look damp, sir.", "Ask twice"]
    assert loaded.dialog().choices[0].text == "Ask thrice"
    answer(loaded, "again", "again")
    assert loaded.dialog().choices[0].text == "Ask twice"


def test_a_longer_name_in_a_text_does_not_move_what_its_cycle_said(tmp_path):
    content = event("a", does("set_flag: wet"), "once_scope: per_day", text='"{if flag.wet, Day} {cycle, a|b|c}"')
    play(game_with(content), 1500).saver.save(tmp_path / "slot")
    bundle = bundle_with(content.replace("wet", "drenched"), "renamed: {flag.wet: flag.drenched}")
    assert told(play(Game.load(bundle, tmp_path / "slot"), 1440)) == ["Day a", "Day b", "Day c"]


def test_an_answer_words_only_the_lines_that_it_adds():
    game = begun()
    answer(game, "alibi")
    before = game.dialog().earlier
    answer(game, "press")
    after = game.dialog().earlier
    assert len(after) > len(before)
    assert all(old is new for old, new in zip(before, after, strict=False))


def test_a_quests_name_and_a_rumour_are_story_text():
    game = begun("""
quest.t.case:
  {display_name: "Who robbed {person.mark}?", description: Find out., goals: day > 0, result: Done., started_by: action}
rumour.t.theft: {display_name: Theft, text: "{person.mark} lost {person.mark.their} purse {if day == 1, today}."}
event.t.a:
  title: A
  trigger: morning
  participants: {mark: {character: character.mira, remember_as: mark}}
  automatic_actions:
    - start_quest: quest.t.case
    - start_rumour: {rumour: rumour.t.theft, with: mark}
    - pass_rumour: {from: mark}
  script: [{choices: {fine: {text: Fine}}}]
""")
    assert "Mira lost her purse today." in game.dialog().paragraphs[0]
    answer(game, "fine")
    assert "Who robbed Mira?" in [it.title for it in play(game, 6).history.pages()]
