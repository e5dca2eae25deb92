"""Stands in for the table's script: plays ahead of the server, and sends numbered actions."""

import json
import secrets
from dataclasses import replace

from game import rules
from game.formats.moves import parse_move
from game.play import addresses
from game.storage.saves import read_game
from tests.support.player import Player

PLAIN = ("undo", "redo", "restart", "finish")


def after(game, action):
    match action["do"]:
        case "move":
            card = next(card for card in rules.targets(game.position) if card == action["card"])
            move = rules.Move(card, game.position.find(card), action["to"])
            return game.play(move, auto_play=action["autoplay"] == "safe")
        case "finish":
            return game.play_turn(tuple(rules.finishing_moves(game.position)))
        case "set":
            return game
    return getattr(game, action["do"])()


def history(game):
    return game.turns, game.cursor


def saved_game(session_data):
    saved = json.loads(session_data)["save"]["game"]
    return saved and read_game(saved)


class Sender:
    """One load of a page, in the player's browser."""

    def __init__(self, player, path="/"):
        self.player, self.id = Player(player.transport), secrets.token_hex(6)
        self.actions, self.done = [], 0
        self.games = [None]
        self.adopt(self.player.get(path))

    @property
    def game(self):
        return self.games[-1]

    def adopt(self, page):
        game = replace(addresses.game_at(page["address"]), turns=page["turns"])
        while game.cursor < int(page["cursor"]):
            game = game.redo()
        self.board, self.games[-1] = page, game

    def do(self, words, autoplay="safe"):
        """Moves in standard notation, the plain actions by name, and settings as `sound=off`."""
        for word in words.split():
            if word in PLAIN:
                self.add({"do": word})
            elif "=" in word:
                name, value = word.split("=")
                self.add({"do": "set", "name": name, "value": value})
            else:
                self.move(parse_move(self.game.position, word), autoplay)
        return self

    def move(self, move, autoplay="safe"):
        self.add({"do": "move", "card": move.card, "to": move.target, "autoplay": autoplay})

    def add(self, action, *, legal=True):
        self.games.append(after(self.game, action) if legal else self.game)
        self.actions.append(action)

    def batch(self, most=200, *, told=True):
        """The fields of a request. The script tells the history in all but its first attempt."""
        waiting, game = self.actions[self.done :][:most], self.games[self.done]
        fields = self.board.inputs | {"origin": self.board["origin"], "sender": self.id}
        fields |= {"first": self.done + 1, "actions": json.dumps(waiting)}
        return fields | ({"turns": game.turns, "cursor": game.cursor} if told else {})

    def post(self, fields):
        self.player.screen = None
        return self.player.post("/actions/", **fields)

    def lose_answer(self, fields=None):
        """Its cookies are lost with it."""
        cookies = self.player.transport.cookies
        before = {name: cookie.value for name, cookie in cookies.items()}
        page = self.post(fields or self.batch())
        cookies.clear()
        cookies.load(before)
        return page

    def send(self, most=200, *, told=True):
        page = self.post(self.batch(most, told=told))
        if page.code == 200:
            self.done = int(page.headers["X-Done-Through"])
            game = self.games[self.done]
            columns = [page.piles[name] for name in "12345678"]
            agrees = columns == list(map(list, game.position.columns))
            if (
                agrees
                and page["cursor"] == str(game.cursor)
                and page["turns"] in (None, game.turns)
            ):
                self.board = page
        return page

    def send_all(self):
        while (page := self.send()).code == 200 and self.done < len(self.actions):
            pass
        assert page.code == 200, page.text
        return page
