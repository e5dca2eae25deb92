"""The buttons that lead out of a lost game, the best first."""

from django.urls import reverse

from game import solver
from game.coach import why_lost
from game.coach.why_lost import Loss
from game.formats import links
from game.play.history import Game
from game.solver import Verdict
from game.web.reply import Offers
from game.words.counting import count


def after(game: Game, loss: Loss) -> Offers:
    if loss.start is Verdict.WINNABLE:
        return ("Rewind", reverse("rewind")), ("Review", reverse("review_this"))
    buttons = []
    if loss.start is Verdict.UNKNOWN:
        buttons += [("Restart", reverse("restart"))] * game.can_undo
    elif loss.enough:
        buttons.append((f"Play with {count(loss.enough, 'cell')}", _again(game, loss.enough)))
    elif not loss.sure:
        usual = game.variant.standard.cells
        buttons.append((f"Try with {count(usual, 'cell')}", _again(game, usual)))
    if solver.is_ready():
        return (*buttons, ("Winnable deal", _new(winnable=1, **game.variant.fields)))
    return (*buttons, ("New game", _new(ordinary=1, **game.variant.fields)))


def _again(game: Game, cells: int) -> str:
    if game.deal_id:
        return _new(deal=game.deal_id, **game.variant.with_cells(cells).fields)
    start = why_lost.with_cells(game.start, cells)
    return reverse("replay", args=[links.write_replay_code(None, start, ())])


def _new(**query: str | int) -> str:
    return reverse("new", query=query)
