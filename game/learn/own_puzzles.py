"""Puzzles from the dead ends of a player's own games."""

import hashlib
from contextlib import suppress
from datetime import date

from game.formats import length_guard
from game.learn import puzzle_words
from game.learn.practice import MOST_GAMES, Practice
from game.learn.puzzle import Puzzle
from game.models import State, Try
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.review.dead_ends import dead_ends
from game.rules.variants import USUAL
from game.solver import Verdict
from game.solver_queue.searches import Search
from game.storage import solver_help, tries
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.words import games

MOST_FROM_A_TRY = 3


def is_in_play(player: Player, deal: Game | None, search: Search) -> bool:
    """Its puzzles must wait, as one would mark as helped a game that may yet be won as it is."""
    if not deal or solver_help.has_had(player, deal):
        return False
    same_deal = solver_help.with_any_cells(deal)
    for each in player.unfinished():
        if each.address in same_deal:
            if player.game and player.game.id == each.game_id:
                return True
            length_guard.check(each.moves)
            with suppress(DamagedHistory):
                if search.verdict(tries.game_of(each).position) is not Verdict.LOST:
                    return True
    return False


def add(player: Player, practice: Practice, search: Search, today: date) -> tuple[Practice, str]:
    """With the puzzles of the latest try that has any new ones, and anything that must be said."""
    held = _latest_tries(player)
    practice = practice.with_games(mark for mark in held if mark in practice.games)
    for mark, kept in held.items():
        if mark in practice.games or practice.is_put_off(mark, today):
            continue
        named = addresses.deal_at(kept.address)
        deal_id, variant = named or ("", USUAL)
        if is_in_play(player, named and Game.dealt(*named), search):
            continue
        found = [
            Puzzle(end.before.position, end.before.next_turn[0], deal_id, end.turn)
            for end in dead_ends(kept, search)
        ]
        new = [each for each in found if not practice.holds(each)][:MOST_FROM_A_TRY]
        for each in new:
            practice = practice.with_new(each, today)
        if search.out_of_time:
            news = "" if new else puzzle_words.no_time_for(games.deal_name(deal_id, variant))
            return practice.with_put_off(mark, today), news
        practice = practice.with_games([*practice.games, mark])
        if new:
            break
    return practice, ""


def _latest_tries(player: Player) -> dict[str, Try]:
    """By a mark that changes with their moves. A win with nothing undone has no dead end."""
    held = player.records.tries.filter(recordable=True).exclude(state=State.WON, undone="")
    with borrowed_connection():
        latest = list(held.order_by("-changed", "-pk")[:MOST_GAMES])
    # The row of the game on the table lags behind it.
    here = {each.game_id: each for each in player.unfinished(0)}
    return {_mark(each): each for each in (here.get(row.game_id, row) for row in latest)}


def _mark(kept: Try) -> str:
    moves = f"{kept.address} {kept.turns} {kept.replay} {kept.undone}"
    return hashlib.sha256(moves.encode()).hexdigest()[:8]
