"""The grade of the game on the table. It gives away no move, so it is no help."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from game import grades
from game.coach.views import search_for
from game.play import addresses
from game.play.history import Game
from game.records.fill_in_queries import note_grade
from game.rules.deals import UnknownDeal
from game.solver_queue import winnable_deals
from game.solver_queue.searches import NoSolver, Unavailable
from game.storage.player import Browser
from game.table import rendering
from game.table.pipeline import with_browser
from game.web import crawlers, forms
from game.web.reply import Reply


@require_safe
@with_browser
def grade_fragment(browser: Browser) -> HttpResponse:
    game = _game_meant(browser)
    start = game.start
    grade, reply = None, Reply()
    try:
        if grades.is_measurable(start) and not crawlers.is_automatic(browser.request):
            with search_for(browser, asked=False) as search:
                grade = winnable_deals.grade_of(search, start)
    except NoSolver:
        pass
    except Unavailable:
        reply = Reply(outcome="busy")
    if grade:
        note_grade(browser, game, grade)
    return rendering.fragment(browser, "records/deal_grade.html", grade=grade or "", reply=reply)


def _game_meant(browser: Browser) -> Game:
    """By its starting cards, and not by a revision, so that no move can outdate the question."""
    address, own = forms.text(browser.request.GET, "of"), browser.game
    if own and address in ("", addresses.start_address(own), addresses.public_address(own)):
        return own
    try:
        return addresses.game_at(address)
    except ValueError:
        raise UnknownDeal("The field “of” must be the address of a deal.") from None
