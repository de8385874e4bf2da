import pytest

from oichokabu.cli.serving.banner import print_banner
from oichokabu.config import Config
from oichokabu.web.site import addresses


@pytest.mark.parametrize(
    ("settings", "lan", "advice", "has_qr"),
    [
        ({}, "192.168.1.20", "add --host 0.0.0.0", False),
        ({"host": "0.0.0.0"}, "192.168.1.20", "http://192.168.1.20:8000/", True),
        ({"host": "0.0.0.0"}, None, "on no network", False),
        ({"public_url": "https://example.com/kabu"}, None, "https://example.com/kabu/", True),
    ],
)
def test_the_banner_says_how_to_let_friends_in(monkeypatch, capsys, settings, lan, advice, has_qr):
    monkeypatch.setattr(addresses, "lan_address", lambda: lan)
    print_banner(Config(**settings), embedded=True)
    banner = capsys.readouterr().out
    assert "ここで遊ぶ: http://127.0.0.1:8000/" in banner
    assert advice in banner
    assert ("█" in banner) == has_qr
