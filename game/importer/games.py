"""Whole games: a deal, a link or a board, and the moves that follow it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import product

from game.formats.errors import Unreadable
from game.formats.moves import Dialect
from game.importer import game_options, ranking, which_game
from game.importer.boards.finder import cells_shown, propose_boards, shows_board, starts_board
from game.importer.errors import Problem, Refused
from game.importer.moves import playback
from game.importer.moves.move_lists import MoveList, check_titles, read_moves
from game.importer.moves.playback import UnplayableMove
from game.importer.named_games import find_named_games
from game.importer.ranking import Clue, Proposal
from game.importer.reading import Choice, Reading
from game.importer.text.cleanup import clean_lines
from game.importer.text.lines import Line
from game.rules.position import Position
from game.rules.variants import USUAL, Variant

_Openings = dict[Proposal, list[Line]]
"""Where the game may start, the likeliest first, each with the lines left for its moves."""


def parse_game(
    text: str, asked: Mapping[str, str] | None = None, dialect: Dialect | None = None
) -> Reading:
    """The game that a text holds. Raises `Unreadable`.

    `asked` has any of `variants.FIELDS`, and the text may say the rest. Without `dialect`, the
    moves are in the one that the text names, and else in the one that plays best.
    """
    lines, asked = clean_lines(text), asked or {}

    # Several readings of one board are followed by the same lines.
    @cache
    def moves_in(rest: tuple[Line, ...], variant: Variant) -> MoveList:
        return read_moves(list(rest), variant)

    def likeliest(openings: _Openings) -> Reading:
        def play(proposal: Proposal) -> Reading:
            moves = moves_in(tuple(openings[proposal]), proposal.opening.start.variant)
            named = game_options.named_dialect(lines) if moves.moves else None
            return _play_on(proposal, moves, named, dialect)

        best = ranking.decide(list(openings), play)
        understood = game_options.headings_of(best.start.variant, lines)
        return replace(best, skipped=tuple(each for each in best.skipped if each not in understood))

    if not shows_board(lines):
        return likeliest(_named(lines, asked))
    stated = game_options.of_board(lines, asked)
    return which_game.read_board(
        lambda variant: likeliest(_shown(lines, variant, is_open=not stated and variant == USUAL)),
        stated,
        cells_shown(lines),
    )


def _shown(lines: list[Line], variant: Variant, *, is_open: bool) -> _Openings:
    boards = propose_boards(lines, 0, variant, may_have_fewer_cells=is_open)
    # A title may share its line with the start of the board.
    titles = (line for line in lines if line.number in boards[0].opening.skipped)
    check_titles(line for line in titles if not starts_board(line))
    return {board: lines[board.end :] for board in boards}


def _named(lines: list[Line], asked: Mapping[str, str]) -> _Openings:
    return {
        Proposal(named.opening, Clue.PLAIN, end=len(lines) - len(named.rest)): named.rest
        for named in find_named_games(lines, asked)
    }


def _play_on(
    proposal: Proposal, moves: MoveList, named: Dialect | None, wanted: Dialect | None
) -> Reading:
    skipped = tuple(sorted({*proposal.opening.skipped, *moves.skipped}))
    opening = replace(proposal.opening, skipped=skipped)
    if not moves.moves:
        return opening
    if opening.turns:
        raise Problem.MOVES_AFTER_REPLAY.at(moves.moves[0][0].line)
    named = named or (Dialect.EXPLICIT if moves.is_from_solver else None)
    dialects = [named] if named and wanted in (None, named) else list(Dialect)

    # The plain reading comes first, and the others are tried only if its moves cannot be made.
    starts: dict[Choice | None, Position] = {None: opening.start}
    if proposal.packed_cells:
        starts[Choice.CELLS_FROM_THE_LEFT] = proposal.packed_cells
    failures: list[Unreadable] = []
    for (counting, first), packing in product(moves.countings.items(), starts):
        choices = (*opening.choices, *filter(None, (packing, counting)))
        attempt = replace(opening, start=starts[packing], choices=choices)
        try:
            return playback.play(attempt, moves.written(first), dialects, wanted)
        except (Refused, UnplayableMove) as error:
            failures.append(error)
    if not isinstance(failures[0], UnplayableMove):
        raise failures[0]
    raise playback.furthest([error for error in failures if isinstance(error, UnplayableMove)])
