"""The coach's actions on the board: Hint, "Can I still win?", Rewind and Show solution."""

from dataclasses import replace
from typing import NamedTuple

from django.urls import reverse

from game import rules
from game.coach import lost_game_buttons, rewinding, why_lost, winning_lines, words
from game.coach.unproved_hint import unproved_hint
from game.coach.why_lost import Loss
from game.formats import length_guard, links
from game.language import gettext, sentences
from game.play.history import Game, Turn
from game.rules import Move
from game.solver import Verdict
from game.solver_queue import searches
from game.solver_queue.searches import NoSolver, Unavailable
from game.storage import best_lines, rate_limits
from game.table import actions, typed_commands
from game.table.pipeline import Action, Table
from game.web import back_links, forms
from game.web.reply import Reply, refused
from game.web.solver_turn import search_for
from game.words.narration import briefly


class _Outlook(NamedTuple):
    """Whether the game can be won; and then how, or else why not."""

    verdict: Verdict
    line: Turn = ()
    loss: Loss | None = None


def hint(table: Table) -> Reply:
    """A second press plays the hint. An unproved one is played only if none better is found."""
    game, code = table.game, forms.text(table.fields, "hinted")
    shown = _hinted_move(code) if code else None
    if shown and not forms.text(table.fields, "unproved"):
        return actions.play(table, shown)
    if game.position.won:
        return _won()
    try:
        found, doubt = _outlook(table, line=True), words.VERDICTS[Verdict.UNKNOWN]()
        may_improve = False
    except (Unavailable, rate_limits.TooOften) as error:
        found, doubt = _Outlook(Verdict.UNKNOWN), str(error)
        may_improve = searches.has_solver()

    again = words.how_to_play_it(typed="command" in table.fields, may_improve=may_improve)
    if line := found.line:
        purpose = winning_lines.purpose(
            game.position, line, auto_play=table.player.settings.auto_play
        )
        message = sentences(words.hint(game.position, line[0], purpose), again)
        brief = briefly(line[:1], "brief_hint")
        reply = Reply(message, "hint", hint=line[0], verdict=found.verdict, brief=brief)
        return replace(reply, helped=True, plan=line)
    move = unproved_hint(game.position, next(iter(game.last_turn), None))
    if found.loss or move is None:
        return _reply_for(game, found)
    if shown:
        return actions.play(table, shown)
    message = sentences(words.unproved_hint(game.position, move, doubt), again)
    return Reply(message, "hint", hint=move, brief=briefly((move,), "brief_unproved_hint"))


def verdict(table: Table, *, asked: bool = True) -> Reply:
    """The answer to "Can I still win?", which the page can also ask by itself."""
    if table.game.position.won:
        return replace(_won(), verdict=Verdict.WINNABLE)
    try:
        return _reply_for(table.game, _outlook(table, asked=asked))
    except NoSolver as error:
        return Reply(str(error), "unable", verdict=Verdict.UNKNOWN)
    except Unavailable as error:
        # A page that asked by itself will also ask again by itself.
        return Reply(
            words.try_again(error) if asked else str(error), "busy", verdict=Verdict.UNKNOWN
        )


def rewind(table: Table) -> Reply:
    game = table.game
    if game.position.won:
        return _won()
    try:
        search = search_for(table.player)
        length_guard.check(game.moves)
        found = rewinding.rewind(game, search)
        if not found.game and found.beyond is Verdict.LOST:
            return _reply_for(game, _Outlook(Verdict.LOST, loss=why_lost.examine(game, search)))
    except NoSolver as error:
        return Reply(str(error), "unable")
    except Unavailable as error:
        return refused(words.try_again(error))
    message = words.rewound(game, found)
    if not found.game:
        offers = lost_game_buttons.after(game, Loss(Verdict.UNKNOWN))
        return Reply(message, "answered", verdict=Verdict.UNKNOWN, offers=offers)
    if found.turns_back:
        rewound = replace(found.game.with_undo_counted(), helped=True)
        return Reply(message, "undone", rewound, helped=True, verdict=Verdict.WINNABLE)
    return replace(_reply_for(game, _Outlook(Verdict.WINNABLE)), message=message)


def solution(table: Table) -> Reply:
    game = table.game
    if game.position.won:
        return _won()
    try:
        found = _outlook(table, line=True)
    except NoSolver as error:
        return Reply(str(error), "unable")
    except Unavailable as error:
        return refused(words.try_again(error))
    if not found.line:
        return _reply_for(game, found)
    code = links.write_replay_code(
        None, game.position, winning_lines.as_turns(game.position, found.line)
    )
    query = {"back": back_links.page_address(game), "moves": game.moves, "play": 1}
    address = reverse("solution", args=[code], query=query)
    return Reply(helped=True, plan=found.line, leave_for=address)


COMMANDS: dict[str, Action] = {"hint": hint, "verdict": verdict, "rewind": rewind}


def command(table: Table) -> Reply:
    """The command field of the main table, which also takes the coach's words."""
    return typed_commands.command(table, typed_commands.ACTIONS | COMMANDS)


def _won() -> Reply:
    return Reply(words.ALL_HOME(), "answered")


def _outlook(table: Table, *, line: bool = False, asked: bool = True) -> _Outlook:
    """One turn at the solver finds all of it, within one request's time."""
    game, player = table.game, table.player
    # A fresh search might prefer another line at every step, and so go round in circles.
    if kept := game.planned_line():
        return _Outlook(Verdict.WINNABLE, kept)
    stuck = rules.is_stuck(game.position)
    try:
        search = search_for(player, asked=asked)
        if stuck:
            found = _Outlook(Verdict.LOST)
        elif line and game.position == game.start and (best := best_lines.known(player, game)):
            found = _Outlook(Verdict.WINNABLE, best)
        elif line:
            answer = search.short_line(game.position)
            found = _Outlook(answer.verdict, answer.line)
        else:
            found = _Outlook(search.verdict(game.position))
        lost = found.verdict is Verdict.LOST
        return found._replace(loss=why_lost.examine(game, search)) if lost else found
    except (Unavailable, rate_limits.TooOften):
        if stuck:
            return _Outlook(Verdict.LOST, loss=why_lost.at_sight(game))
        raise


def _reply_for(game: Game, found: _Outlook) -> Reply:
    verdict = found.verdict
    helped = verdict is not Verdict.UNKNOWN
    if not found.loss:
        return Reply(words.VERDICTS[verdict](), "answered", verdict=verdict, helped=helped)
    message, offers = words.why_lost(game, found.loss), lost_game_buttons.after(game, found.loss)
    return Reply(message, "notice", verdict=verdict, helped=helped, offers=offers)


def _hinted_move(code: str) -> Move:
    try:
        return Move.from_code(code)
    except ValueError:
        raise forms.Malformed(
            gettext("The field “hinted” is not a move. Reload the page.")
        ) from None
