"""Reads a batch of numbered actions. Whatever is wrong with it is said in plain words."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils import timezone

from game.formats import length_guard
from game.language import Message, either, gettext
from game.play import addresses
from game.play.history import MAX_TURNS, TURNS, DamagedHistory, Game
from game.play.settings import CHOICES
from game.rules import Move
from game.rules.cards import BY_CODE, DECK, Card
from game.rules.position import PILES
from game.storage.saves import GAME_ID
from game.table import actions
from game.table.batches.origin import Origin, read_origin
from game.table.pipeline import Action, Table
from game.web import forms
from game.web.forms import UNKNOWN_GAME, BoardInputs, Malformed
from game.web.reply import Reply

MOST_ACTIONS = 200

_MINUTE, _LONGEST_WAIT = 60, 400 * 24 * 60 * 60
"""In seconds."""
_LONGEST_LIST = 200 * MOST_ACTIONS
_NUMBER = re.compile(r"[0-9]{1,15}")
_LONGEST_HISTORY = 5 * MAX_TURNS + 4 * len(DECK)
"""Four characters a move, one more a turn, and every card sent home by auto-play."""
_PLAIN: dict[str, Action] = {
    "undo": actions.undo,
    "redo": actions.redo,
    "restart": actions.restart,
    "finish": actions.finish,
    # New game, from the browser's own stock. The board's link is put on the table with no move.
    "deal": lambda table: Reply(game=replace(table.game)),
}
_BAD_HISTORY = Message("The fields “turns” and “cursor” are not moves of this game.")


class History(NamedTuple):
    """A game's history as a page tells it, which is believed only once it has been played."""

    turns: str
    cursor: int

    def is_that_of(self, game: Game) -> bool:
        return self == (game.turns, game.cursor)

    def played_from(self, start: Game) -> Game:
        if self.is_that_of(start):
            return start
        game = replace(start, turns=self.turns)
        length_guard.check(game.all_moves)
        found = game if self.cursor == 0 else None
        try:
            while game.can_redo:
                game = game.redo()
                found = game if game.cursor == self.cursor else found
        except DamagedHistory:
            found = None
        if found is None:
            raise Malformed(_BAD_HISTORY())
        return found


class Batch(NamedTuple):
    inputs: BoardInputs
    origin: Origin
    sender: str
    first: int
    last: int
    plays: dict[int, Action]
    """The actions on the board, by their numbers."""
    settings: dict[int, tuple[str, str]]
    """The name and value of each change of setting, by its number."""
    history: History | None
    """The game's history before the first action, if the page sent it."""
    aside: bool
    """Whether a page that shows another game is passing it on."""
    played_at: datetime | None
    """When its first action was made, if that was more than a moment ago."""

    @property
    def named(self) -> str:
        """The ID that the game on screen has, or will have from its first move."""
        return self.inputs.game if self.inputs.revision else self.inputs.visit

    def chosen(self, done: int, through: int) -> dict[str, str]:
        return dict(each for number, each in self.settings.items() if done < number <= through)


def read_batch(fields: QueryDict) -> Batch:
    inputs, sender = forms.board_inputs(fields), forms.text(fields, "sender")
    if not GAME_ID.fullmatch(sender):
        raise Malformed(gettext("The field “sender” must be 1 to 32 letters and digits."))
    first, listed = _number(fields, "first", least=1), _listed(fields)
    plays, settings = {}, {}
    for number, action in enumerate(listed, first):
        if _word(action, "do") == "set":
            settings[number] = _setting(action)
        else:
            plays[number] = _play(action)
    origin = read_origin(forms.text(fields, "origin", addresses.LONGEST))
    if not inputs.revision:
        inputs = inputs._replace(game=addresses.playable_today(inputs.game))
    last, history, aside = first + len(listed) - 1, _history(fields), "aside" in fields
    batch = Batch(
        inputs, origin, sender, first, last, plays, settings, history, aside, _played_at(fields)
    )
    if not GAME_ID.fullmatch(batch.named):
        raise Malformed(UNKNOWN_GAME())
    return batch


