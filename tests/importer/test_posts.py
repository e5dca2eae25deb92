"""Boards and solutions as other programs print them and people post them."""

import random
import re
from dataclasses import replace

import pytest

from game import rules
from game.formats import length_guard
from game.formats.errors import Unreadable
from game.formats.export import write_board
from game.formats.moves import Dialect, write_move
from game.importer import messages
from game.importer.errors import Problem
from game.importer.games import parse_game
from game.importer.reading import Choice
from game.importer.text.tokens import unpack_moves
from game.rules import deals
from tests.importer import forms
from tests.importer.forms import BOARDS, MOVES, WRAPPERS, columns, rows
from tests.support.games import EASY_DEAL, EASY_WIN, parse_board

DEAL = deals.deal("1")
WIN = parse_game(f"#{EASY_DEAL}\n{EASY_WIN}")
DECK = " ".join(rows(DEAL).split())
ENDGAME = parse_board(
    "Foundations: H-9 C-9 D-9 S-9\nFreecells: KS - QS QD\n"
    ": TC TD TH TS JS KD QC JH\n:\n:\n: JD\n: KC\n: JC\n: QH\n: KH"
)


@pytest.fixture(scope="module")
def stretches(random_game):
    """Positions from the deal to the last few cards, each with the moves that follow it."""
    games = [(WIN.start, WIN.turns)]
    games += [random_game(seed, cells=4)[1:3] for seed in range(5)]
    found = []
    for start, turns in games:
        moves = [move for turn in turns for move in turn]
        positions = [position for position, _ in forms.steps(start, moves)]
        found += [(positions[n], moves[n : n + 12]) for n in range(0, len(moves) - 3, 9)]
    return found


def after(position, moves):
    for move in moves:
        position = position.shift(*move)
    return position


def refusal(text, **options):
    with pytest.raises(Unreadable) as caught:
        parse_game(text, **options)
    return caught.value


def offers(reading):
    return [messages.offer(reading, alternative) for alternative in reading.alternatives]


def test_every_shared_paste_gives_its_expected_position(shared_data):
    paths = [*shared_data.glob("pastes/*.txt"), *shared_data.glob("pastes/more/*.txt")]
    assert {path.parent.name for path in paths} == {"pastes", "more"}
    for path in paths:
        expected = parse_game(path.with_suffix(".expected").read_text()).position
        for name, wrap in WRAPPERS.items():
            assert parse_game(wrap(path.read_text())).position == expected, (path.name, name)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("braced-moves", "Line 2: Move 1, .* cannot be read"),
        ("card-terms", "Line 1: .* cannot be read. Give a deal number"),
        ("deal-with-rating", "Line 1: .* cannot be read. Give a deal number"),
        ("history-below", "Line 9: Move 1, .* cannot be read"),
        ("lettered-cells", "Line 1: The cards on this line cannot be read"),
        ("link-slug", None),
        ("minus-deal", "numbers run from 1"),
        ("ranks-from-zero", "“S12” is not a card"),
        ("slash-rows", "“/” is not a card"),
        ("stacked-headings", "“00” is not a card"),
    ],
)
def test_a_rare_shared_paste_is_read_or_refused_with_its_cause(shared_data, name, cause):
    path = shared_data / "pastes" / "or-refused" / f"{name}.txt"
    if cause:
        assert re.search(cause, str(refusal(path.read_text())))
    else:
        assert parse_game(path.read_text()) == parse_game(path.with_suffix(".expected").read_text())


@pytest.mark.parametrize("form", BOARDS)
def test_a_board_in_any_form_and_wrapping_is_the_same_board(stretches, form):
    chance = random.Random(form)
    for position, _ in chance.sample(stretches, 12):
        text = chance.choice(list(WRAPPERS.values()))(BOARDS[form](position))
        assert parse_game(text).position == position, text


@pytest.mark.parametrize("form", MOVES)
def test_moves_in_any_form_and_wrapping_follow_any_board(stretches, form):
    chance = random.Random(form)
    for position, moves in chance.sample(stretches, 8):
        text = chance.choice(list(BOARDS.values()))(position) + MOVES[form](position, moves)
        text = chance.choice(list(WRAPPERS.values()))(text)
        reading = parse_game(text, dialect=Dialect.EXPLICIT)
        assert (reading.start, reading.position) == (position, after(position, moves)), text


def test_numbered_piles_are_read_however_many_cards_are_home():
    for position, _ in forms.steps(WIN.start, [move for turn in WIN.turns for move in turn]):
        assert parse_game(forms.numbered_piles(position)).position == position


