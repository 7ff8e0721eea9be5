"""The island's controls, in words."""

from thetree.view.ui import parts
from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import Column, TextBlock, TopRow, Widget

_TOPICS = ("walk", "work", "place", "use", "hold", "windows", "game")


def controls_table(kit: Kit, island_id: str, first_column: int) -> list[Widget]:
    return [
        TopRow(
            Column(parts.strong(kit.island_say(island_id, f"controls.{topic}")), width=first_column),
            TextBlock(kit.island_say(island_id, f"controls.{topic}_how")),
        )
        for topic in _TOPICS
    ]
