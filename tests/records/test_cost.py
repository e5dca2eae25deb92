"""The database's work, counted in SQLite's own steps, as a player's deals grow in number."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from game.formats.links import write_challenge_code
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.records import made_up, put

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.skipif(connection.vendor != "sqlite", reason="it counts SQLite's steps"),
]

FIRST, *MIDDLE, LAST = EASY_WIN.split()
WIN = played(EASY_DEAL, EASY_WIN).replay_code()
CHALLENGE = f"/challenge/{write_challenge_code(WIN, None, helped=True, borrowed=False)}/"
FEW, MANY = 200, 800
SHAPES = {
    "in order": lambda count: made_up("WWHWL" * (count // 5), grade="hard", solver_moves=70),
    "at one moment to come": lambda count: made_up(
        "WWHWL" * (count // 5), apart=timedelta(), until=timezone.now() + timedelta(days=9)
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


def with_deals(entries, unfinished=0):
    player = Player()
    put(player, entries, made_up("U" * unfinished, range(5000, 6000)))
    return player


def cost_of_pages(player):
    pages = ["games/", "games/?oldest=1", "games/?show=won", "games/?show=lost", "games/?show=open"]
    pages += ["deal/7/", "deals/", "deals/?deal=1", f"deals/?deal={EASY_DEAL}"]
    found = {page: steps(player.get, f"/stats/{page}") for page in pages}
    place = player.get("/stats/games/").link("/stats/games/?before=").split("=")[1]
    for way in ("before", "after"):
        found[way] = steps(player.get, "/stats/games/", **{way: place})
    return found


def cost_of_play(player):
    found = {path: steps(player.get, f"/{path}/") for path in ("settings", "settings/data")}
    player.start(EASY_DEAL)
    found["first move"] = steps(player.post, "/move/", move=FIRST)
    left = player.play(" ".join(MIDDLE)).inputs["game"]
    player.post("/new/")
    found["resume"] = steps(player.post, "/resume/", resume=left)
    found["win"] = steps(player.post, "/move/", move=LAST)
    fields = {"discard": player.start("9999", "1a").inputs["game"]}
    token = {"X-CSRFToken": player.transport.cookies["csrftoken"].value}
    found["loss"] = steps(player.transport.send, "POST", "/discard/", fields, token)
    return found


@pytest.mark.usefixtures("no_solver")
@pytest.mark.parametrize("costs", [cost_of_pages, cost_of_play])
@pytest.mark.parametrize("shape", SHAPES)
def test_only_the_figures_cost_more_with_many_deals(shape, costs):
    assert grown(*(costs(with_deals(SHAPES[shape](count))) for count in (FEW, MANY))) == set()


@pytest.mark.parametrize("shape", SHAPES)
def test_the_overview_takes_a_few_steps_for_each_deal(shape):
    few, many = (steps(with_deals(SHAPES[shape](n)).get, "/stats/") for n in (FEW, MANY))
    assert (many - few) / (MANY - FEW) < 100


@pytest.mark.usefixtures("no_solver")
def test_a_challenge_reads_only_the_tries_of_its_deal():
    players = [Player(), Player()]
    for player, losses in zip(players, (110, 800), strict=True):
        put(player, made_up("L" * losses))
    assert grown(*({"challenge": steps(each.get, CHALLENGE)} for each in players)) == set()


@pytest.mark.usefixtures("no_solver")
def test_unfinished_games_are_walked_only_to_count_them_or_to_reach_the_latest_win():
    players = (with_deals(SHAPES["in order"](FEW), unfinished) for unfinished in (25, 195))
    few, many = (cost_of_pages(each) | cost_of_play(each) for each in players)
    assert grown(few, many) == {
        "settings/data",
        *(page for page in many if page.startswith("deals/")),
    }
