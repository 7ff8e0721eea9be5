"""How two bundles differ, in a writer's words, and whether a save of the one opens whole in the other."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from packc.diagnostics.wording import code, counted, dotted, listed
from packschema.markers import Named, Ref, Text
from packschema.walk import marked_values
from treec.playtest import pending_events
from treec.playtest.script_changes import Step, kind_of_step, line_of, pairs
from treeschema.bundle import Bundle
from treeschema.kinds import KINDS, NAME_SPACES, kind_of

_NOT_IN_SAVES = ("balance", "build_category", "layout", "strategy")
_LONGEST_VALUE = 100
Fields = dict[str, Any]
Path = tuple[str | int, ...]


@dataclass(frozen=True)
class BundleDiff:
    added: list[str]
    removed: list[str]
    renamed: dict[str, str]
    changed: dict[str, list[str]]
    others: list[str]
    """The changes to packs, translations and files."""
    breaks_saves: list[str]


def compare(old: Bundle, new: Bundle) -> BundleDiff:
    before, after = old.registry.definitions, new.registry.definitions
    successors = {key: key if key in after else new.renamed.get(key) for key in before}
    removed = [key for key, successor in successors.items() if successor is None]
    changed = {
        successor: lines
        for key, successor in successors.items()
        if successor and (lines := [*_differences(_fields(old, key, new), _fields(new, successor, new), ())])
    }
    return BundleDiff(
        added=sorted(after.keys() - successors.values()),
        removed=removed,
        renamed={key: it for key, it in successors.items() if it and it != key},
        changed=changed,
        others=[*_packs(old, new), *_translations(old, new), *_lost_names(old, new)],
        breaks_saves=[*_breakages(old, new, removed), *pending_events.breakages(old, new)],
    )


def _fields(bundle: Bundle, key: str, latest: Bundle) -> Fields:
    """Returns the fields with text in place of keys, and today's IDs, so that a rename changes nothing else."""
    definition = bundle.registry.definitions[key]
    fields: Fields = definition.model_dump(mode="json", exclude_none=True)
    for path, marker, value, is_key in reversed(marked_values(definition)):
        *way, last = path
        holder: Any = fields
        for step in way:
            holder = holder[step]
        if isinstance(marker, Text) and "script" in path:
            holder[last] = bundle.source_text[value]
        prefix = f"{marker.space}." if isinstance(marker, Named) else ""
        if isinstance(marker, Ref | Named) and (successor := latest.renamed.get(prefix + value)):
            successor = successor.removeprefix(prefix)
            holder[successor if is_key else last] = holder.pop(last) if is_key else successor
    worded: Fields = _with_text(fields, (key,), bundle.source_text)
    return worded


def _with_text(value: Any, path: tuple[str | int, ...], texts: Mapping[str, str]) -> Any:
    """A text's key is its own path. That finds the words of a catalogue too, which no marker leads to."""
    if isinstance(value, dict):
        return {name: _with_text(it, (*path, name), texts) for name, it in value.items()}
    if isinstance(value, list):
        return [_with_text(it, (*path, index), texts) for index, it in enumerate(value)]
    return texts.get(value, value) if value == dotted(path) else value


def _differences(old: Any, new: Any, path: Path) -> Iterator[str]:
    if path[-1:] == ("script",) and isinstance(old, list) and isinstance(new, list):
        yield from _script_differences(old, new, path)
    elif isinstance(old, dict) and isinstance(new, dict):
        yield from _field_differences(old, new, path)
    elif isinstance(old, list) and isinstance(new, list) and len(old) != len(new):
        lost, gained = [it for it in old if it not in new], [it for it in new if it not in old]
        yield from (f"{_place(path)} loses {_shown(it)}" for it in lost)
        yield from (f"{_place(path)} gains {_shown(it)}" for it in gained)
        yield from () if lost or gained else [f"{_place(path)} has {len(new)} entries, and had {len(old)}"]
    elif isinstance(old, list) and isinstance(new, list):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, (*path, index))
    elif old != new:
        yield f"{_place(path)}: {_shown(old, new)} → {_shown(new, old)}"


def _field_differences(old: Fields, new: Fields, path: Path) -> Iterator[str]:
    for name in {**old, **new}:
        if name not in new:
            yield f"{_place((*path, name))} is gone (it was {_shown(old[name])})"
        elif name not in old:
            yield f"{_place((*path, name))} is new: {_shown(new[name])}"
        else:
            yield from _differences(old[name], new[name], (*path, name))
    if [name for name in old if name in new] != [name for name in new if name in old] and path[-1:] == ("choices",):
        yield f"{_place(path)} are now in the order {', '.join(new)}"


