import pytest

from game import rules
from game.rules.back_and_forth import only_back_and_forth
from game.rules.position import HOME
from tests.support.games import sketch, wander

FULL = "KC KD KH QS"


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (sketch("3H 8S 7H", "3D 8C", cells=FULL), True),
        (sketch("3H 9S 7H", "3D 8C", cells=FULL), False),
        (sketch("3H 8S 7H", "3D 8C", cells="KC KD KH -"), False),
        (sketch("3H 8S 7H", "3D 8C", "2S 9D", cells=FULL), False),
        (sketch("3H 8S 7H", "3D 8C", cells=FULL, home="7S"), False),
        (sketch("3H 7H", cells=FULL), False),
    ],
)
def test_only_moves_that_go_back_and_forth_count(position, expected):
    assert only_back_and_forth(position, rules.targets(position)) is expected


def test_in_real_games_no_card_can_ever_go_home_once_it_says_so():
    positions = {game.position for seed in range(60) for game in wander(seed)}
    flagged = [each for each in positions if only_back_and_forth(each, rules.targets(each))]
    assert len(flagged) > 5
    for position in flagged:
        reached, waiting = {position}, [position]
        while waiting:
            here = waiting.pop()
            for move in rules.legal_moves(here):
                assert move.target != HOME
                if (after := rules.apply(here, move)) not in reached:
                    reached.add(after)
                    waiting.append(after)
