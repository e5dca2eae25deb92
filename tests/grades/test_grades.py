from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from benchmarks.grades import auc, novice_wins
from game import grades, solver
from game.grades import Grade, scale
from game.rules import deals
from game.rules.variants import NAMED, USUAL
from game.solver import Verdict
from tests.support.games import GRADED, played

pytestmark = pytest.mark.usefixtures("solver_cache")


@pytest.fixture(scope="module")
def sample():
    """Deals that the scale was not calibrated on, the easiest first."""
    positions = [deals.deal(str(number)) for number in range(5_000_001, 5_000_301)]
    return sorted(((grades.hardness(deal), deal) for deal in positions), key=lambda each: each[0])


def test_the_same_deal_has_the_same_score_on_every_machine():
    """If these change, so must the percentiles: run `python -m scripts.calibrate_grades`."""
    scores = {grade: grades.score(deals.deal(deal_id)) for grade, deal_id in GRADED.items()}
    assert scores == {"gentle": 63, "normal": 258, "hard": 339, "fiendish": 479}


def test_hardness_is_the_percentage_of_random_deals_that_are_easier(sample):
    # Kolmogorov and Smirnov's bound for 300 deals, at the 1% level.
    assert max(abs(hardness - place / 3) for place, (hardness, _) in enumerate(sample)) < 9.4


def test_hardness_rises_with_the_score_from_0_to_100_and_through_each_grade():
    percents = [scale.percent_below(points, USUAL) for points in range(1000)]
    assert (percents[0], percents[-1], sorted(percents)) == (0, 100, percents)
    assert list(dict.fromkeys(map(Grade.of, percents))) == list(Grade)
    assert (Grade.of(19.9), Grade.of(20)) == ("gentle", "normal")


@pytest.mark.parametrize("variant", list(NAMED.values())[1:], ids=lambda each: each.key)
def test_each_named_game_has_a_scale_of_its_own(variant):
    dealt = (deals.deal(str(number), variant) for number in range(5_000_001, 5_000_161))
    won = (deal for deal in dealt if solver.judge(deal, 50_000).verdict is Verdict.WINNABLE)
    found = sorted(map(grades.hardness, won))
    # Kolmogorov and Smirnov's bound for 120 deals, at the 1% level.
    assert max(abs(each - 100 * place / len(found)) for place, each in enumerate(found)) < 14.9
    assert set(map(Grade.of, found)) == set(Grade)


def test_stopping_early_passes_over_no_deal_that_is_hard_enough(sample):
    for hardness, deal in sample[::10] + sample[-20:]:
        for least in Grade.NORMAL, Grade.FIENDISH:
            expected = Grade.of(hardness) if hardness >= scale.BEGINS_AT[least] else None
            assert grades.grade(deal, at_least=least) is expected


def test_a_novice_wins_far_more_of_the_easiest_deals_than_of_the_hardest(sample):
    easiest, hardest = (
        fmean(novice_wins(d) for _, d in end) for end in (sample[:20], sample[-20:])
    )
    assert easiest > hardest + 0.25


def test_deals_that_people_found_hard_are_graded_so(sample, shared_data):
    wins = (shared_data / "solutions" / "catalogue.txt").read_text().split("#")[1:]
    numbers = [number for win in wins if int(number := win.split()[0]) > 10]
    hard = [grades.hardness(deals.deal(number)) for number in numbers]
    # The benchmark has the figure itself. So few random deals can move it by 0.02.
    assert auc(hard, [hardness for hardness, _ in sample]) > 0.85


def test_only_a_whole_deal_with_four_cells_is_measured():
    deal = deals.deal("1")
    twice = replace(deal, columns=(deal.columns[1], *deal.columns[1:]))
    for position in deals.deal("1", cells=3), played("1", "1a").position, twice:
        with pytest.raises(ValueError, match=r"no grades|whole deal|each card"):
            grades.hardness(position)


def test_the_hasty_player_wins_only_what_can_be_won():
    positions = [deals.deal(str(number), cells=number % 4) for number in range(1, 161)]
    tally = Counter((solver.judge(p).verdict, solver.hasty_wins(p, 8, 1500) > 0) for p in positions)
    assert not tally[Verdict.LOST, True]
    assert min(tally[Verdict.LOST, False], tally[Verdict.WINNABLE, True]) > 20
