"""What the longest games cost the server, in moves' worth of CPU: ``python -m benchmarks.lengths``.

Each request is about a game that the server has not seen, unless its line says "again".
"""

import random
import statistics
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection

import psutil

from benchmarks.server import site
from game import rules
from game.addresses import replay_address
from game.history import MAX_TURNS, Game
from game.notation.games import parse_game, write_game
from game.rules import Move
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.server import Server

ROUNDS = 5


def shuttling(seed: int) -> str:
    """One card goes to and fro."""
    return f"#{seed}\n# dialect: explicit\n1a 2b" + " ac ca" * (MAX_TURNS // 2 - 1)


def roaming(seed: int) -> str:
    """The worst case: many legal moves at each turn, and hardly a position met twice."""
    chance, game = random.Random(seed), played(EASY_DEAL, " ".join(EASY_WIN.split()[:25]))
    position, moves = game.position, [move for turn in game.played_turns() for move in turn]
    while len(moves) < MAX_TURNS:
        move = chance.choice(rules.legal_moves(position))
        after = position.shift(*move)
        if not rules.objection(after, Move(move.card, move.target, move.source)):
            position = after
            moves.append(move)
    return write_game(game.deal_id, game.start, moves)


def link_to(text: str) -> str:
    return replay_address(Game.from_reading(parse_game(text)))


def one_round(server: Server, long_game: Callable[[int], str], seed: int) -> dict[str, float]:
    worker, player = psutil.Process(server.workers()[0].pid), server.player()

    def cpu(request: Callable[[], int], times: int = 1) -> float:
        before = sum(worker.cpu_times()[:2])
        for _ in range(times):
            assert request() == 200
        return (sum(worker.cpu_times()[:2]) - before) / times

    def compressed(path: str) -> int:
        cookie = player.transport.cookies.output(attrs=[], header="", sep=";")
        with closing(HTTPConnection("127.0.0.1", int(server.port))) as connection:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip", "Cookie": cookie})
            response = connection.getresponse()
            response.read()
        return response.status

    def get(path: str, times: int = 1) -> float:
        return cpu(lambda: compressed(path), times)

    def post(path: str, times: int = 1, **fields: str) -> float:
        return cpu(lambda: player.post(path, **fields).code, times)

    player.start("1", "1a 2b")
    move = cpu(lambda: player.play("ac ca").code, 50) / 2
    link, other = link_to(long_game(seed)), link_to(long_game(seed + 1))
    costs = {
        "An ordinary replay, again": get(replay_address(played(EASY_DEAL, EASY_WIN)), 20),
        "The longest replay": get(link),
        "A late step of it, again": get(f"{link}?step={MAX_TURNS - 101}", 5),
        "Play on from its end, again": post(link, 5),
        "Its share page": get("/share/"),
        "Its moves, exported": get("/export/moves/", 2),
        "Such a link, imported": post("/import/", text=other),
        "Such moves, imported": post("/import/", text=long_game(seed + 2)),
    }
    return {what: cost / move for what, cost in costs.items()}


def main() -> None:
    with site() as server:
        for long_game in (shuttling, roaming):
            rounds = [one_round(server, long_game, seed) for seed in range(1, 3 * ROUNDS, 3)]
            print(f"{long_game.__name__}:")
            for what in rounds[0]:
                print(f"  {what}: {statistics.median(each[what] for each in rounds):.1f}")


if __name__ == "__main__":
    main()
