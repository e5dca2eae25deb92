import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import rules
from game.formats.moves import Dialect, NothingToMove, UnreadableMove, parse_move, write_move
from game.play.history import Game
from tests.support.games import scattered, sketch

POSITION = sketch("9S 8H 7C 6D 5S", "", "", "8D", cells="QC QD QH -")


@pytest.mark.parametrize("dialect", Dialect)
def test_every_published_solution_replays_to_a_win(solutions, dialect):
    texts = solutions(dialect.value)
    assert texts
    for text in texts:
        title, _, moves = text.partition("\n")
        game = Game.dealt(title.split()[0])
        for move in moves.split():
            game = game.play(parse_move(game.position, move, dialect), auto_play=dialect.auto_plays)
        assert game.position.won, title


@pytest.mark.parametrize(
    ("dialect", "head"),
    [(Dialect.EXPLICIT, "5S"), (Dialect.CATALOGUE, "6D"), (Dialect.MODERN, "8H")],
)
def test_the_dialect_says_what_goes_into_an_empty_column(dialect, head):
    assert parse_move(POSITION, "12", dialect).card == head


def test_a_count_or_the_ranks_fix_the_run_in_any_case_and_spacing():
    assert parse_move(POSITION, " 1 2 V3").card == parse_move(POSITION, "14").card == "7C"


@pytest.mark.parametrize("text", ["4-d", "4 - D", "4->d", "4>d", "4→d", "4\u2013d"])
def test_a_dash_or_an_arrow_may_join_source_and_destination(text):
    assert parse_move(POSITION, text) == parse_move(POSITION, "4d")


def test_f_is_home():
    assert parse_move(POSITION, "4F") == parse_move(POSITION, "4h")


@given(st.integers(0, 10**9).map(scattered))
def test_a_written_move_reads_back(position):
    for move in rules.legal_moves(position):
        assert parse_move(position, write_move(position, move), Dialect.EXPLICIT) == move


@pytest.mark.parametrize("text", ["", "1", "19", "h1", "e1", "12v", "12v0", "123"])
def test_other_text_is_unreadable(text):
    with pytest.raises(UnreadableMove):
        parse_move(POSITION, text)


@pytest.mark.parametrize("text", ["21", "d1", "12v6"])
def test_cards_that_are_not_there_are_a_different_error(text):
    with pytest.raises(NothingToMove):
        parse_move(POSITION, text)
