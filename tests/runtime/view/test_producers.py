from tests.support import game_with, wait

CISTERN = "facility.work.cistern"
ROOFTOP = f"""
layout.first_boughs:
  override: true
  rooms:
    open: {{facility: {CISTERN}, x: 1, y: 2}}
    covered: {{facility: {CISTERN}, x: 1, y: 1}}
"""


def test_a_cisterns_panel_shows_what_it_holds_or_why_it_stays_dry(sit_down):
    player = sit_down(wait(game_with(ROOFTOP), 200))
    player.click(player.at(1, 2))
    assert {"Rainwater", "More in"} <= set(player.reads())
    player.click(player.at(1, 1))
    assert {"0 / 16", "Nothing gathers while a room stands above it."} <= set(player.reads())


def test_an_empty_cistern_is_not_told_to_order_more(sit_down):
    player = sit_down(wait(game_with(ROOFTOP), 5))
    for cell, advice in (((1, 2), "Wait for more to gather."), ((1, 1), "Take down what stands above it")):
        player.click(player.at(*cell))
        assert advice in (shown := " ".join(player.reads()))
        assert "Order or make" not in shown
