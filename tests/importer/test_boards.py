import json
import re
from dataclasses import replace
from itertools import zip_longest

import pytest

from game import rules
from game.formats.errors import Unreadable
from game.formats.export import write_board
from game.formats.moves import parse_move
from game.importer.games import parse_game
from game.importer.text.lines import decode
from game.rules import deals
from tests.support.games import parse_board

DEAL = deals.deal("7")
ENDGAME = """\
Foundations: H-J C-T D-Q S-9
Freecells: - KD - TS
: KS QH JC
:
: KH QS
: KC
:
: QC JS
:
:
"""


def heading(position):
    return "".join(write_board(position).splitlines(keepends=True)[:2])


def as_columns(position):
    return "".join(" ".join(column) + "\n" for column in position.columns)


def as_rows(position, between=" ", gap="  "):
    rows = zip_longest(*position.columns, fillvalue=gap)
    return "".join(between.join(row).rstrip(" ") + "\n" for row in rows)


def with_symbols(text, symbols="♣♦♥♠", selector=""):
    signs = dict(zip("CDHS", symbols, strict=True))
    return re.sub(r"(?<=\b\w)[CDHS]\b", lambda suit: signs[suit[0]] + selector, text)


def with_tens(text):
    return re.sub(r"\bT(?=[CDHS]\b)", "10", text)


def refusal(text, cells=None):
    with pytest.raises(Unreadable) as caught:
        parse_board(text, cells)
    return str(caught.value)


