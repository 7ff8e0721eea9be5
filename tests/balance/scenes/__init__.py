"""Short games that between them give every balance value something to do. Importing a module adds its scenes."""

from tests.balance.scenes import building, guests, law, people, staff
from tests.balance.stage import SCENES

__all__ = ["SCENES", "building", "guests", "law", "people", "staff"]
