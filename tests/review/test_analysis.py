"""Every verdict, line, figure and reason of a review is checked by other means."""

import subprocess
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from benchmarks.review import wins_by_people
from benchmarks.taps import CATALOGUE
from game import solver
from game.coach.winning_lines import as_turns
from game.formats.export import write_board
from game.play.history import Game
from game.review import analysis, explanations, words
from game.review.analysis import Analysis
from game.review.explanation_words import reason
from game.review.findings import Kind
from game.rules import Move
from game.rules.variants import CELLS, COLUMNS
from game.solver import Answer, Verdict
from tests.review import claims
from tests.review.games import after, careless, reviewed
from tests.support.games import (
    BAKERS,
    DEAD_END,
    EASY_DEAL,
    EASY_WIN,
    FORECELL,
    LOST_DEAL,
    SEAHAVEN,
    played,
    sketch,
)
from tests.support.programs import find_program

TIGHT = "83 53 6a 6b 1c 1d"


@pytest.fixture
def losses():
    seeds = {6: True, 10: True, 40: True, 18: True, 20: False, 24: False}
    return [careless(n, cells=3, may_lose=True, turns=25, auto_play=on) for n, on in seeds.items()]


@pytest.fixture
def games(losses):
    wins = [careless(2, cells=3), careless(3), careless(13, auto_play=False, turns=200)]
    return [*wins, careless(5, turns=20), *losses]


def test_every_line_wins_and_every_figure_follows_from_the_lines(games):
    kinds = Counter()
    for game in games:
        findings = reviewed(game).findings
        for finding, following in pairwise(findings):
            kinds[finding.kind] += 1
            line = finding.best.line() if finding.best else ()
            rest = following.best.line() if following.best else ()
            assert not line or after(finding.before, line).won
            assert bool(rest) == (finding.verdict is Verdict.WINNABLE)
            wasted = len(finding.turn) + len(rest) - len(line) if line and rest else 0
            assert finding.wasted == wasted >= 0
            assert (finding.kind is Kind.MISTAKE) == (wasted > 1)
            if finding.explanation:
                assert after(finding.before, finding.explanation.line).won
                assert len(finding.explanation.line) == len(line)
                assert finding.explanation.line[0] != finding.turn[0]
    assert min(kinds[kind] for kind in (Kind.SOUND, Kind.MISTAKE, Kind.LOSING, Kind.HOPELESS)) >= 3


def test_verdicts_agree_with_freecell_solvers_complete_search(losses):
    program, tally = find_program("freecell-solver-bin", "fc-solve"), Counter()
    for game in losses:
        (losing,) = reviewed(game).of_kind(Kind.LOSING)
        for finding in reviewed(game).findings[losing.number - 2 : losing.number + 1]:
            options = f"--method soft-dfs -to 01ABCDE --freecells-num {game.variant.cells} -sel -"
            said = subprocess.run(
                [program, *options.split()],
                input=write_board(finding.after),
                capture_output=True,
                text=True,
                check=False,
            ).stdout
            lost = finding.verdict is Verdict.LOST
            assert ("I could not solve this game" if lost else "This game is solveable") in said
            tally[finding.verdict] += 1
    assert tally.keys() == {Verdict.WINNABLE, Verdict.LOST}


def test_each_reason_is_true(games):
    made = Counter()
    for game in games:
        review = reviewed(game)
        for finding in (each for each in review.findings if each.explanation):
            if finding.wasted and finding is review.findings[-1]:
                # A review does not give the best line from its last position.
                continue
            made.update(claims.check(review, finding))
    assert made.keys() >= {"taken_back", "no_cell", "covered", "stuck", "never_freed"}
    assert made["no_cause"] < made.total() / 10


@pytest.mark.parametrize("variant", [BAKERS, SEAHAVEN, FORECELL], ids=lambda each: each.key)
def test_each_reason_is_true_in_the_other_games(variant):
    made = Counter()
    for seed, may_lose in (3, False), (4, True), (7, True):
        review = reviewed(careless(seed, variant=variant, may_lose=may_lose, turns=20))
        for finding in (each for each in review.findings[:-1] if each.explanation):
            assert after(finding.before, finding.explanation.line).won
            made.update(claims.check(review, finding))
    assert made.total() >= 4


def test_when_both_moves_go_to_a_cell_the_reason_sets_the_two_cards_apart():
    made = Counter()
    for seed in (32, 38, 43):
        review = reviewed(careless(seed, cells=3, may_lose=True, turns=25))
        for finding in (each for each in review.findings if each.explanation):
            moves = finding.turn[0], finding.explanation.line[0]
            if all(move.source in COLUMNS and move.target in CELLS for move in moves):
                said = claims.check(review, finding)
                assert said[-1] in ("better_parking", "plain_parking")
                assert not {"no_cell", "no_room"} & {*said}
                made.update(said)
    assert made.keys() >= {"can_wait", "useless_parking", "better_parking", "plain_parking"}


def test_peoples_wins_get_the_other_kinds_of_cause_and_each_is_true():
    if not CATALOGUE.is_file():
        pytest.skip("the published wins are missing")
    made = Counter()
    for game in wins_by_people():
        if game.deal_id in ("7239", "13506", "7107", "5265"):
            review = reviewed(game)
            for finding in review.of_kind(Kind.MISTAKE):
                made.update(claims.check(review, finding))
    blocking = {"no_column", "no_room", "lengthened", "took_place", "took_base"}
    handling = {"taken_back", "broke_run", "moved_early"}
    assert made.keys() >= blocking | handling | {"covered"}


