"""How to play, on one page."""

from thetree.view.island.manual import controls_table
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import Column, Parts, TextBlock, TopRow

_TOPICS = ("look", "inspect", "time", "build", "layer", "undo", "talk", "back")
_FIRST_COLUMN = 170


def controls(session: Session) -> Sheet:
    say = session.kit.say
    at_home = [
        TopRow(
            Column(parts.strong(say(f"controls.{it}")), width=_FIRST_COLUMN),
            TextBlock(say(f"controls.{it}_how")),
        )
        for it in _TOPICS
    ]
    island_id = next(iter(session.bundle.registry.islands), None)
    abroad: Parts = island_id is not None and [
        parts.heading(session.kit.island_say(island_id, "controls.title")),
        controls_table(session.kit, island_id, _FIRST_COLUMN),
        parts.RULE,
    ]
    return Sheet(
        say("menu.controls"),
        [abroad, at_home] if session.game and session.game.is_away else [at_home, abroad],
    )
