"""One game on several devices: joining, playing and parting."""

import json
import random

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile

from game.models import Device, Record, ShelvedGame
from game.storage import datafile
from game.storage.sessions import Conflict, SessionStore
from tests.support.devices import invite, is_linked, link
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.rows import all_rows
from tests.support.sender import Sender

OPENING, REST = EASY_WIN[:8], EASY_WIN[9:]


@pytest.fixture
def laptop(player):
    return player


@pytest.fixture
def phone():
    return Player()


def held(player):
    """Each unfinished line by its deal and moves, and each record's result."""
    data = json.loads(player.get("/stats/download/").text)
    lines = [(game["deal_id"], game["turns"]) for game in data["games"] if sum(game["home"]) < 52]
    records = [(record["deal_id"], record["result"]) for record in data["records"]]
    return sorted(line for line in lines if line[1]), sorted(records)


def with_a_past(player, deal):
    """A win, a loss, a game on the shelf and one on the table."""
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/discard/", discard=player.start(str(deal), "1a").inputs["game"])
    player.start(str(deal + 1), "1a")
    return player.start(str(deal + 2), "1a")


def test_both_have_the_game_and_all_that_either_held(laptop, phone):
    playing, _ = with_a_past(laptop, 10), with_a_past(phone, 20)
    both = tuple(sorted(a + b) for a, b in zip(held(laptop), held(phone), strict=True))
    page = link(laptop, phone)
    assert (page.piles, page["wins"]) == (playing.piles, "2")
    assert "4 records and 2 unfinished games" in page.status
    assert held(laptop) == held(phone) == both
    assert laptop.figures() == phone.figures()
    assert (laptop.figures()["played"], laptop.figures()["won"]) == ("8", "2")
    assert Session.objects.count() == 1


def test_a_move_on_either_shows_on_the_other_and_a_stale_one_is_refused(laptop, phone):
    laptop.start(EASY_DEAL, OPENING)
    link(laptop, phone)
    seen = laptop.screen.inputs
    assert laptop.get("/board/", **seen, **{"if": "changed"}).code == 204
    moved = phone.play(REST[:2])
    assert laptop.get("/board/", **seen, **{"if": "changed"}).piles == moved.piles
    assert laptop.post("/move/", **seen, move="1c").code == 409
    assert laptop.play(REST[3:])["wins"] == phone.get("/")["wins"] == "1"


def test_two_new_browsers_get_the_deal_that_was_on_show(laptop, phone):
    shown = laptop.get("/deal/617/")
    laptop.screen = None
    address = invite(laptop, "?back=/deal/617/")
    assert phone.post(address, htmx=False).piles == shown.piles
    assert phone.play("1a").piles == laptop.get("/deal/617/").piles


def test_after_a_game_is_given_up_both_get_the_same_next_one(laptop, phone):
    game = laptop.start("1", "1a").inputs["game"]
    link(laptop, phone)
    phone.post("/discard/", discard=game)
    assert laptop.get("/")["deal"] == phone.get("/")["deal"] != "1"


def test_a_new_browser_that_makes_the_code_gets_the_others_game(laptop, phone):
    playing = phone.start("1", "1a")
    assert link(laptop, phone).piles == laptop.screen.piles == playing.piles


def test_looks_stay_each_devices_own_and_the_rules_are_shared(laptop, phone):
    laptop.post("/settings/", felt="blue", autoplay="off")
    phone.post("/settings/", theme="dark", autoplay="safe", deals="winnable")
    link(laptop, phone)
    phone.post("/settings/", faces="large")

    def as_expected():
        assert laptop.get("/").look == ("system", "blue", "classic")
        assert phone.get("/").look == phone.get("/nowhere/").look == ("dark", "green", "large")
        for each in laptop, phone:
            settings = json.loads(each.get("/stats/download/").text)["settings"]
            assert (settings["autoplay"], settings["deals"]) == ("off", "winnable")

    as_expected()
    phone.post("/devices/leave/")
    as_expected()


def test_the_looks_of_version_1_do_not_spread(laptop, phone):
    laptop.post("/settings/", sound="off")
    Session.objects.update(session_data=json.dumps({"settings": {"theme": "dark"}}))
    link(laptop, phone)
    assert (laptop.get("/").look[0], phone.get("/").look[0]) == ("dark", "system")


@pytest.mark.parametrize("route", ["/devices/leave/", "/devices/cut-off/"])
@pytest.mark.parametrize("actor", [0, 1])
def test_after_parting_each_has_a_full_copy_and_plays_alone(laptop, phone, route, actor):
    with_a_past(laptop, 10)
    laptop.start("13", "1a")
    link(laptop, phone)
    before = held(laptop), laptop.figures(), laptop.get("/").piles, laptop.screen.shelf
    one, other = (laptop, phone) if actor else (phone, laptop)
    assert "full copy" in one.post(route, htmx=False).status
    assert "no longer linked" in other.get("/").status
    assert "no longer linked" not in other.get("/").status + one.get("/").status
    for each in one, other:
        assert (held(each), each.figures(), each.get("/").piles, each.screen.shelf) == before
    one.start(EASY_DEAL, EASY_WIN)
    assert (one.get("/")["wins"], other.get("/")["wins"]) == ("2", "1")
    assert (Session.objects.count(), Device.objects.count()) == (2, 0)


