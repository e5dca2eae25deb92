"""Batches of numbered actions on a game that is where the page left it."""

import json

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Try
from game.play.history import MAX_TURNS
from game.storage.receipts import MOST_SENDERS
from game.storage.session.backend import Conflict, SessionStore
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import figures, unfinished
from tests.support.rows import all_rows, editing_the_session
from tests.support.sender import Sender, history, saved_game

pytestmark = pytest.mark.django_db

ILLEGAL = {"do": "move", "card": "KD", "to": "h", "autoplay": "safe"}


def saved():
    return saved_game(Session.objects.get().session_data)


def facts(page):
    names = ("outcome", "order", "then", "moves", "score", "state", "wins", "cursor", "turns")
    return page.code, page.piles, page.status, page.inputs["rev"], [page[name] for name in names]


@pytest.mark.parametrize("autoplay", ["safe", "off"])
def test_a_batch_of_one_answers_as_the_released_route_does_with_as_many_queries(autoplay):
    old, new = Player(), Player()
    for player in (old, new):
        player.post("/settings/", autoplay=autoplay)
    old.get(f"/deal/{EASY_DEAL}/")
    page = Sender(new, f"/deal/{EASY_DEAL}/")
    moves = EASY_WIN.split()
    if autoplay == "off":
        game = played(EASY_DEAL, EASY_WIN)
        moves = [move for turn in game.played_turns() for move in turn][:-3]
    for step in [*moves[:2], "undo", "redo", "restart", "restart", *moves, "finish", "undo"]:
        if step == "finish" and autoplay == "safe":
            continue
        page.do(step, autoplay) if isinstance(step, str) else page.move(step, autoplay)
        fields = dict(page.actions[-1])
        with CaptureQueriesContext(connection) as released:
            expected = old.post(f"/{fields.pop('do')}/", **fields)
        queries = len(released)
        with CaptureQueriesContext(connection) as batched:
            answer = page.send(told=False)
        assert facts(answer) == facts(expected)
        assert len(batched) == queries
        assert page.done == len(page.actions)
    assert answer["wins"] == "1"


@pytest.mark.parametrize("told", [False, True])
@pytest.mark.parametrize("action", ["3c", "undo", "redo", "restart"])
def test_an_ordinary_action_is_one_read_and_one_write_of_the_session(player, action, told):
    player.start(EASY_DEAL, EASY_WIN)
    player.start("2", "1a")
    player.start("1", "1a 2b")
    player.post("/undo/")
    page = Sender(player).do(action)
    with CaptureQueriesContext(connection) as queries:
        page.send(told=told)
    read, write = (each["sql"].replace('"', "").split()[:2] for each in queries)
    assert (read[0], write) == ("SELECT", ["UPDATE", "django_session"])
    assert history(saved()) == history(page.game)


def test_a_batch_is_one_save_and_each_move_has_its_own_auto_play(player):
    player.start("1", "1a")
    page = Sender(player).do("undo 6a").do("6b", "off").do("undo 6b undo redo sound=off")
    answer = page.send(told=False)
    assert history(saved()) == history(played("1", "6a 6b"))
    assert (saved().revision, answer["outcome"], page.done) == (3, "redone", 8)
    page.do("undo").do("6b", "off").send(told=False)
    by_hand = played("1", "6a 6b", auto_play=False)
    assert history(saved()) == history(by_hand) != history(page.games[8])
    assert 'data-sound="off"' in player.get("/").text


@pytest.mark.parametrize("told", [False, True])
def test_a_repeat_changes_nothing(player, told):
    player.start("1")
    page = Sender(player).do("1a sound=off undo 2a")
    fields = page.batch(told=told)
    first, before = page.post(fields), all_rows()
    again = page.post(fields)
    assert (again.code, again.headers["X-Done-Through"], again.status) == (200, "4", "")
    assert (again.piles, again.inputs, all_rows()) == (first.piles, first.inputs, before)

    player.get("/")
    player.post("/undo/")
    player.post("/settings/", sound="on")
    before, late = all_rows(), page.post(fields)
    # The page sees that this is not the board that it expected, and says so itself.
    assert (late.status, late["moves"], late["turns"], all_rows()) == ("", "0", "9C2a ", before)


def test_a_stale_or_partly_repeated_batch_needs_its_history(player):
    player.start("1")
    page = Sender(player).do("1a")
    page.lose_answer(page.batch(told=False))
    before, answer = all_rows(), page.do("2b sound=off").send(told=False)
    assert (answer.code, answer["moves"], all_rows()) == (409, "1", before)
    assert "X-Done-Through" not in answer.headers
    assert page.send()["outcome"] == "moved"
    assert history(saved()) == history(played("1", "1a 2b"))


