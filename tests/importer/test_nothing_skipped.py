"""Whatever looks like cards, moves or part of a deal's name is read rightly, or refused."""

import random
from itertools import product

import pytest

from game.formats.errors import Unreadable
from game.formats.export import write_board
from game.importer.errors import Problem
from game.importer.games import parse_game
from game.rules import deals
from tests.importer import forms
from tests.support.games import EASY_DEAL, EASY_WIN, played

DEAL = deals.deal("1")
TITLES = [
    *["Game {}", "#{}", "Deal no. {}", "Try game {} today", "Solution for game #{}:"],
    *['{{"deal": "{}"}}', "https://cards.example/?game={}", "(https://cards.example/deal/{})."],
]


def read(text):
    """The reading, or None if the text is refused."""
    try:
        return parse_game(text)
    except Unreadable:
        return None


def problem(text):
    with pytest.raises(Unreadable) as caught:
        parse_game(text)
    return caught.value.problem


@pytest.mark.parametrize("title", TITLES)
def test_no_part_of_a_number_is_dropped(title):
    whole = {"617": "617", "11,982": "11982", "11.982": "11982", "\u0666\u0661\u0667": "617"}
    for written, deal_id in whole.items():
        assert parse_game(title.format(written)).deal_id == deal_id
    odd = ["-1", "\u22122", "617\u00b2", "32k", "1e3", "1,234,56", "F0123-45678-9ABC2-1"]
    odd += [f"617{mark}{rest}" for mark, rest in product(".,'-+_x", ["2", "83", "8353"])]
    for written in odd:
        assert not read(title.format(written)), written


@pytest.mark.parametrize(
    ("text", "deal_id"),
    [
        *[("Game-617", "617"), ("Game - 617", "617"), ("Try #617 moves", "617")],
        *[("Try game 11'982", "11982"), ("Try F0123-45678-9ABC2 today", "F0123-45678-9ABC2")],
        *[("Game 1 million", None), ("I played this game 20 times", None)],
    ],
)
def test_a_number_in_a_sentence_is_taken_whole_or_not_at_all(text, deal_id):
    assert getattr(read(text), "deal_id", None) == deal_id


@pytest.mark.parametrize(
    "text",
    [
        *["Deal 617 with 2 cells", "#617 (2 cells)", "Game 617, two free cells", "#617 8x2"],
        *["#617 cells=2", "#617\n2 cells", "#617\nFreecells: 2", "#617\n# free cells: 2"],
        "#617\nwith only 2 freecells please",
        *["Game 617\nhttps://cards.example/deal/617/?cells=2", "*http://a.b/deal/617/?cells=2*"],
    ],
)
def test_the_cells_are_part_of_a_deals_name(text):
    assert parse_game(text).start == deals.deal("617", cells=2)


def test_so_is_having_none():
    assert parse_game("#617 with no free cells").start == deals.deal("617", cells=0)


@pytest.mark.parametrize(
    "remark", ["stuck with 1 free cell", "2 cells left", "I have no cells", "no free cells, help"]
)
def test_the_cells_that_are_empty_are_not(remark):
    assert parse_game(f"Game 617, {remark}").start == deals.deal("617")


@pytest.mark.parametrize("text", ["Klondike #617", "Spider game #617"])
def test_another_games_deal_is_refused(text):
    assert problem(text) is Problem.ANOTHER_GAME


@pytest.mark.parametrize("second", ["#618", "Game 618", "#618 Ann", "http://a.b/deal/618/"])
def test_the_moves_of_a_second_deal_are_not_given_to_the_first(second):
    assert problem(f"#617\n83\n{second}\n1a") is Problem.ANOTHER_DEAL


@pytest.mark.parametrize("text", ["#617 #618", "Game 617 and 618", "Try game 617 or #618."])
def test_two_deals_on_one_line_are_refused(text):
    assert problem(text) is Problem.ANOTHER_DEAL


def test_a_link_below_its_deals_title_keeps_its_moves():
    game = played("1", "1a 2b")
    for link in (f"/replay/{game.replay_code()}/", "/deal/1/?moves=1a2b"):
        assert parse_game(f"Game 1\nhttps://cards.example{link}").position == game.position


def test_another_sites_link_below_a_deal_is_only_words():
    assert parse_game("#617\nhttps://books.example/review/patience\n83") == parse_game("#617\n83")


@pytest.mark.parametrize("seed", range(3))
def test_moves_in_an_unknown_form_are_never_skipped(random_game, seed):
    chance = random.Random(seed)
    deal_id, start, turns, _ = random_game(seed, length=12, auto_play=lambda _: False, cells=4)
    moves = [move for (move,) in turns]
    words = forms.standard(start, moves)
    for _ in range(150):
        count = chance.randint(4, len(words))
        glue = chance.choice([*"/._+&>?*~:", "{1}", " then ", "' '", ")(", " -> ", "", " "])
        lead = chance.choice(["", "moves: ", "Answer: ", "My moves were ", "word " * 250])
        line = lead + glue.join(words[:count]) + chance.choice(["", "x", " and that was all"])
        # In a sentence, digits alone are a number.
        if glue.join(words[:count]).isdigit():
            continue
        game = chance.choice([f"#{deal_id}", write_board(start)])
        text = chance.choice([f"{game}\n{line}", f"{line}\n{game}"])
        if reading := read(text):
            assert [turn[0] for turn in reading.turns][:1] == moves[:1], text
            assert reading.position == parse_game(f"{game}\n{' '.join(words[:count])}").position


