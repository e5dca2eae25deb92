"""Works a review out, one search at a time.

Budgets count positions and not seconds, so a game always gets the same review.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from game import solver
from game.play.history import Turn
from game.review import explanations
from game.review.best_wins import Win, Wins
from game.review.causes import played_on
from game.review.explanations import Explanation
from game.review.findings import NOISE, Finding, Kind, Review
from game.review.transposition import transpose
from game.rules.position import Position
from game.solver import Answer, Verdict

MOST_POSITIONS = 200
"""Of a longer game, only the last so many winnable positions are searched for shorter wins."""

_PROOFS = ((25_000, 6), (solver.REQUEST_MAX_STATES, 2))
"""Budgets for a verdict, each with the number of times that it may fail to give one."""
_ALL_PROOFS = 2_000_000
_NARROW, _WIDE = 12_000, 150_000
"""Budgets for a short line. The solver fits the width of its beam to them."""
_ENOUGH = _WIDE // 2
"""A line is a yardstick only if so much of a budget was left for shortening it."""
_ALL_WIDE = 6_000_000
_FRESH_LOOK = 10
"""A wide search after every so many turns, or a line that was only replayed could grow stale."""
_TURN_BYTES, _MOVE_BYTES, _LINE_BYTES = 900, 25, 8000
"""Roughly what a turn takes, a move, and the wins from a position that has been searched."""

Work = Iterator[None]


class Analysis:
    """A step is a number of turns played, so the turn at a step leads to the next step."""

    def __init__(self, start: Position, turns: Sequence[Turn]) -> None:
        self._turns, self._positions = turns, list(accumulate(turns, played_on, initial=start))
        self._wins = Wins(self._positions, turns)
        # A lost game stays lost, so two steps hold every verdict.
        self._last_winnable, self._first_lost = -1, len(self._positions)
        self._first_examined = self._examined_to = 0
        self._budgets: dict[int, int] = {}
        self._well_searched: set[int] = set()
        self._wide_states = 0
        self._explanations: dict[tuple[int, Turn], Explanation] = {}
        self.done = False

    @property
    def size(self) -> int:
        """In bytes."""
        played = _TURN_BYTES * len(self._turns) + _MOVE_BYTES * sum(map(len, self._turns))
        return played + _LINE_BYTES * len(self._budgets)

    def review(self) -> Review:
        self._wins.carry_back()
        findings = tuple(map(self._finding, range(len(self._turns))))
        return Review(self._positions[0], self._verdict(0), findings, self.done)

    def finish(self) -> Review:
        for _ in self.work():
            pass
        return self.review()

    def work(self) -> Work:
        """Pauses after each search. The caller holds it, as a cycle would not be freed at once."""
        yield from self._find_verdicts()
        if self._last_winnable >= 0:
            yield from self._find_lines()
            yield from self._find_causes()
        self.done = True

    def _find_verdicts(self) -> Work:
        """Halve the steps between the last that is proved winnable and the first proved lost."""
        last, spent = len(self._turns), 0
        for budget, failures in _PROOFS:
            tried: set[int] = set()
            while failures and spent < _ALL_PROOFS:
                between = range(self._last_winnable + 1, self._first_lost)
                steps = [step for step in between if self._wins.places[step] not in tried]
                if not steps:
                    break
                # If the end can be won, that settles all the rest.
                step = last if steps[-1] == last else steps[len(steps) // 2]
                answer = solver.solve(self._positions[step], budget, shorten=False)
                spent += answer.states
                if answer.verdict is Verdict.LOST:
                    self._first_lost = self._wins.places[step]
                elif answer.verdict is Verdict.WINNABLE:
                    self._note_win(step, answer)
                else:
                    tried.add(self._wins.places[step])
                    failures -= 1
                yield

    def _note_win(self, step: int, answer: Answer) -> None:
        """Carried back, it also reaches any later step that returns to an earlier position."""
        self._wins.offer(step, answer.line)
        self._wins.carry_back()
        later = range(step, self._first_lost)
        self._last_winnable = max(each for each in later if self._wins[each])

    def _find_lines(self) -> Work:
        self._first_examined = self._examined_to = first = self._first_to_examine()
        steps = range(first, self._last_winnable)
        # As for the count after a win, so that the review never knows less than that does.
        yield from self._search(first, solver.REQUEST_MAX_STATES)
        compared: set[tuple[Win | None, int]] = set()
        for step in steps:
            yield from self._compare(step, compared)
            if (step + 1) % _FRESH_LOOK == 0:
                yield from self._search(step + 1, _WIDE)
            self._examined_to = step + 1
        if self._last_winnable < len(self._turns):
            yield from self._search(self._last_winnable, _WIDE)
        # A win that is found late can make a turn look worse, so that it needs another look.
        count = 0
        while count < len(compared):
            count = len(compared)
            self._wins.carry_back()
            for step in steps:
                if self._wasted(step) > NOISE:
                    yield from self._compare(step, compared)

    def _first_to_examine(self) -> int:
        places: set[int] = set()
        for step in range(self._last_winnable, -1, -1):
            places.add(self._wins.places[step])
            if len(places) > MOST_POSITIONS:
                return step + 1
        return 0

    def _compare(self, step: int, compared: set[tuple[Win | None, int]]) -> Work:
        """Try ever harder to clear a turn of blame, by finding a better win after it."""
        best, after = self._wins[step], step + 1
        if not best or (best, self._wins.places[after]) in compared:
            return
        compared.add((best, self._wins.places[after]))
        if self._wasted(step) > 0:
            line = transpose(best.line(), self._positions[step], self._positions[after])
            if line is not None:
                self._wins.offer(after, line)
            yield
        if self._wasted(step) > 0:
            yield from self._search(after, _NARROW)
        if self._wasted(step) > NOISE:
            yield from self._search(after, _WIDE)

    def _search(self, step: int, budget: int) -> Work:
        place, wide = self._wins.places[step], budget >= _WIDE
        if self._budgets.get(place, 0) >= budget or (wide and self._wide_states >= _ALL_WIDE):
            return
        answer = solver.solve(self._positions[step], budget)
        self._budgets[place] = budget
        self._wide_states += answer.states * wide
        if answer.verdict is Verdict.WINNABLE:
            self._wins.offer(step, answer.line)
        yield
        if answer.spare >= _ENOUGH:
            self._well_searched.add(place)
        elif wide:
            # In a tight position, most of the budget went on finding any win at all.
            yield from self._search(step, solver.REQUEST_MAX_STATES + _WIDE)

    def _find_causes(self) -> Work:
        self._wins.carry_back()
        self._examined_to = len(self._turns)
        for step, turn in enumerate(self._turns):
            key, best, kind = (self._wins.places[step], turn), self._wins[step], self._kind(step)
            if not best or key in self._explanations:
                continue
            position, after = self._positions[step], self._wins[step + 1]
            if kind is Kind.MISTAKE and after:
                self._explanations[key] = explanations.of_waste(
                    position, turn, best.line(), after.line()
                )
            elif not after:
                proved = kind is Kind.LOSING
                self._explanations[key] = explanations.of_loss(
                    position, turn, best.line(), proved=proved
                )
            yield

    def _wasted(self, step: int) -> int:
        before, after = self._wins[step], self._wins[step + 1]
        return len(self._turns[step]) + after.length - before.length if before and after else 0

    def _verdict(self, step: int) -> Verdict:
        if step <= self._last_winnable:
            return Verdict.WINNABLE
        return Verdict.LOST if step >= self._first_lost else Verdict.UNKNOWN

    def _kind(self, step: int) -> Kind:
        before, after = self._verdict(step), self._verdict(step + 1)
        if before is Verdict.LOST:
            return Kind.HOPELESS
        if step < self._first_examined:
            return Kind.LEFT_OUT
        if step >= self._examined_to and not self.done:
            return Kind.WAITING
        if after is not Verdict.WINNABLE:
            proved = before is Verdict.WINNABLE and after is Verdict.LOST
            return Kind.LOSING if proved else Kind.UNSURE
        if self._wasted(step) <= NOISE:
            return Kind.SOUND
        # Without a wide search after the turn, the fault may be the solver's own.
        return Kind.MISTAKE if self._wins.places[step + 1] in self._well_searched else Kind.UNSURE

    def _finding(self, step: int) -> Finding:
        kind, turn = self._kind(step), self._turns[step]
        before, after = self._positions[step : step + 2]
        finding = Finding(step + 1, before, turn, after, kind, self._verdict(step + 1))
        if kind in (Kind.LEFT_OUT, Kind.WAITING):
            return finding
        place = self._wins.places[step]
        finding = replace(finding, best=self._wins[step], is_short=place in self._well_searched)
        if not self.done and kind not in (Kind.SOUND, Kind.HOPELESS):
            # A later search may yet clear it.
            return replace(finding, kind=Kind.WAITING)
        wasted = 0 if kind is Kind.UNSURE else self._wasted(step)
        return replace(finding, wasted=wasted, explanation=self._explanations.get((place, turn)))
