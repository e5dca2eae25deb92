"""What a player stored with an earlier release opens whole. The files here are never edited."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scripts.keep_release import deals_in
from tests.support.games import EASY_WIN
from tests.support.player import Player
from tests.support.playing import download, load
from tests.support.records import tries
from tests.support.server import COMMAND, Server, environment, eventually, prepared

RELEASES = sorted(Path(__file__).parent.glob("version-*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def check(player, expected):
    figures = expected["figures"]
    if "deals" in expected:
        assert deals_in(download(player)) == expected["deals"]
    else:
        # Until version 3, unfinished games broke no streak, and the one on the table was counted.
        figures = figures | {"win-rate": "25%", "first-try-rate": "25%", "streak": "0"}
        figures["open"] = str(len(expected["games"]))
    assert player.figures() == figures
    page = player.get("/")
    assert page["wins"] == expected["figures"]["won"]
    assert 'data-theme="dark"' in page.text
    for game_id, game in zip([None, *page.shelf], expected["games"], strict=True):
        page = player.post("/resume/", resume=game_id) if game_id else page
        assert (page["deal"], page["moves"], page.piles) == (
            game["deal"],
            game["moves"],
            game["piles"],
        )
        assert player.get("/export/moves/").text == game["export"]
        assert player.post("/redo/").piles == game["after redo"]
        while page["outcome"] != "refused":
            page = player.post("/undo/")
        assert page.piles == game["start"]
    assert (
        player.get(player.get("/stats/").link("/replay/"), step=len(EASY_WIN.split())).code == 200
    )


def write_database(release, file):
    with closing(sqlite3.connect(file)) as database:
        database.executescript((release / "database.sql").read_text())
        # Only the passing of time is undone, as the session would rightly have expired.
        database.execute("UPDATE django_session SET expire_date = datetime('now', '+1 day')")
        database.commit()


def check_on(server, release):
    player, expected = server.player(), json.loads((release / "expected.json").read_text())
    player.transport.cookies.load(expected["cookie"])
    check(player, expected)


def test_a_database_and_its_cookie(release, tmp_path):
    write_database(release, tmp_path / "freecell.sqlite3")
    with Server(prepared(tmp_path)) as server:
        check_on(server, release)


@pytest.mark.slow
def test_a_backup_that_is_restored_under_a_running_site(release, tmp_path):
    backup, data = tmp_path / "backup", tmp_path / "data"
    write_database(release, backup)
    with Server(prepared(data)) as server:
        server.player().start("1", "1a")
        subprocess.run([*COMMAND, "restore", backup], env=environment(data), check=True)
        check_on(server, release)


@pytest.mark.parametrize(("in_use", "left"), [(False, {"away"}), (True, {"playing"})])
def test_only_a_database_in_recent_use_is_swept_at_once(release, tmp_path, in_use, left):
    rows = [("away", "{}", "-1 day"), ("unsaved", '{"_session_expiry":0}', "-1 day")]
    rows += [("playing", "{}", "+399 days")] * in_use
    with closing(sqlite3.connect(tmp_path / "freecell.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text())
        tables = {name for (name,) in database.execute("SELECT tbl_name FROM sqlite_master")}
        # The clock's row too, as this is about a database with no record of its last run.
        for table in {each for each in tables if each.startswith("game_")}:
            database.execute(f"DELETE FROM {table}")
        database.execute("DELETE FROM django_session")
        database.executemany("INSERT INTO django_session VALUES (?, ?, datetime('now', ?))", rows)
        database.commit()

        def keys():
            return {key for (key,) in database.execute("SELECT session_key FROM django_session")}

        with Server(prepared(tmp_path)):
            eventually(lambda: "unsaved" not in keys())
        assert keys() == left


@pytest.mark.django_db
def test_a_download(release):
    player = Player()
    file = SimpleUploadedFile("data.json", (release / "download.json").read_bytes())
    player.post("/stats/load/", file=file, htmx=False)
    check(player, json.loads((release / "expected.json").read_text()))


@pytest.mark.django_db
def test_a_download_with_rivals():
    """One game was given up against a friend's 78 moves, and another goes on against 76."""
    text, player = (Path(__file__).parent / "rivals-2.json").read_text(), Player()
    load(player, text)
    assert "To beat: 76 moves" in player.get("/").text
    rivals = [each["rival"] for each in json.loads(text)["records"]]
    assert [each.rival for each in tries(player)] == rivals
    player.post("/discard/", discard=player.screen.inputs["game"])
    page = player.get(f"/challenge/{rivals[0]}/")
    assert "Your friend won in 78 moves" in page.text
