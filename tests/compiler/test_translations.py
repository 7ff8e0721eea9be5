import pytest

from tests.compiler.desk import does, event, override

A = "event.t.a"


@pytest.fixture
def base(desk):
    desk.pack(event("a", "choices: {go: {text: Go}}"), "base")
    desk.write("base/locales/ja.yaml", f"{A}.title: 題\n{A}.text: 本文\n{A}.choices.go.text: 行く\n")


def test_text_is_lifted_out_of_the_registry(desk, base):
    bundle = desk.bundle()
    key = bundle.registry.events[A].choices["go"].text
    assert (key, bundle.text(key, "en"), bundle.text(key, "ja")) == (f"{A}.choices.go.text", "Go", "行く")


def test_a_rewritten_text_loses_its_translations_and_others_keep_theirs(desk, base):
    desk.pack(override(A, "title: Another", "text: Something happens.", "remove: [choices.go]"), on=["base"])
    desk.accepts()
    fields = desk.fields(A, "ja")
    assert (fields["title"], fields["text"]) == ("Another", "本文")


def test_a_pack_may_translate_what_it_depends_on_in_part(desk, base):
    desk.pack(on=["base"])
    desk.write("mod/locales/JA.yml", f"{A}.title: 新しい題\n{A}.text:\n")
    desk.accepts()
    fields = desk.fields(A, "ja")
    assert (fields["title"], fields["text"]) == ("新しい題", "本文")


def test_a_child_inherits_translations_of_what_it_does_not_rewrite(desk, base):
    desk.pack(f"event.t.kid: {{extends: {A}, text: My own}}\nevent.t.grandkid: {{extends: event.t.kid}}", on=["base"])
    desk.write("mod/locales/ja.yaml", "event.t.kid.text: 自分の\n")
    desk.accepts()
    table = desk.bundle().locales["ja"]
    assert (table["event.t.grandkid.title"], table["event.t.grandkid.text"]) == ("題", "自分の")


def test_a_translation_follows_its_text_along_an_edited_list(desk):
    first, second = "random: {x: {result: First}}", "random: {x: {result: Second}}"
    desk.pack(event("a", does(first, second)), "base")
    lines = {
        "title": "題",
        "text": "本文",
        "automatic_actions.0.random.x.result": "一",
        "automatic_actions.1.random.x.result": "二",
    }
    desk.write("base/locales/ja.yaml", "".join(f"{A}.{path}: {text}\n" for path, text in lines.items()))
    desk.pack(override(A, f"automatic_actions: {{remove: [{{{first}}}]}}"), on=["base"])
    desk.accepts()
    assert desk.bundle().locales["ja"][f"{A}.automatic_actions.0.random.x.result"] == "二"


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("ja.yaml", f"{A}.title: 第{{hi}}日", "placeholder"),
        ("ja.yaml", f"{A}.title: {{day}}", "invalid-value"),
        ("ja.yaml", f"{A}.title: Salle #3", "cut-text"),
        ("ja.yaml", f"{A}.title：題", "confusing-character"),
        ("ja/ui.yaml", "", "invalid-value"),
    ],
)
def test_a_translation_is_checked_like_any_text(desk, base, name, content, code):
    desk.pack(on=["base"])
    desk.write(f"mod/locales/{name}", content)
    desk.finds(code, file=f"mod/locales/{name}")


@pytest.mark.parametrize("nested", [f"{A}:\n  title: 題\n  text: 本文\n", f"ja:\n  {A}.title: 題\n"])
def test_a_translation_written_in_levels_is_told_how_to_write_it(desk, base, nested):
    desk.write("base/locales/ja.yaml", nested)
    desk.finds("invalid-value", says="write each on a line")


def test_a_misspelt_key_is_not_also_missing(desk, base):
    desk.write("base/locales/ja.yaml", f"{A}.titel: 題\n{A}.text: 本文\n{A}.choices.go.text: 行く\n")
    desk.warns("unknown-translation", "titel", f"{A}.title")


def test_a_translation_of_a_stranger_is_not_silently_dropped(desk, base):
    desk.pack()
    desk.write("mod/locales/fr.yaml", f"{A}.title: Titre\n{A}.text: Texte\n")
    desk.warns("unknown-translation", says="add `base` to `dependencies`")


def test_full_width_braces_are_not_silently_shown(desk, base):
    desk.pack(on=["base"])
    desk.write("mod/locales/ja.yaml", f"{A}.title: ｛day｝日目\n")
    desk.warns("placeholder", says="write `{day}`")
