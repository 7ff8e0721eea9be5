"""Several packs' edits to one value: which of them stand, and which clash."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import code, dotted
from packc.link.packs import PackSet
from packc.link.reading import Reading
from packc.link.shapes import Shape
from packc.read.nodes import Node, NodePath, Scalar, bare, spot


class Edit(NamedTuple):
    key: Scalar
    """The key that it stands under, or for a removal its entry in `remove`."""
    node: Node | None
    """None for a removal."""
    rest: str = ""
    """What a removal names below this value; empty if it removes the value itself."""

    @property
    def pack_id(self) -> str:
        return self.key.source.pack_id

    @property
    def place(self) -> Place:
        return spot(self.key, self.node) if self.node else self.key.place


def meaning(node: Node | None, shape: Shape) -> str:
    """Equal for values that differ only in how they were typed."""
    if node is None:
        return ""
    reading = Reading(node, shape)
    return json.dumps(bare(node) if reading.findings else reading.data, sort_keys=True)


class Referee:
    def __init__(self, pack_set: PackSet) -> None:
        self.pack_set = pack_set
        self.findings: list[Finding] = []
        self._disputes: set[tuple[Place, Place]] = set()

    def follows(self, later: Edit, earlier: Edit) -> bool:
        """Whether one edit was written knowing of the other. Within a pack, removals come first."""
        if later.pack_id == earlier.pack_id:
            return earlier.node is None and later.node is not None
        return self.pack_set.sees(later.pack_id, earlier.pack_id)

    def rank(self, edit: Edit) -> int:
        return self.pack_set.packs[edit.pack_id].manifest.load_order

    def pick(self, camps: Sequence[Sequence[Edit]], path: NodePath) -> int:
        """Of groups of edits that each give a different value, the position of the one with the highest load order."""
        leaders = [max(reversed(camp), key=self.rank) for camp in camps]
        best = max(reversed(range(len(leaders))), key=lambda index: self.rank(leaders[index]))
        winner = leaders[best]
        for loser in leaders[:best] + leaders[best + 1 :]:
            if self.rank(loser) == self.rank(winner):
                mend = "give the pack that should win a higher `load_order`, or make it depend on the other"
                self.conflict(winner, loser, f"give {code(dotted(path))} different values", mend)
                continue
            message = f"this has no effect: the pack {code(winner.pack_id)} also writes {code(dotted(path))}"
            related = (Related(winner.place, "this wins by its higher `load_order`"),)
            self.findings.append(Finding("override-shadowed", message, loser.place, None, related, "warning"))
        return best

    def conflict(self, one: Edit, other: Edit, clash: str, mend: str | None = None) -> None:
        if (one.place, other.place) in self._disputes:
            return
        self._disputes.add((one.place, other.place))
        if one.pack_id == other.pack_id:
            who, mend = "two edits in this pack", "keep one of them"
        else:
            who = f"the packs {code(other.pack_id)} and {code(one.pack_id)}"
        mend = mend or "make one pack depend on the other, optionally if need be, so that its edit comes last"
        related = (Related(other.place, "the other edit"),)
        self.findings.append(Finding("override-conflict", f"{who} {clash}", one.place, mend, related))

    def refuse(self, rule: str, message: str, place: Place, mend: str | None = None) -> None:
        self.findings.append(Finding(rule, message, place, mend))
