"""Numbered actions from the table's script, each done once, however late or often it arrives."""

from dataclasses import replace
from typing import NamedTuple

from django.http import HttpResponse

from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.storage import merging
from game.storage.game_changes import clear_damaged_table, save_game
from game.storage.help_marks import with_help_at_its_link
from game.storage.merging import GameCopy
from game.storage.player import Player, Problem
from game.storage.receipts import Receipt
from game.storage.session import without_cookie
from game.storage.shelf import ShelfFull
from game.table import pipeline
from game.table.batches import late_moves, messages, origin
from game.table.batches.form import Batch, Branch, read_batch
from game.table.pipeline import Table
from game.table.which_game import current_or_fresh, game_at_link, game_begun_at, game_on_screen
from game.web import errors, notices
from game.web.decorators import player_view
from game.web.forms import Malformed
from game.web.reply import Reply, refused


class _Run(NamedTuple):
    """What came of playing a batch."""

    before: Game
    """Where its new actions began."""
    after: Game
    reply: Reply
    through: int

    def receipt(self, batch: Batch, branch: Game, revision: int) -> Receipt:
        end = "refused" if self.reply.outcome == "refused" else "won" * self.after.position.won
        return Receipt(self.through, batch.named, branch.id, branch.record_id, revision, end)


@player_view("POST")
def take(player: Player) -> HttpResponse:
    batch = read_batch(player.request.POST)
    if without_cookie.was_cleared(player.request, player.session, batch.origin.fingerprint):
        return _with_table(player, messages.CLEARED, batch.last)
    known = player.receipts.of(batch.sender)
    if max(batch.plays, default=0) <= known.done:
        return _without_play(player, batch, known)
    try:
        return _play(player, batch, known)
    except DamagedHistory:
        clear_damaged_table(player)
        return pipeline.stale(player)


def _play(player: Player, batch: Batch, known: Receipt) -> HttpResponse:
    shown, branch = _on_screen(player, batch, known), batch.branch
    if branch is None:
        if shown is None or known.done >= batch.first:
            return pipeline.stale(player)
        return _save_on_the_table(player, batch, shown, _run(player, batch, shown, known.done))
    if shown and shown.unstored and not (batch.aside and player.game):
        game = branch.played_from(shown)
        return _save_on_the_table(player, batch, shown, _run(player, batch, game, known.done))
    if player.problem is Problem.NEWER_SAVE:
        # The page keeps its moves, for the release that can read their game.
        return errors.error_response(player.request, 503, notices.NOTICES[player.problem])
    return _save_late_moves(player, batch, branch, known)


def _on_screen(player: Player, batch: Batch, known: Receipt) -> Game | None:
    """A link starts a game only once, whatever has become of that game since."""
    taken_up = not batch.inputs.revision and known.named == batch.named
    return None if taken_up else game_on_screen(player, player.request.POST)


def _run(player: Player, batch: Batch, game: Game, done: int) -> _Run:
    """Play the actions. Those that are done already only show where the new ones begin."""
    before, reply = game, Reply()
    for number, action in batch.plays.items():
        reply = pipeline.run_action(action, Table(player.request.POST, player, game))
        if reply.outcome == "refused":
            break
        game, reply = reply.game or game, replace(reply, game=None)
        if number <= done:
            before = game
        elif game.position.won:
            # It must be saved as won, even if an Undo follows.
            return _Run(before, game, reply, number)
    return _Run(before, game, reply, batch.last)


def _save_on_the_table(player: Player, batch: Batch, shown: Game, run: _Run) -> HttpResponse:
    """The board is the game on the table, or a link's game that its first move puts there."""
    game, receipts = run.after, player.receipts
    if game is shown:
        _save_settings(player, batch, run.through)
        return _done(pipeline.answer(player, shown, run.reply), run.through)
    if player.problem is Problem.NEWER_SAVE:
        _save_settings(player, batch, batch.last)
        reply = refused(notices.NOTICES[player.problem])
        return _done(pipeline.answer(player, shown, reply), batch.last)

    waited = batch.branch is not None or len(batch.plays) > 1
    _set_receipt(player, batch, run.receipt(batch, game, game.revision + 1))
    try:
        game = save_game(player, game, extra_room=late_moves.EXTRA_ROOM if waited else 0)
    except ShelfFull:
        player.receipts = receipts
        return _ask_for_room(player, batch, shown, run, with_moves=waited)
    return _done(pipeline.answer(player, game, run.reply, other_game=shown.unstored), run.through)


