"""What becomes of a try that two browsers both hold, when one loads the other's file."""

import json
import random

import pytest

from game import rules
from game.storage.tries import game_of
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import download, figures, load, unfinished
from tests.support.records import tries
from tests.support.rows import editing_the_session
from tests.support.sampling import partly

pytestmark = pytest.mark.django_db

BEGINNING, REST = EASY_WIN[:5], EASY_WIN[6:]


@pytest.fixture
def pair(player):
    """Two browsers that hold one unfinished game."""
    player.start(EASY_DEAL, BEGINNING)
    other = Player()
    load(other, download(player))
    other.get("/")
    return player, other


@pytest.fixture
def two_ways(pair):
    """The second browser, once the first has gone another way: its own try, then the other."""
    there, here = pair
    there.post("/undo/")
    there.play("7b")
    assert load(here, download(there)).status == "Deals added: 0. Tries added: 1."
    return here, *unfinished(here)


def win(player, game_id):
    """By Undo, so that it is still the same try."""
    player.get("/")
    page = player.post("/resume/", resume=game_id)
    while page["moves"] != "0":
        page = player.post("/undo/")
    return player.play(EASY_WIN)


def states(player):
    return sorted(each.state for each in tries(player))


@pytest.mark.parametrize("moved_on", [False, True], ids=["won on the table", "won earlier"])
@pytest.mark.parametrize("left", [False, True], ids=["on the table", "left"])
@pytest.mark.parametrize("way", ["straight on", "back again"])
def test_a_try_won_there_is_only_won(pair, way, left, moved_on):
    there, here = pair[::-1] if way == "back again" else pair
    there.play(REST)
    for each in [there] * moved_on + [here] * left:
        each.post("/new/", rev=None)
    for _ in range(2):
        load(here, download(there))
        assert figures(here, "played won lost") == ["1", "1", "0"]
        assert (states(here), unfinished(here), here.get("/")["wins"]) == (["won"], [], "1")


@pytest.mark.parametrize("made", ["here", "there, and undone"])
def test_other_moves_outlast_a_win_elsewhere(pair, made):
    there, here = pair
    own = (here if made == "here" else there).play("1d")
    if made != "here":
        load(here, download(there))
        there.post("/undo/")
    there.play(REST)
    load(here, download(there))
    assert (here.get("/").piles, here.screen["wins"]) == (own.piles, "1")
    assert states(here) == ["unfinished", "won"]


@pytest.mark.parametrize("first", ["", "/undo/", "/restart/", "afresh"])
@pytest.mark.parametrize("ending", ["won", "lost"])
def test_an_old_file_brings_back_no_try_that_has_ended(pair, ending, first):
    there, here = pair
    old = download(there)
    if first == "afresh":
        there.post("/afresh/")
        there.play(BEGINNING[:2])
        load(here, old := download(there))
    elif first:
        there.post(first)
    if ending == "won":
        win(there, unfinished(there)[0])
    for each in unfinished(there):
        there.post("/discard/", discard=each)
    for player, file in ((there, old), (here, download(there)), (here, old)):
        load(player, file)
        assert (unfinished(player), figures(player, f"played {ending}")) == ([], ["1", "1"])


@pytest.mark.parametrize("ending", ["won", "given up"])
def test_moves_that_wait_for_redo_outlast_an_ending_elsewhere(pair, ending):
    there, here = pair
    own = here.play("1d")
    here.post("/restart/")
    there.play(REST) if ending == "won" else there.post("/discard/", discard=unfinished(there))
    load(here, download(there))
    assert (len(unfinished(here)), figures(here, "lost")) == (1, ["0"])
    here.get("/")
    assert [here.post("/redo/") for _ in range(3)][-1].piles == own.piles


def test_a_way_given_up_stays_so_and_the_deal_is_lost_when_each_browser_gave_up_one(
    two_ways, player
):
    here, own, other = two_ways
    load(player, download(here))
    here.post("/discard/", discard=other)
    load(here, download(player))
    assert unfinished(here) == [own]
    player.post("/discard/", discard=unfinished(player)[1])
    load(here, download(player))
    assert (unfinished(here), figures(here, "played lost")) == ([], ["1", "1"])


def test_a_try_is_carried_on_by_its_own_copy_and_no_other(pair):
    there, here = pair
    here.post("/afresh/")
    fresh = here.play(BEGINNING[:2])
    further = there.play("1d")
    load(here, download(there))
    assert here.get("/").inputs == fresh.inputs
    assert len(tries(here)) == 2
    assert load(Player(), download(here)).status == "Deals added: 1. Tries added: 2."
    assert here.post("/resume/", resume=further.inputs["game"]).piles == further.piles


def test_the_same_moves_made_in_both_are_one_try(player):
    other = Player()
    for each in (player, other):
        each.start("1", "1a")
    load(player, download(other))
    assert unfinished(player) == [player.get("/").inputs["game"]]


def test_an_import_won_there_is_not_left_unfinished(player):
    player.post("/import/", text=f"#{EASY_DEAL}\n# dialect: modern\n{BEGINNING}")
    other = Player()
    load(other, download(player))
    assert len(unfinished(other)) == 1
    player.play(REST)
    load(other, download(player))
    assert unfinished(other) == []


@pytest.mark.parametrize(("own_move", "lost"), [("", "1"), ("1d", "0")])
def test_a_try_given_up_there_is_lost_unless_it_went_on_here(pair, own_move, lost):
    there, here = pair
    if own_move:
        here.play(own_move)
    there.post("/discard/", discard=unfinished(there))
    for one, other in (pair[::-1], pair):
        load(one, download(other))
        assert (figures(one, "lost"), len(unfinished(one))) == ([lost], 1 - int(lost))


