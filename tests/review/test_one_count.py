"""A deal has one solver's count, wherever it is shown."""

import re

import pytest

from game.coach.winning_lines import as_turns
from tests.review.games import careless, reviewed
from tests.review.pages import review
from tests.support.player import Player
from tests.support.playing import download, load
from tests.support.records import words

DEAL = "3"


def win(player, game):
    player.start(DEAL)
    for turn in game.played_turns():
        player.post("/move/", card=turn[0].card, to=turn[0].target)
    assert player.screen["state"] == "won"


def counts(player, *games):
    """On the win's panel, in Records, in the message for a friend, and in each review."""
    shown = [
        (player.another_tab().get(path), said)
        for path, said in (
            ("/par/", r"(\d+) moves"),
            (f"/stats/deal/{DEAL}/", r"Moves in the solver’s win (\d+)"),
            ("/share/", r"The solver takes (\d+)"),
        )
    ]
    shown += [(review(player, game), r"The solver takes (\d+)") for game in games]
    return {int(re.search(said, words(page))[1]) for page, said in shown}


@pytest.fixture
def games():
    """The review of the first finds a shorter win than that of the second."""
    wins = careless(int(DEAL), slips=0.25, turns=200), careless(int(DEAL), slips=0.2, turns=200)
    first, second = (reviewed(game).findings[0].best.length for game in wins)
    assert first < second
    return wins


def test_a_shorter_line_that_a_review_finds_is_kept_and_used_everywhere(player, games):
    best = reviewed(games[0]).findings[0].best.line()
    win(player, games[0])
    (before,) = counts(player)
    review(player, games[0])
    assert counts(player, *games) == {len(best)} != {before}

    elsewhere = Player()
    win(elsewhere, games[1])
    review(elsewhere, games[1])
    assert min(counts(elsewhere, games[1])) > len(best)
    load(elsewhere, download(player))
    assert counts(elsewhere, games[1]) == {len(best)}

    elsewhere.get("/")
    elsewhere.start(DEAL)
    for _ in range(2 * len(as_turns(games[0].start, best))):
        page = elsewhere.post("/hint/")
    assert (page["state"], page["moves"]) == ("won", str(len(best)))
