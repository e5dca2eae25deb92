"""Real installs, outside the checkout. They are slow, so pytest runs them only when named."""

import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.files import UNPRIVILEGED
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.server import ROOT, Server, refusal


def pip(venv, *arguments):
    python = ["--python", venv / "bin" / "python"]
    subprocess.run([sys.executable, "-m", "pip", "-q", *python, *arguments], check=True)


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Shared, so that the dependencies are installed once. It has only those that are declared."""
    folder = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def command(request, venv, tmp_path_factory):
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        built = tmp_path_factory.mktemp("wheel")
        pip(venv, "wheel", "--no-deps", "--wheel-dir", built, ROOT)
        (source,) = built.iterdir()
    pip(venv, "install", source)
    with read_only(venv):
        yield [*UNPRIVILEGED, venv / "bin" / "freecell"]
    pip(venv, "uninstall", "--yes", "freecell")


@contextmanager
def read_only(folder):
    subprocess.run(["chmod", "-R", "a-w", folder], check=True)
    try:
        assert subprocess.call([*UNPRIVILEGED, "test", "-w", folder]) == 1
        yield
    finally:
        subprocess.run(["chmod", "-R", "u+w", folder], check=True)


def test_it_serves_a_whole_game_with_its_art_solver_and_languages(command, tmp_path):
    empty = tmp_path / "empty"
    empty.mkdir()
    env = {"PYTHONPATH": "", "FREECELL_SOLVER": "on"}
    with Server(tmp_path / "data", command=command, cwd=empty, **env) as server:
        player = server.player()
        paths = set(re.findall(r'"(/static/[^"#]+)', player.get("/").text))
        files = {path: player.get(path) for path in paths}
        assert {file.code for file in files.values()} == {200}
        assert any('id="KS"' in file.text for path, file in files.items() if path.endswith(".svg"))

        player.start(EASY_DEAL)
        assert "may not lead to a win" in player.post("/hint/").status
        server.wait_for_the_solver()
        assert "You can win in" in player.post("/hint/", hinted=None).status
        assert player.play(EASY_WIN)["wins"] == "1"

        # One sentence from a template, one from Python, and one from the browser's phrases.
        player.post("/settings/", language="de")
        page = player.get("/deal/1/")
        assert "Neues Spiel" in page.text
        assert "Pik-Sechs" in player.post("/move/", move="1a").status
        assert "Pik" in player.get(re.search(r'"(/static/js/words/de[^"]+)', page.text)[1]).text
        assert server.log == ""
    assert list(empty.iterdir()) == []


def test_postgres_without_its_extra_gets_one_plain_line(command, tmp_path):
    env = {"DATABASE_URL": "postgres:///games", "PYTHONPATH": ""}
    assert '".[postgres]"' in refusal(tmp_path, "--port", "0", command=command, **env)
