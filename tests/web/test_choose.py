"""Pressing cards and piles with no JavaScript."""


def press(player, **fields):
    return player.post("/choose/", htmx=False, **fields)


def test_choosing_a_card_marks_it_and_its_targets(player):
    player.start("617")
    page = press(player, pick="4H")
    assert [each["data-card"] for each in page.having("data-selected")] == ["4H"]
    assert [each["data-pile"] for each in page.having("data-target")] == ["a", "b", "c", "d"]
    assert press(player, pile="c").piles["c"] == ["4H"]


def test_choosing_it_again_cancels(player):
    player.start("617")
    press(player, pick="4H")
    page = press(player, pick="4H")
    assert not page.having("data-selected") + page.having("data-target")


def test_any_card_of_a_column_stands_for_the_column(player):
    player.start("617")
    press(player, pick="QH")
    assert press(player, pick="5C").piles["3"][-2:] == ["KC", "QH"]


def test_a_covered_card_cannot_be_chosen(player):
    player.start("617")
    assert "covered" in press(player, pick="7D").status