def test_of_three_one_may_leave_and_two_go_on_or_one_may_cut_off_both(laptop, phone):
    tablet = Player()
    laptop.start("1", "1a")
    link(laptop, phone)
    link(phone, tablet)
    laptop.post("/devices/leave/")
    assert list(map(is_linked, (laptop, phone, tablet))) == [False, True, True]
    assert phone.play("2b").piles == tablet.get("/").piles != laptop.get("/").piles
    link(phone, laptop)
    tablet.post("/devices/cut-off/")
    assert [each.get("/")["moves"] for each in (laptop, phone, tablet)] == ["2"] * 3
    assert (Session.objects.count(), Device.objects.count()) == (3, 0)


def test_a_device_that_joins_elsewhere_takes_a_copy_and_not_its_company(laptop, phone):
    tablet = Player()
    laptop.start("1", "1a")
    tablet.start("2", "1a")
    link(laptop, phone)
    link(tablet, phone)
    assert [len(held(each)[0]) for each in (laptop, phone, tablet)] == [1, 2, 2]
    assert not is_linked(laptop)


@pytest.mark.parametrize("actor", [0, 1])
def test_clear_saved_data_is_for_this_browser_alone(laptop, phone, actor):
    with_a_past(laptop, 10)
    link(laptop, phone)
    one, other = (laptop, phone) if actor else (phone, laptop)
    one.post("/settings/", felt="plum")
    before, cookie = held(other), one.transport.cookies["freecell_session"].value
    assert "Other devices keep theirs" in one.post("/settings/clear/", htmx=False).status
    assert (held(one), held(other)) == (([], []), before)
    assert "plum" not in str(all_rows())
    one.transport.cookies["freecell_session"] = cookie
    assert held(one) == ([], [])


def test_clearing_every_device_asks_first_and_leaves_nothing(laptop, phone):
    with_a_past(laptop, 10)
    link(laptop, phone)
    before = all_rows()
    assert "1 other device" in phone.get(phone.get("/settings/").link("/devices/clear/")).text
    assert all_rows() == before
    phone.post("/devices/clear/")
    assert all_rows() == {}
    assert laptop.get("/")["wins"] == "0"


def test_saving_off_leaves_the_link_and_ends_only_this_browsers_copy(laptop, phone):
    with_a_past(laptop, 10)
    link(laptop, phone)
    before = held(laptop)
    phone.post("/settings/", saving="off")
    assert held(phone) == held(laptop) == before
    assert not is_linked(phone)
    lives = [each.transport.cookies["freecell_session"]["max-age"] for each in (laptop, phone)]
    assert [bool(life) for life in lives] == [True, False]
    assert Session.objects.filter(session_data__contains='"_session_expiry":0').count() == 1


def test_joining_turns_saving_on_and_an_old_cookie_cannot_turn_it_off_for_all(laptop, phone):
    phone.post("/settings/", saving="off")
    phone.start("1", "1a")
    address = invite(laptop)
    assert "Turn saving on and join" in phone.get(address).text
    phone.post(address, htmx=False)
    assert phone.transport.cookies["freecell_session"]["max-age"]
    phone.transport.cookies["freecell_saving"] = "off"
    phone.play("2b")
    assert '"_session_expiry":0' not in Session.objects.get().session_data
    assert is_linked(phone)
    assert "freecell_saving" not in phone.transport.cookies


@pytest.mark.parametrize("guest", [0, 1])
def test_joining_again_counts_nothing_twice_and_keeps_both_ways_of_a_game(laptop, phone, guest):
    with_a_past(laptop, 10)
    link(laptop, phone)
    phone.post("/devices/leave/")
    laptop.play("2b")
    tab = phone.another_tab()
    tab.play("3b")
    lines = sorted({*held(laptop)[0], *held(phone)[0]})
    records, seen = held(laptop)[1], [laptop.screen.inputs, tab.screen.inputs]
    assert seen[0] == seen[1]
    link(*((laptop, phone) if guest else (phone, laptop)))
    assert held(laptop) == (lines, records)
    assert laptop.get("/")["wins"] == "1"
    assert tab.post("/move/", move="4c").code == 409


@pytest.mark.parametrize("guest", [0, 1])
def test_a_game_won_on_one_keeps_the_others_own_moves(laptop, phone, guest):
    laptop.start(EASY_DEAL, OPENING)
    link(laptop, phone)
    phone.post("/devices/leave/")
    laptop.play(REST)
    phone.play("2d")
    lines, _ = held(phone)
    link(*((laptop, phone) if guest else (phone, laptop)))
    assert held(laptop) == (lines, [(EASY_DEAL, "won")])


