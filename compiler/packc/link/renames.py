"""Follows `renamed` from each former ID to today's."""

from packc.link.packs import PackSet


def rename_steps(pack_set: PackSet) -> dict[str, str]:
    return {old: new for pack in pack_set.packs.values() for old, new in pack.manifest.renamed.items()}


def final_names(steps: dict[str, str]) -> dict[str, str | None]:
    """Today's name for each former one, or None where the renames go round in a loop."""
    final: dict[str, str | None] = {}
    for name in steps:
        trail: dict[str, None] = {}
        while name in steps and name not in final and name not in trail:
            trail[name] = None
            name = steps[name]
        final.update(dict.fromkeys(trail, None if name in trail else final.get(name, name)))
    return final
