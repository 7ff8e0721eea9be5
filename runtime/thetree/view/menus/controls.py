"""How to play, on one page."""

from thetree.view.island.manual import controls_table
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import Column, Parts, TextBlock, TopRow

_TOPICS = ("look", "inspect", "time", "build", "layer", "undo", "back")
_FIRST_COLUMN = 170


def controls(session: Session) -> Sheet:
    say, words = session.kit.say, session.kit.words.controls
    at_home = [
        TopRow(
            Column(parts.strong(say(getattr(words, it))), width=_FIRST_COLUMN),
            TextBlock(say(getattr(words, f"{it}_how"))),
        )
        for it in _TOPICS
    ]
    island = next(iter(session.bundle.registry.islands.values()), None)
    abroad: Parts = island is not None and [
        parts.heading(say(island.screen.controls.title)),
        controls_table(session.kit, island, _FIRST_COLUMN),
        parts.RULE,
    ]
    return Sheet(
        say(session.kit.words.menu.controls),
        [abroad, at_home] if session.game and session.game.is_away else [at_home, abroad],
    )
