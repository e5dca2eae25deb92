"""The map of the numbered deals, a hundred at a time."""

from collections import Counter

from django.http import HttpResponse

from game.models import WINS, Result
from game.records import one_game
from game.records.in_order import Numbered, NumberedWins
from game.rules import daily, deals
from game.rules.variants import USUAL, Variant
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.web import forms, pages
from game.web.back_links import with_back_query
from game.web.decorators import player_view

BLOCK = 100
_LATEST_WINS = 100
"""Enough to tell where play is, at a cost that does not grow."""


@player_view("GET")
def deal_map(player: Player) -> HttpResponse:
    fields, records = player.request.GET, one_game.records(player)
    with borrowed_connection():
        wins = NumberedWins(records, _LATEST_WINS)
    places = [
        place._replace(number=onward)
        for place in wins.places()[:1]
        if (onward := records.next_to_win(place.number, place.variant)) <= deals.LAST_NUMBER
    ]
    variant, number = places[0] if places else wins.latest() or (records.variant or USUAL, 1)
    if typed := forms.text(fields, "deal"):
        number = _number(typed)
    first = number - (number - 1) % BLOCK
    numbers = range(first, min(first + BLOCK, deals.LAST_NUMBER + 1))
    block = {each: Numbered(variant, each).address for each in numbers}
    with borrowed_connection():
        # Asked for only what an index holds, SQLite would walk the whole of that index.
        begun = player.records.deals.filter(address__in=block.values())
        results = {
            at: result for at, result, _ in begun.values_list("address", "result", "deal_id")
        }
    tiles = [(each, at, _mark(variant, each, results.get(at, ""))) for each, at in block.items()]
    counts = Counter(mark for _, _, mark in tiles)
    return pages.page(
        player,
        "records/deal_map.html",
        tiles=tiles,
        first=first,
        last=numbers[-1],
        variant=variant,
        map_query=with_back_query(player.request, "", **one_game.fields(variant))[1:],
        game_query=with_back_query(player.request, "", **one_game.fields(records.variant)),
        won=sum(counts[each] for each in WINS),
        helped=counts[Result.HELPED],
        has_unwinnable=counts["unwinnable"],
        earlier=max(first - BLOCK, 0),
        later=numbers.stop if numbers.stop <= deals.LAST_NUMBER else 0,
        places=places,
        onward=places[0].number if places else None,
    )


def _number(typed: str) -> int:
    deal_id = deals.parse_deal_id(typed)
    if not deal_id.isdigit():
        raise forms.Malformed("Only numbered deals are on the map.")
    return int(deal_id)


def _mark(variant: Variant, number: int, result: str) -> str:
    if number in daily.known_lost(variant):
        return "unwinnable"
    return Result.WON if result == Result.FIRST_TRY else result
