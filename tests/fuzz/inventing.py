"""Makes up values that fit a shape of the schema, most of them at the edges of what it allows."""

from collections import defaultdict

from pydantic import ValidationError

from packc.link.shapes import Either, FixedList, Leaf, ListOf, MapOf, OneKey, Record
from packschema.markers import Asset, Expression, Named, Ref, RefOrRole, Text
from tests.compiler.font_files import font_of
from tests.compiler.recordings import RATTLE, wav
from tests.fuzz import story_forms
from treeschema.kinds import kind_of

NAMES = ("a", "b", "who")
_TIMES = ("00:00", "05:59", "06:00", "06:01", "07:00", "12:00", "18:00", "23:59", "24:00")
_TEXTS = ("x", "Some words.", "木" * 90, "word " * 150, "<b>&{{%s}}</b>\n\n\\", "\u202e\U0001f34e\t.", "W" * 200)
AWKWARD_TEXTS = (
    "\u200b",
    "Dear keeper,\n\n\u200b\n\n\xad\n\n\ufeff\u202e\n\nOdo",
    "\u0301" * 250,
    "\0",
    "a\0\x1b\x7f\x85\r\u2028\uffff\U0010ffff",
    " ",
    "\u3000\n\n\xa0",
    "木" + "\u200b" * 450,
    "\ufdfd" * 300,
)
_STORY_TEXTS = ("{gold} on day {day}", "{counter.a}")
_DEEPEST = 7
_TRIES = 30

RECORDINGS = {"rattle.ogg": RATTLE, "hum.wav": wav()}
FILES = RECORDINGS | {"letters.ttf": font_of("a★")}


class Inventor:
    def __init__(self, dice, ids, strings):
        """`strings` has, by field, what the shipped packs write where the schema asks only for a string."""
        self.dice, self._strings = dice, strings
        self.ids = defaultdict(list)
        for key in ids:
            self.ids[kind_of(key)].append(key)
        self.roles = ()
        self.texts = ()
        """The keys to use in place of text, for a bundle."""

    def value(self, shape, field="", depth=0):
        dice = self.dice
        match shape:
            case Leaf():
                return self._leaf(shape, field)
            case ListOf(item):
                return [self.value(item, field, depth + 1) for _ in range(self._length(depth))]
            case FixedList(items):
                return [self.value(item, field, depth + 1) for item in items]
            case MapOf(key, value):
                return {self.value(key, field): self.value(value, field, depth + 1) for _ in range(self._length(depth))}
            case Record():
                return self.record(shape, depth)
            case OneKey():
                if shape.words and not shape.words.words and dice.random() < 0.3:
                    return self._leaf(shape.words, field)
                if shape.other and dice.random() < 0.2:
                    return {dice.choice(("owner", *self.roles)): self.value(shape.other.value, field)}
                key = dice.choice([*shape.branches, *(shape.words.words if shape.words else ())])
                return self.record(shape.branches[key], depth) if key in shape.branches else key
            case Either(options):
                return self.value(dice.choice(options), field, depth)
        return dice.choice(_TIMES)

    def record(self, shape, depth=0):
        """One that its model accepts, if a few tries find any."""
        for _ in range(_TRIES if depth < _DEEPEST else 1):
            share = self.dice.choice((0.1, 0.3, 0.6)) if depth < _DEEPEST else 0
            chosen = {
                name: it for name, it in shape.fields.items() if it.info.is_required() or self.dice.random() < share
            }
            fields = {name: self.value(it.shape, name, depth + 1) for name, it in chosen.items()}
            if accepts(shape.model, fields):
                break
        return fields

    def _length(self, depth):
        return self.dice.choice((0, 1, 1, 2, 3) if depth < _DEEPEST - 3 else (0, 1, 1) if depth < _DEEPEST else (0,))

    def _leaf(self, leaf, field):
        dice = self.dice
        if isinstance(leaf.marker, Expression) and (leaf.form != "number" or dice.random() < 0.2):
            return (story_forms.number if leaf.form == "number" else story_forms.truth)(dice, self.roles)
        if leaf.form == "number":
            near_zero = (max(leaf.lowest, min(leaf.highest, it)) for it in (0, 1, 2, dice.randint(-5, 100)))
            return dice.choice([leaf.lowest, leaf.lowest, leaf.highest, leaf.highest, *near_zero])
        if leaf.form == "boolean":
            return dice.random() < 0.5
        return dice.choice(leaf.words or self._strings_for(leaf, field))

    def _strings_for(self, leaf, field):
        match leaf.marker:
            case RefOrRole() if self.roles and self.dice.random() < 0.7:
                return self.roles
            case Ref(kinds, words):
                return [*(key for kind in kinds for key in self.ids.get(kind, ())), *words]
            case Text() if self.texts:
                return self.texts
            case Text(placeholders, story):
                names = (*placeholders, *(self.roles if story else ()))
                filled = (*(_STORY_TEXTS if story else ()), *(f"{{{it}}} {{{it}}}" for it in names))
                varying = (story_forms.text(self.dice, self.roles) for _ in range(8 if story else 0))
                return [*_TEXTS, *AWKWARD_TEXTS, *filled, *varying]
            case Named("role"):
                return self.roles or NAMES
            case Named():
                return NAMES
            case Asset(suffixes):
                return [name for name in FILES if name.endswith(suffixes)] or ["picture.png"]
        return self.dice.choice([NAMES, *[self._strings.get(field) or NAMES] * 3])


def accepts(model, fields):
    try:
        model.model_validate(fields)
    except ValidationError:
        return False
    return True


def parts_of(shape, value, path=()):
    """Every part of a written value with its shape and path, and the fields that are left out, whose value is None."""
    yield shape, value, path
    match shape, value:
        case Record(), dict():
            for name, member in shape.fields.items():
                yield from parts_of(member.shape, value.get(name), (*path, name))
        case OneKey(), dict():
            branch = next((shape.branches[key] for key in value if key in shape.branches), shape.other)
            yield from [*parts_of(branch, value, path)][1:]
        case MapOf(), dict():
            for key, each in value.items():
                yield from parts_of(shape.value, each, (*path, key))
        case ListOf() | FixedList(), list():
            for index, each in enumerate(value):
                yield from parts_of(
                    shape.item if isinstance(shape, ListOf) else shape.items[index], each, (*path, index)
                )
