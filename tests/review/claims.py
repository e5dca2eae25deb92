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
_TURNS = {None: range(1, 2), " soon": range(2, 5), " later": range(5, 200)}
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
        self.better, position = [], self.before
        for number, turn in enumerate(as_turns(position, finding.explanation.line), start=1):
            for move in turn:
                self.better.append(Step(number, position, move))
                position = rules.apply(position, move)

    def steps(self, card, when, aim=None):
        """The better line's moves of a card at that time, which lead on to the aim."""
        steps = [s for s in self.better if s.move.card == card and s.turn in _TURNS[when]]
        return [step for step in steps if not aim or self._frees(step, aim)]

    def extra(self, card):
        return [m.card for m in self.longer].count(card) > sum(
            step.move.card == card for step in self.better
        )

    def first_step(self):
        return next(step for step in self.better if self.card in step.run)

    def _frees(self, step, aim):
        soon = [each for each in self.better if step.turn <= each.turn < step.turn + 4]
        used = any(aim in (each.move.card, each.base) for each in soon)
        return used and step.move.card in step.position.cards_from(aim)[1:]


def check(review, finding):
    """Returns the names of the claims made. Every word of the remark must belong to one."""
    case, text, made = Case(review, finding), words.remark(finding), []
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
    pattern = pattern.replace("<when>", "(?P<when> soon| later)?")
    pattern = pattern.replace("<aim>", "(?:,? to free (?P<aim>..))?")
    pattern = pattern.replace("<used>", "That (?P<used>filled the last|used up an?)")
    return lambda holds: _CLAIMS.setdefault(re.compile(pattern + r"\."), holds)


def _used_a_cell(case, used):
    last = None not in case.after.cells
    return case.move.target in CELLS and last == (used == "filled the last")


def _used_a_column(case, used):
    last = () not in case.after.columns
    empty = case.move.target in COLUMNS and not case.played.base
    return empty and last == (used == "filled the last")


@claim("That gained nothing: the best line from there simply takes it back")
def taken_back(case):
    again = after(case.before, case.longer[:2])
    return (sorted(again.columns), {*again.cells}) == (
        sorted(case.before.columns),
        {*case.before.cells},
    )


@claim(r"That broke up a run\. The better line<when> moves <card> along with <other>")
def broke_run(case, when, card, other):
    run, step = case.before.cards_from(other), case.first_step()
    was_a_run = card in run[1:] and all(
        map(lambda a, b: case.before.variant.fits(b, a), run, run[1:])
    )
    return card == case.card and was_a_run and step in case.steps(other, when) and case.extra(card)


def _goes_straight(case, card, other, *, at_once):
    step = case.first_step()
    lands = step.base == other if other else step.move.target == HOME
    timely = (step == case.better[0]) == at_once
    return card == case.card == step.move.card and lands and timely and case.extra(card)


@claim("There was no need to put <card> aside: it could go straight (?:home|onto <other>)")
def parked_needlessly(case, card, other):
    return not case.played.base and _goes_straight(case, card, other, at_once=True)


@claim(
    r"Putting <card> aside costs a move\. "
    "The better line leaves it until it can go straight (?:home|onto <other>)"
)
def parked_early(case, card, other):
    return not case.played.base and _goes_straight(case, card, other, at_once=False)


@claim("That spends an extra move on <card>, which could go straight (?:home|onto <other>)")
def built_needlessly(case, card, other):
    return _goes_straight(case, card, other, at_once=True)


@claim(
    r"That spends an extra move on <card>\. "
    "The better line leaves it until it can go (?:home|onto <other>)"
)
def built_early(case, card, other):
    return _goes_straight(case, card, other, at_once=False)


@claim("<used> cell, which the better line<when> needs for <card><aim>")
def no_cell(case, used, when, card, aim):
    return _used_a_cell(case, used) and any(
        step.move.target in CELLS and step.position.cells.count(None) == 1
        for step in case.steps(card, when, aim)
    )


