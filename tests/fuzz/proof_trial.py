"""Holds what the compiler calls impossible in a random story against what happens when it is played."""

import json
import random
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from packc.diagnostics.fingerprints import identify
from packc.pipeline import compile_packs
from tests.fuzz.stories import story
from tests.support import CACHE, choose, quiet_core, write_pack
from thetree.game import Game
from thetree.state.progress import QuestState
from thetree.timetable import TIMETABLE
from treec.emit.bundle import make_bundle
from treeschema.commands import StartQuest, StartResearch
from treeschema.triggers import Fact
from treeschema.variables import HappenedVar, QuestDoneVar, ResearchedVar

MINUTES = 2 * 1440 + 120
_OF_A_DEFINITION = ("unreachable-event", "unreachable-content", "event-cycle", "unworkable")
_OF_A_BRANCH = ("impossible-condition", "unreachable-step", "shadowed")
_MILESTONES = {"event": HappenedVar, "quest": QuestDoneVar, "research": ResearchedVar}


class Trial(NamedTuple):
    claims: dict[str, str]
    """What is said never to happen, by the keys that lead to it, and what says so."""
    happenings: set[str]

    @property
    def refuted(self):
        return {key: why for key, why in self.claims.items() if key in self.happenings}


def try_the_proofs(folder, seed, games=1, cache=CACHE):
    definitions, marks = story(seed)
    text = "".join(f"{key}: {json.dumps(it)}\n" for key, it in definitions.items())
    pack = write_pack(folder / str(seed), text)
    (pack / "quiet.yaml").write_text(quiet_core())
    content, findings = compile_packs([pack], cache=cache)
    assert all(content.facts[key].sound for key in definitions), findings
    rules, reached = content.story.possible
    milestones = {key: make(key) for key in definitions if (make := _MILESTONES.get(key.partition(".")[0]))}
    claims = {key: "the fixed point" for key, it in milestones.items() if it in rules and it not in reached}
    for finding, subject, _ in identify(findings):
        if key := _claim(finding, subject.at, definitions):
            claims[key] = f"{finding.code}: {finding.message}"
    # A story with a dead end is refused, though the game can play it as well as any.
    bundle = make_bundle(content)
    return Trial(claims, {it for game in range(games) for it in _play(bundle, seed + game, definitions, marks)})


def _claim(finding, at, definitions):
    """Gives the keys that lead to what a finding says never happens, if it says that of a whole thing."""
    key, keys = ".".join(at.split(".")[:3]), at.split(".")[3:]
    if key not in definitions:
        return None
    if finding.code == "mistimed":
        # It speaks of one way to start, which is the last word only where there is no other.
        named = finding.message.removeprefix("`").partition("`")[0]
        return named if named in definitions and _ways_to_start(named, definitions) <= 1 else None
    if finding.code in _OF_A_DEFINITION:
        return None if finding.code == "event-cycle" and "first" not in finding.message else key
    if finding.code not in _OF_A_BRANCH or {"any", "not", "else"} & {*keys} or "always" in finding.message:
        return None
    if keys[0] == "script" and keys[1:2] == ["if"]:
        return f"{key}.script.if"
    tested = next((place for place, it in enumerate(keys) if it in ("conditions", "goals")), len(keys))
    return ".".join([key, *keys[:tested]])


def _ways_to_start(key, definitions):
    written = json.dumps(definitions)
    calls = written.count(f'"schedule_event": {{"event": "{key}"') + written.count(f'"then_event": "{key}"')
    return calls + (definitions[key].get("trigger") != "scheduled")


def _play(bundle, seed, definitions, marks):
    """A player who answers at once, at random, and takes up whatever is on offer."""
    dice, seen = random.Random(seed), set()

    def hear(sim, fact):
        if fact.event_type is Fact.EVENT_INSTANCE_READY:
            seen.add(fact.payload["event"])
        elif fact.event_type is Fact.SERVICE_COMPLETED:
            seen.update((fact.payload["facility"], fact.payload["guest"]))

    game = Game.new(bundle, seed, timetable=replace(TIMETABLE, subscribers=(hear,)))
    state, pages_read = game._sim.state, 0
    orders = [StartQuest(quest=key) for key in definitions if key.startswith("quest.")]
    orders += [StartResearch(research=key) for key in definitions if key.startswith("research.")]
    for minute in range(MINUTES):
        for _ in range(10):
            if state.story.open and (dialog := game.dialog()):
                choose(game, dice.choice([it.name for it in dialog.choices if not it.unavailable_because]))
        if minute % 10 == 0:
            game.submit(dice.choice(orders))
        if unread := state.pages.count - pages_read:
            told = (line for page in state.pages.entries[-unread:] for line in (*page.question, *page.texts))
            seen.update(line.key.removesuffix(".text") for line in told if ".variants." in line.key)
            pages_read += unread
        game.step()
    seen.update(marks[flag] for flag in state.standing.flags.keys() & marks.keys())
    seen.update(key for key, it in state.progress.quests.items() if it.state is QuestState.DONE)
    seen.update(state.progress.researched)
    seen.update(f"recipe.{key.partition('.')[2]}" for key in state.goods.created)
    return {it for it in seen if ".t." in it}


def tally(trials):
    """Counts the claims by what makes them, and the happenings by their kind."""
    counts = Counter(why.partition(":")[0] for it in trials for why in it.claims.values())
    return counts + Counter(key.partition(".")[0] for it in trials for key in it.happenings)
