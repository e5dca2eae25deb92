"""A player's entry for one deal: its tries, and the rules by which they begin, end and merge.

Nothing here touches the database. `Records` reads and writes entries.
"""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Any

from django.utils import timezone

from game.formats import length_guard
from game.models import Deal, Result, State, Try
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.rules.variants import USUAL
from game.storage import tries
from game.storage.saves import new_game_id
from game.storage.tries import altered, covers

MOMENTS = ("begun", "won", "helped", "retried")
FROM_THE_SOLVER = ("grade", "solver_moves", "solver_line", "mistakes")
DEAL_FIELDS = (*MOMENTS, *FROM_THE_SOLVER, "changed", "result", "moves")
"""Those that can change."""

RESUMABLE = (State.UNFINISHED, State.RESTARTED)

MOST_MISTAKES = 20
"""In one deal."""

_MOST_COMPARED = 50
"""Of a deal's latest tries, on each side of a merge. Older ones are simply all kept."""
_MOST_UNCOUNTED = 20
_TICK = timedelta(microseconds=1)
_deal_values = attrgetter(*DEAL_FIELDS)


class Entry:
    def __init__(self, deal: Deal, held: Iterable[Try] = ()) -> None:
        self.deal = deal
        self.tries = sorted(held, key=attrgetter("changed"))
        """The latest last."""
        self.played_at: datetime | None = None
        """When what is about to be recorded happened, if that is not now."""
        self.as_read, self._deal_as_read = tuple(self.tries), _deal_values(deal)
        self._counts_as_read = self.counts

    @staticmethod
    def empty(address: str) -> Entry:
        deal_id, variant = addresses.deal_at(address) or ("", USUAL)
        return Entry(Deal(address=address, deal_id=deal_id, variant_number=variant.number))

    @property
    def deal_has_changed(self) -> bool:
        return bool(_deal_values(self.deal) != self._deal_as_read)

    @property
    def counts(self) -> Counter[str]:
        """Its share of the counts in a `Logbook`."""
        wins = {each.win for each in self.in_state(State.WON) if each.recordable}
        return Counter(wins=len(wins), deals=int(bool(self.deal.result)), tries=len(self.tries))

    @property
    def growth(self) -> Counter[str]:
        """What has been added to those since it was read."""
        added = self.counts
        added.subtract(self._counts_as_read)
        return added

    @property
    def wins(self) -> list[Try]:
        """The counted ones, the best first: those without help, by their moves."""
        won = (each for each in self.in_state(State.WON) if each.recordable)
        return sorted(won, key=self._merit)

    def in_state(self, *states: State) -> list[Try]:
        return [each for each in self.tries if each.state in states]

    def find(self, game_id: str) -> Try | None:
        return next((each for each in self.tries if each.game_id == game_id), None)

    def holder_of(self, kept: Try) -> Try | None:
        """The try that has these moves now: itself, or one that it gave way to."""
        same = (each for each in self.tries if tries.content(each) == tries.content(kept))
        latest = reversed(self.tries[-_MOST_COMPARED:])
        return next(same, None) or next((each for each in latest if covers(each, kept)), None)

    def is_helped(self, kept: Try) -> bool:
        """Whether it was won after help, or would be."""
        helped = self.deal.helped
        return bool(helped and (helped <= kept.changed or kept.state in RESUMABLE))

    def which_try(self, win: Try) -> int:
        """A win is no first try if another was restarted before it, wherever that was."""
        retried = self.deal.retried
        return max(win.number, 2 if retried and retried <= win.changed else 1)

    def game_of(self, kept: Try) -> Game:
        """Raises `DamagedHistory`."""
        return replace(tries.game_of(kept), helped=bool(self.deal.helped))

    # What play does

    def note_help(self) -> None:
        self.deal.helped = self.deal.helped or self._now()

    def record(self, game: Game, *, in_place: bool = True) -> tuple[Game, Try]:
        """Take in a game as it stands. Returns it with its number and its win, and as a try.

        `in_place` says that it is the next state of the try with its ID, and not a copy of that.
        """
        if game.helped:
            self.note_help()
        if game.turns and not game.number:
            game = self._begin(game)
        kept = altered(tries.of_game(game), changed=self._now())
        if in_place:
            self.forget(game.id)
        if game.position.won:
            # Two copies of a try that are won by the same moves get one name, and count once.
            game = replace(game, win=game.win or _name(game.id, game.turns))
            kept = altered(kept, state=State.WON, win=game.win)
            # A try that is won again keeps only its best ending.
            endings = [each for each in self.in_state(State.WON) if each.win == game.win]
            if any(self._merit(each) <= self._merit(kept) for each in endings):
                return game, kept
            self.tries = [each for each in self.tries if each not in endings]
            kept = altered(kept, turns="", replay=_replay(game))
        if in_place:
            self._free_id(game.id)
        self._add([kept])
        return game, kept

    def catch_up(self, game: Game) -> Try | None:
        """Bring in the moves of the game on the table. Returns the try that has them, if any."""
        row = self.find(game.id)
        if not game.unfinished:
            return row
        kept = tries.of_game(game)
        kept.changed = row.changed if row else self.deal.changed or kept.changed
        if not (row and tries.content(row) == tries.content(kept)):
            self.forget(game.id)
            self._free_id(game.id)
            self._add([kept])
        return self.holder_of(kept)

    def give_up(self, kept: Try) -> None:
        """It keeps all its moves, even those that were undone."""
        self._end(kept, State.GIVEN_UP, tries.all_moves(kept))

    def restart_others(self, game: Game) -> None:
        """To turn to another try at a deal is to restart it, whichever button was pressed."""
        for each in self.in_state(State.UNFINISHED):
            if each.game_id != game.id and each.recordable and game.recordable:
                self._restart(each)

    def forget(self, game_id: str) -> None:
        """For a try that is damaged, or is about to be recorded as it stands now."""
        self.tries = [e for e in self.tries if e.game_id != game_id or e.state not in RESUMABLE]

    def rename(self, kept: Try, game_id: str) -> None:
        self._free_id(game_id)
        self.tries = [altered(e, game_id=game_id) if e is kept else e for e in self.tries]

    # Merging

    def merge(self, other: Entry) -> int:
        """Take in all that another copy holds. Returns how many of its tries were news."""
        for name in (*MOMENTS, "grade"):
            self._lower(name, getattr(other.deal, name))
        best = min(self.deal, other.deal, key=_solver_rank)
        self.deal.solver_moves, self.deal.solver_line = best.solver_moves, best.solver_line
        self.deal.mistakes = all_mistakes(self.deal.mistakes, other.deal.mistakes)
        return self._add(other.tries)

    def tidy(self, *, on_table: bool) -> None:
        """Before it is written: work out the columns that queries use."""
        if uncounted := [each for each in self.tries if not each.recordable]:
            # A board or an import leaves no record, so its tries last only while one is in play.
            in_play = on_table or any(each.state == State.UNFINISHED for each in uncounted)
            ended = [each for each in uncounted if each.state != State.UNFINISHED]
            gone = set(map(id, ended[:-_MOST_UNCOUNTED] if in_play else ended))
            self.tries = [each for each in self.tries if id(each) not in gone]
        wins = self.wins
        self.deal.result, self.deal.moves = self._result(wins), wins[0].moves if wins else None

    def _result(self, wins: list[Try]) -> str:
        deal, counted = self.deal, [each for each in self.tries if each.recordable]
        if not (wins and deal.won):
            is_open = any(each.state == State.UNFINISHED for each in counted)
            return Result.OPEN if is_open else Result.LOST if counted else ""
        if deal.helped and deal.helped <= deal.won:
            return Result.HELPED
        return Result.WON if deal.retried and deal.retried <= deal.won else Result.FIRST_TRY

    def _begin(self, game: Game) -> Game:
        earlier = [each.number for each in self.tries if each.recordable == game.recordable]
        for each in self.in_state(State.UNFINISHED):
            if each.restarted_at and each.recordable == game.recordable:
                self._restart(each)
        if earlier and game.recordable:
            self._lower("retried", self._now())
        alike = (e for e in reversed(self.tries) if str(e.day or "") == game.day and not e.borrowed)
        rival = game.rival or next((each.rival for each in alike), "")
        return replace(game, number=max(earlier, default=0) + 1, rival=rival)

    def _restart(self, kept: Try) -> None:
        """It can be taken up again from where Restart was pressed."""
        self._end(kept, State.RESTARTED, kept.restarted_at or kept.moves)

    def _end(self, kept: Try, state: State, moves: int) -> None:
        ended = altered(kept, state=state, moves=moves, restarted_at=0, plan="")
        ended.changed = self._now()
        self.tries = [*(each for each in self.tries if each is not kept), ended]
        self._note_moments(ended)

    def _free_id(self, game_id: str) -> None:
        """Whichever try has this ID gets another: always the same, as a page may show it first."""
        self.tries = [
            altered(each, game_id=_name(game_id, each.changed)) if each.game_id == game_id else each
            for each in self.tries
        ]

    def _add(self, offered: list[Try]) -> int:
        """The union, less any try that one from the other side covers."""
        for each in offered:
            self._note_moments(each)
        here, there = set(map(tries.content, self.tries)), set(map(tries.content, offered))
        ours = [each for each in self.tries if tries.content(each) not in there]
        theirs = [altered(each) for each in offered if tries.content(each) not in here]
        gone = set()
        for new in theirs[-_MOST_COMPARED:]:
            for old in ours[-_MOST_COMPARED:]:
                if covers(old, new):
                    gone.add(id(new))
                elif covers(new, old):
                    gone.add(id(old))
                    new.rival = new.rival or old.rival
        kept = [each for each in self.tries if id(each) not in gone]
        news, taken = [each for each in theirs if id(each) not in gone], {e.game_id for e in kept}
        for each in news:
            each.game_id = new_game_id() if each.game_id in taken else each.game_id
            taken.add(each.game_id)
        self.tries = sorted(kept + news, key=attrgetter("changed"))
        return len(news)

    def _note_moments(self, kept: Try) -> None:
        """They are the deal's, and so outlast any try that is dropped."""
        self.deal.changed = max(self.deal.changed or kept.changed, kept.changed)
        if kept.recordable:
            self._lower("begun", kept.changed)
            if kept.state != State.UNFINISHED:
                self._lower("won" if kept.state == State.WON else "retried", kept.changed)

    def _lower(self, name: str, value: Any) -> None:
        known = [each for each in (getattr(self.deal, name), value) if each is not None]
        setattr(self.deal, name, min(known, default=None))

    def _merit(self, win: Try) -> tuple[bool, int]:
        return self.is_helped(win), win.moves

    def _now(self) -> datetime:
        """Later than all else in the entry even if the clock has gone back, as the order counts."""
        earlier = filter(None, (self.deal.changed, self.deal.helped, self.deal.retried))
        return max([self.played_at or timezone.now(), *(moment + _TICK for moment in earlier)])


def all_mistakes(*found: str | None) -> str | None:
    """Their lines, once each. The worst sort first, and so are kept. None is "not reviewed"."""
    known = [each for each in found if each is not None]
    lines = sorted({line for each in known for line in each.splitlines()})
    return "\n".join(lines[:MOST_MISTAKES]) if known else None


def _solver_rank(deal: Deal) -> tuple[object, ...]:
    """The shortest win comes first, then "none was found", and last "not asked yet"."""
    moves, line = deal.solver_moves, deal.solver_line
    return moves is None, not moves, moves or 0, not line, line or ""


def _name(game_id: str, detail: object) -> str:
    return hashlib.sha256(f"{game_id} {detail}".encode()).hexdigest()[:12]


def _replay(game: Game) -> str:
    """A damaged history costs the replay, but not the win. Length costs neither."""
    with suppress(DamagedHistory), length_guard.lifted():
        return game.replay_code()
    return ""
