"""Every sprite can be drawn, from known colours, a whole image and plain parts, and every sound and font is whole."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, listed
from packc.read.nodes import NodePath, descend
from packschema.model import Mistake
from treec.analysis.content import Content
from treeschema.audio import check_sound_file
from treeschema.font_files import check_font_file
from treeschema.kinds.art import Palette, Sprite
from treeschema.kinds.font import Font
from treeschema.kinds.sound import Sound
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
    for key, uses in content.assets.items():
        for use in uses:
            try:
                file = content.read_asset(use)
            except Mistake:
                continue  # The rule for assets reports it.
            try:
                if content.get(key, Sound):
                    check_sound_file(file)
                elif content.get(key, Font):
                    check_font_file(file)
                elif (sprite := content.get(key, Sprite)) and (width := png_size(file)[0]) % sprite.image_frames:
                    message = f"is {width} pixels wide, which does not cut into {sprite.image_frames} equal frames"
                    raise Mistake(message, at=("image_frames",))
            except Mistake as mistake:
                place = content.place(key, mistake.at or use.path)
                yield Finding(mistake.code, f"{code(use.value)} {mistake.message}", place, mistake.help)


def _check_colours(content: Content, key: str, sprite: Sprite) -> Iterator[Finding]:
    palette = content.get(sprite.palette, Palette)
    if not (sprite.pixels and palette):
        return
    if unknown := sorted(set(sprite.pixels) - {*palette.colours, CLEAR, " ", "\n"}):
        grid = descend(content.linked(key).tree, ("pixels",))[1]
        first_row = grid.as_typed.find("\n") + 1
        at = grid.start + max(grid.as_typed.find(unknown[0], first_row), 0)
        message = f"{code(sprite.palette)} has no colour {listed(unknown, 'or')}"
        help = f"add it to the palette's `colours`, or write `{CLEAR}` for a clear pixel"
        finding = Finding("invalid-value", message, grid.source.place(at, at + 1), help)
        yield content.traced(finding, [(key, "palette"), (sprite.palette or "", "colours", unknown[0])])
