"""The buttons that lead out of a lost game, the best first."""

from django.urls import reverse

from game import solver
from game.coach import why_lost
from game.coach.why_lost import Loss
from game.formats import links
from game.language import Plural, pgettext
from game.play.history import Game
from game.solver import Verdict
from game.web.reply import Offers

_PLAY_WITH = Plural("Play with {count} free cell", "Play with {count} free cells")
# Translators: A button. The same deal with more free cells, which may or may not be enough.
_TRY_WITH = Plural("Try with {count} free cell", "Try with {count} free cells")


def after(game: Game, loss: Loss) -> Offers:
    if loss.start is Verdict.WINNABLE:
        rewind = pgettext("button", "Rewind"), reverse("rewind")
        return rewind, (pgettext("button", "Review"), reverse("review_this"))
    buttons = []
    if loss.start is Verdict.UNKNOWN:
        buttons += [(pgettext("button", "Restart"), reverse("restart"))] * game.can_undo
    elif loss.enough:
        buttons.append((_PLAY_WITH(loss.enough), _again(game, loss.enough)))
    elif not loss.sure:
        usual = game.variant.standard.cells
        buttons.append((_TRY_WITH(usual), _again(game, usual)))
    fields = game.variant.fields
    if solver.is_ready():
        return (
            *buttons,
            (pgettext("button", "New deal that can be won"), _new(winnable=1, **fields)),
        )
    return (*buttons, (pgettext("button", "New game"), _new(ordinary=1, **fields)))


def _again(game: Game, cells: int) -> str:
    if game.deal_id:
        return _new(deal=game.deal_id, **game.variant.with_cells(cells).fields)
    start = why_lost.with_cells(game.start, cells)
    return reverse("replay", args=[links.write_replay_code(None, start, ())])


def _new(**query: str | int) -> str:
    return reverse("new", query=query)
