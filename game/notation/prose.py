"""Telling the words around a game, which are skipped, from a mistyped part of it.

A slip of the hand spoils one word. So a line that mentions cards, moves or piles is prose only
if at least two of its words have nothing to do with them, or it opens as a sentence does.
"""

from __future__ import annotations

import re
from collections import Counter
from difflib import get_close_matches
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby

from game.notation.cards import RANK_NAMES, SUIT_NAMES, SUIT_SPELLINGS, read_card
from game.notation.sentences import VERBS, VOCABULARY
from game.notation.words import is_move, is_surely_move, unpack_moves

_TOKEN = re.compile(r"[^\s,;|]+")
_PUNCTUATION = "!\"'()*.:<>?[]_`{}\u2018\u2019\u201c\u201d"
_FILLERS = ("a", "an", "of", "the")
_CARD_WORDS = RANK_NAMES.keys() | SUIT_NAMES.keys()
_OPENERS = [*VERBS, *map(str.lower, RANK_NAMES)]
_SHORT_WORDS = re.compile(
    r"i|a[dhmst]|and|b[ey]|bad|d[ao]|did|gg|go|h[aei]|had|has|i[fnst]|m[ey]|no|o[hkr]|re|so"
    r"|us|we|was|add|ask|fc|ms|ps",
    re.IGNORECASE,
)
_WHOLE_REMARK = re.compile(r"\W*(?:hi|ok|gg|thx|[:;]-?[()DP])\W*|[^!-~]+", re.IGNORECASE)
_TALLY = re.compile(
    r"\b\d{1,9}[ -](?:moves?|steps?|turns?|(?:free ?)?cells?|states|tries|try|seconds|minutes)\b"
    r"|(?<![a-z])[a-z]{3,20}(?<!move)(?<!step): ?\d{1,9}\W{0,3}$",
    re.IGNORECASE,
)
_REAL_WORD = re.compile(r"(?=[a-z]{0,2}[aeiou])[a-z]{3}|[a-z]{4}|[^\W\d_a-z]", re.IGNORECASE)
_ORDINARY_NUMBER = re.compile(r"#?\d+(?:st|nd|rd|th|[ap]m)|#\d+|\d+(?:[:/.-]\d+){1,2}|\d{3,}")
_LONGEST_RUN = 2
_MOST_JUDGED = 1000  # Characters of a line.


class _Kind(Enum):
    CODE = auto()
    """A card, a move, or what could be either with a slip in it."""
    TERM = auto()
    """A word with which moves are spelled out."""
    OTHER = auto()
    NEUTRAL = auto()


def is_prose(text: str) -> bool:
    if _WHOLE_REMARK.fullmatch(text[:_MOST_JUDGED].strip()):
        return True
    words = _words(_TALLY.sub("some tally", text[:_MOST_JUDGED]))
    kinds = Counter(map(_kind, words))
    codes, terms, others = kinds[_Kind.CODE], kinds[_Kind.TERM], kinds[_Kind.OTHER]
    if not any(_REAL_WORD.search(word) for word in words) or lists_moves(text):
        return False
    if others == 1 and codes <= 1 and terms <= 3 and _opens_sentence(words):
        return True
    return (others > 0 and not codes and terms < 2) or (others >= 2 and others + terms > codes)


def lists_moves(text: str) -> bool:
    """Whether there are more moves in a row than a remark would mention."""
    for coded, group in groupby(_words(text), lambda word: _kind(word) is _Kind.CODE):
        moves = [move for word in group for move in unpack_moves(word)] if coded else []
        if len(moves) > _LONGEST_RUN and not all(map(read_card, moves)):
            return True
    return False


def opens_with_code(text: str) -> bool:
    """Whether the first word is a card or a move, or could be a mistyped one."""
    return any(_kind(word) is _Kind.CODE for word in _words(_TALLY.sub("tally", text[:80]))[:1])


def is_term(word: str) -> bool:
    """Whether a word could join or number the cards of a written move."""
    return word.lower() in VOCABULARY or word.isdigit() or not any(map(str.isalnum, word))


def mentions_move(text: str) -> bool:
    return any(map(is_surely_move, _words(text)))


def _opens_sentence(words: list[str]) -> bool:
    """As in "Stuck on 7H", whose one other word no slip could have made."""
    first = words[0]
    if not (len(first) > 3 and first.isalpha() and first.istitle() and _kind(first) is _Kind.OTHER):
        return False
    moves = (word for word in words if unpack_moves(word) and not read_card(word))
    return not any(moves) and not get_close_matches(first.lower(), _OPENERS, 1, 0.7)


def _words(text: str) -> list[str]:
    tokens = _TOKEN.findall(text[:_MOST_JUDGED])
    return [word for token in tokens if (word := token.strip(_PUNCTUATION))]


@lru_cache(maxsize=1024)
def _kind(word: str) -> _Kind:
    is_code = is_move(word) or read_card(word)
    if word.lower() in _FILLERS:
        return _Kind.NEUTRAL
    if _SHORT_WORDS.fullmatch(word) and not (is_code and word.isupper()):
        return _Kind.OTHER
    if word.lower() in VOCABULARY or word.upper() in _CARD_WORDS:
        return _Kind.TERM
    if not is_code and (_ORDINARY_NUMBER.fullmatch(word) or not any(map(str.isalnum, word))):
        return _Kind.NEUTRAL
    return _Kind.CODE if is_code or _is_slip(word) else _Kind.OTHER


def _is_slip(word: str) -> bool:
    if not any(c.isascii() or c in SUIT_SPELLINGS for c in word):
        return False
    if len(word.replace("-", "")) <= 2:
        return True
    if digits := sum(map(str.isdigit, word)):
        return len(word) <= 5 or (word.isalnum() and 3 * digits >= len(word))
    # "Dan" is a name, though "dan" could be "da" with a letter too many.
    if len(word) > 3 or word.istitle():
        return False
    shorter = (word[1:], word[::2], word[:2])
    return any(is_move(each) or (not word.islower() and read_card(each)) for each in shorter)
