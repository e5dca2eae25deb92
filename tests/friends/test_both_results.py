"""How a challenge ends: both results, a rematch, and what counts as help."""

import pytest

from game.formats.export import write_board
from game.review import progress
from game.solver_queue import searches
from tests.support.challenges import (
    CLEAN,
    DAY,
    FIRST,
    LINK,
    REST,
    SECOND,
    give_up,
    headline,
    lines,
    link_to,
    longer,
    path,
    scores,
    shared,
    to_beat,
    undo_to_the_detours,
    watch_the_friend,
    words_in,
)
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, entries, figures, load
from tests.support.rows import all_rows
from tests.support.sender import Sender

pytestmark = pytest.mark.django_db


def test_a_shorter_way_found_after_seeing_the_friends_is_helped_and_not_the_best(player, no_solver):
    player.get(LINK)
    won = player.play(longer(2))
    watch_the_friend(player, player.get(won.link("/challenge/")))
    player.screen = won
    player.post("/undo/"), player.post("/redo/")
    assert shared(player)[1] == f"Won in 80 moves ({CLEAN})."
    player.post("/restart/")
    again = player.play(EASY_WIN)
    assert "Your win came on try 2. Won with help." in again.text
    assert headline(again) == (
        "Your best without help is 80 moves. Your friend beat you by 2 moves."
    )
    assert shared(player)[1] == f"Won in 80 moves ({CLEAN})."


def test_a_second_way_found_before_seeing_the_friends_stays_unhelped(player, no_solver):
    player.get(LINK)
    player.play(longer(2))
    player.post("/restart/")
    won = player.play(EASY_WIN)
    watch_the_friend(player, player.get(won.link("/challenge/")))
    said = "Won in 76 moves (try 2, without Undo, without help)."
    assert lines(player.get(won.link("/share/")))[1] == said


def test_a_winner_who_has_seen_only_the_charts_gets_a_fair_rematch(player, no_solver):
    player.start(EASY_DEAL, longer(2))
    player.get(player.get(LINK).link(f"{LINK}play/"))
    assert player.play(EASY_WIN)["wins"] == "2"
    assert shared(player)[1] == "Won in 76 moves (try 2, without Undo, without help)."


def test_a_game_loaded_after_its_lines_were_seen_is_helped(player, no_solver):
    elsewhere = Player()
    elsewhere.start(EASY_DEAL, FIRST)
    player.get(LINK)
    give_up(player)
    load(player, download(elsewhere))
    player.get("/")
    assert "Won with help" in player.play(f"{SECOND} {REST}").text


def test_the_same_win_again_after_a_replay_is_unhelped_in_the_panel_too(player, no_solver):
    player.get(LINK)
    won = player.play(EASY_WIN)
    watch_the_friend(player, player.get(won.link("/challenge/")))
    player.get("/")
    undo_to_the_detours(player)
    again = player.play(REST)
    assert ("had help" in again.text, "with help" in again.text) == (False, False)


@pytest.mark.parametrize("then", ["begun", "restarted", "left"])
def test_a_reply_leads_to_both_results_though_the_daily_is_begun_again(
    player, easy_daily, no_solver, then
):
    player.get(f"/daily/{DAY}/")
    player.play(longer())
    friend = Player()
    friend.get(path(shared(player)))
    reply = path(lines(friend.get(friend.play(EASY_WIN).link("/challenge/"))))
    player.post("/restart/") if then == "restarted" else player.get(f"/daily/{DAY}/")
    again = player.play("1a")
    if then == "left":
        player.start("1", "1a")

    both = player.get(reply)
    assert (scores(both), words_in(both, "#continue")) == (
        {"own": 78, "rival": 76},
        ["Continue your try"],
    )
    table = player.get(both.link(f"{reply}play/"))
    if then == "left":
        table = player.post("/resume/", resume=again.inputs["game"])
    assert (table.piles, to_beat(table), "data-helped" in table.board) == (again.piles, 76, False)


def test_results_sent_on_by_another_do_not_end_ones_game(player, no_solver):
    player.get(LINK)
    player.play(FIRST)
    theirs = link_to(EASY_WIN).split("/")[2]
    assert "once you have won" in player.get(f"{LINK}results/", mine=theirs).status
    assert "with help" not in player.play(f"{SECOND} {REST}").text


