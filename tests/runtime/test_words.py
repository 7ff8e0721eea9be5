"""The catalogues of words hold just the keys that the code uses, and the code fills in all their placeholders."""

import ast
import inspect
import re
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import asdict

import thetree
from packc.link.shapes import Record, record_of
from packschema import bundle
from packschema.markers import Text
from thetree.projections import goods, people
from thetree.state.authority import InspectionState
from thetree.state.construction import Hold, JobKind
from thetree.state.facilities import Policy, Reason
from thetree.state.guests import GuestState
from thetree.state.staff import Absence, StaffState
from thetree.state.talk import MemoryKind
from thetree.systems.expedition.using import Usage
from thetree.systems.inn.construction import placement
from thetree.systems.inn.services import running
from thetree.systems.law import evidence, raids, responses, testimony
from thetree.systems.place.facilities import terms
from thetree.systems.social import duels
from thetree.view import hud
from thetree.view.island import hud as island_hud
from thetree.view.island import manual
from thetree.view.menus import controls, preferences
from thetree.view.panels import build
from thetree.view.world.overlays import Overlay
from treec.game import TheTree
from treeschema import scalars
from treeschema.commands import Move
from treeschema.controls import KEY_PLACEHOLDERS, SLOTS, SPEEDS, Control
from treeschema.kinds.balance.economy import Rises
from treeschema.kinds.difficulty import Difficulty, Offered
from treeschema.kinds.fixture import Function
from treeschema.kinds.progress import Outcome
from treeschema.problems import Cause, Loss
from treeschema.routines import ShiftKind
from treeschema.space import Aspect, Zone
from treeschema.story_text import PRONOUNS
from treeschema.terms import PASSING
from treeschema.values import PERSON_NUMBERS, VALUES

SOURCE = Path(thetree.__path__[0])
MODELS = {name: record_of(kind.strict_model) for name, kind in TheTree().schema.kinds.items()}
CATALOGUES = {
    "say": MODELS["interface"],
    "phrase": MODELS["phrases"],
    "island_say": MODELS["island"].fields["screen"].shape,
    "island_phrase": MODELS["island"].fields["words"].shape,
}
"""Each is named after the function that takes its keys."""
RETIRED = "The game no longer says this."


def entries(record, stem=""):
    for name, member in record.fields.items():
        if isinstance(member.shape, Record):
            yield from entries(member.shape, f"{stem}{name}.")
        elif isinstance(member.shape.marker, Text) and member.info.description != RETIRED:
            yield stem + name, set(member.shape.marker.placeholders) - KEY_PLACEHOLDERS.keys()


@cache
def modules():
    return {path: ast.parse(path.read_text(encoding="utf-8")) for path in sorted(SOURCE.rglob("*.py"))}


def callee_of(call):
    return getattr(call.func, "attr", getattr(call.func, "id", ""))


def names_in(*nodes):
    strings = (it.value for node in nodes for it in ast.walk(node) if isinstance(it, ast.Constant))
    return {it for it in strings if isinstance(it, str) and it.isidentifier()}


def written_in(function):
    return names_in(ast.parse(inspect.getsource(function)))


def yielded_by(position, *functions):
    nodes = (it for function in functions for it in ast.walk(ast.parse(inspect.getsource(function))))
    return names_in(*(it.value.elts[position] for it in nodes if isinstance(it, ast.Yield)))


def passed_to(function, position, *callers):
    calls = (it for module in callers for it in ast.walk(modules()[Path(module.__file__)]) if isinstance(it, ast.Call))
    return names_in(*(it.args[position] for it in calls if callee_of(it) == function and len(it.args) > position))


@cache
def causes():
    """The key and the details of each error that names its cause. The view words `system` from the error behind it."""
    trees = [*modules().values(), ast.parse(inspect.getsource(bundle))]
    calls = (it for tree in trees for it in ast.walk(tree) if isinstance(it, ast.Call))
    errors = (it for it in calls if callee_of(it) in ("SaveError", "BundleError", "FileError") and it.args[1:])
    found = [(key, {word.arg for word in it.keywords}) for it in errors for key in names_in(it.args[1])]
    return [it for it in found if it[0] != "system"]


