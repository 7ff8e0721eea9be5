"""An inn with one of everything that is drawn, and someone who looks at it without a window."""

import pygame

from tests.support import bundle_with, core_bundle, play
from thetree.game import Game
from thetree.view.atlas import Atlas
from thetree.view.world.camera import Camera, area_of
from thetree.view.world.scene import Scene

CAFE, DEN, STORE, LOFT = (f"facility.tall.{name}" for name in ("cafe", "den", "store", "loft"))

PACK = """
balance.construction:
  override: true
  opening_layout: layout.tall.inn
  rank_bounds: [&map {half_width: 12, top: 6, depth: 2}, *map, *map, *map, *map, *map, *map]
balance.economy: {override: true, starting_gold: 5000, starting_materials: 100}

fixture.tall.hall: {display_name: Hall, function: corridor, build_gold: 1}
fixture.tall.passage: {display_name: Passage, function: corridor, layer: back, build_gold: 1}
fixture.tall.door: {display_name: Door, function: staff_door, layer: back, build_gold: 1}
fixture.tall.stairs: {display_name: Stairs, function: stairs, build_gold: 1}
fixture.tall.lift: {display_name: Lift, function: lift, cabin: {capacity: 4}, build_gold: 1}
fixture.tall.floor: {display_name: Floor, function: floor, support: 2, build_gold: 1}
fixture.tall.pillar: {display_name: Pillar, function: pillar, support: 2, build_gold: 1}
fixture.tall.shoring: {display_name: Shoring, function: shoring, build_gold: 1}
fixture.tall.pipe: {display_name: Pipe, function: conduit, build_gold: 1}
fixture.tall.screen: {display_name: Screen, function: partition, damping_percent: 50, build_gold: 1}
fixture.tall.vase: {display_name: Vase, function: decoration, build_gold: 1}

role.tall.hand:
  display_name: Hand
  permitted_task_tags: [serve, clean, haul, build]
  base_wage: 10
  sprite: sprite.person.builder
guest.tall.diner:
  display_name: Diner
  arrivals_per_day: 200
  wealth_min: 100
  wealth_max: 100
  starting_needs: {hunger: 90}

facility.tall.cafe:
  display_name: Cafe
  footprint: {width: 5}
  build_gold: 30
  capacity: 12
  base_price: 1
  base_service_minutes: 90
  need_effects: {hunger: -50}
  upgrades: [{build_gold: 10}]
  sprite: sprite.room.cafeteria
facility.tall.loft:
  display_name: Loft
  footprint: {width: 2}
  build_gold: 30
  capacity: 6
  base_price: 1
  weight_per_cell: 3
  need_effects: {hunger: -90}
facility.tall.den:
  display_name: Den
  footprint: {width: 2}
  build_gold: 20
  heat_per_service: 5
  mana_draw: 1
  illicit: true
facility.tall.store: {display_name: Store, footprint: {width: 2}, layer: back, capacity: 0, build_gold: 20}

layout.tall.inn:
  entrance: {x: -10, y: 0}
  boughs: {west: {x: -4, to_x: -2, y: 1}}
  excavated: {cellar: {x: -8, to_x: 0, y: -1}}
  fixtures:
    hall: {fixture: fixture.tall.hall, x: -10, to_x: 8, y: 0}
    cellar: {fixture: fixture.tall.hall, x: -8, to_x: 0, y: -1}
    floor: {fixture: fixture.tall.floor, x: 2, to_x: 4, y: 1}
    landing: {fixture: fixture.tall.hall, x: 0, to_x: 4, y: 1}
    passage: {fixture: fixture.tall.passage, x: 1, to_x: 5, y: 0}
    door: {fixture: fixture.tall.door, x: 1, y: 0}
    stairs: {fixture: fixture.tall.stairs, x: -1, y: -1, to_y: 0}
    lift: {fixture: fixture.tall.lift, x: 0, y: 0, to_y: 1}
  rooms:
    cafe: {facility: facility.tall.cafe, x: 2, y: 0}
    store: {facility: facility.tall.store, x: 3, y: 0}
    loft: {facility: facility.tall.loft, x: 3, y: 1}
    den: {facility: facility.tall.den, x: -8, y: -1}
  staff:
    hands: {role: role.tall.hand, count: 3}
"""


def tall_inn():
    nobody_else = (f"{key}: {{override: true, arrivals_per_day: 0}}\n" for key in core_bundle().registry.guests)
    return Game.new(bundle_with("".join(nobody_else) + PACK))


class Onlooker:
    """Needs a display that has been started."""

    def __init__(self, game):
        self.game = game
        self.surface = pygame.Surface((640, 360))
        self.camera = Camera(self.surface.get_rect())
        self.atlas = Atlas(game.bundle)
        self.scene = Scene(self.atlas, self.camera, game.snapshot())
        self.scene.look_at((0, 1))
        self.wait(0)

    def wait(self, minutes):
        play(self.game, minutes)
        self.scene.update(self.game.snapshot(), 0)

    def picture(self, frames=1):
        self.wait(0)
        for _ in range(frames):
            self.scene.survey(self.game)
            self.scene.draw(self.surface, 0)
        return self.surface

    def pixels(self, area=None, frames=1):
        picture = self.picture(frames)
        return pygame.image.tobytes(picture.subsurface(area) if area else picture, "RGB")

    def room(self, definition_id):
        return next(room for room in self.game.snapshot().rooms if room.definition_id == definition_id)

    def area_of(self, definition_id):
        return self.scene.screen_area(self.room(definition_id).id)

    def cell(self, x, y):
        return self.camera.to_screen(area_of(x, y))
