"""Several devices do things at random. A diary of what happened says what each must then hold.

The diary knows only the rules of tries, and nothing of how entries are stored or merged.
"""

import itertools
import json
import random
from dataclasses import dataclass, field

import pytest

from game import rules, solver
from game.formats import links
from game.play.history import Game, move_codes
from game.storage.player import Player as StoredPlayer
from tests.support.devices import invite
from tests.support.player import Player
from tests.support.playing import download, load
from tests.support.records import check_every_logbook
from tests.support.sampling import partly
from tests.support.sender import Sender

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("solver_cache")]

DEALS = ("3", "4", "5", "25904")
STEPS = 60
clock = itertools.count()


@dataclass
class Diary:
    """What one player, on however many linked devices, has done or has merged in."""

    events: set = field(default_factory=set)
    """When, at which deal, and what: begun, retried, helped or won."""

    def note(self, deal, what):
        self.events.add((next(clock), deal, what))

    def first(self, deal, *kinds):
        return min((e[0] for e in self.events if e[1] == deal and e[2] in kinds), default=None)

    def note_a_beginning(self, deal):
        self.note(deal, "begun" if self.first(deal, "begun") is None else "retried")

    def figures(self, left_out):
        begun = sorted({e[1] for e in self.events}, key=lambda deal: self.first(deal, "begun"))
        won = [deal for deal in begun if self.first(deal, "won") is not None]
        counted = [deal for deal in begun if deal in won or deal != left_out]
        at_once = [
            deal in won and self.first(deal, "won") == self.first(deal, "won", "retried", "helped")
            for deal in counted
        ]
        runs = "".join("w" if each else " " for each in at_once).split(" ")
        found = {"played": len(begun), "won": len(won), "streak": len(runs[-1])}
        found["best-streak"] = max(map(len, runs))
        if counted:
            found["win-rate"] = f"{round(100 * len(won) / len(counted))}%"
            found["first-try-rate"] = f"{round(100 * sum(at_once) / len(counted))}%"
        return {name: str(value) for name, value in found.items()}


class Device:
    def __init__(self):
        self.player, self.diary, self.offline = Player(), Diary(), None
        self.player.post("/settings/", theme="light")

    @property
    def game(self):
        return StoredPlayer(self.player.transport.client.get("/guide/").wsgi_request).game

    def tries(self):
        return tries_in(download(self.player))

    def lines(self):
        return {(each["deal"], each["line"]) for each in self.tries()}


def tries_in(file):
    found = []
    for deal in json.loads(file)["deals"]:
        for each in deal["tries"]:
            turns = each.get("turns") or turns_of(each["replay"])
            more = {"deal": deal["address"].split("/")[2], "line": move_codes(turns)}
            found.append({"state": "unfinished"} | each | more)
    return found


def turns_of(replay):
    return Game.from_transcript(links.parse_replay_code(replay)).turns


def missing(lines, held):
    return [(deal, line) for deal, line in lines if not holds(held, deal, line)]


def holds(held, deal, line):
    return any(deal == where and moves.startswith(line) for where, moves in held)


