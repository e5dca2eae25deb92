"""A player's records as rows, and made-up ones."""

from datetime import timedelta
from html import unescape

from django.utils import timezone
from django.utils.html import strip_tags

from game.downloads import entry_format
from game.models import Logbook, State, Try
from game.play import addresses
from game.rules.variants import USUAL
from game.storage.entry import Entry
from game.storage.player import Player
from game.storage.records import Records
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.playing import entries

_STATES = {"L": State.GIVEN_UP, "U": State.UNFINISHED}


def words(page):
    return " ".join(unescape(strip_tags(page.text.replace("</t", " </t"))).split())


def on_the_server(player):
    """The server's own `Player` for this one."""
    return Player(player.transport.client.get("/settings/").wsgi_request)


def tries(player):
    """Every try in the download, the latest last, as rows that are not saved."""
    read = (entry_format.read(deal) for deal in entries(player).values())
    return sorted((each for entry in read for each in entry.tries), key=lambda each: each.changed)


def held(player):
    """Each unfinished try by its deal and moves, and each other try by its deal and state."""
    kept = [(each.address.split("/")[2], each) for each in tries(player)]
    unfinished = [(deal, each.turns) for deal, each in kept if each.state == "unfinished"]
    ended = [(deal, each.state) for deal, each in kept if each.state != "unfinished"]
    return sorted(unfinished), sorted(ended)


def check_every_logbook():
    """Its counts are those of its rows."""
    for logbook in Logbook.objects.filter(joining=False):
        own = Records(logbook.pk)
        wins = own.tries.filter(state=State.WON, recordable=True).values("address", "win")
        recount = wins.distinct().count(), own.deals.exclude(result="").count(), own.tries.count()
        assert (logbook.wins, logbook.deals, logbook.tries) == recount


def made_up(results, deals=None, *, apart=timedelta(minutes=10), until=None, **facts):
    """An entry of one try for each letter, the last just now.

    Won, won with Help, won after a Restart, Lost or Unfinished. `facts` go to the deal or the try.
    """
    until, win = until or timezone.now(), played(EASY_DEAL, EASY_WIN).replay_code()
    cells, moves = facts.pop("cells", 4), facts.pop("moves", 90)
    of_deal = {name: facts.pop(name, None) for name in ("grade", "solver_moves")}
    for number, letter in enumerate(results):
        deal_id = str(deals[number] if deals else number + 1)
        address = addresses.deal_address(deal_id, USUAL.with_cells(cells))
        name = f"r{cells}{deal_id.replace('-', '')}"
        moment = until - (len(results) - 1 - number) * apart
        state = _STATES.get(letter, State.WON)
        play = {"win": name, "replay": win, "moves": moves}
        if state != State.WON:
            play = {"turns": played(deal_id, "1a").turns, "moves": 1}
        kept = Try(address=address, game_id=name, state=state, changed=moment, **play, **facts)
        theirs, entry = Entry.empty(address), Entry.empty(address)
        theirs.tries = [kept]
        vars(theirs.deal).update(
            of_deal,
            helped=moment if letter == "H" else None,
            retried=moment if letter == "R" else None,
        )
        entry.merge(theirs)
        yield entry


def put(player, *groups):
    """Gives the player these entries, for deals that they have not begun."""
    if "freecell_session" not in player.transport.cookies:
        player.post("/settings/", theme="light")
    on_the_server(player).save_entries(entry for group in groups for entry in group)
