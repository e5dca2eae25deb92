"""Small positions and wins of our own making."""

import random

import pytest

from game import rules
from game.formats.moves import parse_move
from game.importer.games import parse_game
from game.play.history import Game
from game.rules import deals
from game.rules.cards import DECK, SUITS, Card
from game.rules.position import Position
from game.rules.variants import NAMED, USUAL, sized
from game.words.cards import card_name

CARD_NAMES = {card: card_name(card) for card in DECK}

# In the modern dialect, with safe auto-play.
EASY_DEAL = "25904"
EASY_WIN = (
    "75 7a 1b 7b 87 87 8h 1c 1d 21 32 3h 8h 48 67 a8 2a 52 53 5h b8 5b 25 3h a2 6a 6h 35 36 43"
)
EASY_LOSS = "8a 2b 4c 2d"
"""Only its last move loses."""
DEAD_END = "1a 2b 3c 4d"  # In deal 1.
LOST_DEAL = "11982"
GRADED = {"gentle": "3", "normal": "4", "hard": "12", "fiendish": "617"}

BAKERS, EIGHT_OFF, SEAHAVEN, FORECELL = (
    NAMED[name] for name in ("bakers", "eight-off", "seahaven", "forecell")
)
OTHER_GAMES = [
    *(BAKERS, EIGHT_OFF, SEAHAVEN, FORECELL),
    *(sized("freecell", *size) for size in ((6, 8), (7, 4), (10, 2))),
]


def each_game(*more):
    """Runs a test with the `variant` of each of the other games."""
    return pytest.mark.parametrize("variant", [*more, *OTHER_GAMES], ids=lambda each: each.key)


def sketch(*columns, cells="- - - -", home="", variant=USUAL):
    """A position with only the cards that matter. Columns left out hold a king that takes none."""
    piles = [tuple(map(Card, column.split())) for column in columns]
    piles += [(Card("KS"),)] * (variant.columns - len(piles))
    tops = {card.suit: card.rank for card in map(Card, home.split())}
    return Position(
        tuple(piles),
        tuple(None if cell == "-" else Card(cell) for cell in cells.split()),
        tuple(tops.get(suit, 0) for suit in SUITS),
        variant.name,
    )


def played(deal_id, moves, auto_play=True):
    game = Game.dealt(deal_id)
    for text in moves.split():
        game = game.play(parse_move(game.position, text), auto_play=auto_play)
    return game


def steps(deal_id, moves):
    """Each of the player's moves, with the game that it leads to."""
    game = Game.dealt(deal_id)
    for text in moves.split():
        move = parse_move(game.position, text)
        game = game.play(move, auto_play=True)
        yield move, game


def wander(seed, turns=40, cells=4, variant=None):
    """The games along a seeded walk of legal moves."""
    chance = random.Random(seed)
    game = Game.dealt(str(chance.randint(1, deals.LAST_NUMBER)), variant or USUAL.with_cells(cells))
    yield game
    while turns and (moves := rules.legal_moves(game.position)):
        weights = [1 if move.target in "abcdefgk" else 8 for move in moves]
        game = game.play(chance.choices(moves, weights)[0], auto_play=chance.random() < 0.5)
        turns -= 1
        yield game


def scattered(seed, variant=USUAL):
    """A whole position with long runs and empty piles, which random play seldom reaches."""
    chance = random.Random(seed)
    home = tuple(chance.randint(0, 4) for _ in SUITS)
    cards = [card for card in DECK if card.rank > home[SUITS.index(card.suit)]]
    chance.shuffle(cards)
    count = chance.randint(0, 4) if variant == USUAL else variant.cells
    cells = [cards.pop() if chance.random() < 0.5 else None for _ in range(count)]
    runs = [[] for _ in range(chance.randint(4, variant.columns))]
    for run in runs:
        run.append(cards.pop())
        while chance.random() < 0.9 and (fits := [c for c in cards if variant.fits(c, run[-1])]):
            run.append(fits[0])
            cards.remove(fits[0])
        if len(cards) < len(runs):
            break
    for card in cards:
        chance.choice(runs).insert(0, card)
    columns = runs + [[]] * (variant.columns - len(runs))
    chance.shuffle(columns)
    return Position(tuple(map(tuple, columns)), tuple(cells), home, variant.name)


def with_cells(cells):
    return {} if cells is None else {"cells": str(cells)}


def parse_board(text, cells=None):
    """The position that a text shows, which must have no moves below it."""
    reading = parse_game(text, with_cells(cells))
    assert not reading.turns
    return reading.start
