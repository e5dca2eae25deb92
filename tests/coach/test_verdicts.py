"""Can I still win?, Rewind, Show solution and winnable deals."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from cachetools import LRUCache
from django.db import connection

from game import solver
from game.rules import deals
from game.solver import Answer, Verdict
from game.solver_queue import searches
from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN, LOST_DEAL, wander
from tests.support.rows import all_rows

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("coach")]


@pytest.mark.parametrize(("deal", "verdict"), [("617", "winnable"), (LOST_DEAL, "lost")])
def test_the_verdict_is_about_the_board_on_screen(player, deal, verdict):
    player.start("1", DEAD_END)
    linked = player.get(f"/deal/{deal}/")
    assert player.get("/verdict/", **linked.inputs).verdict == verdict
    assert player.post("/can-i-win/", htmx=False).verdict == verdict
    assert player.get("/verdict/").verdict == "lost"


def test_a_search_that_runs_out_of_time_is_unknown_and_not_remembered(player, monkeypatch):
    player.start("146692")
    with monkeypatch.context() as patch:
        patch.setattr(searches, "SECONDS", 0.0001)
        assert player.get("/verdict/").verdict == "unknown"
    assert player.get("/verdict/").verdict == "lost"


def test_a_move_made_during_a_search_goes_through_and_the_answer_is_dropped(player, monkeypatch):
    player.start("77")
    tab, search, depth = (
        player.another_tab(),
        searches.Search.short_line,
        len(connection.atomic_blocks),
    )

    def slow_search(self, position):
        assert len(connection.atomic_blocks) == depth
        tab.play("1a")
        return search(self, position)

    monkeypatch.setattr(searches.Search, "short_line", slow_search)
    page = player.post("/hint/")
    assert (page.code, page["hint"], page.piles) == (409, None, tab.screen.piles)


def test_rewind_stops_at_the_last_winnable_position_and_names_the_move(player):
    tried = 0
    for seed in range(12):
        games = list(wander(seed, turns=14))
        verdicts = [solver.judge(game.position).verdict for game in games]
        if verdicts[0] is not Verdict.WINNABLE or verdicts[-1] is not Verdict.LOST:
            continue
        player.post("/settings/", autoplay="off")
        player.start(games[0].deal_id)
        counts = [game.moves for game in games]
        for move in (move for turn in games[-1].played_turns() for move in turn):
            player.post("/move/", card=move.card, to=move.target)
        first_lost = verdicts.index(Verdict.LOST)
        page = player.post("/rewind/")
        assert int(page["moves"]) == counts[first_lost - 1]
        assert f"You went back {counts[-1] - counts[first_lost - 1]} move" in page.status
        assert "The move that lost the game: " in page.status
        player.post("/redo/")
        assert player.get("/verdict/").verdict == "lost"
        tried += 1
    assert tried >= 4


def test_rewind_is_unsure_unless_the_next_position_is_proved_lost(player, monkeypatch):
    player.start("2", "1a 2b")
    solve = solver.solve

    def only_the_start(position, *args, **options):
        proved = position == deals.deal("2")
        return solve(position, *args, **options) if proved else Answer(Verdict.UNKNOWN, (), 0)

    monkeypatch.setattr(solver, "solve", only_the_start)
    monkeypatch.setattr(searches, "_answers", LRUCache(searches._answers.maxsize))
    page = player.post("/rewind/")
    assert (page["moves"], "not sure" in page.status) == ("0", True)


@pytest.mark.parametrize(
    ("deal", "words"), [("617", "nothing to rewind"), (LOST_DEAL, "deal cannot be won")]
)
def test_rewind_leaves_a_game_that_it_cannot_improve(player, deal, words):
    before = player.start(deal, "1a")
    page = player.post("/rewind/")
    assert words in page.status
    assert page.piles == before.piles


def test_watching_the_solution_changes_neither_the_game_nor_the_wins(player):
    playing = player.start(EASY_DEAL, "75")
    address = player.post("/solution/").headers["HX-Redirect"]
    first = player.get(address)
    last = player.get(f"{address}&step={first.having('max')[0]['max']}")
    assert (first.piles, last["state"], last["wins"]) == (playing.piles, "won", "0")
    assert player.get("/").inputs == playing.inputs


def test_the_solution_counts_on_from_the_game_as_following_it_would(player):
    playing = player.start(EASY_DEAL, EASY_WIN.removesuffix(" a2 6a 6h 35 36 43"))
    address, tab = player.post("/solution/").headers["HX-Redirect"], player.another_tab()
    first = tab.get(address)
    last = tab.get(f"{address}&step={first.having('max')[0]['max']}")
    while player.post("/hint/")["state"] != "won":
        pass
    steps = first.having("data-codes")
    for page, step, game in ((first, steps[0], playing), (last, steps[-1], player.screen)):
        counts = game["moves"], game["score"]
        assert (page["moves"], page["score"]) == (step["data-moves"], step["data-score"]) == counts


def test_without_javascript_a_solution_keeps_its_count_as_it_steps_and_plays(player):
    player.start("1", "6a 6b")
    address = urlsplit(player.post("/solution/").headers["HX-Redirect"])
    page = player.get(address.geturl())
    second = page.having("data-codes")[1]["data-moves"]
    assert int(second) > 5
    fields = {e["name"]: e["value"] for e in page.having("value") if e.get("type") == "hidden"}
    assert player.get(address.path, **fields, go=1)["moves"] == second
    refresh = page.having("http-equiv")[0]["content"].partition("url=?")[2]
    assert player.get(address.path, **dict(parse_qsl(refresh)))["moves"] == second


@pytest.mark.parametrize(("moves", "code"), [(None, 200), ("-1", 400), ("x", 400), ("9" * 9, 400)])
def test_a_solution_opens_with_no_count_and_refuses_a_bad_one(player, moves, code):
    player.start("617")
    path = player.post("/solution/").headers["HX-Redirect"].partition("?")[0]
    page = player.get(path, moves=moves) if moves else player.get(path)
    assert (page.code, page["moves"]) == (code, None if moves else "0")


@pytest.mark.parametrize("back", ["https://example.org/", "//example.org/deal/1/", "/deal/1/\n"])
def test_stop_never_leaves_the_site(player, back):
    player.start("617")
    path = player.post("/solution/").headers["HX-Redirect"].partition("?")[0]
    links = [each["href"] for each in player.get(path, back=back).having("href")]
    assert not any("example" in link or "\n" in link for link in links)


@pytest.mark.parametrize("help_asked", ["/hint/", "/can-i-win/", "/rewind/", "/solution/", "GET"])
def test_after_any_help_a_win_counts_but_is_marked(player, help_asked):
    player.start(EASY_DEAL)
    player.get("/verdict/") if help_asked == "GET" else player.post(help_asked)
    page = player.play(EASY_WIN)
    assert (page["wins"], "with help" in page.text) == ("1", True)
    assert player.figures()["unhelped"] == "0"


def test_the_winnable_setting_passes_over_a_lost_deal(player, monkeypatch):
    drawn = iter([LOST_DEAL, "617"])
    monkeypatch.setattr(deals, "new_deal_id", lambda: next(drawn))
    player.post("/settings/", deals="winnable")
    assert player.post("/new/")["deal"] == "617"
    assert player.start(LOST_DEAL)["deal"] == LOST_DEAL


def test_with_no_winnable_deal_in_time_an_ordinary_one_is_offered(player, monkeypatch):
    player.post("/settings/", deals="winnable")
    player.start("1", "1a")
    before = all_rows()
    monkeypatch.setattr(searches, "SECONDS", 0)
    page = player.post("/new/", cells=1, htmx=False)
    assert "No deal that can be won was found" in page.status
    assert all_rows() == before
    page = player.post(page.link("/new/?ordinary"))
    assert (page["deal"][0], page["cells"]) == ("F", "1")


def test_after_a_win_the_solvers_count_is_measured_as_the_players_is(player):
    player.start(EASY_DEAL)
    assert "Win the game to see" in player.get("/par/").text
    while player.post("/hint/")["state"] != "won":
        pass
    assert f"The solver takes {player.screen['moves']} moves" in player.get("/par/").text
