"""The rows that belong to a session, carried to another key with no trip through Python."""

from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import AutoField, Model

from game.models import Device, Invitation

_WAYS_IN = (Device, Invitation)


def move(old_key: str, new_key: str) -> None:
    for model in _models():
        model._default_manager.filter(session_id=old_key).update(session_id=new_key)


def copy(old_key: str, new_key: str) -> None:
    """All of a player's data, in its order, and none of the ways to reach it."""
    name = connection.ops.quote_name
    for table in (model._meta for model in _models() if model not in _WAYS_IN):
        fields = (field for field in table.concrete_fields if not isinstance(field, AutoField))
        columns = ", ".join(name(str(field.column)) for field in fields if field.name != "session")
        with connection.cursor() as cursor:
            cursor.execute(
                f"""INSERT INTO {name(table.db_table)} (session_id, {columns})
                SELECT %s, {columns} FROM {name(table.db_table)}
                WHERE session_id = %s ORDER BY {name(str(table.pk.column))}""",
                [new_key, old_key],
            )


def _models() -> list[type[Model]]:
    return [relation.field.model for relation in Session._meta.related_objects]
