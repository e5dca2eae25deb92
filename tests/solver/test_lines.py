from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import fmean

import pytest

from game import rules
from game.rules import deals
from game.rules.cards import DECK
from game.rules.position import Position
from game.rules.variants import USUAL
from game.solver import Stop, Verdict, judge, judge_numbered, loading, player_moves, solve
from game.solver.kernel import board
from tests.solver.positions import midgame
from tests.support.games import scattered

NO_COLUMNS = ((),) * 8


def turns(position, line):
    """Follow a line as a player with auto-play on does, and return the moves made by hand."""
    position, pending = rules.auto_play(position)
    made, by_hand = list(pending), []
    while not position.won:
        by_hand.append(line[len(made)])
        position, sent = rules.auto_play(rules.apply(position, by_hand[-1]))
        made += [by_hand[-1], *sent]
    assert tuple(made) == line
    return by_hand


@pytest.mark.parametrize("shorten", [True, False])
def test_a_line_wins_with_safe_moves_home_made_at_once(shorten):
    won = began_with_safe_moves = 0
    for position in [*map(midgame, range(40)), *map(scattered, range(40))]:
        answer = solve(position, 30_000, shorten=shorten)
        if answer.verdict is Verdict.WINNABLE:
            assert len(turns(position, answer.line)) == player_moves(position, answer.line)
            won += 1
            began_with_safe_moves += bool(rules.auto_play(position)[1])
    assert won >= 30
    assert began_with_safe_moves >= 5


def test_lines_are_short():
    positions = [deals.deal(str(number)) for number in range(1, 31)]
    short = [len(turns(p, solve(p).line)) for p in positions]
    quick = [len(turns(p, solve(p, shorten=False).line)) for p in positions]
    assert all(a <= b for a, b in zip(short, quick, strict=True))
    assert fmean(short) <= 36 < fmean(quick)


def test_any_budget_that_finds_a_win_gives_a_line_no_longer_than_the_quick_one():
    position = deals.deal("617")
    quick = solve(position, shorten=False)
    for spare in range(250):
        answer = solve(position, quick.states + spare)
        assert answer.states <= quick.states + spare
        assert len(turns(position, answer.line)) <= len(turns(position, quick.line))


def test_a_won_position_has_an_empty_line():
    answer = solve(Position(NO_COLUMNS, home=(13,) * 4))
    assert (answer.verdict, answer.line) == (Verdict.WINNABLE, ())


def test_all_the_cards_may_lie_in_one_column():
    falling = Position((DECK[::-1], *NO_COLUMNS[1:]), ())
    assert len(solve(falling).line) == 52
    buried_ace = Position(((DECK[0], *DECK[:0:-1]), *NO_COLUMNS[1:]))
    assert turns(buried_ace, solve(buried_ace).line)


def test_a_line_that_the_rules_refuse_is_never_returned(monkeypatch):
    kernel, position = loading.kernel(), deals.deal("1")
    search = kernel.search

    def spoil(change):
        def spoiled(*arguments):
            found = search(*arguments)
            return found._replace(moves=change(found.moves))

        monkeypatch.setattr(kernel, "search", spoiled)

    spoil(lambda moves: moves[:-1])
    with pytest.raises(RuntimeError, match="does not win"):
        solve(position, shorten=False)
    king_of_spades_home = board.HOME << 12 | DECK.index("KS")
    spoil(lambda moves: [king_of_spades_home, *moves])
    with pytest.raises(rules.IllegalMove):
        solve(position, shorten=False)


def test_threads_get_the_answers_that_one_thread_gets():
    positions = [deals.deal(str(number), cells=3) for number in range(1, 13)]
    alone = [solve(position, 20_000) for position in positions]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, positions * 2, [20_000] * 24)) == alone * 2


def test_a_stopped_search_says_unknown():
    stop = Stop()
    stop.set()
    assert judge(deals.deal("11982"), stop=stop).verdict is Verdict.UNKNOWN


def test_what_the_kernel_could_not_survive_is_refused():
    position = deals.deal("1")
    with pytest.raises(ValueError, match="each card"):
        solve(replace(position, home=(1, 0, 0, 0)))
    for budget in (0, -1, 2**31):
        with pytest.raises(ValueError, match="budget"):
            judge(position, budget)
    for numbers in (range(5), range(1, 9, 2), range(2**33 - 1, 2**33 + 1)):
        with pytest.raises(ValueError, match="consecutive"):
            judge_numbered(numbers)
    with pytest.raises(ValueError, match="cells"):
        judge_numbered(range(1, 2), USUAL.with_cells(9))
