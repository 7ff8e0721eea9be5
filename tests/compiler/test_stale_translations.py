"""Which translation a player gets: never a stale one, and one in a related language if there is no other."""

import re

import pytest

from packc.queries.describing import describe
from packschema.queries import Describe
from tests.compiler.desk import does, event, scripted
from tests.compiler.translating import codes, replace_in, update

A = "event.t.a"
formats = pytest.mark.parametrize("form", ["yaml", "po"])


def translate(desk, form, text, key=f"{A}.text"):
    desk.write("mod/locales/fr.yaml", f'# Mine.\n{A}.title: Titre\n{key}: "{text}"\n')
    return update(desk, wanted=form)


@formats
@pytest.mark.parametrize("ending", ["checked", "reverted"])
def test_a_translation_is_stale_until_it_is_checked(desk, form, ending):
    desk.pack(event("a", text="It is Bram's."))
    translate(desk, form, "À Bram.")
    desk.pack(event("a", text="|\n    It is\n    Bram's."))
    desk.accepts()
    for name in ("Wren", "Holt"):
        desk.pack(event("a", text=f"It is {name}'s."))
        desk.warns("stale-translation", "À Bram.")
        marked = update(desk)
        desk.warns("stale-translation", "À Bram.")
        assert desk.fields(A, "fr")["text"] == f"It is {name}'s."
        assert (marked.count("It is Bram's."), marked.count("It is"), "# Mine." in marked) == (1, 2, True)
    if ending == "checked":
        desk.write(f"mod/locales/fr.{form}", re.sub("(# STALE|#, fuzzy).*\n", "", marked))
    else:
        desk.pack(event("a", text="It is Bram's."))
    assert update(desk).count("It is") == 1
    desk.accepts()
    assert desk.fields(A, "fr")["text"] == "À Bram."


def test_to_correct_a_marked_translation_is_enough(desk):
    desk.pack(event("a", text="It is Bram's."))
    translate(desk, "yaml", "À Bram.")
    desk.pack(event("a", text="It is Wren's."))
    update(desk)
    replace_in(desk, "mod/locales/fr.yaml", "À Bram", "À Wren")
    desk.accepts()
    assert "STALE" not in update(desk)


@pytest.mark.parametrize(
    "typed", ["{KEY.title: T, KEY.text: U}", "  KEY.title: T\n  KEY.text: U", "KEY.title: &a T\nKEY.text: *a"]
)
def test_the_source_is_recorded_in_any_layout(desk, typed):
    desk.pack(event("a"))
    desk.write("mod/locales/fr.yaml", typed.replace("KEY", A))
    assert update(desk) == update(desk)
    desk.pack(event("a", text="Other words."))
    desk.warns("stale-translation")


def test_a_change_of_format_loses_nothing(desk):
    desk.pack(event("a"))
    desk.write(
        "mod/locales/fr.yaml",
        f"# One\n\n# Two\n{A}.title: T  # Three\n\n# Four\n\n{A}.text: U\n{A}.gone: Five\n# Six\n",
    )
    update(desk)
    desk.pack(event("a", text="Other words."))
    for form in ("po", "yaml"):
        written = update(desk, wanted=form)
        assert all(it in written for it in ("One", "Two", "Three", "Four", "Five", "Six", "Something happens."))
        desk.warns("stale-translation", "U")


@formats
def test_a_rename_inside_braces_makes_nothing_stale(desk, form):
    desk.pack(event("a", does("set_flag: cats"), text="So {if flag.cats, yes}"))
    translate(desk, form, "Donc {if flag.cats, oui}")
    desk.rename("cats", "dogs")
    desk.accepts()
    assert desk.fields(A, "fr")["text"] == "Donc {if flag.dogs, oui}"


