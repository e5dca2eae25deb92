"""Chooses among the games that a text could mean."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from game import rules
from game.formats.errors import TooLarge, Unreadable
from game.importer.reading import Choice, Reading
from game.rules.position import Position

_MOST_ALTERNATIVES = 3


class Clue(IntEnum):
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


_GUESSES = (Clue.NONE, Clue.FAINT, Clue.LIKELY)


@dataclass(frozen=True, slots=True)
class Proposal:
    """One way to read the start of a game."""

    opening: Reading
    clue: Clue
    end: int
    """The place, among the lines, of the first that is left for the moves."""
    packed_cells: Position | None = None
    """The same start with its cells filled from the left, for moves that need it so."""

    @property
    def reachable(self) -> bool:
        return could_be_played_to(self.opening.start)


@dataclass(frozen=True, slots=True)
class Objection:
    """Why a reader has nothing to propose."""

    error: Unreadable
    clue: Clue
    choice: Choice | None = None


def could_be_played_to(position: Position) -> bool:
    """Play adds only cards that fit, so all that lies past the dealt depth is one run."""
    variant = position.variant
    return all(
        len(column) - len(rules.last_run(column, variant)) < dealt
        for column, dealt in zip(position.columns, variant.column_lengths, strict=True)
    )


def shortlist(answers: Sequence[Proposal | Objection], unsure: Unreadable) -> list[Proposal]:
    """The best proposal, and then those that a player could have meant instead.

    Whether play could reach a board counts first, and only then how the text looks.
    """
    answers = [answer for answer in answers if answer.clue is Clue.CERTAIN] or answers
    proposals = [answer for answer in answers if isinstance(answer, Proposal)]
    proposals.sort(key=lambda each: (each.reachable, each.clue), reverse=True)
    objections = [answer for answer in answers if isinstance(answer, Objection)]
    doubt = max(objections, key=lambda each: each.clue, default=Objection(unsure, Clue.NONE))
    best = next((each for each in proposals if _convinces(each, proposals, doubt)), None)
    if not best:
        raise doubt.error if doubt.clue >= Clue.LIKELY else unsure

    guessed = bool({Choice.TOP_LINE, Choice.DEALT_ACROSS}.intersection(best.opening.choices))
    chosen = {best.opening.start: best}
    for alternative in proposals:
        if alternative.reachable or alternative.clue >= min(best.clue, Clue.SHAPE):
            chosen.setdefault(alternative.opening.start, alternative)
    was_a_choice = guessed or len(chosen) > 1 or doubt.clue > best.clue
    if not was_a_choice and (best.reachable or best.clue >= Clue.RULER):
        return [replace(best, opening=replace(best.opening, choices=()))]
    return list(chosen.values())[: 1 + _MOST_ALTERNATIVES]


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
    others = [
        replace(each, alternatives=()) for each in readings if each.position != taken.position
    ]
    return replace(taken, alternatives=(*others, *taken.alternatives))


def _convinces(proposal: Proposal, proposals: Sequence[Proposal], doubt: Objection) -> bool:
    if not proposal.reachable:
        return proposal.clue not in _GUESSES and proposal.clue >= doubt.clue
    # With nothing in its looks to speak for it, it must at least have beaten another.
    return proposal.clue is not Clue.NONE or not all(each.reachable for each in proposals)
