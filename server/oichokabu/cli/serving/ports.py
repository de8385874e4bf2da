"""Opens the listening socket, raises the open-file limit, and makes local HTTP requests."""

import contextlib
import errno
import socket
import sys
import time
from http.client import HTTPConnection, HTTPException

BACKLOG = 4096
# The workers of a server that was just killed hold its port a moment longer.
_PORT_WAIT_SECONDS = 1


class CannotListen(Exception):
    def __init__(self, host: str, port: int, error: Exception, flags: str = "--") -> None:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                problem = f"Port {port} is already in use. Choose another with {flags}port."
            case errno.EACCES:
                problem = f"You may not listen on port {port}. Choose another with {flags}port."
            case _:
                problem = f"Cannot listen on {host}. Give {flags}host an address of this machine."
        super().__init__(problem)


def listen(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + _PORT_WAIT_SECONDS
    while True:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            return socket.create_server(
                (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
            )
        except (OSError, TypeError, ValueError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE or time.monotonic() > deadline:
                raise CannotListen(host, port, error) from error
        time.sleep(0.1)


def http_get(authority: str, path: str) -> bytes | None:
    """Sends a GET to a program on this machine. Returns the body of a 200, or else None."""
    try:
        with contextlib.closing(HTTPConnection(authority, timeout=5)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.read() if response.status == 200 else None
    except (OSError, HTTPException):
        return None


def raise_open_file_limit() -> None:
    """Each player is an open file, and shells often allow only 256 or 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its hard limit infinite, yet refuses more than 10,240 on some versions.
    for wanted in (hard, 1 << 16, 10_240):
        if 0 <= soft <= wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
