import pygame
import pytest

from tests.runtime.expedition.camp import ISLAND, QUIET, Camp, rootlands_with
from tests.runtime.view.islander import Islander
from tests.runtime.view.little_inn import inn
from thetree.commands import expedition
from thetree.game import Game
from thetree.saves import listing
from thetree.systems.expedition import space
from treeschema import commands

pytestmark = pytest.mark.usefixtures("sit_down")

BY_MOUSE = {
    "start_expedition": lambda it: (
        it.click("Go home", "Abandon the expedition", "Yes, do it", "Island", "Set out"),
        it.wait(9000),
    ),
    "end_expedition": lambda it: it.click("Go home", "Abandon the expedition", "Yes, do it"),
    "steer": lambda it: it.button_down(it.square(3), 2),
    "wield": lambda it: it.button_down(it.square(1)),
    "place_tile": lambda it: it.click(it.square(2), button=3),
    "interact": lambda it: it.click("Use: Door"),
    "select_slot": lambda it: it.click(it.slot(4, it.island.bar)),
    "move_stack": lambda it: (it.click("Pack"), it.click(it.slot(0), it.slot(20))),
    "craft_gear": lambda it: it.click("Craft", "Plank ×4"),
}


@pytest.mark.parametrize("command", [it.payload.command for it in expedition.HANDLERS])
def test_every_command_of_an_expedition_can_be_given_by_mouse(command):
    camp = Camp({ISLAND: {"action_points": 1}})
    camp.give(wood=3)
    camp.put("door_shut", (0, 1))
    BY_MOUSE[command](player := Islander(camp))
    assert player.orders[-1:] == [command]


def test_the_crossing_takes_many_frames_in_which_no_time_passes_and_ends_on_the_island(sit_down):
    player = sit_down(Game.new(rootlands_with()))
    player.press(pygame.K_x)
    assert {"The Rootlands", "It takes 2 action points, and you have 3.", "Walk"} <= set(player.reads())
    player.click("Set out")
    minute, frames = player.game.minute, 0
    while player.screen.crossing:
        player.wait(100)
        frames += 1
    assert frames >= 12
    assert (player.game.minute, player.game.is_away, player.game.pacer.paused) == (minute, True, False)
    assert {"Bare hands", "Row home"} <= set(player.reads())


def test_a_second_trip_in_a_day_is_refused_with_its_reason():
    player = Islander()
    player.click("Go home", "Abandon the expedition", "Yes, do it", "Island")
    assert "action points" in player.find("Set out").widget.refusal.lower()
    assert player.find("Set out").widget.refusal in player.reads()


def test_a_game_with_no_island_has_no_way_to_one(sit_down):
    player = sit_down(inn())
    player.press(pygame.K_x)
    assert (player.buttons("Island"), player.screen.ctx.nav.place) == ([], None)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_word_on_the_dock_is_cut_short(sit_down, language):
    player = sit_down(Game.new(rootlands_with()), language=language)
    for target in player.screen.inn.dock.targets():
        assert player.screen.inn.dock.area.contains(target.area)
        assert target.area.width >= target.widget.own_width(player.session.kit)


@pytest.mark.parametrize(
    ("key", "pixels"), [("d", (110, 0)), ("LEFT", (-110, 0)), ("w", (0, -110)), ("DOWN", (0, 110))]
)
def test_a_held_key_walks_and_is_two_lines_of_the_replay(key, pixels):
    player = Islander()
    player.key_down(getattr(pygame, f"K_{key}"))
    player.play(1)
    player.key_up(getattr(pygame, f"K_{key}"))
    player.play(1)
    assert (player.camp.pixels, player.orders) == (pixels, ["steer", "steer"])


def test_a_held_button_mines_and_a_trembling_hand_sends_nothing_more():
    player = Islander()
    player.camp.give(wood_pick=1)
    player.camp.put("stone")
    player.wait(0)
    x, y = player.square(1)
    player.button_down((x, y))
    for tremble in range(19):
        player.point((x + tremble % 5, y - tremble % 3))
        player.play(0.1)
    assert (player.camp.tile(), player.island.scene.island.work.percent) == ("stone", 95)
    player.play(0.1)
    player.button_up((x, y))
    assert (player.camp.tile(), player.orders) == ("grass", ["wield", "wield"])
    assert "Stone ×1" in player.sees()


