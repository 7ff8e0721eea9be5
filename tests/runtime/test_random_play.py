"""The `random` autopilot meddles with a busy inn while everything that must hold is checked."""

import inspect
import pkgutil
from contextlib import suppress
from importlib import import_module

from tests.runtime.work.yard import (
    BACK_CORRIDOR,
    BAKER,
    BREAD,
    DIGGER,
    DOOR,
    FLOUR,
    PORTER,
    WAITER,
    Yard,
    diners,
    person,
    room,
    staff_balance,
)
from tests.support import core_bundle, play
from thetree import projections
from thetree.autopilot import Autopilot
from thetree.autopilot.random_policy import give_random_order
from thetree.commands.dispatcher import HANDLERS
from thetree.engine.errors import RefusedError
from thetree.game import Game
from thetree.projections import building
from treeschema import commands

MINUTES_BETWEEN_CHECKS = 20
CHECKS_BETWEEN_LOOKS = 12


class AbortError(Exception):
    pass


def busy_inn(seed):
    counters = {f"counter{x}": room("counter", x, stock={BREAD: 20}) for x in (2, 3, 4, 5, 6, 7)}
    flour = {FLOUR: {"reorder_point": 30, "target_quantity": 60}}
    rooms = {
        **counters,
        "store": room("store", -8, stock={FLOUR: 60}, auto_orders=flour),
        "oven": room("oven", -6),
        "bunks": room("bunks", -4),
    }
    staff = [person(WAITER, ["06:00", "06:00"], count=6), person(PORTER, count=2), person(BAKER), person(DIGGER)]
    ways = {"back": {"fixture": BACK_CORRIDOR, "x": -6, "to_x": 7, "y": 0}, "door": {"fixture": DOOR, "x": -6, "y": 0}}
    changes = diners(250) | staff_balance(meal_after_minutes=300) | {"balance.economy": {"starting_gold": 50_000}}
    return Game.new(Yard(rooms, staff, changes, ways).game.bundle, seed)


def every_projection():
    """By what else each asks for, beyond the game and its words."""
    for module in pkgutil.iter_modules(projections.__path__, "thetree.projections."):
        for name, function in inspect.getmembers(import_module(module.name), inspect.isfunction):
            parameters = list(inspect.signature(function).parameters.values())
            takes = [getattr(it.annotation, "__name__", "") for it in parameters[:2]]
            if function.__module__ == module.name and name[0] != "_" and takes == ["Simulation", "Translator"]:
                yield function, [it.name for it in parameters[2:] if it.default is it.empty]


def look_at_everything(game):
    state, before = game._sim.state, game.digest()
    subjects = {
        "facility_id": state.facilities,
        "guest_id": list(state.guests)[:3],
        "task_id": list(state.workforce.tasks)[:3],
        "at": [(x, 0) for x in (-10, 2, 11)],
    }
    for projection, wanted in every_projection():
        for arguments in [(it,) for it in subjects.get(wanted[0], ())] if len(wanted) == 1 else [()] * (not wanted):
            if inspect.isgenerator(view := game.project(projection, *arguments)):
                list(view)
    assert game.snapshot().top_bar == game.top_bar()
    assert None not in (*game.history.pages(), *game.history.days(), *game.history.notices())
    assert game.digest() == before


class Watcher:
    """Stands between the autopilot and the game, and rehearses each order before it is given."""

    def __init__(self, game):
        self.game, self.seen, self._submit = game, set(), game.submit
        game.submit = self.submit

    def submit(self, order, **envelope):
        self._rehearse(order)
        self.seen.add((order.command, self._is_in_use(order)))
        return self._submit(order, **envelope)

    def _rehearse(self, order):
        sim, before = self.game._sim, self.game.digest()
        if isinstance(order, commands.BuildFacility | commands.BuildFixtures):
            self.game.project(building.preview, order)
        with suppress(AbortError, RefusedError), sim.transaction():
            HANDLERS[order.command].apply(sim, order)
            raise AbortError
        assert (self.game.digest(), self.game.violations(), [*sim.outbox.undelivered]) == (before, [], []), order

    def _is_in_use(self, order):
        state = self.game._sim.state
        if isinstance(order, commands.StaffPayload):
            return bool(state.workforce.staff[order.staff_id].task_id)
        if isinstance(order, commands.FacilityPayload):
            return bool(state.facilities[order.facility_id].services)
        return bool(state.guests)


def play_at_random(game, hours, minutes_between_whims):
    """Returns the orders that were given, each with whether its target was in use."""
    watcher = Watcher(game)
    for _ in range(hours * 60 // (MINUTES_BETWEEN_CHECKS * CHECKS_BETWEEN_LOOKS)):
        fork = game.fork()
        for _ in range(CHECKS_BETWEEN_LOOKS):
            for each in (game, fork) * (MINUTES_BETWEEN_CHECKS // minutes_between_whims):
                give_random_order(each)
                play(each, minutes_between_whims, Autopilot.RANDOM)
            assert game.violations() == [], game.minute
        look_at_everything(game)
        assert fork.digest() == game.digest(), game.minute
    return watcher.seen


def test_building_demolishing_dismissing_and_closing_in_mid_use_break_nothing():
    """Seeds are played until the autopilot has done it all, so that a change in its luck weakens nothing."""
    orders = (
        commands.BuildFacility,
        commands.BuildFixtures,
        commands.RemoveFixtures,
        commands.DemolishFacility,
        commands.CloseFacility,
        commands.DismissStaff,
    )
    not_yet, works_finished = {(order.command, True) for order in orders}, 0
    for seed in range(1, 13):
        game = busy_inn(seed)
        not_yet -= play_at_random(game, hours=8, minutes_between_whims=4)
        works_finished += game._sim.state.construction.completed
        if not not_yet and works_finished >= 10:
            break
    assert not_yet == set()
    assert works_finished >= 10


def test_the_shipped_game_survives_a_day_of_meddling():
    game = Game.new(core_bundle())
    assert len(play_at_random(game, hours=28, minutes_between_whims=20)) >= 10
    assert [day.day for day in game.history.days()] == [1]
