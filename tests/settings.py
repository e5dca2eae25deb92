"""The site's settings, with a data folder that is not the player's."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="freecell-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["FREECELL_DATA_DIR"] = _folder

from freecell_site.settings import *  # noqa: E402, F403

# Every test comes from one address. Those that are about the limits turn them on.
RATE_LIMITS = False
