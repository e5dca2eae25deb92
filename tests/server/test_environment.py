"""Settings from the environment, and Django's own commands."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

from freecell_site import environment as site_environment
from tests.server.databases import POSTGRES_URL
from tests.support.player import OverHttp, Player
from tests.support.server import (
    COMMAND,
    MANAGE,
    ROOT,
    environment,
    eventually,
    free_port,
    listening,
    refusal,
)

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "sesame"),
        ("DATABASE_URL", "mysql://me:sesame@localhost/games"),
        ("DATABASE_URL", "postgres://me:sesame@localhost:port/games"),
        ("DATABASE_URL", "postgres://me:12/sesame@localhost/games"),
        ("DATABASE_URL", "postgres://me:sesame@[localhost/games"),
        ("DATABASE_URL", "postgres://me:sesame@localhost"),
        ("DATABASE_URL", "sqlite://"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("DATABASE_URL", "sqlite://sesame/games.sqlite3"),
        ("FREECELL_SECRET_KEY", "sesame"),
        ("FREECELL_RATE_LIMITS", "sesame"),
        ("FREECELL_DEBUG", "sesame"),
        ("FREECELL_HSTS_PRELOAD", "sesame"),
        ("FREECELL_PUBLIC_URL", "sesame.example"),
        ("FREECELL_PUBLIC_URL", "http://sesame.example"),
        ("FREECELL_PUBLIC_URL", "https://me:sesame@cards.example"),
        ("FREECELL_PUBLIC_URL", "https://cards.example/sesame"),
        ("FREECELL_PROXIES", "127.0.0.1,sesame"),
        ("FREECELL_PROXIES", "0.0.0.0/0"),
    ],
)
def test_a_malformed_setting_is_named_and_its_value_is_not(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} (must|cannot) [^\n]+$") as raised:
        site_environment.read()
    assert "sesame" not in str(raised.value)


@pytest.mark.parametrize("command", [[*COMMAND, "--port", "0"], [*MANAGE, "check"]], ids=len)
def test_a_malformed_setting_stops_start_up_with_one_line(tmp_path, command):
    line = refusal(tmp_path, command=command, FREECELL_RATE_LIMITS="no")
    assert line == "freecell: FREECELL_RATE_LIMITS must be on or off."


def test_a_database_that_cannot_be_used_gets_one_line(tmp_path):
    (tmp_path / "notes").write_text("This is no database. " * 100)
    url = f"sqlite:///{tmp_path}/notes"
    if POSTGRES_URL:
        url = POSTGRES_URL.replace("postgres@", "nobody:sesame@")
    line = refusal(tmp_path, "--port", "0", DATABASE_URL=url)
    assert "cannot use the database" in line
    assert "sesame" not in line


@pytest.mark.parametrize(("preload", "silenced"), [("off", 2), ("on", 0)])
def test_the_deployment_check_is_clean_with_a_public_url(tmp_path, preload, silenced):
    public = {"FREECELL_PUBLIC_URL": "https://cards.example", "FREECELL_HSTS_PRELOAD": preload}
    said = subprocess.check_output(
        [*MANAGE, "check", "--deploy", "--fail-level", "WARNING"],
        env=environment(tmp_path, **public),
        text=True,
    )
    assert f"no issues ({silenced} silenced)" in said


def test_runserver_works_in_a_fresh_clone(tmp_path, database):
    clone = tmp_path / "clone"
    for name in ("freecell_site", "game", "static", "templates"):
        shutil.copytree(ROOT / name, clone / name)
    shutil.copy(ROOT / "manage.py", clone)
    port = free_port()
    env = {"PYTHONPATH": "", "DATABASE_URL": database.url, "FREECELL_SOLVER": "off"}
    with subprocess.Popen(
        [sys.executable, "manage.py", "runserver", f"127.0.0.1:{port}"],
        cwd=clone,
        env=environment(tmp_path / "data", **env),
        start_new_session=True,
    ) as process:
        try:
            eventually(lambda: listening(port) or process.poll() is not None)
            player = Player(OverHttp(f"http://127.0.0.1:{port}"))
            assert player.start("1", "1a")["moves"] == "1"
            assert player.get("/static/css/web/base.css").code == 200
        finally:
            # The reloader's child is in the same group.
            os.killpg(process.pid, signal.SIGTERM)
