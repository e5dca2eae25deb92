import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from game import solver

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """Published deals and solutions, which are kept outside the project."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference data is not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def solver_cache(pytestconfig):
    """The compiled solver, loaded. A child process compiles it, as it does for the server."""
    folder = pytestconfig.cache.mkdir("solver")
    command = [sys.executable, "-m", "game.solver", folder]
    subprocess.run(command, check=True, cwd=pytestconfig.rootpath)
    solver.warm_up(folder)
    return folder
