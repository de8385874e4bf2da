"""A script in place of cloudflared."""

import sys

import psutil

BOX = "2026-01-01T00:00:00Z INF |  https://tunnel-{pid}.trycloudflare.com     |"
WORKING = [
    "2026-01-01T00:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...",
    BOX,
    "2026-01-01T00:00:01Z INF Registered tunnel connection connIndex=0",
]


def stand_in(folder, lines, *, stays=True):
    """A PATH on which cloudflared says these lines."""
    script = folder / "cloudflared"
    script.write_text(
        f"#!{sys.executable}\nimport os, signal, sys\n"
        f"print('\\n'.join({lines!r}).format(pid=os.getpid()), file=sys.stderr, flush=True)\n"
        + "signal.pause()\n"
        * stays
    )
    script.chmod(0o700)
    return str(folder)


def program(root):
    return psutil.Process(int(root.partition("-")[2].partition(".")[0]))