def test_no_first_move_is_taken_for_a_part_of_the_board():
    for move in rules.legal_moves(ENDGAME):
        text = write_move(ENDGAME, move)
        for board in (write_board(ENDGAME), forms.top_line(ENDGAME)):
            assert parse_game(f"{board}{text}.").turns[0][0] == move, text


@pytest.mark.parametrize(
    ("home", "held"),
    [
        ("H-K C-K D-K S-Q", "- - KS -"),
        ("H-Q C-K D-Q S-K", "KH - KD -"),
        ("H-J C-Q D-Q S-K", "KH KC KD QH"),
    ],
)
def test_a_top_line_is_the_whole_board_once_the_columns_are_empty(home, held):
    position = parse_board(f"Foundations: {home}\nFreecells: {held}\n" + ":\n" * 8)
    reading = parse_game(forms.top_line(position))
    assert reading.position == position
    assert Choice.TOP_LINE in reading.choices


def test_moves_that_name_only_cards_win():
    moves = [move for turn in WIN.turns for move in turn]
    assert parse_game(f"#{EASY_DEAL}\n{forms.named_cards(WIN.start, moves)}").position.won


def test_a_named_card_takes_the_cell_that_has_been_empty_longest():
    text = "#1\n# dialect: explicit\n3D to temp\n2C to temp\nAC out\n2C out\n6S to temp\n"
    assert parse_game(text).position.cells == ("3D", None, "6S", None)
    assert parse_game(text + "2d").position.cells == ("3D", "6S", None, "9C")


@pytest.mark.parametrize(
    "name",
    [
        *["Solution for game #617:", "Microsoft FreeCell Game #617", "**Deal 617**", "ms617"],
        *["### Game 617", "[code]#617[/code]", "> #617", "Seed: 617", "#617\nCells: - - - -"],
        *["https://cards.example/play?game=617&x=1", "[617](https://cards.example/#deal=617)"],
        *["https://cards.example/games/617", "Can anyone help me with deal 617, please?"],
    ],
)
@pytest.mark.parametrize("moves", ["83 53 6a", "83\n53\n6-a", "1. 83\n2. 53\n3. 6 -> a", "83536r"])
def test_a_deal_is_named_in_a_title_a_sentence_or_a_link(name, moves):
    assert parse_game(f"{name}\n{moves}") == parse_game("#617\n83 53 6a")


@pytest.mark.parametrize(
    "text",
    [
        *["617:83536r", "https://cards.example/?deal=617%3A83536r", "Solution to #617: 83 53 6a"],
        *['{"deal": 617, "moves": ["83", "53", "6a"]}', "#617\n83 (only try) 53 6a and I am stuck"],
        *["#617\n83\nMove from column 5 to column 3 (the only way)\n6a"],
        *["#617\nNo,Move,Card\n1,83,QD\n2,53,JC\n3,6a,8H"],
        *["#617\n1,83\n2,53\n3,6a", "#617\nMoves: 3\nMove #1: 83\nMove #2: 53\nMove #3: 6a"],
    ],
)
def test_moves_may_share_a_line_with_other_things(text):
    assert parse_game(text) == parse_game("#617\n83 53 6a")


@pytest.mark.parametrize(
    "text",
    [
        *[DECK, DECK.replace(" ", ""), f"Deck: {DECK}", f"My cards: {DECK}", str(DECK.split())],
        *[forms.in_lines(DECK.split(), 13), " / ".join(columns(DEAL, "").splitlines())],
        *[
            columns(DEAL, lead)
            for lead in ("Column #{}:", "Spalte {}:", "[{}]", "{}", "Pile {}:\n")
        ],
        "&#10;" + forms.as_json(DEAL).replace("]]", "],]"),
        *[rows(DEAL, ": "), "Cells: - - - -\n" + rows(DEAL), "a b c d ♣ ♦ ♥ ♠\n" + rows(DEAL)],
        forms.respell(rows(DEAL), lambda card: f"{card[0]} {forms.SYMBOLS[card.suit]}"),
    ],
    ids=lambda text: text[:12],
)
def test_a_whole_deal_is_laid_out_in_many_ways(text):
    assert parse_board(text) == parse_game(text).position == DEAL


@pytest.mark.parametrize(
    "top",
    [
        *["2C -- -- AS 3D -- 2H --", "3D -- 2H -- 2C AS", "3D    2H    2C       AS"],
        *["[3D][  ][2H][  ] [2C][  ][  ][AS]", "3D b 2H d 2C ♦ ♥ AS"],
        *["Foundations:\n2C AS\nFree cells:\n3D - 2H -\nTableau:"],
        *["Home: Clubs: 2, Spades: A\nCells: a: 3D b: empty c: 2H d: -"],
    ],
)
def test_cells_and_foundations_are_shown_in_many_ways(top):
    position = parse_game("#1\n6a 6b 3c", dialect=Dialect.MODERN).position
    assert parse_board(f"{top}\n{rows(position)}") == position


