"""The solver in the real server and the real command: crowded, missing and broken."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from game.solver_queue.lanes import MOST_WAITING, QUICK
from tests.server.databases import only_sqlite
from tests.support.server import COMMAND, ROOT, Server, environment, eventually, prepared

pytestmark = pytest.mark.slow

OBSTACLES = {
    "not installed": "import sys; sys.modules.update(numba=None, numpy=None, llvmlite=None)",
    "broken": "import sys; sys.modules.update(llvmlite=None)",
}


def starting_with(folder, code):
    """Python runs it first, in the server and in each process that the server starts."""
    (folder / "sitecustomize.py").write_text(code)
    return {"FREECELL_SOLVER": "on", "PYTHONPATH": f"{folder}:{ROOT}"}


@only_sqlite
@pytest.mark.parametrize("obstacle", ["off", *OBSTACLES])
def test_a_server_with_no_solver_says_so(tmp_path, obstacle):
    env = (
        starting_with(tmp_path, OBSTACLES[obstacle])
        if obstacle != "off"
        else {"FREECELL_SOLVER": "off"}
    )
    with Server(prepared(tmp_path / "data"), **env) as server:
        player = server.player()
        player.start("617")
        eventually(lambda: player.post("/can-i-win/")["outcome"] == "unable")
        assert "This site has no solver" in player.post("/hint/").status
        assert len(server.log.splitlines()) == (obstacle != "off")


@only_sqlite
@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_the_command_with_no_solver_says_so_in_one_line(tmp_path, obstacle):
    env = environment(tmp_path / "data", **starting_with(tmp_path, OBSTACLES[obstacle]))
    done = subprocess.run([*COMMAND, "solve", "1"], env=env, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert line.startswith("freecell solve: There is no solver here")


# Holds each hint's search until a file appears, so that nothing depends on speed.
HOLD = """
import os, time
from game import solver
from game.solver_queue import searches
solve, searches.SECONDS, searches.PATIENCE = solver.solve, 120, 120

def held(position, budget, *, shorten, stop):
    while shorten and not os.path.exists(os.environ["GO"]):
        time.sleep(0.02)
    return solve(position, budget, shorten=shorten, stop=stop)

solver.solve = held
"""


def test_a_crowd_queues_for_winning_hints_while_moves_go_on(instance, tmp_path, solver_cache):
    shutil.copytree(solver_cache, tmp_path / "data" / "solver")
    go, room = tmp_path / "go", QUICK.at_once + MOST_WAITING
    env = starting_with(tmp_path, HOLD) | {"GO": str(go)}
    with instance(**env) as server, ThreadPoolExecutor(room + 1) as pool:
        mover, *crowd = (server.player() for _ in range(room + 2))
        for deal, player in enumerate(crowd, start=2):
            player.start(deal)
        server.wait_for_the_solver()
        asking = [pool.submit(player.post, "/hint/") for player in crowd]
        try:
            assert "busy" in next(as_completed(asking)).result().status
            # Neither the threads nor the database's connections are all taken.
            mover.start("1", "1a 2b")
        finally:
            go.touch()
        assert sum("You can win in" in each.result().status for each in asking) == room
