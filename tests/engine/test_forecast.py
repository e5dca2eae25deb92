"""The browser's forecast, held to the rules and to the server's own words."""

import json
import random
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game import language, rules, solver
from game.coach.unproved_hint import unproved_hint
from game.formats.moves import NothingToMove, nameable, parse_move, written_pile
from game.play.board import Board
from game.play.history import MAX_TURNS, Game
from game.play.settings import Settings
from game.rules import one_tap
from game.rules.cards import DECK, SUITS
from game.rules.position import HOME
from game.rules.variants import USUAL
from game.table import actions
from game.table.pipeline import Table, run_action
from game.web.languages import speaking
from game.words import narration
from scripts import tables
from scripts.translations.files import TRANSLATED
from tests.support.games import EIGHT_OFF, OTHER_GAMES, SEAHAVEN, played
from tests.support.sampling import slow

POSITIONS_FOR_EACH_COUNT_OF_CELLS = 2000
REFUSALS = [
    *("is home", "is already in", "is covered", "has no cell", "already holds", "one at a time"),
    *("holds only one", "cannot go home yet", "Only the", "nothing goes on an ace"),
    *("can move only", "nothing to undo", "nothing to redo", "Not every card"),
]


def real_play(variant, chance):
    """Wins by the solver's line, with a wrong turning here and there, and deals that it loses."""
    while True:
        game, auto_play = (
            Game.dealt(str(chance.randint(1, 10**6)), variant),
            chance.random() < 0.6,
        )
        line = solver.solve(game.position, 3000, shorten=False).line
        # So few deals can be won with few cells that most of the others are passed over.
        if not line and chance.random() < 0.9:
            continue
        yield game
        yield from astray(game, 0 if line else 30, chance)
        for move in line:
            if game.position.find(move.card) != HOME:
                game = game.play(move, auto_play=auto_play)
                yield game
                yield from astray(game, 6 * (chance.random() < 0.1), chance)


def astray(game, turns, chance):
    while turns and (moves := rules.legal_moves(game.position)):
        game, turns = game.play(chance.choice(moves), auto_play=chance.random() < 0.5), turns - 1
        yield game.undo() if chance.random() < 0.2 else game


def as_the_browser_has_it(game):
    position = game.position
    piles = dict(position.piles()) | {HOME + suit: position.foundation(suit) for suit in SUITS}
    piles = {name: list(cards) for name, cards in piles.items()}
    return {
        "piles": piles,
        "variant": position.variant_name,
        "turns": game.turns,
        "cursor": game.cursor,
    }


def case(game, chance):
    """A legal move if there is one, two that may be anything, and another kind of action."""
    movable = list(rules.targets(game.position)) or [None]
    legal = rules.legal_moves(game.position)
    piles, own = (*nameable(game.variant).piles, HOME), (*game.variant.piles, HOME)
    tries = [(move.card, move.target) for move in chance.sample(legal, min(1, len(legal)))]
    tries += [(chance.choice(cards) or "AS", chance.choice(piles)) for cards in (movable, DECK)]
    moves = [
        {"do": "move", "card": card, "to": to, "autoplay": chance.choice(["safe", "off"])}
        for card, to in tries
    ]
    other = {"do": chance.choice(["undo", "undo", "redo", "restart", "finish"])}
    names = (
        chance.choice([pile, written_pile(pile)]) for pile in map(chance.choice, (piles[:-1], own))
    )
    typed = "".join(names) + chance.choice(["", "", "", "v2"])
    given = {"actions": [*moves, other], "typed": typed, "card": chance.choice(movable)}
    return given | {"game": as_the_browser_has_it(game)}


def served(game, action):
    player = SimpleNamespace(settings=Settings().updated(action))
    deed = getattr(actions, action["do"])
    if action["do"] == "move":
        card = DECK[DECK.index(action["card"])]
        deed = lambda table: actions.move_card(table, card, action["to"])  # noqa: E731
    reply = run_action(deed, Table({}, player, game))
    said = {"outcome": reply.outcome, "message": reply.message, "brief": reply.brief}
    return said | {"game": as_the_browser_has_it(reply.game or game)}


