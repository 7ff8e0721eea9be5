"""Phrases that many messages share."""

import re
from collections.abc import Collection, Iterable

MOST_SUGGESTIONS = 100
"""How many times a rule may search all names for the nearest."""

_LONGEST_QUOTATION = 80
_LONGEST_LIST = 12
_LIKENESS = 0.7


def code(text: object) -> str:
    """A writer's own words, set off from ours and kept to one short line."""
    first, *rest = str(text).strip("\n").split("\n")
    return f"`{first[:_LONGEST_QUOTATION]}…`" if rest or len(first) > _LONGEST_QUOTATION else f"`{first}`"


def listed(names: Iterable[object], last: str = "and", most: int = _LONGEST_LIST) -> str:
    shown = [code(name) for name in names]
    if len(shown) > most + 1:
        shown[most:] = [f"{len(shown) - most} more"]
    return joined(shown, last)


def joined(words: list[str], last: str) -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def dotted(path: Iterable[object]) -> str:
    return ".".join(map(str, path))


def nearest(typed: str, known: Collection[str]) -> str | None:
    """The name that was most likely meant, if any is near enough."""
    from rapidfuzz import distance, process

    # What all candidates share, such as their kind, says nothing about which was meant.
    kind = typed[: typed.find(".") + 1]
    skip = len(kind) if all(name.startswith(kind) for name in known) else 0
    names = sorted(known)
    best = process.extractOne(
        typed[skip:].lower(),
        [name[skip:].lower() for name in names],
        scorer=distance.OSA.normalized_similarity,
        score_cutoff=_LIKENESS if len(typed) - skip > 4 else 0.6,
    )
    if best:
        return names[best[2]]
    longer = [
        name for name in names if name.endswith((f".{typed[skip:]}", f"_{typed}")) or name.startswith(f"{typed}_")
    ]
    return longer[0] if len(longer) == 1 else None


def did_you_mean(typed: str, known: Collection[str]) -> str | None:
    name = nearest(typed, known)
    return name and f"did you mean `{name}`?"


def mend_leading_bang(typed: str) -> str:
    """The help for a value that YAML takes for a tag."""
    if negated := re.match(r"!(\(|[a-z_]+[.(])[^\]},]*", typed):
        return f"for the opposite of a condition, write {code('not ' + negated[0][1:])}"
    return quote_it(typed)


def quote_it(prose: str) -> str:
    """The help for prose that YAML takes for something else."""
    import json

    if len(prose) > 2 * _LONGEST_QUOTATION or "\n" in prose:
        return "put the whole text in quotes, or write `|` after the colon and the text on indented lines below"
    single = '"' in prose and "'" not in prose
    quoted = f"'{prose}'" if single else json.dumps(prose, ensure_ascii=False)
    return f"put the whole text in quotes: {quoted}"
