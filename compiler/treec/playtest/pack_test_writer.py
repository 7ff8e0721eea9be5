"""Writes the way that a search found as a pack test."""

import re
from collections.abc import Iterator
from concurrent.futures import Executor
from typing import Any

import yaml

from thetree.autopilot import Autopilot
from thetree.game import DEFAULT_LANGUAGE
from thetree.saves.replays.file import Order
from treec.analysis.content import Content
from treec.playtest.pack_tests import PackTestCase, hushed, run_case
from treec.playtest.records import Coverage
from treec.playtest.search import Found, search
from treec.playtest.suite import foreign_to
from treec.playtest.targets import Target
from treec.playtest.workers import pack_up
from treeschema.bundle import Bundle
from treeschema.commands import ChooseEventOption
from treeschema.kinds.difficulty import Offered
from treeschema.kinds.pack_test import Awaited, PackTest
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter

_USUAL_WAIT = Awaited.model_fields["within_minutes"].default
_UNBROKEN = 10**9
Step = dict[str, Any]


def tests_for(
    content: Content, pool: Executor, bundle: Bundle, target: Target, seeds: range, days: int
) -> Iterator[str | Coverage]:
    """Yields for each seed a test that has been seen to pass, or else what the search saw.

    The search plays as a test does: nobody keeps the inn, and other packs' events are still unless it needs them.
    """
    given, packs = content.library.given, content.pack_set.packs
    pack = packs[max(given & content.authors(target.event) or given or packs, key=[*packs].index)]
    others = sorted(content.pack_set.visible[pack.id] - {pack.id})
    settings = [list[str]()] * (pack.id in content.authors(target.event)) + [others] * bool(others)
    words = re.sub(r"[^a-z0-9]+", "_", f"{target.event.split('.', 2)[-1]} {target.name}").strip("_")
    key = f"test.{target.event.split('.')[1]}.reaches_{words}"
    for seed in seeds:
        result: str | Coverage = Coverage()
        for other_events in settings:
            foreign = foreign_to(content, (pack.id, *other_events))
            (found,) = search(pool, hushed(bundle, foreign), target, range(seed, seed + 1), days, (Autopilot.NONE,))
            result = found.coverage if isinstance(found, Found) else found
            if isinstance(found, Found):
                fields = _fields(found, target, other_events, pack.manifest.language, _chosen(content, found))
                case = PackTestCase(key, PackTest.model_validate(fields), pack.manifest.language, foreign)
                if run_case(pack_up(bundle), case).failure is None:
                    result = _render(key, fields)
                    break
        yield result


def _chosen(content: Content, found: Found) -> dict[str, str]:
    """Gives the game's scenario and difficulty, unless they are the packs' defaults."""
    setup = found.replay.start.setup
    chosen = {"scenario": setup.scenario, "difficulty": setup.difficulty}
    return {name: key for name, key in chosen.items() if (it := content.get(key, Offered)) and not it.default}


def _fields(
    found: Found, target: Target, other_events: list[str], language: str, given: dict[str, str]
) -> dict[str, Any]:
    content_filter, steps = found.plan.content_filter, [*_steps(found, target)]
    if found.words:
        lang = {} if language == DEFAULT_LANGUAGE else {"lang": DEFAULT_LANGUAGE}
        steps.append({"expect_text": {"contains": str(found.words), **lang}})
    fields: dict[str, Any] = {"seed": found.plan.seed}
    given = given | ({"content_filter": content_filter.value} if content_filter is not ContentFilter.NONE else {})
    fields |= {"given": given} if given else {}
    return fields | ({"other_events": other_events} if other_events else {}) | {"steps": steps}


def _steps(found: Found, target: Target) -> Iterator[Step]:
    """An event is left out if its answers never matter, since a test answers it as the search did."""
    answers = [it.answered for it in found.steps if it.answered]
    told = {target.event, *(it.answered.event_id for it in found.steps if it.answered and it.matters)}
    now, talk, is_at_target = found.replay.start.minute, "", False
    for order in (it for it in found.replay.entries if isinstance(it, Order)):
        name, payload = order.command.type, order.command.payload
        if name != ChooseEventOption.command:
            yield from [{"wait_minutes": order.minute - now}] if order.minute > now else []
            yield {"command": {name: {field: it for field, it in payload.items() if it is not None}}}
            now = order.minute
        elif answers and answers[0].instance_id == payload["instance_id"] and (menu := answers.pop(0)).event_id in told:
            yield from [_wait_for(menu.event_id, order.minute - now)] if menu.conversation_id != talk else []
            yield {"choose": payload["choice"]}
            now, talk = order.minute, menu.conversation_id
            is_at_target = menu.event_id == target.event and now >= found.openings[-1]
    if not is_at_target:
        # An event without choices may have come before, with other words.
        skipped = max(found.openings[-2] + 1 - now, 0) if found.openings[1:] else 0
        yield from [{"wait_minutes": skipped}] if skipped else []
        yield _wait_for(target.event, found.minute - now - skipped)


def _wait_for(event_id: str, minutes: int) -> Step:
    longer = {"within_minutes": minutes + MINUTES_PER_DAY} if minutes > _USUAL_WAIT else {}
    return {"wait_for": {"event": event_id, **longer}}


def _render(key: str, fields: dict[str, Any]) -> str:
    def pair(name: str, value: object) -> str:
        flow = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=_UNBROKEN)
        return f"{name}: {flow.strip()[1:-1]}"

    head = [f"  {pair(name, it)}" for name, it in fields.items() if name != "steps"]
    steps = [f"    - {pair(*it)}" for step in fields["steps"] for it in step.items()]
    return "\n".join([f"{key}:", *head, "  steps:", *steps, ""])
