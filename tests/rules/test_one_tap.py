"""Where one tap sends a card."""

import pytest

from benchmarks import taps
from game import rules
from game.rules import one_tap
from game.rules.cards import DECK, Card
from game.rules.position import HOME
from game.rules.variants import CELLS
from tests.support.games import scattered, sketch, wander


@pytest.mark.parametrize(
    ("position", "card", "expected"),
    [
        (sketch("KD 6H", "", "7S", "", cells="KH - - -"), "6H", "3b2"),
        (sketch("KD 7H", "", "8S", "", cells="KH - - -"), "7H", "32b"),
        (sketch("KD 6H", "", "7S", home="5H"), "6H", "h3a2"),
        (sketch("KD 7H", "", "8S", home="6H"), "7H", "3h2a"),
        (sketch("KD 7H", "", "8S", home="6H 6S 6C"), "7H", "h32a"),
        (sketch("KD 7H", "2D 8S", "TC 9D 8C"), "7H", "32a"),
        (sketch("KD 7H", "2D 8S", "3D 9D 8C"), "7H", "23a"),
        (sketch("KD 7H 6S", "", "8S"), "7H", "32"),
        (sketch("7H 6S", "", "8S"), "7H", "3"),
        (sketch("", cells="7H - - -"), "7H", "1"),
        (sketch("KD 7H 6S", "8S", cells=""), "7H", ""),
        (sketch("7H KD", "8S"), "7H", ""),
        (sketch("", home="7H"), "7H", ""),
    ],
)
def test_places_come_best_first(position, card, expected):
    assert one_tap.places(position, Card(card)) == list(expected)


def test_the_places_are_the_legal_moves_that_change_something_each_once():
    def shape(position):
        return frozenset(position.columns), frozenset(position.cells), position.home

    walked = [game.position for seed in range(10) for game in wander(seed, cells=seed % 5)]
    for position in (*walked, *map(scattered, range(200))):
        legal = rules.legal_moves(position)
        for card in DECK:
            outcomes = {shape(position.shift(*move)) for move in legal if move.card == card}
            places = one_tap.places(position, card)
            moves = [rules.Move(card, position.find(card), pile) for pile in places]
            reached = [shape(rules.apply(position, move)) for move in moves]
            assert len(reached) == len(set(reached))
            assert set(reached) == outcomes - {shape(position)}

            if HOME in places and rules.is_safe_home(position, card):
                assert places[0] == HOME
            if any(pile not in (HOME, *CELLS) and position.pile(pile) for pile in places):
                assert places[0] == HOME or position.pile(places[0])


def test_the_first_place_is_most_often_where_people_went(shared_data):
    every = list(taps.choices(shared_data / "solutions" / "catalogue.txt"))
    held_out = [choice for choice in every if choice.held_out]
    assert len(held_out) > 4000
    assert taps.figures(held_out).first >= 0.93
    assert taps.figures(every).first >= 0.93
