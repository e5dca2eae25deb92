"""Finds a game that the text names and does not show: by a Deal ID, a link or a mention."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from game.formats import links
from game.formats.cards import read_card
from game.formats.errors import Unreadable
from game.importer import game_options
from game.importer.errors import Problem, excerpt, on_line
from game.importer.moves.move_lists import check_titles, holds_moves
from game.importer.reading import Choice, Reading
from game.importer.text import prose
from game.importer.text.headings import read_heading
from game.importer.text.lines import Line
from game.importer.text.tokens import is_move, is_rule, is_surely_card, unpack_moves
from game.language import gettext
from game.rules import deals

_LINK = re.compile(
    r"/(deal|(?:position|replay|review|solution|challenge)(?=/[prc]\d))/([^/?#\s]+)(\S*)",
    re.IGNORECASE,
)
_LINKED_MOVES = re.compile(r"[?&;](?:moves|solution)=([^&#]+)")
_OTHER_LINK = re.compile(
    r"(?:[?&#](?:(?:deal|game|seed)(?:[_-]?(?:number|num|no|id))?|number|num|g(?==\d))="
    r"|/(?:games?|deals|freecell)[/#-](?=\d[^/\s-]*/?(?!\S)))([^&#/\s]+)(\S*)",
    re.IGNORECASE,
)
_MORE_DIGITS = r"(?:\d{3}|hundred|thousand|million|billion)\b"
# All that could belong to the ID is taken, sign and all, and `deals` says whether it is one.
_ID = rf"F\w{{3,5}}(?:-\w+){{2,}}|-?\d(?:\w|[^\w\s:(](?=\d)| (?={_MORE_DIGITS}))*"
# The dash of "game-1" or "game - 1" only joins, but that of "game -1" is a minus.
_JOIN = r"(?:\b-|[ :=]|-(?!\d)){0,3}"
_MENTION = re.compile(
    rf"(?:\b(?:game|deal|hand|seed|layout|board|free ?cell|ms|microsoft)\b{_JOIN}"
    rf"(?:(?:id|number|num|nr|no)\b\.?{_JOIN})?(?P<sign>[#\u2116] ?)?"
    r"|(?<![\w/&])(?P<bare>[#\u2116]|\bms(?=\d)|(?=F\w{4}-\w{5}-\w{5}\b)))"
    rf"(?=[-\w]{{0,17}}\d|F\w{{4}}-\w{{5}}-)(?P<id>{_ID})(?P<count> ?(?:times|moves|cells))?",
    re.IGNORECASE,
)
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)", re.IGNORECASE)
_TITLE = re.compile(
    r"(?:\W|\b(?:microsoft|ms|windows|free ?cell|pro|solution|solved|moves|for|to|of|the|a)\b)*",
    re.IGNORECASE,
)
_DAMAGED = re.compile(r"\W*(?:(?:game|deal)\W*|#)\w*\d\w*\W*|\s*\w*\d\w*", re.IGNORECASE)
_MOVES_LABEL = re.compile(r"(?:moves?|solution)\s*:", re.IGNORECASE)
# Initials, an aside, a size such as 8x4 or a version.
_SHORT_REMARK = re.compile(r"[A-Z]\D*|\(.*|\d+x\d+|v\d")
_SECOND_DEAL = re.compile(r"(?:(?:and|or|&) #?|#)\d+\W*", re.IGNORECASE)
_NUMBERED_CELL = re.compile(r"free ?cell \d", re.IGNORECASE)
_LONGEST_NAME = 6  # Words, as in "FreeCell deal ID F1234 56789 ABCDE".
_LONGEST_ID_TEXT = 100
_LONGEST_PREAMBLE = 100  # Lines.
_MOST_MENTIONS = 4


class NamedGame(NamedTuple):
    opening: Reading
    rest: list[Line]
    """The lines that may hold its moves."""


class _Mention(NamedTuple):
    """A deal that is named in a title, a sentence or another site's link."""

    firm: bool
    place: int
    name: str
    beside: str
    wordy: bool