def _script_differences(old: list[Step], new: list[Step], path: Path) -> Iterator[str]:
    matched = [*pairs(old, new)]
    gone, come = [it for it, heir in matched if heir is None], [it for was, it in matched if was is None]
    for was, now in matched:
        if was is None:
            yield f"{_place(path)} {'moves' if now in gone else 'gains'} {_step(now)}"
        elif now is None:
            yield from [] if was in come else [f"{_place(path)} loses {_step(was)}"]
        elif was != now and (kind := kind_of_step(now)) in ("line", "label", "goto"):
            yield f"{_place(path)}: {_step(was, now)} → {_step(now, was).removeprefix('the line ')}"
        elif was != now and kind == "if":
            yield from _differences(was["if"], now["if"], (*path, "if"))
            for branch in ("then", "else"):
                yield from _script_differences(was[branch], now[branch], (*path, branch))
        else:
            yield from _differences(was, now, path)


def _step(step: Step, other: Step = None) -> str:
    if line := line_of(step):
        speaker, rival = f"{line[0]}: " if line[0] else "", (line_of(other) if other else None)
        return f"the line {speaker}{_shown(line[1], rival[1] if rival else None, quoted=True)}"
    return f"the choices {', '.join(step['choices'])}" if kind_of_step(step) == "choices" else _shown(step)


def _place(path: Path) -> str:
    """Names a place inside a script by the choices that lead to it, since steps have no names."""
    if "script" not in path:
        return dotted(path)
    starts = [at for at, it in enumerate(path[:-1]) if it == "choices" and (at == 0 or path[at - 1] != "choices")]
    if not starts:
        return dotted(path)
    rest = path[starts[-1] + 2 :]
    return f"choice {'.'.join(str(path[at + 1]) for at in starts)}" + (f", {dotted(rest)}" if rest else "")


def _shown(value: Any, other: Any = None, *, quoted: bool = False) -> str:
    """Shows a value as YAML on one line, and of a long text only where it first differs from the other."""
    if isinstance(value, str) and isinstance(other, str) and len(value) > _LONGEST_VALUE:
        shared = next((n for n, pair in enumerate(zip(value, other, strict=False)) if pair[0] != pair[1]), len(other))
        start = max(0, min(shared, len(value)) - _LONGEST_VALUE // 4)
        value = ("…" if start else "") + value[start:]
    text = json.dumps(value, ensure_ascii=False) if quoted else _flow(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {_flow(it)}" for name, it in value.items() if it not in (0, [], {})) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    is_bare = isinstance(value, str) and value.replace(".", "_").replace(":", "_").isidentifier()
    return value if is_bare else json.dumps(value, ensure_ascii=False)


def _packs(old: Bundle, new: Bundle) -> Iterator[str]:
    before, after = ({pack.pack_id: pack.version for pack in bundle.packs} for bundle in (old, new))
    for name in {**before, **after}:
        if before.get(name) != after.get(name):
            yield f"the pack {name}: {before.get(name, 'absent')} → {after.get(name, 'absent')}"
    if files := sorted(name for name, content in new.assets.items() if old.assets.get(name, content) != content):
        yield f"changed files: {listed(files)}"


def _translations(old: Bundle, new: Bundle) -> Iterator[str]:
    shared = old.source_text.keys() & new.source_text.keys()
    for language in sorted({*old.locales, *new.locales}):
        before, after = old.locales.get(language, {}), new.locales.get(language, {})
        if keys := sorted(key for key in shared if before.get(key) != after.get(key)):
            yield f"{counted(len(keys), 'translation')} into {language}: {listed(keys, most=3)}"


def _lost_names(old: Bundle, new: Bundle) -> Iterator[str]:
    def names(bundle: Bundle) -> set[str]:
        marked = (it for definition in bundle.registry.definitions.values() for it in marked_values(definition))
        return {f"{it.marker.space}.{it.value}" for it in marked if isinstance(it.marker, Named)}

    lost = sorted(name for name in names(old) - names(new) - new.renamed.keys() if kind_of(name) in NAME_SPACES)
    if lost:
        yield f"no longer used: {listed(lost)}; if one has a new name, list it under `renamed`, or saves will lose it"


def _breakages(old: Bundle, new: Bundle, removed: list[str]) -> Iterator[str]:
    present = {pack.pack_id for pack in new.packs}
    for pack in old.packs:
        if pack.pack_id not in present and not pack.cosmetic:
            yield f"the pack {code(pack.pack_id)} has gone, and no save that was made with it opens without it"
    for key in filter(_is_in_saves, removed):
        yield f"{code(key)} has gone; list it under `renamed` in `pack.yaml`{_or_keep(key)}"
    for key in filter(_is_in_saves, sorted(old.renamed.keys() - new.renamed.keys() - new.registry.definitions.keys())):
        yield f"{code(key)} has gone from `renamed`, and older saves may still hold it"


def _is_in_saves(key: str) -> bool:
    kind = kind_of(key)
    return kind in NAME_SPACES or not (KINDS[kind].cosmetic or kind in _NOT_IN_SAVES)


def _or_keep(key: str) -> str:
    return ", or keep it with `disabled: true`" if kind_of(key) == "event" else ", or keep it"
