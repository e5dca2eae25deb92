"""The guide, the list of lessons, each lesson, and "Find the move". Only a POST starts a search."""

from contextlib import suppress
from random import SystemRandom

from django.http import Http404, HttpResponse
from django.urls import reverse

from game.formats import length_guard
from game.learn import exercise_table, puzzle_maker, saved_practice, words
from game.learn.all_lessons import LESSONS
from game.learn.practice import Practice
from game.learn.puzzle import Puzzle
from game.learn.saved_practice import lost_games
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.rules import daily
from game.solver_queue import searches
from game.storage import rate_limits, solver_help, tries
from game.storage.player import Player
from game.web import crawlers, pages
from game.web.back_links import with_back_query
from game.web.decorators import player_view
from game.web.reply import Reply, redirect
from game.web.solver_turn import search_for


@player_view("GET")
def guide(player: Player) -> HttpResponse:
    return pages.page(player, "learn/guide.html")


@player_view("GET")
def index(player: Player) -> HttpResponse:
    practice = saved_practice.load(player)
    due = len(practice.due(daily.utc_today()))
    return pages.page(
        player,
        "learn/index.html",
        lessons=LESSONS,
        finished=practice.lessons,
        upcoming=next((each for each in LESSONS if each.slug not in practice.lessons), None),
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
            following = next(iter(LESSONS[number:]), None)
            place = {"number": number, "total": len(LESSONS), "following": following}
            return exercise_table.serve(player, each, on_answer, **place)
    raise Http404


@player_view("GET", "POST")
def puzzle(player: Player, code: str) -> HttpResponse:
    practice = saved_practice.load(player)
    if not (entry := practice.find(code)):
        return _to_the_list(player, words.NOT_HELD)

    def on_answer(missed: bool) -> str:
        answered = practice.answered(entry.puzzle, daily.utc_today(), missed=missed)
        if answered == practice:
            return ""
        saved_practice.save(player, answered)
        return words.COMES_BACK if missed else ""

    response = exercise_table.serve(player, entry.puzzle, on_answer)
    # Its answer is the move that saves that deal.
    if entry.puzzle.deal_id and player.request.method == "GET":
        solver_help.note(player, Game.dealt(entry.puzzle.deal_id))
    return response


@player_view("POST")
def next_puzzle(player: Player) -> HttpResponse:
    """One that is due, else one from a lost game of the player's, else a generated one."""
    practice, today = saved_practice.load(player), daily.utc_today()
    in_play = _deals_in_play(player)
    if due := [each for each in practice.due(today) if each.deal_id not in in_play]:
        return _to_puzzle(player, due[0])
    if crawlers.is_automatic(player.request):
        return _to_the_list(player, words.NOT_A_PLAYER)
    try:
        found, looked, news = _from_own_games(player, practice, in_play)
        if not found:
            search = search_for(player, asked=False)
            found = puzzle_maker.generated(search, SystemRandom())
    except searches.NoSolver:
        return _to_the_list(player, words.NO_SOLVER)
    except searches.Unavailable as error:
        return _to_the_list(player, f"{error} {words.TRY_AGAIN}")
    if found or looked != practice:
        saved_practice.save(player, looked.with_new(found, today) if found else looked)
    return _to_puzzle(player, found, news) if found else _to_the_list(player, words.NONE_FOUND)


def _deals_in_play(player: Player) -> set[str]:
    """Puzzles from these must wait, as one would mark the game under way as helped."""
    held = {each.address for each in player.unfinished()}
    return {deal_id for deal_id, _ in filter(None, map(addresses.deal_at, held))}


def _from_own_games(
    player: Player, practice: Practice, in_play: set[str]
) -> tuple[Puzzle | None, Practice, str]:
    """With anything that the player must be told. A game for which there is no time is kept."""
    games, today = lost_games(player.records), daily.utc_today()
    practice = practice.with_games(mark for mark in games if mark in practice.games)
    search = search_for(player, asked=False)
    waiting = [m for m in games if m not in practice.games and not practice.is_put_off(m, today)]
    for mark in waiting:
        found = None
        with suppress(DamagedHistory):
            length_guard.check(games[mark].moves)
            game = tries.game_of(games[mark])
            if game.deal_id in in_play:
                continue
            found = puzzle_maker.from_own_game(game, search)
            if search.out_of_time and not found:
                return None, practice.with_put_off(mark, today), words.no_time_for(game.deal_id)
        practice = practice.with_games([*practice.games, mark])
        if found:
            return found, practice, ""
    return None, practice, ""


def _to_puzzle(player: Player, found: Puzzle, news: str = "") -> HttpResponse:
    address = with_back_query(player.request, reverse("puzzle", args=[found.code]))
    return redirect(address, Reply(news, "notice") if news else None)


def _to_the_list(player: Player, message: str) -> HttpResponse:
    address = with_back_query(player.request, reverse("learn"))
    response = redirect(address, Reply(message, "notice"))
    if pages.is_htmx(player.request):
        response.status_code, response["HX-Redirect"] = 200, address
    return response
