"""An evolution strategy for integer weights under a noisy cost."""

from collections.abc import Callable, Sequence

import numpy as np

SPREAD_RATE = 0.02


class Evolution:
    def __init__(self, start: Sequence[int], step: float, population: int, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._mean = np.array(start, float)
        self._step = step
        self._log_spreads = np.zeros(len(start))
        shares = np.log(population / 2 + 0.5) - np.log(np.arange(1, population // 2 + 1))
        self._shares = shares / shares.sum()

    def advance(self, cost: Callable[[list[int]], float], pace: float) -> float:
        """Move toward the better half of a new generation. Returns its median cost.

        The pace is from 1 down to 0. Slowing down lets the noise average out.
        """
        half = self._random.standard_normal((len(self._shares), len(self._mean)))
        draws = np.vstack([half, -half])  # Opposite pairs cancel much of the noise.
        spreads = self._step * np.exp(self._log_spreads)
        costs = [cost([round(value) for value in self._mean + spreads * draw]) for draw in draws]
        best = draws[np.argsort(costs)[: len(self._shares)]]

        self._mean += pace * spreads * (self._shares @ best)
        # A sensitive weight gets smaller steps, and the others larger ones.
        self._log_spreads += SPREAD_RATE * (self._shares @ best**2 - 1)
        self._log_spreads -= self._log_spreads.mean()
        return float(np.median(costs))

    def best_guess(self) -> list[int]:
        return [round(value) for value in self._mean]
