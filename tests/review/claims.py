"""Reads a review's sentence as a player would, and checks each claim against the two lines."""

import re
from dataclasses import replace
from typing import NamedTuple

from game import rules, solver
from game.coach.winning_lines import as_turns
from game.review import words
from game.rules import Move
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS
from tests.review.games import after
from tests.solver.positions import reachable
from tests.support.games import CARD_NAMES

_CODES = {f"the {name}": card for card, name in CARD_NAMES.items()}
_CLAIMS = {}


class Step(NamedTuple):
    turn: int
    position: Position
    move: Move

    @property
    def base(self):
        pile = self.position.pile(self.move.target) if self.move.target in COLUMNS else ()
        return pile[-1] if pile else None

    @property
    def run(self):
        return self.position.cards_from(self.move.card)


class Case:
    def __init__(self, review, finding):
        self.before, self.after, self.move = finding.before, finding.after, finding.turn[0]
        self.card, self.played = self.move.card, Step(1, self.before, self.move)
        rest = next((each.best for each in review.findings[finding.number :]), None)
        self.longer = finding.turn + (rest.line() if rest else ())
        self.cause, self.better, position = finding.explanation.cause, [], self.before
        for number, turn in enumerate(as_turns(position, finding.explanation.line), start=1):
            for move in turn:
                self.better.append(Step(number, position, move))
                position = rules.apply(position, move)

    def steps(self, card, aim=None):
        """The better line's moves of a card in the very turn blamed, which lead on to the aim."""
        steps = [s for s in self.better if s.move.card == card and s.turn == self.cause.turn]
        return [step for step in steps if not aim or self.frees(step, aim)]

    def extra(self, card):
        return [m.card for m in self.longer].count(card) > sum(
            step.move.card == card for step in self.better
        )

    def first_step(self):
        return next(step for step in self.better if self.card in step.run)

    def frees(self, step, aim):
        soon = [each for each in self.better if step.turn <= each.turn < step.turn + 4]
        used = any(aim in (each.move.card, each.base) for each in soon)
        return used and step.move.card in step.position.cards_from(aim)[1:]


def check(review, finding):
    """Returns the names of the claims made. Every word of the remark must belong to one."""
    case, text, made = Case(review, finding), words.remark(finding), []
    assert text.count(".") <= 3, text
    text = re.sub("|".join(_CODES), lambda name: _CODES[name[0]], text)
    while text:
        found, holds = next((f, h) for p, h in _CLAIMS.items() if (f := p.match(text)))
        assert holds(case, **found.groupdict()), (finding.number, text)
        made.append(holds.__name__)
        text = text[found.end() :].lstrip()
    return made


def claim(pattern):
    for name in ("card", "other"):
        pattern = pattern.replace(f"<{name}>", f"(?P<{name}>[2-9ATJQK][CDHS])")
    pattern = pattern.replace("<aim>", r"(?:\. The aim is to free (?P<aim>..))?")
    pattern = pattern.replace("<used>", "This move (?P<used>filled the last|used up an?)")
    return lambda holds: _CLAIMS.setdefault(re.compile(pattern + r"\."), holds)


def _used_a_cell(case, used):
    last = None not in case.after.cells
    return case.move.target in CELLS and last == (used == "filled the last")


def _used_a_column(case, used):
    last = () not in case.after.columns
    empty = case.move.target in COLUMNS and not case.played.base
    return empty and last == (used == "filled the last")


@claim(r"This move gained nothing\. The solver would take it back")
def taken_back(case):
    again = after(case.before, case.longer[:2])
    return (sorted(again.columns), {*again.cells}) == (
        sorted(case.before.columns),
        {*case.before.cells},
    )


@claim(r"This move broke up a run\. The better solution moves <card> together with <other>")
def broke_run(case, card, other):
    run, step = case.before.cards_from(other), case.first_step()
    was_a_run = card in run[1:] and all(
        map(lambda a, b: case.before.variant.fits(b, a), run, run[1:])
    )
    return card == case.card and was_a_run and step in case.steps(other) and case.extra(card)


def _goes_straight(case, card, other, *, at_once):
    step = case.first_step()
    lands = step.base == other if other else step.move.target == HOME
    timely = (step == case.better[0]) == at_once
    return card == case.card == step.move.card and lands and timely and case.extra(card)


@claim(r"This was an extra move for <card>\. That card could go straight (?:home|onto <other>)")
def moved_needlessly(case, card, other):
    return _goes_straight(case, card, other, at_once=True)


@claim(
    r"This was an extra move for <card>\. "
    "The better solution waits until that card can go (?:home|onto <other>)"
)
def moved_early(case, card, other):
    return _goes_straight(case, card, other, at_once=False)


