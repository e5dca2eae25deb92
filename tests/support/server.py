"""The real `freecell` command, on a free loopback port."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.player import OverHttp, Player

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "freecell_site"]


def environment(data_dir, **more):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("FREECELL_")}
    kept.pop("DJANGO_SETTINGS_MODULE", None)
    return kept | {"FREECELL_DATA_DIR": str(data_dir), "PYTHONPATH": str(ROOT)} | more


class Server:
    def __init__(self, data_dir, *options, **env):
        self.data_dir, self.options, self.env, self.port = data_dir, options, env, "0"

    def __enter__(self):
        """Starts it. A second start takes the same port."""
        self.process = subprocess.Popen(
            [*COMMAND, "--port", self.port, *self.options],
            env=environment(self.data_dir, **self.env),
            stdout=subprocess.PIPE,
            text=True,
        )
        line = self.process.stdout.readline()
        self.address, self.port = re.search(r"(http://[\d.]+:(\d+))/", line).groups()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(timeout=30)
        self.process.stdout.close()

    def player(self):
        return Player(OverHttp(self.address))
