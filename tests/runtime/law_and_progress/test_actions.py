"""The actions by which a story reaches into the inn, and what the player is told."""

import copy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from tests.runtime.expedition.camp import Camp
from tests.runtime.law_and_progress.town import ANA, BEN, Town
from tests.runtime.trade.small_inn import BATH, CAFE, DINER, SOUP
from tests.support import choose
from thetree.game import AutoPause
from thetree.state.story import Actor
from thetree.systems.story import actions, resolution
from treeschema.actions import Actions, BaseAction, every_action

EVERY_ACTION = f"""
- set_flag: new
- clear_flag: old
- add_counter: {{name: tally}}
- set_counter: {{name: score, value: 4}}
- add_value: {{materials: 3, reputation: 4, faith: 5, influence: 6, heat: 7, suspicion: 8}}
- add_ledger_entry: {{gold: -5000}}
- add_ledger_entry: {{gold: 70}}
- add_or_remove_item: {{item: {SOUP}, count: 5}}
- add_or_remove_item: {{item: {SOUP}, count: -400}}
- schedule_event: {{event: event.t.won, after_minutes: 20}}
- cancel_event: event.t.lost
- add_modifier: {{target: prices, percent: 150, for_days: 1}}
- set_facility_state: {{facility: {CAFE}, state: broken}}
- set_facility_state: {{facility: {BATH}, state: closed, for_minutes: 30}}
- create_incident: {{incident: incident.t.fall, with: who}}
- create_incident: {{incident: incident.t.fire, facility: {CAFE}}}
- strike_rooms: {{incident: incident.fire, count: 2}}
- create_task: {{minutes: 10}}
- teleport_entity_for_recovery: {{with: who}}
- teleport_entity_for_recovery: {{with: hand}}
- add_relationship_value: {{with: hand, affinity: 50}}
- damage_shield: {{with: {ANA}, amount: 500}}
- set_route_lock: {{with: {ANA}, lock: exclusive_locked, irreversible: true}}
- start_duel: {{with: {BEN}}}
- start_rumour: {{rumour: rumour.vice.games, with: who}}
- if: {{conditions: [{{has_heard: {{with: who}}}}], then: [{{pass_rumour: {{from: who, to: hand}}}}]}}
- hush_rumour: {{}}
- write_annal: annal.inn.fire
- sway_guest: {{with: who, satisfaction: 5, forgives: true, leaves: true}}
- send_away: who
- spawn_guest: {{guest: {DINER}}}
- play_sound: sound.ui.click
- start_inspection: {{}}
- start_raid: raid.t.gang
- if: {{conditions: [{{raid_strength: {{gt: 0}}}}], then: [{{try_response: response.t.pay}}]}}
- start_quest: quest.t.errand
- end_game: ending.t.fin
- if: {{conditions: [{{day: {{gte: 1}}}}], then: [{{set_flag: then}}]}}
- random: {{a: {{actions: [{{set_flag: a}}]}}, b: {{actions: [{{set_flag: b}}]}}}}
"""
STEPS = TypeAdapter(Actions).validate_python(yaml.safe_load(EVERY_ACTION))
ON_AN_ISLAND = """
- give_gear: {gear: gear.wood, count: 200}
- give_gear: {gear: gear.wood, count: -3}
- put_on_island: {what: tile.tree, x: 2}
- put_on_island: {what: creature.sheep, y: 2}
"""
ISLAND_STEPS = TypeAdapter(Actions).validate_python(yaml.safe_load(ON_AN_ISLAND))
FAILURE = TypeAdapter(Actions).validate_python([{"add_ledger_entry": {"gold": -9_000_000, "if_short": "fail"}}])


def actor(person):
    return Actor(person.id, DINER, person.name_key)


@pytest.fixture(scope="module")
def lunchtime():
    town = Town({-3: CAFE, 3: BATH}, {CAFE: {"staff_min": 1}}, staff=[{"works_at": "r0"}])
    town.apply(f"set_flag: old, set_route_lock: {{with: {BEN}, lock: soft}}")
    town.apply("schedule_event: {event: event.t.lost, after_minutes: 40}")
    town.seated()
    town.queued()
    return town


def copy_of(town):
    twin = copy.copy(town)
    twin.game = town.game.fork()
    twin.wait(1)
    return twin


def test_the_list_has_every_kind_of_action():
    assert {type(step) for step in every_action(STEPS + ISLAND_STEPS)} == {
        make() for make in BaseAction.members().values()
    }