@claim("<used> empty column, which the better line<when> needs for <card><aim>")
def no_column(case, used, when, card, aim):
    return _used_a_column(case, used) and any(
        step.move.target in COLUMNS and not step.base and step.position.columns.count(()) == 1
        for step in case.steps(card, when, aim)
    )


@claim(
    r"<used> (?P<room>cell|empty column)\. "
    r"The better line<when> needs that room to move a run of (?P<length>\d+), headed by <card>"
)
def no_room(case, used, room, when, length, card):
    def too_long(step):
        cells = step.position.cells.count(None) - (room == "cell")
        columns = step.position.columns.count(()) - (not step.base) - (room != "cell")
        return len(step.run) == int(length) > (cells + 1) * 2**columns

    took = _used_a_cell if room == "cell" else _used_a_column
    return took(case, used) and any(map(too_long, case.steps(card, when)))


@claim(
    r"That added to the run headed by <card>\. "
    "It is then too long when the better line<when> moves it"
)
def lengthened(case, card, when):
    def too_long(step):
        # The run as it would be with the added cards, which then leave room where they were.
        added = case.after.cards_from(case.card)
        cells = tuple(None if each in added else each for each in step.position.cells)
        columns = tuple(tuple(c for c in each if c not in added) for each in step.position.columns)
        room = replace(step.position, cells=cells, columns=columns)
        return len({*step.run, *added}) > rules.capacity(room, into_empty_column=not step.base)

    joined = {card, case.card} <= {*rules.run_in(case.after, case.move.target)}
    return joined and any(case.card not in s.run and too_long(s) for s in case.steps(card, when))


@claim("That took the place that the better line<when> needs for <card><aim>")
def took_place(case, when, card, aim):
    bases = [step.base for step in case.steps(card, when, aim)]
    return card != case.card and case.played.base and case.played.base in bases


@claim(
    "That (?P<how>covered|buried) <card>, "
    "which the better line<when> (?P<deed>sends home|has to move)<aim>"
)
def covered(case, how, card, when, deed, aim):
    lies_on = case.card in case.after.cards_from(card)[1:]
    return (
        lies_on
        and (case.played.base == card) == (how == "covered")
        and any(
            (step.move.target == HOME) == (deed == "sends home") and case.card not in step.run
            for step in case.steps(card, when, aim)
        )
    )


@claim(
    "That (?:put <card> in a cell|sent (?P<home>..) home), "
    "but the better line<when> builds <other> on it"
)
def took_base(case, card, home, when, other):
    gone = case.move.target == HOME if home else case.move.target in CELLS
    bases = [step.base for step in case.steps(other, when)]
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


@claim(
    r"The (?P<name>\w+ of \w+) can wait: "
    r"the better line leaves it in place for (?P<turns>\d+) turns?"
)
def can_wait(case, name, turns):
    return name == CARD_NAMES[case.card] and case.first_step().turn == int(turns) + 1


@claim("Moving <card> instead helps to free <other>")
def better_parking(case, card, other):
    step = case.better[0]
    return step.move.target in CELLS and step in case.steps(card, None, other)


@claim("Moving <card> instead (?:uncovers <other>|empties its column)")
def plain_parking(case, card, other):
    _, position, move = case.better[0]
    return move.target in CELLS and position.pile(move.source)[-2:] == (
        *filter(None, [other]),
        card,
    )


@claim("The best line from there has to move <card> more often than the better line")
def no_cause(case, card):
    return case.extra(card)


@claim("No legal move was left")
def stuck(case):
    return not rules.legal_moves(case.after)


@claim("After it, <card> could never be freed")
def never_freed(case, card):
    return all(len(each.cards_from(card)) > 1 for each in reachable(case.after, auto_play=False))


@claim("After it, no way of playing on could win")
def no_win(case):
    return solver.judge(case.after).verdict is solver.Verdict.LOST
