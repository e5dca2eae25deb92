"""Links and text that carry a game elsewhere."""

from django.http import HttpResponse

from game import addresses, limits
from game.notation.boards import write_board
from game.notation.games import write_game
from game.views import rendering
from game.views.acting import Table

_TEXT = "text/plain; charset=utf-8"


def share(table: Table) -> HttpResponse:
    game = table.game
    limits.check_length(table.browser.request, game.moves)
    links = [("This deal", "The cards as they were dealt.", addresses.start_address(game))]
    links.append(("This position", "The cards as they lie now.", addresses.position_address(game)))
    links.append(("A replay", "Every move so far, to watch.", addresses.replay_address(game)))
    back, query = rendering.page_address(game), rendering.naming_query(game)
    return rendering.page(table.browser, "share.html", links=links, back=back, query=query)


def export_board(table: Table) -> HttpResponse:
    return HttpResponse(write_board(table.game.position), content_type=_TEXT)


def export_moves(table: Table) -> HttpResponse:
    game = table.game
    limits.check_length(table.browser.request, game.moves)
    moves = [move for turn in game.played_turns() for move in turn]
    return HttpResponse(write_game(game.deal_id or None, game.start, moves), content_type=_TEXT)
