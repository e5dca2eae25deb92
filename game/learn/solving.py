"""A puzzle as it is played. Each move is judged by the solver, until the goal is met."""

from collections.abc import Sequence
from functools import partial, reduce

from game import rules
from game.coach.winning_lines import as_turns
from game.learn import puzzle_words as words
from game.learn.exercise import Failure, Progress, choices
from game.learn.puzzle import Proof, Puzzle, is_met, is_ruled_out, way_to
from game.learn.themes import THEMES
from game.learn.words import OVER
from game.play.history import Game
from game.review import reach
from game.review.causes import played_on
from game.review.reach import Way
from game.rules import Move
from game.rules.position import Position
from game.solver import Verdict
from game.solver_queue.searches import Search


class Solving:
    def __init__(self, puzzle: Puzzle, proof: Proof, search: Search) -> None:
        self._puzzle, self._proof, self._search = puzzle, proof, search
        self._ways: dict[Position, Way] = {}
        position = puzzle.position
        for made, turn in enumerate(proof.way):
            self._ways[position], position = proof.way[made:], played_on(position, turn)

    def title(self) -> str:
        return THEMES[self._proof.theme].name()

    def idea(self) -> str:
        return words.idea(self._puzzle, self._proof)

    def follow(self, moves: Sequence[Move]) -> Progress:
        game = Game.laid_out(self._puzzle.position)
        # Only legal moves can be grouped into turns.
        rules.apply_all(game.position, moves)
        turns = as_turns(game.position, moves)
        for made, turn in enumerate(turns, start=1):
            before, game = game, game.play_turn(turn)
            verdict = self._search.verdict(game.position)
            if verdict is Verdict.UNKNOWN:
                return self._going_on(before)._replace(objection=words.NOT_JUDGED())
            if verdict is Verdict.LOST:
                return self._lost(before, game, reduce(Game.play_turn, turns[made:], game))
            if is_met(self._proof.goal, game.position):
                task = words.solved(self._proof, game.position)
                return Progress(
                    game, task, done=True, objection=OVER() if made < len(turns) else ""
                )
        return self._going_on(game)

    def _going_on(self, game: Game) -> Progress:
        proof, way = self._proof, self._way(game.position)
        hint = way[0][0] if way else None
        if not game.can_undo:
            task = words.challenge(self._puzzle, proof, len(choices(game.position)))
            return Progress(game, task, hint)
        before = game.undo().position
        is_nearer = 0 < len(way) < len(self._way(before))
        whole_way = (game.last_turn, *way)
        remark = words.achieved(before, whole_way) if is_nearer else words.STILL_WINS()
        return Progress(game, words.go_on(proof.goal, len(way)), hint, remark)

    def _lost(self, before: Game, lost: Game, game: Game) -> Progress:
        """The player may go on from where it was `lost`, or watch an attempt from there."""
        limits, goal = reach.limits(lost.position), self._proof.goal
        if limits and not is_ruled_out(goal, limits):
            goal = reach.lowest(limits.never_freed or limits.never_home)
        attempt = [lost]
        for turn in reach.best_effort(lost.position, goal):
            attempt.append(attempt[-1].play_turn(turn))
        at = attempt.index(game) if game in attempt else 0
        failure = Failure(before, next(iter(attempt[at + 1 :]), None), is_watched=at > 0)
        if game == lost:
            remark = words.slip(before.position, lost.last_turn[0], self._way(before.position))
        else:
            remark = words.playing_on(game.undo().position, game.last_turn, is_first=at == 1)
        task = words.lost(game.position, goal, limits, is_news=game == lost)
        return Progress(game, task, remark=remark, missed=True, failure=failure)

    def _way(self, position: Position) -> Way:
        if position not in self._ways:
            self._ways[position] = way_to(position, partial(is_met, self._proof.goal), self._search)
        return self._ways[position]
