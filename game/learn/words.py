"""What is said in any lesson or puzzle. See also `all_lessons` and `puzzle_words`."""

from collections.abc import Sequence

from game import rules
from game.language import Message, gettext, ngettext, sentences
from game.rules import Move
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS
from game.words.cards import card_name
from game.words.narration import advice

# Translators: Praise for a right move.
GOOD = Message("Good.")
WELL_DONE = Message("Well done.")
# Translators: Said when a lesson or a puzzle is restarted.
RESTARTED = Message("Back at the start.")
OVER = Message("You have finished this one. Go on to the next, or press Restart.")


def deed(position: Position, move: Move) -> str:
    """As in "You put the jack of clubs in the last free cell."."""
    card = card_name(move.card)
    if move.target == HOME:
        return gettext("You sent the {card} home.", card=card)
    if move.target in CELLS:
        if move.source not in CELLS and position.cells.count(None) == 1:
            # Translators: In the past tense. No other free cell was empty.
            return gettext("You put the {card} in the last free cell.", card=card)
        # Translators: In the past tense.
        return gettext("You put the {card} in a free cell.", card=card)
    if column := position.pile(move.target):
        # Translators: In the past tense. Both blanks are cards.
        return gettext("You put the {card} on the {base}.", card=card, base=card_name(column[-1]))
    # Translators: In the past tense.
    return gettext("You put the {card} in an empty column.", card=card)


def go_on(aim: str, moves: int) -> str:
    takes = ngettext(
        "You can do it in {count} more move.", "You can do it in {count} more moves.", moves
    )
    return sentences(aim, takes) if moves > 1 else aim


def taken_back(position: Position, move: Move, way: Sequence[Move], *, loses: bool) -> str:
    """A lesson's answer to a wrong move. `way` is the shortest to its goal."""
    if loses:
        why = gettext("That would lose the game, so it was taken back.")
    else:
        why = gettext("This task needs a different move, so yours was taken back.")
    return sentences(deed(position, move), why, advice(position, way[0]), purpose(position, way))


def purpose(position: Position, way: Sequence[Move]) -> str:
    """What the first move does for the earliest later one that it helps, if any."""
    first, *later = way
    under = position.pile(first.source)[: -len(position.cards_from(first.card))]
    after = now = position.shift(*first)
    has_more_room = rules.capacity(after) > rules.capacity(position)
    for move in later:
        card = card_name(move.card)
        base = now.pile(move.target)[-1:] if move.target in COLUMNS else ()
        if move.card in under[-1:]:
            # Translators: "That" is a move, here and in the sentences like it.
            return gettext("That uncovers the {card}.", card=card)
        if move.card in under:
            return gettext("That helps to uncover the {card}.", card=card)
        if base and (base == under[-1:] or base[0] in position.cards_from(first.card)):
            return gettext("That gives the {card} a card to go on.", card=card)
        if move.target == first.target == HOME and move.card.suit == first.card.suit:
            return gettext("That lets the {card} go home later.", card=card)
        if has_more_room and len(now.cards_from(move.card)) > rules.capacity(position):
            return gettext("That makes room to move a longer run.")
        if has_more_room and move.target != HOME and not base:
            return gettext("That makes room for the {card}.", card=card)
        now = now.shift(*move)
    return ""
