from datetime import date

from game.learn.practice import MOST_GAMES, MOST_PUZZLES, Entry, Practice
from game.learn.puzzle import Puzzle
from game.rules import deals

TODAY, TOMORROW = date(2026, 1, 1), date(2026, 1, 2)
PUZZLES = [Puzzle(deals.deal(str(number + 1)), ()) for number in range(2 * MOST_PUZZLES)]


def holding(dues, first=0):
    return Practice(tuple(map(Entry, PUZZLES[first:], dues)))


def test_only_the_latest_are_kept():
    practice = Practice()
    for puzzle in PUZZLES:
        practice = practice.with_new(puzzle, TODAY)
    assert practice.due(TODAY) == PUZZLES[-MOST_PUZZLES:]


def test_two_are_united_with_nothing_lost_and_nothing_twice():
    one = holding([TOMORROW, None, TODAY, None]).with_games("ab").with_lessons(["build", "cell"])
    other = holding([TODAY, TOMORROW, None, TODAY], 1).with_games("cb").with_lessons(["run"])
    both = one.united_with(other)
    assert both.entries == holding([TOMORROW, TODAY, TOMORROW, None, TODAY]).entries
    assert (sorted(both.games), both.lessons) == (["a", "b", "c"], {"build", "cell", "run"})
    assert set(other.united_with(one).entries) == set(both.entries)
    assert both.united_with(other) == both.united_with(both) == Practice().united_with(both) == both


def test_past_the_limits_the_solved_and_the_stalest_give_way():
    one = holding([None, TODAY] + [TOMORROW] * (MOST_PUZZLES - 2))
    one = one.with_games(f"a{age}" for age in range(MOST_GAMES))
    other = holding([TOMORROW] * 2, MOST_PUZZLES).with_games(["b0", "b1"])
    both = one.united_with(other)
    assert both.due(TOMORROW) == PUZZLES[2 : MOST_PUZZLES + 2]
    assert set(both.games) == {*one.games[:-2], *other.games}
