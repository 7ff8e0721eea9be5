"""Who can be sent away, and the genders of names."""

import pytest

from tests.compiler.desk import does, event, override, scripted
from tests.support import bundle_with, core_bundle
from thetree.projections.words import Translator

GUEST = "guest.t: {display_name: T, arrivals_per_day: 1, wealth_min: 1, wealth_max: 1, %s}\n"


@pytest.mark.parametrize(("who", "says"), [("staff: any", "staff"), ("character: character.mira", "a character")])
def test_only_a_guest_can_be_sent_away(desk, who, says):
    steps = "do: [{if: {conditions: day > 1, then: [{send_away: who}]}}]"
    desk.pack(scripted("Hello.", steps, fields=[f"participants: {{who: {{{who}}}}}"]))
    desk.finds("invalid-value", "send_away", says)
    desk.pack(event("a", "participants: {who: {guest: any}}", does("send_away: who")))
    desk.accepts()


def test_an_owner_action_sends_away_only_if_it_can_be_aimed_at_guests(desk):
    action = "owner_action.t: {display_name: Out, actions: [{send_away: target}], target_filter: {guests: %s}}"
    desk.pack(action % "false")
    desk.finds("invalid-value", "send_away", "target_filter")
    desk.pack(action % "true")
    desk.accepts()


@pytest.mark.parametrize(("key", "says"), [("Otta", "did you mean `Otto`"), ("a", "the name itself, `Otto`")])
def test_a_gender_is_of_one_of_the_names(desk, key, says):
    desk.pack(GUEST % f"names: {{a: Otto}}, genders: {{{key}: male}}")
    desk.finds("unknown-reference", "genders", says)


def test_whoever_replaces_a_name_need_not_mind_its_gender(desk):
    heir = "guest.t: {extends: guest.traveller, names: {c: Bob}}\n"
    desk.pack(heir + override("race.human", "names: {a: Bob}"))
    desk.accepts()


def test_a_gender_goes_with_the_spelling_of_a_name_in_any_language():
    mod = GUEST % "names: {a: Odo}" + override("guest.traveller", "names: {c: Bob, z: Ada}", "genders: {Ada: female}")
    words = Translator(bundle_with(mod), "ja")
    names = ["guest.t.names.a", *(f"guest.traveller.names.{it}" for it in "acz"), "race.human.names.a"]
    assert [words.gender(it) for it in names] == ["other", "male", "other", "female", "female"]


def test_cores_characters_have_the_genders_that_its_texts_give_them():
    words, names = Translator(core_bundle(), "en"), ("mira", "inspector_holt", "pike", "nettle", "linden")
    assert [words.gender(f"character.{it}.display_name") for it in names] == [
        "female",
        "male",
        "male",
        "female",
        "other",
    ]
