"""A review's sentences. See also `explanation_words` and `try_it_words`."""

from itertools import groupby

from game.language import Label, Message, fill, gettext, ngettext, pgettext, sentences
from game.review.explanation_words import reason
from game.review.findings import Finding, Kind, Review
from game.solver import Verdict
from game.words.narration import advice, move_words, turn

WORKING = Message("The solver is going through the game.")
NO_SOLVER = Message("This site has no solver, so it cannot review a game.")
NOT_A_PLAYER = Message("A review needs cookies. Allow them in your browser, then reload the page.")
THE_END = Label("heading", "The last position")
THE_LINE_ENDS = Label("heading", "The end of the better solution")
ALL_HOME = Message("Every card is home.")
KEY = {
    Verdict.WINNABLE: Label("whether the game can be won", "Can be won"),
    Verdict.LOST: Label("whether the game can be won", "Cannot be won"),
    Verdict.UNKNOWN: Label("whether the game can be won", "Solver not sure"),
}
COLUMN_HEADS = "Turn  Move  To win  Then"
"""For the command, which speaks only English."""

_TURN = Label("a place in a review", "Turn {number}")
_TITLES = {
    Kind.LOSING: Label("what a move did", "Lost the game"),
    Kind.UNSURE: Label("what a move did", "Not sure"),
}
_REMARKS = {
    Kind.HOPELESS: Message("The game was already lost."),
    Kind.LEFT_OUT: Message("This move was not checked."),
    Kind.WAITING: Message("This move has not been checked yet."),
}
_UNSURE = {
    Verdict.WINNABLE: Message(
        "The game could still be won. The solver is not sure whether another move was better."
    ),
    Verdict.UNKNOWN: Message("The solver is not sure whether the game could still be won."),
    Verdict.LOST: Message(
        "After this move, the game was lost. The solver is not sure whether it was lost before."
    ),
}
_ENDINGS = {
    Verdict.WINNABLE: Message("This game can still be won."),
    Verdict.LOST: Message("This game is lost."),
    Verdict.UNKNOWN: Message("The solver is not sure whether this game can be won."),
}


def headline(review: Review) -> str:
    if not review.findings:
        return gettext("No move has been made yet.")
    if review.end.won:
        return ngettext("Won in {count} move.", "Won in {count} moves.", review.moves)
    if not review.done:
        return ngettext("{count} move played.", "{count} moves played.", review.moves)
    if review.start_verdict is Verdict.LOST:
        return gettext("This game could never be won.")
    if losing := review.of_kind(Kind.LOSING):
        return gettext("Turn {number} lost the game.", number=losing[0].number)
    return _ENDINGS[review.end_verdict]()


def overview(review: Review) -> str:
    """What a finished review adds to its headline, after `best_win`."""
    # Translators: Follows "Turn 12 lost the game."
    until = gettext("Until then it could still be won.") if review.of_kind(Kind.LOSING) else ""
    return sentences(until, _mistakes(review), left_out(review), *_doubts(review))


def best_win(moves: int, won_in: int) -> str:
    if moves >= won_in:
        return gettext("The solver found no shorter win.")
    return ngettext("The solver takes {count} move.", "The solver takes {count} moves.", moves)


def no_moments(review: Review) -> str:
    """What stands in their place."""
    if review.start_verdict is Verdict.LOST:
        return gettext("No move is to blame: every way of playing these cards loses.")
    if not review.is_sound:
        return gettext("The solver found no clear mistake.")
    if wasted := _wasted(review):
        return ngettext(
            "Small slips wasted {count} move.", "Small slips wasted {count} moves.", wasted
        )
    return gettext("The solver found no better moves.")


def title(finding: Finding) -> str:
    """A few words for a turn that stands out, and otherwise none."""
    if finding.kind is Kind.MISTAKE:
        # Translators: A label on a mistake. The shortest win was so much longer after it.
        return ngettext("Wasted {count} move", "Wasted {count} moves", finding.wasted)
    return _TITLES[finding.kind]() if finding.kind in _TITLES else ""


def heading(finding: Finding) -> str:
    if words := title(finding):
        # Translators: {title} is a label, like "Lost the game".
        return pgettext("heading", "Turn {number}: {title}", number=finding.number, title=words)
    return _TURN(number=finding.number)


