"""Moves that arrive after their game has gone on elsewhere, or has left the table."""

import json
import random
from itertools import pairwise

import pytest

from game import rules
from game.formats import links
from game.models import Deal, Try
from game.play import addresses
from game.rules import daily
from game.storage import rate_limits, records
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.late_moves import (
    ASIDE,
    MEANWHILE,
    OPENING,
    REST,
    games,
    give_up,
    histories,
    kept,
    new_deal,
    restarted_and_played,
    turns,
    won_and_replaced,
)
from tests.support.player import Player
from tests.support.playing import download, entries, figures, load
from tests.support.rows import all_rows
from tests.support.sampling import partly
from tests.support.sender import Sender, history

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("case", MEANWHILE)
def test_neither_try_is_lost_and_the_player_is_told(player, case):
    meanwhile, on_table, count = MEANWHILE[case]
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do(ASIDE)
    meanwhile(player)
    table, wins = player.get("/"), player.get("/")["wins"]

    answers = [page.lose_answer(), page.send(), page.do("undo 4d 1b").send(2), page.send()]
    held = games(player)
    (mine,) = [game for game in held if history(game) == history(page.game)]
    assert (len(held), held[0] == mine) == (count, on_table)
    assert (mine.number, mine.undos, mine.win, answers[-1]["wins"]) == (1, 1, "", wins)
    ended = "first" if case.startswith("won") else "open"
    assert Deal.objects.get(deal_id=EASY_DEAL).result == ended
    if on_table:
        assert [answer.status for answer in answers if "out of date" in answer.status] == []
        return
    assert (player.get("/").piles, player.screen.inputs) == (table.piles, table.inputs)
    for answer in answers:
        assert (answer["outcome"], answer.piles) == ("notice", table.piles)
        assert "out of date" in answer.status
        assert ("another try" in answer.status) == (table["deal"] == EASY_DEAL)
        assert mine.id in answer.shelf
    assert player.post(answers[-1].link("/resume/?")).inputs["game"] == mine.id


@pytest.mark.parametrize("case", MEANWHILE)
def test_a_waiting_win_counts_once_wherever_its_game_is(player, case):
    meanwhile, on_table, _ = MEANWHILE[case]
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do(f"{REST} undo redo")
    meanwhile(player)
    table, won = player.get("/"), page.batch(len(REST.split()))
    for answer in (page.lose_answer(), page.post(won)):
        assert answer["wins"] == "1"
        if on_table or case == "won":
            assert answer["state"] == "won"
        else:
            assert (answer.piles, "You won deal" in answer.status) == (table.piles, True)
    page.send_all()
    (win,) = Try.objects.filter(state="won")
    assert (win.replay, win.number) == (page.game.replay_code(), 1)
    retried = case.startswith("given up") or case == "restarted and played"
    assert Deal.objects.get(deal_id=EASY_DEAL).result == ("won" if retried else "first")
    assert not any(game.position.won for game in games(player)[1:])


@pytest.mark.parametrize("most", [1, 200])
@pytest.mark.parametrize("lost", [False, True])
@pytest.mark.parametrize("case", ["nothing", "left", "played differently", "given up and replaced"])
def test_a_waiting_win_that_is_undone_and_bettered_counts_once(player, case, lost, most):
    *most_of_it, last = REST.split()
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do(f"{' '.join(most_of_it)} cd dc {last}")
    MEANWHILE[case][0](player)
    page.send()
    page.do(f"undo undo undo {last} undo")
    while page.done < len(page.actions):
        if lost:
            page.lose_answer(page.batch(most))
        answer = page.send(most)
    assert answer["wins"] == "1"
    assert [each for each in kept(player) if each[1] == "won"] == [(1, "won", turns(EASY_WIN))]


def test_a_try_that_is_won_in_two_ways_is_kept_as_two(player):
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do(f"ab ba {REST}")
    player.play(REST)
    assert page.send_all()["wins"] == "2"
    assert kept(player) == sorted((1, "won", each) for each in (page.game.turns, turns(EASY_WIN)))


