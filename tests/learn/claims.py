"""Reads each sentence of a lesson or a puzzle back, and checks it through the rules alone."""

import re
from functools import cache

from game import rules
from game.coach.winning_lines import as_turns
from game.formats.moves import written_pile
from game.review import reach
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


def sentences_of(words):
    return re.split(r"(?<=\.) ", coded(words))


def is_done(aim, position):
    if aim == "Empty a column.":
        return () in position.columns
    return position.find(Card(re.fullmatch(r"Send (..) home\.", aim)[1])) == HOME


def did(deed, position, move):
    later, cells = rules.apply(position, move), position.cells.count(None)
    under = position.pile(move.target)[-1:] if move.target in COLUMNS else None
    put, in_a_cell = f"You put {move.card}", move.target in CELLS
    return {
        f"You sent {move.card} home.": later.find(move.card) == HOME,
        f"{put} in a free cell.": in_a_cell and (cells > 1 or move.source in CELLS),
        f"{put} in the last free cell.": in_a_cell and None not in later.cells,
        f"{put} in an empty column.": under == (),
        f"{put} on {under and under[0]}.": bool(under),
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
        f"That uncovers {other}.": at and left[-1:] == (other,),
        f"That helps to uncover {other}.": at and other in left[:-1],
        f"That gives {other} a card to go on.": any(
            base and base[0] in left[-1:] + position.cards_from(first.card) for base in bases
        ),
        f"That lets {other} go home later.": first.target == HOME
        and other[1:] == first.card.suit
        and any(move.target == HOME for _, move in places),
        "That makes room to move a longer run.": (cell or column) and longer,
        f"That makes room for {other}.": (cell or column) and parked,
    }[words], words


def check_never(words, position):
    """Returns whether it named something that can no longer be done."""
    state, _, cause = coded(words).partition(". ")
    stuck, lost = ["No legal move is left"], ["You can no longer win", "You still cannot win"]
    assert state.removesuffix(".") in (stuck if rules.is_stuck(position) else lost)
    if not cause:
        return False
    card = cause[:2]
    is_possible = {
        "No column can ever be emptied.": lambda each: () in each.columns,
        f"{card} can never go home.": lambda each: each.find(card) == HOME,
        f"{card} can never be uncovered.": lambda each: len(each.cards_from(card)) == 1,
    }[cause]
    assert not any(map(is_possible, every_position(position))), words
    return True


def check_slip(words, position, move):
    deed, *harms = sentences_of(words)
    assert did(deed, position, move), words
    for harm in harms:
        if low := re.fullmatch(r"That buries (..)\.", harm):
            assert low[1] in position.pile(move.target)
            assert Card(low[1]).rank < move.card.rank or low[1] in position.needed_home()
        else:
            assert harm == f"There, {move.card} cannot hold a lower card."
            assert move.target not in COLUMNS


def check_solved(words, start, trap, end):
    met, state, avoided = sentences_of(words)
    if met == "You have emptied a column.":
        assert is_done("Empty a column.", end)
    else:
        assert is_done(f"Send {met.removesuffix(' is home.')} home.", end)
    assert state == ("You won." if end.won else "You can still win.")
    pile = f"{'cell' if trap.target in CELLS else 'column'} {written_pile(trap.target)}"
    move = f"Sending {trap.card} home" if trap.target == HOME else f"Moving {trap.card} to {pile}"
    assert avoided == f"{move} first would have lost."
    # Where they are too many to try, another test asks Freecell Solver.
    if reach.limits(lost := rules.apply(start, trap)):
        assert not any(each.won for each in every_position(lost))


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
