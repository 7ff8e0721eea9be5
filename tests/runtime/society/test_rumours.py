import pytest

from tests.runtime.society.village import DICE, GAMBLER, PEDLAR, PRAISE, SOCIETY, Village, actor
from tests.runtime.trade.small_inn import BED, CAFE, DEN, DINER, MEMBER
from thetree.game import Game
from thetree.projections import hearsay
from thetree.state.authority import INSPECTOR_ID, Lead
from thetree.state.guests import GuestState
from thetree.systems.social import rumours
from thetree.systems.social.chats import ChatResult, chat
from treeschema.scalars import Verdict

SCREENED = {"fixtures": {"screen": {"fixture": "fixture.t.screen", "x": 3, "y": 0}}}


def after_a_night_at_dice():
    """The den is behind a screen. A gambler plays there, eats in the cafe and leaves, and so the waiter has heard."""
    changes = {DEN: {"base_price": 5, "heat_per_service": 0}, GAMBLER: {"starting_needs": {"hunger": 20}}}
    village = Village({-3: CAFE, 8: DEN}, changes, staff=[{"works_at": "r0"}], layout=SCREENED)
    gambler = village.admit(GAMBLER, stays=100)
    village.until_gone(gambler)
    return village, gambler, village.staff[0]


def test_a_rumour_goes_from_a_gambler_to_a_fine():
    village, gambler, waiter = after_a_night_at_dice()
    resolution, den = village.inspect(), village.rooms[1]
    assert village.trace(INSPECTOR_ID) == [gambler.id, waiter.id, INSPECTOR_ID]
    assert [stop.lead for stop in village.law.inspection.searched if stop.facility_id == den.id] == [Lead.TOLD]
    assert village.findings() == ["testimony", "illicit_room"]
    assert (resolution.verdict, resolution.points, resolution.fine) == (Verdict.FINE, 15, 450)
    (topic,) = village.game.project(hearsay.topics)
    assert (topic.text, topic.reached_the_law) == ("They throw dice in the Den.", True)
    links = village.game.project(hearsay.chains, topic.key)
    assert [(it.teller, it.name, it.depth) for it in links] == [
        ("", "Gambler", 0),
        ("Gambler", "Ann", 1),
        ("Ann", "Inspector", 2),
    ]


def test_the_way_to_the_inspector_is_listed_first():
    village = Village(staff=[{}, {}, {}])
    witness, bystander, informer = village.staff
    village.witness(witness)
    for hearer in (bystander, informer):
        rumours.tell_news(village.sim, witness.id, hearer.id)
    rumours.tell(village.sim, *rumours.known_to(village.sim, informer.id), INSPECTOR_ID, informer.name_key)
    links = village.game.project(hearsay.chains, village.game.project(hearsay.topics)[0].key)
    assert [it.person_id for it in links] == [witness.id, informer.id, INSPECTOR_ID, bystander.id]
    assert [it.leads_to_the_law for it in links] == [True, True, True, False]


def test_rumours_that_read_alike_are_one_topic():
    village = Village({-3: CAFE, 8: DEN}, staff=[{}])
    for room in village.rooms:
        for rumour in (PRAISE, "rumour.t.wreck"):
            village.witness(village.staff[0], rumour, room)
    topics = sorted(it.text for it in village.game.project(hearsay.topics))
    assert topics == ["It fell down.", "The Cafe is good.", "The Den is good."]


@pytest.mark.parametrize("broken_by", ["a quiet word", "loyalty", "time"])
def test_there_is_no_fine_when_the_chain_is_broken(broken_by):
    village, _, waiter = after_a_night_at_dice()
    assert DICE in village.heard(waiter)
    if broken_by == "a quiet word":
        village.attend(village.rooms[0])
        assert village.say("hush", waiter.id).ok
    elif broken_by == "loyalty":
        waiter.loyalty = 75
    else:
        village.wait(3 * 1440)
    resolution = village.inspect()
    assert (resolution.verdict, resolution.fine, village.findings()) == (Verdict.NO_ACTION, 0, [])


def test_strength_halves_daily_and_ends_under_125_or_after_three_days():
    village = Village(staff=[{}, {}])
    witness, hearer = village.staff
    village.wait(1)
    village.witness(witness)
    assert chat(village.sim, witness.id, hearer.id) is ChatResult.PASSED_NEWS
    readings = []
    for minutes in (0, 720, 720, 1440, 1200, 239, 1):
        village.wait(minutes)
        readings.append((village.heard(witness).get(DICE), village.heard(hearer).get(DICE)))
    assert readings == [(1000, 800), (750, 600), (500, 400), (250, 200), (145, None), (125, None), (None, None)]
    village.wait(60)
    assert village.talk.rumours == {}


