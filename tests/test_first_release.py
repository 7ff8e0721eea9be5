"""What the first release wrote opens whole, and what its writers wrote validates."""

import json
import re

import msgspec
import pytest

from packc.api import build_bundle
from tests.released import FIRST_RELEASE, unpack_bundle, unpack_packs
from tests.runtime.saves.keeping import lost, plain_world
from tests.support import CACHE, CORE, choose, play, write_pack
from thetree.autopilot import Autopilot
from thetree.bundles import BUILT_IN_BUNDLE, find_text, open_bundle
from thetree.game import Game
from thetree.projections import expedition, island
from thetree.projections.words import Translator
from thetree.saves import migrations, world_file
from thetree.saves.replays.file import read_replay
from thetree.state.message import Message
from tools.freeze_save import facts_of
from treeschema.bundle import decode_bundle
from treeschema.values import VALUES

STORY_KINDS = ("event.", "ending.", "quest.", "annal.", "owner_action.")
FACTS = json.loads((FIRST_RELEASE / "facts.json").read_text())
AT_MIRAS_QUESTION = FIRST_RELEASE / "in_confidence"
"""A save that waits for an answer to `event.mira.in_confidence`, which had no script then."""


@pytest.fixture(scope="module", params=["released", "today's"])
def bundle(request, tmp_path_factory):
    released = request.param == "released"
    return open_bundle(unpack_bundle(tmp_path_factory.mktemp("bundle")) if released else BUILT_IN_BUNDLE)


def what_is_kept(game):
    dialog = game.dialog()
    kept = facts_of(game) | {
        "gold": game.top_bar().gold,
        "events": game.history.events_happened(),
        "open_event": dialog and dialog.event_id,
    }
    if game.is_away:
        kept["square"] = [int(it // 32) for it in game.project(island.scene).owner.at]
        kept["pack"] = [list(it) for it in game.project(expedition.pack_view).slots if it]
    return kept


@pytest.mark.parametrize("name", FACTS)
def test_no_field_of_its_saves_is_lost(name):
    world = migrations.migrate(plain_world(FIRST_RELEASE / name), 1)
    rewritten = world_file.encode(world_file.decode(msgspec.msgpack.encode(world)))
    assert lost(world, msgspec.msgpack.decode(rewritten)) == []


@pytest.mark.parametrize("name", FACTS)
def test_its_saves_open_whole_and_play_on(bundle, name, tmp_path):
    game = Game.load(bundle, FIRST_RELEASE / name)
    assert (what_is_kept(game), game.violations()) == (FACTS[name], [])
    play(game, 120, Autopilot.NONE if game.is_away else Autopilot.CAREFUL).saver.save(tmp_path / "slot")
    assert (game.minute, game.violations()) == (FACTS[name]["minute"] + 120, [])
    assert Game.load(bundle, tmp_path / "slot").digest() == game.digest()


@pytest.fixture(scope="module")
def then_and_now(tmp_path_factory):
    return open_bundle(unpack_bundle(tmp_path_factory.mktemp("bundle"))), open_bundle(BUILT_IN_BUNDLE)


def test_every_text_that_its_saves_can_quote_is_still_there_in_both_languages(then_and_now):
    then, now = then_and_now
    found = {key: find_text(now, key) for key in then.source_text if not key.startswith("interface.")}
    assert [key for key, it in found.items() if not (it and "ja" in it[0].versions(it[1]))] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_text_that_is_retired_or_has_come_to_vary_reads_in_its_saves_as_it_did(then_and_now, language):
    """Its saves hold values and names for each text, and nothing that would pick a branch."""
    then, now = then_and_now
    varies = re.compile(r"\{(if |random,|cycle,|sequence,|\w+, plural,)").search
    keys = [*now.registry.definitions["retired.core.first_release"].texts]
    keys += [key for key in then.source_text if key.startswith(STORY_KINDS) and varies(now.source_text[key])]
    roles = {
        role: Message("character.pike.display_name") for it in then.registry.events.values() for role in it.participants
    }
    arguments = dict.fromkeys(VALUES, 2) | roles | {"target": roles["pike"]}
    old, new = (
        {key: Translator(it, language).paragraphs(Message(key, arguments)) for key in keys} for it in then_and_now
    )
    assert new == old


def test_its_open_event_that_has_become_a_conversation_goes_on_from_the_same_choices(then_and_now, tmp_path):
    then, now = (Game.load(it, AT_MIRAS_QUESTION) for it in then_and_now)
    assert now.dialog().paragraphs == then.dialog().paragraphs
    assert choose(now, "how_far").ok
    now.saver.save(tmp_path / "slot")
    now = Game.load(then_and_now[1], tmp_path / "slot")
    for game in (then, now):
        assert choose(game, "watch_the_pot").ok
        assert (game.dialog(), game.violations()) == (None, [])
    assert what_is_kept(now) == what_is_kept(then)
    # The tables and the choice's gift of Faith have been retuned since.
    for name in ("balance_versions", "faith", "faith_lifetime"):
        setattr(then._sim.state.standing, name, getattr(now._sim.state.standing, name))
    assert (now._sim.state.standing, now._sim.state.society) == (then._sim.state.standing, then._sim.state.society)


PAY = "{do: [{set_flag: mira_saw_the_top}, {add_ledger_entry: {gold: 500}}]}"
NEW_CHOICES = "{choices: {listen: {text: Listen}}}"


@pytest.mark.parametrize(
    ("script", "offered"),
    [
        (f"[{NEW_CHOICES}, {PAY}, {{choices: {{later: {{text: Later}}}}}}]", ["later"]),
        (f"[{PAY}, {{choices: {{go: {{text: Go, script: [{{choices: {{later: {{text: Later}}}}}}]}}}}}}]", ["later"]),
        (f"[{PAY}, {NEW_CHOICES}]", ["listen"]),
        (f"[{NEW_CHOICES}, {PAY}, {{choices: {{nod: {{text: Nod}}}}}}]", None),
    ],
)
def test_its_open_event_passes_over_all_that_a_script_puts_before_its_choices_or_else_closes(script, offered, tmp_path):
    mod = write_pack(tmp_path / "mod", f"event.mira.in_confidence: {{override: true, script: {{replace: {script}}}}}")
    game = Game.load(decode_bundle(build_bundle([mod, CORE.with_name("rootlands")], CACHE)), AT_MIRAS_QUESTION)
    assert (game.dialog() and [it.name for it in game.dialog().choices]) == offered
    assert not offered or choose(game, offered[0]).ok
    assert (game.dialog(), game.top_bar().gold) == (None, 6176)


def test_its_replay_opens(bundle):
    replay = read_replay(FIRST_RELEASE / "two_days.replay")
    assert (Game.at_start_of(bundle, replay).seed, replay.end.minute) == (7, 3240)


def test_its_bundle_is_still_the_one_that_its_replay_names(tmp_path):
    named = read_replay(FIRST_RELEASE / "two_days.replay").start.content_digest
    assert open_bundle(unpack_bundle(tmp_path)).content_digest == named


@pytest.mark.parametrize("names", [("harvest_fair", "hard_times"), ("rootlands",), ("core", "rootlands")])
def test_its_packs_build(names, tmp_path):
    built = decode_bundle(build_bundle(unpack_packs(tmp_path, *names)))
    assert {pack.pack_id for pack in built.packs} == {"core", *names}
