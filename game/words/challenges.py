"""What the table, a shared win and both results all say of a game and its rival."""

from datetime import date
from typing import NamedTuple

from game.formats.links import Challenge
from game.language import Message, day_name, listed, ngettext, pgettext, sentences
from game.rules.variants import Variant
from game.words import games

# Translators: Sent to a friend, after the number of moves in which a deal was won.
DARE = Message("Can you win in fewer moves?")


class Advantages(NamedTuple):
    """What may have made a win easier, said of one of the two players."""

    later_try: Message
    undo: Message
    help: Message
    copying: Message


_YOURS = Advantages(
    # Translators: {number} is 2 for the second try at the deal, and so on.
    Message("Your win came on try {number}."),
    Message("Only you used Undo."),
    Message("Only you had help."),
    # Translators: The moves were taken over from a replay or an import.
    Message("Only you used copied moves."),
)
_THEIRS = Advantages(
    Message("Your friend’s win came on try {number}."),
    Message("Only your friend used Undo."),
    Message("Only your friend had help."),
    Message("Only your friend used copied moves."),
)


def title(deal_id: str, day: date | None, variant: Variant) -> str:
    """As in "FreeCell daily deal, 25 December 2026" or "FreeCell deal 617 (2 free cells)"."""
    if day:
        # Translators: As in "FreeCell daily deal, 25 December 2026".
        return pgettext(
            "heading", "{game} daily deal, {day}", game=variant.title, day=day_name(day)
        )
    name = games.with_size(games.deal_name(deal_id, variant, titled=True), variant)
    return pgettext("heading", "{game:Name}", game=name)


def title_of(game: Challenge) -> str:
    return title(game.deal_id, game.day, game.start.variant)


def manner(game: Challenge) -> list[str]:
    """Labels for as much as is known of the try, Undo and help."""
    return [*_which_try(game), *_undo(game), *_help(game)]


def won_in(game: Challenge) -> str:
    # Translators: {how} is a list of labels, like "first try, with Undo, without help".
    return ngettext(
        "Won in {count} move ({how}).",
        "Won in {count} moves ({how}).",
        game.moves,
        how=listed(manner(game)),
    )


def to_beat(rival: Challenge) -> str:
    """Short enough to stay under the table on a phone."""
    # Translators: A short label: the moves in which a friend won the same deal.
    moves = ngettext("To beat: {count} move", "To beat: {count} moves", rival.moves)
    return listed([moves, *_help(rival)])


def margin(own: Challenge, rival: Challenge) -> str:
    """How two wins compare."""
    gap = abs(own.moves - rival.moves)
    if own.moves < rival.moves:
        return ngettext(
            "You beat your friend by {count} move.", "You beat your friend by {count} moves.", gap
        )
    if gap:
        return ngettext(
            "Your friend beat you by {count} move.", "Your friend beat you by {count} moves.", gap
        )
    return ngettext(
        "A tie: you and your friend both took {count} move.",
        "A tie: you and your friend both took {count} moves.",
        own.moves,
    )


def advantages(own: Challenge, rival: Challenge) -> str:
    """Whatever made it easier for a player who is not behind."""
    yours = _advantages(own, rival, _YOURS) if own.moves <= rival.moves else []
    theirs = _advantages(rival, own, _THEIRS) if rival.moves <= own.moves else []
    return sentences(*yours, *theirs)


def _advantages(game: Challenge, other: Challenge, words: Advantages) -> list[str]:
    found = {
        words.later_try: game.which_try > max(other.which_try, 1),
        words.undo: game.used_undo and other.used_undo is False,
        words.help: game.helped and not other.helped,
        words.copying: game.borrowed and not other.borrowed,
    }
    return [say(number=game.which_try) for say, is_so in found.items() if is_so]


def _which_try(game: Challenge) -> list[str]:
    if game.which_try > 1:
        # Translators: {number} is 2 for the second try at the deal, and so on.
        return [pgettext("how a game was won", "try {number}", number=game.which_try)]
    return [pgettext("how a game was won", "first try")] if game.which_try else []


def _undo(game: Challenge) -> list[str]:
    if game.used_undo:
        return [pgettext("how a game was won", "with Undo")]
    return [] if game.used_undo is None else [pgettext("how a game was won", "without Undo")]


def _help(game: Challenge) -> list[str]:
    # Translators: Some moves were taken over from a replay or an import.
    found = [pgettext("how a game was won", "with copied moves")] if game.borrowed else []
    if game.helped:
        found.append(pgettext("how a game was won", "with help"))
    return found or [pgettext("how a game was won", "without help")]


def your_result(rival: Challenge) -> str:
    # Translators: Sent back to the friend who set a challenge. {how} is a list of labels.
    return ngettext(
        "Your win took {count} move ({how}).",
        "Your win took {count} moves ({how}).",
        rival.moves,
        how=listed(manner(rival)),
    )
