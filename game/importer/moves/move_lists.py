"""The moves below a deal or a board. Each form has a reader, and a line is offered to each."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile

from game.formats.cards import read_card
from game.formats.errors import Unreadable, check_move_count
from game.formats.moves import ARROW, pile_pattern
from game.importer import game_options
from game.importer.boards import finder
from game.importer.errors import Problem, excerpt
from game.importer.moves.instructions import ShownBoard
from game.importer.moves.playback import WrittenMove
from game.importer.moves.spelled_out import NoSuchPile, Sentence, opens_with_sentence, read_sentence
from game.importer.reading import Choice
from game.importer.text import prose
from game.importer.text.headings import read_heading
from game.importer.text.lines import Line
from game.importer.text.tokens import is_move, is_rule, is_surely_move, unpack_moves
from game.rules.variants import USUAL, Variant

_LABEL = re.compile(
    r"\s*(?:moves?|solution|step)\s*(?:(?:\d{1,4}(?: ?- ?\d{1,4})?\s*)?:|$)", re.IGNORECASE
)
_INTRODUCTION = re.compile(r"([^:]{1,200}):(?!//|\d\d\b(?<=\d:\d\d))")
_ANNOUNCES_MOVES = re.compile(r"\b(?:solution|move|went|began|played|try|tried)\b", re.IGNORECASE)
_BULLET = re.compile(r"\s*[-*\u2022]\s+")
_COUNTER = re.compile(r"\s*(\d{1,4})[.):]\s*")
_NUMBERED_MOVE = re.compile(r"(\d{1,4})[.):](.*)")
_ASIDE = re.compile(r"\(([^()]{1,200})\)|\{([^{}]{1,200})\}")
_REMARK_MARKS = ("-", "--", "//", "<-", "<--")
_HIDDEN_MOVE = re.compile(r"#[1-8a-dh](?!\S)", re.IGNORECASE)
_SOLVER_REMARK = re.compile(
    r"\s*(?:This game is solve?able|I could not solve this game|Iterations count exceeded"
    r"|Total number of states checked is \d+|This scan generated \d+ states)\.?",
    re.IGNORECASE,
)
_LONGEST_BOARD = 30  # Lines.
_MOST_BOARDS = 400
_MOST_SKIPPED = 500


@dataclass
class MoveList:
    variant: Variant = USUAL
    moves: list[tuple[WrittenMove, Sentence | None]] = field(default_factory=list)
    skipped: list[int] = field(default_factory=list)
    boards_shown: int = 0
    in_rows: bool = False
    row: int = 0
    lines: int = 0
    """How many lines have held moves."""

    @property
    def number(self) -> int:
        """That of the next move."""
        return len(self.moves) - self.boards_shown + 1

    @property
    def is_from_solver(self) -> bool:
        """Freecell Solver's sentences count piles from 0, and leave no move unwritten."""
        return any(said and said.length and "stack" in m.text.lower() for m, said in self.moves)

    @property
    def countings(self) -> dict[Choice | None, int]:
        """The numbers that the first pile may have. The usual one leads, and needs no mention."""
        named = [m.text.lower() for m, said in self.moves if said and said.numbers_piles]
        if not named:
            return {None: 0}
        from_zero = not any("col" in text for text in named) and any(
            re.search(r"stack|freecell \d", text) for text in named
        )
        return {None: 0, Choice.FROM_ONE: 1} if from_zero else {None: 1, Choice.FROM_ZERO: 0}

    def written(self, first: int) -> list[WrittenMove]:
        """Raises `Refused` if, with the piles counted from `first`, a move names none."""
        written = []
        for number, (move, sentence) in enumerate(self.moves, start=1):
            try:
                written.append(
                    move._replace(instruction=sentence.instruction(first, self.variant))
                    if sentence
                    else move
                )
            except NoSuchPile as error:
                facts = {"number": number, "word": excerpt(str(error))}
                raise Problem.NO_SUCH_PILE.at(move.line, **facts) from None
        return written

    def add(self, text: str, line: Line, sentence: Sentence | None = None) -> None:
        check_move_count(self.number)
        self.moves.append((WrittenMove(text, line.number), sentence))


