"""The figures at the top of Records. `templates/records/figures.html` shows them."""

from game.storage.tally.totals import Totals


class Figures:
    def __init__(self, totals: Totals) -> None:
        self.games = totals.results
        """How many were played, won and lost, and the win rate."""
        self.fewest_moves = min(totals.fewest, default=None)
        """Among the wins without help."""
        self.streaks = totals.plain.whole()
