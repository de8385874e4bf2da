import logging

from oichokabu.cli.serving.progress import Progress
from tests.support.waiting import wait_until


def test_a_slow_start_names_its_step_and_each_one_after_it(caplog):
    caplog.set_level(logging.INFO, "oichokabu")
    progress = Progress(seconds_in_silence=0)
    wait_until(lambda: caplog.messages)
    progress.begin("Reading the stored games")
    assert caplog.messages == ["Starting", "Reading the stored games"]


def test_a_quick_start_says_nothing(caplog):
    caplog.set_level(logging.INFO, "oichokabu")
    progress = Progress(seconds_in_silence=600)
    progress.begin("Reading the stored games")
    progress.end()
    assert caplog.messages == []
