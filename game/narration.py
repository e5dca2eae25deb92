"""The sentences about cards, moves and refusals."""

from collections.abc import Iterable, Sequence

from game import rules
from game.cards import DECK, Card
from game.history import Game, Turn
from game.position import CELLS, COLUMNS, HOME, Position
from game.rules import IllegalMove, Move, Reason

RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
CARD_NAMES = {card: f"{RANK_NAMES[card.rank - 1]} of {SUIT_NAMES[card.suit]}" for card in DECK}

# More names than this in one breath are tiring to hear.
_MOST_NAMED = 4


def pile_name(pile: str) -> str:
    if pile == HOME:
        return "home"
    return f"column {pile}" if pile in COLUMNS else f"cell {pile}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def series(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last


def game_name(game: Game) -> str:
    """As in "deal 617"."""
    return f"deal {game.deal_id}" if game.deal_id else "custom board"


def resumed(game: Game) -> str:
    return f"Back in {game_name(game)}, where you left it."


def begun(game: Game) -> str:
    return f"Your game stands at {count(game.moves, 'move')}. Continue it, or start afresh."


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def move_words(position: Position, move: Move) -> str:
    """As in "seven of hearts to column 3". The position may be before or after the move."""
    what = CARD_NAMES[move.card]
    if carried := len(position.cards_from(move.card)) - 1:
        what += f" and {count(carried, 'more card')}"
    return f"{what} home" if move.target == HOME else f"{what} to {pile_name(move.target)}"


def turn_words(before: Position, turn: Turn) -> str:
    return ", ".join(filter(None, [move_words(before, turn[0]), auto_play_words(turn)]))


def auto_play_words(turn: Turn) -> str:
    sent = [move.card for move in turn[1:]]
    return f"then {_cards(sent)} went home" if sent else ""


def turn(before: Position, played: Turn) -> str:
    return sentence(turn_words(before, played))


def undone(before: Position, taken_back: Turn) -> str:
    """`before` is the position that Undo returned to."""
    words = f"undone: {move_words(before, taken_back[0])}"
    if sent := [move.card for move in taken_back[1:]]:
        words += f", with {_cards(sent)} back from home"
    return sentence(words)


def redone(before: Position, repeated: Turn) -> str:
    return sentence(f"redone: {turn_words(before, repeated)}")


def briefly(moves: Turn, lead: str = "") -> str:
    """As in "Seven hearts, column 3. 2 more home.", for a player who hears it at every turn."""
    card, _, target = moves[0]
    words = f"{RANK_NAMES[card.rank - 1]} {SUIT_NAMES[card.suit]}, {pile_name(target)}"
    words = sentence(f"{lead}: {words}" if lead else words)
    return f"{words} {len(moves) - 1} more home." if moves[1:] else words


def advice(position: Position, move: Move) -> str:
    """As in "move the seven of hearts from column 1 to column 3"."""
    what = f"the {CARD_NAMES[move.card]}"
    if len(position.cards_from(move.card)) > 1:
        what = f"the run headed by {what}"
    if move.target == HOME:
        return f"send {what} home from {pile_name(move.source)}"
    return f"move {what} from {pile_name(move.source)} to {pile_name(move.target)}"


def selection(card: Card, targets: Sequence[str]) -> str:
    ways = {HOME: "home"} | dict.fromkeys(CELLS, "to a free cell")
    places = dict.fromkeys(ways.get(pile, f"to column {pile}") for pile in targets)
    where = f"It can go {series(places, 'or')}." if places else "It has nowhere to go."
    return f"{sentence(f'{CARD_NAMES[card]} selected')} {where}"


def ending(game: Game, state: str, *, with_score: bool = True) -> str:
    """What to add, unasked, when a game is won or can get no further."""
    if state == "won" and with_score:
        return f"You won in {count(game.moves, 'move')}, with a score of {game.score}."
    if state == "stuck" and not game.can_undo:
        return "This game is stuck from the start: no move is legal. Start a new game."
    return {
        "won": "You won.",
        "stuck": "You are stuck: no legal move is left. Undo, restart or start a new game.",
        "shuttling": "The only moves left shuttle a card back and forth.",
    }.get(state, "")


def refusal(error: IllegalMove) -> str:
    position, (card, source, target) = error.position, error.move
    name = CARD_NAMES[card]
    length = len(position.cards_from(card))
    match error.reason:
        case Reason.ALREADY_HOME:
            return f"The {name} is home, and only Undo brings a card back."
        case Reason.NOT_THERE:
            return f"The {name} is not in {pile_name(source)}."
        case Reason.SAME_PILE:
            return f"The {name} is already in {pile_name(target)}."
        case Reason.COVERED:
            return f"The {name} is covered by cards that do not form a run with it."
        case Reason.NO_SUCH_CELL:
            return f"This game has no {pile_name(target)}."
        case Reason.CELL_TAKEN:
            return f"Cell {target} already holds the {CARD_NAMES[position.pile(target)[0]]}."
        case Reason.ONE_AT_A_TIME:
            limit = "cards go home one at a time" if target == HOME else "a cell holds only one"
            return f"That run has {length} cards; {limit}."
        case Reason.NOT_NEXT_HOME:
            needed = Card.of(position.home_rank(card.suit) + 1, card.suit)
            return f"The {name} cannot go home yet: the {CARD_NAMES[needed]} is next."
        case Reason.DOES_NOT_FIT:
            return _does_not_fit(card, position.pile(target)[-1])
        case Reason.RUN_TOO_LONG:
            empty = not position.pile(target)
            room = rules.capacity(position, into_empty_column=empty)
            where = " into an empty column" if empty else ""
            return f"That run has {length} cards; there is room to move {room}{where}."


def _does_not_fit(card: Card, last: Card) -> str:
    words = f"The {CARD_NAMES[card]} cannot go on the {CARD_NAMES[last]}"
    if last.rank == 1:
        return f"{words}: nothing goes on an ace."
    return f"{words}, which takes a {'black' if last.red else 'red'} {RANK_NAMES[last.rank - 2]}."


def _cards(cards: Sequence[Card]) -> str:
    if len(cards) > _MOST_NAMED:
        return count(len(cards), "card")
    return "the " + series(CARD_NAMES[card] for card in cards)
