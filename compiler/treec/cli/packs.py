"""How The Tree's commands take packs, which may be for any game."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from packc.cli import terminal
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.wording import did_you_mean

if TYPE_CHECKING:
    from packc.analysis import content
    from treec.analysis.content import Content
    from treeschema.bundle import Bundle


def of_this_game(compiled: "content.Content") -> "Content":
    from treec.analysis.content import Content

    if not isinstance(compiled, Content):
        raise RefusalError(f"this command is The Tree's, and these packs are for the game `{compiled.game.name}`")
    return compiled


def checked_content(paths: list[Path], despite: Collection[str] = ()) -> "Content":
    return of_this_game(terminal.checked_content(paths, despite))


def require_event(event_id: str, events: Collection[str]) -> None:
    if event_id not in events:
        help = did_you_mean(event_id, events)
        raise RefusalError(f"these packs have no event `{event_id}`" + (f"; {help}" if help else ""))


def set_up(bundle: "Bundle", difficulty: str | None, scenario: str | None) -> "Bundle":
    """Gives a bundle whose games have the difficulty and the scenario that were typed."""
    from treeschema.setup import UnknownChoiceError, setup_named, with_default

    try:
        return with_default(bundle, setup_named(bundle, difficulty, scenario))
    except UnknownChoiceError as error:
        raise RefusalError(str(error)) from error


def home_of(bundle: "Bundle", event_id: str) -> str | None:
    """Gives a scenario whose story has the event, if the default one leaves it out."""
    homes = {key: it for key, it in bundle.registry.scenarios.items() if it.tells(event_id)}
    return None if any(it.default for it in homes.values()) else next(iter(homes), None)
