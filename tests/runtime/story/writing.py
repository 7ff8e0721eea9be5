"""Shorthand for the events of story tests."""


def event(name, *lines, trigger="morning", text="Something happens."):
    fields = [f"title: The {name}", f"text: {text}", f"trigger: {trigger}", *lines]
    return f"event.t.{name}:\n" + "".join(f"  {field}\n" for field in fields)


def does(*actions):
    return f"automatic_actions: [{', '.join(f'{{{action}}}' for action in actions)}]"


def counts(name):
    return does(f"add_counter: {{name: {name}}}")


ASKS = "choices: {fine: {text: Fine}}"


def counter(game, name):
    return game._sim.state.standing.counters.get(name, 0)


def flags(game):
    return set(game._sim.state.standing.flags)


def happened(game):
    return [event_id.removeprefix("event.t.") for event_id in game.history.events_happened()]


def open_event(game):
    return game.dialog() and game.dialog().event_id.removeprefix("event.t.")


def told(game):
    return [paragraph for page in game.history.pages() for paragraph in page.paragraphs]
