"""The island's controls, in words."""

from thetree.view.ui import parts
from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import Column, TextBlock, TopRow, Widget
from treeschema.kinds.expedition.island import Island

_TOPICS = ("walk", "work", "place", "use", "hold", "windows", "game")


def controls_table(kit: Kit, island: Island, first_column: int) -> list[Widget]:
    words = island.screen.controls
    return [
        TopRow(
            Column(parts.strong(kit.say(getattr(words, topic))), width=first_column),
            TextBlock(kit.say(getattr(words, f"{topic}_how"))),
        )
        for topic in _TOPICS
    ]
