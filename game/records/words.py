"""What the Records pages call results and deals, and how they write figures and dates."""

from collections.abc import Mapping
from datetime import date

from django.utils.formats import date_format

from game import language
from game.grades import Grade
from game.language import Label, day_name, gettext, ngettext, number, pgettext
from game.models import Deal, Result, State
from game.play.settings import DIFFICULTIES
from game.records.in_order import Numbered
from game.words import games
from game.words.phrases import noun

WON = Label("result of a deal", "Won")
UNFINISHED = Label("result of a deal", "Unfinished")
LOST = Label("result of a deal", "Lost")
RESULTS: Mapping[str, Label] = {
    Result.FIRST_TRY: Label("result of a deal", "Won at the first try"),
    Result.WON: Label("result of a deal", "Won at a later try"),
    Result.HELPED: Label("result of a deal", "Won with help"),
    Result.OPEN: UNFINISHED,
    Result.LOST: LOST,
}
STATES: Mapping[str, Label] = {
    State.UNFINISHED: Label("result of a try", "Unfinished"),
    State.WON: Label("result of a try", "Won"),
    State.RESTARTED: Label("result of a try", "Restarted"),
    State.GIVEN_UP: Label("result of a try", "Given up"),
}


def result_name(result: str) -> str:
    return RESULTS[result]()


def state_name(state: str) -> str:
    return STATES[state]()


def difficulty_of(grade: str | None) -> str:
    """Empty if there is none. A loaded file may bring any word as a grade."""
    return DIFFICULTIES[grade]() if grade and grade in set(Grade) else ""


def daily_heading(day: date) -> str:
    return pgettext("heading", "{game:Name}", game=noun("daily", day=day_name(day)))


def continue_with(place: Numbered) -> str:
    deal = games.with_size(games.deal_name(str(place.number), place.variant), place.variant)
    return pgettext("button", "Continue with {game}", game=deal)


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count)


def against_solver(deal: Deal) -> str:
    extra = (deal.moves or 0) - (deal.solver_moves or 0)
    if extra > 0:
        return ngettext(
            "You took {count} move more than the solver.",
            "You took {count} moves more than the solver.",
            extra,
        )
    if extra < 0:
        return ngettext(
            "You took {count} move fewer than the solver.",
            "You took {count} moves fewer than the solver.",
            -extra,
        )
    return gettext("You took as many moves as the solver.")


def not_solved_yet(count: int) -> str:
    return ngettext(
        "The solver’s number of moves is not known yet for {count} deal that you won.",
        "The solver’s number of moves is not known yet for {count} deals that you won.",
        count,
    )


def percent(rate: int | None) -> str:
    if rate is None:
        return "\N{EN DASH}"
    # Translators: The number must come first.
    return pgettext("a percentage", "{number}%", number=rate)


def signed(value: int) -> str:
    sign = "+" if value > 0 else "\N{MINUS SIGN}" if value < 0 else ""
    return sign + number(abs(value))


def short_date(day: date) -> str:
    """Django's English is American, which puts the month first. `records.js` writes the same."""
    is_english = language.current() == language.ENGLISH
    return date_format(day, "j M Y" if is_english else "SHORT_DATE_FORMAT")
