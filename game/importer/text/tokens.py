"""Telling cards from moves. Many words, such as ``5h`` and ``ad``, could be either."""

import re

from game.formats.cards import read_card
from game.formats.moves import move_pattern
from game.importer.text.lines import Line
from game.rules.variants import USUAL, Variant

FENCE = "```"

# The words with which a move is spelled out.
VERBS = ("move", "put", "play", "send")
VERB = "|".join(VERBS)
COLUMN_WORD = "column|col|stack|cascade|pile|tableau"
CELL_WORD = "freecell|free cell|cell|reserve|temp|free|fc"
HOME_WORD = "foundations?|home|out"
TO_WORD = "to|onto|on|into"
_MOVE_WORDS = f"{VERB} {COLUMN_WORD} {CELL_WORD} {TO_WORD} foundation foundations home out from"
VOCABULARY = frozenset(re.findall(r"\w+", _MOVE_WORDS)) | {"card", "cards", "empty"}

_GAP = re.compile(r"[-*._]{1,3}|[(<]?(?:empty|none)[)>]?", re.IGNORECASE)
_RULE = re.compile(r"[-=_*~+:|,;\s\u2500-\u257f]+")


def is_move(word: str, variant: Variant = USUAL) -> bool:
    """Until the game is known, only the usual piles count, or "be" and "90" would be moves."""
    return bool(move_pattern(variant).fullmatch(word))


def is_surely_card(word: str) -> bool:
    return read_card(word) is not None and not is_move(word)


def is_surely_move(word: str) -> bool:
    """Whether a move is neither a card, nor a number, nor a word."""
    return is_move(word) and not (word.isdigit() or word.isalpha() or read_card(word))


def is_gap(word: str) -> bool:
    """Whether a word stands for a place with no card in it."""
    return bool(_GAP.fullmatch(word))


def is_rule(line: Line) -> bool:
    """Whether a line is only drawn: a row of dashes, or the fence round a block of code."""
    text = line.text.strip()
    drawn = _RULE.fullmatch(text) and len(re.sub(r"[:|,;\s]", "", text)) > 1
    return bool(drawn) or text.startswith(FENCE)


def unpack_moves(word: str, variant: Variant = USUAL) -> list[str]:
    """The moves of a word such as "2r5r7h", or none unless all of it is moves."""
    if is_move(word, variant):
        return [word]
    moves = [found[0] for found in move_pattern(variant).finditer(word)]
    whole = sum(map(len, moves)) == len(word)
    # Some words, such as "dada", are made of moves by chance.
    return moves if whole and not word.isalpha() else []
