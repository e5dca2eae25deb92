import subprocess
from datetime import timedelta
from itertools import chain
from random import Random

import pytest

from game import rules, solver
from game.formats import links
from game.formats.export import write_board
from game.learn import puzzle_maker, variations
from game.learn import views as learn_views
from game.learn.exercise import choices, shape
from game.learn.puzzle import Puzzle
from game.review.analysis import Analysis
from game.review.findings import Kind
from game.rules import Move, daily
from game.solver import Verdict
from game.solver_queue import searches
from tests.support.games import played
from tests.support.playing import is_helped
from tests.support.programs import find_program
from tests.support.rows import all_rows, editing_the_session

LOST_DEAL, LOST_BY = "2", "2a 3b 4c 5d"
BLUNDER = "23", "1a 3b 5c 7d"
"""Most other moves would have kept the win."""
CORNERED = "1", "2a 4b 6c 8d 58"
"""There were few to choose from."""


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    chance = Random(3)
    monkeypatch.setattr(learn_views, "SystemRandom", lambda: chance)


def ask(player):
    """Presses "Find the move". Returns the address of the puzzle."""
    page = player.post("/learn/find/", htmx=False)
    return page.having("action")[0]["action"]


def lose(player, deal=LOST_DEAL, moves=LOST_BY):
    game = player.start(deal, moves).inputs["game"]
    player.post("/discard/", discard=game)


def answers(search):
    """For the lost game's puzzle: a move that keeps the win, and one that does not."""
    game = played(LOST_DEAL, LOST_BY)
    return puzzle_maker.from_own_game(game, search).keeping[0].code, game.last_turn[0].code


def test_every_legal_move_is_judged_as_freecell_solvers_complete_search_does(search):
    command = [find_program("freecell-solver-bin", "fc-solve")]
    command += ["--method", "soft-dfs", "-to", "01ABCDE", "-sel", "-"]
    chance = Random(1)
    puzzles = [puzzle_maker.generated(search, chance) for _ in range(5)]
    lost = played(LOST_DEAL, LOST_BY), played(*BLUNDER)
    for puzzle in [*puzzles, *(puzzle_maker.from_own_game(game, search) for game in lost)]:
        position = puzzle.position
        assert 2 * len(puzzle.keeping) <= len(choices(position)) >= puzzle_maker.MANY
        for move in rules.legal_moves(position):
            after, progress = rules.apply(position, move), puzzle.follow([move])
            if shape(after) == shape(position):
                assert (progress.done, progress.missed) == (False, False)
                continue
            board = write_board(after)
            said = subprocess.run(command, input=board, capture_output=True, text=True).stdout
            assert progress.done == ("This game is solveable" in said)
            assert progress.missed == ("I could not solve this game" in said)


