"""What the longest games cost: ``python -m benchmarks.lengths [PART ...]``.

Each request is about a game that the server has not seen, unless its line says "again".
"""

import random
import statistics
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import psutil

from benchmarks.coach import CROWD
from benchmarks.parts import chosen
from benchmarks.server import site
from game import rules
from game.formats.export import write_game
from game.importer.games import parse_game
from game.play.addresses import replay_address
from game.play.history import MAX_TURNS, Game
from game.rules import Move
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.server import Server

ROUNDS = 5
CROWD_TURNS = 2000


def shuttling(seed: int) -> str:
    """One card goes to and fro."""
    return f"#{seed}\n# dialect: explicit\n1a 2b" + " ac ca" * (MAX_TURNS // 2 - 1)


def roaming(seed: int, turns: int = MAX_TURNS) -> str:
    """The worst case: many legal moves at each turn, and hardly a position met twice."""
    chance, game = random.Random(seed), played(EASY_DEAL, " ".join(EASY_WIN.split()[:25]))
    position, moves = game.position, [move for turn in game.played_turns() for move in turn]
    while len(moves) < turns:
        move = chance.choice(rules.legal_moves(position))
        after = position.shift(*move)
        if not rules.objection(after, Move(move.card, move.target, move.source)):
            position = after
            moves.append(move)
    return write_game(game.deal_id, game.start, moves)


def link_to(text: str) -> str:
    return replay_address(Game.from_transcript(parse_game(text)))


def compressed(server: Server, path: str, cookie: str = "") -> int:
    with closing(HTTPConnection("127.0.0.1", int(server.port), timeout=120)) as connection:
        connection.request("GET", path, headers={"Accept-Encoding": "gzip", "Cookie": cookie})
        response = connection.getresponse()
        response.read()
    return response.status


def one_round(server: Server, long_game: Callable[[int], str], seed: int) -> dict[str, float]:
    worker, player = psutil.Process(server.workers()[0].pid), server.player()

    def cpu(request: Callable[[], int], times: int = 1) -> float:
        before = sum(worker.cpu_times()[:2])
        for _ in range(times):
            assert request() == 200
        return (sum(worker.cpu_times()[:2]) - before) / times

    def get(path: str, times: int = 1) -> float:
        cookie = player.transport.cookies.output(attrs=[], header="", sep=";")
        return cpu(lambda: compressed(server, path, cookie), times)

    def post(path: str, times: int = 1, **fields: str) -> float:
        return cpu(lambda: player.post(path, **fields).code, times)

    player.start("1", "1a 2b")
    move = cpu(lambda: player.play("ac ca").code, 50) / 2
    link, other = link_to(long_game(seed)), link_to(long_game(seed + 1))
    unseen = link_to(long_game(seed + 100)).split("/")[2]
    review = f"/review/{unseen}/"
    costs = {
        "An ordinary replay, again": get(replay_address(played(EASY_DEAL, EASY_WIN)), 20),
        "The longest replay": get(link),
        "A late step of it, again": get(f"{link}?step={MAX_TURNS - 101}", 5),
        # Whichever of the two needs the game's code first must write it.
        "Play on from its end, and share that": post(link) + get("/share/"),
        "Play on from its end, again": post(link, 5),
        "Its moves, exported": get("/export/moves/", 2),
        "The longest review": get(review),
        "A late step of the review, again": get(f"{review}?step={MAX_TURNS - 101}", 5),
        "A try from there, again": get(f"{review}try/?step={MAX_TURNS - 101}", 5),
        "Its link's share page, again": get(f"/share/?replay={unseen}", 5),
        "Such a link, imported": post("/import/", text=other),
        "Such moves, imported": post("/import/", text=long_game(seed + 2)),
    }
    return {what: cost / move for what, cost in costs.items()}


def cost() -> None:
    """The server's CPU, in moves' worth."""
    with site() as server:
        for long_game in (shuttling, roaming):
            rounds = [one_round(server, long_game, seed) for seed in range(1, 3 * ROUNDS, 3)]
            print(f"{long_game.__name__}:")
            for what in rounds[0]:
                print(f"  {what}: {statistics.median(each[what] for each in rounds):.1f}")


def crowd() -> None:
    """One player moves while visitors with no cookies ask all at once, under the default limits."""
    rounds: dict[str, list[tuple[float, float]]] = {}
    statuses: dict[str, Counter[int]] = {}
    links = [link_to(roaming(seed, CROWD_TURNS)) for seed in range(CROWD + 2)]
    replay, review, *others = links[0], *(each.replace("replay", "review") for each in links[1:])
    crowds = {
        "One replay": [replay] * CROWD,
        "That replay, again": [replay] * CROWD,
        "One review": [review] * CROWD,
        "That review, again": [review] * CROWD,
        "Different reviews": others,
    }
    for _ in range(ROUNDS):
        # A new server has seen no game, and has the whole of its allowance.
        with site(limits="on") as server:
            for what, paths in crowds.items():
                usual, longest, answers = _beside(server, paths)
                rounds.setdefault(what, []).append((usual, longest))
                statuses.setdefault(what, Counter()).update(answers)
    print(f"The longest wait for a move beside {CROWD} requests about {CROWD_TURNS:,} turns:")
    for what, times in rounds.items():
        ratio = statistics.median(longest / usual for usual, longest in times)
        seconds = statistics.median(longest for _, longest in times)
        print(f"  {what}: {ratio:.0f}x the usual ({seconds:.2f} s); {dict(statuses[what])}")


def _beside(server: Server, paths: list[str]) -> tuple[float, float, list[int]]:
    """A move's usual time, its longest beside these requests, and their statuses."""
    player = server.player()
    player.start("1", "1a 2b")

    def move() -> float:
        time.sleep(0.01)
        player.play("ac" if player.screen.piles["a"] else "ca")
        return float(player.transport.seconds)

    usual = statistics.median(move() for _ in range(20))
    with ThreadPoolExecutor(len(paths)) as pool:
        asking = [pool.submit(compressed, server, path) for path in paths]
        times = [move()]
        while not all(each.done() for each in asking):
            times.append(move())
    return usual, max(times), [each.result() for each in asking]


def main() -> None:
    for part in chosen("What the longest games cost.", cost, crowd):
        part()


if __name__ == "__main__":
    main()
