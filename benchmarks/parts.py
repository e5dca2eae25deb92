"""The command line of a benchmark that has several parts."""

import argparse
from collections.abc import Callable


def chosen(description: str, *every: Callable[[], None]) -> list[Callable[[], None]]:
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default: all")
    names = parser.parse_args().parts or list(parts)
    if unknown := set(names) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    return [parts[name] for name in names]
