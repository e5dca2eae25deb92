import os
import shutil

import pytest


@pytest.fixture(scope="session", autouse=True)
def solver_data(tmp_path_factory, solver_cache):
    """A data folder that holds the compiled solver."""
    folder = tmp_path_factory.mktemp("data")
    shutil.copytree(solver_cache, folder / "solver")
    return folder


@pytest.fixture(scope="session")
def fc_solve_program():
    program = shutil.which("fc-solve")
    if not program:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("fc-solve is not installed")
    return program
