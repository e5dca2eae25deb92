"""Questions that the command field answers. One table drives both them and their help."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game import rules
from game.formats.moves import move_guide, parse_move, write_move
from game.language import Message, either, gettext, listed, ngettext, pgettext, sentences
from game.play.history import Game
from game.rules import Move
from game.rules.cards import SUITS, Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS
from game.table import typed_words
from game.words.cards import card_name, pile_name, suit_name
from game.words.narration import move_words, pile_words
from game.words.phrases import phrase


class UnclearQuestion(ValueError):
    """The message is fit to show to a player."""


def answer(game: Game, text: str, actions: Iterable[str]) -> str | None:
    """The answer to a question, or None if the text is not one. Help also lists the actions."""
    name, rest = typed_words.command(typed_words.tidy(text))
    if name not in QUESTIONS:
        return None
    words = QUESTIONS[name].answer(game, rest)
    if name != "help":
        return words
    others = either(typed_words.COMMANDS[action]() for action in actions)
    return sentences(words, gettext("You can also type {commands}.", commands=others))


def with_commands(message: Message, **blanks: object) -> str:
    """A blank that is named after a command takes the player's own word for it."""
    words = typed_words.COMMANDS | typed_words.PLACES
    return message(**{name: word() for name, word in words.items()}, **blanks)


def _read(game: Game, what: str) -> str:
    position, what = game.position, typed_words.place(what)
    if what in position.variant.piles:
        return pile_words(position, what)
    cells = sentences(*(pile_words(position, name) for name in position.cell_names))
    if what in ("cells", *CELLS):
        return cells or gettext("This game has no free cells.")
    tops = listed(_top(position, suit) for suit in SUITS)
    home = phrase("pile_holds", pile=pile_name(HOME), cards=tops)
    if what in (HOME, "home", "foundations"):
        return home
    if what in ("", "all"):
        return sentences(home, cells, *(pile_words(position, n) for n in position.column_names))
    unclear = Message(
        "Read what? Try {read} 3, {read} a, {read} {cells}, {read} {home} or {read} {all}."
    )
    raise UnclearQuestion(with_commands(unclear))


def _top(position: Position, suit: str) -> str:
    if cards := position.foundation(suit):
        return card_name(cards[-1])
    return pgettext("no card of this suit is home yet", "no {suit}", suit=suit_name(suit))


def _find(game: Game, what: str) -> str:
    if card := typed_words.card(what):
        return _whereabouts(game.position, card)
    unclear = Message("Find which card? Give its name, or its rank and suit, as in {find} 7h.")
    raise UnclearQuestion(with_commands(unclear))


def _whereabouts(position: Position, card: Card) -> str:
    pile = position.find(card)
    names = {"card": card_name(card), "pile": pile_name(pile)}
    if pile == HOME and position.is_home(card):
        return gettext("The {card} is home.", **names)
    if pile == HOME:
        # A lesson lays out only the cards that it needs.
        return gettext("The {card} is not on this table.", **names)
    if pile in CELLS:
        return gettext("The {card} is in {pile}.", **names)
    if covering := len(position.cards_from(card)) - 1:
        return ngettext(
            "The {card} is in {pile}, under {count} card.",
            "The {card} is in {pile}, under {count} cards.",
            covering,
            **names,
        )
    return gettext("The {card} is at the end of {pile}.", **names)


def _next(game: Game, _: str) -> str:
    places = (_whereabouts(game.position, card) for card in game.position.needed_home())
    return sentences(*places) or phrase("all_home")


def _moves(game: Game, _: str) -> str:
    position = game.position
    # One empty cell or column is as good as another, so only the first of each is listed.
    empty = [name for name, cards in position.piles() if not cards]
    spare = [n for n in empty if n in COLUMNS][1:] + [n for n in empty if n in CELLS][1:]
    moves = [
        # Translators: What to type, and the move that it makes: "3a: two of hearts to cell a."
        gettext("{code}: {move}.", code=_code(position, move), move=move_words(position, move))
        for move in rules.legal_moves(position)
        if move.target not in spare and not (move.source in CELLS and move.target in CELLS)
    ]
    if not moves:
        return gettext("No move helps.")
    return sentences(ngettext("{count} legal move.", "{count} legal moves.", len(moves)), *moves)


def _code(position: Position, move: Move) -> str:
    """What to type. With no count, the longest run would go into an empty column."""
    code = write_move(position, move)
    return code if parse_move(position, code) == move else f"{code}v1"


def _score(game: Game, _: str) -> str:
    return gettext(
        "Moves: {moves}. Score: {score}. Cards home: {home}. Cards you can move at once: {room}.",
        moves=game.moves,
        score=game.score,
        home=game.position.cards_home,
        room=rules.capacity(game.position),
    )


def _help(game: Game, _: str) -> str:
    moving = move_guide(game.variant)
    return sentences(moving, *(with_commands(each.help) for each in QUESTIONS.values()))


class Question(NamedTuple):
    help: Message
    answer: Callable[[Game, str], str]


QUESTIONS = {
    "read": Question(
        Message("“{read} 3” reads a column. You can also read “{cells}”, “{home}” or “{all}”."),
        _read,
    ),
    "find": Question(Message("“{find} 7h” says where a card is."), _find),
    "next": Question(Message("“{next}” finds the cards that go home next."), _next),
    "moves": Question(Message("“{moves}” lists the legal moves."), _moves),
    "score": Question(Message("“{score}” gives your moves and score."), _score),
    "help": Question(Message("“{help}” repeats this."), _help),
}
