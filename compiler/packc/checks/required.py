"""A game has every table, and exactly one definition of each kind that the runtime finds by kind."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import a, code
from packschema.kinds import kind_of


def check(content: Content) -> Iterator[Finding]:
    unread_ids, order = content.doubts.unread_ids, list(content.pack_set.packs)
    schema, base = content.game.schema, content.game.base_pack
    lacking = [code(key) for key in schema.tables if not content.ids.get(key) and key not in unread_ids]
    singles: dict[str, list[str]] = {name: [] for name, kind in schema.kinds.items() if kind.single}
    for key in filter(content.ids.get, content.ids):
        singles.get(kind_of(key), []).append(key)
    for kind, keys in singles.items():
        if not keys and kind not in map(kind_of, unread_ids):
            lacking.append(f"{a(kind)} definition")
        keys.sort(key=lambda key: order.index(content.owner(key)))
        for key in keys[1:]:
            message = f"a game has one {kind} definition, and that is {code(keys[0])}"
            help = f"to change it, write {code(keys[0])} with `override: true`"
            yield Finding(
                "duplicate-id", message, content.place(key), help, (Related(content.place(keys[0]), "it is here"),)
            )
    if lacking and (owner := base or order[0]) not in content.pack_set.incomplete:
        place = content.pack_set.packs[owner].place("pack_id")
        help = (
            f"a pack called `{base}` takes the place of the built-in one; to add to the game, choose another `pack_id`"
        )
        yield Finding("missing-field", f"the game needs {', '.join(lacking)}", place, base and help)