@pytest.mark.parametrize("arrival", ["at once", "one by one", "answers lost"])
@pytest.mark.parametrize("case", MEANWHILE)
def test_restart_and_more_moves_in_one_outage_keep_both_tries(player, case, arrival):
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do(f"{ASIDE} restart 3a")
    MEANWHILE[case][0](player)
    if arrival == "answers lost":
        page.lose_answer(), page.lose_answer(), page.do("4b").lose_answer()
    else:
        page.do("4b")
    while page.done < len(page.actions):
        answer = page.send(1 if arrival == "one by one" else 200)
    held = kept(player)
    assert (1, "restarted", turns(f"{OPENING} {ASIDE}")) in held
    number = 3 if case == "restarted and played" else 2
    assert [each for each in held if each[0] == number] == [(number, "unfinished", turns("3a 4b"))]
    if MEANWHILE[case][1]:
        assert answer["cursor"] == str(page.game.cursor)
    else:
        assert player.post(answer.link("/resume/?"))["turns"] == page.game.turns


@pytest.mark.parametrize("lost", [False, True])
def test_a_try_that_began_in_the_outage_can_itself_go_two_ways(player, lost):
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do("restart 3a")
    page.lose_answer(), page.lose_answer() if lost else page.send_all()
    player.get("/")
    player.play("5b")
    page.do("4b").send_all()
    assert kept(player) == [
        (1, "restarted", turns(OPENING)),
        *sorted((2, "unfinished", turns(each)) for each in ("3a 4b", "3a 5b")),
    ]


def test_the_try_that_follows_a_restart_in_both_tabs_takes_the_table(player):
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do("restart 3a")
    player.play("1b")
    player.post("/restart/")
    assert page.send_all()["turns"] == turns("3a")
    assert kept(player) == [
        (1, "restarted", turns(f"{OPENING} 1b")),
        (2, "unfinished", turns("3a")),
    ]


@pytest.mark.parametrize(
    ("then", "said"),
    [
        (lambda player: None, "This is your game as it was last saved."),
        (new_deal, "among your unfinished games."),
        (restarted_and_played, f"as another try at deal {EASY_DEAL}."),
        (give_up, "that you gave up."),
        (won_and_replaced, "that you won."),
    ],
)
def test_moves_that_were_also_made_elsewhere_add_nothing(player, then, said):
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do("1b")
    player.play("1b 7b")
    if then is won_and_replaced:
        player.post("/undo/")
        player.post("/undo/")
    then(player)
    before, answer = entries(player), page.send()
    assert (answer["outcome"], page.done, entries(player)) == ("notice", 1, before)
    assert answer.status.endswith(said)


def test_a_try_that_was_given_up_stays_so_when_late_moves_reopen_its_deal(player):
    player.start("1", "1a")
    page = Sender(player).do("2b")
    player.play("3b")
    file = download(player)
    give_up(player)
    page.send()
    load(player, file)
    assert (histories(player), figures(player, "played lost")) == ([history(page.game)], ["1", "0"])


BOARD = addresses.position_address(played("1", "1a"))
RIVAL = links.write_challenge_code(
    played(EASY_DEAL, EASY_WIN).replay_code(), None, helped=False, borrowed=False
)
CHALLENGE = f"/challenge/{RIVAL}/play/"
STARTS = {
    "deal": lambda player: player.start("1"),
    "two cells": lambda player: player.start("1", cells="2"),
    "daily": lambda player: (player.get(f"/daily/{daily.FIRST_DAY}/"), player.post("/afresh/")),
    "challenge": lambda player: (player.get(CHALLENGE), player.play("1a")),
    "board": lambda player: (player.get(BOARD), player.post("/afresh/")),
    "borrowed": lambda player: player.post("/import/", text="#1\n1a"),
}


@pytest.mark.parametrize("gone", [False, True])
@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_a_waiting_try_is_the_same_kind_of_game(player, start, gone):
    def kind(game):
        return addresses.address_of(game), game.recordable, game.borrowed, game.rival

    start(player)
    (begun,), pages = games(player), [Sender(player).do("2b"), Sender(player).do("3b")]
    if gone and begun.unfinished:
        give_up(player)
    new_deal(player) if gone else player.play("4b")
    for page in pages:
        page.send()
    late = games(player)[1:]
    assert [history(game) for game in late] == [history(page.game) for page in pages[::-1]]
    assert {kind(game) for game in late} == {kind(begun)}
    assert figures(player, "played") == [str(begun.recordable + gone)]
    elsewhere = Player()
    load(elsewhere, download(player))
    assert sorted(histories(elsewhere)) == sorted(histories(player))


