"""Sentences about moves and refusals."""

import pytest

from game import rules
from game.rules import IllegalMove, Move
from game.rules.cards import Card
from game.words import narration
from tests.support.games import sketch, wander


def move(position, card, target):
    return Move(Card(card), position.find(Card(card)), target)


@pytest.mark.parametrize(
    ("card", "target", "words"),
    [
        ("9S", "2", "That run has 5 cards, and you can move only 4 at once."),
        (
            "5S",
            "2",
            "The five of spades cannot go on the ten of diamonds. "
            "Only the nine of clubs or nine of spades can.",
        ),
        ("5S", "4", "The five of spades cannot go on the ace of hearts: nothing goes on an ace."),
        ("5S", "a", "Cell a already holds the queen of clubs."),
        ("6D", "b", "A free cell holds only one card."),
        ("5S", "h", "The five of spades cannot go home yet: the two of spades is next."),
        ("3C", "b", "The three of clubs is covered. Move the cards on it first."),
        ("AS", "b", "The ace of spades is home, and only Undo brings a card back."),
        ("5S", "1", "The five of spades is already in column 1."),
    ],
)
def test_a_refusal_says_why(card, target, words):
    position = sketch("9S 8H 7C 6D 5S", "TD", "3C JD", "AH", cells="QC - - -", home="AS")
    with pytest.raises(IllegalMove) as refusal:
        rules.apply(position, move(position, card, target))
    assert narration.refusal(refusal.value) == words


def test_no_move_takes_more_than_twelve_words():
    games = (game for seed in range(30) for game in wander(seed) if game.can_undo)
    said = [narration.turn(game.undo().position, game.last_turn[:1]) for game in games]
    assert any("more card" in words for words in said)
    assert max(len(words.split()) for words in said) <= 12
