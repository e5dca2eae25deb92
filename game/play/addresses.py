"""The addresses at which games can be opened, and the way back from them."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache
from urllib.parse import urlencode

from game.formats import links
from game.language import day_name, gettext
from game.play.history import Game
from game.rules import daily, variants
from game.rules.deals import UnknownDeal, before_punctuation
from game.rules.variants import OFFERED, USUAL, Variant

_DEAL = re.compile(r"/deal/([^/]+)/(\?.*)?")
_POSITION = re.compile(r"/position/([^/]+)/")
_DAILY = re.compile(r"/daily/([^/]+)/")
_CHALLENGE = re.compile(r"/challenge/([^/]+)/play/")

_PASTED_DAILY = re.compile(r"/daily/([0-9]{4}-[0-9]{1,2}-[0-9]{1,2})(?![0-9])/?")
_PASTED_CHALLENGE = re.compile(r"/challenge/([0-9A-Za-z]+)")
_PASTED_FIELD = re.compile(
    rf"[?&;](?:free)?({'|'.join(variants.FIELDS)})=([^&#\s]+)", re.IGNORECASE
)

LONGEST = 8100
"""No address that `game_at` reads has more characters."""


def address_of(game: Game) -> str:
    """`public_address`, but for a linked game with a rival, whom only its address can hold."""
    if game.unstored and game.challenge:
        return f"/challenge/{game.rival}/play/"
    return public_address(game)


def public_address(game: Game) -> str:
    """The game's first position, and the day that it is for. It opens in any time zone."""
    return f"/daily/{game.day}/" if game.day else start_address(game)


def start_address(game: Game) -> str:
    """The game's first position alone, which is the name of its deal in the records."""
    if not game.deal_id:
        return f"/position/{game.board_code}/"
    return deal_address(game.deal_id, game.variant)


def deal_address(deal_id: str, variant: Variant) -> str:
    return f"/deal/{deal_id}/{query_of(variant)}"


@cache
def query_of(variant: Variant) -> str:
    return f"?{urlencode(variant.fields)}" if variant.fields else ""


_BY_QUERY = {query_of(each): each for each in OFFERED.values()}


def position_address(game: Game) -> str:
    return f"/position/{links.write_position_code(game.position)}/"


def replay_address(game: Game) -> str:
    return f"/replay/{game.replay_code()}/"


def results_address(game: Game) -> str:
    """Both results of its challenge. A game that leaves no record takes its moves along."""
    return f"/challenge/{game.rival}/results/" + ("" if game.recordable else results_query(game))


def results_query(game: Game) -> str:
    marks = {"helped": game.helped, "borrowed": game.borrowed}
    return f"?mine={links.write_challenge_code(game.replay_code(), None, **marks)}"


def deal_at(address: str) -> tuple[str, Variant] | None:
    """The ID and the game in a deal's address."""
    found = _DEAL.fullmatch(address)
    return (found[1], variant) if found and (variant := _BY_QUERY.get(found[2] or "")) else None


def start_at(address: str) -> tuple[str, Variant]:
    """The same, or no ID for a board. It never fails, as lists must name damaged games too."""
    if found := _POSITION.fullmatch(address):
        with suppress(ValueError):
            return "", links.parse_position_code(found[1]).variant
    return deal_at(address) or ("", USUAL)


def game_at(address: str) -> Game:
    """Raises ValueError unless `address_of` could have written the address."""
    if deal := deal_at(address):
        return Game.dealt(*deal)
    if found := _POSITION.fullmatch(address):
        return Game.laid_out(links.parse_position_code(found[1]))
    if found := _DAILY.fullmatch(address):
        return daily_game(read_day(found[1]))
    if found := _CHALLENGE.fullmatch(address):
        return game_against(links.parse_challenge_code(found[1]))
    raise ValueError("not the address of a game")


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise UnknownDeal(
            gettext("That is not a date. Write the year, month and day, as in 2026-12-25.")
        ) from None


def daily_game(day: date) -> Game:
    if not daily.has_begun(day):
        raise UnknownDeal(daily.no_deal_for(day))
    return game_of_day(day)


def game_of_day(day: date) -> Game:
    """Whether or not that day has begun."""
    return replace(Game.dealt(daily.deal_for(day)), day=day.isoformat())


def playable_today(address: str) -> str:
    """A device with a fast clock may play a daily too soon. That counts, but not for the day."""
    with suppress(UnknownDeal):
        if (found := _DAILY.fullmatch(address)) and not daily.has_begun(day := read_day(found[1])):
            return deal_address(daily.deal_for(day), USUAL)
    return address


def game_against(rival: links.Challenge) -> Game:
    """The rival's cards, with none of the rival's moves."""
    variant = rival.start.variant
    game = Game.dealt(rival.deal_id, variant) if rival.deal_id else Game.laid_out(rival.start)
    if rival.day:
        if (rival.deal_id, variant) != (daily.deal_for(rival.day), USUAL):
            raise UnknownDeal(
                gettext(
                    "This link is for the daily deal of {day}, but it has different cards.",
                    day=day_name(rival.day),
                )
            )
        game = daily_game(rival.day)
    return replace(game, rival=rival.code)


def fields_in_link(text: str) -> dict[str, str]:
    """Those by which a pasted link names its game."""
    found = reversed(_PASTED_FIELD.findall(text))
    return {name.lower(): before_punctuation(value) for name, value in found}


def challenge_in(text: str) -> str:
    """The code of the first challenge link in a pasted text, or nothing."""
    found = _PASTED_CHALLENGE.search(text)
    return found[1] if found else ""


def without_day(text: str) -> tuple[str, Game | None]:
    """The text with a daily's link made a plain deal's, which Import reads; and that daily.

    Raises `UnknownDeal` if that day has no deal.
    """
    if found := _PASTED_DAILY.search(text):
        game = daily_game(read_day(found[1]))
        return text[: found.start()] + start_address(game) + text[found.end() :], game
    return text, None


def leads_to(unstored: Game, game: Game) -> bool:
    """Whether a link means a game that is already under way."""
    return start_address(unstored) == start_address(game) and unstored.day in ("", game.day)