def _save_late_moves(player: Player, batch: Batch, told: Branch, known: Receipt) -> HttpResponse:
    """The game may have gone on, or left the table, since the page last heard of it."""
    table, receipts = player.game, player.receipts
    if known.named != batch.named:
        known = Receipt(known.done, batch.named, batch.named, batch.origin.record_id or batch.named)
    ours, start = _game_of(player, batch, known)
    if table and table in ours.branches and told.is_that_of(table):
        game = table
    else:
        game = told.played_from(start)
    run = _run(player, batch, game, known.done)

    likely_first = sorted(ours.branches, key=lambda each: each.id != known.branch)
    held = merging.branch_to_carry_on(likely_first, run.before, run.after)
    gone = set() if held else merging.ended_branches(ours)
    if held:
        branch = merging.played_on(held, run.after)
    elif merging.has_news(run.after, ours.branches, gone | {game.move_codes}):
        branch = merging.further_branch(run.after)
    else:
        # Its moves are all in some branch, or ended with one.
        holder = next((each for each in likely_first if merging.contains(each, run.after)), start)
        receipt = run.receipt(batch, holder, 0)._replace(branch=holder.id or known.branch)
        _set_receipt(player, batch, receipt)
        player.save()
        return _reported(player, batch, receipt, run)

    receipt = run.receipt(batch, branch, branch.revision + 1)
    _set_receipt(player, batch, receipt)
    try:
        late_moves.save_branch(player, ours, branch, gone)
    except ShelfFull:
        player.receipts = receipts
        return _ask_for_room(player, batch, current_or_fresh(player), run, with_moves=True)
    return _reported(player, batch, receipt, run)


def _game_of(player: Player, batch: Batch, known: Receipt) -> tuple[GameCopy, Game]:
    """What is held of the batch's game, and a further branch of it with no move yet."""
    start, record_id = with_help_at_its_link(player, batch.origin.start()), known.record
    if held := player.find(known.branch):
        record_id = held.record_id
    elif player.records.find([known.branch]):
        record_id = known.branch
    elif not batch.inputs.revision and record_id == batch.named:
        # Another tab has taken the link up, or these moves start it afresh.
        begun = game_begun_at(player, start) or game_at_link(player, start)
        record_id = begun.record_id or record_id
    ours = late_moves.copy_of(player, record_id)
    if not ours.begins_as(start):
        raise Malformed(origin.UNKNOWN)
    return ours, ours.with_traits(replace(start, branch_of=record_id))


def _without_play(player: Player, batch: Batch, known: Receipt) -> HttpResponse:
    """A repeat, or only settings, which apply whatever the board is."""
    shown = None if batch.plays else _on_screen(player, batch, known)
    _save_settings(player, batch, batch.last)
    if shown and (batch.branch is None or batch.branch.is_that_of(shown)):
        return _done(pipeline.answer(player, shown, Reply()), batch.last)
    if known.named != batch.named:
        known = Receipt()
    elif not batch.plays and known.end == "refused":
        known = known._replace(end="")
    return _with_table(player, messages.report(player, batch, known), batch.last)


def _ask_for_room(
    player: Player, batch: Batch, shown: Game, run: _Run, *, with_moves: bool
) -> HttpResponse:
    """It leaves no receipt, so that a page which misses this answer is led on by the next."""
    if batch.settings:
        player.save()
    game = run.after
    onward = pipeline.address_to_play_on(game) if with_moves else addresses.address_of(game)
    return _done(pipeline.ask_for_room(player, shown, onward), run.through)


def _set_receipt(player: Player, batch: Batch, receipt: Receipt) -> None:
    """The receipt and the settings go in the one save that follows."""
    if batch.settings:
        chosen = batch.chosen(player.receipts.of(batch.sender).done, receipt.done)
        player.change_settings(player.settings.updated(chosen))
    player.receipts = player.receipts.with_one(batch.sender, receipt)


def _save_settings(player: Player, batch: Batch, through: int) -> None:
    """For a batch that moved no card. With no setting either, a repeat can do no harm."""
    known = player.receipts.of(batch.sender)
    if batch.chosen(known.done, through):
        _set_receipt(player, batch, known._replace(done=through))
        player.save()


def _reported(player: Player, batch: Batch, receipt: Receipt, run: _Run) -> HttpResponse:
    reply = messages.report(player, batch, receipt, run.reply)
    return _with_table(player, reply, run.through)


def _with_table(player: Player, reply: Reply, through: int) -> HttpResponse:
    return _done(pipeline.answer(player, current_or_fresh(player), reply, other_game=True), through)


def _done(response: HttpResponse, through: int) -> HttpResponse:
    response["X-Done-Through"] = through
    return response
