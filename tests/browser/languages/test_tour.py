"""On a phone 360 px wide, no words are left in English and none are cut off.

With PHOTOGRAPHS=1 it saves a picture of each stop in `.pytest_cache/d/screenshots/`.
"""

import os
import re
import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from game.language import LANGUAGES
from game.rules.variants import NAMED
from tests.browser.languages import pseudo
from tests.browser.languages.tour import tour
from tests.support.server import ROOT, Server, prepared
from tests.support.table import PHONE, Table

pytestmark = pytest.mark.slow

LOOKING = Path(__file__).with_name("looking.js").read_text().rstrip(";\n")
STAYS = [
    *(re.escape(variant.title) for variant in NAMED.values()),
    r"https?://\S+",
    r"\b[0-9A-Z]+(-[0-9A-Z]+)+\b",  # A deal's number, or a key
    r"\b[2-9TJQKA][CDHS]\b",
    r"\bxyz\b",  # What the tour types
]


def english_in(text):
    return re.search("[A-Za-z]{2}", re.sub("|".join(STAYS), "", text))


def faults(table, name, pytestconfig, is_pseudo=False):
    """Each, with the first stop where it was seen."""
    found = defaultdict(list)
    for number, stop in enumerate(tour(table)):
        table.land()
        for frame in table.page.frames:
            seen = frame.evaluate(LOOKING, is_pseudo)
            for fault in [*seen["cut"], *filter(english_in, seen["said"] if is_pseudo else [])]:
                found[fault].append(stop)
        if os.environ.get("PHOTOGRAPHS") and not stop.startswith("move "):
            file = re.sub(r"\W+", "-", f"{name} {number:03} {stop}").strip("-")
            folder = pytestconfig.cache.mkdir("screenshots")
            table.page.screenshot(path=folder / f"{file}.png", full_page=True)
    return [f"{stops[0]}: {fault}" for fault, stops in found.items()]


def test_a_long_accented_language_is_everywhere_and_fits(
    chromium, solver_cache, tmp_path, monkeypatch, pytestconfig
):
    phrases = pseudo.write(tmp_path, monkeypatch)
    shutil.copytree(solver_cache, tmp_path / "data/solver")
    env = {"FREECELL_SOLVER": "on", "FREECELL_RATE_LIMITS": "off"}
    env["PYTHONPATH"] = os.pathsep.join(map(str, (tmp_path, ROOT)))
    with Server(prepared(tmp_path / "data"), **env) as server:
        server.wait_for_the_solver()
        options = PHONE | {"service_workers": "block", "reduced_motion": "reduce"}
        with chromium.new_context(base_url=server.address, locale=pseudo.CODE, **options) as phone:

            def with_pseudo_phrases(route):
                # The built file imports its neighbour by a name with a hash.
                (real,) = re.findall(r'"(\.\./engine/words[^"]*)"', route.fetch().text())
                body = phrases.replace("../engine/words.js", real)
                route.fulfill(body=body, content_type="text/javascript")

            phone.route("**/static/js/words/*", with_pseudo_phrases)
            table = Table(phone.new_page(), server.address)
            found = faults(table, "pseudo", pytestconfig, is_pseudo=True)
    assert found + table.faults() == [], "\n".join(found)


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_fits(visit, code, pytestconfig):
    table = visit("/guide/", PHONE, locale=code, reduced_motion="reduce")
    assert table.page.get_attribute("html", "lang") == code
    found = faults(table, code, pytestconfig)
    assert found == [], "\n".join(found)


def test_words_that_are_cut_off_or_left_over_are_noticed(visit):
    page = visit("/privacy/", PHONE).page
    page.evaluate(
        """document.body.innerHTML = `<p title="Left over">ó</p><button>wwwwwwww</button>
            <p>ttt<br>ttt<br>uuu</p><p>aaa <b>bbb</b></p><p>ccccccccc</p>`;
        const [, button, tall, , over, narrow] = document.querySelectorAll("p, button, b");
        button.style.cssText = "width: 20px; white-space: nowrap";
        tall.style.cssText = "height: 2lh; overflow: hidden";
        narrow.style.cssText = "width: 40px; overflow-wrap: anywhere";
        over.style.marginLeft = "-20px" """
    )
    seen = page.evaluate(LOOKING)
    cut = ["wwwwwwww is too wide", "uuu is too tall", "ccccccccc is broken", "bbb lies on aaa"]
    assert seen["cut"] == cut
    assert "Left over" in filter(english_in, seen["said"])
