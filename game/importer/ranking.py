"""Choosing among the games that the readers propose."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from game import rules
from game.formats.errors import TooLarge, Unreadable
from game.formats.reading import Reading, Way
from game.rules.position import Position

DEALT = (7, 7, 7, 7, 6, 6, 6, 6)

_MOST_RIVALS = 3


class Sign(IntEnum):
    """How strongly the look of a text speaks for a reading."""

    NONE = auto()
    FAINT = auto()
    PLAIN = auto()
    """It is the usual form, and nothing speaks against it."""
    LIKELY = auto()
    SHAPE = auto()
    RULER = auto()
    COLONS = auto()
    GAPS = auto()
    CERTAIN = auto()


_GUESSES = (Sign.NONE, Sign.FAINT, Sign.LIKELY)


@dataclass(frozen=True, slots=True)
class Proposal:
    """One way to read the start of a game."""

    opening: Reading
    sign: Sign
    end: int
    """The place, among the lines, of the first that is left for the moves."""
    second_try: Position | None = None
    """As good a start, to be used only if the moves need it."""

    @property
    def reachable(self) -> bool:
        return could_be_played_to(self.opening.start)


@dataclass(frozen=True, slots=True)
class Objection:
    """Why a reader has nothing to propose."""

    error: Unreadable
    sign: Sign
    way: Way | None = None


def could_be_played_to(position: Position) -> bool:
    """Play adds only cards that fit, so all that lies past the dealt depth is one run."""
    return all(
        len(column) - len(rules.last_run(column)) < dealt
        for column, dealt in zip(position.columns, DEALT, strict=True)
    )


def shortlist(answers: Sequence[Proposal | Objection], unsure: Unreadable) -> list[Proposal]:
    """The best proposal, and then those that a player could have meant instead.

    Whether play could reach a board counts first, and only then how the text looks.
    """
    answers = [answer for answer in answers if answer.sign is Sign.CERTAIN] or answers
    proposals = [answer for answer in answers if isinstance(answer, Proposal)]
    proposals.sort(key=lambda each: (each.reachable, each.sign), reverse=True)
    objections = [answer for answer in answers if isinstance(answer, Objection)]
    doubt = max(objections, key=lambda each: each.sign, default=Objection(unsure, Sign.NONE))
    best = next((each for each in proposals if _convinces(each, proposals, doubt)), None)
    if not best:
        raise doubt.error if doubt.sign >= Sign.LIKELY else unsure

    guessed = bool({Way.TOP_LINE, Way.DEALT_ACROSS}.intersection(best.opening.ways))
    chosen = {best.opening.start: best}
    for rival in proposals:
        if rival.reachable or rival.sign >= min(best.sign, Sign.SHAPE):
            chosen.setdefault(rival.opening.start, rival)
    was_a_choice = guessed or len(chosen) > 1 or doubt.sign > best.sign
    if not was_a_choice and (best.reachable or best.sign >= Sign.RULER):
        return [replace(best, opening=replace(best.opening, ways=()))]
    return list(chosen.values())[: 1 + _MOST_RIVALS]


def decide(proposals: Sequence[Proposal], play: Callable[[Proposal], Reading]) -> Reading:
    """The first of a shortlist from which the moves win, or else can be made.

    A mistyped move may happen to be legal from a board that was never meant, so one that play
    could not reach is taken in the first's place only if it wins.
    """
    readings: list[Reading] = []
    errors: list[Unreadable] = []
    for proposal in proposals:
        try:
            reading = play(proposal)
        except TooLarge:
            raise
        except Unreadable as error:
            errors.append(error)
            continue
        if readings or not errors or proposal.reachable or reading.position.won:
            readings.append(reading)
    if not readings:
        raise errors[0]
    taken = max(readings, key=lambda reading: reading.position.won)
    others = [replace(each, rivals=()) for each in readings if each.position != taken.position]
    return replace(taken, rivals=(*others, *taken.rivals))


def _convinces(proposal: Proposal, proposals: Sequence[Proposal], doubt: Objection) -> bool:
    if not proposal.reachable:
        return proposal.sign not in _GUESSES and proposal.sign >= doubt.sign
    # With nothing in its looks to speak for it, it must at least have beaten another.
    return proposal.sign is not Sign.NONE or not all(each.reachable for each in proposals)
