"""What a player can do to the board on screen."""

from game import rules
from game.formats.moves import UnreadableMove, parse_move
from game.language import gettext
from game.rules import IllegalMove, Move, one_tap
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import COLUMNS
from game.table.pipeline import Table
from game.web import forms
from game.web.reply import Reply, refused
from game.words import narration
from game.words.cards import card_name
from game.words.phrases import phrase


def move(table: Table) -> Reply:
    fields, position = table.fields, table.game.position
    if "move" not in fields:
        return move_card(
            table, forms.card(fields, "card"), forms.pile(fields, "to", position.variant)
        )
    if "card" in fields or "to" in fields:
        raise forms.Malformed(gettext("Send either “move”, or “card” and “to”, but not both."))
    try:
        return play(table, parse_move(position, forms.text(fields, "move")))
    except UnreadableMove as error:
        raise forms.Malformed(str(error)) from None


def move_card(table: Table, card: Card, target: str) -> Reply:
    position = table.game.position
    if target == forms.BEST:
        return _natural_move(table, card)
    if target == forms.ANYWHERE:
        target = _home_or_cell(position, card)
    if not target:
        return refused(
            gettext("The {card} cannot go home yet, and no cell is free.", card=card_name(card))
        )
    return play(table, Move(card, position.find(card), target))


def play(table: Table, move: Move, *, auto_play: bool | None = None) -> Reply:
    if auto_play is None:
        auto_play = table.player.settings.auto_play
    game = table.game.play(move, auto_play=auto_play)
    turn = game.last_turn
    message = narration.turn(table.game.position, turn)
    return Reply(message, "moved", game, turn=turn, brief=narration.briefly(turn))


def undo(table: Table, *, counted: bool = True) -> Reply:
    """It is not `counted` when a second tap tries a card in its next place."""
    if not table.game.can_undo:
        return refused(phrase("only_redo" if table.game.can_redo else "nothing_to_undo"))
    turn, game = table.game.last_turn, table.game.undo()
    game = game.with_undo_counted() if counted else game
    message, brief = narration.undone(game.position, turn), narration.briefly(turn[:1], "undone")
    return Reply(message, "undone", game, turn=turn[::-1], brief=brief)


def redo(table: Table) -> Reply:
    if not table.game.can_redo:
        return refused(phrase("nothing_to_redo"))
    turn, game = table.game.next_turn, table.game.redo()
    message, brief = narration.redone(table.game.position, turn), narration.briefly(turn, "redone")
    return Reply(message, "redone", game, turn=turn, brief=brief)


def restart(table: Table, *, saying: str = "") -> Reply:
    if not table.game.can_undo:
        return Reply(phrase("already_first"), "answered")
    return Reply(saying or phrase("restarted"), "restarted", table.game.restart())


def finish(table: Table) -> Reply:
    if table.game.position.won:
        return refused(phrase("all_home"))
    turn = tuple(rules.finishing_moves(table.game.position))
    if not turn:
        return refused(phrase("not_ready"))
    message = phrase("finished", len(turn))
    return Reply(message, "moved", table.game.play_turn(turn), turn=turn)


def targets_of(position: Position, card: Card) -> list[str]:
    """Where a card may go. Raises `IllegalMove` for one that cannot even be picked up."""
    targets = rules.targets(position)
    if card not in targets:
        source = position.find(card)
        reason = rules.Reason.ALREADY_HOME if source == HOME else rules.Reason.COVERED
        raise IllegalMove(position, Move(card, source, source), reason)
    return targets[card]


def _natural_move(table: Table, card: Card) -> Reply:
    position = table.game.position
    if targets_of(position, card) and (places := one_tap.places(position, card)):
        return play(table, Move(card, position.find(card), places[0]))
    return refused(phrase("no_place", card=card_name(card)))


def _home_or_cell(position: Position, card: Card) -> str:
    if card in position.needed_home() or position.find(card) not in COLUMNS:
        return HOME
    return next((name for name in position.cell_names if not position.pile(name)), "")