def test_a_win_is_recorded_once_though_an_undo_follows(player):
    page = Sender(player, f"/deal/{EASY_DEAL}/").do(f"{EASY_WIN} undo sound=off redo undo")
    assert page.lose_answer().headers["X-Done-Through"] == str(len(EASY_WIN.split()))
    assert (saved().position.won, Try.objects.get().state) == (True, "won")
    assert page.send_all()["state"] == "playing"
    assert history(saved()) == history(page.game)
    assert figures(player, "played won") == ["1", "1"]


@pytest.mark.parametrize("lost", [0, 1, 2])
def test_a_refusal_keeps_what_came_before_it_and_drops_the_moves_behind(player, lost):
    player.start("1")
    page = Sender(player).do("1a")
    page.add(ILLEGAL, legal=False)
    page.do("2b sound=off")
    if lost:
        assert "king of diamonds" in page.lose_answer().status
    answer = page.do("3c" if lost == 2 else "").send()
    assert (answer["outcome"], page.done) == ("refused", len(page.actions))
    assert history(saved()) == history(played("1", "1a"))
    assert 'data-sound="off"' in player.get("/").text


def test_a_refused_first_move_stores_nothing(player):
    page = Sender(player, "/deal/1/")
    page.add(ILLEGAL, legal=False)
    assert (page.send()["outcome"], page.done, all_rows()) == ("refused", 1, {})


@pytest.mark.parametrize("first", ["1a", "sound=off"])
def test_first_answers_that_are_lost_with_their_cookie_meet_in_one_session(player, first):
    page = Sender(player, "/deal/1/").do(first)
    copies = [page.batch(told=False)]
    for more in ("2b", "undo", "3b"):
        page.lose_answer(copies[-1])
        copies.append(page.do(more).batch())
    page.send()
    page.do("4c").send(told=False)
    before = all_rows()
    del player.transport.cookies["freecell_session"]
    for late in copies:
        assert page.lose_answer(late).code == 200
    assert all_rows() == before
    assert (history(saved()), len(before["Try"])) == (history(page.game), 1)


def test_no_other_sender_opens_a_session_without_its_cookie(player):
    page = Sender(player, "/deal/1/").do("1a")
    fields = page.batch()
    page.send()
    page.do("2b").send()
    key = player.transport.cookies.pop("freecell_session").value
    assert page.post(fields | {"sender": "other"})["moves"] == "1"
    assert player.transport.cookies["freecell_session"].value != key
    assert key not in page.board.text


def test_settings_apply_whatever_the_board_is(player):
    player.start("1", "1a")
    linked, stale = Sender(player, "/deal/2/"), Sender(player)
    answer = linked.do("sound=off").send(told=False)
    assert (answer["deal"], answer.inputs, saved().deal_id) == ("2", linked.board.inputs, "1")
    assert answer.inputs["rev"] == "0"
    player.play("2b")
    answer = stale.do("autoplay=off").send(told=False)
    assert (answer.code, answer["moves"], answer["autoplay"]) == (200, "2", "off")
    assert "out of date" in answer.status
    assert linked.do("1a").send(told=False)["outcome"] == "moved"


@pytest.mark.parametrize("path", ["/", "/deal/2/"])
@pytest.mark.parametrize("plays_again", [False, True])
def test_actions_for_cleared_data_are_dropped(player, path, plays_again):
    player.start("1", "1a")
    page = Sender(player, path).do("2b sound=off")
    player.post("/settings/clear/", htmx=False)
    if plays_again:
        player.screen = None
        player.start("1", "1a")
    before, answer = all_rows(), page.send()
    assert (answer["outcome"], page.done, all_rows()) == ("notice", 2, before)
    assert "cleared" in answer.status


def test_only_the_latest_senders_are_remembered(player):
    player.start("1", "1a")
    oldest, busy = Sender(player).do("sound=off"), Sender(player)
    oldest.send()
    for number in range(MOST_SENDERS):
        busy.do("hand=left").send()
        oldest.post(busy.batch() | {"sender": f"s{number}", "actions": json.dumps(busy.actions)})
    with editing_the_session() as data:
        assert len(data["receipts"]) == MOST_SENDERS
        assert (busy.id in data["receipts"], oldest.id in data["receipts"]) == (True, False)


