"""Which of a player's wins is sent and compared, and what is said of how each was won."""

import pytest

from game.formats import links
from game.formats.export import write_board
from game.models import Try
from game.words import challenges
from tests.support.challenges import (
    CLEAN,
    DAY,
    FIRST,
    OLD_LINK,
    REST,
    headline,
    lines,
    link_to,
    longer,
    path,
    scores,
    shared,
    to_beat,
    undo_to_the_detours,
    words_in,
)
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("no_solver")]

SECOND_TRY = "try 2, without Undo, without help"


def sent_by_a_friend(moves):
    friend = Player()
    friend.start(EASY_DEAL, moves)
    return friend, path(shared(friend))


@pytest.mark.parametrize("detours", [(2, 0), (0, 2)], ids=["better", "worse"])
def test_both_friends_are_told_the_same_whichever_win_came_last(player, detours):
    friend, sent = sent_by_a_friend(longer())
    player.get(sent)
    player.play(longer(detours[0]))
    player.post("/restart/")
    panel = player.play(longer(detours[1]))
    from_the_panel = shared(player)
    player.start("1", "1a")
    both = player.get(sent)
    assert scores(both) == {"own": 76, "rival": 78}
    assert path(lines(both)) == path(from_the_panel)
    theirs = friend.get(path(lines(both)))
    assert scores(theirs) == {"own": 78, "rival": 76}
    if detours[0]:
        assert headline(both) == "You beat your friend by 2 moves. Your win came on try 2."
        assert headline(panel) == headline(both)
        assert headline(theirs) == (
            "Your friend beat you by 2 moves. Your friend’s win came on try 2."
        )
    else:
        assert headline(both) == "You beat your friend by 2 moves."
        assert headline(panel) == f"Your best for this deal is 76 moves. {headline(both)}"
        assert headline(theirs) == "Your friend beat you by 2 moves."


def test_every_share_sends_the_best_win_and_says_when_that_is_another(player):
    best = player.start(EASY_DEAL, EASY_WIN)
    sent = shared(player)
    assert "Share sends" not in best.text
    assert not words_in(player.get(best.link("/share/")), "#which-win")
    worse = player.start(EASY_DEAL, longer())
    assert words_in(worse, "#comparison") == ["Your best for this deal is 76 moves."]
    assert "Share sends your best win" in worse.text
    name, replay = worse.inputs["game"], worse.link("/replay/")
    for query in ({}, {"of": name}, {"won": name}, {"replay": replay.split("/")[2]}):
        page = player.get("/share/", **query)
        assert (lines(page), page.link("/replay/")) == (sent, replay)
        assert words_in(page, "#which-win")[0].endswith("of your win in 78 moves.")


def test_the_try_and_undo_are_said_of_both_players(player):
    _, sent = sent_by_a_friend(longer())
    assert f"78 moves ({CLEAN})." in player.get(sent).status
    player.play("1a")
    player.post("/restart/")
    player.play(FIRST)
    player.post("/undo/")
    both = player.get(player.play(EASY_WIN).link("/challenge/"))
    mine = "try 2, with Undo, without help"
    assert words_in(both, ".scores dd") == [
        *("76", "try 2", "with Undo", "without help"),
        *("78", "first try", "without Undo", "without help"),
    ]
    assert lines(both)[1:4] == [
        f"Won in 76 moves ({mine}).",
        f"Your win took 78 moves ({CLEAN}).",
        "See both results:",
    ]
    assert headline(both).endswith("Your win came on try 2. Only you used Undo.")


def test_an_old_link_says_nothing_of_the_try_or_undo(player):
    assert "in 78 moves (without help)." in player.get(OLD_LINK).status
    player.play("1a")
    player.post("/undo/")
    both = player.get(player.play(EASY_WIN).link("/challenge/"))
    assert headline(both) == "You beat your friend by 2 moves."
    assert words_in(both, ".scores dd")[-2:] == ["78", "without help"]


def test_a_win_from_an_earlier_release_says_nothing_of_undo(player):
    player.start(EASY_DEAL, EASY_WIN)
    Try.objects.update(undos=None)
    assert shared(player)[1] == "Won in 76 moves (first try, without help)."


def test_two_friends_who_win_by_the_same_moves_have_a_tie(player):
    friend, sent = sent_by_a_friend(EASY_WIN)
    player.start(EASY_DEAL, EASY_WIN)
    own = path(shared(player))
    for each, theirs, ours in ((player, sent, own), (friend, own, sent)):
        assert headline(each.get(theirs)) == "A tie: you and your friend both took 76 moves."
        assert "your own win" in each.get(ours).status


