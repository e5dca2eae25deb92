"""Play without JavaScript, where each press on a card or a pile is a request."""

from dataclasses import replace

from game import forms, narration, rules
from game.cards import Card
from game.position import HOME, Position
from game.rules import IllegalMove, Move
from game.views import actions
from game.views.acting import Table
from game.views.reply import Reply


def choose(table: Table) -> Reply:
    """The first press picks a card up; the second puts it down, or cancels."""
    fields, position = table.fields, table.game.position
    pressed = forms.card(fields, "pick") if "pick" in fields else None
    pile = position.find(pressed) if pressed else forms.pile(fields, "pile")
    held = forms.card(fields, "held") if "held" in fields else None

    if held and pile != position.find(held):
        return replace(actions.carry(table, held, pile), focus=held)
    if held and pressed in (held, None):
        return Reply("Selection cancelled.", "answered", focus=held)
    if pressed is None:
        return Reply("Choose a card first, then where it should go.", "answered")
    return _pick_up(position, pressed)


def _pick_up(position: Position, card: Card) -> Reply:
    targets = rules.targets(position)
    if card not in targets:
        source = position.find(card)
        reason = rules.Reason.ALREADY_HOME if source == HOME else rules.Reason.COVERED
        raise IllegalMove(position, Move(card, source, source), reason)
    message = narration.selection(card, targets[card])
    return Reply(message, "selected", held=card, focus=card, brief="Selected.")