def patterns(node):
    """The keys that an expression may give, with `{}` for a computed part."""
    match node:
        case ast.Constant(str() as key):
            return [key]
        case ast.JoinedStr(parts):
            return ["".join(it.value if isinstance(it, ast.Constant) else "{}" for it in parts)]
        case ast.IfExp(_, one, other):
            return patterns(one) + patterns(other)
    return []


@cache
def computed():
    """What may stand for the `{}` of each computed key."""
    troubles = [*Reason, "out_of_stock", "beds_unmade"]
    switches = [name for name, usual in asdict(Policy()).items() if usual is False]
    return {
        "say": {
            "aspect.{}": Aspect,
            "build.{}": build._FLOORS,
            "causes.{}": {"damaged", *(key for key, _ in causes())},
            "controls.{}": controls._TOPICS,
            "controls.{}_how": controls._TOPICS,
            "dock.{}": hud.PANEL_KEYS.values(),
            "ending.{}": Outcome,
            "function.{}": Function,
            "keys.{}": [it.word for it in Control if it not in (*hud.PANEL_KEYS, *SPEEDS, *SLOTS)],
            "meter.{}": hud.METERS,
            "new_game.{}": Difficulty.model_fields.keys() - Offered.model_fields,
            "people.{}": Move,
            "people.{}_tip": Move,
            "policy.{}": switches,
            "policy.{}_tip": switches,
            "progress.{}": ["done", "failed"],
            "settings.{}": passed_to("setting", 0, preferences) | passed_to("labelled", 0, preferences),
            "settings.filter_{}": scalars.ContentFilter,
            "settings.filter_{}_tip": scalars.ContentFilter,
            "settings.pause_{}": preferences._PAUSES,
            "shift.{}": ShiftKind,
            "zone.{}": {*Zone} - {Zone.ANY},
        },
        "phrase": {
            "absence.{}": Absence,
            "advice.{}": {*Cause} - {Cause.UNSERVED, Cause.MISSED_WISH},
            "category.{}": scalars.LedgerCategory,
            "defense.{}": written_in(raids.defense_parts),
            "duel.{}": {"won", "lost", *passed_to("_end", 2, duels)},
            "duel.{}_{}": [(side, end) for side in ("owner", "opponent") for end in ("hits", "misses")],
            "facility.{}": Reason,
            "feeling.{}": PERSON_NUMBERS,
            "finding.{}": passed_to("add", 3, evidence, responses, testimony)
            | yielded_by(1, evidence._to_be_found, evidence._in_the_books),
            "guest.{}": GuestState,
            "haul.{}": written_in(goods._haul),
            "hold.{}": Hold,
            "inspection.{}": InspectionState,
            "job.{}": JobKind,
            "loss.{}": Loss,
            "memory.{}": MemoryKind,
            "mend.{}": troubles,
            "need.{}": scalars.Need,
            "part.{}": {
                *people._UTILITY_PARTS,
                *written_in(terms.price_factors),
                *written_in(running.verdict_parts),
                *("interruption", "let_down", "jostled", "goodwill", "wishes"),
            },
            "placement.{}": passed_to("note", 1, placement),
            "problem.{}": Cause,
            "reason.{}": PASSING,
            "rise.{}": Rises.model_fields,
            "rooms.{}": {*Zone} - {Zone.ANY},
            "pronoun.{}.{}": [(gender, form) for gender in scalars.Gender for form in PRONOUNS],
            "route.{}": scalars.RouteLock,
            "skill.{}": scalars.Skill,
            "staff.{}": StaffState,
            "task.{}": scalars.TaskType,
            "value.{}": [*VALUES, "action_points"],
            "verdict.{}": scalars.Verdict,
        },
        "island_say": {
            "{}.title": island_hud.WINDOW_KEYS.values(),
            "controls.{}": manual._TOPICS,
            "controls.{}_how": manual._TOPICS,
        },
        "island_phrase": {"deed.{}": [*scalars.Deed, "carrying"], "prompt.{}": Usage},
    }


