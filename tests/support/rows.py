import json
from contextlib import contextmanager

from django.apps import apps
from django.contrib.sessions.models import Session

# Values of every JSON type, to put where a stored one belongs.
JUNK = [None, True, -1, 1.5, "", "junk", "\0", [], ["junk"], [[]], {}, {"a": 1}]


def all_rows():
    return {
        model.__name__: rows
        for model in apps.get_models()
        if (rows := list(model.objects.values()))
    }


@contextmanager
def editing_the_session():
    """The only stored session, as plain values that are written back afterwards."""
    row = Session.objects.get()
    data = json.loads(row.session_data)
    yield data
    Session.objects.update(session_data=json.dumps(data))
