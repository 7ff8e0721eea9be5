"""Writes small stories at random, whose parts wait for each other in ways that may or may not be possible."""

import random

PLOTS = 5
_HOURS = ("00:00", "06:00", "07:00", "09:00", "12:00", "15:00", "18:00", "22:00")
_DELAYS = (0, 1, 60, 180, 360, 720, 1440)
_ROOM, _GUEST, _ITEM = "facility.t.room", "guest.t.caller", "item.t.loaf"
_PLACES = (_ROOM, _ROOM, "facility.food.cafeteria", "facility.service.reception", "facility.work.kitchen")
_CALLERS = (_GUEST, "guest.traveller", "guest.pilgrim")


def story(seed):
    """Gives a pack's definitions, and for each flag that only marks a place in them, the keys that lead there."""
    dice, marks = random.Random(seed), {}
    definitions = _inn(dice)
    for number in range(PLOTS):
        definitions |= _Plot(dice, f"p{number}", marks).definitions()
    return definitions, marks


def _some(dice, percent, **fields):
    return {name: value for name, value in fields.items() if dice.randrange(100) < percent}


def _inn(dice):
    pick = dice.choice
    room = {"display_name": "Room", "footprint": {"width": 3}, "build_gold": 100, "capacity": 2, "tags": ["food"]}
    room |= {"base_price": 5, "base_quality": 70, "need_effects": {"hunger": -60, "leisure": -40}}
    room |= _some(
        dice,
        20,
        base_price=pick((0, 90, 190, 290, 900)),
        base_quality=pick((5, 40, 100)),
        need_effects={pick(("hunger", "leisure", "hygiene")): pick((-60, -5, 30))},
        opening_hours=dice.sample(_HOURS, 2),
        risk_level=pick((30, 60, 100)),
        staff_min=pick((1, 3)),
        base_service_minutes=pick((1, 200, 900)),
        inventory_inputs={_ITEM: 1},
    )
    wealth = pick((0, 10, 200, 2000))
    guest = {"display_name": "Caller", "arrivals_per_day": 15, "wealth_min": wealth // 2, "wealth_max": wealth}
    guest |= {"starting_needs": {"hunger": 70, "leisure": 50}} | _some(
        dice, 20, arrivals_per_day=0, min_quality=pick((45, 72, 100)), risk_tolerance=pick((0, 100)), unlock_rank=2
    )
    recipe = {"inputs": {"item.food.root_vegetables": 1}, "outputs": {_ITEM: 4}, "station": "facility.work.kitchen"}
    return {
        _ROOM: room,
        _GUEST: guest,
        _ITEM: {"display_name": "Loaf"},
        "recipe.t.loaf": recipe | {"minutes": pick((10, 30, 400, 800))},
        "layout.first_boughs": {"override": True, "rooms": {"t": {"facility": _ROOM, "x": -10, "y": 0}}},
    }


class _Plot:
    """A few definitions that share names with no others, so that one dead end does not stop the whole pack."""

    def __init__(self, dice, name, marks):
        self.dice, self.pick, self.marks = dice, dice.choice, marks
        self.events = [f"event.t.{name}_{letter}" for letter in "abcd"]
        self.quest, self.research = f"quest.t.{name}", f"research.t.{name}"
        self.flags, self.counter = [f"{name}_x", f"{name}_y"], f"{name}_n"

    def definitions(self):
        first, *later = self.events
        made = {first: self.event(first, self.pick(("morning", "morning", "anytime")), conditions=(0, 0, 0, 1))}
        made |= {key: self.event(key, self.trigger(), conditions=(0, 1, 1, 2)) for key in later}
        named = {"display_name": "Name", "description": "Words."}
        made[self.quest] = named | {
            "started_by": self.pick(("itself", "itself", "player", "action")),
            "conditions": self.conditions(0, 0, 1),
            "goals": self.conditions(1, 1, 2),
            "actions": self.actions(),
            **_some(self.dice, 50, deadline_minutes=self.pick(_DELAYS[1:])),
        }
        made[self.quest] |= {"failure_actions": self.actions()} if "deadline_minutes" in made[self.quest] else {}
        made[self.research] = named | {"faith": 0, "minutes": self.pick((1, 60, 360))}
        made[self.research] |= {"conditions": self.conditions(0, 1), "actions": self.actions()}
        return made

    def trigger(self):
        pick = self.pick
        return pick(
            [
                *["anytime"] * 4,
                *["scheduled"] * 4,
                "morning",
                "day_started",
                {"guest_entered": {"guest": pick(_CALLERS)}},
                {pick(("service_started", "service_completed")): {"facility": pick(_PLACES)}},
                {"event_instance_ready": {"event": pick(self.events)}},
            ]
        )

    def event(self, key, trigger, conditions):
        dice, pick = self.dice, self.pick
        event = {"title": "Title", "trigger": trigger, "conditions": self.conditions(*conditions)}
        event |= {"automatic_actions": self.actions(f"{key}.automatic_actions")}
        event |= _some(dice, 15, start_window=dice.sample(_HOURS, 2), expires_after=pick(_DELAYS[2:]), chance=80)
        event |= _some(dice, 15, participants={"who": {"guest": pick(("any", *_CALLERS))}})
        event |= _some(dice, 50, fallback_actions=self.actions()) if "expires_after" in event else {}
        event |= pick(({}, {}, {}, {"once_scope": "per_day"}, {"once_scope": "none", "cooldown_minutes": 300}))
        form = pick(("background", "background", "variants", "choices", "choices", "script"))
        if form == "script":
            branch = {"if": self.conditions(1), "then": [{"do": self.marked(f"{key}.script.if")}]}
            steps = ["Words.", {"label": "top"}, {"choices": self.choices(f"{key}.script.choices")}, branch]
            if dice.randrange(3) == 0:
                steps[2]["choices"]["yes"] |= {"once": True, "script": [{"goto": "top"}]}
            return event | {"script": steps}
        event["text"] = "Words."
        if form == "variants":
            return event | {"variants": {it: {"conditions": self.conditions(1), "text": "Other."} for it in "uvw"}}
        return event | ({"choices": self.choices(f"{key}.choices")} if form == "choices" else {"foreground": False})

    def choices(self, at):
        return {
            name: {"text": "Answer", "conditions": self.conditions(0, 0, 1), "actions": self.marked(f"{at}.{name}")}
            for name in ("yes", "no")
        }

    def marked(self, at):
        self.marks[flag := f"mark_{len(self.marks)}"] = at
        return [{"set_flag": flag}, *self.actions()]

    def actions(self, at=None):
        actions = [self.action() for _ in range(self.pick((0, 1, 1, 2)))]
        if at and self.dice.randrange(4) == 0:
            branch = {"conditions": self.conditions(1), "then": self.marked(f"{at}.if"), "else": self.actions()}
            actions.insert(self.dice.randrange(len(actions) + 1), {"if": branch})
        return actions

    def action(self):
        pick = self.pick
        when = pick(({"after_minutes": pick(_DELAYS[1:])},) * 2 + ({}, {"at": pick(_HOURS)}, {"after_days": 1}))
        call = {"event": pick(self.events[1:]), "repeat": True, **when, **_some(self.dice, 20, if_unmet="wait")}
        rare = [
            {"start_quest": self.quest},
            {"clear_flag": pick(self.flags)},
            {"set_counter": {"name": self.counter, "value": pick((0, 2, f"counter.{self.counter} * 2"))}},
            {"cancel_event": pick(self.events[1:])},
            {"create_task": {"minutes": 10, "then_event": pick(self.events[1:])}},
            {"spawn_guest": {"guest": _GUEST}},
            {"add_value": {"influence": pick((10, 40))}},
            {"random": {side: {"actions": [{"set_flag": flag}]} for side, flag in zip("ab", self.flags, strict=True)}},
        ]
        count = {"add_counter": {"name": self.counter, "amount": pick((1, 1, 2, -1))}}
        return pick(
            [
                *[{"schedule_event": call}] * 3,
                *[{"set_flag": pick(self.flags)}] * 2,
                count,
                count,
                pick(rare),
                pick(rare),
            ]
        )

    def conditions(self, *counts):
        return [self.condition() for _ in range(self.pick(counts))]

    def condition(self):
        pick = self.pick
        test = pick(("gte", "gte", "gte", "lte", "eq"))
        rare = [
            {"quest_done": self.quest},
            {"quest_active": self.quest},
            {"researched": self.research},
            {"entity_exists": _GUEST},
            {"influence": {test: pick((0, 10, 30))}},
            {"not": {"happened": pick(self.events)}},
            {"any": [{"has_flag": pick(self.flags)}, {"day": {test: 2}}]},
            f"counter.{self.counter} + day > {pick((1, 3))}",
        ]
        usual = [
            {"has_flag": pick(self.flags)},
            {"not_has_flag": pick(self.flags)},
            {"happened": pick(self.events)},
            {"counter": {"name": self.counter, test: pick((1, 2, 3))}},
            {"day": {test: pick((1, 2, 2, 3))}},
            {"time_in_window": self.dice.sample(_HOURS, 2)},
        ]
        return pick([*usual, pick(rare), pick(rare)])
