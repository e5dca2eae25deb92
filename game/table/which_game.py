"""Which game is on the table.

`/` shows the player's own game. A link shows that game too if it leads there, and otherwise its
starting cards, which become a game at the first move. An action is about the board that it names.
"""

from dataclasses import replace

from django.http import QueryDict

from game.models import State, Try
from game.play import addresses
from game.play.history import Game
from game.rules import deals
from game.rules.variants import USUAL
from game.storage import solver_help, tries
from game.storage.player import Player
from game.web import forms
from game.web.back_links import unstored_game


def game_at_link(player: Player, unstored: Game) -> Game:
    game = player.game
    if game and not game.position.won and _leads_to(unstored, tries.of_game(game)):
        return game
    return solver_help.as_it_stands(player, unstored)


def try_begun_at(player: Player, unstored: Game) -> Try | None:
    """The unfinished try that a link leads to: the one on the table, or else the latest."""
    unfinished = player.entry(addresses.start_address(unstored)).in_state(State.UNFINISHED)
    found = [each for each in reversed(unfinished) if each.turns and _leads_to(unstored, each)]
    on_table = (each for each in found if player.game and each.game_id == player.game.id)
    return next(on_table, found[0] if found else None)


def game_on_screen(player: Player, fields: QueryDict) -> Game | None:
    """The game that the hidden inputs name, or None if that board is out of date."""
    return game_named(player, forms.board_inputs(fields))


def game_named(player: Player, inputs: forms.BoardInputs) -> Game | None:
    current = player.game
    if inputs.revision:
        fresh = current and (inputs.game, inputs.revision) == (current.id, current.revision)
        return current if fresh else None
    try:
        game = game_at_link(player, addresses.game_at(inputs.game))
    except ValueError:
        raise forms.Malformed(forms.UNKNOWN_GAME()) from None
    # Another tab, or an earlier copy of this request, has already taken the link up.
    if game is current or player.has_had(inputs.visit):
        return None
    # To move instead of choosing is to start afresh, for the same day.
    if begun := try_begun_at(player, game):
        game = replace(game, day=str(begun.day or ""))
    return replace(game, id=inputs.visit)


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


def current_or_fresh(player: Player, like: Game | None = None) -> Game:
    """A fresh deal is of the usual game, or of the same one as `like`."""
    return player.game or Game.dealt(deals.new_deal_id(), like.variant if like else USUAL)


def _leads_to(unstored: Game, kept: Try) -> bool:
    """A link is not for a game with another's moves in it, nor a daily's for another day."""
    own = kept.recordable if unstored.deal_id else not kept.borrowed
    same_day = unstored.day in ("", str(kept.day))
    return own and same_day and kept.address == addresses.start_address(unstored)
