import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from game import rules
from game.formats.export import write_board
from game.rules import deals
from game.rules.back_and_forth import only_back_and_forth
from tests.importer.forms import rows
from tests.support.games import EASY_DEAL, EASY_WIN, played, wander
from tests.support.player import Player
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db

BOARD = write_board(played("1", "6a 6b").position)


@pytest.mark.parametrize("text", ["#617", "Game 617", "http://example.org/deal/617/"])
def test_a_deal_is_imported_and_the_game_in_progress_is_kept(player, text):
    player.start("1", "1a")
    page = player.post("/import/", text=text, htmx=False)
    assert (page["deal"], len(page.shelf)) == ("617", 1)


def test_a_file_from_notepad_gives_the_same_position_and_restart_returns_to_it(player):
    expected = Player().start("1", "6a 6b").piles
    upload = SimpleUploadedFile("board.txt", BOARD.replace("\n", "\r\n").encode("utf-16"))
    assert player.post("/import/", text="", file=upload).piles == expected
    player.play("1c")
    assert player.post("/restart/").piles == expected


def test_every_shared_board_is_imported(player, shared_data):
    files = [
        f for folder in ("boards", "layouts", "positions") for f in (shared_data / folder).iterdir()
    ]
    answers = {
        file.name: player.post("/import/", file=SimpleUploadedFile(file.name, file.read_bytes()))
        for file in files
        if not file.name.startswith("LICENSE")
    }
    assert "Line 1" in answers.pop("384243.board").text
    assert {page.code for page in answers.values()} == {200}


def test_imported_moves_become_the_history(player):
    assert player.post("/import/", text="#1\n6a 6b 3c", dialect="modern")["moves"] == "6"
    assert [player.post(path)["moves"] for path in ("/undo/", "/undo/", "/redo/")] == [
        "5",
        "1",
        "5",
    ]


@pytest.mark.parametrize("htmx", [True, False])
def test_where_two_readings_differ_it_says_which_and_offers_the_other(player, htmx):
    page = player.post("/import/", text="#1\n6a 6b", htmx=htmx)
    assert "in more than one way. Only the written moves were played." in page.status
    assert page.piles["hC"] == []
    assert player.post(page.link("/replay/"), htmx=htmx).piles["hC"] == ["AC", "2C"]


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        (BOARD.replace("7D", "7H"), 400, "7H appears more than once"),
        ("#1\n1a 37", 400, "Move 2, “37”, is not legal. The two of hearts cannot go on the eight"),
        ("\n</textarea><script>", 400, "Line 2"),
        ("", 400, "nothing to import"),
        ("x" * 70_000, 413, "the limit is 64 KB"),
        ("#1\n1a" + " ab ba" * 2500, 413, "the limit is 5,000 moves"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_unreadable_text_stays_in_the_form_with_its_cause(player, text, code, cause):
    player.start("1", "1a")
    before = all_rows()
    page = player.post("/import/", text=text, htmx=False)
    assert page.code == code
    assert cause in page.text
    assert ">\n" + text.replace("<", "&lt;").replace(">", "&gt;") + "</textarea>" in page.text
    assert all_rows() == before


@pytest.mark.parametrize(("content", "field"), [(b"\x89PNG\0", "file"), (b"hello", "text")])
def test_an_error_is_tied_to_the_field_where_it_can_be_put_right(player, content, field):
    page = player.post("/import/", file=SimpleUploadedFile("deal.txt", content), htmx=False)
    after = page.text.partition('id="problem"')[2]
    assert re.findall(r'name="(\w+)"[^>]*aria-describedby="problem"', page.text) == [field]
    assert re.findall(r'name="(\w+)"', after)[0] == field


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("what", ["board", "moves"])
def test_an_export_reads_back_to_the_same_position(player, seed, what):
    games = list(wander(seed, turns=12, cells=seed % 5))
    player.post("/settings/", autoplay="off")
    if seed % 2:
        player.post("/import/", text=write_board(games[0].position))
    else:
        player.start(games[0].deal_id, cells=seed % 5)
    for move in (move for turn in games[-1].played_turns() for move in turn):
        player.post("/move/", card=move.card, to=move.target)
    export = player.get(f"/export/{what}/")
    assert export.headers["Content-Type"].startswith("text/plain")
    assert Player().post("/import/", text=export.text).piles == player.screen.piles


def test_the_form_has_a_field_for_cells(player):
    page = player.post(
        "/import/", text=write_board(deals.deal("1")).replace("- - - -", ""), cells=2
    )
    assert [pile for pile in page.piles if pile in "abcd"] == ["a", "b"]


def test_an_imported_win_is_not_the_players_own(player):
    *most, last = EASY_WIN.split()
    player.post("/import/", text=f"#{EASY_DEAL}\n{' '.join(most)}", dialect="modern")
    page = player.play(last)
    assert (page["state"], page["wins"], player.figures()["played"]) == ("won", "0", "0")
    player.post("/import/", text=f"#{EASY_DEAL}")
    assert player.play(EASY_WIN)["wins"] == "1"


def test_the_table_says_unasked_when_only_shuttling_is_left(player):
    positions = (game.position for seed in range(60) for game in wander(seed))
    position = next(each for each in positions if only_back_and_forth(each, rules.targets(each)))
    page = player.post("/import/", text=write_board(position))
    assert (page["state"], "take one card back and forth" in page.status) == ("playing", True)


def test_every_shared_paste_gives_its_expected_position(player, shared_data):
    paths = list(shared_data.glob("pastes/*.txt"))
    assert paths
    for path in paths:
        expected = player.post("/import/", text=path.with_suffix(".expected").read_text()).piles
        page = player.post("/import/", text=path.read_text())
        assert (page.code, page.piles) == (200, expected), path.name


@pytest.mark.parametrize("htmx", [True, False])
def test_a_choice_of_layout_is_said_with_the_skipped_words_and_the_other_offered(player, htmx):
    start = deals.deal("1")
    page = player.post("/import/", text=f"Who can win this?\n{rows(start, ': ')}", htmx=htmx)
    assert "read as rows. Words were skipped on line 1." in page.status
    assert (tuple(page.piles["1"]), "Read as columns" in page.text) == (start.columns[0], True)
    other = player.post(page.link("/replay/"), htmx=htmx)
    assert other.piles["1"] == [column[0] for column in start.columns]


def test_the_way_back_survives_an_error(player):
    page = player.get("/import/?back=/deal/617/")
    (form,) = [each for each in page.having("action") if each.get("id") == "importing"]
    refused = player.post(form["action"], text="hello", htmx=False)
    assert (refused.code, refused.link("/deal/")) == (400, "/deal/617/")
