# /// script
# dependencies = ["pillow", "playwright"]
# ///
"""Rebuild the PNGs in client/icons: `uv run tools/build_icons.py`, then `npm run build`.

Needs Chromium on the PATH and the font Noto Serif CJK JP.
"""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
ICONS = ROOT / "client" / "icons"
# Modules do not load from file: URLs, so requests to this made-up origin are answered from disk.
ORIGIN = "http://icons.test/"
INDIGO = "#18213d"
# The drawing's share of each icon. Launchers may crop the larger two to a circle of 80%.
ICON_SCALES = {180: 0.9, 192: 0.74, 512: 0.74}


def save(page: Page, name: str) -> None:
    """Flat colours survive a palette, which makes the file a third of the size."""
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(ICONS / name, optimize=True)


def build_icon(page: Page, size: int, scale: float) -> None:
    page.set_viewport_size({"width": size, "height": size})
    page.set_content(
        f'<body style="margin:0;height:100vh;display:grid;place-items:center;background:{INDIGO}">'
        f'<div style="width:{size * scale}px;display:grid">{(ICONS / "icon.svg").read_text()}</div>'
    )
    save(page, f"icon-{size}.png")


def build_preview(page: Page) -> None:
    page.set_viewport_size({"width": 1200, "height": 630})
    page.route(
        f"{ORIGIN}**",
        lambda route: route.fulfill(path=ROOT / route.request.url.removeprefix(ORIGIN)),
    )
    page.goto(f"{ORIGIN}tools/preview.html")
    expect(page.locator(".card")).to_have_count(5)
    save(page, "preview.png")


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for size, scale in ICON_SCALES.items():
            build_icon(page, size, scale)
        build_preview(page)


if __name__ == "__main__":
    main()
