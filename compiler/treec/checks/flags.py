"""Flags, counters and remembered people need no declaration, so a typo shows as a name that is only read or set."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from msgspec import Struct

from packc.analysis.content import TranslatedUse
from packc.analysis.facts import NameUse
from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, nearest
from packc.link.renames import final_names, rename_steps
from packschema.markers import Named
from treec.analysis.content import Content
from treeschema.kinds import NAME_SPACES


class _Site(Struct, frozen=True, gc=False):
    definition_id: str
    use: NameUse
    translation: TranslatedUse | None = None

    def place(self, content: Content) -> Place:
        return self.translation.place if self.translation else content.place_of(self.definition_id, self.use)


class _Words(NamedTuple):
    """What the findings about one space of names say. Each has a place for the name."""

    never_set: str
    untouched: str
    how_to_set: str
    never_read: str
    how_to_read: str


_TEST_IT = "test it in a condition, or delete this action"
_WORDS = {
    "flag": _Words(
        "nothing sets the flag {}",
        "it is always off",
        "set it somewhere with `set_flag`",
        "the flag {} is changed here, but nothing reads it",
        _TEST_IT,
    ),
    "counter": _Words(
        "nothing sets the counter {}",
        "it is always 0",
        "set it somewhere with `add_counter` or `set_counter`",
        "the counter {} is changed here, but nothing reads it",
        _TEST_IT,
    ),
    "person": _Words(
        "nobody is ever remembered as {}",
        "this names nobody",
        "add `remember_as: {}` to a role of an earlier event",
        "someone is remembered as {} here, but nothing asks for them",
        "write `person.{0}` in a text or an expression, cast `{{remembered: {0}}}`, or delete this",
    ),
}


def check(content: Content) -> Iterator[Finding]:
    spaces: dict[str, dict[str, list[_Site]]] = defaultdict(lambda: defaultdict(list))
    former = final_names(rename_steps(content.pack_set))
    # A use of a former name is reported by itself, and may be all that sets or reads the new one.
    renamed: dict[str, set[str]] = defaultdict(set)
    for key, facts in content.in_game.items():
        for use in facts.names:
            if former and (new := former.get(f"{use.space}.{use.value}")):
                renamed[use.space].add(new.partition(".")[2])
            elif use.space in NAME_SPACES:
                spaces[use.space][use.value].append(_Site(key, use))
    for it in content.translated_uses:
        if isinstance(it.marker, Named) and (space := it.marker.space) in NAME_SPACES:
            if new := former.get(f"{space}.{it.value}"):
                renamed[space].add(new.partition(".")[2])
            else:
                use = NameUse((), it.value, it.node.source.pack_id, space, "reads")
                spaces[space][it.value].append(_Site("", use, it))
    for space, names in spaces.items():
        yield from _check_space(content, space, names, renamed[space])


def _check_space(content: Content, space: str, names: dict[str, list[_Site]], renamed: set[str]) -> Iterator[Finding]:
    uses = [site.use for sites in names.values() for site in sites]
    is_set = {use.value for use in uses if use.role in ("sets", "unknown")}
    is_read = {use.value for use in uses if use.role not in ("sets", "clears")}
    unsure = content.doubts.incomplete_packs
    excused = renamed | content.doubts.words | {it for each in content.in_game.values() for it in each.doubtful_names}
    excused |= {n for n, s in names.items() if unsure and s[0].use.pack_id in unsure}
    unread = names.keys() - is_read - excused
    for number, name in enumerate(sorted(is_read - is_set - excused)):
        meant = nearest(name, unread) or nearest(name, is_set) if number < MOST_SUGGESTIONS else None
        unread.discard(meant)
        yield content.traced(_never_set(content, space, names[name], meant), content.former_uses(name))
    for name in unread:
        words, place = _WORDS[space], names[name][0].place(content)
        message, help = words.never_read.format(code(name)), words.how_to_read.format(name)
        yield Finding("flag-never-read", message, place, help, severity="warning")
    packs = content.pack_set
    are_all_related = all(packs.sees(later, earlier) for earlier, later in pairwise(packs.packs))
    for sites in () if are_all_related else names.values():
        if len(sites) > 1:
            yield from _shared(content, space, sites)


def _never_set(content: Content, space: str, sites: list[_Site], meant: str | None) -> Finding:
    readers = [site for site in sites if site.use.role != "clears"]
    first, *others = sorted(readers, key=lambda site: site.use.role != "needs")
    use, words = first.use, _WORDS[space]
    failure = "this role can never be cast" if space == "person" else "this never holds"
    return Finding(
        "flag-never-set",
        f"{words.never_set.format(code(use.value))}, so {failure if use.role == 'needs' else words.untouched}",
        first.place(content),
        f"did you mean {code(meant)}?" if meant else words.how_to_set.format(use.value),
        tuple(Related(it.place(content), "also read here") for it in others[:3]),
        "error" if use.role == "needs" else "warning",
    )


def _shared(content: Content, space: str, sites: list[_Site]) -> Iterator[Finding]:
    writers = {site.use.pack_id: site for site in reversed(sites) if site.use.role in ("sets", "clears")}
    if len(writers) < 2:
        return
    users, visible = {site.use.pack_id for site in sites}, content.pack_set.visible
    names = sorted(writers)
    for number, other in enumerate(names):
        # They mean the same one if either depends on the other, or both on a pack that uses it.
        known = visible[other] & users
        if one := next((name for name in islice(names, number) if known.isdisjoint(visible[name])), None):
            name = writers[other].use.value
            deed = "remembers someone as" if space == "person" else f"writes the {space}"
            message = f"the unrelated pack {code(one)} also {deed} {code(name)}"
            related = (Related(writers[one].place(content), "written here too"),)
            help = f"all packs share one set of names; call yours {code(f'{other}_{name}')}"
            yield Finding("flag-shared", message, writers[other].place(content), help, related, "warning")
