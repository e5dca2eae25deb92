"""Whole games: a deal, a link or a board, and the moves that follow it."""

from collections.abc import Iterator
from dataclasses import replace

from game.formats.errors import TooLarge, Unreadable
from game.formats.moves import Dialect
from game.importer import game_options, ranking
from game.importer.boards.finder import propose_boards, shows_board, starts_board
from game.importer.errors import Problem
from game.importer.moves import playback
from game.importer.moves.move_lists import MoveList, check_titles, read_moves
from game.importer.moves.playback import UnplayableMove, WrittenMove
from game.importer.named_games import find_named_games
from game.importer.ranking import Clue, Proposal
from game.importer.reading import Choice, Reading
from game.importer.text.cleanup import clean_lines
from game.importer.text.lines import Line
from game.rules.position import Position


def parse_game(text: str, cells: int | None = None, dialect: Dialect | None = None) -> Reading:
    """The game that a text holds. Raises `Unreadable`.

    Without `cells`, the game has as many as the text says, and else four. Without `dialect`,
    the moves are in the one that the text names, and else in the one that plays best.
    """
    lines = clean_lines(text)
    openings = _openings(lines, cells)
    rests = {proposal.end: rest for proposal, rest in openings}
    lists: dict[int, MoveList] = {}

    def play(proposal: Proposal) -> Reading:
        if proposal.end not in lists:
            count = len(proposal.opening.start.cells)
            lists[proposal.end] = read_moves(rests[proposal.end], count)
        moves = lists[proposal.end]
        named = game_options.named_dialect(lines) if moves.moves else None
        return _play_on(proposal, moves, named, dialect)

    return ranking.decide([proposal for proposal, _ in openings], play)


def _openings(lines: list[Line], cells: int | None) -> list[tuple[Proposal, list[Line]]]:
    """Where the game may start, the likeliest first, each with the lines left for its moves."""
    if shows_board(lines):
        boards = propose_boards(lines, 0, game_options.stated_cell_count(lines, cells))
        # A title may share its line with the start of the board.
        titles = (line for line in lines if line.number in boards[0].opening.skipped)
        check_titles(line for line in titles if not starts_board(line))
        return [(board, lines[board.end :]) for board in boards]
    return [
        (Proposal(named.opening, Clue.PLAIN, end=len(lines) - len(named.rest)), named.rest)
        for named in find_named_games(lines, cells)
    ]


def _attempts(
    proposal: Proposal, moves: MoveList
) -> Iterator[tuple[Position, Choice | None, Choice | None]]:
    """The plain reading, and then those that are tried only if its moves cannot be made."""
    for counting in moves.countings:
        yield proposal.opening.start, None, counting
        if proposal.packed_cells:
            yield proposal.packed_cells, Choice.CELLS_FROM_THE_LEFT, counting


def _play_on(
    proposal: Proposal, moves: MoveList, named: Dialect | None, wanted: Dialect | None
) -> Reading:
    opening = proposal.opening
    skipped = tuple(sorted({*opening.skipped, *moves.skipped}))
    if not moves.moves:
        return replace(opening, skipped=skipped)
    if opening.turns:
        raise Problem.MOVES_AFTER_REPLAY.at(moves.moves[0][0].line)
    named = named or (Dialect.EXPLICIT if moves.is_from_solver else None)
    dialects = [named] if named and wanted in (None, named) else list(Dialect)
    failures: list[Unreadable] = []
    for start, packing, counting in _attempts(proposal, moves):
        try:
            written = moves.written(counting)
            reading = _play(opening.deal_id, start, written, dialects, wanted)
        except TooLarge:
            raise
        except Unreadable as error:
            failures.append(error)
            continue
        choices = (*opening.choices, *filter(None, (packing, counting)))
        alternatives = tuple(
            replace(alternative, choices=choices + alternative.choices)
            for alternative in reading.alternatives
        )
        return replace(
            reading, choices=choices + reading.choices, alternatives=alternatives, skipped=skipped
        )
    if not isinstance(failures[0], UnplayableMove):
        raise failures[0]
    raise max(failures, key=lambda error: error.number if isinstance(error, UnplayableMove) else 0)


def _play(
    deal_id: str | None,
    start: Position,
    written: list[WrittenMove],
    dialects: list[Dialect],
    wanted: Dialect | None,
) -> Reading:
    try:
        return playback.play(deal_id, start, written, dialects, wanted)
    except UnplayableMove as failure:
        if wanted or len(dialects) == 1 or all(move.instruction for move in written):
            raise
        try:
            return playback.play_uncounted(deal_id, start, written)
        except UnplayableMove as other:
            raise max(failure, other, key=lambda error: error.number) from None
