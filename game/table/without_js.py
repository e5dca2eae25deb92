"""Play without JavaScript, where each press on a card or a pile is a request."""

from dataclasses import replace

from game.language import gettext
from game.rules import one_tap
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.table import actions
from game.table.pipeline import Table
from game.web import forms
from game.web.reply import Reply, refused
from game.words import narration
from game.words.cards import card_name
from game.words.phrases import phrase


def choose(table: Table) -> Reply:
    """The first press picks a card up; the second puts it down, or cancels.

    With one tap chosen in the settings, the first press plays the natural move instead.
    """
    fields, position = table.fields, table.game.position
    pressed = forms.card(fields, "pick") if "pick" in fields else None
    pile = position.find(pressed) if pressed else forms.pile(fields, "pile", position.variant)
    held = forms.card(fields, "held") if "held" in fields else None
    taps_once = table.player.settings.taps == "one"

    if held and pile != position.find(held):
        head = one_tap.meant(position, held, pile)
        return replace(actions.move_card(table, head, pile), focus=held)
    if held and pressed in (held, None):
        return Reply(phrase("cancelled"), "answered", focus=held)
    if pressed is None:
        return Reply(phrase("tap_a_card" if taps_once else "choose_first"), "answered")
    return _tap(table, pressed) if taps_once else _pick_up(position, pressed)


def _pick_up(position: Position, card: Card) -> Reply:
    targets = actions.targets_of(position, card)
    message = narration.selection(card, targets, one_tap.run_targets(position, card))
    return Reply(message, "selected", held=card, focus=card, brief=gettext("Selected."))


def _tap(table: Table, card: Card) -> Reply:
    reply = (
        _next_place(table)
        if _just_landed(table, card)
        else actions.move_card(table, card, forms.BEST)
    )
    return replace(reply, focus=card, landed=card if reply.game else "")


def _just_landed(table: Table, card: Card) -> bool:
    """Only the answer to a tap names the card, so any other action in between ends this."""
    game = table.game
    return (
        "landed" in table.fields
        and forms.card(table.fields, "landed") == card
        and game.can_undo
        and game.last_turn[0].card == card
        and game.position.find(card) != HOME
    )


def _next_place(table: Table) -> Reply:
    """Replace the last turn, so that trying places costs no moves."""
    last, before = table.game.last_turn[0], table.game.undo()
    places = one_tap.places(before.position, last.card)
    if last.target not in places or len(places) == 1:
        return refused(phrase("no_other_place", card=card_name(last.card)))
    target = places[(places.index(last.target) + 1) % len(places)]
    return actions.play(table._replace(game=before), last._replace(target=target))
