"""`serve --share`, with a script in place of cloudflared. No test reaches the real service."""

import subprocess
from contextlib import closing

import psutil
import pytest

from oichokabu.cli.serving.cloudflared import TunnelFailed
from oichokabu.cli.serving.tunnel import Tunnel
from oichokabu.config import Config
from oichokabu.web.site.tunnel_state import OPENING, TunnelState, read_tunnel_state
from tests.support.pages import Page
from tests.support.processes import Server
from tests.support.programs import descendants, has_ended
from tests.support.tunnel import StandIn
from tests.support.waiting import wait_until

ORIGIN = "http://127.0.0.1:8000"


class Sharing:
    """A tunnel whose clock moves only when it is told to."""

    def __init__(self, folder):
        self.now = 0
        self.config = Config(share=True, run_folder=folder)
        self.tunnel = Tunnel(self.config, lambda: self.now)

    def after(self, seconds):
        self.now += seconds
        self.tunnel.check()
        return read_tunnel_state(self.config)

    def until(self, condition):
        """Time stands still, while a real process gets on."""
        wait_until(lambda: condition(self.after(0)))


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path / "bin")
    monkeypatch.setenv("PATH", str(stand_in.folder))
    monkeypatch.setenv("HOME", str(tmp_path))
    return stand_in


@pytest.fixture
def sharing(tmp_path, cloudflared):
    sharing = Sharing(tmp_path)
    with closing(sharing.tunnel):
        yield sharing


def connect(sharing, cloudflared, number=1):
    sharing.until(lambda _: len(cloudflared.tunnels) == number)
    assert sharing.after(0) == OPENING
    return cloudflared.tunnel(number)


def shown(sharing, cloudflared, number=1):
    tunnel = connect(sharing, cloudflared, number)
    assert sharing.after(20) == TunnelState(tunnel.root, None)
    return tunnel


def test_a_new_link_is_held_back_for_20_seconds(sharing, cloudflared, capsys):
    root = connect(sharing, cloudflared).root
    assert sharing.after(19.5) == OPENING
    assert capsys.readouterr().out == ""
    assert sharing.after(0.5) == TunnelState(root, None)
    sharing.after(1)
    printed = capsys.readouterr().out
    assert printed.count(root) == 1
    assert "█" in printed
    assert "Anyone with this link can reach the game, through Cloudflare." in printed
    assert "changed" not in printed


@pytest.fixture
def own_config(tmp_path):
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared/config.yml").write_text("ingress: [{service: 'ssh://localhost:22'}]")


@pytest.mark.usefixtures("own_config")
def test_the_stand_in_lets_a_users_rules_win_as_the_real_program_does(cloudflared):
    with subprocess.Popen(["cloudflared", "tunnel", "--url", ORIGIN]) as program:
        service = cloudflared.tunnel(1).service
        program.kill()
    assert service == "ssh://localhost:22"


@pytest.mark.usefixtures("own_config")
def test_only_the_game_is_made_public_whatever_the_user_has_set(sharing, cloudflared, monkeypatch):
    monkeypatch.setenv("TUNNEL_HELLO_WORLD", "1")
    monkeypatch.setenv("TUNNEL_NAME", "home")
    assert connect(sharing, cloudflared).service == ORIGIN


def test_it_opens_where_udp_is_blocked_and_stops_without_a_grace_period(sharing, cloudflared):
    cloudflared.set_network("tcp")
    shown(sharing, cloudflared)
    sharing.tunnel.close()
    assert (cloudflared.folder / "stopped-by-itself").exists()


def test_an_outage_is_told_at_once_and_keeps_the_link(sharing, cloudflared, capsys):
    root = shown(sharing, cloudflared).root
    for _ in range(2):
        capsys.readouterr()
        cloudflared.set_network("")
        assert sharing.after(0) == TunnelState(root, "tunnel_down")
        assert "The tunnel is down" in capsys.readouterr().out
        assert sharing.after(119) == TunnelState(root, "tunnel_down")
        assert capsys.readouterr().out == ""
        cloudflared.set_network("tcp udp")
        assert sharing.after(0) == TunnelState(root, None)
        assert "back, with the same link" in capsys.readouterr().out
    assert len(cloudflared.tunnels) == 1


def test_after_two_minutes_another_is_opened_as_soon_as_one_can_be(
    sharing, cloudflared, capsys, caplog
):
    first = psutil.Process(shown(sharing, cloudflared).pid)
    cloudflared.set_network("offline")
    sharing.after(0)
    assert sharing.after(120) == OPENING
    assert has_ended(first)
    assert "The old link is lost" in capsys.readouterr().out
    sharing.until(lambda _: "No tunnel yet" in caplog.messages)
    cloudflared.set_network("tcp udp")
    sharing.after(1)
    second = shown(sharing, cloudflared, 2)
    assert (
        f"The link has changed. / リンクが変わりました。\n  Friends / 友だちはこちら: {second.root}"
        in capsys.readouterr().out
    )


def test_a_program_that_dies_is_replaced_at_once(sharing, cloudflared):
    psutil.Process(shown(sharing, cloudflared).pid).kill()
    sharing.until(lambda state: state.obstacle == "tunnel_opening")
    shown(sharing, cloudflared, 2)


def test_a_first_tunnel_that_never_connects_fails_after_30_seconds(sharing, cloudflared):
    cloudflared.set_network("")
    connect(sharing, cloudflared)
    assert sharing.after(29) == OPENING
    with pytest.raises(TunnelFailed, match=r"no tunnel in 30 s.*Unable to establish connection"):
        sharing.after(1)


def test_a_missing_program_is_named_with_the_way_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(TunnelFailed, match=r"needs cloudflared. Install it with: (curl|brew) "):
        Sharing(tmp_path)


def test_play_starts_before_the_link_and_the_tunnel_ends_with_a_killed_server(
    tmp_path, cloudflared
):
    cloudflared.set_network("")
    with Server(tmp_path, "--share") as server:
        tunnel = cloudflared.tunnel(1)
        assert tunnel.service == server.url
        server.create_room()
        page = server.get("/")
        assert Page(page).config["obstacle"] == "tunnel_opening"
        assert "You can play here meanwhile" in server.log
        assert "trycloudflare" not in page.text + server.log + server.get("/share-root").text
        family = descendants(server)
        assert psutil.Process(tunnel.pid) in family
        server.kill()
        wait_until(lambda: all(map(has_ended, family)), "the tunnel to end")


@pytest.mark.slow
@pytest.mark.parametrize("workers", ["1", "2"])
def test_the_server_stops_with_the_reason_if_its_first_tunnel_fails(tmp_path, cloudflared, workers):
    cloudflared.set_network("offline")
    command = Server(tmp_path, "--share", "--workers", workers).command()
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 1
    assert "Error: cloudflared stopped. It said: failed to request quick Tunnel" in run.stderr
    assert "Traceback" not in run.stderr