@settings(max_examples=6)
@given(order=st.permutations(STEPS))
def test_an_action_list_that_fails_at_any_position_leaves_no_trace(lunchtime, order):
    town, untouched = copy_of(lunchtime), copy_of(lunchtime)
    before = town.game.digest()
    roles = {"who": actor(next(iter(town.state.guests.values()))), "hand": actor(town.staff[0])}
    for position in range(len(order) + 1):
        failure = resolution._attempt(town.sim, (*order[:position], *FAILURE), actions.ActionRun("event.t.won", roles))
        assert "9,000,000" in town.game._driver.words.say(failure.reason)
        town.game._driver.kernel.deliver()
        assert (town.game.digest(), town.game.violations()) == (before, [])
    town.wait(120)
    untouched.wait(120)
    assert town.game.digest() == untouched.game.digest()


def test_an_action_list_that_fails_on_an_island_leaves_no_trace():
    camp, script = Camp(), actions.ActionRun("event.rootlands.the_boat", {})
    before = camp.game.digest()
    for position in range(len(ISLAND_STEPS) + 1):
        failure = resolution._attempt(camp.sim, (*ISLAND_STEPS[:position], *FAILURE), script)
        assert "9,000,000" in camp.game._driver.words.say(failure.reason)
        assert (camp.game.digest(), camp.game.violations()) == (before, [])


@pytest.mark.parametrize(
    ("change", "after_ten", "after_forty"),
    [("closed", False, False), ("closed, for_minutes: 30", False, True), ("broken", False, False)],
)
def test_a_facility_is_closed_or_broken_and_set_right(change, after_ten, after_forty):
    town = Town()

    def works():
        return not town.rooms[0].reasons

    town.apply(f"set_facility_state: {{facility: {CAFE}, state: {change}}}")
    town.wait(10)
    assert works() == after_ten
    town.wait(30)
    assert works() == after_forty
    town.apply(", ".join(f"set_facility_state: {{facility: {CAFE}, state: {it}}}" for it in ("open", "repaired")))
    assert works()


def test_an_incident_befalls_its_victim_where_they_are():
    town = Town()
    guest = town.seated()
    town.apply("create_incident: {incident: incident.t.fall, with: who}", who=actor(guest))
    assert [(it.victim_id, it.facility_id) for it in town.state.incidents.values()] == [(guest.id, town.rooms[0].id)]


def test_a_chore_is_asked_for_once_and_its_event_follows_the_work():
    town = Town(staff=[{"role": "role.t.guard"}])
    town.apply(", ".join([f"create_task: {{facility: {CAFE}, minutes: 30, then_event: event.t.swept}}"] * 2))
    assert len(town.state.workforce.tasks) == 1
    town.wait(25)
    assert town.happened() == []
    town.until(town.happened)
    assert town.happened() == ["swept"]


def test_someone_who_is_recovered_is_at_the_entrance_and_has_given_up_their_seat():
    town = Town()
    guest = town.seated()
    town.apply("teleport_entity_for_recovery: {with: who}", who=actor(guest))
    assert (town.state.movement.bodies[guest.id].node, town.rooms[0].services) == (town.state.world.entrance, [])


def test_notices_of_one_thing_are_grouped_for_ten_minutes():
    town = Town()
    for pause in (0, 10, 1):
        town.wait(pause)
        town.befall("clue", town.rooms[0])
    assert [it.count for it in town.state.notices if it.category == "incident.t.clue"] == [2, 1]


@pytest.mark.parametrize(("kinds", "pauses"), [([AutoPause.INSPECTION], True), ([AutoPause.RAID], False)])
def test_the_game_pauses_for_what_the_player_has_asked(kinds, pauses):
    town = Town()
    town.game.pacer.set_auto_pause(kinds)
    town.apply("start_inspection: {}")
    town.game.pacer.resume()
    town.wait(1)
    assert town.game.pacer.paused == pauses


def test_a_chore_is_as_urgent_and_dangerous_as_the_table_says_unless_it_says_otherwise():
    town = Town(changes={"balance.staff": {"tasks": {"chore": {"priority": 20, "dangerous": True}}}})
    town.apply("create_task: {minutes: 5}, create_task: {minutes: 5, priority: 0, dangerous: false}")
    assert [(it.priority, it.dangerous) for it in town.state.workforce.tasks.values()] == [(20, True), (0, False)]


def test_a_choice_uses_up_the_goods_that_it_costs():
    asks = {"foreground": True, "choices": {"feed": {"text": "Feed", "cost": {"items": {SOUP: 3}}}}}
    town = Town(changes={"event.t.won": asks})
    town.apply("schedule_event: {event: event.t.won}")
    town.until(town.game.dialog)
    assert choose(town.game, "feed").ok
    assert town.soup(town.rooms[0]) == (897, 0)
