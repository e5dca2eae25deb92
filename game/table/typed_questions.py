"""Questions that the command field answers. One table drives both them and their help."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game import rules
from game.formats.cards import read_card
from game.formats.moves import parse_move, pile_guide, read_pile, write_move
from game.play.history import Game
from game.rules import Move
from game.rules.cards import SUITS, Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS
from game.words.cards import card_name, pile_name, suit_name
from game.words.counting import count, series
from game.words.narration import move_words, pile_words


class UnclearQuestion(ValueError):
    """The message is fit to show to a player."""


def answer(game: Game, text: str, actions: Iterable[str]) -> str | None:
    """The answer to a question, or None if the text is not one. Help also lists the actions."""
    found = re.fullmatch(r"([a-z]+|\?)\s*(.*?)\??", tidy(text))
    name = found[1].replace("?", "help") if found else ""
    if not found or name not in QUESTIONS:
        return None
    words = QUESTIONS[name].answer(game, found[2])
    return f"{words} You can also type {series(actions, 'or')}." if name == "help" else words


def tidy(text: str) -> str:
    """Undo what phone keyboards and dictation add to a command."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split()).rstrip(".")


def _read(game: Game, what: str) -> str:
    position = game.position
    what = read_pile(re.sub(r"^(column|cell) ", "", what))
    if what in position.variant.piles:
        return pile_words(position, what)
    cells = " ".join(pile_words(position, name) for name in position.cell_names)
    if what in ("cells", *CELLS):
        return cells or "This game has no cells."
    home = "Home: " + ", ".join(_top(position, suit) for suit in SUITS) + "."
    if what in (HOME, "home", "foundations"):
        return home
    if what in ("", "all"):
        columns = (pile_words(position, name) for name in position.column_names)
        return " ".join([home, cells, *columns])
    raise UnclearQuestion("Read what? Try read 3, read a, read cells, read home or read all.")


def _top(position: Position, suit: str) -> str:
    cards = position.foundation(suit)
    return card_name(cards[-1]) if cards else f"no {suit_name(suit)}"


def _find(game: Game, what: str) -> str:
    if card := read_card(what):
        return _whereabouts(game.position, card)
    raise UnclearQuestion("Find which card? Give its rank and suit, as in find 7h or find qs.")


def _whereabouts(position: Position, card: Card) -> str:
    pile = position.find(card)
    if pile == HOME and not position.is_home(card):
        # A lesson lays out only the cards that it needs.
        return f"The {card_name(card)} is not on this table."
    place = "home" if pile == HOME else f"in {pile_name(pile)}"
    if pile in COLUMNS:
        covering = len(position.cards_from(card)) - 1
        place += f", under {count(covering, 'card')}" if covering else ", last"
    return f"The {card_name(card)} is {place}."


def _next(game: Game, _: str) -> str:
    places = (_whereabouts(game.position, card) for card in game.position.needed_home())
    return " ".join(places) or "Every card is home."


def _moves(game: Game, _: str) -> str:
    position = game.position
    # One empty cell or column is as good as another, so only the first of each is listed.
    empty = [name for name, cards in position.piles() if not cards]
    spare = [n for n in empty if n in COLUMNS][1:] + [n for n in empty if n in CELLS][1:]
    moves = [
        f"{_code(position, move)}, {move_words(position, move)}"
        for move in rules.legal_moves(position)
        if move.target not in spare and not (move.source in CELLS and move.target in CELLS)
    ]
    return f"{count(len(moves), 'move')}: {'; '.join(moves)}." if moves else "No move helps."


def _code(position: Position, move: Move) -> str:
    """What to type. With no count, the longest run would go into an empty column."""
    code = write_move(position, move)
    return code if parse_move(position, code) == move else f"{code}v1"


def _score(game: Game, _: str) -> str:
    return (
        f"{count(game.moves, 'move')}, score {game.score}, "
        f"{count(game.position.cards_home, 'card')} home. "
        f"{count(rules.capacity(game.position), 'card')} can move at once."
    )


def _help(game: Game, _: str) -> str:
    asks = "; ".join(f"{question.example} {question.purpose}" for question in QUESTIONS.values())
    return (
        f"A move is a source and a destination, such as 36 or 3a: {pile_guide(game.variant)}. "
        f"Questions: {asks}."
    )


class Question(NamedTuple):
    example: str
    purpose: str
    answer: Callable[[Game, str], str]


QUESTIONS = {
    "read": Question("read 3", "reads a column, or cells, home or all", _read),
    "find": Question("find 7h", "says where a card is", _find),
    "next": Question("next", "finds the cards needed home next", _next),
    "moves": Question("moves", "lists the legal moves", _moves),
    "score": Question("score", "gives the moves and score", _score),
    "help": Question("help", "repeats this", _help),
}
