"""What other machines end up with, installed and run on this one."""

import os
from concurrent.futures import ThreadPoolExecutor

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.installing import (
    PROJECT,
    QUICK_PIP,
    clone,
    conda_forge,
    documented,
    requirements,
    run,
    uv,
)
from tests.support.server import ROOT, Server, eventually


def installed(venv, data_dir, *options, **env):
    env |= {"PYTHONPATH": "", "FREECELL_SOLVER": "on"}
    return Server(data_dir, *options, command=[venv / "bin" / "freecell"], **env)


def test_the_solvers_tests_pass_on_the_numba_of_an_intel_mac(tmp_path):
    needs = requirements(sys_platform="darwin", platform_machine="x86_64", python_version="3.13")
    python, checkout = tmp_path / "venv" / "bin" / "python", clone(tmp_path / "checkout")
    # The tests look for published deals beside the checkout.
    (tmp_path / "shared").symlink_to(ROOT.parent / "shared")
    uv("venv", tmp_path / "venv")
    uv("pip", "install", *needs, *PROJECT["optional-dependencies"]["test"], python=python)
    assert run(python, "-c", "import numba; print(numba.__version__)").startswith("0.62.")
    print(run(python, "-m", "pytest", "-q", "-n", "0", "tests/solver", cwd=checkout))


def test_the_documented_install_without_the_solver_plays_and_says_so(tmp_path):
    checkout, script = (
        clone(tmp_path / "checkout"),
        documented("docs/hosts/installing.md", "sh", "If pip tries to compile LLVM")[0],
    )
    run(
        "sh", "-ec", script, cwd=checkout, env=os.environ | QUICK_PIP | {"PIP_ONLY_BINARY": ":all:"}
    )
    packages = run(checkout / ".venv/bin/pip", "freeze").lower()
    assert [name for name in ("numba", "numpy", "psutil", "brotli") if name in packages] == []

    with installed(checkout / ".venv", tmp_path / "data", "--host", "0.0.0.0") as server:
        player = server.player()
        player.start(EASY_DEAL)
        assert "This site has no solver" in player.post("/hint/").status
        assert player.play(EASY_WIN)["wins"] == "1"
        (line,) = server.log.splitlines()
        assert "not both installed" in line


def test_free_threaded_python_serves_many_players_and_winning_hints(tmp_path):
    python = conda_forge(tmp_path / "python", "python-freethreading=3.14") / "bin" / "python"
    assert run(python, "-c", "import sys; print(sys._is_gil_enabled())") == "False\n"
    uv("venv", tmp_path / "venv", python=python)
    uv("pip", "install", clone(tmp_path / "checkout"), python=tmp_path / "venv/bin/python")

    def play(player):
        player.start(EASY_DEAL)
        eventually(
            lambda: "You can win in" in player.post("/hint/", hinted=None).status, seconds=600
        )
        return player.play(EASY_WIN)["wins"]

    for gil in ("", "0"):
        server = installed(tmp_path / "venv", tmp_path / "data", PYTHON_GIL=gil)
        with server, ThreadPoolExecutor(8) as pool:
            assert play(server.player()) == "1"
            assert set(pool.map(play, [server.player() for _ in range(16)])) == {"1"}
            # Left to choose, Python turns the GIL on for Brotli's sake, and says so.
            assert [line for line in server.log.splitlines() if "'_brotli'" not in line] == []
        assert server.process.returncode == 0
