"""Whole games through a line that drops, delays and repeats: what is saved is what was done."""

import random
import sqlite3
from contextlib import ExitStack, closing
from itertools import islice

import pytest
from playwright.sync_api import expect

from game import rules
from game.formats.moves import parse_move
from game.play.history import Game
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.proxy import FAULTS, Proxy
from tests.support.sender import saved_game
from tests.support.server import Server, eventually, prepared
from tests.support.table import DESKTOP, Table

pytestmark = pytest.mark.slow

DEAL = f"/deal/{EASY_DEAL}/"
MOVES = EASY_WIN.split()


class Journey:
    """A player behind the proxy. `game` is what they have done, by the rules alone."""

    def __init__(self, table, proxy, server):
        self.table, self.proxy, self.server = table, proxy, server
        self.game = Game.dealt(EASY_DEAL)

    def move(self, move):
        """By the keys, which name both piles and need not wait for cards to land."""
        move = parse_move(self.game.position, move) if isinstance(move, str) else move
        self.table.page.keyboard.type(move.source + move.target.replace("h", "f"))
        self._now(self.game.play(move, auto_play=True))

    def press(self, *names):
        for name in names:
            if name == "Restart":
                self.table.choose(name)
            else:
                self.table.button(name).click()
            self._now(getattr(self.game, name.lower())())

    def reload(self):
        self.table.page.reload()
        self._now(self.game)

    def rows(self, query):
        (file,) = self.server.data_dir.glob("*.sqlite3")
        with closing(sqlite3.connect(file)) as database:
            return database.execute(query).fetchall()

    def is_saved(self):
        """Once nothing waits, and every old copy has arrived too."""
        expect(self.table.page.locator("[data-pending]")).to_have_count(0, timeout=40_000)
        self.proxy.deliver_the_late()
        ((session,),) = self.rows("SELECT session_data FROM django_session")
        saved, done = saved_game(session), self.game
        assert (saved.turns, saved.cursor) == (done.turns, done.cursor)
        assert (saved.position, saved.moves) == (done.position, done.moves)
        assert self.rows("SELECT game_id FROM game_try") == [(saved.id,)]
        self._now(done)

    def has_won_once(self):
        assert self.game.position.won
        self.is_saved()
        assert self.rows("SELECT state, replay FROM game_try") == [("won", self.game.replay_code())]
        assert self.rows("SELECT result FROM game_deal") == [("first",)]
        assert self.rows("SELECT wins FROM game_logbook") == [(1,)]
        self.table.shows(state="won", wins=1)

    def _now(self, game):
        self.game = game
        self.table.shows(moves=game.moves)


@pytest.fixture
def set_out(chromium, tmp_path):
    """Opens the deal's link in a browser with no session, on a server with no other player."""
    with ExitStack() as stack:

        def set_out(seed, mode):
            server = stack.enter_context(Server(prepared(tmp_path)))
            proxy = stack.enter_context(Proxy(server, seed, "clean"))
            context = chromium.new_context(
                base_url=proxy.address, reduced_motion="reduce", **DESKTOP
            )
            stack.callback(context.close)
            table = Table(context.new_page(), proxy.address)
            table.expect_errors("net::ERR_|htmx:|status of 409")
            table.page.goto(DEAL)
            proxy.switch(mode)
            journeys.append(Journey(table, proxy, server))
            return journeys[-1]

        journeys = []
        yield set_out
        for journey in journeys:
            assert (journey.table.faults(), journey.server.log) == ([], "")
            assert set(journey.proxy.statuses) <= {200, 304, 409}


def a_detour(game, chance):
    """A card into a cell, which the same two keys always mean."""
    moves = [move for move in rules.legal_moves(game.position) if move.target in "abcd"]
    return chance.choice(moves) if moves else None


@pytest.mark.parametrize("seed", [1, 2])
def test_a_whole_game_on_a_lossy_line(set_out, seed):
    journey, chance = set_out(seed, "lossy"), random.Random(seed)
    mute, restart, *reloads = chance.sample(range(1, len(MOVES) - 1), 5)
    for number, move in enumerate(MOVES):
        if chance.random() < 0.3 and (detour := a_detour(journey.game, chance)):
            journey.move(detour)
            journey.press("Undo")
        journey.move(move)
        if chance.random() < 0.3:
            journey.press("Undo", "Redo")
        if number == mute:
            journey.table.switch("Mute")
        if number == restart:
            journey.press("Restart", *["Redo"] * (number + 1))
        if number in reloads:
            journey.reload()
        if number % 4 == 3:
            journey.is_saved()
    journey.press("Undo", "Redo")
    journey.has_won_once()
    assert all(journey.proxy.faults[fault] for fault in FAULTS), journey.proxy.faults

    journey.proxy.switch("clean")
    journey.reload()
    expect(journey.table.page.locator("#mute")).to_have_attribute("aria-pressed", "true")


def test_a_game_played_to_its_win_with_no_answer_at_all(set_out):
    journey, moves = set_out(0, "drop answer"), iter(MOVES)
    for mode in ("drop answer", "deliver late", "down", "hanging"):
        journey.proxy.switch(mode)
        for move in islice(moves, 8):
            journey.move(move)
        eventually(lambda mode=mode: journey.proxy.faults[mode], seconds=20)
    journey.press("Undo", "Undo", "Redo", "Redo")
    expect(journey.table.board).to_have_attribute("data-pending", "")
    journey.proxy.switch("clean")
    journey.has_won_once()


@pytest.mark.parametrize("mode", ["drop request", "drop answer"])
def test_a_reload_before_any_answer_has_brought_a_cookie(set_out, mode):
    journey = set_out(0, mode)
    for move in MOVES[:3]:
        journey.move(move)
    eventually(lambda: journey.proxy.faults[mode], seconds=20)
    journey.table.page.reload()
    journey.proxy.switch("clean")
    journey.is_saved()
    journey.move(MOVES[3])
    journey.is_saved()
