"""Renders the art of a link's picture in Chromium: ``python -m scripts.picture_sheet``."""

import io
import shutil

from PIL import Image
from playwright.sync_api import sync_playwright

from game.rules.cards import DECK
from game.sharing.picture import sheet
from game.sharing.picture.bitmap import Bitmap
from scripts.contact_sheet import QUIET, ROOT, show

FELT_COLOURS, INK_COLOURS = 64, 191
BRIGHTEST_FELT = 0x76
"""In its green. Anything brighter on the backdrop is lettering."""

STYLE = f"""
#sheet {{ display: flex; flex-wrap: wrap; width: {sheet.WIDTH}px }}
#backdrop {{
  box-sizing: border-box; display: grid; align-content: center; justify-items: center; gap: 14px;
  width: 100%; height: {sheet.HEIGHT}px; padding: 0 896px 30px 0; color: #fffdf6;
  background: radial-gradient(at 60% 35%, #1f7452 25%, #114631);
  font-family: "Iowan Old Style", Palatino, P052, Georgia, serif; text-align: center;
}}
.wordmark {{ display: grid; justify-items: center; gap: 16px; font-size: 62px; font-weight: 700 }}
.wordmark svg {{ width: 110px; color: #f3d48a }}
#backdrop p {{ margin: 0; color: #dcefe4; font-size: 27px; font-style: italic; line-height: 1.25 }}
.tile {{
  width: {sheet.TILE_WIDTH}px; height: {sheet.TILE_HEIGHT}px; border-radius: 7px;
  background: #fffefb; box-shadow: inset 0 0 0 1px #7f9389;
}}
.covered {{ --suit-below: none; --suit-right: inline }}
.empty {{ background: #175c40; box-shadow: inset 0 0 0 1.5px #55907a; color: #55907a }}
"""


def tile(symbol: str, kind: str = "", box: str = "") -> str:
    use = f'<use href="/static/cards.svg#{symbol}" {box}/>' if symbol else ""
    return f'<svg class="tile {kind}" viewBox="0 0 250 350">{use}</svg>'


def markup() -> str:
    pip = 'x="65" y="115" width="120" height="120"'
    tiles = {sheet.CELL: tile("", "empty")} | {str(card): tile(f"c{card}") for card in DECK}
    tiles |= {name: tile(f"c{card}", "covered") for card, name in sheet.COVERED.items()}
    tiles |= {name: tile(f"suit{suit}", "empty", pip) for suit, name in sheet.FOUNDATION.items()}
    wordmark = (ROOT / "templates/web/wordmark.html").read_text(encoding="utf-8")
    backdrop = f'<div id="backdrop">{wordmark}<p>Can you bring<br>them all home?</p></div>'
    laid_out = "".join(tiles[name] for name in sheet.TILES)
    return f'<style>{STYLE}</style><div id="sheet">{backdrop}{laid_out}</div>'


def indexed(image: Image.Image) -> Bitmap:
    """The felt gets colours of its own, or its slow shading would come out in bands."""
    opaque = image.convert("RGB")
    felt = opaque.crop((0, 0, sheet.WIDTH, sheet.HEIGHT)).quantize(FELT_COLOURS)
    ink = opaque.quantize(INK_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)
    levels = [0, 0, 0, *(felt.getpalette() or ()), *(ink.getpalette() or ())]
    palette = [tuple(levels[red : red + 3]) for red in range(0, len(levels), 3)]
    of_felt, of_ink = felt.tobytes(), ink.tobytes()
    greens, alphas = (image.getchannel(band).tobytes() for band in "GA")

    def index(at: int) -> int:
        if at < len(of_felt) and greens[at] <= BRIGHTEST_FELT:
            return 1 + of_felt[at]
        return 1 + FELT_COLOURS + of_ink[at] if alphas[at] > 127 else sheet.CLEAR[0]

    pixels = bytes(map(index, range(len(of_ink))))
    starts = range(0, len(pixels), image.width)
    return Bitmap(palette, [pixels[start : start + image.width] for start in starts])


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        show(page, markup())
        shot = page.locator("#sheet").screenshot(omit_background=True)
        browser.close()
    sheet.FILE.write_bytes(indexed(Image.open(io.BytesIO(shot)).convert("RGBA")).to_png())


if __name__ == "__main__":
    main()
