"""What a review costs, and how fair it is: ``python -m benchmarks.review [PART ...]``."""

import argparse
import random
import statistics
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from benchmarks.server import ROUNDS, site
from benchmarks.taps import CATALOGUE
from freecell_site.commands import console
from game import rules, solver
from game.coach.winning_lines import as_turns
from game.formats.moves import Dialect
from game.importer.games import parse_game
from game.play.history import MAX_TURNS, Game, Turn
from game.review.analysis import Analysis
from game.review.best_wins import Wins
from game.review.causes import SOON, Cause
from game.review.findings import NOISE, Kind, Review
from game.rules.position import HOME, Position
from game.rules.variants import CELLS
from game.solver import Verdict
from tests.review import claims
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player

GAMES = 40


def wins_by_people() -> Iterator[Game]:
    if not CATALOGUE.is_file():
        sys.exit(f"There is no catalogue of wins at {CATALOGUE}.")
    for win in CATALOGUE.read_text().split("#")[1:]:
        title, _, moves = win.partition("\n")
        text = f"#{title.split()[0]}\n{moves}"
        yield Game.from_transcript(parse_game(text, dialect=Dialect.CATALOGUE))


def timed(start: Position, turns: Sequence[Turn]) -> tuple[Review, float]:
    began = time.process_time()
    return Analysis(start, turns).finish(), time.process_time() - began


def cost() -> None:
    """People's wins of 55 to 65 turns, against a full search at every turn."""
    games = (game for game in wins_by_people() if 55 <= len(game.played_turns()) <= 65)
    ours, theirs, large, found, called, doubtful = [], [], 0, 0, 0, 0
    for game in islice(games, GAMES):
        review, seconds = timed(game.start, game.played_turns())
        began = time.process_time()
        losses = _losses_by_full_searches(review)
        theirs.append(time.process_time() - began)
        ours.append(seconds)
        for finding, loss in zip(review.findings, losses, strict=True):
            mistake = finding.kind is Kind.MISTAKE
            large, found = large + (loss >= 4), found + (loss >= 4 and mistake)
            called, doubtful = called + mistake, doubtful + (mistake and loss <= NOISE)
    mean, full = statistics.mean(ours), statistics.mean(theirs)
    print(f"{len(ours)} games: median {statistics.median(ours):.2f} s of CPU")
    print(f"Mean {mean:.2f} s, longest {max(ours):.2f} s")
    print(f"A full search at every turn: {full:.2f} s. Ratio: {mean / full:.2f}x")
    print(f"Of its {large} losses of four or more, {found} are called mistakes")
    print(f"Of {called} mistakes, it puts {doubtful} at a loss of one or none")


def _losses_by_full_searches(review: Review) -> list[int]:
    positions = [review.start, *(each.after for each in review.findings)]
    wins = Wins(positions, [each.turn for each in review.findings])
    for step, position in enumerate(positions):
        answer = solver.solve(position, solver.REQUEST_MAX_STATES)
        if answer.verdict is Verdict.WINNABLE:
            wins.offer(step, answer.line)
    wins.carry_back()
    lengths = [win.length for step in range(len(positions)) if (win := wins[step])]
    return [len(f.turn) + lengths[f.number] - lengths[f.number - 1] for f in review.findings]


def causes() -> None:
    """How many moments name a cause. Every sentence is checked against the lines."""
    games = {"People's wins": wins_by_people(), "Lost at random": map(_lost, range(1, GAMES + 1))}
    for name, each_game in games.items():
        found: list[Cause | None] = []
        for game in each_game:
            review = Analysis(game.start, game.played_turns()).finish()
            for moment in review.moments():
                claims.check(review, moment)
                found.append(moment.explanation.cause if moment.explanation else None)
        named = [cause for cause in found if cause]
        soon = sum(cause.turn <= SOON for cause in named)
        print(f"{name}: {len(named)} of {len(found)} moments, {soon} within {SOON} turns")
        faults = Counter(cause.fault.name.lower() for cause in named)
        print(", ".join(f"{fault} {times}" for fault, times in faults.most_common()))


