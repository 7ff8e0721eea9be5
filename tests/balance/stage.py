"""A short game that a scene directs, and that stops as soon as it goes differently from an earlier take."""

from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from pathlib import Path
from types import FunctionType

import yaml
from msgspec import structs
from pydantic import TypeAdapter

from tests.balance.leaves import EACH, is_list_of_records, is_record
from tests.runtime.trade.small_inn import tuned
from tests.support import bundle_with
from thetree.engine.digest import digest_of
from thetree.game import Game
from thetree.state.story import Actor
from thetree.systems.inn.guests import arrivals
from thetree.systems.story import undertakings
from treeschema.actions import Actions
from treeschema.kinds import BALANCE_TABLES, KINDS, kind_of
from treeschema.registry import Registry

MINUTES_BETWEEN_LOOKS = 10
SCENES = []


class DivergedError(Exception):
    pass


@cache
def props():
    """Core's balance, and of the rest only what the scenes could meet, since every game looks through all of it."""
    bundle = bundle_with(Path(__file__).with_name("props.yaml").read_text(encoding="utf-8"))
    unused = ("event", "rumour", "annal", "strategy", "guest", "recipe", "sound", "facility")
    kept = {key: it for key, it in bundle.registry.definitions.items() if kind_of(key) not in unused or ".b." in key}
    art = [key for key in kept if KINDS[kind_of(key)].cosmetic and not KINDS[kind_of(key)].single]
    dropped = {key for key in art if "inspector" not in key} | {"layout.first_boughs"}
    return replace(bundle, registry=Registry({key: it for key, it in kept.items() if key not in dropped}))


@cache
def actions_in(text):
    return TypeAdapter(Actions).validate_python(yaml.safe_load(f"[{text}]"))


class Watched:
    """Stands in for a record of a balance table, and notes each value that is asked of it."""

    def __init__(self, record, path, read):
        self._record, self._path, self._read = record, path, read

    def __getattr__(self, name):
        if isinstance(method := getattr(type(self._record), name, None), FunctionType):
            return partial(method, self)
        value, path = getattr(self._record, name), (*self._path, str(name))
        if is_record(value):
            value = Watched(value, path, self._read)
        elif is_list_of_records(value):
            value = tuple(Watched(it, (*path, EACH), self._read) for it in value)
        self._read.add(path)
        setattr(self, name, value)
        return value


@dataclass(eq=False)
class Scene:
    name: str
    direct: object
    changes: dict = field(default_factory=dict)

    @cached_property
    def bundle(self):
        return tuned(props(), self.changes)

    @cached_property
    def first_take(self):
        """What was seen, and the values that the game read. No loader or digest is handed the watched tables."""
        read, content = set(), self.bundle.registry
        return self._take({key: Watched(content.definitions[key], (key,), read) for key in BALANCE_TABLES}), read

    def goes_differently_with(self, table_id, table):
        try:
            self._take({table_id: table}, self.first_take[0])
        except DivergedError:
            return True
        return False

    def _take(self, tables, earlier=None):
        stage = Stage(self._with(tables), earlier)
        try:
            stage.see()
            self.direct(stage)
            stage.see()
        finally:
            # They are large, and would otherwise wait by the hundred for the collector.
            stage.sim.caches.clear()
        return stage.seen

    def _with(self, tables):
        content = copy(self.bundle.registry)
        for key, table in tables.items():
            setattr(content, f"{key.partition('.')[2]}_balance", table)
        return replace(self.bundle, registry=content)


def scene(rooms="", staff=(), tuning="", layout="", name=None):
    """Rooms are `name@x` or `name@x,y`, of `facility.b.name`. Staff, tuning and layout are YAML."""

    def add(direct):
        built = dict(map(_room, rooms.split()))
        team = {f"s{n}": {"role": "role.b.hand", **yaml.safe_load(f"{{{it}}}")} for n, it in enumerate(staff)}
        plan = {"rooms": built, "staff": team, **yaml.safe_load(f"{{{layout}}}")}
        changes = {"layout.b.inn": plan, **yaml.safe_load(f"{{{tuning}}}")}
        SCENES.append(Scene(name or direct.__name__, direct, changes))
        return direct

    return add


def _room(text):
    name, place = text.split("@")
    x, y = map(int, f"{place},0".split(",")[:2])
    kind = name.rstrip("0123456789")
    stock = {"cafe": {"item.b.soup": 12}, "store": {"item.b.soup": 30, "item.b.leek": 30, "item.b.coal": 30}}
    return name, {"facility": f"facility.b.{kind}", "x": x, "y": y, "stock": stock.get(kind, {})}


class Stage:
    def __init__(self, bundle, earlier=None):
        self.seen, self._earlier = [], earlier
        self.game = Game.new(bundle)
        self.sim = self.game._sim
        self.state = self.sim.state
        self.rooms = dict(
            zip(bundle.registry.definitions["layout.b.inn"].rooms, self.state.facilities.values(), strict=False)
        )
        self.staff = [*self.state.workforce.staff.values()]

    def see(self, *shown):
        """The state, and whatever the player is shown. A roll is no effect, nor is a task's copy of its rules."""
        work = self.state.workforce
        tasks = {key: (it.type, it.target_id, it.state, it.staff_id, it.work_done) for key, it in work.tasks.items()}
        state = structs.replace(self.state, workforce=structs.replace(work, tasks=tasks), random_counters={})
        sight = (digest_of(state), *shown)
        if self._earlier and self._earlier[len(self.seen)] != sight:
            raise DivergedError
        self.seen.append(sight)

    def wait(self, minutes):
        for left in reversed(range(minutes)):
            self.game.step()
            if left % MINUTES_BETWEEN_LOOKS == 0:
                self.see()

    def skip_to(self, hour, minute=0, days=0):
        """Sets the clock forward, so that a scene costs only the minutes that matter to it."""
        ahead = (hour * 60 + minute - self.game.minute) % 1440 + days * 1440
        self.sim.now = self.state.clock.minute = self.game.minute + ahead

    def settle(self, days=0):
        self.skip_to(5, 59, days)
        self.wait(1)

    def order(self, payload):
        receipt = self.game.submit(payload)
        self.see(receipt.code, receipt.reason)
        assert receipt.ok, receipt.reason

    def ask(self, payload):
        self.see(self.game.check(payload).reason)

    def show(self, projection, *arguments):
        self.see(self.game.project(projection, *arguments))

    def apply(self, actions, who=None):
        """As a writer would type them, with the role `who`."""
        roles = {"who": Actor(who.id, getattr(who, "definition_id", None) or who.role_id, who.name_key)} if who else {}
        undertakings.play_out(self.sim, "research.b.thing", actions_in(actions), roles=roles)
        self.game._driver.kernel.deliver()
        self.see()

    def admit(self, count=1, kind="diner", stays=600):
        key = f"guest.b.{kind}"
        return [arrivals.enter(self.sim, key, self.sim.content.guests[key], self.sim.now + stays) for _ in range(count)]
