"""Sprites as SVG symbols, for a page that needs no other file."""

from base64 import b64encode
from dataclasses import dataclass, field

from packc.analysis.assets import read_asset
from treec.analysis.content import Content
from treeschema.kinds.art import Palette, Sprite
from treeschema.pixels import encode_png, grid_frames, png_size

_CLEAR = bytes(4)


@dataclass
class SpriteFrame:
    """The first frame of a sprite's own pixels."""

    name: str
    width: int
    height: int
    sheet_width: int
    data: str


@dataclass
class SvgIcon:
    name: str
    width: int
    height: int
    wall: SpriteFrame | None
    layers: list[tuple[SpriteFrame, int, int, bool]] = field(default_factory=list)
    """Each with its left and top, and whether it is mirrored."""


class SvgIcons:
    """The icons that have been asked for, so that the page holds each once."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.pictures: dict[str, SpriteFrame] = {}
        self.icons: dict[tuple[str | None, tuple[int, int] | None], SvgIcon] = {}

    def of(self, key: str | None, room_size: tuple[int, int] | None = None) -> SvgIcon | None:
        if (key, room_size) in self.icons:
            return self.icons[key, room_size]
        sprite, own = self._content.get(key, Sprite), self._picture(key)
        if sprite is None or (size := room_size or ((own.width, own.height) if own else None)) is None:
            return None
        (width, height), origin = size, 0 if room_size else size[0] // 2
        icon = self.icons[key, room_size] = SvgIcon(f"i{len(self.icons)}", width, height, self._picture(sprite.wall))
        if own:
            icon.layers.append((own, (width - own.width) // 2, height - own.height, False))
        for prop in sorted(sprite.props.values(), key=lambda it: it.in_front):
            if it := self._picture(prop.sprite):
                icon.layers.append((it, origin + prop.x - it.width // 2, height - prop.y - it.height, prop.flip))
        return icon

    def _picture(self, key: str | None) -> SpriteFrame | None:
        sprite = self._content.get(key, Sprite)
        if key is None or sprite is None or key in self.pictures:
            return self.pictures.get(key or "")
        if sprite.pixels and (palette := self._content.get(sprite.palette, Palette)):
            png = _png(grid_frames(sprite.pixels)[0], palette)
        elif sprite.image:
            png = self._file_of(key)
        else:
            return None
        width, height = png_size(png)
        name, data = f"p{len(self.pictures)}", b64encode(png).decode()
        self.pictures[key] = SpriteFrame(name, width // sprite.image_frames, height, width, data)
        return self.pictures[key]

    def _file_of(self, key: str) -> bytes:
        content = self._content
        (use,) = content.assets[key]
        return read_asset(content.disk, content.pack_set.packs[use.pack_id].folder, use.value, use.suffixes)


def _png(rows: list[str], palette: Palette) -> bytes:
    colours = {key: bytes.fromhex(colour.ljust(8, "f")) for key, colour in palette.colours.items()}
    return encode_png([b"".join(colours.get(it, _CLEAR) for it in row) for row in rows], alpha=True)