class World:
    """Each deed returns the lines that the server has acknowledged, and any that it may drop."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.devices, self.files = [Device() for _ in range(3)], []

    def step(self):
        device = self.chance.choice(self.devices)
        deeds = [self.play] * 5 + [self.go_offline, self.come_back, self.deal, self.resume] * 2
        deeds += [self.give_up, self.get_help, self.join, self.leave, self.save, self.load]
        deed, before = self.chance.choice(deeds), device.lines()
        device.player.get("/")
        acknowledged, undone = deed(device) or ((), ())
        assert not missing({*before - set(undone), *acknowledged}, device.lines()), deed.__name__
        self.check_figures(device)

    def check_figures(self, device):
        game, held, shown = device.game, device.tries(), device.player.figures()
        unfinished = [each["deal"] for each in held if each["state"] == "unfinished"]
        left_out = game.deal_id if game and game.deal_id in unfinished else None
        expected = device.diary.figures(left_out) | {"open": str(len(unfinished))}
        assert {name: shown[name] for name in expected} == expected
        wins = {each["win"] for each in held if each["state"] == "won"}
        assert device.player.get("/")["wins"] == str(len(wins))
        check_every_logbook()

    def page_with_actions(self, device):
        """A page that has played ahead of the server, from just where the saved game stands."""
        if not (device.game and device.game.deal_id in DEALS) or device.game.position.won:
            self.deal(device)
        page = Sender(device.player)
        page.games[0] = device.game
        for _ in range(self.chance.randint(1, 5)):
            game, moves = page.game, rules.legal_moves(page.game.position)
            choices = ["move"] * 6 * bool(moves) + ["redo"] * game.can_redo + ["win"]
            match self.chance.choice(choices + ["undo", "restart"] * game.can_undo):
                case "move":
                    # Among few, so that two devices often go the same way.
                    page.move(self.chance.choice(sorted(moves)[:2]))
                case "win":
                    for move in solver.solve(game.position, 20_000, shorten=False).line[:190]:
                        page.move(move, "off")
                    break
                case plain:
                    page.do(plain)
        return page

    def deliver(self, device, page):
        """With some answers lost on the way."""
        while page.done < len(page.actions):
            most = self.chance.choice([1, 2, 200, 200])
            if self.chance.random() < 0.2:
                page.lose_answer(page.batch(most))
            assert page.send(most).code == 200
        acknowledged, first = [], page.games[0]
        deal, was_undone = first.deal_id, False
        for action, (before, after) in zip(
            page.actions, itertools.pairwise(page.games), strict=True
        ):
            was, now = move_codes(before.turns), move_codes(after.turns)
            if action["do"] == "move" and not before.cursor and (before.restarted_at or not was):
                acknowledged.append((deal, was))
                device.diary.note_a_beginning(deal)
            elif not now.startswith(was):
                was_undone = True
            if after.position.won:
                device.diary.note(deal, "won")
        acknowledged.append((deal, move_codes(page.game.turns)))
        return [each for each in acknowledged if each[1]], [
            (deal, move_codes(first.turns))
        ] * was_undone

    def play(self, device):
        return self.deliver(device, self.page_with_actions(device))

    def go_offline(self, device):
        if device.game and device.game.unfinished and not device.offline:
            device.offline = self.page_with_actions(device)

    def come_back(self, device):
        page, device.offline = device.offline, None
        return page and self.deliver(device, page)

    def deal(self, device):
        device.player.post("/new/", deal=self.chance.choice(DEALS), rev=None)

    def resume(self, device):
        if held := [e for e in device.tries() if e["state"] in ("unfinished", "restarted")]:
            wanted = self.chance.choice(held)
            page = device.player.post("/resume/", resume=wanted["game_id"])
            assert (page["deal"], page["moves"]) == (wanted["deal"], str(wanted.get("moves", 0)))

    def give_up(self, device):
        if held := [each for each in device.tries() if each["state"] == "unfinished"]:
            wanted = self.chance.choice(held)
            said = device.player.post("/discard/", discard=wanted["game_id"]).status
            device.diary.note(wanted["deal"], "won" if "Only Finish" in said else "retried")

    def get_help(self, device):
        if begun := sorted({deal for deal, _ in device.lines()}):
            deal = self.chance.choice(begun)
            device.player.get(f"/solution/{Game.dealt(deal).replay_code()}/")
            device.diary.note(deal, "helped")

    def join(self, device):
        host = self.chance.choice(self.devices)
        if host.diary is device.diary:
            return None
        device.player.post(invite(host.player), htmx=False)
        host.diary.events |= device.diary.events
        device.diary, lines = host.diary, host.lines()
        return lines, ()

    def leave(self, device):
        device.player.post("/devices/leave/")
        device.diary = Diary(set(device.diary.events))

    def save(self, device):
        self.files.append((download(device.player), set(device.diary.events)))

    def load(self, device):
        if not self.files:
            return None
        file, events = self.chance.choice(self.files)
        assert load(device.player, file).code == 200
        device.diary.events |= events
        return {(each["deal"], each["line"]) for each in tries_in(file)}, ()


def merged(files):
    """All that a new browser holds after loading these, but for the IDs on its buttons."""
    player = Player()
    for file in files:
        load(player, file)
    facts = {f"{player.get('/')['wins']} wins"}
    for deal in json.loads(download(player))["deals"]:
        facts |= {json.dumps([deal["address"], each | {"game_id": ""}]) for each in deal["tries"]}
        facts.add(json.dumps(deal | {"tries": len(deal["tries"])}))
    return facts


@pytest.mark.parametrize("seed", partly(0, 5))
def test_no_move_is_lost_every_figure_is_right_and_any_order_of_merging_agrees(seed):
    world = World(seed)
    for _ in range(STEPS):
        world.step()
    for device in world.devices:
        world.check_figures(device)
        world.save(device)
    files = [file for file, _ in world.files[-5:]]
    first = merged(files)
    for _ in range(3):
        assert sorted(merged(world.chance.sample(files * 2, 2 * len(files))) ^ first) == []