def test_every_pattern_is_a_puzzle_and_they_are_of_many_sorts(search):
    patterns = list(map(links.parse_position_code, puzzle_maker.patterns()))
    for pattern in patterns:
        other = variations.disguised(pattern, Random(0))
        assert other.is_whole()
        assert puzzle_maker.answers(
            other, lambda each: solver.judge(each).verdict, puzzle_maker.few(other)
        )
    assert {each.cards_home // 8 for each in patterns} == {0, 1, 2, 3}
    assert {each.cells.count(None) for each in patterns} == {0, 1, 2, 3}
    assert {each.columns.count(()) for each in patterns} == {0, 1}


def test_a_pattern_is_varied_by_more_than_its_suits(search, monkeypatch):
    def ranks(position):
        return sorted([card.rank for card in column] for column in position.columns)

    first = puzzle_maker.patterns()[:1]
    monkeypatch.setattr(puzzle_maker, "patterns", lambda: first)
    one, other = (puzzle_maker.generated(search, Random(seed)).position for seed in range(2))
    assert ranks(one) != ranks(other)


def test_a_blunder_is_set_with_a_few_cards_changed_and_still_loses(player, search):
    game = played(*BLUNDER)
    before = game.undo().position
    assert puzzle_maker.from_position(before, search, puzzle_maker.FEW_IF_OWN) is None
    puzzle = puzzle_maker.from_own_game(game, search)
    places = [chain(each.cells, *each.columns) for each in (before, puzzle.position)]
    moved = sum(one != other for one, other in zip(*places, strict=True))
    assert 0 < moved <= puzzle_maker.MOST_CHANGED
    assert puzzle.follow(game.last_turn[:1]).missed
    lose(player, *BLUNDER)
    assert puzzle.code in ask(player)
    assert f"{moved} cards have changed places" in player.screen.text


def test_a_turn_with_little_choice_gives_way_to_one_before_it(player, search):
    lose(player, *CORNERED)
    ask(player)
    assert f"just after this, at turn {played(*CORNERED).own_moves}." in player.screen.text


def test_a_move_that_marks_time_is_accepted_and_another_is_shown(search):
    patterns = map(links.parse_position_code, puzzle_maker.patterns())
    position = next(each for each in patterns if () in each.columns)
    puzzle = puzzle_maker.from_position(position, search, puzzle_maker.FEW_IF_COLUMN)
    idle = Move(position.cells[0], "a", str(position.columns.index(()) + 1))
    assert puzzle.follow([idle]).task.startswith("That keeps the win. So does the")
    assert puzzle.follow([puzzle.follow([]).hint]).task == "That keeps the win."


def test_a_position_with_an_unknown_answer_is_not_used(search, monkeypatch):
    position = played(LOST_DEAL, LOST_BY).undo().position
    assert puzzle_maker.from_position(position, search, puzzle_maker.FEW_IF_OWN)
    doubted, verdict = position.shift(*choices(position)[-1]), search.verdict
    monkeypatch.setattr(
        search, "verdict", lambda p, budget: Verdict.UNKNOWN if p == doubted else verdict(p, budget)
    )
    assert puzzle_maker.from_position(position, search, puzzle_maker.FEW_IF_OWN) is None


def test_a_lost_game_gives_the_reviews_losing_turn_once_it_has_ended(player, search):
    game = played(LOST_DEAL, LOST_BY)
    (losing,) = Analysis(game.start, game.played_turns()).finish().of_kind(Kind.LOSING)
    own = f"/learn/find/{Puzzle(losing.before, ()).code}/"
    game_id = player.start(LOST_DEAL, LOST_BY).inputs["game"]
    first = ask(player)
    assert first != own
    player.post(first, do="hint")
    player.get("/")
    player.post("/discard/", discard=game_id)
    figures = player.figures()
    assert ask(player) == own
    assert f"deal {LOST_DEAL} here, at turn {losing.number}" in player.screen.text
    assert is_helped(player, f"/deal/{LOST_DEAL}/")
    assert player.post(f"{own}?played={answers(search)[0]}").having("data-done")
    assert ask(player) not in (own, first)
    assert player.figures() == figures


def test_a_deal_that_is_being_tried_again_gives_no_puzzle_until_that_ends(player, search):
    player.post("/discard/", discard=player.start(LOST_DEAL, LOST_BY).inputs["game"])
    retry = player.start(LOST_DEAL, LOST_BY[:2]).inputs["game"]
    player.post(ask(player), do="hint")
    assert "h" not in player.get("/")["origin"].split(":")[2]
    player.post("/discard/", discard=retry)
    ask(player)
    assert f"deal {LOST_DEAL} here" in player.screen.text


@pytest.mark.parametrize("misses", [True, False])
def test_only_a_missed_one_comes_back_and_not_the_same_day(player, search, monkeypatch, misses):
    today, (right, wrong) = daily.utc_today(), answers(search)
    lose(player)
    address = ask(player)
    assert ask(player) == address
    if misses:
        page = player.post(f"{address}?played={wrong}")
        assert (page["outcome"], page["moves"]) == ("refused", "0")
        assert "another day" in page.status
    assert player.post(f"{address}?played={right}").having("data-done")
    assert ask(player) != address
    monkeypatch.setattr(daily, "utc_today", lambda: today + timedelta(days=1))
    assert (ask(player) == address) == misses


def test_a_solved_one_still_opens_after_the_next_is_set(player, search):
    lose(player)
    solved = f"{ask(player)}?played={answers(search)[0]}"
    player.post(solved)
    ask(player)
    assert player.get(solved).having("data-done")


def test_a_game_that_there_was_no_time_for_is_named_and_comes_back(player, search, monkeypatch):
    today, from_own_game = daily.utc_today(), puzzle_maker.from_own_game
    lose(player)
    monkeypatch.setattr(puzzle_maker, "from_own_game", lambda _, search: search._stop.set())
    for is_told in (True, False):
        address = ask(player)
        assert (
            f"no time to find where you lost deal {LOST_DEAL}" in player.screen.status
        ) == is_told
        player.post(address, do="hint")
    monkeypatch.setattr(puzzle_maker, "from_own_game", from_own_game)
    monkeypatch.setattr(daily, "utc_today", lambda: today + timedelta(days=1))
    for _ in range(2):
        player.post(ask(player), do="hint")
    ask(player)
    assert f"deal {LOST_DEAL} here" in player.screen.text


def test_they_are_listed_in_settings_and_cleared(player, search):
    address = ask(player)
    assert "For Find the move: 1 position" in player.get("/settings/").text
    player.post("/settings/clear/")
    assert "no longer stored" in player.get(address).status
    assert player.post(address, do="hint").headers["HX-Redirect"] == "/learn/"
    assert all_rows() == {}


@pytest.mark.parametrize("field", ["position", "keeping", "deal", "turn", "changed", "due"])
@pytest.mark.parametrize("value", ["x", ["KS1h"], {"a": 1}])
def test_a_damaged_one_is_dropped_and_costs_no_game(player, search, field, value):
    lose(player)
    player.start("1", "6a")
    address = ask(player)
    with editing_the_session() as data:
        data["practice"]["puzzles"][0][field] = value
    assert "no longer stored" in player.get(address).status
    assert player.get("/")["deal"] == "1"


def test_a_crawler_starts_no_search(player, monkeypatch):
    monkeypatch.setattr(searches, "search", lambda **_: 1 / 0)
    player.transport.client.defaults["HTTP_USER_AGENT"] = "ExampleBot/1.0"
    assert "player's browser" in player.post("/learn/find/", htmx=False).status
    assert all_rows() == {}


def test_with_no_solver_it_says_so(player, no_solver):
    page = player.post("/learn/find/", htmx=False)
    assert "no solver" in page.status
    assert page.having("data-no-solver")


def test_when_time_runs_out_it_says_so(player, search, monkeypatch):
    monkeypatch.setattr(searches, "SECONDS", 0)
    assert "in time" in player.post("/learn/find/", htmx=False).status
