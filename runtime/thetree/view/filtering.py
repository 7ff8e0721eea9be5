"""Brings a game's content filter into line with the player's wishes."""

from thetree.game import Game
from treeschema.commands import SetContentFilter
from treeschema.scalars import ContentFilter

_MILDEST_FIRST = (ContentFilter.NONE, ContentFilter.FADE, ContentFilter.REPLACE, ContentFilter.DISABLE)


def set_filter(game: Game, content_filter: ContentFilter) -> None:
    if game.top_bar().content_filter != content_filter:
        game.pacer.pause()
        game.submit(SetContentFilter(content_filter=content_filter))


def tighten_filter(game: Game, least: ContentFilter) -> None:
    """Loading must show nothing that either the save or the player's setting hides."""
    set_filter(game, max(ContentFilter(game.top_bar().content_filter), least, key=_MILDEST_FIRST.index))
