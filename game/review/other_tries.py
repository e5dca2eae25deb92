"""What a review adds for the player whose game it is: their other tries, and their dead ends."""

import threading
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from game.models import State, Try
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.review import explanations, mistakes
from game.review import other_tries_words as words
from game.review.dead_ends import DeadEnd, dead_ends
from game.solver_queue.searches import Search
from game.storage import tries
from game.storage.player import Player

MOST_TRIES = 20
"""A deal's latest."""


class Row(NamedTuple):
    name: str
    title: str
    code: str
    """Of the replay that it leads to."""
    kind: str = ""


class _Found(NamedTuple):
    ends: list[tuple[DeadEnd, str]]
    """Each with its line for `Deal.mistakes`."""
    is_all: bool


_found: LRUCache[tuple[str, ...], _Found] = LRUCache(100)
_lock = threading.Lock()


class OtherTries:
    """It is empty for anyone else's game."""

    def __init__(self, player: Player, reviewed: Game) -> None:
        self._player, self._turns = player, reviewed.turns
        self._entry = player.entry(addresses.start_address(reviewed))
        own = [each for each in self._entry.tries if not each.borrowed][-MOST_TRIES:]
        lines = [(each, tries.lines(each)) for each in own]
        self.is_own = any(turns.startswith(self._turns) for _, tried in lines for turns in tried)
        self._tries = [
            (each, tried[-1])
            for each, tried in lines
            if self.is_own and not all(map(self._turns.startswith, tried))
        ]

    @property
    def waiting(self) -> list[Try]:
        return [each for each, _ in self._tries if not _known(each)]

    def work(self, search: Search) -> None:
        """A try that uses up a whole search is not looked at again, so this comes to an end."""
        for count, each in enumerate(self.waiting):
            ends = [(end, _as_a_mistake(end, search)) for end in dead_ends(each, search)]
            if search.out_of_time and count:
                return
            with _lock:
                _found[_key(each)] = _Found(ends, not search.out_of_time)

    def rows(self) -> list[Row]:
        rows = []
        for kept, turns in self._tries:
            ends = [end for end, _ in self._elsewhere(kept).ends]
            for end in ends:
                line = end.before.switched_to(end.before.turns)
                name = words.try_name(kept, undone=not end.is_in(turns))
                rows.append(Row(name, words.lost_at(end.turn), line.replay_code(), "losing"))
            if not (self._turns.startswith(turns) or any(end.is_in(turns) for end in ends)):
                with suppress(DamagedHistory):
                    if code := self._code(kept, turns):
                        rows.append(Row(words.try_name(kept), words.length_of(kept, turns), code))
        return rows

    def news(self) -> str:
        known = [self._elsewhere(each) for each, _ in self._tries]
        count = sum(len(each.ends) for each in known)
        return words.dead_ends(count, is_all=all(each.is_all for each in known))

    def save_mistakes(self, reviewed: list[str]) -> None:
        if self.is_own and self._entry.deal.result:
            more = (line for each, _ in self._tries for _, line in self._elsewhere(each).ends)
            found = "\n".join([*reviewed, *filter(None, more)])
            self._player.records.save_mistakes(self._entry.deal, found)

    def _elsewhere(self, kept: Try) -> _Found:
        """What has been found so far, but for the dead end that is under review."""
        ends, is_all = _known(kept) or ([], True)
        return _Found([(end, line) for end, line in ends if not end.is_in(self._turns)], is_all)

    @staticmethod
    def _code(kept: Try, turns: str) -> str:
        if kept.state == State.WON:
            return kept.replay
        return addresses.game_at(kept.address).switched_to(turns).replay_code()


def _key(kept: Try) -> tuple[str, ...]:
    return kept.address, kept.turns, kept.replay, kept.undone


def _known(kept: Try) -> _Found | None:
    with _lock:
        return _found.get(_key(kept))


def _as_a_mistake(end: DeadEnd, search: Search) -> str:
    position, turn = end.before.position, end.before.next_turn
    if not (line := search.short_line(position).line):
        return ""
    why = explanations.of_loss(position, turn, line, proved=True)
    return mistakes.written(mistakes.LOST_THE_GAME, end.turn, position, turn, why)
