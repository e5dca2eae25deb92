import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from game.solver.kernel import compiler

FRESH_PROCESS = """
import sys, pathlib
import freecell_site.commands.solve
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
        jit = compiler.numba.njit(
            (number, number[::1], number[:, :, ::1]), cache=cache, **compiler.OPTIONS
        )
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


def _zero_a_few_bytes(path, where):
    content = bytearray(path.read_bytes())
    at = next(at for at in range(int(where * (len(content) - 4)), len(content)) if content[at])
    content[at : at + 4] = bytes(4)
    path.write_bytes(content)


DAMAGE = {
    "start zeroed": lambda path: _zero_a_few_bytes(path, 0),
    "middle zeroed": lambda path: _zero_a_few_bytes(path, 0.5),
    "end zeroed": lambda path: _zero_a_few_bytes(path, 1),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "lengthened": lambda path: path.write_bytes(path.read_bytes() + b"\0"),
    "missing": lambda path: path.unlink(),
    "renamed": lambda path: path.rename(path.with_name("other")),
    "now a folder": lambda path: (path.unlink(), path.mkdir()),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_no_damage_to_any_file_reaches_numba(damage, solver_cache, tmp_path, monkeypatch):
    def files_offered(*, cache):
        assert cache
        return [path for path in Path(compiler.numba.config.CACHE_DIR).rglob("*") if path.is_file()]

    monkeypatch.setattr(compiler, "_compile", files_offered)
    whole = shutil.copytree(solver_cache, tmp_path / "whole")
    files = compiler.build(whole)
    assert len(files) >= 6
    seal = files[0].parents[1].with_suffix(".sha256")
    for number, file in enumerate([*files, seal]):
        copy = shutil.copytree(whole, tmp_path / str(number))
        damage(copy / file.relative_to(whole))
        assert compiler.build(copy) == []


SMALL_BUILD = """
import sys, pathlib
from game.solver.kernel import compiler
number = compiler.numba.int64
compiler._compile = lambda cache: compiler.numba.njit(
    (number, number[::1], number[:, :, ::1]), cache=cache, **compiler.OPTIONS
)(compiler.dealing.deal)
print("ready", flush=True)
sys.stdin.read()
print("loaded" if compiler.build(pathlib.Path(sys.argv[1])).stats.cache_hits else "compiled")
"""


def test_of_several_processes_that_find_damage_one_rebuilds(build_small, tmp_path, pytestconfig):
    build_small(tmp_path)
    _zero_a_few_bytes(next(tmp_path.rglob("*.nbc")), 0.1)
    command = [sys.executable, "-c", SMALL_BUILD, tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": pytestconfig.rootpath}
    with ExitStack() as stack:
        processes = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(3)]
        for process in processes:
            process.stdout.readline()
        for process in processes:
            process.stdin.close()
        said = sorted(process.stdout.read().strip() for process in processes)
    assert said == [b"compiled", b"loaded", b"loaded"]


def test_an_edit_to_any_file_of_the_kernel_makes_a_new_cache(build_small, tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "__file__", str(tmp_path / "compiler.py"))
    for text in ("before", "after"):
        (tmp_path / "cardsets.py").write_text(text)
        assert not build_small(tmp_path / "cache").stats.cache_hits
        assert build_small(tmp_path / "cache").stats.cache_hits
