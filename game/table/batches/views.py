"""Numbered actions from the table's script, each done once, however late or often it arrives."""

from dataclasses import replace
from typing import NamedTuple, cast

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.storage.game_changes import (
    NoRoom,
    add_late_moves,
    changing,
    clear_damaged_table,
    save_game,
)
from game.storage.player import Player, Problem
from game.storage.receipts import Receipt
from game.storage.saves import new_game_id
from game.storage.session import without_cookie
from game.storage.session.backend import Conflict, SessionStore
from game.table import pipeline
from game.table.batches import late_tries, messages
from game.table.batches.form import Batch, History, read_batch
from game.table.pipeline import Table
from game.table.which_game import current_or_fresh, game_named
from game.web import errors, notices
from game.web.decorators import with_player
from game.web.forms import UNKNOWN_GAME, Malformed
from game.web.reply import Reply, refused


class _Run(NamedTuple):
    """What came of playing a batch."""

    after: Game
    reply: Reply
    through: int

    def receipt(self, batch: Batch, held_by: str) -> Receipt:
        outcome = self.reply.outcome
        end = outcome if outcome in ("refused", "restarted") else "won" * self.after.position.won
        return Receipt(self.through, batch.named, held_by, end)


@require_POST
def take(request: HttpRequest) -> HttpResponse:
    try:
        return _take(request)
    except Conflict:
        # Late moves are slow to merge, so another device's could overtake them for ever.
        with cast(SessionStore, request.session).locked():
            return _take(request)


@with_player
def _take(player: Player) -> HttpResponse:
    batch = read_batch(player.request.POST)
    player.played_at = batch.played_at
    if without_cookie.was_cleared(player.request, player.session, batch.origin.fingerprint):
        return _with_table(player, Reply(messages.CLEARED(), "notice"), batch.last)
    known = _receipt_for(player, batch)
    if max(batch.plays, default=0) <= known.done:
        return _without_play(player, batch, known)
    try:
        return _play(player, batch, known)
    except DamagedHistory:
        clear_damaged_table(player)
        return pipeline.stale(player)


def _receipt_for(player: Player, batch: Batch) -> Receipt:
    """If the sender has turned to another game, only the count of its actions still matters."""
    known = player.receipts.of(batch.sender)
    return known if known.named == batch.named else Receipt(known.done)


def _play(player: Player, batch: Batch, known: Receipt) -> HttpResponse:
    shown, history = _on_screen(player, batch, known), batch.history
    if history is None:
        if shown is None or known.done >= batch.first:
            return pipeline.stale(player)
        return _save_on_the_table(player, batch, shown, _run(player, batch, shown, known.done))
    linked = shown if shown and shown.unstored and not (batch.aside and player.game) else None
    if player.problem is Problem.NEWER_SAVE and not linked:
        # The page keeps its moves, for the release that can read their game.
        return errors.error_response(player.request, 503, notices.NOTICES[player.problem]())
    before = history.played_from(linked) if linked else _as_told(player, batch, history)
    told = _after_those_done(player, batch, before, known.done)
    if told is None:
        return _without_play(player, batch, known._replace(end="refused"))
    if linked:
        return _save_on_the_table(player, batch, linked, _run(player, batch, told, known.done))

    # The game may have gone on, or left the table, since the page last heard of it.
    game, is_stored = late_tries.try_to_play(player, told, known)
    run = _run(player, batch, game, known.done)
    if game is player.game:
        return _save_on_the_table(player, batch, game, run)
    return _save_off_the_table(player, batch, run, in_place=is_stored)


def _on_screen(player: Player, batch: Batch, known: Receipt) -> Game | None:
    """A link starts a game only once, whatever has become of that game since."""
    taken_up = not batch.inputs.revision and known.named
    return None if taken_up else game_named(player, batch.inputs)


def _as_told(player: Player, batch: Batch, history: History) -> Game:
    """The page's game before the batch's first action."""
    table, start = player.game, replace(batch.origin.start(), id=batch.named)
    named = player.find(batch.named)
    if named and named.address != addresses.start_address(start):
        raise Malformed(UNKNOWN_GAME())
    # A long game on the table need not be played through again.
    is_table = table and table.id == start.id and history.is_that_of(table)
    return table if table and is_table else history.played_from(start)


def _after_those_done(player: Player, batch: Batch, game: Game, done: int) -> Game | None:
    """A page that missed an answer sends some actions again. They show where its new ones begin.

    None if one of them was refused, as the new ones counted on it.
    """
    for number, action in batch.plays.items():
        if number <= done:
            reply = pipeline.run_action(action, Table(player.request.POST, player, game))
            if reply.outcome == "refused":
                return None
            game = reply.game or game
    return game


