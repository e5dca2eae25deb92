import subprocess
import sys

import pytest

from tests.server.databases import only_sqlite
from tests.support.server import environment, prepared

pytestmark = only_sqlite

# In a process of its own, because the tests' database is in memory and has no log to sync.
PLAY_AND_NOTE_SYNCS = """
import os
from freecell_site import startup
from tests.support.games import EASY_DEAL, EASY_WIN

with startup.ready_to_serve():
    from tests.support.player import Player

    log = os.path.realpath(os.environ["FREECELL_DATA_DIR"] + "/freecell.sqlite3") + "-wal"
    synced = []
    os.fsync = os.fdatasync = lambda file: synced.append(os.fstat(file))
    player = Player()
    player.get(f"/deal/{EASY_DEAL}/")
    for move in EASY_WIN.split():
        synced.clear()
        player.play(move)
        assert os.path.samestat(synced[-1], os.stat(log)), move
        assert synced[-1].st_size == os.path.getsize(log), move
"""


@pytest.mark.parametrize("linked", [False, True], ids=["a file", "a symlink"])
def test_on_sqlite_each_move_is_on_disk_before_it_is_acknowledged(tmp_path, linked):
    if linked:
        (tmp_path / "freecell.sqlite3").symlink_to(tmp_path / "elsewhere")
    command = [sys.executable, "-c", PLAY_AND_NOTE_SYNCS]
    subprocess.run(command, env=environment(prepared(tmp_path)), check=True, timeout=60)
