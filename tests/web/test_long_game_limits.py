"""Work that grows with a game's length is counted by that length."""

import pytest
from cachetools import LRUCache

from game.formats import length_guard, links
from game.importer.games import parse_game
from game.models import Try
from game.play.addresses import replay_address
from game.play.history import Game
from game.storage import rate_limits, tries
from game.table import pipeline
from game.web import long_games, replays
from game.words import narration
from tests.review.long_games import long_win
from tests.support.games import EASY_DEAL, EASY_WIN, played, wander
from tests.support.playing import download, load
from tests.support.rows import all_rows
from tests.support.sender import Sender

pytestmark = pytest.mark.django_db

LONG = rate_limits.ORDINARY_MOVES + 2


def long_text(deal=1):
    return f"#{deal}\n# dialect: explicit\n1a 2b" + " ac ca" * (LONG // 2 - 1)


def long_link(deal=1):
    return replay_address(Game.from_transcript(parse_game(long_text(deal))))


@pytest.fixture(autouse=True)
def allow(settings, monkeypatch):
    """Sets how many moves may be played through. The clock stands still."""
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 0)
    long_games._kept.clear()

    def allow(moves):
        rate_limits._allowances["length", "127.0.0.1"] = (moves, 0)

    return allow


ROUTES = {
    "replay": lambda player: player.get(long_link()),
    "solution": lambda player: player.get(long_link().replace("replay", "solution")),
    "play on": lambda player: player.post(long_link(2)),
    "share": lambda player: player.get("/share/"),
    "export": lambda player: player.get("/export/moves/"),
    "imported link": lambda player: player.post("/import/", text=long_link(2)),
    "imported moves": lambda player: player.post("/import/", text=long_text(2)),
    "download": lambda player: player.get("/stats/download/"),
    "rewind": lambda player: player.post("/rewind/"),
}


@pytest.mark.usefixtures("coach")
@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_a_long_game_costs_its_moves(player, allow, route):
    player.post("/import/", text=long_text())
    before = all_rows()
    allow(LONG - 1)
    page = route(player)
    assert (page.code, page.headers["Retry-After"], all_rows()) == (429, "1", before)
    allow(LONG)
    assert route(player).code == 200
    assert player.get(long_link(3)).code == 429


def test_a_long_game_in_a_loaded_file_costs_its_moves(player, allow):
    player.post("/import/", text=long_text())
    file, before = download(player), all_rows()
    allow(LONG - 1)
    page = load(player, file)
    assert (page.code, page.headers["Retry-After"], all_rows()) == (429, "1", before)
    allow(LONG)
    assert load(player, file).code == 200
    assert player.get(long_link(3)).code == 429


def test_a_refused_link_is_not_played_through(player, allow, monkeypatch):
    link = long_link()
    allow(0)
    monkeypatch.setattr(links, "_options", None)
    assert player.get(link).code == player.post("/import/", text=link).code == 429


def test_ordinary_games_and_moves_in_long_ones_need_no_allowance(player, allow):
    player.post("/import/", text=long_text())
    allow(0)
    player.play("ac ca")
    assert {player.post(path).code for path in ("/undo/", "/redo/", "/restart/")} == {200}
    link = player.start(EASY_DEAL, EASY_WIN).link("/replay/")
    for path in (link, f"{link}?go=7", "/share/", "/export/moves/"):
        assert player.get(path).code == 200
    for text in (link, f"#{EASY_DEAL}\n{EASY_WIN}"):
        assert player.post("/import/", text=text).code == 200


def test_past_the_limit_a_long_game_is_still_won_but_with_no_link_to_its_replay(player, allow):
    first, *middle, last = EASY_WIN.split()[1:]
    detour = " ab ba" * (LONG // 2)
    player.post("/import/", text=f"#{EASY_DEAL}\n75 {first}{detour} {' '.join(middle)}")
    assert player.play(last).link("/replay/")
    player.post("/undo/")
    allow(0)
    page = player.play(last)
    assert (page["state"], page.link("/replay/")) == ("won", None)


@pytest.mark.parametrize("ending", ["won", "given up"])
def test_past_the_limit_a_long_game_is_still_recorded_with_its_replay(player, allow, ending):
    first, second, *rest = EASY_WIN.split()
    player.start(EASY_DEAL, f"{first} {second}")
    allow(0)
    Sender(player).do("ab ba " * (LONG // 2)).send_all()
    if ending == "won":
        player.get("/")
        assert player.play(" ".join(rest))["state"] == "won"
    else:
        player.post("/discard/", discard=player.get("/").inputs["game"])
    kept = Try.objects.get()
    assert kept.state == ending
    assert len(links.parse_replay_code(tries.replay_of(kept)).turns) > LONG


def test_an_imported_win_that_uses_up_the_allowance_is_still_shown(player, allow):
    allow(LONG + 98)
    page = player.post("/import/", text=f"/replay/{long_win(LONG)[0]}/")
    assert (page.code, page["state"]) == (200, "won")


def test_past_the_limit_moves_that_wait_for_room_still_get_their_address():
    game = Game.from_transcript(parse_game(long_text(7)))
    with length_guard.set_to(lambda moves: pytest.fail("it was counted")):
        assert pipeline.address_to_play_on(game).endswith(f"?step={len(game.turns.split())}")


def test_forty_players_step_through_long_replays_and_pay_once_each(client, allow):
    allow(40 * LONG)
    addresses = [long_link(deal) for deal in range(1, 41)]
    for step in (0, LONG):
        assert {client.get(address, {"go": step}).status_code for address in addresses} == {200}


def test_the_replays_kept_are_bounded_and_the_idle_go_first(client, monkeypatch):
    size = replays.read(long_link().split("/")[2]).size
    monkeypatch.setattr(long_games, "_kept", LRUCache(2.5 * size, long_games._kept.getsizeof))
    for deal in (1, 2, 1, 3):
        client.get(long_link(deal))
    kept = [f"/replay/{code}/" for _, code, *_ in long_games._kept]
    assert kept == [long_link(1), long_link(3)]


def test_every_step_of_a_replay_is_the_game_that_redo_reaches():
    for whole in (played(EASY_DEAL, EASY_WIN), *([*wander(seed, 80)][-1] for seed in range(8))):
        replay = replays.read(whole.replay_code())
        game = replay.game_at(0)
        assert (game.position, game.turns) == (whole.start, whole.turns)
        for step in range(1, replay.last + 1):
            words, game = narration.turn(game.position, game.next_turn), game.redo()
            codes = " ".join(move.code for move in game.last_turn)
            assert replay.steps[step] == (codes, words, game.moves, game.score)
            assert replay.game_at(step) == game
        assert game.position == whole.position
