import re

import pytest

from game import rules
from game.learn import habits
from game.learn.puzzle_words import example
from game.learn.themes import THEMES
from game.models import Deal
from game.review.findings import Kind
from game.review.mistakes import LOST_THE_GAME, Mistake, mistakes_in
from game.words.narration import move_words
from tests.learn import claims
from tests.review.games import careless, reviewed
from tests.review.pages import review
from tests.support.games import EASY_DEAL, EASY_LOSS, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, load

pytestmark = pytest.mark.usefixtures("coach")

LOSSES = ("2", "2a 3b 4c 5d"), ("23", "1a 3b 5c 7d")


def shown(player):
    page = player.another_tab().get("/learn/habits/")
    return re.findall(r"You did this (\d+) time", page.text), re.findall(
        r"Deal (\d+), turn (\d+)", page.text
    )


def test_only_the_players_own_reviewed_games_count_and_each_only_once(player):
    assert "Nothing to show yet" in player.get("/learn/habits/").text
    player.start(*LOSSES[0])
    review(player, played(*LOSSES[1]))
    assert shown(player) == ([], [])
    review(player, played(*LOSSES[0]))
    once = shown(player)
    assert ("2", "4") in once[1]
    review(player, played(*LOSSES[0]))
    assert shown(player) == once


def test_an_undone_dead_end_counts_and_leads_to_puzzles_on_its_theme(player):
    player.start(EASY_DEAL, EASY_LOSS)
    while player.post("/undo/")["moves"] != "0":
        pass
    player.play(EASY_WIN)
    review(player, played(EASY_DEAL, EASY_WIN))
    page = player.get("/learn/habits/")
    assert (EASY_DEAL, str(len(EASY_LOSS.split()))) in shown(player)[1]
    assert "That move lost the game." in page.text
    theme = page.having("data-theme-of")[0]["data-theme-of"]
    puzzle = player.post(page.having("action")[0]["action"], htmx=False)
    assert f"<h1>{THEMES[theme].name()}</h1>" in puzzle.text


def test_they_travel_and_merge_and_are_cleared(player):
    other = Player()
    for each, game in zip((player, other), LOSSES, strict=True):
        each.start(*game)
        review(each, played(*game))
    times = sum(int(count) for each in (player, other) for count in shown(each)[0])
    files = download(player), download(other)
    for _ in range(2):
        load(player, files[1])
        load(other, files[0])
    assert sum(map(int, shown(player)[0])) == sum(map(int, shown(other)[0])) == times
    player.post("/settings/clear/")
    assert shown(player) == ([], [])


@pytest.mark.parametrize("damage", ["x", "00 4 cell p1x 2H1a 2H1a", "00 4 luck"])
def test_a_damaged_mistake_is_left_out(player, damage):
    player.start(*LOSSES[0])
    Deal.objects.update(mistakes=damage)
    assert "No habit shows" in player.get("/learn/habits/").text


def test_the_commonest_come_first_and_each_example_is_the_worst_and_is_true():
    reviews = [reviewed(careless(seed, may_lose=True)) for seed in range(1, 6)]
    deals = [Deal(mistakes="\n".join(mistakes_in(each))) for each in reviews]
    made = [Mistake.read(line) for deal in deals for line in deal.mistakes.splitlines()]
    found = habits.commonest(deals)
    counts = sorted((sum(each.theme is theme for each in made) for theme in THEMES), reverse=True)
    assert [habit.times for habit in found] == counts[:3]
    for habit in found:
        assert habit.worst.cost == max(m.cost for m in made if m.theme is habit.worst.theme)
    findings = {(f.before, f.turn[0]): f for each in reviews for f in each.findings}
    for each in made:
        finding = findings[each.position, each.played]
        assert each.cost == (LOST_THE_GAME if finding.kind is Kind.LOSING else finding.wasted)
        _, deed, cost, better = claims.sentences_of(example("1", each))
        is_losing = finding.kind is Kind.LOSING
        assert cost.startswith("That move lost" if is_losing else f"That wasted {each.cost} move")
        assert better == f"A better move: {move_words(each.position, each.better)}."
        assert claims.did(deed, each.position, each.played)
        assert rules.objection(each.position, each.better) is None
