"""The options by which a command is told which game to play."""

import argparse

from game.rules import variants


def add_to(parser: argparse.ArgumentParser) -> None:
    unsaid = "default: what the input says, or else"
    games = ", ".join(variants.NAMED)
    parser.add_argument("--variant", metavar="V", help=f"{games} ({unsaid} freecell)")
    parser.add_argument("--columns", metavar="N", help=f"6 to 10, in FreeCell ({unsaid} 8)")
    parser.add_argument("--cells", metavar="N", help=f"0 to 8, in FreeCell ({unsaid} 4)")


def given(options: argparse.Namespace) -> dict[str, str]:
    return {name: value for name in variants.FIELDS if (value := getattr(options, name))}
