"""Several packs' edits to one value: which of them stand, and which clash."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, did_you_mean, dotted, listed
from packc.link.packs import PackSet
from packc.link.reading import Reading
from packc.link.shapes import FixedList, Leaf, ListOf, OneKey, Record, Shape, Unshaped, option_for
from packc.read.nodes import Node, NodePath, Scalar, bare, spot
from packschema.markers import Expression, Text

Winners = frozenset[tuple[str, str]]
"""Each pack that is to win its clashes with another, and that other."""


class Edit(NamedTuple):
    key: Scalar
    """The key that it stands under, or for a removal its entry in `remove`."""
    node: Node | None
    """The value that is written, or None for a removal."""
    rest: str = ""
    """What a removal names below this value; empty if it removes the value itself."""

    @property
    def pack_id(self) -> str:
        return self.key.source.pack_id

    @property
    def place(self) -> Place:
        return spot(self.key, self.node) if self.node else self.key.place


class Dispute(NamedTuple):
    """Two packs' edits that cannot both stand."""

    one: Edit
    other: Edit
    path: NodePath
    clash: str
    loser: Node | None = None
    """The key, the removal or the list's entry that gives way, if a winner has been named."""


def meaning(node: Node | None, shape: Shape) -> str:
    """A canonical form, equal for values that differ only in how they were typed."""
    if node is None:
        return ""
    import json

    reading = Reading(node, shape)
    try:
        meant = bare(node) if reading.findings else _typed(reading.data, option_for(shape, node))
    except ValueError:
        meant = reading.data
    return json.dumps(meant, sort_keys=True, default=str)


def _typed(data: Any, shape: Shape) -> object:
    """The value with its defaults filled in and its validators run. Raises ValueError if a model refuses it."""
    match shape:
        case Record(model=model):
            return model.model_validate(data).model_dump(mode="json")
        case OneKey(branches=branches) if isinstance(data, dict):
            return next((_typed(data, branches[key]) for key in data if key in branches), data)
        case OneKey(words=Leaf() as words):
            return _typed(data, words)
        case Leaf(marker=Expression()) if isinstance(data, str):
            return re.findall(r"[\w.]+|\S", data)
        case ListOf(item):
            return [_typed(each, item) for each in data]
        case FixedList(items):
            return [_typed(each, item) for each, item in zip(data, items, strict=True)]
        case Unshaped(read=read) if read:
            return read(data)
        case Leaf(marker=Text()):
            return data.rstrip("\n")
    return data


class ConflictResolver:
    def __init__(self, pack_set: PackSet, *, knows_target: bool = True, winners: Winners = frozenset()) -> None:
        self.pack_set = pack_set
        self.winners = winners
        self.disputes: list[Dispute] = []
        self.path: NodePath = ()
        """Where the merge has come to."""
        self.knows_target = knows_target
        """This is false for edits to what may be in an absent pack, of which only the form can be judged."""
        self.findings: list[Finding] = []
        self._reported: set[tuple[Place, Place]] = set()

    def follows(self, later: Edit, earlier: Edit) -> bool:
        """Whether one edit was written knowing of the other. Within a pack, removals come first."""
        if later.pack_id == earlier.pack_id:
            return earlier.node is None and later.node is not None
        return self.pack_set.sees(later.pack_id, earlier.pack_id)

    def rank(self, edit: Edit) -> int:
        return self.pack_set.packs[edit.pack_id].manifest.load_order

    def pick(self, variants: Sequence[Sequence[Edit]], path: NodePath) -> int:
        """The position of the variant with the highest load order. A variant is the edits that give one value."""
        # An edit that builds on several of the values takes no side.
        sides = Counter(id(edit) for variant in variants for edit in variant)
        leaders = [max((e for e in reversed(variant) if sides[id(e)] == 1), key=self.rank) for variant in variants]
        best = max(reversed(range(len(leaders))), key=lambda index: self.rank(leaders[index]))
        winner = leaders.pop(best)
        if tied := [loser for loser in leaders if self.rank(loser) == self.rank(winner)]:
            help = "give the pack that should win a higher `load_order`, or make it depend on the other"
            self.conflict(winner, tied, f"give {code(dotted(path))} different values", help)
        for loser in (loser for loser in leaders if self.rank(loser) < self.rank(winner)):
            message = f"this has no effect: the pack {code(winner.pack_id)} also writes {code(dotted(path))}"
            related = (Related(winner.place, "this wins by its higher `load_order`"),)
            self.findings.append(Finding("override-shadowed", message, loser.place, None, related, "warning"))
        return best

    def loser(self, one: Edit, other: Edit) -> Edit | None:
        """The edit that gives way. None does in a guarded field, where the loser's may be what keeps a player safe."""
        if self.path and self.path[0] in self.pack_set.game.rules.guards:
            return None
        if (one.pack_id, other.pack_id) in self.winners:
            return other
        return one if (other.pack_id, one.pack_id) in self.winners else None

    def conflict(self, one: Edit, others: Sequence[Edit], clash: str, help: str | None = None) -> None:
        for other in (it for it in others if it.pack_id != one.pack_id):
            loser = self.loser(one, other)
            self.disputes.append(Dispute(one, other, self.path, clash, loser and loser.key))
        if (one.place, others[0].place) in self._reported:
            return
        self._reported.add((one.place, others[0].place))
        packs = dict.fromkeys(edit.pack_id for edit in [*others, one])
        who, help = (f"the packs {listed(packs)}", help) if len(packs) > 1 else ("edits in this pack", "keep one")
        help = help or "make one pack depend on the other, optionally if need be, so that its edit comes last"
        related = tuple(Related(other.place, "the other edit") for other in others)
        self.findings.append(Finding("override-conflict", f"{who} {clash}", one.place, help, related))

    def refuse(self, rule: str, message: str, place: Place, help: str | None = None) -> None:
        if self.knows_target or rule != "override-target":
            self.findings.append(Finding(rule, message, place, help))

    def suggest(self, typed: str, known: Iterable[str]) -> str | None:
        """Each search reads every name, so a flood of mistakes gets only so many."""
        return did_you_mean(typed, list(known)) if len(self.findings) < MOST_SUGGESTIONS else None
