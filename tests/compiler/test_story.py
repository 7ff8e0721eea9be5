import pytest

from tests.compiler.desk import does, event, needs, override, schedules

RATED = ("adult_content: true", "content_tags: [spirits]")


def later(name, *lines, **options):
    return event(name, *lines, trigger="scheduled", **options)


def anytime(*conditions):
    return event("a", needs(*conditions), trigger="anytime")


SOUND = {
    "a way into a circle": event("a", needs("any: [{happened: event.t.b}, {day: {gte: 3}}]"))
    + event("b", needs("happened: event.t.a")),
    "not all is any not": event("a", needs("not: {all: [{not: {happened: event.t.b}}, {day: {lt: 3}}]}"))
    + event("b", needs("happened: event.t.a")),
    "set in a fallback's else's random": event(
        "a",
        "expires_after: 60",
        "fallback_actions: [{if: {conditions: [{day: {eq: 1}}], else: [{random: {x: {actions: [{set_flag: f}]}}}]}}]",
    )
    + event("b", needs("has_flag: f")),
    "a counter that starts right": event("a", needs("counter: {name: n, lt: 3}"), does("add_counter: {name: n}")),
    "a marked loop": event("a", does(schedules("b"))) + later("b", does(schedules("a", "repeat: true"))),
    "a loop through a choice": event(
        "a", f"choices: {{again: {{text: Again, actions: [{{{schedules('a', 'repeat: yes')}}}]}}}}"
    ),
    "a loop that waits for an answer": event("a", does(schedules("a", "repeat: yes")), "choices: {ok: {text: Ok}}"),
    "a loop that waits for its conditions": event(
        "a", needs("heat: {gt: 50}"), does("add_value: {heat: -50}", schedules("a", "repeat: yes, if_unmet: wait"))
    ),
    "no chance, but scheduled": event("a", does(schedules("b"))) + event("b", "chance: 0"),
    "a replacement": event("a", *RATED, "replacement_event_id: event.t.b") + later("b"),
    "disabled and never scheduled": later("a", "disabled: true"),
    "windows that meet after midnight": anytime("time_in_window: [22:00, 02:00]", "time_in_window: [01:59, 03:00]"),
    "one value left": anytime("rank: {gte: 6}", "rank: {ne: 7}"),
    "a choice made later": event(
        "a", needs("day: {eq: 1}"), f"choices: {{go: {{text: Go, {needs('day: {eq: 2}')}}}, stay: {{text: Stay}}}}"
    ),
    "roles handed down twice": event("a", "participants: {who: {guest: any}}", does(schedules("b")))
    + later("b", does(schedules("c")))
    + later("c", text="Hi {who}, {{literally}}"),
    "an item that an event gives": "item.t: {display_name: T}\n"
    + event("a", does("add_or_remove_item: {item: item.t, count: 1}", "add_or_remove_item: {item: item.t, count: -1}")),
    "a silenced warning": event("a", does("set_flag: later") + "  # packc: ignore[flag-never-read]"),
}


@pytest.mark.parametrize("case", SOUND)
def test_a_story_that_can_work_is_accepted(desk, case):
    desk.pack(SOUND[case])
    desk.accepts()


