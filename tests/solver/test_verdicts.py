"""Verdicts, against the rules themselves, Freecell Solver and published results."""

import itertools
import json
import subprocess
from collections import Counter

import pytest

from benchmarks.freecell_solver import COMPLETE, solver_for
from game import rules
from game.formats.export import write_board
from game.rules import deals
from game.rules.variants import USUAL
from game.solver import Stop, Verdict, judge, judge_numbered, loading, solve
from game.solver.kernel.board import NOTHING
from game.solver.kernel.driver import encode
from game.solver.kernel.weights import tuning_for
from tests.solver.positions import endgame, midgame, reachable
from tests.support.games import (
    BAKERS,
    EIGHT_OFF,
    FORECELL,
    OTHER_GAMES,
    SEAHAVEN,
    each_game,
    parse_board,
)
from tests.support.programs import find_program
from tests.support.sampling import slow

WINNABLE, LOST, UNKNOWN = Verdict


def brute_force(position, limit):
    """No auto-play, so nothing here relies on Horne's rule. None if the game is too large."""
    for number, reached in enumerate(reachable(position, auto_play=False)):
        if reached.won or number == limit:
            return WINNABLE if reached.won else None
    return LOST


@pytest.mark.parametrize(
    "variant",
    [*map(USUAL.with_cells, range(5)), *map(slow, OTHER_GAMES)],
    ids=lambda each: each.key,
)
@pytest.mark.parametrize("verdict", [WINNABLE, LOST])
def test_small_endgames_agree_with_brute_force(verdict, variant):
    confirmed = 0
    for seed in range(20_000):
        position = (midgame if variant.columns > 8 and verdict is LOST else endgame)(seed, variant)
        answer = judge(position, 400)
        if answer.verdict is verdict and answer.states > 3:
            found = brute_force(position, limit=200)
            assert found in (verdict, None), write_board(position)
            confirmed += found is verdict
            if confirmed == 5:
                return
    pytest.fail("too few endgames were small enough")


@pytest.fixture(scope="module")
def lost_games():
    games = []
    for seed in range(700):
        for position in midgame(seed), endgame(seed, USUAL.with_cells(seed % 5)):
            answer = judge(position, 1200)
            if answer.verdict is LOST and answer.states > 5:
                games.append((position, sum(1 for _ in reachable(position, auto_play=True))))
    assert {len(position.cells) for position, _ in games} == {0, 1, 2, 3, 4}
    assert sum(size for _, size in games) > 5000
    return games


@pytest.mark.parametrize("place", range(len(tuning_for(USUAL).sets)))
def test_a_proof_of_loss_meets_exactly_the_positions_that_the_rules_allow(place, lost_games):
    """This would notice a missing move, a parent that is dropped too soon, or an inexact key."""
    attempt = [(tuning_for(USUAL).sets[place], 100_000)]
    for position, size in lost_games:
        found = loading.kernel().search(position, attempt, Stop())
        assert (found.verdict, found.states) == (LOST, size), write_board(position)


@pytest.mark.parametrize("variant", [FORECELL, *OTHER_GAMES[-2:]], ids=lambda each: each.key)
def test_so_does_a_proof_in_any_game_that_builds_in_alternate_colours(variant):
    attempt, total = [(tuning_for(variant).last, 400)], 0
    for position in (make(seed, variant) for seed in range(1000) for make in (midgame, endgame)):
        found = loading.kernel().search(position, attempt, Stop())
        if found.verdict is LOST and total < 1500:
            assert found.states == sum(1 for _ in reachable(position, auto_play=True))
            total += found.states
    assert total >= 1500


@pytest.mark.parametrize("variant", [BAKERS, SEAHAVEN], ids=lambda each: each.key)
def test_a_sweep_meets_the_same_positions_as_the_weighted_search(variant):
    kernel, weights = loading.kernel(), tuning_for(variant).last
    starts = kernel.deal(range(1, 61), variant)
    weighed = kernel.judge(starts, variant, [(weights, 200_000)], Stop())
    swept = kernel.judge(starts, variant, [(weights, 1)], Stop(), sweep=200_000)
    assert [each.verdict for each in swept] == [each.verdict for each in weighed]
    proofs = [pair for pair in zip(swept, weighed, strict=True) if pair[0].verdict is LOST]
    assert {one.states - other.states for one, other in proofs} == {1}
    cut_short = kernel.judge(starts, variant, [(weights, 1)], Stop(), sweep=20)
    assert {each[:2] for each in cut_short} == {(Verdict.UNKNOWN, 21)}


@pytest.mark.parametrize("variant", [BAKERS, EIGHT_OFF, SEAHAVEN], ids=lambda each: each.key)
def test_leaving_out_the_moves_that_can_wait_loses_no_win(variant):
    """With few cells, whole games are small enough for a search that leaves nothing out."""
    attempt, proofs, saved = [(tuning_for(variant).last, 200)], 0, 0
    for seed in range(3000):
        position = midgame(
            seed, variant._replace(cells=4 - seed % 2 - (variant.columns > 8), dealt_to_cells="")
        )
        found = loading.kernel().search(position, attempt, Stop())
        if found.verdict is LOST and found.states > 10:
            reached = list(reachable(position, auto_play=True))
            assert not any(each.won for each in reached), write_board(position)
            proofs, saved = proofs + 1, saved + (found.states < len(reached))
            if saved == 8:
                return
    pytest.fail(f"it left out moves in only {saved} of {proofs} proofs")


