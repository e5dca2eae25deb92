"""Your habits: the kinds of mistake that reviews have found most often in a player's games."""

from collections import defaultdict
from typing import NamedTuple

from django.http import HttpResponse

from game.learn import puzzle_words as words
from game.learn.themes import THEMES, About
from game.models import Deal
from game.review.mistakes import LOST_THE_GAME, Mistake
from game.review.themes import Theme
from game.rules.cards import SUITS
from game.rules.position import HOME
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.web import pages
from game.web.decorators import player_view

MOST_DEALS = 30
"""Only the latest count, so a habit that has been broken drops out."""
MOST_HABITS = 3


class Habit(NamedTuple):
    about: About
    times: int
    losses: int
    worst: Mistake
    deal: Deal
    """Where the worst was made."""

    @property
    def example(self) -> str:
        return words.example(self.deal.deal_id, self.worst)

    @property
    def top_row(self) -> str:
        return " ".join([*self.worst.position.cell_names, *(HOME + suit for suit in SUITS)])


@player_view("GET")
def page(player: Player) -> HttpResponse:
    reviewed = player.records.deals.filter(mistakes__isnull=False).order_by("-changed", "-pk")
    with borrowed_connection():
        deals = list(reviewed[:MOST_DEALS])
    return pages.page(player, "learn/habits.html", habits=commonest(deals), deals=len(deals))


def commonest(deals: list[Deal]) -> list[Habit]:
    found: dict[Theme, list[tuple[Mistake, Deal]]] = defaultdict(list)
    for deal in deals:
        mistakes = filter(None, map(Mistake.read, (deal.mistakes or "").splitlines()))
        # Two reviews may have weighed one move differently.
        for each in {(each.position, each.played): each for each in mistakes}.values():
            found[each.theme].append((each, deal))
    habits = [
        Habit(
            THEMES[theme],
            len(made),
            sum(each.cost == LOST_THE_GAME for each, _ in made),
            *max(made, key=lambda each: each[0].cost),
        )
        for theme, made in found.items()
    ]
    return sorted(habits, key=lambda habit: (-habit.times, -habit.worst.cost))[:MOST_HABITS]
