"""What the story's analyses prove: for each kind of fault, some ways to commit it, and sound packs that look alike."""

import pytest

from tests.compiler.desk import does, event, needs, override, schedules

AGAIN = "once_scope: none"
OK = "choices: {ok: {text: Ok}}"
QUIET = "foreground: false"
COUNTS = "add_counter: {name: n}"
PAYS = "add_ledger_entry: {gold: -10}"
REX = "character.t.rex"


def later(name, *lines):
    return event(name, *lines, trigger="scheduled")


def anytime(name, *lines):
    return event(name, *lines, trigger="anytime")


def on(trigger, *lines, name="a"):
    return event(name, *lines, trigger=f"{{{trigger}}}" if ":" in trigger else trigger)


def choices(**actions):
    listed = (f"{name}: {{text: T, actions: [{f'{{{it}}}' if it else ''}]}}" for name, it in actions.items())
    return f"choices: {{{', '.join(listed)}}}"


def define(key, *fields):
    return f"{key}: {{{', '.join(fields)}}}\n"


def quest(*fields, goal="gold: {gte: 1}"):
    return define("quest.t.q", "display_name: Q", "description: D", f"goals: [{{{goal}}}]", *fields)


def research(name, *fields, minutes=10):
    return define(f"research.t.{name}", "display_name: R", "description: D", "faith: 1", f"minutes: {minutes}", *fields)


def room(*fields):
    return define("facility.t.r", "extends: facility.food.cafeteria", *fields)


def rex(*fields):
    return define(REX, "display_name: Rex", *fields)


def raid(*fields):
    return define("raid.t.r", "display_name: R", "waves: [{threat_strength: 5}]", "objectives: [gold]", *fields)


def awaits(test):
    return anytime("z", needs(f"counter: {{name: n, {test}}}"))


def duel(won, lost):
    return f"start_duel: {{with: {REX}, won_event: event.t.{won}, lost_event: event.t.{lost}}}"


def again(name, minutes):
    return schedules(name, f"after_minutes: {minutes}, repeat: true")


ENDING = define("ending.t.e", "title: T", "text: T", "outcome: won")
HOURS = needs("time_in_window: [08:00, 12:00]")
RANKS = "rank_requirements: [[{has_flag: f}], [], [], [], [], []]"

CONTENT, EVENT, STEP, LATE, FLOOD = "unreachable-content", "unreachable-event", "unreachable-step", "mistimed", "flood"
TAG = "unknown-reference"

