"""The words of the panels for goals, people and the law."""

from typing import Annotated

from packschema.markers import Text
from packschema.model import Model
from packschema.scalars import Label


class ProgressWords(Model):
    """Quests, rank, research and investments."""

    quests: Label
    rank: Label
    research: Label
    investments: Label
    active: Label
    done: Label
    failed: Label
    by: Annotated[str, Text(("time",))]
    take_on: Label
    study: Label
    invest: Label
    research_tip: Label
    rank_now: Label
    rank_tip: Label
    grow: Annotated[str, Text(("rank",))]
    can_grow: Annotated[str, Text(("rank",))]
    more: Annotated[str, Text(("count",))]
    full_grown: Label


class PeopleWords(Model):
    """Relationships, routes and duels."""

    characters: Label
    nobody: Label
    indifferent: Label
    points_left: Label
    reserve_tip: Label
    odds: Annotated[str, Text(("percent",))]
    route: Annotated[str, Text(("state",))]
    route_title: Label
    commit: Annotated[str, Text(("name",))]
    closes: Annotated[str, Text(("name",))]
    hold_back: Label
    duel: Annotated[str, Text(("round", "rounds"))]
    strike: Label
    strike_tip: Label
    guard: Label
    guard_tip: Label
    surrender: Label
    surrender_tip: Label
    flee: Label
    flee_tip: Label


class TalkWords(Model):
    """Dialogue, trade, rumours, memories and relations."""

    talk: Label
    with_whom: Annotated[str, Text(("name",))]
    say: Label
    about: Label
    trade: Label
    go_over: Annotated[str, Text(("name",))]
    free: Label
    has_heard: Label
    heard_nothing: Label
    memories: Label
    no_memories: Label
    selling: Label
    buying: Label
    left: Annotated[str, Text(("count",))]
    wanted: Annotated[str, Text(("count", "held"))]
    quantity: Label
    buy: Annotated[str, Text(("count", "gold"))]
    sell: Annotated[str, Text(("count", "gold"))]
    rumours: Label
    no_rumours: Label
    rumours_tip: Label
    strength: Label
    reach: Annotated[str, Text(("count", "here"))]
    raises_demand: Label
    lowers_demand: Label
    damning: Label
    testified: Label
    saw_it: Annotated[str, Text(("name",))]
    told: Annotated[str, Text(("teller", "name"))]
    hushed: Label
    gone: Label
    word_of_mouth: Label
    everything: Label
    relations: Label
    relations_tip: Label
    friends_and_foes: Annotated[str, Text(("friends", "foes"))]


class LawWords(Model):
    """Inspections, evidence and raids."""

    now: Label
    evidence: Label
    record: Label
    quiet: Label
    inspector: Annotated[str, Text(("status",))]
    raid: Annotated[str, Text(("name",))]
    raid_coming: Annotated[str, Text(("name",))]
    patrol_ends: Label
    points: Label
    likely: Annotated[str, Text(("verdict",))]
    chance: Label
    case: Label
    tip: Label
    wave: Label
    retreating: Label
    strength: Label
    door: Label
    lost: Label
    defense: Annotated[str, Text(("count",))]
    target: Label
    failure_heat: Annotated[str, Text(("heat",))]
    answered: Label
    no_evidence: Label
    level: Label
