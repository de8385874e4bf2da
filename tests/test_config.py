from pathlib import Path

import pytest

from oichokabu.config import Config


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("port", " ８０８０ ", 8080),
        ("host", "０.０.０.０", "0.0.0.0"),
        ("host", "[::1]", "::1"),
        ("log_level", "DEBUG", "debug"),
        ("no_feedback", "Yes", True),
        ("data_dir", "~/kabu", Path.home() / "kabu"),
        ("public_url", " HTTPS://Example.com:443/Kabu ", "https://example.com/Kabu/"),
        ("public_url", "http://[::1]:8000", "http://[::1]:8000/"),
        ("public_url", "https://例え.jp/かぶ/", "https://xn--r8jz45g.jp/%E3%81%8B%E3%81%B6/"),
        ("public_url", "", None),
        ("trusted_proxies", "10.0.0.1, 10.1.2.3/16", "10.0.0.1/32,10.1.0.0/16"),
    ],
)
def test_a_variable_is_read_as_it_was_meant(monkeypatch, name, typed, meant):
    monkeypatch.setenv(f"OICHOKABU_{name.upper()}", typed)
    assert getattr(Config(), name) == meant
