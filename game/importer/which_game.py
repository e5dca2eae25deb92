"""Tells which game a board is from, where its text does not say so in full."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from game.formats.errors import TooLarge, Unreadable
from game.importer.errors import WhichGame
from game.importer.moves.playback import UnplayableMove
from game.importer.ranking import could_be_played_to
from game.importer.reading import Choice, Reading
from game.rules import deals, variants
from game.rules.position import Position
from game.rules.variants import NAMED, OFFERED, USUAL, Variant


def read_board(
    read_as: Callable[[Variant], Reading], stated: Mapping[str, str], cells_shown: int
) -> Reading:
    """A board that suits the usual table is FreeCell's. Any other must suit just one game.

    Raises `WhichGame` if it suits several, and else any other `Unreadable`.
    """
    plain = variants.read(stated)
    if plain.any_size and "cells" not in stated and cells_shown > plain.cells:
        plain = plain.with_cells(min(cells_shown, variants.CELL_COUNTS[-1]))
    outcome = _attempt(read_as, plain)
    is_plain = isinstance(outcome, Reading) and could_be_played_to(outcome.start)
    others = [
        each
        for each in _others(plain, stated)
        # A deck that runs over several lines may really be the rows of a wider board.
        if each.columns == plain.columns or not is_plain or _is_a_deck(outcome)
    ]
    outcomes = [each for each in map(partial(_attempt, read_as), others) if not _is_a_deck(each)]
    outcomes.append(outcome)
    found = [each for each in outcomes if isinstance(each, Reading) and _suits(each.start, plain)]
    if found[1:]:
        raise WhichGame([each.start.variant for each in found])
    if found and not is_plain:
        return found[0]
    if isinstance(outcome, Reading):
        return outcome if stated else _with_other_games(outcome)
    # If a move was wrong in some game, the board was right in it.
    failures = (each for each in (outcome, *outcomes) if isinstance(each, UnplayableMove))
    raise next(failures, outcome)


def _attempt(read_as: Callable[[Variant], Reading], variant: Variant) -> Reading | Unreadable:
    try:
        return read_as(variant)
    except TooLarge:
        raise
    except Unreadable as error:
        return error


def _is_a_deck(outcome: Reading | Unreadable) -> bool:
    dealt = {Choice.DEALT_ACROSS, Choice.DEALT_DOWN}
    return isinstance(outcome, Reading) and not dealt.isdisjoint(outcome.choices)


def _others(plain: Variant, stated: Mapping[str, str]) -> Iterator[Variant]:
    """As in a link, to state a size and no name is to mean FreeCell."""
    for each in OFFERED.values():
        is_allowed = not stated or (each.name == plain.name and "columns" not in stated)
        has_room = each.cells == plain.cells if each.any_size else each.cells >= plain.cells
        is_new = each.columns != plain.columns or (plain.cells > USUAL.cells and each != plain)
        if is_allowed and has_room and is_new:
            yield each


def _suits(board: Position, plain: Variant) -> bool:
    """A narrow board may only have lost an empty column, unless the others are too deep."""
    missing = ((),) * (plain.columns - len(board.columns))
    may_be_cut = missing and could_be_played_to(replace(board, columns=board.columns + missing))
    return could_be_played_to(board) and not may_be_cut


def _with_other_games(reading: Reading) -> Reading:
    """Offers each game of this size that deals just such a board, or alone could lead to it."""
    start, others = reading.start, []
    for each in () if reading.turns else NAMED.values():
        board = replace(start, variant_name=each.name)
        is_its_deal = each.dealt_to_cells and deals.is_as_dealt(board)
        is_its_play = could_be_played_to(board) and not could_be_played_to(start)
        if board.variant == each != start.variant and (is_its_deal or is_its_play):
            others.append(Reading(None, board, (), board))
    return replace(reading, alternatives=(*others, *reading.alternatives))