def truth(game, given):
    position, board, card = game.position, Board.of(game), given["card"]
    try:
        move = parse_move(position, given["typed"])
        typed = {"card": move.card, "to": move.target}
    except NothingToMove:
        typed = None
    hint = unproved_hint(position, next(iter(game.last_turn), None))
    ways = card and (rules.targets(position)[card], one_tap.run_targets(position, card))
    return {
        "moves": game.moves,
        "score": game.score,
        "state": board.state,
        "targets": {card: list(piles) for card, piles in board.targets.items()},
        "needed": sorted(position.needed_home()),
        "capacity": board.capacity,
        "can_finish": board.can_finish,
        "ending": narration.ending(game, board.state),
        "places": card and one_tap.places(position, card),
        "meant": card and [one_tap.meant(position, card, to) for to in position.column_names],
        "selection": card and narration.selection(card, *ways),
        "hint": hint and narration.advice(position, hint),
        "typed": typed,
        "results": [served(game, action) for action in given["actions"]],
    }


def held_to_the_rules(node, games, cases):
    foreseen = json.loads(node("foresee.mjs", given=cases, language=language.current()))
    for game, given, seen in zip(games, cases, foreseen, strict=True):
        assert seen == truth(game, given), given
    return foreseen


def sample(variant, chance, size):
    games = {}
    for game in real_play(variant, chance):
        games[game.position] = game
        if len(games) == size:
            break
    return games


@pytest.mark.parametrize(
    "variant",
    [each if each in (EIGHT_OFF, SEAHAVEN) else slow(each) for each in OTHER_GAMES],
    ids=lambda each: each.key,
)
def test_the_forecast_follows_each_other_game(node, solver_cache, variant):
    chance = random.Random(variant.number)
    games = sample(variant, chance, 500).values()
    foreseen = held_to_the_rules(node, games, [case(game, chance) for game in games])
    said = " ".join(result["message"] for seen in foreseen for result in seen["results"])
    assert ("builds by suit" in said, "only a king" in said) == (
        variant.by_suit,
        variant.kings_only,
    )
    assert any(seen["state"] == "won" for seen in foreseen)


@pytest.mark.parametrize("code", [each if each == "ru" else slow(each) for each in TRANSLATED])
def test_the_forecast_says_what_the_server_does_in_each_language(node, solver_cache, code):
    chance = random.Random(code)
    games = [
        game for variant in (USUAL, SEAHAVEN) for game in sample(variant, chance, 150).values()
    ]
    with speaking(code):
        foreseen = held_to_the_rules(node, games, [case(game, chance) for game in games])
    said = " ".join(result["message"] for seen in foreseen for result in seen["results"])
    assert (len(said) > 10_000, " the " in said) == (True, False)


@pytest.mark.parametrize("cells", [*map(slow, range(4)), 4])
def test_the_forecast_is_what_the_server_does(node, solver_cache, cells):
    chance = random.Random(cells)
    games = sample(USUAL.with_cells(cells), chance, POSITIONS_FOR_EACH_COUNT_OF_CELLS)
    foreseen = held_to_the_rules(node, games.values(), [case(g, chance) for g in games.values()])

    # The sample must reach what it is meant to test.
    states = Counter(seen["state"] for seen in foreseen)
    said = " ".join(result["message"] for seen in foreseen for result in seen["results"])
    assert states["won"]
    assert states["stuck"]
    assert any(seen["can_finish"] for seen in foreseen)
    needless = {0: ("already holds", "holds only one"), 4: ("has no cell",)}.get(cells, ())
    assert [words for words in REFUSALS if words not in said and words not in needless] == []


def test_the_longest_game_ends_where_the_server_ends_it(node):
    start = played("1", "1a")
    shuttled = start.turns + "6Sab 6Sba " * (MAX_TURNS // 2 - 1)
    last = replace(start, turns=shuttled, cursor=len(shuttled), moves=MAX_TURNS - 1)
    games = [last, last.play(parse_move(last.position, "ab"), auto_play=True)]
    move = {"do": "move", "card": "6S", "to": "c", "autoplay": "safe"}
    cases = [case(game, random.Random(0)) | {"actions": [move]} for game in games]
    foreseen = held_to_the_rules(node, games, cases)
    assert [seen["results"][0]["outcome"] for seen in foreseen] == ["moved", "refused"]


def test_the_tables_are_up_to_date():
    assert tables.FILE.read_text(encoding="utf-8") == tables.source(), "python -m scripts.tables"
