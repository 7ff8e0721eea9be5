import pytest

from tests.runtime.law_and_progress.town import ANA, BEN
from tests.runtime.society.village import PEDLAR, SOCIETY, Village, actor
from tests.runtime.trade.small_inn import BATH, BED, CAFE, DINER, MEMBER, SOUP
from tests.support import core_bundle
from thetree.projections import conversation, hearsay
from thetree.state.commands import ResultCode
from thetree.state.guests import GuestState
from thetree.state.talk import Memory, MemoryKind
from thetree.systems.inn.guests import stay
from thetree.systems.records import inventory, ledger, personality
from thetree.systems.social import memories
from thetree.systems.social.chats import chat
from treeschema.commands import TradeGoods
from treeschema.scalars import Axis, Intent

SPOON, OWNER = "item.t.spoon", "owner"


def test_personalities_spread_about_their_kind_and_follow_from_the_seed():
    def crowd(seed):
        changes = {SOCIETY: {"personalities": {"spread": 30}}, DINER: {"personality": {"thrift": 90}}}
        village = Village(changes=changes, seed=seed)
        return [personality.of(village.sim, village.admit().id) for _ in range(150)]

    people = crowd(1)
    assert people == crowd(1) != crowd(2)
    assert {axis: (min(it[axis] for it in people) < 25, max(it[axis] for it in people) > 75) for axis in Axis} == {
        axis: (axis is not Axis.THRIFT, True) for axis in Axis
    }


@pytest.mark.parametrize(
    ("axis", "bath", "at_0", "at_100"),
    [
        ("thrift", {"base_price": 45, "base_quality": 93}, BATH, CAFE),
        ("boldness", {"risk_level": 30, "base_quality": 90}, CAFE, BATH),
        ("curiosity", {"need_effects": {"leisure": -50}}, CAFE, BATH),
    ],
)
def test_personality_weighs_a_guests_choice(axis, bath, at_0, at_100):
    def choice(level):
        guest = {"personality": {axis: level}, "starting_needs": {"leisure": 60}}
        village = Village({-3: CAFE, 3: BATH}, {DINER: guest, BATH: {"need_effects": {"hunger": -50}, **bath}})
        return village.state.facilities[village.seated().facility_id].definition_id

    assert (choice(0), choice(100)) == (at_0, at_100)


def test_the_answer_goes_by_personality_and_may_pass_on_news():
    village = Village(
        changes={CAFE: {"capacity": 2, "base_service_minutes": 99}, MEMBER: {"personality": {"kindness": 70}}}
    )
    village.attend(village.rooms[0])
    plain, kind = village.seated(), village.seated(MEMBER)
    village.wait(5)
    answers = [village.say("greet", it.id).ok and village.last_page() for it in (plain, kind)]
    assert (answers, village.feeling(kind.id, "affinity")) == ([["Diner nods."], ["Diner beams."]], 50)
    village.witness(plain, room=village.rooms[0])
    village.say("greet", plain.id)
    assert village.last_page() == ["Diner leans in.", "“They throw dice in the Cafe.”"]


def test_a_dialogue_is_refused_if_they_are_not_found_out_of_range_or_unavailable():
    changes = {MEMBER: {"starting_needs": {"hunger": 0, "sleep": 100}}, CAFE: {"base_service_minutes": 99}}
    changes[DINER] = {"starting_needs": {"sleep": 0}}
    village = Village({-4: CAFE, 2: BED}, changes, staff=[{}])
    diner, sleeper, waiter = village.seated(), village.seated(MEMBER), village.staff[0]
    assert village.say("greet", "unit-00000099").code is ResultCode.NOT_FOUND
    assert village.say("greet", diner.id).reason == "Diner is too far away to hear you."
    assert village.game.project(conversation.conversation, diner.id).room_to_go_to == village.rooms[0].id
    assert village.say("greet", sleeper.id).reason == "Diner is not awake."
    village.attend(village.rooms[0])
    chat(village.sim, diner.id, waiter.id)
    assert village.say("greet", diner.id).code is ResultCode.OCCUPIED
    village.wait(5)
    assert village.say("greet", diner.id).ok


def test_core_has_a_line_for_each_of_the_six_intents_that_personality_answers():
    lines = [it for it in core_bundle().registry.owner_actions.values() if it.intent]
    assert sorted(it.intent for it in lines) == sorted(Intent)
    assert all(
        any(it.key in list(Axis) for reply in line.replies.values() for it in reply.conditions) for line in lines
    )


def test_a_characters_mood_fades_and_their_affinity_does_not():
    village = Village()
    village.apply(f"{{add_relationship_value: {{with: {ANA}, affinity: 10}}}}")
    for _ in range(3):
        village.say("greet", ANA)
    regards = [memories.regard(village.sim, ANA)]
    for _ in range(2):
        village.wait(1440)
        regards.append(memories.regard(village.sim, ANA))
    assert (regards, memories.recalls(village.sim, ANA, "small_talk")) == ([34, 22, 16], True)


def test_a_mood_is_not_a_point_less_within_the_minute():
    village = Village()
    village.say("greet", ANA)
    village.wait(30)
    assert memories.mood(village.sim, ANA) == 8


