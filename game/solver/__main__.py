"""``python -m game.solver CACHE_DIR`` compiles the kernel into that folder."""

import argparse
from pathlib import Path

from game.solver import warm_up

parser = argparse.ArgumentParser(prog="python -m game.solver", description="Compile the solver.")
parser.add_argument("cache_dir", type=Path, help="the folder that keeps the compiled code")
warm_up(parser.parse_args().cache_dir)
