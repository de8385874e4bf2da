"""The files that the client ships."""

import gzip
import struct

import pytest

from tests.browser.sources import CLIENT


def test_all_three_decks_together_weigh_under_20_kb():
    files = [file for file in (CLIENT / "cards").rglob("*") if file.is_file()]
    assert 0 < sum(len(gzip.compress(file.read_bytes())) for file in files) < 20_000


@pytest.mark.parametrize(
    ("name", "size"),
    [("preview", (1200, 630)), *((f"icon-{side}", (side, side)) for side in (180, 192, 512))],
)
def test_icons_have_their_promised_size_and_are_light(name, size):
    picture = (CLIENT / "icons" / f"{name}.png").read_bytes()
    assert struct.unpack(">II", picture[16:24]) == size
    assert len(picture) < 150_000


def test_the_licence_of_the_bundled_library_is_served_beside_it(server):
    licences = server.get("/static/licences.txt").text
    assert licences.startswith("@noble/hashes ")
    assert "Permission is hereby granted" in licences
