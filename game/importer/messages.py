"""What a player is told about a reading: each choice that was made, and what was skipped."""

from game.importer.errors import listed
from game.importer.ranking import could_be_played_to
from game.importer.reading import Choice, Reading
from game.words import games

_OFFERED = {
    Choice.TOP_LINE: "Read the top line as cells",
    Choice.ROWS: "Read as rows",
    Choice.COLUMNS: "Read as columns",
    Choice.DEALT_ACROSS: "Read as rows",
    Choice.DEALT_DOWN: "Read as columns",
    Choice.NAMED_DEAL: "Read as {game}",
    Choice.OTHER_COUNTS: "Read with other counts",
}
_MOST_LINES = 4


def remarks(reading: Reading) -> list[str]:
    said = [choice.value.format(game=_name(reading)) for choice in reading.choices]
    if reading.choices[:2] == (Choice.TOP_LINE, Choice.ROWS):
        said[:2] = ["The top line was read as cells and foundations, the rest as rows."]
    if {Choice.ROWS, Choice.COLUMNS}.intersection(reading.choices) and not could_be_played_to(
        reading.start
    ):
        said.append("No play from a deal could reach that board.")
    if reading.dialect and reading.other_dialects:
        others = listed(other.value for other in reading.other_dialects)
        said.append(
            f"The moves were read in the {reading.dialect.value} dialect; "
            f"read as {others}, they lead somewhere else."
        )
    if reading.skipped[1:]:
        said.append(f"Words were skipped on lines {listed(reading.skipped, _MOST_LINES)}.")
    elif reading.skipped:
        said.append(f"Words were skipped on line {reading.skipped[0]}.")
    return said


def offer(taken: Reading, alternative: Reading) -> str:
    """A few words for a button, which say how the alternative differs."""
    if alternative.start.variant != taken.start.variant:
        return f"Read as {games.name(alternative.start.variant)}"
    if alternative.deal_id != taken.deal_id:
        return _OFFERED[Choice.NAMED_DEAL].format(game=_name(alternative))
    for choice in alternative.choices:
        if choice in _OFFERED and choice not in taken.choices:
            return _OFFERED[choice]
    if alternative.start != taken.start or not alternative.dialect:
        return "Read with no top line"
    return f"Read as {alternative.dialect.value}"


def _name(reading: Reading) -> str:
    return f"deal {reading.deal_id}" if reading.deal_id else "the linked board"