def test_all_but_the_end_of_a_friends_win_is_help(player):
    player.get(f"/replay/{played(EASY_DEAL, EASY_WIN[:-6]).replay_code()}/")
    assert "Won with help" in player.start(EASY_DEAL, EASY_WIN).text


def test_giving_up_one_of_two_tries_leads_to_the_other(player):
    player.get(LINK)
    player.play(FIRST)
    other_tab = Sender(player).do("1d")
    player.play(SECOND)
    other_tab.send_all()
    player.get("/")
    page = give_up(player)
    assert page.status.endswith("not a loss, as you have another unfinished try at it.")
    assert (to_beat(page), "You have already started this deal." in page.text) == (78, True)


def test_a_daily_given_up_is_not_won_by_an_earlier_game_by_number(player, easy_daily, no_solver):
    player.start(EASY_DEAL, EASY_WIN)
    player.get(link_to(day=DAY))
    player.play(FIRST)
    assert scores(give_up(player)) == {"rival": 78}


def test_two_friends_send_results_back_and_forth(player, no_solver):
    player.start(EASY_DEAL, longer())
    sent, friend = path(shared(player)), Player()
    assert "your own win" in player.get(sent).status
    player.start("1", "1a")
    assert "your own win" in player.get(sent).status
    friend.get(sent)
    both = friend.get(friend.play(EASY_WIN).link("/challenge/"))
    assert lines(both)[1:4] == [
        f"Won in 76 moves ({CLEAN}).",
        f"Your win took 78 moves ({CLEAN}).",
        "See both results:",
    ]
    assert scores(player.get(path(lines(both)))) == {"own": 78, "rival": 76}

    before = entries(friend)
    friend.start("1", "1a")
    assert scores(friend.get(sent)) == {"own": 76, "rival": 78}
    assert entries(friend)[f"/deal/{EASY_DEAL}/"] == before[f"/deal/{EASY_DEAL}/"]
    watch_the_friend(friend, both)
    friend.get(both.link(f"{sent}play/"))
    assert "Your win came on try 2. Won with help." in friend.play(EASY_WIN).text


def test_giving_up_leads_to_both_games_then_and_later(player, no_solver):
    player.get(LINK)
    player.play(f"{FIRST} {SECOND}")
    mine = f"/replay/{played(EASY_DEAL, f'{FIRST} {SECOND}').replay_code()}/"
    page, other = give_up(player), Player()
    load(other, download(player))
    entry = player.get(player.get("/stats/").link("/stats/deal/"))
    from_records = player.get(entry.link("/challenge/"))
    for each in (page, player.get(LINK), other.get(LINK), from_records):
        assert (each.link("/replay/").partition("?")[0], scores(each)) == (mine, {"rival": 78})
        assert lines(each)[1] == "I gave up after 6 moves."
    assert figures(player, "played lost") == ["1", "1"]


def test_giving_up_before_any_move_is_no_loss_but_a_later_win_is_helped(player, no_solver):
    player.get(LINK)
    assert (scores(give_up(player)), all_rows()) == ({"rival": 78}, {})
    assert scores(player.get(player.get(LINK).link(f"{LINK}results/"))) == {"rival": 78}
    assert "Won with help" in player.play(EASY_WIN).text


@pytest.mark.parametrize("moves", [0, 1])
def test_giving_up_a_board_with_few_cards_left(player, no_solver, moves):
    *most, last = EASY_WIN.split()
    player.post("/import/", text=write_board(played(EASY_DEAL, " ".join(most)).position))
    player.play(last)
    friend = Player()
    friend.post("/settings/", autoplay="off")
    friend.get(path(shared(player)))
    if moves:
        friend.play(last)
    assert give_up(friend).text.count('href="/replay/') == 1 + moves


def test_the_charts_fill_in_for_a_player_and_never_for_a_crawler(player, coach, monkeypatch):
    progress._kept.clear()
    player.get(LINK)
    address = player.play(EASY_WIN).link("/challenge/")
    with monkeypatch.context() as patch:
        patch.setattr(searches, "search", lambda **_: 1 / 0)
        for visitor in (player, Player()):
            crawl = visitor.transport.client.get
            assert crawl(address, {"work": 1}, headers={"User-Agent": "bot/1"}).status_code == 200
    page = player.get(address)
    while page.having("http-equiv"):
        page = player.get(address, work=1)
    charts = [each["id"] for each in page.elements if each.get("class") == "chart"]
    assert charts == ["own-chart", "rival-chart"]
    assert "The solver is going" not in page.text
