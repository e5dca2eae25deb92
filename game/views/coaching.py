"""Hint, "Can I still win?", Rewind and Show solution."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import urlencode

from django.http import HttpResponse

from game import coaching_words as words
from game import forms, limits, rules
from game.coach import lines, rewinding, searches
from game.coach.searches import NoSolver, Search, Unavailable
from game.hints import plain_hint
from game.history import Turn
from game.narration import briefly, count
from game.notation import links
from game.rules import Move
from game.solver import Verdict
from game.storage.browser import Browser
from game.views import actions, rendering
from game.views.acting import Table
from game.views.reply import Reply, refused
from game.views.seeing import note_help

_WON = Reply("Every card is home.", "answered")


@contextmanager
def search_for(browser: Browser, *, asked: bool = True) -> Iterator[Search]:
    with searches.search(asked=asked) as search:
        limits.check(browser.request, "search")
        yield search


def hint(table: Table) -> Reply:
    game = table.game
    if shown := forms.text(table.fields, "hinted"):
        return actions.play(table, _hinted_move(shown))
    if game.position.won:
        return _WON
    try:
        verdict, line = _line(table)
        doubt = words.VERDICTS[Verdict.UNKNOWN]
    except (Unavailable, limits.TooOften) as error:
        verdict, line, doubt = Verdict.UNKNOWN, (), str(error)

    if line:
        purpose = lines.purpose(game.position, line, auto_play=table.browser.preferences.auto_play)
        message = words.hint(game.position, line[0], purpose)
        brief, noted = briefly(line[:1], "hint"), game.with_plan(line)
        return Reply(message, "hint", hint=line[0], verdict=verdict, noted=noted, brief=brief)
    move = plain_hint(game.position, next(iter(game.last_turn), None))
    if verdict is Verdict.LOST or move is None:
        return _told(table, Verdict.LOST)
    message = words.plain_hint(game.position, move, doubt)
    return Reply(message, "hint", hint=move, brief=briefly((move,), "unproved hint"))


def verdict(table: Table, *, asked: bool = True) -> Reply:
    """The answer to "Can I still win?", which the page can also ask by itself."""
    game = table.game
    if game.position.won:
        return replace(_WON, verdict=Verdict.WINNABLE)
    if game.planned_line():
        return _told(table, Verdict.WINNABLE)
    if rules.is_stuck(game.position):
        return _told(table, Verdict.LOST)
    try:
        with search_for(table.browser, asked=asked) as search:
            return _told(table, search.verdict(game.position))
    except NoSolver:
        return replace(_unable("say whether this can be won"), verdict=Verdict.UNKNOWN)
    except Unavailable as error:
        return Reply(f"{error} Ask again in a moment.", "busy", verdict=Verdict.UNKNOWN)


def verdict_fragment(table: Table) -> HttpResponse:
    reply = verdict(table, asked=False)
    response = rendering.fragment(table.browser, "table/verdict.html", reply=reply)
    if reply.noted:
        note_help(table.browser, reply.noted, response)
    return response


def rewind(table: Table) -> Reply:
    game = table.game
    if game.position.won:
        return _WON
    try:
        with search_for(table.browser) as search:
            limits.check_length(table.browser.request, game.moves)
            found = rewinding.rewind(game, search)
    except NoSolver:
        return _unable("rewind to a position that can be won")
    except Unavailable as error:
        return refused(f"{error} Try again in a moment.")
    message = words.rewound(game, found)
    if found.game and found.turns_back:
        return Reply(message, "undone", replace(found.game, helped=True), verdict=Verdict.WINNABLE)
    known = Verdict.WINNABLE if found.game else found.beyond
    return replace(_told(table, known), message=message, offers=())


def solution(table: Table) -> Reply:
    game = table.game
    if game.position.won:
        return _WON
    try:
        found, line = _line(table)
    except NoSolver:
        return _unable("show a solution")
    except Unavailable as error:
        return refused(f"{error} Try again in a moment.")
    if not line:
        return _told(table, found)
    code = links.write_replay_code(None, game.position, lines.as_turns(game.position, line))
    query = urlencode({"back": rendering.page_address(game), "play": 1})
    return Reply(noted=game.with_plan(line), leave_for=f"/solution/{code}/?{query}")


def solver_count(table: Table) -> HttpResponse:
    """The solver's moves for a game that the player has won, counted as the player's are."""
    return rendering.fragment(table.browser, "table/par.html", reply=_count(table))


def _count(table: Table) -> Reply:
    if searches.has_solver() and not table.game.position.won:
        return Reply("The solver's count is shown after a win.")
    try:
        with search_for(table.browser, asked=False) as search:
            line = search.short_line(table.game.start).line
    except NoSolver:
        return _unable("count the moves that this game needs")
    except Unavailable as error:
        return Reply(str(error), "busy")
    return Reply(
        f"The solver takes {count(len(line), 'move')}." if line else "The solver found no win."
    )


def _line(table: Table) -> tuple[Verdict, Turn]:
    """A fresh search might prefer another line at every step, and so go round in circles."""
    if kept := table.game.planned_line():
        return Verdict.WINNABLE, kept
    with search_for(table.browser) as search:
        answer = search.short_line(table.game.position)
    return answer.verdict, answer.line


def _told(table: Table, verdict: Verdict) -> Reply:
    game = table.game
    noted = None if verdict is Verdict.UNKNOWN else replace(game, helped=True)
    if verdict is not Verdict.LOST:
        return Reply(words.VERDICTS[verdict], "answered", verdict=verdict, noted=noted)
    can_rewind = searches.has_solver()
    offers = (("Rewind", "/rewind/"),) if can_rewind and game.can_undo else ()
    message = words.lost(game, can_rewind=can_rewind)
    return Reply(message, "notice", verdict=verdict, noted=noted, offers=offers)


def _unable(deed: str) -> Reply:
    return Reply(words.no_solver(deed), "unable")


def _hinted_move(code: str) -> Move:
    try:
        return Move.from_code(code)
    except ValueError:
        raise forms.Malformed("The field “hinted” is not a move. Reload the page.") from None
