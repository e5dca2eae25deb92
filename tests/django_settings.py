"""The site's settings, with a data folder and a database that are not the player's."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="freecell-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["FREECELL_DATA_DIR"] = _folder
os.environ["DATABASE_URL"] = os.environ.get("TEST_POSTGRES_URL", "")
os.environ["FREECELL_PUBLIC_URL"] = os.environ["FREECELL_PROXIES"] = ""

from freecell_site.settings import *  # noqa: E402, F403

# Every test comes from one address. Those that are about the limits turn them on.
RATE_LIMITS = False
