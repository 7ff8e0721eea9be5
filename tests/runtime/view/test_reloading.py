import time
from contextlib import contextmanager

import pytest

from tests.playtest.stage import write_mod
from tests.runtime.story.writing import ASKS, counter, event
from tests.support import bundle_with, wait
from thetree.game import Game
from thetree.harness import for_reading
from thetree.view.display import unseen_display
from thetree.view.settings import Settings
from thetree.view.window import Window
from treec.cli.play import play
from treeschema.commands import ChooseEventOption


def story(text):
    far_off = event("far", "conditions: [{day: {gte: 9}}]", "participants: {who: {guest: any}}", ASKS, text=text)
    return for_reading(bundle_with(far_off + event("near", ASKS)), "event.t.far")


def test_an_event_opens_for_reading_and_a_reload_rewords_it_but_keeps_the_game_and_the_view():
    game = wait(Game.new(story("Hello, {who}.")), 30)
    assert game.dialog().paragraphs == ("Hello, someone.",)
    with unseen_display():
        window, digest = Window(game.bundle, game, Settings()), game.digest()
        window.shell.screen.camera.pan(200, 0)
        view = window.shell.screen.camera.view
        window.shell.reload(story("Goodbye."))
        window.frame(16)
        assert "Goodbye." in window.shell.screen.dialog.page.text
        assert (window.shell.screen.camera.view, game.digest()) == (view, digest)


TALK = """
event.t.talk:
  title: Talk
  trigger: morning
  conditions: day > 9
  participants: {cook: {character: character.t.ana}}
  script:
    - do: [{add_counter: {name: runs}}]
    - label: hub
    - choices:
        ask:
          text: Ask
          script:
            - "{cycle, One|Two|Three}."
            - if: not flag.met
              then: [{cook: Who are you?}, {do: [{set_flag: met}, {add_counter: {name: runs}}]}]
              else: [You again.]
            - do: [{random: {only: {result: A coin drops.}}}]
            - choices: {press: {text: "Press, {counter.runs}"}}
        nod: {text: Nod, result: She nods.}
        leave: {text: Leave, script: [{goto: end}]}
    - goto: hub
character.t.ana: {display_name: Ana, adult_verified: true}
"""


def answer(game, name):
    assert game.submit(ChooseEventOption(instance_id=game.dialog().instance_id, choice=name)).ok
    return game


def lines(game):
    return [f"{it.speaker}: " * bool(it.speaker) + it.paragraphs[0] for it in game.dialog().lines]


@pytest.mark.parametrize(
    ("choice", "was", "now", "expected"),
    [
        ("ask", "Who are you?", "And you are?", ["One.", "Ana: And you are?", "A coin drops."]),
        ("ask", "You again.", "Still here?", ["One.", "Ana: Who are you?", "A coin drops."]),
        ("ask", "{cook: Who are you?}", "Who are you?", ["One.", "Who are you?", "A coin drops."]),
        (
            "ask",
            "then: [",
            'then: ["{counter.runs} runs.", ',
            ["One.", "2 runs.", "Ana: Who are you?", "A coin drops."],
        ),
        ("ask", "text: Ask", "text: Enquire", ["One.", "Ana: Who are you?", "A coin drops."]),
        ("nod", "You again.", "Still here?", ["She nods."]),
        ("nod", "She nods.", "She shrugs.", ["She shrugs."]),
    ],
)
def test_an_edit_changes_only_its_own_line_of_the_open_dialog(choice, was, now, expected):
    game = answer(Game.new(for_reading(bundle_with(TALK), "event.t.talk")), choice)
    runs = counter(game, "runs")
    game.swap_bundle(for_reading(bundle_with(TALK.replace(was, now)), "event.t.talk"))
    assert (lines(game), counter(game, "runs")) == (expected, runs)
    assert game.dialog().earlier[-1].paragraphs != ("…",)


def test_a_text_that_comes_to_read_a_number_shows_it():
    game = Game.new(bundle_with(event("a", ASKS)))
    game.swap_bundle(bundle_with(event("a", ASKS, text="Day {day}.")))
    assert game.dialog().paragraphs == ("Day 1.",)


def test_play_with_watch_keeps_its_place_in_a_conversation_whose_file_is_edited(tmp_path, monkeypatch):
    mod = write_mod(tmp_path, TALK)
    (file,) = (it for it in mod.rglob("*.yaml") if "event.t.talk" in it.read_text())
    edited = TALK.replace("Who are you?", "And you are?").replace("{press:", "{wait: {text: Wait}, press:")
    seen = []

    def run(window, between_frames):
        game, deadline = answer(window.session.game, "ask"), time.monotonic() + 60
        before = game.bundle
        file.write_text(edited.replace("    - label: hub", "    - A new start.\n    - label: hub"))
        while game.bundle is before and time.monotonic() < deadline:
            between_frames()
            time.sleep(0.02)
        window.frame(16)
        page = window.shell.screen.dialog.page
        seen.extend([lines(game), [it.text for it in page.choices], counter(game, "runs")])
        seen.append(counter(answer(game, "wait"), "runs"))

    @contextmanager
    def display():
        with unseen_display():
            yield True

    monkeypatch.setattr("thetree.view.display.seen_display", display)
    monkeypatch.setattr(Window, "run", run)
    play([mod], watch=True, event_id="event.t.talk")
    assert seen == [["One.", "Ana: And you are?", "A coin drops."], ["Wait", "Press, 2"], 2, 2]
