"""Renders the deck for the manual, and the PNG icons: ``python scripts/contact_sheet.py``."""

import shutil
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
# A sprite loads only from the page's own origin, so this one is answered from the repository.
ORIGIN = "http://localhost"
QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-first-run",
]

STYLE = """
body { margin: 0 }
main { display: inline-grid; gap: 8px; padding: 12px; background: #17633f }
.row { display: flex; gap: 8px }
.column { container-type: inline-size }
.card { position: relative }
.card svg { display: block; background: #fff; border-radius: 6% / 4.3% }
@container (max-width: 56px) { .card { --face-full: none; --face-small: inline } }
"""


def posterized(content: str) -> str:
    """With 32 levels a channel, which looks the same and makes a smaller PNG."""
    levels = " ".join(f"{level / 31:.3f}" for level in range(32))
    steps = "".join(f'<feFunc{c} type="discrete" tableValues="{levels}"/>' for c in "RGB")
    return (
        f'<main style="filter: url(#levels)">{content}</main>'
        '<svg height="0"><filter id="levels" color-interpolation-filters="sRGB">'
        f"<feComponentTransfer>{steps}</feComponentTransfer></filter></svg>"
    )


def row(cards: list[str], width: int) -> str:
    piles = "".join(
        f'<div class="column" style="width: {width}px"><div class="card">'
        f'<svg viewBox="0 0 250 350"><use href="/static/cards.svg#c{card}"/></svg></div></div>'
        for card in cards
    )
    return f'<div class="row">{piles}</div>'


def show(page: Page, body: str) -> None:
    html = f"<!doctype html><style>{STYLE}</style>{body}"
    page.unroute_all(behavior="wait")
    page.route(f"{ORIGIN}/", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.route(
        f"{ORIGIN}/static/**",
        lambda route: route.fulfill(path=ROOT / route.request.url.removeprefix(f"{ORIGIN}/")),
    )
    page.goto(ORIGIN, wait_until="networkidle")


def main() -> None:
    rows = [row([rank + suit for rank in "A23456789TJQK"], 120) for suit in "SHDC"]
    rows.append(row([rank + suit for rank in "JQK" for suit in "SHDC"], 42))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1700, "height": 900})
        show(page, posterized("".join(rows)))
        page.locator("main").screenshot(path=ROOT / "docs/developers/deck.png")
        for size in (192, 512):
            show(page, f'<img src="/static/icon.svg" width="{size}" height="{size}">')
            page.locator("img").screenshot(
                path=ROOT / f"static/icon-{size}.png", omit_background=True
            )
        browser.close()


if __name__ == "__main__":
    main()
