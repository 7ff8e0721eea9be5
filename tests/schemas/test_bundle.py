"""Bundles from strangers."""

import hashlib
import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import core_bundle, core_bytes
from treeschema.bundle import BundleError, decode_bundle, encode_bundle


def repacked(change=lambda entries: None, *, resign=True, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(io.BytesIO(core_bytes())) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    change(entries)
    manifest = json.loads(entries.pop("manifest.json"))
    if resign:
        manifest["checksums"] = {name: hashlib.sha256(content).hexdigest() for name, content in entries.items()}
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", compression) as archive:
        for name, content in {"manifest.json": json.dumps(manifest), **entries}.items():
            archive.writestr(name, content)
    return output.getvalue()


def editing(entry, edit):
    def change(entries):
        document = json.loads(entries[entry])
        edit(document)
        entries[entry] = json.dumps(document).encode()

    return change


def test_a_bundle_survives_a_round_trip_byte_for_byte():
    assert encode_bundle(decode_bundle(core_bytes())) == core_bytes()


def test_a_bundle_from_before_an_icon_and_a_balance_value_borrows_them():
    def forget(entries):
        editing("registry.json", lambda it: it["interface.window"]["icons"].pop("undo"))(entries)
        editing("registry.json", lambda it: it["balance.time"].pop("chance_events_per_day"))(entries)

    assert encode_bundle(decode_bundle(repacked(forget), core_bundle)) == core_bytes()


DAMAGE = {
    "not a bundle": lambda: b"pack_id: mod",
    "cut short": lambda: core_bytes()[:5000],
    "repacked": lambda: repacked(compression=zipfile.ZIP_DEFLATED),
    "checksum": lambda: repacked(editing("text.json", dict.clear), resign=False),
    "update the game": lambda: repacked(editing("manifest.json", lambda it: it.update(format_version=99))),
    "lacks 'registry.json'": lambda: repacked(lambda entries: entries.pop("registry.json")),
    "lacks balance.time": lambda: repacked(editing("registry.json", lambda it: it.pop("balance.time"))),
    "does not hold": lambda: repacked(editing("registry.json", lambda it: it.pop("item.food.monster_meat"))),
    "no kind": lambda: repacked(editing("registry.json", lambda it: it.update({"script.x": {}}))),
    "build_gold": lambda: repacked(
        editing("registry.json", lambda it: it["facility.food.cafeteria"].pop("build_gold"))
    ),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_damage_is_named(cause):
    with pytest.raises(BundleError, match=cause):
        decode_bundle(DAMAGE[cause]())


@given(place=st.integers(-400, 400), byte=st.integers(0, 255))
def test_one_changed_byte_in_the_zip_structure_is_refused_or_harmless(place, byte):
    content = bytearray(core_bytes())
    content[place] = byte
    try:
        bundle = decode_bundle(bytes(content))
    except BundleError:
        return
    assert encode_bundle(bundle) == core_bytes()