def fairness() -> None:
    """How many of the solver's own turns are called mistakes."""
    ways = {"From the deal": 0, "After 3 random turns": 3, "After 8 random turns": 8}
    for name, slips in ways.items():
        kinds = []
        for deal in range(1, 101):
            game = _wandered(Game.dealt(str(deal)), slips, random.Random(deal))
            opening = game.played_turns()
            own = as_turns(game.position, solver.solve(game.position).line)
            review = Analysis(game.start, opening + own).finish()
            kinds += [each.kind for each in review.findings[len(opening) :]]
        mistakes = kinds.count(Kind.MISTAKE)
        print(f"{name}: {mistakes} of {len(kinds):,} turns, {mistakes / len(kinds):.2%}")


def _wandered(game: Game, turns: int, chance: random.Random, *, auto_play: bool = True) -> Game:
    """Random turns that keep the game winnable, and send nothing home by choice."""
    for _ in range(turns):
        moves = sorted(move for move in rules.legal_moves(game.position) if move.target != HOME)
        chance.shuffle(moves)
        onward = (game.play(move, auto_play=auto_play) for move in moves)
        game = next((each for each in onward if _is_winnable(each)), game)
    return game


def _is_winnable(game: Game) -> bool:
    return solver.judge(game.position, 3000).verdict is Verdict.WINNABLE


def worst() -> None:
    """The longest games, and games that are lost."""
    roomy = played(EASY_DEAL, " ".join(EASY_WIN.split()[:22]))
    game = _wandered(roomy, MAX_TURNS - 22, random.Random(1), auto_play=False)
    review, seconds = timed(game.start, game.played_turns())
    left_out = len(review.of_kind(Kind.LEFT_OUT))
    print(f"{len(review.findings):,} random turns: {seconds:.1f} s of CPU, {left_out:,} left out")

    times, named = [], 0
    for deal in range(1, GAMES + 1):
        game = _lost(deal)
        review, seconds = timed(game.start, game.played_turns())
        times.append(seconds)
        named += bool(review.of_kind(Kind.LOSING))
    print(f"{GAMES} games lost at random: median {statistics.median(times):.2f} s, ", end="")
    print(f"longest {max(times):.2f} s; the losing turn is named in {named}")


def _lost(deal: int) -> Game:
    """Until no cell is free and the game is proved lost."""
    chance = random.Random(deal)
    while True:
        game = Game.dealt(str(deal))
        while (moves := sorted(rules.legal_moves(game.position))) and game.moves < 60:
            moves = [move for move in moves if move.source not in CELLS] or moves
            game = game.play(chance.choice(moves), auto_play=True)
        if solver.judge(game.position, 25_000).verdict is Verdict.LOST:
            return game


def beside() -> None:
    """One player's moves and hints, alone and while four others ask for reviews without pause."""
    codes = [game.replay_code() for game in wins_by_people()]
    with site(solver="on") as server, ThreadPoolExecutor(4) as pool:
        server.wait_for_the_solver()
        player, deals = server.player(), iter(range(40_000, 50_000))
        alone, slowed = [], []
        for _ in range(ROUNDS):
            alone += [_move_and_hint(player, next(deals)) for _ in range(10)]
            enough = threading.Event()
            others = [pool.submit(_review, server.player(), codes.pop, enough) for _ in range(4)]
            try:
                slowed += [_move_and_hint(player, next(deals)) for _ in range(10)]
            finally:
                enough.set()
            for each in others:
                each.result()
    for index, name in enumerate(("move", "hint")):
        usual, now = (statistics.median(t[index] for t in times) for times in (alone, slowed))
        print(f"Median {name}: {now / usual:.2f}x ({now * 1000:.0f} ms against {usual * 1000:.0f})")


def _move_and_hint(player: Player, deal: int) -> tuple[float, float]:
    player.start(deal)
    time.sleep(0.05)
    player.play("1a")
    move = player.transport.seconds
    player.post("/hint/")
    return move, player.transport.seconds


def _review(player: Player, next_code: Callable[[], str], enough: threading.Event) -> None:
    while not enough.is_set():
        address = f"/review/{next_code()}/"
        while not enough.is_set() and not player.get(address, work=1).having("data-done"):
            pass


def main() -> None:
    parts = {part.__name__: part for part in (cost, causes, fairness, worst, beside)}
    parser = argparse.ArgumentParser(description="What a review costs, and how fair it is.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default: all")
    names = parser.parse_args().parts or list(parts)
    console.warm_up()
    for name in names:
        print(parts[name].__doc__, flush=True)
        parts[name]()


if __name__ == "__main__":
    main()
