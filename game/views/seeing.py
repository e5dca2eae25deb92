"""Which game a request is about, and what help the player has had with it."""

from dataclasses import replace

from django.http import HttpResponse, QueryDict

from game import addresses, deals, forms
from game.coach import searches
from game.history import Game
from game.storage import cookies
from game.storage.browser import Browser


def game_on_screen(browser: Browser, fields: QueryDict) -> Game | None:
    """The game that the hidden inputs name, or None if that board is out of date."""
    seen, current = forms.seen(fields), browser.game
    if seen.revision:
        fresh = current and (seen.game, seen.revision) == (current.id, current.revision)
        return current if fresh else None
    try:
        linked = replace(addresses.game_at(seen.game), id=seen.visit)
    except ValueError:
        raise forms.Malformed("The request names no board. Reload the page.") from None
    # Another tab, or an earlier copy of this request, has already taken the link up.
    if current and addresses.leads_to(linked, current):
        return None
    if any(game.id == linked.id for game in browser.games()):
        return None
    return with_earlier_help(browser, linked)


def is_out_of_date(browser: Browser, fields: QueryDict) -> bool:
    """For a request that starts a game, and so need not name a board at all."""
    if "rev" not in fields or browser.game is None:
        return False
    return bool(forms.seen(fields).revision) and game_on_screen(browser, fields) is None


def current_or_fresh(browser: Browser) -> Game:
    return browser.game or Game.dealt(deals.new_deal_id())


def note_help(browser: Browser, game: Game, response: HttpResponse) -> None:
    if game.revision:
        browser.annotate(game)
        return
    cookies.remember_help(browser.request, response, addresses.start_address(game))
    if browser.game and browser.game.position == game.position:
        browser.annotate(replace(browser.game, helped=True))


def with_earlier_help(browser: Browser, game: Game) -> Game:
    """Help that came before any move passes to the game in which the moves are made."""
    address, current = addresses.start_address(game), browser.game
    unplayed = current if current and current.helped and not current.turns else None
    again = unplayed and addresses.start_address(unplayed) == address
    if game.turns or not (again or cookies.was_helped(browser.request, address)):
        return game
    shown = searches.remembered_line(game.position)
    return game.with_plan(shown.line if shown else ())
