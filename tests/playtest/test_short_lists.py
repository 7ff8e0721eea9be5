from treec.playtest.short_lists import ShortLists


def test_one_wording_never_stands_for_two_lists():
    lists = ShortLists()
    assert lists.of_phrases([*"abcd"]) == "a, b, c, d"
    assert lists.of_phrases([*"abcdef"]) == lists.of_phrases([*"abcdef"]) == "a, b, c, d and 2 more"
    assert lists.of_phrases([*"abcdxy"]) == "a, b, c, d, x and 1 more"
    assert lists.rests == {"a, b, c, d and 2 more": ["e", "f"], "a, b, c, d, x and 1 more": ["y"]}
