import os
import shutil

import pytest


def find_program(package, *names):
    """Without it the test skips, and says how to get it. CI allows no such skip."""
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        how = f" On Debian: sudo apt-get install {package}" if package else ""
        stop(f"{names[0]} is not on PATH.{how}")
    return program