FILLED_IN_ELSEWHERE = {
    r"reason\.(both|either)": {"first", "second"},
    r"reason\.(in|outside)_window": {"start", "end"},
    r"placement\.(locked|needs_shoring|too_many_cells)": {"count"},
    r"placement\.too_(low|high)": {"floor"},
    r"mods\.part_.*": {"name"},
    r"value\..*": {"count"},
    r"causes\..*": {"limit", "file", "packs", "needed", "free", "folder", "detail"},
    r"rooms\..*": {"name", "tag", "level"},
}
"""These keys are handed to a function that has their arguments."""


@cache
def uses(function):
    """Each key that the code names, with the arguments that it gives, and where."""
    groups, found = tuple(f"{name}." for name in CATALOGUES[function].fields), []
    for path, tree in modules().items():
        # A key that is handed on, as a tab's is, belongs to the catalogue of its layer.
        handed_on_to = "say" if "view" in path.relative_to(SOURCE).parts else "phrase"
        for node, callee, given in keys_in(tree):
            for pattern in patterns(node):
                is_key = pattern.startswith(groups) and re.fullmatch(r"[a-z_{}.]+(?<!\.json)", pattern)
                if callee == function or (callee not in CATALOGUES and function == handed_on_to and is_key):
                    members = computed()[function][pattern] if "{}" in pattern else [()]
                    keys = (pattern.format(*(it if isinstance(it, tuple) else (it,))) for it in members)
                    found += [(key, given, f"{path.name}:{node.lineno}") for key in keys]
    return found


def keys_in(node, callee="", given=frozenset()):
    """Each string, with the function that it is passed to and the keywords beside it."""
    if patterns(node):
        yield node, callee, given
        yield from (it for part in getattr(node, "values", ()) if not patterns(part) for it in keys_in(part))
        if isinstance(node, ast.IfExp):
            yield from (it for part in (node.body, node.orelse) if not patterns(part) for it in keys_in(part))
        return
    for child in ast.iter_child_nodes(node):
        if isinstance(node, ast.Call) and child in node.args:
            yield from keys_in(child, callee_of(node), {it.arg for it in node.keywords})
        else:
            yield from keys_in(child)


@pytest.mark.parametrize("function", CATALOGUES)
def test_every_key_that_the_code_uses_is_in_the_catalogue(function):
    known = dict(entries(CATALOGUES[function]))
    assert [f"{key} at {place}" for key, _, place in uses(function) if key not in known] == []


@pytest.mark.parametrize("function", CATALOGUES)
def test_every_key_of_the_catalogue_is_used(function):
    used = {key for key, _, _ in uses(function)}
    assert [key for key, _ in entries(CATALOGUES[function]) if key not in used] == []


@pytest.mark.parametrize("function", CATALOGUES)
def test_the_code_fills_in_every_placeholder_that_a_text_may_hold(function):
    known, unfilled = dict(entries(CATALOGUES[function])), []
    for key, given, place in uses(function):
        elsewhere = (names for pattern, names in FILLED_IN_ELSEWHERE.items() if re.fullmatch(pattern, key))
        if lacking := known.get(key, set()).difference(given, *elsewhere):
            unfilled.append(f"{key} at {place} lacks {sorted(lacking)}")
    assert unfilled == []


def test_each_error_gives_the_details_that_the_words_of_its_cause_hold():
    known = dict(entries(CATALOGUES["say"]))
    assert [key for key, given in causes() if known[f"causes.{key}"] - {"name", "reason"} != given] == []


def test_each_overlay_has_a_legend():
    assert [*MODELS["legends"].fields] == ["tones", *Overlay]
