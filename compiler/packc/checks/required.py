"""A game has every balance table, and exactly one definition of each kind that the runtime finds by kind."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import a, code
from packc.link.packs import CORE
from treeschema.kinds import KINDS, kind_of
from treeschema.kinds.balance import BALANCE_TABLES


def check(content: Content) -> Iterator[Finding]:
    library, order = content.library, list(content.pack_set.packs)
    lacking = [code(key) for key in BALANCE_TABLES if key not in content.in_game and key not in library.unread_ids]
    singles: dict[str, list[str]] = {name: [] for name, kind in KINDS.items() if kind.single}
    for key in content.in_game:
        singles.get(kind_of(key), []).append(key)
    for kind, keys in singles.items():
        if not keys and kind not in map(kind_of, library.unread_ids):
            lacking.append(f"{a(kind)} definition")
        keys.sort(key=lambda key: order.index(library.definitions[key].pack_id))
        for key in keys[1:]:
            message = f"a game has one {kind} definition, and that is {code(keys[0])}"
            help = f"to change it, write {code(keys[0])} with `override: true`"
            yield Finding(
                "duplicate-id", message, content.place(key), help, (Related(content.place(keys[0]), "it is here"),)
            )
    if lacking and CORE not in content.pack_set.incomplete:
        place = content.pack_set.packs[CORE].place("pack_id")
        help = "a pack called `core` takes the place of the built-in one; to add to the game, choose another `pack_id`"
        yield Finding("missing-field", f"the game needs {', '.join(lacking)}", place, help)
