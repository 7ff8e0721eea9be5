"""Every sprite can be drawn: its palette has its colours, its PNG is whole, and its props have pictures."""

from collections.abc import Iterator

from packc.analysis.assets import read_asset
from packc.analysis.content import Content
from packc.analysis.facts import Reference
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, listed
from packschema.kinds import model_for
from packschema.kinds.art import Palette, Sprite
from packschema.model import Mistake
from packschema.pixels import CLEAR, png_size


def check(content: Content) -> Iterator[Finding]:
    sprites = [key for key, facts in content.facts.items() if facts.sound and model_for(key) is Sprite]
    for key in sprites:
        yield from _colours(content, key)
        yield from _image(content, key)
        yield from _props(content, key)


def _colours(content: Content, key: str) -> Iterator[Finding]:
    sprite = content.get(key, Sprite)
    palette = sprite and content.get(sprite.palette, Palette)
    if not (sprite and sprite.pixels and palette):
        return
    if missing := sorted(set(sprite.pixels) - {*palette.colours, CLEAR, " ", "\n"}, key=sprite.pixels.index):
        row = sprite.pixels.count("\n", 0, sprite.pixels.index(missing[0])) + 1
        message = f"{code(sprite.palette)} has no colour for {listed(missing, 'or')}, first used in row {row}"
        mend = f"add to the palette's `colours`, or write `{CLEAR}` for a clear pixel"
        yield Finding("invalid-value", message, content.place(key, ("pixels",), key=True), mend)


def _image(content: Content, key: str) -> Iterator[Finding]:
    for use in content.facts[key].assets:
        try:
            png = read_asset(content.disk, content.pack_set.packs[use.pack_id].folder, use.value, use.suffixes)
        except Mistake:
            continue  # The rule for assets reports it.
        try:
            width, _ = png_size(png)
        except Mistake as mistake:
            yield Finding(
                mistake.code, f"{code(use.value)} {mistake.message}", content.place(key, use.path), mistake.mend
            )
            continue
        sprite = content.get(key, Sprite)
        if sprite and width % sprite.image_frames:
            message = f"{code(use.value)} is {width} pixels wide, which is not {sprite.image_frames} equal frames"
            yield Finding("invalid-value", message, content.place(key, ("image_frames",)))


def _props(content: Content, key: str) -> Iterator[Finding]:
    for use in _sprites_used(content, key):
        if _sprites_used(content, use.value):
            message = f"{code(use.value)} has props or a wall of its own, so it cannot be part of another sprite"
            yield Finding("invalid-value", message, content.place(key, use.path), "name its parts here, one by one")


def _sprites_used(content: Content, key: str) -> list[Reference]:
    references = content.facts[key].references if key in content.facts and model_for(key) is Sprite else ()
    return [use for use in references if "sprite" in use.kinds]