def read_moves(lines: Sequence[Line], variant: Variant) -> MoveList:
    """Raises `Unreadable` at the first line that is neither moves nor prose."""
    found, place = MoveList(variant), 0
    doubt: Unreadable | None = None
    while place < len(lines):
        line, place = lines[place], place + 1
        if line.comment and _hides_move(found, line):
            raise Problem.NOT_A_MOVE.at(
                line.number, number=found.number, word=excerpt(line.comment)
            )
        if not line.words or _says_nothing(line):
            continue
        if len(found.skipped) > _MOST_SKIPPED:
            raise Problem.TOO_MANY_WORDS.at(line.number, most=_MOST_SKIPPED)
        below = lines[place : place + 2]
        if _read_line(found, line, below):
            found.lines += 1
            if doubt and found.moves and found.moves[-1][0].line == line.number:
                raise doubt
        elif _is_board(lines, place - 1) and found.boards_shown < _MOST_BOARDS:
            place = _take_board(found, lines, place - 1)
        elif _is_remark(found, line, below):
            found.skipped.append(line.number)
            # "Then try 2b" may end a post, but it may be one of any moves that it touches.
            if prose.mentions_move(line.text):
                doubt = doubt or _not_a_sentence(found, line)
                if found.moves and found.moves[-1][0].line == line.number - 1:
                    raise doubt
        else:
            raise _typo_in(found, line)
    return found


def holds_moves(line: Line) -> bool:
    """Whether a line would be read as the first of a list."""
    found = MoveList()
    return _read_line(found, line, ()) and bool(found.moves)


def check_titles(titles: Iterable[Line]) -> None:
    """Words above a deal or a board are skipped, but moves there would be lost."""
    for line in titles:
        if prose.lists_moves(line.text) or (prose.mentions_move(line.text) and holds_moves(line)):
            raise Problem.MOVES_WITHOUT_GAME.at(line.number)


def _hides_move(found: MoveList, line: Line) -> bool:
    """A "#" typed for the 3 of "3a" would make a comment of the rest of the line."""
    if not _HIDDEN_MOVE.match(line.comment) or line.comment == f"#{found.number}":
        return False
    return holds_moves(line) if line.words else bool(found.moves)


def _says_nothing(line: Line) -> bool:
    if is_rule(line) or game_options.is_setting(line) or _SOLVER_REMARK.fullmatch(line.text):
        return True
    heading = read_heading(line)
    return bool(heading and not heading.home and heading.is_empty)


def _read_line(found: MoveList, line: Line, below: Sequence[Line]) -> bool:
    if not found.in_rows and all(is_move(word.text, found.variant) for word in line.words):
        for word in line.words:
            found.add(word.text.lower(), line)
        return True
    if _numbered_row(found, line, below):
        return True
    text = line.text
    if label := _LABEL.match(text) or _BULLET.match(text):
        text = text[label.end() :]
    if _standard(found, line, text) or _sentences(found, line, text):
        return True
    if not (introduced := _introduced(text)):
        return False
    if read := _standard(found, line, introduced) or _sentences(found, line, introduced):
        found.skipped.append(line.number)
    return read


def _introduced(text: str) -> str:
    """What must be moves in a line such as "This is how I began: 3a 32 7b"."""
    lead = _INTRODUCTION.match(text)
    if not lead or not prose.is_prose(lead[1]):
        return ""
    rest = text[lead.end() :]
    words = [word.text for word in Line(0, rest).words]
    if not words or prose.is_prose(rest):
        return ""
    # Neither "Score: 52" nor "Still buried: 7H 2C" is a list of moves.
    is_fact = all(map(read_card, words)) or (
        len(words) == 1 and not unpack_moves(words[0])[1:] and not is_surely_move(words[0])
    )
    return "" if is_fact and not _ANNOUNCES_MOVES.search(lead[1]) else rest


