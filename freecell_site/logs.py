"""A log that is safe to share: no session keys, and no line that a player wrote."""

import logging
import re

# Database errors quote the values that they stumble on.
_SESSION_KEY = re.compile(r"[a-z0-9]{32,}")


class SafeFormatter(logging.Formatter):
    """Only an entry's first line starts at the margin."""

    def format(self, record: logging.LogRecord) -> str:
        text = _SESSION_KEY.sub("[hidden]", super().format(record))
        return "\n    ".join(map(_printable, text.split("\n")))


def _printable(line: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
