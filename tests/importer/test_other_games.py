"""Texts about the other games of the family."""

import subprocess
from dataclasses import replace
from itertools import product, zip_longest

import pytest

from benchmarks.freecell_solver import options_for
from game.formats.errors import Unreadable
from game.formats.export import write_board, write_game
from game.importer import messages
from game.importer.errors import WhichGame
from game.importer.games import parse_game
from game.rules import deals
from game.rules.variants import OFFERED, USUAL, sized
from tests.support.games import BAKERS, EIGHT_OFF, FORECELL, SEAHAVEN, each_game, wander
from tests.support.programs import find_program


def unnamed(position):
    return write_board(position).partition("#")[0]


def as_rows(position):
    cells = " ".join(card or "--" for card in position.cells)
    rows = zip_longest(*position.columns, fillvalue="  ")
    return "\n".join([f"{cells} -- -- -- --", "", *map(" ".join, rows)])


def test_what_we_export_comes_back_in_every_game():
    for variant in OFFERED.values():
        *_, game = wander(variant.number, turns=12, variant=variant)
        moves = [move for turn in game.played_turns() for move in turn]
        texts = (write_game(name, game.start, moves) for name in (game.deal_id, None))
        for text in (write_board(game.position), *texts):
            assert parse_game(text).position == game.position, text


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("Baker's Game 617", BAKERS),
        ("Baker\u2019s Game #617", BAKERS),
        ("Eight Off #617", EIGHT_OFF),
        ("Seahaven Towers\n617", SEAHAVEN),
        ("#617\nvariant: ForeCell", FORECELL),
        ("#617 6x4", sized("freecell", 6, 4)),
        ("Game 617 with ten columns and 2 cells", sized("freecell", 10, 2)),
        ("http://a.b/deal/617/?variant=eight-off", EIGHT_OFF),
        ("(http://a.b/deal/617/?columns=6&cells=8).", sized("freecell", 6, 8)),
        ('{"input": "617", "variant": "seahaven"}', SEAHAVEN),
        ("I like this more than Baker's Game.\nDeal 617", USUAL),
    ],
)
def test_a_text_may_name_its_game(text, variant):
    assert parse_game(text).start == deals.deal("617", variant)


def test_a_heading_that_names_the_game_is_not_reported_as_skipped():
    for body in "617", unnamed(deals.deal("617", BAKERS)):
        assert parse_game(f"Good luck\nBaker's Game\n{body}").skipped == (1,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("http://a.b/deal/617/?variant=spider", "games are freecell, bakers"),
        ("#617 12x4", "6 to 10 columns"),
        ("Eight Off #617 with 2 cells", "Eight Off has only one size: 8 columns, 8 free cells"),
        ("Eight Off #617\n# variant: bakers", "“Baker.s Game”, but line 1 asks for “Eight Off”"),
        ("#1\n# variant: bakers\n56", "cannot go on the"),
    ],
)
def test_a_game_that_cannot_be_is_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        parse_game(text)


@pytest.mark.parametrize("write", [unnamed, as_rows])
@pytest.mark.parametrize("variant", [SEAHAVEN, EIGHT_OFF], ids=lambda each: each.key)
def test_a_board_that_suits_two_games_is_asked_about(variant, write):
    board = deals.deal("617", variant)
    with pytest.raises(WhichGame) as asked:
        parse_game(write(board))
    assert asked.value.suited == [variant, replace(board, variant_name=USUAL.name).variant]
    for answer in asked.value.suited:
        assert parse_game(write(board), answer.fields).start == replace(
            board, variant_name=answer.name
        )


@pytest.mark.parametrize(
    ("size", "write"),
    [((6, 8), unnamed), ((10, 6), unnamed), *product([(6, 4), (7, 4), (9, 4)], [unnamed, as_rows])],
)
def test_a_board_that_suits_one_game_is_read(size, write):
    board = deals.deal("617", sized("freecell", *size))
    assert parse_game(write(board)).start == board


def test_rows_of_ten_are_not_taken_for_a_deck_unasked():
    board = deals.deal("617", sized("freecell", 10, 4))
    with pytest.raises(WhichGame) as asked:
        parse_game(as_rows(board))
    assert asked.value.suited == [board.variant, USUAL]
    assert parse_game(as_rows(board), {"columns": "10"}).start == board
    assert parse_game(as_rows(board), {"columns": "8"}).start == deals.deal("617")


def test_the_moves_can_tell_the_game():
    board = deals.deal("1", SEAHAVEN)
    assert parse_game(unnamed(board) + "\n10a 107").start.variant == sized("freecell", 10, 4)


def test_a_usual_board_stays_freecells_with_an_offer_of_the_game_that_deals_it():
    reading = parse_game(unnamed(deals.deal("2", FORECELL)))
    assert reading.start.variant == USUAL
    assert [messages.offer(reading, each) for each in reading.alternatives] == ["Read as ForeCell"]
    assert not parse_game(unnamed(deals.deal("2"))).alternatives


@each_game()
@pytest.mark.parametrize("style", ["-snx", "-sn", ""])
def test_freecell_solver_reads_our_boards_and_we_read_its_wins(variant, style):
    board = write_board(deals.deal("3", variant))
    options = f"-l lg {options_for(variant)} -m {style} -".split()
    program = find_program("freecell-solver-bin", "fc-solve")
    said = subprocess.run(
        [program, *options], input=board, capture_output=True, text=True, check=True
    )
    assert parse_game(board + said.stdout).position.won


@pytest.mark.django_db
def test_the_page_asks_which_game_and_keeps_the_text(player):
    board = deals.deal("617", SEAHAVEN)
    asked = player.post("/import/", text=unnamed(board), htmx=False)
    assert (asked.code, unnamed(board) in asked.text) == (400, True)
    page = player.post("/import/", text=unnamed(board), answer=asked.offered("answer")[0], cells=3)
    assert (page["variant"], page.piles["0"]) == ("seahaven", list(board.columns[9]))
