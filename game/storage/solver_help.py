"""Help, which is one fact about a deal: when the player was first shown how to win it.

A page that shows help calls `note`, and nothing else writes that fact. It creates no row and
makes no tab stale, so help with cards that have no entry yet is remembered by a mark.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from game import rules
from game.formats import length_guard
from game.play import addresses, seen_marks
from game.play.history import DamagedHistory, Game, Turn
from game.rules import deal_tracing
from game.rules.position import Position
from game.rules.variants import OFFERED
from game.solver_queue import searches
from game.storage import best_lines
from game.storage.database.reading import borrowed_connection
from game.storage.entry import RESUMABLE, Entry
from game.storage.player import Player

_FEW = 6
"""Cards that lie over a lower one. A deal begins with about thirty."""


def note(player: Player, game: Game, plan: Turn = ()) -> Game:
    """The player has had help with this game's cards. Returns it so marked, with any `plan`."""
    before, marked = player.game, replace(game.with_plan(plan) if plan else game, helped=True)
    if before and before.id == game.id and not game.unstored:
        player.game = marked
        if before.helped and before.recordable:
            player.save()
            return marked
    helped = _deals_helped(player, game)
    entries = player.records.entries(helped)
    if player.game and player.table_address in helped:
        player.game = replace(player.game, helped=True)
    # A board on screen needs a mark of its own, but a page about a deal that was begun does not.
    holders = [entries[addresses.start_address(game)]] if game.id else entries.values()
    if not (any(each.deal.result for each in holders) or seen_marks.any_fits(player.seen, game)):
        player.newly_seen = [seen_marks.of_game(game)]
    if unmarked := [entry for entry in entries.values() if entry.tries and not entry.deal.helped]:
        for entry in unmarked:
            entry.note_help()
        player.save_entries(unmarked)
    elif player.is_stored and (player.newly_seen or player.game != before):
        player.save()
    return marked


def note_replay(player: Player, replayed: Game, code: str = "") -> None:
    """Another's win is a solution. `replayed` is at its last turn, and `code` is its link's."""
    if _shows_a_win(replayed) and not _is_own(player, replayed, code):
        note(player, replayed)


def has_had(player: Player, game: Game) -> bool:
    """Whether a win of this game's cards would now count as helped."""
    helped = player.records.deals.filter(address__in=with_any_cells(game), helped__isnull=False)
    with borrowed_connection():
        return seen_marks.any_fits(player.seen, game) or helped.exists()


def as_it_stands(player: Player, fresh: Game) -> Game:
    """A game that is not yet saved, with any help so far, and the line that a hint last showed."""
    if not has_had(player, fresh):
        return fresh
    shown = searches.remembered_line(fresh.position)
    line = shown and (best_lines.known(player, fresh) or shown.line)
    return replace(fresh, helped=True).with_plan(line or ())


def _deals_helped(player: Player, game: Game) -> set[str]:
    """The game's own deal, and any in play that its cards came from."""
    cards, own, table = game.start, with_any_cells(game), player.game
    with borrowed_connection():
        in_play = set(player.left_unfinished.order_by().values_list("address", flat=True))
    others = (in_play | {player.table_address}) - own
    helped = {address for address in others if _came_from(cards, address)}
    if deal_tracing.unmoved(cards) < deal_tracing.TELLING:
        # Late in a game a stem may match by chance, so play must have got nearly as far.
        helped = {address for address in helped if _is_as_far_on(player.entry(address), cards)}
    if table and table.position == cards:
        helped.add(player.table_address)
    return helped | own


def with_any_cells(game: Game) -> set[str]:
    """The addresses that help with it counts for."""
    if not game.deal_id:
        return {addresses.start_address(game)}
    alike = (each for each in OFFERED.values() if each.with_cells(0) == game.variant.with_cells(0))
    return {addresses.deal_address(game.deal_id, each) for each in alike}


def _came_from(cards: Position, address: str) -> bool:
    start = _start_at(address)
    return bool(start and deal_tracing.came_from(cards, start))


def _is_as_far_on(entry: Entry, cards: Position) -> bool:
    near = deal_tracing.unmoved(cards) + deal_tracing.TELLING
    for each in entry.in_state(*RESUMABLE):
        length_guard.check(each.moves)
        with suppress(DamagedHistory):
            if deal_tracing.unmoved(entry.game_of(each).position) <= near:
                return True
    return False


@lru_cache(maxsize=4096)
def _start_at(address: str) -> Position | None:
    try:
        return addresses.game_at(address).position
    except ValueError:
        return None


def _shows_a_win(game: Game) -> bool:
    """Or all that is hard in one, so that leaving off its last turns changes nothing."""
    in_the_way = sum(
        any(card.rank > under.rank for under in column[:place])
        for column in game.position.columns
        for place, card in enumerate(column)
    )
    return game.can_undo and (in_the_way <= _FEW or bool(rules.finishing_moves(game.position)))


def _is_own(player: Player, replayed: Game, code: str) -> bool:
    entry, table = player.entry(addresses.start_address(replayed)), player.game
    own = [each for each in entry.tries if not each.borrowed]
    histories = [each.turns for each in own]
    if table and not table.borrowed and table.start == replayed.start:
        histories.append(table.turns)
    if any(turns.startswith(replayed.turns) for turns in histories):
        return True
    codes = {each.replay for each in own} - {""}
    return bool(codes) and (code or replayed.replay_code()) in codes
