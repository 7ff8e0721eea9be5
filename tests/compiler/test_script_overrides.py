"""An override reaches into a script, and one that was written for plain text keeps its meaning."""

import pytest

from packc.pipeline import compile_packs
from tests.compiler.desk import event, override
from tests.support import CACHE
from treec.edit.menus import choices_by_key, menus_in
from treeschema.program import Say

A = "event.t.a"
TALK = """\
event.t.a:
  title: A word
  trigger: morning
  participants: {cook: {staff: any}}
  script:
    - The kitchen falls quiet.
    - cook: Ask, then.
    - label: questions
    - choices:
        alibi:
          text: Where were you?
          conditions: gold > 1
          cost: {gold: day * 2}
          script:
            - cook: In the bath.
            - choices:
                press: {text: All night?}
                back: {text: I see., script: [{goto: questions}]}
        knife:
          text: Whose knife?
          script:
            - choices:
                back: {text: Never mind.}
        leave: {text: That is all., script: [She nods., {cook: Good.}]}
"""


@pytest.fixture(autouse=True)
def base(desk):
    desk.pack(TALK, "base")


def edit(desk, *lines, pack_id="mod", on=("base",), extra=""):
    desk.pack(override(A, *lines), pack_id, on, extra)


def compiled(desk):
    content, findings = compile_packs([desk.root], cache=CACHE)
    assert findings == []
    return content.linker.link(A)


def program(desk):
    return compiled(desk).definition.program


def menus(desk):
    return [[*it.entries] for it in program(desk).menus.values()]


def said(desk):
    return [it.text for it in program(desk).steps if isinstance(it, Say)]


def test_every_key_of_the_program_names_the_same_choice_in_an_edit(desk):
    desk.pack(TALK + "    - choices: {leave: {text: Go.}}\n", "base")
    linked = compiled(desk)
    typed = choices_by_key([*menus_in(linked.tree)])
    for key, entry in linked.definition.program.entries.items():
        assert typed[key].menu.table.values[typed[key].name].values["text"].text == entry.choice.text


def test_a_nested_choice_is_edited_by_its_name_or_its_key(desk):
    edit(desk, "choices: {press: {cost: {gold: 5}}, knife.back: {text: Later.}}", "remove: [choices.alibi.back]")
    entries = program(desk).entries
    assert (entries["press"].choice.cost.gold, entries["back"].choice.text) == (5, "Later.")
    assert [it.pack for it in desk.shown(A).sources["script.3.choices.knife.script.0.choices.back.text"]] == [
        "base",
        "mod",
    ]


def test_a_new_choice_joins_the_menu_of_the_one_that_it_goes_before(desk):
    new = "a: {text: A, before: b}, b: {text: B, before: alibi.back}, c: {text: C}, leave: {before: alibi}"
    edit(desk, f"choices: {{{new}}}")
    assert menus(desk) == [["leave", "alibi", "knife", "c"], ["press", "a", "b", "back"], ["back"]]


def test_a_pack_edits_the_choices_that_its_dependency_added(desk):
    edit(desk, "choices: {tea: {text: Tea?, script: [{choices: {milk: {text: Milk}}}]}}")
    edit(desk, "choices: {lemon: {text: Lemon, before: milk}}", pack_id="fan", on=["mod"])
    assert menus(desk)[-1] == ["lemon", "milk"]


def test_a_menu_whose_choices_are_all_removed_goes(desk):
    edit(desk, "remove: [choices.knife.back]")
    assert len(menus(desk)) == 2
    edit(desk, "remove: [choices]", "choices: {knife: {text: Mine}}")
    assert menus(desk) == [["knife"]]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("choices: {back: {text: B}}", "`alibi.back` or `knife.back`"),
        ("choices: {pres: {once: true}}", "did you mean `press`"),
        ("choices: {x: {text: X, before: pres}}", "did you mean `press`"),
        ("choices: {leave: {before: press}}", "different menus"),
        ("remove: [choices.pres]", "did you mean `press`"),
        ("choices: {alibi: {result: Wet.}}", "write `script`"),
        ("variants: {rainy: {text: Rain.}}", "no variant `rainy`"),
    ],
)
def test_an_edit_with_no_clear_meaning_gets_one_finding(desk, line, says):
    edit(desk, line)
    desk.finds("override-target", line, says)


def test_a_new_choice_must_say_which_of_several_menus_it_joins(desk):
    desk.pack(TALK + "    - choices: {bye: {text: Bye}}\n", "base")
    edit(desk, "choices: {x: {text: X}}")
    desk.finds("override-target", "x:", "add `before:`")


