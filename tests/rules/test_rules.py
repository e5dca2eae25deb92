import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import rules
from game.rules import IllegalMove, Move, Reason, deals
from game.rules.cards import DECK, Card
from game.rules.position import PILES
from game.rules.variants import USUAL
from game.words import narration
from tests.support.games import DEAD_END, OTHER_GAMES, played, scattered, sketch, wander

seeds = st.integers(0, 10**9)
games = st.sampled_from([USUAL, USUAL, *OTHER_GAMES])
scattered_positions = st.builds(scattered, seeds, games)
positions = scattered_positions | st.builds(
    lambda seed, variant: list(wander(seed, variant=variant))[-1].position, seeds, games
)


def move(position, card, target):
    return Move(Card(card), position.find(Card(card)), target)


def naive_moves(position):
    """The rules written a second time, from card codes alone."""
    rank = "A23456789TJQK".index
    by_suit = position.variant_name in ("bakers", "eight-off", "seahaven")
    kings_only = position.variant_name in ("eight-off", "seahaven", "forecell")

    def stacks(upper, lower):
        matches = upper[1] == lower[1] if by_suit else (upper[1] in "DH") != (lower[1] in "DH")
        return matches and rank(upper[0]) + 1 == rank(lower[0])

    piles = dict(position.piles())
    for source, cards in piles.items():
        for depth, card in enumerate(cards):
            run = cards[depth:]
            if not all(map(stacks, run[1:], run)):
                continue
            if len(run) == 1 and position.home["CDHS".index(card[1])] == rank(card[0]):
                yield card, source, "h"
            for target, there in piles.items():
                spare = [name for name in piles if not piles[name] and name != target]
                room = sum(map(str.isalpha, spare)) + 1
                room *= 1 if kings_only else 2 ** sum(map(str.isdigit, spare))
                if target.isalpha():
                    allowed = len(run) == 1 and not there
                else:
                    fits = stacks(card, there[-1]) if there else card[0] == "K" or not kings_only
                    allowed = fits and len(run) <= room
                if allowed:
                    yield card, source, target


def carry_singly(position, length, source, target, spare_columns):
    """The usual method: park cards in cells, and half the run in each spare column."""
    cells = [name for name in position.cell_names if not position.pile(name)]

    def one(position, source, target):
        return rules.apply(position, Move(position.pile(source)[-1], source, target))

    if length <= len(cells) + 1:
        for cell in cells[: length - 1]:
            position = one(position, source, cell)
        position = one(position, source, target)
        for cell in reversed(cells[: length - 1]):
            position = one(position, cell, target)
        return position
    if not spare_columns:
        return None
    park, *others = spare_columns
    half = length // 2
    for part in ((half, source, park), (length - half, source, target), (half, park, target)):
        position = position and carry_singly(position, *part, others)
    return position


@given(positions)
def test_legal_moves_agree_with_a_naive_generator(position):
    assert sorted(rules.legal_moves(position)) == sorted(naive_moves(position))


@given(positions)
def test_exactly_the_listed_moves_are_accepted_and_each_refusal_has_words(position):
    accepted = []
    for attempt in (move(position, card, target) for card in DECK for target in PILES):
        try:
            assert rules.apply(position, attempt).is_whole()
            accepted.append(attempt)
        except IllegalMove as error:
            words = narration.refusal(error)
            assert words.endswith(".")
    assert sorted(accepted) == sorted(rules.legal_moves(position))


@given(scattered_positions)
def test_a_run_may_move_exactly_when_single_moves_can_carry_it(position):
    variant, columns = position.variant, position.column_names
    for source in columns:
        run = rules.run_in(position, source)
        for depth, card in enumerate(run):
            for target in set(columns) - {source}:
                there = position.pile(target)
                if not (variant.fits(card, there[-1]) if there else variant.may_start_column(card)):
                    continue
                empty = [name for name in columns if not position.pile(name) and name != target]
                spare = [] if variant.kings_only else empty
                by_hand = carry_singly(position, len(run) - depth, source, target, spare)
                whole = Move(card, source, target)
                refused = rules.objection(position, whole)
                assert by_hand == (None if refused else rules.apply(position, whole))


@given(seeds, st.integers(0, 4))
def test_all_52_cards_are_there_after_any_play(seed, cells):
    for game in wander(seed, cells=cells):
        position = game.position
        cards = [card for _, pile in position.piles() for card in pile]
        cards += [card for suit in "CDHS" for card in position.foundation(suit)]
        assert sorted(cards) == sorted(DECK)


def test_two_cells_and_a_column_carry_six_onto_a_card_but_three_into_the_column():
    position = sketch("9S 8H 7C 6D 5S 4H", "TD", "", cells="QC QD - -")
    assert rules.objection(position, move(position, "9S", "2")) is None
    assert rules.objection(position, move(position, "6D", "3")) is None
    assert rules.objection(position, move(position, "7C", "3")) is Reason.RUN_TOO_LONG


@pytest.mark.parametrize(
    ("home", "goes"),
    [("4H 4C 4S", True), ("4H 4C 3S", False), ("4H 3C 4S 4D", False), ("3H 4C 4S", False)],
)
def test_a_card_goes_home_by_itself_once_both_lower_cards_of_the_other_colour_have(home, goes):
    assert bool(rules.auto_play(sketch("5H", home=home))[1]) is goes


def test_aces_and_twos_always_go_home_even_from_a_cell():
    _, moves = rules.auto_play(sketch("3D AD", cells="2D - - -"))
    assert [each.card for each in moves] == ["AD", "2D"]


def test_deal_1_is_not_stuck_until_its_cells_are_wasted():
    assert not rules.is_stuck(deals.deal("1"))
    assert not rules.is_stuck(played("1", "1a 2b 3c").position)
    assert rules.is_stuck(played("1", DEAD_END).position)


def test_finish_needs_every_card_to_go_straight_home():
    empty = [""] * 7
    assert len(rules.finishing_moves(sketch("QS KH", *empty, cells="KS", home="KC KD QH JS"))) == 3
    assert not rules.finishing_moves(sketch("QS KS", *empty, cells="KH", home="KC KD QH JS"))