def test_a_page_cannot_make_a_borrowed_game_its_own(player):
    player.post("/import/", text=f"#{EASY_DEAL}\n1a")
    page = Sender(player).do(f"undo {EASY_WIN}")
    player.play("2b")
    forged = page.board["origin"].replace(":b1-", ":o1-")
    answer = page.post(page.batch() | {"origin": forged})
    assert forged != page.board["origin"]
    assert (answer["wins"], figures(player, "played")) == ("0", ["0"])
    assert "You won" in answer.status
    assert "records" not in answer.status


def test_moves_at_a_link_start_afresh_beside_a_game_that_was_begun(player):
    player.start(EASY_DEAL, "1a")
    new_deal(player)
    page = Sender(player, f"/deal/{EASY_DEAL}/").do(EASY_WIN[:8])
    page.lose_answer()
    assert histories(player)[0] == history(page.game)
    assert kept(player) == [(1, "restarted", turns("1a")), (2, "unfinished", page.game.turns)]
    page.do(EASY_WIN[8:]).lose_answer()
    player.get("/")
    player.start("3", "1a")
    page.do("undo redo").send_all()
    assert figures(player, "played won") == ["3", "1"]
    assert [game.deal_id for game in games(player)] == ["3", "2"]
    assert kept(player) == [(1, "restarted", turns("1a")), (2, "won", turns(EASY_WIN))]


@pytest.mark.parametrize(("moves", "count"), [("1a 2b", 1), ("2a", 2)])
def test_a_link_that_another_tab_took_up_is_one_try(player, moves, count):
    page = Sender(player, "/deal/1/").do(moves)
    player.get("/deal/1/")
    player.play("1a")
    assert page.send(told=False).code == 409
    page.lose_answer()
    player.get("/")
    new_deal(player)
    page.do("3c").send()
    assert (len(games(player)), figures(player, "played")) == (count + 1, ["2"])
    assert history(page.game) in histories(player)[1:]
    assert {each[:2] for each in kept(player, "1")} == {(1, "unfinished")}


@pytest.mark.parametrize("where", ["link", "replaced", "other tab"])
def test_help_counts_against_a_waiting_win(player, coach, where):
    player.get(f"/deal/{EASY_DEAL}/") if where == "link" else player.start(EASY_DEAL)
    if where == "other tab":
        page = Sender(player)
        player.play("1a")
    player.post("/hint/")
    if where != "other tab":
        page = Sender(player, f"/deal/{EASY_DEAL}/")
    if where == "replaced":
        new_deal(player)
    page.do(EASY_WIN).send_all()
    assert Deal.objects.get(deal_id=EASY_DEAL).result == "helped"


def test_a_waiting_game_is_not_counted_once_the_records_are_full(player, monkeypatch):
    monkeypatch.setattr(records, "MOST_DEALS", 1)
    player.start("1")
    page = Sender(player).do("1a")
    new_deal(player)
    assert "not counted" in page.send().status
    assert (histories(player)[1], figures(player, "played")) == (history(page.game), ["1"])


@pytest.fixture
def full(player, monkeypatch):
    """With room for one more game that has waited."""
    monkeypatch.setattr("game.storage.player.MOST_UNFINISHED", 1)
    monkeypatch.setattr(records, "MOST_UNFINISHED", 1)
    monkeypatch.setattr(records, "when_loading", lambda limit: limit + 2)
    player.start("1", "1a")
    new_deal(player)


def test_a_lone_first_move_asks_for_room(player, full):
    page = Sender(player, "/deal/3/").do("1a sound=off")
    answer = page.send(told=False)
    assert (answer.headers["HX-Redirect"], page.done) == ("/make-room/?back=%2Fdeal%2F3%2F", 2)
    assert (len(games(player)), 'data-sound="off"' in player.get("/").text) == (2, True)


@pytest.mark.parametrize("linked", [False, True])
def test_moves_that_have_waited_are_not_lost_for_want_of_room(player, full, linked):
    fits, too_many = (Sender(player, f"/deal/{n}/" if linked else "/") for n in (3, 4))
    player.play("2b")
    assert "HX-Redirect" not in fits.do("3b").send().headers
    assert history(fits.game) in histories(player)
    before = all_rows()
    first, again = too_many.do("4b 5c").lose_answer(), too_many.send()
    assert (again.headers["HX-Redirect"], all_rows()) == (first.headers["HX-Redirect"], before)
    onward = player.get(again.headers["HX-Redirect"]).offered("back")[0]
    assert onward.startswith(addresses.replay_address(too_many.game))
    assert "HX-Redirect" in too_many.do("6d sound=off").send().headers
    assert 'data-sound="off"' in player.get("/").text


