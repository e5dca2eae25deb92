"""All that pages show of a review. It is made once, so no page goes through the turns again."""

from typing import NamedTuple, Self

from game.review import words
from game.review.chart import Chart, chart_of
from game.review.findings import Kind, Review
from game.review.frames import Frames, frames_of

_FRAME_BYTES, _OTHER_BYTES = 280, 10_000
"""Roughly what a frame takes beside its JSON, and what the rest of a report takes."""


class Report(NamedTuple):
    done: bool
    is_sound: bool
    reviewed: int
    """How many turns are no longer waiting."""
    headline: str
    overview: str
    moments: list[int]
    """The step before each turn that mattered."""
    no_moments: str
    """What stands in their place, once there can be none."""
    opening: int
    """The step at which the page opens."""
    chart: Chart
    chart_words: str
    frames: Frames
    frames_json: str

    @property
    def size(self) -> int:
        """In bytes."""
        frames = len(self.frames.game) + sum(map(len, self.frames.lines))
        texts = len(self.frames_json) + len(self.chart.outline)
        return _FRAME_BYTES * frames + texts + _OTHER_BYTES

    def at_scale(self, scale: int) -> Self:
        return self._replace(chart=self.chart._replace(scale=scale))


def report_of(review: Review) -> Report:
    moments, frames = review.moments(), frames_of(review)
    first = review.of_kind(Kind.LOSING) or moments
    return Report(
        done=review.done,
        is_sound=review.is_sound,
        reviewed=len(review.findings) - len(review.of_kind(Kind.WAITING)),
        headline=words.headline(review),
        overview=words.overview(review) if review.done else words.WORKING,
        moments=[each.number - 1 for each in moments],
        no_moments=words.no_moments(review) if review.done and review.findings else "",
        opening=first[0].number - 1 if first else 0,
        chart=chart_of(review),
        chart_words=words.chart(review),
        frames=frames,
        frames_json=frames.as_json(),
    )
