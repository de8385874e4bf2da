import pytest

from oichokabu.bot import BotError
from oichokabu.bot.links import socket_url


@pytest.mark.parametrize(
    ("link", "url"),
    [
        ("http://localhost:8000/r/ABCD2345", "ws://localhost:8000/ws/ABCD2345"),
        ("HTTPS://a.test/r/kabu/r/abcd-2345/?x=/r/1#y", "wss://a.test/r/kabu/ws/ABCD2345"),
        (" 「https://a.test/Kabu/r/ABCD2345。」\n", "wss://a.test/Kabu/ws/ABCD2345"),
        ("ｈｔｔｐ：／／ａ．ｔｅｓｔ／ｒ／ａｂｃｄ２３４Ｏ", "ws://a.test/ws/ABCD2340"),
        ("a.test:8000/r/ABCD2345", "ws://a.test:8000/ws/ABCD2345"),
        ("wss://[::1]:8443/ws/ABCD2345", "wss://[::1]:8443/ws/ABCD2345"),
    ],
)
def test_a_link_leads_to_its_socket_however_it_was_pasted(link, url):
    assert socket_url(link) == url


@pytest.mark.parametrize(
    "link",
    [
        "",
        "ABCD2345",
        "http://a.test/",
        "http://a.test/r/ABC",
        "http://a.test:port/r/ABCD2345",
        "http://a..test/r/ABCD2345",
        "ftp://a.test/r/ABCD2345",
        "http:///r/ABCD2345",
    ],
)
def test_anything_else_is_refused(link):
    with pytest.raises(BotError, match="whole invitation link"):
        socket_url(link)