def _numbered_row(found: MoveList, line: Line, below: Sequence[Line]) -> bool:
    """A move's number, the move, and then anything, as in "1|2a|7H|f|"."""
    words = [word.text for word in line.words]
    is_numbered = len(words) > 1 and words[0].isdecimal() and len(words[0]) <= 4
    if not (is_numbered and is_move(words[1], found.variant)):
        return False
    # A list printed in two halves, side by side, has more moves on the line.
    if any(map(is_surely_move, words[2:])):
        return False
    number = int(words[0])
    if found.in_rows and number != found.row + 1:
        raise Problem.OUT_OF_ORDER.at(line.number, number=found.row + 1)
    if not found.in_rows and (found.moves or not _opens_rows(line, words, below)):
        return False
    found.in_rows, found.row = True, number
    found.add(words[1].lower(), line)
    return True


def _opens_rows(line: Line, words: list[str], below: Sequence[Line]) -> bool:
    number, others = int(words[0]), words[2:]
    # "1 3a 32 7b" is a line of moves whose first has lost a character.
    if number > 1 or (all(map(unpack_moves, others)) and not all(map(read_card, others))):
        return False
    goes_on = any(each.words and each.words[0].text == str(number + 1) for each in below)
    return goes_on or bool(re.search(r"[|\t]", line.text))


def _standard(found: MoveList, line: Line, text: str) -> bool:
    """Standard notation, spaced, packed or numbered, and any remark that follows it."""
    bare = _ASIDE.sub(_without_prose, text)
    spaced = line.with_text(_spaced_move(found.variant).sub(r"\1\2", bare))
    moves: list[str] = []
    remark = ""
    for place, word in enumerate(spaced.words):
        last, token = place + 1 == len(spaced.words), word.text
        # In a numbered list, "12." counts the move after it, or else the line.
        counts = [found.number + len(moves), *([found.lines + 1] if place == 0 else [])]
        counter = _NUMBERED_MOVE.fullmatch(token)
        if counter and int(counter[1]) in counts and (counter[2] or not last):
            token = counter[2]
        if not token:
            continue
        if unpacked := unpack_moves(token.rstrip(".!") if last else token, found.variant):
            moves += unpacked
            continue
        remark = spaced.text[word.start :]
        break
    if (remark and not _may_follow(moves, remark)) or (bare != text and not moves):
        return False
    if found.in_rows and moves:
        raise Problem.OUT_OF_ORDER.at(line.number, number=found.row + 1)
    for move in moves:
        found.add(move.lower(), line)
    if remark or bare != text:
        found.skipped.append(line.number)
    return True


@cache
def _spaced_move(variant: Variant) -> re.Pattern[str]:
    pile, to = pile_pattern(variant), f"(?:{ARROW}|(?<= )to(?= ))"
    return re.compile(rf"(?<![^\s,;])({pile}) ?{to} ?({pile}|[hfr])(?![^\s,;.])", re.IGNORECASE)


def _without_prose(aside: re.Match[str]) -> str:
    return " " if prose.is_prose(aside[1] or aside[2]) else aside[0]


def _may_follow(moves: list[str], remark: str) -> bool:
    """Whether the rest of a line is surely no move. One odd word may be a mistyped one."""
    first, *others = remark.split()
    if not moves or not prose.is_prose(remark):
        return False
    if first in _REMARK_MARKS:
        return True
    several = len(moves) > 1 and not all(map(read_card, moves))
    clean = not any(prose.opens_with_code(word) for word in (first, *others))
    return several and bool(others) and clean