@pytest.mark.parametrize("damage", [None, 7, "x", [], "1,2", "a,b,c,d,e,f"])
def test_damaged_receipts_stop_no_move(player, damage):
    player.start("1")
    page = Sender(player)
    for move, receipts in (("1a", damage), ("2b", {page.id: damage})):
        with editing_the_session() as data:
            data["receipts"] = receipts
        assert page.do(move).send()["outcome"] == "moved"


def listing(*actions):
    return {"actions": json.dumps(actions)}


MALFORMED = [
    ({"sender": "a b"}, "sender"),
    ({"sender": None}, "sender"),
    *(({"first": value}, "first") for value in ("0", "-1", "²", "9" * 16, None)),
    *(({"actions": value}, "actions") for value in ("", "[]", "{}", "[" * 30_000, ["[]", "[]"])),
    (listing(*[{"do": "undo"}] * 201), "1 to 200"),
    (listing({"do": "undo", "note": "x" * 40_000}), "40,000"),
    *((listing({"do": "undo"}, odd), "“do”") for odd in (1, None, {}, {"do": []}, {"do": "x"})),
    *((listing(ILLEGAL | {"card": odd}), "card") for odd in ("1X", ["7H"], None)),
    *((listing(ILLEGAL | {"to": odd}), "“to”") for odd in ("", "12", "auto", 3)),
    (listing(ILLEGAL | {"autoplay": True}), "autoplay"),
    (listing({"do": "set", "name": "saving", "value": "off"}), "saving"),
    (listing({"do": "set", "name": "sound", "value": "loud"}), "sound"),
    *(({"origin": odd}, "which game") for odd in (None, "x", "::o:/nowhere/", "::o:/deal/0/")),
    ({"origin": "::o:/deal/2/"}, "which game"),
    ({"rev": "0", "game": "/deal/1/"}, "which game"),
    *(({"turns": odd}, "not moves of this game") for odd in ("6S1a", "6S2a ", "XXXX ", " ")),
    ({"turns": "6S1a KD1h ", "cursor": 5}, "not moves of this game"),
    *(({"cursor": odd}, "cursor") for odd in (3, 10, -5, None)),
    ({"turns": "6S1a " + "6Sab 6Sba " * (MAX_TURNS // 2)}, "5,000"),
]


def test_a_malformed_batch_is_refused_whole_with_its_cause(player):
    player.start("1", "1a")
    page, before = Sender(player).do("sound=off 2b"), all_rows()
    for change, cause in MALFORMED:
        answer = page.post(page.batch() | change)
        assert (answer.code, cause in answer.text) == (400, True), (change, answer.text[:200])
    assert all_rows() == before


def test_a_save_from_a_newer_version_is_untouched_and_its_moves_go_on_waiting(player):
    player.start("1", "1a")
    page = Sender(player).do("2b")
    with editing_the_session() as data:
        data["save"]["version"] += 1
    before = all_rows()
    assert [page.send(told=False).code, page.send().code] == [409, 503]
    answer = Sender(player, "/deal/2/").do("1a").send()
    assert (answer["outcome"], "newer version" in answer.status) == ("refused", True)
    assert all_rows() == before
    with editing_the_session() as data:
        data["save"]["version"] -= 1
    assert page.send()["moves"] == "2"


@pytest.mark.parametrize("damage", [{"turns": "6S1a KD3b "}, {"columns": []}])
def test_a_page_brings_back_a_game_whose_save_was_damaged(player, damage):
    player.start("1", "1a 2b")
    page = Sender(player).do("undo 3b")
    with editing_the_session() as data:
        data["save"]["game"] |= damage
    answer = page.send(told=False)
    assert (answer.code, "could not be read" in answer.status) == (409, True)
    page.send()
    assert history(saved()) == history(page.game)
    assert (len(unfinished(player)), figures(player, "played")) == (1, ["1"])


def test_moves_that_are_always_overtaken_are_saved_under_a_lock(player, monkeypatch):
    player.start("1", "1a")
    page, save, lock, holding = Sender(player).do("2b"), SessionStore.save, SessionStore.locked, []

    def overtaken(session, *args, **options):
        if not holding:
            raise Conflict
        save(session, *args, **options)

    monkeypatch.setattr(SessionStore, "save", overtaken)
    monkeypatch.setattr(SessionStore, "locked", lambda own: holding.append(own) or lock(own))
    assert (page.send().code, player.get("/")["moves"]) == (200, "2")
