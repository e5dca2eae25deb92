"""Telling the words around a game, which are skipped, from a mistyped part of it.

A typo spoils one word. So a line that mentions cards, moves or piles is prose only
if at least two of its words have nothing to do with them, or it opens as a sentence does.
"""

import re
from collections import Counter
from difflib import get_close_matches
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby

from game.formats.cards import RANK_NAMES, SUIT_NAMES, SUIT_SPELLINGS, read_card
from game.formats.moves import move_pattern
from game.importer.text.tokens import VERBS, VOCABULARY, is_move, is_surely_move, unpack_moves

_TOKEN = re.compile(r"[^\s,;|]+")
_PART = re.compile(rf"(?:[^\W_]|[{''.join(SUIT_SPELLINGS)}])+")
# Unless it is an address or a Deal ID, a word with a digit or an arrow may be several in one.
_JOINED = re.compile(r"(?!.*(?:://|www\.|\w@\w)|F\w{4}-\w{5}-).*[\d>\u2190-\u21ff]", re.IGNORECASE)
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
_COUNT = re.compile(
    r"\b\d{1,9}[ -](?:moves?|steps?|turns?|(?:free ?)?cells?|states|tries|try|seconds|minutes)\b"
    r"|(?<![a-z])[a-z]{3,20}(?<!move)(?<!step): ?\d{1,9}\W{0,3}$",
    re.IGNORECASE,
)
_REAL_WORD = re.compile(r"(?=[a-z]{0,2}[aeiou])[a-z]{3}|[a-z]{4}|[^\W\d_a-z]", re.IGNORECASE)
_ORDINARY_NUMBER = re.compile(
    r"#?\d+(?:st|nd|rd|th|[ap]m)|#\d+|\d+(?:[:/.-]\d+){1,2}%?|\d+%|\d{3,}"
)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b\.?"
)
_FORUM_STAMP = re.compile(
    rf"\b(?:\d\d?(?:st|nd|rd|th)?[ .-]{{1,2}}{_MONTH}(?:[ -]\d\d\b)?|{_MONTH} \d\d?"
    r"|(?=[\d/.-]{0,9}[09])\d{1,4}(?:[/.-]\d{1,4}){2}|\d\d?:\d\d ?[ap]m|\d\d? ?[a-z]{1,7} ago"
    r"|page \d+(?: of \d+)?|\d+ (?:repl(?:y|ies)|(?:answer|comment|like|point|post|view|vote)s?)"
    # Before any other word, 83 could be a move, and before a short one, 3 could be a column.
    r"|(?![1-8]{2} )\d[\d,.]{0,9}k? (?=[^\W\d]{6}|[^\W\d]{3,4}s\b))",
    re.IGNORECASE,
)
_CARD_GOES = re.compile(r"\b(?:10|[2-9ATJQK])[CDHS♣♦♥♠](?: \w+)? (?:in|on)?to\b")
# "Played 83 games" counts, where "play 83" and "4 freecell" move.
_SAYS_TO_PLAY = re.compile(
    r"\b(?:play(?:ed)?|next|first|then):? [1-8][1-8a-dh]\b(?![.,:/%-]\d| [a-z]+s\b)"
    r"|^\W*[2-8] (?:free ?)?cell\W*$",
    re.IGNORECASE,
)
_LONGEST_RUN = 2
_MOST_CARDS = 4
_MOST_JUDGED = 1000  # Characters of a line.


class _Kind(Enum):
    CODE = auto()
    """A card, a move, or what could be either with a typo in it."""
    TERM = auto()
    """A word with which moves are spelled out."""
    OTHER = auto()
    NEUTRAL = auto()