def _number(fields: QueryDict, name: str, least: int) -> int:
    value = forms.text(fields, name)
    if _NUMBER.fullmatch(value) and int(value) >= least:
        return int(value)
    raise Malformed(
        gettext("The field “{name}” must be a whole number from {least}.", name=name, least=least)
    )


def _played_at(fields: QueryDict) -> datetime | None:
    """Only a long wait counts, as the page knows the server's time only to a few seconds."""
    if "played" not in fields:
        return None
    waited = timezone.now().timestamp() - (played := _number(fields, "played", least=0) / 1000)
    return datetime.fromtimestamp(played, UTC) if _MINUTE < waited < _LONGEST_WAIT else None


def _listed(fields: QueryDict) -> list[Any]:
    text = forms.text(fields, "actions", _LONGEST_LIST)
    try:
        listed = json.loads(text)
    except (ValueError, RecursionError):
        listed = None
    if isinstance(listed, list) and 0 < len(listed) <= MOST_ACTIONS:
        return listed
    raise Malformed(
        gettext(
            "The field “actions” must be a JSON list of 1 to {most} actions.", most=MOST_ACTIONS
        )
    )


def _word(action: Any, key: str) -> str:
    value = action.get(key) if isinstance(action, dict) else None
    return value if isinstance(value, str) else ""


def _setting(action: Any) -> tuple[str, str]:
    name, value = _word(action, "name"), _word(action, "value")
    # Whether to save at all is chosen on the settings page, which also sets its cookie.
    if name == "saving" or name not in CHOICES:
        raise Malformed(gettext("An action “set” must name a setting, other than “saving”."))
    if value not in CHOICES[name]:
        raise Malformed(gettext("The setting “{name}” has no such value.", name=name))
    return name, value


def _play(action: Any) -> Action:
    do = _word(action, "do")
    if do == "undo" and action.get("tap") is True:
        return partial(actions.undo, counted=False)
    if do in _PLAIN:
        return _PLAIN[do]
    if do != "move":
        raise _not_one_of("do", ["move", *_PLAIN, "set"])
    card, target = BY_CODE.get(_word(action, "card")), _word(action, "to")
    if not card:
        raise Malformed(
            gettext("The field “{name}” must be a card, such as 7H or TS.", name="card")
        )
    if len(target) != 1 or target not in PILES:
        raise Malformed(gettext("The field “to” must be a pile, such as 3, a, or h for home."))
    if (autoplay := _word(action, "autoplay")) not in CHOICES["autoplay"]:
        raise _not_one_of("autoplay", CHOICES["autoplay"])
    return partial(_move, card, target, autoplay == "safe")


def _not_one_of(name: str, values: Iterable[str]) -> Malformed:
    return Malformed(
        gettext("The field “{name}” must be {values}.", name=name, values=either(values))
    )


def _move(card: Card, target: str, auto_play: bool, table: Table) -> Reply:
    """With auto-play as it was when the move was made, whatever the setting is by now."""
    move = Move(card, table.game.position.find(card), target)
    return actions.play(table, move, auto_play=auto_play)


def _history(fields: QueryDict) -> History | None:
    if "turns" not in fields:
        return None
    # Not `forms.text`, which would strip the space that ends the last turn.
    turns, *others = fields.getlist("turns")
    if others:
        raise Malformed(gettext("The field “{name}” was sent more than once.", name="turns"))
    if turns.count(" ") > MAX_TURNS or len(turns) > _LONGEST_HISTORY:
        raise Malformed(gettext("A game can have at most {most} turns.", most=MAX_TURNS))
    if not TURNS.fullmatch(turns):
        raise Malformed(_BAD_HISTORY())
    return History(turns, _number(fields, "cursor", least=0))
