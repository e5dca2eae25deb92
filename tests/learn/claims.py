"""Reads each sentence of a lesson or a puzzle back, and checks it through the rules alone."""

import re
from functools import cache

from game import rules
from game.coach.winning_lines import as_turns
from game.review.themes import Theme
from game.rules.cards import Card
from game.rules.position import HOME
from game.rules.variants import CELLS, COLUMNS
from tests.review.games import after
from tests.support.games import CARD_NAMES

_NAMES = re.compile("[Tt]he (" + "|".join(CARD_NAMES.values()) + ")")
_CODES = {name: card for card, name in CARD_NAMES.items()}


def coded(words):
    return _NAMES.sub(lambda found: _CODES[found[1]], words)


@cache
def every_position(start):
    """With no auto-play, unlike the walk that the words come from."""
    found, waiting = {}, [start]
    while waiting:
        position = waiting.pop()
        if found.setdefault((frozenset(position.columns), position.home), position) is position:
            waiting += [rules.apply(position, move) for move in rules.legal_moves(position)]
    return list(found.values())


def is_done(aim, position):
    if aim == "empty a column":
        return () in position.columns
    return position.find(Card(re.fullmatch("send (..) home", aim)[1])) == HOME


def did(deed, position, move):
    later, cells = rules.apply(position, move), position.cells.count(None)
    under = position.pile(move.target)[-1:] if move.target in COLUMNS else None
    return {
        f"sent {move.card} home": later.find(move.card) == HOME,
        f"put {move.card} in a cell": move.target in CELLS and (cells > 1 or move.source in CELLS),
        f"put {move.card} in the last cell": move.target in CELLS and None not in later.cells,
        f"put {move.card} in an empty column": under == (),
        f"put {move.card} on {under and under[0]}": bool(under),
    }[deed]


def check_purpose(words, position, way):
    """`way` is the move that is spoken of, and those that follow it to the goal."""
    first, later = way[0], rules.apply(position, way[0])
    other = next(iter(re.findall(r"\b[2-9ATJQK][CDHS]\b", words)), "")
    at = next((at for at, move in enumerate(way) if at and move.card == other), 0)
    places = [(after(position, way[:at]), m) for at, m in enumerate(way) if at and m.card == other]
    bases = [then.pile(move.target)[-1:] for then, move in places if move.target in COLUMNS]
    left = later.pile(first.source)
    cell = later.cells.count(None) > position.cells.count(None)
    column = later.columns.count(()) > position.columns.count(())
    longer = any(
        len(after(position, way[:at]).cards_from(move.card)) > rules.capacity(position)
        for at, move in enumerate(way)
    )
    parked = () in bases or any(move.target in CELLS for _, move in places)
    assert {
        f"That frees {other}.": at and left[-1:] == (other,),
        f"That helps to free {other}.": at and other in left[:-1],
        f"That uncovers a place for {other}.": left and left[-1:] in bases,
        f"That makes a place for {other}.": any(
            base and base[0] in position.cards_from(first.card) for base in bases
        ),
        f"That lets {other} follow it home.": first.target == HOME
        and other[1:] == first.card.suit
        and any(move.target == HOME for _, move in places),
        "That frees a cell, so a longer run can move.": cell and longer,
        "That empties a column, so a longer run can move.": column and longer,
        f"That frees a cell, which makes room for {other}.": cell and parked,
        f"That empties a column, which makes room for {other}.": column and parked,
    }[words], words


def check_never(words, position):
    """Returns whether it named something that can no longer be done."""
    stuck, cause = re.fullmatch(
        r"(?:(No legal move is left), and|The game is lost:|It is no use:) (.*?)(?: now)?\.",
        coded(words),
    ).groups()
    assert bool(stuck) == rules.is_stuck(position)
    if cause == "no way of playing on can win":
        return False
    card = cause[:2]
    is_possible = {
        "no column can ever be emptied": lambda each: () in each.columns,
        f"{card} can never go home": lambda each: each.find(card) == HOME,
        f"{card} can never be freed": lambda each: len(each.cards_from(card)) == 1,
    }[cause]
    assert not any(map(is_possible, every_position(position))), words
    return True


def check_slip(words, position, move):
    deed, more = re.fullmatch(r"That (.*?)(?:, (.*))?\.", coded(words)).groups()
    assert did(deed, position, move), words
    if more and (low := re.fullmatch("which buries (..)", more)):
        assert low[1] in position.pile(move.target)
        assert Card(low[1]).rank < move.card.rank or low[1] in position.needed_home()
    elif more:
        assert more == "where nothing can be built on it"
        assert move.target not in COLUMNS


def check_solved(words, start, trap, end):
    met, state, deed, result = re.fullmatch(
        r"(.*), and the game (is won|can still be won)\. Had you first (.*), (.*)\.", coded(words)
    ).groups()
    aim = "empty a column" if met == "A column is empty" else f"send {met[:2]} home"
    assert is_done(aim, end)
    assert end.won == (state == "is won")
    assert did(deed, start, trap)
    if result != "it would have been lost":
        assert result == "that could never have been done"
        assert not any(is_done(aim, each) for each in every_position(rules.apply(start, trap)))


def check_theme(theme, position, trap, line):
    """What each theme's name says of the trap, and of the way that avoids it."""
    steps = [(after(position, line[:at]), move) for at, move in enumerate(line)]
    bases = [then.pile(move.target)[-1:] for then, move in steps if move.target in COLUMNS]
    if theme is Theme.HOME:
        assert trap.target == HOME
        assert (trap.card,) in bases
    elif theme is Theme.BURY:
        under = [m.card for m in line if m.target == HOME and m.card in position.pile(trap.target)]
        most = min(min(position.home) + 4, trap.card.rank - 1)
        assert any(card.rank <= most or card in position.needed_home() for card in under)
    elif theme is Theme.ORDER:
        second = as_turns(position, line)[1][0]
        assert second.card == trap.card
        assert second.target == trap.target or not {second.target, trap.target} & {HOME}
    elif theme is Theme.COLUMN:
        empty = position.columns.count(())
        makes_one = any(after(then, [move]).columns.count(()) > empty for then, move in steps)
        assert makes_one or (trap.target in COLUMNS and not position.pile(trap.target))
    elif theme is Theme.CELL:
        assert trap.target in CELLS
        # The way needs all the room that there is.
        assert any(
            (move.target in CELLS and then.cells.count(None) == 1)
            or (len(then.cards_from(move.card)) > 1)
            for then, move in steps
        )
