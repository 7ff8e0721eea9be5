"""Flags and counters need no declaration, so a typo shows as a name that is only read, or only set."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from packc.analysis.facts import NameUse
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, nearest
from packc.link.renames import final_names, rename_steps
from treec.analysis.content import Content
from treeschema.integrity import NAME_SPACES


class _Site(NamedTuple):
    definition_id: str
    use: NameUse


def check(content: Content) -> Iterator[Finding]:
    spaces: dict[str, dict[str, list[_Site]]] = defaultdict(lambda: defaultdict(list))
    former = final_names(rename_steps(content.pack_set))
    # A use of a former name is reported by itself, and may be all that sets or reads the new one.
    renamed: dict[str, set[str]] = defaultdict(set)
    for key, facts in content.in_game.items():
        for use in facts.names:
            if new := former.get(f"{use.space}.{use.value}"):
                renamed[use.space].add(new.partition(".")[2])
            elif use.space in NAME_SPACES:
                spaces[use.space][use.value].append(_Site(key, use))
    for space, names in spaces.items():
        yield from _check_space(content, space, names, renamed[space])


def _check_space(content: Content, space: str, names: dict[str, list[_Site]], renamed: set[str]) -> Iterator[Finding]:
    roles = {name: {site.use.role for site in sites} for name, sites in names.items()}
    is_set = {name for name, found in roles.items() if "sets" in found or "unknown" in found}
    is_read = {name for name, found in roles.items() if not found <= {"sets", "clears"}}
    unsure = content.pack_set.incomplete
    excused = renamed | content.library.doubtful
    excused |= {n for n, s in names.items() if unsure and s[0].use.pack_id in unsure}
    unread = names.keys() - is_read - excused
    for number, name in enumerate(sorted(is_read - is_set - excused)):
        meant = nearest(name, unread) or nearest(name, is_set) if number < MOST_SUGGESTIONS else None
        unread.discard(meant)
        yield content.traced(_never_set(content, space, names[name], meant), content.former_uses(name))
    for name in unread:
        key, use = names[name][0]
        message = f"the {space} {code(name)} is changed here, but nothing reads it"
        help = "test it in a condition, or delete this action"
        yield Finding("flag-never-read", message, content.place(key, use.path), help, severity="warning")
    for sites in names.values():
        if len(sites) > 1:
            yield from _shared(content, space, sites)


def _never_set(content: Content, space: str, sites: list[_Site], meant: str | None) -> Finding:
    readers = [site for site in sites if site.use.role != "clears"]
    (key, use), *others = sorted(readers, key=lambda site: site.use.role != "needs")
    action = "`set_flag`" if space == "flag" else "`add_counter` or `set_counter`"
    outcome = "this never holds" if use.role == "needs" else f"it is always {'off' if space == 'flag' else 0}"
    return Finding(
        "flag-never-set",
        f"nothing sets the {space} {code(use.value)}, so {outcome}",
        content.place(key, use.path),
        f"did you mean {code(meant)}?" if meant else f"set it somewhere with {action}",
        tuple(Related(content.place(other, each.path), "also read here") for other, each in others[:3]),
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
            (key, use), (first_key, first) = writers[other], writers[one]
            message = f"the unrelated pack {code(one)} also writes the {space} {code(use.value)}"
            related = (Related(content.place(first_key, first.path), "written here too"),)
            help = f"all packs share one set of names; call yours {code(f'{other}_{use.value}')}"
            yield Finding("flag-shared", message, content.place(key, use.path), help, related, "warning")
