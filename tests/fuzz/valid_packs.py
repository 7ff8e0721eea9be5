"""Writes packs from the schema: new definitions of every kind, and edits to the built-in game's."""

import json
import random
from collections import defaultdict
from copy import deepcopy
from functools import cache, partial, reduce
from operator import getitem
from pathlib import Path

from packc.cache import Cache
from packc.diagnostics.finding import has_errors
from packc.link.shapes import Leaf, MapOf, OneKey, Record, record_of
from packc.pipeline import compile_packs
from tests.fuzz.inventing import FILES, RECORDINGS, Inventor, accepts, parts_of
from tests.support import CORE
from treec.emit.bundle import make_bundle
from treec.game import TheTree
from treeschema.kinds import BALANCE_TABLES, TEST, kind_of
from treeschema.kinds.event import Event
from treeschema.space import Zone
from treeschema.values import PERSON_NUMBERS

ROOTLANDS = CORE.with_name("rootlands")
SCHEMA = TheTree().schema
KINDS, model_for = SCHEMA.kinds, partial(SCHEMA.model_for, strict=True)
NEW_KINDS = [name for name, kind in KINDS.items() if not kind.single and name not in ("balance", "retired", TEST)]
_EVENT = record_of(Event).fields
TRIGGER, CONDITION, ACTION = (
    _EVENT["trigger"].shape,
    _EVENT["conditions"].shape.item,
    _EVENT["automatic_actions"].shape.item,
)
_CASTS = ({"guest": "any"}, {"staff": "any"}, {"character": "character.mira"}, {"from": "trigger"})
_BUSIEST_KINDS = ("facility", "facility", "guest", "item", "fixture", "island", "tile", "role", *BALANCE_TABLES)
_ECONOMIC_KINDS = ("item", "recipe", "supplier", "facility", "guest", "role", "gear", "craft", "loot")
_MANIFEST = 'pack_id: {}\nversion: 1.0\ndependencies: {{core: ">=1.0", {}: ">=1.0"}}\n'
_WIDEST = 46
CACHE = Cache(keeps_objects=True)


@cache
def built_in():
    return make_bundle(compile_packs([ROOTLANDS], cache=CACHE).content)


@cache
def written():
    definitions = built_in().registry.definitions
    return {key: it.model_dump(mode="json", exclude_none=True) for key, it in definitions.items()}


@cache
def _strings():
    found = defaultdict(set)
    for key, fields in written().items():
        for shape, value, path in parts_of(record_of(model_for(key)), fields):
            if value and isinstance(shape, MapOf | Leaf) and not isinstance(value, int):
                field = next(step for step in reversed(path) if isinstance(step, str))
                found[field].update(value if isinstance(shape, MapOf) else [value])
    return {field: sorted(values) for field, values in found.items()}


def grand_inn():
    """One of every facility, with staff and stock, and the means to try anything."""
    content, rooms, staff = built_in().registry, {}, {}
    free, above, below = {0: 13}, range(4, 43, 4), range(-4, -29, -4)
    for number, (key, it) in enumerate(content.facilities.items()):
        zones = set(it.allowed_zones)
        floors = above if zones & {Zone.ANY, Zone.ABOVE_GROUND} else below if Zone.UNDERGROUND in zones else [0]
        y = next(
            y
            for y in floors
            if (it.lowest_floor is None or y >= it.lowest_floor)
            and (it.highest_floor is None or y <= it.highest_floor)
            and free.get(y, 2) + it.footprint.width <= _WIDEST
        )
        free.setdefault(y, 2)
        stock = dict.fromkeys([*it.inventory_inputs, *it.mana_fuel], 30)
        rooms[f"r{number}"] = {"facility": key, "x": free[y], "y": y, "stock": stock}
        free[y] += it.footprint.width
        if it.staff_min and it.required_roles and number % 2:
            staff[f"s{number}"] = {"role": it.required_roles[0], "works_at": f"r{number}"}
    lift = next(key for key, it in content.fixtures.items() if it.function == "lift")
    ways = {f"w{n}": {"fixture": "fixture.way.corridor", "x": 0, "to_x": free[y], "y": y} for n, y in enumerate(free)}
    return {
        "layout.first_boughs": {
            "override": True,
            "rank": 6,
            "boughs": {f"b{y}": {"x": 0, "to_x": free[y], "y": y, "to_y": y + 2} for y in free if y > 0},
            "excavated": {"cellar": {"x": 0, "to_x": max(free[y] for y in free if y < 0), "y": min(free), "to_y": -1}},
            "fixtures": ways
            | {"trunk": {"y": min(free), "to_y": max(free)}, "lift": {"fixture": lift, "x": 1, "y": 0, "to_y": 8}},
            "rooms": rooms,
            "staff": staff | {role.replace(".", "_"): {"role": role} for role in content.roles},
        },
        "balance.economy": {"override": True, "starting_gold": 100_000, "starting_materials": 1000},
    }


