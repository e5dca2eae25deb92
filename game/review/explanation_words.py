"""The sentences that say why a turn was worse than the better line.

What the move did comes first, and then what the better line does instead.
"""

from game.language import Message, gettext, ngettext, sentences
from game.play.history import Turn
from game.review import causes
from game.review.causes import Cause, Contrast, Fault, played_on
from game.review.explanations import Cost, Explanation
from game.rules import Move
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS
from game.words.cards import card_name

MOST_SENTENCES = 3
"""More are hard to follow when read aloud."""

# By whether it was a cell, and whether it was the last.
_USED = {
    (True, True): Message("This move filled the last free cell."),
    (True, False): Message("This move used up a free cell."),
    (False, True): Message("This move filled the last empty column."),
    (False, False): Message("This move used up an empty column."),
}
_COVERED = Message("This move covered the {card}.")
_BURIED = Message("This move buried the {card} deeper.")
_PARKED = Message("This move put the {card} in a free cell.")
_SENT_HOME = Message("This move sent the {card} home.")
# Translators: "That card" is the one that the sentence before has named.
_BUILDS = Message("The better solution puts the {card} on that card.")
# Translators: "That space" is a free cell or an empty column.
_NEEDS_SPACE = Message("The better solution needs that space for the {card}.")
_NEEDS_ROOM = Message(
    "The better solution needs that space to move the {card} and the cards on it."
)
# By whether the card can go home, and whether the better line moves it at once.
_DETOURS = {
    (True, True): Message("That card could go straight home."),
    (True, False): Message("The better solution waits until that card can go home."),
    (False, True): Message("That card could go straight onto the {card}."),
    (False, False): Message("The better solution waits until that card can go onto the {card}."),
}
_COSTS = {
    Cost.HANDLING: Message(
        "After this move, the solver moves the {card} more often than in the better solution."
    ),
    Cost.STUCK: Message("After this move, no legal move was left."),
    Cost.NEVER_FREED: Message("After this move, the {card} could never be freed."),
    Cost.NO_WIN: Message("After this move, there was no way to win."),
    Cost.NO_WIN_KNOWN: Message("After this move, the solver found no win, but there may be one."),
}
_IN_THE_HEADING = (Cost.HANDLING, Cost.NO_WIN)


def reason(before: Position, turn: Turn, explanation: Explanation) -> str:
    line, cause, cost, cost_card = explanation
    contrast = causes.contrast(before, turn[0], line)
    # That a cell was used up says nothing against a move when the better one uses a cell too.
    if contrast and (not cause or cause.fault in (Fault.NO_CELL, Fault.NO_ROOM)):
        cause, said = None, [_against(turn[0].card, contrast)]
    else:
        said = [*_cause(before, turn, line, cause)] if cause else []
    if not (said and cost in _IN_THE_HEADING):
        said.append(_COSTS[cost](card=cost_card and card_name(cost_card)))
    if contrast:
        return sentences(*said[: MOST_SENTENCES - 1], _in_favour(before, line[0], contrast))
    if cause and cause.aim and _has_an_aim(cause):
        # Translators: The aim of the better solution's move, which the sentence before has named.
        said.append(gettext("The aim is to free the {card}.", card=card_name(cause.aim)))
    return sentences(*said[:MOST_SENTENCES])


def _has_an_aim(cause: Cause) -> bool:
    """A card that goes home needs no other reason."""
    making_way = (Fault.NO_CELL, Fault.NO_COLUMN, Fault.TOOK_PLACE, Fault.COVERED)
    return cause.fault in making_way and cause.target != HOME


def _against(card: Card, contrast: Contrast) -> str:
    if contrast.uncovers:
        return gettext(
            "Moving the {card} only uncovers the {under}, which is no use yet.",
            card=card_name(card),
            under=card_name(contrast.uncovers),
        )
    return ngettext(
        "The better solution leaves the {card} in place for {count} move.",
        "The better solution leaves the {card} in place for {count} moves.",
        contrast.wait,
        card=card_name(card),
    )


def _in_favour(before: Position, choice: Move, contrast: Contrast) -> str:
    card = card_name(choice.card)
    if contrast.frees:
        aim = card_name(contrast.frees)
        return gettext("Moving the {card} instead helps to free the {under}.", card=card, under=aim)
    if lower := before.pile(choice.source)[-2:-1]:
        under = card_name(lower[0])
        return gettext("Moving the {card} instead uncovers the {under}.", card=card, under=under)
    return gettext("Moving the {card} instead empties its column.", card=card)


def _cause(before: Position, turn: Turn, better: Turn, cause: Cause) -> tuple[str, str]:
    played = turn[0]
    moved, card = card_name(played.card), cause.card and card_name(cause.card)
    match cause.fault:
        case Fault.TAKEN_BACK:
            return gettext("This move gained nothing."), gettext("The solver would take it back.")
        case Fault.DETOUR:
            extra = gettext("This was an extra move for the {card}.", card=moved)
            return extra, _DETOURS[not card, better[0].card == played.card](card=card)
        case Fault.BROKE_RUN:
            return gettext("This move broke up a run."), gettext(
                "The better solution moves the {card} together with the {head}.",
                card=moved,
                head=card,
            )
        case Fault.LENGTHENED:
            return (
                gettext("This move added to the run that starts with the {card}.", card=card),
                gettext("That run is then too long to move in the better solution."),
            )
        case Fault.NO_CELL | Fault.NO_COLUMN:
            return _used(before, turn), _NEEDS_SPACE(card=card)
        case Fault.NO_ROOM:
            return _used(before, turn), _NEEDS_ROOM(card=card)
        case Fault.TOOK_PLACE:
            return _COVERED(card=card_name(before.pile(played.target)[-1])), _BUILDS(card=card)
        case Fault.TOOK_BASE:
            removed = _PARKED if played.target in CELLS else _SENT_HOME
            return removed(card=moved), _BUILDS(card=card)
        case Fault.COVERED:
            directly = played.target != HOME and before.pile(played.target)[-1:] == (cause.card,)
            did = (_COVERED if directly else _BURIED)(card=card)
            if cause.target == HOME:
                return did, gettext("The better solution sends that card home.")
            return did, gettext("The better solution has to move that card.")


def _used(before: Position, turn: Turn) -> str:
    after, cell = played_on(before, turn), turn[0].target in CELLS
    return _USED[cell, None not in after.cells if cell else () not in after.columns]()
