"""What becomes of all that two browsers held when they join."""

import random

import pytest
from django.contrib.sessions.models import Session

from game.models import Deal, Try
from game.storage import merging, records
from game.storage.tries import game_of
from tests.support.devices import invite, is_linked, link, with_a_past
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import download, load
from tests.support.records import held, tries
from tests.support.rows import all_rows
from tests.support.sampling import partly

pytestmark = pytest.mark.django_db

OPENING, REST = EASY_WIN[:8], EASY_WIN[9:]


def test_both_have_the_game_and_all_that_either_held(laptop, phone):
    playing, _ = with_a_past(laptop, 10), with_a_past(phone, 20)
    both = tuple(sorted(a + b) for a, b in zip(held(laptop), held(phone), strict=True))
    page = link(laptop, phone)
    assert (page.piles, page["wins"]) == (playing.piles, "2")
    assert "It added 3 deals to your records." in page.status
    assert held(laptop) == held(phone) == both
    assert laptop.figures() == phone.figures()
    assert (laptop.figures()["played"], laptop.figures()["won"]) == ("7", "1")
    assert Session.objects.count() == 1


def test_two_new_browsers_get_the_deal_that_was_on_show(laptop, phone):
    shown = laptop.get("/deal/617/")
    laptop.screen = None
    address = invite(laptop, "?back=/deal/617/")
    assert phone.post(address, htmx=False).piles == shown.piles
    assert phone.play("1a").piles == laptop.get("/deal/617/").piles


def test_a_new_browser_that_makes_the_code_gets_the_others_game(laptop, phone):
    playing = phone.start("1", "1a")
    assert link(laptop, phone).piles == laptop.screen.piles == playing.piles


def test_a_device_that_joins_elsewhere_takes_a_copy_and_not_its_company(laptop, phone):
    tablet = Player()
    laptop.start("1", "1a")
    tablet.start("2", "1a")
    link(laptop, phone)
    link(tablet, phone)
    assert [len(held(each)[0]) for each in (laptop, phone, tablet)] == [1, 2, 2]
    assert not is_linked(laptop)


def test_joining_turns_saving_on_and_an_old_cookie_cannot_turn_it_off_for_all(laptop, phone):
    phone.post("/settings/", saving="off")
    phone.start("1", "1a")
    address = invite(laptop)
    assert "Turn saving on and link this device" in phone.get(address).text
    phone.post(address, htmx=False)
    assert phone.transport.cookies["freecell_session"]["max-age"]
    assert "freecell_saving" not in phone.transport.cookies
    phone.transport.cookies["freecell_saving"] = "off"
    phone.play("2b")
    assert '"_session_expiry":0' not in Session.objects.get().session_data
    assert is_linked(phone)
    assert "Saving is on" in phone.get("/settings/data/").text


@pytest.mark.parametrize("guest", [0, 1])
def test_joining_again_counts_nothing_twice_and_keeps_both_ways_of_a_game(laptop, phone, guest):
    with_a_past(laptop, 10)
    link(laptop, phone)
    phone.post("/devices/leave/")
    laptop.play("2b")
    tab = phone.another_tab()
    tab.play("3b")
    ways = sorted({*held(laptop)[0], *held(phone)[0]})
    ended, seen = held(laptop)[1], [laptop.screen.inputs, tab.screen.inputs]
    assert seen[0] == seen[1]
    link(*((laptop, phone) if guest else (phone, laptop)))
    assert held(laptop) == (ways, ended)
    assert laptop.get("/")["wins"] == "1"
    assert tab.post("/move/", move="4c").code == 409


@pytest.mark.parametrize("guest", [0, 1])
def test_a_game_won_on_one_keeps_the_others_own_moves(laptop, phone, guest):
    laptop.start(EASY_DEAL, OPENING)
    link(laptop, phone)
    phone.post("/devices/leave/")
    laptop.play(REST)
    phone.play("2d")
    ways, _ = held(phone)
    link(*((laptop, phone) if guest else (phone, laptop)))
    assert held(laptop) == (ways, [(EASY_DEAL, "won")])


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
    before, file = held(laptop), download(laptop)
    load(phone, file)
    assert link(laptop, phone).status == "This device is now linked."
    assert (held(phone), phone.get("/")["wins"]) == (before, "1")


