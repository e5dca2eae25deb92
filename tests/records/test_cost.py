"""The database's work, counted in SQLite's own steps, must not grow with a player's games."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from game.formats.links import write_challenge_code
from game.models import Record
from game.storage.shelf import Shelf
from game.storage.tally.stored import ticks
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.records import made_up, records_of

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.skipif(connection.vendor != "sqlite", reason="it counts SQLite's steps"),
]

FIRST, *MIDDLE, LAST = EASY_WIN.split()
WIN = played(EASY_DEAL, EASY_WIN).replay_code()
CHALLENGE = f"/challenge/{write_challenge_code(WIN, None, helped=True, borrowed=False)}/"
SHAPES = {
    "in order": lambda count: made_up("WWHWL" * (count // 5), grade="hard", solver_moves=70),
    "one deal, at one moment to come": lambda count: made_up(
        "WWHWL" * (count // 5), [EASY_DEAL] * count, changed=timezone.now() + timedelta(days=9)
    ),
}


def steps(ask, *args, **fields):
    taken = []
    connection.connection.set_progress_handler(lambda: taken.append(1), 1)
    try:
        assert ask(*args, **fields).code in (200, 204, 303)
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(taken)


def grown(few, many):
    """A walk takes several steps for each row, so it is far above what chance adds."""
    return {what for what, cost in many.items() if cost > few[what] + 100}


def costs(games, shelved=0):
    player = Player()
    records = records_of(player)
    left = player.start(EASY_DEAL, " ".join([FIRST, *MIDDLE])).inputs["game"]
    unfinished = [replace(played("1", "1a"), id=f"u{n}", recorded=True) for n in range(shelved)]
    Shelf(records.key).put(unfinished)
    records.put([*games, *made_up("U" * shelved, name="u", apart=timedelta(days=1))])
    middle = Record.objects.get(session_id=records.key, game_id=f"r{len(games) // 2}")
    place = f"{ticks(middle.changed)}_{middle.pk}"
    pages = ["", "games/", "games/?oldest=1", "games/?show=lost", "games/?show=open", "fill/"]
    pages += ["deals/?deal=1", f"deals/?deal={EASY_DEAL}"]
    found = {page: steps(player.get, f"/stats/{page}") for page in pages}
    for way in ("before", "after"):
        found[way] = steps(player.get, "/stats/games/", **{way: place})
    found["settings"] = steps(player.get, "/settings/")
    player.start(EASY_DEAL)
    found["first move"] = steps(player.post, "/move/", move=FIRST)
    player.play(" ".join(MIDDLE))
    found["win"] = steps(player.post, "/move/", move=LAST)
    player.post("/resume/", resume=left)
    found["win of a game that was left"] = steps(player.post, "/move/", move=LAST)
    player.start("1", "1a")
    fields = {"discard": player.screen.inputs["game"]}
    token = {"X-CSRFToken": player.transport.cookies["csrftoken"].value}
    found["loss"] = steps(player.transport.send, "POST", "/discard/", fields, token)
    return found


@pytest.mark.usefixtures("no_solver")
@pytest.mark.parametrize("shape", SHAPES)
def test_nothing_costs_more_with_many_games(shape):
    assert grown(*(costs(list(SHAPES[shape](count))) for count in (110, 800))) == set()


@pytest.mark.usefixtures("no_solver")
def test_a_challenge_reads_only_the_games_of_its_deal():
    players = [Player(), Player()]
    for player, losses in zip(players, (110, 800), strict=True):
        records_of(player).put(list(made_up("L" * losses)))
    assert grown(*({"challenge": steps(each.get, CHALLENGE)} for each in players)) == set()


@pytest.mark.usefixtures("no_solver")
def test_a_full_shelf_is_walked_only_to_name_its_games_or_to_count_them():
    few, many = (costs(list(SHAPES["in order"](110)), shelved) for shelved in (25, 195))
    assert grown(few, many) == {"", "settings"}
