"""A win sent to a friend, and the game that it sets."""

import json
import re
from datetime import timedelta
from unittest.mock import Mock

import pytest

from game import solver
from game.formats import links
from game.formats.export import write_board
from game.models import Try
from game.play.history import DamagedHistory, Game
from game.rules import daily
from game.storage import rate_limits
from tests.support.challenges import (
    CLEAN,
    DAY,
    FIRST,
    LINK,
    OLD_LINK,
    REST,
    SECOND,
    lines,
    link_to,
    longer,
    path,
    scores,
    shared,
    to_beat,
)
from tests.support.devices import link
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, figures, load, unfinished
from tests.support.rows import all_rows
from tests.support.sender import Sender

pytestmark = pytest.mark.django_db


def test_share_gives_the_deal_the_moves_and_the_solvers_and_no_move(player, coach):
    player.start(EASY_DEAL, longer())
    best = len(solver.solve(played(EASY_DEAL, "").position, solver.REQUEST_MAX_STATES).line)
    tag = links.tag_of(Try.objects.get().win)
    assert shared(player) == [
        f"FreeCell deal {EASY_DEAL}",
        f"Won in 78 moves ({CLEAN}).",
        f"The solver takes {best} moves.",
        "Can you win in fewer moves?",
        f"http://testserver{link_to(which_try=1, used_undo=False, tag=tag)}",
    ]


@pytest.mark.usefixtures("no_solver", "easy_daily")
@pytest.mark.parametrize(
    ("kind", "title", "manner", "counts"),
    [
        ("daily", "daily deal, 14 March 2026", CLEAN, "1"),
        ("board", "custom deal", "without Undo, without help", "0"),
        ("borrowed", f"deal {EASY_DEAL}", "with copied moves", "1"),
    ],
)
def test_any_win_is_shared_for_what_it_was(player, kind, title, manner, counts):
    if kind == "daily":
        player.get(f"/daily/{DAY}/")
    elif kind == "board":
        player.post("/import/", text=write_board(played(EASY_DEAL, "").position))
    else:
        player.post("/import/", text=f"#{EASY_DEAL}\n{FIRST}", dialect="modern")
    player.play(f"{SECOND} {REST}" if kind == "borrowed" else EASY_WIN)
    sent = shared(player)
    assert sent[:3] == [
        f"FreeCell {title}",
        f"Won in 76 moves ({manner}).",
        "Can you win in fewer moves?",
    ]
    assert lines(player.get(path(sent))) == sent
    friend = Player()
    assert f"76 moves ({manner})" in friend.get(path(sent)).status
    won = friend.play(longer())
    assert (won["wins"], won["day"]) == (counts, str(DAY) if kind == "daily" else None)
    assert scores(friend.get(won.link("/challenge/"))) == {"own": 78, "rival": 76}


def test_a_helped_win_with_fewer_cells_says_both(player, coach):
    player.start(EASY_DEAL, cells=3)
    while player.screen["state"] != "won":
        player.post("/hint/")
    sent = shared(player)
    assert sent[0] == f"FreeCell deal {EASY_DEAL} (3 free cells)"
    assert sent[1].endswith("with help).")
    assert Player().get(path(sent))["cells"] == "3"


@pytest.mark.parametrize("day", ["2019-12-31", "9999-01-01"])
def test_a_files_daily_of_no_real_day_breaks_no_page(player, easy_daily, no_solver, day):
    elsewhere = Player()
    elsewhere.get(f"/daily/{DAY}/")
    name = elsewhere.play(EASY_WIN).inputs["game"]
    elsewhere.start("1", "1a")
    load(player, download(elsewhere).replace(str(DAY), day))
    assert (player.get("/share/", won=name).code, player.get(LINK).code) == (404, 200)


def test_a_won_record_is_shared_later_and_no_other(player, no_solver):
    won = player.start(EASY_DEAL, longer()).inputs["game"]
    sent = shared(player)
    begun = player.start("1", "1a").inputs["game"]
    entry = player.get(f"/stats/deal/{EASY_DEAL}/")
    assert lines(player.get(entry.link("/share/"))) == sent
    assert [player.get("/share/", won=name).code for name in (begun, "gone", "\0")] == [404] * 3
    assert Player().get("/share/", won=won).code == 404