def _sentences(found: MoveList, line: Line, text: str) -> bool:
    counter = _COUNTER.match(text)
    if counter and int(counter[1]) in (found.number, found.lines + 1):
        text = text[counter.end() :]
    bare = _ASIDE.sub(_without_prose, text)
    parts = [part.strip() for part in re.split(r"[,;]|\. ", bare) if part.strip(" .")]
    sentences = list(takewhile(bool, map(read_sentence, parts)))
    if not parts or len(sentences) < len(parts):
        return False
    for part, sentence in zip(parts, sentences, strict=True):
        found.add(" ".join(part.split()), line, sentence)
    if bare != text:
        found.skipped.append(line.number)
    return True


def _is_board(lines: Sequence[Line], place: int) -> bool:
    ahead = list(lines[place : place + _LONGEST_BOARD])
    return finder.starts_board(lines[place]) and finder.shows_board(ahead)


def _take_board(found: MoveList, lines: Sequence[Line], place: int) -> int:
    proposals = finder.propose_boards(lines, place, found.variant)
    shown = ShownBoard(tuple(proposal.opening.start for proposal in proposals))
    found.moves.append((WrittenMove("a board", lines[place].number, shown), None))
    found.boards_shown += 1
    return max(place + 1, proposals[0].end)


def _is_remark(found: MoveList, line: Line, below: Sequence[Line]) -> bool:
    if prose.is_forum_stamp(line.text) or (not found.moves and _heads_rows(line, below)):
        return True
    if not prose.is_prose(line.text) or _introduced(line.text) or _shows_cells(line):
        return False
    if below and prose.is_like(line.text, below[0].text) and not holds_moves(below[0]):
        return False
    text = line.text[counter.end() :] if (counter := _COUNTER.match(line.text)) else line.text
    if opens_with_sentence(text):
        return False
    if not prose.opens_with_code(text):
        return True
    # "7H is the trouble" may end a post, but in a list it may be a move in unknown words.
    above = bool(found.moves) and found.moves[-1][0].line == line.number - 1
    in_list = bool(counter) or (bool(found.moves) and any(map(holds_moves, below[:1])))
    first = text.split()[0]
    return not (in_list or is_surely_move(first) or (above and is_move(first)))


def _heads_rows(line: Line, below: Sequence[Line]) -> bool:
    numbered = any(word.text == "1" for each in below for word in each.words[:1])
    plain = not any(map(str.isdigit, line.text)) and not any(read_card(w.text) for w in line.words)
    return plain and (numbered or "|" in line.text)


def _shows_cells(line: Line) -> bool:
    heading = read_heading(line)
    return bool(heading and any(read_card(word.text) for word in heading.words))


def _not_a_sentence(found: MoveList, line: Line) -> Unreadable:
    whole = excerpt(line.text.strip(), longest=60)
    return Problem.NOT_A_MOVE.at(line.number, number=found.number, word=whole)


def _typo_in(found: MoveList, line: Line) -> Unreadable:
    if _shows_cells(line):
        return Problem.PART_OF_A_BOARD.at(line.number)
    label = _LABEL.match(line.text) or _BULLET.match(line.text)
    text = _spaced_move(found.variant).sub(r"\1\2", line.text[label.end() if label else 0 :])
    text = _introduced(text) or text
    words = [word.text for word in line.with_text(text).words]
    in_words = any(word.isalpha() and prose.is_term(word) for word in words)
    if not words or opens_with_sentence(text) or (in_words and not prose.lists_moves(text)):
        return _not_a_sentence(found, line)
    if found.in_rows and len(words) > 1 and words[0].isdecimal():
        words = words[1:]
    if prose.lists_moves(text) and prose.is_prose(" ".join(words[:2])):
        return Problem.MOVES_IN_WORDS.at(line.number)
    number = found.number
    for word in words[:-1]:
        if not (moves := unpack_moves(word, found.variant)) and not _COUNTER.fullmatch(word):
            return Problem.NOT_A_MOVE.at(line.number, number=number, word=excerpt(word))
        number += len(moves)
    if unpack_moves(words[-1].rstrip(".!"), found.variant):
        return Problem.OUT_OF_ORDER.at(line.number, number=found.number)
    return Problem.NOT_A_MOVE.at(line.number, number=number, word=excerpt(words[-1]))
