"""Takes the README's picture of the table: ``python -m scripts.screenshot``."""

import os
import shutil
import subprocess
import sys
import tempfile

from playwright.sync_api import sync_playwright

from scripts.contact_sheet import QUIET, ROOT

DEAL = "164"
MOVES = "1a 15 1b 1c 21 6h 6h ch ah 81 81 2a 2c 5h 35 15 1d 81 c1 61 4c 41 71"


def photograph(address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1280, "height": 760}, reduced_motion="reduce")
        page.goto(f"{address}deal/{DEAL}/")
        page.click("#welcome button")
        for move in MOVES.split():
            page.fill("#command", move)
            page.keyboard.press("Enter")
        page.wait_for_selector("#board:not([data-pending])")
        page.click(".cell .card")
        page.screenshot(path=ROOT / "docs/table.png")
        browser.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "freecell_site", "--port", "0"]
        environment = os.environ | {"FREECELL_DATA_DIR": folder, "FREECELL_SOLVER": "on"}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                words = server.stdout.readline().split()
                photograph(next(word for word in words if word.startswith("http")))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
