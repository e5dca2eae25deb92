"""What visitors do in a soak. Every visit has cards of its own, so no memory of another serves."""

import random
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from benchmarks.coach import CROWD, HARD
from benchmarks.data import upload
from benchmarks.lengths import link_to, roaming
from game import rules
from game.formats import links
from game.learn.all_lessons import LESSONS
from game.play.addresses import address_of
from game.play.history import MAX_TURNS, Game
from game.rules.position import Position
from tests.support.devices import link
from tests.support.player import Player
from tests.support.playing import download
from tests.support.sender import Sender
from tests.support.server import Server

_PAGES = (
    *("/", "/daily/", "/daily/calendar/", "/guide/", "/learn/", "/settings/", "/import/"),
    *("/stats/", "/stats/games/", "/stats/deals/", "/share/", "/export/board/", "/export/moves/"),
)
_MOST_TRIES = 200


class Site(NamedTuple):
    server: Server
    statuses: list[int]
    """Of every answer so far."""

    def player(self) -> Player:
        player: Player = self.server.player()
        send = player.transport.send

        def noting(*request: object) -> Any:
            page = send(*request)
            self.statuses.append(page.code)
            return page

        player.transport.send = noting
        return player


def plays(site: Site, chance: random.Random) -> None:
    """Errs, asks the coach, wins, reviews the game, and sends it to a friend."""
    player = site.player()
    player.start(chance.randint(1, 10**6))
    _look(player, "/grade/")
    page = Sender(player)
    for _ in range(6):
        if moves := rules.legal_moves(page.game.position):
            page.move(chance.choice(moves))
            page.send()
            _look(player, "/verdict/")
    player.get("/")
    for path in ("/undo/", "/redo/", "/hint/", "/can-i-win/", "/rewind/"):
        player.post(path)
    if solution := player.post("/solution/").headers.get("HX-Redirect"):
        _look(player, solution)
        page = Sender(player)
        for turn in links.parse_replay_code(solution.split("/")[2]).turns:
            for move in turn:
                page.move(move, autoplay="off")
            page.send()
    for path in ("/par/", *_PAGES):
        _look(player, path)

    code = page.game.replay_code()
    _look(player, f"/replay/{code}/")
    _look(player, f"/picture/{links.write_position_code(page.game.start)}.png")
    _work_through(player, f"/review/{code}/")
    _look(player, f"/review/{code}/try/?step=1")
    if page.game.position.won:
        challenge = links.write_challenge_code(code, None, helped=True, borrowed=False)
        _look(site.player(), f"/challenge/{challenge}/")
        _work_through(player, f"/challenge/{challenge}/results/")


def learns_and_moves_house(site: Site, chance: random.Random) -> None:
    """A lesson, a puzzle, a graded deal, a download and its load, and a second device."""
    player = site.player()
    _look(player, f"/learn/{chance.choice(LESSONS).slug}/")
    player.another_tab().post("/learn/find/", htmx=False)
    player.post("/new/", grade=chance.choice(("gentle", "normal", "hard")))
    player.play("1a")
    player.post("/settings/", faces="large")
    other = site.player()
    other.start(chance.randint(1, 10**6), "2a")
    site.statuses.append(upload(site.server, other, download(player).encode()))
    link(player, other)
    other.post("/devices/leave/", htmx=False)
    other.post("/settings/clear/", htmx=False)


def brings_a_long_game(site: Site, chance: random.Random) -> None:
    player, text = site.player(), roaming(chance.getrandbits(32), chance.randint(400, MAX_TURNS))
    player.post("/import/", text=text)
    replay = link_to(text)
    review = replay.replace("replay", "review")
    for path in (replay, review, f"{review}?work=1", f"{review}try/", "/share/", "/export/moves/"):
        _look(player, path)


def asks_a_hard_question(site: Site, chance: random.Random) -> None:
    position = Position(tuple(chance.sample(HARD.columns, len(HARD.columns))), HARD.cells)
    site.player().get("/verdict/", game=address_of(Game.laid_out(position)), rev=0)


def come_in_a_crowd(site: Site, chance: random.Random) -> None:
    """So that the worker starts all of its threads."""

    def hint(deal: int) -> None:
        player = site.player()
        player.start(deal, "1a")
        player.post("/hint/")

    with ThreadPoolExecutor(CROWD) as pool:
        list(pool.map(hint, chance.sample(range(1, 10**6), CROWD)))


ROUND = (
    *(plays, brings_a_long_game, plays, asks_a_hard_question),
    *(plays, learns_and_moves_house, plays, come_in_a_crowd),
)


def _look(player: Player, path: str) -> None:
    """Compressed, as for a browser, and so left unread."""
    player.transport.send("GET", path, None, {"Accept-Encoding": "gzip"})


def _work_through(player: Player, path: str) -> None:
    _look(player, path)
    for _ in range(_MOST_TRIES):
        news = player.transport.send("GET", f"{path}?work=1", None, {"HX-Request": "true"})
        if not news.having("data-working"):
            return