def _run(player: Player, batch: Batch, game: Game, done: int) -> _Run:
    """Play the new actions."""
    reply = Reply()
    for number, action in batch.plays.items():
        if number > done:
            reply = pipeline.run_action(action, Table(player.request.POST, player, game))
            if reply.outcome == "refused":
                break
            game, reply = reply.game or game, replace(reply, game=None)
            # The try must be saved as it is now, whatever follows. The page sends the rest again.
            if game.position.won or reply.outcome == "restarted":
                return _Run(game, reply, number)
    return _Run(game, reply, batch.last)


def _save_on_the_table(player: Player, batch: Batch, shown: Game, run: _Run) -> HttpResponse:
    """The board is the game on the table, or a link's game that its first move puts there."""
    game, receipts = run.after, player.receipts
    if game is shown:
        _save_settings(player, batch, run.through)
        return _done(pipeline.answer(player, shown, run.reply), run.through)
    if player.problem is Problem.NEWER_SAVE:
        _save_settings(player, batch, batch.last)
        reply = refused(notices.NOTICES[player.problem]())
        return _done(pipeline.answer(player, shown, reply), batch.last)

    waited = batch.history is not None or len(batch.plays) > 1
    game = game if game.id else replace(game, id=new_game_id())
    _set_receipt(player, batch, run.receipt(batch, game.id))
    try:
        game = save_game(player, game, waited=waited)
    except NoRoom:
        player.receipts = receipts
        return _ask_for_room(player, batch, shown, run, with_moves=waited)
    reply = run.reply
    if reply.outcome != "refused" and pipeline.news_of_the_save(player):
        # The page shows a notice even if the player has moved again by the time that it arrives.
        reply = replace(reply, outcome="notice")
    other_game = shown.unstored or game.id != batch.named
    return _done(pipeline.answer(player, game, reply, other_game=other_game), run.through)


def _save_off_the_table(player: Player, batch: Batch, run: _Run, *, in_place: bool) -> HttpResponse:
    game = replace(run.after, id=run.after.id or new_game_id())
    address = addresses.start_address(game)
    try:
        with changing(player, [address]) as entries:
            holder = add_late_moves(player, entries[address], game, in_place=in_place)
            receipt = run.receipt(batch, holder.game_id if holder else "")
            _set_receipt(player, batch, receipt)
    except NoRoom:
        return _ask_for_room(player, batch, current_or_fresh(player), run, with_moves=True)
    now = player.game
    if now and addresses.leads_to(game, now) and History(game.turns, game.cursor).is_that_of(now):
        return _with_table(player, run.reply, run.through)
    return _with_table(player, messages.out_of_date(player, batch, receipt, run.reply), run.through)


def _without_play(player: Player, batch: Batch, known: Receipt) -> HttpResponse:
    """A repeat, or only settings, which apply whatever the board is."""
    shown = None if batch.plays else _on_screen(player, batch, known)
    _save_settings(player, batch, batch.last)
    if shown and (batch.history is None or batch.history.is_that_of(shown)):
        return _done(pipeline.answer(player, shown, Reply()), batch.last)
    if not batch.plays and known.end == "refused":
        known = known._replace(end="")
    return _with_table(player, messages.for_a_repeat(player, batch, known), batch.last)


def _ask_for_room(
    player: Player, batch: Batch, shown: Game, run: _Run, *, with_moves: bool
) -> HttpResponse:
    """It leaves no receipt, so that a page which misses this answer is led on by the next."""
    if batch.settings:
        _apply_settings(player, batch, run.through)
        player.save()
    game = run.after.redone_to(run.after.restarted_at)
    onward = pipeline.address_to_play_on(game) if with_moves else addresses.address_of(game)
    return _done(pipeline.ask_for_room(player, shown, onward), run.through)


def _apply_settings(player: Player, batch: Batch, through: int) -> None:
    if batch.settings:
        chosen = batch.chosen(player.receipts.of(batch.sender).done, through)
        player.change_settings(player.settings.updated(chosen))


def _set_receipt(player: Player, batch: Batch, receipt: Receipt) -> None:
    """The receipt and the settings go in the one save that follows."""
    _apply_settings(player, batch, receipt.done)
    player.receipts = player.receipts.with_one(batch.sender, receipt)


def _save_settings(player: Player, batch: Batch, through: int) -> None:
    """For a batch that moved no card. With no setting either, a repeat can do no harm."""
    known = player.receipts.of(batch.sender)
    if batch.chosen(known.done, through):
        _set_receipt(player, batch, known._replace(done=through))
        player.save()


def _with_table(player: Player, reply: Reply, through: int) -> HttpResponse:
    return _done(pipeline.answer(player, current_or_fresh(player), reply, other_game=True), through)


def _done(response: HttpResponse, through: int) -> HttpResponse:
    response["X-Done-Through"] = through
    return response
