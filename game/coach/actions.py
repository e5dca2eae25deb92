"""Hint, "Can I still win?", Rewind and Show solution."""

from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.urls import reverse

from game import rules
from game.coach import lines, losses, lost_game_buttons, rewinding, words
from game.coach.losses import Loss
from game.coach.unproved_hint import unproved_hint
from game.formats import length_guard, links
from game.play import addresses
from game.play.history import Game, Turn
from game.rules import Move
from game.solver import Verdict
from game.solver_queue import searches
from game.solver_queue.searches import NoSolver, Unavailable
from game.storage import rate_limits
from game.storage.help_marks import note_help
from game.storage.saves import new_game_id
from game.table import actions, typed_commands
from game.table.pipeline import Action, Table
from game.web import back_links, forms, pages
from game.web.reply import Reply, refused
from game.web.searching import search_for
from game.words.narration import briefly, count

_WON = Reply("Every card is home.", "answered")


class _Finding(NamedTuple):
    verdict: Verdict
    line: Turn = ()
    loss: Loss | None = None


def hint(table: Table) -> Reply:
    """A second press plays the hint on show, but an unproved one only if none better is found."""
    game, code = table.game, forms.text(table.fields, "hinted")
    shown = _hinted_move(code) if code else None
    if shown and not forms.text(table.fields, "unproved"):
        return actions.play(table, shown)
    if game.position.won:
        return _WON
    try:
        found, doubt = _find(table, line=True), words.VERDICTS[Verdict.UNKNOWN]
        may_improve = False
    except (Unavailable, rate_limits.TooOften) as error:
        found, doubt = _Finding(Verdict.UNKNOWN), str(error)
        may_improve = searches.has_solver()

    again = words.how_to_play_it(typed="command" in table.fields, may_improve=may_improve)
    if line := found.line:
        purpose = lines.purpose(game.position, line, auto_play=table.player.settings.auto_play)
        message = f"{words.hint(game.position, line[0], purpose)} {again}"
        brief, helped_game = briefly(line[:1], "hint"), game.with_plan(line)
        return Reply(
            message,
            "hint",
            hint=line[0],
            verdict=found.verdict,
            helped_game=helped_game,
            brief=brief,
        )
    move = unproved_hint(game.position, next(iter(game.last_turn), None))
    if found.loss or move is None:
        return _told(game, found)
    if shown:
        return actions.play(table, shown)
    message = f"{words.unproved_hint(game.position, move, doubt)} {again}"
    return Reply(message, "hint", hint=move, brief=briefly((move,), "unproved hint"))


def verdict(table: Table, *, asked: bool = True) -> Reply:
    """The answer to "Can I still win?", which the page can also ask by itself."""
    if table.game.position.won:
        return replace(_WON, verdict=Verdict.WINNABLE)
    try:
        return _told(table.game, _find(table, asked=asked))
    except NoSolver:
        return replace(_unable("say whether this can be won"), verdict=Verdict.UNKNOWN)
    except Unavailable as error:
        return Reply(f"{error} Ask again in a moment.", "busy", verdict=Verdict.UNKNOWN)


def verdict_fragment(table: Table) -> HttpResponse:
    reply, request = verdict(table, asked=False), table.player.request
    context: dict[str, Any] = {"reply": reply, "game": table.game}
    if reply.offers and not pages.is_htmx(request):
        # A frame cannot use the page's form, so it needs one of its own.
        context["csrf_token"] = get_token(request)
        if table.game.unstored:
            visit = table.game.id or new_game_id()
            context |= {"address": addresses.address_of(table.game), "visit": visit}
    response = pages.fragment(table.player, "coach/verdict_answer.html", **context)
    if reply.helped_game:
        note_help(table.player, reply.helped_game, response)
    return response


