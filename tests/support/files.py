"""What is on disk, and who may read it."""

import glob
import os
import stat

# Root may read, write and change the mode of any file until it gives those powers up.
_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override,-fowner,-chown"] if _IS_ROOT else []


def mode(file):
    return stat.S_IMODE(file.stat().st_mode)


def is_private(file):
    return mode(file) == 0o600


def kept(file):
    """The copies of what was replaced, oldest first."""
    return sorted(file.parent.glob(f"{glob.escape(file.name)}.replaced-*[0-9]"))


def everything(folder):
    return {each: each.is_file() and each.read_bytes() for each in folder.rglob("*")}
