"""Moves that arrive after their game has gone on elsewhere, or has left the table."""

import json
import random

import pytest

from game import rules
from game.models import Record
from game.play import addresses
from game.rules import daily
from game.storage import rate_limits
from game.storage.saves import read_game
from game.table.batches import late_moves
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, figures, load, unfinished
from tests.support.rows import all_rows
from tests.support.sampling import partly
from tests.support.sender import Sender, history

pytestmark = pytest.mark.django_db

OPENING, REST = EASY_WIN[:5], EASY_WIN[6:]
ASIDE = "1d"
"""A third move that the win does not make."""


def games(player):
    """The one on the table first."""
    return [read_game(game) for game in json.loads(download(player))["games"]]


def histories(player):
    return [history(game) for game in games(player)]


def new_deal(player):
    player.start("2", "1a")


def shelved_and_resumed(player):
    new_deal(player)
    player.post("/resume/", resume=player.get("/").shelf[0])


def played_differently(player):
    player.post("/undo/")
    player.play("4d")


def played_differently_and_shelved(player):
    played_differently(player)
    new_deal(player)


def won_and_replaced(player):
    player.play(REST)
    new_deal(player)


def give_up(player):
    player.post("/discard/", discard=unfinished(player)[0])


def given_up_and_replaced(player):
    give_up(player)
    new_deal(player)


# What happened elsewhere; whether the waiting branch ends on the table; how many games are held.
MEANWHILE = {
    "nothing": (lambda player: None, True, 1),
    "undone": (lambda player: player.post("/undo/"), True, 1),
    "restarted": (lambda player: player.post("/restart/"), True, 1),
    "resumed": (shelved_and_resumed, True, 2),
    "given up": (give_up, True, 1),
    "shelved": (new_deal, False, 2),
    "played differently": (played_differently, False, 2),
    "played differently and shelved": (played_differently_and_shelved, False, 3),
    "won": (lambda player: player.play(REST), False, 2),
    "won and replaced": (won_and_replaced, False, 2),
    "given up and replaced": (given_up_and_replaced, False, 2),
}


@pytest.mark.parametrize("case", MEANWHILE)
def test_neither_branch_is_lost_and_the_player_is_told(player, case):
    meanwhile, on_table, count = MEANWHILE[case]
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do(ASIDE)
    meanwhile(player)
    table, totals = player.get("/"), figures(player, "played won")

    answers = [page.lose_answer(), page.send(), page.do("undo 4d 1b").send(2), page.send()]
    held = games(player)
    (mine,) = [game for game in held if history(game) == history(page.game)]
    assert (len(held), held[0] == mine) == (count, on_table)
    assert (figures(player, "played won"), figures(player, "lost")) == (totals, ["0"])
    assert mine.win_counted == case.startswith("won")
    if on_table:
        assert [answer.status for answer in answers if "out of date" in answer.status] == []
        return
    assert (player.get("/").piles, player.screen.inputs) == (table.piles, table.inputs)
    for answer in answers:
        assert (answer["outcome"], answer.piles) == ("notice", table.piles)
        assert "out of date" in answer.status
        assert ("second line" in answer.status) == (case in ("played differently", "won"))
        assert mine.id in answer.shelf
    if case != "won":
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
    record = Record.objects.get(deal_id=EASY_DEAL)
    assert (record.result, record.replay) == ("won", page.game.replay_code())
    assert record.begun
    assert [game.win_counted for game in games(player) if game.deal_id == EASY_DEAL] in ([], [True])
    assert not any(game.position.won for game in games(player)[1:])


@pytest.mark.parametrize("then", [lambda player: None, new_deal, give_up, won_and_replaced])
def test_moves_that_were_also_made_elsewhere_add_nothing(player, then):
    player.start(EASY_DEAL, OPENING)
    page = Sender(player).do("1b")
    player.play("1b 7b")
    if then is won_and_replaced:
        player.post("/undo/")
        player.post("/undo/")
    then(player)
    before, answer = download(player), page.send()
    assert (answer["outcome"], page.done, download(player)) == ("notice", 1, before)


def test_a_branch_that_was_given_up_stays_so_when_another_brings_its_game_back(player):
    player.start("1", "1a")
    page = Sender(player).do("2b")
    player.play("3b")
    file = download(player)
    give_up(player)
    page.send()
    load(player, file)
    assert (histories(player), figures(player, "played lost")) == ([history(page.game)], ["1", "0"])


BOARD = addresses.position_address(played("1", "1a"))
STARTS = {
    "deal": lambda player: player.start("1"),
    "two cells": lambda player: player.start("1", cells="2"),
    "daily": lambda player: (player.get(f"/daily/{daily.FIRST_DAY}/"), player.post("/afresh/")),
    "board": lambda player: (player.get(BOARD), player.post("/afresh/")),
    "borrowed": lambda player: player.post("/import/", text="#1\n1a"),
}


