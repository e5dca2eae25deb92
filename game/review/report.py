"""All that pages show of a review. It is made once in a language, so no page redoes the turns."""

from game.review import words
from game.review.chart import chart_of
from game.review.findings import Kind, Review
from game.review.frames import frames_of
from game.review.mistakes import mistakes_in

_FRAME_BYTES, _MOVE_BYTES, _OTHER_BYTES = 290, 80, 10_000
"""Roughly what a frame takes beside its JSON, a move, and what the rest of a report takes."""


class Report:
    def __init__(self, review: Review) -> None:
        self.done, self.is_sound = review.done, review.is_sound
        self.reviewed = len(review.findings) - len(review.of_kind(Kind.WAITING))
        self.headline = words.headline(review)
        self.overview = words.overview(review) if review.done else words.WORKING()
        best = review.findings[0].best if review.done and review.findings else None
        self.won_in = review.moves if review.end.won else 0
        self.best_line = best.line() if best and review.findings[0].is_short else ()
        """From the first position. It may be the game itself."""
        self.chart, self.chart_words = chart_of(review), words.chart(review)
        self.frames = frames_of(review)
        self.frames_json = self.frames.as_json()

        moments = review.moments()
        self.moments = [(each.number - 1, self.frames.game[each.number - 1]) for each in moments]
        """The step before each turn that mattered, and its frame."""
        self.mistakes = mistakes_in(review)
        self.no_moments = words.no_moments(review) if review.done and review.findings else ""
        first = review.of_kind(Kind.LOSING) or moments
        self.opening = first[0].number - 1 if first else 0
        """The step at which the page opens."""
        self.verdicts = [review.start_verdict, *(each.verdict for each in review.findings)]
        """Of the position at each step."""

    @property
    def size(self) -> int:
        """In bytes."""
        frames = len(self.frames.game) + sum(map(len, self.frames.lines))
        texts = len(self.frames_json) + len(self.chart.outline) + sum(map(len, self.mistakes))
        return _FRAME_BYTES * frames + _MOVE_BYTES * len(self.best_line) + texts + _OTHER_BYTES
