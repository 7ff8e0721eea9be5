import os

import pytest

from tests.compiler.desk import override
from treeschema.pixels import encode_png


def png(width=4):
    return encode_png([bytes(3 * width)], alpha=False)


@pytest.mark.parametrize("typed", ["art/café.png", "./art/../art/café.png", "art\\café.png"])
def test_an_image_goes_into_the_bundle_under_its_pack(desk, typed):
    desk.pack(f"sprite.t: {{image: {typed}}}")
    desk.write("mod/art/cafe\u0301.png", png())
    bundle = desk.bundle()
    assert bundle.registry.definitions["sprite.t"].image == "mod/art/café.png"
    assert bundle.assets["mod/art/café.png"] == png()


def test_a_folder_is_listed_no_more_often_for_holding_more_images(desk, monkeypatch):
    scandir, listed, counts = os.scandir, [], []
    monkeypatch.setattr(os, "scandir", lambda folder: listed.append(folder) or scandir(folder))
    for images in (1, 20):
        desk.pack("".join(f"sprite.t.s{n}: {{image: art/{n}.png}}\n" for n in range(images)))
        for n in range(images):
            desk.write(f"mod/art/{n}.png", png())
        listed.clear()
        desk.accepts()
        counts.append(listed.count(str(desk.root / "mod" / "art")))
    assert counts[0] == counts[1] > 0


def test_a_path_is_in_the_pack_that_wrote_it(desk):
    desk.pack("sprite.t: {image: a.png}", "base")
    desk.write("base/a.png", png(1))
    desk.pack("sprite.kid: {extends: sprite.t}", "heir", on=["base"])
    assert desk.bundle().registry.definitions["sprite.kid"].image == "base/a.png"
    desk.pack(override("sprite.t", "image: a.png"), on=["base"])
    desk.finds("asset-path", file="mod/e.yaml")


@pytest.mark.parametrize(
    ("fields", "code", "says"),
    [
        ("image: art/flog.png", "asset-path", "`flag.png`"),
        ("image: Art/flag.png", "asset-path", "`art`"),
        ("image: ../outside.png", "asset-path", "out of the pack"),
        ("image: /outside.png", "asset-path", "out of the pack"),
        ("image: art/link.png", "asset-path", "out of the pack"),
        ("image: pack.yaml", "asset-path", ".png"),
        ('image: "a\\0.png"', "encoding", "control character"),
        ("image: art/cut.png", "invalid-value", "damaged"),
        ("image: art/flag.png, image_frames: 3", "invalid-value", "equal frames"),
        ("palette: palette.t, pixels: r.q", "invalid-value", "no colour `q`"),
        ("props: {me: {sprite: sprite.t, x: 0}}", "invalid-value", "made of other sprites"),
    ],
)
def test_a_picture_that_could_not_be_drawn_is_refused(desk, fields, code, says):
    desk.pack(f"palette.t: {{colours: {{r: ff0000}}}}\nsprite.t: {{{fields}}}")
    desk.write("mod/art/flag.png", png())
    desk.write("mod/art/cut.png", png()[:-20])
    (desk.root / "mod/art/link.png").symlink_to(desk.write("outside.png", png()))
    desk.finds(code, "sprite.t", says)
