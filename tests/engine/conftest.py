import json
import os
import subprocess
from pathlib import Path

import playwright
import pytest

# Playwright brings its own Node, so these tests need nothing more installed.
NODE = Path(playwright.__file__).with_name("driver") / ("node.exe" if os.name == "nt" else "node")


@pytest.fixture(scope="session")
def node():
    """Runs a script of this folder, with no page, and gives what it printed."""

    def run(script, *options, given=None, language="en"):
        command = [NODE, "--no-warnings", *options, Path(__file__).with_name(script)]
        done = subprocess.run(
            command,
            input=json.dumps(given),
            env=os.environ | {"WORDS": language},
            capture_output=True,
            encoding="utf-8",
            timeout=240,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
