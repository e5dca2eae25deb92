"""The solver in the real server and the real command: crowded, missing and broken."""

import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import COMMAND, ROOT, Server, environment, eventually

# What Python runs at its start, in the server and in each process that the server starts.
OBSTACLES = {
    "not installed": "import sys; sys.modules.update(numba=None, numpy=None, llvmlite=None)",
    "broken": "import sys; sys.modules.update(llvmlite=None)",
}


def hindered(folder, obstacle):
    (folder / "sitecustomize.py").write_text(OBSTACLES[obstacle])
    return {"FREECELL_SOLVER": "on", "PYTHONPATH": f"{folder}:{ROOT}"}


@pytest.mark.parametrize("obstacle", ["off", *OBSTACLES])
def test_a_server_with_no_solver_says_so(tmp_path, obstacle):
    env = {"FREECELL_SOLVER": "off"} if obstacle == "off" else hindered(tmp_path, obstacle)
    with Server(tmp_path / "data", **env) as server:
        player = server.player()
        player.start("617")
        eventually(lambda: player.post("/can-i-win/")["outcome"] == "unable")
        assert "This site has no solver" in player.post("/hint/").status
        assert len(server.log.splitlines()) == (obstacle != "off")


@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_the_command_with_no_solver_says_so_in_one_line(tmp_path, obstacle):
    env = environment(tmp_path / "data", **hindered(tmp_path, obstacle))
    done = subprocess.run([*COMMAND, "solve", "1"], env=env, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert line.startswith("freecell solve: There is no solver here")


def test_thirty_players_who_press_hint_together_all_get_a_winning_one(tmp_path, solver_cache):
    shutil.copytree(solver_cache, tmp_path / "solver")
    together = threading.Barrier(30)

    def hint(player):
        together.wait()
        return player.post("/hint/").status

    with Server(tmp_path, FREECELL_SOLVER="on") as server, ThreadPoolExecutor(30) as pool:
        players = [server.player() for _ in range(30)]
        for deal, player in enumerate(players, start=2):
            player.start(deal)
        server.wait_for_the_solver()
        assert [said for said in pool.map(hint, players) if "a win is" not in said] == []
