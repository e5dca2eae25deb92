"""Takes the README's picture of a laptop and a phone: ``python -m scripts.screenshot``."""

import base64
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from scripts.contact_sheet import QUIET, ROOT
from tests.support.server import Server

DEAL = "164"
MOVES = "1a 15 1b 1c 21 6h 6h ch ah 81 81 2a 2c 5h 35 15 1d 81 c1 61 4c 41 71"

FRAMES = """
<style>
  body { margin: 0 }
  main { position: relative; width: 1400px; height: 790px }
  img { position: absolute; background: #1b1d20; box-shadow: 0 0 0 1px #70757c }
  #laptop { left: 50px; top: 6px; width: 1080px; padding: 16px; border-radius: 22px 22px 0 0 }
  #base { position: absolute; left: 4px; top: 713px; width: 1204px; height: 22px;
    border-radius: 3px 3px 18px 18px; background: #b4b9c0 }
  #phone { right: 6px; bottom: 6px; width: 280px; padding: 10px; border-radius: 34px }
</style>
<main><img id="laptop" src="%s"><div id="base"></div><img id="phone" src="%s"></main>
"""


def table(browser: Browser, address: str, size: tuple[int, int], press: str) -> str:
    """The game in progress after one more press, as a data address."""
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=2,
        reduced_motion="reduce",
    )
    page.goto(f"{address}/deal/{DEAL}/")
    page.click("#welcome .dismiss")
    for move in MOVES.split():
        page.fill("#command", move)
        page.keyboard.press("Enter")
    page.wait_for_selector("#board:not([data-pending])")
    # Typing has brought out the command field, which most players never see.
    page.reload()
    # The grade shows once the solver is ready.
    page.wait_for_selector("#grade:not(:empty)", timeout=300_000)
    page.click(press)
    page.wait_for_selector("[data-selected], .arrow")
    page.mouse.move(0, 0)
    return "data:image/png;base64," + base64.b64encode(page.screenshot()).decode()


def photograph(address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        laptop = table(browser, address, (1280, 800), "#hint")
        phone = table(browser, address, (390, 844), ".cell .card")
        page = browser.new_page(viewport={"width": 1400, "height": 790})
        page.set_content(FRAMES % (laptop, phone))
        page.screenshot(path=ROOT / "docs/table.png", omit_background=True)
        browser.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as data, Server(Path(data), FREECELL_SOLVER="on") as server:
        photograph(server.address)


if __name__ == "__main__":
    main()
