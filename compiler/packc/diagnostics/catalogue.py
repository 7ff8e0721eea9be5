"""Every rule's code, with what it finds, why, and examples that the tests run."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from packc.diagnostics.finding import RefusalError
from packc.game import Game

LINK_TO = "link to "
"""An example file whose content starts with this is a symbolic link."""


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    what: str
    why: str
    bad: dict[str, str] = {}
    good: dict[str, str] = {}
    """Files by path. A pack whose `pack.yaml` is not shown has a plain one, and depends on the base pack."""
    severity: str = "error"


@cache
def rules(game: Game) -> dict[str, Rule]:
    """A game describes its own rules, and may give the toolkit's its own words and examples."""
    common = msgspec.toml.decode(Path(__file__).with_name("rules.toml").read_bytes())
    files = sorted(game.catalogue.glob("*.toml")) if game.catalogue else []
    try:
        own = msgspec.toml.decode(b"\n".join(path.read_bytes() for path in files))
        return {name: msgspec.convert(common.get(name, {}) | own.get(name, {}), Rule) for name in own | common}
    except msgspec.DecodeError as error:
        raise RefusalError(f"the game `{game.name}` describes its rules wrongly: {error}") from None


def all_rules() -> dict[str, Rule]:
    """The rules of every installed game, since a finding does not say which it is from. The default's words win."""
    from packc.plugins import installed

    found: dict[str, Rule] = {}
    for game in installed():
        with suppress(RefusalError):
            found |= rules(game) | found
    return found