BROKEN = {
    "only the root of a chain": (
        later("z", does("set_flag: f", schedules("b"))) + later("b") + event("a", needs("has_flag: f")),
        "unreachable-event",
        "event.t.z",
    ),
    "a typo in a schedule": (event("a", does(schedules("bonfier"))) + later("bonfire"), "unknown-reference", "bonfire"),
    "a broken scheduler": (
        event("a", "priorty: 1", does(schedules("b"))) + later("b", text="Hi {who}"),
        "unknown-field",
        "",
    ),
    "a circle through a flag": (
        event("a", needs("has_flag: f")) + event("b", needs("happened: event.t.a"), does("set_flag: f")),
        "event-cycle",
        "`event.t.a` → the flag `f` → `event.t.b` → `event.t.a`",
    ),
    "waiting for itself": (event("a", needs("not: {not: {happened: event.t.a}}")), "event-cycle", "event.t.a"),
    "a loop with no way in": (
        later("a", does(schedules("b"))) + later("b", does(schedules("a"))),
        "event-cycle",
        "come first",
    ),
    "a trigger on a dead event": (
        later("a") + event("b", trigger="{event_instance_ready: {event: event.t.a}}"),
        "unreachable-event",
        "event.t.a",
    ),
    "a flag that needs itself": (
        event("a", does("if: {conditions: [{has_flag: f}], then: [{set_flag: f}]}")) + event("b", needs("has_flag: f")),
        "unreachable-event",
        "event.t.b",
    ),
    "an instant loop": (
        event("a", does(schedules("b", "repeat: true"))) + later("b", does(schedules("a", "after_days: 0"))),
        "event-cycle",
        "no time",
    ),
    "no chance": (event("a", "chance: 0"), "unreachable-event", "`chance` is 0"),
    "an evening in the morning": (event("a", needs("time_in_window: [18:00, 06:00]")), "unreachable-event", "06:00"),
    "an impossible gate": (
        anytime("heat: {gt: 100}") + event("b", needs("happened: event.t.a")),
        "impossible-condition",
        "100",
    ),
    "hours outside its window": (
        anytime("time_in_window: [20:00, 22:00]") + "  start_window: [09:00, 17:00]\n",
        "impossible-condition",
        "`start_window`",
    ),
    "a backwards range": (anytime("day: {in_range: [5, 3]}"), "impossible-condition", "day"),
    "not of everything": (anytime("not: {gold: {gte: 0}}"), "impossible-condition", "`not`"),
    "windows that only touch": (
        anytime("time_in_window: [22:00, 02:00]", "time_in_window: [02:00, 22:00]"),
        "impossible-condition",
        "time",
    ),
    "every branch excluded": (
        anytime("day: {eq: 2}", "any: [{day: {lt: 2}}, {day: {gt: 2}}]"),
        "impossible-condition",
        "excludes",
    ),
    "a flag both ways": (
        anytime("has_flag: f", "not_has_flag: f") + event("b", does("set_flag: f")),
        "impossible-condition",
        "flag `f`",
    ),
    "a counter never changed": (anytime("counter: {name: n, gte: 1}"), "flag-never-set", "counter `n`"),
    "a flag only cleared": (anytime("has_flag: f") + event("b", does("clear_flag: f")), "flag-never-set", "flag `f`"),
    "an error cannot be silenced": (
        event("a", needs("has_flag: f") + " # packc: ignore[flag-never-set]"),
        "flag-never-set",
        "",
    ),
    "a role of another event": (
        event("a", "participants: {who: {guest: any}}") + event("b", text="Hi {who}"),
        "placeholder",
        "{who}",
    ),
    "an open brace": (event("a", text="Hi {gold"), "placeholder", "no partner"),
    "a placeholder in a name": ("item.t: {display_name: 'Worth {gold}'}", "placeholder", "no placeholders"),
    "a rated replacement": (
        event("a", *RATED, "replacement_event_id: event.t.b") + event("b", *RATED, "replacement_event_id: none"),
        "content-rating",
        "rated too",
    ),
    "an unverified participant": (
        event("a", *RATED, "replacement_event_id: none", "participants: {who: {guest: guest.pilgrim}}"),
        "content-rating",
        "guest.pilgrim",
    ),
    "an unverified cause": (
        event(
            "a",
            *RATED,
            "replacement_event_id: none",
            "participants: {who: {from: trigger}}",
            trigger="{guest_left: {guest: guest.pilgrim}}",
        ),
        "content-rating",
        "guest.pilgrim",
    ),
    "an item from nowhere": (
        "item.t: {display_name: T}\nfacility.t: {extends: facility.food.cafeteria, inventory_inputs: {item.t: 1}}",
        "unobtainable-item",
        "item.t",
    ),
    "an unknown profile": (
        "guest.t: {extends: guest.pilgrim, schedule_profile: nonesuch}",
        "unknown-reference",
        "nonesuch",
    ),
    "an eighth table": ("balance.weather: {balance_version: 1}", "invalid-id", "balance.time"),
}


@pytest.mark.parametrize("case", BROKEN)
def test_one_mistake_gives_one_error(desk, case):
    content, code, says = BROKEN[case]
    desk.pack(content)
    desk.finds(code, says=says)


