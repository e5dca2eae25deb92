"""The `freecell` command, run for real."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

import pytest

from tests.server.databases import empty_database
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.server import Server, prepared, refusal


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with empty_database(folder) as database:
        env = {"DATABASE_URL": database.url, "FREECELL_SOLVER": "off"}
        with Server(folder / "new" / "folder", "--workers", "3", **env) as server:
            yield server


def eight_at_once(player, path, **fields):
    tabs = [player.another_tab() for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        return sorted(pool.map(lambda tab: tab.post(path, **fields).code, tabs))


def test_static_files_are_hashed_and_compressed_and_debug_is_off(server):
    player = server.player()
    for path in set(re.findall(r'"(/static/[^"#]+)', player.get("/").text)):
        answer = player.transport.send("GET", path, None, {"Accept-Encoding": "br"})
        assert "immutable" in answer.headers["Cache-Control"], path
        assert path.endswith(".png") or answer.headers["Content-Encoding"] == "br", path
    assert "no page at this address" in player.get("/nowhere/").text


def test_the_site_can_sit_on_a_home_screen(server):
    player = server.player()
    (path,) = [each["href"] for each in player.get("/").elements if each.get("rel") == "manifest"]
    manifest = player.get(path)
    assert manifest.headers["Content-Type"].startswith("application/manifest+json")
    for icon in json.loads(manifest.text)["icons"]:
        assert player.get(urljoin(path, icon["src"])).headers["Content-Type"] == "image/png"


def test_the_same_post_sent_eight_times_at_once_moves_one_card(server):
    player = server.player()
    for _ in range(10):
        player.start("1")
        assert eight_at_once(player, "/move/", card="6S", to="a") == [200] + [409] * 7
        assert player.get("/")["moves"] == "1"


def test_a_new_visitors_first_move_sent_eight_times_at_once_is_made_once(server):
    for _ in range(5):
        player = server.player()
        player.get("/deal/1/")
        assert eight_at_once(player, "/move/", card="6S", to="a") == [200] + [409] * 7
        assert player.get("/")["moves"] == "1"


def test_clearing_works_while_a_game_is_being_recorded(server):
    for _ in range(25):
        player = server.player()
        player.start("1")
        with ThreadPoolExecutor(1) as pool:
            move = pool.submit(player.another_tab().post, "/move/", move="1a")
            assert player.post("/settings/clear/").code == 200
            assert move.result().code in (200, 403, 409)
        assert player.figures()["played"] == "0"


def test_a_winning_move_sent_eight_times_at_once_wins_once(server):
    player = server.player()
    *most, last = EASY_WIN.split()
    player.start(EASY_DEAL, " ".join(most))
    assert eight_at_once(player, "/move/", move=last) == [200] + [409] * 7
    assert player.get("/")["wins"] == "1"


def test_a_move_and_a_setting_that_overlap_are_both_kept(server):
    player = server.player()
    player.start("1", "1a")
    tab = player.another_tab()
    with ThreadPoolExecutor(1) as pool:
        saved = pool.map(lambda volume: tab.post("/settings/", volume=volume).code, range(41))
        player.play("ab ba " * 20)
        assert set(saved) == {200}
    page = player.get("/")
    assert (page["moves"], page.having("data-volume")[0]["data-volume"]) == ("41", "40")


def test_a_game_and_its_history_survive_a_restart(tmp_path):
    with Server(prepared(tmp_path), FREECELL_SOLVER="off") as server:
        player = server.player()
        playing = player.start("1", "6a 6b")
    with server:
        assert player.get("/").piles == playing.piles
        assert player.post("/undo/")["moves"] == "1"


def test_a_port_in_use_gets_one_plain_line(server, tmp_path):
    assert f"port {server.port} is already in use" in refusal(tmp_path, "--port", server.port)


def test_an_unwritable_folder_gets_one_plain_line(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write to the data folder" in refusal(tmp_path / "file" / "data", "--port", "0")


def test_a_client_that_sends_a_large_body_whole_still_hears_the_refusal(server):
    player = server.player()
    for _ in range(10):
        page = player.post("/new/", padding="x" * 5_000_000)
        assert (page.code, page.text) == (413, "That is too large to send: the limit is 256 KB.")


def test_a_large_body_is_refused_before_any_of_it_is_sent(server):
    for _ in range(30):
        answer = server.player().transport.send("POST", "/new/", None, {"Content-Length": "999999"})
        assert (answer.code, "the limit is 256 KB" in answer.text) == (413, True)
    assert server.log == ""
