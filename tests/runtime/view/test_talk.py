"""Dialogue, trade, rumours, relations and annals, by mouse."""

from tests.runtime.view.little_inn import inn, morning
from tests.support import core_bundle, play, wait_until
from thetree.projections import conversation, hearsay
from treeschema.commands import SetOwnerPresence

TALK = """
balance.society: {override: true, personalities: {spread: 0}, chats: {chance: 0, range_cells: 0}}
character.ui.miller: {display_name: The miller, personality: {sociability: 90}}
item.ui.spoon: {display_name: Spoon}
rumour.ui.ghost: {display_name: A ghost, text: The cellar is haunted., demand_tenths: -1000, evidence: 1}
annal.ui.oath: {text: "You swore an oath on day {day}.", weight: 100}
patch.ui.pedlars:
  select: guest.ui.diner
  edit: {names: {a: Dot}, sells: {item.ui.spoon: {price: 10, count: 3}}, buys: {item.ui.soup: {price: 4, count: 2}}}
"""
GOSSIP = morning(
    "{start_rumour: {rumour: rumour.ui.ghost, with: character.ui.reeve}}",
    "{pass_rumour: {from: character.ui.reeve, to: character.ui.miller}}",
    "{add_relationship_value: {with: character.ui.miller, affinity: 37}}",
    "{write_annal: annal.ui.oath}",
)


def pedlar(game):
    return next((it for it in game.snapshot().people if it.is_guest and it.activity == "served"), None)


def inn_with_a_pedlar(*, owner_at_hand):
    game = inn(TALK)
    wait_until(game, lambda: pedlar(game))
    if owner_at_hand:
        game.submit(SetOwnerPresence(facility_id=pedlar(game).facility_id))
        wait_for_the_owner(game)
    return game


def wait_for_the_owner(game):
    wait_until(game, lambda: not game.project(conversation.conversation, pedlar(game).id).obstacle, 10)


def the_pedlar(player):
    return player.screen.scene.screen_area(pedlar(player.game).id).center


def test_the_menu_has_six_intents_and_small_talk_passes_on_a_rumour(sit_down):
    player = sit_down(inn(TALK + GOSSIP))
    player.click("Go on", "People", "The miller")
    lines = [it for it in core_bundle().registry.owner_actions.values() if it.intent]
    assert [len(player.buttons(player.game.text(it.display_name))) for it in lines] == [1] * 6
    player.click("Pass the time")
    assert "“The cellar is haunted.”" in player.page.text
    player.click("Continue")
    assert player.find("Pass the time").widget.refusal
    player.click("Knows")
    assert {"The cellar is haunted.", "A word with you: Pass the time"} <= set(player.reads())


def test_a_guest_out_of_earshot_says_so_and_the_owner_can_go_over(sit_down):
    player = sit_down(inn_with_a_pedlar(owner_at_hand=False))
    player.click(the_pedlar(player), "Talk")
    assert "Dot is too far away to hear you." in player.reads()
    assert player.find("Tell a joke").widget.refusal
    player.click("Go over: Test cafe")
    wait_for_the_owner(player.game)
    player.wait(300)
    player.click("Tell a joke")
    assert "Dot knows it with a beaver" in player.page.text


def test_goods_are_bought_and_sold_at_the_price_on_the_button(sit_down):
    player = sit_down(inn_with_a_pedlar(owner_at_hand=True))
    gold = player.game.top_bar().gold
    player.click(the_pedlar(player), "Talk", "Trade", "Spoon")
    player.click("–", nth=1)
    player.click("Buy 2 for 21 G")
    assert (player.game.top_bar().gold, "1 left" in player.reads()) == (gold - 21, True)
    player.click("Aaa soup", "Sell 2 for 8 G")
    assert (player.game.top_bar().gold, player.buttons("Aaa soup")) == (gold - 13, [])


def test_a_rumour_opens_into_who_told_whom(sit_down):
    player = sit_down(inn(TALK + GOSSIP))
    player.click("Go on", "People", "Rumours", "The cellar is haunted.")
    links = [it for it in player.reads() if it.startswith("The reeve")]
    assert links == ["The reeve saw it", "The reeve told The miller"]
    assert {"Bad for trade", "Evidence, if an inspector hears it"} <= set(player.reads())


def test_word_of_mouth_is_given_for_rooms_by_name(sit_down):
    praise = """
patch.ui.tagged: {select: facility.ui.cafe, edit: {tags: [ui_soup]}}
rumour.ui.soup:
  {display_name: Soup, text: Good soup., starts_from: [{service: {tag: ui_soup}}], demand_tenths: 1000}
"""
    quiet = "patch.ui.quiet: {select: rumour.complaint.*, edit: {demand_tenths: 0}}\n"
    player = sit_down(play(inn(TALK + praise + quiet), 1200))
    player.click("People", "Rumours", "What it does to demand")
    reads = player.reads()
    assert reads[reads.index("Test cafe") + 1] == "+10"


def test_relations_show_what_each_thinks_of_the_owner(sit_down):
    player = sit_down(inn(TALK + GOSSIP))
    player.click("Go on", "People", "Relations")
    reads = player.reads()
    row = next(index for index, text in enumerate(reads) if text.endswith(" The miller"))
    assert (reads[row + 1], "Friendships: 1. Feuds: 0." in reads) == ("37", True)


def test_the_journal_keeps_the_annals(sit_down):
    player = sit_down(inn(TALK + GOSSIP))
    player.click("Go on", "Journal", "Annals")
    assert "You swore an oath on day 1." in player.reads()


def test_the_ending_reads_out_the_annals_and_leaves_out_what_comes_after(sit_down):
    ending = "ending.ui.rest: {title: Rest, text: It is over., outcome: won}\n"
    player = sit_down(inn(TALK + ending + morning("{write_annal: annal.ui.oath}", "{end_game: ending.ui.rest}")))
    player.click("Go on", "Continue")
    assert player.page.title == "From the annals of the Tree"
    assert {"Day 1", "You swore an oath on day 1."} <= set(player.reads())
    player.click("Continue", "Keep the inn going")
    game = play(player.game, 600)
    assert (len(game.project(hearsay.annals_at_the_end)), len(game.project(hearsay.all_annals))) == (1, 2)
