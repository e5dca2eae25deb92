"""The manual's way back, between real releases from git. pytest runs this only when it is named."""

import shutil
import sys
import tomllib
from importlib.metadata import PackageNotFoundError, version

import pytest
from packaging.requirements import Requirement

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.installing import documented, run, uv
from tests.support.server import ROOT, Server, environment, prepared

UPGRADE, GO_BACK = documented("docs/hosts/upgrading.md", "sh")
# These two stand for a virtual environment, which would take minutes to fill for each release.
PIP = """#!/bin/sh -e
test "$*" = "install ."
rm -rf .venv/installed
git checkout-index --all --prefix=.venv/installed/
"""
FREECELL = f"""#!/bin/sh
PYTHONPATH="$PWD/.venv/installed:$PWD/.venv/needed" exec "{sys.executable}" -P -m freecell_site "$@"
"""


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    """The project's history, ending with any changes that are not yet committed."""
    folder = tmp_path_factory.mktemp("origin")
    run("git", "clone", "--shared", ROOT, folder)
    run("git", "checkout", "-B", "latest", cwd=folder)
    run("git", f"--work-tree={ROOT}", "add", "--all", cwd=folder)
    author = ("-c", "user.name=Tester", "-c", "user.email=tester@example.org")
    run("git", *author, "commit", "--allow-empty", "--no-gpg-sign", "-m", "Latest", cwd=folder)
    return folder


@pytest.fixture(params=["5b2542b", "c80d267"])
def clone(request, origin, tmp_path):
    """A host's clone, with an older release installed."""
    folder = tmp_path / "clone"
    run("git", "clone", "--shared", origin, folder)
    run("git", "reset", "--hard", request.param, cwd=folder)
    programs = folder / ".venv" / "bin"
    programs.mkdir(parents=True)
    for name, script in (("pip", PIP), ("freecell", FREECELL)):
        (programs / name).write_text(script)
        (programs / name).chmod(0o755)
    needs = tomllib.loads((folder / "pyproject.toml").read_text())["project"]["dependencies"]
    if missing := list(filter(is_missing, needs)):
        uv("pip", "install", "--target", folder / ".venv" / "needed", *missing)
    run(programs / "pip", "install", ".", cwd=folder)
    return folder


def is_missing(text):
    need = Requirement(text)
    if need.marker and not need.marker.evaluate():
        return False
    try:
        return version(need.name) not in need.specifier
    except PackageNotFoundError:
        return True


def test_the_older_release_has_the_game_and_wins_and_can_clear_them(clone, database, tmp_path):
    env = {"DATABASE_URL": database.url, "HOME": str(tmp_path)}
    site = Server(tmp_path / "data", command=[clone / ".venv/bin/freecell"], cwd=clone, **env)

    def follow(commands):
        run("sh", "-c", commands, cwd=clone, env=environment(site.data_dir, **env))
        return run("git", "rev-parse", "HEAD", cwd=clone)

    def tables():
        return database.schema(), database.run(
            "SELECT app, name FROM django_migrations ORDER BY id"
        )

    with site:
        player = site.player()
        player.start(EASY_DEAL, EASY_WIN)
        board = player.start("1", "1a 2b").piles
    older, older_tables = follow(":"), tables()
    # Building a release's static files takes longer than all the rest, so each is built once.
    older_files = (site.data_dir / "static").rename(tmp_path / "static")
    prepared(site.data_dir)

    assert follow(UPGRADE) != older
    with site:
        assert player.get("/").piles == board
        assert player.start(EASY_DEAL, EASY_WIN)["wins"] == "2"
        player.start("617", "1a")

    shutil.copytree(older_files, site.data_dir / "static", dirs_exist_ok=True)
    assert follow(GO_BACK) == older
    assert tables() == older_tables
    with site:
        assert (player.get("/").piles, player.screen["wins"]) == (board, "1")
        assert player.play("3c")["moves"] == "3"
        assert player.post("/settings/clear/").code == 200
        assert player.get("/")["wins"] == "0"
        assert site.log == ""
    assert database.run("SELECT * FROM game_record") == []
