"""Starting a game from pasted text or a file."""

from collections.abc import Sequence
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game.formats import links
from game.formats.errors import MAX_MOVES, TooLarge, Unreadable
from game.importer import messages
from game.importer.errors import WhichGame
from game.importer.games import parse_game
from game.importer.reading import Reading
from game.importer.text.lines import MAX_BYTES, decode
from game.language import gettext, ngettext, sentences
from game.play import addresses
from game.play.history import Game
from game.rules.deals import UnknownDeal
from game.rules.variants import Variant
from game.storage import rate_limits
from game.storage.player import Player
from game.table import pipeline
from game.table.which_game import current_or_fresh, is_out_of_date
from game.web import errors, forms, pages
from game.web.decorators import player_view
from game.web.reply import Offers, Reply
from game.words import games, narration

# Offers travel in a cookie when there is no JavaScript.
_ROOM_FOR_OFFERS = 2000


@player_view("GET", "POST")
def import_game(player: Player) -> HttpResponse:
    request = player.request
    if request.method != "POST":
        return _form(player)
    if is_out_of_date(player, request.POST):
        return pipeline.stale(player)
    rate_limits.check(request, "import")
    text = request.POST.get("text", "")
    field = "file" if request.FILES else "text"
    try:
        # Once a file has been read, its text goes into the box, to be corrected there.
        text, field = _text(request), "text"
        asked = _answer(request) or forms.variant_fields(request.POST)
        if challenge := addresses.challenge_in(text):
            return _to_challenge(player, challenge)
        plain, day = addresses.without_day(text)
        reading = parse_game(plain, asked, forms.dialect(request.POST))
    except (Unreadable, UnknownDeal, forms.Malformed) as error:
        code = 413 if isinstance(error, TooLarge) else 400
        if pages.is_htmx(request):
            return errors.error_response(request, code, str(error))
        suited = error.suited if isinstance(error, WhichGame) else ()
        return _form(player, code=code, problem=str(error), field=field, text=text, suited=suited)

    game = Game.from_transcript(reading)
    if day and not game.turns and addresses.leads_to(game, day):
        game = day
    return pipeline.begin(player, game, _summary(game, reading), _offers(reading))


def _answer(request: HttpRequest) -> dict[str, str]:
    """The button that says which game a board is from overrules the rest of the form."""
    return addresses.fields_in_link(forms.text(request.POST, "answer"))


def _to_challenge(player: Player, code: str) -> HttpResponse:
    """So a link from another installation is played here, among the player's own records."""
    address = reverse("challenge", args=[links.parse_challenge_code(code).code])
    return pipeline.answer(player, current_or_fresh(player), Reply(leave_for=address))


def _form(
    player: Player,
    code: int = 200,
    problem: str = "",
    field: str = "",
    text: str = "",
    suited: Sequence[Variant] = (),
) -> HttpResponse:
    """`field` names the one that the problem is shown beside."""
    return pages.page(
        player,
        "importer/page.html",
        code=code,
        problem=problem,
        wrong="" if suited else field,
        answers=[(games.name(each), "?" + urlencode(each.all_fields)) for each in suited],
        text=text,
        chosen=player.request.POST,
        dialects=[(each.value, label()) for each, label in messages.DIALECTS.items()],
        most_kb=MAX_BYTES // 1024,
        most_moves=MAX_MOVES,
    )


def _text(request: HttpRequest) -> str:
    pasted, files = request.POST.getlist("text"), request.FILES.getlist("file")
    if len(pasted) > 1 or len(files) + any(text.strip() for text in pasted) > 1:
        raise forms.Malformed(gettext("Paste the text or choose a file, but not both."))
    return decode(forms.content(files[0])) if files else "".join(pasted)


def _summary(game: Game, reading: Reading) -> str:
    name = games.with_size(narration.game_name(game), game.variant)
    if game.moves:
        # Translators: {game} is like "deal 617".
        imported = ngettext(
            "Imported {game}, with {count} move.",
            "Imported {game}, with {count} moves.",
            game.moves,
            game=name,
        )
    else:
        # Translators: {game} is like "deal 617".
        imported = gettext("Imported {game}.", game=name)
    return sentences(imported, *messages.remarks(reading))


def _offers(reading: Reading) -> Offers:
    """The other readings, as far as their addresses fit."""
    offers, room = [], _ROOM_FOR_OFFERS
    for alternative in reading.alternatives:
        address = addresses.replay_address(Game.from_transcript(alternative))
        if len(address) <= room:
            offers.append((messages.offer(reading, alternative), address))
            room -= len(address)
    return tuple(offers)
