from django.http import HttpResponse
from django.views.decorators.http import require_safe

from game.storage.player import Player
from game.web import pages
from game.web.decorators import with_player


@require_safe
@with_player
def guide(player: Player) -> HttpResponse:
    return pages.page(player, "learn/guide.html")
