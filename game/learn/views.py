"""The guide, the list of lessons, and each lesson. None of them needs the solver."""

from contextlib import suppress

from django.http import Http404, HttpResponse

from game.learn import exercise_table, saved_practice
from game.learn.all_lessons import BASICS, LESSONS
from game.learn.stock import LEVELS
from game.learn.strategy_lessons import STRATEGY
from game.learn.themes import THEMES
from game.rules import daily
from game.storage import rate_limits
from game.storage.player import Player
from game.table import game_list
from game.web import pages
from game.web.decorators import player_view


@player_view("GET")
def guide(player: Player) -> HttpResponse:
    return pages.page(player, "learn/guide.html", games=game_list.named())


@player_view("GET")
def index(player: Player) -> HttpResponse:
    practice = saved_practice.load(player)
    due = len(practice.due(daily.utc_today()))
    return pages.page(
        player,
        "learn/index.html",
        basics=BASICS,
        strategy=STRATEGY,
        finished=practice.lessons,
        upcoming=next((each for each in LESSONS if each.slug not in practice.lessons), None),
        themes=THEMES,
        level=practice.level,
        levels=LEVELS,
        due=due,
        later=practice.waiting - due,
    )


@player_view("GET", "POST")
def lesson(player: Player, slug: str) -> HttpResponse:
    def on_answer(missed: bool) -> str:
        practice = saved_practice.load(player)
        if not (missed or slug in practice.lessons):
            # A whole class behind one address may be refused sessions, but can still learn.
            with suppress(rate_limits.TooOften):
                saved_practice.save(player, practice.with_lessons([slug]))
        return ""

    for number, each in enumerate(LESSONS, start=1):
        if each.slug == slug:
            return exercise_table.serve(
                player,
                each,
                on_answer,
                auto_play=False,
                query={},
                number=number,
                total=len(LESSONS),
                following=next(iter(LESSONS[number:]), None),
                leads_to_a_game=each in (BASICS[-1], STRATEGY[-1]),
            )
    raise Http404