def find_named_games(lines: list[Line], asked: Mapping[str, str]) -> list[NamedGame]:
    """The games that the text could name, the likeliest first. Raises `Unreadable`.

    A line that starts with a Deal ID or holds one of our links settles it. Failing that, any
    deal that is mentioned above the moves may be meant.
    """
    failure: Unreadable | None = None
    damaged: Unreadable | None = None
    mentions: list[_Mention] = []
    below_moves = False
    lines = [line for line in lines if line.words or line.comment]
    for place, line in enumerate(lines[:_LONGEST_PREAMBLE]):
        if game_options.is_setting(line) or is_rule(line):
            continue
        if link := _LINK.search(line.text):
            opening = _follow(link, line, lines, asked)
            wordy = bool(re.search(r"\w\W*\s", line.text[: link.start()]))
            return _distinct([_named(opening, lines, place, _beside_link(link), wordy=wordy)])
        whole = _whole(line)
        # Below a title that names a deal, "83" and "1. 3a" are moves.
        if (mentions or damaged) and _starts_moves(line, whole, mentions):
            break
        if (below_moves or _opens_numbered_list(lines, place)) and holds_moves(line):
            raise damaged or Problem.MOVES_WITHOUT_GAME.at(line.number)
        below_moves = below_moves or prose.lists_moves(whole.partition("# ")[0])
        try:
            deal_id, beside = _split_deal_id(line)
        except deals.UnknownDeal as error:
            refusal = _refusal(line, whole, error)
        else:
            named = _named(_dealt(deal_id, line, lines, asked), lines, place, beside)
            below = [] if named.rest[0].words else _named_below(lines, place, asked)
            if below and below[0].opening.deal_id == deal_id:
                # The title's own game holds, as in "Game 617 with 2 cells".
                fields = {**asked, **named.opening.start.variant.fields}
                return _distinct(_named_below(lines, place, fields))
            # "Game 5 from Tuesday" may be only the title of what is named below it.
            is_title = (line.words and beside) or (below and not below[0].opening.deal_id)
            return _distinct([*below, named] if is_title else [named, *below])

        words = [word.text for word in line.words]
        if any(map(is_surely_card, words)) and all(map(read_card, words)):
            raise Problem.PART_OF_A_BOARD.at(line.number)
        if found := list(_mentions(place, _spaced(line))):
            mentions += found
        elif words and 3 * sum(map(is_move, words)) > 2 * len(words):
            if mentions:
                break
            raise damaged or Problem.MOVES_WITHOUT_GAME.at(line.number)
        # A number that names no deal is a mistake, where other text may be a title.
        elif re.fullmatch(r"[#\s]*-?\d[\s\d,]*", whole):
            raise refusal
        elif _DAMAGED.fullmatch(whole) and not mentions:
            damaged = damaged or refusal
        if words or re.match(r"#\w*\d", line.comment):
            failure = failure or refusal
    if damaged or not mentions:
        raise (
            damaged
            or failure
            or Unreadable(
                gettext("There is nothing to import. Give a deal number, a link or the cards.")
            )
        )
    return _mentioned(mentions, lines, asked)


def _mentioned(
    mentions: list[_Mention], lines: list[Line], asked: Mapping[str, str]
) -> list[NamedGame]:
    """Those written as "game #617" or in a link come first, and then those nearest to the moves."""
    named = []
    for mention in sorted(mentions, key=lambda m: (-m.firm, -m.place))[:_MOST_MENTIONS]:
        line = lines[mention.place]
        if " " in mention.name:
            raise Problem.UNCLEAR_NUMBER.at(line.number, word=excerpt(mention.name))
        opening = _dealt(_deal_at(line, mention.name), line, lines, asked)
        named.append(_named(opening, lines, mention.place, mention.beside, wordy=mention.wordy))
    return _distinct(named)


def _named_below(lines: list[Line], title: int, asked: Mapping[str, str]) -> list[NamedGame]:
    """The game that a link or "Deal 617" names under the title. "#3" may only number a post."""
    for place, line in enumerate(lines[title + 1 : _LONGEST_PREAMBLE], start=title + 1):
        if link := _LINK.search(line.text):
            opening = _follow(link, line, lines, asked)
            return [_named(opening, lines, place, _beside_link(link))]
        if line.text[:1].isalpha():
            with suppress(deals.UnknownDeal):
                deal_id, beside = _split_deal_id(line)
                return [_named(_dealt(deal_id, line, lines, asked), lines, place, beside)]
        if line.words and not prose.is_prose(line.text):
            break
    return []


