"""The sentences about cards, moves and refusals, put together from `phrases`."""

from collections.abc import Sequence

from game import rules
from game.formats.moves import written_pile
from game.play.history import Game, Turn
from game.rules import IllegalMove, Move, Reason
from game.rules.cards import DECK, Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS, Variant
from game.words import games
from game.words.counting import count, series
from game.words.phrases import phrase

RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
CARD_NAMES = {card: f"{RANK_NAMES[card.rank - 1]} of {SUIT_NAMES[card.suit]}" for card in DECK}
BRIEF_NAMES = {card: f"{RANK_NAMES[card.rank - 1]} {SUIT_NAMES[card.suit]}" for card in DECK}

MOST_NAMED = 4
"""More names than this in one breath are tiring to hear."""


def pile_name(pile: str) -> str:
    if pile == HOME:
        return "home"
    return f"column {written_pile(pile)}" if pile in COLUMNS else f"cell {pile}"


def taken_by(last: Card, variant: Variant) -> str:
    """As in "a red six". Empty for an ace."""
    for card in rules.taken_by(variant)[last]:
        if variant.by_suit:
            return phrase("own_suit", card=CARD_NAMES[card])
        return f"a {'red' if card.red else 'black'} {RANK_NAMES[card.rank - 1]}"
    return ""


def emptiness(pile: str, variant: Variant) -> str:
    """What is said of an empty pile after its name."""
    return phrase("kings_only" if pile in COLUMNS and variant.kings_only else "empty")


def game_name(game: Game) -> str:
    """As in "deal 617"."""
    return games.deal_name(game.deal_id, game.variant)


def resumed(game: Game) -> str:
    return f"Back in {game_name(game)}, where you left it."


def begun(moves: int) -> str:
    return f"Your game stands at {count(moves, 'move')}. Continue it, or start afresh."


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def move_words(position: Position, move: Move) -> str:
    """As in "seven of hearts to column 3". The position may be before or after the move."""
    what = CARD_NAMES[move.card]
    if carried := len(position.cards_from(move.card)) - 1:
        what = phrase("run", card=what, more=count(carried, "more card"))
    way = "to_home" if move.target == HOME else "to_pile"
    return phrase(way, cards=what, pile=pile_name(move.target))


def turn_words(before: Position, turn: Turn) -> str:
    return ", ".join(filter(None, [move_words(before, turn[0]), auto_play_words(turn)]))


def auto_play_words(turn: Turn) -> str:
    sent = [move.card for move in turn[1:]]
    return phrase("auto_played", cards=_cards(sent)) if sent else ""


def turn(before: Position, played: Turn) -> str:
    return sentence(turn_words(before, played))


def undone(before: Position, taken_back: Turn) -> str:
    """`before` is the position that Undo returned to."""
    words = move_words(before, taken_back[0])
    if sent := [move.card for move in taken_back[1:]]:
        return sentence(phrase("undone_with", move=words, cards=_cards(sent)))
    return sentence(phrase("undone", move=words))


def redone(before: Position, repeated: Turn) -> str:
    return sentence(phrase("redone", turn=turn_words(before, repeated)))


def briefly(moves: Turn, lead: str = "") -> str:
    """As in "Seven hearts, column 3. 2 more home.", for a player who hears it at every turn."""
    card, _, target = moves[0]
    words = f"{BRIEF_NAMES[card]}, {pile_name(target)}"
    words = sentence(f"{lead}: {words}" if lead else words)
    return f"{words} {phrase('more_home', count=len(moves) - 1)}" if moves[1:] else words


def advice(position: Position, move: Move) -> str:
    """As in "move the seven of hearts from column 1 to column 3"."""
    cards = CARD_NAMES[move.card]
    if len(position.cards_from(move.card)) > 1:
        cards = phrase("run_headed_by", card=cards)
    name = "advice_home" if move.target == HOME else "advice_to_pile"
    return phrase(name, cards=cards, source=pile_name(move.source), pile=pile_name(move.target))


def selection(card: Card, targets: Sequence[str], run_targets: Sequence[str] = ()) -> str:
    """`run_targets` are the columns that take a longer run, of which this is the last card."""
    lists = {"can_go": targets, "run_can_go": run_targets}
    where = [phrase(name, ways=_ways(piles)) for name, piles in lists.items() if piles]
    selected = sentence(phrase("selected", card=CARD_NAMES[card]))
    return " ".join([selected, *(where or [phrase("nowhere")])])


def ending(game: Game, state: str, *, with_score: bool = True) -> str:
    """What to add, unasked, when a game is won or can get no further."""
    if state == "won" and with_score:
        return phrase("won_in", moves=count(game.moves, "move"), score=game.score)
    if state == "stuck" and not game.can_undo:
        return phrase("stuck_at_once")
    return phrase(state) if state in ("won", "stuck", "back_and_forth") else ""


def refusal(error: IllegalMove) -> str:
    position, (card, source, target) = error.position, error.move
    name, blanks = error.reason.name.lower(), dict[str, object]()
    match error.reason:
        case Reason.CELL_TAKEN:
            blanks = {"last": CARD_NAMES[position.pile(target)[0]]}
        case Reason.ONE_AT_A_TIME:
            name = "run_to_home" if target == HOME else "run_to_cell"
        case Reason.NOT_NEXT_HOME:
            blanks = {"needed": CARD_NAMES[Card.of(position.home_rank(card.suit) + 1, card.suit)]}
        case Reason.DOES_NOT_FIT:
            last = position.pile(target)[-1]
            blanks = {"last": CARD_NAMES[last], "taken": taken_by(last, position.variant)}
            name = name if blanks["taken"] else "on_an_ace"
        case Reason.RUN_TOO_LONG:
            empty = not position.pile(target)
            name = "run_too_long_for_empty" if empty else name
            blanks = {"room": rules.capacity(position, into_empty_column=empty)}
    blanks |= {"card": CARD_NAMES[card], "source": pile_name(source), "pile": pile_name(target)}
    words = phrase(name, length=len(position.cards_from(card)), **blanks)
    return words[0].upper() + words[1:]


def _ways(piles: Sequence[str]) -> str:
    kinds = {HOME: "way_home"} | dict.fromkeys(CELLS, "way_to_cell")
    ways = (phrase(kinds.get(pile, "way_to_column"), pile=pile_name(pile)) for pile in piles)
    return series(dict.fromkeys(ways), "or")


def _cards(cards: Sequence[Card]) -> str:
    if len(cards) > MOST_NAMED:
        return count(len(cards), "card")
    return phrase("named", cards=series(CARD_NAMES[card] for card in cards))
