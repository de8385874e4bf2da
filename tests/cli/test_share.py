"""`serve --share`, with a script in place of cloudflared. No test reaches the real service."""

import pytest

from oichokabu.cli.serving import tunnel
from oichokabu.config import Config
from tests.support.pages import Page
from tests.support.processes import Server
from tests.support.programs import descendants, has_ended
from tests.support.tunnel import BOX, WORKING, program, stand_in
from tests.support.waiting import wait_until

REFUSED = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": timeout'


def test_the_link_is_printed_and_used_follows_a_restart_and_ends_with_a_killed_server(tmp_path):
    def shared(but=None):
        root = Page(server.get("/")).config["share_root"]
        return "trycloudflare" in root and root != but and root in server.log and root

    with Server(tmp_path, "--share", env={"PATH": stand_in(tmp_path, WORKING)}) as server:
        first = wait_until(shared)
        assert program(first).cmdline()[-2:] == ["--url", server.url]
        assert "█" in server.log
        assert "Anyone with this link can reach the game, through Cloudflare." in server.log
        program(first).kill()
        second = wait_until(lambda: shared(but=first))
        family = descendants(server)
        assert program(second) in family
        server.kill()
        wait_until(lambda: all(map(has_ended, family)), "the tunnel to end")


@pytest.mark.parametrize(
    ("lines", "stays", "why"),
    [
        (None, False, "needs cloudflared. Install it with: (curl|brew) "),
        ([REFUSED], False, "stopped. It said: failed to request"),
        ([BOX, "ERR Failed to dial a quic connection", "INF Retrying"], True, "no tunnel.*quic"),
        (["https://api.trycloudflare.com", WORKING[-1]], False, "stopped"),
    ],
)
def test_a_tunnel_that_does_not_open_says_why(tmp_path, monkeypatch, lines, stays, why):
    monkeypatch.setenv("PATH", stand_in(tmp_path, lines, stays=stays) if lines else "")
    monkeypatch.setattr(tunnel, "SECONDS_TO_CONNECT", 4 if stays else 30)
    with pytest.raises(tunnel.TunnelFailed, match=why):
        tunnel.Tunnel(Config(share=True, run_folder=tmp_path)).open()
