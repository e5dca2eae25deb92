"""The sentences about moves and refusals, chosen from `phrases`."""

from collections.abc import Sequence

from game import rules
from game.language import Name, either, listed, ngettext, sentences, series
from game.play.history import Game, Turn
from game.rules import IllegalMove, Move, Reason
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS, Variant
from game.words import games
from game.words.cards import brief_name, card_name, pile_name
from game.words.phrases import phrase

MOST_NAMED = 4
"""More names than this in one breath are tiring to hear."""


def emptiness(pile: str, variant: Variant) -> str:
    """What is said of an empty pile after its name."""
    return phrase("kings_only" if pile in COLUMNS and variant.kings_only else "empty")


def pile_words(position: Position, pile: str) -> str:
    cards = listed(map(card_name, position.pile(pile))) or emptiness(pile, position.variant)
    return phrase("pile_holds", pile=pile_name(pile), cards=cards)


def game_name(game: Game) -> Name:
    """As in "deal 617"."""
    return games.deal_name(game.deal_id, game.variant)


def resumed(game: Game) -> str:
    return phrase("resumed_game", game=game_name(game))


def begun(moves: int) -> str:
    return ngettext(
        "You have made {count} move in this deal. Continue, or start again.",
        "You have made {count} moves in this deal. Continue, or start again.",
        moves,
    )


def move_words(position: Position, move: Move) -> str:
    """A label, as in "seven of hearts to column 3". The position may be before or after it."""
    carried = len(position.cards_from(move.card)) - 1
    name = "to_home" if move.target == HOME else "run_to_pile" if carried else "to_pile"
    return phrase(name, carried, card=card_name(move.card), pile=pile_name(move.target))


def auto_play_words(turn: Turn) -> str:
    return _of_cards("auto_played", turn[1:])


def turn(before: Position, played: Turn) -> str:
    return sentences(phrase("moved", move=move_words(before, played[0])), auto_play_words(played))


def undone(before: Position, taken_back: Turn) -> str:
    """`before` is the position that Undo returned to."""
    words = phrase("undone", move=move_words(before, taken_back[0]))
    return sentences(words, _of_cards("came_back", taken_back[1:]))


def redone(before: Position, repeated: Turn) -> str:
    words = phrase("redone", move=move_words(before, repeated[0]))
    return sentences(words, auto_play_words(repeated))


def briefly(moves: Turn, frame: str = "moved") -> str:
    """As in "Seven hearts, column 3. 2 more home.", for a player who hears it at every turn.

    The `frame` names a phrase that takes a move.
    """
    card, _, target = moves[0]
    words = phrase(frame, move=phrase("brief_move", card=brief_name(card), pile=pile_name(target)))
    return sentences(words, phrase("more_home", len(moves) - 1)) if moves[1:] else words


def advice(position: Position, move: Move) -> str:
    """As in "Move the seven of hearts from column 1 to column 3."."""
    is_run = len(position.cards_from(move.card)) > 1
    name = (
        "advice_home" if move.target == HOME else "advice_for_run" if is_run else "advice_to_pile"
    )
    source, target = pile_name(move.source), pile_name(move.target)
    return phrase(name, card=card_name(move.card), source=source, pile=target)


def selection(card: Card, targets: Sequence[str], run_targets: Sequence[str] = ()) -> str:
    """`run_targets` are the columns that take a longer run, of which this is the last card."""
    lists = {"can_go": targets, "run_can_go": run_targets}
    where = [phrase(name, ways=_ways(piles)) for name, piles in lists.items() if piles]
    return sentences(phrase("selected", card=card_name(card)), *(where or [phrase("nowhere")]))


def ending(game: Game, state: str, *, with_score: bool = True) -> str:
    """What to add, unasked, when a game is won or can get no further."""
    if state == "won" and with_score:
        return phrase("won_in", game.moves, score=game.score)
    if state == "stuck" and not game.can_undo:
        return phrase("stuck_at_once")
    return phrase(state) if state in ("won", "stuck", "back_and_forth") else ""


def refusal(error: IllegalMove) -> str:
    position, (card, source, target) = error.position, error.move
    name, blanks = error.reason.name.lower(), dict[str, object]()
    match error.reason:
        case Reason.CELL_TAKEN:
            blanks = {"last": card_name(position.pile(target)[0])}
        case Reason.ONE_AT_A_TIME:
            name = "run_to_home" if target == HOME else "run_to_cell"
        case Reason.NOT_NEXT_HOME:
            blanks = {"needed": card_name(Card.of(position.home_rank(card.suit) + 1, card.suit))}
        case Reason.DOES_NOT_FIT:
            last = position.pile(target)[-1]
            taken = rules.taken_by(position.variant)[last]
            blanks = {"last": card_name(last), "taken": either(map(card_name, taken))}
            name = ("on_an_ace", "wrong_suit", name)[len(taken)]
        case Reason.RUN_TOO_LONG:
            empty = not position.pile(target)
            name = "run_too_long_for_empty" if empty else name
            blanks = {"room": rules.capacity(position, into_empty_column=empty)}
    blanks |= {"card": card_name(card), "source": pile_name(source), "pile": pile_name(target)}
    return phrase(name, len(position.cards_from(card)), **blanks)


def _ways(piles: Sequence[str]) -> str:
    kinds = {HOME: "way_home"} | dict.fromkeys(CELLS, "way_to_cell")
    ways = (phrase(kinds.get(pile, "way_to_column"), pile=pile_name(pile)) for pile in piles)
    return either(dict.fromkeys(ways))


def _of_cards(name: str, moves: Turn) -> str:
    """A phrase that names the cards of these moves, or counts them if they are many."""
    if len(moves) > MOST_NAMED:
        return phrase(f"many_{name}", len(moves))
    cards = (card_name(move.card) for move in moves)
    return phrase(name, len(moves), cards=series(cards)) if moves else ""
