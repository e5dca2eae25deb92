from hypothesis import example, given
from hypothesis import strategies as st

from game import rules
from game.coach.unproved_hint import unproved_hint
from game.rules import Move
from tests.support.games import DEAD_END, played, scattered, sketch


def hint(*columns, last=None, **rest):
    return unproved_hint(sketch(*columns, **rest), last and Move.from_code(last)).code


@given(st.integers(0, 10**9).map(scattered))
@example(played("1", DEAD_END).position)
def test_the_hint_is_legal_and_missing_only_when_no_move_is(position):
    assert unproved_hint(position) in (rules.legal_moves(position) or [None])


def test_home_comes_first_then_leaving_a_cell_then_emptying_a_column():
    columns = ["9D 4S", "9H 5H", "7C", "2S 8D"]
    assert hint("3C AH", *columns, cells="4C - - -") == "AH1h"
    assert hint("3C TH", *columns, cells="4C - - -") == "4Ca3"
    assert hint("3C TH", *columns) == "7C45"


def test_it_does_not_reverse_the_last_move_while_another_exists():
    columns = ["9D 5H", "9H 7C", "2S 8D"]
    assert hint(*columns, cells="4C", last="4C1a") == "7C23"
    assert hint("9D 5H", cells="4C", last="4C1a") == "4Ca1"


def test_it_does_not_go_from_cell_to_cell_while_another_move_exists():
    assert hint("9D 5H", cells="9C - - -")[2] not in "abcd"