def is_prose(text: str) -> bool:
    if _WHOLE_REMARK.fullmatch(text[:_MOST_JUDGED].strip()) or is_forum_stamp(text):
        return True
    if _SAYS_TO_PLAY.search(text[:_MOST_JUDGED]):
        return False
    words = _words(_COUNT.sub("some tally", text[:_MOST_JUDGED]))
    kinds = Counter(map(_kind, words))
    codes, terms, others = kinds[_Kind.CODE], kinds[_Kind.TERM], kinds[_Kind.OTHER]
    if not any(_REAL_WORD.search(word) for word in words) or lists_moves(text):
        return False
    if any(len(list(run)) > _MOST_CARDS for card, run in groupby(words, _is_card) if card):
        return False
    if others == 1 and codes <= 1 and terms <= 3 and _opens_sentence(words):
        return True
    return (others > 0 and not codes and terms < 2) or (others >= 2 and others + terms > codes)


def is_forum_stamp(text: str) -> bool:
    """Whether its only numbers are dates and counts, such as a forum prints beside a post."""
    rest, stamps = _FORUM_STAMP.subn(" ", text) if len(text) <= _MOST_JUDGED else (text, 0)
    return bool(stamps) and {_Kind.CODE, _Kind.TERM}.isdisjoint(map(_kind, _words(rest)))


def lists_moves(text: str) -> bool:
    """Whether there are more moves than a remark would mention: three in a row, or plain ones."""
    words = [word for word in _words(text) if word != "then" and any(map(str.isalnum, word))]
    runs = groupby(words, lambda word: _kind(word) is _Kind.CODE)
    for run in (list(run) for coded, run in runs if coded):
        moves = [move for word in run for move in _moves_in(word)]
        if len(moves) > _LONGEST_RUN and not all(map(read_card, moves)):
            return True
    # Apart, numbers and words such as "ad" are too common to count.
    moves = [move for move in words if is_move(move) and not (move.isdigit() or move.isalpha())]
    return len(moves) > _LONGEST_RUN and not all(map(read_card, moves))


def is_like(text: str, other: str) -> bool:
    """Whether two lines begin alike and each names a card or a move, as the steps of a list do."""
    leads = set()
    for words in (_words(text), _words(other)):
        if not any(is_surely_move(word) or _is_card(word) for word in words):
            return False
        leads.add("" if _kind(words[0]) is _Kind.CODE else words[0])
    return len(leads) == 1 and not 0 < len(leads.pop()) <= len("the")


def opens_with_code(text: str) -> bool:
    """Whether the first word is a card or a move, or could be a mistyped one."""
    return any(_kind(word) is _Kind.CODE for word in _words(_COUNT.sub("tally", text[:80]))[:1])


def is_term(word: str) -> bool:
    """Whether a word could join or number the cards of a written move."""
    return word.lower() in VOCABULARY or word.isdigit() or not any(map(str.isalnum, word))


def mentions_move(text: str) -> bool:
    sends_card = _CARD_GOES.search(text) and not text.endswith("?")
    return bool(sends_card) or any(map(is_surely_move, _words(text)))


def _opens_sentence(words: list[str]) -> bool:
    """As in "Stuck on 7H", whose one other word no typo could have made."""
    first = words[0]
    if not (len(first) > 3 and first.isalpha() and first.istitle() and _kind(first) is _Kind.OTHER):
        return False
    moves = (word for word in words if unpack_moves(word) and not read_card(word))
    return not any(moves) and not get_close_matches(first.lower(), _OPENERS, 1, 0.7)


def _is_card(word: str) -> bool:
    return _kind(word) is _Kind.CODE and bool(read_card(word))


def _moves_in(word: str) -> list[str]:
    """The moves of a word, even of packed ones with a typo among them."""
    moves = [found[0] for found in move_pattern().finditer(word)]
    return moves if 4 * sum(map(len, moves)) >= 3 * len(word) else []


def _words(text: str) -> list[str]:
    words = []
    for token in _TOKEN.findall(text):
        word = token.strip(_PUNCTUATION)
        is_whole = not _JOINED.match(word) or is_move(word) or read_card(word)
        words += [word] if is_whole or _ORDINARY_NUMBER.fullmatch(word) else _PART.findall(word)
    return list(filter(None, words))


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
    return _Kind.CODE if is_code or _is_typo(word) else _Kind.OTHER


def _is_typo(word: str) -> bool:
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
