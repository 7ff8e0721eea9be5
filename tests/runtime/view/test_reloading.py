from tests.runtime.story.writing import ASKS, event
from tests.support import bundle_with, wait
from thetree.game import Game
from thetree.harness import for_reading
from thetree.view.display import unseen_display
from thetree.view.settings import Settings
from thetree.view.window import Window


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