def test_opening_it_stores_nothing_and_spoils_nothing(player):
    own = player.start("1", "1a")
    before, page = all_rows(), player.get(LINK)
    assert (to_beat(page), page["moves"], page["turns"]) == (78, "0", "")
    assert page.piles == Player().get(f"/deal/{EASY_DEAL}/").piles
    assert '<meta property="og:description" content="Won in 78 moves (without help).' in page.text
    asking = player.get(f"{LINK}results/")
    for text in (page.text, asking.text):
        assert not re.search(r"/(replay|review)/r1|data-codes|<svg[^>]*chart", text)
    assert (player.get("/").piles, all_rows()) == (own.piles, before)
    player.get(LINK)
    player.play(EASY_WIN)
    assert figures(player, "won unhelped") == ["1", "1"]


@pytest.mark.parametrize("end", ["", ".", ")", "/).", "/,", "%E2%80%9D/"])
@pytest.mark.parametrize("sent", [LINK, OLD_LINK], ids=["c2", "c1"])
def test_a_chat_programs_punctuation_is_forgiven(player, sent, end):
    assert to_beat(player.get(sent[:-1] + end)) == 78


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (link_to(f"{FIRST} {SECOND}"), "do not win"),
        (link_to(""), "do not win"),
        (LINK[:-9], "cut short"),
        (LINK[:30] + "…", "cut short"),
        (LINK.replace("c2", "c20", 1), "damaged"),
        (OLD_LINK.replace("c1", "c10", 1), "damaged"),
        (LINK.replace("c2", "c1", 1), "damaged"),
        (f"/challenge/{played('1', '1a').replay_code()}/", "damaged"),
        (f"/challenge/c1{'z' * 9000}/", "damaged"),
        (link_to(day=DAY), "has different cards"),
    ],
    ids=range(10),
)
def test_a_bad_link_gets_a_plain_answer(player, bad, cause):
    for page in (player.get(bad), player.get(f"{bad.rstrip('/')}/results/")):
        assert (page.code, cause in page.text) == (404, True)


@pytest.mark.parametrize("sent", [LINK, OLD_LINK], ids=["c2", "c1"])
def test_a_result_from_another_installation_can_be_pasted_into_import(player, sent):
    text = f"FreeCell deal {EASY_DEAL}\nWon in 78 moves.\nhttps://cards.example{sent}"
    page = player.post("/import/", htmx=False, text=text)
    assert (to_beat(page), page["moves"]) == (78, "0")
    assert player.post("/import/", htmx=False, text=text[:-9]).code == 400


def test_a_day_opens_once_it_has_begun_anywhere(player, easy_daily):
    days = [daily.utc_today() + timedelta(days=ahead) for ahead in range(3)]
    latest = max(filter(daily.has_begun, days))
    assert player.get(link_to(day=latest))["day"] == str(latest)
    assert player.get(link_to(day=latest + timedelta(days=1))).code == 404


def test_a_very_long_win_is_played_against_without_scripts_and_costs_its_moves(
    player, settings, monkeypatch
):
    long = link_to(longer(2400))
    player.get(long)
    assert player.post("/choose/", htmx=False, pick="6S")["outcome"]
    assert Sender(player, long).do(FIRST).send().code == 200
    assert to_beat(player.get("/")) == 4876
    settings.RATE_LIMITS = True
    monkeypatch.setitem(
        rate_limits.LIMITS,
        "length",
        rate_limits.LIMITS["length"]._replace(at_once=400, each_second=1),
    )
    assert player.get(link_to(longer(200))).code == 429


def test_the_rival_stays_with_the_game(player):
    player.get(LINK)
    assert to_beat(player.post("/choose/", htmx=False, pick="6S")) == 78
    game = player.play(FIRST).inputs["game"]
    assert to_beat(player.get("/")) == to_beat(player.post("/restart/", htmx=False)) == 78
    assert to_beat(player.post("/afresh/")) == 78
    assert to_beat(player.start("1")) is None
    other = Player()
    load(other, download(player))
    for each in (player, other):
        assert to_beat(each.post("/resume/", resume=game)) == 78
        assert "You beat your friend by 2 moves." in each.play(EASY_WIN).text


def test_the_rival_is_on_every_linked_device(player):
    phone = Player()
    phone.get(LINK)
    phone.play(FIRST)
    link(player, phone)
    assert to_beat(player.get("/")) == 78
    player.play(f"{SECOND} {REST}")
    assert scores(phone.get(LINK)) == {"own": 76, "rival": 78}


def test_no_moves_answer_carries_it(player):
    plain = Player()
    player.get(LINK), plain.get(f"/deal/{EASY_DEAL}/")
    for move in (FIRST, SECOND):
        assert len(player.play(move).text) == len(plain.play(move).text)


