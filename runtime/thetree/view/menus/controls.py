"""How to play, on one page."""

from thetree.view.desk import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import Column, Text, TopRow

_TOPICS = ("look", "inspect", "time", "build", "layer", "undo", "back")


def controls(session: Session) -> Sheet:
    say, words = session.kit.say, session.kit.words.controls
    return Sheet(
        say(session.kit.words.menu.controls),
        [
            TopRow(
                Column(parts.strong(say(getattr(words, topic))), width=170), Text(say(getattr(words, f"{topic}_how")))
            )
            for topic in _TOPICS
        ],
    )
