"""The sentences that say why a turn was worse than the better line."""

from game.play.history import Turn
from game.review import causes
from game.review.causes import SOON, Cause, Contrast, Fault, played_on
from game.review.explanations import Cost, Explanation
from game.rules import Move
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS
from game.words.cards import card_name
from game.words.counting import count

_FAULTS = {
    Fault.TAKEN_BACK: "That gained nothing: the best line from there simply takes it back.",
    Fault.BROKE_RUN: "That broke up a run. The better line{when} moves {moved} along with {card}.",
    Fault.NO_CELL: "{used}, which the better line{when} needs for {card}{aim}.",
    Fault.NO_COLUMN: "{used}, which the better line{when} needs for {card}{aim}.",
    Fault.NO_ROOM: (
        "{used}. The better line{when} needs that room to move a run of {length}, headed by {card}."
    ),
    Fault.LENGTHENED: (
        "That added to the run headed by {card}. It is then too long when the better line{when}"
        " moves it."
    ),
    Fault.TOOK_PLACE: "That took the place that the better line{when} needs for {card}{aim}.",
    Fault.COVERED: "That {covered} {card}, which the better line{when} {plays}.",
    Fault.TOOK_BASE: "That {removed}, but the better line{when} builds {card} on it.",
}
# By whether the card went to an empty pile, and whether the better line moves it at once.
_DETOURS = {
    (True, True): "There was no need to put {moved} aside: it could go straight {to}.",
    (True, False): (
        "Putting {moved} aside costs a move. The better line leaves it until it can go straight"
        " {to}."
    ),
    (False, True): "That spends an extra move on {moved}, which could go straight {to}.",
    (False, False): (
        "That spends an extra move on {moved}. The better line leaves it until it can go {to}."
    ),
}
# By whether it was a cell, and whether it was the last.
_USED = {
    (True, True): "That filled the last cell",
    (True, False): "That used up a cell",
    (False, True): "That filled the last empty column",
    (False, False): "That used up an empty column",
}
_COSTS = {
    Cost.HANDLING: "The best line from there has to move {card} more often than the better line.",
    Cost.STUCK: "No legal move was left.",
    Cost.NEVER_FREED: "After it, {card} could never be freed.",
    Cost.NO_WIN: "After it, no way of playing on could win.",
    Cost.NO_WIN_KNOWN: "The solver found no win after it, but could not prove that there is none.",
}


def reason(before: Position, turn: Turn, explanation: Explanation) -> str:
    cost = _COSTS[explanation.cost].format(card=_the(explanation.cost_card))
    cause, said = explanation.cause, []
    contrast = causes.contrast(before, turn[0], explanation.line)
    # That a cell was used up says nothing against a move when the better one uses a cell too.
    if cause and not (contrast and cause.fault in (Fault.NO_CELL, Fault.NO_ROOM)):
        said.append(_cause(before, turn, explanation.line, cause))
    elif contrast:
        said.append(_against(turn[0].card, contrast))
    # The heading has the cost in moves.
    if not (said and explanation.cost is Cost.HANDLING):
        said.append(cost)
    if contrast:
        said.append(_in_favour(before, explanation.line[0], contrast))
    return " ".join(said)


def _against(card: Card, contrast: Contrast) -> str:
    if contrast.uncovers:
        return f"Moving {_the(card)} only uncovers {_the(contrast.uncovers)}, which is no use yet."
    wait = count(contrast.wait, "turn")
    return f"The {card_name(card)} can wait: the better line leaves it in place for {wait}."


def _in_favour(before: Position, choice: Move, contrast: Contrast) -> str:
    moving, under = f"Moving {_the(choice.card)} instead", before.pile(choice.source)[-2:-1]
    if contrast.frees:
        return f"{moving} helps to free {_the(contrast.frees)}."
    return f"{moving} uncovers {_the(under[0])}." if under else f"{moving} empties its column."


def _cause(before: Position, turn: Turn, better: Turn, cause: Cause) -> str:
    moved, _, target = turn[0]
    after, card = played_on(before, turn), _the(cause.card)
    if cause.fault is Fault.DETOUR:
        to = f"onto {card}" if card else "home"
        words = _DETOURS[not before.pile(target), better[0].card == moved]
        return words.format(moved=_the(moved), to=to)
    cell = target in CELLS
    aim = f" to free {_the(cause.aim)}" if cause.aim else ""
    directly = target != HOME and before.pile(target)[-1:] == (cause.card,)
    return _FAULTS[cause.fault].format(
        moved=_the(moved),
        card=card,
        length=cause.length,
        used=_USED[cell, None not in after.cells if cell else () not in after.columns],
        when="" if cause.turn == 1 else " soon" if cause.turn <= SOON else " later",
        aim=aim,
        covered="covered" if directly else "buried",
        plays="sends home" if cause.target == HOME else "has to move" + (aim and f",{aim}"),
        removed=f"put {_the(moved)} in a cell" if cell else f"sent {_the(moved)} home",
    )


def _the(card: Card | None) -> str:
    return f"the {card_name(card)}" if card else ""