@pytest.mark.parametrize("gone", [False, True])
@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_a_waiting_branch_is_the_same_kind_of_game(player, start, gone):
    def kind(game):
        return addresses.address_of(game), game.recordable, game.borrowed, game.record_id

    start(player)
    (begun,), pages = games(player), [Sender(player).do("2b"), Sender(player).do("3b")]
    if gone and begun.unfinished:
        give_up(player)
    new_deal(player) if gone else player.play("4b")
    for page in pages:
        page.send()
    kept = games(player)[1:]
    assert [history(game) for game in kept] == [history(page.game) for page in pages[::-1]]
    assert {kind(game) for game in kept} == {kind(begun)}
    assert Record.objects.filter(game_id=begun.record_id).count() == begun.recordable
    elsewhere = Player()
    load(elsewhere, download(player))
    assert sorted(histories(elsewhere)) == sorted(histories(player))


def test_a_page_cannot_make_a_borrowed_game_its_own(player):
    player.post("/import/", text=f"#{EASY_DEAL}\n1a")
    page = Sender(player).do(f"undo {EASY_WIN}")
    player.play("2b")
    answer = page.post(page.batch() | {"origin": page.board["origin"].replace(":b:", ":o:")})
    assert (answer["wins"], Record.objects.count()) == ("0", 0)
    assert "You won" in answer.status
    assert "records" not in answer.status


def test_moves_at_a_link_start_afresh_beside_a_game_that_was_begun(player):
    player.start(EASY_DEAL, "1a")
    new_deal(player)
    page = Sender(player, f"/deal/{EASY_DEAL}/").do(EASY_WIN[:8])
    page.lose_answer()
    assert histories(player)[::2] == [history(page.game), history(played(EASY_DEAL, "1a"))]
    page.do(EASY_WIN[8:]).lose_answer()
    player.get("/")
    player.start("3", "1a")
    page.do("undo redo").send_all()
    assert figures(player, "played won") == ["3", "1"]
    assert [game.deal_id for game in games(player)] == ["3", "2", EASY_DEAL]


@pytest.mark.parametrize(("moves", "count"), [("1a 2b", 1), ("2a", 2)])
def test_a_link_that_another_tab_took_up_is_one_game(player, moves, count):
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


@pytest.mark.parametrize("where", ["link", "replaced", "other branch"])
def test_help_counts_against_a_waiting_win(player, coach, where):
    player.get(f"/deal/{EASY_DEAL}/") if where == "link" else player.start(EASY_DEAL)
    if where == "other branch":
        page = Sender(player)
        player.play("1a")
    player.post("/hint/")
    if where != "other branch":
        page = Sender(player, f"/deal/{EASY_DEAL}/")
    if where == "replaced":
        new_deal(player)
    page.do(EASY_WIN).send_all()
    assert figures(player, "won unhelped") == ["1", "0"]


def test_a_waiting_game_is_not_counted_once_the_records_are_full(player, monkeypatch):
    monkeypatch.setattr(late_moves, "MOST_RECORDS", 1)
    player.start("1")
    page = Sender(player).do("1a")
    new_deal(player)
    assert "not counted" in page.send().status
    assert (histories(player)[1], Record.objects.count()) == (history(page.game), 1)


@pytest.fixture
def full(player, monkeypatch):
    """With room for one more game that has waited."""
    monkeypatch.setattr("game.storage.player.SHELF_SIZE", 1)
    monkeypatch.setattr(late_moves, "SHELF_SIZE", 1)
    monkeypatch.setattr(late_moves, "EXTRA_ROOM", 1)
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


def test_only_a_branch_that_must_be_played_through_is_counted_for_its_length(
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
    """It never goes back before `floor`, the end of the turns that set its branch apart."""
    game = page.game
    choices = ["undo"] * 3 * (game.cursor > floor) + ["redo"] * 3 * game.can_redo
    choices += ["restart"] * (floor == 0) + [f"volume={chance.randrange(101)}"]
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
    floors, tries = dict.fromkeys(pages, 0), []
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
        tries.append((page, page.batch(most, told=told)))
        if (fate := chance.random()) < 0.4:
            assert page.send(most, told=told).code in (200, 409)
        elif fate < 0.7:
            assert page.lose_answer(tries[-1][1]).code in (200, 409)
        if chance.random() < 0.4:
            sender, fields = chance.choice(tries)
            assert sender.lose_answer(fields).code in (200, 409)
    for page in pages:
        page.do("sound=off").send_all()
    settled = all_rows()
    for sender, fields in chance.sample(tries, 10):
        sender.post(fields)

    assert all_rows() == settled
    assert sorted(histories(player)) == sorted(history(page.game) for page in pages)
    assert {game.position for game in games(player)} == {page.game.position for page in pages}
    assert (len(settled["Session"]), len(settled["Record"])) == (1, 1)
    if not rivals:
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
    assert len({game.record_id for game in games(player)}) == 1 + (meanwhile == "617")
