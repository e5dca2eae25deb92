import json
from contextlib import contextmanager

from django.apps import apps
from django.contrib.sessions.models import Session

from game.models import Device

# Values of every JSON type, to put where a stored one belongs.
JUNK = [None, True, -1, 1.5, "", "junk", "\0", [], ["junk"], [[]], {}, {"a": 1}]


def all_rows():
    """But for when each device was last seen, which any page notes."""
    return {
        model.__name__: [row | {"seen": None} if model is Device else row for row in rows]
        for model in apps.get_models()
        if (rows := list(model.objects.order_by("pk").values()))
    }


@contextmanager
def editing_the_session():
    """The only stored session, as plain values that are written back afterwards."""
    row = Session.objects.get()
    data = json.loads(row.session_data)
    yield data
    Session.objects.update(session_data=json.dumps(data))