def rewind(table: Table) -> Reply:
    game = table.game
    if game.position.won:
        return _WON
    try:
        with search_for(table.player) as search:
            length_guard.check(game.moves)
            found = rewinding.rewind(game, search)
            if not found.game and found.beyond is Verdict.LOST:
                return _told(game, _Finding(Verdict.LOST, loss=losses.examine(game, search)))
    except NoSolver:
        return _unable("rewind to a position that can be won")
    except Unavailable as error:
        return refused(f"{error} Try again in a moment.")
    message = words.rewound(game, found)
    if not found.game:
        offers = lost_game_buttons.after(game, Loss(Verdict.UNKNOWN))
        return Reply(message, "answered", verdict=Verdict.UNKNOWN, offers=offers)
    if found.turns_back:
        return Reply(message, "undone", replace(found.game, helped=True), verdict=Verdict.WINNABLE)
    return replace(_told(game, _Finding(Verdict.WINNABLE)), message=message)


def solution(table: Table) -> Reply:
    game = table.game
    if game.position.won:
        return _WON
    try:
        found = _find(table, line=True)
    except NoSolver:
        return _unable("show a solution")
    except Unavailable as error:
        return refused(f"{error} Try again in a moment.")
    if not found.line:
        return _told(game, found)
    code = links.write_replay_code(None, game.position, lines.as_turns(game.position, found.line))
    query = urlencode({"back": back_links.page_address(game), "moves": game.moves, "play": 1})
    address = reverse("solution", args=[code])
    return Reply(helped_game=game.with_plan(found.line), leave_for=f"{address}?{query}")


COMMANDS: dict[str, Action] = {"hint": hint, "verdict": verdict, "rewind": rewind}


def command(table: Table) -> Reply:
    """The command field of the main table, which also takes the coach's words."""
    return typed_commands.command(table, typed_commands.ACTIONS | COMMANDS)


def solver_count(table: Table) -> HttpResponse:
    """The solver's moves for a game that the player has won, counted as the player's are."""
    return pages.fragment(table.player, "coach/solver_count.html", reply=_count(table))


def _count(table: Table) -> Reply:
    if searches.has_solver() and not table.game.position.won:
        return Reply("The solver's count is shown after a win.")
    try:
        with search_for(table.player, asked=False) as search:
            line = search.short_line(table.game.start).line
    except NoSolver:
        return _unable("count the moves that this game needs")
    except Unavailable as error:
        return Reply(str(error), "busy")
    if line and table.game.recorded:
        table.player.records.save_solver_results(
            {table.game.record_id: {"solver_moves": len(line)}}
        )
    return Reply(
        f"The solver takes {count(len(line), 'move')}." if line else "The solver found no win."
    )


def _find(table: Table, *, line: bool = False, asked: bool = True) -> _Finding:
    """One search serves the verdict and the way on, so that both share a request's time."""
    game = table.game
    # A fresh search might prefer another line at every step, and so go round in circles.
    if kept := game.planned_line():
        return _Finding(Verdict.WINNABLE, kept)
    stuck = rules.is_stuck(game.position)
    try:
        with search_for(table.player, asked=asked) as search:
            if stuck:
                found = _Finding(Verdict.LOST)
            elif line:
                answer = search.short_line(game.position)
                found = _Finding(answer.verdict, answer.line)
            else:
                found = _Finding(search.verdict(game.position))
            lost = found.verdict is Verdict.LOST
            return found._replace(loss=losses.examine(game, search)) if lost else found
    except (Unavailable, rate_limits.TooOften):
        if stuck:
            return _Finding(Verdict.LOST, loss=losses.at_sight(game))
        raise


def _told(game: Game, found: _Finding) -> Reply:
    verdict = found.verdict
    helped_game = None if verdict is Verdict.UNKNOWN else replace(game, helped=True)
    if not found.loss:
        return Reply(words.VERDICTS[verdict], "answered", verdict=verdict, helped_game=helped_game)
    message, offers = words.why_lost(game, found.loss), lost_game_buttons.after(game, found.loss)
    return Reply(message, "notice", verdict=verdict, helped_game=helped_game, offers=offers)


def _unable(deed: str) -> Reply:
    return Reply(words.no_solver(deed), "unable")


def _hinted_move(code: str) -> Move:
    try:
        return Move.from_code(code)
    except ValueError:
        raise forms.Malformed("The field “hinted” is not a move. Reload the page.") from None