def test_memory_is_bounded_and_favours_interactions():
    village = Village(staff=[{}])
    kinds = [MemoryKind.DIALOGUE] * 10 + [MemoryKind.CHAT] * 50 + [MemoryKind.INCIDENT] * 100
    for minute, kind in enumerate(kinds):
        for person in (ANA, village.staff[0].id):
            memories.record(village.sim, person, Memory(kind, minute, OWNER, ""))
    kept = [it.kind for it in village.talk.memories[ANA]]
    assert [kept.count(kind) for kind in dict.fromkeys(kinds)] == [10, 38, 16]
    assert list(village.talk.memories) == [ANA]


def test_characters_who_haunt_one_room_come_to_an_opinion_of_each_other():
    nice, nasty = ({"haunts": [CAFE], "personality": {"kindness": it}} for it in (100, 0))
    village = Village(changes={ANA: nice, BEN: nasty})
    village.wait(300)
    matrix = village.game.project(hearsay.relations)
    ana, ben = matrix.names.index("Ana"), matrix.names.index("Ben")
    assert matrix.regard[ana - 1][ana] is None
    assert matrix.regard[ben - 1][ana] > 20 > -20 > matrix.regard[ana - 1][ben]


@pytest.fixture
def market():
    village = Village(
        changes={CAFE: {"capacity": 2, "base_service_minutes": 99}, PEDLAR: {"personality": {"thrift": 100}}}
    )
    village.attend(village.rooms[0])
    village.pedlar, village.diner = village.seated(PEDLAR), village.seated()
    village.wait(5)
    return village


def trade(village, buyer, seller, item, quantity, **more):
    return village.game.submit(TradeGoods(buyer_id=buyer, seller_id=seller, item=item, quantity=quantity, **more))


def test_a_quote_follows_thrift_liking_and_scarcity(market):
    def quotes(item):
        return [market.game.project(conversation.quote, market.pedlar.id, item, count) for count in (1, 2, 5)]

    assert (quotes(SPOON), quotes(SOUP)) == ([120, 245, None], [16, 32, 80])
    market.apply("{add_relationship_value: {with: it, affinity: 100}}", it=actor(market.pedlar))
    assert (quotes(SPOON), quotes(SOUP)) == ([80, 165, None], [24, 48, 120])


def test_trade_moves_goods_one_way_and_gold_the_other_through_the_ledger(market):
    pedlar, sim = market.pedlar, market.sim

    def holdings():
        return market.cash, market.purse(pedlar), *(inventory.total_available(sim, it) for it in (SPOON, SOUP))

    before = holdings()
    assert trade(market, OWNER, pedlar.id, SPOON, 1).ok
    assert trade(market, OWNER, pedlar.id, SPOON, 1, gold=125).ok
    assert trade(market, pedlar.id, OWNER, SOUP, 5).ok
    assert [now - was for now, was in zip(holdings(), before, strict=True)] == [-165, 165, 2, -5]
    assert sum(ledger.result_of(it) for it in market.state.ledger_entries.entries if it.memo in (SPOON, SOUP)) == -165
    market.until_gone(pedlar)
    assert market.talk.traded == {}


def test_each_refusal_of_a_trade_is_a_result_that_changes_nothing(market):
    pedlar, diner = market.pedlar.id, market.diner.id
    market.apply(f"{{add_ledger_entry: {{gold: {200 - market.cash}}}}}")
    before = market.game.digest()
    refusals = {
        ("nobody", pedlar, SPOON, 1): "The buyer is not at the inn.",
        (OWNER, "nobody", SPOON, 1): "The seller is not at the inn.",
        (OWNER, OWNER, SPOON, 1): "Nobody can trade with themselves.",
        (diner, pedlar, SPOON, 1): "You must be the buyer or the seller.",
        (OWNER, pedlar, SPOON, 0): "It must be one or more.",
        (OWNER, pedlar, SPOON, 5): "Pedlar has 4 of that left.",
        (OWNER, diner, SPOON, 1): "Diner has 0 of that left.",
        (pedlar, OWNER, SPOON, 1): "Pedlar will take 0 more of that.",
        (OWNER, pedlar, SPOON, 2): "needs gold 245, has 200",
        (pedlar, OWNER, SOUP, 50): "Pedlar has only 75 gold.",
    }
    assert {order: trade(market, *order).reason for order in refusals} == refusals
    assert trade(market, OWNER, pedlar, SPOON, 1, gold=119).code is ResultCode.CONFLICT
    assert market.game.digest() == before


def test_a_guest_can_be_won_round_or_driven_out():
    village = Village()
    guest = village.seated()
    guest.jostles = 2
    before = stay.satisfaction(village.sim, guest)
    village.apply("{sway_guest: {with: it, satisfaction: 10, forgives: true}}", it=actor(guest))
    assert stay.satisfaction(village.sim, guest) == before + 16
    village.apply("{sway_guest: {with: it, leaves: true}}", it=actor(guest))
    assert guest.state is GuestState.LEAVING


def test_the_annals_keep_128_entries_and_the_ending_tells_the_weightiest():
    village = Village(changes={CAFE: {"capacity": 50, "base_price": 0}})
    village.apply("{write_annal: annal.t.great}, {write_annal: annal.t.great}")
    for _ in range(140):
        village.admit(stays=100)
        village.game.step()
    village.until(lambda: not village.state.guests)
    village.apply("{end_game: ending.t.fin}")
    assert (len(village.game.project(hearsay.all_annals)), village.talk.annals_written["annal.t.great"]) == (128, 1)
    told = [it.text for it in village.game.project(hearsay.annals_at_the_end)]
    assert told == ["A great day, with 1,000 gold.", *["Diner was served in the Cafe."] * 2]
