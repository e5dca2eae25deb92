"""Every claim of a puzzle, on positions drawn at random."""

import re
import subprocess
from collections import Counter
from functools import partial
from random import Random

import pytest

from benchmarks.freecell_solver import options_for
from game import rules
from game.coach.winning_lines import as_turns
from game.formats import links
from game.formats.export import write_board
from game.learn import stock
from game.learn.exercise import choices
from game.learn.puzzle import NEAR, Puzzle, after, is_met, prove, way_to
from game.learn.solving import Solving
from game.review import reach
from game.review.dead_ends import dead_ends
from game.review.themes import Theme
from game.solver import Verdict
from game.solver_queue.searches import Search
from game.storage import tries
from game.words import narration
from tests.learn import claims
from tests.review.games import after as after_moves
from tests.support.games import OTHER_GAMES, played, wander
from tests.support.programs import find_program

pytestmark = pytest.mark.usefixtures("coach")


def from_stock(seed):
    return Random(seed).choice([row for row in stock.rows() if row.theme is list(Theme)[seed % 6]])


def from_a_lost_game(seed):
    # Every other one is from another game of the family.
    variant = OTHER_GAMES[seed // 4 % len(OTHER_GAMES)] if seed % 4 else None
    for each in range(100 * seed, 100 * seed + 100):
        for end in dead_ends(tries.of_game(list(wander(each, variant=variant))[-1]), Search()):
            return Puzzle(end.before.position, end.before.next_turn[0], "1", end.turn)
    raise AssertionError


def drawn(seed):
    puzzle = from_stock(seed // 2).puzzle() if seed % 2 else from_a_lost_game(seed)
    proof = prove(puzzle, search := Search())
    return puzzle, proof, Solving(puzzle, proof, search)


def turn(position, move):
    return (move, *rules.auto_play(rules.apply(position, move))[1])


def seeds(quick, most):
    slow = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(quick, most)]
    return pytest.mark.parametrize("seed", [*range(quick), *slow])


@seeds(12, 40)
def test_every_sentence_is_true_on_the_way_to_the_goal_and_after_each_wrong_move(seed):
    puzzle, proof, solving = drawn(seed)
    claims.check_theme(proof.theme, puzzle.position, proof.trap, proof.shown_by)
    task = claims.coded(solving.follow(()).task)
    aim, takes = re.search(r"(Send .. home.|Empty a column.).* in (\d+) move", task).groups()
    assert int(takes) == len(proof.way)
    moves, position = (), puzzle.position
    for made, right in enumerate(proof.way):
        assert not claims.is_done(aim, position)
        assert solving.follow(moves).hint == right[0]
        for move in choices(position):
            if Search().verdict(after(position, move)) is Verdict.LOST:
                wrong = solving.follow(moves + turn(position, move))
                assert (wrong.missed, wrong.failure.retry.position) == (True, position)
                claims.check_slip(wrong.remark, position, move)
                claims.check_never(wrong.task, wrong.game.position)
        progress = solving.follow(moves := moves + right)
        assert progress.done == (made == len(proof.way) - 1)
        purpose = claims.coded(progress.remark).removeprefix("Good. ")
        if purpose not in ("", "You can still win."):
            claims.check_purpose(purpose, position, sum(proof.way[made:], ()))
        position = progress.game.position
    claims.check_solved(progress.task, puzzle.position, proof.trap, position)


@seeds(4, 16)
def test_every_move_is_judged_as_freecell_solvers_complete_search_does(seed):
    command = [find_program("freecell-solver-bin", "fc-solve")]
    command += ["--method", "soft-dfs", "-to", "01ABCDE", "-sel"]

    def can_be_won(position):
        said = subprocess.run(
            [*command, *options_for(position.variant).split(), "-"],
            input=write_board(position),
            capture_output=True,
            text=True,
        )
        assert re.search("This game is solveable|I could not solve", said.stdout)
        return "This game is solveable" in said.stdout

    puzzle, proof, solving = drawn(seed)
    moves = choices(puzzle.position)
    keeping = [move for move in moves if can_be_won(after(puzzle.position, move))]
    assert (proof.keeping, proof.trap in keeping) == (len(keeping), False)
    if not puzzle.turn:
        assert f"Take care: {len(moves) - len(keeping)} move" in solving.follow(()).task
    for move in moves:
        assert solving.follow(turn(puzzle.position, move)).missed == (move not in keeping)
    assert can_be_won(solving.follow(sum(proof.way, ())).game.position)


@seeds(4, 12)
def test_hints_reach_the_goal_after_any_first_move_that_keeps_the_win(seed):
    puzzle, _, solving = drawn(seed)
    for move in choices(puzzle.position)[::2]:
        progress, left = solving.follow(moves := turn(puzzle.position, move)), 20
        while not (progress.done or progress.missed):
            assert (left := left - 1)
            moves += turn(progress.game.position, progress.hint)
            progress = Solving(puzzle, prove(puzzle, Search()), Search()).follow(moves)
            assert not progress.missed


@seeds(6, 12)
def test_an_attempt_that_is_watched_sends_home_all_that_any_could_and_ends(seed):
    puzzle, proof, solving = drawn(seed)
    progress = solving.follow(turn(puzzle.position, proof.trap))
    lost = progress.game.position
    while game := progress.failure.watch:
        progress = solving.follow(sum(game.played_turns(), ()))
        assert progress.remark.endswith(narration.turn(game.undo().position, game.last_turn))
        assert progress.failure.retry.position == puzzle.position
    if claims.check_never(progress.task, progress.game.position):
        most = max(each.cards_home for each in claims.every_position(lost))
        assert progress.game.position.cards_home == most


def test_the_stock_is_of_real_deals_and_has_each_theme_and_level():
    rows = stock.rows()
    assert min(Counter(row.theme for row in rows).values()) >= stock.FEWEST
    assert len({row.theme for row in rows}) == len(Theme)
    assert {row.level for row in rows} == {1, 2, 3, 4}
    for row in Random(1).sample(rows, 30):
        proof = prove(row.puzzle(), Search())
        assert links.parse_replay_code(row.replay).deal_id.isdigit()
        assert (len(proof.way) - 1, proof.theme) == (row.level, row.theme)


def test_nothing_is_ruled_out_where_there_are_too_many_positions_to_try(monkeypatch):
    puzzle, proof, _ = drawn(1)
    monkeypatch.setattr(reach, "limits", lambda _: None)
    solving = Solving(puzzle, proof, Search())
    lost = solving.follow(turn(puzzle.position, proof.trap))
    assert not claims.check_never(lost.task, lost.game.position)


@pytest.mark.parametrize("seed", [1, 3, 5])
def test_a_way_ends_where_its_goal_is_first_met_even_if_that_could_not_be_proved(seed, search):
    puzzle, proof, _ = drawn(seed)
    there = after_moves(puzzle.position, sum(proof.way, ()))
    verdict, is_there = search.verdict, partial(is_met, proof.goal)
    search.verdict = lambda each, budget: (
        verdict(each, budget) if each != there else Verdict.UNKNOWN
    )
    way = way_to(puzzle.position, is_there, search)
    ends = [after_moves(puzzle.position, sum(turns, ())) for turns in (way[:-1], way)]
    assert list(map(is_there, ends)) == [False, True]


def test_a_goal_that_is_far_off_gives_way_to_a_near_one():
    lost = list(wander(26))[-1]
    (end,) = dead_ends(tries.of_game(lost), Search())
    puzzle = Puzzle(end.before.position, end.before.next_turn[0])
    proof = prove(puzzle, Search())
    assert len(proof.way) <= NEAR < len(as_turns(puzzle.position, proof.shown_by))
    solved = Solving(puzzle, proof, Search()).follow(sum(proof.way, ()))
    claims.check_solved(solved.task, puzzle.position, proof.trap, solved.game.position)


def test_a_move_that_keeps_the_win_is_no_trap():
    game = played("1", "6a")
    assert prove(Puzzle(game.start, game.last_turn[0]), Search()) is None
    assert reach.limits(game.position) is None
