from itertools import chain

import pytest

from game import rules
from game.formats.errors import MAX_MOVES, TooLarge, Unreadable
from game.formats.export import write_board, write_game
from game.formats.links import write_position_code, write_replay_code
from game.formats.moves import Dialect
from game.importer.games import parse_game
from game.importer.moves.playback import UnplayableMove
from game.rules import deals
from tests.support.games import parse_board

FAIR = "F0000-00000-00000"
# With no cell free, "12" carries one card, but three in the modern dialect.
TWO_WAYS = """\
Foundations: H-9 C-9 D-9 S-9
Freecells: KS KH QS QD
: TC TD TH TS JS KD QC JH
:
:
: JD
: KC
: JC
: QH
:
"""
NEARLY_WON = "Foundations: H-K C-K D-K S-T\n: JS KS\n: QS\n:\n:\n:\n:\n:\n:\n"


def refusal(text, **options):
    with pytest.raises(Unreadable) as caught:
        parse_game(text, **options)
    return caught.value


def cards(reading):
    return [[move.card for move in turn] for turn in reading.turns]


@pytest.mark.parametrize(
    ("text", "deal_id"),
    [
        ("617", "617"),
        ("83", "83"),
        ("\n #617 \r\n", "617"),
        ("Game 617", "617"),
        ("FreeCell game #617: a hard one", "617"),
        ("11,982", "11982"),
        ("11 982", "11982"),
        ("#11,982 Ann Other (attempt: 12)", "11982"),
        ("From my notebook\n# 3 ways to win\n617", "617"),
        (FAIR.lower(), FAIR),
        (f"#{FAIR.replace('-', ' ')} Ann", FAIR),
        ("https://cards.example/deal/617/", "617"),
        (f"Try this (https://cards.example/deal/{FAIR}).", FAIR),
    ],
)
def test_a_deal_is_named_in_many_ways(text, deal_id):
    reading = parse_game(text)
    assert (reading.deal_id, reading.turns, reading.dialect) == (deal_id, (), None)
    assert reading.start == reading.position == deals.deal(deal_id)


def test_a_deal_link_may_carry_the_cells():
    link = "https://cards.example/deal/617/?from=chat&cells=2"
    assert parse_game(link).start == deals.deal("617", cells=2)
    assert str(refusal(link, asked={"cells": "4"})).startswith(
        "Line 1: This asks for “2 free cells”, but the game is already set to “4 free cells”."
    )
    assert "0 to 8 free cells" in str(refusal(link + "2"))


def test_a_number_above_a_board_is_only_a_comment():
    reading = parse_game("#617\n" + write_board(deals.deal("1")))
    assert (reading.deal_id, reading.start) == (None, deals.deal("1"))


@pytest.mark.parametrize(
    "text",
    [
        "#1\n1a 2b 3c",
        "#1 Ann Other\n1A, 2B;\t3C.",
        "1 1a 2b 3c",
        "Game 1: 1a 2b\n\n3c # at last",
        "#1" + " " * 200 + "1a 2b 3c",
        "1\nMoves:\n1. 1a\n2. 2b\n3. 3c",
        "https://cards.example/deal/1/ 1a 2b 3c",
        write_board(deals.deal("1")) + "1a 2b 3c",
    ],
)
def test_moves_are_written_in_many_ways(text):
    assert cards(parse_game(text)) == [["6S"], ["9C"], ["2H"]]


def test_moves_that_look_like_cards_are_moves_once_the_board_is_whole():
    board = NEARLY_WON.replace(": ", "").replace(":\n", "\n").replace("H-K", ": H-K").lower()
    assert parse_game(board + "1c 1h\n2h\nch").position.won


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "There is nothing to import"),
        ("hello", "Line 1: “hello” cannot be read. Give a deal number"),
        ("#0\n1a", "Line 1: There is no such deal: numbers run"),
        ("9999999999\n617", "Line 1: There is no such deal: numbers run"),
        ("#F0000-00000-00001", "Line 1: That deal number is mistyped"),
        ("3 ways to win", "Line 1: “3 ways to win” cannot be read. Give a deal number"),
        ("#11 982 Ann", "Line 1: “11 982” could be one number or two"),
        ("37 3a 32", "Line 1: These moves need a deal number or the cards"),
        ("7D AD 5C 3S", "Line 1: These cards are only part of a position"),
        ("#1\n1a\n2b 9x", "Line 3: Move 3, “9x”, cannot be read"),
        ("#1 Ann Other 1a 2b 3c", "Line 1: Moves are mixed with other words"),
        ("#1\n# dialect: french\n1a", "Line 2: “french” cannot follow “dialect:”"),
        (
            "#1\n# dialect: modern\n# dialect: explicit\n1a",
            "Line 3: This asks for “explicit”, but line 2",
        ),
        ("#1\na1", "Line 2: Move 1, “a1”, is not legal. There is no card in cell a."),
        ("#1\n# cells: 1\n1b", "Line 3: Move 1, “1b”, is not legal. This game has no cell b."),
        ("#1\n1a 2a", "Line 2: Move 2, “2a”, is not legal. Cell a already holds the six"),
        ("#1\n1h", "Line 2: Move 1, “1h”, is not legal. The six of spades cannot go home"),
        ("#1\n6S to 7D", "Line 2: Move 1, “6S to 7D”, is not legal. The seven of diamonds is not"),
        (NEARLY_WON + "1a 1h 2h ah 12", "Line 10: Move 5, “12”, is not legal. Every card is"),
    ],
)
def test_what_cannot_be_read_is_explained(text, message):
    assert str(refusal(text)).startswith(message)


