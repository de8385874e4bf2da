import io

import pytest
import segno

from oichokabu.cli.serving.banner import print_banner
from oichokabu.config import Config
from tests.support.machine import WSL_2

OPEN = {"host": "0.0.0.0"}
LAN = "http://192.168.1.20:8000/"
PUBLIC = "https://example.com/kabu/"


def qr_code(link):
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=True)
    return "\n".join(f"  {row}".rstrip() for row in drawing.getvalue().splitlines())


@pytest.mark.parametrize(
    ("settings", "where", "advice", "link"),
    [
        ({}, {}, "add --host 0.0.0.0", None),
        (OPEN, {}, "Friends on this Wi-Fi", LAN),
        (OPEN, {"address": None}, "on no network", None),
        ({"public_url": PUBLIC}, {}, "Friends", PUBLIC),
        ({"share": True, **OPEN}, {}, "opened too early can stay broken", None),
        ({}, {"kernel": WSL_2, "wsl_mode": "nat"}, "cannot reach WSL 2.", None),
        (OPEN, {"kernel": WSL_2, "wsl_mode": "nat"}, "cannot reach WSL 2.", None),
        (OPEN, {"kernel": WSL_2}, "cannot reach WSL 2.", None),
        (OPEN, {"kernel": WSL_2, "wsl_mode": "mirrored"}, "Friends on this Wi-Fi", LAN),
        (OPEN, {"kernel": "4.4.0-19041-Microsoft"}, "Friends on this Wi-Fi", LAN),
        (OPEN, {"container": True}, "give that address as --public-url", None),
        (OPEN, {"container": True, "kernel": WSL_2}, "a container's own address", None),
        ({"host": "192.168.1.20"}, {"container": True}, "Friends on this Wi-Fi", LAN),
        ({"public_url": PUBLIC, **OPEN}, {"container": True}, "Friends", PUBLIC),
    ],
)
def test_the_banner_offers_only_a_link_that_a_phone_can_open(
    machine, capsys, settings, where, advice, link
):
    machine.become(**where)
    print_banner(Config(**settings), embedded=True)
    banner = capsys.readouterr().out
    assert "ここで遊ぶ: http://" in banner
    assert advice in banner
    if link:
        assert f": {link}\n" in banner
        assert qr_code(f"{link}?openExternalBrowser=1") in banner
    else:
        assert "█" not in banner
        assert "192.168" not in banner