@pytest.mark.parametrize("when", ["linked", "left", "given up", "gone another way"])
def test_moves_that_waited_keep_it(player, when):
    page = Sender(player, LINK)
    if when != "linked":
        page.do(FIRST).send()
        player.get("/")
    if when == "given up":
        player.post("/discard/", discard=player.screen.inputs["game"])
    elif when == "gone another way":
        player.play("1a")
    player.start("1", "1a")
    page.do("2d")
    page.post(page.batch() | {"aside": "1"})
    waiting = unfinished(player)[1:]
    assert len(waiting) == 1 + (when == "gone another way")
    for each in waiting:
        assert to_beat(player.post("/resume/", resume=each)) == 78


@pytest.mark.parametrize("left", [False, True])
def test_a_try_already_under_way_meets_its_rival_where_it_lies(player, left):
    begun = player.start(EASY_DEAL, FIRST)
    if left:
        player.start("1", "1a")
    page = player.get(LINK)
    assert (to_beat(page), "Continue, or" in page.status) == (78, True)
    assert "once you have won" in player.get(f"{LINK}results/").status
    assert player.post("/resume/", resume=begun.inputs["game"]).piles == begun.piles
    assert player.play(f"{SECOND} {REST}").link("/challenge/") == f"{LINK}results/"
    assert figures(player, "won unhelped") == ["1", "1"]


@pytest.mark.parametrize("link", [LINK, f"{LINK}play/"], ids=["link", "table"])
@pytest.mark.parametrize("where", ["on the table", "left", "gone two ways", "after a win"])
def test_meeting_a_rival_adds_no_try_and_makes_no_tab_stale(player, no_solver, link, where):
    if where == "after a win":
        player.start(EASY_DEAL, EASY_WIN)
    player.start(EASY_DEAL, FIRST)
    if where == "left":
        player.start("1", "1a")
    elif where == "gone two ways":
        other_tab = Sender(player).do("1d")
        player.play(SECOND)
        other_tab.send_all()

    def held():
        rows = all_rows()
        return rows["Deal"], sorted((each["game_id"], each["state"]) for each in rows["Try"])

    player.get("/")
    before = held()
    player.another_tab().get(link)
    assert held() == before
    player.play("2d")
    for each in unfinished(player)[where == "left" :]:
        assert to_beat(player.post("/resume/", resume=each)) == 78


def test_a_restarted_try_meets_the_rival_too(player):
    earlier = player.start(EASY_DEAL, "1a 2b").inputs["game"]
    player.post("/restart/")
    player.play(FIRST)
    player.get(LINK)
    assert to_beat(player.post("/resume/", resume=earlier)) == 78


AGAIN = {
    "restart": lambda player: player.post("/restart/"),
    "afresh": lambda player: player.post("/afresh/"),
    "dealt again": lambda player: player.start(EASY_DEAL),
    "its link": lambda player: (player.start("1"), player.get(f"/deal/{EASY_DEAL}/")),
}


@pytest.mark.parametrize("again", AGAIN.values(), ids=AGAIN)
def test_a_new_try_at_the_deal_keeps_the_rival(player, again):
    player.get(LINK)
    player.play("1a")
    again(player)
    player.play(FIRST)
    assert to_beat(player.get("/")) == 78


def test_a_damaged_rival_in_a_file_costs_only_itself(player):
    player.get(LINK)
    begun, data, other = player.play(FIRST), json.loads(download(player)), Player()
    data["deals"][0]["tries"][0]["rival"] = link_to("1a", deal="1").split("/")[2]
    load(other, json.dumps(data))
    assert (other.get("/").piles, to_beat(other.screen)) == (begun.piles, None)


def test_a_damaged_win_on_the_table_does_not_stop_a_link_opening(player, monkeypatch):
    player.post("/import/", text=f"#{EASY_DEAL}\n{EASY_WIN}", dialect="modern")
    monkeypatch.setattr(Game, "replay_code", Mock(side_effect=DamagedHistory))
    assert to_beat(player.get(LINK)) == 78


def test_a_win_by_number_or_an_old_loss_leaves_the_challenge_to_play(player, easy_daily):
    player.start(EASY_DEAL, FIRST)
    player.post("/discard/", discard=player.screen.inputs["game"])
    assert to_beat(player.get(LINK)) == 78
    player.start(EASY_DEAL, EASY_WIN)
    assert player.get(link_to(day=DAY))["day"] == str(DAY)
