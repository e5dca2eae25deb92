"""The coach's answers that a page asks for by itself, so that it need not wait for the solver."""

from typing import Any

from django.http import HttpResponse
from django.middleware.csrf import get_token

from game.coach import actions, words
from game.play import addresses
from game.solver_queue.searches import NoSolver, Unavailable, has_solver
from game.storage import best_lines, solver_help
from game.storage.saves import new_game_id
from game.table.pipeline import Table
from game.web import pages
from game.web.reply import Reply
from game.web.solver_turn import search_for


def verdict_fragment(table: Table) -> HttpResponse:
    reply, request = actions.verdict(table, asked=False), table.player.request
    context: dict[str, Any] = {"reply": reply, "game": table.game}
    if reply.offers and not pages.is_htmx(request):
        # An iframe cannot use the page's form, so it needs one of its own.
        context["csrf_token"] = get_token(request)
        if table.game.unstored:
            visit = table.game.id or new_game_id()
            context |= {"address": addresses.address_of(table.game), "visit": visit}
    if reply.helped:
        solver_help.note(table.player, table.game)
    return pages.fragment(table.player, "coach/verdict_answer.html", **context)


def solver_count(table: Table) -> HttpResponse:
    """The solver's moves for a game that the player has won, counted as the player's are."""
    return pages.fragment(table.player, "coach/solver_count.html", reply=_count(table))


def _count(table: Table) -> Reply:
    if has_solver() and not table.game.position.won:
        return Reply(words.COUNT_ONLY_AFTER_A_WIN())
    player, game = table.player, table.game
    try:
        search = search_for(player, asked=False)
        if not (line := best_lines.known(player, game)):
            line = search.short_line(game.start).line
            # A search that was cut short may have found a longer line than it usually does.
            line = line if search.out_of_time else best_lines.offer(player, game, line)
    except NoSolver as error:
        return Reply(str(error), "unable")
    except Unavailable as error:
        return Reply(str(error), "busy")
    return Reply(words.solver_count(len(line)))