def in_the_line(number: int, last: int) -> str:
    return pgettext("heading", "Better solution: turn {number} of {last}", number=number, last=last)


def move(finding: Finding) -> str:
    """Without the auto-play that followed, for a list."""
    return fill("{move:Name}", {"move": move_words(finding.before, finding.turn[0])})


def played(finding: Finding) -> str:
    return turn(finding.before, finding.turn)


def remark(finding: Finding) -> str:
    if finding.explanation:
        return reason(finding.before, finding.turn, finding.explanation)
    if finding.kind is Kind.SOUND and finding.wasted:
        return gettext("A small slip: the solver found a win that is one move shorter.")
    if finding.kind is Kind.SOUND:
        return gettext("The solver found no better move.")
    return (_UNSURE[finding.verdict] if finding.kind is Kind.UNSURE else _REMARKS[finding.kind])()


def better(finding: Finding) -> str:
    if not finding.explanation:
        return ""
    line = finding.explanation.line
    instead = advice(finding.before, line[0])
    if finding.kind is Kind.UNSURE:
        # Translators: {advice} is a whole sentence, like "Send the ace of clubs home from cell a."
        return sentences(gettext("Safer: {advice}", advice=instead), _gain(finding, len(line)))
    # Translators: {advice} is a whole sentence, like "Send the ace of clubs home from cell a."
    return sentences(gettext("Better: {advice}", advice=instead), _gain(finding, len(line)))


def ending(review: Review) -> str:
    if review.end.won:
        return ALL_HOME()
    return _ENDINGS[review.end_verdict]() if review.done else ""


def chart(review: Review) -> str:
    """The chart, for the ear."""
    if not review.done:
        return WORKING()
    said = []
    for verdict, run in groupby(review.findings, lambda each: each.verdict):
        said.append(_verdict_of(list(run), verdict))
    total = ngettext(
        "In all, {count} move was wasted.", "In all, {count} moves were wasted.", _wasted(review)
    )
    return sentences(*said, total)


def left_out(review: Review) -> str:
    if not (turns := len(review.of_kind(Kind.LEFT_OUT))):
        return ""
    return gettext(
        "This game is very long, so wasted moves are counted only after turn {number}.",
        number=turns,
    )


def _gain(finding: Finding, to_win: int) -> str:
    if finding.kind is Kind.MISTAKE:
        return ngettext("That saves {count} move.", "That saves {count} moves.", finding.wasted)
    if not finding.is_short:
        return gettext("Then the game can still be won.")
    return ngettext(
        "That leads to a win in {count} move.", "That leads to a win in {count} moves.", to_win
    )


def _wasted(review: Review) -> int:
    return sum(each.wasted for each in review.findings)


def _mistakes(review: Review) -> str:
    mistakes = len(review.of_kind(Kind.MISTAKE))
    if mistakes and review.of_kind(Kind.LOSING):
        return ngettext(
            "There was {count} other mistake.", "There were {count} other mistakes.", mistakes
        )
    if mistakes:
        return ngettext("There was {count} mistake.", "There were {count} mistakes.", mistakes)
    if review.of_kind(Kind.SOUND) and review.end_verdict is Verdict.WINNABLE:
        return gettext("No big mistake was found.")
    return ""


def _doubts(review: Review) -> list[str]:
    unsure, doubts = review.of_kind(Kind.UNSURE), []
    if open_ones := [each for each in unsure if each.verdict is not Verdict.WINNABLE]:
        # Translators: {turns} is a label, like "Turn 3" or "Turns 3 to 7".
        doubt = gettext(
            "{turns}: the solver is not sure whether the game was lost here.",
            turns=_turns(open_ones),
        )
        doubts.append(doubt)
    if len(unsure) > len(open_ones):
        doubts.append(gettext("The solver is not sure whether some moves were wasted."))
    return doubts


def _verdict_of(run: list[Finding], verdict: Verdict) -> str:
    # Translators: Two labels, as in "Turns 1 to 7: Can be won."
    return pgettext("a chart, read aloud", "{turns}: {how}.", turns=_turns(run), how=KEY[verdict]())


def _turns(run: list[Finding]) -> str:
    first, last = run[0].number, run[-1].number
    if first == last:
        return _TURN(number=first)
    return pgettext("places in a review", "Turns {first} to {last}", first=first, last=last)
