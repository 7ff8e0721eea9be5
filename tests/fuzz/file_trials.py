"""Each trial spoils one file by its seed. The file must be refused in a line, or else play. It returns which."""

import hashlib
import io
import json
import random
import shutil
import zipfile
from collections import Counter
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from packc.diagnostics.finding import RefusalError, has_errors
from packc.diagnostics.text import render_text
from packc.pipeline import compile_packs
from tests.fuzz import valid_packs
from tests.fuzz.ordeal import act, draw, play_checked, play_wildly, provoke, reloaded, set_out, watchdog
from tests.fuzz.pack_trial import try_a_bundle
from tests.fuzz.spoiling import spoil_bytes, spoil_data, spoil_state, spoil_text
from tests.runtime.saves.keeping import FOUR_FILES, edit_manifest, edit_state, replace_world
from tests.runtime.test_random_play import look_at_everything
from tests.support import CORE, play, recorded
from thetree.autopilot import Autopilot
from thetree.bundles import open_bundle
from thetree.game import Game
from thetree.harness import HarnessGame
from thetree.playback import play_back
from thetree.saves import world_file
from thetree.saves.errors import SaveError
from thetree.saves.replays.file import read_replay, write_replay
from treec.emit.bundle import make_bundle
from treeschema.bundle import BundleError, encode_bundle
from treeschema.commands import StartExpedition

PLAYED, REFUSED = "played", "refused"
_FIRST_SETTLEMENT = 1800
_SHIPPED = ("harvest_fair", "hard_times", "rootlands", "lantern_murder", "a_bad_name")


def outcomes(trial, folder, seeds):
    counts = Counter()
    for seed in seeds:
        with TemporaryDirectory(dir=folder) as scratch, watchdog(), noting() as note:
            note(f"seed {seed}")
            counts[trial(Path(scratch), seed)] += 1
    return counts


def try_a_spoiled_pack(folder, seed):
    dice = random.Random(seed)
    pack = shutil.copytree(CORE.with_name(dice.choice(_SHIPPED)), folder / "pack")
    file = dice.choice(sorted(pack.rglob("*.yaml")))
    file.write_bytes(spoil_text(file.read_bytes(), dice))
    return try_a_folder(pack, seed)


def try_a_folder(pack, seed):
    try:
        content, findings = compile_packs([pack], cache=valid_packs.CACHE)
    except RefusalError:
        return REFUSED
    if has_errors(findings):
        assert "\0" not in render_text(findings)
        return REFUSED
    play_checked(Game.new(make_bundle(content), seed), 60)
    return PLAYED


def try_a_spoiled_bundle(folder, seed):
    dice, file = random.Random(seed), folder / "game.bundle"
    with noting() as note:
        file.write_bytes(_spoiled_bundle(dice, note))
        try:
            bundle = open_bundle(file)
        except BundleError as error:
            return refused(error)
        try_a_bundle(bundle, seed, 240, drawn=seed % 4 == 0)
    return PLAYED


def _spoiled_bundle(dice, note):
    if dice.random() < 0.1:
        return spoil_bytes(_sound_bundle(), dice)
    with zipfile.ZipFile(io.BytesIO(_sound_bundle())) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(entries.pop("manifest.json"))
    name = dice.choice([*["registry.json"] * 12, *entries])
    if name == "registry.json" and dice.random() < 0.7:
        # Each definition is sound by itself, but no compiler has seen them together.
        writer, definitions = valid_packs.Writer(dice.random()), json.loads(entries[name])
        writer.inventor.texts = sorted(json.loads(entries["text.json"]))
        changes = {key: writer.changed(key) for key in writer.some_shipped(6)}
        note([*changes])
        entries[name] = json.dumps(definitions | changes).encode()
    elif name.endswith(".json"):
        note(spoil_data(document := json.loads(entries[name]), dice))
        entries[name] = json.dumps(document).encode()
    else:
        entries[name] = spoil_bytes(entries[name], dice)
    manifest["checksums"] = {name: hashlib.sha256(content).hexdigest() for name, content in entries.items()}
    if dice.random() < 0.1:
        note(spoil_data(manifest, dice))
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in {"manifest.json": json.dumps(manifest), **entries}.items():
            archive.writestr(name, content)
    return output.getvalue()