def test_only_a_try_that_must_be_played_through_is_counted_for_its_length(
    player, settings, monkeypatch
):
    player.start("1", "1a")
    page = Sender(player).do("ab ba " * (rate_limits.ORDINARY_MOVES // 2))
    page.send_all()
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 0)
    monkeypatch.setattr(rate_limits, "_allowances", {("length", "127.0.0.1"): (0, 0)})
    assert page.do("ab").send()["outcome"] == "moved"
    player.get("/")
    player.play("2c")
    before = all_rows()
    assert (page.do("3c").send().code, all_rows()) == (429, before)


def act_at_random(page, chance, floor):
    """It never goes back before `floor`, the end of the turns that set its try apart."""
    game = page.game
    choices = ["undo"] * 3 * (game.cursor > floor) + ["redo"] * 3 * game.can_redo
    choices += ["restart"] * 2 * (floor == 0) + [f"volume={chance.randrange(101)}"]
    moves = rules.legal_moves(game.position)
    if moves and chance.random() < 0.6:
        page.move(chance.choice(moves), chance.choice(["safe", "off"]))
    else:
        page.do(chance.choice(choices))


@pytest.mark.parametrize("seed", partly(4, 12))
def test_what_is_saved_is_what_was_done_however_it_arrives(player, seed):
    chance, rivals = random.Random(seed), seed % 2
    if seed % 4 > 1:
        player.start(seed)
    pages = [
        Sender(player, f"/deal/{seed + 1}/" if seed % 4 < 2 else "/") for _ in range(1 + rivals)
    ]
    floors, sent = dict.fromkeys(pages, 0), []
    if rivals:
        # With no session yet, each would begin its own.
        player.post("/settings/", hand="left")
        for page, move in zip(pages, ("1a", "2a"), strict=True):
            floors[page] = page.do(move).game.cursor

    for _ in range(40):
        page = chance.choice(pages)
        for _ in range(chance.randint(1, 4)):
            act_at_random(page, chance, floors[page])
        most, told = chance.randint(1, 8), chance.random() < 0.6
        on_the_table = history(page.games[page.done])[1] == int(page.board["cursor"])
        told = told or rivals or not on_the_table
        sent.append((page, page.batch(most, told=told)))
        if (fate := chance.random()) < 0.4:
            assert page.send(most, told=told).code in (200, 409)
        elif fate < 0.7:
            assert page.lose_answer(sent[-1][1]).code in (200, 409)
        if chance.random() < 0.4:
            sender, fields = chance.choice(sent)
            assert sender.lose_answer(fields).code in (200, 409)
    for page in pages:
        page.do("sound=off").send_all()
    settled = all_rows()
    for sender, fields in chance.sample(sent, 10):
        sender.post(fields)

    assert all_rows() == settled
    assert sorted(histories(player)) == sorted(history(page.game) for page in pages)
    assert {game.position for game in games(player)} == {page.game.position for page in pages}
    assert (len(settled["Session"]), len(settled["Deal"])) == (1, 1)
    if not rivals:
        steps = pairwise(page.games)
        restarted = [
            a for a, b in steps if a.restarted_at and not a.can_undo and a.turns != b.turns
        ]
        held = kept(player, page.game.deal_id)
        assert all(any(each[2].startswith(game.turns) for each in held) for game in restarted)
        assert games(player)[0].number > len(restarted)
        volumes = [action["value"] for action in page.actions if action.get("name") == "volume"]
        assert json.loads(download(player))["settings"]["volume"] == ["50", *volumes][-1]


@pytest.mark.parametrize(("meanwhile", "held"), [("", 1), ("617", 2), ("1", 2)])
def test_first_moves_that_another_page_passes_on_take_only_an_empty_table(player, meanwhile, held):
    player.get("/deal/1/")
    sender = Sender(player, "/deal/1/").do("2b 3c")
    if meanwhile:
        player.start(meanwhile, "1a")
    page = sender.post(sender.batch() | {"aside": 1})
    assert (page["deal"], page["moves"]) == ((meanwhile, "1") if meanwhile else ("1", "2"))
    assert (len(games(player)), histories(player)[-1]) == (held, history(sender.game))
    assert {game.number for game in games(player)} == {1}