@pytest.mark.parametrize("undos", [0, None], ids=["a new win", "a win as old as the link"])
def test_an_old_link_with_the_same_moves_is_a_tie(player, undos):
    player.start(EASY_DEAL, longer())
    Try.objects.update(undos=undos)
    both = player.get(OLD_LINK)
    assert headline(both) == "A tie: you and your friend both took 78 moves."
    assert ("you sent yourself" in both.text) == (undos is None)


@pytest.mark.parametrize("by", ["another try", "undo"])
def test_ones_own_link_is_known_after_the_win_has_been_bettered(player, by):
    player.start(EASY_DEAL, longer())
    sent = path(shared(player))
    if by == "undo":
        undo_to_the_detours(player)
        player.play(REST)
    else:
        player.start(EASY_DEAL, EASY_WIN)
    player.start("1", "1a")
    page = player.get(sent)
    assert ("your own win" in page.status, lines(page)[1][:9]) == (True, "Won in 76")


@pytest.mark.parametrize("way", ["its link", "Records"])
def test_a_win_is_shared_while_its_try_is_undone_and_played_another_way(player, way):
    player.start(EASY_DEAL, EASY_WIN)
    sent = shared(player)
    undo_to_the_detours(player)
    player.play("ab")
    in_records = player.get(f"/stats/deal/{EASY_DEAL}/").link("/share/")
    page = player.get(path(sent) if way == "its link" else in_records)
    assert (page.code, lines(page)) == (200, sent)


def test_a_result_is_sent_for_the_day_that_was_played_or_answered(player, easy_daily):
    player.start(EASY_DEAL, EASY_WIN)
    player.get(f"/daily/{DAY}/")
    player.play(longer())
    sent = shared(player)
    assert sent[:2] == ["FreeCell daily deal, 14 March 2026", f"Won in 76 moves ({CLEAN})."]
    assert path(lines(player.get(link_to(day=DAY)))) == path(sent)


def test_a_daily_winners_reply_reaches_a_friend_who_won_by_number(player, easy_daily):
    friend, sent = sent_by_a_friend(longer())
    player.get(f"/daily/{DAY}/")
    player.play(EASY_WIN)
    assert scores(friend.get(path(lines(player.get(sent))))) == {"own": 78, "rival": 76}


def test_a_board_is_shared_by_its_best_win_too(player):
    player.post("/import/", text=write_board(played(EASY_DEAL, "").position))
    for moves in (longer(), EASY_WIN, longer(2)):
        player.post("/restart/")
        player.play(moves)
    assert shared(player)[1] == f"Won in 76 moves ({SECOND_TRY})."


def test_an_imported_win_neither_answers_a_challenge_nor_hides_ones_own(player):
    player.post("/import/", text=f"#{EASY_DEAL}\n{EASY_WIN}", dialect="modern")
    assert to_beat(player.get(OLD_LINK)) == 78
    player.play(longer(2))
    player.post("/import/", text=f"#{EASY_DEAL}\n{EASY_WIN}", dialect="modern")
    assert shared(player)[1] == "Won in 80 moves (first try, without Undo, with help)."


def test_a_win_that_has_lost_its_moves_is_passed_over(player):
    lost = player.start(EASY_DEAL, EASY_WIN).inputs["game"]
    player.start(EASY_DEAL, longer())
    Try.objects.filter(game_id=lost).update(replay="")
    assert shared(player)[1] == f"Won in 78 moves ({SECOND_TRY})."
    assert player.get("/share/", won=lost).code == 404


@pytest.mark.parametrize(
    ("own", "rival", "said"),
    [
        ({"moves": 70}, {"which_try": 3, "helped": True}, ""),
        ({"moves": 70, "which_try": 2}, {"which_try": 2}, ""),
        ({"moves": 70, "which_try": 2}, {"which_try": 0}, "Your win came on try 2."),
        ({"moves": 70, "used_undo": True}, {"used_undo": None}, ""),
        (
            {"moves": 70, "used_undo": True, "helped": True},
            {},
            "Only you used Undo. Only you had help.",
        ),
        ({"moves": 90}, {"borrowed": True}, "Only your friend used copied moves."),
        ({"moves": 90, "helped": True}, {"helped": True}, ""),
        ({"helped": True}, {"used_undo": True}, "Only you had help. Only your friend used Undo."),
    ],
)
def test_the_headline_names_what_made_it_easier_for_whoever_is_not_behind(own, rival, said):
    clean = links.parse_challenge_code(link_to(which_try=1, used_undo=False).split("/")[2])
    assert challenges.advantages(clean._replace(**own), clean._replace(**rival)) == said