def test_nobody_is_told_what_they_know_and_each_refusal_of_a_chat_is_a_result():
    village = Village({-3: CAFE, 3: BED}, {MEMBER: {"starting_needs": {"hunger": 0, "sleep": 100}}}, staff=[{}, {}])
    sleeper, (one, other), sim = village.seated(MEMBER), village.staff, village.sim
    village.witness(one)
    village.witness(one)
    assert chat(sim, "nobody", one.id) is ChatResult.NARRATOR_NOT_FOUND
    assert chat(sim, one.id, "nobody") is ChatResult.RECEIVER_NOT_FOUND
    assert chat(sim, one.id, one.id) is ChatResult.SAME_PARTICIPANT
    assert chat(sim, one.id, sleeper.id) is ChatResult.PARTICIPANT_NOT_CHATABLE
    assert chat(sim, other.id, one.id) is ChatResult.PASSED_NEWS
    assert chat(sim, one.id, other.id) is ChatResult.PARTICIPANT_NOT_CHATABLE
    village.wait(5)
    assert chat(sim, one.id, other.id) is ChatResult.NOTHING_NEW
    assert [len(it.tellings) for it in village.talk.rumours.values()] == [2]


def test_guests_who_share_a_room_pass_it_on_and_an_event_can_hear_of_it():
    village = Village(changes={CAFE: {"capacity": 2}})
    first = village.seated()
    village.witness(first)
    second = village.seated()
    village.wait(1)
    assert (village.trace(second.id), village.happened()) == ([first.id, second.id], ["told"])
    assert {it.id for it in village.game.snapshot().people if it.is_chatting} == {first.id, second.id}


def test_the_working_set_is_bounded_and_drops_the_oldest_rumour_whole():
    village = Village(changes={SOCIETY: {"rumours": {"most_tellings": 4}, "chats": {"minutes": 0}}}, staff=[{}] * 3)
    a, b, c = village.staff
    village.wait(1)
    for rumour in (DICE, PRAISE):
        village.witness(a, rumour)
        chat(village.sim, a.id, b.id)
    chat(village.sim, b.id, c.id)
    assert [(it.definition_id, len(it.tellings)) for it in village.talk.rumours.values()] == [(DICE, 3)]
    assert village.trace(c.id) == [a.id, b.id, c.id]
    village.witness(c, PRAISE)
    village.witness(c, "rumour.t.crush")
    assert [it.definition_id for it in village.talk.rumours.values()] == [PRAISE, "rumour.t.crush"]
    village.wait(0)


def demand_after_a_visit(kind, quality, hushed=False):
    village = Village(changes={CAFE: {"base_quality": quality}})
    guest = village.admit(kind, stays=20)
    village.until(lambda: guest.state is GuestState.LEAVING)
    if hushed:
        village.apply(f"{{hush_rumour: {{rumour: {PRAISE}}}}}")
    village.wait_for(1, 8)
    return village.state.demand.overall["t_food"] - 100, village.state.demand.overall["t_games"] - 100


def test_praise_that_leaves_with_a_guest_raises_demand_for_that_kind_of_room():
    assert demand_after_a_visit(PEDLAR, 60) == (3, 0)
    assert demand_after_a_visit(PEDLAR, 50) == demand_after_a_visit(DINER, 60) == (0, 0)
    assert demand_after_a_visit(PEDLAR, 60, hushed=True) == (0, 0)


def test_all_who_share_the_room_of_an_incident_witness_it():
    village = Village(staff=[{"works_at": "r0"}, {}])
    guest = village.seated()
    village.befall("clue", village.rooms[0])
    assert [village.heard(it) for it in (guest, *village.staff)] == [{"rumour.t.wreck": 1000}] * 2 + [{}]


def test_writers_can_start_pass_test_and_hush_a_rumour():
    village = Village(staff=[{}, {}])
    roles = dict(zip("ab", map(actor, village.staff), strict=True))
    village.wait(1)

    def holds(condition):
        village.apply(f"{{clear_flag: it}}, {{if: {{conditions: [{condition}], then: [{{set_flag: it}}]}}}}", **roles)
        return "it" in village.state.standing.flags

    village.apply(f"{{start_rumour: {{rumour: {DICE}, with: a, facility: {CAFE}}}}}", **roles)
    assert not holds("{has_heard: {with: b}}")
    village.apply("{pass_rumour: {from: a, to: b}}", **roles)
    assert holds(f"{{has_heard: {{with: b, damning: true}}}}, {{rumour_hearers: {{rumour: {DICE}, eq: 2}}}}")
    village.apply("{hush_rumour: {with: a}}", **roles)
    assert holds(f"{{rumour_strength: {{rumour: {DICE}, eq: 800}}}}, {{not: {{has_heard: {{with: a}}}}}}")


def test_a_rolled_back_telling_leaves_no_trace():
    village = Village(staff=[{}, {}])
    village.wait(1)
    village.witness(village.staff[0])
    before = village.game.digest()
    with pytest.raises(KeyError), village.sim.transaction():
        rumours.tell_news(village.sim, *(it.id for it in village.staff))
        raise KeyError
    assert (village.game.digest(), village.heard(village.staff[1]), village.game.violations()) == (before, {}, [])


def test_rumours_are_saved_and_one_whose_definition_has_gone_is_forgotten(tmp_path):
    village, _, waiter = after_a_night_at_dice()
    village.game.saver.save(tmp_path / "save")
    village.game = Game.load(village.game.bundle, tmp_path / "save")
    assert DICE in village.heard(waiter)
    village.reload({DICE: None, "event.t.told": None})
    assert (village.heard(waiter), village.inspect().fine) == ({}, 0)
