"""The coach's sentences. The labels of its buttons are in `lost_game_buttons`."""

from game.coach.rewinding import Rewind
from game.coach.why_lost import Loss, lacks_cells
from game.coach.winning_lines import Purpose
from game.grades import win_rates
from game.language import Message, gettext, ngettext, sentences
from game.play.history import Game
from game.rules import Move
from game.rules.position import Position
from game.solver import Verdict
from game.words import games
from game.words.cards import card_name
from game.words.narration import advice, move_words
from game.words.phrases import phrase

VERDICTS = {
    Verdict.WINNABLE: Message("You can still win."),
    Verdict.LOST: Message("This position cannot be won."),
    Verdict.UNKNOWN: Message("The solver is not sure whether this game can be won."),
}
ALL_HOME = Message("Every card is home.")
COUNT_ONLY_AFTER_A_WIN = Message("Win the game to see how many moves the solver takes.")


def try_again(why: Exception) -> str:
    return sentences(str(why), gettext("Try again in a moment."))


def hint(position: Position, move: Move, purpose: Purpose) -> str:
    words = phrase("hint", advice=advice(position, move))
    if purpose.wins:
        return sentences(words, gettext("That wins the game."))
    return sentences(
        words,
        gettext("That empties the column.") if purpose.empties_column else "",
        _next_home(purpose),
        ngettext("You can win in {count} move.", "You can win in {count} moves.", purpose.to_win),
    )


def unproved_hint(position: Position, move: Move, why: str) -> str:
    return sentences(phrase("hint", advice=advice(position, move)), why, phrase("unproved_hint"))


def how_to_play_it(*, typed: bool, may_improve: bool = False) -> str:
    return sentences(
        phrase("type_hint_again" if typed else "press_hint_again"),
        # Translators: Follows "Press Hint again to play this move."
        gettext("If the solver has an answer by then, you get that instead.") * may_improve,
    )


def solver_count(moves: int) -> str:
    if not moves:
        return gettext("The solver found no way to win.")
    return ngettext("The solver takes {count} move.", "The solver takes {count} moves.", moves)


def why_lost(game: Game, loss: Loss) -> str:
    if loss.start is Verdict.LOST and lacks_cells(game):
        return sentences(_never_winnable(game), _more_cells(game, loss))
    if loss.start is Verdict.LOST or not game.can_undo:
        return _never_winnable(game)
    if loss.start is Verdict.WINNABLE:
        way_back = gettext("Press Rewind to go back to where you could still win.")
        return sentences(VERDICTS[Verdict.LOST](), way_back)
    return VERDICTS[Verdict.LOST]()


def rewound(game: Game, rewind: Rewind) -> str:
    """The `game` is as it was before."""
    if rewind.game is None:
        return gettext("The solver is not sure where this game could still be won.")
    if not rewind.turns_back:
        return gettext("You can still win from here, so there is nothing to rewind.")
    words = ngettext(
        "You went back {count} move, to a position that can be won.",
        "You went back {count} moves, to a position that can be won.",
        game.moves - rewind.game.moves,
    )
    if rewind.beyond is Verdict.LOST:
        blunder = move_words(rewind.game.position, rewind.game.next_turn[0])
        # Translators: {move} is like "seven of hearts to column 3".
        return sentences(words, gettext("The move that lost the game: {move}.", move=blunder))
    return sentences(words, gettext("The solver is not sure whether your next move lost the game."))


def _next_home(purpose: Purpose) -> str:
    if not purpose.card:
        return ""
    if not purpose.after:
        return gettext("Then the {card} can go home.", card=card_name(purpose.card))
    return ngettext(
        "After {count} more move, the {card} can go home.",
        "After {count} more moves, the {card} can go home.",
        purpose.after,
        card=card_name(purpose.card),
    )


def _never_winnable(game: Game) -> str:
    if not lacks_cells(game):
        return sentences(gettext("This deal cannot be won, however it is played."), _no_fault(game))
    if not game.variant.cells:
        return gettext("This deal cannot be won without free cells.")
    return ngettext(
        "This deal cannot be won with {count} free cell.",
        "This deal cannot be won with {count} free cells.",
        game.variant.cells,
    )


def _no_fault(game: Game) -> str:
    lost = round(100 - (win_rates.of(game.variant) or 100))
    if not (game.deal_id and lost):
        return ""
    # Translators: {game} is a name like Eight Off. Such a deal cannot be won.
    return ngettext(
        "That is bad luck: in {game}, about {count} deal in 100 is like this.",
        "That is bad luck: in {game}, about {count} deals in 100 are like this.",
        lost,
        game=games.name(game.variant),
    )


def _more_cells(game: Game, loss: Loss) -> str:
    if loss.enough is None and loss.sure:
        return ngettext(
            "Not even {count} free cell would be enough.",
            "Not even {count} free cells would be enough.",
            game.variant.standard.cells,
        )
    if loss.enough is None:
        return gettext("The solver is not sure whether more free cells would help.")
    # Translators: "It" is the deal.
    enough = ngettext(
        "It can be won with {count} free cell.",
        "It can be won with {count} free cells.",
        loss.enough,
    )
    if loss.sure:
        # Translators: Fewer free cells.
        return sentences(enough, gettext("Fewer are not enough."))
    # Translators: Fewer free cells.
    return sentences(enough, gettext("The solver is not sure whether fewer are enough."))