def test_an_illegal_move_carries_the_refusal_of_the_rules():
    error = refusal("#1\n1a\n37")
    assert isinstance(error, UnplayableMove)
    assert (error.number, error.text, error.cause.reason) == (2, "37", rules.Reason.DOES_NOT_FIT)
    assert str(error).startswith(
        "Line 3: Move 2, “37”, is not legal. The two of hearts cannot go on the eight of clubs."
    )


def test_the_fault_is_that_of_the_dialect_that_got_furthest():
    text = TWO_WAYS + "12 23v2 11"
    assert refusal(text, dialect=Dialect.EXPLICIT).number == 2
    assert refusal(text).number == 3


def test_readings_that_differ_are_offered():
    first = parse_game(TWO_WAYS + "12")
    assert (first.dialect, first.other_dialects) == (Dialect.EXPLICIT, (Dialect.MODERN,))
    second = parse_game(TWO_WAYS + "12", dialect=Dialect.MODERN)
    assert (second.dialect, second.other_dialects) == (Dialect.MODERN, (Dialect.EXPLICIT,))
    assert (cards(first), cards(second)) == ([["JH"]], [["KD"]])


def test_a_reading_that_wins_is_preferred():
    reading = parse_game(NEARLY_WON + "1a")
    assert (reading.dialect, reading.other_dialects) == (Dialect.CATALOGUE, (Dialect.EXPLICIT,))
    assert cards(reading) == [["KS", "JS", "QS", "KS"]]


def test_a_named_dialect_holds_unless_another_is_asked_for():
    text = NEARLY_WON + "# dialect: explicit\n1a"
    assert (cards(parse_game(text)), parse_game(text).other_dialects) == ([["KS"]], ())
    assert parse_game(text, dialect=Dialect.MODERN).position.won


def test_written_auto_play_joins_its_turn_only_when_it_is_complete():
    whole = parse_game(NEARLY_WON + "1a 1h 2h ah")
    assert cards(whole) == [["KS", "JS", "QS", "KS"]]
    assert cards(parse_game(NEARLY_WON + "1a 1h 2h")) == [["KS"], ["JS"], ["QS"]]


def test_the_limit_on_moves():
    text = NEARLY_WON + "# dialect: explicit\n" + "23 32 " * (MAX_MOVES // 2)
    reading = parse_game(text)
    moves = list(chain(*reading.turns))
    assert parse_game(write_game(None, reading.start, moves)) == reading
    with pytest.raises(TooLarge, match="5,000 moves"):
        parse_game(text + "23")
    with pytest.raises(TooLarge, match="5,000 moves"):
        write_game(None, reading.start, [*moves, moves[0]])


def test_a_game_is_written_under_its_deal():
    reading = parse_game("#1\n1a 2b", {"cells": "2"})
    text = write_game("1", reading.start, chain(*reading.turns))
    assert text == "#1\n# cells: 2\n# dialect: explicit\n1a 2b\n"


def test_a_start_that_is_not_the_deal_is_written_as_a_board():
    start = parse_board(NEARLY_WON)
    assert write_game("1", start, []) == write_board(start)


@pytest.mark.parametrize("auto_play", [True, False])
def test_written_games_read_back(random_game, auto_play):
    for seed in range(40):
        deal_id, start, turns, end = random_game(seed, auto_play=lambda turn: auto_play)
        deal_id = deal_id if seed % 2 else None
        reading = parse_game(write_game(deal_id, start, chain(*turns)))
        assert (reading.deal_id, reading.start, reading.position) == (deal_id, start, end)
        assert list(chain(*reading.turns)) == list(chain(*turns))
        assert reading.turns == turns or not auto_play


def test_position_and_replay_links_are_read(random_game):
    deal_id, start, turns, end = random_game(2)
    position = f"https://cards.example/position/{write_position_code(start)}/"
    replay = f"https://cards.example/replay/{write_replay_code(deal_id, start, turns)}/"
    assert parse_game(position).start == start
    assert len(parse_game(position + "\n1a").turns) == 1
    assert (parse_game(replay).turns, parse_game(f"<{replay[:-1]}>").position) == (turns, end)
    assert "damaged" in str(refusal(replay[:-4]))
    assert "Moves cannot follow a replay link" in str(refusal(replay + "\n1a"))
    assert "asks for “2 free cells”" in str(refusal(position, asked={"cells": "4"}))


@pytest.mark.parametrize("dialect", Dialect)
def test_published_solutions_win(solutions, dialect):
    games = solutions(dialect.value)
    assert games
    for text in games:
        reading = parse_game(text)
        assert reading.position.won, text
        assert reading.deal_id == text.split()[0][1:]
        assert reading.dialect.auto_plays == dialect.auto_plays


@pytest.mark.parametrize("aside", ["(unlike game 6)", "(harder than deal 1 or game 6)"])
def test_a_deal_keeps_its_moves_when_its_line_mentions_another(aside):
    reading = parse_game(f"Try game 617: 83 53 {aside}")
    assert (reading.deal_id, reading.turns) == ("617", parse_game("617\n83 53").turns)


@pytest.mark.parametrize("again", ["Deal 617", "https://cards.example.org/deal/617/"])
@pytest.mark.parametrize("cells", [0, 2])
def test_a_title_keeps_its_cells_when_the_deal_is_named_again(again, cells):
    assert parse_game(f"Game 617 with {cells} cells\n{again}").start == deals.deal(
        "617", cells=cells
    )
