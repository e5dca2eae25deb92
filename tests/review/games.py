"""Seeded games with faults in them."""

import random
from functools import cache

from game import rules, solver
from game.play.history import Game
from game.review.analysis import Analysis
from game.rules.variants import USUAL
from game.solver import Verdict


@cache
def careless(seed, *, slips=0.3, cells=4, auto_play=True, turns=70, may_lose=False, variant=None):
    """A player who follows a roughly shortened line, and now and then moves at random."""
    chance, game, line = (
        random.Random(seed),
        Game.dealt(str(seed), variant or USUAL.with_cells(cells)),
        (),
    )
    while turns and not game.position.won and (moves := sorted(rules.legal_moves(game.position))):
        line = game.planned_line() or solver.solve(game.position, 6000).line
        move = line[0] if line and chance.random() > slips else chance.choice(moves)
        after = game.with_plan(line).play(move, auto_play=auto_play)
        if may_lose or solver.judge(after.position, 6000).verdict is Verdict.WINNABLE:
            game = after
        turns -= 1
    return game


@cache
def reviewed(game):
    return Analysis(game.start, game.played_turns()).finish()


def after(position, moves):
    for move in moves:
        position = rules.apply(position, move)
    return position