@pytest.mark.parametrize("cells", [1, 2, 3])
def test_the_solvers_screen_shows_how_many_cells_there_are(cells):
    start = deals.deal("1", cells=cells)
    for position in (start, start.shift("6S", "1", "abc"[cells - 1])):
        reading = parse_game(forms.solver_screen(position))
        assert (reading.position, messages.remarks(reading)) == (position, [])
        assert parse_game(forms.solver_lines(position), {"cells": str(cells)}).position == position


def test_spaced_cells_close_up_where_the_moves_or_the_game_need_it():
    text = forms.solver_lines(DEAL.shift("6S", "1", "c"))
    reading = parse_game(text + "ab")
    assert (reading.start.cells[0], reading.choices) == ("6S", (Choice.CELLS_FROM_THE_LEFT,))
    assert parse_game(text, {"cells": "1"}).position.cells == ("6S",)


def test_piles_are_counted_from_one_where_the_moves_need_it():
    reading = parse_game("#1\nMove a card from stack 8 to freecell 4")
    assert (reading.position.cells[3], reading.choices) == ("TC", (Choice.FROM_ONE,))
    assert refusal("#1\nMove a card from stack 9 to freecell 0").problem is Problem.NO_SUCH_PILE


def test_reach_counts_before_colons_and_the_other_reading_is_offered():
    reading = parse_game(rows(DEAL, ": "))
    assert (reading.start, reading.choices, offers(reading)) == (
        DEAL,
        (Choice.ROWS,),
        ["Read as columns"],
    )
    assert " ".join(reading.alternatives[0].start.columns[0]) == rows(DEAL).splitlines()[0]


def test_our_own_export_is_columns_even_where_only_rows_could_be_reached():
    start = deals.deal("1")
    first, *others = start.columns
    # The first column is made a card longer by one that fits on it.
    swapped = [tuple({"5H": "6H", "6H": "5H"}.get(card, card) for card in c) for c in others]
    position = parse_board(write_board(replace(start, columns=(first, *swapped))))
    position = position.shift(position.columns[3][-1], "4", "1")
    unlabelled = parse_game(rows(position, ": "))
    turned = unlabelled.alternatives[0].start
    assert (unlabelled.start, rows(position, ": ")) == (position, columns(turned))
    reading = parse_game(write_board(turned))
    assert (reading.start, reading.choices, reading.alternatives) == (turned, (), ())


def test_where_both_could_be_reached_the_moves_choose():
    text = "Foundations: H-Q C-Q D-Q S-J\nKS KH QS\nKC KD\n" + "\n" * 6
    plain, played = parse_game(text), parse_game(text + "3h")
    assert (plain.choices, offers(plain)) == ((Choice.COLUMNS,), ["Read as rows"])
    assert (played.start, played.choices) == (plain.alternatives[0].start, (Choice.ROWS,))


@pytest.mark.parametrize(
    "text",
    [
        "I won game 5 at last.\nBut what of #617?",
        "Game 5 of the match\nDeal 617",
        "Game 5 of the match\nhttps://cards.example/deal/617/",
    ],
)
def test_of_two_deals_in_a_post_one_is_taken_and_the_other_offered(text):
    reading = parse_game(text)
    assert (reading.deal_id, offers(reading)) == ("617", ["Read as deal 5"])
    assert "read as deal 617" in messages.remarks(reading)[0]


@pytest.mark.parametrize("text", [columns(DEAL), columns(DEAL, ""), rows(DEAL), "#1 Ann\n1a"])
def test_a_plain_text_needs_no_remark(text):
    reading = parse_game(text)
    assert (messages.remarks(reading), reading.alternatives) == ([], ())


def test_counts_that_the_moves_leave_out_are_worked_out():
    text = write_board(ENDGAME) + "12 2b 28 b8 83 81"
    reading = parse_game(text)
    assert [turn[0].card for turn in reading.turns] == ["QC", "JH", "QC", "JH", "JH", "QC"]
    assert reading.choices == (Choice.COUNTS_WORKED_OUT,)
    assert refusal(text, dialect=Dialect.EXPLICIT).number == 3


def test_boards_among_the_moves_must_be_the_games_own():
    first = DEAL.shift("6S", "1", "b")
    second = first.shift("9C", "2", "a")
    assert parse_game("====\n".join(map(write_board, (DEAL, first, second)))).position == second
    assert parse_game(f"{write_board(DEAL)}1b\n{forms.top_line(first)}\n2a").position == second
    assert "Line 12: No move leads" in str(refusal(f"{write_board(DEAL)}\n{write_board(second)}"))


