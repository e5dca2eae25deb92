"""What counts as help, which games it marks, and how long it is remembered.

Help is with some cards, wherever it was asked for. It marks every unfinished game that they came
from. A winning line is also remembered for the next game of those cards, and so is any help that
no recorded game took. Nothing here creates a row, ends a game or changes a revision.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain, zip_longest

from django.http import HttpResponse

from game import rules
from game.formats import length_guard
from game.play import addresses
from game.play.history import Game
from game.rules import deal_tracing
from game.rules.position import Position
from game.solver_queue import searches
from game.storage import cookies
from game.storage.game_changes import update_in_place
from game.storage.player import Player
from game.storage.session.backend import Conflict

_FEW = 6
"""Cards that lie over a lower one. A deal begins with about thirty."""


def note_help(player: Player, game: Game, response: HttpResponse) -> None:
    """The coach has answered about this game, which comes with its mark and any plan."""
    if game.unstored:
        cookies.remember_help(player.request, response, addresses.start_address(game))
    else:
        update_in_place(player, [game])
    _note_coaching(player, game, response)


def note_lines_shown(player: Player, start: Position, response: HttpResponse) -> None:
    """A solution or a review helps every game of those cards that has not ended, and the next."""
    held = _games_of(player, start)
    _mark(player, held, _remembered(player, start, held, response))


def note_replay_shown(player: Player, code: str, replayed: Game, response: HttpResponse) -> None:
    """Another's win is a solution. `replayed` is the code's game, at its last turn."""
    if _shows_a_win(replayed) and not _is_own(player, code, replayed):
        note_lines_shown(player, replayed.start, response)


def note_saved(player: Player, game: Game, response: HttpResponse, *, coached: bool) -> None:
    """After an action, which the coach made if it was Rewind."""
    arrived = game.revision == 1
    if arrived and game.helped:
        # The stored game carries its link's mark from now on.
        cookies.forget_help(player.request, response, addresses.start_address(game))
    # The action is saved, and must not be tried again.
    with suppress(Conflict), length_guard.lifted():
        if coached:
            _note_coaching(player, game, response)
        elif arrived and game.borrowed and _shows_a_win(game):
            # Undo and Redo make an imported win a replay.
            note_replay_shown(player, game.replay_code(), game, response)


def to_pass_on(player: Player) -> list[str]:
    """The help that a player has had, to go in a file or to the session that they join."""
    game = player.game
    unplayed = [deal_tracing.trace(game.start)] if game and game.helped and not game.turns else []
    return [*filter(None, unplayed), *player.deals_seen]


def note_merged(player: Player, passed_on: Sequence[str]) -> list[Game]:
    """What either side has seen is help in the other's games too. Returns those it marks."""
    in_turn = filter(None, chain(*zip_longest(passed_on, player.deals_seen)))
    seen = list(dict.fromkeys(in_turn))[: cookies.DEALS_REMEMBERED]
    if not seen:
        return []
    held = [game for game in player.games() if deal_tracing.any_fits(seen, game.start)]
    return _mark(player, held, seen)


def with_earlier_help(player: Player, game: Game) -> Game:
    """Help that came before any move passes to the game in which the moves are made."""
    address, current = addresses.start_address(game), player.game
    unplayed = current if current and current.helped and not current.turns else None
    again = unplayed and addresses.start_address(unplayed) == address
    if game.turns or game.plan or not (again or _had_help(player, game)):
        return game
    shown = searches.remembered_line(game.position)
    return game.with_plan(shown.line if shown else ())


def with_help_at_its_link(player: Player, game: Game) -> Game:
    """For a game that was elsewhere when the help came: in a file, or in moves not yet sent."""
    return replace(game, helped=True) if _had_help(player, game) else game


def _had_help(player: Player, game: Game) -> bool:
    if cookies.was_helped(player.request, addresses.start_address(game)):
        return True
    return not game.win_counted and player.has_seen(game.start)


def _note_coaching(player: Player, game: Game, response: HttpResponse) -> None:
    held = _games_of(player, game.start)
    # On a board that keeps no record, it must wait for a game that does.
    waits = not (game.recordable or any(each.recordable and _is_open(each) for each in held))
    # Only this browser's cookie has a link's mark, and another device may make the first move.
    waits |= game.unstored and player.has_other_devices
    _mark(player, held, _remembered(player, game.start, held, response) if waits else None)


def _remembered(
    player: Player, cards: Position, held: list[Game], response: HttpResponse
) -> list[str]:
    # A deal's first position tells more than a later one, and always gives the same trace.
    start = next((game.start for game in held if game.deal_id), cards)
    others = [each for each in player.deals_seen if not deal_tracing.fits(each, start)]
    seen = [*filter(None, [deal_tracing.trace(start)]), *others][: cookies.DEALS_REMEMBERED]
    cookies.remember_deals(player.request, response, seen)
    return seen


def _mark(player: Player, held: list[Game], seen: list[str] | None) -> list[Game]:
    unmarked = [game for game in held if _is_open(game) and not game.helped]
    update_in_place(player, [replace(game, helped=True) for game in unmarked], seen)
    return unmarked


def _shows_a_win(game: Game) -> bool:
    """Or all that is hard in one, so that leaving off its last turns changes nothing."""
    in_the_way = sum(
        any(card.rank > under.rank for under in column[:place])
        for column in game.position.columns
        for place, card in enumerate(column)
    )
    return game.can_undo and (in_the_way <= _FEW or bool(rules.finishing_moves(game.position)))


def _is_open(game: Game) -> bool:
    return not (game.win_counted or game.position.won)


def _games_of(player: Player, cards: Position) -> list[Game]:
    """Those held that the cards came from. Of the shelf, only the likely rows are read."""
    games = [player.game] if player.game else []
    for address in player.shelf.addresses():
        start = _start_at(address)
        if start and (start == cards or deal_tracing.came_from(cards, start)):
            games += player.shelf.games(address=address)
    return [game for game in games if _is_about(cards, game)]


def _is_about(cards: Position, game: Game) -> bool:
    if cards in (game.start, game.position):
        return True
    # Late in a game a stem or two may match by chance, so that game must be nearly as far on.
    unmoved = deal_tracing.unmoved(cards)
    near = deal_tracing.unmoved(game.position) <= unmoved + deal_tracing.TELLING
    return (unmoved >= deal_tracing.TELLING or near) and deal_tracing.came_from(cards, game.start)


@lru_cache(maxsize=4096)
def _start_at(address: str) -> Position | None:
    try:
        return addresses.game_at(address).position
    except ValueError:
        return None


def _is_own(player: Player, code: str, replayed: Game) -> bool:
    held = (game for game in _games_of(player, replayed.start) if game.recordable)
    if any(game.start == replayed.start and game.turns.startswith(replayed.turns) for game in held):
        return True
    return player.records.has_replay(code, replayed.deal_id, replayed.cells)
