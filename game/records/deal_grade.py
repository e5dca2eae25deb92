"""The grade of the game on the table. It gives away no move, so it is no help."""

from django.http import HttpResponse

from game import grades
from game.language import gettext
from game.play import addresses
from game.play.history import Game
from game.rules.deals import UnknownDeal
from game.solver_queue import winnable_deals
from game.solver_queue.searches import NoSolver, Unavailable
from game.storage.player import Player
from game.web import crawlers, forms, pages
from game.web.decorators import player_view
from game.web.reply import Reply
from game.web.solver_turn import search_for


@player_view("GET")
def grade_fragment(player: Player) -> HttpResponse:
    game = _game_meant(player)
    start = game.start
    grade, reply = None, Reply()
    try:
        if grades.is_measurable(start) and not crawlers.is_automatic(player.request):
            search = search_for(player, asked=False)
            grade = winnable_deals.grade_of(search, start)
    except NoSolver:
        pass
    except Unavailable:
        reply = Reply(outcome="busy")
    if grade:
        player.records.save_solver_results(addresses.start_address(game), grade=grade.value)
    return pages.fragment(player, "records/deal_grade.html", grade=grade or "", reply=reply)


def _game_meant(player: Player) -> Game:
    """By its starting cards, and not by a revision, so that no move can outdate the question."""
    address, own = forms.text(player.request.GET, "of"), player.game
    if own and address in ("", addresses.start_address(own), addresses.public_address(own)):
        return own
    try:
        return addresses.game_at(address)
    except ValueError:
        problem = gettext("The field “{name}” must be the address of a deal.", name="of")
        raise UnknownDeal(problem) from None
