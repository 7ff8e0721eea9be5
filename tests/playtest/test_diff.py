import json

import pytest

from tests.playtest.stage import bundled, run, write_mod
from tests.runtime.story.writing import event
from treec.playtest.changes import compare
from treec.playtest.comparison import mean_shift, share_shift


def story(gift="gift", gold=10, text="A gift.", *more):
    calling = event("call", f"automatic_actions: [{{schedule_event: {{event: event.t.{gift}}}}}]")
    gives = f"automatic_actions: [{{add_ledger_entry: {{gold: {gold}}}}}]"
    return calling + event(gift, gives, *more, trigger="scheduled", text=text).replace(f"The {gift}", "Gift")


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return bundled(tmp_path_factory.mktemp("old"), story())


def test_changes_are_in_a_writers_words(tmp_path, old):
    changes = compare(old, bundled(tmp_path, story("gift", 25, "A present.", "conditions: [{day: {gte: 2}}]")))
    assert changes.changed == {
        "event.t.gift": [
            'text: "A gift." → "A present."',
            "conditions gains {day: {gte: 2}}",
            "automatic_actions.0.add_ledger_entry.gold: 10 → 25",
        ]
    }
    assert changes.breaks_saves == []


def test_an_id_that_has_gone_breaks_saves_unless_it_is_renamed_for_good(tmp_path, old):
    careless = bundled(tmp_path, story("boon"))
    careful = bundled(tmp_path, story("boon"), "renamed: {event.t.gift: event.t.boon}")
    assert "`event.t.gift` has gone;" in compare(old, careless).breaks_saves[0]
    renaming = compare(old, careful)
    assert (renaming.renamed, renaming.changed, renaming.breaks_saves) == ({"event.t.gift": "event.t.boon"}, {}, [])
    assert "has gone from `renamed`" in compare(careful, careless).breaks_saves[0]


def test_the_intervals_are_the_textbooks():
    gold = mean_shift([(0, it) for it in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)])
    assert (gold.low, gold.high) == pytest.approx((3.334, 7.666), abs=0.002)
    wins = share_shift([(False, True)] * 8 + [(True, False)] * 2 + [(True, True)] * 8)
    assert (wins.low, wins.high) == pytest.approx((0.3 - 0.2972, 0.3 + 0.2972), abs=0.0002)
    assert not share_shift([(False, True)] * 2).is_clear


def test_the_command_plays_the_same_seeds_on_both_and_exits_with_1_for_a_lost_id(tmp_path):
    for name, content in (("old", story()), ("new", story("boon", 110))):
        write_mod(tmp_path / name, content)
    done = run(tmp_path, "packc", "diff", "old", "new", "--runs", 6, "--days", 1, "--format", "json")
    play = json.loads(done.stdout)["play"]
    assert (done.returncode, play["gold"]["low"], play["gold"]["high"]) == (1, 90, 90)
    assert (play["events"]["event.t.boon"]["new"], play["events"]["event.t.gift"]["high"] < 0) == (1, True)
