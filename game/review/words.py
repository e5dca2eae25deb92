"""A review's sentences. See also `explanation_words` and `try_it_words`."""

from itertools import groupby

from game.review.explanation_words import reason
from game.review.findings import Finding, Kind, Review
from game.solver import Verdict
from game.words.counting import count
from game.words.narration import advice, move_words, turn

WORKING = "The solver is going through the game."
BUSY = "The solver is busy."
NO_SOLVER = "This site has no solver, so it cannot review a game."
NOT_A_PLAYER = "A review starts only in a player's browser, with cookies allowed."
THE_END = "The last position"
THE_LINE_ENDS = "The end of the better line"
ALL_HOME = "Every card is home."
KEY = {Verdict.WINNABLE: "Winnable", Verdict.LOST: "Lost", Verdict.UNKNOWN: "Unsure"}
COLUMN_HEADS = "Turn  Move  To win  Then"

_REMARKS = {
    Kind.HOPELESS: "The game could no longer be won.",
    Kind.LEFT_OUT: "This turn was left out of the review.",
    Kind.WAITING: "This turn has not been reviewed yet.",
}
_CHANCES = {
    Verdict.WINNABLE: "Winnable after {turns}.",
    Verdict.UNKNOWN: "Unsure after {turns}.",
    Verdict.LOST: "Lost after {turns}.",
}
_UNSURE = {
    Verdict.WINNABLE: "The game could still be won. The solver is unsure whether this cost moves.",
    Verdict.UNKNOWN: "The solver is unsure whether the game could be won after this.",
    Verdict.LOST: "The game was lost after this. The solver is unsure whether it was lost before.",
}


def headline(review: Review) -> str:
    if not review.findings:
        return "No move has been made yet."
    if review.end.won:
        return f"Won in {count(review.moves, 'move')}."
    if not review.done:
        return f"{count(review.moves, 'move')} played."
    if review.end_verdict is Verdict.WINNABLE:
        return "This game can still be won."
    if review.start_verdict is Verdict.LOST:
        return "It could never be won."
    if losing := review.of_kind(Kind.LOSING):
        return f"Turn {losing[0].number:,} lost the game."
    if review.end_verdict is Verdict.LOST:
        return "This game is lost."
    return "The solver is unsure."


def overview(review: Review) -> str:
    """What a finished review adds to its headline, after `best_win`."""
    until = "Until then it could still be won." * bool(review.of_kind(Kind.LOSING))
    return " ".join(filter(None, (until, _mistakes(review), *_doubts(review))))


def best_win(moves: int, won_in: int) -> str:
    if moves >= won_in:
        return "The solver found no shorter win."
    return f"The best win found takes {count(moves, 'move')}."


def no_moments(review: Review) -> str:
    """What stands in their place."""
    if review.start_verdict is Verdict.LOST:
        return "No move is to blame: every way of playing these cards loses."
    if not review.is_sound:
        return "No turn could be shown to be a mistake."
    if slips := sum(bool(each.wasted) for each in review.findings):
        best = len(review.findings) - slips
        mixed = f"{count(best, 'turn')} matched the best found, and {slips:,} came within a move."
        return mixed if best else "Every turn came within a move of the best found."
    return "Every turn matched the best found."


def title(finding: Finding) -> str:
    """A few words for a turn that stands out, and otherwise none."""
    if finding.kind is Kind.MISTAKE:
        return f"Cost {count(finding.wasted, 'move')}"
    return {Kind.LOSING: "Lost the game", Kind.UNSURE: "Unsure"}.get(finding.kind, "")


def heading(finding: Finding) -> str:
    words = title(finding).lower()
    return f"Turn {finding.number:,}" + (f": {words}" if words else "")


def in_the_line(number: int, turns: int) -> str:
    return f"Better line: turn {number} of {turns}"


def move(finding: Finding) -> str:
    """Without the auto-play that followed, for a list."""
    words = move_words(finding.before, finding.turn[0])
    return words[0].upper() + words[1:]


def played(finding: Finding) -> str:
    return turn(finding.before, finding.turn)


def remark(finding: Finding) -> str:
    if finding.explanation:
        return reason(finding.before, finding.turn, finding.explanation)
    if finding.kind is Kind.SOUND:
        return "Within a move of the best found." if finding.wasted else "No better move was found."
    return _UNSURE[finding.verdict] if finding.kind is Kind.UNSURE else _REMARKS[finding.kind]


def better(finding: Finding) -> str:
    if not finding.explanation:
        return ""
    line = finding.explanation.line
    instead = advice(finding.before, line[0])[:-1].lower()
    if finding.kind is Kind.MISTAKE:
        return f"Better: {instead}, for a win {count(finding.wasted, 'move')} shorter."
    lead = "Better" if finding.kind is Kind.LOSING else "Safer"
    gain = f"for a win in {count(len(line), 'move')}" if finding.is_short else "which keeps the win"
    return f"{lead}: {instead}, {gain}."


def ending(review: Review) -> str:
    if review.end.won:
        return ALL_HOME
    if not review.done:
        return "The moves end here."
    return {
        Verdict.WINNABLE: "The moves end here, and the game can still be won.",
        Verdict.LOST: "The moves end here, and the game cannot be won.",
        Verdict.UNKNOWN: "The moves end here. The solver is unsure whether the game can be won.",
    }[review.end_verdict]


def chart(review: Review) -> str:
    """The chart, for the ear."""
    if not review.done:
        return WORKING
    said = []
    for verdict, run in groupby(review.findings, lambda each: each.verdict):
        numbers = [each.number for each in run]
        said.append(_CHANCES[verdict].format(turns=_turns(numbers[0], numbers[-1])))
    wasted = sum(each.wasted for each in review.findings)
    return " ".join([*said, f"{count(wasted, 'move')} thrown away in all."])


def left_out(review: Review) -> str:
    turns = len(review.of_kind(Kind.LEFT_OUT))
    if not turns:
        return ""
    span = _turns(1, turns)
    return f"This game is very long, so the search for shorter wins left out {span}."


def _mistakes(review: Review) -> str:
    if mistakes := len(review.of_kind(Kind.MISTAKE)):
        other = "other " * bool(review.of_kind(Kind.LOSING))
        if mistakes > 1:
            return f"There were {mistakes:,} {other}mistakes."
        return f"There was one {other}mistake."
    if review.of_kind(Kind.SOUND) and review.end_verdict is Verdict.WINNABLE:
        return "No mistake was found in these moves."
    return ""


def _doubts(review: Review) -> list[str]:
    unsure = review.of_kind(Kind.UNSURE)
    verdicts = [each.number for each in unsure if each.verdict is not Verdict.WINNABLE]
    doubts = [left_out(review)]
    if verdicts:
        span = _turns(verdicts[0], verdicts[-1])
        doubts.append(f"The solver could not prove what {span} did to the chance of a win.")
    if costs := len(unsure) - len(verdicts):
        doubts.append(f"The solver is unsure whether {count(costs, 'other turn')} cost moves.")
    return doubts


def _turns(first: int, last: int) -> str:
    return f"turn {first:,}" if first == last else f"turns {first:,} to {last:,}"
