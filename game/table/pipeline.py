"""The one path that every action on a game takes: load, interpret, apply, save, render."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from django.http import HttpResponse, QueryDict
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from game.formats import length_guard
from game.formats.moves import NothingToMove
from game.language import Message, gettext, sentences
from game.play import addresses
from game.play.history import MAX_TURNS, DamagedHistory, Game, TooManyTurns
from game.rules import IllegalMove, deals
from game.storage import solver_help
from game.storage.game_changes import NoRoom, clear_damaged_table, save_game
from game.storage.player import Player, Problem
from game.storage.versions import SaveIsNewer
from game.table import rendering, words
from game.table.which_game import current_or_fresh, game_on_screen
from game.web import back_links, notices, pages
from game.web.back_links import back_query
from game.web.decorators import View, player_view
from game.web.reply import Offers, Reply, redirect, refused
from game.words import narration
from game.words.phrases import phrase

GONE = Message("That game is no longer saved, so here is a new deal.")
UNKNOWN_BROWSER = Message(
    "This browser has no saved games, so here is a new deal. "
    "If its cookies were cleared, type your key in Settings to bring your games back."
)
_OUT_OF_DATE = Message(
    "This page was out of date, so nothing was done. Here is your game as it was last saved."
)


class Table(NamedTuple):
    """What an action has to work with."""

    fields: QueryDict
    player: Player
    game: Game


Action = Callable[[Table], Reply]


def on_board(action: Action) -> View:
    """A POST that does the action to the board on the player's screen."""

    def act(table: Table) -> HttpResponse:
        return answer(table.player, table.game, run_action(action, table))

    return player_view("POST")(lambda player: at_table(player, act))


def about_board(view: Callable[[Table], HttpResponse]) -> View:
    """A GET about the board on the player's screen."""
    return player_view("GET")(lambda player: at_table(player, view))


def at_table(player: Player, view: Callable[[Table], HttpResponse]) -> HttpResponse:
    """Run a view on the board that the request names. A GET with none means the player's game."""
    posted = player.request.method == "POST"
    fields, game = player.request.POST if posted else player.request.GET, player.game
    if posted or "game" in fields or "rev" in fields:
        game = game_on_screen(player, fields)
    elif game is None:
        raise deals.UnknownDeal(gettext("This browser has no game yet. Make a move first."))
    if game:
        try:
            return view(Table(fields, player, game))
        except DamagedHistory:
            clear_damaged_table(player)
    return stale(player)


def run_action(action: Action, table: Table) -> Reply:
    """The action's reply, with whatever the rules forbid put as a refusal."""
    try:
        return action(table)
    except IllegalMove as error:
        return refused(narration.refusal(error))
    except NothingToMove as error:
        return refused(str(error))
    except TooManyTurns:
        return refused(phrase("too_many_turns", most=MAX_TURNS))


def answer(player: Player, game: Game, reply: Reply, *, other_game: bool = False) -> HttpResponse:
    """Save what the reply changed, then show it. `game` is what was on screen before."""
    shown = game
    if reply.helped:
        shown = solver_help.note(player, game, reply.plan)
    if waiting := reply.game:
        try:
            shown = save_game(player, waiting)
        except SaveIsNewer:
            reply = refused(notices.NOTICES[Problem.NEWER_SAVE]())
        except NoRoom:
            imported = waiting.turns and not game.unstored
            onward = address_to_play_on(waiting) if imported else addresses.address_of(waiting)
            return ask_for_room(player, game, onward)
    if news := news_of_the_save(player):
        # It comes first, as a phone has room for only the beginning.
        message = sentences(news, reply.message)
        reply = replace(reply, message=message, brief="", ordinary_deal=False)

    if not pages.is_htmx(player.request):
        return redirect(reply.leave_for or back_links.page_address(shown), reply)
    if reply.leave_for:
        return HttpResponseClientRedirect(reply.leave_for)
    other_game = other_game or shown.unstored != game.unstored or shown.id != game.id
    return rendering.board_partial(player, shown, reply, other_game=other_game)


def news_of_the_save(player: Player) -> str:
    if player.problem is Problem.RECORDS_FULL:
        return notices.NOTICES[player.problem]()
    if (broken := player.broken_streak) and player.settings.counters == "shown":
        return words.left(broken.left, words.streak_fell(broken.length, player.streak))
    return ""


def begin(
    player: Player, game: Game, message: str, offers: Offers = (), *, ordinary_deal: bool = False
) -> HttpResponse:
    """Put a new game on the table. An unfinished one is kept, unless it is the same."""
    solver_help.note_replay(player, game)
    current = player.game
    if current and _is_imported_again(game, current):
        return answer(player, current, Reply(message, "dealt", offers=offers), other_game=True)
    if current and current.unfinished:
        message = sentences(message, phrase("game_kept"))
    game = game if game.turns else solver_help.as_it_stands(player, game)
    reply = Reply(message, "dealt", game, offers=offers, ordinary_deal=ordinary_deal)
    return answer(player, current or game, reply, other_game=True)


def _is_imported_again(game: Game, held: Game) -> bool:
    same_moves = (game.turns, game.cursor) == (held.turns, held.cursor)
    return bool(game.turns or game.board_code) and same_moves and addresses.leads_to(game, held)


def address_to_play_on(game: Game) -> str:
    """An address from which a game that is stored nowhere can be played on."""
    # To refuse it would lose the player's moves.
    with length_guard.lifted():
        return f"{addresses.replay_address(game)}?step={game.own_moves}"


def ask_for_room(player: Player, shown: Game, onward: str) -> HttpResponse:
    """The page that asks leads on to the game that could not begin, so even an import is kept."""
    address = reverse("make_room") + back_query(onward)
    if not pages.is_htmx(player.request):
        return redirect(address)
    reply = refused(gettext("There is no room for another unfinished game. Choose one to give up."))
    response = rendering.board_partial(player, shown, reply)
    response["HX-Redirect"] = address
    return response


def stale(player: Player) -> HttpResponse:
    game = current_or_fresh(player)
    reply = notices.notice(player) or Reply(_OUT_OF_DATE() if player.game else GONE(), "notice")
    if not pages.is_htmx(player.request):
        return redirect(back_links.page_address(game), reply)
    return rendering.board_partial(player, game, reply, status=409, other_game=True)
