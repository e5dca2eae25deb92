"""Which game is on the table.

`/` shows the player's own game. A link shows that game too if it leads there, and otherwise its
starting cards, which become a game at the first move. An action is about the board that it names.
"""

from dataclasses import replace

from django.http import QueryDict

from game.play import addresses
from game.play.history import Game
from game.rules import deals
from game.storage.help_marks import with_earlier_help
from game.storage.player import Player
from game.web import forms
from game.web.back_links import unstored_game


def game_at_link(player: Player, unstored: Game) -> Game:
    return player.game if player.game and _continues(unstored, player.game) else unstored


def game_begun_at(player: Player, unstored: Game) -> Game | None:
    """The unfinished game that a link leads to, on the table or off it."""
    same_cards = player.unfinished(address=addresses.start_address(unstored))
    games = (each.game for each in same_cards if each.game and each.game.turns)
    return next((game for game in games if _continues(unstored, game)), None)


def game_on_screen(player: Player, fields: QueryDict) -> Game | None:
    """The game that the hidden inputs name, or None if that board is out of date."""
    inputs, current = forms.board_inputs(fields), player.game
    if inputs.revision:
        fresh = current and (inputs.game, inputs.revision) == (current.id, current.revision)
        return current if fresh else None
    try:
        unstored = addresses.game_at(inputs.game)
    except ValueError:
        raise forms.Malformed("The request names no board. Reload the page.") from None
    # Another tab, or an earlier copy of this request, has already taken the link up.
    if game_at_link(player, unstored) is current or player.has_had(inputs.visit):
        return None
    # To move instead of choosing is to start afresh.
    begun = game_begun_at(player, unstored)
    game = begun.new_branch() if begun else unstored
    return with_earlier_help(
        player, replace(game, id=inputs.visit, rival=unstored.rival or game.rival)
    )


def game_to_stay_on(player: Player) -> Game:
    """The table to stay at when a POST, which need not name one, starts no game after all."""
    request = player.request
    if "rev" in request.POST:
        return game_on_screen(player, request.POST) or current_or_fresh(player)
    unstored = unstored_game(request)
    return game_at_link(player, unstored) if unstored else current_or_fresh(player)


def is_out_of_date(player: Player, fields: QueryDict) -> bool:
    """For a request that starts a game, and so need not name a board at all."""
    if "rev" not in fields or player.game is None:
        return False
    return bool(forms.board_inputs(fields).revision) and game_on_screen(player, fields) is None


def current_or_fresh(player: Player) -> Game:
    return player.game or Game.dealt(deals.new_deal_id())


def _continues(unstored: Game, game: Game) -> bool:
    """A link is not for a game that is over, nor for one with another's moves in it."""
    own = game.recordable if game.deal_id else not game.borrowed
    return own and addresses.leads_to(unstored, game) and not game.position.won