def _distinct(named: list[NamedGame]) -> list[NamedGame]:
    """Each game once, marked as a choice if there are several."""
    games: dict[Reading, NamedGame] = {}
    for each in named:
        games.setdefault(each.opening, each)
    _check_one_deal(named[0])
    choices = (Choice.NAMED_DEAL,) if len(games) > 1 else ()
    return [
        each._replace(opening=replace(each.opening, choices=choices)) for each in games.values()
    ]


def _check_one_deal(named: NamedGame) -> None:
    """Another deal may be mentioned below, but may not stand alone or have moves of its own."""
    other = None
    for line in named.rest:
        if other:
            if holds_moves(line):
                raise other
        elif _LINK.search(line.text) or re.match(r"#[\dF]|[A-Z]", _whole(line), re.IGNORECASE):
            try:
                deal_id, beside = _split_deal_id(line)
            except deals.UnknownDeal:
                deal_id, beside = "", line.text
            is_comment = not line.words and beside[:1].islower()
            names = (deal_id and not is_comment) or _LINK.search(line.text)
            if names and deal_id != named.opening.deal_id:
                other = Problem.ANOTHER_DEAL.at(line.number)
                if not beside or holds_moves(Line.of(line.number, beside)):
                    raise other


def _mentions(place: int, text: str) -> Iterator[_Mention]:
    if link := _OTHER_LINK.search(text):
        name, _, packed = unquote(link[1]).partition(":")
        beside = _beside_link(link, packed)
        yield _Mention(True, place, deals.before_punctuation(name), beside, len(text.split()) > 1)
        return
    for found in islice(_MENTION.finditer(text), _MOST_MENTIONS):
        wordy = not _TITLE.fullmatch(text[: found.start()][:_LONGEST_ID_TEXT])
        # Neither "my game 2nd time round" nor "this game 20 times" names a deal.
        counts = found["count"] or _ORDINAL.fullmatch(found["id"])
        if (counts and not (found["sign"] or found["bare"])) or (
            wordy and _NUMBERED_CELL.fullmatch(found[0])
        ):
            continue
        yield _Mention(bool(found["sign"]), place, found["id"], text[found.end("id") :], wordy)


def _beside_link(link: re.Match[str], packed: str = "") -> str:
    """The moves that a link holds, or else what follows it on its line."""
    if not packed and (moves := _LINKED_MOVES.search(unquote(link[0]))):
        packed = moves[1].replace("+", " ")
    packed = packed.rstrip(".,;:!?)]>\"'")
    has_moves = packed and "/solution/" not in link[0]
    return f"moves: {packed}" if has_moves else link.string[link.end() :]


def _named(
    opening: Reading, lines: list[Line], place: int, beside: str, *, wordy: bool = False
) -> NamedGame:
    line = lines[place]
    moves, remark = _moves_beside(line, beside)
    above = [each for each in lines[:place] if each.words and not _is_drawn(each)]
    check_titles([*above, Line.of(line.number, line.text.removesuffix(beside))] if wordy else above)
    titles = [each.number for each in above]
    # Prose that follows "#617" is a comment.
    is_comment = not line.words and (wordy or prose.is_prose(remark))
    if not is_comment and (wordy or not _TITLE.fullmatch(remark[:_LONGEST_ID_TEXT])):
        titles.append(line.number)
    return NamedGame(replace(opening, skipped=tuple(titles)), [moves, *lines[place + 1 :]])


def _is_drawn(line: Line) -> bool:
    heading = read_heading(line)
    return is_rule(line) or game_options.is_setting(line) or bool(heading and heading.is_empty)


def _whole(line: Line) -> str:
    return (line.text + line.comment).strip(' \t,;"')


def _opens_numbered_list(lines: list[Line], place: int) -> bool:
    """Whether "1. 3a" is a first move, and not deal 1."""
    first, second = (*(line.text.lstrip() for line in lines[place : place + 2]), "")[:2]
    return first.startswith(("1.", "1:")) and (place > 0 or second.startswith(("2.", "2:")))


def _spaced(line: Line) -> str:
    """The line with its comment, which is joined on again only inside a link."""
    in_link = "/" in line.text.rpartition(" ")[2]
    return f"{line.text}{'' if in_link else ' '}{line.comment}".strip()


