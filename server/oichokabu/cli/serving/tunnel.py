"""`--share`: keeps a Cloudflare quick tunnel open to this server, and says how it is doing."""

import logging
import os
import signal
import threading
from collections.abc import Callable

from oichokabu.cli.serving import banner
from oichokabu.cli.serving.cloudflared import Cloudflared, TunnelFailed, find_cloudflared
from oichokabu.config import Config
from oichokabu.web.site.addresses import local_root
from oichokabu.web.site.tunnel_state import (
    LINK_DELAY_SECONDS,
    OPENING,
    TunnelState,
    write_tunnel_state,
)

log = logging.getLogger(__name__)

SECONDS_TO_CONNECT = 30
SECONDS_TO_RECONNECT = 120
"""We need a limit, because cloudflared retries for ever even if Cloudflare has lost the tunnel."""
_CHECK_EVERY_SECONDS = 0.5
_LONGEST_PAUSE = 60


class Tunnel:
    def __init__(self, config: Config, clock: Callable[[], float]) -> None:
        self._program = find_cloudflared()
        self._config = config
        self._clock = clock
        self._state = OPENING
        self._cloudflared: Cloudflared | None = None
        self._start_at = self._give_up_at = clock()
        self._show_at: float | None = None
        self._pause = 0.0
        self._has_connected = False
        self._has_shown_a_link = False
        self._failure: TunnelFailed | None = None
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep_open, daemon=True)

    def open(self) -> None:
        """Returns at once. If the first tunnel fails, the server stops and `close` says why."""
        self._keeper.start()

    def close(self) -> None:
        self._closing.set()
        if self._keeper.is_alive():
            self._keeper.join()
        self._stop()
        if self._failure:
            raise self._failure

    def check(self) -> None:
        """Checks cloudflared once, and then starts it, announces its link or replaces it if due."""
        if self._cloudflared is None:
            if self._clock() >= self._start_at:
                self._start()
        elif self._cloudflared.has_ended:
            self._give_up("stopped")
        elif root := self._cloudflared.connected_root():
            self._note_connection(root)
        elif self._state.obstacle is None:
            self._give_up_at = self._clock() + SECONDS_TO_RECONNECT
            self._publish(TunnelState(self._state.root, "tunnel_down"))
            log.warning("The tunnel is down")
            banner.print_tunnel_down()
        elif self._clock() >= self._give_up_at:
            self._give_up(f"made no tunnel in {SECONDS_TO_CONNECT} s")

    def _keep_open(self) -> None:
        while not self._closing.is_set():
            try:
                self.check()
            except TunnelFailed as failure:
                self._failure = failure
                os.kill(os.getpid(), signal.SIGTERM)
                return
            except OSError as error:
                log.error("The tunnel could not be checked", extra={"error": error})
            self._closing.wait(_CHECK_EVERY_SECONDS)

    def _start(self) -> None:
        assert self._config.run_folder
        self._pause = min(2 * self._pause + 1, _LONGEST_PAUSE)
        self._start_at = self._clock() + self._pause
        self._give_up_at = self._clock() + SECONDS_TO_CONNECT
        self._show_at = None
        origin = local_root(self._config).rstrip("/")
        self._cloudflared = Cloudflared(self._program, origin, self._config.run_folder)

    def _stop(self) -> str:
        cloudflared, self._cloudflared = self._cloudflared, None
        return cloudflared.stop() if cloudflared else ""

    def _note_connection(self, root: str) -> None:
        now = self._clock()
        self._has_connected, self._give_up_at = True, now + SECONDS_TO_RECONNECT
        if self._show_at is None:
            self._show_at = now + LINK_DELAY_SECONDS
        before = self._state
        if now < self._show_at or before.obstacle is None:
            return
        self._publish(TunnelState(root, None))
        if before.obstacle == "tunnel_down":
            log.info("The tunnel is back")
            banner.print_tunnel_back()
        else:
            banner.print_tunnel_link(root, changed=self._has_shown_a_link)
            banner.print_room_links(self._config, root)
            self._has_shown_a_link, self._pause = True, 0

    def _give_up(self, fault: str) -> None:
        errors = self._stop()
        if self._show_at is None:
            failure = TunnelFailed(f"cloudflared {fault}. It said: {errors or 'nothing'}")
            if not self._has_connected:
                raise failure
            log.error("No tunnel yet", extra={"error": failure})
        elif self._state != OPENING:
            self._publish(OPENING)
            log.warning("The tunnel is lost, so opening another")
            banner.print_tunnel_lost()

    def _publish(self, state: TunnelState) -> None:
        write_tunnel_state(self._config, state)
        self._state = state
