"""The game as `packc` knows it: its schema, and one rule of its own."""

from collections.abc import Iterator
from pathlib import Path

from cards.models import SCHEMA, Deck
from packc.analysis.content import Content
from packc.diagnostics.finding import Finding
from packc.game import Game, Wording
from packc.rules import Rules


def check_decks(content: Content) -> Iterator[Finding]:
    for key, deck in content.all(Deck):
        held, dealt = sum(deck.cards.values()), 2 * deck.hand_size
        if held < dealt:
            message = f"two hands take {dealt} cards, and this deck has {held}"
            finding = Finding("deck-too-small", message, content.place(key), "add cards, or lower `hand_size`")
            # If a mod's edit did it, the finding goes to the mod's line.
            yield content.traced(finding, [(key, "cards"), (key, "hand_size")])


class Cards(Game):
    schema = SCHEMA
    rules = Rules(per_set=[check_decks])
    base_pack = "cards"
    catalogue = Path(__file__).parent
    wording = Wording(id="card.knight", text_field="name", symbols="an ID or a keyword")
