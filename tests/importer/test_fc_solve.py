"""Against the real Freecell Solver."""

import re

import pytest

from game.formats.export import write_board
from game.formats.moves import Dialect
from game.importer.games import parse_game
from game.rules import deals
from tests.support.games import parse_board


def test_it_reads_our_boards_and_we_read_its_own(fc_solve, random_game):
    shown = 0
    for seed in range(30):
        *_, position = random_game(seed, length=seed // 3, cells=4 - seed % 2)
        cells = len(position.cells)
        output = fc_solve(write_board(position), "--freecells-num", str(cells), "-p", "-t", "-sam")
        if "This game is solveable" in output:
            echoed = parse_board(output.split("\n\n")[1], cells)
            assert (echoed.columns, echoed.home) == (position.columns, position.home)
            # It shows an empty cell as spaces, and so cannot itself tell which one it was.
            assert set(echoed.cells) == set(position.cells)
            shown += 1
    assert shown >= 15


@pytest.mark.parametrize("cells", [2, 3, 4])
def test_its_output_pasted_under_our_board_wins(fc_solve, random_game, cells):
    won = 0
    for seed in range(12):
        *_, position = random_game(seed, length=seed // 2, cells=cells)
        board = write_board(position)
        output = fc_solve(board, "--freecells-num", str(cells), "-m", "-snx")
        reading = parse_game(board + output)
        assert reading.start == position
        assert reading.position.won == ("This game is solveable" in output)
        won += reading.position.won
    assert won >= 3


def test_its_moves_of_whole_runs_are_read(fc_solve):
    counted = 0
    for deal_id in map(str, range(1, 21)):
        output = fc_solve(write_board(deals.deal(deal_id)), "-m", "-snx", "-to", "0123456789")
        if re.search(r"\dv\d", output):
            reading = parse_game(f"#{deal_id}\n{output}")
            assert (reading.position.won, reading.dialect) == (True, Dialect.EXPLICIT)
            counted += 1
    assert counted >= 3


def test_it_reads_a_board_with_no_cells(fc_solve):
    board = "Foundations: H-K C-K D-K S-T\n: JS KS QS\n:\n:\n:\n:\n:\n:\n:\n# cells: 0"
    written = write_board(parse_board(board))
    reading = parse_game(written + fc_solve(written, "--freecells-num", "0", "-m", "-snx"))
    assert (reading.start.cells, reading.position.won) == ((), True)


@pytest.mark.parametrize("options", ["", "-sam", "-p -t -sam", "-p -sam -sn", "-m", "-m -sn"])
@pytest.mark.parametrize("cells", [3, 4])
def test_each_of_its_outputs_can_be_pasted_whole(fc_solve, options, cells):
    start = deals.deal("24", cells=cells)
    board = write_board(start)
    output = fc_solve(board, "--freecells-num", str(cells), "-l", "lg", *options.split())
    # Its screen shows the cells; its other boards do not, and its moves have no board.
    above = board if "-m" in options else f"# cells: {cells}\n" if "-p" in options else ""
    reading = parse_game(above + output)
    assert (reading.start, reading.position.won, reading.skipped) == (start, True, ())
