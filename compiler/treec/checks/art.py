"""Every sprite can be drawn: its palette has its colours, its image is whole, and its parts are plain pictures."""

from collections.abc import Iterator

from packc.analysis.assets import read_asset
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, listed
from packc.read.nodes import NodePath, descend
from packschema.model import Mistake
from treec.analysis.content import Content
from treeschema.kinds.art import Palette, Sprite
from treeschema.pixels import CLEAR, png_size


def check(content: Content) -> Iterator[Finding]:
    for key, sprite in content.all(Sprite):
        yield from _check_colours(content, key, sprite)
        parts: dict[NodePath, str | None] = {("props", name, "sprite"): p.sprite for name, p in sprite.props.items()}
        for path, name in {**parts, ("wall",): sprite.wall}.items():
            if (part := content.get(name, Sprite)) and (part.props or part.wall):
                message = f"{code(name)} is itself made of other sprites, so it cannot be part of one"
                place, help = content.place(key, path), "name one with `pixels` or an `image`"
                causes = [(name or "", "props"), (name or "", "wall")]
                yield content.traced(Finding("invalid-value", message, place, help), causes)


def check_images(content: Content) -> Iterator[Finding]:
    for key, facts in content.facts.items():
        if facts.assets and (sprite := content.get(key, Sprite)):
            yield from _check_image(content, key, sprite)


def _check_colours(content: Content, key: str, sprite: Sprite) -> Iterator[Finding]:
    palette = content.get(sprite.palette, Palette)
    if not (sprite.pixels and palette):
        return
    if unknown := sorted(set(sprite.pixels) - {*palette.colours, CLEAR, " ", "\n"}):
        grid = descend(content.linker.link(key).tree, ("pixels",))[1]
        first_row = grid.as_typed.find("\n") + 1
        at = grid.start + max(grid.as_typed.find(unknown[0], first_row), 0)
        message = f"{code(sprite.palette)} has no colour {listed(unknown, 'or')}"
        help = f"add it to the palette's `colours`, or write `{CLEAR}` for a clear pixel"
        finding = Finding("invalid-value", message, grid.source.place(at, at + 1), help)
        yield content.traced(finding, [(key, "palette"), (sprite.palette or "", "colours", unknown[0])])


def _check_image(content: Content, key: str, sprite: Sprite) -> Iterator[Finding]:
    for use in content.facts[key].assets:
        try:
            image = read_asset(content.disk, content.pack_set.packs[use.pack_id].folder, use.value, use.suffixes)
        except Mistake:
            continue  # The rule for assets reports it.
        try:
            width, _ = png_size(image)
        except Mistake as mistake:
            yield Finding(
                mistake.code, f"{code(use.value)} {mistake.message}", content.place(key, use.path), mistake.help
            )
            continue
        if width % sprite.image_frames:
            message = (
                f"{code(use.value)} is {width} pixels wide, which does not cut into {sprite.image_frames} equal frames"
            )
            yield Finding("invalid-value", message, content.place(key, ("image_frames",)))
