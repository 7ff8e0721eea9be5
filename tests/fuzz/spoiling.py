"""Ways to damage bytes, plain data and a game's state."""

import re
from collections import defaultdict
from enum import Enum

from msgspec import Struct
from msgspec.structs import force_setattr

_STRIDE = 1009
"""A prime, so that a few turns range widely and many miss nothing."""
_NUMBERS = (0, 0, -1, -1, -1000, 1, 101, 70_000, 2**40, -(2**40), 2**52, 2**63 - 1)
_STRINGS = ("", "", "x", "fac-00000001", "owner", "entrance", "1 1", "\x1b[2J", "{gold}")
_SLIPS = (*(it.encode() for it in "{}[]()|,:#'\"\\-=<*\t\r木\U0001f34e"), b"0", b"-1", b"9" * 20, b"{if ", b"null")


def spoil_bytes(content, dice):
    content = content or b" "
    start = dice.choice((dice.randrange(len(content)), dice.randint(-300, 300))) % len(content)
    end = start + dice.choice((1, 1, 4, 100))
    scrap = dice.choice((b"", dice.randbytes(end - start), b"\xff" * (end - start), b"\0", content[start:end] * 2))
    return content[:start] if dice.random() < 0.1 else content[:start] + scrap + content[end:]


def spoil_text(content, dice):
    """Mostly a slip of the kind that people make, which gets further than noise does."""
    lines, slip = content.split(b"\n"), dice.choice(_SLIPS)
    at = dice.randrange(len(lines))
    line, other = lines[at], dice.choice(lines)
    cut, words = dice.randint(0, len(line)), [*re.finditer(rb"[\w.]+", line)]
    old, new = dice.choice(words or [None]), dice.choice([*re.findall(rb"[\w.]+", other), slip])
    swapped = line[: old.start()] + new + line[old.end() :] if old else other
    edits = (b"", line[:cut], b" " + line, line[2:], line + b"\n" + other, line[:cut] + slip + line[cut:], swapped)
    lines[at] = dice.choice((*edits, swapped))
    return spoil_bytes(content, dice) if dice.random() < 0.2 else b"\n".join(lines)


def spoiled(value, dice):
    """Another value, which is mostly of the same type."""
    match value:
        case bool():
            return not value
        case Enum():
            return dice.choice([it for it in type(value) if it is not value] or [value])
        case int():
            return dice.choice((*_NUMBERS, value + 1, value - 1))
        case str():
            return dice.choice((*_STRINGS, value[:-1], value[:-1] + "1"))
        case dict() if value:
            key, rest = dice.choice([*value]), dict(value)
            gone = rest.pop(key)
            return dice.choice(({}, rest, rest | {spoiled(key, dice): gone}, *[value | {key: spoiled(gone, dice)}] * 3))
        case list() | tuple() if value:
            at = dice.randrange(len(value))
            before, it, after = [*value[:at]], value[at], [*value[at + 1 :]]
            return dice.choice(([], before + after, [*value, it], *[[*before, spoiled(it, dice), *after]] * 3))
        case dict():
            return {dice.choice(_STRINGS): dice.choice(_NUMBERS)}
        case list() | tuple():
            return [dice.choice(dice.choice((_STRINGS, _NUMBERS)))]
        case None:
            return dice.choice(dice.choice((_STRINGS, _NUMBERS)))
    return None


def spoil_data(data, dice):
    """Changes one value, somewhere down a random path."""
    key = dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if data[key] and isinstance(data[key], dict | list) and dice.random() < 0.85:
        return key, *spoil_data(data[key], dice)
    data[key] = spoiled(data[key], dice)
    return key, data[key]


def spoil_state(state, dice, turn):
    """Each field of each type has its turn, however few records have it. Returns what it did."""
    holders = defaultdict(list)
    for record in _records(state):
        for field in record.__struct_fields__:
            holders[type(record), field].append(record)
    kind, field = [*holders][turn * _STRIDE % len(holders)]
    record = dice.choice(holders[kind, field])
    force_setattr(record, field, spoiled(getattr(record, field), dice))
    return f"{kind.__name__}.{field} = {getattr(record, field)!r:.200}"


def _records(value):
    if isinstance(value, Struct):
        yield value
        value = [getattr(value, field) for field in value.__struct_fields__]
    if isinstance(value, dict | list | tuple):
        for part in [*value.values()] if isinstance(value, dict) else value[-100:]:
            if not isinstance(part, int | str):
                yield from _records(part)
