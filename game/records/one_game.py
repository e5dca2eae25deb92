"""Records of all the games together, or of the one that the address names."""

from typing import Any

from game.language import gettext
from game.rules import variants
from game.rules.variants import OFFERED, USUAL, Variant
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.storage.records import Records
from game.web import forms
from game.web.back_links import with_back_query
from game.words import games


def chosen(player: Player) -> Variant | None:
    fields = player.request.GET
    return forms.variant(fields) if any(map(fields.get, variants.FIELDS)) else None


def records(player: Player) -> Records:
    return Records(player.records.id, chosen(player))


def fields(variant: Variant | None) -> dict[str, str]:
    """Unlike in a deal's address, the usual game is named too, as none means all of them."""
    return {"variant": variant.name, **variant.fields} if variant else {}


def context(player: Player) -> dict[str, Any]:
    """What `records/heading.html` needs to offer the usual game and any other that was begun."""
    request, shown = player.request, chosen(player)
    with borrowed_connection():
        others = player.records.deals.exclude(variant_number=USUAL.number).exclude(result="")
        numbers = set(others.values_list("variant_number", flat=True).distinct())
    numbers |= {USUAL.number, (shown or USUAL).number}
    ways = [
        (
            games.name(each) if each else gettext("All games"),
            with_back_query(request, request.path, **fields(each)),
            each == shown,
        )
        for each in (None, *map(OFFERED.__getitem__, sorted(numbers, key=in_order)))
    ]
    return {
        "game_choices": ways if len(numbers) > 1 else (),
        "game_fields": fields(shown),
        "game_query": with_back_query(request, "", **fields(shown)),
    }


def in_order(number: int) -> tuple[bool, int]:
    """The named games come first, and then the other sizes."""
    variant = OFFERED[number]
    is_other_size = variant != variant.standard
    return is_other_size, -number if is_other_size else number
