"""What a game must get through, wherever its bundle or its state came from."""

import signal
from contextlib import contextmanager
from functools import partial

from pydantic import TypeAdapter
from pygame import MOUSEMOTION, Event, Surface

from thetree.autopilot import Autopilot, play_minute
from thetree.autopilot.random_policy import give_random_order
from thetree.game import Game
from thetree.projections import people
from thetree.saves import world_file
from thetree.view import pages
from thetree.view.atlas import Atlas
from thetree.view.display import unseen_display
from thetree.view.navigation import Panel
from thetree.view.screen import Screen, Surroundings
from thetree.view.settings import Settings
from thetree.view.sizes import LEAST_SIZE
from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import Button
from treeschema.actions import Actions
from treeschema.commands import StartExpedition

_MINUTES_BETWEEN_CHECKS = 120
_ON_AN_ISLAND = [Panel.PACK, Panel.CRAFTS, Panel.HOMECOMING]
AT_THE_INN = [it for it in Panel if it not in _ON_AN_ISLAND]
_THRONG = 2000
_LATEST_PAGES = 7
_ACTIONS = TypeAdapter(Actions)


class HangError(BaseException):
    """No `Exception`, so that no loader takes it for damage."""


@contextmanager
def watchdog(cpu_seconds=60):
    """It turns a hang into a traceback, and is far too slack to measure anything."""
    if not hasattr(signal, "setitimer"):
        # Windows has no such timer, and pytest's own timeout catches a hang there.
        yield
        return

    def bark(*_):
        raise HangError

    before = signal.signal(signal.SIGVTALRM, bark)
    signal.setitimer(signal.ITIMER_VIRTUAL, cpu_seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def play_wildly(game, minutes, autopilot=Autopilot.RANDOM, whims_every=10):
    for _ in range(minutes):
        if game.halted:
            break
        if autopilot is Autopilot.RANDOM and (game.is_away or game.minute % whims_every == 0):
            give_random_order(game)
        play_minute(game, autopilot)


def play_checked(game, minutes, autopilot=Autopilot.RANDOM):
    for played in range(0, minutes, _MINUTES_BETWEEN_CHECKS):
        play_wildly(game, min(_MINUTES_BETWEEN_CHECKS, minutes - played), autopilot)
        assert not (faults := game.violations()), (game.minute, faults)
        # A pack may ask for ten thousand guests. That is slow rather than stuck, so it gets a shorter turn.
        if game.top_bar().guests > _THRONG:
            return


def set_out(game, dice):
    """Says whether the owner of a rehearsal is now on an island, with a pack full of gear."""
    content = game.bundle.registry
    game._sim.state.society.action_points = content.relationship_balance.action_points
    for _ in range(20):
        if game.is_away or game.submit(StartExpedition(island=dice.choice([*content.islands]))).ok:
            for key in dice.sample([*content.gear], 12):
                act(game, {"give_gear": {"gear": key, "count": dice.choice((1, 9))}})
            return True
        play_minute(game, Autopilot.RANDOM)
    return False


def reloaded(game):
    """Through all that a load checks."""
    copy = Game(game.bundle, world_file.decode(world_file.encode(game._sim.state)))
    copy._adopt(game.bundle.content_digest)
    assert copy.digest() == game.digest()
    return copy


def play_beside_a_reload(game, minutes):
    """A cache that has gone stale unseen, or an order that a load changes, makes the two part."""
    twin = reloaded(game)
    play_checked(game, minutes)
    play_wildly(twin, game.minute - twin.minute if game.top_bar().guests > _THRONG else minutes)
    assert twin.digest() == game.digest(), game.minute


def provoke(game, dice):
    """Brings on a rehearsal what a short game would seldom meet."""
    content = game.bundle.registry
    troubles = [
        {"start_inspection": {}},
        {"start_raid": dice.choice([*content.raids])},
        {"start_quest": dice.choice([*content.quests])},
        {"start_duel": {"with": dice.choice([*content.characters])}},
        {"add_value": {"heat": 40, "suspicion": 40}},
        *({"create_incident": {"incident": key}} for key in dice.sample([*content.incidents], 2)),
    ]
    for trouble in dice.sample(troubles, 5):
        act(game, trouble)


def act(game, *actions):
    """Returns why they were undone, if they were."""
    return game.apply(_ACTIONS.validate_python(actions), "event.trouble")


def draw(game, dice, panels=8):
    """Every page that is waiting to be read, and then the journal and some other panels."""
    content, snapshot, roster = game.bundle.registry, game.snapshot(), game.project(people.roster)
    subjects = {
        Panel.FACILITY: [it.id for it in snapshot.rooms],
        Panel.SITE: [it.id for it in snapshot.sites],
        Panel.GUEST: [*game._sim.state.guests],
        Panel.TALK: [*game._sim.state.guests, *content.characters],
        Panel.EMPLOYEE: [it.id for it in roster.staff],
        Panel.ITEM: [*content.items],
        Panel.RUMOUR: [],
    }
    with unseen_display():
        surface, settings = Surface(LEAST_SIZE), Settings()
        kit = Kit(game.bundle, dice.choice(game.bundle.languages), Atlas(game.bundle), settings.scale_for(LEAST_SIZE))
        _read_pages(Screen(game, kit, LEAST_SIZE, settings, Surroundings()), surface)
        screen = Screen(game, kit, LEAST_SIZE, settings, Surroundings(dialogs=False))
        for panel in _ON_AN_ISLAND if screen.island else [Panel.JOURNAL, *dice.sample(AT_THE_INN, panels)]:
            if choices := subjects.get(panel, [""]):
                screen.ctx.nav.open(panel, dice.choice(choices))
                screen._refresh()
                screen.update(100)
                _leaf_through(screen, surface)
    game.pacer.pause()


def _read_pages(screen, surface):
    screen.draw(surface)
    for page in screen.game.history.pages()[-_LATEST_PAGES:]:
        screen.dialog.turn_to(pages.told(screen.ctx, page, list))
        screen.dialog.draw(surface)


def _leaf_through(screen, surface):
    """Each tab of the open panel, with the latest of the story unfolded, and a tip."""
    panel = screen.panel
    screen.draw(surface)
    screen.ctx.nav.notes.update({f"page{it.number}": True for it in screen.game.history.pages()[-_LATEST_PAGES:]})
    for tab in [it.widget for it in panel.targets() if it.area.bottom <= panel.window.top][1:]:
        if isinstance(tab, Button) and isinstance(tab.act, partial):
            tab.act()
            panel.read()
            panel.show_sheet()
            panel.draw(surface)
    for target in [it for pane in screen.panes for it in pane.targets() if it.widget.tip][:1]:
        screen.handle(Event(MOUSEMOTION, pos=target.area.center, rel=(0, 0), buttons=(0, 0, 0)))
        screen.draw(surface)
