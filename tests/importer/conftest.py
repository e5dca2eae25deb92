import subprocess

import pytest

from tests.support.programs import find_program


@pytest.fixture(scope="session")
def fc_solve():
    """Runs the real Freecell Solver on a board, and gives what it prints."""
    program = find_program("freecell-solver-bin", "fc-solve")

    def run(board, *options):
        command = [program, "--max-iters", "20000", *options, "-"]
        done = subprocess.run(command, input=board, capture_output=True, text=True, timeout=30)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