SPELLINGS = {
    "clean": lambda text: text,
    "10": with_tens,
    "0 and 1": lambda text: re.sub(r"\bA(?=[CDHS])", "1", re.sub(r"\bT(?=[CDHS])", "0", text)),
    "lower case": str.lower,
    "symbols": with_symbols,
    "hollow symbols": lambda text: with_symbols(text, "♧♢♡♤"),
    "emoji": lambda text: with_symbols(text, selector="\ufe0f"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "title": lambda text: "My 2nd try, from AH on\n\n" + text,
    "title like a heading": lambda text: "FreeCell: a hard one\n=======\n" + text,
    "deal number": lambda text: "#617\n" + text,
    "comments": lambda text: "# notes\n" + text.replace("\n", "  # 7H\n", 1),
    "blank lines": lambda text: "\n\n" + text + "\n \n",
    "terminal colours": lambda text: re.sub(r"\b\w[DH]\b", "\x1b[31m\\g<0>\x1b[0m", text),
    "code fence": lambda text: f"```text\n{text}```\n",
}
SEPARATORS = [",", ", ", ";", "\t", "   ", " | "]


@pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_position(spell):
    endgame = parse_board(ENDGAME)
    assert parse_board(spell(as_columns(DEAL))) == DEAL
    assert parse_board(spell(as_rows(DEAL))) == DEAL
    assert parse_board(spell(ENDGAME)) == endgame
    assert parse_board(spell(heading(endgame) + as_columns(endgame))) == endgame


@pytest.mark.parametrize("between", SEPARATORS)
def test_cards_may_be_separated_in_many_ways(between):
    assert parse_board(as_columns(DEAL).replace(" ", between)) == DEAL
    assert parse_board(as_rows(DEAL).replace(" ", between)) == DEAL


def test_a_board_is_read_into_its_piles():
    position = parse_board(ENDGAME)
    assert position.home == (10, 12, 11, 9)
    assert position.cells == (None, "KD", None, "TS")
    assert position.columns[:3] == (("KS", "QH", "JC"), (), ("KH", "QS"))
    assert write_board(position) == ENDGAME


@pytest.mark.parametrize("home", ["Foundation", "Founds", "Found", "Decks", "deck"])
@pytest.mark.parametrize("cells", ["Freecell", "FC"])
def test_headings_have_other_names(home, cells):
    text = ENDGAME.replace("Foundations", home).replace("Freecells: -", f"{cells}: *")
    assert parse_board(text) == parse_board(ENDGAME)


def test_columns_may_be_numbered_in_order():
    lines = [f"Column {n}: {line}" for n, line in enumerate(as_columns(DEAL).splitlines(), 1)]
    assert parse_board("\n".join(lines)) == DEAL
    assert (
        refusal("\n".join(reversed(lines)))
        == "Line 1: The numbering is wrong. Number 1 should come next."
    )


ROW_STYLES = {
    "spaced": as_rows,
    "wide": lambda position: as_rows(position, "  "),
    "tens": lambda position: with_tens(as_rows(position)),
    "padded tens": lambda position: re.sub(r" T(?=[CDHS])", "10", pad(position)),
    "tabs": lambda position: as_rows(position, "\t", ""),
    "commas": lambda position: as_rows(position, ",", ""),
    "dashes in the gaps": lambda position: as_rows(position, " ", "--"),
    "numbered": lambda position: " 1  2  3  4  5  6  7  8\n" + as_rows(position),
}


def pad(position):
    return "".join(" " + line for line in as_rows(position, "  ").splitlines(keepends=True))


@pytest.mark.parametrize("style", ROW_STYLES.values(), ids=ROW_STYLES)
def test_mid_game_rows_keep_their_gaps(random_game, style):
    for seed in range(40):
        *_, position = random_game(seed, length=seed + 5, cells=4)
        assert parse_board(heading(position) + style(position)) == position


@pytest.mark.parametrize("style", ROW_STYLES.values(), ids=ROW_STYLES)
def test_rows_keep_their_empty_columns(style):
    position = parse_board(ENDGAME)
    turned = replace(position, columns=position.columns[::-1])
    for shown in (position, turned):
        assert parse_board(heading(shown) + style(shown)) == shown


def test_a_lone_card_stands_under_its_number():
    text = "Foundations: H-K C-K D-K S-Q\n1  2  3  4  5  6  7  8\n      KS\n"
    assert parse_board(text).find("KS") == "3"


def test_columns_that_have_the_shape_of_rows_are_still_columns():
    start = deals.deal("1")
    position = start.shift(start.columns[0][-1], "1", "a")
    position = replace(position, columns=(*position.columns[1:4], position.columns[0]))
    position = replace(position, columns=(*position.columns, *start.columns[4:]))
    assert parse_board(heading(position) + as_columns(position)) == position


def test_rows_that_lost_their_spacing_are_refused():
    position = DEAL.shift(DEAL.columns[0][-1], "1", "3").shift(DEAL.columns[7][-1], "8", "4")
    assert parse_board(as_rows(position)) == position
    assert "in columns or in rows" in refusal(re.sub(r"(?m)^ +| (?= )", "", as_rows(position)))


def test_a_row_out_of_line_is_refused():
    lines = as_rows(DEAL, "  ").splitlines()
    lines[-1] = " " * 6 + lines[-1]
    assert refusal("\n".join(lines)).startswith("Line 7: The spacing does not show")


def test_a_card_under_a_gap_is_refused():
    lines = as_rows(DEAL).splitlines()
    *rest, last = lines[-1].split()
    text = "\n".join(["1 2 3 4 5 6 7 8", *lines[:-1], " ".join(rest), " " * 15 + last])
    assert refusal(text) == f"Line 9: {last} has a gap above it in column 6."


def test_blank_lines_count_only_as_far_as_they_make_eight():
    first, second, *rest = DEAL.columns
    seven = as_columns(replace(DEAL, columns=(first + second, *rest)))
    assert parse_board("\n\n\n" + seven).columns == ((), first + second, *rest)
    assert parse_board(seven + "\n\n\n").columns == (first + second, *rest, ())
    assert "Line 2: Only 7 columns" in refusal("\n" + seven + "\n")
    assert "Line 1: Only 7 columns" in refusal(seven.strip())


def test_a_repeated_card_and_the_missing_one_are_named():
    repeated, missing = DEAL.columns[1][2], DEAL.columns[4][0]
    assert refusal(as_columns(DEAL).replace(missing, repeated)) == (
        f"{repeated} appears more than once, on lines 2 and 5. 1 card is missing: {missing}."
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("QH", "QX", "Line 3: “QX” is not a card"),
        ("H-J", "J-H", "Line 1: “J-H” is not a home pile"),
        ("H-J", "H-J H-2", "Line 1: “H-2” is a second home pile for its suit"),
        ("H-J", "H-Q", "QH appears more than once, on lines 1 and 3."),
        (
            "H-J",
            "H-9",
            "2 cards are missing: TH and JH. The last cards that were read are on line 8.",
        ),
        ("H-J", "H-2", "9 cards are missing: 3H, 4H, 5H, 6H, 7H and 4 more."),
        ("KD - TS", "KD - - - - - - TS", "Line 2: This game has 8 free cells, but this line"),
        (": KC\n", ": KC\n:\n:\n:\n", "Line 11: This game has 8 columns, but there are more"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    assert refusal(ENDGAME.replace(old, new)).startswith(message)


def test_text_without_cards_is_refused():
    assert refusal("Dear Ann,\nhow are you?").startswith("Line 1: “Dear Ann” cannot be read")
    assert refusal("Foundations:\nDear Ann,\nhow are you?").startswith("No cards were found")


def test_the_number_of_cells_comes_from_the_text_or_the_caller():
    board = as_columns(DEAL)
    assert len(parse_board("# cells: 2\n" + board).cells) == 2
    assert len(parse_board(board + "#Cells = 0", 0).cells) == 0
    assert len(parse_board(board, 3).cells) == 3
    assert refusal(board + "# cells: 2", 3).startswith(
        "Line 9: This asks for “2 free cells”, but the game is already set to “3 free cells”."
    )
    assert "Line 10: This asks for “2 free cells”, but line 1 asks for “1 free cell”" in refusal(
        f"# cells: 1\n{board}# cells: 2"
    )
    assert "Line 9: A game can have from 0 to 8 free cells" in refusal(board + "# cells: 9")
    assert "0 to 8 free cells" in refusal(board, -1)
    assert refusal(ENDGAME, 2) == "Line 2: This game has 2 free cells, but this line shows more."


def test_written_boards_read_back(random_game):
    for seed in range(100):
        *_, position = random_game(seed, length=seed)
        assert parse_board(write_board(position)) == position


def test_a_won_board_reads_back():
    won, _ = rules.auto_play(parse_board(ENDGAME))
    assert won.won
    assert parse_board(write_board(won)) == won


def test_published_layouts_are_their_numbered_deals(shared_data):
    paths = [p for p in (shared_data / "layouts").iterdir() if p.name.split(".")[0].isdigit()]
    assert paths
    for path in paths:
        assert parse_board(decode(path.read_bytes())) == deals.deal(path.name.split(".")[0]), path


def test_the_ragged_layout_keeps_its_gaps(shared_data):
    position = parse_board((shared_data / "layouts" / "24-modified.rows-ragged.txt").read_text())
    assert [len(column) for column in position.columns] == [6, 7, 8, 7, 6, 6, 6, 6]


def test_published_boards_are_read_line_for_line(shared_data):
    paths = [*shared_data.glob("boards/*.board"), *shared_data.glob("positions/*.board")]
    assert paths
    for path in paths:
        text = decode(path.read_bytes())
        if path.name == "384243.board":
            assert refusal(text).startswith("Line 1: “A-H” is not a home pile")
            continue
        lines = text.replace("10", "T").splitlines()[-8:]
        position = parse_board(text)
        assert position.is_whole()
        assert position.columns == tuple(tuple(line.lstrip(":").split()) for line in lines), path
        assert parse_game(text.lower()).position == position


def test_positions_with_verdicts_are_written_as_they_came(shared_data):
    for line in (shared_data / "verdicts.jsonl").read_text().splitlines():
        case = json.loads(line)
        position = deals.deal(str(case["deal"]))
        for move in case["moves"]:
            position = rules.apply(position, parse_move(position, move + "v1"))
        assert parse_board(case["board"]) == position


@pytest.mark.parametrize("style", [as_columns, *ROW_STYLES.values()], ids=["columns", *ROW_STYLES])
def test_no_position_of_a_real_win_is_misread(solutions, style):
    read = refused = 0
    for text in solutions("modern"):
        reading = parse_game(text)
        position = reading.start
        for turn in reading.turns[:-1]:
            for move in turn:
                position = position.shift(*move)
            try:
                assert parse_board(heading(position) + style(position)) == position
                read += 1
            except Unreadable:
                refused += 1
    assert refused <= read // 50
