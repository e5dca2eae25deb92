"""Small parts of the Records pages."""

from django import template

from game.play import addresses
from game.words.narration import count

register = template.Library()
register.filter("count", count)
register.filter("deal_address", addresses.deal_address)


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


@register.filter
def against_solver(extra: int) -> str:
    if not extra:
        return "as many moves as the solver"
    return f"{count(abs(extra), 'move')} {'more' if extra > 0 else 'fewer'} than the solver"


@register.filter
def short_number(number: int) -> str:
    """A tile of the map has room for only the end of a long one."""
    return str(number) if number < 100_000 else str(number)[-3:]


@register.filter
def game_name(address: str) -> str:
    """The name of an unfinished game, from its address alone."""
    if not (found := addresses.deal_at(address)):
        return "Custom board" if address else "Damaged game"
    deal_id, cells = found
    return f"Deal {deal_id}" + (f", with {count(cells, 'cell')}" if "?" in address else "")