FAULTY = {
    # What gates what
    "a goal that is its own reward": (quest("actions: [{set_flag: f}]", goal="has_flag: f"), CONTENT, "goals", "`f`"),
    "a quest that nothing starts": (
        quest("started_by: action") + anytime("a", needs("quest_done: quest.t.q")),
        *(CONTENT, "started_by", "start_quest"),
    ),
    "researches that need each other": (
        research("a", "research_requirements: [research.t.b]") + research("b", "research_requirements: [research.t.a]"),
        *(CONTENT, "research.t.a", "`research.t.a` → `research.t.b` → `research.t.a`"),
    ),
    "a room whose research needs the room": (
        room("research_requirements: [research.t.a]") + research("a", needs("entity_exists: facility.t.r")),
        *(CONTENT, "facility.t.r", "can never be built"),
    ),
    "a quest that waits for the event that waits for it": (
        quest(goal="happened: event.t.a") + event("a", needs("quest_done: quest.t.q")),
        *(EVENT, "quest_done", "the end of `quest.t.q`"),
    ),
    "a rank that needs a later rank": (
        override("balance.economy", RANKS) + event("a", needs("rank: {gte: 3}"), does("set_flag: f")),
        *(EVENT, "rank", "rank 2"),
    ),
    "a guest who is let in by their own visit": (
        define("guest.t.g", "extends: guest.pilgrim", needs("has_flag: f"))
        + on("guest_entered: {guest: guest.t.g}", does("set_flag: f")),
        *(EVENT, "guest_entered", "`guest.t.g`"),
    ),
    "an investment that unlocks itself": (
        define(
            "investment.t.i",
            "display_name: I, description: D, gold: 1, days: 1",
            needs("has_flag: f"),
            "actions: [{set_flag: f}]",
        ),
        *(CONTENT, "has_flag", "can never be made"),
    ),
    "a character who is met by speaking to them": (
        rex(needs("has_flag: f"))
        + define(
            "owner_action.t.o", "display_name: O", f"target_filter: {{characters: [{REX}]}}", "actions: [{set_flag: f}]"
        ),
        *(CONTENT, "has_flag", "can never be known"),
    ),
    "an ending that nothing brings": (ENDING, CONTENT, "ending.t.e", "end_game"),
    "a raid that never comes": (raid("repelled_event: event.t.a") + later("a"), CONTENT, "raid.t.r", "daily_chance"),
    "a raid drawn by night": (
        raid("daily_chance: 50", needs("time_in_window: [22:00, 04:00]")),
        *(CONTENT, "raid.t.r", "06:00"),
    ),
    "a duel that cannot be won": (
        rex("fighter: {armor: 100}") + event("a", does(duel("b", "c"))) + later("b") + later("c"),
        *(STEP, "won_event", "their `armor` is 100"),
    ),
    "a chore for a role that does none": (
        define("role.t.r", "display_name: R, permitted_task_tags: [serve], base_wage: 1")
        + event("a", does("create_task: {minutes: 5, role: role.t.r}")),
        *(STEP, "create_task", "may not do `chore` tasks"),
    ),
    "a route that nothing opens": (
        rex() + event("a", needs(f"route: {{with: {REX}, is: soft}}")),
        *(EVENT, "route", "set_route_lock"),
    ),
    "both sides of one choice": (
        event("a", choices(x="set_flag: f", y="set_flag: g")) + quest(goal="all: [{has_flag: f}, {has_flag: g}]"),
        *(CONTENT, "goals", "rival choices `x` and `y`"),
    ),
    "research that needs the goods of its own recipe": (
        define("item.t.jam", "display_name: Jam")
        + define(
            "recipe.t.jam",
            "inputs: {item.food.root_vegetables: 2}, outputs: {item.t.jam: 1}, station: facility.work.kitchen",
            "minutes: 20, research_requirements: [research.t.a]",
        )
        + research("a", needs("has_flag: f"))
        + event("a", "choices: {x: {text: X, cost: {items: {item.t.jam: 1}}, actions: [{set_flag: f}]}, y: {text: Y}}"),
        *(CONTENT, "has_flag", "`item.t.jam`"),
    ),
    # Amounts
    "a counter that is raised once": (
        event("a", does(COUNTS)) + awaits("gte: 3"),
        EVENT,
        "gte: 3",
        "never gets above 1",
    ),
    "choices that exclude each other": (
        event("a", choices(x=COUNTS, y=COUNTS)) + awaits("gte: 2"),
        EVENT,
        "gte",
        "above 1",
    ),
    "a counter that is set and not added to": (
        event("a", AGAIN, does("set_counter: {name: n, value: 1}")) + awaits("gte: 2"),
        *(EVENT, "gte", "as far as 1"),
    ),
    "a counter that only falls": (
        event("a", AGAIN, does("add_counter: {name: n, amount: -1}")) + awaits("gte: 1"),
        *(EVENT, "gte", "nothing raises it"),
    ),
    "a counter that steps over": (
        event("a", AGAIN, does("add_counter: {name: n, amount: 2}")) + awaits("eq: 5"),
        *(EVENT, "eq: 5", "steps of 2"),
    ),
    "a counter that stops itself": (
        event("a", AGAIN, needs("counter: {name: n, lt: 3}"), does(COUNTS)) + awaits("gte: 4"),
        *(EVENT, "gte: 4", "above 3"),
    ),
    "a counter of three mornings": (
        event("a", AGAIN, needs("day: {lte: 3}"), does(COUNTS)) + awaits("gte: 4"),
        *(EVENT, "gte: 4", "at most 3 times and adds 1"),
    ),
    "a counter of what is scheduled once": (
        event("a", does(schedules("b"))) + later("b", does(COUNTS)) + awaits("gte: 2"),
        *(EVENT, "gte: 2", "`event.t.b` happens at most once and adds 1"),
    ),
    "a counter behind a flag that it sets": (
        event("a", AGAIN, needs("not_has_flag: f"), does(COUNTS, "set_flag: f")) + awaits("gte: 2"),
        *(EVENT, "gte: 2", "above 1"),
    ),
    "a counter that is raised further only once it is there": (
        event("a", does(COUNTS)) + event("b", AGAIN, needs("counter: {name: n, gte: 2}"), does(COUNTS)),
        *(EVENT, "gte: 2", "waits for this"),
    ),
    "a choice that needs too many clues": (
        event("a", does(COUNTS))
        + event("b", f"choices: {{x: {{text: X, {needs('counter: {name: n, gte: 2}')}}}, y: {{text: Y}}}}"),
        *(STEP, "choices", "above 1"),
    ),
    "more guests than the inn holds": (anytime("a", needs("guests: {gte: 9000}")), EVENT, "9000", "population_cap"),
    "a cap that the pack has lowered": (
        override("balance.guest", "population_cap: 190") + anytime("a", needs("guests: {gt: 190}")),
        *(EVENT, "gt: 190", "more than 190"),
    ),
    "an annal that is written once": (
        define("annal.t.a", "text: T, trigger: day_started")
        + anytime("a", needs("annals: {annal: annal.t.a, gte: 2}")),
        *(EVENT, "annals", "at most once"),
    ),
    "a level with no upgrade": (
        define("facility.t.r", "display_name: R, footprint: {width: 2}, build_gold: 5, capacity: 0, staff_beds: 1")
        + anytime("a", needs("facilities: {facility: facility.t.r, min_level: 3, gte: 1}")),
        *(EVENT, "min_level", "level 3"),
    ),
    "a fixed personality": (
        rex() + event("a", needs(f"boldness: {{with: {REX}, gte: 90}}")),
        EVENT,
        "boldness",
        "always",
    ),
    # Triggers, casts and tags
    "a service in the kitchen": (
        on("service_completed: {facility: facility.work.kitchen}"),
        EVENT,
        "kitchen",
        "serves no",
    ),
    "a guest cast in the kitchen": (
        anytime("a", "location_rule: facility.work.kitchen", "participants: {who: {guest: any}}"),
        *(EVENT, "location_rule", "serves no"),
    ),
    "a pilgrim at the dice": (
        on("service_started: {facility: facility.leisure.dice_den, guest: guest.pilgrim}"),
        *(EVENT, "dice_den", "adult_verified"),
    ),
    "a task that the role never does": (
        define("role.t.r", "display_name: R, permitted_task_tags: [serve], base_wage: 1")
        + on("task_assigned: {staff: role.t.r, task: build}"),
        *(EVENT, "task_assigned", "permitted_task_tags"),
    ),
    "the first rank": (on("world_tree_rank_advanced: {rank: 1}"), EVENT, "rank", "starts at rank 1"),
    "a trade with someone who has no wares": (
        on("goods_traded: {guest: guest.t.g}")
        + define(
            "guest.t.g",
            "display_name: G, arrivals_per_day: 2, wealth_min: 50, wealth_max: 90, starting_needs: {hunger: 70}",
        ),
        EVENT,
        "goods_traded",
        "`sells` or `buys`",
    ),
    "an incident that nothing creates": (
        define("incident.t.i", "display_name: I") + on("incident_created: {incident: incident.t.i}"),
        *(CONTENT, "incident.t.i: ", "create_incident"),
    ),
    "an incident that happens elsewhere": (
        define("incident.t.i", "display_name: I")
        + event("b", does("create_incident: {incident: incident.t.i}"))
        + on("incident_created: {incident: incident.t.i, facility: facility.work.kitchen}"),
        *(EVENT, "incident_created", "nothing makes"),
    ),
    "an event of another category": (
        event("b") + event("c", "category: k") + on("event_instance_ready: {event: event.t.b, category: k}"),
        *(EVENT, "event_instance_ready", "not of the category"),
    ),
    "a cause of another kind": (
        on("guest_entered: {guest: guest.pilgrim}", "participants: {who: {from: trigger, guest: guest.t.g}}")
        + define("guest.t.g", "extends: guest.pilgrim"),
        *(EVENT, "guest_entered", "another kind"),
    ),
    "one character in two roles": (
        rex() + event("a", f"participants: {{x: {{character: {REX}}}, y: {{character: {REX}}}}}"),
        *(EVENT, "participants", "same person"),
    ),
    "a tag in a condition": (anytime("a", needs("facilities: {tag: fod, gte: 1}")), TAG, "fod", "`food`"),
    "a tag in a goal": (quest(goal="facilities: {tag: fod, gte: 1}"), TAG, "fod", "`food`"),
    "a tag in a reward": (
        quest("actions: [{add_modifier: {target: demand, tag: fod, percent: 150, for_days: 1}}]"),
        *(TAG, "fod", "`food`"),
    ),
    "a tag in a taste": (
        define("guest.t.g", "extends: guest.pilgrim", "preference_weights: {fod: 5}"),
        TAG,
        "fod",
        "`food`",
    ),
    # Time
    "noon at midnight": (on("day_started", HOURS), EVENT, "day_started", "00:00"),
    "the first midnight": (on("day_started", needs("day: {eq: 1}")), EVENT, "day_started", "day 2"),
    "a flag that comes too late": (
        event("a", needs("day: {gte: 5}"), does("set_flag: f")) + event("b", needs("has_flag: f", "day: {lte: 3}")),
        *(EVENT, "has_flag", "until day 3, and the flag `f` cannot come before day 5"),
    ),
    "a schedule that comes too late": (
        event("a", does(schedules("b", "after_days: 7"))) + later("b", needs("day: {lt: 5}")),
        *(EVENT, "scheduled", "day 8"),
    ),
    "a count that takes too many days": (
        event("a", AGAIN, does(COUNTS)) + anytime("b", needs("counter: {name: n, gte: 9}", "day: {lte: 5}")),
        *(EVENT, "gte: 9", "day 9"),
    ),
    "a schedule that comes too soon": (
        event("a", does(schedules("b", "after_days: 2"))) + later("b", needs("day: {gte: 5}")),
        *(LATE, "schedule_event", "at 06:00 on day 3"),
    ),
    "a schedule outside its hours": (
        anytime("a", needs("heat: {gt: 5}"), does(schedules("b", "at: 20:00"))) + later("b", HOURS),
        *(LATE, "schedule_event", "at 20:00, and is dropped, since its conditions hold only from 08:00 to 12:00"),
    ),
    "delays that add up to the wrong hour": (
        event("a", AGAIN, does(schedules("b", "after_minutes: 240")))
        + later("b", choices(go=schedules("c", "after_minutes: 180")))
        + later("c", HOURS),
        *(LATE, "event.t.c", "at 13:00"),
    ),
    "an expiry before its window": (
        event("a", "start_window: [18:00, 22:00]", "expires_after: 60", OK),
        *(LATE, "expires_after", "60 minutes"),
    ),
    "a scheduled expiry before its window": (
        event("a", does(schedules("b"))) + later("b", "start_window: [18:00, 22:00]", "expires_after: 60", OK),
        *(LATE, "schedule_event", "07:00"),
    ),
    "a room that is shut at that hour": (
        room("opening_hours: [18:00, 02:00]") + on("service_started: {facility: facility.t.r}", HOURS),
        *(LATE, "service_started", "from 18:00 to 02:00"),
    ),
    "a sequel at another hour": (
        event("b", AGAIN) + on("event_instance_ready: {event: event.t.b}", HOURS),
        *(LATE, "event_instance_ready", "at 06:00"),
    ),
    "the small hours of day 1": (
        anytime("a", needs("day: {eq: 1}", "time_in_window: [02:00, 04:00]")),
        LATE,
        "anytime",
        "day 1",
    ),
    "a goal after the deadline": (
        quest("started_by: itself", "deadline_minutes: 60", goal="day: {gte: 5}"),
        *(LATE, "deadline", "day 5"),
    ),
    "a goal after the deadline of a quest that an event starts": (
        event("a", does("start_quest: quest.t.q"))
        + quest("started_by: action", "deadline_minutes: 1440", goal="day: {gte: 5}"),
        *(LATE, "deadline", "day 5"),
    ),
    "research that outlasts the deadline": (
        quest("deadline_minutes: 600", goal="researched: research.t.a")
        + research("a", needs("quest_active: quest.t.q"), minutes=2880),
        *(LATE, "deadline", "at least 2 days"),
    ),
    "a flag that has always been set": (
        event("a", choices(go=schedules("b"), stay=""), does("set_flag: f")) + later("b", needs("not_has_flag: f")),
        *(LATE, "not_has_flag", "always been set"),
    ),
    "an event that has always happened": (
        event("a", does("set_flag: f")) + event("b", needs("has_flag: f", "not: {happened: event.t.a}")),
        *(LATE, "happened", "always happened"),
    ),
    "a rank that has always been passed": (
        room("unlock_rank: 3") + on("construction_completed: {facility: facility.t.r}", needs("rank: {lt: 3}")),
        *(LATE, "lt: 3", "rank 3"),
    ),
    # Floods
    "a dialog every minute": (anytime("a", AGAIN, needs("gold: {gte: 100}"), OK), FLOOD, "once_scope", "every minute"),
    "a short cooldown": (anytime("a", AGAIN, "cooldown_minutes: 5"), FLOOD, "once_scope", "every 5 minutes"),
    "an hour of dialogs": (on("time_minute_advanced", AGAIN, HOURS), FLOOD, "once_scope", "every minute"),
    "a cause that it only strengthens": (
        anytime("a", AGAIN, QUIET, needs("gold: {gte: 100}"), does("add_ledger_entry: {gold: 10}")),
        *(FLOOD, "once_scope", "every minute"),
    ),
    "a refusal that changes nothing": (
        anytime("a", AGAIN, needs("not_has_flag: f"), choices(pay="set_flag: f", refuse="")),
        *(FLOOD, "refuse", "after this choice"),
    ),
    "a payment for each payment": (
        on("ledger_transaction_posted", AGAIN, does(PAYS)),
        FLOOD,
        "gold: -10",
        "round and round",
    ),
    "a guest for each guest": (
        on("guest_entered", AGAIN, QUIET, does("spawn_guest: {guest: guest.pilgrim}")),
        *(FLOOD, "spawn_guest", "guest_entered"),
    ),
    "an event for each event": (on("event_instance_ready", AGAIN), FLOOD, "event_instance_ready", "round and round"),
    "a trigger that is fed by way of a schedule": (
        on("ledger_transaction_posted: {category: cost_of_goods}", AGAIN, does(schedules("b", "after_minutes: 2")))
        + later("b", does(PAYS)),
        *(FLOOD, "gold: -10", "`event.t.a` → `event.t.b` → `event.t.a`"),
    ),
    "a menu with no way out": (
        event("a", does(schedules("b"))) + later("b", choices(x=again("b", 0), y=again("b", 1))),
        *(FLOOD, "choices", "whatever the player does"),
    ),
    "a way out that the loop cannot open": (
        event("a", does(schedules("b")))
        + later(
            "b", f"choices: {{x: {{text: X, actions: [{{{again('b', 0)}}}]}}, y: {{text: Y, conditions: day > 1}}}}"
        ),
        *(FLOOD, "choices", "changes what is tested"),
    ),
    "a flag that is handed back and forth": (
        anytime("a", AGAIN, needs("not_has_flag: f"), does("set_flag: f"))
        + anytime("b", AGAIN, needs("has_flag: f"), does("clear_flag: f")),
        *(FLOOD, "once_scope", "take turns"),
    ),
    "a duel that restarts itself": (rex() + event("a", AGAIN, does(duel("a", "a"))), FLOOD, "start_duel", "for ever"),
    "a raid that restarts itself": (
        raid("daily_chance: 5, repelled_event: event.t.a, succeeded_event: event.t.a")
        + later("a", does("start_raid: raid.t.r")),
        *(FLOOD, "start_raid", "for ever"),
    ),
    "a loop that schedules itself twice": (
        event("a", does(schedules("b"))) + later("b", does(again("b", 600), again("b", 610))),
        *(FLOOD, "610", "every 10 minutes"),
    ),
    "a weekly loop that is begun each morning": (
        event("a", AGAIN, does(schedules("b"))) + later("b", does(again("b", 10080))),
        *(FLOOD, "after_minutes: 60", "pile up"),
    ),
    "copies that all wait": (
        event("a", AGAIN, does(schedules("b", "after_minutes: 60, if_unmet: wait")))
        + later("b", needs("heat: {gt: 90}")),
        *(FLOOD, "if_unmet", "pile up"),
    ),
}


