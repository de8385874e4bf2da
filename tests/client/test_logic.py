"""The client without a browser. `npm test` runs the JavaScript tests by themselves."""

import re
from typing import get_args

import pytest

from oichokabu.wire.errors import ErrorCode, Reason
from tests.client.node import FOLDER, evaluate, node


def run_tests_in(folder):
    files = sorted(folder.glob("*.test.js"))
    assert files
    node("--test", *files)


def test_the_clients_logic():
    run_tests_in(FOLDER)


def test_the_clients_logic_that_hashes():
    if not (FOLDER.parents[1] / "node_modules/@noble/hashes").is_dir():
        pytest.skip("@noble/hashes is not installed: run `npm ci`")
    run_tests_in(FOLDER / "hashed")


def test_both_languages_explain_every_refusal():
    catalogues = evaluate("async () => (await import('./catalogues.js')).catalogues")
    for name in (*get_args(ErrorCode), *get_args(Reason)):
        assert catalogues["en"][f".net.refusals.{name}"]
        assert re.search("[ぁ-ん]", catalogues["ja"][f".net.refusals.{name}"])
