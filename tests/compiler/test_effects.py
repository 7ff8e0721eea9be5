from tests.compiler.desk import scripted
from treec.analysis.effects import EffectIndex
from treeschema.variables import FlagVar, ValueVar

TALK = scripted(
    "{if: day < 3, then: [{goto: end}]}",
    "choices: {ask: {text: Ask, cost: {gold: 5}, script: [{choices: {press: {text: Press, conditions: heat > 2,"
    " script: [{goto: confess}]}, drop: {text: Drop it}}}]}}",
    "goto: end",
    "label: confess",
    "do: [{set_flag: t_told}]",
    "'{if flag.t_told, So now you know.}'",
)


def variables(terms):
    return {test.variable for term in terms for test in term.predicates()}


def test_an_effect_in_a_script_has_the_choice_and_the_guards_that_lead_to_it(desk):
    desk.pack(TALK)
    effects = EffectIndex(desk.bundle().registry)
    (effect,) = effects.on(FlagVar("t_told"))
    assert effect.choice == "press"
    assert variables(effect.guards) == {ValueVar("day"), ValueVar("gold"), ValueVar("heat")}
    assert variables([effects.to_choose("event.t.a", "ask")]) == {ValueVar("day"), ValueVar("gold")}
    assert ValueVar("gold") not in variables([effects.to_choose("event.t.a", "press")])