@pytest.mark.parametrize(
    "moves",
    [
        *["moves: 4a41{1}4b", "I went 1a then 2b then 3c", "6S\u2192cell 9C\u2192cell"],
        *["col1->cell1 col2->cell2", "move(1,a) move(2,b)", '{"from":1,"to":"a"}'],
        *["6S nach Zelle\n9C nach Zelle", "Park the 6S\nPark the 9C", "1 1a 20 5b\n2 2b 21 6c"],
        *["Start with 1a\n2b", "1a\nand then play 2b", "1a\n\nDrag 9C up to a cell\n\n3c"],
        *["Cells: 6S", "7H 8S 9D TC JS are all buried somewhere in there I think"],
        *["1a\n83 stuck", "1a\n3 hoem", "1a\n2 replies 2b", "1a\n12.34.56"],
        *["1a\nNext: 53", "1a\n4 freecell", "first play 83 and 53"],
    ],
)
def test_a_line_that_may_be_moves_or_cards_is_refused_by_its_number(moves):
    with pytest.raises(Unreadable, match=r"^Line [2-4]: "):
        parse_game(f"#1\n{moves}")


def test_foundations_beside_a_title_are_no_moves():
    text = "Look: [code]Home: C-12 D-12 H-12 S-11\n: KC\n: KS QS\n: KD\n: KH\n:\n:\n:\n:[/code]"
    assert parse_game(text).position.cards_home == 47


def test_moves_in_an_unknown_field_of_json_are_refused():
    assert problem('{"deal": 617, "history": ["83", "53", "6a"]}') is Problem.MOVES_WITHOUT_GAME


@pytest.fixture(scope="module")
def positions(random_game):
    """From the first moves of a game to its last few cards."""
    win = parse_game(f"#{EASY_DEAL}\n{EASY_WIN}")
    steps = forms.steps(win.start, [move for turn in win.turns for move in turn])
    early = [random_game(seed, length=seed, cells=4)[3] for seed in range(1, 6)]
    return early + [position for position, _ in steps][::7]


@pytest.mark.parametrize("each", [2, 3, 4, 8])
@pytest.mark.parametrize(
    ("form", "within", "between"),
    [
        *[("'{}'", " ", ", "), ('"{}"', " ", " "), ("[{}]", ",", " "), ("{}", ",", " ")],
        *[("{}", " ", between) for between in (" | ", "; ", ", ", "\t", "    ")],
    ],
)
def test_columns_that_share_lines_are_never_dealt_as_rows(positions, each, form, within, between):
    def text(position):
        piles = [form.format(within.join(column)) for column in position.columns]
        lines = (between.join(piles[first : first + each]) for first in range(0, 8, each))
        return forms.labels(position) + "\n".join(lines)

    assert parse_game(text(DEAL)).position == DEAL
    # A few cards that only spaces part may as well be a row with gaps.
    fewest = 8 if between.strip(" ") or form != "{}" else 30
    for position in positions:
        if sum(map(len, position.columns)) < fewest:
            continue
        reading = read(text(position))
        assert not reading or reading.position == position, text(position)


def test_a_gap_before_a_rows_first_bar_is_a_column():
    rows = "   | QD | KD | KH | KS |    |    | KC\n   |    |    | QS |    |    |    | QH"
    columns = parse_game(f"Foundations: H-J C-Q D-J S-J\n{rows}").position.columns
    assert columns == ((), ("QD",), ("KD",), ("KH", "QS"), ("KS",), (), (), ("KC", "QH"))


@pytest.mark.parametrize("each", [14, 28])
def test_a_deck_whose_lines_end_where_columns_do_is_dealt_down(each):
    first, last = (sum(DEAL.columns[n : n + 4], ()) for n in (0, 4))
    reading = parse_game(forms.in_lines(first, each) + forms.in_lines(last, each * 6 // 7))
    assert (reading.position, len(reading.alternatives)) == (DEAL, 1)


@pytest.mark.parametrize(
    "stamp",
    [
        *["3 replies", "12 replies", "1 reply", "1.2k views", "9 Kommentare"],
        *["12 Jan 2009", "12 January 2009, 12:34", "Jan 12, 2009", "5 May", "2009-01-12"],
        *["12/01/2009", "10:32 AM", "3h ago", "Page 1 of 3", "12 replies \u00b7 3 likes"],
    ],
)
def test_a_forums_dates_and_counts_are_no_moves(stamp):
    for game in (write_board(DEAL), forms.rows(DEAL), forms.columns(DEAL, ""), "#1\n1a 2b\n"):
        for text in (game + stamp, f"{stamp}\n{game}"):
            reading = parse_game(text)
            assert (reading, len(reading.skipped)) == (parse_game(game), 1), text
