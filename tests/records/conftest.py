import json
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def kept():
    """A record of version 1. Every later release must verify it: never change the file."""
    return Path(__file__).with_name("version-1.json")


@pytest.fixture
def record(kept):
    return json.loads(kept.read_bytes())
