"""Retakes the README's picture: `uv run python -m tools.take_screenshot`. Needs Chromium."""

import base64
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.playing import preferring
from tests.browser.staged import StagedRound
from tests.support.cards import stacked
from tests.support.processes import Server

TARGET = Path(__file__).parents[1] / "docs" / "screenshot.png"
HEIGHT = 720
DEAL = stacked(A="7-8-4", B="4-1", C="10-2-3", D="9", dealer="2-6")
FRAME = """<body style="margin:0;padding:24px;display:flex;gap:24px;background:#f6efdd">
<img src="{}" style="border-radius:14px"><img src="{}" style="border-radius:14px">"""


def bets_placed(
    browser: Browser, server: Server, width: int, locale: str, name: str
) -> StagedRound:
    viewport = {"width": width, "height": HEIGHT}
    page = browser.new_page(viewport=viewport, locale=locale, reduced_motion="reduce")
    page.add_init_script(preferring(tips=False))
    table = StagedRound(
        page, server, DEAL, names=[name, "CPU 1", "CPU 2", "CPU 3"], turn_seconds=None
    )
    for stakes in ((2, 1, 0, 0), (0, 3, 1, 0), (1, 0, 2, 0)):
        table.bet(*stakes)
    return table


def picture(page: Page, selector: str) -> str:
    page.locator(selector).wait_for()
    return f"data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}"


def main() -> None:
    path = os.environ.get("OICHOKABU_CHROMIUM") or shutil.which("chromium")
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        desktop = bets_placed(browser, server, 860, "en", "Guest")
        desktop.decide(True)
        desktop.decide(False)
        desktop.page.get_by_role("button", name="Explain: A").click()
        desktop.page.mouse.move(0, 0)
        phone = bets_placed(browser, server, 375, "ja", "ゲスト")
        pictures = picture(desktop.page, ".hand.focus"), picture(phone.page, ".dock.yours")
        sheet = browser.new_page(viewport={"width": 860 + 375 + 72, "height": HEIGHT + 48})
        sheet.set_content(FRAME.format(*pictures))
        sheet.screenshot(path=TARGET)


if __name__ == "__main__":
    main()