class Writer:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.inventor = Inventor(self.dice, written(), _strings())

    def entries(self, events=14, others=14, edits=40):
        dice, entries = self.dice, {}
        for kind in dice.sample(NEW_KINDS, others):
            entries[f"{kind}.made_up"] = self._definition(kind)
        entries |= {f"sound.made_up.{Path(name).stem}": {"file": name} for name in RECORDINGS}
        for key in entries:
            self.inventor.ids[kind_of(key)] += [key] * (1 + len(self.inventor.ids[kind_of(key)]) // 8)
        entries |= {f"event.made_up.n{number}": self._event() for number in range(events)}
        entries |= {key: self._override(key) for key in self.some_shipped(edits)}
        # A test of a person needs a role that suits it, so by chance alone some are never written.
        test = {dice.choice([*PERSON_NUMBERS]): {"with": "who", "gte": dice.randint(0, 40)}}
        event = {"title": "T", "text": "T", "trigger": "anytime", "participants": {"who": dice.choice(_CASTS[:3])}}
        return entries | {"event.made_up.personal": event | {"conditions": [test]}}

    def economy(self, new=4, edits=40):
        """Goods, and whatever makes, sells or wants them."""
        keys = [f"{kind}.made_up.n{number}" for kind in _ECONOMIC_KINDS for number in range(new)]
        for key in keys:
            self.inventor.ids[kind_of(key)] += [key] * 4
        shipped = [key for key in written() if kind_of(key) in (*_ECONOMIC_KINDS, "balance")]
        edited = {key: self._override(key) for key in self.dice.sample(shipped, edits)}
        return {key: self._definition(kind_of(key)) for key in keys} | edited

    def some_shipped(self, count):
        by_kind = defaultdict(list)
        for key in written():
            by_kind[key if kind_of(key) == "balance" else kind_of(key)].append(key)
        groups = [*by_kind.values(), *[by_kind[kind] for kind in _BUSIEST_KINDS] * 2]
        return [*map(self.dice.choice, self.dice.choices(groups, k=count))]

    def _definition(self, kind):
        """From nothing, or where that is too much to hope for, a changed child of one that is shipped."""
        self.inventor.roles = KINDS[kind].roles
        shipped = [key for key in written() if kind_of(key) == kind]
        if kind not in ("island", "layout"):
            fields = self.inventor.record(record_of(KINDS[kind].strict_model))
            if (accepts(KINDS[kind].strict_model, fields) and self.dice.random() < 0.7) or not shipped:
                return fields
        parent = self.dice.choice(shipped)
        return {"extends": parent, **self._changes(parent)}

    def _event(self):
        """With few conditions, so that it starts."""
        dice, invent = self.dice, self.inventor
        cast = {role: dice.choice(_CASTS[:3] * 3 + _CASTS[3:]) for role in ("who", "a")[: dice.randint(0, 2)]}
        invent.roles = tuple(cast)
        fields = {"title": "T", "text": invent.value(_EVENT["text"].shape), "participants": cast}
        fields["trigger"] = dice.choice(["anytime", "morning", *(invent.value(TRIGGER) for _ in range(3))])
        if dice.random() < 0.4:
            del fields["text"]
            fields["script"] = self._conversation()
        extras = dice.sample([*_EVENT, *["conditions"] * 2], 5)
        for name in ("automatic_actions", "choices", "choices", "variants", *extras):
            changed = {name: invent.value(_EVENT[name].shape, name)} | fields
            fields = changed if accepts(Event, changed) else fields
        return fields

    def _conversation(self):
        """A hub, with whatever steps are accepted before it, in its choices and after it."""
        invent, shape = self.inventor, _EVENT["script"].shape

        def steps():
            tries = (invent.value(shape, "script", 2) for _ in range(10))
            return next((it for it in tries if accepts(Event, {"title": "T", "script": ["A.", *it]})), [])

        again = {"text": "Again", "once": self.dice.random() < 0.5, "script": [*steps(), {"goto": "hub"}]}
        hub = {"choices": {"again": again, "leave": {"text": "Leave", "script": steps()}}}
        return ["It begins.", *steps(), {"label": "hub"}, hub, *steps()]

    def _override(self, key):
        return {"override": True, **self._changes(key)}

    def _changes(self, key):
        gone = []
        edit = _difference(record_of(model_for(key)), written()[key], self.changed(key), (), gone)
        return edit | ({"remove": gone} if gone else {})

    def changed(self, key):
        """A shipped definition with some of its values replaced."""
        dice, model, before = self.dice, model_for(key), written()[key]
        self.inventor.roles = tuple(before.get("participants", KINDS[kind_of(key)].roles))
        after = before
        if dice.random() < 0.1:
            return _at_one_end(model, before, dice)
        for _ in range(dice.choice((3, 10, 30) if kind_of(key) in ("balance", "island") else (1, 3, 8))):
            parts = [it for it in parts_of(record_of(model), after) if it[2]]
            numbers = [it for it in parts if getattr(it[0], "form", "") == "number"]
            shape, _, path = dice.choice(numbers if numbers and dice.random() < 0.5 else parts)
            holder = reduce(getitem, path[:-1], changed := deepcopy(after))
            holder[path[-1]] = self.inventor.value(shape, [it for it in path if isinstance(it, str)][-1], 2)
            if isinstance(holder, dict) and dice.random() < 0.1:
                del holder[path[-1]]
            after = changed if accepts(model, changed) else after
        return after


def _at_one_end(model, fields, dice):
    """Most of its numbers, since with all of them it would seldom be unlocked."""
    fields, end = deepcopy(fields), dice.choice(("lowest", "highest"))
    for shape, value, path in [*parts_of(record_of(model), fields)]:
        if isinstance(shape, Leaf) and shape.form == "number" and value is not None and dice.random() < 0.6:
            holder = reduce(getitem, path[:-1], fields)
            holder[path[-1]] = getattr(shape, end)
            if not accepts(model, fields):
                holder[path[-1]] = value
    return fields


def _difference(shape, before, after, path, gone):
    """Maps are merged, so what is to go from one must be named."""
    if not (isinstance(shape, Record | MapOf) and isinstance(before, dict)):
        return after
    gone += [".".join((*path, key)) for key in before if key not in after]
    inner = {key: shape.value if isinstance(shape, MapOf) else shape.fields[key].shape for key in after}
    changed = (key for key in after if before.get(key) != after[key])
    return {key: _difference(inner[key], before.get(key), after[key], (*path, key), gone) for key in changed}


def valid_pack(folder, seed, invent=Writer.entries):
    """Writes a pack, takes out each entry that `packc` objects to, and returns the bundle and what is left."""
    entries, pack = invent(Writer(seed)), folder / "made_up"
    _write(folder / "stage", "rootlands", grand_inn() if seed % 3 else {})
    _write(pack, "stage", entries)
    for name, file in FILES.items():
        (pack / name).write_bytes(file)
    while True:
        content, findings = compile_packs([pack], cache=CACHE)
        if not (errors := [it for it in findings if it.severity == "error"]):
            return make_bundle(content), entries
        places = [place for it in errors for place in (it.place, *(related.place for related in it.related))]
        named = {word for it in errors for word in it.message.split("`")} & entries.keys()
        for key in {Path(place.file).stem for place in places} & entries.keys() or named or [*entries][::2]:
            (pack / f"{key}.yaml").unlink()
            del entries[key]
        assert entries, errors


def grand_bundle(folder):
    _write(folder / "stage", "rootlands", grand_inn())
    content, findings = compile_packs([folder / "stage"], cache=CACHE)
    assert not has_errors(findings), findings
    return make_bundle(content)


def _write(pack, dependency, entries):
    pack.mkdir(parents=True)
    (pack / "pack.yaml").write_text(_MANIFEST.format(pack.name, dependency))
    for key, fields in entries.items():
        (pack / f"{key}.yaml").write_text(json.dumps({key: fields}, ensure_ascii=False), "utf-8")


def words_in(entries):
    """The kinds of the new definitions, and the triggers, conditions and actions that any entry holds."""
    for key, fields in entries.items():
        if "override" not in fields:
            yield "kind", kind_of(key)
        for shape, value, _ in parts_of(record_of(model_for(key)), fields):
            if isinstance(shape, OneKey) and value:
                yield shape.noun, value if isinstance(value, str) else next(iter(value))


def every_word():
    words = {(it.noun, key) for it in (TRIGGER, CONDITION, ACTION) for key in it.branches}
    return words | {("kind", kind) for kind in NEW_KINDS} | {(TRIGGER.noun, it) for it in TRIGGER.words.words}
