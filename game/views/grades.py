"""The grade of the game on the table. It gives away no move, so it is no help."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from game import addresses, forms, grades
from game.coach import dealing
from game.coach.searches import NoSolver, Unavailable
from game.deals import UnknownDeal
from game.history import Game
from game.storage.browser import Browser
from game.storage.record_grades import note_grade
from game.views import rendering, visitors
from game.views.acting import with_browser
from game.views.coaching import search_for
from game.views.reply import Reply


@require_safe
@with_browser
def grade_fragment(browser: Browser) -> HttpResponse:
    game = _game_meant(browser)
    start = game.start
    grade, reply = None, Reply()
    try:
        if grades.is_measurable(start) and not visitors.is_automatic(browser.request):
            with search_for(browser, asked=False) as search:
                grade = dealing.grade_of(search, start)
    except NoSolver:
        pass
    except Unavailable:
        reply = Reply(outcome="busy")
    if grade:
        note_grade(browser, game, grade)
    return rendering.fragment(browser, "grade.html", grade=grade or "", reply=reply)


def _game_meant(browser: Browser) -> Game:
    """By its starting cards, and not by a revision, so that no move can outdate the question."""
    address, own = forms.text(browser.request.GET, "of"), browser.game
    if own and address in ("", addresses.start_address(own), addresses.public_address(own)):
        return own
    try:
        return addresses.game_at(address)
    except ValueError:
        raise UnknownDeal("The field “of” must be the address of a deal.") from None
