"""The map of the numbered deals, a hundred at a time."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from django.http import HttpResponse

from game.language import Label, gettext, listed
from game.models import WINS, Result
from game.records import one_game, words
from game.records.in_order import Numbered, NumberedWins
from game.rules import daily, deals
from game.rules.variants import USUAL, UnknownVariant, Variant
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.storage.records import Records
from game.web import forms, pages
from game.web.back_links import with_back_query
from game.web.decorators import player_view

BLOCK = 100
_LATEST_WINS = 100
"""Enough to tell where play is, at a cost that does not grow."""
_MARKS: Mapping[str, Label] = {
    Result.WON: words.WON,
    Result.HELPED: words.RESULTS[Result.HELPED],
    Result.OPEN: words.UNFINISHED,
    Result.LOST: words.LOST,
    "unwinnable": Label("result of a deal", "Cannot be won"),
}


@player_view("GET")
def deal_map(player: Player) -> HttpResponse:
    fields = player.request.GET
    problems: dict[str, ValueError] = {}
    try:
        records = one_game.records(player)
    except UnknownVariant as error:
        records, problems["game"] = Records(player.records.id), error
    with borrowed_connection():
        wins = NumberedWins(records, _LATEST_WINS)
    places = [
        place._replace(number=onward)
        for place in wins.places()[:1]
        if (onward := records.next_to_win(place.number, place.variant)) <= deals.LAST_NUMBER
    ]
    variant, number = places[0] if places else wins.latest() or (records.variant or USUAL, 1)
    if typed := fields.get("deal", "").strip():
        try:
            number = _number(typed)
        except (forms.Malformed, deals.UnknownDeal) as error:
            problems["deal"] = error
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
        code=_status(problems),
        problems=problems,
        typed=typed if problems else first,
        chosen=forms.variant_fields(fields) if "game" in problems else variant.fields,
        tiles=[(each, at, mark, _spoken(each, mark)) for each, at, mark in tiles],
        key=[
            (mark, name()) for mark, name in _MARKS.items() if mark in Result.values or counts[mark]
        ],
        first=first,
        last=numbers[-1],
        variant=variant,
        map_query=with_back_query(player.request, "", **one_game.fields(variant))[1:],
        game_query=with_back_query(player.request, "", **one_game.fields(records.variant)),
        won=sum(counts[each] for each in WINS),
        helped=counts[Result.HELPED],
        earlier=max(first - BLOCK, 0),
        later=numbers.stop if numbers.stop <= deals.LAST_NUMBER else 0,
        places=places,
        onward=places[0].number if places else None,
    )


def _number(typed: str) -> int:
    with suppress(deals.UnknownForm):
        if (deal_id := deals.parse_deal_id(typed)).isdigit():
            return int(deal_id)
    raise forms.Malformed(gettext("Type a deal number with no letters, such as 617."))


def _status(problems: Mapping[str, ValueError]) -> int:
    if isinstance(problems.get("deal"), deals.UnknownDeal):
        return 404
    return 400 if problems else 200


def _spoken(number: int, mark: str) -> str:
    return listed([str(number), _MARKS[mark]()]) if mark else str(number)


def _mark(variant: Variant, number: int, result: str) -> str:
    if number in daily.known_lost(variant):
        return "unwinnable"
    return Result.WON if result == Result.FIRST_TRY else result