def test_a_click_on_the_crown_of_a_tree_means_the_tree():
    player = Islander()
    player.camp.put("tree", (2, 0))
    player.wait(0)
    player.button_down(player.square(2, -1))
    player.play(4)
    assert player.camp.held == {"wood": 1}


def test_a_click_within_one_frame_still_strikes_and_a_held_one_shears():
    player = Islander()
    wight = player.camp.conjure("wight", 40)
    player.click(player.square(1))
    assert wight.wounds == 1
    player = Islander()
    player.camp.conjure("sheep", 32)
    player.wait(0)
    player.button_down(player.square(1))
    player.play(1.1)
    assert player.camp.held["wool"] >= 2


def test_the_right_button_shows_a_ghost_draws_a_wall_and_says_why_not():
    player = Islander()
    player.camp.give(plank=9)
    player.point(player.square(2, -1))
    assert player.island.scene.cursor.ghost_id == "tile.planks"
    player.button_down(player.square(2, -1), 3)
    player.point(player.square(2, 0))
    player.button_up(player.square(2, 0), 3)
    assert (player.camp.tile(2, -1), player.camp.tile(2, 0), player.camp.held) == ("planks", "planks", {"plank": 7})
    player.click(player.square(6), button=3)
    assert "That is out of reach." in player.sees()
    assert not player.island.scene.cursor.ghost_id


INTERRUPTIONS = {
    "window": lambda it: it.press(pygame.K_e),
    "menu": lambda it: it.press(pygame.K_ESCAPE),
    "pause": lambda it: it.press(pygame.K_SPACE),
    "focus": lambda it: it.post(pygame.WINDOWFOCUSLOST),
    "event": lambda it: it.play(4),
}
KNOCK = """
event.t.knock: {title: A knock, text: Someone is at the inn's door., trigger: scheduled}
event.t.start:
  title: Start
  trigger: expedition_started
  text: Off you go.
  automatic_actions: [{schedule_event: {event: event.t.knock, after_minutes: 6}}]
"""


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_whatever_comes_over_the_island_lets_go_of_keys_and_buttons(interruption):
    player = Islander(Camp(content=QUIET + KNOCK))
    player.play(0.5)
    player.click("Continue")
    player.key_down(pygame.K_a)
    player.button_down(player.square(1))
    assert player.camp.trip.aim
    assert player.camp.trip.steering == (-1, 0)
    INTERRUPTIONS[interruption](player)
    assert (player.camp.trip.steering, player.camp.trip.aim) == ((0, 0), None)
    assert player.game.pacer.paused == (interruption in ("pause", "event"))


def test_a_page_that_breaks_into_play_is_not_answered_by_the_next_few_keys():
    player = Islander(Camp(content=QUIET + KNOCK))
    player.play(0.5)
    player.click("Continue")
    while not player.page:
        player.play(0.05)
    player.play(0.8)
    player.press(pygame.K_SPACE)
    assert player.page.title == "A knock"
    player.play(0.1)
    player.press(pygame.K_SPACE)
    assert player.page is None


def test_nothing_can_be_struck_or_built_while_paused():
    player = Islander()
    player.camp.give(plank=1)
    player.press(pygame.K_SPACE)
    player.click(player.square(1))
    player.click(player.square(1), button=3)
    assert player.orders == []


def test_the_number_keys_and_the_wheel_go_along_the_hotbar():
    player, held = Islander(), []
    player.point(player.square(1))
    for move in (pygame.K_3, pygame.K_3, pygame.K_0, -1, 1):
        player.scroll(move) if abs(move) == 1 else player.press(move)
        held.append(player.camp.out.state.in_hand)
    assert (held, len(player.orders), player.game.top_bar().speed) == ([2, 2, 9, 0, 9], 4, 1)


