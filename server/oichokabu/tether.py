"""Runs a program, and makes sure that it ends when the server does.

This file runs as a script between the two, and stops the program when its own input closes. The
server holds the other end of that pipe, which the system closes even after `kill -9`. The script
imports only the standard library, so that it starts at once and stays small.
"""

import contextlib
import ctypes
import os
import signal
import subprocess
import sys
import threading
from typing import Any

_PR_SET_PDEATHSIG = 1
_SECONDS_TO_STOP = 2


def start_tethered(command: list[str], **options: Any) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-I", "-S", __file__, *command],
        stdin=subprocess.PIPE,
        start_new_session=True,  # Ctrl-C must reach the server alone, which stops first.
        **options,
    )


def release(tether: subprocess.Popen[bytes]) -> None:
    """Stops the program, and waits for it."""
    assert tether.stdin
    if not tether.stdin.closed:
        tether.stdin.close()
        tether.wait()
        # The program may have left children behind. Outside Linux, it also survives when the
        # script is killed.
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(tether.pid, signal.SIGKILL)


def _stop_with_this_script() -> None:
    """Covers the case in which the server and this script are killed together."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _stop_at_end_of_input(child: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)
    child.terminate()
    try:
        child.wait(_SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        child.kill()


def main() -> None:
    child = subprocess.Popen(
        sys.argv[1:],
        stdin=subprocess.DEVNULL,
        close_fds=False,  # A lock that we were given must last as long as the child does.
        preexec_fn=_stop_with_this_script if sys.platform == "linux" else None,
    )
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    threading.Thread(target=_stop_at_end_of_input, args=[child], daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main()
