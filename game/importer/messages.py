"""What a player is told about a reading: each choice that was made, and what was skipped."""

from game.formats.moves import Dialect
from game.importer.errors import MOST_LISTED, first_few
from game.importer.ranking import could_be_played_to
from game.importer.reading import Choice, Reading
from game.language import Label, Message, Name, gettext, ngettext, pgettext
from game.words import games

DIALECTS = {
    Dialect.EXPLICIT: Label("how to read pasted moves", "Play only the written moves"),
    # Translators: The moves home that a game makes by itself, which many lists leave out.
    Dialect.CATALOGUE: Label("how to read pasted moves", "Add automatic moves"),
    # Translators: Also, a move to an empty column takes the longest run that it can.
    Dialect.MODERN: Label("how to read pasted moves", "Add automatic moves, longest runs"),
}
"""For the form, and for the button that offers another reading."""

_PLAYED = {
    Dialect.EXPLICIT: Message("Only the written moves were played."),
    Dialect.CATALOGUE: Message("Any automatic moves home were added."),
    Dialect.MODERN: Message("Any automatic moves home were added, and the longest runs moved."),
}
# Translators: {game} is like "deal 617" or "Eight Off". It reads the pasted text again.
_AS_GAME = Label("button", "Read as {game}")
_AS_ROWS = Label("button", "Read as rows")
_AS_COLUMNS = Label("button", "Read as columns")
_OFFERED = {
    Choice.TOP_LINE: Label("button", "Read the top line as free cells and home"),
    Choice.ROWS: _AS_ROWS,
    Choice.COLUMNS: _AS_COLUMNS,
    Choice.DEALT_ACROSS: _AS_ROWS,
    Choice.DEALT_DOWN: _AS_COLUMNS,
    Choice.OTHER_COUNTS: Label("button", "Move a different number of cards"),
}


def remarks(reading: Reading) -> list[str]:
    said = [choice.value(game=_name(reading)) for choice in reading.choices]
    if {Choice.ROWS, Choice.COLUMNS}.intersection(reading.choices) and not could_be_played_to(
        reading.start
    ):
        said.append(gettext("No real game could reach this position."))
    if reading.dialect and reading.other_dialects:
        said += gettext("The moves can be read in more than one way."), _PLAYED[reading.dialect]()
    if reading.skipped:
        said.append(
            # Translators: {lines} is like "1 and 12".
            ngettext(
                "Words were skipped on line {lines}.",
                "Words were skipped on lines {lines}.",
                min(len(reading.skipped), MOST_LISTED),
                lines=first_few(reading.skipped),
            )
        )
    return said


def offer(taken: Reading, alternative: Reading) -> str:
    """A few words for a button, which say how the alternative differs."""
    if alternative.start.variant != taken.start.variant:
        return _AS_GAME(game=games.name(alternative.start.variant))
    if alternative.deal_id != taken.deal_id:
        return _AS_GAME(game=_name(alternative))
    for choice in alternative.choices:
        if choice in _OFFERED and choice not in taken.choices:
            return _OFFERED[choice]()
    if alternative.start != taken.start or not alternative.dialect:
        return pgettext("button", "Read the top line like the others")
    return DIALECTS[alternative.dialect]()


def _name(reading: Reading) -> Name:
    return games.deal_name(reading.deal_id or "", reading.start.variant)