def test_a_renamed_role_is_followed_into_a_wrapped_po_entry(desk):
    desk.pack(scripted("cook: I am {cook}.", fields=["participants: {cook: {staff: any}}"]))
    update(desk, wanted="po")
    replace_in(desk, "mod/locales/fr.po", '{cook}."\nmsgstr ""', '{cook}."\nmsgstr "Moi, {co"\n"ok}."')
    desk.rename(f"{A}.cook", "chef")
    assert (codes(desk), desk.fields(A, "fr")["script"]) == (["missing-translation"], [{"chef": "Moi, {chef}."}])


@pytest.mark.parametrize(
    ("source", "text", "dropped"),
    [
        ("On {day}, {cook}", "Le {day}", "{cook}"),
        ("So {day, plural, one {# day} other {# days}}", "Des jours", "{day}"),
        ("So {day, plural, one {# day} other {# days}}", "{ day } j", None),
        ("So {day}", "{day, plural, one {un} other {# j}}", None),
        ("So {day, plural, one {day} other {days}}", "Des jours", None),
        ("So {cook.they} said", "Dit-on", None),
    ],
)
@formats
def test_a_dropped_placeholder_is_told(desk, form, source, text, dropped):
    desk.pack(event("a", "participants: {cook: {staff: any}}", text=source))
    translate(desk, form, text)
    if dropped:
        desk.warns("placeholder", text, f"drops `{dropped}`")
        comment = "# packc: ignore[placeholder]\n"
        where = (f'{text}"\n', f'{text}" {comment}') if form == "yaml" else ("#: e.yaml:3", comment + "#: e.yaml:3")
        replace_in(desk, f"mod/locales/fr.{form}", *where)
    desk.accepts()


def test_related_languages_serve_each_other_in_the_bundle(desk):
    desk.pack(event("a"))
    for name, fields in {"pt": "title text", "pt_br": "text", "ja-JP": "title text", "en-GB": "text"}.items():
        desk.write(f"mod/locales/{name}.yaml", "".join(f"{A}.{it}: {name}\n" for it in fields.split()))
    desk.accepts()
    bundle = desk.bundle()
    got = {
        it: [bundle.text(f"{A}.{field}", it) for field in ("title", "text")]
        for it in ("pt", "pt-BR", "ja", "en", "en-GB")
    }
    assert got == {
        "pt": ["pt", "pt"],
        "pt-BR": ["pt", "pt_br"],
        "ja": ["ja-JP", "ja-JP"],
        "en": ["A title", "Something happens."],
        "en-GB": ["A title", "en-GB"],
    }
    assert bundle.locales["ja"].keys() == bundle.locales["ja-JP"].keys()


@pytest.mark.parametrize(
    ("name", "says", "is_read"),
    [
        ("jp.yaml", "`ja.yaml`", True),
        ("Japanese.yaml", "`ja.yaml`", False),
        ("sr@latin.po", "`sr-Latn.po`", False),
        ("de (conflicted copy).yaml", "a copy", False),
        ("de-LAPTOP-7Q2M4XZ.yaml", "a copy", False),
    ],
)
def test_a_file_that_names_no_language_is_told(desk, name, says, is_read):
    desk.pack(event("a"))
    desk.write(f"mod/locales/{name}", f"{A}.title: T\n{A}.text: U\n")
    desk.warns("unknown-language", says=says)
    assert len(desk.bundle().languages) == 2 + is_read


def test_a_packs_name_and_description_are_translated_while_they_stand(desk):
    desk.pack(extra="name: Cats\ndescription: Many cats.")
    desk.write("mod/locales/fr.yaml", "pack.mod.name: Chats\npack.mod.description: Des chats.\n")
    update(desk, wanted="po")
    desk.pack(pack_id="german", on=["mod"])
    desk.write("german/locales/de.yaml", "pack.mod.name: Katzen\n")
    desk.accepts()
    desk.pack(extra="name: Cats\ndescription: Few cats.")
    desk.warns("stale-translation", "Des chats.")
    mod, german = describe(Describe([str(desk.root / it) for it in ("mod", "german")]))
    assert (mod.in_language("fr_CA").name, mod.in_language("fr").description) == ("Chats", "Few cats.")
    assert (mod.in_language("de").name, mod.in_language("de", [german]).name) == ("Cats", "Katzen")