@pytest.mark.parametrize("case", FAULTY)
def test_a_fault_is_one_warning_at_its_root(desk, case):
    content, code, at, says = FAULTY[case]
    desk.pack(content)
    desk.warns(code, at, says)


SOUND = {
    "a quest that an event starts, whatever its conditions": quest(needs("has_flag: f"), "actions: [{set_flag: f}]")
    + event("a", does("start_quest: quest.t.q")),
    "an ending that a quest brings": ENDING + quest("actions: [{end_game: ending.t.e}]"),
    "a guest who only comes when called": define("guest.t.g", "extends: guest.pilgrim", "arrivals_per_day: 0")
    + event("b", does("spawn_guest: {guest: guest.t.g}"))
    + on("guest_entered: {guest: guest.t.g}"),
    "a duel that can be won": rex() + event("a", does(duel("b", "c"))) + later("b") + later("c"),
    "a duel that is fought until it is won": rex() + event("a", AGAIN, does(duel("b", "a"))) + later("b"),
    "a fallback of what never starts in time": event("a", does(schedules("b", "if_unmet: wait")))
    + later("b", needs("has_flag: f"), "expires_after: 60", "fallback_actions: [{set_flag: f}]"),
    "a counter of every morning": event("a", AGAIN, does(COUNTS)) + awaits("gte: 300"),
    "a counter of three events": "".join(event(it, does(COUNTS)) for it in "abc") + awaits("eq: 3"),
    "a counter that is set and then added to": event("a", does("set_counter: {name: n, value: 5}"))
    + event("b", does(COUNTS))
    + awaits("gte: 6"),
    "a counter that falls far enough": event("a", does("add_counter: {name: n, amount: -4}")) + awaits("lte: -4"),
    "a counter of a formula": event("a", does("add_counter: {name: n, amount: guests}")) + awaits("eq: 7"),
    "a counter of a hub": event("a", does(schedules("b")))
    + later("b", does(COUNTS), choices(more=again("b", 0), leave=""))
    + awaits("gte: 9"),
    "a counter of an owner action": define("owner_action.t.o", "display_name: O", f"actions: [{{{COUNTS}}}]")
    + awaits("gte: 99"),
    "a counter that just gets there in time": event("a", AGAIN, does(COUNTS))
    + anytime("b", needs("counter: {name: n, gte: 5}", "day: {lte: 5}")),
    "a cap that the pack has raised": override("balance.guest", "population_cap: 9000")
    + anytime("a", needs("guests: {gte: 9000}")),
    "a service in the cafeteria": on("service_completed: {facility: facility.food.cafeteria, guest: guest.pilgrim}"),
    "a flag that comes on the last day": event("a", needs("day: {gte: 3}"), does("set_flag: f"))
    + anytime("b", needs("has_flag: f", "day: {lte: 3}")),
    "a schedule that waits for its hours": event("a", does(schedules("b", "at: 20:00, if_unmet: wait")))
    + later("b", HOURS),
    "a schedule that waits for its window": event("a", does(schedules("b", "at: 20:00")))
    + later("b", HOURS, "start_window: [09:00, 10:00]"),
    "a schedule from an event of any day": event("a", "chance: 50", does(schedules("b", "after_days: 2")))
    + later("b", needs("day: {gte: 5}")),
    "an expiry just after its window opens": event("a", "start_window: [07:00, 22:00]", "expires_after: 61", OK),
    "a quest that the player can start late": quest("deadline_minutes: 60", goal="day: {gte: 5}"),
    "research that can be done beforehand": quest("deadline_minutes: 60", goal="researched: research.t.a")
    + research("a", minutes=2880),
    "a flag that only one choice sets": event("a", choices(x="set_flag: f", y=""))
    + event("b", needs("happened: event.t.a", "not_has_flag: f")),
    "a flag that is cleared again": event("a", does("set_flag: f"))
    + event("c", does("clear_flag: f"))
    + event("b", needs("happened: event.t.a", "not_has_flag: f")),
    "a cause that every choice ends": anytime(
        "a", AGAIN, needs("not_has_flag: f"), choices(x="set_flag: f", y="set_flag: f")
    ),
    "a cause that it spends": anytime("a", AGAIN, needs("heat: {gte: 50}"), does("add_value: {heat: -20}")),
    "a cause that its sequel ends": anytime(
        "a", AGAIN, needs("not_has_flag: f"), does(schedules("b", "after_minutes: 0"))
    )
    + later("b", does("set_flag: f")),
    "a cause that a watcher ends": anytime("a", AGAIN, needs("not_has_flag: f"))
    + anytime("b", needs("happened: event.t.a"), does("set_flag: f")),
    "a shop with a way out": anytime("a", AGAIN, needs("not_has_flag: f"), choices(buy=PAYS, leave="set_flag: f")),
    "one minute of each day": anytime("a", AGAIN, needs("time_in_window: [12:00, 12:01]")),
    "a chance that is rolled once a day": anytime("a", AGAIN, "chance: 50"),
    "a long cooldown": anytime("a", AGAIN, "cooldown_minutes: 600"),
    "a flag that follows a number": anytime(
        "a", AGAIN, needs("not_has_flag: f", "heat: {gte: 50}"), does("set_flag: f")
    )
    + anytime("b", AGAIN, needs("has_flag: f", "heat: {lt: 50}"), does("clear_flag: f")),
    "both sides of a daily choice": event("a", AGAIN, choices(x="set_flag: f", y="set_flag: g"))
    + event("b", needs("has_flag: f", "has_flag: g")),
    "a way out that the loop opens": event("a", does(schedules("b")))
    + later(
        "b",
        does(COUNTS),
        f"choices: {{x: {{text: X, actions: [{{{again('b', 0)}}}]}}, y: {{text: Y, conditions: counter.n > 2}}}}",
    ),
    "a timer": on("time_minute_advanced", AGAIN, QUIET, does(COUNTS)) + awaits("gte: 500"),
    "a tax on revenue": on("ledger_transaction_posted: {category: revenue}", AGAIN, QUIET, does(PAYS)),
    "a payment that rests": on("ledger_transaction_posted", AGAIN, "cooldown_minutes: 600", does(PAYS)),
    "a loop that counts itself out": event("a", does(schedules("b")))
    + later("b", needs("counter: {name: n, lt: 3}"), does(COUNTS, again("b", 1))),
    "a daily loop": event("a", does(schedules("b"))) + later("b", does(again("b", 1440))),
    "a daily loop that each morning joins": event("a", AGAIN, does(schedules("b")))
    + later("b", does(again("b", 1440))),
    "a loop that is cancelled before it is begun": event("a", AGAIN, does("cancel_event: event.t.b", schedules("b")))
    + later("b", does(again("b", 10080))),
    "a loop whose choices set its pace": event("a", does(schedules("b")))
    + later("b", choices(soon=again("b", 600), late=again("b", 610))),
}


@pytest.mark.parametrize("case", SOUND)
def test_what_only_looks_like_a_fault_is_accepted(desk, case):
    desk.pack(SOUND[case])
    desk.accepts()


def test_a_cap_that_a_later_pack_lowers_is_shown_at_that_edit(desk):
    desk.pack(anytime("a", needs("guests: {gte: 195}")), "base")
    desk.pack(override("balance.guest", "population_cap: 190"), on=["base", "core"])
    desk.warns(EVENT, "population_cap", "event.t.a", file="mod/e.yaml")


def test_nothing_is_concluded_beside_a_misspelt_id(desk):
    desk.pack(quest("started_by: action") + event("a", does("start_quest: quest.t.qq")))
    desk.finds("unknown-reference", "quest.t.qq")


def test_a_long_count_of_chapters_needs_no_recursion(desk):
    desk.pack("".join(anytime(f"n{n}", needs(f"counter: {{name: n, eq: {n}}}"), does(COUNTS)) for n in range(1200)))
    desk.accepts()