@pytest.mark.parametrize(
    ("other", "says"),
    [
        ("choices: {press: {text: Other}}", "`choices.press.text` different values"),
        ("remove: [choices.press]", "one removes `choices.press`"),
        ("remove: [choices.alibi]", "hold `choices.press`"),
        ("script: [Nothing.]", "hold `choices.press`"),
    ],
)
def test_two_mods_clash_over_one_choice(desk, other, says):
    edit(desk, "choices: {press: {text: Mine}}")
    edit(desk, other, pack_id="other")
    desk.finds("override-conflict", says=says)
    edit(desk, other, pack_id="other", on=["mod"])
    desk.accepts()


def test_two_mods_add_to_one_menu(desk):
    edit(desk, "choices: {x: {text: X, before: press}}")
    edit(desk, "choices: {y: {text: Y, before: press}}", "remove: [choices.press]", pack_id="other")
    assert menus(desk)[1] == ["x", "y", "back"]


def test_text_variants_and_results_replace_lines_and_keep_their_locale_keys(desk):
    lines = "text: Hush.", "variants: {rich: {conditions: gold > 9, text: Rich.}}"
    edit(desk, *lines, "choices: {leave: {result: Gone.}, tea: {text: Tea}}")
    keys = ("text", "variants.rich.text", "choices.leave.result", "choices.tea.text")
    desk.write("mod/locales/ja.yaml", "".join(f"{A}.{it}: 訳{at}\n" for at, it in enumerate(keys)))
    desk.write("base/old.yaml", f"retired.t: {{texts: {{{A}.text: 'Old {{ghost}}.'}}}}")
    assert said(desk) == ["Rich.", "Hush.", "In the bath.", "Gone."]
    bundle = desk.bundle()
    spoken = [it.text for it in bundle.registry.events[A].program.steps if isinstance(it, Say)]
    assert [bundle.text(it, "ja") for it in spoken] == ["訳1", "訳0", "In the bath.", "訳2"]
    assert bundle.text(spoken[1], "en") == "Hush."


def test_a_script_for_a_plain_event_is_told_what_to_remove(desk):
    desk.pack(event("a", "choices: {go: {text: Go}}"), "base")
    edit(desk, "script: [Hush.]")
    desk.finds("invalid-value", "script", "remove: [text, choices]")
    edit(desk, "script: [Hush.]", "remove: [text, choices]")
    assert said(desk) == ["Hush."]


def test_plain_choices_and_variants_are_placed_too(desk):
    variant = "{conditions: gold > 1, text: T}"
    desk.pack(event("a", "choices: {go: {text: Go}}", f"variants: {{rich: {variant}}}"), "base")
    edit(desk, "choices: {x: {text: X, before: go}}", f"variants: {{y: {variant[:-1]}, before: rich}}}}")
    fields = desk.fields(A)
    assert ([*fields["choices"]], [*fields["variants"]]) == (["x", "go"], ["y", "rich"])
    edit(desk, "choices: {x: {text: X, before: y}, y: {text: Y, before: x}}")
    desk.finds("invalid-value", says="loop")


def test_an_expression_is_edited_as_a_list_of_one_or_as_a_number(desk):
    edit(desk, "choices: {alibi: {conditions: {add: day > 2}, cost: {gold: {percent: 150}}}}")
    choice = program(desk).entries["alibi"].choice
    assert (choice.conditions, choice.cost.gold) == (("gold > 1", "day > 2"), "((day * 2) * 150 + 50) / 100")
    edit(desk, "choices: {alibi: {conditions: {remove: [gold>1]}}}")
    assert program(desk).entries["alibi"].choice.conditions == ()
    edit(desk, "choices: {alibi: {conditions: day > 2}}")
    desk.warns("list-replaced")


def test_an_edit_for_an_absent_pack_may_use_keys_and_before(desk):
    lines = "if_pack: far", "choices: {a.b: {once: true}, c: {text: C, before: a.b}}"
    desk.pack(override("event.far.a", *lines), extra="optional_dependencies: {far: '>=1'}")
    desk.accepts()


def test_an_edit_to_a_variant_that_has_become_an_if_is_told_so(desk):
    desk.pack(event("a", text="Rain. {if gold > 9, Gold.}"), "base")
    edit(desk, "variants: {rich: {text: Rich.}}")
    desk.finds("override-target", "rich", "edit `text`")
