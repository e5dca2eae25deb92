"""The files of "A site for the household", on loopback. pytest runs this only when it is named."""

import http.client
import os
import re
import shlex
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.support.installing import documented
from tests.support.programs import find_program
from tests.support.server import environment, eventually, free_port, listening, prepared

PAGE, NAME = "docs/hosts/at-home.md", "cards.local"


class Home:
    """Only the manual's ports and folders are changed, and Caddy is kept to loopback."""

    def __init__(self, folder):
        self.folder, self.plain, self.secure, self.port = folder, *(free_port() for _ in range(3))
        (folder / "backups").mkdir()
        ours = {
            "/opt/freecell/bin": Path(sys.executable).parent,
            "/var/lib/freecell": prepared(folder / "data"),
            "/var/backups/freecell": folder / "backups",
            "/var/lib/caddy": folder,
            "8000": self.port,
            "skip_install_trust": "skip_install_trust\nadmin off\ndefault_bind 127.0.0.1\n"
            f"http_port {self.plain}\nhttps_port {self.secure}",
        }
        for text in (*documented(PAGE, "ini"), *documented(PAGE, "caddyfile")):
            name = Path(text.split()[1]).name
            changed = re.sub("|".join(ours), lambda found: str(ours[found[0]]), text)
            (folder / name).write_text(changed)

    def unit(self, name):
        """Its command and its environment, as arguments for `subprocess`."""
        lines = dict(re.findall(r"^(\w+)=(.*)$", (self.folder / name).read_text(), re.MULTILINE))
        own = dict(each.split("=") for each in lines["Environment"].split())
        return {"args": shlex.split(lines["ExecStart"]), "env": environment("", **own)}

    def ask(self, method, path, body=None, *, trust=None, **headers):
        with closing(http.client.HTTPConnection(NAME, timeout=30)) as line:
            line.sock = socket.create_connection(
                ("127.0.0.1", self.secure if trust else self.plain)
            )
            if trust:
                line.sock = trust.wrap_socket(line.sock, server_hostname=NAME)
            line.request(method, path, body, {"Host": NAME} | headers)
            response = line.getresponse()
            return response.status, response.headers, response.read().decode()


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def test_systemd_accepts_the_units(home):
    units = sorted(home.folder.glob("freecell*"))
    analyze = find_program("systemd", "systemd-analyze")
    done = subprocess.run([analyze, "verify", *units], capture_output=True, text=True)
    assert (len(units), done.returncode, done.stderr) == (3, 0, "")


def test_a_game_is_played_over_https_and_backed_up_and_no_key_is_logged(home):
    caddy = [find_program("caddy", "caddy"), "run", "--config", home.folder / "Caddyfile"]
    alone = {"PATH": os.environ["PATH"], "HOME": str(home.folder)}
    with ExitStack() as running:
        log = running.enter_context((home.folder / "caddy.log").open("w"))
        site = running.enter_context(subprocess.Popen(**home.unit("freecell.service")))
        running.callback(site.terminate)
        proxy = running.enter_context(subprocess.Popen(caddy, env=alone, stderr=log))
        running.callback(proxy.terminate)
        eventually(lambda: "certificate obtained" in Path(log.name).read_text(), seconds=60)
        eventually(lambda: all(map(listening, (home.plain, home.secure, home.port))), seconds=60)

        trust = ssl.create_default_context(cadata=home.ask("GET", "/root.crt")[2])
        status, headers, _ = home.ask("GET", "/root.key")
        assert (status, headers["Location"]) == (302, f"https://{NAME}/root.key")
        assert "RELEASE" in home.ask("GET", "/service-worker.js", trust=trust)[2]
        cookie = home.ask("GET", "/deal/1/", trust=trust)[1]["Set-Cookie"].partition(";")[0]
        form = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": cookie,
            "Origin": f"https://{NAME}",
            "X-CSRFToken": cookie.partition("=")[2],
        }
        move = "game=/deal/1/&rev=0&visit=first&move=1a"
        status, headers, _ = home.ask("POST", "/move/", move, trust=trust, **form)
        assert (status, "Secure" in headers["Set-Cookie"], headers["X-FreeCell"]) == (
            303,
            True,
            "answer",
        )
        text = home.ask("POST", "/key/", trust=trust, **form)[2]
        key = re.search(f"https://{NAME}(/key/[^/]+/)", text)[1]
        assert "What linking does" in home.ask("GET", key, trust=trust)[2]

        subprocess.run(**home.unit("freecell-backup.service"), check=True)
        assert b"6S1a" in (home.folder / "backups" / "games.sqlite3").read_bytes()

        site.terminate()
        site.wait()
        assert home.ask("GET", key, trust=trust)[0] == 502
    logged = Path(log.name).read_text()
    assert ("connection refused" in logged, key.split("/")[2] in logged) == (True, False)
