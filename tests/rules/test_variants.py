"""The games of the family: what names them, and how they are dealt."""

import ast
from pathlib import Path

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PySolGame
from pysol_cards.random_base import RandomBase

from game import rules
from game.rules import Reason, deals, one_tap, variants
from game.rules.cards import Card
from game.rules.variants import NAMED, OFFERED, USUAL, UnknownVariant
from tests.support.games import BAKERS, EIGHT_OFF, FORECELL, SEAHAVEN, sketch

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.parametrize(
    ("variant", "theirs"),
    [
        (BAKERS, "bakers_game"),
        (EIGHT_OFF, "eight_off"),
        (SEAHAVEN, "seahaven"),
        (FORECELL, "forecell"),
    ],
)
def test_numbered_deals_are_pysols(variant, theirs):
    for number in 1, 617, 31_999:
        text = PySolGame(theirs, number, RandomBase.DEALS_MS).calc_layout_string(CardRenderer(True))
        lines = [line.removeprefix("Freecells:").split() for line in text.splitlines()]
        ours, cells = deals.deal(str(number), variant), lines[: -variant.columns]
        assert [list(column) for column in ours.columns] == lines[-variant.columns :]
        held = {place: card for row in cells for place, card in enumerate(row) if card != "-"}
        assert {place: card for place, card in enumerate(ours.cells) if card} == held


def test_an_id_gives_the_cards_in_one_order_whatever_the_game():
    def order(position):
        rows = (column[row : row + 1] for row in range(9) for column in position.columns)
        return [*(card for each in rows for card in each), *filter(None, position.cells)]

    fair = deals.new_deal_id()
    assert len({tuple(order(deals.deal(fair, each))) for each in OFFERED.values()}) == 1


def test_forecell_can_be_stuck_as_dealt():
    stuck = [n for n in range(1, 423) if rules.is_stuck(deals.deal(str(n), FORECELL))]
    assert stuck == [1, 46, 128, 357, 422]


def test_a_games_number_never_changes():
    assert [each.number for each in NAMED.values()][:5] == [4, 104, 208, 324, 404]
    assert [(OFFERED[n].columns, OFFERED[n].cells) for n in (0, 8, 22, 88)] == [
        *((8, 0), (8, 8), (10, 2), (6, 8))
    ]
    assert len(OFFERED) == 5 * 9 + len(NAMED) - 1


def test_each_games_fields_lead_back_to_it():
    for each in OFFERED.values():
        assert variants.read(each.fields) == variants.read(each.all_fields) == each


@pytest.mark.parametrize("typed", ["Baker\u2019s Game", "BAKERS", "bakers_game", " baker's "])
def test_a_name_is_read_as_people_write_it(typed):
    assert variants.read({"variant": typed}) == BAKERS


@pytest.mark.parametrize(
    ("fields", "allowed"),
    [
        ({"variant": "spider"}, "freecell, bakers, eight-off, seahaven and forecell"),
        ({"columns": "5"}, "from 6 to 10 columns"),
        ({"columns": "11"}, "from 6 to 10 columns"),
        ({"cells": "-1"}, "from 0 to 8 free cells"),
        ({"variant": "seahaven", "columns": "8"}, "only one size: 10 columns, 4 free cells"),
    ],
)
def test_a_refusal_names_what_is_allowed(fields, allowed):
    with pytest.raises(UnknownVariant, match=allowed):
        variants.read(fields)


def test_an_empty_column_that_takes_only_kings_adds_no_room():
    position = sketch("KH QH JH", "9H 8H 7H", "TH", "", "", cells="2C 3C 4C -", variant=SEAHAVEN)
    assert rules.capacity(position) == 2
    refusals = [
        rules.objection(position, rules.Move(Card(card), source, target))
        for card, source, target in (("9H", "2", "3"), ("QH", "1", "4"), ("KH", "1", "4"))
    ]
    assert refusals == [Reason.RUN_TOO_LONG, Reason.NEEDS_A_KING, Reason.RUN_TOO_LONG]


def test_a_columns_last_card_stands_for_its_king_at_such_a_column():
    position = sketch("5C KH QH", "", variant=SEAHAVEN)
    assert one_tap.meant(position, Card("QH"), "2") == "KH"
    assert one_tap.meant(sketch("5C KS QH", ""), Card("QH"), "2") == "QH"


def test_where_cards_build_by_suit_every_card_goes_home_that_can():
    for variant in NAMED.values():
        sent = rules.auto_play(sketch("5H", home="4H", variant=variant))[1]
        assert bool(sent) is variant.by_suit


def test_only_the_rules_and_the_words_know_a_game_by_name():
    names = set(NAMED) - {USUAL.name}
    naming = {
        path.relative_to(ROOT).as_posix()
        for folder in ("game", "freecell_site")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in names
    }
    assert naming == {"game/rules/variants.py", "game/words/games.py"}
