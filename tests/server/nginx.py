"""The manual's sample, in real nginx on loopback. pytest runs this only when it is named."""

import http.client
import re
import ssl
import subprocess
from contextlib import closing

import pytest

from tests.support.installing import documented, run
from tests.support.programs import find_program
from tests.support.server import Server, eventually, free_port, listening, prepared

NAME = "cards.example.org"


@pytest.fixture
def ports(tmp_path):
    """Only the sample's addresses and folder are changed."""
    nginx, plain, secure = find_program("nginx-light", "nginx"), free_port(), free_port()
    run(
        *(find_program("openssl", "openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes"),
        *("-subj", f"/CN={NAME}", "-keyout", "privkey.pem", "-out", "fullchain.pem"),
        cwd=tmp_path,
    )
    with Server(prepared(tmp_path / "data"), FREECELL_PUBLIC_URL=f"https://{NAME}") as server:
        (sample,) = documented("docs/hosts/hosting.md", "nginx")
        for theirs, ours in {
            "listen 80;": f"listen 127.0.0.1:{plain};",
            "listen 443 ": f"listen 127.0.0.1:{secure} ",
            "http://127.0.0.1:8000": server.address,
            "/etc/ssl/cards": str(tmp_path),
        }.items():
            assert theirs in sample
            sample = sample.replace(theirs, ours)
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
            f"http {{ access_log access.log; {folders} {sample} }}"
        )
        with subprocess.Popen([nginx, "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]) as proxy:
            try:
                eventually(lambda: listening(secure) or proxy.poll() is not None)
                yield plain, secure
            finally:
                proxy.terminate()


def ask(line, method, path, body=None, **headers):
    line.request(method, path, body, {"Host": NAME} | headers)
    response = line.getresponse()
    return response.status, response.headers, response.read().decode()


def test_plain_http_leads_to_https_where_the_game_is_played(ports, tmp_path):
    with closing(http.client.HTTPConnection("127.0.0.1", ports[0], timeout=30)) as line:
        status, headers, _ = ask(line, "GET", "/deal/1/?cells=3")
    assert (status, headers["Location"]) == (301, f"https://{NAME}/deal/1/?cells=3")

    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    trust.check_hostname = False
    with closing(http.client.HTTPSConnection("127.0.0.1", ports[1], context=trust)) as line:
        status, headers, text = ask(line, "GET", "/deal/1/")
        assert (status, f"https://{NAME}/deal/1/" in text) == (200, True)
        cookie = headers["Set-Cookie"].partition(";")[0].strip()
        form = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": cookie,
            "Origin": f"https://{NAME}",
            "X-CSRFToken": cookie.partition("=")[2],
        }
        status, headers, _ = ask(line, "POST", "/new/", "deal=617", **form)
        assert (status, "Secure" in headers["Set-Cookie"]) == (303, True)
        for path in "/link/", "/key/":
            status, _, text = ask(line, "POST", path, **form)
            address = re.search(f"https://{NAME}({path}[^/]+/)", text)[1]
            assert "What linking does" in ask(line, "GET", address)[2]
        head = '--part\r\nContent-Disposition: form-data; name="x"; filename="x"\r\n\r\n'
        tail = "\r\n--part--\r\n"
        largest = head.ljust(20 * 1024 * 1024 - len(tail), "x") + tail
        form["Content-Type"] = "multipart/form-data; boundary=part"
        assert "Choose one file" in ask(line, "POST", "/stats/load/", largest, **form)[2]

    with closing(http.client.HTTPConnection("127.0.0.1", ports[0], timeout=30)) as line:
        assert [ask(line, "GET", address)[0] for _ in range(2)] == [301, 301]
    log = (tmp_path / "access.log").read_text()
    assert [path in log for path in ("/new/", "/link/", "/key/")] == [True, False, False]
