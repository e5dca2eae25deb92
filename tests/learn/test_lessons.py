import json
import re

import pytest

from game import rules
from game.formats.moves import parse_move
from game.learn.all_lessons import BASICS, LESSONS
from game.learn.strategy_lessons import STRATEGY
from game.rules.position import HOME
from game.solver import Verdict
from game.storage import rate_limits
from tests.learn import claims
from tests.support.rows import all_rows

# As each task reads, whatever its hints say.
WAYS = {
    "build": "21 61",
    "cell": "2c 21 c2",
    "home": "2h 4h 6b 6h",
    "column": "31 31 53",
    "run": "21 c3 42",
    "plan": "34 23 2d 2h",
    "keep-a-cell": "23 28 2d 2h",
    "make-room": "34 31 34",
    "low-cards": "5c 58 5h",
    "not-yet-home": "c4 7c 71 72",
}
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)


def here(player):
    """Where the table's form posts."""
    return next(each["action"] for each in player.screen.elements if each.get("id") == "table")


def send(player, **fields):
    return player.post(here(player), htmx=False, **fields)


def press(player, card, pile):
    send(player, pick=card)
    return send(player, pile=pile)


@pytest.mark.parametrize("lesson", BASICS, ids=lambda lesson: lesson.slug)
def test_a_lesson_on_the_moves_has_few_cards_and_none_twice_or_home(lesson):
    cards = [card for _, pile in lesson.start.piles() for card in pile]
    assert len(set(cards)) == len(cards) <= (5 if lesson in BASICS[:3] else 17)
    assert lesson.start.cards_home == 0


@pytest.mark.parametrize(
    ("lesson", "trap"), [*zip(STRATEGY, ["1d", "4a", "75", "4h"], strict=True)], ids=range(4)
)
def test_a_lesson_on_strategy_accepts_no_move_that_loses_and_says_so_of_its_trap(
    lesson, trap, search
):
    assert lesson.start.is_whole()
    for moves, progress in every_progress(lesson):
        position = progress.game.position
        assert search.verdict(position) is Verdict.WINNABLE
        for move in rules.legal_moves(position):
            if "would lose the game" in lesson.follow([*moves, move]).objection:
                assert search.verdict(position.shift(*move)) is Verdict.LOST
    assert "would lose the game" in lesson.follow([parse_move(lesson.start, trap)]).objection


@each_lesson
def test_the_first_move_is_shown_by_an_arrow_and_then_praised(player, lesson):
    page = player.get(f"/learn/{lesson.slug}/")
    first = parse_move(lesson.start, WAYS[lesson.slug][:2])
    assert page["hint"].startswith(first.card)
    assert "<b>Good.</b>" not in page.text
    page = send(player, command=WAYS[lesson.slug][:2])
    assert ("data-hint" in page.board, "<b>Good.</b>" in page.text) == (False, True)


def test_a_card_that_a_lesson_leaves_out_is_not_said_to_be_home(player):
    player.get("/learn/build/")
    assert send(player, command="find as").status == "The ace of spades is not on this table."


def every_progress(lesson):
    """Each position that the lesson can reach, with the moves that led there."""
    waiting = [()]
    while waiting:
        progress = lesson.follow(moves := waiting.pop())
        yield moves, progress
        if not progress.done:
            onward = [(*moves, move) for move in rules.legal_moves(progress.game.position)]
            waiting += [each for each in onward if not lesson.follow(each).objection]


def instruction(objection):
    """The card, its pile, its place and any purpose, as a player reads them."""
    _, why, advice, *purpose = claims.sentences_of(objection)
    assert why.endswith(" was taken back.")
    pile = "(?:column|cell) (.)"
    if found := re.fullmatch(rf"Send (..) home from {pile}\.", advice):
        return *found.groups(), HOME, " ".join(purpose)
    found = re.fullmatch(rf"Move (..)(?: and the cards on it)? from {pile} to {pile}\.", advice)
    return *found.groups(), " ".join(purpose)


def way_on(lesson, moves):
    """The hints from there to the end."""
    hint = lesson.follow(moves).hint
    return (hint, *way_on(lesson, [*moves, hint])) if hint else ()


@each_lesson
def test_wherever_a_slip_is_made_its_advice_is_true_and_is_accepted(lesson):
    for moves, progress in every_progress(lesson):
        position = progress.game.position
        assert progress.done == (len(moves) == len(WAYS[lesson.slug].split()))
        if progress.done:
            continue
        assert not lesson.follow([*moves, progress.hint]).objection
        tries = {move: lesson.follow([*moves, move]) for move in rules.legal_moves(position)}
        misses = [each for each in tries.values() if each.missed]
        for move, each in tries.items():
            assert not each.missed or claims.did(
                claims.sentences_of(each.objection)[0], position, move
            )
        if not misses:
            continue
        assert {(each.game, each.task) for each in misses} == {(progress.game, progress.task)}
        ((*advice, purpose),) = {instruction(each.objection) for each in misses}
        (meant,) = [move for move in rules.legal_moves(position) if list(move) == advice]
        onward = lesson.follow([*moves, meant])
        assert (onward.objection, onward.task == progress.task) == ("", False)
        if purpose:
            claims.check_purpose(purpose, position, way_on(lesson, moves))


