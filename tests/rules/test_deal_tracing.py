"""Telling which deal a position came from."""

from dataclasses import replace

from game.rules import deal_tracing, deals
from tests.support.games import wander


def test_every_position_of_a_game_is_traced_to_its_deal_and_to_no_other():
    others, traced = [deals.deal(str(number)) for number in range(1, 41)], 0
    for seed in range(15):
        games = list(wander(seed, turns=60))
        start = games[0].position
        turned = replace(start, columns=start.columns[::-1], cells=())
        for game in games:
            assert deal_tracing.came_from(game.position, turned)
            if trace := deal_tracing.trace(game.position):
                traced += 1
                assert deal_tracing.is_trace(trace)
                assert deal_tracing.fits(trace, start)
                assert not any(deal_tracing.fits(trace, other) for other in others)
    assert traced > 100
