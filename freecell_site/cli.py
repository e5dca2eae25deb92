"""The `freecell` command."""

import sys
from collections.abc import Sequence

from freecell_site import serve


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return serve.main(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return 130