def test_a_try_is_still_ones_own_after_passing_through_another_device(laptop, phone):
    laptop.start(EASY_DEAL, OPENING)
    link(laptop, phone)
    phone.post("/devices/leave/")
    phone.play("2d")
    ways, _ = held(phone)
    link(Player(), phone)
    laptop.play(REST)
    link(laptop, phone)
    assert held(phone)[0] == ways


def test_a_join_in_the_middle_of_a_load_does_not_cut_it_short(laptop, phone, monkeypatch):
    elsewhere = Player()
    for deal in "123":
        elsewhere.post("/discard/", discard=elsewhere.start(deal, "1a").inputs["game"])
    file, waiting = download(elsewhere), [invite(laptop)]
    monkeypatch.setattr(merging, "TRIES_AT_ONCE", 1)
    monkeypatch.setattr(
        merging, "let_others_write", lambda _: waiting and phone.post(waiting.pop())
    )
    load(laptop, file)
    assert phone.figures()["lost"] == "3"


def test_a_damaged_game_comes_along_to_be_discarded(laptop, phone):
    game = phone.start("1", "1a").inputs["game"]
    phone.start("2", "1a")
    Try.objects.filter(game_id=game).update(turns="{")
    link(laptop, phone)
    laptop.post("/discard/", discard=game)
    assert list(Deal.objects.values_list("deal_id", flat=True)) == ["2"]


@pytest.mark.parametrize("limit", ["MOST_UNFINISHED", "MOST_DEALS", "MOST_TRIES"])
def test_a_join_with_no_room_for_everything_changes_nothing(laptop, phone, monkeypatch, limit):
    with_a_past(laptop, 10)
    with_a_past(phone, 20)
    address = invite(laptop)
    before = all_rows()
    with monkeypatch.context() as patch:
        patch.setattr(records, limit, 3)
        page = phone.post(address)
    assert (page.code, "Nothing was changed" in page.text) == (409, True)
    assert all_rows() == before
    assert "data-shared" in phone.post(address, htmx=False).board


def test_what_both_have_needs_no_room(laptop, phone, monkeypatch):
    with_a_past(laptop, 10)
    link(laptop, phone)
    phone.post("/devices/leave/")
    for limit, most in ("MOST_UNFINISHED", 2), ("MOST_DEALS", 4), ("MOST_TRIES", 4):
        monkeypatch.setattr(records, limit, most)
    assert link(laptop, phone).status == "This device is now linked."


def test_a_table_that_the_join_does_not_concern_is_left_alone(laptop, phone):
    laptop.start("1", "1a")
    dealt = laptop.start("2")
    phone.start(EASY_DEAL, EASY_WIN)
    assert link(laptop, phone).inputs == dealt.inputs


@pytest.mark.parametrize("newer", [0, 1])
def test_a_save_from_a_newer_release_is_not_joined(laptop, phone, newer):
    for each in laptop, phone:
        each.start("1", "1a")
    address = invite(laptop)
    row = Session.objects.get(pk=(laptop, phone)[newer].transport.cookies["freecell_session"].value)
    row.session_data = row.session_data.replace('"version":3', '"version":99')
    row.save()
    before, page = all_rows(), phone.post(address)
    assert (page.code, "newer version" in page.text, all_rows()) == (409, True, before)


@pytest.mark.parametrize("seed", partly(1, 4))
def test_whatever_the_devices_do_a_join_loses_no_move_and_counts_no_win_twice(seed):
    chance, devices = random.Random(seed), [Player() for _ in range(3)]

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
                before = tries(one) + tries(other)
                other.post(invite(one), htmx=False)
                after, won = tries(one), {each.win for each in before if each.state == "won"}
                assert {each.win for each in after if each.state == "won"} == won
                assert one.get("/")["wins"] == str(len(won))
                kept = [(each.address, game_of(each).turns) for each in after]
                for each in before:
                    turns = game_of(each).turns
                    assert any(at == each.address and own.startswith(turns) for at, own in kept)
