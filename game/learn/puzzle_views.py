"""Choosing the next puzzle, and playing one."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game.language import either, gettext, sentences
from game.learn import exercise_table, own_puzzles, saved_practice, stock
from game.learn import puzzle_words as words
from game.learn.practice import Practice
from game.learn.puzzle import Puzzle, prove
from game.learn.solving import Solving
from game.review.themes import Theme
from game.rules import daily
from game.solver_queue import searches
from game.solver_queue.searches import Search
from game.storage import solver_help
from game.storage.player import Player
from game.web import crawlers, forms, pages
from game.web.back_links import with_back_query
from game.web.decorators import player_view
from game.web.reply import Reply, redirect
from game.web.solver_turn import search_for


@player_view("GET", "POST")
def puzzle(player: Player, code: str) -> HttpResponse:
    request, practice, today = player.request, saved_practice.load(player), daily.utc_today()
    if not (entry := practice.find(code)):
        return _to_the_list(player, words.NOT_HELD())

    def on_answer(missed: bool) -> str:
        answered = practice.answered(entry.puzzle, today, missed=missed)
        if answered == practice:
            return ""
        saved_practice.save(player, answered)
        return words.COMES_BACK() if missed else ""

    theme = _theme_asked(request) or ""
    try:
        search = search_for(player)
        if not (proof := prove(entry.puzzle, search)):
            # Or it would be set again and again.
            saved_practice.save(player, practice.with_due(entry.puzzle, today + timedelta(days=1)))
            return _to_the_list(player, sentences(words.NOT_PROVED(), words.COMES_BACK()))
        response = exercise_table.serve(
            player,
            Solving(entry.puzzle, proof, search),
            on_answer,
            auto_play=True,
            query={"theme": theme},
            next_puzzle=with_back_query(request, reverse("next_puzzle"), theme=theme),
        )
    except searches.Unavailable as error:
        return _unavailable(player, error)
    # Its answer is the move that saves that deal.
    if request.method == "GET" and (deal := entry.puzzle.deal):
        solver_help.note(player, deal)
    return response


@player_view("POST")
def next_puzzle(player: Player) -> HttpResponse:
    """One that is due, else one from a dead end of the player's, else one from the stock."""
    request, stored, today = player.request, saved_practice.load(player), daily.utc_today()
    if crawlers.is_automatic(request):
        return _to_the_list(player, words.NOT_A_PLAYER())
    practice, theme, news = stored, _theme_asked(request), ""
    try:
        search = search_for(player, asked=False)
        if not (found := _due(player, practice, theme, search, today)):
            practice, news = own_puzzles.add(player, practice, search, today)
            found = _due(player, practice, theme, search, today)
    except searches.Unavailable as error:
        return _unavailable(player, error)
    if not found:
        offered = map(stock.Row.puzzle, stock.puzzles(practice.level, theme, practice.from_stock))
        found = next(each for each in offered if not practice.holds(each))
        practice = practice.with_new(found, today)._replace(from_stock=practice.from_stock + 1)
    if practice != stored:
        saved_practice.save(player, practice)
    address = with_back_query(request, reverse("puzzle", args=[found.code]), theme=theme or "")
    return redirect(address, Reply(news, "notice") if news else None)


def _theme_asked(request: HttpRequest) -> Theme | None:
    name = forms.text(request.GET, "theme")
    if name and name not in list(Theme):
        raise forms.Malformed(
            gettext("The field “{name}” must be {values}.", name="theme", values=either(Theme))
        )
    return Theme(name) if name else None


def _due(
    player: Player, practice: Practice, theme: Theme | None, search: Search, today: date
) -> Puzzle | None:
    for each in practice.due(today):
        if theme and not ((proof := prove(each, search)) and proof.theme is theme):
            continue
        if not own_puzzles.is_in_play(player, each.deal, search):
            return each
    return None


def _unavailable(player: Player, error: searches.Unavailable) -> HttpResponse:
    if isinstance(error, searches.NoSolver):
        return _to_the_list(player, words.NO_SOLVER())
    return _to_the_list(player, sentences(str(error), words.TRY_LATER()))


def _to_the_list(player: Player, message: str) -> HttpResponse:
    address = with_back_query(player.request, reverse("learn"))
    response = redirect(address, Reply(message, "notice"))
    if pages.is_htmx(player.request):
        response.status_code, response["HX-Redirect"] = 200, address
    return response
