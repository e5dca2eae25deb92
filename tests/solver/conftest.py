import shutil

import pytest


@pytest.fixture(scope="session", autouse=True)
def solver_data(tmp_path_factory, solver_cache):
    """A data folder that holds the compiled solver."""
    folder = tmp_path_factory.mktemp("data")
    shutil.copytree(solver_cache, folder / "solver")
    return folder
