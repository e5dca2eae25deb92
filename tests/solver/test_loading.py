import subprocess
import sys

import pytest

from game.solver import compiler

FRESH_PROCESS = """
import sys, pathlib
import freecell_site.solve
from game import solver
assert not {"numba", "numpy"} & set(sys.modules) and not solver.is_ready()
solver.warm_up(pathlib.Path(sys.argv[1]))
assert solver.is_ready()
for entry in solver.loading.kernel()._compiled:
    assert entry.stats.cache_hits and not entry.stats.cache_misses, entry
    assert entry.stats.cache_path.startswith(sys.argv[1]), entry
    assert entry.targetoptions["nogil"], entry
"""


def test_nothing_heavy_loads_until_warm_up_and_then_it_comes_from_the_cache(
    solver_data, pytestconfig
):
    command = [sys.executable, "-c", FRESH_PROCESS, solver_data / "solver"]
    subprocess.run(command, check=True, cwd=pytestconfig.rootpath)


@pytest.fixture
def build_small(monkeypatch):
    """`compiler.build` with only the smallest entry point, which compiles quickly."""

    def compile_deal(*, cache):
        number = compiler.numba.int64
        jit = compiler.numba.njit((number, number[:, :, ::1]), cache=cache, **compiler.OPTIONS)
        return jit(compiler.dealing.deal)

    monkeypatch.setattr(compiler, "_compile", compile_deal)
    return compiler.build


def test_a_folder_that_cannot_be_made_means_no_cache(build_small, tmp_path):
    (tmp_path / "file").touch()
    entry = build_small(tmp_path / "file" / "solver")
    assert entry.signatures
    assert entry.stats.cache_path is None


def test_a_damaged_cache_is_replaced(build_small, tmp_path):
    build_small(tmp_path)
    for file in tmp_path.rglob("*.nb?"):
        file.write_bytes(b"damaged")
    assert not build_small(tmp_path).stats.cache_hits
    assert build_small(tmp_path).stats.cache_hits


def test_an_edit_to_any_file_of_the_solver_makes_a_new_cache(build_small, tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "__file__", str(tmp_path / "compiler.py"))
    for text in ("before", "after"):
        (tmp_path / "cardsets.py").write_text(text)
        assert not build_small(tmp_path / "cache").stats.cache_hits
        assert build_small(tmp_path / "cache").stats.cache_hits
