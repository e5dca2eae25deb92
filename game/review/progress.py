"""The reviews that this process has begun. Each moves on only while a request waits for it."""

from collections.abc import Sequence
from time import monotonic

from game.play.history import Turn
from game.review.analysis import Analysis
from game.review.report import Report, report_of
from game.rules.position import Position
from game.solver_queue import lanes
from game.solver_queue.searches import Unavailable
from game.web.recent import Recent

PATIENCE = 2.0
"""How long a request may queue."""
_COURTESY = 0.75
"""The share of its time that a review gives up to hints."""

_kept: Recent[tuple[Report, Analysis | None]] = Recent(most_bytes=12 * 2**20)


def so_far(code: str) -> Report | None:
    """This never searches, and never waits."""
    kept = _kept.get(code)
    return kept[0] if kept else None


def work_on(code: str, start: Position, turns: Sequence[Turn], seconds: float) -> Report:
    """Search for about so long. Raises `Unavailable` if too many others are waiting."""

    def work() -> Report:
        # On a site that is always giving hints, a review still has some of its time.
        until, courtesy = monotonic() + seconds, seconds * _COURTESY
        report, analysis = _kept.get(code) or (None, None)
        if report and report.done:
            return report
        analysis = analysis or Analysis(start, turns)
        try:
            analysis.advance()
            while not analysis.done and monotonic() < until:
                courtesy = lanes.let_hints_pass(courtesy)
                analysis.advance()
        except BaseException:
            # It cannot be taken up again, and must not pass for finished.
            _kept.drop(code)
            raise
        report = report_of(analysis.review())
        if report.done:
            _kept.keep(code, (report, None), report.size)
        else:
            _kept.keep(code, (report, analysis), report.size + analysis.size)
        return report

    try:
        # The lane has one thread, so no two requests advance an analysis at once.
        with lanes.REVIEW.turn(object(), work, patience=PATIENCE, share=0.5) as running:
            return running.result()
    except lanes.Crowded:
        raise Unavailable("The solver is busy.") from None