def try_a_spoiled_save(folder, seed):
    dice, slot = random.Random(seed), folder / "slot"
    slot.mkdir()
    turn, which = divmod(seed, len(_sound_saves()))
    for name, content in _sound_saves()[which].items():
        (slot / name).write_bytes(content)
    with noting() as note:
        _spoil_save(slot, dice, turn + which * 150, note)
        try:
            game = Game.load(_grand_bundle(), slot)
        except SaveError as error:
            return refused(error)
        _go_on(game, dice, 60)
    return PLAYED


def _spoil_save(slot, dice, turn, note):
    luck, file = dice.random(), slot / dice.choice(FOUR_FILES)
    if luck < 0.03:
        file.write_bytes(spoil_bytes(file.read_bytes(), dice))
    elif luck < 0.06:
        note(spoil_data(manifest := json.loads((slot / "manifest.json").read_bytes()), dice))
        (slot / "manifest.json").write_text(json.dumps(manifest))
    elif luck < 0.1:
        replace_world(
            slot, world_file.compress(spoil_bytes(world_file.inflate((slot / "world.bin").read_bytes()), dice))
        )
    else:
        edit_state(slot, lambda state: note(spoil_state(state, dice, turn)))
    if luck > 0.85:
        edit_manifest(slot, content_digest="that of other packs")


def try_a_spoiled_replay(folder, seed):
    dice, file, sound = random.Random(seed), folder / "game.replay", _sound_replays()[seed % 2]
    with noting() as note:
        lines = [json.loads(line) for line in sound.splitlines()]
        note(spoil_data(dice.choice((lines[0], lines[-1], *dice.choices(lines, k=6))), dice))
        file.write_bytes(
            spoil_bytes(sound, dice) if dice.random() < 0.2 else "\n".join(map(json.dumps, lines)).encode()
        )
        try:
            replay = read_replay(file)
            game = Game.at_start_of(_grand_bundle(), replay)
        except SaveError as error:
            return refused(error)
        play_back(game, replay, until=game.minute + 120).describe()
        _go_on(game, dice, 5)
    return PLAYED


def _go_on(game, dice, minutes):
    """An edited game may be out of step with itself, as a room that is closed but has yet to notice. It must save."""
    if dice.random() < 0.1:
        draw(game, dice)
    play_wildly(game, minutes)
    look_at_everything(game)
    reloaded(game)


def refused(error):
    assert len(str(error).splitlines()) == 1
    assert len(str(error)) < 1000
    return REFUSED


@contextmanager
def noting():
    """A failure then says what was spoiled."""
    notes = []
    try:
        yield notes.append
    except BaseException as error:
        error.add_note(f"spoiled: {notes!r:.400}")
        raise


@cache
def _sound_bundle():
    return encode_bundle(valid_packs.built_in())


@cache
def _grand_bundle():
    with TemporaryDirectory() as scratch:
        return valid_packs.grand_bundle(Path(scratch))


@cache
def _sound_saves():
    """On the eve of a settlement in an inspection, in a raid and on an island; and on the next day, after an ending."""
    dice, evening = random.Random(0), HarnessGame.new(_grand_bundle())
    play_wildly(evening, _FIRST_SETTLEMENT - 140 - evening.minute, Autopilot.GREEDY)
    play_wildly(evening, 100, whims_every=2)
    games = inspected, raided, away, later = [evening.fork() for _ in range(4)]
    act(inspected, {"start_inspection": {}})
    act(raided, {"start_raid": "raid.root_gang"})
    assert set_out(away, dice)
    play_wildly(later, 300, Autopilot.GREEDY)
    act(later, {"start_inspection": {}})
    act(later, {"add_modifier": {"target": "demand", "percent": 500, "for_days": 1}})
    play_wildly(later, 120, Autopilot.GREEDY)
    act(later, {"end_game": "ending.house_of_lanterns"})
    saves = []
    for game in games:
        provoke(game, dice)
        play_wildly(game, 6, whims_every=1)
        assert game is not away or set_out(game, dice)
        with TemporaryDirectory() as scratch:
            game.saver.save(slot := Path(scratch, "slot"))
            saves.append({name: (slot / name).read_bytes() for name in FOUR_FILES})
    return saves


@cache
def _sound_replays():
    """Of a new game, and of a loaded one on an island."""
    games = [Game.new(_grand_bundle()), reloaded(play(Game.new(_grand_bundle()), 30))]
    games[1].submit(StartExpedition(island="island.rootlands"))
    replays = []
    for game in map(recorded, games):
        play_wildly(game, 65, whims_every=1)
        with TemporaryDirectory() as scratch:
            write_replay(file := Path(scratch, "game.replay"), game.recorder.replay())
            replays.append(file.read_bytes())
    return replays
