"""Keeps a backdrop for each layer in line with the game, changing only what has changed."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from weakref import WeakValueDictionary

from pygame import Rect

from thetree.projections.inn import RoomView
from thetree.projections.snapshot import Snapshot
from thetree.view.atlas import Atlas
from thetree.view.world import ornaments, terrain, works
from thetree.view.world.backdrop import Backdrop, Key
from thetree.view.world.camera import area_of
from thetree.view.world.fittings import Fittings
from thetree.view.world.pieces import PieceGroup
from thetree.view.world.plan import Plan, RoomPlan
from thetree.view.world.rooms import Interior
from thetree.view.world.tree import TreeShape
from treeschema.space import Layer

Rooms = dict[str, tuple[RoomView, Interior]]


class BackdropSync:
    def __init__(self, atlas: Atlas, snapshot: Snapshot) -> None:
        self.backdrops = {layer: Backdrop(atlas) for layer in Layer}
        self.rooms: Rooms = {}
        self.extent = Rect()
        """The map and the tree."""
        self.occupied = Rect()
        """The inn and the tree."""
        self.tree_art = atlas.scenery.tree
        """The tree's parts at this rank."""
        self._atlas = atlas
        self._looks: dict[Key, Hashable] = {}
        self._tree_extent = Rect()
        self._tree: TreeShape
        self._dressed_for: tuple[object, ...] = ()
        self._lay_out(Plan(snapshot.world, [RoomPlan.of(room) for room in snapshot.rooms]), None)
        self.follow(snapshot)

    def follow(self, snapshot: Snapshot) -> None:
        before, self.rooms = self.rooms, {}
        for room in snapshot.rooms:
            known = before.get(room.id)
            if known and known[0] is room:
                self.rooms[room.id] = known
                continue
            plan = RoomPlan.of(room)
            interior = known[1] if known and known[1].plan == plan else Interior(self._atlas, plan)
            self.rooms[room.id] = room, interior
            self._show(
                ("room", room.id),
                (plan, _in_use(room), room.cause, room.level),
                interior.area,
                partial(_room, room, interior),
            )
        plans = [interior.plan for _, interior in self.rooms.values()]
        if snapshot.world is not self.plan.world or plans != self.plan.rooms:
            self._lay_out(Plan(snapshot.world, plans), self.plan)
        if (dressed_for := (self.plan, snapshot.top_bar.rank, snapshot.ornaments)) != self._dressed_for:
            self._dressed_for = dressed_for
            self._grow_tree(self.plan, snapshot.top_bar.rank, snapshot.ornaments)
        key: Key
        passing: set[Key] = set()
        for hazard in [it for it in snapshot.hazards if it.room_id in self.rooms]:
            passing.add(key := ("hazard", hazard.room_id, hazard.sprite))
            interior = self.rooms[hazard.room_id][1]
            self._show(key, interior.plan, interior.area, partial(_hazard, hazard.sprite, interior))
        for site in snapshot.sites:
            passing.add(key := ("works", site.id))
            look = site.cells, site.sprite, site.progress_percent * works.STAGES // 100
            self._show(key, look, area_of(*site.cells[0]), partial(works.site, self._atlas, site))
        for goods in snapshot.cargo:
            passing.add(key := ("yard", *goods.cell, goods.layer, goods.is_delivery))
            self._show(
                key,
                min(goods.stacks, works.LARGEST_PILE),
                area_of(*goods.cell),
                partial(works.pile, self._atlas, goods),
            )
        gone: list[Key] = [("room", room_id) for room_id in before.keys() - self.rooms.keys()]
        for key in gone + [key for key in self._looks if key[0] in ("hazard", "works", "yard") and key not in passing]:
            del self._looks[key]
            for backdrop in self.backdrops.values():
                backdrop.remove(key)

    def _show(self, key: Key, look: Hashable, near: Rect, make: Callable[[Layer], PieceGroup]) -> None:
        """`look` is all that the group depends on."""
        if self._looks.get(key) != look:
            self._looks[key] = look
            for layer, backdrop in self.backdrops.items():
                backdrop.promise(key, near, partial(make, layer))

    def _lay_out(self, plan: Plan, before: Plan | None) -> None:
        self.plan, cells = plan, plan.cells_unlike(before)
        for layer, backdrop in self.backdrops.items():
            fittings = Fittings(self._atlas, plan, layer)
            for cell in cells:
                backdrop.promise(("cell", *cell), area_of(*cell), partial(fittings.of, cell))

    def _grow_tree(self, plan: Plan, rank: int, ornament_names: tuple[str, ...]) -> None:
        atlas, world = self._atlas, plan.world
        if self._looks.get(("tree",)) != (shape := (world.boughs, plan.top_floor, plan.reach, rank)):
            self.tree_art = atlas.scenery.tree.at_rank(rank)
            self._tree = TreeShape(atlas, self.tree_art, plan)
            tree = self._tree.whole()
            self._tree_extent = tree.extent or Rect()
            self._show(("tree",), shape, self._tree_extent, lambda _: tree)
        self.extent = terrain.area_within(world.bounds).union(self._tree_extent)
        worn = [atlas.scenery.ornaments[name] for name in ornament_names]
        scattered = cache(partial(ornaments.on_tree, atlas, self._tree, worn))
        self._show(("ornaments",), (shape, ornament_names), self.extent, lambda _: scattered())
        hung = cache(partial(ornaments.garlands, atlas, plan, worn))
        self._show(("garlands",), (plan if worn else None, ornament_names), self.extent, lambda _: hung())
        for name, edge in terrain.edges(world.bounds).items():
            self._show(("boundary", name), tuple(edge), edge, partial(_boundary, atlas, edge))
        self.occupied = works.area_around((world.entrance, *plan.built, *world.excavated)).union(self._tree_extent)


_STAGES: WeakValueDictionary[Atlas, BackdropSync] = WeakValueDictionary()


def stage_for(atlas: Atlas, snapshot: Snapshot, *, shared: bool) -> BackdropSync:
    """A `shared` stage is the one in the window, if there is one, so that a thumbnail need not paint the inn again."""
    if shared and (stage := _STAGES.get(atlas)):
        return stage
    stage = _STAGES[atlas] = BackdropSync(atlas, snapshot)
    return stage


def _in_use(room: RoomView) -> bool:
    return room.working or room.served > 0


def _room(room: RoomView, interior: Interior, shown: Layer) -> PieceGroup:
    if room.layer is not shown:
        return interior.from_other_layer()
    return interior.inside(in_use=_in_use(room), level=room.level, cause=room.cause)


def _boundary(atlas: Atlas, edge: Rect, _: Layer) -> PieceGroup:
    return terrain.boundary(atlas, edge)


def _hazard(sprite_id: str, interior: Interior, _: Layer) -> PieceGroup:
    """It shows from both layers, since a fire should not wait to be looked for."""
    return interior.hazard(sprite_id)
