"""The first release's saves read and go on as they did, though core's story has been rewritten since."""

import re

import pytest

from packc.api import build_bundle
from tests.released import FIRST_RELEASE, unpack_bundle
from tests.support import CACHE, CORE, choose, write_pack
from thetree.bundles import BUILT_IN_BUNDLE, open_bundle
from thetree.game import Game
from thetree.projections.words import Translator
from thetree.state.message import Message
from tools.freeze_release import what_is_kept
from treeschema.bundle import decode_bundle
from treeschema.values import VALUES

STORY_KINDS = ("event.", "ending.", "quest.", "annal.", "owner_action.")
AT_MIRAS_QUESTION = FIRST_RELEASE / "in_confidence"
"""A save that waits for an answer to `event.mira.in_confidence`, which had no script then."""


@pytest.fixture(scope="module")
def then_and_now(tmp_path_factory):
    return open_bundle(unpack_bundle(tmp_path_factory.mktemp("bundle"))), open_bundle(BUILT_IN_BUNDLE)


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
