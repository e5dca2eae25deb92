"""The sentences with which a challenge opens, and both results are compared."""

from game.formats.links import Challenge
from game.language import Message, gettext, listed, ngettext, sentences
from game.words.challenges import DARE, manner, margin, title_of, won_in, your_result

NOT_WON = Message("The moves in this link do not win the game. Ask your friend for a new link.")
OWN_LINK = Message("That link is to your own win. Send it to a friend to challenge them.")
UNFINISHED = Message("You can see both results once you have won or given up.")
NO_SOLVER = Message("This site has no solver, so it cannot draw the charts.")
# Translators: Said once the player has seen a way to win the deal.
COUNTS_AS_HELP = Message("If you win this deal now, it counts as a win with help.")


def greeting(rival: Challenge, *, seen: bool) -> str:
    onward = COUNTS_AS_HELP() if seen else gettext("Win or give up to see your friend’s moves.")
    return sentences(_friend_won(rival), onward)


def preview(rival: Challenge) -> str:
    invitation = gettext("Play the same deal. You need no account.")
    return sentences(won_in(rival), DARE(), invitation)


def outcome(win: Challenge | None, rival: Challenge) -> str:
    return margin(win, rival) if win else _friend_won(rival)


def concession(own: Challenge | None, rival: Challenge) -> str:
    """The message of a player who has given up, to the friend who won."""
    if own and own.moves:
        gave_up = ngettext(
            "I gave up after {count} move.", "I gave up after {count} moves.", own.moves
        )
    else:
        gave_up = gettext("I gave up.")
    return "\n".join([title_of(rival), gave_up, your_result(rival)])


def _friend_won(rival: Challenge) -> str:
    # Translators: {how} is a list of labels, like "first try, with Undo, without help".
    return ngettext(
        "Your friend won in {count} move ({how}).",
        "Your friend won in {count} moves ({how}).",
        rival.moves,
        how=listed(manner(rival)),
    )
