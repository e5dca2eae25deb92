"""Pressing cards and piles with no JavaScript."""

import pytest

pytestmark = pytest.mark.django_db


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


BOARD = """Foundations: C-2 S-A
Freecells: QS - - -
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C TD 9C 8D 7S 6H
: 3D
: JC 5S QD QH TH 9S 8H
: 5D AD JS 4H 2H 3C
: 7H QC
: 7C KH AH 4D JH TS 9D 8C 7D 6C 5H 4S 3H
: TC 9H 8S
"""


def lay_out(player, **settings):
    player.post("/settings/", **settings)
    return player.post("/import/", text=BOARD)


@pytest.mark.parametrize(("column", "run"), [("4", "7S 6H"), ("3", ""), ("6", "")])
def test_the_last_card_stands_for_the_run_that_fits(player, column, run):
    before = lay_out(player)
    assert player.post("/move/", card="6H", to=column)["outcome"] == "refused"
    press(player, pick="6H")
    page = press(player, pile=column)
    assert page.piles[column] == before.piles[column] + run.split()
    assert page["outcome"] == ("moved" if run else "refused")


def test_a_run_that_fits_but_is_too_long_says_so(player):
    lay_out(player)
    press(player, pick="3H")
    assert "5 cards, and you can move only 4 at once" in press(player, pile="8").status


def test_only_the_last_card_stands_for_its_run_and_goes_alone_to_an_empty_column(player):
    lay_out(player)
    press(player, pick="4S")
    assert "cannot go on" in press(player, pile="8").status
    player.play("3b")
    press(player, pick="6H")
    assert press(player, pile="3").piles["3"] == ["6H"]


def where(page, card):
    return next(name for name, cards in page.piles.items() if card in cards)


def test_one_press_moves_and_more_try_each_place_in_one_turn(player):
    before = lay_out(player, taps="one")
    pages = [press(player, pick="3D") for _ in range(2)]
    assert [page["outcome"] for page in pages] == ["moved", "refused"]
    assert "no other place" in pages[1].status

    player.post("/undo/")
    player.play("3b")
    pages = [press(player, pick="6H") for _ in range(3)]
    assert [where(page, "6H") for page in pages] == ["c", "3", "c"]
    assert {page["moves"] for page in pages} == {"2"}
    player.post("/undo/")
    assert player.post("/undo/").piles == before.piles


def test_the_auto_play_of_a_replaced_turn_is_counted_once(player):
    player.post("/settings/", taps="one")
    dealt = player.start("25904")
    pages = [press(player, pick="4S") for _ in range(2)]
    assert [(where(page, "4S"), page["moves"]) for page in pages] == [("5", "4"), ("a", "4")]
    assert player.post("/undo/").piles == dealt.piles


def test_a_card_that_went_home_stays(player):
    lay_out(player, taps="one")
    assert where(press(player, pick="3C"), "3C") == "hC"
    page = press(player, pick="3C")
    assert (where(page, "3C"), page["outcome"]) == ("hC", "refused")
    assert "only Undo" in page.status


@pytest.mark.parametrize("between", [["/undo/", "/redo/"], ["/hint/"]])
def test_after_another_action_a_press_is_a_new_move(player, between):
    lay_out(player, taps="one")
    player.play("3b")
    press(player, pick="6H")
    for path in between:
        player.post(path, htmx=False)
    assert press(player, pick="6H")["moves"] == "3"


def test_only_the_last_turn_s_own_card_can_replace_it(player):
    lay_out(player, taps="one")
    assert press(player, pick="3D", landed="3D")["moves"] == "1"
    page = press(player, pick="6H", landed="6H")
    assert (page["moves"], where(page, "3D")) == ("2", "b")
    assert press(player, pick="6H", landed="nonsense").code == 400


@pytest.mark.parametrize(
    ("fields", "code"), [({"deal": "12x"}, 404), ({"deal": "12", "cells": "99"}, 400)]
)
def test_a_mistake_under_games_is_answered_there(player, fields, code):
    player.start("617", "1a")
    page = player.post("/new/", htmx=False, **fields, **{"from": "games"})
    assert (page.code, page["deal"], page["moves"]) == (code, "617", "1")
    assert [each["id"] for each in page.having("data-open")] == ["games"]
    assert [each["value"] for each in page.having("aria-invalid")] == [fields["deal"]]
