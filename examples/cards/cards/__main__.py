"""Plays one hand from a bundle. It needs `packschema`, and nothing of the compiler."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from cards.models import SCHEMA, Card, Deck
from packschema.bundle import Bundle, BundleError, read_bundle
from packschema.rendering import fill


def play(bundle: Bundle, deck: Deck, seed: int, language: str) -> Iterator[str]:
    cards = bundle.registry.all(Card)
    pile = [cards[key] for key, count in sorted(deck.cards.items()) for _ in range(count)]
    random.Random(seed).shuffle(pile)
    tricks = {"won": 0, "lost": 0}
    for _ in range(deck.hand_size):
        played = pile.pop(), pile.pop()
        yours, theirs = (card.power + sum(deck.bonuses.get(it, 0) for it in card.keywords) for card in played)
        tricks["won"] += yours > theirs
        tricks["lost"] += yours < theirs
        yield f"{bundle.text(played[0].name, language)} {yours} : {theirs} {bundle.text(played[1].name, language)}"
    yield fill(bundle.text(deck.result, language), language, **tricks)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m cards", description="Play one hand.")
    parser.add_argument("bundle", type=Path, help="what `packc build` wrote")
    parser.add_argument("--deck", default="deck.standard")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", default="en")
    given = parser.parse_args()
    try:
        bundle = read_bundle(given.bundle, SCHEMA)
    except BundleError as error:
        parser.error(f"{given.bundle} {error}")
    if (deck := bundle.registry.all(Deck).get(given.deck)) is None:
        parser.error(f"{given.bundle} has no deck {given.deck}")
    print(*play(bundle, deck, given.seed, given.lang), sep="\n")


if __name__ == "__main__":
    main()
