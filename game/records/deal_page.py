"""The page of one deal's entry, with each of its tries."""

from django.core.paginator import InvalidPage, Paginator
from django.http import HttpResponse
from django.urls import reverse

from game.language import gettext
from game.play import addresses
from game.records import paging
from game.records.summary import Summary
from game.rules import deals
from game.storage.player import Player
from game.table.named_game import code_of
from game.table.pipeline import Table
from game.web import forms, pages
from game.web.back_links import with_back_query
from game.web.decorators import player_view
from game.web.reply import redirect


@player_view("GET")
def page(player: Player, deal_id: str) -> HttpResponse:
    request = player.request
    variant = forms.variant(request.GET)
    address = addresses.deal_address(deals.parse_deal_id(deal_id), variant)
    entry = player.entry(address)
    paginator = Paginator(entry.tries[::-1], paging.PAGE_SIZE)
    try:
        shown = paginator.page(forms.text(request.GET, "page") or 1)
    except InvalidPage:
        problem = gettext(
            "There is no such page. The last is page {last}.", last=paginator.num_pages
        )
        raise forms.Malformed(problem) from None

    def link(number: int) -> str:
        return with_back_query(request, request.path, **variant.fields, page=str(number))

    pager: dict[str, str] = {}
    if shown.has_previous():
        pager |= {"newest": link(1), "newer": link(shown.number - 1)}
    if shown.has_next():
        pager |= {"older": link(shown.number + 1), "oldest": link(paginator.num_pages)}
    return pages.page(
        player,
        "records/deal_page.html",
        summary=Summary(entry),
        deal=entry.deal,
        tries=[(each, entry.is_helped(each)) for each in shown],
        pager=pager,
        current=player.game,
    )


def replay(table: Table) -> HttpResponse:
    """Leads to a try's replay. Only a win has its code ready, and a list plays none through."""
    address = reverse("replay", args=[code_of(table)])
    return redirect(with_back_query(table.player.request, address))