@pytest.mark.parametrize(
    ("columns", "moves"),
    [
        (("9C 8H", "9S"), "8H1a 8Ha2"),
        (("2C 8H", "9S", "9C"), "8H13 8H32"),
    ],
)
def test_a_card_that_could_go_straight_there(columns, moves):
    position, (first, second) = sketch(*columns), map(Move.from_code, moves.split())
    explanation = explanations.of_waste(position, (first,), (Move.from_code("8H12"),), (second,))
    assert reason(position, (first,), explanation) == (
        "This was an extra move for the eight of hearts. "
        "That card could go straight onto the nine of spades."
    )


@pytest.mark.parametrize("auto_play", [True, False])
def test_the_solvers_own_line_has_no_mistake(auto_play):
    start = Game.dealt("617").start
    line = solver.solve(start).line
    turns = as_turns(start, line) if auto_play else [(move,) for move in line]
    review = Analysis(start, turns).finish()
    assert {each.kind for each in review.findings} == {Kind.SOUND}
    assert words.overview(review) == "No big mistake was found."
    assert review.findings[0].best.length == review.moves


def test_a_move_from_cell_to_cell_costs_one_and_is_no_mistake():
    finding = reviewed(played("1", "1a ab")).findings[1]
    assert (finding.wasted, finding.kind, finding.explanation) == (1, Kind.SOUND, None)


def test_a_deal_that_was_never_winnable_blames_no_turn():
    review = reviewed(played(LOST_DEAL, "1a 2b"))
    assert [each.kind for each in review.findings] == [Kind.HOPELESS] * 2
    assert (words.headline(review), review.moments()) == ("This game could never be won.", [])


def test_a_losing_turn_is_not_named_without_proof(monkeypatch):
    game, solve = played("1", DEAD_END), solver.solve
    (losing,) = reviewed(game).of_kind(Kind.LOSING)
    for doubtful in (losing.before, losing.after):

        def unsure(position, *budget, doubtful=doubtful, **options):
            if position == doubtful:
                return Answer(Verdict.UNKNOWN, (), 1)
            return solve(position, *budget, **options)

        monkeypatch.setattr(solver, "solve", unsure)
        review = Analysis(game.start, game.played_turns()).finish()
        assert not review.of_kind(Kind.LOSING)
        assert len(review.of_kind(Kind.UNSURE)) in (1, 2)
        assert "not sure whether the game was lost here" in words.overview(review)
        assert words.better(review.moments()[-1]).startswith("Safer")


def test_a_loss_that_no_wide_search_confirmed_is_unsure(monkeypatch):
    game = careless(3)
    monkeypatch.setattr(analysis, "_ALL_WIDE", 1)
    review = Analysis(game.start, game.played_turns()).finish()
    assert review.of_kind(Kind.UNSURE)
    assert not review.of_kind(Kind.MISTAKE)
    assert "not sure whether some moves were wasted" in words.overview(review)
    assert {each.wasted for each in review.of_kind(Kind.UNSURE)} == {0}


def test_a_tight_position_is_measured_by_a_shortened_line():
    findings = reviewed(played("617", TIGHT)).findings
    assert (findings[2].kind, 2 <= findings[2].wasted <= 6) == (Kind.MISTAKE, True)
    assert findings[4].best.length <= len(solver.solve(findings[4].before).line)


def test_a_line_that_could_not_be_shortened_is_no_yardstick(monkeypatch):
    solve, game = solver.solve, played("617", TIGHT)
    tight = reviewed(game).findings[3].before, reviewed(game).findings[4].before

    def roughly(position, budget, shorten=True):
        return solve(position, budget, shorten=shorten and position not in tight)

    monkeypatch.setattr(solver, "solve", roughly)
    findings = Analysis(game.start, game.played_turns()).finish().findings
    assert (findings[2].kind, findings[2].wasted) == (Kind.UNSURE, 0)
    assert words.better(findings[4]).endswith(". Then the game can still be won.")


def test_a_long_game_says_what_it_left_out(monkeypatch):
    monkeypatch.setattr(analysis, "MOST_POSITIONS", 11)
    game = played(EASY_DEAL, EASY_WIN)
    review = Analysis(game.start, game.played_turns()).finish()
    assert [each.number for each in review.of_kind(Kind.LEFT_OUT)] == list(range(1, 21))
    assert {each.verdict for each in review.findings} == {Verdict.WINNABLE}
    assert "counted only after turn 20." in words.overview(review)


def test_going_round_in_circles_costs_no_more_searches(monkeypatch):
    searches, solve = [], solver.solve
    monkeypatch.setattr(solver, "solve", lambda *a, **k: searches.append(a) or solve(*a, **k))
    game = played("1", "1a ab ba")
    first, *circle = game.played_turns()
    review = Analysis(game.start, [first, *circle * 2400]).finish()
    assert len(searches) < 10
    assert max(each.best.length for each in review.findings) < 100


def test_it_fills_in_as_it_goes_and_ends_the_same():
    game = careless(3)
    analysis, waiting = Analysis(game.start, game.played_turns()), []
    searching = analysis.work()
    while not analysis.done:
        review = analysis.review()
        waiting.append(len(review.of_kind(Kind.WAITING)))
        assert not review.moments()
        assert all(map(words.remark, review.findings))
        next(searching, None)
    assert waiting[0] == len(game.played_turns())
    assert len(set(waiting)) > 10

    def facts(review):
        return [replace(each, best=each.best.line()) for each in review.findings]

    assert facts(analysis.review()) == facts(reviewed(game))
