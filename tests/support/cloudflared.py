"""Runs in place of `cloudflared tunnel`, and behaves as its source does. It reaches no network.

The file `network` beside the program says what the network allows: tcp, udp, both or nothing, or
`offline` if not even a name can be had. `tunnels` gets a line for each tunnel that is made.
"""

import argparse
import json
import os
import signal
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import TCPServer

import yaml

FOLDER = Path(sys.argv[0]).parent
HOSTNAME = f"tunnel-{os.getpid()}.trycloudflare.com"

parser = argparse.ArgumentParser()
parser.add_argument("command", choices=["tunnel"])
parser.add_argument("--no-autoupdate", action="store_true")
parser.add_argument("--config", type=Path, default=Path.home() / ".cloudflared/config.yml")
parser.add_argument("--url", required=True)
parser.add_argument("--metrics", default="127.0.0.1:0")
parser.add_argument("--protocol", choices=["quic", "http2"], default="quic")
parser.add_argument("--grace-period", default="30s")
parser.add_argument("--loglevel", choices=["info", "error"], default="info")
options = parser.parse_args()


def say(level, text):
    if level == "ERR" or options.loglevel == "info":
        print(f"2026-01-01T00:00:00Z {level} {text}", file=sys.stderr, flush=True)


def network():
    return (FOLDER / "network").read_text().split()


def connected():
    return {"quic": "udp", "http2": "tcp"}[options.protocol] in network()


def service():
    """Ingress rules win over all else, and the built-in greeting over --url."""
    config = yaml.safe_load(options.config.read_text()) if options.config.exists() else {}
    if config is None:
        say("ERR", f"Configuration file {options.config} was empty")
    elif rules := config.get("ingress"):
        return next(rule["service"] for rule in rules if "hostname" not in rule)
    return "hello_world" if os.environ.get("TUNNEL_HELLO_WORLD") else options.url


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        ready = 200 if connected() else 503
        status, body = {
            "/ready": (ready, {"status": ready, "readyConnections": int(ready == 200)}),
            "/quicktunnel": (200, {"hostname": HOSTNAME}),
        }[self.path]
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


def main():
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
    if os.environ.get("TUNNEL_NAME"):
        sys.exit("Cannot determine default origin certificate path")
    if "offline" in network():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')
    say("INF", f"|  https://{HOSTNAME}  |")
    tunnel = {"pid": os.getpid(), "root": f"https://{HOSTNAME}/", "service": service()}
    if not connected():
        say("ERR", "Unable to establish connection with Cloudflare edge")
        say("INF", "Retrying connection")
    host, _, port = options.metrics.partition(":")
    server = TCPServer((host, int(port)), Metrics)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with (FOLDER / "tunnels").open("a") as tunnels:
        print(json.dumps(tunnel), file=tunnels)
    signal.sigwait([signal.SIGTERM])
    time.sleep(float(options.grace_period.removesuffix("s")))
    (FOLDER / "stopped-by-itself").touch()


if __name__ == "__main__":
    main()