@pytest.mark.parametrize(
    "words",
    [
        *["Can anybody win this one?", "Thanks", "Dan", "Help!", ":(", "Stuck on 7H", "52 moves"],
        *[
            "Which card to move?",
            "I tried 1a 2b but no luck",
            "Posted 2024-01-05 12:34",
            "Score: 52",
        ],
        *["I can't get the AS or AC out, 2C and 3D are in the way", "As promised", "这个能赢吗"],
    ],
)
@pytest.mark.parametrize("game", [rows(DEAL), "#1\n1a 2b\n"], ids=["board", "moves"])
def test_words_around_a_game_are_skipped_and_the_player_is_told(game, words):
    reading, last = parse_game(f"{words}\n{game}\n{words}"), game.count("\n") + 3
    assert reading == parse_game(game)
    assert messages.remarks(reading) == [f"Words were skipped on lines 1 and {last}."]


@pytest.mark.parametrize(
    "text",
    [
        *["#1\nMove a card from stack 0 to freecell 0 and hope", "#1\n6S to temp for now then"],
        *["1. 1a\n2. 2b", "#1 x-a", "#X1 1a 2b 3c\n28", "#zz\n1. 1a"],
        *["#1 1x", "#1 1x 2b", "#1\n1a\nabh", "#1\n1a #b 3c", "#1\n1a 2b hello", "#1x\n12\n1a"],
        *["#1\n1a\n2b frees the nine\n3c", "#1\n6S to tmep", "#1\n6 to temp", "#1\n1|1a|\n3|2b|"],
        *[
            "Solution for game #617:\n839",
            "Gmae 1\n1. 1a",
            "#1\nI began: 1a 2x",
            "#1\nTry 1a 2b 3c",
        ],
    ],
)
def test_a_slip_is_not_prose(text):
    assert re.match(r"Line \d", str(refusal(text)))


@pytest.mark.parametrize("seed", range(4))
def test_one_spoiled_word_never_gives_another_game(stretches, seed):
    chance, refused, harmless = random.Random(seed), 0, 0
    writers = [*(MOVES[form] for form in MOVES if form != "introduced"), forms.named_cards]
    for _ in range(100):
        position, moves = chance.choice(stretches)
        above = chance.choice(list(BOARDS.values()))(position)
        if chance.random() < 0.4:
            position, moves = stretches[0]
            above = chance.choice(["#{}\n", "Solution for game #{}:\n"]).format(EASY_DEAL)
        moves = moves[: chance.choice([1, 2, 11])]
        text, wrap = (
            above + chance.choice(writers)(position, moves),
            chance.choice([*WRAPPERS.values()]),
        )
        words = list(re.finditer(r"[\w♣♦♥♠-]+", text))
        word = chance.choice([words[0], words[-1], chance.choice(words[-9:]), chance.choice(words)])
        at, letter = chance.randrange(word.start(), word.end()), chance.choice("xzXZ9")
        spoiled = text[:at] + chance.choice([letter, letter + text[at], ""]) + text[at + 1 :]
        left = spoiled[word.start() : word.end() + len(spoiled) - len(text)]
        # A slip that leaves a good move or number cannot be seen.
        if not left or left.isdigit() or unpack_moves(left):
            continue
        meant = parse_game(wrap(text)).position
        try:
            assert parse_game(wrap(spoiled)).position == meant, spoiled
            harmless += 1
        except Unreadable:
            refused += 1
    assert refused > harmless


def test_every_way_of_playing_the_moves_is_counted_for_its_length():
    paid = []
    with length_guard.set_to(paid.append):
        refusal("#1\n1a" + " ab ba" * 200 + " 11")
    assert paid == [402] * (len(Dialect) + 1)


@pytest.mark.parametrize(
    "remark", ["JP", "K. C. Other", "(2)", "8x4", "1997", "5/12/97", "4 fun", "2nd try"]
)
def test_a_remark_beside_a_deal_is_no_move(remark):
    assert parse_game(f"#1 {remark}\n1a") == parse_game("#1\n1a")


def test_there_is_a_limit_to_the_words_that_are_skipped():
    assert len(parse_game("#1\n" + "Some words\n" * 500).skipped) == 500
    assert refusal("#1\n" + "Some words\n" * 600).problem is Problem.TOO_MANY_WORDS


def test_every_way_has_its_sentence():
    for choice in Choice:
        assert messages.remarks(replace(WIN, choices=(choice,), other_dialects=()))[0].endswith(".")
