"""Which key does what: the usual keys, fitted to the player's layout, under those that the player has chosen."""

from collections.abc import Iterable, Mapping
from string import ascii_lowercase

from pygame import Event

from thetree.view import keyboard
from thetree.view.keyboard import CTRL, Layout
from thetree.view.ui.kit import Kit
from treeschema.controls import Control, KeyContext

Keys = tuple[str, str]
"""A control's first and second key. Either may be empty."""
Chosen = Mapping[str, tuple[str, ...]]
"""The keys that the player has chosen, by each control's word."""

WAYS = {Control.LEFT: (-1, 0), Control.RIGHT: (1, 0), Control.UP: (0, -1), Control.DOWN: (0, 1)}

_SPARE = (*ascii_lowercase, "semicolon", "apostrophe", "comma", "period", "slash", "leftbracket", "rightbracket")


class _Bindings:
    """It gives a key to no two controls that meet."""

    def __init__(self) -> None:
        self.keys = {it: ["", ""] for it in Control}

    def holders(self, control: Control, key: str) -> list[tuple[Control, int]]:
        return [(it, keys.index(key)) for it, keys in self.keys.items() if key in keys and control.meets(it)]

    def offer(self, control: Control, slot: int, keys: Iterable[str]) -> None:
        """An empty slot takes the first of the keys that is free."""
        free = (it for it in keys if keyboard.can_be_bound(it) and not self.holders(control, it))
        self.keys[control][slot] = self.keys[control][slot] or next(free, "")

    def offer_spare(self, control: Control) -> None:
        self.offer(control, 0, (_like_usual(control, it) for it in _SPARE))


class Keymap:
    def __init__(self, layout: Layout, chosen: Chosen) -> None:
        self.layout, self.chosen = layout, chosen
        self.keys = _with_choices(_usual_keys(layout), chosen)
        self._controls = {
            (context, key): control
            for control, keys in self.keys.items()
            for context in control.value.context
            for key in filter(None, keys)
        }

    def control_of(self, event: Event, context: KeyContext) -> Control | None:
        """Says what a key that has gone down does."""
        return self._controls.get((context, keyboard.key_of(event)))

    def labels(self, kit: Kit) -> dict[Control, str]:
        """Gives the key that hints name, for each control."""
        return {it: keyboard.label_of(kit, self.layout, first or second) for it, (first, second) in self.keys.items()}

    def rebind(self, control: Control, slot: int, key: str) -> tuple[Chosen, list[Control]]:
        """Gives the new choices, and the controls that lose the key. Those get the old one, if it is free."""
        bindings, old = _Bindings(), self.keys[control][slot]
        bindings.keys = {it: [*keys] for it, keys in self.keys.items()}
        bindings.keys[control][slot] = ""
        losers = bindings.holders(control, key) if key else []
        for loser, its_slot in losers:
            bindings.keys[loser][its_slot] = ""
        bindings.keys[control][slot] = key
        for loser, its_slot in losers:
            bindings.offer(loser, its_slot, [old])
        usual = _usual_keys(self.layout)
        chosen = {it.word: (*keys,) for it, keys in bindings.keys.items() if keys != usual[it]}
        untouched = {word: keys for word, keys in self.chosen.items() if word not in {it.word for it in Control}}
        return untouched | chosen, [it for it, _ in losers if it is not control]


def _usual_keys(layout: Layout) -> dict[Control, list[str]]:
    """Keys that go by position come first, then letters. A letter that is absent or taken keeps its US position."""
    bindings, typed_at = _Bindings(), {character: position for position, character in layout.items()}
    for control in Control:
        bindings.offer(control, 0, [] if control.value.characters else [control.value.key])
        bindings.offer(control, 1, [control.value.second_key])
    for control in Control:
        found = (typed_at[it] for it in control.value.characters if it in typed_at)
        bindings.offer(control, 0, (_like_usual(control, it) for it in found))
    for control in Control:
        bindings.offer(control, 0, [control.value.key])
    for control in Control:
        bindings.offer_spare(control)
    return bindings.keys


def _with_choices(usual: dict[Control, list[str]], chosen: Chosen) -> dict[Control, Keys]:
    """Under another layout, a chosen key may be another control's usual one. That control then gets a spare."""
    bindings, rest = _Bindings(), [it for it in Control if it.word not in chosen]
    for control in (*(it for it in Control if it.word in chosen), *rest):
        for slot, key in enumerate(chosen.get(control.word, usual[control])[:2]):
            bindings.offer(control, slot, [key])
    keyless = [it for it in Control if not any(bindings.keys[it]) and any(chosen.get(it.word, usual[it]))]
    for control in keyless:
        bindings.offer(control, 0, usual[control])
    for control in keyless:
        bindings.offer_spare(control)
    return {it: (first, second) for it, (first, second) in bindings.keys.items()}


def _like_usual(control: Control, position: str) -> str:
    return CTRL * control.value.key.startswith(CTRL) + position