@each_game()
def test_the_other_games_agree_with_freecell_solvers_complete_search(variant):
    find_program("freecell-solver-bin", "fc-solve")
    tally = Counter()
    with solver_for(variant, COMPLETE, 10_000) as referee:
        for seed in range(100):
            for position in midgame(seed, variant), endgame(seed, variant):
                if (expected := referee.verdict(write_board(position))) is not UNKNOWN:
                    assert solve(position, shorten=False).verdict is expected, write_board(position)
                    tally[expected] += 1
    assert tally[WINNABLE] >= 30
    assert tally[LOST] >= 3


def test_the_count_stays_exact_when_the_table_grows():
    # Counted by `reachable`, which takes too long to repeat here.
    attempt = [(tuning_for(USUAL).last, 100_000)]
    assert loading.kernel().search(deals.deal("11982"), attempt, Stop())[:2] == (LOST, 61_643)


def test_random_positions_agree_with_freecell_solvers_complete_search():
    program, tally = find_program("freecell-solver-bin", "fc-solve"), Counter()
    for seed in range(150):
        position = midgame(seed)
        options = f"--method soft-dfs -to 01ABCDE -mi 15000 --freecells-num {len(position.cells)}"
        said = subprocess.run(
            [program, *options.split(), "-sel", "-m", "-snx", "-"],
            input=write_board(position),
            capture_output=True,
            text=True,
            check=False,
        ).stdout
        if "Iterations count exceeded" not in said:
            expected = WINNABLE if "This game is solveable" in said else LOST
            assert expected is WINNABLE or "I could not solve this game" in said
            assert judge(position).verdict is expected, write_board(position)
            tally[expected] += 1
    assert min(tally[WINNABLE], tally[LOST]) >= 30


def test_labelled_positions_get_their_label(shared_data):
    rows = list(map(json.loads, (shared_data / "verdicts.jsonl").read_text().splitlines()))
    unknown = 0
    for row in rows:
        verdict = solve(parse_board(row["board"], 4), shorten=False).verdict
        assert verdict in (WINNABLE if row["winnable"] else LOST, UNKNOWN), row["board"]
        unknown += verdict is UNKNOWN
    assert unknown <= len(rows) / 100


def test_the_fewest_cells_win_and_one_less_does_not(shared_data):
    for row in (shared_data / "fewest-cells.txt").read_text().splitlines()[:60]:
        number, cells = row.split()
        assert solve(deals.deal(number, cells=int(cells)), shorten=False).verdict is WINNABLE, row
        assert cells == "0" or judge(deals.deal(number, cells=int(cells) - 1)).verdict is LOST, row


@pytest.mark.parametrize("number", [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948])
def test_the_known_impossible_deals_are_proved_lost(number):
    answer = solve(deals.deal(str(number)))
    assert (answer.verdict, answer.line) == (LOST, ())


@pytest.mark.parametrize("cells", [2, 4])
def test_a_small_budget_never_makes_a_winnable_deal_lost(cells):
    verdicts = set()
    for number, budget in itertools.product((2, 3, 5, 7), (1, 2, 3, 30, 100, 401, 3000, 20_000)):
        position = deals.deal(str(number), cells=cells)
        answer = solve(position, budget)
        assert answer.states <= budget
        assert answer.verdict is judge(position, budget).verdict
        verdicts.add(answer.verdict)
    assert verdicts == {WINNABLE, UNKNOWN}


def test_a_proof_needs_its_whole_budget():
    position = deals.deal("11982")
    needed = judge(position).states
    assert judge(position, needed).verdict is LOST
    short = judge(position, needed - 1)
    assert (short.verdict, short.states) == (UNKNOWN, needed - 1)


def test_a_stuck_position_is_lost_on_any_budget():
    position = deals.deal("1")
    for column, cell in zip("1234", "abcd", strict=True):
        position = rules.apply(position, rules.Move(position.pile(column)[-1], column, cell))
    assert judge(position, 1).verdict is LOST


@pytest.mark.parametrize("first", [1, 11_970, 2**31 - 20, 2**32 - 20, deals.LAST_NUMBER - 39])
@each_game(USUAL)
def test_the_kernel_deals_as_the_game_does(first, variant):
    def piles(start):
        return [row[: row.index(NOTHING)] for row in start.tolist()]

    numbers = range(first, first + 40)
    positions = [deals.deal(str(number), variant) for number in numbers]
    assert list(map(piles, loading.kernel().deal(numbers, variant))) == [
        piles(encode(p)) for p in positions
    ]
    assert judge_numbered(numbers, variant, 3000) == [judge(each, 3000) for each in positions]


def test_a_range_heeds_the_cells_and_the_budget():
    answers = judge_numbered(range(1, 41), USUAL.with_cells(1), 3000)
    assert answers == [judge(deals.deal(str(number), cells=1), 3000) for number in range(1, 41)]
    assert {answer.verdict for answer in answers} == set(Verdict)
