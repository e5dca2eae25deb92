"""The reviews that this process has begun. Each moves on only while a request waits for it."""

import threading
from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from cachetools import LRUCache

from game import language
from game.formats import length_guard
from game.play.history import Turn
from game.review.analysis import Analysis, Work
from game.review.report import Report
from game.rules.position import Position
from game.solver_queue import lanes
from game.solver_queue.searches import Busy, Unavailable
from game.storage import rate_limits
from game.storage.player import Player
from game.web import long_games, pages
from game.web.replays import Replay
from game.web.solver_turn import search_for

PATIENCE = 2.0
"""How long a request may queue."""
_COURTESY = 0.75
"""The share of its time that a review gives up to hints."""
_BRIEFLY, _AT_LENGTH = 0.2, 1.5
"""Seconds of work for one answer: to fill a page in, and where each answer is costly."""
_MOST_BYTES = 12 * 2**20


class _Progress(NamedTuple):
    report: Report
    analysis: Analysis | None = None
    searching: Work | None = None
    """The analysis and its paused work are let go once the report is done."""

    def size(self) -> int:
        """The cache refuses what is larger than itself, and such a review would never end."""
        return min(self.report.size + (self.analysis.size if self.analysis else 0), _MOST_BYTES)


_kept: LRUCache[tuple[str, str], _Progress] = LRUCache(_MOST_BYTES, _Progress.size)
"""By code and language, since a report is made of sentences."""
_lock = threading.Lock()


def so_far(code: str) -> Report | None:
    """This never searches, and never waits."""
    with _lock:
        kept = _kept.get((code, language.current()))
    return kept.report if kept else None


def work_on(code: str, start: Position, turns: Sequence[Turn], seconds: float) -> Report:
    """Search for about so long. Raises `Unavailable` if too many others are waiting."""
    spoken = language.current()
    key = code, spoken

    def work() -> Report:
        # The lane's thread does not inherit the request's language.
        language.activate(spoken)
        # On a site that is always giving hints, a review still has some of its time.
        until, courtesy = monotonic() + seconds, seconds * _COURTESY
        with _lock:
            report, analysis, searching = _kept.get(key) or (None, None, None)
        if report and report.done:
            return report
        analysis = analysis or Analysis(start, turns)
        searching = searching or analysis.work()
        try:
            for _ in searching:
                if monotonic() >= until:
                    break
                courtesy = lanes.let_hints_pass(courtesy)
        except BaseException:
            # It cannot be taken up again, and must not pass for finished.
            with _lock:
                _kept.pop(key, None)
            raise
        report = Report(analysis.review())
        with _lock:
            _kept[key] = (
                _Progress(report) if report.done else _Progress(report, analysis, searching)
            )
        return report

    try:
        # The lane has one thread, so no two requests advance an analysis at once.
        with lanes.REVIEW.turn(object(), work, patience=PATIENCE, share=0.5) as running:
            return running.result()
    except lanes.Crowded:
        raise Busy from None


def work_for(player: Player, code: str, replay: Replay) -> tuple[Report | None, str]:
    """A round of work at a player's request: the report so far, and any reason for a refusal."""
    # Each round of work ends in a new report on every turn.
    length_guard.check(replay.moves)
    fills_in = pages.is_htmx(player.request) and replay.moves <= rate_limits.ORDINARY_MOVES
    try:
        search_for(player, asked=False)
        seconds = _BRIEFLY if fills_in else _AT_LENGTH
        return work_on(code, replay.start, replay.turns(), seconds), ""
    except (Unavailable, rate_limits.TooOften) as error:
        return so_far(code), str(error)


def not_begun(code: str, replay: Replay) -> Report:
    """A report of the moves alone, which takes no search."""

    def work() -> Report:
        length_guard.check(replay.moves)
        return Report(Analysis(replay.start, replay.turns()).review())

    return long_games.once(("review", code, language.current()), work, lambda made: made.size)
