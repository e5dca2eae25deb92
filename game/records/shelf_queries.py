"""What the Records pages ask of the shelf. None of it reads a saved game."""

from collections.abc import Sequence

from game.storage.database.reading import borrowed_connection
from game.storage.shelf import Shelf


def ids_and_addresses(shelf: Shelf) -> list[tuple[str, str]]:
    """Starting with the game that was shelved last."""
    with borrowed_connection():
        return list(shelf.rows.order_by("-pk").values_list("game_id", "address"))


def latest_branches(shelf: Shelf, record_ids: Sequence[str]) -> dict[str, str]:
    """For each of these games, the ID of the branch that was shelved last."""
    rows = shelf.rows.filter(record_id__in=record_ids).values_list("pk", "record_id", "game_id")
    # Asked to sort them, SQLite would rather walk the whole shelf in order.
    with borrowed_connection():
        return {record_id: game_id for _, record_id, game_id in sorted(rows)}