@claim(r"<used> free cell\. The better solution needs that space for <card><aim>")
def no_cell(case, used, card, aim):
    return _used_a_cell(case, used) and any(
        step.move.target in CELLS and step.position.cells.count(None) == 1
        for step in case.steps(card, aim)
    )


@claim(r"<used> empty column\. The better solution needs that space for <card><aim>")
def no_column(case, used, card, aim):
    return _used_a_column(case, used) and any(
        step.move.target in COLUMNS and not step.base and step.position.columns.count(()) == 1
        for step in case.steps(card, aim)
    )


@claim(
    r"<used> (?P<room>free cell|empty column)\. "
    "The better solution needs that space to move <card> and the cards on it"
)
def no_room(case, used, room, card):
    def too_long(step):
        cells = step.position.cells.count(None) - (room == "free cell")
        columns = step.position.columns.count(()) - (not step.base) - (room != "free cell")
        return len(step.run) == case.cause.length > (cells + 1) * 2**columns

    took = _used_a_cell if room == "free cell" else _used_a_column
    return took(case, used) and any(map(too_long, case.steps(card)))


@claim(
    r"This move added to the run that starts with <card>\. "
    "That run is then too long to move in the better solution"
)
def lengthened(case, card):
    def too_long(step):
        # The run as it would be with the added cards, which then leave room where they were.
        added = case.after.cards_from(case.card)
        cells = tuple(None if each in added else each for each in step.position.cells)
        columns = tuple(tuple(c for c in each if c not in added) for each in step.position.columns)
        room = replace(step.position, cells=cells, columns=columns)
        return len({*step.run, *added}) > rules.capacity(room, into_empty_column=not step.base)

    joined = {card, case.card} <= {*rules.run_in(case.after, case.move.target)}
    return joined and any(case.card not in s.run and too_long(s) for s in case.steps(card))


@claim(r"This move covered <other>\. The better solution puts <card> on that card<aim>")
def took_place(case, other, card, aim):
    bases = [step.base for step in case.steps(card, aim)]
    return card != case.card and case.played.base == other and other in bases


@claim(
    r"This move (?P<how>covered|buried) <card>(?: deeper)?\. "
    "The better solution (?P<deed>sends that card home|has to move that card)<aim>"
)
def covered(case, how, card, deed, aim):
    lies_on = case.card in case.after.cards_from(card)[1:]
    return (
        lies_on
        and (case.played.base == card) == (how == "covered")
        and any(
            (step.move.target == HOME) == deed.endswith("home") and case.card not in step.run
            for step in case.steps(card, aim)
        )
    )


@claim(
    r"This move (?:put <card> in a free cell|sent (?P<home>..) home)\. "
    "The better solution puts <other> on that card"
)
def took_base(case, card, home, other):
    gone = case.move.target == HOME if home else case.move.target in CELLS
    bases = [step.base for step in case.steps(other)]
    return gone and case.card == (card or home) and case.card in bases


@claim("Moving <card> only uncovers <other>, which is no use yet")
def useless_parking(case, card, other):
    steps = [
        Step(1, case.before.shift(*case.move), m)
        for m in rules.legal_moves(case.before.shift(*case.move))
    ]
    used = (
        s.base == other or (other in s.run and (s.base or s.move.target == HOME)) for s in steps
    )
    top = case.before.pile(case.move.source)[-2:]
    return case.move.target in CELLS and top == (other, card) and not any(used)


@claim(r"The better solution leaves <card> in place for (?P<moves>\d+) moves?")
def can_wait(case, card, moves):
    return card == case.card and case.better.index(case.first_step()) == int(moves)


@claim("Moving <card> instead helps to free <other>")
def better_parking(case, card, other):
    step = case.better[0]
    return step.move.target in CELLS and step.move.card == card and case.frees(step, other)


@claim("Moving <card> instead (?:uncovers <other>|empties its column)")
def plain_parking(case, card, other):
    _, position, move = case.better[0]
    return move.target in CELLS and position.pile(move.source)[-2:] == (
        *filter(None, [other]),
        card,
    )


@claim("After this move, the solver moves <card> more often than in the better solution")
def no_cause(case, card):
    return case.extra(card)


@claim("After this move, no legal move was left")
def stuck(case):
    return not rules.legal_moves(case.after)


@claim("After this move, <card> could never be freed")
def never_freed(case, card):
    return all(len(each.cards_from(card)) > 1 for each in reachable(case.after, auto_play=False))


@claim("After this move, there was no way to win")
def no_win(case):
    return solver.judge(case.after).verdict is solver.Verdict.LOST