@pytest.mark.parametrize("moves", [OPENING, EASY_WIN])
def test_a_game_dealt_together_and_played_apart_comes_back(laptop, phone, moves):
    laptop.start(EASY_DEAL)
    link(laptop, phone)
    phone.post("/devices/leave/")
    phone.play(moves)
    before = held(phone)
    link(laptop, phone)
    assert held(laptop) == before


def test_a_file_loaded_in_both_before_is_counted_once(laptop, phone):
    with_a_past(laptop, 10)
    before, file = held(laptop), laptop.get("/stats/download/").text.encode()
    phone.post("/stats/load/", file=SimpleUploadedFile("data.json", file))
    assert link(laptop, phone).status == "This browser is linked."
    assert (held(phone), phone.get("/")["wins"]) == (before, "1")


def test_a_solution_seen_on_one_is_help_on_the_other(laptop, phone):
    phone.get(f"/solution/{played(EASY_DEAL, EASY_WIN).replay_code()}/")
    link(laptop, phone)
    assert "Won with help" in laptop.start(EASY_DEAL, EASY_WIN).text


def test_a_damaged_game_comes_along_to_be_discarded(laptop, phone):
    game = phone.start("1", "1a").inputs["game"]
    phone.start("2", "1a")
    ShelvedGame.objects.update(saved="{")
    link(laptop, phone)
    laptop.post("/discard/", discard=game)
    assert list(Record.objects.values_list("deal_id", flat=True)) == ["2"]


@pytest.mark.parametrize("limit", ["MOST_LOADED_GAMES", "MOST_LOADED_RECORDS"])
def test_a_join_with_no_room_for_everything_changes_nothing(laptop, phone, monkeypatch, limit):
    with_a_past(laptop, 10)
    with_a_past(phone, 20)
    address = invite(laptop)
    before = all_rows()
    with monkeypatch.context() as patch:
        patch.setattr(datafile, limit, 3)
        page = phone.post(address)
    assert (page.code, "Nothing was changed" in page.text) == (409, True)
    assert all_rows() == before
    assert "data-shared" in phone.post(address, htmx=False).board


@pytest.mark.parametrize("newer", [0, 1])
def test_a_save_from_a_newer_release_is_not_joined(laptop, phone, newer):
    for each in laptop, phone:
        each.start("1", "1a")
    address = invite(laptop)
    row = Session.objects.get(pk=(laptop, phone)[newer].transport.cookies["freecell_session"].value)
    row.session_data = row.session_data.replace('"version":2', '"version":99')
    row.save()
    before, page = all_rows(), phone.post(address)
    assert (page.code, "newer version" in page.text, all_rows()) == (409, True, before)


def test_moves_that_waited_through_a_join_and_a_cut_find_their_game(laptop, phone):
    laptop.start("1", "1a")
    phone.start("2", "1a")
    waiting = Sender(phone).do("2b")
    link(laptop, phone)
    waiting.send_all()
    assert ("2", waiting.game.turns) in held(laptop)[0]
    waiting.do("3c")
    laptop.post("/devices/cut-off/")
    waiting.send_all()
    assert ("2", waiting.game.turns) in held(phone)[0]
    assert ("2", waiting.game.turns) not in held(laptop)[0]


@pytest.mark.parametrize("route", ["/devices/cut-off/", "/devices/clear/"])
def test_a_request_under_way_cannot_write_after_its_device_was_cut_off(laptop, phone, route):
    link(laptop, phone)
    slow = SessionStore(phone.transport.cookies["freecell_session"].value)
    slow["note"] = "late"
    laptop.post(route)
    with pytest.raises(Conflict):
        slow.save()


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_devices_do_a_join_loses_no_line_and_counts_no_win_twice(seed):
    chance, devices = random.Random(seed), [Player() for _ in range(3)]

    def data(player):
        return json.loads(player.get("/stats/download/").text)

    for _ in range(30):
        one, other = chance.sample(devices, 2)
        one.get("/")
        match chance.choice(["move"] * 4 + ["deal", "undo", "part", "part", "join", "join"]):
            case "move":
                one.post("/move/", move=chance.choice("12345678") + chance.choice("abcd"))
            case "deal":
                one.start(EASY_DEAL, chance.choice(["", OPENING, EASY_WIN]))
            case "undo":
                one.post("/undo/")
            case "part":
                one.post(chance.choice(["/devices/leave/", "/devices/cut-off/"]))
            case "join":
                before = [data(one), data(other)]
                other.post(invite(one), htmx=False)
                after, records = data(one), [r for each in before for r in each["records"]]
                assert {r["game_id"] for r in records} == {r["game_id"] for r in after["records"]}
                won = {r["game_id"] for r in records if r["result"] == "won"}
                assert one.get("/")["wins"] == one.figures()["won"] == str(len(won))
                for game in (game for each in before for game in each["games"]):
                    kept = (g["turns"] for g in after["games"] if g["deal_id"] == game["deal_id"])
                    is_over = (game["line_of"] or game["id"]) in won or not game["turns"]
                    assert is_over or any(turns.startswith(game["turns"]) for turns in kept)
