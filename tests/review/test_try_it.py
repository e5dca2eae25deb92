"""Trying a moment of a review, with no script."""

from html import unescape

import pytest

from game.review import progress
from game.review.findings import Kind
from game.review.try_it import MOST_MOVES
from game.solver import Verdict
from tests.review.games import reviewed
from tests.review.pages import address, frames_on, review
from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN, LOST_DEAL, played
from tests.support.playing import is_helped
from tests.support.rows import all_rows

LOST = played("1", DEAD_END)
WON = played(EASY_DEAL, EASY_WIN)


def press(player, **fields):
    """Sends the table's form, which is the page's first."""
    return player.post(player.screen.having("action")[0]["action"], htmx=False, **fields)


def open_at(player, game, step, **query):
    return player.get(f"{address(game)}try/", step=step, **query)


@pytest.mark.parametrize("elsewhere", [False, True], ids=["this worker", "another worker"])
def test_a_hint_is_the_better_move_at_each_moment(player, elsewhere):
    review(player, LOST)
    moments = reviewed(LOST).moments()
    assert moments
    for moment in moments:
        if elsewhere:
            progress._kept.clear()
        page = player.post(address(LOST), step=moment.number - 1, htmx=False)
        assert page.piles["1"] == list(moment.before.columns[0])
        assert press(player, do="hint").inputs["hinted"] == moment.explanation.line[0].code
    assert all_rows() == {}


def test_hints_win_in_the_better_lines_moves_and_no_game_is_touched(player):
    player.start("1", DEAD_END)
    review(player, LOST)
    moment, before = reviewed(LOST).moments()[-1], all_rows()
    page = player.post(address(LOST), step=moment.number - 1, htmx=False)
    for _ in range(2 * len(moment.explanation.line)):
        if page["state"] != "won":
            page = press(player, do="hint")
    assert f"You won from there in {len(moment.explanation.line)} moves." in page.text
    assert page.link("/review/") == f"{address(LOST)}?step={moment.number - 1}"
    assert "Next: " not in page.text
    assert all_rows() == before


def test_off_the_line_a_hint_searches_once_and_is_help(player):
    player.start(EASY_DEAL, "75")
    open_at(player, played(EASY_DEAL, " ".join(EASY_WIN.split()[:20])), 20)
    assert not is_helped(player)
    plan = press(player, do="hint").inputs["plan"]
    for _ in range(4):
        assert press(player, do="hint").inputs["plan"] == plan != ""
    assert is_helped(player)


def test_undo_takes_back_a_turn_with_its_auto_play_and_a_win_is_compared(player):
    *_, last = EASY_WIN.split()
    start = open_at(player, WON, 29)
    assert "the same as in the original game" in press(player, command=last).text
    assert press(player, do="undo").piles == start.piles


def test_with_auto_play_off_finish_is_offered(player):
    player.post("/settings/", autoplay="off")
    open_at(player, WON, 29)
    assert press(player, command=EASY_WIN.split()[-1])["state"] == "playing"
    assert "finish" in player.screen.offered("do")
    assert press(player, do="finish")["state"] == "won"


def test_a_try_that_is_lost_anew_offers_nothing_that_would_change_the_stored_game(player):
    open_at(player, LOST, 0, played=LOST.turns.replace(" ", ""))
    page = press(player, do="hint")
    assert "Undo or Restart" in page.status
    assert not page.having("formaction")


@pytest.mark.parametrize("by_review", [True, False], ids=["from the review", "by its address"])
def test_a_position_that_is_lost_already_says_so_and_offers_the_last_winnable(player, by_review):
    (losing,) = reviewed(LOST).of_kind(Kind.LOSING)
    if by_review:
        page = player.post(address(LOST), step=losing.number, htmx=False)
        assert ("cannot be won" in page.text, "Your move" in page.text) == (True, False)
    else:
        open_at(player, LOST, losing.number)
    page = press(player, do="hint")
    assert "already lost" in page.status
    (step,) = page.offered("step")
    page = player.post(address(LOST), step=step, htmx=False)
    assert page.piles == open_at(player, LOST, losing.number - 1).piles
    assert "cannot be won" not in page.text


def test_a_deal_that_could_never_be_won_offers_no_other_turn(player):
    page = player.post(address(played(LOST_DEAL, "1a")), step=1, htmx=False)
    assert ("however it is played" in page.text, page.offered("step")) == (True, [])


def test_the_deal_is_not_called_unwinnable_without_proof(player):
    review(player, LOST)
    report = progress.so_far(LOST.replay_code())
    report.verdicts = [*[Verdict.UNKNOWN] * 4, Verdict.LOST]
    page = player.post(address(LOST), step=4, htmx=False)
    assert ("cannot be won" in page.text, "however it is played" in page.text) == (True, False)


def test_during_the_better_line_it_starts_from_the_cards_on_show(player):
    step = reviewed(LOST).moments()[-1].number - 1
    shown = review(player, LOST, step=step, ahead=3)
    (field,) = (each for each in shown.elements if each.get("id") == "try-ahead")
    page = player.post(address(LOST), step=step, ahead=field["value"], htmx=False)
    assert (page.piles, page["moves"], "Your move" in page.status) == (shown.piles, "0", True)
    better = frames_on(shown)[1][-1][3]["better"]
    assert press(player, do="hint").inputs["hinted"] == better
    press(player, do="hint")
    assert press(player, do="restart").piles == shown.piles


@pytest.mark.parametrize(("step", "offered"), [(29, True), (30, False)])
def test_it_is_not_offered_at_a_won_position(player, step, offered):
    (button,) = (e for e in review(player, WON, step=step).elements if e.get("id") == "try")
    assert ("hidden" not in button) == offered


def test_it_keeps_the_way_back_to_a_linked_game(player):
    page = player.post(address(LOST) + "?back=/deal/617/", step=0, htmx=False)
    page = press(player, command="1a")
    assert page.link("/deal/") == "/deal/617/"
    assert player.get(unescape(page.link("/review/"))).link("/deal/") == "/deal/617/"


def test_a_try_that_is_full_refuses_a_move_and_keeps_the_rest(player):
    moves = "6S1a" + "6Sab6Sba" * (MOST_MOVES // 2 - 1) + "6Sab"
    open_at(player, LOST, 0, played=moves)
    page = press(player, command="ba")
    assert ("limited to" in page.status, page["moves"]) == (True, str(MOST_MOVES))


@pytest.mark.parametrize("field", ["played", "better", "plan"])
@pytest.mark.parametrize("moves", ["6S1", "XX1a", "6Sab" * 700])
def test_unreadable_moves_are_refused(player, field, moves):
    assert open_at(player, LOST, 0, **{field: moves}).code == 400


def test_illegal_moves_are_refused_and_a_false_line_is_not_hinted(player):
    assert open_at(player, LOST, 0, played="KS1h").code == 400
    open_at(player, LOST, 0, better="KS1h")
    assert press(player, do="hint").inputs["hinted"] != "KS1h"
