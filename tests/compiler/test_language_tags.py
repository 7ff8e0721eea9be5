import pytest

from packschema.languages import closest, fallbacks, is_known


@pytest.mark.parametrize(
    ("wanted", "available", "order"),
    [
        ("pt-BR", "en pt pt-BR pt-PT", "pt-BR pt"),
        ("pt-BR", "en pt-PT", ""),
        ("pt", "pt pt-BR", "pt"),
        ("pt", "pt-AO pt-BR pt-PT", "pt-BR"),
        ("ja", "ja-JP", "ja-JP"),
        ("ja-JP", "ja", "ja"),
        ("es-MX", "es es-419 es-ES", "es-419 es"),
        ("zh-TW", "zh-CN zh-Hans zh-Hant", "zh-Hant"),
        ("zh-HK", "zh zh-Hant", "zh-Hant zh"),
        ("zh-Hans", "zh-CN zh-TW", "zh-CN"),
        ("zh-Hant", "zh-CN", ""),
        ("zh", "zh-CN zh-TW", "zh-CN"),
        ("qya-FI", "qya", "qya"),
    ],
)
def test_a_language_is_served_by_its_regions_and_parents(wanted, available, order):
    assert fallbacks(wanted, available.split()) == order.split()


@pytest.mark.parametrize("typed", ["pt_BR", "pt-br", "PT_br"])
def test_a_tag_is_read_however_it_is_spelt(typed):
    assert (closest(typed, ["pt", "pt-BR"]), closest(typed, ["pt"]), closest(typed, ["en"])) == ("pt-BR", "pt", None)


def test_cldr_knows_languages_and_not_copies():
    assert all(map(is_known, ["ja", "ja-JP", "en-JP", "es-419", "zh-Hant-TW", "ca-Valencia", "tlh", "sr-Latn"]))
    assert not any(map(is_known, ["jp", "de-Laptop-7Q2M4Xz", "de-Copy", "de-Old", "en-UK", "", "../en"]))
