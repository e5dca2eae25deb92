"""A log that is safe to share: no session keys, no codes, and no line that a player wrote."""

import logging
import re

# Database errors quote the values that they stumble on.
_SESSION_KEY = r"[a-z0-9]{32,}"
# A fault names its address, which may hold a key or a short code.
_CODE = r'(?:(?<=/link/)|(?<=/key/))[^"\n]+'
_SECRET = re.compile(f"{_SESSION_KEY}|{_CODE}")


class SafeFormatter(logging.Formatter):
    """Only an entry's first line starts at the margin."""

    def format(self, record: logging.LogRecord) -> str:
        text = _SECRET.sub("[hidden]", super().format(record))
        return "\n    ".join(map(_printable, text.split("\n")))


def _printable(line: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