def test_stacks_are_dragged_merged_and_thrown_away():
    player = Islander()
    player.camp.give(cobble=70, coal=3)
    player.press(pygame.K_e)
    player.drag(player.slot(2), player.slot(35))
    player.click(player.slot(0), player.slot(1))
    slots = player.camp.out.state.slots
    assert [it and it.count for it in (*slots[:3], slots[35])] == [6, 64, None, 3]
    player.click(player.slot(35), "Throw away: Coal ×3")
    assert player.camp.held == {"cobble": 70}


def test_what_can_be_made_comes_first_and_stays_under_the_pointer():
    player = Islander()
    player.camp.give(wood=7)
    player.press(pygame.K_r)
    cards = [it for it in player.screen.panel.targets() if "\n" in it.widget.tip]
    assert [not it.widget.refusal for it in cards] == [True] + [False] * 21
    player.point(cards[0].area.center)
    player.click(cards[0].area.center, cards[0].area.center)
    assert player.camp.held == {"wood": 5, "plank": 8}
    player.click("All", "Plank ×20")
    assert player.camp.held == {"plank": 28}


def test_the_use_key_opens_a_furnace_whose_work_is_shown():
    player = Islander()
    player.camp.give(iron_ore=2, coal=2)
    player.camp.put("furnace")
    player.press(pygame.K_f)
    player.click("×5", "Iron ingot ×2")
    assert "Making: Iron ingot ×2" in player.screen.panel.texts()
    player.play(3)
    assert "Making: Iron ingot ×1" in player.screen.panel.texts()


def test_the_boat_asks_what_to_keep_and_the_inn_gets_the_rest():
    player = Islander()
    player.camp.give(coal=4, wood=5)
    player.camp.trip.at = space.middle_of(player.camp.out.map.landing)
    before = player.game.top_bar().materials
    player.press(pygame.K_f)
    assert {"Charcoal ×8", "Materials ×10"} <= set(player.reads())
    player.click("Keep", "Row home")
    assert (player.screen.island, player.camp.held) == (None, {"coal": 4})
    assert player.game.top_bar().materials == before + 10
    assert player.buttons("Build")


def test_abandoning_warns_first_and_shows_what_would_be_left():
    player = Islander()
    player.camp.give(wood=10)
    player.press(pygame.K_h)
    player.click("Abandon the expedition")
    assert player.game.is_away
    assert "Materials ×10" in player.reads()
    assert any("you lose 50%" in it for it in player.reads())


def test_ctrl_s_keeps_to_one_slot_and_that_save_opens_on_the_island_standing_still(sit_down):
    player = Islander()
    player.key_down(pygame.K_d)
    for _ in range(2):
        player.play(0.3)
        player.press(pygame.K_s, pygame.KMOD_CTRL)
    (slot,) = [it for it in listing.list_slots() if it.path.parent == listing.slots_root()]
    assert player.camp.trip.steering == (1, 0)
    assert any(slot.path.name in it for it in player.screen.notices.texts)
    again = sit_down(Game.load(player.game.bundle, slot.path))
    again.wait(1000)
    assert again.screen.island.scene.island.owner.at == player.island.scene.island.owner.at


def test_a_reload_stays_on_the_island():
    player = Islander()
    player.shell.reload(Camp({ISLAND: {"explorer": {"hotbar": 4}}}).game.bundle)
    player.play(0.2)
    player.press(pygame.K_9)
    assert player.island
    assert player.game.check(commands.SelectSlot(slot=3)).ok
    assert player.camp.out.state.in_hand == 0


def test_bankruptcy_shows_the_inn_and_the_way_out():
    ruin = {"balance.economy": {"bankrupt_after_settlements": 1}}
    costly = "patch.t.ruin: {select: facility.*, edit: {maintenance_gold: 900000}}\n"
    camp = Camp(ruin, content=QUIET + costly)
    camp.wait_for(5)
    player = Islander(camp)
    player.wait(31_000, 500)
    while player.page.carry_on:
        player.click("Continue")
    assert player.screen.island is None
    player.click("Back to the title")
    assert "New game" in player.reads()


def test_the_menu_lists_the_islands_controls():
    player = Islander()
    player.click("Menu", "Controls")
    assert "1 to 0, or the wheel." in player.reads()
