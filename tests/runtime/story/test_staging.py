"""Guests who are sent away or brought in, sounds, and guests and facilities that have conditions."""

import pytest
from pydantic import TypeAdapter

from tests.runtime.expedition.camp import Camp
from tests.runtime.law_and_progress.test_actions import actor
from tests.runtime.law_and_progress.town import ANA, Town
from tests.runtime.story.writing import flags
from tests.runtime.trade.small_inn import BATH, BED, CAFE, DINER
from tests.support import choose
from thetree.projections import building
from thetree.state.guests import GuestState
from thetree.state.story import Actor
from thetree.systems.inn.economy import demand
from thetree.systems.story import actions, casting
from treeschema.actions import Actions
from treeschema.commands import BuildFacility
from treeschema.kinds.event import Participant

SPAWN = f"spawn_guest: {{guest: {DINER}}}"
WHILE_OPEN = {"conditions": [{"has_flag": "open"}]}


class Stage(Town):
    pack = f"""{Town.pack}
event.t.row:
  title: A row
  trigger: scheduled
  participants: {{who: {{guest: any}}}}
  script:
    - choices:
        out: {{text: Out, actions: [{{send_away: who}}, {{{SPAWN}}}, {{play_sound: sound.ui.click}}]}}
        dear:
          text: Pay
          actions: [{{play_sound: sound.ui.click}}, {{add_ledger_entry: {{gold: -900000, if_short: fail}}}}]
        wait: {{text: Wait}}
    - choices:
        sigh: {{text: "Sigh at {{who}}", actions: [{{set_flag: sighed}}]}}
event.t.chat:
  {{title: A chat, text: Well, trigger: scheduled, participants: {{who: {{guest: any}}}}, choices: {{a: {{text: A}}}}}}
quest.t.stage:
  display_name: Stage
  description: Calls them.
  started_by: player
  goals: [{{has_flag: sighed}}]
  actions: [{{schedule_event: {{event: event.t.row}}}}, {{schedule_event: {{event: event.t.chat}}}}]
"""

    def open(self, name):
        self.apply(f"schedule_event: {{event: event.t.{name}}}")
        self.until(self.game.dialog)


def test_a_whole_party_is_sent_away_and_nobody_else():
    town = Town()
    party, other = town.party(3), town.admit()
    town.until_in(party[1], GuestState.RECEIVING_SERVICE)
    town.apply("send_away: who", who=actor(party[1]))
    anyone = casting.candidates(town.sim, town.sim.content.events["event.t.won"], Participant(guest="any"), None)
    assert [it.id for it in anyone] == [other.id]
    town.until(lambda: [*town.state.guests] == [other.id], within=15)
    assert not town.state.visitors.groups


def test_a_lodger_who_is_sent_away_pays_for_their_hours_and_takes_their_things():
    town = Town({-3: BED}, {DINER: {"starting_needs": {"sleep": 90}}})
    before, guest = town.cash, town.seated()
    price = town.rooms[0].services[0].terms.price
    town.wait(60)
    town.apply("send_away: who", who=actor(guest))
    assert (town.rooms[0].services, guest.lodging_id, town.state.visitors.lost_and_found) == ([], "", {})
    town.until_gone(guest)
    assert 0 < town.cash - before < price


def test_sending_away_someone_who_is_no_guest_here_does_nothing():
    town = Town(staff=[{"works_at": "r0"}])
    gone = town.admit(stays=1)
    town.until_gone(gone)
    for who in (actor(gone), actor(town.staff[0]), Actor(ANA, ANA, "")):
        before = town.game.digest()
        town.apply("send_away: who", who=who)
        assert town.game.digest() == before


def test_a_conversation_goes_on_about_the_guest_whom_it_sent_away():
    stage = Stage()
    guest = stage.seated()
    stage.open("row")
    assert stage.game.dialog().choices[0].effects == ()
    choose(stage.game, "out")
    stage.until_gone(guest)
    stage.wait(2)
    assert stage.game.dialog().choices[0].text == f"Sigh at {stage.game.text(guest.name_key)}"
    choose(stage.game, "sigh")
    assert "sighed" in flags(stage.game)


def test_another_event_misses_the_guest_who_is_sent_away():
    stage = Stage()
    guest = stage.seated()
    stage.open("chat")
    stage.apply("send_away: who", who=actor(guest))
    stage.until_gone(guest)
    stage.wait(2)
    assert stage.game.dialog() is None


def test_a_guest_is_brought_in_before_their_rank_and_is_served_like_any():
    town = Town(changes={DINER: {"unlock_rank": 3}})
    town.apply(SPAWN)
    (guest,) = town.state.guests.values()
    assert town.state.movement.bodies[guest.id].node == town.state.world.entrance
    town.until_in(guest, GuestState.RECEIVING_SERVICE)


@pytest.mark.parametrize(
    ("changes", "come"),
    [({"balance.guest": {"population_cap": 2}}, 2), ({DINER: {"disabled": True}}, 0), ({DINER: WHILE_OPEN}, 0)],
)
def test_nobody_is_brought_in_who_could_not_come(changes, come):
    town = Town(changes=changes)
    town.apply(", ".join([SPAWN] * 3))
    assert len(town.state.guests) == come


def test_a_guest_is_brought_in_while_the_owner_is_on_an_island():
    camp = Camp()
    steps = TypeAdapter(Actions).validate_python([{"spawn_guest": {"guest": "guest.noble"}}])
    actions.apply_all(camp.sim, steps, actions.ActionRun("event.rootlands.the_boat", {}))
    camp.game.step()
    assert "guest.noble" in {it.definition_id for it in camp.sim.state.guests.values()}
    assert camp.game.violations() == []


def test_a_sound_changes_no_digest_and_is_not_played_if_it_is_undone():
    stage = Stage()
    stage.seated()
    stage.open("row")
    choose(stage.game, "dear")
    assert stage.game.sounds() == ()
    before = stage.game.digest()
    stage.apply("play_sound: sound.ui.click")
    assert ([it.sound_id for it in stage.game.sounds()], stage.game.digest()) == (["sound.ui.click"], before)


def test_guests_come_only_while_their_conditions_hold_and_do_not_gather_meanwhile():
    town = Town(changes={DINER: {**WHILE_OPEN, "arrivals_per_day": 96}})
    town.wait(300)
    assert not town.state.guests
    town.apply("set_flag: open")
    town.until(lambda: town.state.guests, within=60)
    here = set(town.state.guests)
    assert len(here) < 6
    town.apply("clear_flag: open")
    for _ in range(4):
        assert set(town.state.guests) <= here
        town.wait(30)


def test_a_facility_is_ordered_only_while_its_conditions_hold_and_what_is_built_stays():
    town = Town({-3: BATH}, {BATH: WHILE_OPEN})

    def on_offer():
        return next((it.unlocked, it.unmet) for it in town.game.project(building.palette) if it.definition_id == BATH)

    order = BuildFacility(facility=BATH, x=3, y=0)
    assert on_offer() == (False, "depends on how the story goes")
    assert town.game.submit(order).reason == "depends on how the story goes"
    assert not town.rooms[0].reasons
    town.apply("set_flag: open")
    assert on_offer() == (True, "")
    town.order(order)


def test_a_facility_with_conditions_sets_no_fashion_until_it_is_built():
    def fashions(rooms):
        town = Town(rooms, {BATH: {**WHILE_OPEN, "tags": ["t_secret"]}})
        return {demand.draw_fashion(town.sim) or town.state.demand.fashion for _ in range(300)}

    assert ("t_secret" in fashions({-3: CAFE}), "t_secret" in fashions({-3: BATH})) == (False, True)