def test_two_ways_are_one_deal_and_are_loaded_once(two_ways, player):
    here, own, other = two_ways
    assert load(here, download(player)).status == "Deals added: 0. Tries added: 0."
    assert (unfinished(here), figures(here, "played")) == ([own, other], ["1"])
    assert here.get("/").piles["a"] != here.post("/resume/", resume=other).piles["a"]
    assert here.screen.piles == player.screen.piles

    load(player, download(here))
    assert (len(unfinished(player)), figures(player, "played")) == (2, ["1"])


@pytest.mark.parametrize("which", [0, 1])
def test_a_win_by_either_way_is_at_the_first_try(two_ways, which):
    here, *ways = two_ways
    assert win(here, ways[which])["wins"] == "1"
    assert figures(here, "played won lost first-try-rate") == ["1", "1", "0", "100%"]


def test_one_try_won_in_both_by_the_same_moves_is_one_win(pair):
    for each in pair:
        each.play(REST)
    for one, other in (pair, pair[::-1]):
        load(one, download(other))
        assert (one.get("/")["wins"], states(one)) == ("1", ["won"])


@pytest.mark.parametrize("order", [1, -1])
def test_a_deal_is_lost_only_with_its_last_way(two_ways, order):
    here, *ways = two_ways
    for way, lost in zip(ways[::order], "01", strict=True):
        here.post("/discard/", discard=way)
        assert figures(here, "played lost") == ["1", lost]


@pytest.mark.usefixtures("coach")
@pytest.mark.parametrize("then", ["left", "given up", "left, then given up"])
def test_help_on_either_way_marks_the_deal(two_ways, then):
    here, own, other = two_ways
    here.get("/")
    here.post("/can-i-win/")
    if "left" in then:
        here.post("/new/")
    if "given up" in then:
        here.post("/discard/", discard=own)
    win(here, other)
    assert figures(here, "won unhelped") == ["1", "0"]


@pytest.mark.usefixtures("coach")
@pytest.mark.parametrize("when", ["on the table", "left", "already won"])
def test_help_only_in_the_file_marks_the_deal(pair, when):
    there, here = pair
    there.post("/can-i-win/")
    game_id = here.screen.inputs["game"]
    {"left": lambda: here.post("/new/"), "already won": lambda: here.play(REST)}.get(when, str)()
    load(here, download(there))
    if when != "already won":
        win(here, game_id)
    assert figures(here, "won unhelped") == ["1", "0"]


@pytest.mark.usefixtures("coach")
def test_help_after_a_win_is_no_part_of_it(player):
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/undo/")
    player.post("/can-i-win/")
    other = Player()
    load(other, download(player))
    assert figures(other, "won unhelped") == ["1", "1"]


def test_settings_are_merged_one_by_one(player):
    player.post("/settings/", theme="dark", suits="four", hand="left", autoplay="off", saving="off")
    other = Player()
    other.post("/settings/", sound="off", theme="light", hand="left")
    other.post("/settings/", hand="right")
    said = load(other, download(player)).status
    assert "Copied 2 settings from the file. Kept 2 settings that you chose here." in said
    expected = {"sound": "off", "theme": "light", "hand": "right", "saving": "on"}
    expected |= {"suits": "four", "autoplay": "off"}
    assert expected.items() <= json.loads(download(other))["settings"].items()


def test_a_setting_from_a_file_gives_way_only_to_a_later_choice(player):
    other = Player()
    for theme in ("dark", "system", "light"):
        player.post("/settings/", theme=theme)
        assert "Copied 1 setting" in load(other, download(player)).status
        load(other, download(Player()))
        assert f'data-theme="{theme}"' in other.get("/").text


def test_version_1s_untouched_settings_are_not_choices(player):
    player.post("/settings/", theme="dark")
    file = download(player)
    player.post("/settings/", sound="off")
    with editing_the_session() as session:
        session.clear()
        session["settings"] = json.loads(file)["settings"] | {"theme": "system", "sound": "off"}
    load(player, file)
    assert {'data-theme="dark"', 'data-sound="off"'} <= set(player.get("/").text.split())


@pytest.mark.parametrize("seed", partly(1, 3))
def test_whatever_two_browsers_do_a_load_loses_no_move_and_a_second_changes_nothing(seed, pair):
    chance = random.Random(seed)

    def held(player):
        return sorted((each.game_id, each.turns, each.moves) for each in tries(player))

    for _ in range(30):
        one, other = chance.sample(pair, 2)
        table = one.get("/").inputs
        deed = chance.choice(["move", "move", "undo", "resume", "load"])
        game = next(game_of(each) for each in tries(one) if each.game_id == table["game"])
        if deed == "move" and (moves := rules.legal_moves(game.position)):
            move = chance.choice(moves)
            one.post("/move/", card=move.card, to=move.target)
        elif deed == "undo":
            one.post("/undo/")
        elif deed == "resume":
            one.post("/resume/", resume=chance.choice(unfinished(one)))
        elif deed == "load":
            before = tries(one) + tries(other)
            load(one, download(other))
            kept = held(one)
            assert all(any(k[1].startswith(each.turns) for k in kept) for each in before)
            load(one, download(other))
            assert (held(one), figures(one, "played lost")) == (kept, ["1", "0"])