DOUBTFUL = {
    "a flag only tested off": (anytime("not: {has_flag: f}"), "flag-never-set"),
    "a counter only shown": (event("a", text="Rats {counter.rats}"), "flag-never-set"),
    "a dead branch": (anytime("any: [{rank: {gt: 7}}, {day: {gt: 7}}]"), "impossible-condition"),
    "tags with no rating": (event("a", "content_tags: [spirits]"), "content-rating"),
    "an unrated sequel": (
        event("a", *RATED, "replacement_event_id: none") + event("b", needs("happened: event.t.a")),
        "stranded-event",
    ),
    "an unrated event in a rated room": (
        event("a", trigger="{service_started: {facility: facility.leisure.dice_den}}"),
        "stranded-event",
    ),
}


@pytest.mark.parametrize("case", DOUBTFUL)
def test_what_can_still_work_is_only_a_warning(desk, case):
    desk.pack(DOUBTFUL[case][0])
    desk.warns(DOUBTFUL[case][1])


def test_a_replacement_that_sets_the_flag_leaves_only_disable_to_warn_of(desk):
    rated = event("a", *RATED, "replacement_event_id: event.t.b", does("set_flag: f"))
    desk.pack(rated + later("b", does("set_flag: f")) + event("c", needs("has_flag: f")))
    assert "`replace`" not in desk.warns("stranded-event", "adult_content", "`disable`").message


def test_disabling_warns_once_at_that_line(desk):
    desk.pack(event("a", does("set_flag: f", schedules("b"))) + later("b") + event("c", needs("has_flag: f")), "base")
    desk.pack(override("event.t.a", "disabled: true"), on=["base"])
    desk.warns("stranded-event", "disabled", "`event.t.b` and `event.t.c`", file="mod/e.yaml")


def test_packs_may_share_the_flag_of_a_pack_that_both_depend_on(desk):
    desk.pack(event("a", needs("has_flag: f")), "base")
    desk.pack(event("b", does("set_flag: f")), "one", on=["base"])
    desk.pack(event("c", does("set_flag: f")), "two", on=["base"])
    desk.accepts()


def test_a_placeholder_is_shown_on_its_own_line_of_a_long_text(desk):
    desk.pack(event("a", text="|\n    First {day}.\n    Then {glod}."))
    place = desk.finds("placeholder").place
    assert place.excerpt[place.column - 1 : place.end_column - 1] == "{glod}"


def test_a_long_chain_needs_no_recursion(desk):
    desk.pack("".join(event(f"n{n}", needs(f"happened: event.t.n{(n + 1) % 1500}")) for n in range(1500)))
    assert len(desk.finds("event-cycle").message) < 400


def test_tangled_conditions_are_let_through_quickly(desk):
    forks = [f"any: [{{day: {{ne: {n}}}}}, {{gold: {{ne: {n}}}}}]" for n in range(60)]
    desk.pack(anytime(*forks[:30], "any: [{all: [{heat: {eq: 1}}, {heat: {eq: 2}}]}]", *forks[30:]))
    desk.accepts()


def test_a_role_that_only_one_way_in_hands_on_is_a_warning(desk):
    caller = event("a", "participants: {who: {guest: any}}", does(schedules("b")))
    desk.pack(caller + event("b", text="Hi, {who}."))
    desk.warns("placeholder", "Hi, {who}", "by its own trigger")
    desk.pack(caller + event("b", text="Hi, {who}.", trigger="scheduled") + event("c", does(schedules("b"))))
    desk.warns("placeholder", "Hi, {who}", "from `event.t.c`")


def test_a_rated_event_cannot_inherit_an_unverified_person(desk):
    rated = event(
        "b", "adult_content: true", "content_tags: [spirits]", "replacement_event_id: none", trigger="scheduled"
    )
    desk.pack(event("a", "participants: {who: {guest: guest.pilgrim}}", does(schedules("b"))) + rated)
    desk.finds("content-rating", "schedule_event", "guest.pilgrim")


def test_a_long_list_of_tests_on_one_number_is_judged_exactly(desk):
    holes = [f"reputation: {{ne: {number}}}" for number in range(101)]
    desk.pack(event("a", needs(*holes[1:])))
    desk.accepts()
    desk.pack(event("a", needs(*holes)))
    desk.finds("impossible-condition")
