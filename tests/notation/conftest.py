import random
import subprocess

import pytest

from game import deals, rules
from tests.support.programs import find_program


@pytest.fixture(scope="session")
def random_game():
    """Makes a seeded game of legal moves, as (deal ID, start, turns, end)."""

    def play(seed, length=60, auto_play=lambda turn: True, cells=None):
        chance = random.Random(seed)
        deal_id = str(chance.randint(1, deals.LAST_NUMBER))
        start = position = deals.deal(deal_id, seed % 5 if cells is None else cells)
        turns = []
        while len(turns) < length and (moves := sorted(rules.legal_moves(position))):
            # Filling the cells at random would end most games within a few turns.
            weights = [1 if move.target in "abcd" else 10 for move in moves]
            move = chance.choices(moves, weights)[0]
            position, sent = rules.apply(position, move), []
            if auto_play(len(turns)):
                position, sent = rules.auto_play(position)
            turns.append((move, *sent))
        return deal_id, start, tuple(turns), position

    return play


@pytest.fixture(scope="session")
def solutions(shared_data):
    """Gives the games of a solutions file, each with its "#617 Author" line."""

    def read(name):
        text = (shared_data / "solutions" / f"{name}.txt").read_text()
        return ["#" + game for game in text.split("#")[1:]]

    return read


@pytest.fixture(scope="session")
def fc_solve():
    """Runs the real Freecell Solver on a board, and gives what it prints."""
    program = find_program("freecell-solver-bin", "fc-solve")

    def run(board, *options):
        command = [program, "--max-iters", "20000", *options, "-"]
        done = subprocess.run(command, input=board, capture_output=True, text=True, timeout=30)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
