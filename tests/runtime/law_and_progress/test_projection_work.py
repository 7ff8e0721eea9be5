"""A panel's work grows with its lines, and not with its lines times the size of the inn."""

from unittest.mock import patch

import pytest

from tests.runtime.law_and_progress.town import Town
from thetree.projections import law, progress, relationships
from thetree.systems.story import owner_actions, values


@pytest.mark.parametrize("projection", [law.law, progress.quests, progress.research, relationships.acquaintances])
def test_a_value_that_no_description_names_is_not_reckoned(projection):
    town = Town(staff=[{}] * 3)
    town.state.standing.faith_lifetime = 77
    town.wait(2)
    assert "quest.t.calling" in town.state.progress.quests
    with patch.object(values, "game_value", wraps=values.game_value) as reckoning:
        town.game.project(projection)
    assert "assets" not in [call.args[1] for call in reckoning.call_args_list]


def test_checking_each_persons_actions_does_not_list_everyone_again():
    town = Town(staff=[{}] * 3)
    with patch.object(owner_actions, "acquaintances", wraps=owner_actions.acquaintances) as listing:
        people = town.game.project(relationships.acquaintances)
    assert [bool(person.actions) for person in people if person.is_staff] == [True] * 3
    assert listing.call_count == 1
