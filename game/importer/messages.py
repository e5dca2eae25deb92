"""What a player is told about a reading: each choice that was made, and what was skipped."""

from __future__ import annotations

from game.formats.reading import Reading, Way
from game.importer.ranking import could_be_played_to
from game.importer.text.lines import listed

_TAKEN = {
    Way.TOP_LINE: "The top line was read as cells and foundations.",
    Way.ROWS: "The cards were read as rows.",
    Way.COLUMNS: "The cards were read as columns.",
    Way.DEALT_ACROSS: "The cards were dealt across the columns, in rows.",
    Way.DEALT_DOWN: "The cards were dealt one column after another.",
    Way.CELLS_FROM_THE_LEFT: "The cells were filled from the left, as the moves need.",
    Way.NAMED_DEAL: "The text names more than one deal, and it was read as {game}.",
    Way.FROM_ZERO: "The piles were counted from 0, as the moves need.",
    Way.FROM_ONE: "The piles were counted from 1, as the moves need.",
    Way.COUNTS_WORKED_OUT: (
        "The moves do not say how many cards go into an empty column, "
        "so that was worked out from the later ones."
    ),
    Way.OTHER_COUNTS: "Other numbers of cards were moved into the empty columns.",
}
_OFFERED = {
    Way.TOP_LINE: "Read the top line as cells",
    Way.ROWS: "Read as rows",
    Way.COLUMNS: "Read as columns",
    Way.DEALT_ACROSS: "Read as rows",
    Way.DEALT_DOWN: "Read as columns",
    Way.NAMED_DEAL: "Read as {game}",
    Way.OTHER_COUNTS: "Read with other counts",
}
_MOST_LINES = 4


def remarks(reading: Reading) -> list[str]:
    said = [_TAKEN[way].format(game=_name(reading)) for way in reading.ways]
    if reading.ways[:2] == (Way.TOP_LINE, Way.ROWS):
        said[:2] = ["The top line was read as cells and foundations, the rest as rows."]
    if {Way.ROWS, Way.COLUMNS}.intersection(reading.ways) and not could_be_played_to(reading.start):
        said.append("No play from a deal could reach that board.")
    if reading.dialect and reading.others:
        others = listed(other.value for other in reading.others)
        said.append(
            f"The moves were read in the {reading.dialect.value} dialect; "
            f"read as {others}, they lead somewhere else."
        )
    if reading.skipped[1:]:
        said.append(f"Words were skipped on lines {listed(reading.skipped, _MOST_LINES)}.")
    elif reading.skipped:
        said.append(f"Words were skipped on line {reading.skipped[0]}.")
    return said


def offer(taken: Reading, rival: Reading) -> str:
    """A few words for a button, which say how the rival differs."""
    if rival.deal_id != taken.deal_id:
        return _OFFERED[Way.NAMED_DEAL].format(game=_name(rival))
    for way in rival.ways:
        if way in _OFFERED and way not in taken.ways:
            return _OFFERED[way]
    if rival.start != taken.start or not rival.dialect:
        return "Read with no top line"
    return f"Read as {rival.dialect.value}"


def _name(reading: Reading) -> str:
    return f"deal {reading.deal_id}" if reading.deal_id else "the linked board"
