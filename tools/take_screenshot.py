"""Retakes the README's picture: `uv run python -m tools.take_screenshot`. Needs Chromium."""

import base64
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from tests.browser.chromium import Visitors, chromium
from tests.browser.playing import preferring, tap
from tests.browser.stage import Stage
from tests.support.cards import stacked
from tests.support.processes import Server

TARGET = Path(__file__).parents[1] / "docs" / "screenshot.png"
HEIGHT = 720
DEAL = stacked(A="7-8-4", B="4-1", C="10-2-3", D="9", dealer="2-6")
FRAME = """<body style="margin:0;padding:24px;display:flex;gap:24px;background:#f6efdd">
<img src="{}" style="border-radius:14px"><img src="{}" style="border-radius:14px">"""


def bets_placed(
    visitors: Visitors, server: Server, width: int, locale: str, names: list[str]
) -> tuple[Stage, Page]:
    table = Stage(visitors.visit, server.url, *names, turn_seconds=None).start(DEAL)
    for stakes in ((2, 1, 0, 0), (0, 3, 1, 0), (1, 0, 2, 0)):
        table.bet(*stakes)
    viewport = {"width": width, "height": HEIGHT}
    page = table.open(names[0], viewport=viewport, locale=locale, script=preferring(tips=False))
    return table, page


def picture(page: Page, selector: str) -> str:
    page.locator(selector).wait_for()
    return f"data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}"


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(folder) as server,
        chromium() as browser,
        Visitors(browser) as visitors,
    ):
        table, desktop = bets_placed(visitors, server, 860, "en", ["Aiko", "Ben", "Chie", "Dev"])
        table.decide(True).decide(False).watch()
        tap(desktop, "Explain: A").mouse.move(0, 0)
        _, phone = bets_placed(visitors, server, 375, "ja", ["あいこ", "けん", "ちえ", "だい"])
        pictures = picture(desktop, ".hand.focus"), picture(phone, ".dock.yours")
        sheet = browser.new_page(viewport={"width": 860 + 375 + 72, "height": HEIGHT + 48})
        sheet.set_content(FRAME.format(*pictures))
        sheet.screenshot(path=TARGET)


if __name__ == "__main__":
    main()
