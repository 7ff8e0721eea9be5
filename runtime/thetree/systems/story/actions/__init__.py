"""Applies actions. Importing each family registers its functions."""

from thetree.systems.story.actions import inn, island, people, story
from thetree.systems.story.actions.executor import ActionRun, apply_all

__all__ = ["ActionRun", "apply_all", "inn", "island", "people", "story"]