def _starts_moves(line: Line, whole: str, mentions: list[_Mention]) -> bool:
    if not line.words:
        return False
    if re.fullmatch(r"[\d,]+", whole) and not is_move(whole):
        # Below a plain title of another deal, a bare number is a mistyped move.
        return any(not mention.wordy and mention.name != whole for mention in mentions)
    return holds_moves(line) or (whole[:1].isdigit() and not prose.is_prose(line.text))


def _dealt(deal_id: str, title: Line, lines: list[Line], asked: Mapping[str, str]) -> Reading:
    start = deals.deal(deal_id, game_options.of_named_game(lines, asked, title))
    return Reading(deal_id, start, (), start)


def _follow(
    link: re.Match[str], line: Line, lines: list[Line], asked: Mapping[str, str]
) -> Reading:
    kind, name = link[1].lower(), deals.before_punctuation(unquote(link[2]))
    if kind == "deal":
        return _dealt(_deal_at(line, name), line, lines, asked)
    if kind == "position":
        start = links.parse_position_code(name)
        reading = Reading(None, start, (), start)
    elif kind == "challenge":
        challenge = links.parse_challenge_code(name)
        reading = Reading(challenge.deal_id or None, challenge.start, (), challenge.start)
    else:
        replay = links.parse_replay_code(name)
        reading = Reading(replay.deal_id, replay.start, replay.turns, replay.position)
    game_options.of_named_game(lines, asked, line, coded=reading.start.variant)
    return reading


def _split_deal_id(line: Line) -> tuple[str, str]:
    """The Deal ID with which a line begins, and the rest of it. Raises `UnknownDeal`."""
    whole = _whole(line)
    try:
        return deals.parse_deal_id(whole.removesuffix(".")), ""
    except deals.UnknownDeal as error:
        failure = error
    words = re.sub(r"(?<=\d):(?=\w\w\w\w|\w[a-z])", ": ", whole, count=1).split()
    # With a space after it, "#" opens a comment, as in "# 3 ways to win".
    if words[:1] == ["#"] or not re.search(r"\d|^#?F", whole, re.IGNORECASE):
        raise failure
    for length in range(1, min(len(words), _LONGEST_NAME + 1)):
        name, beside = " ".join(words[:length]).rstrip(":,;."), " ".join(words[length:])
        try:
            deal_id = deals.parse_deal_id(name)
        except deals.UnknownDeal:
            continue
        following = words[length].strip(",;")
        # "11 982 by Ann" is not deal 11, nor "3 ways to win" deal 3, nor "37 3a" deal 37.
        if re.fullmatch(_MORE_DIGITS, following.lower()) or (is_move(name) and words[0][-1] != ":"):
            break
        if not name[0].isdigit() or unpack_moves(following) or following.startswith("#"):
            return deal_id, beside
    raise failure


def _deal_at(line: Line, name: str) -> str:
    try:
        return deals.parse_deal_id(name)
    except deals.UnknownDeal as error:
        raise _refusal(line, name, error) from None


def _refusal(line: Line, name: str, error: deals.UnknownDeal) -> Unreadable:
    """Text that is nothing like a Deal ID may have been meant as anything."""
    if not isinstance(error, deals.UnknownForm):
        return Unreadable(on_line(line.number, str(error)))
    problem = Problem.UNKNOWN_LINK if "://" in line.text else Problem.UNKNOWN_FORM
    return problem.at(line.number, word=excerpt(name))


def _moves_beside(line: Line, text: str) -> tuple[Line, str]:
    """What follows a deal on its own line: either moves, or a remark such as an author."""
    text_alone = text.lstrip(" \t:,;.").removeprefix("- ")
    if _SECOND_DEAL.fullmatch(text_alone):
        raise Problem.ANOTHER_DEAL.at(line.number)
    beside = Line.of(line.number, text_alone)
    if holds_moves(beside):
        return beside, ""
    if beside.words and not prose.is_prose(beside.text):
        mistyped = all(prose.opens_with_code(word.text) for word in beside.words[:2])
        if _MOVES_LABEL.match(beside.text) or (
            mistyped and not _SHORT_REMARK.fullmatch(beside.text)
        ):
            return beside, ""
        if prose.lists_moves(beside.text) or prose.mentions_move(beside.text):
            raise Problem.MOVES_IN_WORDS.at(line.number)
    return Line(line.number, ""), beside.text
