"""Which game is on the table.

`/` shows the browser's own game. A link shows that game too if it leads there, and otherwise its
starting cards, which become a game at the first move. An action is about the board that it names.
"""

from dataclasses import replace

from django.http import QueryDict

from game.play import addresses
from game.play.history import Game
from game.rules import deals
from game.storage.help_marks import note_help as note_help
from game.storage.help_marks import with_earlier_help as with_earlier_help
from game.storage.player import Browser
from game.web import forms
from game.web.back_links import linked_game


def game_at_link(browser: Browser, linked: Game) -> Game:
    return browser.game if browser.game and _continues(linked, browser.game) else linked


def game_begun_at(browser: Browser, linked: Game) -> Game | None:
    """The unfinished game that a link leads to, on the table or off it."""
    same_cards = browser.unfinished(address=addresses.start_address(linked))
    games = (each.game for each in same_cards if each.game and each.game.turns)
    return next((game for game in games if _continues(linked, game)), None)


def game_on_screen(browser: Browser, fields: QueryDict) -> Game | None:
    """The game that the hidden inputs name, or None if that board is out of date."""
    seen, current = forms.seen(fields), browser.game
    if seen.revision:
        fresh = current and (seen.game, seen.revision) == (current.id, current.revision)
        return current if fresh else None
    try:
        linked = addresses.game_at(seen.game)
    except ValueError:
        raise forms.Malformed("The request names no board. Reload the page.") from None
    # Another tab, or an earlier copy of this request, has already taken the link up.
    if game_at_link(browser, linked) is current or browser.has_had(seen.visit):
        return None
    # To move instead of choosing is to start afresh.
    begun = game_begun_at(browser, linked)
    game = begun.afresh() if begun else linked
    return with_earlier_help(
        browser, replace(game, id=seen.visit, rival=linked.rival or game.rival)
    )


def game_on_show(browser: Browser) -> Game:
    """The table to stay at when a POST, which need not name one, starts no game after all."""
    request = browser.request
    if "rev" in request.POST:
        return game_on_screen(browser, request.POST) or current_or_fresh(browser)
    linked = linked_game(request)
    return game_at_link(browser, linked) if linked else current_or_fresh(browser)


def is_out_of_date(browser: Browser, fields: QueryDict) -> bool:
    """For a request that starts a game, and so need not name a board at all."""
    if "rev" not in fields or browser.game is None:
        return False
    return bool(forms.seen(fields).revision) and game_on_screen(browser, fields) is None


def current_or_fresh(browser: Browser) -> Game:
    return browser.game or Game.dealt(deals.new_deal_id())


def _continues(linked: Game, game: Game) -> bool:
    """A link is not for a game that is over, nor for one with another's moves in it."""
    own = game.own if game.deal_id else not game.borrowed
    return own and addresses.leads_to(linked, game) and not game.position.won