def test_a_slip_in_the_middle_of_a_step_gets_that_positions_task_and_reason(player):
    player.get("/learn/home/")
    for move in ("2h", "4h", "68"):
        page = send(player, command=move)
    assert page.status == "Good. Now send the three of hearts home."
    assert send(player, command="task").status == "Now send the three of hearts home."
    page = send(player, command="8a")
    assert "Send the three of hearts home from column 6." in page.status
    assert send(player, command="6h").having("data-done")


@each_lesson
def test_a_second_hint_plays_the_move(player, lesson):
    player.get(f"/learn/{lesson.slug}/")
    for made in range(len(WAYS[lesson.slug].split())):
        assert send(player, do="hint")["moves"] == str(made)
        assert send(player, do="hint")["moves"] == str(made + 1)
    assert player.screen.having("data-done")


def finish(player, slug):
    player.get(f"/learn/{slug}/")
    for move in WAYS[slug].split():
        page = send(player, command=move)
    return page


def test_the_course_leads_to_a_gentle_deal_and_changes_nothing_on_the_way(player, search):
    player.post("/settings/", grade="hard")
    before = json.loads(player.get("/stats/download/").text)
    page = player.get("/learn/")
    for slug, way in WAYS.items():
        page = player.get(page.link(f"/learn/{slug}/"))
        for move in way.split():
            assert not page.having("data-done")
            page = send(player, command=move)
            assert page["outcome"] == "moved", (slug, move, page.status)
        assert page.having("data-done")
    before["practice"]["lessons"] = sorted(WAYS)
    assert json.loads(player.get("/stats/download/").text) == before
    page = player.post(page.having("action")[0]["action"], htmx=False, game=None, rev=None)
    assert "Difficulty: Easy." in page.status
    for _ in range(2):
        while page["state"] != "won":
            card, pile = player.post("/hint/")["hint"].split()
            page = player.post("/move/", card=card, to=pile)
        assert "New game (Easy)" in page.text
        page = player.post(page.having("formaction")[0]["formaction"])
        assert "Difficulty: Easy." in page.status
    assert "Difficulty: Hard" in player.post("/new/?as_before=1").status
    page = player.get("/learn/")
    assert (len(page.having("data-finished")), "Next lesson" in page.text) == (len(LESSONS), False)


def test_finished_lessons_are_ticked_until_saved_data_is_cleared(player):
    player.get("/learn/build/", played="8H217S61")
    send(player, command="undo")
    send(player, command="hint")
    send(player, command="1a")
    assert all_rows() == {}
    for slug in "build", "home", "build":
        finish(player, slug)
    page = player.get("/learn/")
    assert [each["href"] for each in page.having("data-finished")] == [
        "/learn/build/",
        "/learn/home/",
    ]
    assert "Next lesson: Use a free cell" in page.text
    assert "2 finished lessons" in player.get("/settings/data/").text
    player.post("/settings/clear/")
    assert "Start the first lesson" in player.get("/learn/").text


def test_a_lesson_can_be_finished_when_no_session_can_be_had(player, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setitem(
        rate_limits.LIMITS,
        "session",
        rate_limits.LIMITS["session"]._replace(at_once=0, each_second=0.001),
    )
    assert finish(player, "build").having("data-done")
    assert all_rows() == {}


def test_a_miss_is_taken_back_with_its_reason_and_may_be_tried_again(player):
    start = player.get("/learn/plan/").piles
    page = press(player, "8H", "d")
    assert (page["outcome"], page.piles) == ("refused", start)
    assert page.status == (
        "You put the eight of hearts in the last free cell. "
        "This task needs a different move, so yours was taken back. "
        "Move the jack of diamonds from column 3 to column 4. "
        "That gives the eight of hearts a card to go on."
    )
    assert "three of clubs" in press(player, "8H", "1").status
    assert press(player, "JD", "4").piles["4"][-1] == "JD"
    assert send(player, do="undo").piles == start
    assert send(player, do="hint")["hint"].startswith("JD")


def test_the_scripts_moves_are_kept_up_to_the_first_miss(player):
    player.get("/learn/build/")
    page = player.post("/learn/build/?played=8H217D5a7S61")
    assert (page["outcome"], page["turns"]) == ("refused", "8H21 ")


def test_a_lesson_leaves_the_game_and_the_settings_alone(player):
    player.start("1", "6a")
    player.post("/settings/", taps="one")
    player.get("/learn/home/")
    before = all_rows()
    page = press(player, "AH", "hH")
    assert page.piles["hH"] == ["AH"]
    assert "hinted" in send(player, command="hint").inputs
    assert all_rows() == before


def test_questions_are_answered_but_the_coach_is_not_asked(player):
    player.get("/learn/build/")
    assert "eight of hearts" in send(player, command="read 2").status
    assert send(player, command="task").status == LESSONS[0].steps[0].task()
    assert send(player, command="rewind")["outcome"] == "refused"


def test_the_way_back_lasts(player):
    page = player.get(player.get("/deal/617/").link("/learn/"))
    player.get(page.link("/learn/build/"))
    assert press(player, "8H", "1").link("/deal/") == "/deal/617/"


@pytest.mark.parametrize("played", ["x", "8H2", "KD12", "8H2z", "8H21" * 100])
def test_moves_that_cannot_be_played_are_refused(player, played):
    assert player.get("/learn/build/", played=played).code == 400
